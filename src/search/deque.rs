//! The frontier of 0-1 BFS.

use std::collections::VecDeque;

use super::frontier::{Frontier, Offer};

/// For moves that cost 0 or 1: a free move goes to the front, and any other to the back.
#[derive(Default)]
pub struct Deque {
    offers: VecDeque<Offer<u32>>,
    /// The cost of the entry taken last. An offer of the same cost came by a free move.
    last_taken: Option<u32>,
}

impl Frontier<u32> for Deque {
    fn push(&mut self, _priority: u32, offer: Offer<u32>) {
        if self.last_taken == Some(offer.cost) {
            self.offers.push_front(offer);
        } else {
            self.offers.push_back(offer);
        }
    }

    fn pop(&mut self) -> Option<Offer<u32>> {
        self.offers.pop_front().inspect(|offer| self.last_taken = Some(offer.cost))
    }

    fn len(&self) -> usize {
        self.offers.len()
    }
}
