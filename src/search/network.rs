//! A graph as a [`Space`]. It has no walls, and a way back is simply the parent.

use std::sync::Arc;

use super::description::Wave;
use super::space::{Entry, Marks, Space, WayBack};
use crate::graph::{Edges, Graph};
use crate::maze::Node;

pub struct Network {
    pub graph: Arc<Graph>,
    /// If false, the goals are ignored.
    pub seeks_goal: bool,
    /// A stack gets the neighbours last to first, so that it follows the first edge first.
    pub is_for_a_stack: bool,
    /// Only a search from the goal needs the edges turned round.
    pub has_two_waves: bool,
}

impl Network {
    #[inline]
    fn along<'a>(
        &self,
        edges: &'a Edges,
        cell: Entry,
    ) -> impl Iterator<Item = (Entry, WayBack)> + use<'a> {
        let (mut nodes, is_reversed) = (edges.targets(cell.node), self.is_for_a_stack);
        std::iter::from_fn(move || {
            let node = if is_reversed { nodes.next_back() } else { nodes.next() }?;
            Some((Entry { node, distance: cell.distance + 1 }, WayBack(cell.node.0)))
        })
    }
}

impl Space for Network {
    type Marks = Parents;

    fn starts(&self) -> impl DoubleEndedIterator<Item = Entry> {
        self.graph.starts.iter().map(|&node| Entry { node, distance: 0 })
    }

    fn goals(&self) -> impl Iterator<Item = Entry> {
        self.graph
            .goals()
            .iter()
            .filter(|_| self.seeks_goal)
            .map(|&node| Entry { node, distance: 0 })
    }

    fn is_goal(&self, cell: Entry) -> bool {
        self.seeks_goal && self.graph.is_goal(cell.node)
    }

    fn neighbours(&self, cell: Entry) -> impl Iterator<Item = (Entry, WayBack)> {
        self.along(self.graph.outgoing(), cell)
    }

    fn neighbours_for(&self, wave: Wave, cell: Entry) -> impl Iterator<Item = (Entry, WayBack)> {
        let edges = match wave {
            Wave::FromStart => self.graph.outgoing(),
            Wave::FromGoal => self.graph.incoming(),
        };
        self.along(edges, cell)
    }

    fn node_count(&self) -> usize {
        self.graph.node_count()
    }

    fn most_neighbours(&self) -> usize {
        let most_out = self.graph.outgoing().facts.max_degree;
        if self.has_two_waves {
            most_out.max(self.graph.incoming().facts.max_degree)
        } else {
            most_out
        }
    }

    fn marks(&self) -> Parents {
        Parents(vec![NEW; self.node_count()])
    }
}

/// For each node, its parent or [`NEW`].
pub struct Parents(Vec<WayBack>);

/// No graph has a node with this number.
const NEW: WayBack = WayBack(WayBack::NONE.0 - 1);

impl Marks for Parents {
    #[inline]
    fn is_new(&self, cell: Entry) -> bool {
        self.0[cell.node.index()] == NEW
    }

    #[inline]
    fn mark_if_new(&mut self, cell: Entry, way_back: WayBack) -> bool {
        let is_new = self.is_new(cell);
        if is_new {
            self.set_way_back(cell, way_back);
        }
        is_new
    }

    fn set_way_back(&mut self, cell: Entry, way_back: WayBack) {
        self.0[cell.node.index()] = way_back;
    }

    fn path_to(&self, cell: Entry) -> Vec<Node> {
        let parent = |node: &Node| {
            let way_back = self.0[node.index()];
            (way_back != WayBack::NONE).then_some(Node(way_back.0))
        };
        let mut path: Vec<Node> = std::iter::successors(Some(cell.node), parent).collect();
        path.reverse();
        path
    }
}
