//! A picture as a flat array, and rectangles in it.

use std::ops::Range;

/// A pixel's column and row. An *axis* is an index into a point or an [`Area`]: 0 for columns and 1
/// for rows. So `1 - axis` is the other one, and one piece of code serves both directions.
pub type Point = [usize; 2];

/// What a pixel is taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dot {
    Light,
    Dark,
    /// Part of a coloured mark, which may hide a wall.
    Mark,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Plane<T> {
    pub width: usize,
    pub pixels: Vec<T>,
}

/// The columns and the rows of a rectangle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area(pub [Range<usize>; 2]);

impl<T: Copy> Plane<T> {
    pub fn area(&self) -> Area {
        Area([0..self.width, 0..self.pixels.len() / self.width])
    }

    pub fn at(&self, [x, y]: Point) -> T {
        self.pixels[y * self.width + x]
    }

    pub fn rows(&self, Area([across, down]): &Area) -> impl Iterator<Item = &[T]> {
        down.clone().map(|y| &self.pixels[y * self.width..][across.clone()])
    }

    pub fn count_if(&self, test: impl Fn(T) -> bool) -> usize {
        count_if(&self.pixels, test)
    }

    pub fn any(&self, test: impl Fn(T) -> bool) -> bool {
        self.pixels.chunks(self.width).any(|row| count_if(row, &test) > 0)
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Plane<U> {
        Plane { width: self.width, pixels: self.pixels.iter().copied().map(change).collect() }
    }
}

/// Counting in bytes, a chunk at a time, lets the processor test many pixels at once.
pub fn count_if<T: Copy>(pixels: &[T], test: impl Fn(T) -> bool) -> usize {
    /// Few enough for their count to fit in a byte.
    const CHUNK: usize = 128;
    let count = |chunk: &[T]| chunk.iter().map(|&pixel| u8::from(test(pixel))).sum::<u8>();
    pixels.chunks(CHUNK).map(|chunk| usize::from(count(chunk))).sum()
}

impl Plane<Dot> {
    /// The rectangle round all the dark pixels.
    pub fn inked(&self) -> Option<Area> {
        let is_dark = |&dot: &Dot| dot == Dot::Dark;
        let spans = self.pixels.chunks(self.width).enumerate().filter_map(|(y, row)| {
            let (first, last) = (row.iter().position(is_dark)?, row.iter().rposition(is_dark)?);
            Some(Area([first..last + 1, y..y + 1]))
        });
        spans.reduce(|all, span| all.union(&span))
    }

    pub fn count(&self, dot: Dot, area: &Area) -> usize {
        self.rows(area).map(|row| count_if(row, |it| it == dot)).sum()
    }
}

impl Area {
    /// The rectangle that has the range `along` on `axis`, and `across` on the other.
    pub fn on(axis: usize, along: Range<usize>, across: Range<usize>) -> Self {
        Self(if axis == 0 { [along, across] } else { [across, along] })
    }

    /// The least rectangle that holds all the `areas`.
    pub fn enclosing<'a>(areas: impl IntoIterator<Item = &'a Self>) -> Option<Self> {
        areas.into_iter().cloned().reduce(|all, area| all.union(&area))
    }

    pub const fn columns(&self) -> &Range<usize> {
        &self.0[0]
    }

    pub const fn rows(&self) -> &Range<usize> {
        &self.0[1]
    }

    /// Its pixels in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let [columns, rows] = self.0.clone();
        rows.flat_map(move |y| columns.clone().map(move |x| [x, y]))
    }

    /// How many pixels it has.
    pub fn size(&self) -> usize {
        self.0[0].len() * self.0[1].len()
    }

    pub fn longer_side(&self) -> usize {
        self.0[0].len().max(self.0[1].len())
    }

    pub fn shorter_side(&self) -> usize {
        self.0[0].len().min(self.0[1].len())
    }

    pub fn centre(&self) -> Point {
        self.0.clone().map(|range| range.start + range.len() / 2)
    }

    pub fn union(self, other: &Self) -> Self {
        Self([0, 1].map(|axis| {
            let (one, other) = (&self.0[axis], &other.0[axis]);
            one.start.min(other.start)..one.end.max(other.end)
        }))
    }

    /// This rectangle with one more pixel on each side, where that is within `whole`.
    pub fn grown(&self, whole: &Self) -> Self {
        Self([0, 1].map(|axis| {
            self.0[axis].start.saturating_sub(1)..(self.0[axis].end + 1).min(whole.0[axis].end)
        }))
    }

    /// This rectangle without a border of one part in `parts` of each side.
    pub fn core(&self, parts: usize) -> Self {
        Self(self.0.each_ref().map(|range| {
            let border = range.len() / parts;
            range.start + border..range.end - border
        }))
    }

    /// How many pixels `point` lies outside, along the axis on which that is more.
    pub fn distance(&self, point: Point) -> usize {
        self.0.iter().zip(point).map(|(range, at)| distance(range, at)).max().unwrap_or(0)
    }

    pub fn holds(&self, point: Point) -> bool {
        self.distance(point) == 0
    }

    pub fn contains(&self, other: &Self) -> bool {
        self.clone().union(other) == *self
    }
}

/// Whether `part` is at least so many `percent` of `whole`.
pub const fn reaches_percent(part: usize, whole: usize, percent: usize) -> bool {
    part as u64 * 100 >= whole as u64 * percent as u64
}

/// How many pixels `at` lies outside `range`.
pub fn distance(range: &Range<usize>, at: usize) -> usize {
    range.start.saturating_sub(at).max((at + 1).saturating_sub(range.end))
}
