//! The maze: walls, costs, starts and goals on one or more floors. It holds no search state, and an edit
//! makes a new one.

mod cell;
mod cell_set;
mod cost;
mod generate;
mod moves;
mod node;
mod scattered;
mod summed_area;

use std::ops::RangeInclusive;
use std::sync::OnceLock;

pub use cell::{Cell, Coords, MAX_CELLS, Size, SizeError};
pub use cell_set::CellSet;
pub use cost::{CellCost, Cost};
pub use generate::{Kind, TooSmall, generate};
pub use moves::{Direction, Moves, Order};
pub use node::{Node, Numbering};
pub use scattered::{roughened, scattered};
pub use summed_area::Block;

use summed_area::SummedAreaTable;

/// What stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Tile {
    Open,
    Wall,
    Start,
    Goal,
    StartAndGoal,
}

impl Tile {
    /// The tile of a cell that is no wall.
    #[must_use]
    pub const fn with_ends(start: bool, goal: bool) -> Self {
        match (start, goal) {
            (false, false) => Self::Open,
            (true, false) => Self::Start,
            (false, true) => Self::Goal,
            (true, true) => Self::StartAndGoal,
        }
    }

    #[must_use]
    pub const fn is_start(self) -> bool {
        matches!(self, Self::Start | Self::StartAndGoal)
    }

    #[must_use]
    pub const fn is_goal(self) -> bool {
        matches!(self, Self::Goal | Self::StartAndGoal)
    }

    /// The starts and goals among `tiles`, each with its index.
    pub fn ends(tiles: &[Self]) -> impl Iterator<Item = (u32, Self)> {
        const CHUNK: usize = 256;
        // Starts and goals are rare. The compiler can test a chunk for them many tiles at a time.
        let has_mark =
            |chunk: &[Self]| chunk.iter().fold(0, |any, &tile| any | tile as u8) > Self::Wall as u8;
        let chunks = tiles.chunks(CHUNK).zip((0..).step_by(CHUNK));
        (chunks.filter(move |(chunk, _)| has_mark(chunk)))
            .flat_map(|(chunk, first)| (first..).zip(chunk.iter().copied()))
            .filter(|(_, tile)| tile.is_end())
    }

    /// Whether it is a start or a goal. This has nothing to do with the marks of a search.
    #[must_use]
    pub const fn is_end(self) -> bool {
        self.is_start() || self.is_goal()
    }
}

/// A grid of tiles.
#[derive(Clone, Debug)]
pub struct Maze {
    size: Size,
    tiles: Vec<Tile>,
    /// What it costs to enter each cell, with 1 for a wall. It is empty if every cell costs 1.
    costs: Vec<CellCost>,
    cost_range: RangeInclusive<CellCost>,
    /// The starts and the goals, as indices into `tiles`.
    starts: Vec<u32>,
    goals: Vec<u32>,
    walls: OnceLock<SummedAreaTable>,
}

impl Maze {
    /// A maze of `tiles` in reading order. Any that are missing are walls.
    #[must_use]
    pub fn new(size: Size, mut tiles: Vec<Tile>) -> Self {
        tiles.resize(size.count(), Tile::Wall);
        let (mut starts, mut goals) = (Vec::new(), Vec::new());
        for (index, tile) in Tile::ends(&tiles) {
            if tile.is_start() {
                starts.push(index);
            }
            if tile.is_goal() {
                goals.push(index);
            }
        }
        Self {
            size,
            tiles,
            costs: Vec::new(),
            cost_range: 1..=1,
            starts,
            goals,
            walls: OnceLock::new(),
        }
    }

    /// This maze with `costs` in reading order. Any that are missing are 1.
    #[must_use]
    pub fn with_costs(self, mut costs: Vec<CellCost>) -> Self {
        if costs.is_empty() {
            return Self { costs, cost_range: 1..=1, ..self };
        }
        costs.resize(self.size.count(), 1);
        let (mut least, mut most) = (CellCost::MAX, CellCost::MIN);
        for (cost, &tile) in costs.iter_mut().zip(&self.tiles) {
            let is_wall = tile == Tile::Wall;
            least = least.min(if is_wall { CellCost::MAX } else { *cost });
            most = most.max(if is_wall { CellCost::MIN } else { *cost });
            *cost = if is_wall { 1 } else { *cost };
        }
        if least > most || (least, most) == (1, 1) {
            return self.with_costs(Vec::new());
        }
        Self { costs, cost_range: least..=most, ..self }
    }

