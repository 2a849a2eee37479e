//! Runs any search on any space behind one trait object, [`Drive`]. The dynamic call is made once
//! for a batch of steps, so the steps themselves can be inlined.

use super::space::Space;
use super::step::{Clash, Recorder, Search, Status};

/// The totals of a search so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub dequeued: usize,
    /// Starts count as enqueued.
    pub enqueued: usize,
    /// The most entries that the frontier has held.
    pub peak: usize,
    pub first_clash: Option<Clash>,
}

pub trait Drive<R> {
    /// Takes up to `limit` steps, and brings `totals` up to date.
    fn advance(&mut self, limit: usize, totals: &mut Totals, record: &mut R) -> Status;
}

pub fn boxed<R: Recorder>(
    search: impl Search + 'static,
    space: impl Space + 'static,
) -> Box<dyn Drive<R>> {
    Box::new(Driver { search: Some(search), space })
}

/// A search together with the space that it searches.
struct Driver<S, P> {
    /// `None` only while `advance` has moved it out.
    search: Option<S>,
    space: P,
}

impl<S: Search, P: Space, R: Recorder> Drive<R> for Driver<S, P> {
    fn advance(&mut self, limit: usize, totals: &mut Totals, record: &mut R) -> Status {
        let Self { search: kept, space } = self;
        // As a local variable the search stays in the processor's registers, which is a fifth faster.
        let Some(mut search) = kept.take() else { return Status::RanEmpty };
        let (mut left, mut peak) = (limit, totals.peak);
        let status = loop {
            peak = peak.max(search.frontier_len());
            if left == 0 {
                break Status::Searching;
            }
            match search.step(space, record) {
                Status::Searching => left -= 1,
                ending => break ending,
            }
        };
        let ended_in_a_step = matches!(status, Status::Found(_) | Status::Met(..));
        totals.dequeued += limit - left + usize::from(ended_in_a_step);
        totals.enqueued = totals.dequeued + search.skipped() + search.frontier_len();
        totals.peak = peak.max(search.frontier_len());
        totals.first_clash = search.first_clash();
        *kept = Some(search);
        status
    }
}
