//! Reads rooms with thin walls. Every post, wall and room becomes one cell, so n rooms a side make
//! 2n+1 cells.

use std::ops::Range;

use super::legend::{HASH_LEGEND, Table};
use super::notation::{self, Drawing, Notation, is_drawn, is_horizontal, is_vertical, strokes};
use super::symbols::{SAMPLE, Split, Splitter, bare};
use crate::format::draft::{Draft, Note, NoteKind, Usage};
use crate::format::error::{Fault, Missing, Quote, ReadError};
use crate::format::hints::Hints;
use crate::format::lines::{Line, Lines};
use crate::format::reading::{Form, MazeReading};
use crate::maze::{Size, Tile};

/// The top and the bottom wall have at most one gap for so many cells.
const CELLS_PER_GAP: usize = 4;

struct Lattice<'a> {
    text: &'a str,
    drawing: Drawing,
    cols: usize,
    /// What each symbol in a room stands for.
    marks: Table,
    tiles: Vec<Tile>,
    symbols: Vec<Usage<'a>>,
}

/// `None` if `text` holds no lattice.
pub fn read<'a>(text: &'a str, hints: &Hints) -> Option<Result<Draft<'a>, ReadError>> {
    let sample = Lines::new(text).take(SAMPLE).map(|line| line.text);
    let sample: Vec<_> = sample.filter(|line| notation::is_drawing(line)).map(strokes).collect();
    let drawing = Drawing::measure(&sample).filter(|_| hints.wall.is_none())?;
    let splitter = Splitter { split: Split::Packed, names: Vec::new() };
    let marks = HASH_LEGEND.table(&[]).with_ends(&splitter, hints);
    let cols = 2 * ((drawing.right - drawing.left) / drawing.pitch) + 1;
    Some(Lattice { text, drawing, cols, marks, tiles: Vec::new(), symbols: Vec::new() }.read())
}

impl<'a> Lattice<'a> {
    fn read(mut self) -> Result<Draft<'a>, ReadError> {
        let is_written = |line: &Line| !bare(line.text).trim().is_empty();
        let lines = Lines::new(self.text).filter(is_written).enumerate();
        let is_drawing = |(_, line): &(usize, Line)| notation::is_drawing(line.text);
        let mut drawn = lines.clone().filter(is_drawing).map(|(index, _)| index);
        let mut first = drawn.next().unwrap_or(0);
        let last = drawn.last().unwrap_or(first);
        // A top wall of underscores looks like a rule, so `is_drawing` has passed over it.
        if self.drawing.notation == Notation::Underscores {
            first = first.saturating_sub(1);
        }

        let mut notes = Vec::new();
        let mut above = Vec::new();
        let mut last_line = self.text;
        for (index, line) in lines.take(last + SAMPLE) {
            if !(first..=last).contains(&index) {
                notes.push(Note { line, kind: NoteKind::Prose });
                continue;
            }
            let strokes = strokes(line.text);
            let rows = self.drawing.rows(&strokes, &above);
            // The first line is the top wall, and has no rooms above it.
            let rows = if index == first { &rows[rows.len() - 1..] } else { &rows[..] };
            rows.iter().try_for_each(|row| self.push(line.text, row))?;
            above = strokes;
            last_line = line.text;
        }

