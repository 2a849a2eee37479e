//! Lays a grid over a drawing, as a lattice of thin walls or as blocks. A grid is kept only if the
//! pixels of each cell agree with it, so that the same places are joined in both.

use std::ops::Range;

use super::measure::{Edges, Widths, fill_in, peaks};
use super::plane::{Area, Dot, Plane, Point, distance, reaches_percent};
use crate::maze::Tile;

/// Fewer cells a side are more likely a few pixels that happen to line up.
const LEAST_SIDE: usize = 5;
/// So many rooms may hold a letter or an arrow that reaches their walls.
const MOST_CLUTTERED: usize = 4;
/// In a small lattice, at most one for so many cells may.
const CELLS_PER_CLUTTERED: usize = 50;
/// A cell is plainly dark, or plainly not, if so many percent of its pixels agree.
const AGREEING_PERCENT: usize = 90;
/// A band of so few pixels has none to spare for blur.
const THIN: usize = 2;
/// Scaling blurs each end of a band by a pixel, and by one more for so many of its length.
const LENGTH_PER_BLUR: usize = 8;

pub struct Cells {
    /// The pixels of each column of cells, and of each row.
    pub bands: [Vec<Range<usize>>; 2],
    pub tiles: Plane<Tile>,
    /// Whether only every other cell is a room.
    pub is_lattice: bool,
}

/// `band` without its ends, where scaling blurs it.
pub fn core(band: &Range<usize>) -> Range<usize> {
    let blur = if band.len() <= THIN { 0 } else { 1 + band.len() / LENGTH_PER_BLUR };
    band.start + blur..band.end - blur
}

/// The bands between `lines`, which are counted from the pixel `first`.
fn between(lines: &[usize], first: usize) -> Vec<Range<usize>> {
    lines.windows(2).map(|pair| first + pair[0]..first + pair[1]).collect()
}

/// Along one axis of a lattice that begins at pixel `first`: its walls and corridors, by turns.
fn lattice_bands(edges: &Edges, first: usize, widths: Widths) -> Option<Vec<Range<usize>>> {
    let (Edges { rises, falls }, Widths { wall, corridor }) = (edges, widths);
    // Both faces of a wall vote for the place where it ends: the dark falls there, and it rose one
    // wall's width before.
    let mut votes = [falls, &vec![0; wall][..]].concat();
    votes[wall..].iter_mut().zip(rises).for_each(|(votes, rises)| *votes += rises);
    // A wall shows for at least half a corridor, and two walls are nearly a pitch apart.
    let pitch = wall + corridor;
    let ends = fill_in(&peaks(&votes, corridor / 2, pitch * 3 / 4), pitch)?;
    let faces = ends.iter().flat_map(|&end| [end.saturating_sub(wall), end.min(rises.len())]);
    let bands = between(&faces.collect::<Vec<_>>(), first);
    bands.iter().all(|band| !band.is_empty()).then_some(bands)
}

/// Along one axis of a drawing that begins at pixel `first`: its blocks of about `side` pixels.
fn block_bands(edges: &Edges, first: usize, side: usize) -> Option<Vec<Range<usize>>> {
    let votes: Vec<u32> =
        edges.rises.iter().zip(&edges.falls).map(|(rises, falls)| rises + falls).collect();
    let length = votes.len();
    let mut cuts = peaks(&votes, side / 2, side.div_ceil(2));
    // A cut within a third of a block of the border is only a ragged edge.
    cuts.retain(|&cut| cut > side / 3 && cut + side / 3 < length);
    // Two cuts prove nothing about tiny blocks.
    if cuts.len() <= 2 && side <= THIN {
        return None;
    }
    let cuts = fill_in(&cuts, side)?;
    let (first_cut, last_cut) = (cuts[0], cuts[cuts.len() - 1]);
    let pitch = (last_cut - first_cut).div_ceil(cuts.len() - 1);
    // The outermost cells may be cut short or run on into a margin. So what lies beyond the cuts is
    // divided evenly, into cells of about the pitch.
    let divide = |rest: usize| {
        let count = ((rest + pitch / 2) / pitch).max(1);
        (1..=count).map(move |cell| rest * cell / count)
    };
    let before = divide(first_cut).rev().map(|at| first_cut - at);
    let after = divide(length - last_cut).map(|at| last_cut + at);
    let lines: Vec<usize> = before.chain(cuts).chain(after).collect();
    Some(between(&lines, first))
}

impl Cells {
    /// Each pixel of `area` as a cell.
    pub fn pixels(dots: &Plane<Dot>, area: &Area) -> Self {
        let mut pixels = Vec::with_capacity(area.size());
        for row in dots.rows(area) {
            pixels.extend(
                row.iter().map(|&dot| if dot == Dot::Dark { Tile::Wall } else { Tile::Open }),
            );
        }
        let bands = area.0.clone().map(|range| range.map(|at| at..at + 1).collect());
        Self { bands, tiles: Plane { width: area.columns().len(), pixels }, is_lattice: false }
    }

