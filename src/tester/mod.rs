//! Tries a student's program on many mazes, and shrinks one that it fails on. The caller runs the
//! program, so nothing here knows of processes.

mod outcome;
mod profile;
mod shrink;
mod suite;
mod trial;

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::iter::{ParallelBridge, ParallelIterator};

pub use outcome::{End, Outcome};
pub use suite::suite;
pub use trial::{Failure, Trial};

use crate::check::{AnswerKind, Assignment, Cause, OutputFormat, Part, Task, causes_of_program};
use crate::maze::Maze;
use profile::Profile;

/// A run that is stopped may take the whole time limit, so after this many no more mazes are tried.
const MOST_STOPPED: usize = 2;
/// The runs that are spent on shrinking a maze, and those if the program has to be stopped each time.
const MOST_SHRINKING_RUNS: usize = 150;
const MOST_SLOW_SHRINKING_RUNS: usize = 15;

pub struct Results {
    pub mazes: usize,
    pub failed: usize,
    pub format: OutputFormat,
    /// The parts of its output on the largest maze that it got right.
    pub judged: Vec<Part>,
    /// The run on the smallest maze that it was found to fail on.
    pub failure: Option<Trial>,
    /// Those that reproduce all the runs.
    pub causes: Vec<Cause>,
    /// Whether it printed the same answer on every maze.
    pub ignores_its_input: bool,
}

/// Tries the program that `run` runs on each maze of the suite.
///
/// # Errors
/// If `run` does.
pub fn test(
    assignment: &Assignment,
    declared_answer: Option<AnswerKind>,
    run: impl Fn(&Maze) -> io::Result<Outcome> + Sync,
) -> io::Result<Results> {
    let runs = run_the_suite(assignment, &run)?;
    let profile = Profile::infer(&runs, declared_answer);
    let mut trials: Vec<Trial> =
        runs.into_iter().map(|(task, outcome)| Trial::new(task, outcome, &profile)).collect();

    let try_on = |maze: &Maze| -> io::Result<Trial> {
        Ok(Trial::new(assignment.on(maze.clone()), run(maze)?, &profile))
    };
    // Runs side by side may get in each other's way, so a failure counts once it happens alone.
    let mut failure = None;
    let mut failing: Vec<&mut Trial> =
        trials.iter_mut().filter(|trial| trial.failure.is_some()).collect();
    // A bug on any maze says more than an unreadable output on a smaller one.
    failing.sort_by_key(|trial| !trial.has_bug());
    for trial in failing {
        let again = try_on(&trial.task.maze)?;
        if again.failure.is_some() {
            failure = Some(shrunk(again, try_on)?);
            break;
        }
        *trial = again;
    }

    let evidence: Vec<_> =
        trials.iter().chain(&failure).map(|it| (&it.task, &it.judgement.evidence)).collect();
    let has_a_bug = failure.as_ref().is_some_and(Trial::has_bug);
    let failed = trials
        .iter()
        .filter(|trial| trial.failure.is_some() && trial.has_bug() == has_a_bug)
        .count();
    let last_right = trials.iter().rfind(|it| it.failure.is_none() && it.task.expected().is_some());
    let is_same = |pair: &[Trial]| pair[0].outcome.stdout == pair[1].outcome.stdout;
    let has_wrong_answer = failure.as_ref().is_some_and(|it| it.judgement.mistake().is_some());
    Ok(Results {
        ignores_its_input: has_wrong_answer && trials.windows(2).all(is_same),
        mazes: trials.len(),
        failed,
        judged: last_right.map_or_default(|it| it.judgement.judged.clone()),
        causes: if has_a_bug { causes_of_program(&evidence, failed) } else { Vec::new() },
        format: profile.format,
        failure,
    })
}

/// The runs go side by side, and are returned in the order of the suite.
fn run_the_suite(
    assignment: &Assignment,
    run: &(impl Fn(&Maze) -> io::Result<Outcome> + Sync),
) -> io::Result<Vec<(Task, Outcome)>> {
    let stopped = AtomicUsize::new(0);
    let mazes = suite(assignment).into_iter().enumerate();
    let mazes = mazes.take_while(|_| stopped.load(Ordering::Relaxed) < MOST_STOPPED);
    let attempt = |(place, maze): (usize, Maze)| {
        let outcome = run(&maze)?;
        if outcome.end.was_stopped() {
            stopped.fetch_add(1, Ordering::Relaxed);
        }
        Ok((place, (assignment.on(maze), outcome)))
    };
    let mut runs: Vec<_> = mazes.par_bridge().map(attempt).collect::<io::Result<_>>()?;
    runs.sort_by_key(|&(place, _)| place);
    Ok(runs.into_iter().map(|(_, run)| run).collect())
}

/// Takes one simpler maze after another, for as long as the program fails in the same way.
fn shrunk(mut trial: Trial, try_on: impl Fn(&Maze) -> io::Result<Trial>) -> io::Result<Trial> {
    let most_runs = match trial.failure {
        // Each try would take the whole time limit, or be as unreadable.
        Some(Failure::TimedOut | Failure::Unreadable) => return Ok(trial),
        Some(Failure::PrintedTooMuch) => MOST_SLOW_SHRINKING_RUNS,
        _ => MOST_SHRINKING_RUNS,
    };
    let mut tried = Vec::new();
    while tried.len() < most_runs {
        let mut simpler = shrink::simpler(&trial.task.maze).into_iter();
        let Some(maze) = simpler.find(|maze| !tried.contains(maze)) else { break };
        let next = try_on(&maze)?;
        tried.push(maze);
        if next.failure == trial.failure {
            trial = next;
        }
    }
    Ok(trial)
}
