//! Decides whether a line is a row, a title, or numbers. It errs towards doubt: to skip a row gives
//! a wrong maze, and to doubt a title gives only a question.

use std::collections::BTreeSet;

use super::numbers::{self, as_size, could_be_row};
use super::style::{Style, rule};
use super::symbols::{
    BLANK, LINE_HEAD, NUMBER, Split, Symbol, WORD, characters, is_separator, trim, words,
};
use super::vote::is_word;
use crate::format::draft::NoteKind;
use crate::format::error::{Fault, Quote};
use crate::format::lines::{head, offset};
use crate::maze::Tile;

/// A line with more than so many walls and open cells for each strange symbol is a row.
const PLAIN_PER_TYPO: usize = 4;
/// A line with so many different letters and digits is a title, however long it is.
const TITLE_LETTERS: usize = 7;
/// A short line with more walls than this is a row, without a closer look.
const WALLS_IN_SHORT_ROW: usize = 4;
/// In a maze this narrow, a lone `#` may be a row and not an empty comment.
const NARROW: usize = 3;
/// So many letters of a legend may stand together in a word by chance.
const CHANCE_LETTERS: usize = 3;
/// A row with a typo may be off the width by one cell in so many, or by `WIDTH_SLACK` cells.
const CELLS_PER_SLACK: usize = 4;
const WIDTH_SLACK: usize = 2;

