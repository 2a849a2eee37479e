//! Finds the distances that are printed beside nodes: a row for each node, a mapping such as
//! `{A: 0, B: 1}`, an array in the order of the nodes, or a distance beside each dequeue.

use foldhash::HashSet;

use super::audit::{Audit, Role};
use super::distances::{DistanceTable, TableEntry, has_exact_distances};
use super::label::{ListLabel, OTHER_QUANTITY};
use super::node_list::{NodeList, read_node};
use super::parse::fields::{FieldKind, NodeSyntax};
use super::parse::output::{Column, Item};
use super::parse::vocabulary::Tags;
use super::task::Asked;
use crate::maze::{Coords, Cost};

/// The maximum count of numbers after a node that are searched for its distance.
const MAX_OFFSETS: usize = 3;
const OTHER_LABELS: Tags =
    OTHER_QUANTITY.union(Tags::STATE).union(Tags::IDENTIFIER).union(Tags::ORDINAL);

/// A node, and the number beside it.
#[derive(Clone, Copy)]
struct Row<'a> {
    node: Coords,
    /// The item that names the node, and that of the number. In an array or a tuple they are one.
    key: Item<'a>,
    item: Item<'a>,
    value_index: usize,
}

/// The row whose distance is at `offset` in `item`.
fn read_row<'a>(audit: &Audit, item: Item<'a>, offset: usize) -> Option<Row<'a>> {
    let arity = audit.output.syntax.arity();
    let is_key = |key: &Item| {
        key.kind == FieldKind::Nodes && !key.tags.contains(Tags::STATE)
            || audit.role(key.range().start) == Role::Dequeued
    };
    let is_start =
        |key: Item| read_node(audit, key, 0).is_some_and(|node| audit.task.is_start(node));
    let mut keys = item.earlier().take(MAX_OFFSETS + 1).filter(is_key);
    let (key, key_offset, offset) = match (keys.next(), keys.next()) {
        // "The distance of B from A".
        (Some(start), Some(key))
            if key.index + 1 == start.index
                && start.tags.contains(Tags::NODE)
                && is_start(start)
                && start.is_single_node() =>
        {
            (key, 0, offset)
        }
        // "A -> B: 4" is about B, and "B A 4" gives the parent of B.
        (Some(key), _) if is_start(key) => (key, key.values.len().checked_sub(arity)?, offset),
        (Some(key), _) => (key, 0, offset),
        // A tuple such as `0 1 2` has its own key.
        (None, _) if item.values.len() <= arity + MAX_OFFSETS => (item, 0, arity + offset),
        (None, _) => return None,
    };
    let value_index = item.range().nth(offset)?;
    Some(Row { node: read_node(audit, key, key_offset)?, key, item, value_index })
}

/// The numbers of `column`, or of its last item, as the distances of a graph's nodes in order: that of
/// their names, and that of the file.
fn read_arrays<'a>(audit: &Audit, column: Column<'a>) -> Option<Vec<Vec<Row<'a>>>> {
    let (task, last, graph) = (audit.task, column.last(), audit.task.graph()?);
    let numbers: Vec<(Item, usize)> = match last.kind {
        FieldKind::Scalar if last.index == 0 => {
            column.items().map(|item| (item, item.range().start)).collect()
        }
        _ => last.range().map(|index| (last, index)).collect(),
    };
    // An array that counts from 1 has one number too many, and some programs leave out the start.
    let excess = (numbers.len() + 1)
        .checked_sub(graph.node_count())
        .filter(|&excess| excess <= 2 && numbers.len() > 1)?;
    let in_file_order = graph
        .nodes()
        .map(|node| task.coords(node))
        .filter(|&node| excess > 0 || !task.is_start(node));
    let in_file_order: Vec<Coords> = in_file_order.collect();
    let mut in_name_order = in_file_order.clone();
    in_name_order.sort_by_cached_key(|&node| task.sort_key(node));
    let to_row = |(node, &(item, value_index))| Row { node, key: item, item, value_index };
    let to_rows =
        |nodes: Vec<Coords>| nodes.into_iter().zip(&numbers[excess / 2..]).map(to_row).collect();
    (!last.context().intersects(Tags::LIST) || is_labelled(last))
        .then(|| vec![to_rows(in_name_order), to_rows(in_file_order)])
}

