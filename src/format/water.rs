//! Water in a Moving AI map. No move crosses a shore, so a search stays on the terrain of its start:
//! from land the water is wall, and from water the land is.

use super::error::{Fault, ReadError};
use super::hints::{End, Hints};

/// Every terrain symbol but `W`.
const WALLS_FROM_WATER: &str = "@OT.GS";

/// Reads `text` with `read`. If it is a map whose starts are not on land, reads it with water open.
pub fn read_on_start_terrain<T>(
    text: &str,
    hints: &Hints,
    read: impl Fn(&Hints) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let land_error = match read(hints) {
        Err(error) if hints.wall.is_none() && is_map(text) => error,
        result => return result,
    };
    if !matches!(
        *land_error.fault,
        Fault::OnWall { .. } | Fault::NoSuchSymbol { .. } | Fault::AllWalls
    ) {
        return Err(land_error);
    }
    read(&Hints { wall: Some(WALLS_FROM_WATER.into()), ..hints.clone() }).map_err(|water_error| {
        let is_start_on_water = matches!(
            *water_error.fault,
            Fault::OnWall { end: End::Goal, .. } | Fault::Outside { .. }
        );
        if is_start_on_water { water_error } else { land_error }
    })
}

fn is_map(text: &str) -> bool {
    text.trim_start()
        .lines()
        .next()
        .is_some_and(|line| line.trim().eq_ignore_ascii_case("type octile"))
}
