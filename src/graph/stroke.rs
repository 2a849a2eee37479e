//! The line of each edge across a drawing: straight if it can be, and otherwise bent round the
//! nodes that are in its way.

use super::Graph;
use super::drawing::{Area, Extent, Spot};
use super::labels::labelled;
use super::point::{Point, floor};
use crate::maze::{Cost, Node};

/// How far the middle of an edge may be pushed aside, in columns. The first that works is taken.
const BENDS: [f64; 11] = [0.0, 2.5, -2.5, 4.0, -4.0, 6.0, -6.0, 9.0, -9.0, 13.0, -13.0];
/// A stroke has this many points to each column of its length, so that it is drawn with no gaps.
const POINTS_PER_COLUMN: f64 = 3.0;

#[derive(Clone, Debug)]
pub struct Stroke {
    pub from: Node,
    pub to: Node,
    /// If so, it stands for the edge back too.
    pub is_two_way: bool,
    /// Points close together, from the border of one box to that of the other. A self-loop has
    /// none.
    pub points: Vec<Point>,
    /// The text that is written on it, and where that begins.
    pub label: Option<(String, Spot)>,
}

impl Point {
    /// The character that it lies in.
    #[must_use]
    pub const fn spot(self) -> Spot {
        (floor(self.x), floor(self.y))
    }
}

/// A stroke for each edge of `graph`, or for each pair of edges that mirror each other.
pub fn route(graph: &Graph, boxes: &[Area], room: Extent) -> Vec<Stroke> {
    let mut strokes: Vec<(Stroke, Cost)> = Vec::new();
    for (from, edge) in graph.outgoing().all() {
        let cost_back = graph.cost(edge.to, from);
        let is_two_way = cost_back == Some(edge.cost);
        if is_two_way && from > edge.to {
            continue;
        }
        // If the edge back has another cost, each of the two bends to its own right.
        let keeps_right = cost_back.is_some() && !is_two_way;
        let bends = BENDS.into_iter().filter(|&bend| !keeps_right || bend > 0.0);
        let ends = [from, edge.to].map(|node| boxes[node.index()]);
        let points = clearest_curve(ends, bends, boxes, room);
        strokes.push((Stroke { from, to: edge.to, is_two_way, points, label: None }, edge.cost));
    }
    labelled(graph, strokes, boxes, room)
}

/// The curve between `ends` that least often leaves the `room`, or runs through or beside another box.
fn clearest_curve(
    ends: [Area; 2],
    bends: impl Iterator<Item = f64>,
    boxes: &[Area],
    room: Extent,
) -> Vec<Point> {
    let widened = |area: &Area| Area {
        x: area.x - 1,
        extent: Extent { width: area.extent.width + 2, ..area.extent },
        ..*area
    };
    let is_blocked = |spot: Spot| {
        let mut others = boxes.iter().filter(|area| !ends.contains(area));
        !room.contains(spot) || others.any(|area| widened(area).contains(spot))
    };
    let (mut best, mut fewest_blocked) = (Vec::new(), usize::MAX);
    for bend in bends {
        let points = curve(ends, bend);
        let blocked = spots(&points).into_iter().filter(|&spot| is_blocked(spot)).count();
        if blocked < fewest_blocked {
            (best, fewest_blocked) = (points, blocked);
        }
        if blocked == 0 {
            break;
        }
    }
    best
}

/// The characters that `points` pass through.
pub fn spots(points: &[Point]) -> Vec<Spot> {
    let mut spots: Vec<Spot> = points.iter().map(|point| point.spot()).collect();
    spots.dedup();
    spots
}

/// A parabola between the middles of two boxes, without what lies inside them.
fn curve(ends: [Area; 2], bend: f64) -> Vec<Point> {
    // Angles and lengths are true only where a row counts as two columns.
    let [from, to] = ends.map(|it| Point::new(it.centre().x, 2.0 * it.centre().y));
    let length = (to - from).length();
    let steps = floor(POINTS_PER_COLUMN * (length + 2.0 * bend.abs()));
    let aside = (to - from).perpendicular() * (bend / length.max(1.0));
    let point = |step: i32| {
        let share = f64::from(step) / f64::from(steps);
        // This is 0 at either end, and 1 in the middle.
        let bulge = 4.0 * share * (1.0 - share);
        let Point { x, y } = from + (to - from) * share + aside * bulge;
        Point::new(x, y / 2.0)
    };
    (0..steps)
        .map(point)
        .filter(|point| !ends.iter().any(|&it| it.contains(point.spot())))
        .collect()
}
