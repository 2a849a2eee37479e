//! Random mazes for property tests, and the plain searches that ours are held against. These share
//! no code with the crate's search.
#![allow(dead_code, reason = "each test program uses its own part of this")]

pub mod costs;
pub mod player;
#[cfg(unix)]
pub mod pty;
pub mod shell;

use std::collections::{HashMap, HashSet, VecDeque};

use std::sync::Arc;

use mazewave::history::Frame;
use mazewave::maze::{Cell, Maze, Node, Order, Size, Tile};
use mazewave::search::{Report, Rules, Wave};
use mazewave::world::World;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Mazes with one to three starts and up to three goals, which may coincide.
pub fn mazes(longest: usize) -> impl Strategy<Value = Maze> {
    let floors = prop_oneof![3 => Just(1), 1 => 2..4_usize];
    (floors, 1..=longest, 1..=longest, 0.0..0.45).prop_flat_map(|(floors, rows, cols, density)| {
        let size = Size::new(floors, rows, cols).unwrap();
        let walls = prop::collection::vec(prop::bool::weighted(density), size.count());
        let marks = |counts| prop::collection::vec(0..size.count(), counts);
        (walls, marks(1..4), marks(0..4)).prop_map(move |(walls, starts, goals)| {
            let tile = |(index, wall)| match (starts.contains(&index), goals.contains(&index)) {
                (false, false) if wall => Tile::Wall,
                (start, goal) => Tile::with_ends(start, goal),
            };
            Maze::new(size, walls.into_iter().enumerate().map(tile).collect())
        })
    })
}

pub fn rules() -> impl Strategy<Value = Rules> {
    let orders = prop::sample::select(Order::all().collect::<Vec<_>>());
    (orders, prop::bool::weighted(0.25), prop::bool::weighted(0.2))
        .prop_map(|(order, diagonal, flood)| Rules { order, diagonal, flood, ..Rules::default() })
}

/// The open neighbours of `cell`, in the order that the contract gives.
pub fn neighbours(maze: &Maze, rules: &Rules, cell: Cell) -> Vec<Cell> {
    let letter = |letter| match letter {
        'u' => (0, -1, 0),
        'd' => (0, 1, 0),
        'l' => (0, 0, -1),
        _ => (0, 0, 1),
    };
    let mut moves: Vec<(isize, isize, isize)> =
        rules.order.to_string().chars().map(letter).collect();
    moves.extend([(-1, 0, 0), (1, 0, 0)]);
    if rules.diagonal {
        moves.extend([(0, -1, -1), (0, -1, 1), (0, 1, -1), (0, 1, 1)]);
    }
    let shifted = |(floors, rows, cols)| Cell {
        floor: cell.floor.wrapping_add_signed(floors),
        row: cell.row.wrapping_add_signed(rows),
        col: cell.col.wrapping_add_signed(cols),
    };
    moves.into_iter().map(shifted).filter(|&next| maze.is_open(next)).collect()
}

pub fn ends_at(maze: &Maze, rules: &Rules, cell: Cell) -> bool {
    !rules.flood && maze.tile(cell).is_goal()
}

/// One dequeue of a plain search, and the frontier after it in the order it will be taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plain {
    pub cell: Cell,
    pub distance: usize,
    pub frontier: Vec<Cell>,
}

/// Breadth-first search that remembers visits by `key`.
pub fn bfs_by(maze: &Maze, rules: &Rules, key: impl Fn(Cell) -> String) -> Vec<Plain> {
    let mut queue: VecDeque<_> = maze.starts().map(|start| (start, 0)).collect();
    let mut seen: HashSet<_> = maze.starts().map(&key).collect();
    let mut log = Vec::new();
    while let Some((cell, distance)) = queue.pop_front() {
        let done = ends_at(maze, rules, cell);
        for next in neighbours(maze, rules, cell) {
            if !done && seen.insert(key(next)) {
                queue.push_back((next, distance + 1));
            }
        }
        log.push(Plain { cell, distance, frontier: queue.iter().map(|entry| entry.0).collect() });
        if done {
            break;
        }
    }
    log
}

