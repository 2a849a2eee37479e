//! Tells the maze from its margin: the rectangle round its large shapes, or for a round maze their
//! convex hull.

use std::ops::Range;

use super::plane::{Area, Dot, Plane, Point, reaches_percent};
use super::shapes::{Corners, Shape, Shapes};

/// A shape is large if it is at least one part in so many of the longest. Captions are not.
const LARGE: usize = 3;
/// A row through a maze meets at least so many walls. One through a rule or a page's border meets
/// at most two.
const CROSSINGS: usize = 3;

/// An outer wall darkens so much of each side, and so much of the whole outline.
const SIDE_PERCENT: usize = 40;
const OUTLINE_PERCENT: usize = 72;

/// A shape that fills so many percent of its rectangle is a bar.
const BAR_PERCENT: usize = 75;
/// A shape whose first and last rows span so many percent of its width is a rule, a bar or a box.
const STRAIGHT_PERCENT: usize = 80;

/// Ticks stick out of a plot's axes by at most one part in so many.
const TICKS: usize = 16;

/// Large dark shapes that may be the maze.
pub struct Body {
    pub area: Area,
    /// The numbers of the shapes, in order.
    shapes: Vec<usize>,
}

/// All the large shapes, and then, if that is less, those without rules, borders and bars.
pub fn bodies(dots: &Plane<Dot>, dark: &Shapes) -> Vec<Body> {
    // The shape with the most runs is surely part of the maze.
    let busiest = dark.shapes.iter().max_by_key(|shape| shape.runs);
    let busiest = busiest.map(|shape| shape.area.grown(&dots.area()));
    let is_decoration = |shape: &Shape| {
        let Area([across, down]) = &shape.area;
        let is_bar = reaches_percent(shape.pixels, shape.area.size(), BAR_PERCENT);
        let is_simple = shape.runs < CROSSINGS * down.len() || is_bar;
        let is_straight =
            reaches_percent(shape.first_run.min(shape.last_run), across.len(), STRAIGHT_PERCENT);
        // The axes of a plot have ticks, and so are not straight.
        let surrounds =
            busiest.as_ref().is_some_and(|it| *it != shape.area && shape.area.contains(it));
        is_simple && (is_straight || (surrounds && framed(dots, &shape.area, TICKS).is_some()))
    };
    let body = |is_wanted: &dyn Fn(&Shape) -> bool| {
        let wanted = || dark.shapes.iter().enumerate().filter(|(_, shape)| is_wanted(shape));
        let longest = &wanted().max_by_key(|(_, shape)| shape.area.longer_side())?.1.area;
        // Doors cut a long, narrow maze into pieces that may be no longer than it is wide.
        let (length, width) = (longest.longer_side(), longest.shorter_side());
        let least = (length / LARGE).min(width / 2).max(length / (LARGE * LARGE));
        let large = || wanted().filter(|(_, shape)| shape.area.longer_side() >= least);
        let area = Area::enclosing(large().map(|(_, shape)| &shape.area))?;
        Some(Body { area, shapes: large().map(|(number, _)| number).collect() })
    };
    let mut bodies: Vec<Body> =
        body(&|_| true).into_iter().chain(body(&|it| !is_decoration(it))).collect();
    bodies.dedup_by(|one, other| one.area == other.area);
    bodies
}

/// `area` without what sticks out of it, if its outline is then mostly wall. Up to one part in
/// `parts` of each side may go.
pub fn framed(dots: &Plane<Dot>, area: &Area, parts: usize) -> Option<Area> {
    let (mut frame, mut percents) = (area.clone(), 0);
    for axis in [0, 1] {
        let (along, across) = (&area.0[axis], &area.0[1 - axis]);
        let percent_dark = |at: usize| {
            let line = Area::on(axis, at..at + 1, across.clone());
            100 * dots.count(Dot::Dark, &line) / line.size()
        };
        // Going in from one side: where the wall begins, and how dark it is.
        let outer_wall = |inwards: &mut dyn Iterator<Item = usize>| {
            let mut lines = inwards.take(1 + along.len() / parts).map(|at| (at, percent_dark(at)));
            let (at, outermost) = lines.find(|&(_, percent)| percent >= SIDE_PERCENT)?;
            // The first line of a wall may be ragged, so the second counts if it is darker.
            let second = lines.next().map_or(0, |(_, percent)| percent);
            Some((at, outermost.max(second)))
        };
        let (first, first_percent) = outer_wall(&mut along.clone())?;
        let (last, last_percent) = outer_wall(&mut along.clone().rev())?;
        frame.0[axis] = first..last + 1;
        percents += first_percent + last_percent;
    }
    // That is the sum over the four sides.
    (percents >= 4 * OUTLINE_PERCENT).then_some(frame)
}

