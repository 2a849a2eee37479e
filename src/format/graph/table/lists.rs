//! Reads adjacency lists that have no colon: `a b c`, with costs `1 2,8 3,20` or `a b 8 c 20`, or
//! with a degree, `1 2 2 3`.

use foldhash::HashSet;

use super::counts::is_sentinel;
use super::dialect::Dialect;
use super::row::{MAX_EDGE_WIDTH, Row};
use super::source::Table;
use crate::format::graph::draft::Draft;
use crate::format::graph::error::ParseResult;
use crate::format::graph::number::{is_decimal, parse_cost, parse_index};
use crate::format::graph_error::GraphErrorKind;
use crate::format::hints::Hints;
use crate::format::number::is_number;
use crate::format::reading::{GraphForm, GraphNote};
use crate::maze::Node;

/// What follows the node at the head of each row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ListStyle {
    Neighbours,
    /// The number of neighbours, and then the neighbours.
    DegreeAndNeighbours,
    /// `neighbour,cost` in each field.
    Pairs,
    /// A name and a cost in turn.
    Alternating,
}

impl ListStyle {
    fn fits(self, row: &Row) -> bool {
        let mut fields = row.values().skip(1);
        match self {
            Self::Neighbours => true,
            Self::DegreeAndNeighbours => {
                fields.next().and_then(parse_index).is_some_and(|degree| degree == fields.count())
            }
            Self::Pairs => fields.all(|field| {
                field
                    .split_once(',')
                    .is_some_and(|(name, cost)| !name.contains(' ') && is_number(cost))
            }),
            Self::Alternating => {
                row.value_count() % 2 == 1
                    && fields.enumerate().all(|(index, field)| is_number(field) == (index % 2 == 1))
            }
        }
    }
}

/// Whether `rows` of `table` pair neighbours with costs. In CSV, `2,8` would be a name.
fn has_pairs(table: &Table, rows: &[Row]) -> bool {
    matches!(table.dialect, Dialect::Spaces | Dialect::Delimited('\t'))
        && rows.iter().any(|row| row.value_count() > 1)
        && rows.iter().all(|row| ListStyle::Pairs.fits(row))
}

/// Whether the sample is consistent with lists, and is not simply rows of edges.
fn may_be_lists(table: &Table) -> bool {
    let is_edge = |row: &Row, width| {
        let cost = row.values().nth(2).unwrap_or("0");
        let is_isolated_name = row.value_count() == 1 && !is_number(row.first_value());
        let is_terminator =
            is_sentinel(row) && table.last_row.as_ref().is_some_and(|last| last.span == row.span);
        is_isolated_name
            || is_terminator
            || row.value_count() == width && (is_decimal(cost) || cost.starts_with('{'))
    };
    let has_only_edges = |width| table.sample.iter().all(|row| is_edge(row, width));
    // The first row may be the counts, and so repeat a node's number.
    let mut heads = HashSet::default();
    table.sample.iter().skip(1).all(|row| heads.insert(row.first_value()))
        && !has_only_edges(2)
        && !has_only_edges(MAX_EDGE_WIDTH)
}

/// Whether `table` can hardly be anything but lists: costs are paired with neighbours, or every
/// node has exactly one list, in which no neighbour is repeated.
pub fn is_conclusively_lists(table: &Table) -> bool {
    let rows = &table.sample[..];
    let has_counts = rows.first().is_some_and(|row| row.to_integers().is_some());
    if has_pairs(table, &rows[has_counts.into()..]) {
        return true;
    }
    let Some(Ok(draft)) = may_be_lists(table).then(|| read_counted_rows(table)) else {
        return false;
    };
    // `1 2 3` above `2 3` may also be edges, of which one lacks its cost.
    let may_lack_cost = rows.iter().all(|row| (2..=MAX_EDGE_WIDTH).contains(&row.value_count()))
        && rows.iter().any(|row| row.values().nth(2).is_some_and(is_number));
    let is_symmetric = || {
        let arcs = collect_arcs(&draft);
        arcs.iter().all(|&[from, to]| arcs.contains(&[to, from]))
    };
    is_well_formed(&draft) && (!may_lack_cost || is_symmetric())
}

/// Whether `--graph-format lists` could give a right reading of `table`.
pub fn resembles_lists(table: &Table) -> bool {
    let is_word = |value: &str| value.starts_with(char::is_alphabetic) && !value.ends_with(':');
    let is_list = |row: &Row| {
        (row.values().all(is_number) || row.values().all(is_word))
            && row.values().collect::<HashSet<_>>().len() == row.value_count()
    };
    let rows = &table.sample;
    may_be_lists(table)
        && rows.iter().skip(1).all(|row| row.first_value() != rows[0].first_value())
        && (rows.iter().all(is_list) || rows.iter().all(|row| ListStyle::Alternating.fits(row)))
}

