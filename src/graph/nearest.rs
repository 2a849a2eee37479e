//! Nearest-neighbour queries, so that A*'s heuristic does not visit every goal for every node.

use super::point::Point;

/// A k-d tree stored in an array: the root of a slice is its middle element, and the two halves
/// are its subtrees.
#[derive(Debug)]
pub struct PointTree(Vec<TreeNode>);

#[derive(Debug)]
struct TreeNode {
    point: Point,
    /// The corners of the subtree's bounding box.
    min: Point,
    max: Point,
}

impl PointTree {
    #[must_use]
    pub fn new(points: Vec<Point>) -> Self {
        let to_leaf = |point| TreeNode { point, min: point, max: point };
        let mut nodes: Vec<TreeNode> = points.into_iter().map(to_leaf).collect();
        build_subtree(&mut nodes);
        Self(nodes)
    }

    /// `None` if no point is at a finite distance from `query`.
    #[must_use]
    pub fn distance_to_nearest(&self, query: Point) -> Option<f64> {
        Some(search_subtree(&self.0, query, f64::INFINITY)).filter(|distance| distance.is_finite())
    }
}

/// Splits `nodes` at the median of the longer side of their bounding box.
fn build_subtree(nodes: &mut [TreeNode]) {
    let [TreeNode { point: first, .. }, _, ..] = *nodes else { return };
    let (min, max) = nodes.iter().fold((first, first), |(min, max), TreeNode { point, .. }| {
        let new_min = Point::new(min.x.min(point.x), min.y.min(point.y));
        (new_min, Point::new(max.x.max(point.x), max.y.max(point.y)))
    });
    let is_wide = max.x - min.x > max.y - min.y;
    let key = |node: &TreeNode| if is_wide { node.point.x } else { node.point.y };
    let (left, root, right) =
        nodes.select_nth_unstable_by(nodes.len() / 2, |a, b| key(a).total_cmp(&key(b)));
    (root.min, root.max) = (min, max);
    build_subtree(left);
    build_subtree(right);
}

/// A lower bound on the distance from `query` to any point of `subtree`.
fn distance_to_box(subtree: &[TreeNode], query: Point) -> f64 {
    subtree.get(subtree.len() / 2).map_or(f64::INFINITY, |TreeNode { min, max, .. }| {
        let nearest = Point::new(query.x.max(min.x).min(max.x), query.y.max(min.y).min(max.y));
        (nearest - query).length()
    })
}

/// The lesser of `best` and the distance from `query` to the nearest point of `subtree`.
fn search_subtree(subtree: &[TreeNode], query: Point, mut best: f64) -> f64 {
    let (left, [root, right @ ..]) = subtree.split_at(subtree.len() / 2) else { return best };
    best = best.min((root.point - query).length());
    let mut children = [left, right].map(|child| (distance_to_box(child, query), child));
    if children[1].0 < children[0].0 {
        children.swap(0, 1);
    }
    for (lower_bound, child) in children {
        if lower_bound < best {
            best = search_subtree(child, query, best);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use rand_pcg::Pcg32;
    use rand_pcg::rand_core::Rng;

    use super::*;

    #[test]
    fn distance_matches_linear_scan() {
        let mut rng = Pcg32::new(1, 1);
        let mut random_point = || Point::new(rng.next_u32() % 40, rng.next_u32() % 25);
        for point_count in 0..100 {
            let points: Vec<Point> = (0..point_count).map(|_| random_point()).collect();
            let tree = PointTree::new(points.clone());
            for query in (0..20).map(|_| random_point() * 1.5) {
                let distances = points.iter().map(|&point| (point - query).length());
                assert_eq!(tree.distance_to_nearest(query), distances.reduce(f64::min));
            }
        }
    }
}
