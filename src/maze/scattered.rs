//! Small random mazes for tests and worksheets. Their start and goal may be anywhere, and they may
//! have no path.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::{CellCost, Maze, Size, Tile};

/// A maze with one start, one goal and about `percent` walls. It needs two cells.
pub fn scattered(size: Size, percent: u32, random: &mut Pcg32) -> Maze {
    let tile = |_| if random.next_u32() % 100 < percent { Tile::Wall } else { Tile::Open };
    let mut tiles: Vec<Tile> = (0..size.count()).map(tile).collect();
    let mut below = |bound: usize| random.next_u32() as usize % bound.max(1);
    let start = below(size.count());
    tiles[start] = Tile::Start;
    // The goal is any cell but the start.
    tiles[(start + 1 + below(size.count() - 1)) % size.count()] = Tile::Goal;
    Maze::new(size, tiles)
}

/// `maze` with one of `costs` on each open cell but the start and the goal.
pub fn roughened(maze: Maze, costs: &[CellCost], random: &mut Pcg32) -> Maze {
    let cost = |tile: &Tile| {
        let drawn = costs.get(random.next_u32() as usize % costs.len().max(1));
        drawn.copied().filter(|_| !tile.is_end()).unwrap_or(1)
    };
    let costs = maze.tiles().iter().map(cost).collect();
    maze.with_costs(costs)
}
