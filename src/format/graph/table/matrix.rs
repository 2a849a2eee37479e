//! Reads an adjacency matrix, whose shape a [`Layout`] gives.

use super::layout::{Layout, is_no_edge, unpack_digits};
use super::row::Row;
use super::source::Table;
use crate::format::graph::draft::Draft;
use crate::format::graph::error::{ParseError, ParseResult};
use crate::format::graph_error::GraphErrorKind;
use crate::format::hints::Hints;
use crate::format::number::parse_number;
use crate::format::reading::GraphForm;
use crate::maze::{Cost, Node};

/// A value this many times the next highest may stand for infinity.
const SENTINEL_RATIO: f64 = 10.0;
/// The same for a value that programmers use so, such as 999 or 2147483647.
const USUAL_SENTINEL_RATIO: f64 = 3.0;

pub fn read_matrix<'a>(
    table: &Table<'a>,
    layout: Layout,
    hints: &Hints,
) -> ParseResult<'a, Draft<'a>> {
    let (mut rows, mut draft) = (table.clone(), Draft::new(GraphForm::Matrix));
    if layout.has_size_row {
        draft.skipped_lines.push(rows.pop_first().span);
    }
    let heading = layout.has_heading.then(|| rows.pop_first());
    let matrix = Matrix { rows, layout, wall: hints.wall.as_deref() };
    matrix.add_nodes(heading.as_ref(), &mut draft)?;

    let statistics = matrix.collect_statistics()?;
    if let Some(error) = statistics.find_sentinel(layout.size).filter(|_| hints.wall.is_none()) {
        return Err(error);
    }
    matrix.for_each_entry(|nodes @ [from, to], row, field| {
        if !matrix.is_no_edge(field) {
            let cost = matrix.rows.parse_cost(row, field)?;
            if cost > Cost::ZERO || (statistics.has_no_edge_marker && from != to) {
                draft.add_edge(nodes, Some(cost), false)?;
            }
        }
        Ok(())
    })?;
    Ok(draft)
}

struct Matrix<'a, 'h> {
    /// Without the size and the heading.
    rows: Table<'a>,
    layout: Layout,
    /// The value of `--wall`.
    wall: Option<&'h str>,
}

/// What the entries of a matrix have in common.
#[derive(Default)]
struct EntryStatistics<'a> {
    /// Whether something other than 0 stands for no edge, so that 0 is an edge that costs nothing.
    has_no_edge_marker: bool,
    highest: f64,
    highest_count: usize,
    /// A row that has the highest value, and that value as it is written.
    highest_span: &'a str,
    highest_field: String,
    second_highest: f64,
}

impl<'a> EntryStatistics<'a> {
    /// A question about the highest value, if it fills many entries of a matrix of this `size` and dwarfs the rest.
    fn find_sentinel(&self, size: usize) -> Option<ParseError<'a>> {
        let is_usual = self.highest >= 1e9
            || ["32767", "65535"].contains(&&*self.highest_field)
            || self.highest.to_string().bytes().all(|digit| digit == b'9') && self.highest >= 99.0;
        let is_sentinel = if is_usual {
            self.highest >= USUAL_SENTINEL_RATIO * self.second_highest
        } else {
            self.highest >= SENTINEL_RATIO * self.second_highest
                && self.highest >= 100.0
                && 4 * self.highest_count >= size * (size - 1)
        };
        let has_other_costs = self.second_highest > 0.0;
        (is_sentinel && has_other_costs && self.highest_count > 1 && !self.has_no_edge_marker).then(
            || GraphErrorKind::MaybeNoEdgeValue.at_field(self.highest_span, &self.highest_field),
        )
    }
}

impl<'a> Matrix<'a, '_> {
    fn is_no_edge(&self, field: &str) -> bool {
        let is_wall = |wall: &str| {
            let number = parse_number(&self.rows.normalize_number(field));
            wall == field || number.is_some_and(|number| parse_number(wall) == Some(number))
        };
        is_no_edge(field) || self.wall.is_some_and(is_wall)
    }

    /// Adds the nodes in the order of the rows, and checks the labels.
    fn add_nodes(&self, heading: Option<&Row<'a>>, draft: &mut Draft<'a>) -> ParseResult<'a> {
        let Layout { size, has_row_labels, .. } = self.layout;
        if let Some(heading) = heading {
            let corner_width = heading.width().checked_sub(size).filter(|&width| width <= 1);
            let corner_width = corner_width.ok_or(GraphErrorKind::NotSquare.at(heading.span))?;
            let labels = heading.fields.iter().skip(corner_width);
            for label in labels.filter(|label| !label.is_empty()) {
                heading.add_node(draft, label)?;
            }
            if draft.builder.node_count() != size {
                return Err(GraphErrorKind::NotSquare.at(heading.span));
            }
        } else if !has_row_labels {
            return draft.add_numbered_nodes(0..size, "");
        }
        let mut expected_nodes = (0..size).map(Node::new);
        self.rows.for_each_row(|row| {
            if has_row_labels && Some(row.add_node(draft, row.get(0))?) != expected_nodes.next() {
                return Err(GraphErrorKind::NotSquare.at(row.span));
            }
            Ok(())
        })
    }

    fn for_each_entry(
        &self,
        mut visit: impl FnMut([Node; 2], &Row<'a>, &str) -> ParseResult<'a>,
    ) -> ParseResult<'a> {
        let mut from = 0;
        self.rows.for_each_row(|row| {
            let row = unpack_digits(row);
            if !self.layout.fits_row(&row) {
                return Err(GraphErrorKind::NotSquare.at(row.span));
            }
            for (to, field) in self.layout.entries(&row).enumerate() {
                visit([from, to].map(Node::new), &row, field)?;
            }
            from += 1;
            Ok(())
        })
    }

    fn collect_statistics(&self) -> ParseResult<'a, EntryStatistics<'a>> {
        let mut statistics = EntryStatistics::default();
        self.for_each_entry(|[from, to], row, field| {
            if field == "0" {
                return Ok(());
            }
            if self.is_no_edge(field) {
                // A dash on the diagonal says nothing about the other entries.
                let is_marker = from != to || field.to_lowercase().contains("inf");
                statistics.has_no_edge_marker |= is_marker && !field.is_empty() && !is_zero(field);
                return Ok(());
            }
            let number = parse_number(&self.rows.normalize_number(field)).unwrap_or(0.0);
            if number > statistics.highest {
                statistics.second_highest = std::mem::replace(&mut statistics.highest, number);
                statistics.highest_count = 1;
                statistics.highest_span = row.span;
                field.clone_into(&mut statistics.highest_field);
            } else if number < statistics.highest {
                statistics.second_highest = statistics.second_highest.max(number);
            } else {
                statistics.highest_count += 1;
            }
            Ok(())
        })?;
        Ok(statistics)
    }
}

fn is_zero(field: &str) -> bool {
    parse_number(field) == Some(0.0)
}
