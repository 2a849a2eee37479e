//! The automatic layout. It puts the rough layout of `stress.rs` on a lattice, where no two nodes
//! can touch, and then moves one node at a time to untangle the edges. The random numbers have a fixed
//! seed, so a graph always looks the same.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::edges::Edges;
use super::point::{Point, floor, real};
use super::stress;

/// No screen has room to draw more.
const MOST_NODES: usize = 120;
const MOST_EDGES: usize = 600;
/// Two nodes are at least this many steps of the lattice apart, across or down.
const APART: f64 = 2.0;
/// An edge that passes nearer than this to a node may seem to end there.
const CLEARANCE: f64 = 1.25;
/// A shorter edge has little room for its cost and its arrowhead.
const SHORT: f64 = 2.7;

// What each fault adds to the ugliness of a layout.
const CROSSING: f64 = 6.0;
const GRAZING: f64 = 22.0;
const SHORTNESS: f64 = 1.2;

/// About how many pairs of edges may be compared in all, which takes a tenth of a second.
const EFFORT: usize = 12_000_000;
/// How many random moves one try makes for each node.
const MOVES_FOR_A_NODE: usize = 260;
/// The layout is made up to this many times from different random starts, and the best is kept.
const MOST_TRIES: usize = 10;
/// A single try may take this many times the [`EFFORT`] before its moves are cut down.
const MOST_OVERRUN: usize = 4;

/// Spare places on the lattice give the nodes room to move.
const PLACES_PER_NODE: f64 = 1.65;
/// The lattice is a little wider than high, as a screen is.
const COLUMNS_PER_ROW: f64 = 1.3;
/// How far a move may take a node. One of these is drawn at random, so most moves are short.
const REACHES: [usize; 5] = [1, 1, 2, 3, 8];
/// At first, a move may add about half a crossing's ugliness and still be kept.
const TOLERANCE: f64 = CROSSING * 0.6;
/// In this last share of the moves, none for the worse is kept.
const STRICT_SHARE: f64 = 0.15;

pub const fn is_drawable(edges: &Edges) -> bool {
    edges.node_count() <= MOST_NODES && edges.facts.count <= MOST_EDGES
}

/// A point for each node, with the first towards the top left. `None` if the graph is too large.
pub fn arrange(edges: &Edges) -> Option<Vec<Point>> {
    let lattice = is_drawable(edges).then(|| Lattice::new(edges))?;
    let (count, lines) = (edges.node_count(), lattice.lines.len());
    let work_of_a_try = MOVES_FOR_A_NODE * 2 * lines.max(count) * (lines + count);
    let tries = (EFFORT / work_of_a_try.max(1)).clamp(1, MOST_TRIES);
    let moves = MOVES_FOR_A_NODE
        .min(MOST_OVERRUN * MOVES_FOR_A_NODE * EFFORT / work_of_a_try.max(1))
        * count;
    let mut random = Pcg32::new(0x6d61_7a65, 0x7761_7665);
    let attempt = |_| {
        let mut points = lattice.snapped(&stress::rough_layout(&lattice.hops, &mut random));
        lattice.untangle(&mut points, moves, &mut random);
        let ugliness: f64 = (0..count).map(|node| lattice.ugliness(&points, node)).sum();
        (ugliness, points)
    };
    let (_, points) = (0..tries).map(attempt).min_by(|one, other| one.0.total_cmp(&other.0))?;
    mirrored(&points)
}

/// `points`, mirrored where needed to bring the first into the top left quarter.
fn mirrored(points: &[Point]) -> Option<Vec<Point>> {
    let (corner, span) = Point::bounds(points);
    let (first, middle) = (*points.first()?, corner + span * 0.5);
    let flip = |is_beyond| if is_beyond { -1.0 } else { 1.0 };
    let (across, down) = (flip(first.x > middle.x), flip(first.y > middle.y));
    Some(points.iter().map(|it| Point::new(it.x * across, it.y * down)).collect())
}

struct Lattice {
    /// Its last column and row.
    last: (i32, i32),
    /// Each pair of nodes that an edge joins, in either direction.
    lines: Vec<[usize; 2]>,
    /// For each pair of nodes, the fewest edges between them.
    hops: Vec<Vec<f64>>,
    /// The length that an edge should have.
    edge_length: f64,
}

fn are_close(one: Point, other: Point) -> bool {
    (one.x - other.x).abs() < APART && (one.y - other.y).abs() < APART
}

/// Two segments cross if the ends of each lie on opposite sides of the other.
fn lines_cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    let separates = |from: Point, to: Point, one: Point, other: Point| {
        let side = (to - from).perpendicular();
        side.dot(one - from) * side.dot(other - from) < 0.0
    };
    separates(a, b, c, d) && separates(c, d, a, b)
}

