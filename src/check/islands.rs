//! The usual ways to get a count of connected components wrong.

use super::evidence::{Answer, Evidence};
use super::model::bugs::Bug;
use super::task::{Task, count_islands};
use super::verdict::Cause;
use crate::maze::{Maze, Tile};
use crate::search::Rules;

fn count_with_diagonals(task: &Task) -> usize {
    count_islands(&task.maze, &Rules { diagonal: true, ..task.rules.clone() })
}

fn count_islands_of_walls(task: &Task) -> usize {
    let invert = |&tile: &Tile| if tile == Tile::Wall { Tile::Open } else { Tile::Wall };
    let tiles = task.maze.tiles().iter().map(invert).collect();
    count_islands(Maze::new(task.maze.size(), tiles), &task.rules)
}

fn count_open_cells(task: &Task) -> usize {
    task.maze.open_count()
}

/// The bugs that give every count of `runs`.
pub fn find_causes(runs: &[(&Task, &Evidence)]) -> Vec<Cause> {
    let test_bug = |bug, miscount: fn(&Task) -> usize| {
        let is_reproduced = |(task, evidence): &(&Task, &Evidence)| match evidence.answer {
            Some(Answer::Cost(printed)) => printed.to_integer() == miscount(task).try_into().ok(),
            _ => false,
        };
        runs.iter().all(is_reproduced).then_some(Cause::of_bug(bug))
    };
    let causes = [
        test_bug(Bug::Diagonals, count_with_diagonals),
        test_bug(Bug::CountsWalls, count_islands_of_walls),
        test_bug(Bug::NothingMarked, count_open_cells),
    ];
    causes.into_iter().flatten().collect()
}
