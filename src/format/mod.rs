//! Bytes to a maze or a graph, and a maze back to bytes. `graph/` reads graphs. A maze is read in
//! four stages:
//!
//! ```text
//!          ┌─ text ─┬─ lattice ─┐
//!          │        ├─ array ───┤
//!          │        ├─ costs ───┤
//! input ───┤        └─ rows ────┼─ Draft ─ audit ─ ends ─ Maze
//!          └─ picture ──────────┘
//! ```
//!
//! A reader makes a draft, and lists in it all that it skipped or found odd. The audit turns each
//! doubt into an error that names the flag which settles it. Only then are missing ends assumed.

mod audit;
mod draft;
mod ends;
mod error;
mod graph;
mod graph_error;
mod hints;
mod input;
mod lines;
pub(crate) mod number;
mod other;
mod picture;
mod picture_doubt;
mod reading;
mod text;
mod water;
mod write;

use std::io::Read;

pub use error::{Fault, Missing, Other, Quote, ReadError, printable};
pub use graph::{MAX_COST, MAX_LINE_TOKENS, MAX_NAME_BYTES, MAX_SUBGRAPH_DEPTH};
pub use graph_error::{GraphErrorKind, UnsupportedFormat};
pub use hints::{End, GraphFormat, Hints, Place};
pub use input::MAX_BYTES;
pub use picture_doubt::PictureDoubt;
pub use reading::{Form, GraphForm, GraphNote, GraphReading, MazeReading, Reading, Scale};
pub use write::{RowForm, write, write_rows};

use crate::graph::Graph;
use crate::maze::Maze;
use crate::world::World;
use text::costs;

/// Reads a maze or a graph in any known form. It has at least one start.
///
/// ```
/// use mazewave::format::{Hints, read};
///
/// let (maze, _) = read("Week 3\nS.#\n#.E\n".as_bytes(), &Hints::default()).unwrap();
/// assert_eq!(maze.open_count(), 4);
/// let (graph, _) = read("A -- B\nB -- C\n".as_bytes(), &Hints::default()).unwrap();
/// assert_eq!(graph.open_count(), 3);
/// ```
///
/// # Errors
/// If the input cannot be read, is past the limits, holds neither or is ambiguous, or if the hints
/// do not fit it.
pub fn read(input: impl Read, hints: &Hints) -> Result<(World, Reading), ReadError> {
    let as_maze = |(maze, reading): (Maze, _)| (maze.into(), Reading::Maze(reading));
    let as_graph = |(graph, reading): (Graph, _)| (graph.into(), Reading::Graph(reading));
    let bytes = input::load(input)?;
    if let Some(format) = input::picture_format(&bytes) {
        if hints.graph || hints.skip_lines.is_some() {
            return Err(Fault::GraphForPicture.into());
        }
        if hints.costs {
            return Err(Fault::CostsForPicture.into());
        }
        return finish(picture::read(&bytes, format, hints)?, hints).map(as_maze);
    }
    let text = input::decode(&bytes)?;
    other::refuse_lesson(&text)?;
    let may_be_graph = hints.graph || (hints.wall.is_none() && hints.floors.is_none());
    let attempt = if may_be_graph { graph::attempt(&text, hints) } else { None };
    match attempt {
        Some(graph) if graph.is_conclusive || hints.skip_lines.is_some() => {
            graph.result.map(as_graph)
        }
        // In doubt, it is a maze if it can be read as one.
        Some(graph) => read_maze(&text, hints).map(as_maze).or_else(|_| graph.result.map(as_graph)),
        None if hints.skip_lines.is_some() => {
            Err(GraphErrorKind::SkipLinesWithoutGraph.to_read_error())
        }
        None => read_maze(&text, hints)
            .map(as_maze)
            .map_err(|error| other::suggest_graph(error, &text, hints)),
    }
}

fn read_maze(text: &str, hints: &Hints) -> Result<(Maze, MazeReading), ReadError> {
    if hints.costs || costs::has_heading(text) {
        return with_costs(text, hints);
    }
    let read_plain = |hints: &Hints| finish(text::read(text, hints)?, hints);
    let (maze, reading) = match water::read_on_start_terrain(text, hints, read_plain) {
        Ok(plain) => plain,
        Err(error) => {
            return with_unannounced_costs(text, hints)
                .ok_or_else(|| other::explain(error, text, hints));
        }
    };
    // What was skipped as a title, such as S99, is a row of costs if it has an end that the rest
    // lacks.
    let ends = marked_ends(&maze, &reading);
    if !reading.skipped.is_empty()
        && ends < End::BOTH.len()
        && let Some((maze, reading)) = with_unannounced_costs(text, hints)
        && marked_ends(&maze, &reading) > ends
    {
        return Ok((maze, reading));
    }
    Ok((maze, reading))
}

/// Digits among `#` or `.` cells may be costs, though neither a heading nor a flag says so.
fn with_unannounced_costs(text: &str, hints: &Hints) -> Option<(Maze, MazeReading)> {
    if hints.wall.is_some() || !costs::has_wall_or_dot(text) {
        return None;
    }
    with_costs(text, hints).ok().filter(|(maze, _)| maze.costs().is_some())
}

/// How many of the two, a start and a goal, were found and not assumed.
fn marked_ends(maze: &Maze, reading: &MazeReading) -> usize {
    let has_goal = maze.goals().len() > 0 && reading.assumed_goal.is_none();
    usize::from(reading.assumed_start.is_none()) + usize::from(has_goal)
}

fn with_costs(text: &str, hints: &Hints) -> Result<(Maze, MazeReading), ReadError> {
    let (draft, costs) = costs::read(text, hints)?;
    audit::symbols_are_explained(&draft, hints)?;
    let (maze, reading) = ends::settle(draft, hints)?;
    Ok((maze.with_costs(costs), reading))
}

fn finish(draft: draft::Draft, hints: &Hints) -> Result<(Maze, MazeReading), ReadError> {
    audit::check(&draft, hints)?;
    ends::settle(draft, hints)
}
