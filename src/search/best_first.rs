//! The loop that always takes the most promising cell. Dijkstra's algorithm, A*, greedy search and
//! 0-1 BFS are all this loop. They differ in what they call promising, and in their frontier.

use super::amount::Amount;
use super::best_ways::BestWays;
use super::frontier::{Frontier, Offer};
use super::space::{Costs, Marks, Space, WayBack};
use super::step::{Recorder, Search, Status, Weight};

/// The four parts are type parameters, so that `weighted.rs` can choose the fastest for each
/// search.
pub struct BestFirst<F, M, B, C> {
    frontier: F,
    /// Which cells have been reached, and their parents.
    marks: M,
    /// The cost of the cheapest way so far to each cell that waits.
    best: B,
    /// What each move costs, and what priority an entry gets.
    costs: C,
    /// How many entries were skipped because a cheaper way had replaced them.
    stale: usize,
}

impl<F: Frontier<C::Amount>, M: Marks, B: BestWays<C::Amount>, C: Costs> Search
    for BestFirst<F, M, B, C>
{
    #[expect(clippy::inline_always, reason = "as a call, it takes the search out of the registers")]
    #[inline(always)]
    fn step(&mut self, space: &impl Space, record: &mut impl Recorder) -> Status {
        let Offer { cell, cost } = loop {
            let Some(offer) = self.frontier.pop() else { return Status::RanEmpty };
            if self.best.settle(offer) {
                break offer;
            }
            // A cheaper way has been found since this one was added.
            self.stale += 1;
            record.skipped(offer.cell);
        };
        record.took(cell);
        if space.is_goal(cell) {
            return Status::Found(self.marks.path_to(cell));
        }
        for (turn, (next, way_back)) in space.neighbours(cell).enumerate() {
            let offer = Offer { cell: next, cost: cost + self.costs.of_move(cell, turn, next) };
            let is_cheaper = self.best.is_beaten_by(offer, self.marks.is_new(next));
            if is_cheaper {
                self.add(offer, way_back, record);
            }
            record.looked(next, is_cheaper);
        }
        Status::Searching
    }

    fn frontier_len(&self) -> usize {
        self.frontier.len()
    }

    fn skipped(&self) -> usize {
        self.stale
    }
}

impl<F: Frontier<C::Amount>, M: Marks, B: BestWays<C::Amount>, C: Costs> BestFirst<F, M, B, C> {
    /// Makes `offer` the best way to its cell, and puts it in the frontier.
    #[expect(clippy::inline_always, reason = "as a call, it slows A* by a tenth")]
    #[inline(always)]
    fn add(&mut self, offer: Offer<C::Amount>, way_back: WayBack, record: &mut impl Recorder) {
        let Offer { cell, cost } = offer;
        self.best.note(offer);
        self.marks.set_way_back(cell, way_back);
        let priority = self.costs.priority(cell, cost);
        self.frontier.push(priority, offer);
        record.weighed(Weight { cost: cost.to_cost(), priority: priority.to_cost() });
    }
}

pub fn begin<F: Frontier<C::Amount>, S: Space, B: BestWays<C::Amount>, C: Costs>(
    frontier: F,
    best: B,
    space: &S,
    costs: C,
    record: &mut impl Recorder,
) -> BestFirst<F, S::Marks, B, C> {
    let mut search = BestFirst { frontier, marks: space.marks(), best, costs, stale: 0 };
    for start in space.starts() {
        search.add(Offer { cell: start, cost: C::Amount::default() }, WayBack::NONE, record);
        record.started(start);
    }
    search
}
