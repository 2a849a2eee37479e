//! Measures how badly a suspected bug misses what a student's program printed, on one maze or many.
//!
//! The tasks of one program differ only in their mazes, so they list the same suspects in the same
//! order. A suspect is therefore passed as its index in that list.

use super::distances::is_about;
use super::evidence::{Answer, Evidence};
use super::model::ending::Ending;
use super::model::habits::{Bounds, Habits, Marks, Reports};
use super::model::maze_view::{MazeView, Next};
use super::model::program::{Program, Stop};
use super::task::Task;
use super::verdict::{Convention, Counting};
use crate::maze::{Coords, Cost};

/// A penalty for each run, or their sum.
pub type Misfit = usize;
pub const FITS: Misfit = 0;
/// The suspect prints every line, but would have gone on. A program that loops is often cut short.
pub const CUT_SHORT: Misfit = 1;
pub const DIFFERS: Misfit = 2;

/// The sum of `misfits`, unless it is more than is `allowed`.
fn sum_within(allowed: Misfit, mut misfits: impl Iterator<Item = Misfit>) -> Option<Misfit> {
    misfits.try_fold(FITS, |sum, misfit| Some(sum + misfit).filter(|&sum| sum <= allowed))
}

/// How a program with `habits` misses the order of one run.
pub fn of_order(
    task: &Task,
    habits: &Habits,
    evidence: &Evidence,
    convention: Convention,
) -> Misfit {
    let Some(&first) = evidence.order.first() else { return FITS };
    if !task.is_start(convention.meant(first)) && !habits.assumes.start {
        return DIFFERS;
    }
    let mut program = Program::following(&task.maze, habits, task.seeks_goal());
    let followed = program.follow(evidence.order.iter().map(|&cell| convention.meant(cell)));
    let was_stopped = matches!(evidence.answer, Some(Answer::Crash | Answer::Runaway));
    let says_no_path = evidence.answer == Some(Answer::NoPath);
    match program.stop() {
        _ if followed < evidence.order.len() => DIFFERS,
        None if !was_stopped => CUT_SHORT,
        Some(stop) if says_no_path && stop != Stop::QueueEmpty => DIFFERS,
        _ => FITS,
    }
}

/// How a suspect misses the orders of `runs`, with the order of moves that suits it best. `None` if
/// that is more than is `allowed`.
pub fn of_orders(
    runs: &[(&Task, &Evidence)],
    suspect: usize,
    convention: Convention,
    allowed: Misfit,
) -> Option<Misfit> {
    let Some((first, _)) = runs.first() else { return Some(FITS) };
    let of_variant = |variant: usize| {
        let misfits = runs.iter().map(|(task, evidence)| {
            of_order(task, &task.suspects()[suspect].variants[variant], evidence, convention)
        });
        sum_within(allowed, misfits)
    };
    (0..first.suspects()[suspect].variants.len()).filter_map(of_variant).min()
}

/// What a program's habits leave open, though it is the same on every maze.
#[derive(Clone, Copy)]
struct Details {
    /// Which of a suspect's endings it comes to.
    ending: usize,
    /// What it adds to the number that it prints.
    plus: i64,
    /// Whether an index out of range ends it.
    crashes: bool,
}

impl Details {
    fn all(endings: usize) -> impl Iterator<Item = Self> {
        (0..endings).flat_map(|ending| {
            let with = move |plus| [true, false].map(|crashes| Self { ending, plus, crashes });
            [0, 1, -1].into_iter().flat_map(with)
        })
    }
}

/// How a suspect misses `answers`, with the details that suit it best. `None` if that is more than is
/// `allowed`.
pub fn of_answers(answers: &[(&Task, Answer)], suspect: usize, allowed: Misfit) -> Option<Misfit> {
    let (first, _) = answers.first()?;
    let endings = first.suspects()[suspect].endings(&first.maze).len();
    let with = |details| {
        let misfits = answers.iter().map(|(task, answer)| {
            if answer_fits(task, suspect, details, answer) { FITS } else { DIFFERS }
        });
        sum_within(allowed, misfits)
    };
    Details::all(endings).filter_map(with).min()
}