    /// Rooms between thin or thick lines. If the lines never open, they only rule a grid of blocks.
    pub fn lattice(
        dots: &Plane<Dot>,
        area: &Area,
        edges: &[Edges; 2],
        widths: Widths,
    ) -> Option<Self> {
        let Widths { wall, corridor } = widths;
        let [columns, rows] =
            [0, 1].map(|axis| lattice_bands(&edges[axis], area.0[axis].start, widths));
        // Walls about as wide as the corridors may be blocks.
        let is_blocky = wall.abs_diff(corridor) <= corridor / 4;
        let blur = usize::from(corridor > THIN);
        let mut cluttered = 0;
        let tile = |[col, row]: Point, cell: &Area| match (col % 2, row % 2) {
            // A post. Between blocks it may be missing, and then this is no lattice.
            (0, 0) => (!is_blocky || dots.at(cell.centre()) == Dot::Dark).then_some(Tile::Wall),
            // A room.
            (1, 1) => fill(dots, cell).or_else(|| {
                cluttered += 1;
                (dots.count(Dot::Dark, cell) * 2 < cell.size()).then_some(Tile::Open)
            }),
            // The place for a wall, which runs across in an even row and down in an odd one.
            (_, axis) => barrier(dots, cell, axis, blur),
        };
        let cells = Self::sample([columns?, rows?], true, tile)?;
        let most_cluttered = MOST_CLUTTERED.min(cells.tiles.pixels.len() / CELLS_PER_CLUTTERED);
        (cluttered <= most_cluttered).then_some(cells)
    }

    /// Whether any room of this lattice is filled in.
    pub fn has_solid_rooms(&self) -> bool {
        self.rooms().pixels.contains(&Tile::Wall)
    }

    fn rooms(&self) -> Plane<Tile> {
        let rows = self.tiles.pixels.chunks(self.tiles.width).skip(1).step_by(2);
        Plane {
            width: self.tiles.width / 2,
            pixels: rows.flat_map(|row| row.iter().copied().skip(1).step_by(2)).collect(),
        }
    }

    /// This lattice as a maze. If no wall is open, its rooms are the cells of a ruled grid.
    pub fn unruled(self) -> Option<Self> {
        let rooms = self.rooms();
        let open = |tiles: &Plane<Tile>| tiles.count_if(|tile| tile == Tile::Open);
        if open(&self.tiles) > open(&rooms) {
            return Some(self);
        }
        let bands = self.bands.map(|bands| bands.into_iter().skip(1).step_by(2).collect());
        rooms.pixels.contains(&Tile::Wall).then_some(Self {
            bands,
            tiles: rooms,
            is_lattice: false,
        })
    }

    /// Squares of about `side` pixels, each all wall or all open.
    pub fn blocks(dots: &Plane<Dot>, area: &Area, edges: &[Edges; 2], side: usize) -> Option<Self> {
        let [columns, rows] =
            [0, 1].map(|axis| block_bands(&edges[axis], area.0[axis].start, side));
        let cells = Self::sample([columns?, rows?], false, |_, cell| fill(dots, cell))?;
        let hides_wall =
            |cell: Point| [0, 1].into_iter().any(|axis| cells.hides_wall_after(dots, cell, axis));
        let Area([columns, rows]) = cells.tiles.area();
        let mut all = rows.flat_map(|row| columns.clone().map(move |col| [col, row]));
        if all.any(hides_wall) { None } else { Some(cells) }
    }

    /// Whether a thin wall may hide in the blur between `cell` and the next along `axis`, though
    /// both are open.
    fn hides_wall_after(&self, dots: &Plane<Dot>, cell: Point, axis: usize) -> bool {
        let mut next = cell;
        next[axis] += 1;
        let is_open = |at: Point| self.tiles.area().holds(at) && self.tiles.at(at) == Tile::Open;
        if !is_open(cell) || !is_open(next) {
            return false;
        }
        let (one, other) = (self.area(cell), self.area(next));
        let seam = core(&one.0[axis]).end..core(&other.0[axis]).start;
        if seam.is_empty() {
            return false;
        }
        let slot = Area::on(axis, seam, one.0[1 - axis].clone());
        barrier(dots, &slot, 1 - axis, 0) != Some(Tile::Open)
    }

    /// The cells of these `bands`. `None` if they are too few, or if `tile` cannot tell one of
    /// them.
    fn sample(
        bands: [Vec<Range<usize>>; 2],
        is_lattice: bool,
        mut tile: impl FnMut(Point, &Area) -> Option<Tile>,
    ) -> Option<Self> {
        let [columns, rows] = &bands;
        if columns.len().min(rows.len()) < LEAST_SIDE {
            return None;
        }
        let mut pixels = Vec::with_capacity(columns.len() * rows.len());
        for (row, down) in rows.iter().enumerate() {
            for (col, across) in columns.iter().enumerate() {
                pixels.push(tile([col, row], &Area([across.clone(), down.clone()]))?);
            }
        }
        Some(Self { tiles: Plane { width: columns.len(), pixels }, bands, is_lattice })
    }

    /// The pixels of a cell.
    pub fn area(&self, cell: Point) -> Area {
        Area([0, 1].map(|axis| self.bands[axis][cell[axis]].clone()))
    }

