//! Sets a judged output up for the player, beside a right search.

use std::cmp::Reverse;

use super::evidence::{Answer, Evidence};
use super::judge::Judgement;
use super::model::bugs::Bug;
use super::model::program::Program;
use super::task::{Asked, Task};
use super::verdict::{Cause, Fault, Part};
use crate::maze::{Coords, Cost, Node, Order};
use crate::search::{Algo, PrintedAnswer, Rules, Script, Solver};

/// The student's order of neighbours is told from this many dequeues.
const MOST_COMPARED: usize = 4096;

pub struct Replay {
    /// The student's program, and the right one.
    pub algos: [Algo; 2],
    pub rules: Rules,
    /// Where to open: at the first wrong dequeue, before a right order, or else at the end.
    pub step: usize,
    /// The cell that was lost or wrongly taken.
    pub node_at_fault: Option<Node>,
}

impl Task {
    #[must_use]
    pub fn replay(&self, judgement: &Judgement) -> Replay {
        let evidence = &judgement.evidence;
        let fault = judgement.mistake().map(|mistake| &mistake.fault);
        let dequeues = self.nodes_while_inside(&evidence.order);
        let path = match &evidence.path {
            Some(Answer::Path(cells)) => self.nodes_while_inside(cells),
            Some(Answer::Drawn(between)) => {
                let (start, goal) = (self.world.starts().take(1), self.world.goals().take(1));
                start.chain(self.nodes_while_inside(between)).chain(goal).collect()
            }
            _ => Vec::new(),
        };
        // The step to open at, and how many dequeues are right.
        let (step, right) = match fault {
            Some(&Fault::Order { step, .. }) => (step, step - 1),
            None if !dequeues.is_empty() => (0, dequeues.len()),
            _ => (usize::MAX, dequeues.len()),
        };
        // If the student's search rightly goes on past the goal, so must the one beside it.
        let passes_the_goal =
            dequeues.iter().rev().skip(1).any(|&it| self.world.tile(it).is_goal());
        let flood = self.rules.flood || passes_the_goal && fault.is_none() && path.is_empty();
        let order = self.nearest_order(&evidence.order);
        let script =
            Script { dequeues, right, path, printed_answer: self.find_printed_answer(judgement) };
        let beside_it = match self.asked {
            Asked::DepthFirst => Algo::Dfs,
            Asked::BestFirst(algo) => algo,
            Asked::BreadthFirst | Asked::Islands => Algo::Corrected,
        };
        Replay {
            algos: [Algo::Replay, beside_it],
            rules: Rules { order, flood, script: script.into(), ..self.rules.clone() },
            step,
            node_at_fault: fault.and_then(Fault::cell).and_then(|cell| self.node(cell)),
        }
    }

    fn find_printed_answer(&self, judgement: &Judgement) -> Option<PrintedAnswer> {
        let Evidence { number, answer, .. } = &judgement.evidence;
        let is_cost = judgement.judged.contains(&Part::Cost) || self.wants_cheapest();
        let from_table = match answer {
            Some(Answer::Moves(moves)) => Some(Cost::whole(*moves as u64)),
            Some(Answer::Cost(cost)) => Some(Cost::from_f64(cost.value)),
            _ => None,
        };
        let number = number.or(from_table).map(if is_cost {
            PrintedAnswer::Cost
        } else {
            PrintedAnswer::Length
        });
        number.or(judgement.judged.contains(&Part::NoPath).then_some(PrintedAnswer::NoPath))
    }

    /// The player cannot show a cell outside the maze, so a replay ends before the first.
    fn nodes_while_inside(&self, cells: &[Coords]) -> Vec<Node> {
        cells.iter().map_while(|&cell| self.node(cell)).collect()
    }

    /// Where there are no cells to replay: our own search with the same bug, and an order of
    /// neighbours under which it shows that bug on this maze.
    #[must_use]
    pub fn stand_in(&self, causes: &[Cause]) -> Option<(Algo, Order)> {
        let algo = match causes {
            _ if self.asked != Asked::BreadthFirst => return None,
            [Cause { bug: Some(Bug::Stack), .. }] => Algo::Dfs,
            [Cause { bug: Some(Bug::LateMark), .. }] => {
                return Some((Algo::LateMark, Order::default()));
            }
            [Cause { bug: Some(Bug::GluedKey), .. }] => Algo::GluedKey,
            _ => return None,
        };
        let goes_wrong = |&order: &Order| {
            let rules = Rules { order, ..self.rules.clone() };
            let report =
                Solver::new(&self.maze, algo, &rules, &mut ()).advance(usize::MAX, &mut ());
            report.is_some_and(|report| report.moves() != self.shortest())
        };
        Order::all().find(goes_wrong).map(|order| (algo, order))
    }

    /// The order of neighbours that keeps step with `cells` for longest.
    fn nearest_order(&self, cells: &[Coords]) -> Order {
        let usual = self.usual_habits();
        let agreement = |&order: &Order| {
            let moves = Rules { order, ..self.rules.clone() }.moves(self.maze.size());
            let habits = usual.but(|it| (it.moves, it.keeps_order) = (moves.to_vec(), true));
            let mut program = Program::following(&self.maze, &habits, false);
            Reverse(program.follow(cells.iter().copied().take(MOST_COMPARED)))
        };
        let others = Order::all().filter(|_| !self.exact && self.graph().is_none());
        [self.rules.order].into_iter().chain(others).min_by_key(agreement).unwrap_or_default()
    }
}
