//! Recognises the form that begins at the first row of a table.

use super::counts::{CountedTable, find_counts};
use super::dialect::Dialect;
use super::header::{has_recurring_value, is_header_by_types, is_named_header};
use super::layout::Layout;
use super::lists::is_conclusively_lists;
use super::row::{MAX_EDGE_WIDTH, Row};
use super::source::Table;
use crate::format::graph::error::ParseResult;
use crate::format::graph::number::is_decimal;
use crate::format::hints::{GraphFormat, Hints};

/// At most this many rows are taken for titles.
pub const MAX_TITLE_ROWS: usize = 10;

pub enum TableForm<'a> {
    /// The first row is a title, and the graph begins below it.
    Title,
    EdgesBelowHeader,
    EdgesBelowCounts(Box<CountedTable<'a>>),
    Edges,
    Lists,
    Matrix(Layout),
}

/// The form of `table`, which is not empty. It is a title only if that is allowed.
pub fn recognise_form<'a>(
    table: &Table<'a>,
    allows_title: bool,
    hints: &Hints,
) -> ParseResult<'a, TableForm<'a>> {
    let allows = |format| hints.graph_format.is_none_or(|given| given == format);

    // First, the forms for which the rows are evidence enough.
    let layout = Layout::infer(table);
    let is_matrix = allows(GraphFormat::Matrix) && layout.is_conclusive;
    let mut first_rows = 0..table.sample.len().min(MAX_TITLE_ROWS);
    match first_rows.find(|&index| allows(GraphFormat::Edges) && is_named_header(table, index)) {
        // The nodes of a matrix may be named `start` and `end`.
        Some(0) if is_matrix && has_recurring_value(table, 0) => {}
        Some(0) => return Ok(TableForm::EdgesBelowHeader),
        Some(_) if allows_title && !is_edge_above_header(table) => return Ok(TableForm::Title),
        _ => {}
    }
    if is_matrix {
        return Ok(TableForm::Matrix(layout));
    }
    let counts = if allows(GraphFormat::Edges) { find_counts(table, hints) } else { Ok(None) };
    let has_counted_edges = matches!(&counts, Ok(Some(counts)) if counts.edges.has_equal_rows());
    if !has_counted_edges && allows(GraphFormat::Lists) && is_conclusively_lists(table) {
        return Ok(TableForm::Lists);
    }
    if let Ok(Some(counts)) = counts {
        return Ok(TableForm::EdgesBelowCounts(Box::new(counts)));
    }

    // Then the nearest form, whose parser reports the first row that does not fit it.
    let is_title = allows_title && is_title(table, hints) && !is_matrix_heading(table, layout);
    Ok(match hints.graph_format {
        // A list may have any number of words.
        Some(GraphFormat::Lists) if !is_title || table.dialect == Dialect::Spaces => {
            TableForm::Lists
        }
        _ if is_title => TableForm::Title,
        Some(GraphFormat::Matrix) => TableForm::Matrix(layout),
        _ if is_header_by_types(table) => TableForm::EdgesBelowHeader,
        None if resembles_matrix(table) => TableForm::Matrix(layout),
        _ => counts.map(|_| TableForm::Edges)?,
    })
}

/// Whether the first row is prose, whose width differs from that of the rows below.
fn is_title(table: &Table, hints: &Hints) -> bool {
    let row = &table.sample[0];
    let is_spaced = matches!(table.dialect, Dialect::Spaces | Dialect::Hyphenated);
    // `A B 7` above `C D` is an edge, with a cost that the other lacks.
    let has_short_names = row.values().take(2).all(|value| value.len() == 1);
    let may_be_data = match (row.is_one_word(), hints.skip_lines.is_some()) {
        (true, true) => true,
        (false, false) => false,
        _ => has_recurring_value(table, 0),
    };
    !is_decimal(row.first_value())
        && row.to_integers().is_none()
        && row.value_count() != table.typical_width()
        && (row.value_count() == 1 || (is_spaced && !has_short_names))
        && !may_be_data
}

fn is_edge_above_header(table: &Table) -> bool {
    table.sample[0].value_count() == table.typical_width() && has_recurring_value(table, 0)
}

/// Whether the first row lists the labels that begin the rows below it.
fn is_matrix_heading(table: &Table, layout: Layout) -> bool {
    let first_label = table.sample.get(1).map(Row::first_value);
    layout.has_heading
        && first_label == Some(table.sample[0].first_value())
        && resembles_matrix(table)
}

/// Whether `table` has an empty corner, or is wide and holds mostly numbers.
fn resembles_matrix(table: &Table) -> bool {
    let values = table.sample.iter().flat_map(Row::values);
    let is_numeric = 2 * values.clone().filter(|value| is_decimal(value)).count() > values.count();
    let has_empty_corner =
        table.sample[0].get(0).is_empty() && table.sample.iter().any(|row| !row.get(0).is_empty());
    has_empty_corner || (table.typical_width() > MAX_EDGE_WIDTH && is_numeric)
}
