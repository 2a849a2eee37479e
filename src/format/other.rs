//! Knows the files that hold no maze but look like one, so that an error can name them: costs,
//! tables of edges, lessons and Moving AI scenarios.

use regex_lite::Regex;

use super::error::{Fault, Other, ReadError};
use super::graph::opens_with_graph_option;
use super::hints::Hints;
use super::lines::head;
use super::number::is_number;
use super::text::words;

/// So many bytes at the top of a file show what it is.
const HEAD: usize = 4000;
/// Fewer high numbers than this are more likely typos.
const LEAST_COSTS: usize = 3;

/// The first lines of a Moving AI scenario.
const SCENARIO_PATTERN: &str = r"\Aversion.*\s.*\.map";

pub fn refuse_lesson(text: &str) -> Result<(), Fault> {
    let is_lesson = memchr::memmem::find(text.as_bytes(), b"[[slide]]").is_some();
    if is_lesson { Err(Fault::Other(Other::Lesson)) } else { Ok(()) }
}

/// Names what `text` holds in place of `error`, if that shows why it could not be read as a maze.
pub fn explain(error: ReadError, text: &str, hints: &Hints) -> ReadError {
    if let (Fault::NoGrid(found), Some(_)) = (&*error.fault, &hints.wall) {
        return ReadError { fault: Box::new(Fault::NoRows(found.clone())), ..error };
    }
    let is_about_content = error.position.is_some() || matches!(*error.fault, Fault::Other(_));
    if !is_about_content || hints.wall.is_some() {
        return error;
    }
    let text = head(text, HEAD);
    let is_scenario = Regex::new(SCENARIO_PATTERN).is_ok_and(|pattern| pattern.is_match(text));
    match is_scenario.then_some(Other::Scenario).or_else(|| table_of_numbers(text)) {
        Some(other) => Fault::Other(other).into(),
        None => error,
    }
}

/// Adds to the `error` of a maze that `--graph` would open `text`, if it would.
pub fn suggest_graph(error: ReadError, text: &str, hints: &Hints) -> ReadError {
    let is_named = matches!(*error.fault, Fault::Other(Other::Graph | Other::CostsOrGraph));
    if is_named || hints.costs || hints.floors.is_some() || !opens_with_graph_option(text, hints) {
        return error;
    }
    match *error.fault {
        Fault::NoGrid(_) => Fault::Other(Other::Graph).into(),
        _ => ReadError { opens_as_graph: true, ..error },
    }
}

/// What `text` is, if most of its rows hold numbers that no legend has.
fn table_of_numbers(text: &str) -> Option<Other> {
    let rows = text.split(['\n', '\r', '[', ']', '{', '}', '(', ')']).map(numbers_in);
    let rows: Vec<Vec<f64>> = rows.filter(|row| row.len() > 1).collect();
    // Where 0 is open, 2 and 3 are marks.
    let highest_cell = if rows.iter().flatten().any(|&it| it == 0.0) { 3.0 } else { 1.0 };
    let is_high = |number: &f64| *number > highest_cell;
    let mut high: Vec<f64> = rows.iter().flatten().copied().filter(is_high).collect();
    let rows_with_high = rows.iter().filter(|row| row.iter().any(is_high)).count();
    let are_common = high.len() >= LEAST_COSTS && rows_with_high * 2 > rows.len();
    // One high number all over, such as 255, is more likely the wall.
    high.dedup();
    if !are_common || high.len() == 1 {
        return None;
    }
    // An edge is two nodes, and perhaps a cost.
    match rows.last()?.len() {
        2 => Some(Other::Graph),
        3 => Some(Other::CostsOrGraph),
        _ => Some(Other::Costs),
    }
}

/// The cells of `row` as numbers, with 1 for a symbol such as `#` or `S`. Prose has none.
fn numbers_in(row: &str) -> Vec<f64> {
    let is_letter = |it: char| it.is_alphabetic() && !"SE".contains(it);
    match words(row).collect::<Vec<_>>()[..] {
        _ if row.contains(is_letter) => Vec::new(),
        [packed] => packed.chars().map(|it| it.to_digit(10).map_or(1.0, f64::from)).collect(),
        ref cells if cells.iter().any(|it| it.len() > 1 && !is_number(it)) => Vec::new(),
        ref cells => cells.iter().map(|cell| cell.parse().unwrap_or(1.0)).collect(),
    }
}
