//! Seeded mazes, all solvable. A seed names the same maze on every platform and in every release,
//! so nothing here may change the order or the use of the random numbers.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::{Cell, CellCost, Direction, Maze, Moves, Order, Size, Tile};

/// Which of the generator's sequences of random numbers to use: "maze" in ASCII.
const STREAM: u64 = 0x6d61_7a65;
/// [`Kind::Loops`] opens one in this many of the walls between two corridors.
const WALLS_TO_A_SHORTCUT: usize = 6;
/// [`Kind::Terrain`] has one patch of costly ground for this many cells.
const CELLS_TO_A_PATCH: usize = 22;
const LARGEST_PATCH_RADIUS: usize = 3;
/// Each is one digit, as a maze file writes it.
const PATCH_COSTS: [CellCost; 8] = [2, 3, 4, 5, 6, 7, 8, 9];

/// A kind of generated maze.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumMessage, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// Corridors with exactly one route between any two cells
    Perfect,
    /// Corridors with many routes
    Loops,
    /// Three cells in ten are walls, at random
    Scatter,
    /// No walls
    Open,
    /// A few walls, and patches of ground that cost 1 to 9
    Terrain,
}

impl Kind {
    #[must_use]
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The size leaves no room for both a start and a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0} is too small for a start and a goal: perfect and loops need at least 3x5, \
     the others at least 1x2"
)]
pub struct TooSmall(Size);

/// A maze whose start is its first open cell and whose goal is its last.
///
/// # Errors
/// If fewer than two cells would be open.
pub fn generate(kind: Kind, size: Size, seed: u64) -> Result<Maze, TooSmall> {
    let ground = if kind == Kind::Open { Tile::Open } else { Tile::Wall };
    let mut digger = Digger {
        size,
        moves: Moves::new(size, Order::default(), false),
        tiles: vec![ground; size.count()],
        random: Pcg32::new(seed, STREAM),
    };
    match kind {
        Kind::Perfect => digger.dig_tree(),
        Kind::Loops => {
            digger.dig_tree();
            digger.dig_shortcuts();
        }
        Kind::Scatter => digger.scatter(3),
        Kind::Terrain => digger.scatter(1),
        Kind::Open => {}
    }
    let mut open = digger.tiles.iter_mut().filter(|tile| **tile == Tile::Open);
    let (start, goal) = open.next().zip(open.next_back()).ok_or(TooSmall(size))?;
    (*start, *goal) = (Tile::Start, Tile::Goal);
    let costs = if kind == Kind::Terrain { digger.patches() } else { Vec::new() };
    Ok(Maze::new(size, digger.tiles).with_costs(costs))
}

/// A maze in the making.
struct Digger {
    size: Size,
    moves: Moves,
    tiles: Vec<Tile>,
    random: Pcg32,
}

impl Digger {
    /// A random number in `0..bound`.
    fn random_below(&mut self, bound: usize) -> usize {
        ((u64::from(self.random.next_u32()) * bound as u64) >> 32) as usize
    }

    fn dig(&mut self, cell: Cell) {
        self.tiles[self.size.index(cell)] = Tile::Open;
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.tiles[self.size.index(cell)] == Tile::Open
    }

    /// Whether `cell` is a wall, but not one of the outer ring.
    fn is_inner_wall(&self, cell: Cell) -> bool {
        (1..self.size.rows() - 1).contains(&cell.row)
            && (1..self.size.cols() - 1).contains(&cell.col)
            && !self.is_open(cell)
    }

    fn is_open_towards(&self, cell: Cell, direction: Direction) -> bool {
        self.size.neighbour(cell, direction).is_some_and(|next| self.is_open(next))
    }

    fn open_sides(&self, cell: Cell) -> usize {
        self.moves.iter().filter(|&&direction| self.is_open_towards(cell, direction)).count()
    }

    /// The cells to dig in `direction` from `cell`, unless that would close a loop. On one floor a
    /// tunnel is two cells long, which keeps walls straight. Floors have no wall between them, so
    /// with several it is one cell, given twice.
    fn tunnel(&self, cell: Cell, direction: Direction) -> Option<[Cell; 2]> {
        let near = self.size.neighbour(cell, direction)?;
        if self.size.floors() > 1 {
            return (self.is_inner_wall(near) && self.open_sides(near) == 1).then_some([near; 2]);
        }
        let far = self.size.neighbour(near, direction)?;
        self.is_inner_wall(far).then_some([near, far])
    }

