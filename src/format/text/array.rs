//! Reads an array that was pasted from source code or JSON, or printed by a program. Of several,
//! the one that is most like a maze opens.

use std::cmp::Reverse;

use super::brackets::{self, Array, MAX_TRIES};
use super::grid::Grid;
use super::rows;
use super::style::{Edges, Style};
use super::symbols::{LINE_HEAD, SAMPLE, characters, words};
use crate::format::draft::{Draft, Note, NoteKind};
use crate::format::error::{Fault, Quote, ReadError};
use crate::format::hints::Hints;
use crate::format::lines::{head, offset};
use crate::format::reading::Form;
use crate::maze::Tile;

/// A row of up to so many cells may be a point or a move, in three dimensions.
const POINT_LENGTH: usize = 3;
/// So many rows show whether an array is in a legend.
const SAMPLED_ROWS: usize = 6;

/// How much an array is like a maze. The fields are compared in order, so the first matters most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[expect(clippy::struct_excessive_bools, reason = "they are compared in this order")]
struct Likeness {
    /// Its rows are longer than pairs, which are more often moves or coordinates.
    is_wide: bool,
    /// Its cells differ, unlike those of a `visited` that is full of zeros.
    is_varied: bool,
    /// Most of its rows are in one legend, which words and moves such as -1 are not.
    is_readable: bool,
    has_several_rows: bool,
}

/// An array that may be the maze.
struct Candidate<'a> {
    array: Array<'a>,
    /// All the text before it.
    before: &'a str,
    likeness: Likeness,
}

/// `None` if `text` holds no array that could be the maze.
pub fn read<'a>(text: &'a str, hints: &'a Hints) -> Option<Result<Draft<'a>, ReadError>> {
    let are_brackets_walls = hints.wall.as_ref().is_some_and(|it| it.contains(['[', '{', '(']));
    if are_brackets_walls {
        return None;
    }
    let candidates = candidates(text, hints);
    // Of several that are equally good, `min_by_key` takes the first and `max_by_key` the last.
    let best = candidates.iter().min_by_key(|it| Reverse(it.likeness))?;
    if !best.is_surely_a_maze() && best.stands_beside_a_grid(hints) {
        return None;
    }
    let has_rival = candidates.iter().filter(|it| it.likeness == best.likeness).count() > 1;
    Some(best.draft(text, has_rival, hints))
}

fn candidates<'a>(text: &'a str, hints: &Hints) -> Vec<Candidate<'a>> {
    let mut candidates = Vec::new();
    let mut rest = text;
    for _ in 0..MAX_TRIES {
        let Some(at) = memchr::memchr3(b'[', b'{', b'(', rest.as_bytes()) else { break };
        let (before, start) = text.split_at(offset(text, rest) + at);
        let array = brackets::parse(start);
        if could_be_a_maze(before, start, &array) {
            rest = array.after;
            candidates.push(Candidate { likeness: likeness(&array, hints), array, before });
        } else if array.depth == 0 && array.rows.len() > 1 {
            // Rows with no list round them hold no other array.
            rest = array.after;
        } else {
            // A list that is no maze may hold one.
            rest = &start[1..];
        }
    }
    candidates
}

/// The cells at the head of the first row.
fn first_cells<'a>(array: &Array<'a>) -> Vec<&'a str> {
    let row = head(array.rows.first().unwrap_or(&""), LINE_HEAD);
    if array.is_quoted { characters(row).collect() } else { words(row).collect() }
}

/// Rules out the brackets of a comment, a call, an index or a key. `array` was parsed from `start`.
fn could_be_a_maze(before: &str, start: &str, array: &Array) -> bool {
    let near = &before[before.ceil_char_boundary(before.len().saturating_sub(LINE_HEAD))..];
    let line = near.rsplit(['\n', '\r']).next().unwrap_or(near).trim_start();

    let is_in_comment = ["#", "%", "//"].iter().any(|sign| line.starts_with(sign));
    // The round bracket of `np.array([` belongs to the call. The next try finds the array.
    let is_call = start.starts_with("([") && line.ends_with(char::is_alphanumeric);
    let is_key = array.is_quoted && array.fault.is_some();
    let has_too_few_rows = match array.rows.len() {
        0 => true,
        1 => array.depth == 0 || is_key,
        _ => false,
    };
    // Where a value is expected, even a narrow array is believed.
    let is_value = line.is_empty() || line.trim_end().ends_with(['=', ':', '(']);
    let least_width = match (is_value, array.depth) {
        (true, 0) => 2,
        (true, _) => 1,
        (false, _) => POINT_LENGTH,
    };
    !is_in_comment && !is_call && !has_too_few_rows && first_cells(array).len() >= least_width
}

