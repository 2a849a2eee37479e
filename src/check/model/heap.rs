//! The habits of a program whose frontier is a priority queue.

use crate::maze::{Cell, Cost, Maze, Node};
use crate::search::{Estimate, Priority, Rules, StraightLine};
use crate::world::World;

#[derive(Clone, Debug)]
pub struct Heap {
    pub rank: Rank,
    pub costs: CostsKept,
    /// When it runs by itself: whether a tie goes to the first cell in reading order, as it does with
    /// tuples in Python, and not to the earliest added.
    pub ties_by_cell: bool,
    pub goal_test: GoalTest,
}

/// Where it keeps the cost of a way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CostsKept {
    /// In its entries alone, so it adds any cell that it has not visited.
    Entries,
    /// In a table too, so it adds a cell only by a cheaper way than the table has.
    Both,
    /// In the table alone, so even a stale entry is taken at the table's cost.
    Table,
}

/// What it takes the lowest of.
#[derive(Clone, Debug)]
pub enum Rank {
    Right(Priority, Heuristic),
    /// The time at which an entry came, so that its queue is a plain one.
    Arrival,
    /// The cell in reading order, as with the tuple `(cell, cost)`.
    Cell,
    /// The cost of the last move alone.
    LastMove,
    /// It takes the greatest cost.
    Largest,
}

/// Where it may stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalTest {
    /// When it takes the goal, or when it adds it by a way that costs no more than this.
    WhenTaken(Cost),
    WhenAdded,
    Either,
}

/// An estimate of the cost to a goal, of a kind that students use.
#[derive(Clone, Debug)]
pub enum Heuristic {
    /// The moves that it would take if there were no walls.
    ByMoves(Estimate),
    /// The straight line to the nearest goal, times a factor.
    StraightLine {
        goals: Vec<Cell>,
        factor: f64,
    },
    InAGraph(StraightLine),
    /// The square of another, which overestimates.
    Squared(Box<Self>),
    /// A multiple of another, which overestimates.
    Scaled(Box<Self>, u64),
}

/// More than the columns of any maze that bugs are run on, so that the row counts first.
const ROW_WEIGHT: u64 = 1 << 14;
/// A straight line is measured to this many goals at most, since that is done for every entry.
const MAX_GOALS: usize = 64;

impl Heuristic {
    /// Those that are never too high under `rules`, ours first.
    pub fn all(world: &World, rules: &Rules, priority: Priority) -> Vec<Self> {
        match world {
            World::Maze(maze) => {
                let mut all = vec![Self::ByMoves(Estimate::new(maze, rules, priority))];
                if priority != Priority::Cost && rules.seeks_goal(world) {
                    all.extend(Self::of_students(maze, rules, priority));
                }
                all
            }
            World::Graph(graph) => {
                let ours = StraightLine::new(graph, rules, priority);
                ours.fair_variants().map(Self::InAGraph).collect()
            }
        }
    }

    fn of_students(maze: &Maze, rules: &Rules, priority: Priority) -> Vec<Self> {
        // We count each move at the cost of the cheapest cell, and a student may count it as 1.
        let ours = Estimate::ground(maze, priority);
        let move_costs = if ours > 1 { vec![ours, 1] } else { vec![ours] };
        let chebyshev = Rules { diagonal: true, octile: false, ..rules.clone() };
        let mut all = Vec::new();
        for move_cost in move_costs {
            for rules in [rules, &chebyshev] {
                all.push(Self::ByMoves(Estimate::on_ground(maze, rules, move_cost, priority)));
            }
            // If a diagonal move costs 1, the straight line is too high for all but greedy search.
            if !rules.diagonal || priority == Priority::Estimate {
                let factor = f64::from(move_cost) * rules.inflate.unwrap_or(1.0);
                let goals = maze.goals().take(MAX_GOALS).collect();
                all.push(Self::StraightLine { goals, factor });
            }
        }
        all
    }

    /// The usual ways to overestimate, for a maze with these `goals`: a square, a multiple, and a
    /// straight line without its square root.
    pub fn list_inadmissible_variants(&self, goals: &[Cell]) -> Vec<Self> {
        let boxed = || Box::new(self.clone());
        let mut variants =
            vec![Self::Squared(boxed()), Self::Scaled(boxed(), 2), Self::Scaled(boxed(), 10)];
        if !matches!(self, Self::InAGraph(_)) {
            let goals = goals.iter().copied().take(MAX_GOALS).collect();
            variants.push(Self::Squared(Box::new(Self::StraightLine { goals, factor: 1.0 })));
        }
        variants
    }

    fn at(&self, cell: Cell) -> Cost {
        match self {
            Self::ByMoves(estimate) => estimate.at(cell),
            Self::Squared(inner) => Cost::from_f64(inner.at(cell).to_f64().powi(2)),
            Self::Scaled(inner, factor) => inner.at(cell) * *factor,
            Self::InAGraph(straight_line) => straight_line.at(Node::new(cell.col)),
            Self::StraightLine { goals, factor } => {
                let squares = goals.iter().map(|&goal| squared_distance(cell, goal));
                Cost::from_f64(squares.fold(f64::MAX, f64::min).sqrt() * factor)
            }
        }
    }
}

fn squared_distance(one: Cell, other: Cell) -> f64 {
    let gaps =
        [one.floor.abs_diff(other.floor), one.row.abs_diff(other.row), one.col.abs_diff(other.col)];
    gaps.iter().map(|&gap| Cost::whole(gap as u64).to_f64().powi(2)).sum()
}

impl Rank {
    /// The priority of `cell`, which `step` adds at `cost`, by a move that cost `last_move`.
    pub fn of(&self, cell: Cell, cost: Cost, last_move: Cost, step: u32) -> Cost {
        match self {
            Self::Right(priority, heuristic) => priority.of(cost, || heuristic.at(cell)),
            Self::Arrival => Cost::whole(step.into()),
            Self::Cell => Cost::whole(cell.row as u64 * ROW_WEIGHT + cell.col as u64),
            Self::LastMove => last_move,
            Self::Largest => Cost::MAX - cost,
        }
    }
}
