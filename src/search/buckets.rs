//! A bucket queue, as in Dial's algorithm. It gives the same order as one heap, but faster. It
//! needs priorities that never fall below that of the last entry taken. Those that wait then differ
//! by at most some `spread`, so a few buckets can be reused in a ring.

use std::collections::VecDeque;

use super::amount::Amount;
use super::description::Ties;
use super::frontier::{Frontier, Offer};
use super::heap::Heap;
use crate::maze::Cost;

/// A ring of small frontiers, one for each band of priorities. `WORDS` is the length of the bit set
/// `filled`, so there are at most 64 × `WORDS` buckets.
pub struct Buckets<F, const WORDS: usize = 1> {
    /// The buckets. Their number is a power of two, so that `&` can do the work of `%`.
    ring: Box<[F]>,
    /// A priority's band is its bits, shifted right by this.
    shift: u32,
    /// A bit for each bucket that holds anything.
    filled: [u64; WORDS],
    /// The bucket of the last entry taken.
    lowest: usize,
    len: usize,
}

const WORD_BITS: usize = u64::BITS as usize;
/// With room for this many entries, the buckets of a small maze never have to grow.
const FIRST_CAPACITY: usize = 32;

impl<F, const WORDS: usize> Buckets<F, WORDS> {
    const MOST_BUCKETS: u64 = (WORDS * WORD_BITS) as u64;

    fn new(count: u64, shift: u32, bucket: impl Fn() -> F) -> Self {
        let ring = (0..count.next_power_of_two()).map(|_| bucket()).collect();
        Self { ring, shift, filled: [0; WORDS], lowest: 0, len: 0 }
    }
}

impl<const WORDS: usize> Buckets<Tied, WORDS> {
    /// A bucket for each whole priority, if they are at most `spread` apart. `None` if that is too many.
    pub fn of_ties(spread: Cost, ties: Ties) -> Option<Self> {
        let count = spread.whole_part() + 1;
        let bucket = || Tied { offers: VecDeque::with_capacity(FIRST_CAPACITY), ties };
        (count <= Self::MOST_BUCKETS).then(|| Self::new(count, 0, bucket))
    }
}

impl Buckets<Heap> {
    /// For priorities that are at most `spread` apart. With no such limit, it is one heap.
    pub fn of_heaps(spread: Option<Cost>, ties: Ties) -> Self {
        let count = if spread.is_some() { Self::MOST_BUCKETS } else { 1 };
        // The spread may begin part way through a band, so it must fit in one bucket fewer.
        let width = spread.map_or(1, |spread| spread.to_bits() / (count - 1) + 1);
        Self::new(count, width.next_power_of_two().ilog2(), || Heap::new(ties))
    }
}

impl<A: Amount, F: Frontier<A>, const WORDS: usize> Frontier<A> for Buckets<F, WORDS> {
    #[expect(clippy::inline_always, reason = "as a call, it slows a search with diagonal moves")]
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "only the lowest bits choose the bucket")]
    fn push(&mut self, priority: A, offer: Offer<A>) {
        let place = (priority.to_bits() >> self.shift) as usize & (self.ring.len() - 1);
        self.ring[place].push(priority, offer);
        self.filled[place / WORD_BITS % WORDS] |= 1 << (place % WORD_BITS);
        self.len += 1;
    }

    #[inline]
    fn pop(&mut self) -> Option<Offer<A>> {
        self.len = self.len.checked_sub(1)?;
        // Find the first filled bucket from `lowest` on, going round the ring.
        let mut word = self.lowest / WORD_BITS % WORDS;
        let mut ahead = self.filled[word] & u64::MAX << (self.lowest % WORD_BITS);
        while ahead == 0 {
            word = (word + 1) % WORDS;
            ahead = self.filled[word];
        }
        self.lowest = word * WORD_BITS + ahead.trailing_zeros() as usize;
        let bucket = &mut self.ring[self.lowest];
        let becomes_empty = bucket.len() == 1;
        // Clears the bucket's bit if this is its last entry, with no branch.
        self.filled[word] ^= u64::from(becomes_empty) << (self.lowest % WORD_BITS);
        bucket.pop()
    }

    fn len(&self) -> usize {
        self.len
    }
}

/// A bucket whose entries all have one priority, and so need no sorting.
pub struct Tied {
    offers: VecDeque<Offer<u32>>,
    ties: Ties,
}

impl Frontier<u32> for Tied {
    fn push(&mut self, _priority: u32, offer: Offer<u32>) {
        self.offers.push_back(offer);
    }

    fn pop(&mut self) -> Option<Offer<u32>> {
        match self.ties {
            Ties::Latest => self.offers.pop_back(),
            Ties::Earliest => self.offers.pop_front(),
        }
    }

    fn len(&self) -> usize {
        self.offers.len()
    }
}
