//! What is kept of an output, to compare with what each bug would print.

use super::parse::lexer::Number;
use super::verdict::Convention;
use crate::maze::{Coords, Cost};

/// What a program printed on one maze, right or wrong.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub order: Vec<Coords>,
    pub order_is_wrong: bool,
    /// Of several answers, a wrong one.
    pub answer: Option<Answer>,
    /// Its path and its length or cost, for a replay.
    pub path: Option<Answer>,
    pub number: Option<Cost>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// In moves or in cells.
    Length(i64),
    /// A cost, or a count of islands.
    Cost(Number),
    /// The goal's distance, as a table shows it.
    Moves(usize),
    /// The cells between the ends of a drawn path, in no order.
    Drawn(Vec<Coords>),
    /// The cells of a path, from its start.
    Path(Vec<Coords>),
    NoPath,
    Crash,
    /// It had to be stopped.
    Runaway,
}

impl Answer {
    #[must_use]
    pub const fn has_cells(&self) -> bool {
        matches!(self, Self::Path(_) | Self::Drawn(_))
    }

    /// What it means, if its cells are written in `convention`.
    pub(super) fn read_in(&self, convention: Convention) -> Self {
        match self {
            Self::Path(cells) => Self::Path(cells.iter().map(|&it| convention.meant(it)).collect()),
            other => other.clone(),
        }
    }
}
