//! Dijkstra's algorithm and A* beside `pathfinding`'s and a textbook's, in one run. Each finds the
//! whole path, and all must agree on its cost. If `MOVING_AI` names a folder of `.map` files, A* with
//! `--octile` is timed on those too.

#[expect(dead_code, reason = "the textbook BFS is for the other benchmarks")]
mod shared;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::black_box;
use std::process::Command;
use std::sync::Arc;

use mazewave::format::{self, Hints};
use mazewave::maze::{Cell, Cost, Kind, Maze, Tile, roughened};
use mazewave::search::{Algo, Rules, Solver};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use shared::{side_by_side, square};

/// A maze as the peers like it best: flat, with 0 for a wall, and nodes of 32 bits.
struct Flat {
    costs: Vec<u8>,
    rows: u32,
    cols: u32,
    start: u32,
    goal: u32,
}

fn small(number: usize) -> u32 {
    number.try_into().expect("a maze has fewer than 2^32 cells")
}

impl Flat {
    fn new(maze: &Maze) -> Self {
        let size = maze.size();
        let (start, goal) = maze.starts().zip(maze.goals()).next().expect("it has both");
        let get_cost = |cell| u8::try_from(maze.cost(cell)).expect("generated costs are digits");
        let costs =
            size.cells().map(|cell| if maze.is_open(cell) { get_cost(cell) } else { 0 }).collect();
        let [rows, cols, start, goal] =
            [size.rows(), size.cols(), size.index(start), size.index(goal)].map(small);
        Self { costs, rows, cols, start, goal }
    }

    /// The plainest reader of what mazewave saves.
    fn parse(text: &[u8]) -> Self {
        let mut flat =
            Self { costs: Vec::with_capacity(text.len()), rows: 0, cols: 0, start: 0, goal: 0 };
        for row in text.split(|&byte| byte == b'\n').skip(1).filter(|row| !row.is_empty()) {
            (flat.rows, flat.cols) = (flat.rows + 1, small(row.len()));
            for &byte in row {
                match byte {
                    b'S' => flat.start = small(flat.costs.len()),
                    b'E' => flat.goal = small(flat.costs.len()),
                    _ => {}
                }
                flat.costs.push(if byte == b'#' {
                    0
                } else if byte > b'9' {
                    1
                } else {
                    byte - b'0'
                });
            }
        }
        flat
    }

    /// The node and its cost, if it is inside and open.
    fn at(&self, row: u32, col: u32) -> Option<(u32, u32)> {
        let node = (row < self.rows && col < self.cols).then(|| row * self.cols + col)?;
        Some((node, u32::from(self.costs[node as usize]))).filter(|&(_, cost)| cost > 0)
    }

    fn neighbours(&self, node: u32) -> impl Iterator<Item = (u32, u32)> + use<'_> {
        let (row, col) = (node / self.cols, node % self.cols);
        [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
            .into_iter()
            .filter_map(|(row, col)| self.at(row, col))
    }

    fn gaps(&self, node: u32) -> [u32; 2] {
        [
            (node / self.cols).abs_diff(self.goal / self.cols),
            (node % self.cols).abs_diff(self.goal % self.cols),
        ]
    }

    fn estimate(&self, node: u32) -> u32 {
        self.gaps(node).iter().sum()
    }

    fn with_pathfinding(&self, algo: Algo) -> Option<u64> {
        let (neighbours, is_goal) =
            (|&node: &u32| self.neighbours(node), |&node: &u32| node == self.goal);
        let found = match algo {
            Algo::Astar => pathfinding::prelude::astar(
                &self.start,
                neighbours,
                |&it| self.estimate(it),
                is_goal,
            ),
            _ => pathfinding::prelude::dijkstra(&self.start, neighbours, is_goal),
        };
        black_box(found).map(|(_, cost)| cost.into())
    }