pub fn bfs(maze: &Maze, rules: &Rules) -> Vec<Plain> {
    bfs_by(maze, rules, |cell| format!("{cell:?}"))
}

/// The first `limit` dequeues of a search that marks a cell when it takes it: from a queue with
/// repeats and all, or from a stack that skips them.
pub fn marking_late(maze: &Maze, rules: &Rules, stack: bool, limit: usize) -> Vec<Plain> {
    let mut frontier: VecDeque<_> = maze.starts().map(|start| (start, 0)).collect();
    let (mut seen, mut log) = (HashSet::new(), Vec::new());
    while let Some((cell, distance)) = frontier.pop_front() {
        if !seen.insert(cell) && stack {
            continue;
        }
        let done = ends_at(maze, rules, cell);
        let mut fresh = neighbours(maze, rules, cell);
        fresh.retain(|next| !done && !seen.contains(next));
        if stack {
            fresh.iter().rev().for_each(|&next| frontier.push_front((next, distance + 1)));
        } else {
            frontier.extend(fresh.iter().map(|&next| (next, distance + 1)));
        }
        log.push(Plain { cell, distance, frontier: frontier.iter().map(|e| e.0).collect() });
        if done || log.len() == limit {
            break;
        }
    }
    log
}

/// The cells in the order that recursion enters them, with their depths.
pub fn recursion(maze: &Maze, rules: &Rules) -> Vec<(Cell, usize)> {
    type Entered = Vec<(Cell, usize)>;
    fn enter(maze: &Maze, rules: &Rules, cell: Cell, depth: usize, log: &mut Entered) -> bool {
        if log.iter().any(|entered| entered.0 == cell) {
            return false;
        }
        log.push((cell, depth));
        ends_at(maze, rules, cell)
            || neighbours(maze, rules, cell).iter().any(|&n| enter(maze, rules, n, depth + 1, log))
    }
    let mut log = Vec::new();
    maze.starts().any(|start| enter(maze, rules, start, 0, &mut log));
    log
}

/// Two waves, a layer at a time and the smaller first, until one looks at a cell of the other.
pub fn two_waves(maze: &Maze, rules: &Rules) -> Vec<(Cell, usize)> {
    let mut layers = [maze.starts().collect::<Vec<_>>(), maze.goals().collect()];
    let mut owner = HashMap::new();
    for (side, layer) in layers.iter().enumerate() {
        owner.extend(layer.iter().map(|&cell| (cell, side)));
    }
    let (mut depths, mut log) = ([0, 0], Vec::new());
    while layers.iter().all(|layer| !layer.is_empty()) {
        let side = usize::from(layers[1].len() < layers[0].len());
        for cell in std::mem::take(&mut layers[side]) {
            log.push((cell, depths[side]));
            for next in neighbours(maze, rules, cell) {
                match owner.insert(next, side) {
                    None => layers[side].push(next),
                    Some(other) if other != side => return log,
                    Some(_) => {}
                }
            }
        }
        depths[side] += 1;
    }
    log
}

/// The frontier of a frame, in the order it will be taken.
pub fn waiting(frame: &Frame) -> Vec<Cell> {
    let entries = Wave::BOTH.into_iter().flat_map(|wave| frame.waiting(wave, 0..usize::MAX));
    entries.map(|entry| maze_of(frame.world).cell(entry.node)).collect()
}

/// All that a frame tells.
pub fn told(frame: &Frame) -> String {
    let about =
        |cell| (frame.reach(cell), frame.parent(cell), frame.repeats(cell), frame.clash(cell));
    let cells: Vec<_> = (0..frame.world.node_count()).map(Node::new).map(about).collect();
    let entries = Wave::BOTH.map(|wave| frame.waiting(wave, 0..usize::MAX));
    format!("{cells:?} {:?} {entries:?} {}", frame.looks(), frame.peak())
}

/// The maze of a world that is known to be one.
pub fn maze_of(world: &World) -> &Arc<Maze> {
    world.maze().expect("it is a graph")
}

pub fn path_of(report: &Report) -> Vec<Cell> {
    report.path.iter().map(|&node| maze_of(&report.world).cell(node)).collect()
}
