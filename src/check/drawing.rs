//! Judges a grid as the maze with a path drawn in.

use std::collections::{BTreeMap, HashSet};

use super::audit::Finding;
use super::distances::DistanceTable;
use super::evidence::Answer;
use super::parse::grid::{Grid, shows_costs};
use super::task::{Asked, Task};
use super::verdict::{BadPath, Fault, Part};
use crate::maze::{Cell, Coords, Cost, Maze};

/// What an open cell is drawn as when nothing has been drawn on it.
const BLANKS: [&str; 6] = [" ", ".", "·", "0", "False", "false"];
/// A grid with more symbols is no drawing: eight arrows, and one each for visited and frontier cells.
const MAX_SYMBOLS: usize = 10;
/// Visited, frontier and current cells may each have a symbol.
const MAX_SHADES: usize = 3;
const ARROWS: &str = "↑↓←→^v<>";

/// Whether `between` are the cells between the ends of a shortest path.
fn is_shortest_path(task: &Task, mut between: Vec<Cell>) -> bool {
    between.sort_by_key(|&cell| task.distance(cell));
    let is_chain =
        between.windows(2).all(|pair| task.cells_beside(pair[0]).any(|cell| cell == pair[1]));
    Some(between.len() + 1) == task.shortest()
        && is_chain
        && joins_the_ends(task, &between)
        && between.iter().all(|&cell| task.maze.is_open(cell))
}

/// Whether one can go from a start to a goal through `cells` alone.
fn joins_the_ends(task: &Task, cells: &[Cell]) -> bool {
    let mut unreached: HashSet<Cell> = cells.iter().copied().collect();
    let mut reached: Vec<Cell> = task.maze.starts().collect();
    while let Some(cell) = reached.pop() {
        for next in task.cells_beside(cell) {
            if task.maze.tile(next).is_goal() {
                return true;
            }
            reached.extend(unreached.take(&next));
        }
    }
    false
}

/// The cost of the path that has just the cells `between` between its ends, if they make one.
fn cost_through(task: &Task, between: &[Cell]) -> Option<Cost> {
    // The drawn cells are made free and all others costly, so a cheapest path keeps to the drawing if
    // it can. To make the others walls would put corners in the way of diagonal moves.
    let (maze, drawn) = (&task.maze, between.iter().collect::<HashSet<_>>());
    let cost = |cell| if drawn.contains(&cell) || maze.tile(cell).is_end() { 0 } else { 255 };
    let costs = maze.size().cells().map(cost).collect();
    let report = task.cheapest_in(Maze::clone(maze).with_costs(costs).into())?;
    let is_the_drawing =
        report.cost == Some(Cost::ZERO) && report.moves() == Some(between.len() + 1);
    is_the_drawing.then(|| task.world.cost_of(&report.path, task.rules.moves(maze.size())))
}

/// Whether `between` are the cells between the ends of a path that the task accepts.
fn is_right_path(task: &Task, between: &[Cell]) -> bool {
    match task.asked {
        _ if between.is_empty() => false,
        Asked::BreadthFirst => is_shortest_path(task, between.into()),
        _ if task.wants_cheapest() => {
            cost_through(task, between).is_some_and(|cost| Some(cost) == task.cheapest())
        }
        _ => between.iter().all(|&cell| task.maze.is_open(cell)) && joins_the_ends(task, between),
    }
}

/// Whether `table` gives right distances along one shortest path, and no others.
pub fn numbers_only_the_path(task: &Task, table: &DistanceTable) -> bool {
    let numbered =
        table.entries.iter().filter_map(|entry| Some((entry.node, entry.distance?.to_integer()?)));
    let between: Vec<(Coords, i64)> =
        numbered.filter(|&(node, number)| number > 0 && !task.is_start(node)).collect();
    let is_distance = |base| {
        between.iter().all(|&(node, number)| {
            task.cost_or_distance(node).map(|cost| cost + base)
                == Some(Cost::whole(number.unsigned_abs()))
        })
    };
    let cells = between
        .iter()
        .filter(|&&(node, _)| !task.is_goal(node))
        .filter_map(|&(node, _)| task.maze.size().locate(node))
        .collect();
    task.asked == Asked::BreadthFirst && is_distance(table.base) && is_shortest_path(task, cells)
}

pub enum DrawingKind {
    Path(Finding),
    VisitedCells,
    Unknown,
}

struct Drawing<'a> {
    task: &'a Task,
    /// Whether any open cell has nothing drawn on it.
    has_blanks: bool,
    /// The indices of the cells with each symbol that is neither a wall, a blank nor on an end.
    symbols: BTreeMap<&'a str, Vec<usize>>,
}

