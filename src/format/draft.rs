//! What a reader hands to the audit: the tiles, and all that it skipped or found odd on the way.

use super::error::{Fault, ReadError};
use super::hints::{End, Hints};
use super::lines::Line;
use super::picture_doubt::PictureDoubt;
use super::reading::MazeReading;
use crate::maze::{Cell, Tile};

pub struct Draft<'a> {
    /// The whole file, if it is text. Every `&str` below is a slice of it.
    pub text: &'a str,
    pub tiles: Vec<Tile>,
    pub reading: MazeReading,
    /// The lines that are no part of the maze.
    pub notes: Vec<Note<'a>>,
    /// Every symbol but the usual wall and the usual open one.
    pub symbols: Vec<Usage<'a>>,
    /// Where blank lines cut the rows: the first row below, by its number in the grid and its text.
    pub breaks: Vec<(usize, &'a str)>,
    /// The openings in a picture's outer wall, where one may be many cells wide.
    pub doors: Vec<Cell>,
    /// Whether a picture's margin was left out.
    pub has_margin: bool,
    /// Whether a picture would be a better maze if its light parts were the walls.
    pub may_be_negative: bool,
    /// Why the pixels of a picture do not clearly support these tiles.
    pub picture_doubt: Option<PictureDoubt>,
}

impl<'a> Draft<'a> {
    pub fn new(text: &'a str, tiles: Vec<Tile>, reading: MazeReading) -> Self {
        Self {
            text,
            tiles,
            reading,
            notes: Vec::new(),
            symbols: Vec::new(),
            breaks: Vec::new(),
            doors: Vec::new(),
            has_margin: false,
            may_be_negative: false,
            picture_doubt: None,
        }
    }

    /// Whether the user gives `end`, or else the file marks it.
    pub fn has(&self, end: End, hints: &Hints) -> bool {
        !hints.places(end).is_empty() || self.symbols.iter().any(|usage| end.is_on(usage.tile))
    }

    /// The open cells in the outer ring of each floor, in reading order.
    pub fn gaps(&self) -> impl Iterator<Item = Cell> {
        let size = self.reading.size;
        size.ring().filter(move |&cell| self.tiles[size.index(cell)] != Tile::Wall)
    }
}

/// A line that is no part of the maze.
pub struct Note<'a> {
    pub line: Line<'a>,
    pub kind: NoteKind<'a>,
}

impl<'a> Note<'a> {
    /// A note on a `part` of the text that is no whole line, and so has no number.
    pub const fn on(part: &'a str, kind: NoteKind<'a>) -> Self {
        Self { line: Line { number: 0, text: part }, kind }
    }

    pub const fn doubtful(part: &'a str, fault: Fault) -> Self {
        Self::on(part, NoteKind::Doubtful(fault, part))
    }

    pub fn numbers(&self) -> Option<&[usize]> {
        if let NoteKind::Numbers(numbers) = &self.kind { Some(numbers) } else { None }
    }

    /// The error to give for this note, if it may be a row.
    pub fn doubt(&self, text: &str) -> Option<ReadError> {
        let NoteKind::Doubtful(fault, part) = &self.kind else { return None };
        Some(fault.clone().at(text, part))
    }
}

pub enum NoteKind<'a> {
    /// A title, a rule, a comment or code.
    Prose,
    /// Numbers and nothing else.
    Numbers(Vec<usize>),
    /// What may be a row: why it was not taken as one, and the part of it at fault.
    Doubtful(Fault, &'a str),
}

/// How a file uses one symbol, or a picture one colour.
pub struct Usage<'a> {
    /// As a flag would name it.
    pub name: String,
    /// Where it first stands.
    pub first: &'a str,
    pub tile: Tile,
    pub count: usize,
    /// Whether it is open only because nothing gives it a meaning.
    pub is_stray: bool,
}

impl<'a> Usage<'a> {
    /// A symbol that has been seen once.
    pub const fn new(name: String, first: &'a str, tile: Tile) -> Self {
        Self { name, first, tile, count: 1, is_stray: false }
    }
}
