//! Checks that each passage of a lattice is clearly open or clearly closed.

use std::ops::Range;

use super::palette::{Palette, get_mean, get_percentile, get_sample_point};
use crate::format::picture::cells::{Cells, core};
use crate::format::picture::ink::Ink;
use crate::format::picture::plane::{Area, Point};
use crate::maze::Tile;

// As shares of the ink of a typical wall. A passage between the limits is unclear. They are farther apart
// beside a mark.
const MIN_WALL_INK: f32 = 0.6;
const MAX_OPEN_INK: f32 = 0.45;
const MIN_MARKED_WALL_INK: f32 = 0.7;
const MAX_MARKED_OPEN_INK: f32 = 0.4;
/// A smaller difference in darkness is noise.
const MIN_CONTRAST: f32 = 0.1;
/// This many walls show what is typical.
const MAX_SAMPLES: usize = 4096;
/// In pixels: how far blur carries the darkness of a mark.
const BLUR: usize = 2;
/// A gap in a wall is at least this many pixels wide, and one pixel for every `LENGTH_PER_GAP`.
const MIN_GAP: usize = 2;
const LENGTH_PER_GAP: usize = 8;
const MAX_GAP_DARKNESS: f32 = 0.25;

/// A cell between two rooms, or between a room and the outside.
struct Passage {
    cell: Point,
    /// The axis along which its wall runs, or would run.
    axis: usize,
    is_wall: bool,
    /// Its pixels along that axis, and across it.
    along: Range<usize>,
    across: Range<usize>,
}

/// A pixel of the first passage that may be open or closed. Blur may carry the darkness of `marks`
/// into the passages beside them.
pub fn find_unclear_passage(
    cells: &Cells,
    palette: &Palette,
    ink: &Ink,
    marks: &[Area],
) -> Option<Point> {
    let passages = || {
        let is_passage = |[col, row]: &Point| (col + row) % 2 == 1;
        cells.tiles.area().points().filter(is_passage).map(|cell| Passage::new(cells, cell))
    };
    let walls = || passages().filter(|passage| passage.is_wall);
    let bounds = palette.area();
    let get_darkness = |pixel| palette.get_darkness(pixel);
    let measure_wall =
        |wall: &Passage| wall.measure_ink(&wall.widen([true; 2], &bounds), 50, get_darkness);
    let typical_ink = [0, 1].map(|axis| {
        let parallel_walls = walls().filter(|wall| wall.axis == axis).take(MAX_SAMPLES);
        get_percentile(&mut parallel_walls.map(|wall| measure_wall(&wall)).collect::<Vec<_>>(), 25)
    });
    let is_unclear = |passage: &Passage| {
        let typical_ink = typical_ink[passage.axis];
        let marked_sides = passage.find_marked_sides(marks);
        let across = passage.widen(marked_sides.map(|is_marked| !is_marked), &bounds);
        match (passage.is_wall, marked_sides.contains(&true)) {
            (true, false) => measure_wall(passage) < MIN_WALL_INK * typical_ink,
            (true, true) => {
                passage.measure_ink(&across, 0, get_darkness) < MIN_MARKED_WALL_INK * typical_ink
                    || passage.blends_into_room(palette)
            }
            (false, true) => {
                passage.measure_ink(&across, 25, get_darkness) > MAX_MARKED_OPEN_INK * typical_ink
            }
            (false, false) => {
                // A mark, a drawn solution and the shade of the rooms on both sides count as floor.
                let rooms = [-1, 1].map(|offset| shift(passage.cell, 1 - passage.axis, offset));
                let rooms = rooms.into_iter().filter(|&room| cells.tiles.area().holds(room));
                let shade = rooms
                    .map(|room| get_darkness(get_sample_point(cells, room)))
                    .fold(1.0, f32::min);
                let get_darkness = |pixel| {
                    if ink.is_blank(pixel) { 0.0 } else { get_darkness(pixel) - shade }
                };
                passage.measure_ink(&across, 50, get_darkness) > MAX_OPEN_INK * typical_ink
            }
        }
    };
    passages().find(is_unclear).map(|passage| cells.area(passage.cell).centre()).or_else(|| {
        // Gaps in most walls are a style of drawing, such as dashes.
        let gaps: Vec<Point> = walls().filter_map(|wall| wall.find_gap(cells, palette)).collect();
        gaps.first().copied().filter(|_| 2 * gaps.len() < walls().count())
    })
}

impl Passage {
    fn new(cells: &Cells, cell: Point) -> Self {
        let axis = cell[1] % 2;
        let [along, across] = [axis, 1 - axis].map(|axis| cells.bands[axis][cell[axis]].clone());
        Self { cell, axis, is_wall: cells.tiles.at(cell) == Tile::Wall, along, across }
    }