impl Style<'_> {
    /// What kind of note `line` is, or `None` if it is a row. Its `symbols` must not all be blank.
    pub fn note_unless_row<'a>(
        &self,
        line: &'a str,
        symbols: &[Symbol],
        is_under_title: bool,
    ) -> Option<NoteKind<'a>> {
        let cells = trim(symbols).1;
        let fits = cells.len() == self.width;
        let maybe_row = || NoteKind::Doubtful(Fault::MaybeRow(Quote::new(line.trim())), line);
        let is_empty_comment = is_under_title
            && line.trim() == "#"
            && self.spaces.is_some_and(|it| it.framed && self.width > NARROW);
        if self.numbering.is_header(line) || is_empty_comment || self.is_acronym(line, cells) {
            return Some(NoteKind::Prose);
        }
        if let Some(stroke) = rule(line).filter(|_| cells[0] != self.usual_wall) {
            let is_cell_symbol = self.used.contains(&cells[0]) || cells[0] == self.usual_open;
            // Dashes are plainly a rule in a file that draws its open cells otherwise.
            let is_plain_rule = stroke == '-' && self.used.contains(&self.usual_open);
            match (is_cell_symbol, is_under_title) {
                // It underlines nothing, and is made of cells: go on as for any row.
                (true, false) => {}
                (true, true) if fits => return Some(maybe_row()),
                (false, false) if fits && !is_plain_rule => return Some(maybe_row()),
                _ => return Some(NoteKind::Prose),
            }
        }
        let flaw = self.flaw(line, symbols);
        // Where spaces are open a row may be short, but it takes a few walls to show that it is
        // one.
        let has_walls =
            || memchr::memchr_iter(self.usual_wall, cells).nth(WALLS_IN_SHORT_ROW).is_some();
        if flaw.is_none()
            && (fits || has_walls())
            && self.unusual(cells).all(|(_, it)| self.choice.familiar.knows(it))
        {
            None
        } else if let Some(numbers) = numbers::parse(line).filter(|it| self.are_no_cells(it)) {
            Some(NoteKind::Numbers(numbers))
        } else if let Some(remark) = self.remark(line, symbols) {
            Some(NoteKind::Doubtful(Fault::Remark(Quote::new(remark)), remark))
        } else if self.is_meant_as_row(line, cells) {
            flaw.map(|(fault, part)| NoteKind::Doubtful(fault, part))
        } else if fits && is_repetitive(line, cells) {
            flaw.map(|_| maybe_row())
        } else {
            Some(NoteKind::Prose)
        }
    }

    /// "BFS" is all marks. A row of marks is one that mazewave saved, and so has only S and E.
    fn is_acronym(&self, line: &str, cells: &[Symbol]) -> bool {
        self.choice.wall.is_none()
            && cells.iter().all(|&it| self.choice.familiar.get(it).is_some_and(Tile::is_end))
            && is_word(line.trim())
            && !cells.iter().all(|it| b"SE&".contains(it))
    }

    /// What keeps `row` from being a row of this style, and the part of it at fault.
    pub fn flaw<'a>(&self, row: &'a str, symbols: &[Symbol]) -> Option<(Fault, &'a str)> {
        let (indent, cells) = trim(symbols);
        let part = |index: usize| self.choice.splitter.locate(row, indent + index);
        let is_strict = self.spaces.is_none();
        let is_table = is_strict && self.choice.splitter.split == Split::Separated;
        if let Some(index) = memchr::memchr(BLANK, cells).filter(|_| is_table) {
            return Some((Fault::EmptyCell, part(index)));
        }
        if let Some((index, symbol)) = self.unusual(cells).find(|&(_, it)| !self.table.knows(it)) {
            let (found, accepted) = (Quote::new(part(index)), self.choice.legend.describe());
            let is_number = symbol.is_ascii_digit() || symbol == NUMBER;
            let fault = if symbol == WORD {
                Fault::NotOneCell(found)
            } else {
                Fault::Symbol { found, is_number, accepted }
            };
            return Some((fault, part(index)));
        }
        if is_strict && cells.len() != self.width {
            let fault = Fault::Width { found: cells.len(), expected: self.width };
            return Some((fault, part(cells.len().min(self.width))));
        }
        (is_table && indent != self.indent).then_some((Fault::EmptyCell, row))
    }

    /// Whether a line of `numbers` is a size or coordinates, and no row that is cut short.
    fn are_no_cells(&self, numbers: &[usize]) -> bool {
        let are_walls = self.spaces.is_some() && self.table.get(b'1') == Some(Tile::Wall);
        (!could_be_row(numbers) || as_size(numbers, self.width).is_some())
            && !(are_walls && numbers.iter().all(|&number| number == 1))
    }

    /// Whether `cell` is a wall or an open cell that can be seen: no mark, and no blank.
    fn is_plain(&self, cell: Symbol) -> bool {
        cell != BLANK && self.choice.familiar.get(cell).is_some_and(|tile| !tile.is_end())
    }

    /// If `line` holds a row with words after it or before it, those words.
    fn remark<'a>(&self, line: &'a str, symbols: &[Symbol]) -> Option<&'a str> {
        let (indent, cells) = trim(symbols);
        let has_blanks = self.spaces.is_some() || self.choice.splitter.split == Split::Separated;
        let is_cell = |&it: &Symbol| self.choice.familiar.knows(it) && (it != BLANK || has_blanks);
        let row = &cells[..cells.iter().position(|cell| !is_cell(cell))?];
        let is_row = |run: &[Symbol]| {
            // The letters of a legend turn up in any word, so a few of them prove nothing.
            let may_be_in_word = |it: Symbol| {
                run.len() <= CHANCE_LETTERS
                    && it.is_ascii_alphabetic()
                    && cells[self.width].is_ascii_alphabetic()
            };
            run.len() >= self.width
                && run.iter().any(|&it| self.is_plain(it) && !may_be_in_word(it))
        };
        // Where spaces are open a row may be short, and only a gap or an arrow sets off the remark.
        let is_set_off = row.windows(2).any(|pair| pair == [BLANK; 2])
            || (row.last() == Some(&BLANK) && b"<(/".contains(&cells[row.len()]));
        let is_long = cells.len() > self.width;
        if (is_long && is_row(row)) || (is_set_off && words(line).any(is_word)) {
            let first = self.choice.splitter.locate(line, indent + row.len().min(self.width));
            return Some(line[offset(line, first)..].trim());
        }
        (is_long && cells.split(|cell| !is_cell(cell)).any(is_row)).then(|| line.trim())
    }

    /// Whether `line` is meant as a row, though it may have a typo or the wrong width.
    fn is_meant_as_row(&self, line: &str, cells: &[Symbol]) -> bool {
        if self.are_like_a_row(line, cells) {
            return true;
        }
        // A row may be separated unlike the rest, and so come out as a few long words.
        let packed = characters(line).filter(|cell| !cell.starts_with(is_separator));
        let packed: Vec<Symbol> =
            packed.take(self.width + 2).map(|it| self.choice.splitter.symbol(it)).collect();
        packed.len().abs_diff(self.width) <= 1 && self.are_like_a_row(line, &packed)
    }

    /// Whether `cells`, which are one way to split `line`, are more like a row than like prose.
    fn are_like_a_row(&self, line: &str, cells: &[Symbol]) -> bool {
        let drawn = || cells.iter().copied().filter(|&cell| cell != BLANK);
        let plain = drawn().filter(|&cell| self.is_plain(cell)).count();
        let strange = drawn().filter(|&cell| !self.choice.familiar.knows(cell)).count();
        let marks = drawn().count() - plain - strange;
        let fits = cells.len() == self.width;
        let may_be_short = self.spaces.is_some();

        // Marks are letters, so they say little: half of "Maze" is marks, and all of "BFS".
        let has_word = cells.contains(&WORD) || (plain <= 1 && words(line).any(is_word));
        let may_be_prose = strange > 1 || (has_word && !fits);
        let is_mostly_known =
            if may_be_prose { plain > strange.max(1) } else { plain + marks >= strange };
        let slack = (self.width / CELLS_PER_SLACK).max(WIDTH_SLACK);
        let is_about_as_wide = may_be_short || cells.len().abs_diff(self.width) <= slack;

        // A row that is nearly all spaces may show little but its typo.
        let is_sparse = may_be_short && !may_be_prose && line.contains(' ');
        let fits_without_words =
            || fits && plain > 1 && !words(line).any(is_word) && !cells.contains(&WORD);
        let has_few_typos = !has_word && plain > PLAIN_PER_TYPO * strange;
        (is_mostly_known && is_about_as_wide) || is_sparse || has_few_typos || fits_without_words()
    }
}

/// Whether `line` has too few different letters for a title, and so may be a row in other symbols.
fn is_repetitive(line: &str, cells: &[Symbol]) -> bool {
    let letters: BTreeSet<char> =
        head(line, LINE_HEAD).chars().filter(|it| it.is_alphanumeric()).collect();
    let is_title = letters.len() * 2 > cells.len() || letters.len() >= TITLE_LETTERS;
    let is_fence = ["```", "'''", "\"\"\""].iter().any(|fence| line.contains(fence));
    !(is_title || is_fence || cells.contains(&WORD) || cells.contains(&BLANK))
}
