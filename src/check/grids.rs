//! Judges the grids of an output: echoes of the maze, tables of distances and drawn paths.

use std::collections::HashSet;

use super::audit::{Audit, Finding, MAX_SINGLE_PRINTS};
use super::distances::{DistanceTable, TableEntry, has_exact_distances};
use super::drawing::{self, DrawingKind};
use super::parse::grid::{self, Grid};
use super::parse::vocabulary::Tags;
use super::task::{Asked, Task};
use crate::maze::{Cost, Tile};

/// The maximum count of numbers, such as a step or a distance, that a row has beside a cell's coordinates.
const MAX_EXTRA_NUMBERS: usize = 1;

/// The tokens of an open cell on which nothing is drawn, in any legend.
const BLANK_TOKENS: &str = "0 1 . _ - · True False true false -1 inf None";

/// The variants are in order of preference, for lines that can be split into grids in several ways.
enum GridKind {
    Right(Finding),
    NonAnswer,
    Wrong(Finding),
    /// It shows the maze, with marks or numbers that are no known answer.
    Unknown,
}

impl GridKind {
    const fn rank(&self) -> usize {
        match self {
            Self::Right(_) => 0,
            Self::NonAnswer => 1,
            Self::Wrong(_) => 2,
            Self::Unknown => 3,
        }
    }
}

pub fn judge(audit: &mut Audit) {
    let mut readings = Vec::new();
    if audit.task.graph().is_none() {
        grid::visit_grids(audit.output, audit.task.maze.size(), |grid| {
            readings.extend(classify(audit, &grid).map(|kind| (grid.lines, grid.values, kind)));
        });
    }
    readings.sort_by_key(|(_, _, kind)| kind.rank());
    let (mut used_lines, mut grids) = (HashSet::new(), Vec::new());
    for (lines, values, kind) in readings {
        if !lines.iter().any(|line| used_lines.contains(line)) {
            audit.explain(values);
            grids.extend((!matches!(kind, GridKind::NonAnswer)).then_some((lines[0], kind)));
            used_lines.extend(lines);
        }
    }
    // Of the frames of an animation, only the last can be an answer.
    let is_animation = grids.len() >= MAX_SINGLE_PRINTS;
    let last_line = grids.iter().map(|&(line, _)| line).max();
    for (line, kind) in
        grids.into_iter().filter(|&(line, _)| !is_animation || Some(line) == last_line)
    {
        match kind {
            GridKind::Right(finding) => audit.findings.push(finding),
            GridKind::Wrong(finding) => {
                let has_right_twin = audit.right_answers().any(|other| other.part == finding.part);
                audit.report(finding, !is_animation && !has_right_twin);
            }
            GridKind::Unknown if !is_animation => audit.doubt(line),
            GridKind::Unknown | GridKind::NonAnswer => {}
        }
    }
}

/// Whether `grid` is a matrix of numbers, and not some cells or rows of a trace that are as wide.
fn is_matrix(task: &Task, grid: &Grid, heading: Tags) -> bool {
    let (cols, arity) = (task.maze.size().cols(), task.arity());
    let is_wide = grid.lines.len() > 1 && cols > arity + MAX_EXTRA_NUMBERS;
    let has_heading = grid.is_isolated && heading.intersects(Tags::MEASURE | Tags::INPUT);
    let is_marked = (grid.is_bracketed || has_heading) && cols != arity;
    let is_labelled = grid.is_isolated && heading.contains(Tags::DISTANCE);
    // Walls have their own token, and perhaps that of a wrong path across them.
    let wall_token_count = grid.group_by_token(&task.maze, |tile| tile == Tile::Wall).len();
    let has_walls = wall_token_count == 1 || grid.is_isolated && wall_token_count <= 2;
    grid.is_delimited && has_walls && (is_wide || is_marked || is_labelled)
}

/// `None` if the lines of `grid` may be something else, such as a list of cells.
fn classify(audit: &Audit, grid: &Grid) -> Option<GridKind> {
    let (task, maze) = (audit.task, &audit.task.maze);
    let heading = audit.output.record_tags(audit.output.find_record(grid.lines[0]));
    let (depicts_maze, is_labelled) = (grid.depicts(maze), heading.contains(Tags::DISTANCE));
    let is_grid = depicts_maze || is_matrix(task, grid, heading);
    // Any short line becomes a row if its spaces count as cells.
    if !is_grid && (!grid.is_isolated || grid.tokens.iter().any(|token| token == " ")) {
        return None;
    }
    // Two short rows of 0 and 1 may be cells, but not with -1, or with 3 for the goal.
    let is_distinctive =
        maze.size().count() > 4 || grid.tokens.iter().any(|token| token == "3" || token == "-1");
    let is_input = !is_labelled && (is_grid || is_distinctive) && is_echo(task, grid);
    if is_input || task.asked == Asked::Islands {
        return (is_input || is_grid || maze.size().cols() > task.arity())
            .then_some(GridKind::NonAnswer);
    }
    let of_state = Tags::DEQUEUE | Tags::ORDER | Tags::STATE | Tags::STATISTIC | Tags::LOG;
    let is_state = heading.intersects(of_state) && !heading.intersects(Tags::PATH | Tags::MEASURE);
    // Digits with nothing between them may be anything, unless they stand among the maze's walls.
    if let Some(table) = read_table(task, grid).filter(|_| grid.is_delimited || depicts_maze) {
        let finding = table.judge(false);
        if finding.is_right() && table.omits_goal_distance() {
            return Some(GridKind::NonAnswer);
        } else if finding.is_right() || drawing::numbers_only_the_path(task, &table) {
            return Some(GridKind::Right(Finding { fault: None, ..finding }));
        } else if is_grid
            && !is_state
            && (is_labelled || grows_like_distances(task, &table.entries))
        {
            return Some(GridKind::Wrong(finding));
        }
    }
    let is_binary = grid.tokens.iter().collect::<HashSet<_>>().len() <= 2;
    let promises_path = heading.contains(Tags::PATH) && task.shortest().is_some();
    match drawing::classify(task, grid) {
        DrawingKind::Path(finding) if finding.is_right() && (is_grid || grid.lines.len() > 2) => {
            Some(GridKind::Right(finding))
        }
        _ if !is_grid => None,
        _ if is_state => Some(GridKind::NonAnswer),
        DrawingKind::Path(finding) if depicts_maze => Some(GridKind::Wrong(finding)),
        DrawingKind::VisitedCells if (depicts_maze || is_binary) && !promises_path => {
            Some(GridKind::NonAnswer)
        }
        _ => Some(GridKind::Unknown),
    }
}

