//! Under `--octile`, a diagonal move may not pass the corner of a wall.

use crate::maze::{Direction, Maze, Moves, Node, Numbering, Tile};

pub struct Corners {
    /// Whether each node is a wall.
    walls: Vec<bool>,
    /// For each side of a cell: what it adds to a node's number, and a bit for each of the moves that
    /// a wall there forbids.
    sides: [(i32, u16); 4],
}

impl Corners {
    pub fn new(maze: &Maze, moves: Moves) -> Self {
        let numbering = Numbering::new(maze.size());
        let side = |side: Direction| {
            let passes = |direction: &Direction| {
                direction.sides().is_some_and(|sides| sides.contains(&side))
            };
            let bits = moves.iter().enumerate().map(|(turn, it)| u16::from(passes(it)) << turn);
            (numbering.offset(side), bits.sum())
        };
        Self {
            walls: numbering.by_node(maze.tiles(), |tile| tile == Tile::Wall, true),
            sides: [Direction::Up, Direction::Down, Direction::Left, Direction::Right].map(side),
        }
    }

    /// A bit for each move from `node` that would cut a corner.
    #[inline]
    pub fn cut_from(&self, node: Node) -> u16 {
        self.sides.iter().fold(0, |forbidden, &(offset, moves)| {
            // Beyond either end of the table, the move leaves the maze anyway.
            let is_wall =
                self.walls.get(node.0.wrapping_add_signed(offset) as usize) == Some(&true);
            forbidden | (moves * u16::from(is_wall))
        })
    }
}
