//! Random mazes with costs, and Bellman-Ford in floating point to hold the best-first searches against.

use std::collections::HashMap;

use mazewave::maze::{Cell, Maze};
use mazewave::search::Rules;
use proptest::prelude::*;

/// The costs are few and free, digits, or as far apart as they can be.
pub fn mazes(longest: usize) -> impl Strategy<Value = Maze> {
    let grounds: &[&[u16]] = &[
        &[0, 1],
        &[1, 2, 3, 4, 5, 6, 7, 8, 9],
        &[0, 1, 2, 77, 255],
        &[0, 1, 256, 9999, 65_535],
        &[65_534, 65_535],
        &[3, 4],
        &[1, 31],
        &[0],
        &[1],
    ];
    (super::mazes(longest), prop::sample::select(grounds)).prop_flat_map(|(maze, ground)| {
        prop::collection::vec(prop::sample::select(ground), maze.size().count())
            .prop_map(move |costs| maze.clone().with_costs(costs))
    })
}

pub fn rules() -> impl Strategy<Value = Rules> {
    (super::rules(), prop::bool::weighted(0.4))
        .prop_map(|(rules, octile)| Rules { octile, ..rules })
}

/// Each neighbour of `cell`, with what the move to it costs.
pub fn moves(maze: &Maze, rules: &Rules, cell: Cell) -> Vec<(Cell, f64)> {
    let all = Rules { diagonal: rules.diagonal || rules.octile, ..rules.clone() };
    let priced = |next: Cell| {
        let ground = f64::from(maze.cost(next));
        if !rules.octile || next.row == cell.row || next.col == cell.col {
            return Some((next, ground));
        }
        let sides = [Cell { row: next.row, ..cell }, Cell { col: next.col, ..cell }];
        sides.iter().all(|&side| maze.is_open(side)).then(|| (next, ground * 2_f64.sqrt()))
    };
    super::neighbours(maze, &all, cell).into_iter().filter_map(priced).collect()
}

/// The least cost from any of `sources` to each cell that they reach.
pub fn bellman_ford(
    maze: &Maze,
    rules: &Rules,
    sources: impl Iterator<Item = Cell>,
) -> HashMap<Cell, f64> {
    let mut least: HashMap<Cell, f64> = sources.map(|source| (source, 0.0)).collect();
    let edges: Vec<_> = maze.size().cells().map(|cell| (cell, moves(maze, rules, cell))).collect();
    loop {
        let mut has_changed = false;
        for (cell, moves) in &edges {
            let Some(&here) = least.get(cell) else { continue };
            for &(next, cost) in moves {
                if least.get(&next).is_none_or(|&old| here + cost < old - 1e-9) {
                    least.insert(next, here + cost);
                    has_changed = true;
                }
            }
        }
        if !has_changed {
            return least;
        }
    }
}

/// The least cost from any of `sources` to any goal.
pub fn cheapest(maze: &Maze, rules: &Rules, sources: impl Iterator<Item = Cell>) -> Option<f64> {
    let least = bellman_ford(maze, rules, sources);
    maze.goals().filter_map(|goal| least.get(&goal).copied()).reduce(f64::min)
}

/// `None` if a move of `path` is not allowed.
pub fn cost_of_walk(maze: &Maze, rules: &Rules, path: &[Cell]) -> Option<f64> {
    let cost = |pair: &[Cell]| {
        moves(maze, rules, pair[0]).into_iter().find(|it| it.0 == pair[1]).map(|it| it.1)
    };
    path.windows(2).map(cost).sum()
}