impl Body {
    /// Whether this is a drawing of corridors, and no field with a few obstacles.
    pub fn is_maze(&self, dark: &Shapes) -> bool {
        // Most of a maze's ink is in walls that reach at least halfway across it.
        let is_long = |shape: &&Shape| shape.area.longer_side() * 2 >= self.area.longer_side();
        let long: usize = self.within(dark).filter(is_long).map(|shape| shape.pixels).sum();
        let all: usize = self.within(dark).map(|shape| shape.pixels).sum();
        long * 2 > all && self.crossings(dark) >= CROSSINGS
    }

    /// How many walls a row of pixels meets, on average.
    pub fn crossings(&self, dark: &Shapes) -> usize {
        self.within(dark).map(|shape| shape.runs).sum::<usize>() / self.area.rows().len()
    }

    /// The shapes within the body's rectangle, large and small.
    fn within<'a>(&self, dark: &'a Shapes) -> impl Iterator<Item = &'a Shape> {
        dark.shapes.iter().filter(|shape| self.area.contains(&shape.area))
    }

    pub fn hull(&self, dark: &Shapes) -> Hull {
        let (top, height, right) =
            (self.area.rows().start, self.area.rows().len(), self.area.columns().end);
        // For each row, how far its first dark pixel is from the left, and its last from the right.
        let mut depths = [vec![None; height], vec![None; height]];
        for (y, run) in dark.runs(|shape| self.shapes.binary_search(&shape).is_ok()) {
            depths[0][y - top].get_or_insert(run.start);
            depths[1][y - top] = Some(right - run.end);
        }
        let [lefts, rights] = depths.map(|depths| tighten(&depths));
        let rows = lefts.into_iter().zip(rights).map(|(left, depth)| left..left.max(right - depth));
        Hull { top, rows: rows.collect() }
    }
}

/// A convex hull: the columns within it, for each row from `top` down.
pub struct Hull {
    top: usize,
    rows: Vec<Range<usize>>,
}

impl Hull {
    /// Empty above the hull and below it.
    pub fn columns(&self, y: usize) -> Range<usize> {
        y.checked_sub(self.top).and_then(|row| self.rows.get(row)).cloned().unwrap_or(0..0)
    }
}

/// The lower convex hull of `depths`, by Andrew's monotone chain: where a string pulled tight
/// against them passes each row.
fn tighten(depths: &[Option<usize>]) -> Vec<usize> {
    // Where the line between two points passes row `y`, times the rows between them, so that it is
    // a whole number.
    let between = |[x0, y0]: Point, [x1, y1]: Point, y: usize| x0 * (y1 - y) + x1 * (y - y0);
    let mut chain: Vec<Point> = Vec::new();
    for next in depths.iter().enumerate().filter_map(|(y, &x)| Some([x?, y])) {
        while let [.., before, last] = chain[..]
            && between(before, next, last[1]) <= last[0] * (next[1] - before[1])
        {
            chain.pop();
        }
        chain.push(next);
    }
    let edges = chain.windows(2).flat_map(|ends| {
        let (from, to) = (ends[0], ends[1]);
        (from[1]..to[1]).map(move |y| between(from, to, y).div_ceil(to[1] - from[1]))
    });
    edges.chain(chain.last().map(|last| last[0])).collect()
}

/// The middle of each opening by which the largest open shape meets the outside of `hull`.
/// Smaller ones lie between the hull and a wall.
pub fn doors(open: &Plane<bool>, hull: &Hull) -> Vec<Point> {
    /// So many are enough to show that there are too many.
    const MOST: usize = 8;
    let floors = Shapes::new(open, Corners::Part, |is_open| is_open);
    let largest = (0..floors.shapes.len()).max_by_key(|&it| floors.shapes[it].pixels);
    let columns = |y: Option<usize>| y.map_or(0..0, |y| hull.columns(y));
    let mut edge = open.map(|_| false);
    for (y, run) in floors.runs(|shape| Some(shape) == largest) {
        let [above, here, below] = [y.checked_sub(1), Some(y), Some(y + 1)].map(columns);
        // The columns that have the hull's inside on all four sides. The rest of the run is edge.
        let within = above.start.max(below.start).max(here.start + 1)
            ..above.end.min(below.end).min(here.end.saturating_sub(1));
        for x in (run.start..run.end.min(within.start)).chain(run.start.max(within.end)..run.end) {
            edge.pixels[y * open.width + x] = true;
        }
    }
    let openings = Shapes::new(&edge, Corners::Join, |is_edge| is_edge);
    (0..openings.shapes.len().min(MOST)).map(|opening| openings.middle(opening)).collect()
}
