//! A recorder that keeps the `dist` table of the pseudocode, and perhaps `prev`, but no history.

use crate::maze::{Cost, Node};
use crate::search::{Algo, Entry, Recorder, Weight};

/// This bit is set in a distance once no later entry can change it.
const FINAL: u32 = 1 << 31;

pub struct Tree {
    distances: Vec<u32>,
    /// The parent of each node. It is empty unless [`Tree::with_parents`] was called.
    parents: Vec<Node>,
    /// The cost of the way to each node. It is empty unless the search is best-first.
    costs: Vec<Cost>,
    /// The cost of the entry that is about to be added.
    next_cost: Cost,
    /// [`FINAL`] if a node's first entry gives its distance, and otherwise 0.
    when_added: u32,
    current: Node,
}

impl Tree {
    #[must_use]
    pub fn new(node_count: usize, algo: Algo) -> Self {
        let description = algo.description();
        Self {
            distances: vec![0; node_count],
            parents: Vec::new(),
            costs: vec![Cost::ZERO; if description.is_weighted() { node_count } else { 0 }],
            next_cost: Cost::ZERO,
            when_added: if description.first_entry_counts() { FINAL } else { 0 },
            current: Node::default(),
        }
    }

    #[must_use]
    pub fn with_parents(self) -> Self {
        Self { parents: vec![Node::default(); self.distances.len()], ..self }
    }

    #[inline]
    #[must_use]
    pub fn distance(&self, node: Node) -> Option<u32> {
        self.distances[node.index()].checked_sub(FINAL)
    }

    /// The cost of the way to `node`. Only a best-first search knows it.
    #[inline]
    #[must_use]
    pub fn cost(&self, node: Node) -> Option<Cost> {
        self.distance(node).and(self.costs.get(node.index()).copied())
    }

    /// What the search measures: the cost if it heeds costs, and otherwise the moves.
    #[must_use]
    pub fn measure(&self, node: Node) -> Option<Cost> {
        self.cost(node).or(self.distance(node).map(|moves| Cost::whole(moves.into())))
    }

    /// The greatest measure, and whether all of them are whole.
    #[must_use]
    pub fn greatest(&self) -> (Cost, bool) {
        if self.costs.is_empty() {
            let farthest = self.distances.iter().fold(FINAL, |most, &it| most.max(it)) - FINAL;
            return (Cost::whole(farthest.into()), true);
        }
        let costs = (0..self.costs.len()).filter_map(|node| self.cost(Node::new(node)));
        costs.fold((Cost::ZERO, true), |(most, are_whole), cost| {
            (most.max(cost), are_whole && cost.is_whole())
        })
    }

    #[must_use]
    pub fn parent(&self, node: Node) -> Option<Node> {
        let is_start = self.distance(node)? == 0;
        if is_start { None } else { self.parents.get(node.index()).copied() }
    }
}

impl Recorder for Tree {
    fn took(&mut self, cell: Entry) {
        self.current = cell.node;
        self.distances[cell.node.index()] |= FINAL;
    }

    fn weighed(&mut self, weight: Weight) {
        self.next_cost = weight.cost;
    }

    fn looked(&mut self, next: Entry, was_added: bool) {
        let node = next.node.index();
        if was_added && self.distances[node] < FINAL {
            self.distances[node] = next.distance | self.when_added;
            if let Some(parent) = self.parents.get_mut(node) {
                *parent = self.current;
            }
            if let Some(cost) = self.costs.get_mut(node) {
                *cost = self.next_cost;
            }
        }
    }
}
