//! The table of bugs. Each row is a bug with the habits of a program that has it, so a row can be run.
//! A bug that is written in several ways has several rows.

use super::habits::{
    AssumedEnds, Blocked, Bounds, Breaks, Habits, Key, Limit, Marks, Repeats, Reports, Sides,
};
use super::heap::{CostsKept, GoalTest, Heap, Rank};
use crate::maze::Cell;
use crate::maze::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::search::Priority;

/// `words/causes.rs` describes each, with its remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Bug {
    Stack,
    /// Where a depth-first search was asked for.
    Queue,
    /// Where the order of the neighbours was given.
    OtherOrder,
    LateMark,
    StartUnmarked,
    NothingMarked,
    GluedKey,
    SumKey,
    ProductKey,
    WrongStride,
    SharedRows,
    LostEdge(Sides),
    OffEdge,
    NegativeIndex,
    JoinedRows,
    SwappedSizes,
    ForgottenDirection(Sides),
    MistypedDirection(Direction),
    Diagonals,
    ThroughWalls,
    GoalNotOpen,
    OneNeighbour,
    BreakForContinue,
    CountsDequeues,
    LengthOff(i64),
    NoPathUnhandled,
    AssumedEnds,
    MovesBackwards,
    MovesMisnamed,
    /// From here to `NoRelaxing`, they are bugs of a search with costs.
    PlainQueue,
    CellBeforeCost,
    IgnoresCosts,
    PaysForStart,
    GoalIsFree,
    LastMoveOnly,
    LargestFirst,
    InadmissibleHeuristic,
    EarlyGoalTest,
    NoRelaxing,
    /// In a count of islands.
    CountsWalls,
}

impl Bug {
    /// Whether it is `other` and more. If both fit, there is evidence only of `other`.
    pub(crate) fn goes_beyond(self, other: Self) -> bool {
        match (self, other) {
            (Self::LostEdge(ours), Self::LostEdge(theirs))
            | (Self::ForgottenDirection(ours), Self::ForgottenDirection(theirs)) => {
                ours.len() > theirs.len() && theirs.iter().all(|side| ours.contains(side))
            }
            (Self::MistypedDirection(meant), Self::ForgottenDirection(forgotten)) => {
                forgotten == [meant]
            }
            _ => false,
        }
    }

    /// Whether it takes cells from the frontier in another order, and does not merely lose some.
    pub(crate) const fn reorders_the_frontier(self) -> bool {
        matches!(
            self,
            Self::Stack
                | Self::Queue
                | Self::OtherOrder
                | Self::PlainQueue
                | Self::CellBeforeCost
                | Self::LastMoveOnly
                | Self::LargestFirst
                | Self::InadmissibleHeuristic
                | Self::NoRelaxing
        )
    }

    /// Whether it only changes how the moves of a path are spelled out.
    pub(crate) const fn misspells_moves(self) -> bool {
        matches!(self, Self::MovesBackwards | Self::MovesMisnamed)
    }

    /// Whether it is as much a bug of a search with a heap as of one with a queue.
    const fn applies_to_a_heap(self) -> bool {
        matches!(
            self,
            Self::GluedKey
                | Self::LostEdge(_)
                | Self::NegativeIndex
                | Self::SwappedSizes
                | Self::ForgottenDirection(_)
                | Self::Diagonals
                | Self::ThroughWalls
        )
    }
}

const EACH_SIDE: [Sides; 4] = [&[Up], &[Down], &[Left], &[Right]];
const SEVERAL_SIDES: [Sides; 3] = [&[Up, Left], &[Down, Right], &[Up, Down, Left, Right]];
const DIAGONALS: [Direction; 4] = [UpLeft, UpRight, DownLeft, DownRight];

/// Each bug, in each of the ways in which it is written, as a change to the `right` habits.
pub fn table(right: &Habits, goals: &[Cell]) -> Vec<(Bug, Habits)> {
    let mut table = Table { right, rows: Vec::new() };
    table.add_bugs_of_the_frontier();
    table.add_bugs_of_marks();
    table.add_bugs_of_bounds();
    table.add_bugs_of_moves();
    table.add_bugs_of_neighbours();
    table.add_bugs_of_answers();
    if let Some(heap) = &right.heap {
        table.rows.retain(|(bug, _)| bug.applies_to_a_heap());
        table.add_bugs_of_a_heap(heap, goals);
        table.add_bugs_of_the_total();
    }
    if right.graph.is_some() {
        table.rows.retain(|(bug, habits)| applies_to_a_graph(*bug, habits));
    }
    table.rows
}

