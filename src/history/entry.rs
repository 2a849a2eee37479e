//! An entry of the log, and the number that names it.

use std::num::NonZeroU32;

use crate::maze::Node;
use crate::search::Wave;

#[expect(clippy::cast_possible_truncation, reason = "there are fewer than 2^31 steps and entries")]
pub const fn to_u32(count: usize) -> u32 {
    count as u32
}

/// An entry of the frontier, as the log keeps it.
#[derive(Clone, Copy, Default)]
pub struct Logged {
    pub node: Node,
    pub distance: u32,
    /// The step that added it, which is 0 for a start.
    pub added: u32,
}

/// Names an entry by its index in its wave, with the wave in the lowest bit. It is never 0, so an
/// `Option` of it takes no more room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EntryId(pub NonZeroU32);

impl EntryId {
    pub const fn new(wave: Wave, index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(2 * to_u32(index) + wave as u32))
    }

    pub const fn wave(self) -> Wave {
        Wave::BOTH[(self.0.get() as usize - 1) % 2]
    }

    pub const fn index(self) -> usize {
        (self.0.get() as usize - 1) / 2
    }
}
