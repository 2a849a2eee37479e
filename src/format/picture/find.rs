//! Finds the maze in a picture. It takes the first of these that fits: a grid within an outer wall,
//! pixels within one, blocks without one, and pixels within any outline. Failing all, the whole
//! picture is the maze, a pixel to a cell.

use std::cell::OnceCell;

use super::cells::Cells;
use super::ink::{Ink, Thresholds};
use super::marks::{self, Placed};
use super::measure::{Edges, Widths};
use super::outline::{Body, bodies, doors, framed};
use super::plane::{Area, Dot, Plane, Point, reaches_percent};
use super::shapes::{Corners, Shapes};
use crate::format::reading::Scale;
use crate::maze::{Cell, Tile};

/// Ticks and arrows may stick out of an outer wall by one part in so many of its length.
const OVERHANG: usize = 8;
/// Nothing may stick out.
const EXACT: usize = usize::MAX;
/// A drawing whose walls and corridors are both thinner than this has one pixel a cell.
const WIDE: usize = 2;
/// A smaller rectangle of pixels is an obstacle, and no maze with a margin.
const LEAST_SIDE: usize = 5;
/// A smaller drawing has no room for curves.
const LEAST_OUTLINE: usize = 24;
/// Lines so many times thinner than the corridors, and so many in each row, are a maze even if
/// loops keep them apart.
const CORRIDOR_PER_LINE: usize = 2;
const MANY_WALLS: usize = 5;
/// A lattice has at most one gap for so many of its rows and columns.
const BANDS_PER_GAP: usize = 3;
/// A lattice may leave out one line of pixels along each side.
const SIDES: usize = 4;
/// Blocks are at least so many times wider than the lines that rule them.
const RULED: usize = 4;
/// An outer wall has at most one door for so many pixels of its width and height.
const SIDE_PER_DOOR: usize = 8;
/// An entrance and an exit.
const DOORS: usize = 2;
/// A floor is in one piece if its largest part is so many percent of it.
const WHOLE_PERCENT: usize = 90;

/// What the walls of a grid may be drawn with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Walls {
    /// In a pale ink only lines are trusted, since grey cells are open.
    Lines,
    LinesOrBlocks,
}

pub struct Found {
    pub cells: Cells,
    pub scale: Scale,
    pub marks: Vec<Placed>,
    /// The middle of each opening in the outer wall.
    pub doors: Vec<Point>,
    /// Whether a margin was left out, so that the maze must be entered by its doors.
    pub has_margin: bool,
}

impl Found {
    /// Whether this is a lattice that has no entrance and exit, and whose floor falls into pieces.
    /// That is how a maze looks if its walls were taken for its floor.
    pub fn is_in_pieces(&self) -> bool {
        let lacks_ends =
            self.doors.len() > DOORS || (self.doors.is_empty() && self.marks.is_empty());
        if !(self.cells.is_lattice && self.has_margin && lacks_ends) {
            return false;
        }
        let floors = Shapes::new(&self.cells.tiles, Corners::Part, |tile| tile != Tile::Wall);
        let sizes = || floors.shapes.iter().map(|shape| shape.pixels);
        !reaches_percent(sizes().max().unwrap_or(0), sizes().sum(), WHOLE_PERCENT)
    }
}

/// The maze, and whether its walls may as well be the light pixels.
pub fn find(ink: &Ink) -> (Found, bool) {
    let Thresholds { faint, light, plain } = ink.thresholds();
    let dots = ink.dots(plain);
    let drawing = Drawing::new(ink, &dots);
    let widths = Widths::measure(&dots, &dots.area());
    // Lines that scaling has made pale show only at a lighter threshold, at which all else may
    // blur. `None` if that threshold changes no pixel.
    let paler = |threshold| ink.has_between(plain, threshold).then(|| ink.dots(threshold));
    let paler_grid = |threshold, walls| Drawing::new(ink, &paler(threshold)?).within_walls(walls);
    let paler_outline = || {
        let is_thin = widths.is_none_or(|widths| widths.wall <= WIDE);
        if is_thin { Drawing::new(ink, &paler(light)?).outlined() } else { None }
    };
    let in_plain_ink = || {
        let is_one_pixel_a_cell = widths.is_some_and(|it| it.wall.max(it.corridor) < WIDE)
            && !ink.has_between(plain, faint);
        if is_one_pixel_a_cell {
            return drawing.cropped();
        }
        drawing
            .within_walls(Walls::LinesOrBlocks)
            .or_else(|| paler_grid(faint, Walls::LinesOrBlocks))
            .or_else(|| drawing.cropped())
            .or_else(|| drawing.borderless())
            .or_else(paler_outline)
            .or_else(|| drawing.outlined())
    };
    let found = paler_grid(faint, Walls::Lines)
        .or_else(|| paler_grid(light, Walls::Lines))
        .or_else(in_plain_ink)
        .unwrap_or_else(|| drawing.pixels(widths));
    let may_be_negative =
        found.doors.len() != DOORS && widths.is_some_and(|it| drawing.may_be_negative(it));
    (found, may_be_negative)
}

