//! The lines above and below a grid, and the size that the numbers among them give.

use std::ops::Range;

use super::numbers::{StatedSize, as_size, is_closing};
use crate::format::draft::{Note, NoteKind};
use crate::format::error::{Fault, Quote};
use crate::format::reading::Form;
use crate::maze::Size;

#[derive(Default)]
pub struct Notes<'a> {
    pub above: Vec<Note<'a>>,
    pub below: Vec<Note<'a>>,
}

/// The size that some notes above the grid give.
pub struct Header {
    pub size: StatedSize,
    /// Which of the notes above the grid give it.
    notes: Range<usize>,
}

impl<'a> Notes<'a> {
    /// The first header that fits a grid of this `width` and, if that is known, of so many `rows`.
    pub fn header(&self, width: usize, rows: Option<usize>) -> Option<Header> {
        let numbers = |at: usize| self.above.get(at)?.numbers();
        let header = |numbers: &[usize], notes| {
            let size = as_size(numbers, width)?;
            rows.is_none_or(|rows| rows == size.rows).then_some(Header { size, notes })
        };
        (0..self.above.len()).find_map(|at| match (numbers(at)?, numbers(at + 1)) {
            // The two numbers may stand on a line each.
            (&[rows], Some(&[cols])) if let Some(it) = header(&[rows, cols], at..at + 2) => {
                Some(it)
            }
            (numbers, _) => header(numbers, at..at + 1),
        })
    }

    /// All the notes but the `header`. Numbers that turn out harmless, such as a closing `0 0 0`,
    /// become prose, and a size that does not fit becomes a doubt.
    pub fn without_header(self, header: Option<&Header>, size: Size, form: Form) -> Vec<Note<'a>> {
        let Self { mut above, mut below } = self;
        // Among digits and without a header, `0 0` is as likely a row that was cut short.
        if let Some(last) = below.iter_mut().rfind(|note| note.numbers().is_some())
            && last.numbers().is_some_and(is_closing)
            && (header.is_some() || form != Form::Digits)
        {
            last.kind = NoteKind::Prose;
        }
        above.append(&mut below);
        if let Some(header) = header {
            // A lone number before the header counts the mazes.
            if above[0].numbers().is_some_and(|numbers| numbers.len() == 1) {
                above[0].kind = NoteKind::Prose;
            }
            above.drain(header.notes.clone());
            return above;
        }
        // One pair cannot be both a start and a goal, so if it gives the width it is a size.
        let mut numbered = above.iter_mut().filter(|note| note.numbers().is_some());
        if let Some(note) = numbered.next() {
            let gives_width =
                note.numbers().is_some_and(|it| it.len() == 2 && it.contains(&size.cols()));
            if form == Form::MovingAi || (gives_width && numbered.next().is_none()) {
                let found = Quote::new(note.line.text.trim());
                *note = Note::doubtful(note.line.text, Fault::WrongSize { found, size });
            }
        }
        above
    }
}
