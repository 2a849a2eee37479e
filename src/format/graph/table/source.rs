//! A table as a sequence of rows that can be read several times. Only its first rows and its last
//! are kept in memory, and the form is recognised from those.

use std::borrow::Cow;
use std::ops::Range;

use super::dialect::{Dialect, find_mode};
use super::row::{Row, is_comment};
use super::scan::{for_each_span, is_hyphenated};
use crate::format::graph::error::ParseResult;
use crate::format::graph::number::{is_decimal, parse_cost};
use crate::maze::Cost;

const SAMPLE_ROW_COUNT: usize = 256;
/// The sample ends early after this many bytes, but has at least `MIN_SAMPLE_ROW_COUNT` rows.
const SAMPLE_BYTES: usize = 1 << 20;
const MIN_SAMPLE_ROW_COUNT: usize = 6;

#[derive(Clone)]
pub struct Table<'a> {
    text: &'a str,
    pub dialect: Dialect<'a>,
    /// The indices of the rows that have not been removed.
    indices: Range<usize>,
    /// The first of those rows.
    pub sample: Vec<Row<'a>>,
    /// The last row of the file, unless it has been removed.
    pub last_row: Option<Row<'a>>,
    /// The first field of each comment that has no space after its `#`, and so may be a row.
    pub commented_fields: Vec<&'a str>,
    has_decimal_commas: bool,
}

impl<'a> Table<'a> {
    pub fn new(text: &'a str, dialect: Dialect<'a>) -> ParseResult<'a, Self> {
        let mut table = Self {
            text,
            dialect,
            indices: 0..0,
            sample: Vec::new(),
            last_row: None,
            commented_fields: Vec::new(),
            has_decimal_commas: false,
        };
        let (mut row_count, mut last_span, mut sample_bytes) = (0, None, 0);
        let (mut sample_spans, mut commented_fields) = (Vec::new(), Vec::new());
        for_each_span(text, dialect, |span, _| {
            if let (Dialect::Delimited(delimiter), true) = (dialect, is_comment(span)) {
                let field = span.split_once(delimiter).map(|(field, _)| field.trim());
                commented_fields.extend(field.filter(|_| !span.starts_with("# ")));
            } else {
                let has_room = row_count < SAMPLE_ROW_COUNT && sample_bytes < SAMPLE_BYTES;
                if has_room || row_count < MIN_SAMPLE_ROW_COUNT {
                    sample_spans.push(span);
                    sample_bytes += span.len();
                }
                (row_count, last_span) = (row_count + 1, Some(span));
            }
            Ok(())
        })?;
        (table.indices, table.commented_fields) = (0..row_count, commented_fields);
        table.sample = table.split_spans(&sample_spans)?;
        let hyphenated_count = table.sample.iter().filter(|row| is_hyphenated(row)).count();
        if dialect == Dialect::Spaces && 2 * hyphenated_count > table.sample.len() {
            table.dialect = Dialect::Hyphenated;
            table.sample = table.split_spans(&sample_spans)?;
        }
        table.last_row = table.split_spans(last_span.as_slice())?.pop();
        table.has_decimal_commas = table.sample.iter().flat_map(Row::values).any(|field| {
            // `1,234` may have a thousands separator, except where semicolons imply the locale.
            let is_thousands = field.rsplit(',').next().is_some_and(|digits| digits.len() == 3);
            is_decimal(field)
                && field.contains(',')
                && (!is_thousands || dialect == Dialect::Delimited(';'))
        });
        Ok(table)
    }

    pub fn row_count(&self) -> usize {
        self.indices.len()
    }

    /// The most frequent number of values in a row that has more than one. The first row, which may
    /// be a header, counts half.
    pub fn typical_width(&self) -> usize {
        let widths = self.sample.iter().map(Row::value_count);
        let votes = widths.clone().chain(widths.skip(1)).filter(|&width| width > 1);
        find_mode(votes).map_or(1, |(width, _)| width)
    }

    /// Whether all sampled rows have the same number of values.
    pub fn has_equal_rows(&self) -> bool {
        self.sample.array_windows().all(|[upper, lower]| upper.value_count() == lower.value_count())
    }

    /// Removes the first row, which must be in the sample.
    pub fn pop_first(&mut self) -> Row<'a> {
        self.indices.start += 1;
        self.last_row.take_if(|_| self.indices.is_empty());
        self.sample.remove(0)
    }

    pub fn pop_last(&mut self) -> Option<Row<'a>> {
        let row = self.last_row.take()?;
        self.indices.end -= 1;
        self.sample.truncate(self.indices.len());
        Some(row)
    }

    /// `field` with a decimal point. In a table with decimal commas a point may separate thousands,
    /// so a field that has one is no number.
    pub fn normalize_number<'f>(&self, field: &'f str) -> Cow<'f, str> {
        if !self.has_decimal_commas || !field.contains([',', '.']) || !is_decimal(field) {
            return field.into();
        }
        field.replace('.', "..").replace(',', ".").into()
    }

    #[inline]
    pub fn parse_cost(&self, row: &Row<'a>, field: &str) -> ParseResult<'a, Cost> {
        parse_cost(&self.normalize_number(field)).map_err(|kind| row.to_error(kind, field))
    }

    /// Calls `visit` with each row that has not been removed.
    pub fn for_each_row(
        &self,
        mut visit: impl FnMut(&Row<'a>) -> ParseResult<'a>,
    ) -> ParseResult<'a> {
        let (mut row, mut next_index) = (Row::default(), 0);
        for_each_span(self.text, self.dialect, |span, record| {
            if is_comment(span) {
                return Ok(());
            }
            next_index += 1;
            if !self.indices.contains(&(next_index - 1)) {
                return Ok(());
            }
            self.dialect.split_row(span, record, &mut row)?;
            visit(&row)
        })
    }

    fn split_spans(&self, spans: &[&'a str]) -> ParseResult<'a, Vec<Row<'a>>> {
        let mut rows = Vec::new();
        for &text in spans {
            for_each_span(text, self.dialect, |span, record| {
                self.dialect.split_row(span, record, rows.push_mut(Row::default()))
            })?;
        }
        Ok(rows)
    }
}
