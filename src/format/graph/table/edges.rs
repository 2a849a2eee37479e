//! Reads a table that has an edge on each row: `1 2`, `Paris,Rome,7` or `p q {'weight': 3}`.

use super::counts::{CountedTable, NodeStatistics, is_sentinel};
use super::dialect::Dialect;
use super::header::{Columns, has_usual_words, is_named_header};
use super::lists::resembles_lists;
use super::row::Row;
use super::scan::is_hyphenated;
use super::source::Table;
use crate::format::error::Quote;
use crate::format::graph::attributes::{parse_attributes, read_cost};
use crate::format::graph::draft::{Assumption, Draft};
use crate::format::graph::error::ParseResult;
use crate::format::graph::lexer::strip_delimiters;
use crate::format::graph::number::is_decimal;
use crate::format::graph::value::{get_content, parse_entry};
use crate::format::graph_error::GraphErrorKind;
use crate::format::hints::Hints;
use crate::format::number::is_number;
use crate::format::reading::GraphNote;
use crate::maze::Cost;

pub fn read_below_header<'a>(table: &Table<'a>, draft: &mut Draft<'a>) -> ParseResult<'a> {
    let mut rows = table.clone();
    let header = rows.pop_first();
    draft.skipped_lines.push(header.span);
    read_rows(&rows, &Columns::from_header(&header, &rows, draft)?, Some(&header), draft)
}

pub fn read_below_counts<'a>(counts: &CountedTable<'a>, draft: &mut Draft<'a>) -> ParseResult<'a> {
    counts.begin(draft)?;
    read_rows(&counts.edges, &Columns::without_header(&counts.edges), None, draft)?;
    counts.finish(draft)
}

/// Reads the rows of an array, which has neither counts nor a title.
pub fn read_array_edges<'a>(table: &Table<'a>, draft: &mut Draft<'a>) -> ParseResult<'a> {
    if !table.sample.is_empty() && is_named_header(table, 0) {
        return read_below_header(table, draft);
    }
    read_rows(table, &Columns::without_header(table), None, draft)
}

/// Reads edges that have no recognisable header or counts above them.
pub fn read_plain_edges<'a>(
    table: &Table<'a>,
    hints: &Hints,
    draft: &mut Draft<'a>,
) -> ParseResult<'a> {
    let mut rows = table.clone();
    match rows.pop_last() {
        Some(last) if is_terminator(&last, &rows)? => {
            draft.add_note(GraphNote::Terminator(Quote::new(last.span)));
        }
        _ => rows = table.clone(),
    }
    if hints.skip_lines.is_none() {
        check_first_row(&rows, draft)?;
    }
    check_hyphens(&rows)?;
    read_rows(&rows, &Columns::without_header(&rows), None, draft).map_err(|error| {
        let may_be_lists = hints.graph_format.is_none() && resembles_lists(&rows);
        match error.kind {
            GraphErrorKind::UnevenRow
            | GraphErrorKind::InvalidRow
            | GraphErrorKind::InvalidCost
                if may_be_lists =>
            {
                GraphErrorKind::MaybeLists.at(error.span)
            }
            _ => error,
        }
    })
}

/// Whether the `last` row, such as `0 0` or `-1`, fits none of the rows `above` it.
fn is_terminator<'a>(last: &Row, above: &Table<'a>) -> ParseResult<'a, bool> {
    if above.row_count() == 0 || !is_sentinel(last) {
        return Ok(false);
    }
    let may_be_edge = last.first_value() == "0" && last.value_count() == above.typical_width();
    Ok(!may_be_edge || !NodeStatistics::from_table(above)?.has_zero)
}

/// Asks whether the first row is a header, or leaves that question to the audit.
fn check_first_row<'a>(table: &Table<'a>, draft: &mut Draft<'a>) -> ParseResult<'a> {
    let [first, others @ ..] = &table.sample[..] else { return Ok(()) };
    if others.is_empty() || first.value_count() == 1 {
        return Ok(());
    }
    let has_only_word =
        !is_decimal(first.first_value()) && others.iter().flat_map(Row::values).all(is_decimal);
    if has_only_word || has_usual_words(first) {
        return Err(GraphErrorKind::MaybeHeader.at(first.span));
    }
    if !first.has_number() && first.value_count() == 2 && table.dialect != Dialect::Hyphenated {
        draft.assumptions.push(Assumption::NotHeader(first.span));
    }
    Ok(())
}

