//! Puts the coloured marks of a picture on its cells, and leaves out lettering and specks.

use super::cells::Cells;
use super::ink::{MOST_MARKS, Mark};
use super::plane::Point;
use super::tint::Hue;
use crate::maze::Tile;

/// A lattice of more columns than this is a maze, and no obstacle in a field.
const LEAST_WHOLE: usize = 7;
/// A blob with fewer than one in so many of the pixels of the largest is a speck.
const SPECK: usize = 6;
/// More hues than this in the margin are an ornament, such as a logo or the buttons of a window.
const MOST_HUES_OUTSIDE: usize = 2;
/// More blobs of one hue than this in the margin are lettering, unless they are all dots.
const MOST_ARROWS: usize = 2;
/// A dot belongs to a door that is less than so many corridors away. An arrow or a letter may stand
/// farther off.
const DOT_REACH: usize = 2;
const ARROW_REACH: usize = 4;

/// A mark's hue and its cell.
pub type Placed = (Hue, Point);

/// The cells of the `marks`. One outside the maze belongs to the door beside it. `None` if a dot is
/// far from any door, for then the margin is part of the maze.
pub fn place(
    marks: &[Mark],
    cells: &Cells,
    doors: &[Point],
    corridor: usize,
    is_inside: impl Fn(Point) -> bool,
) -> Option<Vec<Placed>> {
    let is_outside = |&hue: &Hue| marks.iter().any(|it| it.hue == hue && !is_inside(it.middle));
    let is_ornament = Hue::ALL.into_iter().filter(is_outside).count() > MOST_HUES_OUTSIDE;
    let mut placed = Vec::new();
    for hue in Hue::ALL {
        let (mut inside, mut outside): (Vec<&Mark>, Vec<&Mark>) =
            marks.iter().filter(|mark| mark.hue == hue).partition(|mark| is_inside(mark.middle));
        for marks in [&mut inside, &mut outside] {
            let largest = marks.iter().map(|mark| mark.shape.pixels).max().unwrap_or(0);
            // A colour with no meaning leads to a question, and a speck of it is not worth one.
            let least = if hue.tile().is_end() { 0 } else { corridor * corridor / SPECK };
            marks.retain(|mark| mark.shape.pixels >= least.max(largest / SPECK));
        }
        if inside.len() <= MOST_MARKS {
            let located = inside.iter().map(|mark| cells.locate(mark.middle));
            let open = located.filter(|&cell| cells.tiles.at(cell) != Tile::Wall);
            placed.extend(open.map(|cell| (hue, cell)));
        }
        // A dot is only a key or a logo if the maze has that mark already, or is plainly whole.
        let is_whole = !inside.is_empty() || (cells.is_lattice && cells.tiles.width > LEAST_WHOLE);
        let is_lettering =
            outside.len() > MOST_ARROWS && !outside.iter().all(|mark| mark.shape.is_solid());
        if is_lettering {
            continue;
        }
        for mark in outside {
            let distance = |door: Point| mark.shape.area.distance(cells.area(door).centre());
            let reach = if mark.shape.is_solid() {
                DOT_REACH * corridor - 1
            } else {
                ARROW_REACH * corridor
            };
            match doors.iter().copied().min_by_key(|&door| distance(door)) {
                Some(door) if distance(door) <= reach => placed.push((hue, door)),
                _ if mark.shape.is_solid() && hue.tile().is_end() && !is_ornament && !is_whole => {
                    return None;
                }
                _ => {}
            }
        }
    }
    placed.sort_unstable_by_key(|&(hue, [col, row])| (row, col, hue));
    placed.dedup();
    Some(placed)
}
