//! Judges the lists that are no right order and no right path. One is called wrong only if it is plainly
//! meant as an answer. If it merely may be one, it is a doubt.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::audit::{Audit, Role};
use super::label::ListLabel;
use super::lists::{self, claim, is_presented_as_path, is_unclaimed, record_order};
use super::node_list::{Layout, NodeList};
use super::parse::fields::FieldKind;
use super::parse::output::Item;
use super::parse::vocabulary::Tags;
use super::task::Task;
use super::verdict::{BadDequeue, Fault};
use super::{cause, order, path};
use crate::maze::Coords;

/// The maximum number of suspected orders for which bugs are simulated.
const MAX_SUSPECTS: usize = 3;
/// Some bug reproduces a shorter list by chance.
const MIN_DISTINCTIVE_LENGTH: usize = 4;

/// Reports the lists that are labelled or shaped as answers, and returns those that may be wrong orders.
pub fn reject<'a>(audit: &mut Audit<'a>) -> Vec<NodeList<'a>> {
    let mut suspects = Vec::new();
    for column in lists::list_columns(audit).into_iter().filter(lists::may_be_answer) {
        for list in lists::list_candidates(audit, column) {
            let is_in_loop = match list.layout {
                Layout::Inline => lists::is_repeated(audit, column),
                _ => audit.is_trace_column(column) && list.first().tags.contains(Tags::WORD),
            };
            if list.layout != Layout::Speculative && !is_in_loop && is_unclaimed(audit, &list) {
                suspects.extend(reject_list(audit, list));
            }
        }
    }
    suspects
}

fn reject_list<'a>(audit: &mut Audit, list: NodeList<'a>) -> Option<NodeList<'a>> {
    let (task, nodes, tags) = (audit.task, &list.nodes, list.first().context());
    let is_inline = list.layout == Layout::Inline;
    let is_block = is_inline || list.is_contiguous() && list.last().is_single_node();
    let is_abridged = list.last().template().text.contains("..");
    let is_final = is_block && !is_abridged && !tags.intersects(Tags::LOG | Tags::STATE);
    let has_end = nodes.iter().any(|&node| task.is_end_in_any_convention(node));
    let is_path = (has_end || is_presented_as_path(&list)) && !tags.contains(Tags::DEQUEUE);
    let is_announced =
        list.first().tags.contains(Tags::ORDER) || !list.first().tags.contains(Tags::WORD);
    match list.label() {
        ListLabel::Path if task.seeks_goal() && is_path => {
            let is_whole = path::has_both_ends(task, nodes) || !is_wrapped(audit, &list);
            report_path(audit, &list, is_final && is_whole && !tags.intersects(Tags::MEASURE));
        }
        ListLabel::Unknown if is_final && path::is_walk(task, nodes) => {
            report_path(audit, &list, true);
        }
        ListLabel::Order if is_final && is_announced && (is_inline || task.is_start(nodes[0])) => {
            record_order(audit, &list, order::judge(audit, &list));
        }
        ListLabel::Dequeue if may_be_set(task, &list) => claim(audit, &list, Role::Explained),
        ListLabel::Dequeue | ListLabel::Order => return Some(list),
        ListLabel::Path | ListLabel::Unknown => return may_be_order(audit, &list).then_some(list),
        ListLabel::NonAnswer | ListLabel::Distance => {}
    }
    None
}

fn report_path(audit: &mut Audit, list: &NodeList, is_certain: bool) {
    claim(audit, list, Role::Explained);
    audit.report(path::judge(audit, list), is_certain);
}

/// Whether the next record may hold the rest of `list`.
fn is_wrapped(audit: &Audit, list: &NodeList) -> bool {
    let is_bare_list =
        |item: Item| item.kind != FieldKind::Scalar && !item.tags.contains(Tags::WORD);
    let next = list.records().end;
    next < audit.output.record_count() && audit.output.items(next).take(1).any(is_bare_list)
}

/// Whether `list` has a start, or would be a right order with a start in place of its first node.
fn may_be_order(audit: &Audit, list: &NodeList) -> bool {
    let (task, first) = (audit.task, list.nodes[0]);
    let mut amended = list.clone();
    amended
        .nodes
        .splice(..1, task.maze.starts().take(1).map(|start| task.maze.size().coords(start)));
    // A list of the enqueued nodes begins next to the start.
    let may_be_enqueues = task.is_move(amended.nodes[0], first) && path::has_no_repeat(&list.nodes);
    task.is_start_in_any_convention(first) && !may_be_enqueues
        || list.nodes.iter().any(|&node| task.is_start(node))
        || !may_be_enqueues && order::judge(audit, &amended).is_right()
}