    /// The cost of every cell in reading order, unless they all cost 1.
    #[must_use]
    pub fn costs(&self) -> Option<&[CellCost]> {
        Some(&self.costs[..]).filter(|costs| !costs.is_empty())
    }

    /// What it costs to enter `cell`.
    #[must_use]
    pub fn cost(&self, cell: Cell) -> CellCost {
        self.costs.get(self.size.index(cell)).copied().unwrap_or(1)
    }

    /// From the cheapest open cell to the dearest.
    #[must_use]
    pub fn cost_range(&self) -> RangeInclusive<CellCost> {
        self.cost_range.clone()
    }

    /// Whether one move can cost more than another.
    #[must_use]
    pub fn is_weighted(&self, moves: Moves) -> bool {
        self.costs().is_some() || moves.is_octile
    }

    /// Whether the move in `direction` from `cell` passes the corner of a wall, and `moves` forbid that.
    #[must_use]
    pub fn cuts_corner(&self, cell: Cell, direction: Direction, moves: Moves) -> bool {
        let is_shut = |side| self.size.neighbour(cell, side).is_none_or(|it| !self.is_open(it));
        moves.is_octile && direction.sides().is_some_and(|sides| sides.into_iter().any(is_shut))
    }

    /// What it costs to walk `path`, whose first cell is free.
    #[must_use]
    pub fn cost_of(&self, path: impl IntoIterator<Item = Cell>, moves: Moves) -> Cost {
        let mut path = path.into_iter();
        let Some(mut from) = path.next() else { return Cost::ZERO };
        path.fold(Cost::ZERO, |sum, to| {
            let is_long = moves.is_octile && from.row != to.row && from.col != to.col;
            from = to;
            sum + Cost::of_move(is_long, self.cost(to))
        })
    }

    /// This maze with other tiles on some cells.
    #[must_use]
    pub fn with(&self, changes: impl IntoIterator<Item = (Cell, Tile)>) -> Self {
        let mut tiles = self.tiles.clone();
        for (cell, tile) in changes.into_iter().filter(|&(cell, _)| self.size.contains(cell)) {
            tiles[self.size.index(cell)] = tile;
        }
        Self::new(self.size, tiles).with_costs(self.costs.clone())
    }

    #[must_use]
    pub const fn size(&self) -> Size {
        self.size
    }

    #[must_use]
    pub const fn node(&self, cell: Cell) -> Node {
        Numbering::new(self.size).node(cell)
    }

    #[must_use]
    pub const fn cell(&self, node: Node) -> Cell {
        Numbering::new(self.size).cell(node)
    }

    /// Every tile, in reading order.
    #[must_use]
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The tile on `cell`. Outside the maze, all is wall.
    #[must_use]
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.size.contains(cell) { self.tiles[self.size.index(cell)] } else { Tile::Wall }
    }

    #[must_use]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.tile(cell) != Tile::Wall
    }

    /// The starts, in reading order.
    pub fn starts(&self) -> impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator {
        self.starts.iter().map(|&index| self.size.cell(index as usize))
    }

    /// The goals, in reading order.
    pub fn goals(&self) -> impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator {
        self.goals.iter().map(|&index| self.size.cell(index as usize))
    }

    /// How many cells are no wall.
    #[must_use]
    pub fn open_count(&self) -> usize {
        self.size.count() - self.wall_table().total()
    }

    /// How many cells of `block` are walls, and out of how many. The cost does not grow with the
    /// block: the edges of a large one are rounded, as [`SummedAreaTable::count`] says.
    #[must_use]
    pub fn walls_in(&self, block: Block) -> (usize, usize) {
        if block.is_coarse() {
            return self.wall_table().count(block);
        }
        let walls = |first: Cell| count_walls(&self.tiles[self.size.index(first)..][..block.cols]);
        (block.row_starts().map(walls).sum(), block.rows * block.cols)
    }

    fn wall_table(&self) -> &SummedAreaTable {
        self.walls.get_or_init(|| {
            let mut table = SummedAreaTable::builder(self.size);
            for (line, tiles) in self.tiles.chunks(self.size.cols()).enumerate() {
                let first = self.size.cell(line * self.size.cols());
                table.add_row(first, tiles, count_walls);
            }
            table.build()
        })
    }
}

fn count_walls(tiles: &[Tile]) -> usize {
    tiles.iter().filter(|&&tile| tile == Tile::Wall).count()
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.tiles == other.tiles && self.costs == other.costs
    }
}

impl Eq for Maze {}
