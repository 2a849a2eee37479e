//! What a best-first search remembers of the cells that wait: the `dist` table of the pseudocode.

use super::amount::Amount;
use super::frontier::Offer;

pub trait BestWays<A> {
    /// Whether `offer` beats the best way so far: either its cell `is_new`, or the cell waits in
    /// the frontier at a higher cost.
    fn is_beaten_by(&self, offer: Offer<A>, is_new: bool) -> bool;

    /// Notes that `offer` is now the cheapest way to its cell.
    fn note(&mut self, offer: Offer<A>);

    /// Call this when `offer` leaves the frontier. If it is the cheapest way to its cell, the cell stops
    /// waiting and this returns true. If not, the offer is stale.
    fn settle(&mut self, offer: Offer<A>) -> bool;
}

/// No table at all, for a search whose first way to a cell is always the cheapest.
pub struct FirstWays;

impl<A> BestWays<A> for FirstWays {
    fn is_beaten_by(&self, _offer: Offer<A>, is_new: bool) -> bool {
        is_new
    }

    fn note(&mut self, _offer: Offer<A>) {}

    fn settle(&mut self, _offer: Offer<A>) -> bool {
        true
    }
}

/// For each node that waits, the cost of its cheapest way so far. Every other node has 0, which no
/// offer can beat, so a visited cell is never added again.
pub struct CostTable<A>(Vec<A>);

impl<A: Amount> CostTable<A> {
    pub fn new(node_count: usize) -> Self {
        Self(vec![A::default(); node_count])
    }
}

impl<A: Amount> BestWays<A> for CostTable<A> {
    fn is_beaten_by(&self, offer: Offer<A>, is_new: bool) -> bool {
        is_new || self.0.get(offer.cell.node.index()).is_some_and(|&best| offer.cost < best)
    }

    fn note(&mut self, offer: Offer<A>) {
        self.0[offer.cell.node.index()] = offer.cost;
    }

    fn settle(&mut self, offer: Offer<A>) -> bool {
        let best = &mut self.0[offer.cell.node.index()];
        let is_best = *best == offer.cost;
        if is_best {
            *best = A::default();
        }
        is_best
    }
}
