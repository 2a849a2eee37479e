//! The search tree. Its members are the entries of the log, since an entry never changes its
//! parent. Members that arrive after this moment are listed too, so that the view can keep a place
//! for each.

use std::ops::Range;

use super::Frame;
use crate::history::entry::EntryId;
use crate::maze::Node;
use crate::search::{FrontierKind, Wave};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    id: EntryId,
    pub node: Node,
    /// The moves from its root.
    pub depth: usize,
}

/// What a member is at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It has yet to arrive, or it has been skipped.
    Absent,
    /// It is how the search has reached its node.
    Present,
    /// Another entry stands for its node: this one is a repeat, or is stale.
    Spare,
}

impl Frame<'_> {
    fn member(&self, id: EntryId) -> Member {
        let entry = self.log.entry(id);
        Member { id, node: entry.node, depth: entry.distance as usize }
    }

    /// On a stack, an entry joins the tree only when it is visited, and many never are.
    fn ever_joins(&self, id: EntryId) -> bool {
        let joins_at_once = self.description.first_entry_counts() || self.description.is_weighted();
        joins_at_once || self.departures.taken_at(id).is_some()
    }

    /// The members that have no parent, unless the log has more entries than `most`.
    #[must_use]
    pub fn roots(&self, most: usize) -> Option<Vec<Member>> {
        let ids = |wave: Wave| {
            (0..self.log.entries[wave as usize].len()).map(move |index| EntryId::new(wave, index))
        };
        let is_root = |&id: &EntryId| self.log.entry(id).distance == 0 && self.ever_joins(id);
        let roots = Wave::BOTH.into_iter().flat_map(ids).filter(is_root).map(|id| self.member(id));
        (self.log.entry_count() <= most).then(|| roots.collect())
    }

    /// The indices of the entries that were added when `parent` was taken.
    fn added_with(&self, parent: Member) -> Range<usize> {
        self.departures
            .taken_at(parent.id)
            .map_or(0..0, |step| self.log.added_by(step, parent.id.wave()))
    }

    /// The children of `parent`, in the order that they are visited. If there are more than `most`,
    /// they are cut into pages of that many, and this gives the page with `wanted`, or else the
    /// first.
    #[must_use]
    pub fn children(&self, parent: Member, most: usize, wanted: Option<Member>) -> Vec<Member> {
        let added = self.added_with(parent);
        let before = wanted
            .map(|it| it.id.index())
            .filter(|index| added.contains(index))
            .map_or(0, |index| index - added.start);
        let page_start = before / most * most;
        let ids =
            added.skip(page_start).take(most).map(|index| EntryId::new(parent.id.wave(), index));
        let mut children: Vec<Member> =
            ids.filter(|&id| self.ever_joins(id)).map(|id| self.member(id)).collect();
        // The start of the next island is added by the last step of this one.
        children.retain(|child| child.depth > 0);
        if self.description.frontier == FrontierKind::Stack {
            children.reverse();
        }
        children
    }

    /// The member that stands for `node` or, with none given, the one that was taken last. After it
    /// come its parent, and so on up to its root.
    pub fn lineage(&self, node: Option<Node>) -> impl Iterator<Item = Member> {
        let own = match node {
            Some(node) => self.entry_of(node).filter(|&id| self.gives_distance(id)),
            None => self.departures.taken_by(self.moment.step.max(1)),
        };
        std::iter::successors(own, |&id| self.parent_entry(id)).map(|id| self.member(id))
    }

    #[must_use]
    pub fn standing(&self, Member { id, node, .. }: Member) -> Standing {
        let is_gone = self.departures.taken_at(id).is_none()
            && self.departures.has_left_by(id, self.departed_by());
        if !self.has_been_added(id) || !self.gives_distance(id) || is_gone {
            Standing::Absent
        } else if self.entry_of(node) == Some(id) {
            Standing::Present
        } else {
            Standing::Spare
        }
    }
}
