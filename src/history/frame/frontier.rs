//! The frontier of a [`Frame`], in the order that it will be taken.

use std::ops::Range;

use super::Frame;
use crate::history::entry::EntryId;
use crate::maze::Node;
use crate::search::{FrontierKind, Outcome, Wave, Weight};

/// A stack is listed from at most this many blocks of the log. Deeper entries are only counted.
const MOST_BLOCKS_READ: usize = 64;
/// An overview marks at most this many entries of a stack or a heap.
const TOP_OF_STACK: usize = 1024;

/// An entry of the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting {
    pub node: Node,
    pub distance: usize,
    pub weight: Option<Weight>,
    /// In a queue: this is not the cell's first entry. Elsewhere: the entry will be skipped, since
    /// its cell has been visited or has a cheaper way.
    pub repeat: bool,
}

impl Frame<'_> {
    /// The step by which an entry must have left to be gone from this frame. That is the frame's
    /// own step, or the next if the search ran empty, since it then went on to skip its last
    /// repeats.
    pub(super) fn departed_by(&self) -> usize {
        let ran_empty = self.outcome().is_some_and(|outcome| outcome != Outcome::Found);
        self.moment.step + usize::from(ran_empty)
    }

    /// A queue is a slice of the log: these are its indices.
    fn queue(&self, wave: Wave) -> Range<usize> {
        self.departures.dequeued_by(wave, self.departed_by())..self.added_counts[wave as usize]
    }

    /// The indices of the entries on a stack, from the top down.
    fn stack(&self, wave: Wave) -> impl Iterator<Item = usize> {
        let step = self.departed_by();
        let blocks = self
            .departures
            .live_blocks(self.added_counts[wave as usize], step)
            .take(MOST_BLOCKS_READ);
        blocks
            .flat_map(Iterator::rev)
            .filter(move |&index| !self.departures.has_left_by(EntryId::new(wave, index), step))
    }

    /// How many entries have ever been added.
    #[must_use]
    pub fn entries_added(&self) -> usize {
        self.added_counts.iter().sum()
    }

    /// How many entries wait, in all waves.
    #[must_use]
    pub fn frontier_len(&self) -> usize {
        Wave::BOTH.iter().map(|&wave| self.waiting_len(wave)).sum()
    }

    /// How many entries wait in `wave`.
    #[must_use]
    pub fn waiting_len(&self, wave: Wave) -> usize {
        match self.description.frontier {
            FrontierKind::Queue | FrontierKind::TwoQueues => self.queue(wave).len(),
            FrontierKind::Stack | FrontierKind::Heap(_) | FrontierKind::Deque
                if wave == Wave::FromStart =>
            {
                self.added_counts[0]
                    - self.moment.step
                    - self.departures.skipped_by(self.departed_by())
            }
            _ => 0,
        }
    }

    /// A queue holds at most two layers, and this is the length of the nearer. For any other
    /// frontier it is the whole length.
    #[must_use]
    pub fn front_layer_len(&self, wave: Wave) -> usize {
        if !self.description.frontier.is_first_in_first_out() {
            return self.waiting_len(wave);
        }
        let queue = &self.log.entries[wave as usize][self.queue(wave)];
        queue.partition_point(|entry| entry.distance == queue[0].distance)
    }

    /// The entries at `places`, counted from the front of the queue or the top of the stack.
    #[must_use]
    pub fn waiting(&self, wave: Wave, places: Range<usize>) -> Vec<Waiting> {
        let indices: Vec<usize> = match self.description.frontier {
            FrontierKind::Queue | FrontierKind::TwoQueues => {
                self.queue(wave).skip(places.start).take(places.len()).collect()
            }
            FrontierKind::Stack => self.stack(wave).skip(places.start).take(places.len()).collect(),
            FrontierKind::Heap(_) | FrontierKind::Deque if wave == Wave::FromStart => {
                self.ranking(places.end).into_iter().skip(places.start).collect()
            }
            _ => Vec::new(),
        };
        indices.into_iter().map(|index| self.waiting_entry(EntryId::new(wave, index))).collect()
    }

    fn waiting_entry(&self, id: EntryId) -> Waiting {
        let (node, distance) = (self.node_of(id), self.log.entry(id).distance as usize);
        let repeat = self.entry_of(node).is_some_and(|own| own != id && self.gives_distance(own));
        Waiting { node, distance, weight: self.weight_of(id), repeat }
    }

    /// At most `limit` of the cells that wait in `wave`: an even sample of a queue, or the first to
    /// leave any other frontier.
    #[must_use]
    pub fn sample_frontier(&self, wave: Wave, limit: usize) -> Vec<Node> {
        match self.description.frontier {
            FrontierKind::Queue | FrontierKind::TwoQueues => {
                let sample =
                    self.queue(wave).step_by(self.queue(wave).len().div_ceil(limit).max(1));
                sample.map(|index| self.node_of(EntryId::new(wave, index))).collect()
            }
            FrontierKind::Stack | FrontierKind::Heap(_) | FrontierKind::Deque => {
                let entries = self.waiting(wave, 0..limit.min(TOP_OF_STACK)).into_iter();
                entries.filter(|entry| !entry.repeat).map(|entry| entry.node).collect()
            }
            FrontierKind::Unknown => Vec::new(),
        }
    }

    /// How many repeats the last step skipped before it came to its cell.
    #[must_use]
    pub fn repeats_skipped(&self) -> usize {
        self.departures.skipped_by(self.moment.step)
            - self.departures.skipped_by(self.moment.step.saturating_sub(1))
    }

    /// The longest that the frontier has been.
    #[must_use]
    pub fn peak(&self) -> usize {
        let before = self.log.peaks.partition_point(|&step| (step as usize) < self.moment.step);
        before.max(self.frontier_len())
    }
}
