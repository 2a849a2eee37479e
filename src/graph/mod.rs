//! The graph: named nodes, the edges that leave each, and where the search starts and ends. Like a
//! maze, it holds no search state. A two-way edge is kept as two edges, one each way.

mod arrange;
mod builder;
mod drawing;
mod edges;
mod labels;
mod limits;
mod names;
mod nearest;
mod point;
mod price;
mod stress;
mod stroke;

use std::sync::OnceLock;

use unicode_width::UnicodeWidthStr;

pub use builder::GraphBuilder;
pub use drawing::{Area, Drawing, Extent};
pub use edges::{Edge, Edges, Facts, InputEdge};
pub use limits::{CapacityError, MAX_EDGES, MAX_NODES};
pub use nearest::PointTree;
pub use point::Point;
pub use stroke::Stroke;

use crate::maze::{Cost, Node};
use names::NameList;

#[derive(Clone, Debug)]
pub struct Graph {
    names: NameList,
    outgoing: Edges,
    /// Whether any edge goes one way, or has another cost on the way back.
    is_directed: bool,
    /// In the order that the user gave.
    pub starts: Vec<Node>,
    /// Sorted.
    goals: Vec<Node>,
    /// One for each node. It is empty unless the file places them all.
    positions: Vec<Point>,
    incoming: OnceLock<Edges>,
    arrangement: OnceLock<Option<Vec<Point>>>,
    name_width: OnceLock<usize>,
}

impl Graph {
    #[must_use]
    pub const fn node_count(&self) -> usize {
        self.names.len()
    }

    /// In the order of the file.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node> + ExactSizeIterator + use<> {
        (0..self.node_count()).map(Node::new)
    }

    /// The name of `node`, in a form that is safe to print.
    #[must_use]
    pub fn name(&self, node: Node) -> &str {
        self.names.get(node)
    }

    /// The node with this `name` or, failing that, the only one that differs in its capitals alone.
    #[must_use]
    pub fn find(&self, name: &str) -> Option<Node> {
        self.nodes().find(|&node| self.name(node) == name).or_else(|| {
            let mut alike = self.nodes().filter(|&node| self.name(node).eq_ignore_ascii_case(name));
            alike.next().filter(|_| alike.next().is_none())
        })
    }

    /// The columns that the longest name takes.
    #[must_use]
    pub fn name_width(&self) -> usize {
        *self
            .name_width
            .get_or_init(|| self.nodes().map(|node| self.name(node).width()).fold(1, usize::max))
    }

    #[must_use]
    pub fn goals(&self) -> &[Node] {
        &self.goals
    }

    #[must_use]
    pub fn is_goal(&self, node: Node) -> bool {
        self.goals.binary_search(&node).is_ok()
    }

    #[must_use]
    pub const fn is_directed(&self) -> bool {
        self.is_directed
    }

    #[must_use]
    pub const fn outgoing(&self) -> &Edges {
        &self.outgoing
    }

    /// Every edge turned round, for a search from the goal.
    #[must_use]
    pub fn incoming(&self) -> &Edges {
        if self.is_directed {
            self.incoming.get_or_init(|| self.outgoing.reversed())
        } else {
            &self.outgoing
        }
    }

    /// The edges as people count them: in an undirected graph, the two ways are one edge.
    #[must_use]
    pub const fn edge_count(&self) -> usize {
        let Facts { count: all, loops, .. } = self.outgoing.facts;
        // Undirected, every edge is kept twice, except a loop.
        if self.is_directed { all } else { usize::midpoint(all, loops) }
    }

    /// Whether any edge costs other than 1.
    #[must_use]
    pub const fn is_weighted(&self) -> bool {
        self.outgoing.facts.is_weighted
    }

    /// The cost of the edge from one node to another, if there is one.
    #[must_use]
    pub fn cost(&self, from: Node, to: Node) -> Option<Cost> {
        self.outgoing.of(from).find(|edge| edge.to == to).map(|edge| edge.cost)
    }

    /// Where the file places the nodes, if it places them all.
    #[must_use]
    pub fn positions(&self) -> Option<&[Point]> {
        Some(&self.positions[..]).filter(|positions| !positions.is_empty())
    }

    /// The ways to place the nodes in a drawing, the best first: the file's, and an automatic one.
    /// A graph that is too large to draw has none.
    pub fn layouts(&self) -> impl Iterator<Item = &[Point]> {
        let automatic =
            || self.arrangement.get_or_init(|| arrange::arrange(&self.outgoing)).as_deref();
        let own = self.positions().filter(|_| arrange::is_drawable(&self.outgoing));
        own.into_iter().chain(std::iter::once_with(automatic).flatten())
    }
}
