//! A maze as a [`Space`]. By its [`Numbering`], a move is one addition.

use std::hint::{cold_path, select_unpredictable};
use std::sync::Arc;

use super::corners::Corners;
use super::space::{Entry, Marks, Space, WayBack};
use crate::maze::{Maze, Moves, Node, Numbering, Tile};

/// The number of moves is part of the type, so that the compiler can unroll the loop over them.
pub struct Grid<const MOVES: usize> {
    maze: Arc<Maze>,
    numbering: Numbering,
    offsets: [i32; MOVES],
    /// Only where corners may not be cut.
    corners: Option<Corners>,
    /// Sorted, for a binary search.
    goals: Vec<Node>,
    /// The first goal and how far the last is from it, which rule out most nodes at once.
    first_goal: u32,
    goal_span: u32,
}

impl<const MOVES: usize> Grid<MOVES> {
    /// With `flood`, the grid has no goals, so a search visits all that it can reach.
    pub fn new(maze: &Arc<Maze>, moves: Moves, flood: bool) -> Self {
        let numbering = Numbering::new(maze.size());
        let offsets = std::array::from_fn(|number| numbering.offset(moves[number]));
        let goals: Vec<Node> = if flood {
            Vec::new()
        } else {
            maze.goals().map(|cell| numbering.node(cell)).collect()
        };
        let (first, last) = goals.first().zip(goals.last()).map_or((0, 0), |(a, b)| (a.0, b.0));
        Self {
            maze: Arc::clone(maze),
            numbering,
            offsets,
            corners: moves.is_octile.then(|| Corners::new(maze, moves)),
            goals,
            first_goal: first,
            goal_span: last - first,
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }
}

impl<const MOVES: usize> Space for Grid<MOVES> {
    type Marks = GridMarks;

    fn starts(&self) -> impl DoubleEndedIterator<Item = Entry> {
        self.maze.starts().map(|cell| Entry { node: self.numbering.node(cell), distance: 0 })
    }

    fn goals(&self) -> impl Iterator<Item = Entry> {
        self.goals.iter().map(|&node| Entry { node, distance: 0 })
    }

    fn is_goal(&self, cell: Entry) -> bool {
        // A node before the first goal wraps round to a huge number, so one test covers both sides.
        if cell.node.0.wrapping_sub(self.first_goal) > self.goal_span {
            return false;
        }
        cold_path();
        self.goals.binary_search(&cell.node).is_ok()
    }

    fn neighbours(&self, cell: Entry) -> impl Iterator<Item = (Entry, WayBack)> {
        let corners =
            // Only a grid of 8 or 10 moves has diagonal ones.
            if MOVES < 8 { 0 } else { self.corners.as_ref().map_or(0, |corners| corners.cut_from(cell.node)) };
        self.offsets.iter().zip(FIRST_MOVE..).map(move |(&offset, number)| {
            let cuts_corner = corners >> (number - FIRST_MOVE) & 1 == 1;
            let node =
                if cuts_corner { NOWHERE } else { Node(cell.node.0.wrapping_add_signed(offset)) };
            (Entry { node, distance: cell.distance + 1 }, WayBack(number.into()))
        })
    }

    fn node_count(&self) -> usize {
        self.numbering.count()
    }

    fn most_neighbours(&self) -> usize {
        MOVES
    }

    fn marks(&self) -> GridMarks {
        let byte = |tile| if tile == Tile::Wall { WALL } else { NEW };
        let bytes = self.numbering.by_node(self.maze.tiles(), byte, WALL);
        GridMarks { bytes, offsets: self.offsets.into() }
    }
}

/// A byte for each node: [`NEW`], [`WALL`] or, once it is marked, its [`WayBack`].
pub struct GridMarks {
    bytes: Vec<u8>,
    offsets: Vec<i32>,
}

/// A number beyond the last node, which is as good as a wall.
const NOWHERE: Node = Node(u32::MAX);

const NEW: u8 = 0;
const WALL: u8 = 1;
/// A way back is the number of the move that led to the node, counted from here.
const FIRST_MOVE: u8 = 2;

const fn byte_of(way_back: WayBack) -> u8 {
    way_back.0.to_le_bytes()[0]
}

impl GridMarks {
    pub fn is_marked(&self, node: Node) -> bool {
        self.bytes[node.index()] >= FIRST_MOVE
    }
}

impl Marks for GridMarks {
    fn is_new(&self, cell: Entry) -> bool {
        self.bytes.get(cell.node.index()) == Some(&NEW)
    }

    fn mark_if_new(&mut self, cell: Entry, way_back: WayBack) -> bool {
        let Some(byte) = self.bytes.get_mut(cell.node.index()) else {
            // A move off the top of the maze wraps round to a number beyond the last node.
            cold_path();
            return false;
        };
        let is_new = *byte == NEW;
        *byte = select_unpredictable(is_new, byte_of(way_back), *byte);
        is_new
    }

    fn set_way_back(&mut self, cell: Entry, way_back: WayBack) {
        self.bytes[cell.node.index()] = byte_of(way_back);
    }

    fn path_to(&self, cell: Entry) -> Vec<Node> {
        let (mut path, mut node) = (Vec::with_capacity(cell.distance as usize + 1), cell.node);
        path.push(node);
        // Undo one move at a time. A start's byte names no move, which ends the loop.
        while let Some(offset) =
            self.offsets.get(usize::from(self.bytes[node.index()] - FIRST_MOVE))
        {
            node = Node(node.0.wrapping_add_signed(-offset));
            path.push(node);
        }
        path.reverse();
        path
    }
}
