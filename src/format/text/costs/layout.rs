//! Finds the rows in a file of costs, among its titles, its size and its `floors` line.

use super::header::find_header;
use super::split::{cells, has_several_words, is_only_cells, rows, words};
use crate::format::error::{Fault, Quote, ReadError};
use crate::format::hints::Hints;
use crate::format::lines::{Line, Lines};
use crate::format::text::brackets::{self, Array, MAX_TRIES};
use crate::format::text::symbols::to_half_width;
use crate::maze::Size;

/// How the line `floors N` begins.
const FLOORS: &str = "floors ";

/// The rows of a maze, and what else its text tells.
pub struct Layout<'a> {
    pub rows: Vec<&'a str>,
    /// The lines that are no part of the maze.
    pub skipped: Vec<Line<'a>>,
    /// Whether the file continues with another maze.
    pub has_more_mazes: bool,
    /// Into how many blocks other lines cut the rows.
    blocks: usize,
    /// How many floors the file says that it has.
    floors: Option<usize>,
}

impl<'a> Layout<'a> {
    pub fn find(text: &'a str, hints: &Hints) -> Result<Self, ReadError> {
        match Self::of_array(text) {
            Some(layout) => Ok(layout),
            None => Self::of_lines(text, hints),
        }
    }

    /// A list of lists, however it is spread over lines. `None` if pairs of numbers stand beside
    /// it, since they may be its start and its goal.
    fn of_array(text: &'a str) -> Option<Self> {
        let is_whole =
            |array: &Array| array.depth > 0 && array.fault.is_none() && !array.rows.is_empty();
        let (before, array) = memchr::memchr2_iter(b'[', b'{', text.as_bytes())
            .take(MAX_TRIES)
            .map(|at| (&text[..at], brackets::parse(&text[at..])))
            .find(|(_, array)| is_whole(array))?;
        if has_pair_of_numbers(before) || has_pair_of_numbers(array.after) {
            return None;
        }
        let floors = (array.floors > 1).then_some(array.floors);
        Some(Self {
            rows: array.rows,
            skipped: Vec::new(),
            has_more_mazes: false,
            blocks: 1,
            floors,
        })
    }

    /// Rows on lines of their own.
    fn of_lines(text: &'a str, hints: &Hints) -> Result<Self, ReadError> {
        let (mut prose, mut grid): (Vec<Line>, Vec<Line>) =
            written_lines(text).partition(|line| rows(line.text).all(|row| is_prose(row, hints)));
        if has_heading(text) && !prose.is_empty() {
            prose.remove(0);
        }
        let header = find_header(&grid);
        let mut outside_lines = Vec::new();
        if let Some(header) = &header {
            outside_lines.extend(grid.drain(..header.line_count));
            outside_lines.extend(grid.drain(header.size.rows..));
        }
        reclaim_rows(&mut prose, &mut grid);
        if let Some(found) = interruption(&prose, &grid) {
            return Err(Fault::Interrupted(Quote::new(found)).at(text, found));
        }

        let floors =
            prose.iter().find_map(|line| line.text.trim().strip_prefix(FLOORS)?.parse().ok());
        if floors.is_some() {
            prose.retain(|line| !line.text.trim().starts_with(FLOORS));
        }
        prose.extend(outside_lines);
        prose.sort_by_key(|line| line.number);
        let breaks = grid.windows(2).filter(|pair| pair[1].number > pair[0].number + 1).count();
        let rows = grid.iter().flat_map(|line| rows(line.text)).collect();
        let floors =
            floors.or(header.as_ref().map(|header| header.size.floors).filter(|&count| count > 1));
        let has_more_mazes = header.is_some_and(|header| header.has_more_mazes);
        Ok(Self { rows, skipped: prose, has_more_mazes, blocks: breaks + 1, floors })
    }

