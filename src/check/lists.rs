//! Lists the candidates for an order or a path, and accepts those that are right. That takes little
//! evidence, since a list is seldom right by chance.

use super::audit::{Audit, Finding, MAX_SINGLE_PRINTS, Role};
use super::evidence::Answer;
use super::label::{ListLabel, OTHER_QUANTITY, classify_list};
use super::node_list::{self, Layout, NodeList};
use super::parse::fields::{FieldKind, NodeSyntax};
use super::parse::output::{Column, Item};
use super::parse::vocabulary::Tags;
use super::task::Task;
use super::verdict::Part;
use super::{order, path, tables};

/// Each list costs a simulated search, so later columns are left unexplained.
const MAX_COLUMNS: usize = 400;

/// The columns that may hold nodes. Those labelled as dequeues come first.
pub fn list_columns<'a>(audit: &Audit<'a>) -> Vec<Column<'a>> {
    let syntax = audit.output.syntax;
    let of_length = Tags::MEASURE | Tags::SHORTEST | Tags::PATH_UNIT | Tags::DEPTH;
    let of_number = of_length | OTHER_QUANTITY | Tags::TOTAL | Tags::IDENTIFIER | Tags::ORDINAL;
    let may_hold_nodes = |column: &Column| match column.last() {
        item if item.kind == FieldKind::Nodes => true,
        item if item.kind == FieldKind::Numbers => classify_list(item) != ListLabel::Distance,
        // The number after a name, as in `4: 2`, is a value of a table.
        item if item.tags.contains(Tags::UNLABELLED)
            && item.earlier().take(1).any(|key| key.kind == FieldKind::Nodes) =>
        {
            false
        }
        item => syntax == NodeSyntax::NumericNames && !item.tags.intersects(of_number),
    };
    let columns = audit.output.columns().filter(may_hold_nodes);
    let mut columns: Vec<Column> = columns.take(MAX_COLUMNS).collect();
    columns.sort_by_key(|column| classify_list(column.get(0)) != ListLabel::Dequeue);
    columns
}

/// Whether the label of `column` allows it to be an order or a path.
pub fn may_be_answer(column: &Column) -> bool {
    let labels = [column.get(0), column.last()].map(classify_list);
    labels != [ListLabel::NonAnswer; 2]
}

/// The lists in `column` that may be answers: the vertical ones, and then the last few inline ones.
pub fn list_candidates<'a>(audit: &Audit, column: Column<'a>) -> Vec<NodeList<'a>> {
    let (first, tags) = (column.get(0), column.get(0).tags);
    // As in "Path to B: ...", where B is no node of that path.
    let is_sentence = tags.contains(Tags::NODE) && tags.intersects(Tags::PATH | Tags::MEASURE);
    let mut lists = if is_sentence { Vec::new() } else { node_list::read_vertical(audit, column) };
    // One node alone is an order only under a label, or if it is all that was printed.
    let is_alone = audit.output.values.len() == first.values.len() && !tags.contains(Tags::WORD);
    let is_one_node = first.kind == FieldKind::Nodes && first.is_single_node() && column.len() == 1;
    let may_be_order = is_one_node && (is_alone || classify_list(first) == ListLabel::Dequeue);
    lists.retain(|list| list.nodes.len() > 1 || may_be_order);
    lists.retain(|list| !tables::are_table_keys(audit, list));

    let is_inline = |item: &Item| !item.is_single_node() || is_one_node;
    let count = if is_repeated(audit, column) { 1 } else { MAX_SINGLE_PRINTS };
    let items: Vec<Item> = column.items().rev().filter(is_inline).take(count).collect();
    let inline = items.into_iter().rev().flat_map(|item| node_list::read_inline(audit, item));
    lists.extend(inline.filter(|list| list.nodes.len() > 1 || is_presented_as_path(list)));
    lists.retain(|list| !is_phrase(audit.task, list));
    lists
}

