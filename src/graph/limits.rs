//! How large a graph may be.

use std::collections::TryReserveError;

pub const MAX_NODES: usize = 1 << 24;
pub const MAX_EDGES: usize = 1 << 25;

/// Why a graph cannot grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CapacityError {
    /// It would exceed [`MAX_NODES`] or [`MAX_EDGES`].
    LimitExceeded,
    OutOfMemory,
}

impl From<TryReserveError> for CapacityError {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

/// Checks that `byte_count` bytes can be allocated, since a failed allocation aborts the process.
pub fn check_free_memory(byte_count: usize) -> Result<(), CapacityError> {
    let mut probe = Vec::<u8>::new();
    probe.try_reserve_exact(byte_count)?;
    // Keeps the compiler from removing the unused allocation.
    std::hint::black_box(probe);
    Ok(())
}
