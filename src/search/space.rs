//! What a search needs of the thing that it searches. `grid.rs` makes a maze into one, and `network.rs` a
//! graph.

use super::amount::Amount;
use super::description::Wave;
use crate::maze::Node;

/// What a frontier holds: a node, and how many moves the search has made to reach it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub node: Node,
    pub distance: u32,
}

/// Says which neighbour of a node is its parent, in a form that only its space reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WayBack(pub(super) u32);

impl WayBack {
    /// A start has no parent.
    pub const NONE: Self = Self(u32::MAX);
}

pub trait Space {
    type Marks: Marks;

    /// The starts, each at distance 0.
    fn starts(&self) -> impl DoubleEndedIterator<Item = Entry>;

    /// The goals, each at distance 0, for a wave that sets out from them.
    fn goals(&self) -> impl Iterator<Item = Entry>;

    fn is_goal(&self, cell: Entry) -> bool;

    /// Where each move from `cell` leads, walls included. The distance there is one more.
    fn neighbours(&self, cell: Entry) -> impl Iterator<Item = (Entry, WayBack)>;

    /// The neighbours as `wave` sees them. The wave from the goal must go against the arrows of a
    /// directed graph.
    fn neighbours_for(&self, _wave: Wave, cell: Entry) -> impl Iterator<Item = (Entry, WayBack)> {
        self.neighbours(cell)
    }

    /// Every node's number is below this.
    fn node_count(&self) -> usize;

    /// The most neighbours that any node has.
    fn most_neighbours(&self) -> usize;

    /// Fresh marks for a new search, with nothing marked.
    fn marks(&self) -> Self::Marks;
}

/// What a best-first search needs besides its space.
pub trait Costs {
    type Amount: Amount;

    /// The cost of the move from `cell` to `next`. `turn` is the index of `next` among its
    /// neighbours.
    fn of_move(&self, cell: Entry, turn: usize, next: Entry) -> Self::Amount;

    /// The priority of `cell`, if the way to it has this `cost`.
    fn priority(&self, cell: Entry, cost: Self::Amount) -> Self::Amount;
}

/// The marks and the `prev` table of the pseudocode, in one.
pub trait Marks {
    /// Whether `cell` is neither a wall nor marked.
    fn is_new(&self, cell: Entry) -> bool;

    /// If `cell` is new, marks it and notes the way back to its parent. Returns whether it was new.
    fn mark_if_new(&mut self, cell: Entry, way_back: WayBack) -> bool;

    /// Marks `cell`, which is no wall, and notes the way back in place of any that it had.
    fn set_way_back(&mut self, cell: Entry, way_back: WayBack);

    /// Follows the parents back from a marked `cell`, and returns the path from its start to it.
    fn path_to(&self, cell: Entry) -> Vec<Node>;
}
