//! Groups the cells that neither the walls, the floor nor a known mark explain into blobs.

use super::ends::EndSource;
use super::outliers::{Outlier, find_outliers};
use super::palette::{Palette, get_mean};
use crate::format::picture::cells::Cells;
use crate::format::picture::find::Found;
use crate::format::picture::ink::{Ink, Mark};
use crate::format::picture::plane::{Area, Plane, Point};
use crate::format::picture::shapes::{Corners, Shapes};
use crate::format::reading::Scale;
use crate::maze::Tile;

/// Factors for the outlier thresholds. A blob is likelier to be a mark if the picture lacks one.
const TOLERANCE: f32 = 1.8;
const MISSING_END_TOLERANCE: f32 = 0.8;
/// More blobs than this are a pattern, such as a watermark, a drawn solution or antialiasing.
const MAX_BLOBS: usize = 8;
/// If the ends are known, so are more outliers than this.
const MAX_OUTLIERS: usize = 3;
/// A blob spans at most one part in this many of the maze, or two rooms with their walls. A larger one is a
/// path or a region.
const MIN_SPANS_PER_MAZE: usize = 4;
const ROOM_SPAN: usize = 3;
/// Where cells are pixels, a dot this wide stands out from a pattern.
const MIN_DOT_SIDE: usize = 5;
/// An open cell that is darker than this on average may be an obstacle.
const MAX_FLOOR_DARKNESS: f32 = 0.4;
/// In pixels: how far the colour of a mark may bleed.
const BLEED: usize = 2;
/// A larger mark is not an artefact of compression.
const MAX_FLECK_PIXELS: usize = 12;
/// In pixels: artefacts stay within a block of this side.
const JPEG_BLOCK: usize = 16;

pub struct Blob {
    /// In cells.
    pub bounds: Area,
    /// Its middle cell.
    pub cell: Point,
    pub is_coloured: bool,
    /// Whether it was read as open, though it is nearly as dark as a wall.
    pub may_be_obstacle: bool,
}

pub fn find_blobs(found: &Found, ink: &Ink, palette: &Palette, end_source: EndSource) -> Vec<Blob> {
    let (cells, grid) = (&found.cells, found.cells.tiles.area());
    let is_grid = matches!(found.scale, Scale::Grid { .. });
    let has_ends = matches!(end_source, EndSource::Marks | EndSource::Doors);
    let tolerance =
        if end_source == EndSource::Missing { MISSING_END_TOLERANCE } else { TOLERANCE };
    let mut outliers = find_outliers(cells, palette, tolerance);
    if cells.is_lattice && !has_ends {
        for (outlier, cell) in outliers.pixels.iter_mut().zip(grid.points()) {
            if is_blocked_room(cells, cell) {
                *outlier = Outlier::Luma.max(*outlier);
            }
        }
    }
    clear_marks(&mut outliers, found, ink, palette);
    let outlier_count = outliers.count_if(|outlier| outlier != Outlier::None);
    if (has_ends && outlier_count > MAX_OUTLIERS)
        || (end_source != EndSource::Missing && ink.has_painted_floor)
    {
        return Vec::new();
    }

    let max_span = (grid.longer_side() / MIN_SPANS_PER_MAZE).max(2 * ROOM_SPAN);
    // A grey pattern must not hide a coloured blob, so those are also grouped on their own.
    let blobs = [Outlier::Chroma, Outlier::Luma].into_iter().flat_map(|level| {
        group_outliers(&outliers, level, max_span).into_iter().map(move |(bounds, cell)| Blob {
            bounds,
            cell,
            is_coloured: level == Outlier::Chroma,
            may_be_obstacle: is_grid
                && cells.tiles.at(cell) != Tile::Wall
                && is_dark(cells, palette, cell),
        })
    });
    blobs.collect()
}

/// The cell of a mark that lossy compression may have made up, as it does near a larger mark of the
/// opposite colour.
pub fn find_fleck(found: &Found, ink: &Ink, palette: &Palette) -> Option<Point> {
    let placed_marks: Vec<(&Mark, Point)> = (ink.marks.iter())
        .map(|mark| (mark, found.cells.locate(mark.middle)))
        .filter(|&(mark, cell)| mark.hue.tile().is_end() && found.marks.contains(&(mark.hue, cell)))
        .collect();
    let mut flecks = placed_marks.iter().filter(|(mark, _)| mark.shape.pixels <= MAX_FLECK_PIXELS);
    let fleck = flecks.find(|&&(fleck, cell)| {
        placed_marks.iter().any(|&(source, source_cell)| {
            // A real mark darkens its cell, even if few of its pixels keep their colour.
            let is_real = source_cell != cell && is_dark(&found.cells, palette, cell);
            source.hue != fleck.hue
                && source.shape.pixels > fleck.shape.pixels
                && source.shape.area.distance(fleck.middle) <= JPEG_BLOCK
                && !is_real
        })
    });
    fleck.map(|&(_, cell)| cell)
}

/// Whether `cell` is nearly as dark as a wall.
pub fn is_dark(cells: &Cells, palette: &Palette, cell: Point) -> bool {
    let darkness = cells.core_area(cell).points().map(|pixel| palette.get_darkness(pixel));
    get_mean(darkness) > MAX_FLOOR_DARKNESS
}

/// Clears the cells under each mark that was placed, or whose colour has no meaning.
fn clear_marks(outliers: &mut Plane<Outlier>, found: &Found, ink: &Ink, palette: &Palette) {
    for mark in &ink.marks {
        let pixels =
            (0..BLEED).fold(mark.shape.area.clone(), |area, _| area.grown(&palette.area()));
        let covered = found.cells.find_cells(&pixels);
        let is_placed =
            found.marks.iter().any(|&(hue, cell)| hue == mark.hue && covered.distance(cell) <= 1);
        if is_placed || !mark.hue.tile().is_end() {
            for [col, row] in covered.points() {
                outliers.pixels[row * outliers.width + col] = Outlier::None;
            }
        }
    }
}

/// The bounds and the middle of each group of outliers of at least `level`, unless it is part of a
/// pattern.
fn group_outliers(
    outliers: &Plane<Outlier>,
    level: Outlier,
    max_span: usize,
) -> Vec<(Area, Point)> {
    let groups = Shapes::new(outliers, Corners::Join, |outlier| outlier >= level);
    let is_small = |area: &Area| area.longer_side() <= max_span;
    let has_pattern =
        groups.shapes.len() > MAX_BLOBS || !groups.shapes.iter().all(|group| is_small(&group.area));
    let blobs: Vec<_> = (groups.shapes.iter().enumerate())
        .filter(|(_, group)| {
            let is_dot = group.is_solid() && group.area.shorter_side() >= MIN_DOT_SIDE;
            is_small(&group.area) && (is_dot || !has_pattern)
        })
        .collect();
    if blobs.len() > MAX_BLOBS {
        return Vec::new();
    }
    blobs.into_iter().map(|(index, group)| (group.area.clone(), groups.middle(index))).collect()
}

/// Whether `cell` is a room that was read as a wall, though it has a way in or its walls are thin.
fn is_blocked_room(cells: &Cells, cell @ [col, row]: Point) -> bool {
    let is_wall = |cell: Point| cells.tiles.at(cell) == Tile::Wall;
    if col % 2 == 0 || row % 2 == 0 || !is_wall(cell) {
        return false;
    }
    let passages = [[col - 1, row], [col + 1, row], [col, row - 1], [col, row + 1]];
    !passages.into_iter().all(|passage| is_wall(passage) && cells.can_hold_mark(passage))
}
