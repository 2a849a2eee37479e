//! What the user says about a file. It overrides what the file seems to say.

use std::fmt;
use std::str::FromStr;

use crate::maze::{Coords, Tile};

#[derive(Clone, Debug, Default, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each comes from a flag of the command line")]
pub struct Hints {
    /// Whether the file is a graph.
    pub graph: bool,
    /// The form of a graph file that could have several.
    pub graph_format: Option<GraphFormat>,
    /// How many lines at the top of a graph file to ignore. If given, a first row that may be a
    /// header or an edge is an edge.
    pub skip_lines: Option<usize>,
    /// Whether each edge of a graph goes only one way, whatever the file says.
    pub directed: bool,
    /// Whether each goes both ways.
    pub undirected: bool,
    /// The symbols that are walls. Marks keep their meaning and all else is open. In an adjacency
    /// matrix, the value that means no edge.
    pub wall: Option<String>,
    /// Whether the numbers are costs.
    pub costs: bool,
    /// How many floors the rows make.
    pub floors: Option<usize>,
    /// If there are any, they replace the file's starts.
    pub starts: Vec<Place>,
    /// If there are any, they replace the file's goals.
    pub goals: Vec<Place>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumMessage, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum GraphFormat {
    /// Each row is two nodes, and perhaps a cost
    Edges,
    /// Each row lists the neighbours of one node
    Lists,
    /// An adjacency matrix
    Matrix,
}

/// Where a start or a goal is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    At(Coords),
    /// Every cell with this symbol or, in a picture, this colour. In a graph, the node of this
    /// name.
    Symbol(String),
}

impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(coords) => Ok(Self::At(coords)),
            Err(remedy) if text.is_empty() => Err(remedy),
            // A node may have any name, such as `1st Street` or `-1,2`.
            Err(_) => Ok(Self::Symbol(text.to_owned())),
        }
    }
}

/// One end of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Start,
    Goal,
}

impl End {
    pub(super) const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    pub(super) const fn is_on(self, tile: Tile) -> bool {
        match self {
            Self::Start => tile.is_start(),
            Self::Goal => tile.is_goal(),
        }
    }

    /// `tile` with this end or without it. A wall stays a wall.
    pub(super) const fn set(self, tile: Tile, is_on: bool) -> Tile {
        match (tile, self) {
            (Tile::Wall, _) => Tile::Wall,
            (_, Self::Start) => Tile::with_ends(is_on, tile.is_goal()),
            (_, Self::Goal) => Tile::with_ends(tile.is_start(), is_on),
        }
    }
}

/// The end's flag.
impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Self::Start { "--start" } else { "--goal" })
    }
}

impl Hints {
    pub(super) fn places(&self, end: End) -> &[Place] {
        if end == End::Start { &self.starts } else { &self.goals }
    }

    pub(super) fn symbols(&self, end: End) -> impl Iterator<Item = &str> {
        self.places(end).iter().filter_map(|place| match place {
            Place::Symbol(symbol) => Some(symbol.as_str()),
            Place::At(_) => None,
        })
    }

    /// The symbols that the user names, for either end.
    pub(super) fn end_symbols(&self) -> impl Iterator<Item = &str> {
        End::BOTH.into_iter().flat_map(|end| self.symbols(end))
    }

    /// What becomes of a symbol that the file means as `tile`. `is_named` says whether a name that
    /// the user gave is that symbol's.
    pub(super) fn apply(&self, tile: Tile, is_named: impl Fn(&str) -> bool) -> Tile {
        let is_named_by_user = self.end_symbols().any(&is_named);
        let mut tile = tile;
        for end in End::BOTH {
            // The file's mark stands, unless the user gives this end or has another use for the
            // symbol.
            let is_kept = end.is_on(tile) && self.places(end).is_empty() && !is_named_by_user;
            tile = end.set(tile, is_kept || self.symbols(end).any(&is_named));
        }
        tile
    }
}
