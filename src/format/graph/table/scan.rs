//! Splits a table's text into rows, and a row into fields, in each [`Dialect`].

use std::borrow::Cow;

use csv::StringRecord;

use super::dialect::{Dialect, split_tuple_line};
use super::row::{Row, is_comment, is_space};
use crate::format::graph::error::ParseResult;
use crate::format::graph::lexer::{MAX_LINE_TOKENS, unquote};
use crate::format::graph::value::{get_content, split_items};
use crate::format::graph_error::GraphErrorKind;
use crate::format::lines::Lines;
use crate::format::number::is_number;

impl<'a> Dialect<'a> {
    /// Fills `row` with the fields of `span`. Those of CSV are already in `record`.
    pub fn split_row(
        self,
        span: &'a str,
        record: &StringRecord,
        row: &mut Row<'a>,
    ) -> ParseResult<'a> {
        row.span = span;
        row.fields.clear();
        let content = match self {
            Self::Spaces | Self::Hyphenated => {
                row.push_spaced_fields(span)?;
                if self == Self::Hyphenated && is_hyphenated(row) {
                    row.fields = row.get(0).splitn(2, '-').chain(row.values().skip(1)).collect();
                }
                return Ok(());
            }
            Self::Delimited(delimiter) => {
                // The `csv` crate leaves single quotes, and double quotes that follow a space.
                let has_escaped_quotes = span.contains("\"\"");
                let has_terminator = delimiter == ',' && span.ends_with(';');
                for (index, field) in record.iter().enumerate() {
                    let is_last = has_terminator && index + 1 == record.len();
                    let field = field.strip_suffix(';').filter(|_| is_last).unwrap_or(field);
                    let field = field.trim_matches(is_space);
                    row.push(&if has_escaped_quotes {
                        field.into()
                    } else {
                        unquote(field, false)
                    })?;
                }
                return Ok(());
            }
            Self::Tuples(prefix) => split_tuple_line(span)
                .filter(|&(found, _)| {
                    found == prefix && (prefix.is_empty() || prefix.contains('.'))
                })
                .map(|(_, content)| content),
            Self::Array => get_content(span),
        };
        let content = content.ok_or(GraphErrorKind::InvalidRow.at(span))?;
        // numpy prints an array without commas.
        if split_items(content).nth(1).is_none() {
            return row.push_spaced_fields(content);
        }
        split_items(content).try_for_each(|item| row.push(&unquote(item, true)))
    }
}

/// Whether `row` is `A-B` or `A-B 7`.
pub fn is_hyphenated(row: &Row) -> bool {
    row.get(0).split_once('-').is_some_and(|(from, to)| !from.is_empty() && !to.is_empty())
        && !row.span.starts_with(['"', '\''])
        && (row.width() == 1 || (row.width() == 2 && is_number(row.get(1))))
}

/// Calls `visit` with the text of each row that is not blank and, in CSV, with its fields. Only in
/// CSV are comments included.
pub fn for_each_span<'a>(
    text: &'a str,
    dialect: Dialect,
    mut visit: impl FnMut(&'a str, &StringRecord) -> ParseResult<'a>,
) -> ParseResult<'a> {
    let no_fields = StringRecord::new();
    match dialect {
        Dialect::Delimited(delimiter) => for_each_record(text, delimiter, visit),
        Dialect::Array => split_items(text).try_for_each(|item| visit(item, &no_fields)),
        Dialect::Spaces | Dialect::Hyphenated | Dialect::Tuples(_) => Lines::new(text)
            .map(|line| line.text.trim_matches(is_space))
            .filter(|line| !line.is_empty() && !is_comment(line) && !line.starts_with("% "))
            .try_for_each(|line| visit(line, &no_fields)),
    }
}

fn for_each_record<'a>(
    text: &'a str,
    delimiter: char,
    mut visit: impl FnMut(&'a str, &StringRecord) -> ParseResult<'a>,
) -> ParseResult<'a> {
    if let Some(line) = Lines::new(text).find(|line| line.text.len() > 4 * MAX_LINE_TOKENS) {
        return Err(GraphErrorKind::LineTooLong.at(line.text));
    }
    // The `csv` crate needs a delimiter of one byte. The replacement has the same length as a
    // full-width delimiter, so that offsets into `input` are offsets into `text`.
    let (input, delimiter): (Cow<str>, u8) = match u8::try_from(delimiter) {
        Ok(byte) => (text.into(), byte),
        Err(_) => (text.replace(delimiter, "  ,").into(), b','),
    };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(input.as_bytes());
    let (mut record, mut start) = (StringRecord::new(), 0);
    while reader.read_record(&mut record).map_err(|_| GraphErrorKind::InvalidRow.at(text))? {
        let end = usize::try_from(reader.position().byte()).unwrap_or(text.len());
        let span = text.get(start..end).unwrap_or_default().trim_matches(['\r', '\n']);
        let span = span.trim_start_matches(' ');
        start = end;
        if is_comment(span) && span.contains(['\r', '\n']) {
            return Err(GraphErrorKind::UnclosedQuote.at(span));
        }
        // A row of Markdown's `---|---` is as good as blank.
        let is_blank = |field: &str| {
            let field = field.trim_matches(is_space);
            field.is_empty() || field.trim_matches(':').starts_with("---")
        };
        if !record.iter().all(is_blank) {
            visit(span, &record)?;
        }
    }
    Ok(())
}
