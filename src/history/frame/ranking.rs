//! The entries that wait in a best-first search, in the order in which they will leave.

use super::Frame;
use crate::history::entry::EntryId;
use crate::maze::Cost;
use crate::search::{FrontierKind, Ties, Wave};

/// The entries are sorted if they all lie in this many blocks of the log.
const MOST_BLOCKS_SORTED: usize = 64;
/// If they are spread wider, their order is read from what this many of the next steps take.
const STEPS_AHEAD: usize = 4096;

impl Frame<'_> {
    /// The indices of the first `count` entries to leave. For a huge frontier the list may be
    /// shorter, and leaves out stale entries.
    pub(super) fn ranking(&self, count: usize) -> Vec<usize> {
        let (step, end) = (self.departed_by(), self.added_counts[0]);
        let blocks: Vec<_> =
            self.departures.live_blocks(end, step).take(MOST_BLOCKS_SORTED + 1).collect();
        if blocks.len() > MOST_BLOCKS_SORTED {
            let taken = self.departures.taken_in(self.moment.step + 1..).take(STEPS_AHEAD);
            return taken.map(EntryId::index).filter(|&index| index < end).take(count).collect();
        }
        let waiting = blocks.into_iter().flatten().filter(|&index| {
            !self.departures.has_left_by(EntryId::new(Wave::FromStart, index), step)
        });
        let mut ranked: Vec<_> = waiting.map(|index| (self.rank(index), index)).collect();
        if count < ranked.len() {
            ranked.select_nth_unstable(count);
            ranked.truncate(count);
        }
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, index)| index).collect()
    }

    /// The priority of an entry, and a number that is lower for the winner of a tie.
    fn rank(&self, index: usize) -> (Cost, isize) {
        let (weight, frontier) = (self.log.weights[index], self.description.frontier);
        let goes_ahead = match frontier {
            // A free move went to the front.
            FrontierKind::Deque => self
                .parent_entry(EntryId::new(Wave::FromStart, index))
                .is_some_and(|parent| self.log.weights[parent.index()].cost == weight.cost),
            _ => frontier.priority().is_some_and(|priority| priority.ties() == Ties::Latest),
        };
        (weight.priority, if goes_ahead { -index.cast_signed() } else { index.cast_signed() })
    }
}
