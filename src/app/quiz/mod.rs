//! Predict mode: before each step is shown, one question about it.

mod answering;
mod grading;
mod wording;

use std::ops::Range;

pub use grading::{Grade, Mark};

use crate::history::{Current, Frame, Moment, Run};
use crate::maze::{Direction, Node};
use crate::search::Wave;
use crate::words::Lang;
use crate::world::World;
use grading::Feedback;

/// How many numbers are offered for a distance.
const CHOICES: usize = 5;
/// The most nodes of a graph that a question offers.
const MOST_OPTIONS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Which cell is taken next?
    Next,
    /// Which neighbours of the current cell are added?
    Neighbours { picked: Vec<Node> },
    /// What is the distance of the current cell or, in a best-first search, its priority?
    Distance {
        choices: Range<usize>,
        chosen: usize,
        /// Whether `chosen` is the first digits of a number that is being typed.
        is_typing: bool,
    },
}

#[derive(Clone, Debug)]
enum Stage {
    Asking(Question),
    Answered {
        feedback: Feedback,
        /// The frontier is shown only after "which is next?". After any other question it could
        /// give the next answer away.
        shows_frontier: bool,
    },
    Over,
}

#[derive(Clone, Debug)]
pub struct Quiz {
    /// The step in question.
    step: usize,
    stage: Stage,
    /// The cell that is chosen as the next, or else the one that the question is about.
    node: Node,
    /// In a maze, the neighbours of the cell that the step takes.
    neighbours: Vec<(Direction, Node)>,
    /// A graph has no directions to point in, so a question about it offers these, and the arrows
    /// go through them.
    options: Vec<Node>,
    /// The option that the cursor is on.
    option_index: usize,
    /// Whether anyone has begun to answer this question.
    is_attempted: bool,
    /// Whether a slide's script asks the questions, and so decides how many there are.
    pub(super) is_scripted: bool,
    pub right: usize,
    pub asked: usize,
}

impl Quiz {
    /// A quiz that begins with the step after `step`.
    pub(super) fn new(run: &Run, step: usize) -> Self {
        let mut quiz = Self {
            step,
            stage: Stage::Over,
            node: Node::default(),
            neighbours: Vec::new(),
            options: Vec::new(),
            option_index: 0,
            is_attempted: false,
            is_scripted: false,
            right: 0,
            asked: 0,
        };
        quiz.ask(run);
        quiz
    }

    pub(super) fn question(&self) -> Option<&Question> {
        match &self.stage {
            Stage::Asking(question) => Some(question),
            _ => None,
        }
    }

    pub(super) fn options(&self) -> &[Node] {
        if self.question().is_some() { &self.options } else { &[] }
    }

    pub(super) fn cursor(&self) -> Option<Node> {
        match self.question()? {
            Question::Next => Some(self.node),
            _ => self.options.get(self.option_index).copied(),
        }
    }

    pub(super) fn grade(&self) -> Option<Grade> {
        match &self.stage {
            Stage::Answered { feedback, .. } => feedback.grade,
            _ => None,
        }
    }

    pub(super) fn marks(&self) -> Vec<(Node, Mark)> {
        match &self.stage {
            Stage::Asking(Question::Neighbours { picked }) => {
                picked.iter().map(|&cell| (cell, Mark::Picked)).collect()
            }
            Stage::Answered { feedback, .. } => feedback.marks.clone(),
            _ => Vec::new(),
        }
    }

