//! A space that gives neighbours in the order that a student's program took them, for as long as that
//! was right. Breadth-first search of it has the queue that the program should have had.

use std::collections::HashMap;

use super::replay::Script;
use super::space::{Entry, Space, WayBack};
use crate::maze::Node;

pub struct InScriptOrder<S> {
    space: S,
    /// The step at which the program first took each node.
    first_taken_at: HashMap<Node, usize>,
}

impl<S> InScriptOrder<S> {
    pub fn new(space: S, script: &Script) -> Self {
        let right = script.dequeues.iter().take(script.right).enumerate();
        // In reverse, so that a node's first step overwrites any later one.
        Self { space, first_taken_at: right.rev().map(|(step, &node)| (node, step)).collect() }
    }

    /// Nodes that the program never took sort last.
    fn step_of(&self, entry: Entry) -> usize {
        self.first_taken_at.get(&entry.node).copied().unwrap_or(usize::MAX)
    }
}

impl<S: Space> Space for InScriptOrder<S> {
    type Marks = S::Marks;

    fn starts(&self) -> impl DoubleEndedIterator<Item = Entry> {
        let mut starts: Vec<Entry> = self.space.starts().collect();
        starts.sort_by_key(|&start| self.step_of(start));
        starts.into_iter()
    }

    fn neighbours(&self, cell: Entry) -> impl Iterator<Item = (Entry, WayBack)> {
        let mut neighbours: Vec<_> = self.space.neighbours(cell).collect();
        neighbours.sort_by_key(|&(next, _)| self.step_of(next));
        neighbours.into_iter()
    }

    fn goals(&self) -> impl Iterator<Item = Entry> {
        self.space.goals()
    }

    fn is_goal(&self, cell: Entry) -> bool {
        self.space.is_goal(cell)
    }

    fn node_count(&self) -> usize {
        self.space.node_count()
    }

    fn most_neighbours(&self) -> usize {
        self.space.most_neighbours()
    }

    fn marks(&self) -> S::Marks {
        self.space.marks()
    }
}
