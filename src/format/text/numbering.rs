//! Finds the numbers that a spreadsheet or a data frame puts above the columns and before the rows.
//! In a grid of digits they look just like cells.

use super::symbols::{BLANK, NUMBER, Symbol, WORD, trim};
use super::vote::Choice;
use crate::format::error::{Fault, ReadError};
use crate::format::reading::Form;
use crate::maze::Tile;

/// So many numbers must count up to pass for numbering.
const LEAST_ALONE: usize = 3;
/// Fewer will do if the rows and the columns are both numbered.
const LEAST_WITH_BOTH: usize = 2;

#[derive(Clone, Copy, Default)]
pub struct Numbering<'a> {
    /// The line that numbers the columns.
    header: Option<&'a str>,
    /// Whether each row begins with its number.
    pub rows: bool,
}

impl<'a> Numbering<'a> {
    /// The numbering of `sample`, the first lines of `text`, whose rows have `width` cells.
    pub fn find(
        text: &str,
        sample: &[&'a str],
        choice: &Choice,
        width: usize,
    ) -> Result<Self, ReadError> {
        let (mut rows, mut top, mut symbols) = (Vec::new(), None, Vec::new());
        for &line in sample {
            choice.splitter.split(line, &mut symbols);
            let cells @ [first, ..] = trim(&symbols).1 else { continue };
            let is_numbered = is_number(*first) || counts_up(labels(cells), LEAST_WITH_BOTH);
            if cells.len() + 1 >= width && (is_numbered || choice.explains(cells)) {
                top.get_or_insert(line);
                rows.push(cells.to_vec());
            }
        }
        let Some(top) = top else { return Ok(Self::default()) };
        let across = labels(&rows[0]);
        let down: Vec<Symbol> = rows.iter().map(|row| row[0]).collect();
        // A header that is one cell short leaves the corner free for a column of row numbers.
        let has_corner = rows.get(1).is_some_and(|row| across.len() < row.len());
        let least_down = if has_corner { LEAST_WITH_BOTH } else { LEAST_ALONE };
        if counts_up(across, LEAST_WITH_BOTH) && counts_up(&down[1..], least_down) {
            return Ok(Self { header: Some(top), rows: true });
        }
        let (numbers, numbering) = if counts_up(across, LEAST_ALONE) && rows.len() > 1 {
            (across, Self { header: Some(top), rows: false })
        } else if counts_up(&down, LEAST_ALONE) {
            (&down[..], Self { header: None, rows: true })
        } else {
            return Ok(Self::default());
        };
        // The digits up to 3 are cells too, so only the marks in the other cells can tell.
        let (first_row, first_col) = if numbering.rows { (0, 1) } else { (1, 0) };
        let others = rows[first_row..].iter().flat_map(|row| &row[first_col..]);
        let has = |tile: Tile| others.clone().any(|&cell| choice.familiar.get(cell) == Some(tile));
        if choice.legend.form != Form::Digits || numbers.contains(&b'4') || has(Tile::Start) {
            Ok(numbering)
        } else if has(Tile::Goal) && !numbers.contains(&b'3') {
            Ok(Self::default())
        } else {
            Err(Fault::MaybeNumbering.at(text, top))
        }
    }

    pub fn is_header(self, line: &str) -> bool {
        self.header.is_some_and(|header| std::ptr::eq(header, line))
    }

    /// Blanks the number that a row begins with, if the rows are numbered.
    pub fn erase(self, symbols: &mut [Symbol]) {
        let first = symbols.iter_mut().find(|symbol| **symbol != BLANK);
        if let Some(first) = first.filter(|first| self.rows && is_number(**first)) {
            *first = BLANK;
        }
    }
}

/// The cells of what may be a header, without a word such as `row` in its corner.
fn labels(cells: &[Symbol]) -> &[Symbol] {
    cells.trim_prefix(&[WORD])
}

const fn is_number(symbol: Symbol) -> bool {
    symbol.is_ascii_digit() || symbol == NUMBER
}

/// Whether there are at `least` so many `symbols`, and they count up from 0 or from 1.
fn counts_up(symbols: &[Symbol], least: usize) -> bool {
    let Some(&first @ (b'0' | b'1')) = symbols.first() else { return false };
    let expected = (first..=b'9').chain(std::iter::repeat(NUMBER));
    symbols.len() >= least
        && symbols.iter().zip(expected).all(|(&symbol, expected)| symbol == expected)
}

/// Whether `cells` count up from `first`, and are enough to pass for numbering.
pub fn counts_from<'a>(first: usize, cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_enough = cells.clone().nth(LEAST_ALONE - 1).is_some();
    is_enough && cells.zip(first..).all(|(cell, number)| cell.parse() == Ok(number))
}
