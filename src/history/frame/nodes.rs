//! What a [`Frame`] knows of each node.

use super::Frame;
use crate::history::entry::EntryId;
use crate::maze::Node;
use crate::search::{Clash, Marking, Wave, Weight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Frontier,
    Current,
    Visited,
}

/// How the search has reached a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    pub state: State,
    pub wave: Wave,
    /// Unknown for a node on a stack, which may yet be pushed again from somewhere else.
    pub distance: Option<usize>,
    /// In a best-first search, the weight of the cheapest way so far.
    pub weight: Option<Weight>,
    /// The steps that added it, took it and marked it. A start is added at step 0.
    pub added_at: usize,
    pub taken_at: Option<usize>,
    pub marked_at: Option<usize>,
}

impl Frame<'_> {
    pub(super) fn has_been_added(&self, id: EntryId) -> bool {
        id.index() < self.added_counts[id.wave() as usize]
    }

    /// The entry that stands for `node` at this moment.
    pub(super) fn entry_of(&self, node: Node) -> Option<EntryId> {
        self.log.entries_of(node).find(|&id| self.has_been_added(id))
    }

    /// Whether entry `id` gives its node's distance and parent. On a stack it does so only once it
    /// is taken.
    pub(super) fn gives_distance(&self, id: EntryId) -> bool {
        self.description.first_entry_counts()
            || self.description.is_weighted()
            || self.departures.has_left_by(id, self.moment.step)
    }

    /// `None` for a node that the search has not come to.
    #[must_use]
    pub fn reach(&self, node: Node) -> Option<Reach> {
        let id = self.entry_of(node)?;
        let entry = self.log.entry(id);
        let added_at = entry.added as usize;
        let taken_at = self.departures.left_at(id).filter(|&step| step <= self.moment.step);
        let marked_at = match self.description.marking {
            Marking::WhenAdded => Some(added_at),
            Marking::WhenTaken => taken_at,
        };
        let state = match taken_at {
            _ if self.current.is_some_and(|current| current.node == node) => State::Current,
            Some(_) => State::Visited,
            None => State::Frontier,
        };
        let distance = self.gives_distance(id).then_some(entry.distance as usize);
        Some(Reach {
            state,
            wave: id.wave(),
            distance,
            weight: self.weight_of(id),
            added_at,
            taken_at,
            marked_at,
        })
    }

    #[must_use]
    pub fn parent(&self, node: Node) -> Option<Node> {
        self.way_back(node).nth(1)
    }

    /// `node`, its parent, and so on back to the start; nothing if it has no distance yet.
    pub fn way_back(&self, node: Node) -> impl Iterator<Item = Node> {
        let own = self.entry_of(node).filter(|&id| self.gives_distance(id));
        std::iter::successors(own, |&id| self.parent_entry(id)).map(|id| self.node_of(id))
    }

    /// The parent of `id`: the entry taken by the step that added it. A start has none. Nor has a
    /// cell that a replayed program takes without having seen it, which is added by its own step.
    pub(super) fn parent_entry(&self, id: EntryId) -> Option<EntryId> {
        let entry = self.log.entry(id);
        let is_start = self.counts_islands && entry.distance == 0;
        self.departures.taken_by(entry.added as usize).filter(|&parent| parent != id && !is_start)
    }

    /// The number of the island of `node`, from 1, if they are counted and it has been reached.
    #[must_use]
    pub fn island(&self, node: Node) -> Option<usize> {
        let index = self.entry_of(node).filter(|_| self.counts_islands)?.index();
        Some(self.log.islands.partition_point(|&first| first as usize <= index))
    }

    /// How many times `node` has entered a queue, not counting the first.
    #[must_use]
    pub fn repeats(&self, node: Node) -> usize {
        let copies = self.log.copies.get(&node);
        copies.map_or(0, |copies| copies.partition_point(|&id| self.has_been_added(id)))
    }

    /// The clash that `node` has been in by now, as the cell that was skipped or as the key's
    /// owner.
    #[must_use]
    pub fn clash(&self, node: Node) -> Option<Clash> {
        let &(clash, step) = self.log.clashes.get(&node)?;
        let is_still_to_come = || self.not_looked_at().any(|next| next == clash.skipped);
        (step < self.moment.step || step == self.moment.step && !is_still_to_come())
            .then_some(clash)
    }
}