    /// A random depth-first search: it digs until it is stuck, and then backs up along its trail.
    fn dig_tree(&mut self) {
        let mut cell = Cell::new(1, 1);
        if !self.is_inner_wall(cell) {
            return;
        }
        self.dig(cell);
        let (mut trail, mut tunnels) = (Vec::new(), Vec::new());
        loop {
            tunnels.clear();
            tunnels.extend(self.moves.iter().filter_map(|&to| self.tunnel(cell, to)));
            if tunnels.is_empty() {
                let Some(index) = trail.pop() else { return };
                cell = self.size.cell(index);
            } else {
                let [near, far] = tunnels[self.random_below(tunnels.len())];
                self.dig(near);
                self.dig(far);
                trail.push(self.size.index(cell));
                cell = far;
            }
        }
    }

    /// Opens some of the walls between two corridors. It always opens the first, so that there is a
    /// loop.
    fn dig_shortcuts(&mut self) {
        let mut first = true;
        for cell in self.size.cells() {
            let joins_corridors = |direction: Direction| {
                self.is_open_towards(cell, direction)
                    && self.is_open_towards(cell, direction.opposite())
            };
            if self.is_inner_wall(cell)
                && (joins_corridors(Direction::Up) || joins_corridors(Direction::Left))
                && (self.size.floors() > 1 || (cell.row + cell.col) % 2 == 1)
                && (std::mem::take(&mut first) || self.random_below(WALLS_TO_A_SHORTCUT) == 0)
            {
                self.dig(cell);
            }
        }
    }

    /// Lays round patches of one cost each on ground that costs 1. The start and the goal stay at 1.
    fn patches(&mut self) -> Vec<CellCost> {
        let (size, mut costs) = (self.size, vec![1; self.size.count()]);
        for _ in 0..size.count().div_ceil(CELLS_TO_A_PATCH) {
            let (centre, radius) = (
                size.cell(self.random_below(size.count())),
                1 + self.random_below(LARGEST_PATCH_RADIUS),
            );
            let cost = PATCH_COSTS[self.random_below(PATCH_COSTS.len())];
            let near = |at: usize, all: usize| at.saturating_sub(radius)..all.min(at + radius + 1);
            for row in near(centre.row, size.rows()) {
                for col in near(centre.col, size.cols()) {
                    let index = size.index(Cell { row, col, ..centre });
                    let is_within = row.abs_diff(centre.row).pow(2)
                        + col.abs_diff(centre.col).pow(2)
                        <= radius * radius + 1;
                    if is_within && !self.tiles[index].is_end() {
                        costs[index] = cost;
                    }
                }
            }
        }
        costs
    }

    /// Makes about this many `tenths` of the cells walls, and leaves a path through them.
    fn scatter(&mut self, tenths: usize) {
        for index in 0..self.size.count() {
            if self.random_below(10) >= tenths {
                self.tiles[index] = Tile::Open;
            }
        }
        self.dig_route();
    }

    /// Clears a route from the first cell to the last by way of two random ones, so that there is a path.
    fn dig_route(&mut self) {
        let count = self.size.count();
        let stops = [self.random_below(count), self.random_below(count), count - 1];
        let mut at = [0; 3];
        self.dig(Cell::default());
        for stop in stops.map(|index| self.size.cell(index)).map(|c| [c.floor, c.row, c.col]) {
            while at != stop {
                // Move along a random axis. The farther there is to go along one, the likelier it
                // is.
                let gaps = [0, 1, 2].map(|axis| stop[axis].abs_diff(at[axis]));
                let pick = self.random_below(gaps.iter().sum());
                let axis = usize::from(pick >= gaps[0]) + usize::from(pick >= gaps[0] + gaps[1]);
                at[axis] = if at[axis] < stop[axis] { at[axis] + 1 } else { at[axis] - 1 };
                self.dig(Cell { floor: at[0], row: at[1], col: at[2] });
            }
        }
    }
}
