//! Decides what each cell or node of a frame is shown as.

use std::collections::HashSet;

use super::theme::{DARKEST, Paint, get_cost_level};
use super::view::{Chrome, View};
use crate::app::{App, Mark};
use crate::history::{Frame, Reach, State};
use crate::maze::{Block, Cell, Cost, Maze, Node, Tile};
use crate::search::{Outcome, Report, Wave};

/// The most cells of a clicked cell's way back that are drawn, so that a frame stays quick.
const LONGEST_WAY_BACK: usize = 1 << 14;
/// In a zoomed view, each layer is this many shades from the one before.
const SHADES_PER_LAYER: usize = 3;
/// Large costs are scaled so that one move crosses at most this many layers of shades.
const MAX_LAYERS_PER_MOVE: u16 = 9;

/// Why a cell or a node has an outline.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outlined {
    Cursor,
    /// The neighbour that is being looked at, the node that was clicked, or one that an answer
    /// missed.
    LookedAt,
}

/// Gives each cell or node of one frame its [`Paint`].
pub struct Painter<'a> {
    pub frame: &'a Frame<'a>,
    /// The way back from the cell that was clicked, which is drawn in place of the path.
    pub way_back: HashSet<Node>,
    /// The cells of an answer, or the one at fault in a replay.
    pub marks: Vec<(Node, Paint)>,
    /// The path is drawn bit by bit from its far end. For each wave, this is the distance that it
    /// has come back to.
    traced_to: [usize; 2],
    /// For each wave, the distance at the front of its queue, if its layers are to be told apart.
    front_layer: [Option<usize>; 2],
    is_zoomed: bool,
}

pub const fn of_tile(tile: Tile) -> Paint {
    match tile {
        Tile::Open => Paint::Open,
        Tile::Wall => Paint::Wall,
        Tile::Start | Tile::StartAndGoal => Paint::Start,
        Tile::Goal => Paint::Goal,
    }
}

/// The paint of an open `cell` that the search has not reached.
pub fn get_ground_paint(maze: &Maze, cell: Cell) -> Paint {
    match get_cost_level(maze.cost(cell), *maze.cost_range().end()) {
        1 => Paint::Open,
        level => Paint::Ground(level),
    }
}

/// A cell that an answer missed keeps its colour, and gets an outline.
const fn of_mark(mark: Mark) -> Option<Paint> {
    match mark {
        Mark::Picked => Some(Paint::Picked),
        Mark::Right => Some(Paint::Right),
        Mark::Wrong => Some(Paint::Wrong),
        Mark::Missed => None,
    }
}

/// The tile on `node`. To the counting of islands, a start or a goal is just an open cell.
pub fn tile(frame: &Frame, node: Node) -> Tile {
    let tile = frame.world.tile(node);
    if frame.counts_islands && tile.is_end() { Tile::Open } else { tile }
}

/// For each wave, the moves of the path that lie on its side of where the search ended.
fn path_lengths(frame: &Frame) -> [usize; 2] {
    let moves = frame.report().and_then(Report::moves).unwrap_or(0);
    let Some(current) = frame.current else { return [moves; 2] };
    let mut lengths = [moves.saturating_sub(current.distance); 2];
    lengths[current.wave as usize] = current.distance;
    lengths
}

impl<'a> Painter<'a> {
    /// For the search alone, with no clicks, no answers and no animation.
    pub fn plain(frame: &'a Frame<'a>) -> Self {
        Self {
            frame,
            way_back: HashSet::new(),
            marks: Vec::new(),
            traced_to: [0; 2],
            front_layer: [None; 2],
            is_zoomed: false,
        }
    }

    /// For search number `index` of `app`.
    pub fn new(app: &'a App, index: usize, frame: &'a Frame<'a>, is_zoomed: bool) -> Self {
        let way_back = app.inspected.into_iter().flat_map(|node| frame.way_back(node));
        let marks = app.marks().into_iter().filter_map(|(node, mark)| Some((node, of_mark(mark)?)));
        let at_fault = app.node_at_fault().filter(|_| index == 0).map(|node| (node, Paint::Wrong));
        let has_layers =
            frame.description.frontier.is_first_in_first_out() && !app.hides_frontier();
        let front = |wave| frame.waiting(wave, 0..1).first().map(|entry| entry.distance);
        let traced_to = path_lengths(frame).map(|moves| moves - app.playback.traced(index, moves));
        let way_back = way_back.take(LONGEST_WAY_BACK).collect();
        Self {
            frame,
            way_back,
            marks: marks.chain(at_fault).collect(),
            traced_to,
            front_layer: if has_layers { Wave::BOTH.map(front) } else { [None; 2] },
            is_zoomed,
        }
    }

