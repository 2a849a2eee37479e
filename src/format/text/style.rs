//! Learns from the first lines what the rows of a file have in common: their symbols, their width,
//! and whether spaces are cells.

use super::legend::{Table, character};
use super::numbering::{Numbering, counts_from};
use super::numbers;
use super::symbols::{BLANK, Split, Symbol, trim, words};
use super::vote::{Choice, elect, typical};
use crate::format::error::{Fault, Quote, ReadError};
use crate::format::hints::Hints;
use crate::format::reading::Form;
use crate::maze::Tile;

/// So many symbols of a line show its style. Only its width needs all of them.
const KEPT: usize = 500;
/// What happens in at most one case in so many is an exception, and no part of the style.
const RARE: usize = 4;

pub struct Style<'a> {
    pub choice: Choice<'a>,
    /// What each symbol becomes.
    pub table: Table,
    /// The symbols in the first rows, the commonest first. Rules are left out.
    pub used: Vec<Symbol>,
    /// The commonest wall and the commonest open symbol.
    pub usual_wall: Symbol,
    pub usual_open: Symbol,
    pub width: usize,
    /// The blanks before a row.
    pub indent: usize,
    /// Present if open cells are written as spaces, or left empty in a spreadsheet.
    pub spaces: Option<Spaces>,
    pub numbering: Numbering<'a>,
}

/// What a row stands between.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edges {
    LineEnds,
    /// Brackets or quotes. Within them every blank is meant, and no number is a header.
    Brackets,
}

/// How to take the spaces around rows in which a space is an open cell.
#[derive(Clone, Copy)]
pub struct Spaces {
    /// Whether walls run along the top and the left side, so that a blank line is hardly a row.
    pub framed: bool,
    /// Whether spaces at the end of a row are cells, and not stray.
    pub trailing: bool,
}

/// A row of the sample, from which the style is measured.
struct SampleRow {
    /// The first symbols after the indent.
    cells: Vec<Symbol>,
    indent: usize,
    width: usize,
    /// The width with the blanks at both ends.
    length: usize,
}

