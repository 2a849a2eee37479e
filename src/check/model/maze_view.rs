//! The maze as a program with some [`Habits`] sees it: where it starts, what it takes for a goal, and
//! where each move leads. The bugs of bounds, walls and ends are all here.

use super::habits::{Blocked, Bounds, Habits, Limit, extent};
use crate::maze::{Cell, Coords, Cost, Direction, Maze, Node, Tile};

/// What a program makes of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    /// Its test of the bounds refuses the move.
    Outside,
    /// The move leaves the array, and no test stops it.
    OutOfRange,
    Blocked,
    Open(Coords),
}

#[derive(Clone, Copy)]
pub struct MazeView<'a> {
    pub maze: &'a Maze,
    pub habits: &'a Habits,
}

impl MazeView<'_> {
    /// Where in the maze's array `cell` is, if a negative index counts from the other end.
    pub fn index(self, cell: Coords) -> Option<usize> {
        let size = self.maze.size();
        let [rows, cols] = extent(size);
        let wrapped = |at: i64, count: i64| if at < 0 { at + count } else { at };
        let cell = Coords { row: wrapped(cell.row, rows), col: wrapped(cell.col, cols), ..cell };
        size.locate(cell).map(|cell| size.index(cell))
    }

    pub fn starts(self) -> impl Iterator<Item = Coords> {
        let as_seen = move |start| if self.habits.assumes.start { Cell::default() } else { start };
        self.maze.starts().map(move |start| self.maze.size().coords(as_seen(start)))
    }

    pub fn is_goal(self, cell: Coords) -> bool {
        let has_wrapped = cell.row < 0 || cell.col < 0;
        if has_wrapped && self.habits.bounds != (Bounds::WrapsNegative { sees_goal: true }) {
            return false;
        }
        match self.index(cell) {
            Some(index) if self.habits.assumes.goal => index + 1 == self.maze.size().count(),
            Some(index) => self.maze.tiles()[index].is_goal(),
            None => false,
        }
    }

    /// Where each move or edge from `cell` leads and, if the program has a heap, what that costs.
    pub fn exits(self, cell: Coords) -> impl Iterator<Item = (Next, Cost)> {
        (0..).map_while(move |turn| self.exit(cell, turn))
    }

    fn exit(self, cell: Coords, turn: usize) -> Option<(Next, Cost)> {
        if let Some(graph) = &self.habits.graph {
            let edge = graph.outgoing().nth(Node::new(self.index(cell)?), turn)?;
            let to = self.maze.size().coords(self.maze.cell(edge.to));
            return Some((Next::Open(to), edge.cost));
        }
        let direction = *self.habits.moves.get(turn)?;
        let next = self.next(cell, direction);
        let cost = match next {
            Next::Open(to) if self.habits.heap.is_some() => self.cost_of_move(direction, to),
            _ => Cost::ZERO,
        };
        Some((next, cost))
    }

    fn is_octile_diagonal(self, direction: Direction) -> bool {
        self.habits.task_moves.is_octile && direction.sides().is_some()
    }

    fn cost_of_move(self, direction: Direction, to: Coords) -> Cost {
        let size = self.maze.size();
        let cost_of_cell = self.index(to).map_or(1, |index| self.maze.cost(size.cell(index)));
        Cost::of_move(self.is_octile_diagonal(direction), cost_of_cell)
    }

    fn next(self, from: Coords, direction: Direction) -> Next {
        let cell = match self.test_bounds(from.moved(direction)) {
            Ok(cell) => cell,
            Err(next) => return next,
        };
        let Some(index) = self.index(cell) else { return Next::Outside };
        match (self.maze.tiles()[index], self.habits.blocked) {
            _ if self.cuts_corner(from, direction) => Next::Blocked,
            (_, Blocked::Nothing) => Next::Open(cell),
            (Tile::Wall, _) | (Tile::Goal, Blocked::WallsAndGoals) => Next::Blocked,
            _ => Next::Open(cell),
        }
    }

    fn cuts_corner(self, from: Coords, direction: Direction) -> bool {
        let cuts = |from| self.maze.cuts_corner(from, direction, self.habits.task_moves);
        // The outside counts as wall, so from there every diagonal passes a corner.
        self.is_octile_diagonal(direction) && self.maze.size().locate(from).is_none_or(cuts)
    }

    /// The cell whose tile the program goes on to read or, if it reads none, what it makes of the move.
    fn test_bounds(self, cell: Coords) -> Result<Coords, Next> {
        let [rows, cols] = extent(self.maze.size());
        // How far inside that side of the maze the cell is.
        let depth = |side: &Direction| match side {
            Direction::Up => cell.row,
            Direction::Left => cell.col,
            Direction::Down => rows - 1 - cell.row,
            _ => cols - 1 - cell.col,
        };
        let is_within = |at: i64, limit: Limit| match limit {
            Limit::Rows => (0..rows).contains(&at),
            Limit::Cols => (0..cols).contains(&at),
        };
        let is_inside = self.maze.size().locate(cell).is_some();
        match self.habits.bounds {
            Bounds::Loses(sides) if sides.iter().any(|side| depth(side) == 0) => Err(Next::Outside),
            Bounds::Untested(sides) if sides.iter().any(|side| depth(side) < 0) => {
                Err(Next::OutOfRange)
            }
            Bounds::WrapsNegative { .. } if cell.row < -rows || cell.col < -cols => {
                Err(Next::OutOfRange)
            }
            Bounds::WrapsNegative { .. } => Ok(cell),
            Bounds::JoinsRows => {
                let (row, col) = (cell.row + cell.col.div_euclid(cols), cell.col.rem_euclid(cols));
                if row < 0 { Err(Next::Outside) } else { Ok(Coords { row, col, ..cell }) }
            }
            Bounds::MixedUp { row_limit, col_limit, .. }
                if !is_within(cell.row, row_limit) || !is_within(cell.col, col_limit) =>
            {
                Err(Next::Outside)
            }
            _ if is_inside => Ok(cell),
            Bounds::Open | Bounds::MixedUp { is_open_beyond: true, .. } => Err(Next::Open(cell)),
            Bounds::MixedUp { .. } => Err(Next::OutOfRange),
            Bounds::Tested | Bounds::Loses(_) | Bounds::Untested(_) => Err(Next::Outside),
        }
    }
}