/// A picture in dark and light.
struct Drawing<'a> {
    ink: &'a Ink,
    dots: &'a Plane<Dot>,
    /// The dark shapes and the bodies that they make, which are found only if they are needed.
    dark: OnceCell<(Shapes, Vec<Body>)>,
}

impl<'a> Drawing<'a> {
    const fn new(ink: &'a Ink, dots: &'a Plane<Dot>) -> Self {
        Self { ink, dots, dark: OnceCell::new() }
    }

    fn dark(&self) -> &(Shapes, Vec<Body>) {
        self.dark.get_or_init(|| {
            let shapes = Shapes::new(self.dots, Corners::Join, |dot| dot == Dot::Dark);
            let bodies = bodies(self.dots, &shapes);
            (shapes, bodies)
        })
    }

    fn bodies(&self) -> &[Body] {
        &self.dark().1
    }

    /// The grid within an outer wall. Of a page's border and the maze in it, the maze has the doors
    /// and the marks.
    fn within_walls(&self, walls: Walls) -> Option<Found> {
        let frames =
            self.bodies().iter().filter_map(|body| framed(self.dots, &body.area, OVERHANG));
        let mut grids = frames.filter_map(|frame| self.grid(&frame, walls));
        let outer = grids.next()?;
        if outer.cells.gaps().count() == DOORS {
            return Some(outer);
        }
        let marks_in = |found: &Found| {
            let covered = found.cells.covered();
            self.ink.marks.iter().filter(|mark| covered.holds(mark.middle)).count()
        };
        let is_the_maze = |inner: &Found| {
            inner.cells.gaps().count() <= DOORS && marks_in(inner) == marks_in(&outer)
        };
        Some(grids.next().filter(is_the_maze).unwrap_or(outer))
    }

    /// The grid that fills `area`.
    fn grid(&self, area: &Area, walls: Walls) -> Option<Found> {
        let widths @ Widths { wall, corridor } = Widths::measure(self.dots, area)?;
        // The sides that blocks may have. Thin light runs may be only the lines that part dark
        // blocks.
        let sides = if corridor * RULED <= wall {
            [wall + corridor, corridor]
        } else {
            [wall.min(corridor), wall.max(corridor)]
        };
        if wall.max(corridor) < WIDE {
            return None;
        }
        let edges = Edges::count(self.dots, area);
        let is_walled = |cells: &Cells| {
            cells.gaps().count() * BANDS_PER_GAP <= cells.bands[0].len() + cells.bands[1].len()
        };
        let fills = |cells: &Cells| {
            let covered = cells.covered();
            self.dots.count(Dot::Light, area) - self.dots.count(Dot::Light, &covered)
                <= SIDES * area.longer_side()
        };
        let lattice = Cells::lattice(self.dots, area, &edges, widths).filter(|cells| {
            is_walled(cells) && fills(cells) && !(walls == Walls::Lines && cells.has_solid_rooms())
        });
        // A wall or a mark of one pixel shows that a pixel is a cell.
        let has_blocks = walls == Walls::LinesOrBlocks
            && wall >= WIDE
            && self.ink.marks.iter().map(|mark| mark.shape.pixels).max() != Some(1);
        let mut sides = sides.into_iter().filter(|&side| has_blocks && side >= WIDE);
        let blocks = || sides.find_map(|side| Cells::blocks(self.dots, area, &edges, side));
        let cells = lattice.and_then(Cells::unruled).or_else(blocks)?;
        let corridor = cells.area(cells.locate(area.centre())).0[0].len();
        self.with_marks(cells, Scale::Grid { corridor }, corridor)
    }

    /// Blocks with no outer wall. They fill a board that is faintly ruled or tinted, or else the
    /// page.
    fn borderless(&self) -> Option<Found> {
        let faint = self.ink.dots(self.ink.faintest());
        let board = faint.inked().and_then(|inked| framed(&faint, &inked, OVERHANG));
        if let Some(found) = board.and_then(|board| self.grid(&board, Walls::LinesOrBlocks)) {
            return Some(found);
        }
        let ((dark, bodies), whole) = (self.dark(), self.dots.area());
        let has_margin = |body: &Body| {
            (0..2).all(|axis| {
                body.area.0[axis].start > 0 && body.area.0[axis].end < whole.0[axis].end
            })
        };
        let is_on_page = bodies.first().is_some_and(|body| has_margin(body) && body.is_maze(dark));
        self.grid(&whole, Walls::LinesOrBlocks)
            .filter(|found| !is_on_page || !found.marks.is_empty())
    }

