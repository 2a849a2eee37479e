//! Reads a file that has one row on each line, and perhaps titles and numbers above and below.

use super::grid::Grid;
use super::notes::Notes;
use super::numbers::{self, StatedSize, as_size, could_be_row, is_closing};
use super::style::{Edges, Style};
use super::symbols::{SAMPLE, Split, Symbol, is_separator, trim, without_string_quotes};
use crate::format::draft::{Draft, Note, NoteKind};
use crate::format::error::{Fault, Quote, ReadError};
use crate::format::hints::Hints;
use crate::format::lines::{Line, Lines, below};
use crate::format::reading::Form;
use crate::maze::Size;

/// In a grid of no more rows than this, a last line of zeros is more likely a row than the closing
/// line of a judge's input.
const FEW_ROWS: usize = 3;

/// A file that is being read from top to bottom.
struct Reader<'a> {
    text: &'a str,
    grid: Grid<'a>,
    notes: Notes<'a>,
    /// Where spaces are open cells: the blank lines just met that are as wide as a row.
    blanks: Vec<&'a str>,
    /// The first blank line that may or may not be a row.
    doubtful_blank: Option<&'a str>,
    first_row: &'a str,
    last_row: Option<Line<'a>>,
    /// How many blank lines stand between the first two rows. Only a greater gap is a break.
    spacing: Option<usize>,
    /// As in [`Draft::breaks`].
    breaks: Vec<(usize, &'a str)>,
}