    /// The pixels of a cell, without the rim that scaling blurs.
    pub fn core_area(&self, cell: Point) -> Area {
        Area(self.area(cell).0.each_ref().map(core))
    }

    /// The cells that overlap the `pixels`.
    pub fn find_cells(&self, pixels: &Area) -> Area {
        Area([0, 1].map(|axis| {
            let (bands, range) = (&self.bands[axis], &pixels.0[axis]);
            bands.partition_point(|band| band.end <= range.start)
                ..bands.partition_point(|band| band.start < range.end)
        }))
    }

    /// Whether `cell` is as large as a room, and not a post or a thin wall of a lattice.
    pub fn can_hold_mark(&self, cell: Point) -> bool {
        !self.is_lattice
            || (0..2).all(|axis| {
                let bands = &self.bands[axis];
                cell[axis] % 2 == 1 || bands[cell[axis]].len() * 4 >= bands[1].len() * 3
            })
    }

    /// The pixels of all the cells.
    pub fn covered(&self) -> Area {
        self.area([0, 0]).union(&self.area(self.bands.each_ref().map(|bands| bands.len() - 1)))
    }

    /// The open cells of the outer ring, clockwise from its corner.
    pub fn gaps(&self) -> impl Iterator<Item = Point> {
        let [right, bottom] = self.bands.each_ref().map(|bands| bands.len() - 1);
        let ring = ((0..right).map(|col| [col, 0]))
            .chain((0..bottom).map(move |row| [right, row]))
            .chain((1..=right).rev().map(move |col| [col, bottom]))
            .chain((1..=bottom).rev().map(|row| [0, row]));
        ring.filter(|&cell| self.tiles.at(cell) != Tile::Wall)
    }

    /// The middle of each run of gaps, in reading order.
    pub fn doors(&self) -> Vec<Point> {
        let gaps: Vec<Point> = self.gaps().collect();
        let runs =
            gaps.chunk_by(|one, next| one[0].abs_diff(next[0]) + one[1].abs_diff(next[1]) == 1);
        let mut doors: Vec<Point> = runs.map(|run| run[run.len() / 2]).collect();
        doors.sort_unstable_by_key(|&[col, row]| (row, col));
        doors
    }

    /// The cell that holds `pixel` or is nearest to it. In a lattice, the nearest room.
    pub fn locate(&self, pixel: Point) -> Point {
        [0, 1].map(|axis| {
            let bands = self.bands[axis]
                .iter()
                .enumerate()
                .filter(|(at, _)| !self.is_lattice || at % 2 == 1);
            bands.min_by_key(|(_, band)| distance(band, pixel[axis])).map_or(0, |(at, _)| at)
        })
    }
}

/// What fills `cell`, if its pixels agree. A letter that floats in it leaves it open.
fn fill(dots: &Plane<Dot>, cell: &Area) -> Option<Tile> {
    let core = Area(cell.0.each_ref().map(core));
    let (dark, size) = (dots.count(Dot::Dark, &core), core.size());
    if reaches_percent(dark, size, AGREEING_PERCENT) {
        return Some(Tile::Wall);
    }
    let is_light = reaches_percent(size - dark, size, AGREEING_PERCENT);
    let dark_floats = || {
        let without_rim =
            |range: &Range<usize>| range.start + 1..(range.end - 1).max(range.start + 1);
        dots.count(Dot::Dark, &Area(core.0.each_ref().map(without_rim))) == dark
    };
    // A mark that covers more than a quarter of the cell may have a dark outline.
    let is_marked = || dots.count(Dot::Mark, &core) * 4 > size;
    (is_light || dark_floats() || is_marked()).then_some(Tile::Open)
}

/// Whether a wall runs through `slot` along `axis`, or none does. It may be off by `blur` pixels.
/// `None` if the pixels show neither.
fn barrier(dots: &Plane<Dot>, slot: &Area, axis: usize, blur: usize) -> Option<Tile> {
    let (along, across) = (core(&slot.0[axis]), &slot.0[1 - axis]);
    let across =
        across.start.saturating_sub(blur)..(across.end + blur).min(dots.area().0[1 - axis].end);
    // How many cross-sections meet a wall, and how many are clear. One under a mark is neither.
    let (mut dark, mut light) = (0, 0);
    for at in along.clone() {
        let section = Area::on(axis, at..at + 1, across.clone());
        // A hairline, such as the axis of a plot, is no wall among thick ones.
        if dots.count(Dot::Dark, &section) > slot.0[1 - axis].len() / 4 {
            dark += 1;
        } else {
            // A mark that only touches the slot hides nothing in it.
            let within = Area::on(axis, at..at + 1, slot.0[1 - axis].clone());
            light += usize::from(dots.count(Dot::Mark, &within) * 2 <= within.size());
        }
    }
    // A wall has no hole, and marks hide at most three quarters of it. Posts may reach into a third
    // of a doorway.
    if light == 0 && dark > 0 && dark * 4 >= along.len() {
        return Some(Tile::Wall);
    }
    (dark * 3 <= along.len()).then_some(Tile::Open)
}
