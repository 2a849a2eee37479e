//! Chooses the sentence for each question and each verdict.

use super::grading::{Feedback, Grade};
use super::{Question, Quiz, Stage};
use crate::history::Frame;
use crate::maze::Node;
use crate::search::{FrontierKind, Marking};
use crate::words::Lang;

impl Quiz {
    /// How to answer, where that is not plain.
    pub(in crate::app) fn advice(&self, lang: Lang) -> Option<String> {
        let is_diagonal = |[_, rows, cols]: [i8; 3]| rows != 0 && cols != 0;
        let changes_floor = |[floors, ..]: [i8; 3]| floors != 0;
        let deltas = || self.neighbours.iter().map(|(way, _)| way.delta());
        match self.question()? {
            Question::Neighbours { .. } if !self.options.is_empty() => {
                Some(lang.how_to_pick_nodes().into())
            }
            Question::Neighbours { .. } if deltas().any(is_diagonal) => {
                Some(lang.how_to_pick_diagonals())
            }
            Question::Neighbours { .. } if deltas().any(changes_floor) => {
                Some(lang.how_to_pick_floors())
            }
            Question::Neighbours { .. } => Some(lang.how_to_pick()),
            &Question::Distance { chosen, is_typing: true, .. } => Some(format!("{chosen}_")),
            _ => None,
        }
    }

    /// The question, or the verdict on its answer.
    pub(in crate::app) fn say(&self, frame: &Frame, lang: Lang) -> String {
        let (cell, frontier) = (frame.world.name(self.node), frame.description.frontier);
        match &self.stage {
            Stage::Asking(Question::Next) => ask_next(frame, lang),
            Stage::Asking(Question::Neighbours { .. }) if frame.description.is_weighted() => {
                lang.ask_better_ways(cell)
            }
            Stage::Asking(Question::Neighbours { .. }) => {
                lang.ask_neighbours(cell, lang.frontier(frontier))
            }
            Stage::Asking(Question::Distance { .. }) => ask_distance(frame, self.node, lang),
            Stage::Answered { feedback: Feedback { grade, reason, .. }, .. } => match grade {
                Some(Grade::Right) => lang.right(reason),
                Some(Grade::Wrong) => lang.wrong(reason),
                None => lang.answer_is(reason),
            },
            Stage::Over if self.asked == 0 => lang.narrate(frame),
            Stage::Over => {
                lang.join(&[lang.quiz_over(self.right, self.asked), lang.narrate_briefly(frame)])
            }
        }
    }
}

/// The question comes with the rule by which the answer can be worked out.
fn ask_next(frame: &Frame, lang: Lang) -> String {
    let (frontier, unit) = (frame.description.frontier, lang.unit(frame.world));
    let order = lang.moves(&frame.moves);
    match frontier {
        FrontierKind::Stack | FrontierKind::Queue | FrontierKind::TwoQueues
            if frame.world.graph().is_some() =>
        {
            lang.ask_next_node(lang.frontier(frontier))
        }
        FrontierKind::Stack if frame.description.marking == Marking::WhenAdded => {
            lang.ask_next_newest(&lang.moves(&frame.description.looking_order(frame.moves)))
        }
        FrontierKind::Stack => lang.ask_next_popped(&order),
        FrontierKind::TwoQueues => lang.ask_next_of_two(&order),
        FrontierKind::Heap(priority) => {
            lang.ask_next_lowest(unit, lang.priority(priority), lang.ties(priority.ties()))
        }
        FrontierKind::Deque => lang.ask_next_of_deque(unit),
        FrontierKind::Queue | FrontierKind::Unknown => lang.ask_next(&order),
    }
}

fn ask_distance(frame: &Frame, node: Node, lang: Lang) -> String {
    let (name, frontier) = (frame.world.name(node), frame.description.frontier);
    match (frontier.priority(), frame.world.maze()) {
        (Some(priority), Some(maze)) => {
            lang.ask_priority(name, maze.cost(maze.cell(node)), lang.priority(priority))
        }
        (Some(priority), None) => lang.ask_priority_by_edge(name, lang.priority(priority)),
        (None, _) if frontier == FrontierKind::Stack => lang.ask_depth(name),
        (None, _) => lang.ask_distance(name),
    }
}
