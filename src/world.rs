//! What is searched: a maze or a graph. All that does not care which asks its questions here.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::graph::Graph;
use crate::maze::{Coords, Cost, Direction, Maze, Moves, Node, Numbering, Tile};

/// A maze or a graph. It is shared, and so cheap to clone.
#[derive(Clone, Debug)]
pub enum World {
    Maze(Arc<Maze>),
    Graph(Arc<Graph>),
}

/// What people call a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name<'a> {
    Cell(Coords),
    Node(&'a str),
}

/// One way out of a node: a move in a maze, or an edge of a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exit<'a> {
    /// The direction of a move in a maze. An edge of a graph has none.
    pub direction: Option<Direction>,
    /// Where it leads, which may be a wall. `None` outside the maze.
    pub node: Option<Node>,
    pub name: Name<'a>,
    pub cost: Cost,
}

type Nodes<'a> = Box<dyn ExactSizeIterator<Item = Node> + 'a>;

impl World {
    #[must_use]
    pub const fn maze(&self) -> Option<&Arc<Maze>> {
        if let Self::Maze(maze) = self { Some(maze) } else { None }
    }

    #[must_use]
    pub const fn graph(&self) -> Option<&Arc<Graph>> {
        if let Self::Graph(graph) = self { Some(graph) } else { None }
    }

    /// Every node's number is below this.
    #[must_use]
    pub fn node_count(&self) -> usize {
        match self {
            Self::Maze(maze) => Numbering::new(maze.size()).count(),
            Self::Graph(graph) => graph.node_count(),
        }
    }

    /// How many nodes are no wall.
    #[must_use]
    pub fn open_count(&self) -> usize {
        match self {
            Self::Maze(maze) => maze.open_count(),
            Self::Graph(graph) => graph.node_count(),
        }
    }

    #[must_use]
    pub fn starts(&self) -> Nodes<'_> {
        match self {
            Self::Maze(maze) => Box::new(maze.starts().map(|cell| maze.node(cell))),
            Self::Graph(graph) => Box::new(graph.starts.iter().copied()),
        }
    }

    #[must_use]
    pub fn goals(&self) -> Nodes<'_> {
        match self {
            Self::Maze(maze) => Box::new(maze.goals().map(|cell| maze.node(cell))),
            Self::Graph(graph) => Box::new(graph.goals().iter().copied()),
        }
    }

    /// What stands on `node`. In a graph that is never a wall.
    #[must_use]
    pub fn tile(&self, node: Node) -> Tile {
        match self {
            Self::Maze(maze) => maze.tile(maze.cell(node)),
            Self::Graph(graph) => {
                Tile::with_ends(graph.starts.contains(&node), graph.is_goal(node))
            }
        }
    }

    #[must_use]
    pub fn name(&self, node: Node) -> Name<'_> {
        match self {
            Self::Maze(maze) => Name::Cell(maze.size().coords(maze.cell(node))),
            Self::Graph(graph) => Name::Node(graph.name(node)),
        }
    }

    /// The columns that the longest name takes.
    #[must_use]
    pub fn name_width(&self) -> usize {
        match self {
            Self::Maze(maze) => maze.size().coords_width(),
            Self::Graph(graph) => graph.name_width(),
        }
    }

    /// The node that a user means by `text`: a cell such as `2,5`, or a name.
    #[must_use]
    pub fn find(&self, text: &str) -> Option<Node> {
        match self {
            Self::Maze(maze) => Some(maze.node(maze.size().locate(text.parse().ok()?)?)),
            Self::Graph(graph) => graph.find(text),
        }
    }

    /// Whether one move can cost more than another.
    #[must_use]
    pub fn is_weighted(&self, moves: Moves) -> bool {
        match self {
            Self::Maze(maze) => maze.is_weighted(moves),
            Self::Graph(graph) => graph.is_weighted(),
        }
    }

    /// What it costs to walk `path`.
    #[must_use]
    pub fn cost_of(&self, path: &[Node], moves: Moves) -> Cost {
        match self {
            _ if !self.is_weighted(moves) => Cost::whole(path.len().saturating_sub(1) as u64),
            Self::Maze(maze) => maze.cost_of(path.iter().map(|&node| maze.cell(node)), moves),
            Self::Graph(graph) => {
                // Only a student's path can have a move that is no edge.
                let costs = path.windows(2).filter_map(|pair| graph.cost(pair[0], pair[1]));
                costs.fold(Cost::ZERO, |sum, cost| sum + cost)
            }
        }
    }

    /// The ways out of `node`: in a maze by `moves`, and in a graph in the order of the file. With
    /// `is_backwards`, a graph gives the edges that lead in.
    #[must_use]
    pub fn exits(&self, node: Node, moves: Moves, is_backwards: bool) -> Vec<Exit<'_>> {
        match self {
            Self::Maze(maze) => {
                let (cell, size) = (maze.cell(node), maze.size());
                let exit = |&direction: &Direction| {
                    let next = size.neighbour(cell, direction);
                    Exit {
                        direction: Some(direction),
                        node: next.map(|next| maze.node(next)),
                        name: Name::Cell(size.coords(cell).moved(direction)),
                        cost: next.map_or(Cost::ZERO, |next| maze.cost_of([cell, next], moves)),
                    }
                };
                moves.iter().map(exit).collect()
            }
            Self::Graph(graph) => {
                let edges = if is_backwards { graph.incoming() } else { graph.outgoing() }.of(node);
                edges
                    .map(|edge| Exit {
                        direction: None,
                        node: Some(edge.to),
                        name: self.name(edge.to),
                        cost: edge.cost,
                    })
                    .collect()
            }
        }
    }
}

impl From<Maze> for World {
    fn from(maze: Maze) -> Self {
        Self::Maze(Arc::new(maze))
    }
}

impl From<Graph> for World {
    fn from(graph: Graph) -> Self {
        Self::Graph(Arc::new(graph))
    }
}

impl From<Arc<Maze>> for World {
    fn from(maze: Arc<Maze>) -> Self {
        Self::Maze(maze)
    }
}

impl From<&Arc<Maze>> for World {
    fn from(maze: &Arc<Maze>) -> Self {
        Self::Maze(Arc::clone(maze))
    }
}

impl Name<'_> {
    /// Appends it to `text`. Traces do this millions of times, so it avoids `format!`.
    pub fn push_to(self, text: &mut String) {
        match self {
            Self::Cell(coords) => coords.push_to(text),
            Self::Node(name) => text.push_str(name),
        }
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cell(coords) => coords.fmt(f),
            Self::Node(name) => name.fmt(f),
        }
    }
}

impl Serialize for Name<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Cell(coords) => coords.serialize(serializer),
            Self::Node(name) => name.serialize(serializer),
        }
    }
}
