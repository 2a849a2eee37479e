//! Breadth-first search: a queue, and a cell is marked when it is added.

use super::components::Restart;
use super::description::{Description, FrontierKind, Guarantee, Marking};
use super::queue::Queue;
use super::space::{Entry, Marks, Space, WayBack};
use super::step::{Recorder, Search, Status};

pub struct Bfs<M> {
    pub queue: Queue<Entry>,
    /// Which cells have been seen, and the parent of each.
    pub marks: M,
}

impl<M: Marks> Search for Bfs<M> {
    #[expect(clippy::inline_always, reason = "as a call, it takes the search out of the registers")]
    #[inline(always)]
    fn step(&mut self, space: &impl Space, record: &mut impl Recorder) -> Status {
        let Some(cell) = self.queue.pop_front() else { return Status::RanEmpty };
        record.took(cell);
        if space.is_goal(cell) {
            return Status::Found(self.marks.path_to(cell));
        }
        for (next, way_back) in space.neighbours(cell) {
            let is_new = self.marks.mark_if_new(next, way_back);
            self.queue.push_back_if(is_new, next);
            record.looked(next, is_new);
        }
        Status::Searching
    }

    fn frontier_len(&self) -> usize {
        self.queue.len()
    }
}

impl<M: Marks> Restart for Bfs<M> {
    fn restart(&mut self, start: Entry) -> bool {
        let is_new = self.marks.mark_if_new(start, WayBack::NONE);
        self.queue.push_back_if(is_new, start);
        is_new
    }
}

/// Marks the starts, and puts them in the queue.
pub fn begin<S: Space>(space: &S, record: &mut impl Recorder) -> Bfs<S::Marks> {
    begin_at(space.starts().collect(), space, record)
}

/// The same for any `starts`. The second wave of the bidirectional search begins at the goals.
pub fn begin_at<S: Space>(
    starts: Vec<Entry>,
    space: &S,
    record: &mut impl Recorder,
) -> Bfs<S::Marks> {
    let mut marks = space.marks();
    for &start in &starts {
        marks.mark_if_new(start, WayBack::NONE);
        record.started(start);
    }
    // A restart pushes one entry, even in a graph with no edges.
    let most_pushes_in_a_step = space.most_neighbours().max(1);
    Bfs { queue: Queue::new(starts, most_pushes_in_a_step), marks }
}

pub const DESCRIPTION: Description = Description {
    frontier: FrontierKind::Queue,
    marking: Marking::WhenAdded,
    guarantee: Guarantee::ShortestPath,
};