/// A graph has no rows, sides, walls or directions to get wrong.
fn applies_to_a_graph(bug: Bug, habits: &Habits) -> bool {
    habits.key == Key::Cell
        && habits.bounds == Bounds::Tested
        && habits.blocked == Blocked::Walls
        && habits.assumes == AssumedEnds::default()
        && habits.moves.is_empty()
        && matches!(habits.breaks, Breaks::Never | Breaks::AfterAdding | Breaks::AtAnyThatItSkips)
        && !matches!(bug, Bug::MistypedDirection(_))
        && !bug.misspells_moves()
        && !matches!(bug, Bug::CellBeforeCost | Bug::PaysForStart | Bug::GoalIsFree)
}

struct Table<'a> {
    right: &'a Habits,
    rows: Vec<(Bug, Habits)>,
}

impl Table<'_> {
    fn add(&mut self, bug: Bug, change: impl FnOnce(&mut Habits)) {
        self.rows.push((bug, self.right.but(change)));
    }

    fn add_bugs_of_the_frontier(&mut self) {
        let other_frontier = if self.right.is_stack { Bug::Queue } else { Bug::Stack };
        let late =
            [Repeats::Skipped, Repeats::PrintedAndSkipped, Repeats::Visited].map(Marks::WhenTaken);
        for marks in [Marks::WhenAdded].into_iter().chain(late) {
            self.add(other_frontier, |it| {
                it.is_stack = !it.is_stack;
                it.marks = marks;
                it.keeps_order = false;
            });
        }
        if self.right.keeps_order {
            self.add(Bug::OtherOrder, |it| it.keeps_order = false);
        }
    }

    fn add_bugs_of_marks(&mut self) {
        self.add(Bug::LateMark, |it| it.marks = Marks::WhenTaken(Repeats::Visited));
        self.add(Bug::StartUnmarked, |it| it.marks = Marks::WhenAddedButNotStarts);
        self.add(Bug::NothingMarked, |it| it.marks = Marks::Never);
        for (bug, key) in [
            (Bug::GluedKey, Key::RowGluedToColumn),
            (Bug::GluedKey, Key::ColumnGluedToRow),
            (Bug::SumKey, Key::Sum),
            (Bug::ProductKey, Key::Product),
            (Bug::SharedRows, Key::Column),
            (Bug::WrongStride, Key::RowTimesRows),
            (Bug::WrongStride, Key::ColumnTimesColumns),
            (Bug::WrongStride, Key::RowTimesTen),
        ] {
            self.add(bug, |it| it.key = key);
        }
    }

    /// A program that walks outside the maze needs [`Key::Pair`], since an array has no marks there.
    fn add_bugs_of_bounds(&mut self) {
        use Limit::{Cols, Rows};
        for sides in EACH_SIDE.into_iter().chain(SEVERAL_SIDES) {
            self.add(Bug::LostEdge(sides), |it| it.bounds = Bounds::Loses(sides));
            self.add(Bug::OffEdge, |it| it.bounds = Bounds::Untested(sides));
        }
        self.add(Bug::OffEdge, |it| (it.bounds, it.key) = (Bounds::Open, Key::Pair));
        for sees_goal in [true, false] {
            for key in [Key::Cell, Key::Pair] {
                let bounds = Bounds::WrapsNegative { sees_goal };
                self.add(Bug::NegativeIndex, |it| (it.bounds, it.key) = (bounds, key));
            }
        }
        self.add(Bug::JoinedRows, |it| it.bounds = Bounds::JoinsRows);
        for sides in [&[Up, Down], &[Left, Right]] {
            self.add(Bug::OffEdge, |it| it.bounds = Bounds::Untested(sides));
        }
        for (row_limit, col_limit) in [(Cols, Rows), (Rows, Rows), (Cols, Cols)] {
            for is_open_beyond in [false, true] {
                let bounds = Bounds::MixedUp { row_limit, col_limit, is_open_beyond };
                self.add(Bug::SwappedSizes, |it| (it.bounds, it.key) = (bounds, Key::Pair));
            }
        }
    }

    fn add_bugs_of_moves(&mut self) {
        let floors: [Sides; 2] = [&[Direction::PreviousFloor], &[Direction::NextFloor]];
        let corners: [Sides; 4] = [&[UpLeft], &[UpRight], &[DownLeft], &[DownRight]];
        let backwards: Sides = &[Up, Left];
        for forgotten in EACH_SIDE.into_iter().chain(floors).chain(corners).chain([backwards]) {
            if self.right.moves.contains(&forgotten[0]) {
                self.add(Bug::ForgottenDirection(forgotten), |it| {
                    it.moves.retain(|to| !forgotten.contains(to));
                });
            }
        }
        let task_has_diagonals = self.right.moves.contains(&UpLeft);
        if task_has_diagonals {
            return;
        }
        self.add(Bug::Diagonals, |it| it.moves.extend(DIAGONALS));
        for meant in [Up, Down, Left, Right] {
            for typed in DIAGONALS {
                self.add(Bug::MistypedDirection(meant), |it| {
                    it.moves.iter_mut().filter(|to| **to == meant).for_each(|to| *to = typed);
                });
            }
        }
    }

    fn add_bugs_of_neighbours(&mut self) {
        self.add(Bug::ThroughWalls, |it| it.blocked = Blocked::Nothing);
        self.add(Bug::GoalNotOpen, |it| it.blocked = Blocked::WallsAndGoals);
        self.add(Bug::OneNeighbour, |it| it.breaks = Breaks::AfterAdding);
        for breaks in
            [Breaks::AtTheEdge, Breaks::AtAWall, Breaks::AtTheEdgeOrAWall, Breaks::AtAnyThatItSkips]
        {
            self.add(Bug::BreakForContinue, |it| it.breaks = breaks);
        }
    }

    fn add_bugs_of_answers(&mut self) {
        self.add(Bug::CountsDequeues, |it| it.reports = Reports::Dequeues);
        self.add(Bug::CountsDequeues, |it| it.reports = Reports::Enqueues);
        self.add(Bug::NoPathUnhandled, |it| it.reports = Reports::LastDistance);
        self.add(Bug::NoPathUnhandled, |it| it.reports = Reports::CrashWithoutPath);
        self.add(Bug::MovesMisnamed, |it| it.reports = Reports::MovesTransposed);
        self.add(Bug::MovesBackwards, |it| it.reports = Reports::MovesBackwards);
        let one_or_both = [(true, false), (false, true), (true, true)];
        for (rows, cols) in one_or_both {
            self.add(Bug::MovesMisnamed, |it| it.reports = Reports::MovesMisnamed { rows, cols });
        }
        for (start, goal) in one_or_both {
            self.add(Bug::AssumedEnds, |it| it.assumes = AssumedEnds { start, goal });
        }
        // One more than the moves is no bug: it is the length in cells.
        for error in [-1, 2] {
            self.add(Bug::LengthOff(error), |it| it.reports = Reports::DistancePlus(error));
        }
    }

    fn add_bugs_of_the_total(&mut self) {
        self.add(Bug::IgnoresCosts, |it| it.reports = Reports::FewestMovesAsCost);
        self.add(Bug::PaysForStart, |it| it.reports = Reports::CostWithStart);
        self.add(Bug::GoalIsFree, |it| it.reports = Reports::CostWithoutGoal);
    }

    fn add_bugs_of_a_heap(&mut self, right_heap: &Heap, goals: &[Cell]) {
        let is_on_a_graph = self.right.graph.is_some();
        let mut add =
            |bug, heap, marks| self.add(bug, |it| (it.heap, it.marks) = (Some(heap), marks));
        let [skipped, printed] =
            [Repeats::Skipped, Repeats::PrintedAndSkipped].map(Marks::WhenTaken);
        let wrong_ranks = [
            (Bug::PlainQueue, Rank::Arrival),
            (Bug::CellBeforeCost, Rank::Cell),
            (Bug::LastMoveOnly, Rank::LastMove),
            (Bug::LargestFirst, Rank::Largest),
        ];
        // With a wrong rank, each of these gives other answers.
        let bookkeeping = [
            (Marks::WhenAdded, CostsKept::Entries),
            (skipped, CostsKept::Entries),
            (skipped, CostsKept::Both),
            (skipped, CostsKept::Table),
            (printed, CostsKept::Both),
            (Marks::Never, CostsKept::Both),
        ];
        for ties_by_cell in [false, true] {
            let heap = |rank: &Rank, costs, goal_test| Heap {
                rank: rank.clone(),
                costs,
                ties_by_cell,
                goal_test,
            };
            for (bug, rank) in &wrong_ranks {
                for (marks, costs) in bookkeeping {
                    add(*bug, heap(rank, costs, GoalTest::Either), marks);
                }
            }
            if let Rank::Right(priority @ Priority::CostPlusEstimate, heuristic) = &right_heap.rank
            {
                for heuristic in heuristic.list_inadmissible_variants(goals) {
                    let rank = Rank::Right(*priority, heuristic);
                    add(
                        Bug::InadmissibleHeuristic,
                        heap(&rank, CostsKept::Both, GoalTest::Either),
                        skipped,
                    );
                }
            }
            let early = heap(&right_heap.rank, CostsKept::Both, GoalTest::WhenAdded);
            add(Bug::EarlyGoalTest, early, skipped);
            // In a maze this bug seldom shows, since the first way to a cell is mostly the cheapest.
            if is_on_a_graph {
                let first_ways = heap(&right_heap.rank, CostsKept::Entries, GoalTest::Either);
                add(Bug::NoRelaxing, first_ways, Marks::WhenAdded);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::ending::{self, Ending};
    use super::*;
    use crate::check::{Assignment, OutputFormat, Task};
    use crate::maze::{Maze, Moves, Order, Size};
    use crate::tester::{End, Outcome, suite, test};

    const SEGMENTATION_FAULT: End = End::Signal(11);

    /// What a program prints that gives only a length.
    fn outcome(habits: &Habits, ending: &Ending) -> Outcome {
        let moves = ending.moves().map(|moves| i64::try_from(moves).unwrap());
        let no_path =
            if habits.reports == Reports::LastDistance { ending.last_distance.into() } else { -1 };
        let length = moves.map_or(no_path, |moves| match habits.reports {
            Reports::DistancePlus(error) => moves + error,
            Reports::Dequeues => ending.steps.into(),
            Reports::Enqueues => ending.enqueues.into(),
            _ => moves,
        });
        let end = match ending {
            Ending { went_out_of_range: true, .. } => SEGMENTATION_FAULT,
            Ending { path: None, .. } if habits.reports == Reports::CrashWithoutPath => {
                SEGMENTATION_FAULT
            }
            Ending { ran_away: true, .. } => End::TimedOut,
            _ => End::Exited(0),
        };
        Outcome { stdout: length.to_string().into(), stderr: Vec::new(), end }
    }

    fn rows() -> Vec<(Bug, Habits)> {
        let moves = Moves::new(Size::ONE_CELL, Order::default(), false);
        let mut rows = table(&Habits::breadth_first(moves, false), &[]);
        // These change no length.
        rows.retain(|(bug, _)| *bug != Bug::StartUnmarked && !bug.misspells_moves());
        rows
    }

    #[test]
    fn the_suite_exposes_every_bug_by_its_length_in_every_order() {
        let tasks: Vec<Task> = suite(&Assignment::default()).into_iter().map(Task::plain).collect();
        for (bug, habits) in rows() {
            for habits in &habits.in_each_order_if(true) {
                for goal_test in [0, 1] {
                    let is_exposed = |task: &Task| {
                        let outcome = outcome(habits, &ending::run(&task.maze, habits)[goal_test]);
                        let judgement =
                            task.judge_without_cause(&outcome.stdout, &OutputFormat::default());
                        outcome.end != End::Exited(0) || judgement.mistake().is_some()
                    };
                    assert!(tasks.iter().any(is_exposed), "{bug:?} with {habits:?}");
                }
            }
        }
    }

    #[test]
    fn the_tester_names_each_bug_from_lengths_alone() {
        // All would take too long, so each bug is tried in one row, one order and one goal test.
        let (mut rows, mut seen) = (rows(), std::collections::HashSet::new());
        rows.retain(|(bug, _)| seen.insert(std::mem::discriminant(bug)));
        for (turn, (bug, habits)) in rows.into_iter().enumerate() {
            let orders = habits.in_each_order_if(true);
            let habits = &orders[turn % orders.len()];
            let run = |maze: &Maze| Ok(outcome(habits, &ending::run(maze, habits)[turn % 2]));
            let results = test(&Assignment::default(), None, run).unwrap();
            let named: Vec<_> = results.causes.iter().map(|cause| cause.bug).collect();
            assert_eq!(named, [Some(bug)]);
        }
    }
}