        // If the top wall has lost its indent, or the bottom is cut off, these are mostly gaps.
        let gaps = |row: &[Tile]| row.iter().filter(|&&tile| tile != Tile::Wall).count();
        let (mut rows, height) = (self.tiles.chunks(self.cols), self.tiles.len() / self.cols);
        let most_gaps = (self.cols / CELLS_PER_GAP).max(1);
        let is_wall = |row: Option<_>| row.is_some_and(|row| gaps(row) <= most_gaps);
        if height % 2 == 0 || !is_wall(rows.next()) || !is_wall(rows.next_back()) {
            return Err(self.unmet_need(Missing::OuterWall, last_line, 0..usize::MAX));
        }
        let mut reading =
            MazeReading::new(Size::new(1, height, self.cols)?, Form::Lattice, String::new());
        reading.skip(notes.iter().map(|note| note.line.number));
        Ok(Draft { notes, symbols: self.symbols, ..Draft::new(self.text, self.tiles, reading) })
    }

    /// The error for something that is `missing` in these `columns` of `line`.
    fn unmet_need(&self, missing: Missing, line: &str, columns: Range<usize>) -> ReadError {
        let part = part(line, columns);
        Fault::Lattice { found: Quote::new(part), missing }.at(self.text, part)
    }

    /// Adds the next row: posts and the walls between them, or else walls and rooms.
    fn push(&mut self, line: &'a str, strokes: &[char]) -> Result<(), ReadError> {
        let Drawing { left, right, pitch, .. } = self.drawing;
        let row = self.tiles.len() / self.cols;
        // This fails if the lattice has grown past the limit.
        Size::new(1, row + 1, self.cols)?;
        let is_row_of_posts = row.is_multiple_of(2);
        if !is_row_of_posts && row > 1 && !strokes.iter().any(|&it| is_vertical(it)) {
            return Err(Fault::Interrupted(Quote::new(line.trim())).at(self.text, line));
        }
        let mut outside = (0..left.min(strokes.len())).chain(right + 1..strokes.len());
        if let Some(at) = outside.find(|&at| strokes[at] != ' ') {
            let missing = if at < left { Missing::Indent } else { Missing::LineEnd };
            return Err(self.unmet_need(missing, line, at..usize::MAX));
        }
        for col in 0..self.cols {
            let is_column_of_posts = col.is_multiple_of(2);
            // A post is one character wide, and what lies between two posts takes the rest.
            let post = left + col / 2 * pitch;
            let columns = if is_column_of_posts { post..post + 1 } else { post + 1..post + pitch };
            let drawn = strokes.get(columns.clone());
            let is_wall = match (is_row_of_posts, is_column_of_posts, drawn) {
                (true, true, Some(&[stroke])) if stroke == ' ' || is_drawn(stroke) => true,
                (true, true, _) => return Err(self.unmet_need(Missing::Post, line, columns)),
                // Where posts touch, only an arm of the left one shows a wall.
                (true, false, Some([])) => notation::ARM_RIGHT.contains(strokes[post]),
                (true, false, Some(span)) => span.iter().all(|&it| is_horizontal(it)),
                (false, true, Some(&[stroke])) => is_vertical(stroke),
                _ => false,
            };
            let tile = if is_wall { Tile::Wall } else { self.open_tile(line, strokes, columns)? };
            self.tiles.push(tile);
        }
        Ok(())
    }

    /// The tile in these `columns`, which hold no wall. They may hold one mark, and nothing else.
    fn open_tile(
        &mut self,
        line: &'a str,
        strokes: &[char],
        columns: Range<usize>,
    ) -> Result<Tile, ReadError> {
        let mut marks =
            columns.clone().filter(|&at| !matches!(strokes.get(at), None | Some(' ' | '.')));
        let Some(at) = marks.next() else { return Ok(Tile::Open) };
        let (mark, is_alone) = (strokes[at], marks.next().is_none());
        let tile = u8::try_from(mark).ok().and_then(|symbol| self.marks.get(symbol));
        // The legend has a dash as an open cell, but here it is a piece of a broken wall.
        let Some(tile) = tile.filter(|&it| it != Tile::Wall && mark != '-' && is_alone) else {
            return Err(self.unmet_need(Missing::WallOrRoom, line, columns));
        };
        if self.symbols.iter().all(|usage| !usage.name.starts_with(mark)) {
            self.symbols.push(Usage::new(mark.into(), part(line, at..at + 1), tile));
        }
        Ok(tile)
    }
}

/// The characters of `line` in these `columns`.
fn part(line: &str, columns: Range<usize>) -> &str {
    let line = bare(line);
    let at = |column| line.char_indices().nth(column).map_or(line.len(), |(at, _)| at);
    &line[at(columns.start)..at(columns.end)]
}
