//! A rough layout, in which the distance between two nodes is about the number of edges between
//! them. How far a layout is from that ideal is called its stress.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::point::{Point, real};

/// Enough for the pull to fade to almost nothing, and for the axis in `levelled` to settle.
const ROUNDS: usize = 60;
/// The first pull is the number of nodes, but at least this, so that a tiny graph unfolds too.
const LEAST_FIRST_PULL: f64 = 4.0;
/// What is left of the pull after each round.
const COOLING: f64 = 0.88;
/// Nodes with no path between them count as one hop apart, plus this share of the longest path. That
/// keeps the islands of a graph apart without pushing them into the corners.
const ISLAND_GAP: f64 = 0.6;
/// Stands in for a length of 0, which could not be divided by.
pub const TINY_LENGTH: f64 = 1e-6;

/// For each pair of `count` nodes, the fewest `lines` between them, by the Floyd-Warshall
/// algorithm.
pub fn hops(count: usize, lines: &[[usize; 2]]) -> Vec<Vec<f64>> {
    let mut hops = vec![vec![f64::INFINITY; count]; count];
    (0..count).for_each(|node| hops[node][node] = 0.0);
    for &[one, other] in lines {
        (hops[one][other], hops[other][one]) = (1.0, 1.0);
    }
    for via in 0..count {
        for from in 0..count {
            for to in 0..count {
                hops[from][to] = hops[from][to].min(hops[from][via] + hops[via][to]);
            }
        }
    }
    let farthest = hops.iter().flatten().copied().filter(|it| it.is_finite()).fold(0.0, f64::max);
    for unjoined in hops.iter_mut().flatten().filter(|it| it.is_infinite()) {
        *unjoined = farthest * ISLAND_GAP + 1.0;
    }
    hops
}

/// Scatters the nodes, and then pulls each pair towards its ideal distance, ever more gently. The
/// result is wider than high.
pub fn rough_layout(hops: &[Vec<f64>], random: &mut Pcg32) -> Vec<Point> {
    let mut coordinate = || f64::from(random.next_u32()) / f64::from(u32::MAX);
    let mut points: Vec<Point> =
        hops.iter().map(|_| Point::new(coordinate(), coordinate())).collect();
    let mut pull = real(hops.len()).max(LEAST_FIRST_PULL);
    for _ in 0..ROUNDS {
        for (one, row) in hops.iter().enumerate() {
            for (other, &wanted) in row[..one].iter().enumerate() {
                let apart = points[one] - points[other];
                let excess = 1.0 - wanted / apart.length().max(TINY_LENGTH);
                // Near pairs matter most. At full strength, each node goes half of the way.
                let strength = (pull / (wanted * wanted)).min(1.0);
                let shift = apart * (excess * strength / 2.0);
                (points[one], points[other]) = (points[one] - shift, points[other] + shift);
            }
        }
        pull *= COOLING;
    }
    levelled(&points)
}

/// `points`, turned so that the direction in which they spread most is across.
fn levelled(points: &[Point]) -> Vec<Point> {
    let centre =
        points.iter().fold(Point::default(), |sum, &it| sum + it) * (1.0 / real(points.len()));
    // Power iteration: from almost any first guess, the axis turns towards the widest spread.
    let mut axis = Point::new(1, 0.1);
    for _ in 0..ROUNDS {
        let pulls = points.iter().map(|&it| (it - centre) * (it - centre).dot(axis));
        // A trace of the old axis keeps the sum from being 0 when all points coincide.
        let sum = pulls.fold(axis * 1e-9, |sum, it| sum + it);
        axis = sum * (1.0 / sum.length());
    }
    points.iter().map(|it| Point::new(it.dot(axis), it.dot(axis.perpendicular()))).collect()
}
