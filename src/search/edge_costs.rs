//! The [`Costs`] of a graph, which are on its edges.

use std::marker::PhantomData;
use std::sync::Arc;

use super::amount::Amount;
use super::description::Priority;
use super::rules::Rules;
use super::space::{Costs, Entry};
use super::straight_line::StraightLine;
use crate::graph::Graph;

pub struct EdgeCosts<A> {
    graph: Arc<Graph>,
    priority: Priority,
    estimate: StraightLine,
    amount: PhantomData<A>,
}

impl<A> EdgeCosts<A> {
    pub fn new(graph: &Arc<Graph>, rules: &Rules, priority: Priority) -> Self {
        Self {
            graph: Arc::clone(graph),
            priority,
            estimate: StraightLine::new(graph, rules, priority),
            amount: PhantomData,
        }
    }
}

impl<A: Amount> Costs for EdgeCosts<A> {
    type Amount = A;

    #[inline]
    fn of_move(&self, cell: Entry, turn: usize, _next: Entry) -> A {
        self.graph
            .outgoing()
            .nth(cell.node, turn)
            .map_or(A::default(), |edge| A::from_cost(edge.cost))
    }

    #[inline]
    fn priority(&self, cell: Entry, cost: A) -> A {
        self.priority.of(cost, || A::from_cost(self.estimate.at(cell.node)))
    }
}
