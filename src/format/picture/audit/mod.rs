//! Checks the cells of a picture against its original pixels. The stages before it pick the likeliest
//! reading; this one refuses that reading unless the pixels clearly support it.

mod blobs;
mod ends;
mod outliers;
mod palette;
mod passages;
mod resolution;

use image::DynamicImage;

use super::find::Found;
use super::ink::Ink;
use super::plane::{Area, Point};
use crate::format::hints::Hints;
use crate::format::picture_doubt::PictureDoubt;
use crate::format::reading::Scale;
use crate::maze::{Cell, Tile};
use blobs::{Blob, find_blobs, find_fleck, is_dark};
use ends::{EndSource, get_corner_cells, get_end_source, get_named_cells};
use palette::Palette;
use passages::find_unclear_passage;

/// Fewer cells are too few to show what is typical.
const MIN_CELLS: usize = 25;
/// In pixels. A narrower corridor has no room for a blob in the colour of the walls.
const MIN_CORRIDOR_FOR_BLOBS: usize = 4;
/// In pixels. Lossy compression can erase a mark in a narrower corridor.
const MIN_CORRIDOR_FOR_MARKS: usize = 10;

/// Returns the first doubt about `found`. It also opens each blob that `hints` name as an end, since
/// a dark mark is read as a wall.
pub fn check(
    found: &mut Found,
    ink: &Ink,
    image: &DynamicImage,
    is_lossy: bool,
    hints: &Hints,
) -> Result<(), PictureDoubt> {
    if is_lossy && resolution::is_too_low(found, ink) {
        return Err(PictureDoubt::LowResolution);
    }
    let end_source = get_end_source(found, hints);
    let needs_check = match found.scale {
        Scale::Grid { corridor } => corridor >= MIN_CORRIDOR_FOR_BLOBS || !ink.is_bilevel(),
        // Where cells are pixels they are exact, and only a mark can have been missed.
        _ => matches!(end_source, EndSource::Missing | EndSource::User) && !ink.is_bilevel(),
    };
    if !needs_check || found.cells.tiles.pixels.len() < MIN_CELLS {
        return Ok(());
    }
    let Some(palette) = Palette::new(image, &found.cells) else { return Ok(()) };

    let audit = Audit { found, ink, palette, is_lossy, end_source };
    let mut blobs = find_blobs(found, ink, &audit.palette, end_source);
    let assumed_start = audit.get_assumed_start();
    let mut end_cells = get_named_cells(hints);
    end_cells.extend(assumed_start);
    end_cells.retain(|&cell| blobs.iter().any(|blob| blob.bounds.holds(cell)));
    blobs.retain(|blob| !end_cells.iter().any(|&cell| blob.bounds.holds(cell)));

    audit.check_blobs(&blobs)?;
    audit.check_passages(&end_cells)?;
    let is_start_confirmed = assumed_start.is_some_and(|start| end_cells.contains(&start));
    if end_source == EndSource::Missing && !is_start_confirmed && audit.may_hide_mark() {
        return Err(PictureDoubt::LostMark);
    }
    let tiles = &mut found.cells.tiles;
    for [col, row] in end_cells {
        tiles.pixels[row * tiles.width + col] = Tile::Open;
    }
    Ok(())
}

struct Audit<'a> {
    found: &'a Found,
    ink: &'a Ink,
    palette: Palette<'a>,
    is_lossy: bool,
    end_source: EndSource,
}

impl Audit<'_> {
    /// The start of a maze that marks only its goal. A blob there confirms it.
    fn get_assumed_start(&self) -> Option<Point> {
        let has_only_goal = matches!(self.found.marks[..], [(hue, _)] if hue.tile().is_goal());
        let [first_open_cell, _] = get_corner_cells(&self.found.cells);
        first_open_cell.filter(|_| has_only_goal && self.end_source == EndSource::Missing)
    }

    fn check_blobs(&self, blobs: &[Blob]) -> Result<(), PictureDoubt> {
        let blob = blobs.iter().find(|blob| blob.may_be_obstacle || self.may_be_end(blob));
        let fleck = find_fleck(self.found, self.ink, &self.palette)
            .filter(|_| self.is_lossy && self.end_source != EndSource::User);
        let Some(cell @ [col, row]) = blob.map(|blob| blob.cell).or(fleck) else { return Ok(()) };
        let pixel = self.found.cells.area(cell).centre();
        Err(PictureDoubt::Blob { pixel, cell: Cell::new(row, col) })
    }

    /// Whether `blob` may mark an end other than those that the reading has. A grey one, such as a
    /// letter, only confirms an end that is assumed at the same position.
    fn may_be_end(&self, blob: &Blob) -> bool {
        let Found { cells, marks, .. } = self.found;
        match self.end_source {
            EndSource::User => false,
            // Lossy compression leaves coloured fringes around the marks.
            EndSource::Marks => blob.is_coloured && !self.is_lossy,
            _ if blob.is_coloured => true,
            EndSource::Doors => cells.gaps().all(|gap| blob.bounds.distance(gap) > 1),
            EndSource::Missing => {
                !(marks.is_empty() && get_corner_cells(cells).contains(&Some(blob.cell)))
            }
        }
    }

    /// `end_cells` hold the blobs that are ends. A dark one affects its passages as a blurred mark does.
    fn check_passages(&self, end_cells: &[Point]) -> Result<(), PictureDoubt> {
        let Self { found: Found { cells, marks, .. }, ink, palette, .. } = self;
        if !cells.is_lattice {
            return Ok(());
        }
        let dark_cells = end_cells.iter().filter(|&&cell| is_dark(cells, palette, cell));
        let mut mark_areas: Vec<Area> = dark_cells.map(|&cell| cells.area(cell)).collect();
        if self.is_lossy {
            mark_areas.extend(ink.marks.iter().map(|mark| mark.shape.area.clone()));
            let marked_rooms = marks.iter().filter(|(_, [col, row])| col % 2 == 1 && row % 2 == 1);
            mark_areas.extend(marked_rooms.map(|&(_, room)| cells.area(room)));
        }
        find_unclear_passage(cells, palette, ink, &mark_areas)
            .map_or(Ok(()), |pixel| Err(PictureDoubt::Passage { pixel }))
    }

    /// Whether colour noise or a drawn solution could hide a mark from the search for blobs.
    fn may_hide_mark(&self) -> bool {
        let is_coarse =
            matches!(self.found.scale, Scale::Grid { corridor: ..MIN_CORRIDOR_FOR_MARKS });
        let has_colour_noise =
            (is_coarse && self.ink.has_colour) || self.palette.has_coloured_walls();
        (self.is_lossy && has_colour_noise)
            || (self.ink.has_painted_floor && !self.found.marks.is_empty())
    }
}