fn answer_fits(task: &Task, suspect: usize, details: Details, answer: &Answer) -> bool {
    let suspect = &task.suspects()[suspect];
    let (habits, ending) = (&suspect.habits, &suspect.endings(&task.maze)[details.ending]);
    if details.crashes && ending.went_out_of_range {
        return *answer == Answer::Crash;
    }
    let is_endless = habits.marks == Marks::Never && task.shortest().is_none();
    let moves = match answer {
        _ if !ending.ran_away => ending.moves(),
        Answer::Crash | Answer::Runaway => return true,
        _ if is_endless => return false,
        // The student's program may have finished the search that we gave up on.
        _ => task.shortest(),
    };
    let Some(moves) = moves else {
        return match habits.reports {
            Reports::LastDistance => {
                *answer == Answer::Length(i64::from(ending.last_distance) + details.plus)
            }
            Reports::CrashWithoutPath => *answer == Answer::Crash,
            _ => matches!(answer, Answer::NoPath | Answer::Length(0)),
        };
    };
    match answer {
        &Answer::Length(printed) => match habits.reports {
            Reports::DistancePlus(error) => printed == Counting::Moves.of(moves) + error,
            Reports::Dequeues => printed == i64::from(ending.steps) + details.plus,
            Reports::Enqueues => printed == i64::from(ending.enqueues) + details.plus,
            _ => details.plus >= 0 && printed == Counting::Moves.of(moves) + details.plus,
        },
        &Answer::Cost(printed) => is_about(printed, reported_cost(task, habits, ending)),
        &Answer::Moves(shown) => shown == moves,
        Answer::Drawn(cells) => cells.len() + 1 == moves,
        Answer::Path(printed) => path_fits(task, habits, ending, moves, printed),
        Answer::NoPath | Answer::Crash | Answer::Runaway => false,
    }
}

/// The cost that a program with `habits` prints for the path of its `ending`.
fn reported_cost(task: &Task, habits: &Habits, ending: &Ending) -> Cost {
    let path = ending.path.as_deref().unwrap_or_default();
    let ground = |end: Option<&Coords>| {
        let cell = end.and_then(|&end| task.maze.size().locate(end));
        Cost::of_move(false, cell.map_or(0, |cell| task.maze.cost(cell)))
    };
    match habits.reports {
        Reports::FewestMovesAsCost => Cost::whole(task.shortest().unwrap_or(0) as u64),
        Reports::CostWithStart => ending.cost + ground(path.first()),
        Reports::CostWithoutGoal => ending.cost - ground(path.last()),
        _ => ending.cost,
    }
}

/// Whether a program whose `ending` has a path of so many `moves` could have printed this one.
fn path_fits(
    task: &Task,
    habits: &Habits,
    ending: &Ending,
    moves: usize,
    printed: &[Coords],
) -> bool {
    let own_path = ending.path.as_deref();
    if habits.heap.is_some() {
        return Some(printed) == own_path || task.cost_of(printed) == Some(ending.cost);
    }
    if habits.is_stack {
        return Some(printed) == own_path;
    }
    if printed.len() != moves + 1 {
        return false;
    }
    // A queue finds any of its shortest paths, by one order of moves or another.
    let walked = as_walked(printed, habits.reports);
    let view = MazeView { maze: &task.maze, habits };
    let is_move =
        |pair: &[Coords]| view.exits(pair[0]).any(|(next, _)| next == Next::Open(pair[1]));
    let has_several_ends = task.maze.starts().len() + task.maze.goals().len() > 2;
    // With negative indices, one goal has several names.
    let ends_may_differ = has_several_ends || matches!(habits.bounds, Bounds::WrapsNegative { .. });
    let has_same_ends =
        |own: &[Coords]| own.first() == walked.first() && own.last() == walked.last();
    let ends_fit =
        ending.ran_away || own_path.is_some_and(|own| ends_may_differ || has_same_ends(own));
    ends_fit && walked.windows(2).all(is_move)
}

/// The path that a program walked, if `printed` is what its report of the moves spells.
fn as_walked(printed: &[Coords], reports: Reports) -> Vec<Coords> {
    let (Some(&first), Some(&last)) = (printed.first(), printed.last()) else { return Vec::new() };
    let mirrored =
        |at: i64, about: i64, is_mirrored: bool| if is_mirrored { 2 * about - at } else { at };
    let walked = |&Coords { floor, row, col }: &Coords| {
        let (row, col) = match reports {
            Reports::MovesBackwards => (first.row + last.row - row, first.col + last.col - col),
            Reports::MovesMisnamed { rows, cols } => {
                (mirrored(row, first.row, rows), mirrored(col, first.col, cols))
            }
            Reports::MovesTransposed => (first.row + col - first.col, first.col + row - first.row),
            _ => (row, col),
        };
        Coords { floor, row, col }
    };
    let mut path: Vec<Coords> = printed.iter().map(walked).collect();
    if reports == Reports::MovesBackwards {
        path.reverse();
    }
    path
}
