//! Judges a table of distances or costs, whatever its layout. A search that stops at the goal need not
//! have settled the nodes beyond it.

use std::collections::HashSet;

use super::audit::Finding;
use super::evidence::Answer;
use super::parse::lexer::Number;
use super::task::{Asked, Task};
use super::verdict::{Fault, Part};
use crate::maze::{Coords, Cost};

/// The relative error of a program that takes 1.414 for √2.
const SQRT_2_RELATIVE_ERROR: f64 = 2e-4;
const FLOAT_TOLERANCE: f64 = 1e-6;

/// Whether `printed` equals `cost`, to the decimals that it has.
pub fn is_about(printed: Number, cost: Cost) -> bool {
    let tolerance = if printed.decimals == 0 || cost.is_whole() {
        FLOAT_TOLERANCE
    } else {
        0.1_f64.powi(printed.decimals.into()) + SQRT_2_RELATIVE_ERROR * cost.to_f64()
    };
    (printed.value - cost.to_f64()).abs() < tolerance
}

#[derive(Clone, Copy)]
pub struct TableEntry {
    pub node: Coords,
    /// `None` for a node that is shown as not reached.
    pub distance: Option<Number>,
    pub line: usize,
}

pub struct DistanceTable<'a> {
    task: &'a Task,
    pub entries: Vec<TableEntry>,
    /// The distance that it gives a start: 0, or 1 if it counts cells.
    pub base: Cost,
    /// The cost at which the search may stop.
    goal_cost: Cost,
}

/// Whether `task` determines the distance of every node that its search settles.
pub fn has_exact_distances(task: &Task) -> bool {
    task.asked == Asked::BreadthFirst || task.wants_cheapest()
}

impl<'a> DistanceTable<'a> {
    /// `entries` are not empty.
    pub fn new(task: &'a Task, mut entries: Vec<TableEntry>, base: Cost) -> Self {
        for entry in &mut entries {
            entry.distance = entry.distance.filter(|number| !task.means_unreached(number.value));
        }
        let goal_cost = task.expected().filter(|_| task.seeks_goal()).unwrap_or(Cost::MAX);
        Self { task, entries, base, goal_cost }
    }

    /// Whether every right search has settled `node` when it stops.
    fn must_be_settled(&self, node: Coords) -> bool {
        let Some(cost) = self.task.cost_or_distance(node) else { return false };
        // A* passes by nodes that are nearer than the goal.
        cost < self.goal_cost && !self.task.uses_heuristic()
    }

    fn is_right(&self, entry: &TableEntry) -> bool {
        let expected = self.task.cost_or_distance(entry.node);
        let is_found_goal = self.task.is_goal(entry.node) && expected == Some(self.goal_cost);
        match (entry.distance, expected) {
            (Some(printed), Some(expected)) if is_about(printed, expected + self.base) => true,
            // An array may be initialised with 0.
            (None | Some(Number { value: 0.0, .. }), _) => !self.must_be_settled(entry.node),
            (Some(printed), Some(_)) => {
                !is_found_goal
                    && !self.must_be_settled(entry.node)
                    && self.is_tentative(entry.node, printed)
            }
            (Some(_), None) => false,
        }
    }

    /// Whether `printed` is the cost of reaching `node` from the best of the neighbours settled so far.
    fn is_tentative(&self, node: Coords, printed: Number) -> bool {
        let task = self.task;
        let find_cost_via = |from| {
            let cost = task.cost_or_distance(from).filter(|&cost| cost <= self.goal_cost)?;
            Some(cost + task.edge_cost(from, node)?)
        };
        let settled = task.neighbours(node).filter(|&from| self.must_be_settled(from));
        let upper_bound = settled.filter_map(find_cost_via).min().unwrap_or(Cost::MAX);
        let mut costs = task.neighbours(node).filter_map(find_cost_via);
        task.wants_cheapest() && costs.any(|cost| cost <= upper_bound && is_about(printed, cost))
    }

    pub fn count_wrong_entries(&self) -> usize {
        self.entries.iter().filter(|entry| !self.is_right(entry)).count()
    }

    pub fn is_mostly_right(&self) -> bool {
        2 * self.count_wrong_entries() < self.entries.len()
    }

    /// A node that must be settled and has no entry. The start needs none.
    pub fn find_missing_node(&self) -> Option<Coords> {
        let (task, listed) =
            (self.task, self.entries.iter().map(|entry| entry.node).collect::<HashSet<_>>());
        let mut nodes = task.maze.size().cells().map(|cell| task.maze.size().coords(cell));
        nodes.find(|&node| {
            !listed.contains(&node) && !task.is_start(node) && self.must_be_settled(node)
        })
    }

    /// Whether it shows the goal as not reached, though there is a path. That is no mistake in a search
    /// that stops before it records the goal, but neither is it an answer.
    pub fn omits_goal_distance(&self) -> bool {
        let mut goals =
            self.entries.iter().filter(|entry| self.task.is_goal(entry.node)).peekable();
        let is_unreached = |entry: &TableEntry| {
            entry.distance.is_none_or(|number| number.value == 0.0)
                && !self.task.is_start(entry.node)
        };
        self.goal_cost < Cost::MAX && goals.peek().is_some() && goals.all(is_unreached)
    }

    /// Reports the wrong entry that is nearest to the start or else, if `must_be_complete`, a missing one.
    pub fn judge(&self, must_be_complete: bool) -> Finding {
        let task = self.task;
        let last_line = self.entries[self.entries.len() - 1].line;
        let wrong_entries = self.entries.iter().filter(|entry| !self.is_right(entry));
        let nearest = wrong_entries
            .min_by_key(|entry| task.cost_or_distance(entry.node).unwrap_or(Cost::MAX));
        let find_missing = || {
            self.find_missing_node().map(|node| TableEntry {
                node,
                distance: None,
                line: last_line,
            })
        };
        let wrong = nearest.copied().or_else(|| must_be_complete.then(find_missing).flatten());
        let fault = wrong.map(|entry| Fault::Distance {
            cell: entry.node,
            printed: entry.distance.map(|number| Cost::from_f64(number.value)),
            right: task.cost_or_distance(entry.node).map(|cost| cost + self.base),
        });
        let goal = self.entries.iter().find(|entry| task.is_goal(entry.node));
        let answer = goal.filter(|_| task.seeks_goal()).map(|entry| match entry.distance {
            None => Answer::NoPath,
            Some(number) if task.wants_cheapest() => Answer::Cost(number),
            Some(number) => Answer::Moves(
                (Cost::from_f64(number.value) - self.base)
                    .whole_part()
                    .try_into()
                    .unwrap_or(usize::MAX),
            ),
        });
        Finding {
            part: Part::Distances,
            line: wrong.map_or(last_line, |entry| entry.line),
            fault,
            answer,
        }
    }
}
