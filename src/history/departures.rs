//! The half of the log that says when each entry left the frontier, and which entry each step took.

use std::ops::Range;

use super::entry::{EntryId, to_u32};
use crate::search::Wave;

/// Stands for the step of an entry that has not left.
const NEVER: u32 = u32::MAX;
/// How many entries one [`Block`] sums up.
const BLOCK_LEN: usize = 512;

#[derive(Default)]
pub struct Departures {
    /// How many steps there have been. They count from 1.
    pub steps: usize,
    /// In one queue with no repeats, step 1 takes the first entry, step 2 the second, and so on. The
    /// lists below then stay empty, which saves a third of the log's memory.
    pub are_in_order: bool,
    /// The entry that each step took.
    taken: Vec<EntryId>,
    /// For each entry of each wave, the step that took it or skipped it.
    left_at: [Vec<u32>; 2],
    /// The step that skipped each repeat.
    skips: Vec<u32>,
    /// The entries that wait on a stack or a heap are scattered over the log. These let a reader
    /// skip the stretches in which none waits.
    blocks: Vec<Block>,
}

/// Sums up [`BLOCK_LEN`] consecutive entries of the first wave.
#[derive(Clone, Copy, Default)]
struct Block {
    /// How many of them have left the frontier.
    left: usize,
    /// The step at which the latest of those left.
    latest: usize,
}

impl Departures {
    pub fn new(are_in_order: bool) -> Self {
        Self { are_in_order, ..Self::default() }
    }

    /// The entry that `step` took. Step 0 took none.
    pub fn taken_by(&self, step: usize) -> Option<EntryId> {
        let index = step.checked_sub(1).filter(|_| step <= self.steps)?;
        Some(if self.are_in_order {
            EntryId::new(Wave::FromStart, index)
        } else {
            self.taken[index]
        })
    }

    /// What each of these `steps` took.
    pub fn taken_in(&self, steps: impl Iterator<Item = usize>) -> impl Iterator<Item = EntryId> {
        steps.map_while(|step| self.taken_by(step))
    }

    /// The step that took or skipped `id`, if any has.
    pub fn left_at(&self, id: EntryId) -> Option<usize> {
        let step = if self.are_in_order {
            id.index() + 1
        } else {
            self.left_at[id.wave() as usize][id.index()] as usize
        };
        // A search that ran empty skipped its last repeats on the way to a step that never came.
        let latest = if self.are_in_order { self.steps } else { self.steps + 1 };
        (step <= latest).then_some(step)
    }

    pub fn has_left_by(&self, id: EntryId, step: usize) -> bool {
        self.left_at(id).is_some_and(|left| left <= step)
    }

    /// The step that took `id`. `None` if it was skipped, or still waits.
    pub fn taken_at(&self, id: EntryId) -> Option<usize> {
        self.left_at(id).filter(|&step| self.taken_by(step) == Some(id))
    }

    /// How many entries have left the queue of `wave` by `step`.
    pub fn dequeued_by(&self, wave: Wave, step: usize) -> usize {
        match wave {
            Wave::FromStart if self.are_in_order => step.min(self.steps),
            _ => self.left_at[wave as usize].partition_point(|&left| left as usize <= step),
        }
    }

    /// How many repeats have been skipped by `step`.
    pub fn skipped_by(&self, step: usize) -> usize {
        self.skips.partition_point(|&at| at as usize <= step)
    }

    /// The blocks of indices before `end` in which an entry may wait at `step`, newest first.
    pub fn live_blocks(&self, end: usize, step: usize) -> impl Iterator<Item = Range<usize>> {
        let is_done = move |block: &Block| block.left == BLOCK_LEN && block.latest <= step;
        let numbers = (0..end.div_ceil(BLOCK_LEN)).rev();
        let live = numbers.filter(move |&number| !self.blocks.get(number).is_some_and(is_done));
        live.map(move |number| number * BLOCK_LEN..end.min((number + 1) * BLOCK_LEN))
    }

    /// Makes room in the lists, now that `wave` has this number of `entries`.
    pub fn grow(&mut self, wave: Wave, entries: usize) {
        self.left_at[wave as usize].resize(entries, NEVER);
        self.blocks.resize(self.left_at[0].len().div_ceil(BLOCK_LEN), Block::default());
    }

    /// Notes that the next step takes `id`, or skips it on its way to another entry.
    pub fn list(&mut self, id: EntryId, is_skipped: bool) {
        let step = self.steps + 1;
        let left_at = &mut self.left_at[id.wave() as usize][id.index()];
        // A replayed program may take a cell twice.
        if *left_at == NEVER {
            *left_at = to_u32(step);
            if id.wave() == Wave::FromStart {
                let block = &mut self.blocks[id.index() / BLOCK_LEN];
                *block = Block { left: block.left + 1, latest: step };
            }
        }
        if is_skipped {
            self.skips.push(to_u32(step));
        } else {
            self.taken.push(id);
            self.steps = step;
        }
    }
}
