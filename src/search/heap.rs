//! The usual priority queue.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::description::Ties;
use super::frontier::{Frontier, Offer};
use crate::maze::Cost;

/// A binary heap, which takes any priorities.
pub struct Heap {
    ranked: BinaryHeap<Ranked>,
    /// Entries that had the lowest priority of all when they were pushed, as many of A*'s do. They
    /// wait on this stack, which is faster than passing through the heap.
    leaders: Vec<Ranked>,
    ties: Ties,
    pushes: u32,
}

/// An offer that is compared by its rank alone. `BinaryHeap` gives the greatest first, so the
/// lowest rank counts as the greatest.
struct Ranked {
    /// The priority, and in the lower bits a number that breaks ties.
    rank: u128,
    offer: Offer<Cost>,
}

impl Ord for Ranked {
    fn cmp(&self, other: &Self) -> Ordering {
        other.rank.cmp(&self.rank)
    }
}

impl PartialOrd for Ranked {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Ranked {
    fn eq(&self, other: &Self) -> bool {
        self.rank == other.rank
    }
}

impl Eq for Ranked {}

impl Heap {
    pub const fn new(ties: Ties) -> Self {
        Self { ranked: BinaryHeap::new(), leaders: Vec::new(), ties, pushes: 0 }
    }
}

impl Frontier<Cost> for Heap {
    #[inline]
    fn push(&mut self, priority: Cost, offer: Offer<Cost>) {
        self.pushes += 1;
        let tie_breaker =
            if self.ties == Ties::Latest { u32::MAX - self.pushes } else { self.pushes };
        let entry =
            Ranked { rank: u128::from(priority.to_bits()) << 32 | u128::from(tie_breaker), offer };
        // Greater means better, and anything is greater than `None`.
        if Some(&entry) > self.leaders.last().or(self.ranked.peek()) {
            self.leaders.push(entry);
        } else {
            self.ranked.push(entry);
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<Offer<Cost>> {
        let is_leader = self.leaders.last() > self.ranked.peek();
        let best = if is_leader { self.leaders.pop() } else { self.ranked.pop() };
        best.map(|entry| entry.offer)
    }

    fn len(&self) -> usize {
        self.ranked.len() + self.leaders.len()
    }
}
