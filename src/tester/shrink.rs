//! The mazes that are one edit simpler than a given one. Each edit takes something away, so no run of
//! them goes on for ever.

use crate::maze::{Cell, Maze, Size, Tile};

/// The edits that help most come first.
pub fn simpler(maze: &Maze) -> Vec<Maze> {
    let (rows, cols) = (maze.size().rows(), maze.size().cols());
    let without_row = (0..rows).filter_map(|row| cropped(maze, rows - 1, cols, |it| it.row != row));
    let without_col = (0..cols).filter_map(|col| cropped(maze, rows, cols - 1, |it| it.col != col));
    let walls = maze.size().cells().filter(|&cell| !maze.is_open(cell));
    let without_wall = walls.map(|wall| maze.with([(wall, Tile::Open)]));
    let costly = maze.size().cells().filter(|&cell| maze.cost(cell) != 1);
    let without_cost = costly.map(|cell| with_cost_of_one(maze, cell));
    let smaller = without_row.chain(without_col);
    smaller.chain(with_nearer_ends(maze)).chain(without_wall).chain(without_cost).collect()
}

/// `maze` with only the cells that are kept, if it still has both its ends.
fn cropped(maze: &Maze, rows: usize, cols: usize, is_kept: impl Fn(Cell) -> bool) -> Option<Maze> {
    let kept = maze.size().cells().filter(|&cell| is_kept(cell));
    let (tiles, costs) = kept.map(|cell| (maze.tile(cell), maze.cost(cell))).unzip();
    let maze = Maze::new(Size::new(1, rows, cols).ok()?, tiles).with_costs(costs);
    (maze.starts().len() > 0 && maze.goals().len() > 0).then_some(maze)
}

/// `maze` with one end moved one cell towards the other, in each way that it can be.
fn with_nearer_ends(maze: &Maze) -> Vec<Maze> {
    let apart = |one: Cell, other: Cell| one.row.abs_diff(other.row) + one.col.abs_diff(other.col);
    let mut mazes = Vec::new();
    for (start, goal) in maze.starts().zip(maze.goals()) {
        for (end, other) in [(start, goal), (goal, start)] {
            for to in maze.size().cells().filter(|&to| apart(to, end) == 1) {
                // An end is written as a letter, so it can only stand where the cost is 1.
                if maze.cost(to) == 1 && to != other && apart(to, other) < apart(end, other) {
                    mazes.push(maze.with([(end, Tile::Open), (to, maze.tile(end))]));
                }
            }
        }
    }
    mazes
}

fn with_cost_of_one(maze: &Maze, changed: Cell) -> Maze {
    let cost = |cell| if cell == changed { 1 } else { maze.cost(cell) };
    maze.clone().with_costs(maze.size().cells().map(cost).collect())
}
