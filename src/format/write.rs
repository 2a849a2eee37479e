//! Writes a maze in the `#.SE` form or, if it has costs, as numbers under the line `costs`.

use core::fmt::NumBuffer;
use std::io::{self, Write};

use crate::maze::{CellCost, Maze, Tile};

/// Writes `maze` so that, if it has a start, [`read`](super::read) gives it back without hints.
///
/// # Errors
/// If `out` fails.
pub fn write(maze: &Maze, out: &mut impl Write) -> io::Result<()> {
    let size = maze.size();
    match (maze.costs().is_some(), size.floors()) {
        (true, 1) => writeln!(out, "costs")?,
        (true, floors) => writeln!(out, "costs\nfloors {floors}")?,
        (false, 1) => {}
        (false, floors) => writeln!(out, "{floors} {} {}", size.rows(), size.cols())?,
    }
    // A character has no room for two digits, nor for the cost beneath a start or a goal.
    let mut ends = maze.starts().chain(maze.goals());
    let with_spaces = *maze.cost_range().end() > 9 || ends.any(|end| maze.cost(end) != 1);
    let form =
        if maze.costs().is_some() { RowForm::Costs { with_spaces } } else { RowForm::Symbols };
    write_rows(maze, form, out)
}

/// How the cells of a row are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowForm {
    /// `#.SE`.
    Symbols,
    Costs {
        with_spaces: bool,
    },
}

/// Writes the rows alone.
///
/// # Errors
/// If `out` fails.
pub fn write_rows(maze: &Maze, form: RowForm, out: &mut impl Write) -> io::Result<()> {
    let (size, mut line) = (maze.size(), Vec::new());
    for (index, row) in maze.tiles().chunks(size.cols()).enumerate() {
        line.clear();
        if index > 0 && index % size.rows() == 0 {
            line.push(b'\n');
        }
        let costs = maze.costs().map(|costs| &costs[index * size.cols()..]);
        match form {
            RowForm::Symbols => line.extend(row.iter().copied().map(symbol)),
            RowForm::Costs { with_spaces } => {
                for (col, &tile) in row.iter().enumerate() {
                    if with_spaces && col > 0 {
                        line.push(b' ');
                    }
                    write_cell(tile, costs.map_or(1, |costs| costs[col]), &mut line);
                }
                // Without a comma, a lone 12 would be read as two cells.
                if with_spaces && size.cols() == 1 && line.len() > 1 {
                    line.push(b',');
                }
            }
        }
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}

/// Open ground is its cost, and a start or a goal is followed by its own unless that is 1.
fn write_cell(tile: Tile, cost: CellCost, line: &mut Vec<u8>) {
    if tile != Tile::Open {
        line.push(symbol(tile));
    }
    if tile == Tile::Open || cost != 1 {
        line.extend(cost.format_into(&mut NumBuffer::new()).bytes());
    }
}

const fn symbol(tile: Tile) -> u8 {
    match tile {
        Tile::Open => b'.',
        Tile::Wall => b'#',
        Tile::Start => b'S',
        Tile::Goal => b'E',
        Tile::StartAndGoal => b'&',
    }
}