impl<'a> Style<'a> {
    /// The style of `sample`, the first lines or rows of `text`.
    pub fn learn(
        text: &str,
        sample: &[&'a str],
        edges: Edges,
        hints: &'a Hints,
    ) -> Result<Self, ReadError> {
        let first = sample.first().ok_or(Fault::Empty)?;
        let wall = hints.wall.as_deref().unwrap_or("");
        let mut voters = sample.to_vec();
        if edges == Edges::LineEnds {
            // The numbers of the columns are no size, and `Numbering` must see them.
            let counts_up = [0, 1].into_iter().any(|from| counts_from(from, words(first)));
            if numbers::has_header(sample) && !counts_up {
                voters.remove(0);
            }
            voters.retain(|line| rule(line).is_none_or(|stroke| wall.contains(stroke)));
        }
        // If nothing is left that can be read, the header and the rules may be rows after all.
        let (choice, voters) = [&voters[..], sample]
            .into_iter()
            .find_map(|voters| Some((elect(text, voters, hints)?, voters)))
            .ok_or_else(|| Fault::NoGrid(Quote::new(first.trim())).at(text, first))?;

        let mut table = choice.familiar.clone();
        if choice.wall.is_some() {
            // With `--wall`, every other symbol is open.
            table = table.or(0..=Symbol::MAX, Tile::Open);
        }
        let table = table.with_ends(&choice.splitter, hints);
        let mut style = Self {
            choice,
            table,
            used: Vec::new(),
            usual_wall: 0,
            usual_open: 0,
            width: 0,
            indent: 0,
            spaces: None,
            numbering: Numbering::default(),
        };
        style.measure(voters, edges);
        // Numbering is found by the width, and then changes it.
        if edges == Edges::LineEnds && style.choice.splitter.split == Split::Separated {
            style.numbering = Numbering::find(text, voters, &style.choice, style.width)?;
            style.measure(voters, edges);
        }
        Ok(style)
    }

    /// The rows of the first maze in `sample`. Another maze may be of another width.
    fn sample_rows(&self, sample: &[&str], edges: Edges) -> Vec<SampleRow> {
        let (mut rows, mut symbols, mut last_width) = (Vec::new(), Vec::new(), None);
        for &line in sample.iter().filter(|line| !self.numbering.is_header(line)) {
            self.split(line, &mut symbols);
            let (indent, cells) = trim(&symbols);
            let (width, cells) = (cells.len(), cells[..cells.len().min(KEPT)].to_vec());
            let is_numbers = numbers::parse(line).is_some_and(|it| !numbers::could_be_row(&it));
            if edges == Edges::LineEnds
                && is_numbers
                && last_width.is_some_and(|last| last != width)
            {
                break;
            }
            if self.choice.explains(&cells) {
                if !is_numbers {
                    last_width = Some(width);
                }
                rows.push(SampleRow { cells, indent, width, length: symbols.len() });
            }
        }
        rows
    }

    /// Sets the symbols in use, the width, the indent and the `spaces` from `sample`.
    fn measure(&mut self, sample: &[&str], edges: Edges) {
        let rows = self.sample_rows(sample, edges);
        let mut counts = [0_usize; 256];
        rows.iter().flat_map(|row| &row.cells).for_each(|&cell| counts[usize::from(cell)] += 1);
        let count = |symbol: Symbol| counts[usize::from(symbol)];
        self.used = (0..=Symbol::MAX).filter(|&symbol| count(symbol) > 0).collect();
        self.used.sort_by_key(|&symbol| std::cmp::Reverse(count(symbol)));
        [self.usual_wall, self.usual_open] = [Tile::Wall, Tile::Open].map(|tile| {
            let mut symbols = self.used.iter().copied().chain(0..=Symbol::MAX);
            let is_usual = |&it: &Symbol| {
                self.choice.familiar.get(it) == Some(tile) && self.table.get(it) == Some(tile)
            };
            symbols.find(is_usual).unwrap_or(self.choice.legend.walls()[0])
        });

        // In a grid of dots a short row is a mistake, though the legend allows spaces too.
        let dots = self.used.iter().filter(|&&it| self.choice.is_drawn_open(it));
        let dots: usize = dots.map(|&dot| count(dot)).sum();
        // Spaces that separate cannot be cells too. Only an empty field or a quoted space can.
        let has_blanks = edges == Edges::Brackets
            || count(BLANK) > 0
            || rows.iter().any(|row| row.length > row.width);
        let can_be_blank = self.table.knows(BLANK)
            && (has_blanks || self.choice.splitter.split != Split::Separated);
        let are_blanks_stray = dots > 0 && count(BLANK) * RARE <= dots;
        if can_be_blank && !are_blanks_stray {
            self.measure_ragged(&rows, edges);
        } else {
            self.measure_even(&rows);
        }
    }

    /// Measures rows that must all be equally wide, since every cell is drawn.
    fn measure_even(&mut self, rows: &[SampleRow]) {
        self.width = typical(&rows.iter().map(|row| row.width).collect::<Vec<_>>());
        let indents = rows.iter().filter(|row| row.width == self.width).map(|row| row.indent);
        self.indent = indents.min().unwrap_or(0);
        self.spaces = None;
    }

    /// Measures rows in which a space is an open cell, so that they may begin late or end early.
    fn measure_ragged(&mut self, rows: &[SampleRow], edges: Edges) {
        let left = rows.iter().map(|row| row.indent).min().unwrap_or(0);
        let right = rows.iter().map(|row| row.indent + row.width).max().unwrap_or(0);

        let is_open = |cell: Symbol| self.choice.familiar.get(cell) != Some(Tile::Wall);
        let gaps_left =
            rows.iter().filter(|row| row.indent > left || is_open(row.cells[0])).count();
        let gaps_top = rows.first().map_or(0, |top| {
            let beside = right - left - top.width;
            beside + top.cells.iter().filter(|&&cell| is_open(cell)).count()
        });
        let framed = (gaps_left + gaps_top) * RARE <= rows.len() + (right - left);

        // Spaces are meant if they fill many rows up to one length.
        let short_rows = rows.iter().filter(|row| row.indent + row.width < right).count();
        let is_padded = rows.windows(2).all(|pair| pair[0].length == pair[1].length);
        let trailing = edges == Edges::Brackets || (is_padded && short_rows * RARE > rows.len());

        let end = rows.first().filter(|_| trailing).map_or(right, |row| row.length);
        self.width = end - left;
        self.indent = left;
        self.spaces = Some(Spaces { framed, trailing });
    }

    /// Replaces `symbols` with those of `row`. A row number becomes part of the indent.
    pub fn split(&self, row: &str, symbols: &mut Vec<Symbol>) {
        self.choice.splitter.split(row, symbols);
        self.numbering.erase(symbols);
    }

    /// The `symbols` that are not the usual ones, each with its index.
    pub fn unusual(&self, symbols: &[Symbol]) -> impl Iterator<Item = (usize, Symbol)> {
        const CHUNK: usize = 128;
        let wall = self.usual_wall;
        // With no open symbol in the legend, `usual_open` is only a placeholder.
        let is_open = self.table.get(self.usual_open) == Some(Tile::Open);
        let open = if is_open { self.usual_open } else { wall };
        let is_unusual = move |symbol: Symbol| (symbol != wall) && (symbol != open);
        // They are rare, so whole chunks are ruled out first. Unlike `any`, `fold` never stops
        // early, which lets the processor test many symbols at once.
        let has_unusual =
            move |chunk: &[Symbol]| chunk.iter().fold(false, |any, &it| any | is_unusual(it));
        let chunks = symbols.chunks(CHUNK).zip((0..).step_by(CHUNK));
        chunks
            .filter(move |(chunk, _)| has_unusual(chunk))
            .flat_map(|(chunk, first)| (first..).zip(chunk.iter().copied()))
            .filter(move |&(_, symbol)| is_unusual(symbol))
    }

    /// The walls that `--wall` names or the file uses, for the reading.
    pub fn walls(&self) -> String {
        if let Some(named) = self.choice.wall {
            return named.into();
        }
        let walls = self.choice.legend.walls();
        let is_map = self.choice.legend.form == Form::MovingAi;
        let used = walls.iter().filter(|wall| is_map || self.used.contains(wall));
        let used: String = used.map(|&wall| character(wall)).collect();
        if used.is_empty() { character(walls[0]).into() } else { used }
    }
}

/// If `line` is a rule, such as `-----` or `= = =`, its stroke.
pub fn rule(line: &str) -> Option<char> {
    let line = line.trim_matches(|edge| "\t ,;\"".contains(edge));
    let stroke = line.chars().next().filter(|&stroke| "-=_~*─═—".contains(stroke))?;
    line.chars().all(|next| next == stroke || next == ' ').then_some(stroke)
}
