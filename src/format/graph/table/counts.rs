//! Recognises the numbers that an online judge writes around its edges: `N M`, perhaps followed by
//! a start and a goal, on one line or several, and a last line such as `0 0`.

use std::ops::Range;

use super::row::{MAX_EDGE_WIDTH, Row};
use super::source::Table;
use crate::format::error::Quote;
use crate::format::graph::draft::{Draft, Endpoint};
use crate::format::graph::error::ParseResult;
use crate::format::graph::number::parse_index;
use crate::format::graph_error::GraphErrorKind;
use crate::format::hints::{End, Hints};
use crate::format::number::is_number;
use crate::format::reading::GraphNote;

/// `N M S T`.
const MAX_HEADER_NUMBERS: usize = 4;
/// A count of edges that is off by at most this many was meant as a count.
const MAX_MISCOUNT: usize = 2;
/// With fewer edges than this, a first edge often resembles counts by chance.
const MIN_CONCLUSIVE_EDGES: usize = 4;

/// A table of edges, and the counts that were above it.
pub struct CountedTable<'a> {
    pub edges: Table<'a>,
    /// The rows that were removed from the top.
    header: Vec<Row<'a>>,
    /// A removed last row: a terminator, or the start and the goal.
    trailer: Option<Row<'a>>,
    /// The numbers of the nodes, unless the nodes have names.
    node_numbers: Option<Range<usize>>,
    node_count: usize,
    endpoints: Vec<usize>,
}