    pub fn outlines(&self, app: &App, view: View) -> Vec<(Node, Outlined)> {
        let cursor = app.cursor().filter(|_| view.chrome == Chrome::Player);
        let neighbour = self.frame.newest_look().and_then(|look| look.exit.node);
        let missed = app.marks().into_iter().filter(|&(_, mark)| mark == Mark::Missed);
        let looked_at =
            neighbour.into_iter().chain(app.inspected).chain(missed.map(|(node, _)| node));
        let mut outlines = Vec::from_iter(cursor.map(|node| (node, Outlined::Cursor)));
        outlines.extend(looked_at.map(|node| (node, Outlined::LookedAt)));
        outlines
    }

    pub fn paint(&self, node: Node) -> Paint {
        let (frame, tile) = (self.frame, tile(self.frame, node));
        if let Some(&(_, paint)) = self.marks.iter().find(|&&(marked, _)| marked == node) {
            return paint;
        }
        // A replayed path need not keep to the cells that were dequeued.
        let is_replayed = frame.outcome() == Some(Outcome::ReplayEnded);
        if is_replayed && !tile.is_end() && frame.is_on_path(node) {
            return Paint::Path;
        }
        let Some(reach) = frame.reach(node) else { return self.of_unreached(node, tile) };
        // The last cell of a replay stays current, since it is often the mistake.
        let is_over = frame.report().is_some_and(|report| !is_replayed || report.moves().is_some());
        if reach.state == State::Current && !is_over {
            Paint::Current
        } else if tile == Tile::Wall {
            // Only a student's program walks into a wall.
            Paint::Repeat
        } else if tile != Tile::Open {
            of_tile(tile)
        } else if frame.report().is_some_and(|report| report.meeting == Some(node)) {
            Paint::Meeting
        } else if self.is_on_lit_way(node) {
            Paint::Path
        } else if frame.clash(node).is_some() {
            Paint::KeyOwner
        } else {
            self.of_reach(node, reach)
        }
    }

    fn of_unreached(&self, node: Node, tile: Tile) -> Paint {
        if tile != Tile::Open {
            return of_tile(tile);
        }
        if self.frame.clash(node).is_some() {
            return Paint::KeySkipped;
        }
        self.frame.world.maze().map_or(Paint::Open, |maze| get_ground_paint(maze, maze.cell(node)))
    }

    /// The paint of an open cell that the search has reached, apart from any path.
    pub fn of_reach(&self, node: Node, reach: Reach) -> Paint {
        let front = self.front_layer[reach.wave as usize];
        match reach.state {
            State::Frontier if front.is_some() && reach.distance > front => Paint::NextLayer,
            State::Frontier => Paint::Frontier,
            _ if self.frame.repeats(node) > 0 => Paint::Repeat,
            _ => match self.frame.island(node) {
                // The colours repeat, so the lowest byte of the number is enough.
                Some(island) => Paint::Island((island - 1).to_le_bytes()[0]),
                None => Paint::Visited(reach.wave, self.shade(reach)),
            },
        }
    }

    /// On a whole maze, darker means farther or more costly. A small part of one would then be all
    /// one shade, so there the shades go to dark and back every few layers.
    fn shade(&self, reach: Reach) -> u8 {
        let whole = |cost: Cost| usize::try_from(cost.whole_part()).unwrap_or(usize::MAX);
        let (distance, farthest) = match reach.weight {
            Some(weight) => (whole(weight.cost), whole(self.frame.heaviest().cost)),
            None => (reach.distance.unwrap_or(0), self.frame.farthest()),
        };
        let darkest = usize::from(DARKEST);
        let shade = if self.is_zoomed {
            let max_cost = self.frame.world.maze().map_or(1, |maze| *maze.cost_range().end());
            let layer_cost =
                reach.weight.map_or(1, |_| max_cost.div_ceil(MAX_LAYERS_PER_MOVE).max(1));
            let phase = SHADES_PER_LAYER * distance / usize::from(layer_cost) % (2 * darkest);
            if phase <= darkest { phase } else { 2 * darkest - phase }
        } else {
            distance * darkest / farthest.max(1)
        };
        u8::try_from(shade).unwrap_or(DARKEST)
    }

    /// Whether the drawing of the path has come back as far as the distance of `reach`.
    fn is_traced(&self, reach: Option<Reach>) -> bool {
        let traced = |reach: Reach| reach.distance >= Some(self.traced_to[reach.wave as usize]);
        self.traced_to == [0; 2] || reach.is_some_and(traced)
    }

    /// Whether the dot of an overview that stands for `block` shows the path.
    pub fn shows_path(&self, block: Block, reach: Option<Reach>) -> bool {
        self.way_back.is_empty() && self.frame.path_crosses(block) && self.is_traced(reach)
    }

    /// Whether `node` is on the way back from what was clicked or, if nothing was, on the part of
    /// the path that has been traced.
    pub fn is_on_lit_way(&self, node: Node) -> bool {
        if self.way_back.is_empty() {
            self.frame.is_on_path(node) && self.is_traced(self.frame.reach(node))
        } else {
            self.way_back.contains(&node)
        }
    }
}
