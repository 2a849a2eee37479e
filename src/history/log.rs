//! All that a search did, in one form for every search: each entry, with the step that added it and
//! the step at which it left. An entry waits at step `t` if `added <= t < left`, and its parent is what
//! step `added` took. So any earlier moment is read by comparing numbers: nothing is copied for a step,
//! and nothing is undone.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::ops::Range;

use super::departures::Departures;
use super::entry::{EntryId, Logged, to_u32};
use crate::maze::Node;
use crate::search::{Clash, Description, Entry, FrontierKind, Marking, Wave, Weight};

/// A new log reserves room for at most this many entries, since the search may end early.
const MOST_RESERVED: usize = 1 << 20;

/// An entry as it leaves the frontier.
#[derive(Clone, Copy)]
pub struct Leaving {
    pub entry: Entry,
    pub is_skipped: bool,
}

#[derive(Default)]
pub struct Log {
    /// For each wave, all that ever entered its frontier, in the order added.
    pub entries: [Vec<Logged>; 2],
    pub departures: Departures,
    /// `peaks[n]` is the first step after which the frontier held more than `n` entries.
    pub peaks: Vec<u32>,
    /// The greatest distance of any entry.
    pub farthest: u32,
    /// The weight of each entry. It is empty unless the search is best-first.
    pub weights: Vec<Weight>,
    /// The greatest cost and the greatest priority of any entry.
    pub heaviest: Weight,
    /// Whether any priority is not whole.
    pub has_fractions: bool,
    /// The index of the entry that begins each island, if they are counted.
    pub islands: Vec<u32>,
    /// For each cell that has been in a clash: its first clash, and the step of that.
    pub clashes: HashMap<Node, (Clash, usize)>,
    /// For each node, the entry that stands for it: its first in a queue, and otherwise its newest.
    /// It holds the bare number of the id, since a vector of those is allocated as zeros, which is
    /// free.
    by_node: Vec<Option<NonZeroU32>>,
    /// For each node that entered a queue more than once, its entries after the first.
    pub copies: HashMap<Node, Vec<EntryId>>,
    /// For each entry of a stack or a heap, the entry that stood for its node before it.
    replaced: Vec<Option<EntryId>>,
    is_queue: bool,
    has_repeats: bool,
    /// For each wave, how many of its entries have left.
    left: [usize; 2],
}

impl Log {
    /// A log for a space of this many `nodes`, and a search that will add about `expected` entries.
    pub fn new(description: Description, nodes: usize, expected: usize) -> Self {
        let has_repeats = description.marking == Marking::WhenTaken;
        Self {
            entries: [Vec::with_capacity(expected.min(MOST_RESERVED)), Vec::new()],
            departures: Departures::new(
                description.frontier == FrontierKind::Queue && !has_repeats,
            ),
            by_node: vec![None; nodes],
            is_queue: description.frontier.is_first_in_first_out(),
            has_repeats,
            ..Self::default()
        }
    }

    pub fn entry(&self, id: EntryId) -> Logged {
        self.entries[id.wave() as usize][id.index()]
    }

    pub fn entry_count(&self) -> usize {
        self.entries.iter().map(Vec::len).sum()
    }

    /// The indices of the entries that `step` added to `wave`.
    pub fn added_by(&self, step: usize, wave: Wave) -> Range<usize> {
        let entries = &self.entries[wave as usize];
        let before = |step| entries.partition_point(|entry| (entry.added as usize) < step);
        before(step)..before(step + 1)
    }

    /// The entry that stands for `node`, the one that it replaced, and so on.
    pub fn entries_of(&self, node: Node) -> impl Iterator<Item = EntryId> {
        let own = self.by_node.get(node.index()).copied().flatten().map(EntryId);
        std::iter::successors(own, |newer| self.replaced.get(newer.index()).copied().flatten())
    }

    /// Logs some more steps of `wave`: what they added to its frontier, and what left it.
    pub fn append(&mut self, wave: Wave, added: &[Logged], leaving: &[Leaving]) {
        self.append_entries(wave, added);
        if !self.departures.are_in_order {
            self.list_departures(wave, leaving);
        }
        self.left[wave as usize] += leaving.len();
    }

    fn append_entries(&mut self, wave: Wave, added: &[Logged]) {
        let first = self.entries[wave as usize].len();
        self.entries[wave as usize].extend_from_slice(added);
        self.farthest = added.iter().map(|entry| entry.distance).fold(self.farthest, u32::max);
        for (entry, index) in added.iter().zip(first..) {
            let (id, own) = (EntryId::new(wave, index), &mut self.by_node[entry.node.index()]);
            if self.has_repeats && !self.is_queue {
                self.replaced.push(own.replace(id.0).map(EntryId));
            } else if self.has_repeats && own.is_some() {
                self.copies.entry(entry.node).or_default().push(id);
            } else {
                *own = Some(id.0);
            }
        }
    }

    fn list_departures(&mut self, wave: Wave, leaving: &[Leaving]) {
        self.departures.grow(wave, self.entries[wave as usize].len());
        for (leaving, oldest) in leaving.iter().zip(self.left[wave as usize]..) {
            let id = if self.is_queue {
                Some(EntryId::new(wave, oldest))
            } else {
                self.find_leaving(leaving.entry)
            };
            if let Some(id) = id {
                self.departures.list(id, leaving.is_skipped);
            }
        }
    }

    /// Which of its node's logged entries `entry` is. On a stack their distances differ. In a
    /// best-first search it is the one of lowest priority that still waits.
    fn find_leaving(&self, entry: Entry) -> Option<EntryId> {
        let mut own = self.entries_of(entry.node);
        if self.weights.is_empty() {
            return own.find(|&id| self.entry(id).distance == entry.distance);
        }
        let rank = |id: &EntryId| (self.weights[id.index()].priority, id.index());
        own.filter(|&id| self.departures.left_at(id).is_none()).min_by_key(rank)
    }

    /// Logs the weight of the next entry.
    pub fn weigh(&mut self, weight: Weight) {
        self.weights.push(weight);
        self.has_fractions |= !weight.priority.is_whole();
        self.heaviest.cost = self.heaviest.cost.max(weight.cost);
        self.heaviest.priority = self.heaviest.priority.max(weight.priority);
    }

    /// Notes that the next entry begins an island. The writer still holds `unlogged` earlier ones.
    pub fn begin_island(&mut self, unlogged: usize) {
        self.islands.push(to_u32(self.entry_count() + unlogged));
    }
}