    /// Flat arrays and a `BinaryHeap`, whose entry is one number: the priority above the node.
    fn textbook<const IS_A_STAR: bool>(&self) -> Option<u64> {
        let estimate = |node| if IS_A_STAR { self.estimate(node) } else { 0 };
        let entry = |node: u32, cost: u32| {
            Reverse(u64::from(cost + estimate(node)) << 32 | u64::from(node))
        };
        let (mut best, mut parent) = (vec![u32::MAX; self.costs.len()], vec![0; self.costs.len()]);
        let mut heap = BinaryHeap::from([entry(self.start, 0)]);
        best[self.start as usize] = 0;
        while let Some(taken) = heap.pop() {
            let node = u32::try_from(taken.0 & u64::from(u32::MAX)).ok()?;
            let cost = best[node as usize];
            if taken != entry(node, cost) {
                continue;
            }
            if node == self.goal {
                let back = |&node: &u32| (node != self.start).then(|| parent[node as usize]);
                black_box(std::iter::successors(Some(node), back).collect::<Vec<_>>());
                return Some(cost.into());
            }
            for (next, ground) in self.neighbours(node) {
                if cost + ground < best[next as usize] {
                    (best[next as usize], parent[next as usize]) = (cost + ground, node);
                    heap.push(entry(next, cost + ground));
                }
            }
        }
        None
    }

    fn plain(&self, algo: Algo) -> Option<u64> {
        if algo == Algo::Astar { self.textbook::<true>() } else { self.textbook::<false>() }
    }