pub fn read<'a>(text: &'a str, hints: &'a Hints) -> Result<Draft<'a>, ReadError> {
    let lines =
        Lines::new(text).map(|line| Line { text: without_string_quotes(line.text), ..line });
    let visible = lines.clone().map(|line| line.text).filter(|it| !it.chars().all(is_separator));
    let sample: Vec<&str> = visible.take(SAMPLE).collect();
    let mut reader = Reader::new(text, Style::learn(text, &sample, Edges::LineEnds, hints)?);
    let mut symbols = Vec::new();
    let mut more_mazes = false;
    for line in lines {
        let (style, notes) = (&reader.grid.style, &reader.notes);
        style.split(line.text, &mut symbols);
        if trim(&symbols).1.is_empty() {
            let is_wide = style.spaces.is_some() && symbols.len() >= style.indent + style.width;
            if is_wide && notes.below.is_empty() {
                reader.blanks.push(line.text);
            }
            continue;
        }
        let is_under_title = notes.above.last().is_some_and(|Note { line: above, .. }| {
            above.text.contains(char::is_alphabetic) && above.number + 1 == line.number
        });
        let note = style.note_unless_row(line.text, &symbols, is_under_title);
        // `None` is a row.
        match note.or_else(|| reader.as_numbers(line.text, &sample)) {
            None | Some(NoteKind::Doubtful(..)) if reader.ends_before(line, hints) => {
                // The last numbers are the size of the next maze.
                let next = notes.below.iter().rposition(|note| note.numbers().is_some());
                reader.notes.below.truncate(next.unwrap_or(0));
                more_mazes = true;
                break;
            }
            None if notes.below.is_empty() => reader.push_row(line, &symbols)?,
            Some(kind) if reader.grid.rows == 0 && notes.above.len() < SAMPLE => {
                reader.blanks.clear();
                reader.notes.above.push(Note { line, kind });
            }
            Some(kind) if reader.grid.rows > 0 && notes.below.len() < SAMPLE => {
                reader.notes.below.push(Note { line, kind });
            }
            // A row below what seemed to be the footer, or too many lines that are no rows.
            _ => {
                let stray = notes.below.first().map_or(line, |note| note.line).text;
                let fault = Fault::Interrupted(Quote::new(stray.trim()));
                reader.notes.below.push(Note::doubtful(stray, fault));
                break;
            }
        }
    }
    let mut draft = reader.finish(hints)?;
    draft.reading.more_mazes = more_mazes;
    Ok(draft)
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, style: Style<'a>) -> Self {
        Self {
            text,
            grid: Grid::new(style),
            notes: Notes::default(),
            blanks: Vec::new(),
            doubtful_blank: None,
            first_row: "",
            last_row: None,
            spacing: None,
            breaks: Vec::new(),
        }
    }

    fn push_row(&mut self, line: Line<'a>, symbols: &[Symbol]) -> Result<(), ReadError> {
        if self.last_row.is_none() {
            self.first_row = line.text;
        }
        let open_rows = self.take_blanks(self.grid.rows > 0)?;
        if let Some(last) = self.last_row.replace(line) {
            let gap = line.number - last.number - 1 - open_rows;
            let spacing = *self.spacing.get_or_insert(gap);
            if gap > spacing {
                self.breaks.push((self.grid.rows, line.text));
            }
            // An editor may have trimmed a row of spaces to an empty line.
            if gap != spacing && self.grid.style.spaces.is_some_and(|spaces| !spaces.framed) {
                let above = if gap > 0 { last.text } else { self.first_row };
                self.doubtful_blank.get_or_insert(below(self.text, above));
            }
        }
        self.grid.push(line.text, symbols)
    }

    /// Adds the blank lines just met, `inside` the grid or at its edge, if they are rows. Returns
    /// how many it added.
    fn take_blanks(&mut self, inside: bool) -> Result<usize, ReadError> {
        let (blanks, style) = (std::mem::take(&mut self.blanks), &self.grid.style);
        let framed = style.spaces.is_some_and(|spaces| spaces.framed);
        // A spreadsheet saves a row that was left free just like a row of open cells.
        if style.choice.splitter.split == Split::Separated && inside == framed {
            self.doubtful_blank = self.doubtful_blank.or(blanks.first().copied());
        } else if inside || !framed {
            blanks.iter().try_for_each(|blank| self.grid.push(blank, &[]))?;
            return Ok(blanks.len());
        }
        Ok(0)
    }

    /// Whether the grid has just the rows that a header promised.
    fn is_complete(&self) -> bool {
        self.notes.header(self.grid.style.width, Some(self.grid.rows)).is_some()
    }

    /// Whether the grid has the rows that its header promised, and `line` stands apart from them.
    fn ends_before(&self, line: Line, hints: &Hints) -> bool {
        let next = |last: Line| last.number + 1 + self.blanks.len() + self.spacing.unwrap_or(0);
        let is_first_break =
            self.breaks.is_empty() && self.last_row.is_some_and(|last| line.number > next(last));
        (!self.notes.below.is_empty() || (is_first_break && hints.floors.is_none()))
            && self.is_complete()
    }

    /// The numbers of `line` if, though it would do for a row, the size of the grid leaves no room
    /// for it: `2 2` above two rows of two, or `1 1 3 3` beside a grid that is whole without it.
    fn as_numbers(&self, line: &str, sample: &[&str]) -> Option<NoteKind<'a>> {
        let (numbers, style) = (numbers::parse(line)?, &self.grid.style);
        let is_unlike_cells =
            style.choice.splitter.split == Split::Separated && !could_be_row(&numbers);
        let is_extra = if self.grid.rows > 0 {
            (is_unlike_cells || is_closing(&numbers)) && self.is_complete()
        } else {
            is_unlike_cells && self.is_whole_below(line, &numbers, sample)
        };
        is_extra.then_some(NoteKind::Numbers(numbers))
    }

    /// Whether the lines below `line` are just the rows that a header promised. The header stands
    /// above it, or is `line` itself with these `numbers`.
    fn is_whole_below(&self, line: &str, numbers: &[usize], sample: &[&str]) -> bool {
        let width = self.grid.style.width;
        let own_size = as_size(numbers, width).filter(|_| numbers.iter().all(|&it| it > 1));
        let size_above = self.notes.header(width, None).map(|header| header.size);
        let Some(StatedSize { rows, .. }) = size_above.or(own_size) else { return false };
        // The lines are slices of one text, so their addresses are in order.
        let below = &sample[sample.partition_point(|other| other.as_ptr() <= line.as_ptr())..];
        let closes = |extra: &&str| {
            rows > FEW_ROWS && numbers::parse(extra).is_some_and(|it| is_closing(&it))
        };
        below.get(rows..).is_some_and(|extras| extras.iter().all(closes))
    }

    fn finish(mut self, hints: &Hints) -> Result<Draft<'a>, ReadError> {
        let (text, form) = (self.text, self.grid.style.choice.legend.form);
        if self.grid.rows == 0 {
            let doubt = self.notes.above.iter().find_map(|note| note.doubt(text));
            let no_grid = || Fault::NoGrid(Quote::new(text.trim())).at(text, text);
            return Err(doubt.unwrap_or_else(no_grid));
        }
        self.take_blanks(false)?;
        let flat = Size::new(1, self.grid.rows, self.grid.width())?;

        // A header gives all the rows or, with `--floors`, perhaps those of one floor.
        let header_of = |rows| self.notes.header(flat.cols(), Some(rows));
        let rows_per_floor = hints.floors.and_then(|floors| flat.rows().checked_div(floors));
        let header = header_of(flat.rows()).or_else(|| header_of(rows_per_floor?));
        let stated_floors = header.as_ref().map(|it| it.size.floors).filter(|&floors| floors > 1);
        let floors = stated_floors.or(hints.floors).unwrap_or(1);

        let mut draft = self.grid.finish(text, floors, form)?;
        draft.notes = self.notes.without_header(header.as_ref(), flat, form);
        // The lines above a Moving AI map are part of its format.
        if form != Form::MovingAi {
            draft.reading.skip(draft.notes.iter().map(|note| note.line.number));
        }
        // A size that fits, or floors, would explain the blank lines.
        if header.is_none() && floors == 1 {
            let doubt =
                self.doubtful_blank.map(|blank| Note::doubtful(blank, Fault::MaybeBlankRow));
            draft.notes.extend(doubt);
            draft.breaks = self.breaks;
        }
        Ok(draft)
    }
}
