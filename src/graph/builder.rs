//! Collects nodes and edges in the order that a file gives them, and makes a [`Graph`].

use std::sync::OnceLock;

use foldhash::HashMap;

use super::Graph;
use super::edges::{Edges, InputEdge};
use super::limits::{CapacityError, MAX_EDGES, check_free_memory};
use super::names::{NameInterner, NameList};
use super::point::Point;
use super::price::{Price, Prices};
use crate::maze::{Cost, Node};

/// Upper bounds on what [`GraphBuilder::build`] allocates for each node and each edge, in bytes.
const BYTES_PER_NODE: usize = 16;
const BYTES_PER_EDGE: usize = 16;

#[derive(Default)]
pub struct GraphBuilder {
    interner: NameInterner,
    edges: Vec<InputEdge>,
    prices: Prices,
    pub positions: HashMap<Node, Point>,
    pub starts: Vec<Node>,
    pub goals: Vec<Node>,
}

impl GraphBuilder {
    /// The node with this `name`, which is added if it is new. `name` must be safe to print.
    ///
    /// # Errors
    /// If there is no capacity for another node.
    pub fn add_node(&mut self, name: &str) -> Result<Node, CapacityError> {
        self.interner.intern(name)
    }

    /// # Errors
    /// If there is no capacity for another edge.
    #[inline]
    pub fn add_edge(
        &mut self,
        [from, to]: [Node; 2],
        cost: Option<Cost>,
        is_two_way: bool,
    ) -> Result<(), CapacityError> {
        if self.edges.len() == MAX_EDGES {
            return Err(CapacityError::LimitExceeded);
        }
        self.edges.try_reserve(1)?;
        let price = cost.map_or(Ok(Price::ONE), |cost| self.prices.add(cost))?;
        self.edges.push(InputEdge { from, to, price, is_two_way });
        Ok(())
    }

    #[inline]
    #[must_use]
    pub fn find_node(&self, name: &str) -> Option<Node> {
        self.interner.find(name)
    }

    #[must_use]
    pub fn name(&self, node: Node) -> &str {
        self.interner.names.get(node)
    }

    #[must_use]
    pub const fn node_count(&self) -> usize {
        self.interner.names.len()
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> + Clone + use<> {
        (0..self.node_count()).map(Node::new)
    }

    #[must_use]
    pub fn edges(&self) -> &[InputEdge] {
        &self.edges
    }

    /// Makes every edge two-way, or every edge one-way.
    pub fn set_two_way(&mut self, is_two_way: bool) {
        for edge in &mut self.edges {
            edge.is_two_way = is_two_way;
        }
    }

    /// Makes the graph, with `first_nodes` numbered before the others. With `merge_opposites`, it
    /// is undirected if every one-way edge has an opposite of the same cost.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn build(
        self,
        first_nodes: &[Node],
        merge_opposites: bool,
    ) -> Result<Graph, CapacityError> {
        let Self { interner, mut edges, prices, positions, mut starts, mut goals } = self;
        let mut names = interner.into_names();
        let node_count = names.len();
        check_free_memory(node_count * BYTES_PER_NODE + edges.len() * BYTES_PER_EDGE)?;

        let order = remove_duplicates(
            first_nodes.iter().copied().chain((0..node_count).map(Node::new)),
            node_count,
        );
        if !order.is_sorted() {
            let mut new_nodes = vec![Node::default(); node_count];
            let old_names = std::mem::take::<NameList>(&mut names);
            for &old_node in &order {
                new_nodes[old_node.index()] = names.push(old_names.get(old_node))?;
            }
            let endpoints = edges.iter_mut().flat_map(|edge| [&mut edge.from, &mut edge.to]);
            for node in endpoints.chain(&mut starts).chain(&mut goals) {
                *node = new_nodes[node.index()];
            }
        }
        let positions: Option<Vec<Point>> =
            order.into_iter().map(|node| positions.get(&node).copied()).collect();
        goals.sort_unstable();
        goals.dedup();

        let has_one_way_edge = edges.iter().any(|edge| !edge.is_two_way);
        let outgoing = Edges::new(node_count, edges.iter().copied(), prices);
        drop(edges);
        Ok(Graph {
            names,
            is_directed: has_one_way_edge && !(merge_opposites && outgoing.is_symmetric()),
            outgoing,
            starts: remove_duplicates(starts.into_iter(), node_count),
            goals,
            positions: positions.unwrap_or_default(),
            incoming: OnceLock::new(),
            arrangement: OnceLock::new(),
            name_width: OnceLock::new(),
        })
    }
}

/// The first occurrence of each of `nodes`, in order.
fn remove_duplicates(nodes: impl Iterator<Item = Node>, node_count: usize) -> Vec<Node> {
    let mut is_seen = vec![false; node_count];
    nodes.filter(|node| !std::mem::replace(&mut is_seen[node.index()], true)).collect()
}