/// The ugliness of an edge that passes close to a `node` that is not one of its ends.
fn grazing(node: Point, [from, to]: [Point; 2]) -> f64 {
    let is_far_outside = |at: f64, one: f64, other: f64| {
        at < one.min(other) - CLEARANCE || at > one.max(other) + CLEARANCE
    };
    if is_far_outside(node.x, from.x, to.x) || is_far_outside(node.y, from.y, to.y) {
        return 0.0;
    }
    GRAZING * (CLEARANCE - node.distance_to_line(from, to)).max(0.0)
}

impl Lattice {
    /// A lattice of at least two rows and three columns, with room for the nodes of `edges`.
    fn new(edges: &Edges) -> Self {
        let ends =
            edges.all().map(|(from, edge)| [from.min(edge.to).index(), from.max(edge.to).index()]);
        let mut lines: Vec<[usize; 2]> = ends.filter(|[one, other]| one != other).collect();
        lines.sort_unstable();
        lines.dedup();
        let places = real(edges.node_count()) * PLACES_PER_NODE;
        let rows = (places / COLUMNS_PER_ROW).sqrt().round().max(2.0);
        let last = |count: f64| floor(APART * (count - 1.0));
        let columns = (places / rows).ceil().max(3.0);
        let last = (last(columns), last(rows));
        let hops = stress::hops(edges.node_count(), &lines);
        let farthest = hops.iter().flatten().copied().fold(1.0, f64::max);
        let edge_length =
            (Point::new(last.0, last.1).length() / farthest).clamp(APART, 2.0 * APART);
        Self { last, lines, hops, edge_length }
    }

    /// Stretches `rough` over the lattice, and gives each node the nearest place that is free. Only
    /// every other place is used, so there is always one.
    fn snapped(&self, rough: &[Point]) -> Vec<Point> {
        let (corner, span) = Point::bounds(rough);
        let steps = |last| (0..=last).step_by(2);
        let places =
            steps(self.last.1).flat_map(|y| steps(self.last.0).map(move |x| Point::new(x, y)));
        let mut free: Vec<Point> = places.collect();
        let take_nearest = |&point: &Point| {
            let stretched = |at: f64, span: f64, last: i32| {
                at / span.max(stress::TINY_LENGTH) * f64::from(last)
            };
            let Point { x, y } = point - corner;
            let wanted =
                Point::new(stretched(x, span.x, self.last.0), stretched(y, span.y, self.last.1));
            let gap = |&place: &usize| (free[place] - wanted).length();
            let nearest = (0..free.len()).min_by(|one, other| gap(one).total_cmp(&gap(other)));
            nearest.map_or(wanted, |place| free.remove(place))
        };
        rough.iter().map(take_nearest).collect()
    }

    /// The part of the layout's ugliness that depends on where `node` is.
    fn ugliness(&self, points: &[Point], node: usize) -> f64 {
        let (here, ends) = (points[node], |line: &[usize; 2]| line.map(|end| points[end]));
        let mut sum = 0.0;
        for (&there, &hops) in points.iter().zip(&self.hops[node]).filter(|&(_, &hops)| hops > 0.0)
        {
            let error = (there - here).length() / (hops * self.edge_length) - 1.0;
            sum += error * error;
        }
        for line in &self.lines {
            if !line.contains(&node) {
                sum += grazing(here, ends(line));
                continue;
            }
            let own = ends(line);
            sum += SHORTNESS * (SHORT - (own[0] - own[1]).length()).max(0.0);
            sum += CROSSING
                * real(self.lines.iter().filter(|other| lines_cross(own, ends(other))).count());
            let others = points.iter().enumerate().filter(|(other, _)| !line.contains(other));
            sum += others.map(|(_, &other)| grazing(other, own)).sum::<f64>();
        }
        sum
    }

    /// Simulated annealing. It moves a node to a random place nearby, or swaps it with the one that
    /// is there, and keeps the change if it helps. At first a small change for the worse is kept
    /// too, which gets a layout out of a rut.
    fn untangle(&self, points: &mut [Point], moves: usize, random: &mut Pcg32) {
        let mut below = |count: usize| random.next_u32() as usize % count;
        for left in (0..moves).rev() {
            let tolerance = TOLERANCE * (real(left) / real(moves) - STRICT_SHARE).max(0.0);
            let node = below(points.len());
            let reach = REACHES[below(REACHES.len())];
            let mut near = |at: f64, last: i32| {
                (at + real(below(2 * reach + 1)) - real(reach)).clamp(0.0, last.into())
            };
            let old = points[node];
            let new = Point::new(near(old.x, self.last.0), near(old.y, self.last.1));
            let occupant =
                (0..points.len()).find(|&other| other != node && are_close(points[other], new));
            let ugliness = |points: &[Point]| {
                occupant.into_iter().chain([node]).map(|it| self.ugliness(points, it)).sum::<f64>()
            };
            let before = ugliness(points);
            match occupant {
                Some(occupant) => points.swap(node, occupant),
                None => points[node] = new,
            }
            if ugliness(points) > before + tolerance {
                match occupant {
                    Some(occupant) => points.swap(node, occupant),
                    None => points[node] = old,
                }
            }
        }
    }
}