/// Whether a loop printed the inline lists of `column`, so that even the last may be no answer.
pub fn is_repeated(audit: &Audit, column: Column) -> bool {
    let is_list = |&item: &Item| !item.is_single_node() && audit.is_unexplained(item);
    audit.is_trace_column(column)
        || column.last().tags.contains(Tags::WORD) && column.len() > 1
        || column.items().filter(is_list).nth(MAX_SINGLE_PRINTS).is_some()
}

pub fn is_presented_as_path(list: &NodeList) -> bool {
    let tags = list.first().context();
    list.label() == ListLabel::Path && tags.contains(Tags::COLON) && !tags.contains(Tags::NEGATION)
}

/// Whether `list` only names the ends, as in "from A to H" and "A -> H: 3".
fn is_phrase(task: &Task, list: &NodeList) -> bool {
    let has_words = list.first().tags.intersects(Tags::NODE | Tags::WORD)
        && !matches!(list.label(), ListLabel::Dequeue | ListLabel::Order);
    let is_followed = list.layout == Layout::Inline && list.last().later().next().is_some();
    list.nodes.len() == 2
        && path::has_both_ends(task, &list.nodes)
        && (has_words || is_followed)
        && !is_presented_as_path(list)
}

pub fn is_unclaimed(audit: &Audit, list: &NodeList) -> bool {
    audit.role(list.value_index(0)) == Role::Unexplained
}

/// Explains the nodes of `list` with `role`, and the values between them.
pub fn claim(audit: &mut Audit, list: &NodeList, role: Role) {
    let (output, head, tail) = (audit.output, list.first(), list.last());
    if list.layout == Layout::Inline {
        // In `A (0) -> C (2)` the last node has its number too.
        let is_annotation = |next: &Item| next.continues_previous && head.index < tail.index;
        let end = tail.later().next().filter(is_annotation).unwrap_or(tail).range().end;
        return audit.explain(head.range().start..end);
    }
    for index in 0..list.sources.len() {
        let start = list.value_index(index);
        audit.assign(start..start + output.syntax.arity(), role);
    }
    let find_step =
        |item: Item| list.sources.partition_point(|(source, _)| source.record <= item.record);
    let of_answer = Tags::PATH | Tags::MEASURE | Tags::SHORTEST | Tags::PATH_UNIT | Tags::RESULT;
    let records: Vec<usize> = match role {
        Role::Dequeued => list.records().collect(),
        _ => list.sources.iter().map(|(item, _)| item.record).collect(),
    };
    for item in records.into_iter().flat_map(|record| output.items(record)) {
        let column = item.column();
        // A label of an answer is trace only if it is printed in several steps.
        let is_interleaved = || {
            audit.is_trace_column(column) || find_step(column.get(0)) != find_step(column.last())
        };
        let is_repeated = role == Role::Dequeued || column.len() > 1;
        if is_repeated && !item.context().intersects(of_answer)
            || list.nodes.len() == 1
            || is_interleaved()
        {
            audit.mark_as_trace(item);
        }
    }
}

pub fn record_order(audit: &mut Audit, list: &NodeList, mut finding: Finding) {
    claim(audit, list, Role::Dequeued);
    if audit.dequeues.is_empty() || !finding.is_right() {
        audit.dequeues.clone_from(&list.nodes);
    }
    if list.layout != Layout::Inline && audit.trace_records.is_empty() {
        audit.trace_records = list.records();
    }
    // In a corridor, what passes for the order may be meant as the path.
    if list.label() == ListLabel::Unknown
        && finding.is_right()
        && path::is_complete_and_right(audit.task, &list.nodes)
    {
        finding.answer = Some(Answer::Path(list.nodes.clone()));
    }
    audit.findings.push(finding);
}

