//! Why a file was refused. `words` has the sentences. What a fault quotes is short and safe to
//! print, whatever the file holds.

use std::fmt;

use super::graph_error::GraphErrorKind;
use super::hints::End;
use super::lines::{count_ends, offset};
use crate::maze::{Coords, Size, SizeError, Tile};

/// Why a file could not be read.
#[derive(Debug)]
pub struct ReadError {
    pub fault: Box<Fault>,
    /// The line and the column of the fault, counted from 1 as editors do.
    pub position: Option<(usize, usize)>,
    /// Whether the file was refused as a maze, and would open with `--graph`.
    pub opens_as_graph: bool,
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { fault: Box::new(fault), position: None, opens_as_graph: false }
    }
}

impl From<SizeError> for ReadError {
    fn from(error: SizeError) -> Self {
        if error == SizeError::TooLarge { Fault::TooManyCells } else { Fault::Empty }.into()
    }
}

#[derive(Clone, Debug)]
pub enum Fault {
    // The input.
    Io(String),
    TooManyBytes,
    TooManyCells,
    Binary,
    Picture(String),
    PictureDoubt(super::picture_doubt::PictureDoubt),
    Empty,
    NoGrid(Quote),
    /// The same, though `--wall` was given.
    NoRows(Quote),
    Other(Other),

    // A row.
    /// A symbol that the legend lacks, and the symbols that it has.
    Symbol {
        found: Quote,
        is_number: bool,
        accepted: Vec<(String, Tile)>,
    },
    /// Several characters where one cell should be.
    NotOneCell(Quote),
    /// In a maze of costs, a cell that is no number from 0 to 65,535.
    BadCellCost(Quote),
    EmptyCell,
    Width {
        found: usize,
        expected: usize,
    },
    /// Words on the same line as a row.
    Remark(Quote),
    /// A line of text between two rows.
    Interrupted(Quote),
    WrongSize {
        found: Quote,
        size: Size,
    },

    // An array or a lattice.
    FloorHeight {
        found: usize,
        expected: usize,
    },
    TooDeep,
    Brackets(Quote),
    Unclosed,
    Lattice {
        found: Quote,
        missing: Missing,
    },

    // A graph.
    Graph {
        kind: GraphErrorKind,
        found: Quote,
    },
    /// A flag names a start or a goal that is no node.
    NoSuchNode {
        end: End,
        found: Quote,
        known: String,
    },

    // Doubts, which a flag or a small edit settles.
    MaybeRow(Quote),
    MaybeBlankRow,
    MaybeNumbering,
    MaybeNumberedCosts,
    MaybeCoordinates {
        found: Quote,
        size: Size,
    },
    Coordinates(Quote),
    MaybeFloors(usize),
    MaybeTwoMazes,
    MaybeOnesOpen {
        has_twos: bool,
    },
    MaybeWall {
        symbol: String,
        end: End,
    },
    MaybeLightWalls,
    MaybeEnd {
        found: Quote,
        end: End,
    },
    TwoKinds {
        kinds: [Quote; 2],
        end: End,
    },
    NoEntrance(Size),

    // Hints that do not fit.
    Floors {
        floors: usize,
        size: Size,
    },
    AllWalls,
    /// `--costs` for a picture.
    CostsForPicture,
    /// `--graph` for a picture.
    GraphForPicture,
    NoSuchSymbol {
        found: Quote,
        end: End,
    },
    Outside {
        end: End,
        coords: Coords,
        size: Size,
    },
    NoFloor {
        end: End,
        coords: Coords,
        size: Size,
    },
    OnWall {
        end: End,
        coords: Coords,
    },
}

/// What a file holds in place of a maze.
#[derive(Clone, Copy, Debug)]
pub enum Other {
    Costs,
    Graph,
    CostsOrGraph,
    /// A Moving AI list of starts and goals.
    Scenario,
    /// Slides in TOML.
    Lesson,
}

/// What a lattice lacks at the place of a fault.
#[derive(Clone, Copy, Debug)]
pub enum Missing {
    Post,
    WallOrRoom,
    Indent,
    LineEnd,
    OuterWall,
    /// In pyamaze's table: one line for each room, which agrees with its neighbours.
    RoomLine,
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self::Io(printable(&error.to_string()))
    }
}

impl Fault {
    /// This fault, at the beginning of `part` if that is a slice of `text`.
    pub(super) fn at(self, text: &str, part: &str) -> ReadError {
        let position = text.get(..offset(text, part)).map(|before| {
            let line = before.rsplit(['\n', '\r']).next().unwrap_or(before);
            (1 + count_ends(before.as_bytes()), 1 + line.chars().count())
        });
        ReadError { fault: Box::new(self), position, opens_as_graph: false }
    }
}

/// The beginning of a piece of the file, fit to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote(String);

impl Quote {
    pub(super) fn new(part: &str) -> Self {
        /// So many characters keep an error on one or two lines.
        const LONGEST: usize = 32;
        let mut shown = String::new();
        for symbol in part.chars() {
            if shown.chars().count() >= LONGEST {
                return Self(shown + "...");
            }
            shown += &printable(symbol.encode_utf8(&mut [0; 4]));
        }
        Self(shown)
    }

    /// Whether it holds bytes that are not UTF-8.
    #[must_use]
    pub fn is_garbled(&self) -> bool {
        self.0.contains(char::REPLACEMENT_CHARACTER)
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}

/// `text` with an escape such as `\n` or `\u{1b}` for each character that could steer a terminal
/// or reorder a line.
#[must_use]
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        let is_invisible = matches!(symbol, '\u{200B}' | '\u{FEFF}');
        let ends_line = matches!(symbol, '\u{2028}' | '\u{2029}');
        let sets_direction = matches!(symbol, '\u{61C}' | '\u{200E}' | '\u{200F}')
            || matches!(symbol, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if is_invisible || ends_line || sets_direction || symbol.is_control() {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown
}
