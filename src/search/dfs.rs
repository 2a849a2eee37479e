//! Depth-first search: the loop of `mark_when_taken.rs` with a stack, which skips repeats.

use super::description::{Description, FrontierKind, Guarantee, Marking};
use super::mark_when_taken::{MarkWhenTaken, Repeats, Take};
use super::space::{Entry, Space};
use super::step::Recorder;

/// The starts are pushed last to first, so that the first is on top.
pub fn begin<S: Space>(space: &S, record: &mut impl Recorder) -> MarkWhenTaken<S::Marks> {
    begin_at(space.starts().rev(), space, record)
}

pub fn begin_at<S: Space>(
    starts: impl Iterator<Item = Entry>,
    space: &S,
    record: &mut impl Recorder,
) -> MarkWhenTaken<S::Marks> {
    MarkWhenTaken::new(starts, space.marks(), Take::Newest, Repeats::Skip, record)
}

pub const DESCRIPTION: Description = Description {
    frontier: FrontierKind::Stack,
    marking: Marking::WhenTaken,
    guarantee: Guarantee::None,
};
