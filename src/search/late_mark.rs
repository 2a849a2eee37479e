//! A bug: the loop of `mark_when_taken.rs` with a queue, which does not skip repeats. Each repeat
//! adds its neighbours once more, so their number explodes.

use super::description::{Description, FrontierKind, Guarantee, Marking};
use super::mark_when_taken::{MarkWhenTaken, Repeats, Take};
use super::space::Space;
use super::step::Recorder;

/// `late-mark` gives up after this many dequeues of cells that it had dequeued before.
pub const REPEAT_CAP: usize = 1_000_000;

pub fn begin<S: Space>(space: &S, record: &mut impl Recorder) -> MarkWhenTaken<S::Marks> {
    let repeats = Repeats::VisitUpTo(REPEAT_CAP);
    MarkWhenTaken::new(space.starts(), space.marks(), Take::Oldest, repeats, record)
}

pub const DESCRIPTION: Description = Description {
    frontier: FrontierKind::Queue,
    marking: Marking::WhenTaken,
    guarantee: Guarantee::ShortestPath,
};