pub fn classify(task: &Task, grid: &Grid) -> DrawingKind {
    let (drawing, size) = (Drawing::new(task, grid), task.maze.size());
    let right_path = drawing.find_right_path().map(|cells| (cells, None));
    let judged = right_path
        .or_else(|| drawing.find_wrong_path().map(|(cells, bad)| (cells, Some(Fault::Path(bad)))));
    match judged.filter(|_| task.seeks_goal()) {
        Some((cells, fault)) => {
            let cell_at_fault =
                fault.as_ref().and_then(Fault::cell).and_then(|cell| size.locate(cell));
            let row =
                cell_at_fault.map_or(grid.lines.len() - 1, |cell| size.index(cell) / size.cols());
            let answer = Some(Answer::Drawn(cells.iter().map(|&cell| size.coords(cell)).collect()));
            DrawingKind::Path(Finding { part: Part::Drawing, line: grid.lines[row], fault, answer })
        }
        None if drawing.shades_visited_cells() => DrawingKind::VisitedCells,
        None => DrawingKind::Unknown,
    }
}

impl<'a> Drawing<'a> {
    fn new(task: &'a Task, grid: &'a Grid) -> Self {
        let maze = &task.maze;
        let mut symbols = grid.group_by_token(maze, |tile| !tile.is_end());
        if let Some(wall) = grid.find_wall_token(maze) {
            let walls = symbols.remove(wall).unwrap_or_default();
            // In a matrix of 0 and 1, walls and blanks may share a token.
            symbols.extend(BLANKS.contains(&wall).then_some((wall, walls)));
        }
        // The space comes first, since among spaces it is the dots that are the path.
        let blank = BLANKS.into_iter().find(|&blank| symbols.contains_key(blank));
        let has_blank_token = blank.and_then(|blank| symbols.remove(blank)).is_some();
        let symbol_count = symbols.len();
        symbols.retain(|token, cells| !(task.has_costs() && shows_costs(maze, token, cells)));
        let has_blanks = has_blank_token || symbols.len() < symbol_count;
        Self { task, has_blanks, symbols }
    }

    fn list_cells(&self, predicate: impl Fn(&str) -> bool) -> Vec<Cell> {
        let matching = self.symbols.iter().filter(|(symbol, _)| predicate(symbol));
        let indices = matching.flat_map(|(_, indices)| indices);
        indices.map(|&index| self.task.maze.size().cell(index)).collect()
    }

    /// The path has a symbol of its own. Or it is in arrows, which are all the symbols, or all but the
    /// one for visited cells.
    fn find_right_path(&self) -> Option<Vec<Cell>> {
        let split_by = |&own: &&str| {
            [self.list_cells(|symbol| symbol == own), self.list_cells(|symbol| symbol != own)]
        };
        let readings = self.symbols.keys().take(MAX_SYMBOLS).flat_map(split_by);
        let number_count =
            self.symbols.keys().filter(|symbol| symbol.parse::<f64>().is_ok()).count();
        let is_drawing =
            self.symbols.len() <= MAX_SYMBOLS && (number_count == 0 || self.symbols.len() == 1);
        readings
            .chain([self.list_cells(|_| true)])
            .find(|cells| is_drawing && is_right_path(self.task, cells))
    }

    /// The cells that are plainly meant as the path, and their fault.
    fn find_wrong_path(&self) -> Option<(Vec<Cell>, BadPath)> {
        let (task, symbols) = (self.task, &self.symbols);
        let is_arrows = symbols.keys().all(|symbol| ARROWS.contains(symbol));
        let is_one_symbol = symbols.len() == 1 && (self.has_blanks || symbols.contains_key("*"));
        let has_nothing_else = is_arrows || is_one_symbol;
        let drawn = self.list_cells(|symbol| has_nothing_else || symbol == "*");
        let (moves, shortest) = (drawn.len() + 1, task.shortest().unwrap_or(0));
        let bad = if let Some(&wall) = drawn.iter().find(|&&cell| !task.maze.is_open(cell)) {
            BadPath::Wall(task.maze.size().coords(wall))
        } else if drawn.is_empty() || has_nothing_else && self.shades_visited_cells() {
            return None;
        } else if matches!(task.asked, Asked::BestFirst(_)) {
            BadPath::TooCostly { cost: cost_through(task, &drawn)?, cheapest: task.cheapest()? }
        } else if joins_the_ends(task, &drawn) {
            BadPath::TooLong { moves, shortest }
        } else if has_nothing_else && 2 * moves > shortest {
            // Less than half a path may be meant as something else.
            BadPath::NotJoined
        } else {
            return None;
        };
        Some((drawn, bad))
    }

    /// Whether its symbols cover every cell that is nearer to the start than the farthest of them.
    fn shades_visited_cells(&self) -> bool {
        let (task, size) = (self.task, self.task.maze.size());
        let measure = |cell| task.cost_or_distance(size.coords(cell));
        let shaded: HashSet<Cell> = self.list_cells(|_| true).into_iter().collect();
        let farthest = shaded.iter().map(|&cell| measure(cell)).max().flatten();
        let mut nearer =
            size.cells().filter(|&cell| measure(cell).is_some_and(|cost| Some(cost) < farthest));
        self.symbols.len() <= MAX_SHADES
            && nearer.all(|cell| task.maze.tile(cell).is_end() || shaded.contains(&cell))
    }
}
