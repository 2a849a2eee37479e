//! Replays the dequeues of another program. That program's frontier is unknown, so the neighbours
//! of the cells that it took stand in for it, each at the distance at which it was first seen.

use std::collections::HashMap;

use super::description::{Description, FrontierKind, Guarantee, Marking};
use super::space::{Entry, Marks, Space};
use super::step::{Recorder, Search, Status};
use crate::maze::{Cost, Node};

/// The cells that another program printed, up to the first that is not in the maze.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    pub dequeues: Vec<Node>,
    /// How many of the dequeues come before the first mistake.
    pub right: usize,
    pub path: Vec<Node>,
    pub printed_answer: Option<PrintedAnswer>,
}

/// What another program gave as its result, right or wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrintedAnswer {
    Length(Cost),
    Cost(Cost),
    NoPath,
}

pub struct Replay<M> {
    script: std::vec::IntoIter<Node>,
    path: Vec<Node>,
    distances: HashMap<Node, u32>,
    /// Nothing is ever marked here, so what is not new is a wall.
    walls: M,
}

impl<M: Marks> Search for Replay<M> {
    fn step(&mut self, space: &impl Space, record: &mut impl Recorder) -> Status {
        let Some(node) = self.script.next() else {
            return Status::ReplayEnded(std::mem::take(&mut self.path));
        };
        let was_never_seen = !self.distances.contains_key(&node);
        let cell = Entry { node, distance: *self.distances.entry(node).or_insert(0) };
        record.took(cell);
        // A wrong program may take a cell that was never added. The log needs an entry for it.
        record.looked(cell, was_never_seen);
        for (next, _) in space.neighbours(cell) {
            let is_new = self.walls.is_new(next) && !self.distances.contains_key(&next.node);
            if is_new {
                self.distances.insert(next.node, next.distance);
            }
            record.looked(next, is_new);
        }
        Status::Searching
    }

    fn frontier_len(&self) -> usize {
        0
    }
}

pub fn begin<S: Space>(space: &S, script: &Script, record: &mut impl Recorder) -> Replay<S::Marks> {
    space.starts().for_each(|start| record.started(start));
    let distances = space.starts().map(|start| (start.node, 0)).collect();
    let Script { dequeues, path, .. } = script.clone();
    Replay { script: dequeues.into_iter(), path, distances, walls: space.marks() }
}

pub const DESCRIPTION: Description = Description {
    frontier: FrontierKind::Unknown,
    marking: Marking::WhenAdded,
    guarantee: Guarantee::None,
};