    /// Its pixels across the wall, with one more for blur on each of the two `sides` that is true.
    fn widen(&self, sides: [bool; 2], bounds: &Area) -> Range<usize> {
        let end = (self.across.end + usize::from(sides[1])).min(bounds.0[1 - self.axis].end);
        self.across.start.saturating_sub(sides[0].into())..end
    }

    fn get_section(&self, position: usize, across: &Range<usize>) -> Area {
        Area::on(self.axis, position..position + 1, across.clone())
    }

    /// The total darkness of a cross-section, which blur preserves, at `percent` of its cross-sections.
    fn measure_ink(
        &self,
        across: &Range<usize>,
        percent: usize,
        get_darkness: impl Fn(Point) -> f32,
    ) -> f32 {
        let sum_section =
            |position| self.get_section(position, across).points().map(&get_darkness).sum();
        get_percentile(&mut core(&self.along).map(sum_section).collect::<Vec<f32>>(), percent)
    }

    /// For the side before it and the side after it, whether one of `marks` comes close on that side.
    /// A mark that is centred on it does not count.
    fn find_marked_sides(&self, marks: &[Area]) -> [bool; 2] {
        let centre = self.along.start.midpoint(self.along.end);
        let edges = [self.across.start.saturating_sub(1), self.across.end];
        let pixels = edges.map(|edge| if self.axis == 0 { [centre, edge] } else { [edge, centre] });
        let is_across = |mark: &Area| {
            let offset =
                mark.centre()[1 - self.axis].abs_diff(self.across.start.midpoint(self.across.end));
            offset <= mark.shorter_side() / 4 && pixels.iter().all(|&pixel| mark.holds(pixel))
        };
        if !self.is_wall && self.across.start > 0 && marks.iter().any(is_across) {
            return [false; 2];
        }
        let get_side = |mark: &Area| usize::from(mark.centre()[1 - self.axis] >= self.across.end);
        [0, 1].map(|side| {
            marks.iter().any(|mark| get_side(mark) == side && mark.distance(pixels[side]) <= BLUR)
        })
    }

    /// Whether it is paler than a wall and no darker than a room beside it, as when the grid is
    /// misaligned and it lies on a mark.
    fn blends_into_room(&self, palette: &Palette) -> bool {
        let get_mean_darkness = |position: usize| {
            let line = Area::on(self.axis, core(&self.along), position..position + 1);
            get_mean(line.points().map(|pixel| palette.get_darkness(pixel)))
        };
        let peak = self.across.clone().map(get_mean_darkness).fold(0.0, f32::max);
        let sides = [self.across.start.checked_sub(BLUR), Some(self.across.end + BLUR - 1)];
        let mut sides = sides
            .into_iter()
            .flatten()
            .filter(|side| palette.area().0[1 - self.axis].contains(side));
        peak < 1.0 - MIN_CONTRAST && sides.any(|side| get_mean_darkness(side) > peak - MIN_CONTRAST)
    }

    /// A pixel of a gap in this wall, or between it and another wall at one of its posts.
    fn find_gap(&self, cells: &Cells, palette: &Palette) -> Option<Point> {
        let is_wall = |cell| cells.tiles.area().holds(cell) && cells.tiles.at(cell) == Tile::Wall;
        let [first, last] = [-1, 1].map(|direction| {
            let post = shift(self.cell, self.axis, direction);
            let arms = [(self.axis, direction), (1 - self.axis, -1), (1 - self.axis, 1)];
            let is_joint =
                arms.into_iter().any(|(axis, offset)| is_wall(shift(post, axis, offset)));
            if is_joint { cells.area(post).0[self.axis].clone() } else { core(&self.along) }
        });
        let across = self.widen([true; 2], &palette.area());
        let min_width = (self.along.len() / LENGTH_PER_GAP).max(MIN_GAP);
        let mut width = 0;
        let mut sections =
            (first.start..last.end).map(|position| self.get_section(position, &across));
        let gap = sections.find(|section| {
            let is_clear =
                section.points().all(|pixel| palette.get_darkness(pixel) < MAX_GAP_DARKNESS);
            width = if is_clear { width + 1 } else { 0 };
            width >= min_width
        });
        gap.map(|section| section.centre())
    }
}

/// The cell `offset` cells from `cell` along `axis`. It may be outside the grid.
fn shift(mut cell: Point, axis: usize, offset: isize) -> Point {
    cell[axis] = cell[axis].checked_add_signed(offset).unwrap_or(usize::MAX / 2);
    cell
}