    /// The size of the maze, whose rows have `width` cells.
    pub fn size(&self, width: usize, hints: &Hints) -> Result<Size, ReadError> {
        let (height, blocks) = (self.rows.len(), self.blocks);
        let flat = Size::new(1, height, width)?;
        let floors = match hints.floors.or(self.floors) {
            Some(floors) => floors,
            // A blank line after every row is only double spacing.
            None if blocks == 1 || blocks == height => 1,
            None if height % blocks == 0 => return Err(Fault::MaybeFloors(blocks).into()),
            None => return Err(Fault::MaybeTwoMazes.into()),
        };
        if floors == 0 || height % floors != 0 {
            return Err(Fault::Floors { floors, size: flat }.into());
        }
        Ok(Size::new(floors, height / floors, width)?)
    }
}

fn written_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    Lines::new(text).filter(|line| !line.text.trim().is_empty())
}

/// Whether the first line with anything on it is the word `costs`.
pub fn has_heading(text: &str) -> bool {
    written_lines(text).next().is_some_and(|line| {
        line.text.trim_matches(|it: char| !it.is_alphanumeric()).eq_ignore_ascii_case("costs")
    })
}

/// Whether a row has a `#` or a `.` cell. The point in a number does not count.
pub fn has_wall_or_dot(text: &str) -> bool {
    let all_rows = Lines::new(text).flat_map(|line| rows(line.text));
    all_rows.filter(|row| !is_prose(row, &Hints::default())).any(|row| {
        if has_several_words(row) {
            words(row).any(|word| word == "#" || word == ".")
        } else {
            row.contains(['#', '.'])
        }
    })
}

/// Whether `line` is a rule, or has a word in it as a title or a comment does. A row has at most
/// the single letters of its marks.
fn is_prose(line: &str, hints: &Hints) -> bool {
    let is_named_by_flag = |word: &str| {
        let mut names = hints.end_symbols().chain(hints.wall.as_deref());
        names.any(|name| name.contains(word) || word.contains(name))
    };
    let is_letter = |it: &char| it.is_alphabetic() && !"SEse".contains(to_half_width(*it));
    let is_word =
        |word: &str| word.chars().filter(is_letter).count() > 1 && !is_named_by_flag(word);
    let is_rule = line.trim().chars().all(|it| "-=_*`[]{}();,".contains(it));
    is_rule || (!is_only_cells(line) && words(line).any(is_word))
}

/// Moves the lines that are like the rows of `grid` from `prose` into it. A row with a word in it,
/// such as `1,NaN,2`, is still a row, and the error will then name the word.
fn reclaim_rows<'a>(prose: &mut Vec<Line<'a>>, grid: &mut Vec<Line<'a>>) {
    let Some(first) = grid.first() else {
        return grid.append(prose);
    };
    let is_packed = !has_several_words(first.text);
    let width = cells(first.text, is_packed).count();
    let is_like_a_row = |line: &mut Line| {
        let parts = cells(line.text, is_packed);
        let count = parts.clone().count();
        let is_mostly_cells = 2 * parts.filter(|part| is_only_cells(part)).count() > count;
        (width..=width + 1).contains(&count) && is_mostly_cells
    };
    grid.extend(prose.extract_if(.., is_like_a_row));
    grid.sort_by_key(|line| line.number);
}

/// The first line of `prose` among the rows of `grid` that is more than brackets and commas.
fn interruption<'a>(prose: &[Line<'a>], grid: &[Line]) -> Option<&'a str> {
    let between = grid.first()?.number..grid.last()?.number;
    let among_rows = prose.iter().filter(|line| between.contains(&line.number));
    among_rows.map(|line| line.text).find(|line| rows(line).next().is_some())
}

/// Whether `text` has a comma between two digits.
fn has_pair_of_numbers(text: &str) -> bool {
    let is_digit = |it: char| it.is_ascii_digit();
    let mut neighbours = text.split(',').zip(text.split(',').skip(1));
    neighbours.any(|(left, right)| {
        left.trim_end().ends_with(is_digit) && right.trim_start().starts_with(is_digit)
    })
}
