//! Parses an array of arrays: edges, a matrix, or a list of neighbours for each node.

use crate::format::graph::draft::Draft;
use crate::format::graph::error::ParseResult;
use crate::format::graph::number::{parse_cost, parse_index};
use crate::format::graph::table::{Layout, MAX_EDGE_WIDTH, Table, read_matrix};
use crate::format::graph::value::{get_content, split_items};
use crate::format::graph_error::GraphErrorKind;
use crate::format::hints::{GraphFormat, Hints};
use crate::format::reading::GraphForm;
use crate::maze::{Cost, Node};

/// The form that the name of a variable or a key implies.
pub fn get_implied_format(name: &str) -> Option<GraphFormat> {
    let name = name.to_lowercase();
    let contains_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
    if contains_any(&["matri", "adjmat", "adj_mat"]) {
        Some(GraphFormat::Matrix)
    } else if name == "e" || contains_any(&["edge", "links", "roads", "connections", "flights"]) {
        Some(GraphFormat::Edges)
    } else {
        contains_any(&["adj", "neighbo"]).then_some(GraphFormat::Lists)
    }
}

/// The form of the array named `name`, whose rows are `table` and whose text is `content`.
pub fn detect_format<'a>(
    name: &str,
    content: &'a str,
    table: &Table<'a>,
) -> ParseResult<'a, GraphFormat> {
    let (implied, width) = (get_implied_format(name), table.typical_width());
    let is_narrow = width <= MAX_EDGE_WIDTH;
    if implied == Some(GraphFormat::Edges) && is_narrow {
        return Ok(GraphFormat::Edges);
    }
    if implied == Some(GraphFormat::Matrix) || Layout::infer(table).is_conclusive {
        return Ok(GraphFormat::Matrix);
    }
    let is_ragged = table.sample.iter().any(|row| row.value_count() != width) || width < 2;
    let Ok(lists) = IndexLists::scan(content) else {
        return Ok(if is_narrow { GraphFormat::Edges } else { GraphFormat::Matrix });
    };
    let is_symmetric = || lists.is_symmetric(lists.find_base());
    match implied {
        _ if is_ragged || !is_narrow || lists.has_costs => Ok(GraphFormat::Lists),
        Some(GraphFormat::Lists) if is_symmetric() => Ok(GraphFormat::Lists),
        _ if implied.is_some() || is_symmetric() => Err(GraphErrorKind::AmbiguousArray.at(content)),
        _ => Ok(GraphFormat::Edges),
    }
}

pub fn parse_matrix<'a>(table: &Table<'a>, hints: &Hints) -> ParseResult<'a, Draft<'a>> {
    read_matrix(table, Layout::infer(table), hints)
}

pub fn parse_lists(content: &str) -> ParseResult<'_, Draft<'_>> {
    let lists = IndexLists::scan(content)?;
    let (base, mut draft) = (lists.find_base(), Draft::new(GraphForm::Lists));
    draft.add_numbered_nodes(base..base + lists.row_count, content)?;
    for_each_neighbour(content, |row, (number, _), cost| {
        draft.add_edge([row, number - base].map(Node::new), cost, false)
    })?;
    Ok(draft)
}

/// An array whose nth row lists the numbers of the nth node's neighbours.
struct IndexLists<'a> {
    content: &'a str,
    row_count: usize,
    has_zero: bool,
    highest: usize,
    has_costs: bool,
}

impl<'a> IndexLists<'a> {
    /// Fails unless each neighbour is a node, and occurs once in its row.
    fn scan(content: &'a str) -> ParseResult<'a, Self> {
        let row_count = split_items(content).count();
        let mut lists = Self { content, row_count, has_zero: false, highest: 0, has_costs: false };
        // For each number, the last row that had it.
        let mut last_rows = vec![usize::MAX; row_count + 1];
        for_each_neighbour(content, |row, (number, span), cost| {
            lists.has_zero |= number == 0;
            lists.highest = lists.highest.max(number);
            lists.has_costs |= cost.is_some();
            let is_in_range = lists.highest < row_count + usize::from(!lists.has_zero);
            if is_in_range
                && (std::mem::replace(&mut last_rows[number], row) != row || cost.is_some())
            {
                return Ok(());
            }
            Err(GraphErrorKind::InvalidIndexList.at(span))
        })?;
        Ok(lists)
    }

    /// The number of the first node: 1 if the neighbours need that, and otherwise 0.
    fn find_base(&self) -> usize {
        let needs_one =
            || self.highest == self.row_count || (!self.has_costs && self.is_symmetric(1));
        usize::from(!self.has_zero && self.highest > 0 && needs_one())
    }

    /// Whether each edge has an opposite and none is a loop, if the first node is number `base`.
    fn is_symmetric(&self, base: usize) -> bool {
        // A sum of hashes does not depend on the order of the edges.
        let (hasher, mut balance) = (foldhash::quality::FixedState::default(), 0_u64);
        let hash = |from: usize, to: usize| std::hash::BuildHasher::hash_one(&hasher, (from, to));
        let result = for_each_neighbour(self.content, |row, (to, span), _| {
            let from = row + base;
            balance = balance.wrapping_add(hash(from, to)).wrapping_sub(hash(to, from));
            if from == to { Err(GraphErrorKind::InvalidIndexList.at(span)) } else { Ok(()) }
        });
        result.is_ok() && balance == 0
    }
}

/// Calls `visit` for each `2` or `(2, 7)`, with the row's index, the number, its span and the cost.
fn for_each_neighbour<'a>(
    content: &'a str,
    mut visit: impl FnMut(usize, (usize, &'a str), Option<Cost>) -> ParseResult<'a>,
) -> ParseResult<'a> {
    for (row_index, row) in split_items(content).enumerate() {
        for item in split_items(get_content(row).ok_or(GraphErrorKind::InvalidIndexList.at(row))?) {
            let error = GraphErrorKind::InvalidIndexList.at(item);
            let (number, cost) = match get_content(item).map(split_items) {
                None => (item, None),
                Some(mut pair) => {
                    let [Some(number), Some(cost), None] = std::array::from_fn(|_| pair.next())
                    else {
                        return Err(error);
                    };
                    (number, Some(parse_cost(cost).map_err(|kind| kind.at(cost))?))
                }
            };
            visit(row_index, (parse_index(number).ok_or(error)?, item), cost)?;
        }
    }
    Ok(())
}