    /// Whether the order and the distances of the frontier would answer this question or the next.
    pub(super) fn hides_frontier(&self) -> bool {
        matches!(self.stage, Stage::Asking(_) | Stage::Answered { shows_frontier: false, .. })
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over)
    }

    /// The latest moment that does not hold the answer.
    pub(super) fn moment(&self) -> Moment {
        match self.question() {
            Some(Question::Next) => Moment::after(self.step - 1),
            Some(_) => Moment { step: self.step, looked: Some(0) },
            None => Moment::after(self.step),
        }
    }

    /// Goes on to the next step and its question, or ends the quiz.
    fn ask(&mut self, run: &Run) {
        let [before, after] = [self.step, self.step + 1].map(|step| run.frame(Moment::after(step)));
        let Some(current) = after.current.filter(|_| self.step < run.known_steps()) else {
            self.stage = Stage::Over;
            return;
        };
        self.step += 1;
        let question = question_for(self.step, &before, &after, current);
        self.options = match (&question, after.world) {
            (Question::Next, World::Graph(_)) => candidates_for_next(&before, current.node),
            (Question::Neighbours { .. }, World::Graph(_)) => {
                after.looks().iter().filter_map(|look| look.exit.node).collect()
            }
            _ => Vec::new(),
        };
        self.option_index = 0;
        self.node = if question == Question::Next {
            // The cursor begins where it gives nothing away.
            let last_taken = before.current.map(|last| last.node);
            self.options.first().copied().or(last_taken).unwrap_or_default()
        } else {
            current.node
        };
        let looks = after.looks().into_iter();
        self.neighbours =
            looks.filter_map(|look| look.exit.direction.zip(look.exit.node)).collect();
        (self.stage, self.is_attempted) = (Stage::Asking(question), false);
    }

    /// Gives the answer as it stands, or goes on to the next question.
    pub(super) fn choose(&mut self, run: &Run, lang: Lang) {
        self.is_attempted = true;
        self.answer_or_reveal(run, lang);
    }

    /// The same, but a question that nobody has attempted only has its answer shown.
    pub(super) fn answer_or_reveal(&mut self, run: &Run, lang: Lang) {
        let after = run.frame(Moment::after(self.step));
        let (Stage::Asking(question), Some(current)) = (&self.stage, after.current) else {
            return self.ask(run);
        };
        let shown = |reason| Feedback { grade: None, reason, marks: Vec::new() };
        let feedback = match (question, self.is_attempted) {
            (Question::Distance { .. }, false) => {
                shown(grading::explain_distance(&after, current, lang))
            }
            (_, false) => shown(lang.narrate(&after)),
            (Question::Neighbours { picked }, true) => grading::neighbours(&after, picked, lang),
            (&Question::Distance { chosen, .. }, true) => {
                grading::distance(&after, current, chosen, lang)
            }
            (Question::Next, true) => {
                let before = run.frame(Moment::after(self.step - 1));
                grading::next(&before, &after, current, self.node, lang)
            }
        };
        self.asked += usize::from(feedback.grade.is_some());
        self.right += usize::from(feedback.grade == Some(Grade::Right));
        self.stage = Stage::Answered { feedback, shows_frontier: *question == Question::Next };
    }
}

/// The three kinds take turns. One that would answer itself, or cannot be asked, gives way to
/// another.
fn question_for(step: usize, before: &Frame, after: &Frame, current: Current) -> Question {
    if after.look_count() == 0 {
        return Question::Next;
    }
    let number = grading::number(current).filter(|_| current.distance > 0);
    let has_too_many_neighbours =
        after.world.graph().is_some() && after.look_count() > MOST_OPTIONS;
    match (step % 3, number) {
        (0, _) if before.frontier_len() > 1 => Question::Next,
        (2, Some(number)) => {
            // The place of the right number among the choices follows no plain pattern, and yet a
            // step always has the same question.
            let place = (step * 7 + step / 5) % CHOICES;
            let first = number.saturating_sub(place);
            Question::Distance { choices: first..first + CHOICES, chosen: first, is_typing: false }
        }
        _ if has_too_many_neighbours => Question::Next,
        _ => Question::Neighbours { picked: Vec::new() },
    }
}

/// `next` and some other nodes that wait, in the order of the graph's file, which gives nothing
/// away.
fn candidates_for_next(frame: &Frame, next: Node) -> Vec<Node> {
    let waiting = Wave::BOTH.into_iter().flat_map(|wave| frame.waiting(wave, 0..MOST_OPTIONS));
    let others =
        waiting.filter(|entry| !entry.repeat).take(MOST_OPTIONS - 1).map(|entry| entry.node);
    let mut nodes: Vec<Node> = others.chain([next]).collect();
    nodes.sort_unstable();
    nodes.dedup();
    nodes
}