    fn with_marks(&self, cells: Cells, scale: Scale, corridor: usize) -> Option<Found> {
        let area = cells.covered();
        let gaps: Vec<Point> = cells.gaps().collect();
        let marks = marks::place(&self.ink.marks, &cells, &gaps, corridor, |at| area.holds(at))?;
        Some(Found {
            doors: cells.doors(),
            has_margin: area != self.dots.area(),
            cells,
            scale,
            marks,
        })
    }

    /// A maze of one pixel a cell, without its margin.
    fn cropped(&self) -> Option<Found> {
        let inked = self.dots.inked().filter(|inked| *inked != self.dots.area())?;
        // Only a caption makes it worth finding the shapes.
        let area = framed(self.dots, &inked, EXACT)
            .or_else(|| framed(self.dots, &self.bodies().first()?.area, EXACT))?;
        let is_hollow = self.dots.count(Dot::Dark, &area) < area.size();
        let is_fine = is_hollow
            && Widths::measure(self.dots, &area)
                .is_none_or(|widths| widths.corridor <= WIDE || widths.wall == 1);
        let corner = Cell::new(area.rows().start, area.columns().start);
        if !is_fine || area.shorter_side() < LEAST_SIDE {
            return None;
        }
        let cells = Cells::pixels(self.dots, &area);
        let most_doors = DOORS.max((area.columns().len() + area.rows().len()) / SIDE_PER_DOOR);
        self.with_marks(cells, Scale::Cropped { corner }, 1)
            .filter(|found| found.doors.len() <= most_doors)
    }

    /// A maze of any shape in pixels, with all outside its convex hull made wall.
    fn outlined(&self) -> Option<Found> {
        let ((dark, bodies), whole) = (self.dark(), self.dots.area());
        bodies.iter().rev().find_map(|body| {
            let Widths { wall, corridor } = Widths::measure(self.dots, &body.area)?;
            let is_maze = body.is_maze(dark)
                || (corridor > CORRIDOR_PER_LINE * wall && body.crossings(dark) > MANY_WALLS);
            let is_framed = framed(self.dots, &body.area, OVERHANG).is_some();
            let is_roomy = corridor > WIDE && body.area.shorter_side() >= LEAST_OUTLINE;
            if !is_roomy || !(is_framed || is_maze) || (is_framed && body.area == whole) {
                return None;
            }
            let hull = body.hull(dark);
            let mut cells = Cells::pixels(self.dots, &whole);
            for (y, row) in cells.tiles.pixels.chunks_mut(self.dots.width).enumerate() {
                let inside = hull.columns(y);
                row[..inside.start].fill(Tile::Wall);
                row[inside.end..].fill(Tile::Wall);
            }
            let doors = doors(&cells.tiles.map(|tile| tile != Tile::Wall), &hull);
            let marks = marks::place(&self.ink.marks, &cells, &doors, corridor, |[x, y]| {
                hull.columns(y).contains(&x)
            })?;
            Some(Found { cells, scale: Scale::Outlined, marks, doors, has_margin: true })
        })
    }

    /// The whole picture, a pixel to a cell.
    fn pixels(&self, widths: Option<Widths>) -> Found {
        let whole = self.dots.area();
        let cells = Cells::pixels(self.dots, &whole);
        let has_doors = widths.is_some_and(|it| it.corridor > WIDE)
            && framed(self.dots, &whole, EXACT).is_some();
        let doors = if has_doors { cells.doors() } else { Vec::new() };
        let marks = marks::place(&self.ink.marks, &cells, &[], 1, |_| true).unwrap_or_default();
        Found { cells, scale: Scale::Pixels, marks, doors, has_margin: false }
    }

    /// Whether the light pixels are thin lines, and make an outer wall with at most two doors.
    fn may_be_negative(&self, Widths { wall, corridor }: Widths) -> bool {
        let widest_mark = self.ink.marks.iter().map(|mark| mark.shape.area.longer_side()).max();
        // Marks that fit into the light parts show that those are the corridors.
        if widest_mark.is_some_and(|mark| mark <= corridor + 1) {
            return false;
        }
        let negative = || {
            self.dots.map(|dot| match dot {
                Dot::Light => Dot::Dark,
                Dot::Dark => Dot::Light,
                Dot::Mark => Dot::Mark,
            })
        };
        let found = || Drawing::new(self.ink, &negative()).within_walls(Walls::Lines);
        wall >= CORRIDOR_PER_LINE * corridor
            && wall > WIDE
            && found().is_some_and(|it| it.doors.len() <= DOORS)
    }
}
