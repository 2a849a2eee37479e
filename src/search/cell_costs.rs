//! The [`Costs`] of a maze, which are on its cells.

use super::amount::Amount;
use super::description::Priority;
use super::estimate::Estimate;
use super::rules::Rules;
use super::space::{Costs, Entry};
use crate::maze::{CellCost, Maze, Numbering};

/// A move costs its length times the cost of the cell that it enters. `MOVES` is how many moves the
/// grid has.
pub struct CellCosts<A, const MOVES: usize> {
    /// What it costs to enter each node. It is empty if every cell costs 1.
    ground: Vec<CellCost>,
    /// The length of each move, in their order.
    lengths: [A; MOVES],
    priority: Priority,
    estimate: Estimate<A>,
    numbering: Numbering,
}

impl<A: Amount, const MOVES: usize> CellCosts<A, MOVES> {
    pub fn new(maze: &Maze, rules: &Rules, priority: Priority) -> Self {
        let (numbering, moves) = (Numbering::new(maze.size()), rules.moves(maze.size()));
        let lengths = std::array::from_fn(|turn| A::from_cost(moves.length(moves[turn])));
        let ground = maze.costs().map(|costs| numbering.by_node(costs, |cost| cost, 1));
        let estimate = Estimate::new(maze, rules, priority).counted_in();
        Self { ground: ground.unwrap_or_default(), lengths, priority, estimate, numbering }
    }
}

impl<A: Amount, const MOVES: usize> Costs for CellCosts<A, MOVES> {
    type Amount = A;

    #[inline]
    fn of_move(&self, _cell: Entry, turn: usize, next: Entry) -> A {
        let ground = self.ground.get(next.node.index()).unwrap_or(&1);
        self.lengths[turn].times(u32::from(*ground))
    }

    #[expect(clippy::inline_always, reason = "as a call, it slows A* by a tenth")]
    #[inline(always)]
    fn priority(&self, cell: Entry, cost: A) -> A {
        // Inside the closure below, the estimate would not be inlined.
        if self.priority == Priority::Cost {
            return cost;
        }
        let estimate = self.estimate.at(self.numbering.cell(cell.node));
        self.priority.of(cost, || estimate)
    }
}
