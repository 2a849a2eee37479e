//! The whole of a huge maze, with one dot for a block of cells. The colour of a dot comes from a
//! few of its cells. What is thin and must not vanish is then drawn over it: the path, the
//! frontier, starts and goals.

use crate::history::State;
use crate::maze::{Block, Cell, Maze, Node};
use crate::search::Wave;
use crate::ui::paint::{Painter, get_ground_paint};
use crate::ui::theme::{Paint, SHADOWS};
use crate::ui::viewport::Viewport;

// The most starts or goals, and the most frontier cells, that are drawn one by one.
const MOST_MARKS: usize = 1 << 14;
const MOST_WAITING: usize = 1 << 12;
/// A shadow is rounded down to a multiple of this, so that dots of like blocks look alike.
const SHADOW_STEP: usize = 3;

/// A dot's paint, and how much the walls within it darken that.
pub type Dot = (Paint, u8);

pub fn dots(painter: &Painter, maze: &Maze, viewport: &Viewport, floor: usize) -> Vec<Dot> {
    let frame = painter.frame;
    let mut dots = Vec::with_capacity(viewport.dot_rows * viewport.dot_cols);
    for row in 0..viewport.dot_rows {
        dots.extend(
            (0..viewport.dot_cols)
                .map(|col| sampled(painter, maze, viewport.block(floor, row, col))),
        );
    }
    let mut mark = |node: Node, paint: Paint| {
        let cell = maze.cell(node);
        if let Some((row, col)) = viewport.dot(cell).filter(|_| cell.floor == floor) {
            let dot = &mut dots[row * viewport.dot_cols + col];
            *dot = (paint, 0).max(*dot);
        }
    };
    for wave in Wave::BOTH {
        for node in frame.sample_frontier(wave, MOST_WAITING) {
            mark(node, Paint::Frontier);
        }
    }
    painter.way_back.iter().for_each(|&node| mark(node, Paint::Path));
    let marks = if frame.counts_islands { 0 } else { MOST_MARKS };
    frame.world.starts().take(marks).for_each(|node| mark(node, Paint::Start));
    frame.world.goals().take(marks).for_each(|node| mark(node, Paint::Goal));
    let meeting = frame.report().and_then(|report| report.meeting);
    let marked = painter.marks.iter().map(|&(node, _)| node);
    for node in meeting.into_iter().chain(frame.current.map(|current| current.node)).chain(marked) {
        mark(node, painter.paint(node));
    }
    dots
}

/// The dot for `block`, judged by a few of its cells.
fn sampled(painter: &Painter, maze: &Maze, block: Block) -> Dot {
    let (walls, cells) = maze.walls_in(block);
    let open = probes(block).filter(|&cell| maze.is_open(cell));
    // Two, in case the first is walled in.
    let reached = open
        .take(2)
        .map(|cell| maze.node(cell))
        .find_map(|node| Some((node, painter.frame.reach(node)?)));
    if painter.shows_path(block, reached.map(|(_, reach)| reach)) {
        return (Paint::Path, 0);
    }
    // The share of walls is squared, so that corridors, which are half wall, stay light.
    let shadow = usize::from(SHADOWS) * walls / cells * walls / cells;
    let shadow = u8::try_from(shadow - shadow % SHADOW_STEP).unwrap_or(SHADOWS);
    let is_mostly_wall = walls * 4 > cells * 3;
    match reached {
        Some((node, reach)) if reach.state == State::Frontier => (painter.of_reach(node, reach), 0),
        Some((node, reach)) => (painter.of_reach(node, reach), shadow.min(SHADOWS / 2)),
        None if is_mostly_wall => (Paint::Wall, 0),
        None => {
            let open_cell = probes(block).find(|&cell| maze.is_open(cell));
            (open_cell.map_or(Paint::Open, |cell| get_ground_paint(maze, cell)), shadow)
        }
    }
}

/// The four cells in the middle of `block` and its four corners, by turns. In a maze of corridors,
/// one of those in the middle is open.
fn probes(block: Block) -> impl Iterator<Item = Cell> {
    // Along one side: the two in the middle, then the first and the last.
    let stops =
        |length: usize| [(length - 1) / 2, length.div_ceil(2).min(length - 1), 0, length - 1];
    let (rows, cols, first) = (stops(block.rows), stops(block.cols), block.first);
    let order = &[(0, 0), (2, 2), (1, 1), (3, 3), (0, 1), (2, 3), (1, 0), (3, 2)];
    order.iter().map(move |&(row, col)| Cell {
        row: first.row + rows[row],
        col: first.col + cols[col],
        ..first
    })
}
