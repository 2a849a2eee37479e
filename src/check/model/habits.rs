//! How a student's program works, as data. Right habits make a right search, and a bug is one habit
//! changed. `program.rs` runs them.

use std::sync::Arc;

use super::heap::Heap;
use crate::graph::Graph;
use crate::maze::{Coords, Direction, Moves, Order, Size};

#[derive(Clone, Debug)]
pub struct Habits {
    /// The moves of the task, which also say how a diagonal one is made.
    pub task_moves: Moves,
    /// The moves that the program tries, which a bug may change.
    pub moves: Vec<Direction>,
    /// If there is one, the program follows its edges and has no moves.
    pub graph: Option<Arc<Graph>>,
    /// Whether it tries its moves in the order above. If not, the cells that one step adds may leave
    /// the frontier in any order.
    pub keeps_order: bool,
    pub is_stack: bool,
    /// If there is one, it is the frontier in place of a queue or a stack.
    pub heap: Option<Heap>,
    pub marks: Marks,
    pub key: Key,
    pub bounds: Bounds,
    pub blocked: Blocked,
    pub breaks: Breaks,
    pub reports: Reports,
    pub assumes: AssumedEnds,
}

/// The ends that it does not look for in the maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AssumedEnds {
    /// It takes the first cell for the start.
    pub start: bool,
    /// It takes the last cell for the goal.
    pub goal: bool,
}

/// When it marks a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    WhenAdded,
    WhenAddedButNotStarts,
    WhenTaken(Repeats),
    Never,
}

/// What it does with a marked cell that it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    Skipped,
    PrintedAndSkipped,
    /// As `PrintedAndSkipped`, and it adds a neighbour without asking whether that is marked.
    AddedPrintedAndSkipped,
    /// It looks at their neighbours all over again.
    Visited,
}

/// The key under which it stores a cell's mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Its place in an array. As in Python, index -1 is the same place as the last.
    Cell,
    /// `(row, col)` in a set.
    Pair,
    /// `str(row) + str(col)`.
    RowGluedToColumn,
    ColumnGluedToRow,
    Sum,
    Product,
    /// The column alone, as when every row of the array is the same list.
    Column,
    /// `row * rows + col`, where `cols` would be right.
    RowTimesRows,
    ColumnTimesColumns,
    RowTimesTen,
}

impl Key {
    /// The floor, and a number that two cells share exactly if they have the same key.
    pub fn of(self, Coords { floor, row, col }: Coords, size: Size) -> (Option<i64>, i64) {
        let [rows, cols] = extent(size);
        let ten_above = |number: i64| 10_i64.pow(number.max(1).ilog10() + 1);
        // The leading 1 tells "011" from "11".
        let glued = |first: i64, last: i64| (ten_above(first) + first) * ten_above(last) + last;
        let key = match self {
            Self::Cell | Self::Pair => (row << 32) + col,
            Self::RowGluedToColumn => glued(row, col),
            Self::ColumnGluedToRow => glued(col, row),
            Self::Sum => row + col,
            Self::Product => row * col,
            Self::Column => col,
            Self::RowTimesRows => row * rows + col,
            Self::ColumnTimesColumns => col * cols + row,
            Self::RowTimesTen => row * 10 + col,
        };
        (floor, key)
    }
}

/// The rows and the columns, signed like the numbers of a [`Coords`].
pub fn extent(size: Size) -> [i64; 2] {
    [size.rows(), size.cols()].map(|count| i64::try_from(count).unwrap_or(i64::MAX))
}

/// Sides of the maze, each named by the move that leads out through it.
pub type Sides = &'static [Direction];

/// What it does at the edge of the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bounds {
    /// It tests them rightly.
    Tested,
    /// It never enters the outermost row or column of these sides.
    Loses(Sides),
    /// It crashes beyond these sides.
    Untested(Sides),
    /// It walks on, as if all were open.
    Open,
    /// A negative index counts from the other end. It may know the goal there by its symbol.
    WrapsNegative { sees_goal: bool },
    /// In one flat array, a row's end is next to the following row's beginning.
    JoinsRows,
    /// It tests the row or the column against the wrong size.
    MixedUp {
        row_limit: Limit,
        col_limit: Limit,
        /// Beyond the maze, an array in C may read as open, where other languages crash.
        is_open_beyond: bool,
    },
}

/// One of the maze's two sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Rows,
    Cols,
}

/// Which tiles it does not enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    Walls,
    Nothing,
    WallsAndGoals,
}

/// When it leaves the loop over the neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breaks {
    Never,
    AfterAdding,
    AtTheEdge,
    AtAWall,
    AtTheEdgeOrAWall,
    AtAnyThatItSkips,
}

/// What it prints as its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reports {
    Distance,
    DistancePlus(i64),
    Dequeues,
    Enqueues,
    /// Where there is no path, the last distance that it saw.
    LastDistance,
    /// Where there is no path, it crashes as it follows the parents.
    CrashWithoutPath,
    /// Its moves, from the last to the first.
    MovesBackwards,
    /// Its moves, with the names of two pairs of directions exchanged or not.
    MovesMisnamed {
        rows: bool,
        cols: bool,
    },
    /// Its moves, with rows taken for columns.
    MovesTransposed,
    /// As the cost: the fewest moves, a sum that takes in the start, or one that leaves out the goal.
    FewestMovesAsCost,
    CostWithStart,
    CostWithoutGoal,
}

impl Habits {
    pub fn breadth_first(task_moves: Moves, keeps_order: bool) -> Self {
        Self {
            task_moves,
            moves: task_moves.to_vec(),
            graph: None,
            keeps_order,
            is_stack: false,
            heap: None,
            marks: Marks::WhenAdded,
            key: Key::Cell,
            bounds: Bounds::Tested,
            blocked: Blocked::Walls,
            breaks: Breaks::Never,
            reports: Reports::Distance,
            assumes: AssumedEnds::default(),
        }
    }

    /// A copy with one change.
    pub fn but(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut habits = self.clone();
        change(&mut habits);
        habits
    }

    pub fn order_changes_what_is_added(&self) -> bool {
        self.breaks != Breaks::Never || matches!(self.key, Key::Sum | Key::Product | Key::Column)
    }

    pub fn order_changes_the_answer(&self) -> bool {
        self.is_stack
            || self.heap.as_ref().is_some_and(|heap| !heap.ties_by_cell)
            || self.breaks != Breaks::Never
            || self.key != Key::Cell
            || matches!(self.reports, Reports::Dequeues | Reports::Enqueues)
            || matches!(
                self.bounds,
                Bounds::Untested(_) | Bounds::WrapsNegative { .. } | Bounds::MixedUp { .. }
            )
    }

    /// A copy for each order of up, down, left and right, if the order matters. Otherwise, one copy.
    pub fn in_each_order_if(&self, order_matters: bool) -> Vec<Self> {
        if !order_matters || self.graph.is_some() {
            return vec![self.clone()];
        }
        let reordered = |order: Order| {
            let place = |to: &Direction| order.directions().iter().position(|known| known == to);
            self.but(|it| it.moves.sort_by_key(|to| place(to).unwrap_or(usize::MAX)))
        };
        Order::all().map(reordered).collect()
    }
}
