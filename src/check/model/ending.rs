//! Runs a [`Program`] by itself, to the answer that it would give.

use super::frontier::Entry;
use super::habits::Habits;
use super::heap::GoalTest;
use super::program::Program;
use crate::maze::{Coords, Cost, Maze};

/// A program is stopped after this many steps for each cell, and this many more. No search that marks
/// its cells takes so many.
const STEPS_FOR_A_CELL: usize = 10;
const SPARE_STEPS: usize = 5000;

/// How a program that runs by itself ends.
#[derive(Clone, Default)]
pub struct Ending {
    pub path: Option<Vec<Coords>>,
    /// The cost of the path, if the program has a heap.
    pub cost: Cost,
    pub steps: u32,
    pub enqueues: u32,
    pub last_distance: u32,
    pub went_out_of_range: bool,
    /// It was still going after so many steps that it was stopped.
    pub ran_away: bool,
}

impl Ending {
    /// The moves of its path.
    pub fn moves(&self) -> Option<usize> {
        self.path.as_ref().map(|path| path.len() - 1)
    }
}

/// The path to `goal`, where `taken` has the entry that each step took.
fn path_to(goal: Entry, taken: &[Entry]) -> Vec<Coords> {
    let parent = |entry: &Entry| taken.get((entry.added_by as usize).checked_sub(1)?).copied();
    let mut path: Vec<Coords> =
        std::iter::successors(Some(goal), parent).map(|entry| entry.cell).collect();
    path.reverse();
    path
}

/// Runs a program with `habits`. Returns how it ends if it tests for the goal when it adds a cell, and
/// how it ends if it does so when it takes one.
pub fn run(maze: &Maze, habits: &Habits) -> [Ending; 2] {
    let limit = STEPS_FOR_A_CELL * maze.size().count() + SPARE_STEPS;
    let ending = |program: &Program, taken: &[Entry], goal: Option<Entry>| Ending {
        path: goal.map(|goal| path_to(goal, taken)),
        cost: goal.map_or(Cost::ZERO, |goal| goal.cost),
        steps: program.steps,
        enqueues: program.enqueues(),
        last_distance: program.last_taken.map_or(0, |last| last.distance),
        went_out_of_range: program.went_out_of_range,
        ran_away: taken.len() == limit,
    };
    let mut program = Program::by_itself(maze, habits);
    let mut taken = Vec::new();
    let mut at_adding = None;
    while program.goal_taken.is_none()
        && taken.len() < limit
        && let Some(entry) = program.step()
    {
        taken.push(entry);
        if at_adding.is_none() && program.goal_added.is_some() {
            let went_out_of_range = program.went_out_before_goal;
            at_adding =
                Some(Ending { went_out_of_range, ..ending(&program, &taken, program.goal_added) });
        }
    }
    let at_taking = ending(&program, &taken, program.goal_taken);
    let at_adding = at_adding.unwrap_or_else(|| at_taking.clone());
    match habits.heap.as_ref().map(|heap| heap.goal_test) {
        Some(GoalTest::WhenTaken(_)) => [at_taking.clone(), at_taking],
        Some(GoalTest::WhenAdded) => [at_adding.clone(), at_adding],
        Some(GoalTest::Either) | None => [at_adding, at_taking],
    }
}
