//! What every search does: one step at a time, which it tells to a recorder.

use super::description::Wave;
use super::space::{Entry, Space};
use crate::maze::{Cost, Node};

pub trait Search {
    /// Takes one cell from the frontier, and looks at its neighbours.
    fn step(&mut self, space: &impl Space, record: &mut impl Recorder) -> Status;

    fn frontier_len(&self) -> usize;

    /// How many repeats it has skipped, for the totals.
    fn skipped(&self) -> usize {
        0
    }

    /// The first cell that it mistook for another.
    fn first_clash(&self) -> Option<Clash> {
        None
    }
}

/// How a search stands after it was asked for a step. Only `Searching`, `Found` and `Met` mean that
/// it took one.
#[derive(Debug, PartialEq, Eq)]
pub enum Status {
    Searching,
    /// It took a goal, and this is the path to it.
    Found(Vec<Node>),
    /// It looked at a node that the other wave had marked, and this is the path through it.
    Met(Node, Vec<Node>),
    /// The frontier was empty.
    RanEmpty,
    /// It has visited every node, and this is the number of islands.
    Counted(usize),
    /// It has taken too many repeats.
    GaveUp,
    /// The script is over. This is the path that the other program gave, which may be empty.
    ReplayEnded(Vec<Node>),
}

/// Is told what a search does. The methods that a recorder leaves empty are compiled away.
pub trait Recorder {
    /// Before the first step: `start` has been put in the frontier.
    fn started(&mut self, start: Entry) {
        self.looked(start, true);
    }

    /// Between two steps: the frontier ran empty, and `start` of another island has been put in it.
    fn restarted(&mut self, start: Entry) {
        self.started(start);
    }

    /// Comes just before the `started` or `looked` that adds an entry, and gives that entry's
    /// weight.
    fn weighed(&mut self, _weight: Weight) {}

    /// A step begins: `cell` has left the frontier.
    fn took(&mut self, _cell: Entry) {}

    /// `next` is a neighbour of the cell just taken.
    fn looked(&mut self, _next: Entry, _was_added: bool) {}

    /// `repeat` has left the frontier without a step, since its cell has been visited or has a
    /// cheaper way.
    fn skipped(&mut self, _repeat: Entry) {}

    /// A neighbour was not added, because the search mistook it for another cell.
    fn clashed(&mut self, _clash: Clash) {}

    /// What follows is the work of `wave`.
    fn turned_to(&mut self, _wave: Wave) {}
}

/// What a best-first search knows of an entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Weight {
    pub cost: Cost,
    pub priority: Cost,
}

/// Records nothing.
impl Recorder for () {}

/// A cell that was skipped, and the marked cell that has the same key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub skipped: Node,
    pub owner: Node,
    /// The column and the row of the owner.
    pub(super) digits: [usize; 2],
}

impl Clash {
    /// The key that they share: the column and the row, with nothing between them.
    #[must_use]
    pub fn key(self) -> String {
        format!("{}{}", self.digits[0], self.digits[1])
    }
}
