//! Two breadth-first waves, from the starts and from the goals. The one with the shorter queue
//! takes a whole layer at a time, so the first meeting is on a shortest path.

use super::bfs::{self, Bfs};
use super::description::{Description, FrontierKind, Wave};
use super::space::{Marks, Space};
use super::step::{Recorder, Search, Status};

pub struct Bidirectional<M> {
    from_start: Bfs<M>,
    from_goal: Bfs<M>,
    has_second_wave: bool,
    /// The wave that is taking a layer, and how many cells of that layer it has yet to take.
    turn: Wave,
    left_in_layer: usize,
}

impl<M: Marks> Search for Bidirectional<M> {
    fn step(&mut self, space: &impl Space, record: &mut impl Recorder) -> Status {
        if !self.has_second_wave {
            return self.from_start.step(space, record);
        }
        if self.left_in_layer == 0 {
            let (starts, goals) = (self.from_start.queue.len(), self.from_goal.queue.len());
            self.turn = if goals < starts { Wave::FromGoal } else { Wave::FromStart };
            self.left_in_layer = starts.min(goals);
            record.turned_to(self.turn);
        }
        let (own, other) = match self.turn {
            Wave::FromStart => (&mut self.from_start, &self.from_goal),
            Wave::FromGoal => (&mut self.from_goal, &self.from_start),
        };
        let Some(cell) = own.queue.pop_front() else { return Status::RanEmpty };
        record.took(cell);
        self.left_in_layer -= 1;
        for (next, way_back) in space.neighbours_for(self.turn, cell) {
            let is_new = own.marks.mark_if_new(next, way_back);
            if is_new && !other.marks.is_new(next) {
                let mut path = self.from_start.marks.path_to(next);
                path.extend(self.from_goal.marks.path_to(next).iter().rev().skip(1));
                return Status::Met(next.node, path);
            }
            own.queue.push_back_if(is_new, next);
            record.looked(next, is_new);
        }
        Status::Searching
    }

    fn frontier_len(&self) -> usize {
        self.from_start.queue.len() + self.from_goal.queue.len()
    }
}

/// If there is no goal, or a start is a goal, there is no second wave and this is plain BFS.
pub fn begin<S: Space>(space: &S, record: &mut impl Recorder) -> Bidirectional<S::Marks> {
    let starts_at_a_goal = space.starts().any(|start| space.is_goal(start));
    let goals: Vec<_> = if starts_at_a_goal { Vec::new() } else { space.goals().collect() };
    let has_second_wave = !goals.is_empty();
    record.turned_to(Wave::FromGoal);
    let from_goal = bfs::begin_at(goals, space, record);
    record.turned_to(Wave::FromStart);
    let from_start = bfs::begin(space, record);
    Bidirectional {
        from_start,
        from_goal,
        has_second_wave,
        turn: Wave::FromStart,
        left_in_layer: 0,
    }
}

pub const DESCRIPTION: Description =
    Description { frontier: FrontierKind::TwoQueues, ..bfs::DESCRIPTION };
