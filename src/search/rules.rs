//! The choices that hold for any search.

use std::sync::Arc;

use super::replay::Script;
use crate::maze::{Moves, Order, Size};
use crate::world::World;

/// What a search needs besides its maze or its graph.
#[derive(Clone, Debug, Default, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of the command line")]
pub struct Rules {
    /// The order in which up, down, left and right are tried.
    pub order: Order,
    /// Allow diagonal moves, as long as straight ones.
    pub diagonal: bool,
    /// Diagonal moves that are √2 long, and cut no corner.
    pub octile: bool,
    /// Ignore the starts and the goals, and search every island in turn.
    pub components: bool,
    /// What A* multiplies its estimate by, if that is not 1.
    pub inflate: Option<f64>,
    /// Ignore the goals and visit all that can be reached.
    pub flood: bool,
    /// What a replay plays.
    pub script: Arc<Script>,
}

impl Rules {
    /// Whether a search of `world` stops at a goal. If not, it visits all that it can reach.
    #[must_use]
    pub fn seeks_goal(&self, world: &World) -> bool {
        !self.flood && !self.components && world.goals().len() > 0
    }

    #[must_use]
    pub fn moves_in(&self, world: &World) -> Moves {
        world.maze().map_or(Moves::NONE, |maze| self.moves(maze.size()))
    }

    #[must_use]
    pub fn moves(&self, size: Size) -> Moves {
        let mut moves = Moves::new(size, self.order, self.diagonal || self.octile);
        moves.is_octile = self.octile;
        moves
    }
}
