//! Decides whether a lossy picture is too coarse for its reading to be trusted.

use crate::format::picture::find::Found;
use crate::format::picture::ink::Ink;
use crate::format::picture::measure::{Edges, Widths};
use crate::format::picture::plane::{Plane, reaches_percent};
use crate::format::reading::Scale;
use crate::maze::Tile;

/// In pixels. Compression can close or open a narrower corridor.
const MIN_CORRIDOR: usize = 4;
/// A drawing with wider corridors that fits no grid is irregular, not blurred.
const MAX_COARSE_CORRIDOR: usize = 20;
/// A drawing is rectilinear if half of its columns hold this percentage of its vertical edges.
const RECTILINEAR_PERCENT: usize = 90;

pub fn is_too_low(found: &Found, ink: &Ink) -> bool {
    let thresholds = ink.thresholds();
    let is_blurred = |threshold| ink.has_between(thresholds.plain, threshold);
    match found.scale {
        Scale::Grid { corridor: MIN_CORRIDOR.. } => return false,
        _ if found.cells.is_lattice => return is_blurred(thresholds.light),
        _ => {}
    }
    let dots = ink.dots(thresholds.light);
    let Some(Widths { corridor, .. }) = Widths::measure(&dots, &dots.area()) else { return false };
    let is_rectilinear = |edges: &Edges| {
        let mut counts: Vec<usize> = edges.rises.iter().map(|&count| count as usize).collect();
        counts.sort_unstable();
        reaches_percent(
            counts[counts.len() / 2..].iter().sum(),
            counts.iter().sum(),
            RECTILINEAR_PERCENT,
        )
    };
    match corridor {
        // A maze of one pixel a cell is regular unless it was scaled, so more noise is tolerated in it.
        ..=1 if has_all_posts(&found.cells.tiles) => is_blurred(thresholds.light),
        ..=1 => is_blurred(thresholds.faint),
        2..=MIN_CORRIDOR => true,
        _ => {
            corridor <= MAX_COARSE_CORRIDOR
                && dots
                    .inked()
                    .is_some_and(|area| Edges::count(&dots, &area).iter().all(is_rectilinear))
        }
    }
}

/// Whether each cell with an even row and an even column is a wall.
fn has_all_posts(tiles: &Plane<Tile>) -> bool {
    let rows = tiles.pixels.chunks(tiles.width).step_by(2);
    rows.flat_map(|row| row.iter().step_by(2)).all(|&tile| tile == Tile::Wall)
}