/// Whether `grid` is the maze as the program read it, in any legend.
fn is_echo(task: &Task, grid: &Grid) -> bool {
    let group = |expected: Tile| grid.group_by_token(&task.maze, |tile| tile == expected);
    let open = group(Tile::Open);
    let is_blank = |token: &&str| {
        token.trim().is_empty() || BLANK_TOKENS.split(' ').any(|blank| blank == *token)
    };
    let shows_costs = open
        .iter()
        .all(|(token, cells)| *token == "." || grid::shows_costs(&task.maze, token, cells));
    // On a corridor of a few moves, a table of distances would pass for a legend.
    let is_short = open.values().flatten().count() <= 2;
    let may_be_distances = is_short
        && group(Tile::Start).contains_key("0")
        && !open.contains_key("0")
        && read_table(task, grid).is_some();
    (open.len() <= 1 && open.keys().all(is_blank) || shows_costs)
        && !may_be_distances
        && group(Tile::Wall).len() <= 1
}

/// `None` if no cell but a start has a distance.
fn read_table<'a>(task: &'a Task, grid: &Grid) -> Option<DistanceTable<'a>> {
    let (maze, size) = (&task.maze, task.maze.size());
    let wall_token = grid.find_wall_token(maze);
    let to_entry = |(index, cell): (usize, _)| {
        let (token, tile): (&str, Tile) = (&grid.tokens[index], maze.tile(cell));
        let distance = grid.parse_number(index);
        let is_symbol = tile == Tile::Wall && Some(token) == wall_token
            || tile.is_end() && ["S", "E", "G"].contains(&token);
        (!is_symbol).then(|| TableEntry {
            node: size.coords(cell),
            distance,
            line: grid.lines[index / size.cols()],
        })
    };
    let entries: Vec<TableEntry> = size.cells().enumerate().filter_map(to_entry).collect();
    let has_distance = |entry: &TableEntry| {
        !task.is_start(entry.node)
            && entry
                .distance
                .is_some_and(|number| number.value > 0.0 && !task.means_unreached(number.value))
    };
    if !has_exact_distances(task) || !entries.iter().any(has_distance) {
        return None;
    }
    let may_count_cells = task.asked == Asked::BreadthFirst
        && !grid.group_by_token(maze, Tile::is_start).contains_key("0");
    let bases = [Cost::ZERO].into_iter().chain(may_count_cells.then_some(Cost::ONE));
    bases
        .map(|base| DistanceTable::new(task, entries.clone(), base))
        .min_by_key(DistanceTable::count_wrong_entries)
}

/// Whether over two thirds of the distances exceed a neighbour's by the cost of the move. In a table of
/// the step that dequeued each cell they do not, and no two are equal.
fn grows_like_distances(task: &Task, entries: &[TableEntry]) -> bool {
    let shown = entries.iter().filter_map(|entry| Some((entry.node, entry.distance?.value)));
    let distances: foldhash::HashMap<_, f64> =
        shown.filter(|&(node, value)| value > 0.0 || task.is_start(node)).collect();
    let follows = |from, node, value: f64| {
        let cost = if task.wants_cheapest() { task.edge_cost(from, node)? } else { Cost::ONE };
        let earlier = distances.get(&from).copied().or(task.is_start(from).then_some(0.0))?;
        Some((earlier + cost.to_f64() - value).abs() < 0.1)
    };
    let follows_neighbour = |&(&node, &value): &(&_, &f64)| {
        task.is_start(node)
            || task.neighbours(node).any(|from| follows(from, node, value) == Some(true))
    };
    let following_count = distances.iter().filter(follows_neighbour).count();
    let values: HashSet<u64> = distances.values().map(|value| value.to_bits()).collect();
    values.len() > 2
        && 3 * following_count > 2 * distances.len()
        && (values.len() < distances.len() || following_count == distances.len())
}
