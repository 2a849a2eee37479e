//! A row of the table of bugs, made ready to be compared with many outputs on one maze.

use std::sync::OnceLock;

use super::bugs::{self, Bug};
use super::ending::{self, Ending};
use super::habits::Habits;
use crate::maze::Maze;

pub struct Suspect {
    pub bug: Bug,
    pub habits: Habits,
    /// The habits with each order of moves, or just once if the order cannot change what a step adds.
    pub variants: Vec<Habits>,
    endings: OnceLock<Vec<Ending>>,
}

impl Suspect {
    /// Every bug that a program with the `right` habits could have.
    pub fn all(right: &Habits, maze: &Maze) -> Vec<Self> {
        let suspect = |(bug, habits): (Bug, Habits)| Self {
            variants: habits.in_each_order_if(habits.order_changes_what_is_added()),
            bug,
            habits,
            endings: OnceLock::new(),
        };
        bugs::table(right, &Vec::from_iter(maze.goals())).into_iter().map(suspect).collect()
    }

    /// How it ends, for each order of moves and each place of its goal test. The result is kept, so
    /// `maze` must be the same at every call.
    pub fn endings(&self, maze: &Maze) -> &[Ending] {
        self.endings.get_or_init(|| {
            let orders = self.habits.in_each_order_if(self.habits.order_changes_the_answer());
            orders.iter().flat_map(|habits| ending::run(maze, habits)).collect()
        })
    }
}