/// Refuses `A-B,7` above `B-C,3`, whose first column holds both ends of each edge.
fn check_hyphens<'a>(table: &Table<'a>) -> ParseResult<'a> {
    let halves = || table.sample.iter().filter_map(|row| row.get(0).split_once('-'));
    if table.sample.iter().all(is_hyphenated)
        && halves().any(|(_, to)| halves().any(|(from, _)| from == to))
    {
        return Err(GraphErrorKind::InvalidRow.at(table.sample[0].span));
    }
    Ok(())
}

/// Adds the edges in `table` to `draft`. A row equal to `header` is skipped, since files that were
/// concatenated repeat it.
fn read_rows<'a>(
    table: &Table<'a>,
    columns: &Columns,
    header: Option<&Row>,
    draft: &mut Draft<'a>,
) -> ParseResult<'a> {
    table.for_each_row(|row| {
        let [source, target] = [columns.source, columns.target].map(|column| row.get(column));
        if header.is_some_and(|header| header.fields == row.fields) {
            draft.skipped_lines.push(row.span);
            return Ok(());
        }
        if target.is_empty() && row.value_count() == 1 {
            return add_isolated_node(row, source, draft);
        }
        if row.width() > columns.width {
            let has_cost = columns.cost.is_none() && row.width() == columns.width + 1;
            let kind =
                if has_cost { GraphErrorKind::UnevenRow } else { GraphErrorKind::InvalidRow };
            return Err(kind.at(row.span));
        }
        let node_count = draft.builder.node_count();
        let nodes = [row.add_node(draft, source)?, row.add_node(draft, target)?];
        if header.is_none() && draft.builder.node_count() > node_count {
            check_new_names(row, [source, target])?;
        }
        let cost = match columns.cost {
            Some(column) => read_cost_field(table, row, row.get(column), draft)?,
            None => None,
        };
        let is_one_way = columns
            .direction
            .is_some_and(|column| row.get(column).eq_ignore_ascii_case("directed"));
        draft.add_edge(nodes, cost, !is_one_way)
    })
}

/// Adds the node of a row that has no other value.
fn add_isolated_node<'a>(row: &Row<'a>, name: &str, draft: &mut Draft<'a>) -> ParseResult<'a> {
    // Unless quotes or a delimiter show that it is a field, it may be a heading or a broken row.
    let is_bare = row.span.trim() == name;
    if is_number(name) || (is_bare && name.contains([',', ';', ':', '，', '\t', ' '])) {
        return Err(GraphErrorKind::InvalidRow.at(row.span));
    }
    if is_bare && name.contains('-') {
        draft.assumptions.push(Assumption::OneName(row.span.trim()));
    }
    row.add_node(draft, name).map(drop)
}

/// Refuses `1 2,3`, which lacks a comma, and `Ash 1.5 2.5`, which is a position.
fn check_new_names<'a>(row: &Row<'a>, [source, target]: [&str; 2]) -> ParseResult<'a> {
    let is_number_list = |name: &str| name.contains(' ') && name.split_whitespace().all(is_number);
    let is_coordinate = is_decimal(target) && target.contains('.') && !is_number(source);
    let is_suspect = is_number_list(source) || is_number_list(target) || is_coordinate;
    if is_suspect && !row.span.contains(['"', '\'']) {
        return Err(GraphErrorKind::InvalidRow.at(row.span));
    }
    Ok(())
}

/// `field` is a number, an attribute dictionary, or an argument such as `weight=7`.
fn read_cost_field<'a>(
    table: &Table<'a>,
    row: &Row<'a>,
    field: &str,
    draft: &mut Draft<'a>,
) -> ParseResult<'a, Option<Cost>> {
    if let Ok(integer) = field.parse::<u32>() {
        return Ok(Some(Cost::whole(integer.into())));
    }
    if field.is_empty() {
        return Err(GraphErrorKind::UnevenRow.at(row.span));
    }
    match row.span.rmatches(field).next() {
        Some(span) if span.starts_with('{') && get_content(span).is_some() => {
            read_cost(draft, &parse_attributes(strip_delimiters(span))?)
        }
        Some(span) if span.starts_with("weight=") => read_cost(draft, parse_entry(span).as_slice()),
        _ => table.parse_cost(row, field).map(Some),
    }
}
