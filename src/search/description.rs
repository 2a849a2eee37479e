//! What the rest of the program knows of a search. The log, the panels, the sentences and the quiz
//! read this, and never ask which search it is.

use std::ops::Add;

use crate::maze::Moves;
use crate::world::World;

#[derive(Clone, Copy, Debug)]
pub struct Description {
    pub frontier: FrontierKind,
    pub marking: Marking,
    pub guarantee: Guarantee,
}

impl Description {
    /// `moves` in the order that the search looks along them. A stack gives back the last first, so
    /// it gets them in reverse, and then follows the first move first, as recursion would.
    #[must_use]
    pub fn looking_order(self, mut moves: Moves) -> Moves {
        if self.frontier == FrontierKind::Stack {
            moves.reverse();
        }
        moves
    }

    /// Whether a cell has its distance and its parent as soon as it is added. If not, a later entry
    /// may take its place, and it has them once it is taken.
    #[must_use]
    pub fn first_entry_counts(self) -> bool {
        match self.frontier {
            FrontierKind::Queue | FrontierKind::TwoQueues => true,
            FrontierKind::Stack => self.marking == Marking::WhenAdded,
            FrontierKind::Heap(_) | FrontierKind::Deque | FrontierKind::Unknown => false,
        }
    }

    /// Whether a cell may be queued more than once, and is then visited each time.
    #[must_use]
    pub fn queues_repeats(self) -> bool {
        self.marking == Marking::WhenTaken && self.frontier.is_first_in_first_out()
    }

    /// Whether it needs an estimate of the cost to a goal.
    #[must_use]
    pub fn estimates(self) -> bool {
        self.frontier.priority().is_some_and(|priority| priority != Priority::Cost)
    }

    #[must_use]
    pub fn promises_cheapest(self, inflate: Option<f64>) -> bool {
        match self.guarantee {
            Guarantee::CheapestPath => true,
            Guarantee::CheapestPathUnlessInflated => inflate.is_none_or(|factor| factor <= 1.0),
            _ => false,
        }
    }

    /// Whether it heeds what a move costs.
    #[must_use]
    pub const fn is_weighted(self) -> bool {
        self.frontier.priority().is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontierKind {
    /// The oldest entry leaves first.
    Queue,
    /// A queue for each wave.
    TwoQueues,
    /// The newest entry leaves first.
    Stack,
    /// The entry of the lowest priority leaves first.
    Heap(Priority),
    /// A free move joins at the front, and any other at the back.
    Deque,
    /// That of someone else's program, of which only the dequeues are known.
    Unknown,
}

impl FrontierKind {
    /// Whether each wave's entries leave in the order that they came, and so layer by layer.
    #[must_use]
    pub const fn is_first_in_first_out(self) -> bool {
        match self {
            Self::Queue | Self::TwoQueues => true,
            Self::Stack | Self::Heap(_) | Self::Deque | Self::Unknown => false,
        }
    }

    /// What the entries are ordered by. `None` if the search ignores costs.
    #[must_use]
    pub const fn priority(self) -> Option<Priority> {
        match self {
            Self::Heap(priority) => Some(priority),
            Self::Deque => Some(Priority::Cost),
            Self::Queue | Self::TwoQueues | Self::Stack | Self::Unknown => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// g, the cost of the way from the start.
    Cost,
    /// h, the estimate of the cost to a goal.
    Estimate,
    /// f = g + h.
    CostPlusEstimate,
}

impl Priority {
    #[inline]
    pub fn of<A: Add<Output = A>>(self, cost: A, estimate: impl FnOnce() -> A) -> A {
        match self {
            Self::Cost => cost,
            Self::Estimate => estimate(),
            Self::CostPlusEstimate => cost + estimate(),
        }
    }

    /// Whether a later way to a cell can be cheaper than the first. It cannot for Dijkstra's algorithm
    /// if a cell costs the same from every side, as it does in a maze with straight moves.
    #[must_use]
    pub fn finds_cheaper_ways(self, world: &World, is_octile: bool) -> bool {
        self != Self::Cost || world.graph().map_or(is_octile, |graph| graph.is_weighted())
    }

    /// A* takes the latest of the entries with equal f, since that is usually nearest to the goal.
    #[must_use]
    pub const fn ties(self) -> Ties {
        if matches!(self, Self::CostPlusEstimate) { Ties::Latest } else { Ties::Earliest }
    }
}

/// Where a wave set out. Only the bidirectional search has a second wave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wave {
    #[default]
    FromStart,
    FromGoal,
}

impl Wave {
    pub const BOTH: [Self; 2] = [Self::FromStart, Self::FromGoal];
}

/// Which of the entries of one priority leaves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    Earliest,
    Latest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// So a cell enters the frontier only once.
    WhenAdded,
    /// So a cell that waits in the frontier may be added again.
    WhenTaken,
}

/// What is true of a path that the search finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guarantee {
    /// It has the fewest moves.
    ShortestPath,
    /// It has the fewest moves, unless the search mistook one cell for another with the same key.
    ShortestPathUnlessKeysClash,
    /// It has the lowest cost.
    CheapestPath,
    /// It has the lowest cost, unless `--inflate` has made the estimate too high.
    CheapestPathUnlessInflated,
    None,
}
