//! Recognises the size header above a grid of costs, in the forms that online judges use. A line that
//! has the shape of a row is never part of a header.

use super::split::{cells, is_separated, words};
use crate::format::lines::Line;
use crate::format::text::numbers::{self, StatedSize, as_size, is_closing};

/// How many lines state the number of mazes, and how many the size. The row count and the column count
/// may each have a line.
const LAYOUTS: [(usize, usize); 4] = [(0, 1), (1, 1), (0, 2), (1, 2)];

pub struct Header {
    pub line_count: usize,
    pub size: StatedSize,
    /// Whether another maze follows the rows.
    pub has_more_mazes: bool,
}

/// The header at the top of `lines`, if it matches the rows below it. Only a terminator such as `0 0`
/// or another maze with a header may follow those rows.
pub fn find_header(lines: &[Line]) -> Option<Header> {
    parse_headers(lines).find_map(|(line_count, maze_count, size)| {
        let first_row = lines[line_count].text;
        let has_more_mazes = match &lines[line_count + size.rows..] {
            [] => false,
            [last] if parse_numbers(last, first_row).is_some_and(|end| is_closing(&end)) => false,
            rest if parse_headers(rest).next().is_some() => true,
            _ => return None,
        };
        let is_count_correct = maze_count.is_none_or(|count| (count > 1) == has_more_mazes);
        is_count_correct.then_some(Header { line_count, size, has_more_mazes })
    })
}

/// Each way to read the top of `lines` as a header that has enough rows below it: its line count, the
/// number of mazes if it states one, and the size.
fn parse_headers(lines: &[Line]) -> impl Iterator<Item = (usize, Option<usize>, StatedSize)> {
    LAYOUTS.into_iter().filter_map(|(count_lines, size_lines)| {
        let (header, body) = lines.split_at_checked(count_lines + size_lines)?;
        let first_row = body.first()?.text;
        let numbers: Vec<Vec<usize>> =
            header.iter().map(|line| parse_numbers(line, first_row)).collect::<Option<_>>()?;
        let (count, size) = numbers.split_at(count_lines);
        let mut single_numbers = if size_lines > 1 { &numbers } else { count }.iter();
        if !single_numbers.all(|line| line.len() == 1) {
            return None;
        }
        let width = cells(first_row, !is_separated(first_row)).count();
        let size = as_size(&size.concat(), width).filter(|size| size.rows <= body.len())?;
        Some((header.len(), count.first().map(|line| line[0]), size))
    })
}

/// The numbers on `line`, unless it could be a row like `first_row`.
fn parse_numbers(line: &Line, first_row: &str) -> Option<Vec<usize>> {
    let is_packed = !is_separated(first_row);
    let count_cells = |row| cells(row, is_packed).count();
    let is_row = count_cells(line.text) == count_cells(first_row)
        && (!is_packed || words(line.text).count() == 1);
    numbers::parse(line.text).filter(|_| !is_row)
}
