//! The estimate in a graph: the straight line to the nearest goal. For A*, its length is multiplied
//! by the lowest cost per length of any edge. No path can then cost less than its estimate,
//! whatever the units of the positions are.

use std::sync::Arc;

use super::description::Priority;
use super::rules::Rules;
use crate::graph::{Graph, PointTree};
use crate::maze::{Cost, Node};

/// A line of length 3 may be computed as 2.9999999999999996, and must not be rounded down to 2.
const ROUNDING_SLACK: f64 = 1e-9;

#[derive(Clone, Debug)]
pub struct StraightLine {
    graph: Arc<Graph>,
    /// The positions of the goals. Empty if the estimate is always 0.
    goals: Arc<PointTree>,
    /// What a line of length 1 is taken to cost.
    pub scale: f64,
    /// If all costs are whole, the estimate is rounded down, so that a class can do the sums.
    pub is_rounded: bool,
}

impl StraightLine {
    /// Greedy search only compares estimates, so it takes the lines as they are.
    #[must_use]
    pub fn new(graph: &Arc<Graph>, rules: &Rules, priority: Priority) -> Self {
        let edges = graph.outgoing().all();
        let positions = if rules.flood { None } else { graph.positions() };
        let scale = match (positions, priority) {
            (None, _) | (_, Priority::Cost) => 0.0,
            (_, Priority::Estimate) => 1.0,
            (Some(at), Priority::CostPlusEstimate) => {
                let costs_per_length = edges.clone().map(|(from, edge)| {
                    edge.cost.to_f64() / (at[from.index()] - at[edge.to.index()]).length()
                });
                least_finite(costs_per_length) * rules.inflate.unwrap_or(1.0)
            }
        };
        let is_rounded = priority == Priority::CostPlusEstimate
            && edges.clone().all(|(_, edge)| edge.cost.is_whole());
        let goals = positions.filter(|_| scale > 0.0).map_or_default(|positions| {
            graph.goals().iter().map(|goal| positions[goal.index()]).collect()
        });
        let goals = Arc::new(PointTree::new(goals));
        Self { graph: Arc::clone(graph), goals, scale, is_rounded }
    }

    /// This estimate, and the others that a student may fairly use: not rounded, and not scaled up.
    pub fn fair_variants(self) -> impl Iterator<Item = Self> {
        let exact = self.is_rounded.then(|| Self { is_rounded: false, ..self.clone() });
        let plain =
            (self.scale > 1.0).then(|| Self { is_rounded: false, scale: 1.0, ..self.clone() });
        [Some(self), exact, plain].into_iter().flatten()
    }

    /// The estimated cost from `node` to the nearest goal.
    #[must_use]
    pub fn at(&self, node: Node) -> Cost {
        let Some(at) = self.graph.positions().filter(|_| self.scale > 0.0) else {
            return Cost::ZERO;
        };
        let estimate = self.goals.distance_to_nearest(at[node.index()]).unwrap_or(0.0) * self.scale;
        Cost::from_f64(if self.is_rounded { (estimate + ROUNDING_SLACK).floor() } else { estimate })
    }
}

/// The least of the `numbers` that are finite, or 0 if none is.
fn least_finite(numbers: impl Iterator<Item = f64>) -> f64 {
    numbers.filter(|number| number.is_finite()).reduce(f64::min).unwrap_or(0.0)
}
