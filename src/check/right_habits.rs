//! The ways to write a task's search that are right. An order is right if one of them can print it.

use super::model::ending;
use super::model::habits::{Habits, Marks, Repeats};
use super::model::heap::{CostsKept, GoalTest, Heap, Heuristic, Rank};
use super::task::{Asked, Task};
use crate::search::{Algo, Priority};

const SKIPS_REPEATS: Marks = Marks::WhenTaken(Repeats::Skipped);
const PRINTS_REPEATS: Marks = Marks::WhenTaken(Repeats::PrintedAndSkipped);

impl Task {
    /// There is at least one, and the usual one comes first.
    pub(super) fn right_habits(&self) -> Vec<Habits> {
        let plain = Habits {
            graph: self.world.graph().cloned(),
            ..Habits::breadth_first(self.rules.moves_in(&self.world), self.exact)
        };
        let (is_stack, markings): (bool, &[Marks]) = match self.asked {
            Asked::BestFirst(algo) => return self.right_heaps(algo, &plain),
            Asked::BreadthFirst | Asked::Islands => (false, &[Marks::WhenAdded, PRINTS_REPEATS]),
            Asked::DepthFirst if self.exact => (true, &[SKIPS_REPEATS, PRINTS_REPEATS]),
            Asked::DepthFirst => (true, &[SKIPS_REPEATS, PRINTS_REPEATS, Marks::WhenAdded]),
        };
        markings.iter().map(|&marks| Habits { is_stack, marks, ..plain.clone() }).collect()
    }

    pub(super) fn usual_habits(&self) -> Habits {
        self.right_habits().swap_remove(0)
    }

    /// A search with costs may use any fair heuristic, print its stale entries or not, and keep a table
    /// of costs or not.
    fn right_heaps(&self, algo: Algo, plain: &Habits) -> Vec<Habits> {
        let priority = algo.description().frontier.priority().unwrap_or(Priority::Cost);
        let cheapest = self.cheapest().filter(|_| self.wants_cheapest());
        let goal_test = cheapest.map_or(GoalTest::Either, GoalTest::WhenTaken);
        let mut all = Vec::new();
        for heuristic in Heuristic::all(&self.world, &self.rules, priority) {
            for marks in [SKIPS_REPEATS, PRINTS_REPEATS] {
                for costs in [CostsKept::Both, CostsKept::Entries] {
                    let rank = Rank::Right(priority, heuristic.clone());
                    let heap = Heap { rank, costs, ties_by_cell: false, goal_test };
                    all.push(Habits { heap: Some(heap), marks, ..plain.clone() });
                }
            }
        }
        all
    }

    /// Whether a stack finds a longer path, whenever it marks and whichever end of the order it
    /// pushes first.
    #[must_use]
    pub fn misleads_a_stack(&self) -> bool {
        let queue = self.usual_habits();
        let stacks = [Marks::WhenAdded, SKIPS_REPEATS].map(|marks| Habits {
            is_stack: true,
            marks,
            ..queue.clone()
        });
        let reversed = stacks.each_ref().map(|stack| stack.but(|it| it.moves.reverse()));
        let mut endings =
            stacks.iter().chain(&reversed).flat_map(|stack| ending::run(&self.maze, stack));
        endings.all(|ending| ending.moves() > self.shortest())
    }
}