fn is_counter(audit: &Audit, rows: &[Row]) -> bool {
    let get_value = |row: &Row| audit.output.values[row.value_index].to_integer();
    (0..=1).any(|first| rows.iter().zip(first..).all(|(row, count)| get_value(row) == Some(count)))
}

fn is_labelled(item: Item) -> bool {
    item.context().intersects(Tags::MEASURE | Tags::SHORTEST) && !item.tags.intersects(OTHER_LABELS)
}

fn to_table<'a>(audit: &Audit<'a>, rows: &[Row]) -> DistanceTable<'a> {
    let (task, output) = (audit.task, audit.output);
    let to_entry = |row: &Row| {
        let (distance, line) =
            (Some(output.values[row.value_index]), output.find_line(row.value_index));
        TableEntry { node: row.node, distance, line }
    };
    let is_start_at_one = |row: &Row| {
        task.is_start(row.node) && output.values[row.value_index].to_integer() == Some(1)
    };
    let counts_cells = task.asked == Asked::BreadthFirst && rows.iter().any(is_start_at_one);
    DistanceTable::new(task, rows.iter().map(to_entry).collect(), Cost::whole(counts_cells.into()))
}

/// Whether `list` runs down the keys of a graph's table, which are no dequeues even if they could be.
pub fn are_table_keys(audit: &Audit, list: &NodeList) -> bool {
    let is_candidate = audit.task.graph().is_some()
        && has_exact_distances(audit.task)
        && list.is_contiguous()
        && matches!(list.label(), ListLabel::Distance | ListLabel::Unknown)
        && !list.first().template().tags.contains(Tags::DEQUEUE);
    let rows = list.sources.iter().map(|&(key, _)| {
        let item = if key.kind == FieldKind::Numbers { key } else { key.later().next()? };
        read_row(audit, item, 0).filter(|_| item.kind != FieldKind::Nodes)
    });
    // A search that stops early has fewer dequeues than a table has rows.
    is_candidate
        && rows
            .collect::<Option<Vec<Row>>>()
            .is_some_and(|rows| to_table(audit, &rows).find_missing_node().is_none())
}

pub fn judge(audit: &mut Audit) {
    let output = audit.output;
    let may_hold_distances = |column: &Column| {
        column.last().kind != FieldKind::Nodes && !column.last().tags.intersects(OTHER_LABELS)
    };
    for column in
        output.columns().filter(|_| has_exact_distances(audit.task)).filter(may_hold_distances)
    {
        if let Some(arrays) = read_arrays(audit, column) {
            judge_table(audit, arrays);
        }
        let read_rows = |offset| {
            Vec::from_iter(column.items().filter_map(|item| read_row(audit, item, offset)))
        };
        let offsets = 0..MAX_OFFSETS.min(column.last().values.len());
        let readings: Vec<Vec<Row>> =
            offsets.map(read_rows).filter(|rows| !rows.is_empty()).collect();
        match readings.first().map(|rows| audit.role(rows[0].key.range().start)) {
            Some(Role::Dequeued) => judge_dequeue_distances(audit, readings),
            Some(_) => judge_table(audit, readings),
            None => {}
        }
    }
}

