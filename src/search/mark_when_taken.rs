//! The loop that marks a cell only when it takes it, so that a cell may wait in the frontier more
//! than once. With a stack this is depth-first search, and with a queue the late-mark bug.

use std::collections::VecDeque;

use super::components::Restart;
use super::space::{Entry, Marks, Space, WayBack};
use super::step::{Recorder, Search, Status};

/// Which entry of the frontier to take.
#[derive(Clone, Copy)]
pub enum Take {
    Newest,
    Oldest,
}

/// What to do with an entry whose cell has been visited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeats {
    Skip,
    /// Visit it again, but give up after this many.
    VisitUpTo(usize),
}

pub struct MarkWhenTaken<M> {
    /// A cell has no mark while it waits, so its entry carries the way back to its parent.
    frontier: VecDeque<(Entry, WayBack)>,
    marks: M,
    take: Take,
    repeats: Repeats,
    repeats_met: usize,
}

impl<M: Marks> Search for MarkWhenTaken<M> {
    #[expect(clippy::inline_always, reason = "as a call, it takes the search out of the registers")]
    #[inline(always)]
    fn step(&mut self, space: &impl Space, record: &mut impl Recorder) -> Status {
        if self.repeats == Repeats::VisitUpTo(self.repeats_met) && !self.frontier.is_empty() {
            return Status::GaveUp;
        }
        let cell = loop {
            let taken = match self.take {
                Take::Newest => self.frontier.pop_back(),
                Take::Oldest => self.frontier.pop_front(),
            };
            let Some((cell, way_back)) = taken else { return Status::RanEmpty };
            let is_new = self.marks.mark_if_new(cell, way_back);
            self.repeats_met += usize::from(!is_new);
            if is_new || self.repeats != Repeats::Skip {
                break cell;
            }
            record.skipped(cell);
        };
        record.took(cell);
        if space.is_goal(cell) {
            return Status::Found(self.marks.path_to(cell));
        }
        for (next, way_back) in space.neighbours(cell) {
            let is_new = self.marks.is_new(next);
            if is_new {
                self.frontier.push_back((next, way_back));
            }
            record.looked(next, is_new);
        }
        Status::Searching
    }

    fn frontier_len(&self) -> usize {
        self.frontier.len()
    }

    fn skipped(&self) -> usize {
        if self.repeats == Repeats::Skip { self.repeats_met } else { 0 }
    }
}

impl<M: Marks> Restart for MarkWhenTaken<M> {
    fn restart(&mut self, start: Entry) -> bool {
        let is_new = self.marks.is_new(start);
        if is_new {
            self.frontier.push_back((start, WayBack::NONE));
        }
        is_new
    }
}

impl<M> MarkWhenTaken<M> {
    pub fn new(
        starts: impl Iterator<Item = Entry>,
        marks: M,
        take: Take,
        repeats: Repeats,
        record: &mut impl Recorder,
    ) -> Self {
        let frontier: VecDeque<_> = starts.map(|start| (start, WayBack::NONE)).collect();
        for &(start, _) in &frontier {
            record.started(start);
        }
        Self { frontier, marks, take, repeats, repeats_met: 0 }
    }
}