/// What the first two columns of a table hold.
#[derive(Default)]
pub struct NodeStatistics<'a> {
    pub has_zero: bool,
    has_names: bool,
    /// The two highest distinct numbers, the highest first, each with its row.
    highest: [(usize, &'a str); 2],
}

impl<'a> NodeStatistics<'a> {
    pub fn from_table(table: &Table<'a>) -> ParseResult<'a, Self> {
        let mut statistics = Self::default();
        table.for_each_row(|row| {
            statistics.add_row(row);
            Ok(())
        })?;
        Ok(statistics)
    }

    fn add_row(&mut self, row: &Row<'a>) {
        for number in row.values().take(2).map(parse_index) {
            let [first, second] = self.highest;
            match number {
                None => self.has_names = true,
                Some(0) => self.has_zero = true,
                Some(number) if number > first.0 => self.highest = [(number, row.span), first],
                Some(number) if number < first.0 && number > second.0 => {
                    self.highest[1] = (number, row.span);
                }
                Some(_) => {}
            }
        }
    }
}

/// Whether every value of `row` is 0, or every value is -1.
pub fn is_sentinel(row: &Row) -> bool {
    ["0", "-1"].iter().any(|&sentinel| row.values().all(|value| value == sentinel))
}

/// `None` if `table` begins with an edge.
///
/// # Errors
/// If it begins with numbers that are no edge, or nearly fit as counts, but do not fit.
pub fn find_counts<'a>(
    table: &Table<'a>,
    hints: &Hints,
) -> ParseResult<'a, Option<CountedTable<'a>>> {
    let (mut edges, edge_width) = (table.clone(), table.typical_width());
    let (mut header, mut numbers) = (Vec::new(), Vec::new());
    while let Some(integers) = edges.sample.first().and_then(Row::to_integers)
        && (header.is_empty() || integers.len() < edge_width.max(2))
        && numbers.len() + integers.len() <= MAX_HEADER_NUMBERS
    {
        numbers.extend(integers);
        header.push(edges.pop_first());
    }
    let (node_count, edge_count, mut endpoints) = match numbers[..] {
        [] => return Ok(None),
        // The size of a matrix.
        [_] if edge_width > MAX_EDGE_WIDTH => return Ok(None),
        // A lone number counts the rows, or else the nodes of a tree.
        [count] if count == edges.row_count() => (usize::MAX, count, Vec::new()),
        [count] => (count, count.saturating_sub(1), Vec::new()),
        [nodes, edges, ref endpoints @ ..] => (nodes, edges, endpoints.to_vec()),
    };
    let first_span = header[0].span;
    let could_be_edge = header.len() == 1 && header[0].value_count() == edge_width;

    let mut trailer = None;
    if let Some(last) = edges.last_row.as_ref().filter(|_| edges.row_count() - 1 == edge_count) {
        let integers = last.to_integers().filter(|integers| integers.len() < edge_width);
        if is_sentinel(last) {
            trailer = edges.pop_last();
        } else if let Some(integers) = integers.filter(|_| endpoints.is_empty()) {
            (endpoints, trailer) = (integers, edges.pop_last());
        }
    }
    let row_count = edges.row_count();
    let is_exact = edge_count == row_count;
    let has_names =
        !edges.sample.is_empty() && !edges.sample.iter().any(|row| is_number(row.first_value()));
    let could_be_edge = could_be_edge && !has_names;
    if could_be_edge && edge_count.abs_diff(row_count) > MAX_MISCOUNT {
        return Ok(None);
    }

    let statistics = NodeStatistics::from_table(&edges)?;
    let is_zero_based = statistics.has_zero || endpoints.contains(&0);
    let node_numbers =
        usize::from(!is_zero_based)..node_count.saturating_add((!is_zero_based).into());
    let [highest, second_highest] = statistics.highest;
    let covers_nodes = node_count > 0 && highest.0 < node_numbers.end;
    // In an edge with a cost, the second number would be a node and the third a cost.
    let is_edge_with_cost = could_be_edge
        && edge_count <= node_count
        && endpoints.iter().any(|endpoint| !node_numbers.contains(endpoint));
    if is_exact && covers_nodes && !is_edge_with_cost {
        let is_numbered = !statistics.has_names && node_count != usize::MAX;
        let node_numbers = is_numbered.then_some(node_numbers);
        return Ok(Some(CountedTable {
            edges,
            header,
            trailer,
            node_numbers,
            node_count,
            endpoints,
        }));
    }

    let may_ask = !could_be_edge || (edge_width == 2 && hints.skip_lines.is_none());
    let is_conclusive = !could_be_edge || row_count >= MIN_CONCLUSIVE_EDGES;
    if may_ask && is_exact && is_conclusive && second_highest.0 < node_numbers.end {
        return Err(GraphErrorKind::NodeOutOfRange.at_field(highest.1, &highest.0.to_string()));
    }
    // One extra row may be the start and the goal. An M above N would be a node used nowhere else.
    let is_near_miss = covers_nodes
        && highest.0.saturating_add(2) >= node_numbers.end
        && (edge_count > node_count || (edge_count + 1 == row_count && is_conclusive));
    if !could_be_edge || (may_ask && is_near_miss) {
        return Err(GraphErrorKind::WrongCounts.at(first_span));
    }
    Ok(None)
}

impl<'a> CountedTable<'a> {
    /// Adds the numbered nodes, the start and the goal to an empty `draft`.
    pub fn begin(&self, draft: &mut Draft<'a>) -> ParseResult<'a> {
        draft.skipped_lines.extend(self.header.iter().map(|row| row.span));
        let mut span = self.header[self.header.len() - 1].span;
        match &self.trailer {
            Some(row) if is_sentinel(row) => {
                draft.add_note(GraphNote::Terminator(Quote::new(row.span)));
            }
            Some(row) => span = row.span,
            None => {}
        }
        for (end, number) in End::BOTH.into_iter().zip(&self.endpoints) {
            draft.endpoints.push(Endpoint { end, name: number.to_string().into(), span });
            draft.add_note(GraphNote::HeaderEndpoint(end, *number));
        }
        draft.add_numbered_nodes(self.node_numbers.clone().unwrap_or_default(), self.header[0].span)
    }

    /// Checks that the count covers the nodes, which may have names.
    pub fn finish(&self, draft: &Draft) -> ParseResult<'a> {
        let error = GraphErrorKind::WrongCounts.at(self.header[0].span);
        if draft.builder.node_count() <= self.node_count { Ok(()) } else { Err(error) }
    }
}
