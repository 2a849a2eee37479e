//! Tables, which are graphs only if the user says so: rows of edges, adjacency lists without
//! colons, and matrices. This module calls the parser of the form, and accounts for the other rows.

mod counts;
mod dialect;
mod edges;
mod form;
mod header;
mod layout;
mod lists;
mod matrix;
mod row;
mod scan;
mod source;

pub use dialect::{Dialect, find_declared_delimiter, sample_lines};
pub use edges::read_array_edges;
pub use layout::Layout;
pub use matrix::read_matrix;
pub use row::MAX_EDGE_WIDTH;
pub use source::Table;

use super::draft::{Assumption, Draft};
use super::error::ParseResult;
use super::number::is_decimal;
use crate::format::error::Quote;
use crate::format::graph_error::GraphErrorKind;
use crate::format::hints::Hints;
use crate::format::lines::below;
use crate::format::reading::{GraphForm, GraphNote};
use form::{MAX_TITLE_ROWS, TableForm, recognise_form};
use row::Row;

const TERMINATOR_WORDS: [&str; 6] = ["end", "eof", "stop", "quit", "done", "结束"];

pub fn parse<'a>(text: &'a str, hints: &Hints) -> ParseResult<'a, Draft<'a>> {
    let declaration = find_declared_delimiter(text);
    let mut table = match declaration {
        Some((delimiter, line)) => Table::new(below(text, line), Dialect::Delimited(delimiter))?,
        None => Table::new(text, Dialect::detect(text))?,
    };
    if has_aligned_tabs(&table) {
        table = Table::new(text, Dialect::Spaces)?;
    }
    let has_terminator =
        table.row_count() > 1 && table.last_row.as_ref().is_some_and(is_end_marker);
    let terminator = has_terminator.then(|| table.pop_last()).flatten();

    let (mut draft, mut titles) = (Draft::new(GraphForm::Rows), Vec::new());
    while !table.sample.is_empty() {
        match recognise_form(&table, titles.len() < MAX_TITLE_ROWS, hints)? {
            TableForm::Title => {
                titles.push(table.pop_first());
                continue;
            }
            TableForm::EdgesBelowHeader => edges::read_below_header(&table, &mut draft)?,
            TableForm::EdgesBelowCounts(counts) => edges::read_below_counts(&counts, &mut draft)?,
            TableForm::Edges => edges::read_plain_edges(&table, hints, &mut draft)?,
            TableForm::Lists => draft = lists::read_lists(&table, hints)?,
            TableForm::Matrix(layout) => draft = read_matrix(&table, layout, hints)?,
        }
        break;
    }

    skip_titles(&titles, &mut draft)?;
    draft.skipped_lines.extend(declaration.map(|(_, line)| line));
    for &field in &table.commented_fields {
        let error = GraphErrorKind::MaybeComment.at(field);
        draft.assumptions.push(Assumption::NotNode(field.into(), error));
    }
    if let Some(row) = terminator {
        draft.add_note(GraphNote::Terminator(Quote::new(row.span)));
    }
    Ok(draft)
}

/// Whether `table` has edges whose columns are aligned with runs of tabs, as in a text editor.
fn has_aligned_tabs(table: &Table) -> bool {
    let is_narrow =
        |row: &Row| row.value_count() <= MAX_EDGE_WIDTH && !row.span.trim().contains(' ');
    table.dialect == Dialect::Delimited('\t')
        && table.sample.iter().any(|row| row.span.trim().contains("\t\t"))
        && table.has_equal_rows()
        && table.sample.iter().all(is_narrow)
        && !Layout::infer(table).is_conclusive
}

/// Whether `row` is `END`, `END OF INPUT` or the like.
fn is_end_marker(row: &Row) -> bool {
    let words: Vec<String> =
        row.values().flat_map(str::split_whitespace).take(4).map(str::to_lowercase).collect();
    match &words[..] {
        [word] => TERMINATOR_WORDS.contains(&word.as_str()),
        [end, of, noun] => end == "end" && of == "of" && !is_decimal(noun),
        _ => false,
    }
}

/// Records `titles` as skipped. Unless a header or counts show where the graph begins, a title may
/// be part of it.
fn skip_titles<'a>(titles: &[Row<'a>], draft: &mut Draft<'a>) -> ParseResult<'a> {
    let has_clear_start = !draft.skipped_lines.is_empty() || draft.form == GraphForm::Matrix;
    for title in titles {
        let error = GraphErrorKind::MaybeHeader.at(title.span);
        if !has_clear_start {
            // One word may be a node without edges.
            if title.is_one_word() {
                return Err(error);
            }
            let names = title.values().take(2).filter(|value| !is_decimal(value));
            draft.assumptions.extend(names.map(|name| Assumption::NotNode(name.into(), error)));
        }
        draft.skipped_lines.push(title.span);
    }
    Ok(())
}
