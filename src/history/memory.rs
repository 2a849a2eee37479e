//! Asks whether there is memory for the next piece of work. An allocation that fails in the middle
//! of it would abort the program, so the player asks first, and stops while it can still draw.

use super::writer::LogWriter;
use crate::search::Totals;
use crate::world::World;

/// What stays free for the screen, and for all that a batch of steps adds.
const SPARE: usize = 64 << 20;
/// Work that needs fewer bytes than this goes ahead without a check.
const LEAST_CHECKED: usize = 1 << 20;

// The most bytes that each of these takes.
/// A node: its place in the log's index, and its marks in two waves.
const NODE: usize = 6;
/// A node where costs matter, which also has its own cost and that of the best way to it.
const WEIGHTED_NODE: usize = 16;
const LOGGED_ENTRY: usize = 32;
const WEIGHT: usize = 16;
const CLASH: usize = 80;
const WAITING_ENTRY: usize = 32;
const NODE_OF_PATH: usize = 4;
const CELL_OF_GENERATOR: usize = 4;

/// Whether a search of `world` and its log can be set up.
pub(super) fn allows_start(world: &World, is_weighted: bool) -> bool {
    let starts_and_goals =
        (world.starts().len() + world.goals().len()) * (LOGGED_ENTRY + WAITING_ENTRY);
    let per_node = if is_weighted { WEIGHTED_NODE } else { NODE };
    is_free(world, world.node_count() * per_node + 2 * starts_and_goals)
}

/// Whether another maze like `world` can be made, by an edit or by a generator.
#[must_use]
pub fn allows_another(world: &World) -> bool {
    is_free(world, world.node_count() * CELL_OF_GENERATOR)
}

/// Whether a search that has come as far as `totals` can go on, if each of its vectors doubles.
pub(super) fn allows_growth(world: &World, totals: Totals, writer: &LogWriter) -> bool {
    let log = &writer.log;
    let for_log = log.entry_count() * LOGGED_ENTRY
        + log.weights.len() * WEIGHT
        + log.clashes.capacity() * CLASH;
    let for_search = totals.peak * WAITING_ENTRY + totals.dequeued * NODE_OF_PATH;
    is_free(world, 2 * if writer.is_closed { for_search } else { for_search + for_log })
}

/// Tries to reserve `bytes` and [`SPARE`], with room for the copies that editing makes of `world`.
/// The memory is never touched, so this takes a few microseconds.
fn is_free(world: &World, bytes: usize) -> bool {
    let (bytes, mut trial) = (bytes + 2 * world.node_count(), Vec::<u8>::new());
    let fits = bytes < LEAST_CHECKED || trial.try_reserve_exact(bytes + SPARE).is_ok();
    // Otherwise the compiler would leave out an allocation that nothing uses.
    std::hint::black_box(trial);
    fits
}
