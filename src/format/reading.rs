//! The facts about how a file was read, so that nothing skipped or assumed goes unsaid.

use std::ops::RangeInclusive;

use super::error::Quote;
use super::hints::End;
use super::lines::{count_ends, offset};
use crate::maze::{Cell, Coords, Size};

/// How a file was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    Maze(MazeReading),
    Graph(GraphReading),
}

impl Reading {
    /// In a lattice, how many moves between rooms a path of `steps` makes.
    #[must_use]
    pub fn rooms(&self, steps: usize) -> Option<usize> {
        matches!(self, Self::Maze(MazeReading { form: Form::Lattice, .. })).then_some(steps / 2)
    }
}

/// The kind of file that holds a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphForm {
    Edges,
    Lists,
    Mapping,
    Graphviz,
    /// An edge on each row, with no arrow.
    Rows,
    Matrix,
    /// A list of nodes and a list of edges, in JSON.
    NodeLink,
    Dimacs,
}

/// A choice that a graph's parser made, which the user should know of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GraphNote {
    /// The column or attribute that gives the costs, if its name is not `cost` or `weight`.
    CostField(Quote),
    /// A column, an attribute or a variable that is not used.
    IgnoredField(Quote),
    /// A number after a judge's counts, which is the start or the goal unless the user gives one.
    HeaderEndpoint(End, usize),
    /// A last line such as `END`.
    Terminator(Quote),
    /// The lists have each edge at one end only, as networkx writes an undirected graph.
    AssumedTwoWay,
    /// The second number of each list is its length.
    DegreeColumn,
    /// Two names that differ only in case, in width or in a last point, and so may be a typo.
    SimilarNames([Quote; 2]),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct GraphReading {
    pub form: GraphForm,
    pub nodes: usize,
    pub edges: usize,
    pub is_directed: bool,
    pub is_weighted: bool,
    /// The first node, if neither the file nor the user gave a start.
    pub assumed_start: Option<String>,
    /// Whether edges that go one way were made to go both.
    pub ignores_directions: bool,
    /// Whether an edge was given more than once.
    pub has_repeats: bool,
    /// How many edges have no cost, though others have.
    pub without_costs: usize,
    pub notes: Vec<GraphNote>,
    /// The lines that are no part of the graph, counted from 1.
    pub skipped: Vec<RangeInclusive<usize>>,
}

impl GraphReading {
    /// The lines of `text` on which `parts` of it stand.
    pub(super) fn to_line_ranges(text: &str, mut parts: Vec<&str>) -> Vec<RangeInclusive<usize>> {
        parts.sort_by_key(|part| offset(text, part));
        let (mut lines, mut counted, mut line) = (Vec::new(), 0, 1);
        for at in parts.iter().map(|part| offset(text, part)) {
            line += count_ends(text.as_bytes().get(counted..at).unwrap_or_default());
            counted = at;
            add_line(&mut lines, line);
        }
        lines
    }
}

/// Adds a `line` that comes after all of `lines`. It joins the last range if it follows that.
fn add_line(lines: &mut Vec<RangeInclusive<usize>>, line: usize) {
    match lines.last_mut() {
        Some(last) if last.end() + 1 >= line => *last = *last.start()..=line,
        _ => lines.push(line..=line),
    }
}

/// The kind of file that holds a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Digits,
    Characters,
    /// Rows in brackets or quotes, as in source code.
    Array,
    MovingAi,
    /// Numbers that are the costs of entering cells.
    Costs,
    /// Rooms with thin walls, such as `+--+`.
    Lattice,
    Picture(Scale),
}

/// How the pixels of a picture became cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// The picture has a grid, whose corridors are so many pixels wide.
    Grid { corridor: usize },
    /// The picture has one pixel a cell, and a margin that was cut off. This is the maze's corner.
    Cropped { corner: Cell },
    /// Each pixel is a cell.
    Pixels,
    /// Each pixel is a cell, and all round the maze's outline is wall.
    Outlined,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeReading {
    pub size: Size,
    pub form: Form,
    /// The symbols that were taken for walls, or a picture's `dark` or `light`.
    pub walls: String,
    /// The start, if neither the file nor the user gave one.
    pub assumed_start: Option<Coords>,
    /// The goal, if one was assumed.
    pub assumed_goal: Option<Coords>,
    /// The lines of text that are no part of the maze, counted from 1.
    pub skipped: Vec<RangeInclusive<usize>>,
    /// Whether a first column that numbers the rows was left out.
    pub skipped_row_numbers: bool,
    /// Whether the file goes on with another maze.
    pub more_mazes: bool,
    /// Whether it is like an adjacency matrix: a symmetric square of 0 and 1, with 0 on its
    /// diagonal.
    pub may_be_matrix: bool,
}

impl MazeReading {
    pub(super) const fn new(size: Size, form: Form, walls: String) -> Self {
        Self {
            size,
            form,
            walls,
            assumed_start: None,
            assumed_goal: None,
            skipped: Vec::new(),
            skipped_row_numbers: false,
            more_mazes: false,
            may_be_matrix: false,
        }
    }

    /// Notes skipped lines, which come in order.
    pub(super) fn skip(&mut self, lines: impl Iterator<Item = usize>) {
        lines.for_each(|line| add_line(&mut self.skipped, line));
    }
}
