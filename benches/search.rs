//! Our search beside three others, in one run. Each finds the whole path, and all must agree on
//! its length.

mod shared;

use std::collections::VecDeque;
use std::hint::black_box;
use std::sync::Arc;

use mazewave::history::{LOG_BUDGET, Run};
use mazewave::maze::{Cell, Kind, Maze, Tile};
use mazewave::search::{Algo, Rules, Solver};
use petgraph::graph::{NodeIndex, UnGraph};
use shared::{side_by_side, square, textbook};

fn ends(maze: &Maze) -> (Cell, Cell) {
    maze.starts().zip(maze.goals()).next().expect("a generated maze has both")
}

fn ours(maze: &Arc<Maze>) -> Option<usize> {
    Solver::new(maze, Algo::Bfs, &Rules::default(), &mut ()).advance(usize::MAX, &mut ())?.moves()
}

fn ours_logged(maze: &Arc<Maze>) -> Option<usize> {
    let mut run = Run::new(maze, Algo::Bfs, &Rules::default(), LOG_BUDGET);
    run.advance(usize::MAX);
    run.report()?.moves()
}

fn plain(maze: &Maze) -> Option<usize> {
    let ((start, goal), size) = (ends(maze), maze.size());
    let is_wall = |index: usize| maze.tiles()[index] == Tile::Wall;
    let path = textbook(size.rows(), size.cols(), is_wall, size.index(start), size.index(goal));
    black_box(path).len().checked_sub(1)
}

/// Its best case: a node is a `u32`, and a border of walls spares it any test of the bounds.
fn with_pathfinding((open, [start, goal], width): &Bordered) -> Option<usize> {
    let neighbours = |&node: &u32| {
        [node - width, node + width, node - 1, node + 1]
            .into_iter()
            .filter(|&next| open[next as usize])
    };
    pathfinding::prelude::bfs(start, neighbours, |node| node == goal).map(|path| path.len() - 1)
}

/// Whether each node is open, the start and the goal, and the nodes in a row.
type Bordered = (Vec<bool>, [u32; 2], u32);

/// This is not timed.
fn bordered(maze: &Maze) -> Bordered {
    let (size, (start, goal), width) = (maze.size(), ends(maze), maze.size().cols() + 2);
    let node = |cell: Cell| (cell.row + 1) * width + cell.col + 1;
    let mut open = vec![false; (size.rows() + 2) * width];
    size.cells().for_each(|cell| open[node(cell)] = maze.is_open(cell));
    let [start, goal, width] =
        [node(start), node(goal), width].map(|it| u32::try_from(it).expect("few"));
    (open, [start, goal], width)
}

/// Building the graph is not timed.
fn graph(maze: &Maze) -> UnGraph<(), ()> {
    let (size, mut graph) = (maze.size(), UnGraph::default());
    let nodes: Vec<NodeIndex> = size.cells().map(|_| graph.add_node(())).collect();
    for cell in size.cells().filter(|&cell| maze.is_open(cell)) {
        for next in [Cell::new(cell.row + 1, cell.col), Cell::new(cell.row, cell.col + 1)] {
            if maze.is_open(next) {
                graph.add_edge(nodes[size.index(cell)], nodes[size.index(next)], ());
            }
        }
    }
    graph
}

/// `Bfs` gives no parents, so this only counts its layers.
fn with_petgraph(maze: &Maze, graph: &UnGraph<(), ()>) -> Option<usize> {
    let (start, goal) = ends(maze);
    let node = |cell| NodeIndex::new(maze.size().index(cell));
    let mut bfs = petgraph::visit::Bfs::new(graph, node(start));
    let (mut distance, mut left_in_layer) = (0, 1);
    while bfs.next(graph)? != node(goal) {
        left_in_layer -= 1;
        if left_in_layer == 0 {
            (distance, left_in_layer) = (distance + 1, VecDeque::len(&bfs.stack));
        }
    }
    Some(distance)
}

fn main() {
    println!("| maze | mazewave | pathfinding | petgraph | textbook | mazewave with history |");
    println!("|---|---|---|---|---|---|");
    let mut ratios = Vec::new();
    for side in [41, 1001, 4001] {
        for kind in [Kind::Open, Kind::Scatter, Kind::Perfect] {
            // Many small mazes, or the processor would learn one by heart.
            let count: u32 = if side == 41 { 200 } else { 1 };
            let mazes: Vec<Arc<Maze>> =
                (0..count).map(|seed| square(kind, side, seed.into()).into()).collect();
            let graphs: Vec<_> = mazes.iter().map(|maze| graph(maze)).collect();
            let grids: Vec<_> = mazes.iter().map(|maze| bordered(maze)).collect();
            let searches: [&dyn Fn(usize) -> Option<usize>; 5] = [
                &|n| ours(&mazes[n]),
                &|n| with_pathfinding(&grids[n]),
                &|n| with_petgraph(&mazes[n], &graphs[n]),
                &|n| plain(&mazes[n]),
                &|n| ours_logged(&mazes[n]),
            ];
            let lengths: Vec<_> = mazes.iter().map(|maze| plain(maze)).collect();
            let [ours, others @ ..] = side_by_side::<5>(|peer| {
                assert!((0..mazes.len()).map(searches[peer]).eq(lengths.iter().copied()));
            });
            let row = others.map(|time| time / ours);
            let micros = ours * 1e6 / f64::from(count);
            println!("| {} {side}² | {micros:.1} µs | {} |", kind.name(), cells(row));
            ratios.push(row);
        }
    }
    let mean = |peer: usize| ratios.iter().map(|row| row[peer]).product::<f64>().powf(1.0 / 9.0);
    println!("| geometric mean | | {} |", cells([0, 1, 2, 3].map(mean)));
}

fn cells(ratios: [f64; 4]) -> String {
    ratios.map(|ratio| format!("{ratio:.2}×")).join(" | ")
}