/// Whether each node is next to an earlier one, as in the order of any search.
fn is_connected(task: &Task, nodes: &[Coords]) -> bool {
    let (mut adjacent, mut expanded) = (HashSet::from([nodes[0]]), HashSet::new());
    nodes.iter().all(|&node| {
        let is_adjacent = adjacent.contains(&node);
        if expanded.insert(node) {
            adjacent.extend(task.neighbours(node));
        }
        is_adjacent
    })
}

/// Whether `list` may be the set of visited nodes, in which the order means nothing.
fn may_be_set(task: &Task, list: &NodeList) -> bool {
    let (nodes, item) = (&list.nodes, list.first());
    let members: HashSet<Coords> = nodes.iter().copied().collect();
    let has_neighbour = |&node: &Coords| task.neighbours(node).any(|next| members.contains(&next));
    let is_in_braces = item.template().text.contains("{(");
    let is_block = list.is_contiguous() && !item.tags.contains(Tags::DEQUEUE);
    (!task.is_start(nodes[0]) || task.is_sorted(nodes) || is_in_braces)
        && (list.layout == Layout::Inline || is_block)
        && members.len() == nodes.len()
        && members.iter().any(|&node| task.is_start(node))
        && members.iter().all(has_neighbour)
        && task.list_dequeued_nodes().all(|node| members.contains(&node))
}

/// Whether `list` leads from end to end as no search could, or with arrows.
fn is_broken_path(task: &Task, list: &NodeList) -> bool {
    let nodes = &list.nodes;
    let has_arrows = list.last().template().has_arrow && !task.uses_heuristic();
    task.seeks_goal()
        && list.is_contiguous()
        && nodes.len() > 2
        && path::has_both_ends(task, nodes)
        && path::has_no_repeat(nodes)
        && (has_arrows || !is_connected(task, nodes))
}

/// Judges the `suspects`, now that the other answers are known. The nearest to right comes first.
pub fn judge_suspects(audit: &mut Audit, mut suspects: Vec<NodeList>) {
    let score = |nodes: &[Coords]| (order::count_right_dequeues(audit.task, nodes), nodes.len());
    suspects.sort_by_cached_key(|list| Reverse(score(&list.nodes)));
    for (index, list) in suspects.iter().enumerate() {
        // Its first number may have passed for a length, which does not explain the rest.
        let is_numeric = list.first().kind == FieldKind::Scalar && list.nodes.len() > 2;
        let is_judged = audit.dequeues.ends_with(&list.nodes[1..])
            || audit.trace_records.contains(&list.first().record);
        if is_unclaimed(audit, list) || is_numeric && !is_judged {
            judge_suspect(audit, list, index < MAX_SUSPECTS);
        }
    }
}

/// A suspect is wrong if a known bug reproduces it, if it is a broken path, or if it is the only answer.
fn judge_suspect(audit: &mut Audit, list: &NodeList, may_simulate: bool) {
    let (task, nodes, finding) = (audit.task, &list.nodes, order::judge(audit, list));
    let (is_labelled, is_set) = (list.label() != ListLabel::Unknown, may_be_set(task, list));
    let is_prefix =
        matches!(finding.fault, Some(Fault::Order { bad: BadDequeue::StoppedEarly, .. }));
    // Beside a right answer, a prefix may be an excerpt, and a short list anything.
    let is_long = nodes.len() >= MIN_DISTINCTIVE_LENGTH;
    let has_right_answer = audit.right_answers().next().is_some();
    let is_distinctive =
        !is_set && if has_right_answer { is_long && !is_prefix } else { is_long || is_labelled };
    let is_bare = !list.first().tags.contains(Tags::WORD);
    let is_like_search = task.is_start_in_any_convention(nodes[0])
        && !(is_set && list.layout == Layout::Inline)
        && (is_labelled || is_bare || is_distinctive && is_connected(task, nodes));
    let is_path = !is_labelled && !is_set && is_broken_path(task, list);
    let is_only_answer = audit.findings.is_empty() && is_like_search && !is_path;
    let may_simulate = may_simulate && is_distinctive && audit.dequeues.is_empty();
    if finding.is_right() {
        // Only its label kept it from being the order, so it stays unexplained.
    } else if is_only_answer || may_simulate && cause::is_known_for(task, nodes) {
        record_order(audit, list, finding);
    } else if is_path {
        report_path(audit, list, true);
    } else if nodes.len() > 2 || !nodes.iter().all(|&node| task.is_echo(node)) {
        audit.doubt(finding.line);
    }
}
