//! Turns rows of symbols into tiles, one row at a time, and keeps them a rectangle within the
//! limit.

use super::style::Style;
use super::symbols::{BLANK, Symbol, trim};
use crate::format::draft::{Draft, Usage};
use crate::format::error::ReadError;
use crate::format::reading::{Form, MazeReading};
use crate::maze::{Size, Tile};

pub struct Grid<'a> {
    pub style: Style<'a>,
    pub rows: usize,

    tiles: Vec<Tile>,
    symbols: Vec<(Symbol, Usage<'a>)>,
    /// The length of each row. They are kept only where a space is open, since then they may
    /// differ.
    lengths: Vec<usize>,
    /// The length of the longest row.
    longest: usize,
    /// How many blanks all the rows begin with.
    pub indent: usize,
}

impl<'a> Grid<'a> {
    pub fn new(style: Style<'a>) -> Self {
        // Each row lowers the indent to its own.
        let indent = if style.spaces.is_some() { usize::MAX } else { 0 };
        Self {
            style,
            rows: 0,
            tiles: Vec::new(),
            symbols: Vec::new(),
            lengths: Vec::new(),
            longest: 0,
            indent,
        }
    }

    pub const fn width(&self) -> usize {
        self.longest.saturating_sub(self.indent)
    }

    /// Adds `row`, whose `symbols` have no flaw.
    pub fn push(&mut self, row: &'a str, symbols: &[Symbol]) -> Result<(), ReadError> {
        let style = &self.style;
        let (indent, cells) = trim(symbols);
        let (skipped, kept) = match style.spaces {
            Some(spaces) if spaces.trailing => (0, symbols),
            Some(_) => (0, &symbols[..indent + cells.len()]),
            None => (indent, cells),
        };
        self.rows += 1;
        self.longest = self.longest.max(kept.len());
        // This fails if the grid has grown past the limit.
        Size::new(1, self.rows, self.longest.max(1))?;
        if style.spaces.is_some() {
            self.lengths.push(kept.len());
            if !cells.is_empty() {
                self.indent = self.indent.min(indent);
            }
        }

        // One quick pass gets the two usual symbols right, and a second mends the few others.
        let (row_start, wall) = (self.tiles.len(), style.usual_wall);
        self.tiles.extend(kept.iter().map(|&it| if it == wall { Tile::Wall } else { Tile::Open }));
        for (index, symbol) in style.unusual(kept).filter(|&(_, symbol)| symbol != BLANK) {
            let tile = style.table.get(symbol).unwrap_or(Tile::Open);
            self.tiles[row_start + index] = tile;
            if let Some((_, usage)) = self.symbols.iter_mut().find(|(seen, _)| *seen == symbol) {
                usage.count += 1;
                continue;
            }
            let first = style.choice.splitter.locate(row, skipped + index);
            let name = if symbol.is_ascii() { char::from(symbol).into() } else { first.into() };
            // The legend does not know it, or has it as a wall and `--wall` names others.
            let in_legend = style.choice.legend.table(&[]).get(symbol);
            let is_stray = tile == Tile::Open && in_legend.is_none_or(|it| it == Tile::Wall);
            self.symbols.push((symbol, Usage { is_stray, ..Usage::new(name, first, tile) }));
        }
        Ok(())
    }

    /// The draft, with the rows shared out among `floors` if they can be.
    pub fn finish(self, text: &'a str, floors: usize, form: Form) -> Result<Draft<'a>, ReadError> {
        let floors = if self.rows.is_multiple_of(floors) { floors } else { 1 };
        let size = Size::new(floors, self.rows / floors.max(1), self.width())?;

        let mut reading = MazeReading::new(size, form, self.style.walls());
        reading.skipped_row_numbers = self.style.numbering.rows;
        let is_even = self.lengths.iter().all(|&length| length == size.cols());
        let tiles = if is_even && self.indent == 0 { self.tiles } else { self.padded(size) };
        let symbols = self.symbols.into_iter().map(|(_, usage)| usage).collect();
        Ok(Draft { symbols, ..Draft::new(text, tiles, reading) })
    }

    /// The tiles without the indent, and with each short row open to the right.
    fn padded(&self, size: Size) -> Vec<Tile> {
        let mut tiles = vec![self.style.table.get(BLANK).unwrap_or(Tile::Open); size.count()];
        let mut rest = &self.tiles[..];
        for (padded, &length) in tiles.chunks_mut(size.cols()).zip(&self.lengths) {
            let row = rest.split_off(..length).unwrap_or_default();
            let row = row.get(self.indent..).unwrap_or_default();
            padded[..row.len()].copy_from_slice(row);
        }
        tiles
    }
}
