//! Counts the islands of a space. Whenever its search runs empty, it starts that search again at the
//! first node that is not yet marked.

use super::space::{Entry, Space};
use super::step::{Recorder, Search, Status};
use crate::maze::Node;

/// A search that can be given a new start.
pub trait Restart: Search {
    /// If `start` is neither a wall nor marked, adds it to the empty frontier and returns true.
    fn restart(&mut self, start: Entry) -> bool;
}

pub struct Components<S> {
    search: S,
    /// Every node before this is a wall, or belongs to an island that has been counted.
    scanned: u32,
    count: usize,
}

impl<S: Restart> Search for Components<S> {
    fn step(&mut self, space: &impl Space, record: &mut impl Recorder) -> Status {
        loop {
            match self.search.step(space, record) {
                Status::RanEmpty => {}
                status => return status,
            }
            let nodes = (self.scanned..).take(space.node_count() - self.scanned as usize);
            let mut starts = nodes.map(|number| Entry { node: Node(number), distance: 0 });
            let Some(start) = starts.find(|&start| self.search.restart(start)) else {
                return Status::Counted(self.count);
            };
            self.scanned = start.node.0;
            self.count += 1;
            record.restarted(start);
        }
    }

    fn frontier_len(&self) -> usize {
        self.search.frontier_len()
    }

    fn skipped(&self) -> usize {
        self.search.skipped()
    }
}

impl<S> Components<S> {
    /// Wraps a `search` that has been given no starts.
    pub const fn new(search: S) -> Self {
        Self { search, scanned: 0, count: 0 }
    }
}
