//! The mazes that a program is tried on, the same every time. A test in `check/model/bugs.rs` makes
//! sure that they expose every bug that can change a length, in every order of neighbours.

use std::ops::Range;

use rand_pcg::Pcg32;

use crate::check::{Asked, Assignment};
use crate::maze::{Cell, Kind, Maze, Size, Tile, generate, roughened, scattered};
use crate::search::Algo;

/// Each is tried in all its rotations and reflections. A space ends a row.
const TURNED: [&str; 7] = [
    "S.E ...",     // A stack goes round.
    "SE",          // One move.
    "S...E",       // One row, along which a negative index is a short cut.
    "S#E ...",     // A wall to go round, by the edge.
    "S# #E",       // Only a diagonal leads there.
    "S..#E",       // No path, and room to go to and fro.
    ".S. .#. .E.", // Two paths of one length.
];

const AS_DRAWN: [&str; 7] = [
    "##### #S..# ###.# #E..# #####",
    "###### #S.#E# #..#.# ######",
    "S.... ####. ..E#. .###. .....",
    "..... .###. .#S#. .###. ....E",
    // The only route passes (1, 10) and (11, 0), whose glued keys are both "110". Then its mirror.
    "##########S ##########. ........... .########## .########## .########## .########## \
     .########## .########## .########## .########## .E#########",
    "##.......... ##.########E ##.######### ##.######### ##.######### ##.######### ##.######### \
     ##.######### ##.######### ##.######### S..#########",
    // Without early marks, the queue explodes in an open room.
    "S................ ................. ................. ................. ................. \
     ................. ................. ................. ................. ................. \
     ................. ................. ................. ................. ................. \
     ................. ................E",
];

const RANDOM_MAZES: usize = 60;
/// Any number would do, but another would give other mazes.
const RANDOM_STREAM: u64 = 0x7465_7374;
/// The walls of a random maze, in percent. Few leave a choice of ways for costs to decide, and many
/// make islands.
const USUAL_WALLS: u32 = 25;
const WALLS_WITH_COSTS: u32 = 8;
const WALLS_FOR_ISLANDS: u32 = 50;

fn drawn(rows: &str) -> Option<Maze> {
    let rows: Vec<&str> = rows.split_whitespace().collect();
    let tile = |symbol| {
        if symbol == '#' { Tile::Wall } else { Tile::with_ends(symbol == 'S', symbol == 'E') }
    };
    let tiles = rows.concat().chars().map(tile).collect();
    Some(Maze::new(Size::new(1, rows.len(), rows.first()?.len()).ok()?, tiles))
}

/// `maze`, with its rows and columns exchanged and then reversed, each or not.
fn turned(maze: &Maze, [exchange, reverse_rows, reverse_cols]: [bool; 3]) -> Option<Maze> {
    let (rows, cols) = (maze.size().rows(), maze.size().cols());
    let size = if exchange { Size::new(1, cols, rows).ok()? } else { maze.size() };
    let tile = |Cell { row, col, .. }| {
        let (row, col) = if exchange { (col, row) } else { (row, col) };
        let row = if reverse_rows { rows - 1 - row } else { row };
        maze.tile(Cell::new(row, if reverse_cols { cols - 1 - col } else { col }))
    };
    Some(Maze::new(size, size.cells().map(tile).collect()))
}

/// Random mazes whose sizes go round and round the ranges of `rows` and `cols`.
fn random_mazes(
    rows: Range<usize>,
    cols: Range<usize>,
    walls: u32,
    random: &mut Pcg32,
) -> Vec<Maze> {
    let sizes = rows.cycle().zip(cols.cycle()).take(RANDOM_MAZES);
    let sizes = sizes.filter_map(|(rows, cols)| Size::new(1, rows, cols).ok());
    sizes.map(|size| scattered(size, walls, random)).collect()
}

/// The smallest come first.
#[must_use]
pub fn suite(assignment: &Assignment) -> Vec<Maze> {
    let mut mazes = for_every_search();
    let random = &mut Pcg32::new(1, RANDOM_STREAM);
    match assignment.asked {
        Asked::BestFirst(algo) => {
            let costs: &[_] = if algo == Algo::ZeroOne { &[0, 1] } else { &[1, 1, 1, 2, 3, 5, 9] };
            mazes.extend(random_mazes(2..7, 3..7, WALLS_WITH_COSTS, random));
            mazes = mazes.into_iter().map(|maze| roughened(maze, costs, random)).collect();
        }
        Asked::Islands => mazes.extend(random_mazes(2..9, 2..11, WALLS_FOR_ISLANDS, random)),
        Asked::BreadthFirst | Asked::DepthFirst => {}
    }
    mazes.sort_by_key(|maze| maze.size().count());
    mazes
}

fn for_every_search() -> Vec<Maze> {
    // Every choice of three yeses and noes.
    let turns = (0..8).map(|bits| [4, 2, 1].map(|bit| bits & bit != 0));
    let mut mazes = Vec::new();
    for maze in TURNED.into_iter().filter_map(drawn) {
        for maze in turns.clone().filter_map(|turn| turned(&maze, turn)) {
            if !mazes.contains(&maze) {
                mazes.push(maze);
            }
        }
    }
    mazes.extend(AS_DRAWN.into_iter().filter_map(drawn));
    mazes.extend(random_mazes(3..10, 3..12, USUAL_WALLS, &mut Pcg32::new(0, RANDOM_STREAM)));
    for (seed, (rows, cols)) in (0..).zip([(7, 9), (13, 9), (11, 15), (15, 15)]) {
        let of_kind = |kind| generate(kind, Size::new(1, rows, cols).ok()?, seed).ok();
        mazes.extend([Kind::Perfect, Kind::Loops].into_iter().filter_map(of_kind));
    }
    mazes
}