    /// With whole numbers for 1 and √2, which is `pathfinding`'s best case. The cost is rounded down.
    fn octile_with_pathfinding(&self) -> Option<u64> {
        const STRAIGHT: u32 = 80_782;
        const DIAGONAL: u32 = 114_243;
        let neighbours = |&node: &u32| {
            let (row, col) = (node / self.cols, node % self.cols);
            let moves = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
            moves.into_iter().filter_map(move |(down, right)| {
                let (to_row, to_col) =
                    (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                let (next, _) = self.at(to_row, to_col)?;
                if down == 0 || right == 0 {
                    return Some((next, STRAIGHT));
                }
                self.at(to_row, col).and(self.at(row, to_col)).map(|_| (next, DIAGONAL))
            })
        };
        let estimate = |&node: &u32| {
            let [rows, cols] = self.gaps(node);
            rows.min(cols) * DIAGONAL + rows.abs_diff(cols) * STRAIGHT
        };
        let found =
            pathfinding::prelude::astar(&self.start, neighbours, estimate, |&it| it == self.goal);
        black_box(found).map(|(_, cost)| (cost / STRAIGHT).into())
    }
}

fn ours(maze: &Arc<Maze>, algo: Algo, octile: bool) -> Option<u64> {
    let rules = Rules { octile, ..Rules::default() };
    Solver::new(maze, algo, &rules, &mut ())
        .advance(usize::MAX, &mut ())?
        .cost
        .map(Cost::whole_part)
}

/// Each cell costs 1 to 9, at random.
fn rough(kind: Kind, side: usize, seed: u64) -> Maze {
    roughened(square(kind, side, seed), &[1, 2, 3, 4, 5, 6, 7, 8, 9], &mut Pcg32::new(seed, 1))
}

fn mean(ratios: &[f64]) -> f64 {
    ratios.iter().product::<f64>().powf(1.0 / f64::from(small(ratios.len())))
}

const KINDS: [Kind; 3] = [Kind::Open, Kind::Scatter, Kind::Perfect];

fn library(algo: Algo) {
    println!("\n| {} | mazewave | pathfinding | textbook |\n|---|---|---|---|", algo.name());
    let mut ratios = [Vec::new(), Vec::new()];
    for (side, kind) in [41, 501, 2001].into_iter().flat_map(|side| KINDS.map(|kind| (side, kind)))
    {
        // Many small mazes, or the processor would learn one by heart.
        let count: u32 = if side == 41 { 200 } else { 1 };
        let mazes: Vec<Arc<Maze>> =
            (0..count).map(|seed| rough(kind, side, seed.into()).into()).collect();
        let flats: Vec<Flat> = mazes.iter().map(|maze| Flat::new(maze)).collect();
        let costs: Vec<_> = flats.iter().map(|flat| flat.plain(algo)).collect();
        let searches: [&dyn Fn(usize) -> Option<u64>; 3] =
            [&|n| ours(&mazes[n], algo, false), &|n| flats[n].with_pathfinding(algo), &|n| {
                flats[n].plain(algo)
            }];
        let [own, others @ ..] = side_by_side::<3>(|peer| {
            assert!((0..mazes.len()).map(searches[peer]).eq(costs.iter().copied()));
        });
        let ([pathfinding, textbook], micros) =
            (others.map(|time| time / own), own * 1e6 / f64::from(count));
        println!(
            "| {} {side}² | {micros:.0} µs | {pathfinding:.2}× | {textbook:.2}× |",
            kind.name()
        );
        ratios[0].push(pathfinding);
        ratios[1].push(textbook);
    }
    println!("| geometric mean | | {:.2}× | {:.2}× |", mean(&ratios[0]), mean(&ratios[1]));
}

/// `mazewave solve` beside this program, which then runs the textbook's search on the same file.
fn processes(algo: Algo) {
    let ratios = KINDS.map(|kind| {
        let mut file = tempfile::NamedTempFile::new().expect("a temporary file");
        format::write(&rough(kind, 2001, 0), &mut file).expect("room for it");
        let [own, textbook] = side_by_side(|peer| {
            let mut command = match peer {
                0 => Command::new(env!("CARGO_BIN_EXE_mazewave")),
                _ => Command::new(std::env::current_exe().expect("this program")),
            };
            let ran = command.arg("solve").arg(file.path()).args(["--algo", algo.name()]).output();
            assert!(ran.is_ok_and(|ran| ran.status.success()));
        });
        textbook / own
    });
    println!(
        "\n{} as a process on 2001², open, scattered and perfect: {ratios:.2?}, mean {:.2}×",
        algo.name(),
        mean(&ratios)
    );
}

/// Fifty searches of each map, between open cells that are drawn at random.
fn moving_ai(folder: &std::ffi::OsStr) {
    println!("\n| map | mazewave | pathfinding |\n|---|---|---|");
    let files = std::fs::read_dir(folder).expect("a folder").flatten().map(|entry| entry.path());
    let (mut random, mut ratios) = (Pcg32::new(0, 1), Vec::new());
    let mut maps: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|it| it == "map")).collect();
    maps.sort();
    for path in maps {
        let (map, _) = format::read(std::fs::File::open(&path).expect("a file"), &Hints::default())
            .expect("a map");
        let map = map.maze().expect("a maze");
        let map = map.with(map.starts().chain(map.goals()).map(|cell| (cell, Tile::Open)));
        let open: Vec<Cell> = map.size().cells().filter(|&cell| map.is_open(cell)).collect();
        let mut end = |tile| (open[random.next_u32() as usize % open.len()], tile);
        let mazes: Vec<Arc<Maze>> =
            (0..50).map(|_| map.with([end(Tile::Start), end(Tile::Goal)]).into()).collect();
        let flats: Vec<Flat> = mazes.iter().map(|maze| Flat::new(maze)).collect();
        let costs: Vec<_> = flats.iter().map(Flat::octile_with_pathfinding).collect();
        let [own, theirs] = side_by_side(|peer| {
            let search = |n: usize| {
                if peer == 0 {
                    ours(&mazes[n], Algo::Astar, true)
                } else {
                    flats[n].octile_with_pathfinding()
                }
            };
            assert!((0..mazes.len()).map(search).eq(costs.iter().copied()));
        });
        println!(
            "| {} | {:.0} µs | {:.2}× |",
            path.file_name().unwrap_or_default().display(),
            own * 1e6 / 50.0,
            theirs / own
        );
        ratios.push(theirs / own);
    }
    println!("| geometric mean | | {:.2}× |", mean(&ratios));
}

fn main() {
    if let [_, _, file, _, algo] = &std::env::args().collect::<Vec<_>>()[..] {
        let flat = Flat::parse(&std::fs::read(file).expect("the file"));
        return println!(
            "{:?}",
            flat.plain(if algo == "astar" { Algo::Astar } else { Algo::Dijkstra })
        );
    }
    for algo in [Algo::Dijkstra, Algo::Astar] {
        library(algo);
        processes(algo);
    }
    if let Some(folder) = std::env::var_os("MOVING_AI") {
        moving_ai(&folder);
    }
}
