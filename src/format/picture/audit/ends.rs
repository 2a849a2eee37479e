//! Predicts where the ends of a maze will come from, which decides how much a blob matters.

use crate::format::hints::{End, Hints, Place};
use crate::format::picture::cells::Cells;
use crate::format::picture::find::Found;
use crate::format::picture::plane::Point;
use crate::maze::Tile;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EndSource {
    /// `--start`, with which no end is assumed.
    User,
    Marks,
    Doors,
    /// An end will be assumed in a corner, or left out.
    Missing,
}

pub fn get_end_source(found: &Found, hints: &Hints) -> EndSource {
    let is_marked = |end: &End| {
        !hints.places(*end).is_empty() || found.marks.iter().any(|(hue, _)| end.is_on(hue.tile()))
    };
    let is_pair = matches!(found.marks[..], [(first, _), (second, _)] if first == second);
    let marked_count = End::BOTH.iter().filter(|end| is_pair || is_marked(end)).count();
    let door_count = match found.doors.len() {
        0 if marked_count == 0 => found.cells.gaps().take(3).count(),
        count => count,
    };
    match (marked_count, door_count) {
        _ if !hints.starts.is_empty() => EndSource::User,
        (2, _) => EndSource::Marks,
        (_, 2) | (1, 1) => EndSource::Doors,
        _ => EndSource::Missing,
    }
}

/// The cells that `--start` and `--goal` give by their coordinates.
pub fn get_named_cells(hints: &Hints) -> Vec<Point> {
    let to_cell = |place: &Place| match place {
        Place::At(coords) => Some([coords.col.try_into().ok()?, coords.row.try_into().ok()?]),
        Place::Symbol(_) => None,
    };
    hints.starts.iter().chain(&hints.goals).filter_map(to_cell).collect()
}

/// The first and the last open cell, where missing ends are assumed.
pub fn get_corner_cells(cells: &Cells) -> [Option<Point>; 2] {
    let (tiles, width) = (&cells.tiles.pixels, cells.tiles.width);
    let is_open = |&tile: &Tile| tile != Tile::Wall;
    [tiles.iter().position(is_open), tiles.iter().rposition(is_open)]
        .map(|index| Some([index? % width, index? / width]))
}
