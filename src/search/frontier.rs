//! What the frontier of a best-first search does: it gives back an entry of the lowest priority. `heap.rs`,
//! `buckets.rs` and `deque.rs` are three ways to do that.

use super::space::Entry;

/// A way to a cell, and what it costs, as an [`Amount`](super::amount::Amount) of type `A`.
#[derive(Clone, Copy)]
pub struct Offer<A> {
    pub cell: Entry,
    pub cost: A,
}

pub trait Frontier<A> {
    fn push(&mut self, priority: A, offer: Offer<A>);
    fn pop(&mut self) -> Option<Offer<A>>;
    fn len(&self) -> usize;
}