fn accept(audit: &mut Audit, list: &NodeList) {
    let (task, label, has_order) = (audit.task, list.label(), !audit.dequeues.is_empty());
    let may_be_order = match label {
        // A title may speak of a path. On a graph with no goal, so may the label of a traversal.
        ListLabel::Path if task.seeks_goal() => {
            !is_presented_as_path(list) && !list.first().tags.contains(Tags::PATH)
        }
        ListLabel::Path => !has_order,
        ListLabel::Order | ListLabel::Dequeue | ListLabel::Unknown => true,
        ListLabel::Distance | ListLabel::NonAnswer => false,
    };
    let order = (may_be_order && task.is_start(list.nodes[0])).then(|| order::judge(audit, list));
    let may_be_path = task.seeks_goal()
        && (label == ListLabel::Unknown || list.first().context().contains(Tags::PATH));
    // Among the lines of a loop, some short list joins the ends by chance.
    let is_in_loop = !list.is_contiguous()
        || list.layout == Layout::Inline && is_repeated(audit, list.first().column());
    let path = (may_be_path && (!is_in_loop || path::has_both_ends(task, &list.nodes)))
        .then(|| path::judge(audit, list));
    match (order.filter(Finding::is_right), path.filter(Finding::is_right)) {
        (Some(order), None) => record_order(audit, list, order),
        (Some(order), _) if list.layout != Layout::Inline && !has_order => {
            record_order(audit, list, order);
        }
        (_, Some(path)) => {
            claim(audit, list, Role::Explained);
            audit.findings.push(path);
        }
        (None, None) => {}
    }
}

pub fn accept_right_lists(audit: &mut Audit) {
    for column in list_columns(audit).into_iter().filter(may_be_answer) {
        for list in list_candidates(audit, column) {
            if is_unclaimed(audit, &list) {
                accept(audit, &list);
            }
        }
        if column.len() > 1 && !column.items().all(Item::is_single_node) {
            judge_paths_to_each_node(audit, column);
        }
    }
}

/// Accepts a column that has a right path from the start to each of several nodes.
fn judge_paths_to_each_node(audit: &mut Audit, column: Column) {
    let (task, last) = (audit.task, column.last());
    let is_wrong = |&item: &Item| {
        !node_list::read_nodes(audit, item)
            .is_some_and(|nodes| path::is_right_to_last(task, &nodes))
    };
    let is_table = task.graph().is_some() && !audit.is_trace_column(column);
    match column.items().find(is_wrong) {
        Some(item) if is_table && last.tags.contains(Tags::PATH | Tags::COLON) => {
            audit.doubt(item.line());
        }
        // "From A to B" gives no path.
        None if !last.tags.contains(Tags::LINK) || last.tags.contains(Tags::UNLABELLED) => {
            column.items().for_each(|item| audit.explain(item.range()));
            let finding =
                Finding { part: Part::Path, line: last.line(), fault: None, answer: None };
            audit.findings.extend(is_table.then_some(finding));
        }
        _ => {}
    }
}

/// Some programs print a node as they enqueue it, and so perhaps never a start.
pub fn accept_enqueue_order(audit: &mut Audit) {
    let maze = &audit.task.maze;
    let is_dequeue =
        |item: Item| item.kind == FieldKind::Nodes || item.tags.contains(Tags::DEQUEUE);
    for column in list_columns(audit) {
        if !audit.dequeues.is_empty() || column.get(0).earlier().any(is_dequeue) {
            continue;
        }
        let mut lists = list_candidates(audit, column);
        lists.retain(|list| list.label() != ListLabel::Path && list.nodes.len() > 1);
        for mut list in lists {
            if !audit.task.is_start(list.nodes[0]) {
                list.nodes.splice(..0, maze.starts().map(|start| maze.size().coords(start)));
            }
            let finding = order::judge(audit, &list);
            if finding.is_right() && path::has_no_repeat(&list.nodes) {
                // The records between them are not trace: they may be the dequeues, and wrong.
                claim(audit, &list, Role::Explained);
                audit.dequeues = list.nodes;
                return audit.findings.push(finding);
            }
        }
    }
}