/// The number beside each dequeue must be its distance or a counter, unless its label says otherwise.
fn judge_dequeue_distances(audit: &mut Audit, mut readings: Vec<Vec<Row>>) {
    let item = readings[0][0].item;
    let may_be_distance = if item.tags.contains(Tags::UNLABELLED) {
        !item.template().tags.contains(Tags::DEQUEUE)
            && (item.kind == FieldKind::Scalar || item.index == 0)
    } else {
        item.tags.intersects(Tags::DISTANCE | Tags::COST)
    };
    for rows in &mut readings {
        // A later dequeue of a node is stale.
        let mut dequeued = HashSet::default();
        rows.retain(|row| {
            audit.role(row.key.range().start) == Role::Dequeued && dequeued.insert(row.node)
        });
    }
    if !may_be_distance
        || audit.task.uses_heuristic()
        || readings.iter().any(|rows| is_counter(audit, rows))
    {
        return;
    }
    let tables = readings.iter().map(|rows| to_table(audit, rows));
    if let Some(table) = tables
        .min_by_key(DistanceTable::count_wrong_entries)
        .filter(|table| table.count_wrong_entries() > 0)
    {
        audit.report(
            table.judge(false),
            table.is_mostly_right() && item.tags.contains(Tags::DISTANCE),
        );
    }
}

/// Judges the best of the `readings` of one column.
fn judge_table(audit: &mut Audit, mut readings: Vec<Vec<Row>>) {
    let (task, output) = (audit.task, audit.output);
    let Some(&last) = readings[0].last() else { return };
    // Of a table that is printed on one line at every step, the last is the answer.
    let is_inline =
        readings[0].array_windows().any(|[row, next]| row.item.record == next.item.record);
    let column = last.item.column();
    let is_repeated =
        is_inline && last.item.tags.contains(Tags::WORD) && column.get(0).record < last.item.record
            || audit.is_trace_column(column);
    for rows in &mut readings {
        rows.retain(|row| {
            audit.role(row.value_index) == Role::Unexplained
                && (!is_inline || row.item.record == last.item.record)
        });
    }
    readings.retain(|rows| {
        rows.iter().map(|row| row.node).collect::<HashSet<_>>().len() == rows.len().max(1)
    });
    let tables = readings.iter().map(|rows| (rows, to_table(audit, rows)));
    let Some((rows, table)) = tables.min_by_key(|(_, table)| table.count_wrong_entries()) else {
        return;
    };
    let is_labelled = is_labelled(last.item) || is_labelled(last.key);
    // A number beside the start or the goal alone is a length.
    let is_length = rows.len() == 1
        && (task.seeks_goal() && task.is_end_in_any_convention(last.node) || !is_labelled);
    if is_length || !is_labelled && last.key.context().intersects(OTHER_LABELS) {
        return;
    }
    let has_dequeue_keys = last.key.tags.contains(Tags::DEQUEUE) && !is_inline;
    let is_interleaved =
        last.item.record - rows[0].item.record >= rows.len() && task.graph().is_none();
    let is_trace = is_repeated
        || is_interleaved
        || has_dequeue_keys
        || output.record_tags(last.item.record).contains(Tags::LOG);
    let finding = table.judge(rows.len() > 1 && !is_trace);
    let begins_at_zero = rows
        .iter()
        .any(|row| task.is_start(row.node) && output.values[row.value_index].value == 0.0);
    let is_meant = is_labelled || begins_at_zero && table.find_missing_node().is_none();
    if finding.is_right() || is_meant && !is_trace || audit.format.declared_answer.is_some() {
        for row in rows {
            // Besides its distance, a row may give a parent or a count of hops. A path is still judged.
            let others = output
                .items(row.item.record)
                .take_while(|_| !is_inline && rows.len() > 1)
                .filter(|item| item.is_single_node());
            let keys = others
                .chain([row.key])
                .filter(|_| !has_dequeue_keys && (finding.is_right() || task.graph().is_some()));
            keys.chain([row.item]).for_each(|item| audit.explain(item.range()));
        }
        let is_certain = task.graph().is_some()
            && (output.syntax == NodeSyntax::Names || rows.len() > 1)
            || is_labelled && table.is_mostly_right();
        if !finding.is_right() || !table.omits_goal_distance() {
            audit.report(finding, is_certain && (is_labelled || !is_counter(audit, rows)));
        }
    }
}
