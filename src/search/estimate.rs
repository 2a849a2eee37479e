//! A guess at what it costs from a cell to the nearest goal: the fewest moves if there were no
//! walls, each onto the cheapest ground in the maze. So it is never too high.

use super::amount::Amount;
use super::description::Priority;
use super::rules::Rules;
use crate::maze::{Cell, CellCost, Cost, Maze};

/// With more goals than this, measuring to each would be slow, so it measures to their bounding
/// box.
const MAX_GOALS: usize = 16;

#[derive(Clone, Debug)]
pub struct Estimate<A = Cost> {
    target: Target,
    /// The least that a straight move costs, and one across a corner.
    straight: A,
    diagonal: A,
    inflate: Option<f64>,
}

/// What an estimate measures to.
#[derive(Clone, Debug)]
enum Target {
    Goal(Cell),
    /// With none, the estimate is 0.
    NearestOf(Vec<Cell>),
    /// The bounding box of the goals, as its lowest corner and its highest.
    Box(Cell, Cell),
}

impl Target {
    fn new(goals: Vec<Cell>) -> Self {
        match goals[..] {
            [only] => Self::Goal(only),
            [first, ..] if goals.len() > MAX_GOALS => {
                let corner =
                    |pick| goals.iter().fold(first, |corner, &goal| by_axis(pick, corner, goal));
                Self::Box(corner(usize::min), corner(usize::max))
            }
            _ => Self::NearestOf(goals),
        }
    }
}

/// The cell whose floor, row and column are each what `pick` chooses from two cells.
fn by_axis(pick: fn(usize, usize) -> usize, one: Cell, other: Cell) -> Cell {
    Cell {
        floor: pick(one.floor, other.floor),
        row: pick(one.row, other.row),
        col: pick(one.col, other.col),
    }
}

impl Estimate {
    #[must_use]
    pub fn new(maze: &Maze, rules: &Rules, priority: Priority) -> Self {
        Self::on_ground(maze, rules, Self::ground(maze, priority), priority)
    }

    /// The cost that the estimate assumes for every cell: the lowest in the maze. Greedy search
    /// only compares estimates, so it assumes 1, in case the lowest is 0.
    #[must_use]
    pub fn ground(maze: &Maze, priority: Priority) -> CellCost {
        if priority == Priority::Estimate { 1 } else { *maze.cost_range().start() }
    }

    /// As if every cell cost `ground`.
    #[must_use]
    pub fn on_ground(maze: &Maze, rules: &Rules, ground: CellCost, priority: Priority) -> Self {
        let goals = maze.goals().filter(|_| !rules.flood && priority != Priority::Cost);
        let straight = Cost::of_move(false, ground);
        let diagonal = match rules.moves(maze.size()) {
            moves if moves.has_diagonals() => Cost::of_move(moves.is_octile, ground),
            _ => straight * 2,
        };
        let inflate = rules.inflate.filter(|_| priority == Priority::CostPlusEstimate);
        Self { target: Target::new(goals.collect()), straight, diagonal, inflate }
    }

    /// The same estimate, in another type of number.
    pub(super) fn counted_in<A: Amount>(self) -> Estimate<A> {
        let Self { target, straight, diagonal, inflate } = self;
        Estimate {
            target,
            straight: A::from_cost(straight),
            diagonal: A::from_cost(diagonal),
            inflate,
        }
    }
}

impl<A: Amount> Estimate<A> {
    /// The estimated cost from `cell` to the nearest goal.
    #[inline]
    #[must_use]
    pub fn at(&self, cell: Cell) -> A {
        match (&self.target, self.inflate) {
            (&Target::Goal(goal), None) => self.between(cell, goal),
            _ => self.in_general(cell),
        }
    }

    /// Handles several goals and inflation. It is kept out of `from` so that the usual case is
    /// small enough to be inlined in the search.
    #[inline(never)]
    fn in_general(&self, cell: Cell) -> A {
        let nearest = match &self.target {
            &Target::Goal(goal) => self.between(cell, goal),
            Target::NearestOf(goals) => {
                goals.iter().map(|&goal| self.between(cell, goal)).min().unwrap_or_default()
            }
            &Target::Box(first, last) => {
                let nearest_in_box = by_axis(usize::min, by_axis(usize::max, cell, first), last);
                self.between(cell, nearest_in_box)
            }
        };
        let inflated =
            |factor: f64| A::from_cost(Cost::from_f64(nearest.to_cost().to_f64() * factor));
        self.inflate.map_or(nearest, inflated)
    }

    /// The cost with no walls: diagonally while both the row and the column differ, and then
    /// straight.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a maze has at most 2^27 cells")]
    fn between(&self, one: Cell, other: Cell) -> A {
        let gap = |one: usize, other: usize| one.abs_diff(other) as u32;
        let (rows, cols) = (gap(one.row, other.row), gap(one.col, other.col));
        let straight_moves = rows.abs_diff(cols) + gap(one.floor, other.floor);
        self.diagonal.times(rows.min(cols)) + self.straight.times(straight_moves)
    }
}