fn collect_arcs(draft: &Draft) -> HashSet<[Node; 2]> {
    draft.builder.edges().iter().map(|edge| [edge.from, edge.to]).collect()
}

/// Whether every node has exactly one list, and no list repeats a neighbour.
fn is_well_formed(draft: &Draft) -> bool {
    let node_count = draft.builder.node_count();
    draft.declared_nodes.len() == node_count
        && draft.declared_nodes.iter().collect::<HashSet<_>>().len() == node_count
        && collect_arcs(draft).len() == draft.builder.edges().len()
}

pub fn read_lists<'a>(table: &Table<'a>, hints: &Hints) -> ParseResult<'a, Draft<'a>> {
    let mut draft = read_counted_rows(table)?;
    // networkx writes a two-way edge only in the list of whichever end comes first.
    let mut ranks = vec![0; draft.builder.node_count()];
    for (rank, node) in draft.declared_nodes.iter().enumerate() {
        ranks[node.index()] = rank;
    }
    let edges = draft.builder.edges();
    let leads_forward = edges.iter().all(|edge| ranks[edge.from.index()] <= ranks[edge.to.index()]);
    let is_plain = draft.costed_edge_count == 0 && draft.notes.is_empty();
    if !hints.directed && is_plain && leads_forward && is_well_formed(&draft) {
        draft.builder.set_two_way(true);
        draft.add_note(GraphNote::AssumedTwoWay);
    }
    Ok(draft)
}

/// Reads the lists, but not a first row `N` or `N M` that counts them and their edges.
fn read_counted_rows<'a>(table: &Table<'a>) -> ParseResult<'a, Draft<'a>> {
    let counts = table.sample[0].to_integers().unwrap_or_default();
    if counts.len() <= 2 && counts.first() == Some(&(table.row_count() - 1)) {
        let mut lists = table.clone();
        let header = lists.pop_first();
        let mut draft = read_rows(&lists)?;
        let arc_count = draft.builder.edges().len();
        let counts_edges =
            counts.get(1).is_none_or(|count| [arc_count, arc_count / 2].contains(count));
        if counts_edges && draft.builder.node_count() == counts[0] {
            draft.skipped_lines.push(header.span);
            return Ok(draft);
        }
    }
    read_rows(table)
}

fn read_rows<'a>(table: &Table<'a>) -> ParseResult<'a, Draft<'a>> {
    let rows = &table.sample[..];
    let fits = |style: ListStyle| rows.iter().all(|row| style.fits(row));
    if has_pairs(table, rows) {
        return read_in_style(table, ListStyle::Pairs);
    }
    if fits(ListStyle::Alternating) && rows.iter().any(|row| row.value_count() > 1) {
        return read_in_style(table, ListStyle::Alternating);
    }
    let draft = read_in_style(table, ListStyle::Neighbours)?;
    if rows.len() > 2 && fits(ListStyle::DegreeAndNeighbours) && !is_well_formed(&draft) {
        let mut draft = read_in_style(table, ListStyle::DegreeAndNeighbours)?;
        draft.add_note(GraphNote::DegreeColumn);
        return Ok(draft);
    }
    Ok(draft)
}

fn read_in_style<'a>(table: &Table<'a>, style: ListStyle) -> ParseResult<'a, Draft<'a>> {
    let mut draft = Draft::new(GraphForm::Lists);
    table.for_each_row(|row| {
        if !style.fits(row) {
            return Err(GraphErrorKind::InvalidNeighbour.at(row.span));
        }
        let from = row.add_node(&mut draft, row.first_value())?;
        draft.declared_nodes.push(from);
        let mut fields =
            row.values().skip(1 + usize::from(style == ListStyle::DegreeAndNeighbours));
        while let Some(field) = fields.next() {
            let (name, cost) = match (style, field.split_once(',')) {
                (ListStyle::Pairs, Some((name, cost))) => (name, Some(cost)),
                (ListStyle::Alternating, _) => (field, fields.next()),
                _ => (field, None),
            };
            let cost = cost.map(|cost| parse_cost(cost).map_err(|kind| row.to_error(kind, cost)));
            let to = row.add_node(&mut draft, name)?;
            draft.add_edge([from, to], cost.transpose()?, false)?;
        }
        Ok(())
    })?;
    Ok(draft)
}
