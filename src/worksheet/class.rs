//! Mazes for a class: all different, about as hard as each other, and each with something to teach.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use rand_pcg::Pcg32;

use crate::check::{Asked, Task};
use crate::history::{Moment, Run};
use crate::maze::{CellCost, Maze, Node, Size, roughened, scattered};
use crate::search::{Algo, Report, Rules, Solver};

pub const MAX_COPIES: usize = 1000;

const ROWS: usize = 5;
const COLS: usize = 6;
/// Far more than any rules need for the most copies.
const MOST_TRIES: usize = 3_000_000;

// The limits for a plain search. The steps fill most of a sheet's table, and a longer queue would not
// fit a row, written by hand.
const STEPS: RangeInclusive<usize> = 15..=17;
const MOVES: RangeInclusive<usize> = 4..=6;
const LONGEST_QUEUE: RangeInclusive<usize> = 4..=6;

// The limits with costs or islands, where each step is more work.
const HARDER_STEPS: RangeInclusive<usize> = 9..=14;
const LONGEST_HARDER_FRONTIER: usize = 8;
const ISLANDS: RangeInclusive<usize> = 3..=4;

// The walls of a candidate, in percent.
const PLAIN_WALLS: u32 = 27;
const WALLS_WITH_COSTS: u32 = 20;
const WALLS_FOR_ISLANDS: u32 = 50;

// Any numbers would do, but with others a seed would give other mazes.
const PLAIN_STREAM: u64 = 0x7368_6565;
const HARDER_STREAM: u64 = 0x636f_7374;

/// Up to `count` mazes for `algo` under `rules`. Random ones are tried, and those that suit are kept.
#[must_use]
pub fn class_mazes(count: usize, algo: Algo, rules: &Rules, seed: u64) -> Vec<Arc<Maze>> {
    let Ok(size) = Size::new(1, ROWS, COLS) else { return Vec::new() };
    let rules = &Rules { flood: false, ..rules.clone() };
    if rules.components || algo.description().is_weighted() {
        let random = &mut Pcg32::new(seed, HARDER_STREAM);
        let mut known = HashSet::new();
        (0..MOST_TRIES)
            .map(|_| Arc::new(harder_candidate(size, algo, rules, random)))
            .filter(|maze| suits_a_harder_search(maze, algo, rules))
            .filter(|maze| known.insert(tiles_and_costs(maze)))
            .take(count)
            .collect()
    } else {
        let random = &mut Pcg32::new(seed, PLAIN_STREAM);
        // Two mazes that differ only where the search never looks would have one key.
        let mut known = HashSet::new();
        (0..MOST_TRIES)
            .map(|_| Arc::new(scattered(size, PLAIN_WALLS, random)))
            .filter(|maze| suits_a_plain_search(maze, rules))
            .filter(|maze| known.insert(dequeues(maze, rules)))
            .take(count)
            .collect()
    }
}

fn solve(maze: &Arc<Maze>, algo: Algo, rules: &Rules) -> Option<Report> {
    Solver::new(maze, algo, rules, &mut ()).advance(usize::MAX, &mut ())
}

/// Whether breadth-first search fits the table, and a stack finds a longer path.
fn suits_a_plain_search(maze: &Arc<Maze>, rules: &Rules) -> bool {
    let fits = |report: Report| {
        STEPS.contains(&report.totals.dequeued)
            && LONGEST_QUEUE.contains(&report.totals.peak)
            && report.moves().is_some_and(|moves| MOVES.contains(&moves))
    };
    let task = || Task::new(Arc::clone(maze), rules.clone(), Asked::BreadthFirst, true);
    solve(maze, Algo::Bfs, rules).is_some_and(fits) && task().misleads_a_stack()
}

/// The node that each step of breadth-first search takes.
fn dequeues(maze: &Arc<Maze>, rules: &Rules) -> Vec<Node> {
    let mut run = Run::new(maze, Algo::Bfs, rules, usize::MAX);
    run.advance(usize::MAX);
    let taken = |step| run.frame(Moment::after(step)).current.map(|it| it.node);
    (1..=run.known_steps()).filter_map(taken).collect()
}

fn harder_candidate(size: Size, algo: Algo, rules: &Rules, random: &mut Pcg32) -> Maze {
    if rules.components {
        return scattered(size, WALLS_FOR_ISLANDS, random);
    }
    let costs: &[CellCost] = if algo == Algo::ZeroOne { &[0, 1] } else { &[1, 1, 1, 2, 3, 5] };
    roughened(scattered(size, WALLS_WITH_COSTS, random), costs, random)
}

/// Whether `algo` fits the table, and the maze has a few islands, or else its path of the fewest moves
/// is not the cheapest.
fn suits_a_harder_search(maze: &Arc<Maze>, algo: Algo, rules: &Rules) -> bool {
    let fits = |Report { totals, .. }| {
        HARDER_STEPS.contains(&totals.dequeued) && totals.peak <= LONGEST_HARDER_FRONTIER
    };
    let teaches = |plain: Report| {
        plain.cost > plain.cheapest || plain.components.is_some_and(|it| ISLANDS.contains(&it))
    };
    solve(maze, algo, rules).is_some_and(fits) && solve(maze, Algo::Bfs, rules).is_some_and(teaches)
}

fn tiles_and_costs(maze: &Maze) -> Vec<(u8, CellCost)> {
    maze.size().cells().map(|cell| (maze.tile(cell) as u8, maze.cost(cell))).collect()
}