fn likeness(array: &Array, hints: &Hints) -> Likeness {
    let (rows, cells) = (&array.rows, first_cells(array));
    let sample = &rows[..rows.len().min(SAMPLED_ROWS)];
    let mut symbols = Vec::new();
    let flawless = Style::learn("", sample, Edges::Brackets, hints).map_or(0, |style| {
        let is_flawless = |row: &&&str| {
            style.split(row, &mut symbols);
            style.flaw(row, &symbols).is_none()
        };
        sample.iter().filter(is_flawless).count()
    });
    Likeness {
        is_wide: cells.len() >= POINT_LENGTH,
        is_varied: cells.iter().any(|it| *it != cells[0]) || rows.iter().any(|it| *it != rows[0]),
        is_readable: flawless * 2 > sample.len(),
        has_several_rows: rows.len() > 1,
    }
}

impl<'a> Candidate<'a> {
    /// If not, it may be a list of points, zeros or words.
    fn is_surely_a_maze(&self) -> bool {
        let Likeness { is_varied, is_readable, has_several_rows, .. } = self.likeness;
        first_cells(&self.array).len() > POINT_LENGTH
            && is_varied
            && is_readable
            && has_several_rows
    }

    /// Whether the text before it or after it is a maze of plain rows.
    fn stands_beside_a_grid(&self, hints: &Hints) -> bool {
        // It takes more than one row or column to beat an array that can be read.
        let least_side = if self.likeness.is_readable { 2 } else { 1 };
        let is_grid = |draft: Draft| {
            let size = draft.reading.size;
            size.rows().min(size.cols()) >= least_side
                && draft.tiles.iter().any(|&tile| tile != Tile::Open)
        };
        [self.before, self.array.after]
            .iter()
            .any(|part| rows::read(part, hints).is_ok_and(is_grid))
    }

    fn draft(
        &self,
        text: &'a str,
        has_rival: bool,
        hints: &'a Hints,
    ) -> Result<Draft<'a>, ReadError> {
        let array = &self.array;
        let sample = &array.rows[..array.rows.len().min(SAMPLE)];
        let mut grid = Grid::new(Style::learn(text, sample, Edges::Brackets, hints)?);
        // Within brackets or quotes, every blank is a cell.
        grid.indent = 0;
        let mut symbols = Vec::new();
        for row in &array.rows {
            grid.style.split(row, &mut symbols);
            if let Some((fault, part)) = grid.style.flaw(row, &symbols) {
                return Err(fault.at(text, part));
            }
            grid.push(row, &symbols)?;
        }
        if let Some((fault, part)) = &array.fault {
            return Err(fault.clone().at(text, part));
        }
        let floors = if array.floors > 1 { array.floors } else { hints.floors.unwrap_or(1) };
        let mut draft = grid.finish(text, floors, Form::Array)?;
        draft.notes =
            vec![Note::on(self.before, NoteKind::Prose), Note::on(array.after, NoteKind::Prose)];
        draft.notes.extend(self.note_on_adjacent_list(has_rival));
        draft.reading.more_mazes = has_rival;
        Ok(draft)
    }

    /// Brackets right before the array or after it hold rows that a typo cut off, or coordinates.
    fn note_on_adjacent_list(&self, has_rival: bool) -> Option<Note<'a>> {
        let misplaced = |part| Some(Note::doubtful(part, Fault::Brackets(Quote::new(part))));
        let before = self.before.trim_end();
        let are_loose_rows = self.array.depth == 0 && !before.ends_with('=');
        if before.ends_with("],") || (are_loose_rows && before.ends_with(',')) {
            return misplaced(&before[before.rfind('[').unwrap_or(0)..]);
        }
        let after = self.array.after.trim_start_matches(|it: char| it == ',' || it.is_whitespace());
        let next = brackets::parse(after);
        let is_row_next = after.starts_with('[') && next.depth == 0;
        if is_row_next && first_cells(&next).len() < first_cells(&self.array).len() {
            // The audit asks only whether a note is numbers, and not which.
            Some(Note::on(after, NoteKind::Numbers(Vec::new())))
        } else if is_row_next || (are_loose_rows && has_rival) {
            misplaced(after)
        } else {
            None
        }
    }
}
