//! What the last dequeue of a [`Frame`] made of each neighbour.

use std::sync::Arc;

use super::Frame;
use crate::maze::{Cost, Maze, Node, Tile};
use crate::search::{Clash, FrontierKind, Outcome, Wave};
use crate::world::Exit;

/// What the search found when it looked at a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Outside,
    Wall,
    /// A diagonal move that would pass the corner of a wall.
    Corner,
    /// Marked already.
    Seen,
    Added,
    /// It waits already, and this way to it costs less than the old one.
    Cheaper {
        old: Cost,
        new: Cost,
    },
    /// It waits already, by a way that is as good.
    NoCheaper {
        old: Cost,
        new: Cost,
    },
    /// Added, though it was in the queue already.
    AddedAgain,
    /// Skipped, because another cell has the same key.
    Clashed(Clash),
    /// Marked by the other wave.
    Met,
}

impl Verdict {
    #[must_use]
    pub const fn adds(self) -> bool {
        matches!(self, Self::Added | Self::AddedAgain | Self::Cheaper { .. })
    }
}

/// One neighbour of the current node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look<'a> {
    pub exit: Exit<'a>,
    /// `None` until the search has looked.
    pub verdict: Option<Verdict>,
}

impl<'a> Frame<'a> {
    /// The ways out of the current node, in the order that the search looks along them.
    fn exits(&self) -> Vec<Exit<'a>> {
        let Some(current) = self.current else { return Vec::new() };
        let mut exits = self.world.exits(current.node, self.moves, current.wave == Wave::FromGoal);
        if self.description.frontier == FrontierKind::Stack {
            exits.reverse();
        }
        exits
    }

    /// The neighbours that a step which is part done has yet to come to.
    pub(super) fn not_looked_at(&self) -> impl Iterator<Item = Node> + use<'a> {
        let rest = self.moment.looked.map(|looked| self.exits().into_iter().skip(looked));
        rest.into_iter().flatten().filter_map(|exit| exit.node)
    }

    /// Whether this step adds `node`.
    pub(super) fn adds(&self, node: Node) -> bool {
        self.added.binary_search(&node).is_ok()
    }

    /// Whether the last dequeue took a goal, and so looks at no neighbour.
    #[must_use]
    pub fn took_goal(&self) -> bool {
        self.ending
            .is_some_and(|(report, _)| report.outcome == Outcome::Found && report.meeting.is_none())
    }

    /// How many neighbours the last dequeue looks at in all: none for a goal, and none beyond the
    /// one where two waves meet.
    #[must_use]
    pub fn look_count(&self) -> usize {
        match self.ending.and_then(|(report, _)| report.meeting) {
            _ if self.took_goal() => 0,
            None => self.exits().len(),
            meeting => {
                self.exits().iter().position(|exit| exit.node == meeting).map_or(0, |turn| turn + 1)
            }
        }
    }

    /// The neighbours of the current node, in the order that they are looked at.
    #[must_use]
    pub fn looks(&self) -> Vec<Look<'a>> {
        let looked = self.look_count().min(self.moment.looked.unwrap_or(usize::MAX));
        let look =
            |(turn, exit)| Look { exit, verdict: (turn < looked).then(|| self.verdict(exit)) };
        self.exits().into_iter().enumerate().map(look).collect()
    }

    /// The neighbour that is being looked at, if the step is taken one neighbour at a time.
    #[must_use]
    pub fn newest_look(&self) -> Option<Look<'a>> {
        self.moment.looked?;
        self.looks().into_iter().rfind(|look| look.verdict.is_some())
    }

    /// In a best-first search, if `node` waited before this step: the cost of its old way.
    fn old_cost(&self, node: Node) -> Option<Cost> {
        let step = self.moment.step;
        let old =
            self.log.entries_of(node).find(|&id| (self.log.entry(id).added as usize) < step)?;
        self.weight_of(old)
            .filter(|_| !self.departures.has_left_by(old, step))
            .map(|weight| weight.cost)
    }

    fn verdict(&self, exit: Exit) -> Verdict {
        let Some((current, node)) = self.current.zip(exit.node) else { return Verdict::Outside };

        let cuts_corner = |(maze, direction): (&Arc<Maze>, _)| {
            maze.cuts_corner(maze.cell(current.node), direction, self.moves)
        };
        if self.world.tile(node) == Tile::Wall {
            Verdict::Wall
        } else if self.world.maze().zip(exit.direction).is_some_and(cuts_corner) {
            Verdict::Corner
        } else if let Some(weight) = current.weight
            && let Some(old) = self.old_cost(node)
        {
            let new = weight.cost + exit.cost;
            if new < old { Verdict::Cheaper { old, new } } else { Verdict::NoCheaper { old, new } }
        } else if self.adds(node) {
            if self.repeats(node) > 0 { Verdict::AddedAgain } else { Verdict::Added }
        } else if self.ending.is_some_and(|(report, _)| report.meeting == Some(node)) {
            Verdict::Met
        } else {
            self.clash(node)
                .filter(|clash| clash.skipped == node)
                .map_or(Verdict::Seen, Verdict::Clashed)
        }
    }
}
