//! The adjacency lists of a graph, in compressed sparse row form. Each list keeps the order of the
//! file, and has at most one edge to any node.

use std::ops::Range;

use super::price::{Price, Prices};
use crate::maze::{Cost, Node};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub to: Node,
    pub cost: Cost,
}

/// An edge as a file writes it.
#[derive(Clone, Copy, Debug)]
pub struct InputEdge {
    pub from: Node,
    pub to: Node,
    pub price: Price,
    pub is_two_way: bool,
}

#[derive(Clone, Debug)]
pub struct Edges {
    /// The edges that leave node `n` have the indices `offsets[n]..offsets[n + 1]`.
    offsets: Vec<u32>,
    targets: Vec<Node>,
    /// Parallel to `targets`, or empty if every edge costs 1.
    prices: Vec<Price>,
    price_list: Prices,
    pub facts: Facts,
}

/// What is true of some edges as a whole.
#[derive(Clone, Copy, Debug, Default)]
pub struct Facts {
    pub count: usize,
    /// How many lead from a node to itself.
    pub loops: usize,
    /// The most edges that leave any one node.
    pub max_degree: usize,
    /// The highest cost of any edge, or 1 if that is more.
    pub max_cost: Cost,
    /// Whether any edge has a cost other than 1.
    pub is_weighted: bool,
    /// Whether any edge has a cost other than 0 or 1.
    pub is_beyond_zero_one: bool,
}

impl Edges {
    /// Groups `input` by source node, with a stable counting sort.
    pub(super) fn new(
        node_count: usize,
        input: impl DoubleEndedIterator<Item = InputEdge> + Clone,
        price_list: Prices,
    ) -> Self {
        let (mut offsets, mut has_costs) = (vec![0_u32; node_count + 1], false);
        for edge in input.clone() {
            has_costs |= edge.price != Price::ONE;
            offsets[edge.from.index()] += 1;
            offsets[edge.to.index()] += u32::from(edge.is_two_way);
        }
        let mut total = 0;
        for offset in &mut offsets {
            total += *offset;
            *offset = total;
        }
        // Each offset is now the end of its list. Filling backwards moves it to the beginning.
        let mut targets = vec![Node::default(); total as usize];
        let mut prices = vec![Price::ONE; if has_costs { targets.len() } else { 0 }];
        let mut prepend = |from: Node, to: Node, price: Price| {
            offsets[from.index()] -= 1;
            let index = offsets[from.index()] as usize;
            targets[index] = to;
            if has_costs {
                prices[index] = price;
            }
        };
        for edge in input.rev() {
            prepend(edge.from, edge.to, edge.price);
            if edge.is_two_way {
                prepend(edge.to, edge.from, edge.price);
            }
        }
        let mut edges = Self { offsets, targets, prices, price_list, facts: Facts::default() };
        edges.merge_parallel_edges();
        edges.facts = edges.compute_facts();
        edges
    }

    /// Merges the edges with the same source and target into the first, at the lowest cost.
    fn merge_parallel_edges(&mut self) {
        // For each target, 1 + the index of the last edge to it that was kept.
        let mut last_kept = vec![0_u32; self.node_count()];
        let mut kept_count = 0;
        for node in self.nodes() {
            let old_indices = self.indices(node);
            let list_start = kept_count;
            self.offsets[node.index()] = list_start;
            for index in old_indices {
                let target = self.targets[index];
                let is_new = last_kept[target.index()] <= list_start;
                if is_new {
                    self.targets[kept_count as usize] = target;
                    kept_count += 1;
                    last_kept[target.index()] = kept_count;
                }
                let kept_index = last_kept[target.index()] as usize - 1;
                if !self.prices.is_empty()
                    && (is_new || self.edge(index).cost < self.edge(kept_index).cost)
                {
                    self.prices[kept_index] = self.prices[index];
                }
            }
        }
        self.offsets[last_kept.len()] = kept_count;
        self.targets.truncate(kept_count as usize);
        self.prices.truncate(kept_count as usize);
    }

    fn compute_facts(&self) -> Facts {
        let costs = || self.prices.iter().map(|&price| self.price_list.cost(price));
        Facts {
            count: self.targets.len(),
            loops: self.nodes().filter(|&node| self.targets(node).any(|to| to == node)).count(),
            max_degree: self.nodes().map(|node| self.indices(node).len()).max().unwrap_or(0),
            max_cost: costs().fold(Cost::ONE, Cost::max),
            is_weighted: costs().any(|cost| cost != Cost::ONE),
            is_beyond_zero_one: costs().any(|cost| cost != Cost::ONE && cost != Cost::ZERO),
        }
    }

    fn nodes(&self) -> impl DoubleEndedIterator<Item = Node> + Clone + use<> {
        (0..self.node_count()).map(Node::new)
    }

    #[inline]
    fn indices(&self, node: Node) -> Range<usize> {
        self.offsets[node.index()] as usize..self.offsets[node.index() + 1] as usize
    }

    #[inline]
    fn price(&self, index: usize) -> Price {
        self.prices.get(index).copied().unwrap_or(Price::ONE)
    }

    #[inline]
    fn edge(&self, index: usize) -> Edge {
        Edge { to: self.targets[index], cost: self.price_list.cost(self.price(index)) }
    }

    /// The edges that leave `node`, in the order of the file.
    pub fn of(&self, node: Node) -> impl Iterator<Item = Edge> + Clone {
        self.indices(node).map(|index| self.edge(index))
    }

    /// The nodes that the edges of `node` lead to.
    #[inline]
    pub fn targets(&self, node: Node) -> impl DoubleEndedIterator<Item = Node> {
        self.targets[self.indices(node)].iter().copied()
    }

    /// The edge at index `turn` among those that leave `node`.
    #[inline]
    #[must_use]
    pub fn nth(&self, node: Node, turn: usize) -> Option<Edge> {
        self.indices(node).nth(turn).map(|index| self.edge(index))
    }

    /// Every edge, with the node that it leaves.
    pub fn all(&self) -> impl Iterator<Item = (Node, Edge)> + Clone {
        self.nodes().flat_map(|from| self.of(from).map(move |edge| (from, edge)))
    }

    /// Whether every cost is a whole number below 2³¹.
    #[must_use]
    pub const fn have_whole_costs(&self) -> bool {
        self.price_list.are_whole()
    }

    pub(super) const fn node_count(&self) -> usize {
        self.offsets.len() - 1
    }

    /// The transpose, in which each list is sorted by target.
    pub(super) fn reversed(&self) -> Self {
        let input = self.nodes().flat_map(|to| {
            self.indices(to).map(move |index| InputEdge {
                from: self.targets[index],
                to,
                price: self.price(index),
                is_two_way: false,
            })
        });
        Self::new(self.node_count(), input, self.price_list.clone())
    }

    /// Whether each edge has an opposite of the same cost.
    pub(super) fn is_symmetric(&self) -> bool {
        let reversed = self.reversed();
        self.all().all(|(from, edge)| {
            let indices = reversed.indices(from);
            let found = reversed.targets[indices.clone()].binary_search(&edge.to);
            found.is_ok_and(|offset| reversed.edge(indices.start + offset) == edge)
        })
    }
}
