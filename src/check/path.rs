//! Judges a list of nodes, or of moves, as a path. It may run either way and omit its ends.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::audit::{Audit, Finding, Role};
use super::evidence::Answer;
use super::model::ending;
use super::node_list::NodeList;
use super::parse::moves::{self, MoveList};
use super::parse::vocabulary::Tags;
use super::task::{Asked, Task};
use super::verdict::{BadPath, Convention, Fault, Part};
use crate::maze::{Coords, Cost, Direction, Tile};

/// Moves do not say which start they begin at, so each is tried, up to this many.
const MAX_STARTS: usize = 64;
/// A longer list of moves has long been wrong, and is not followed further.
const MAX_MOVES_PER_CELL: usize = 4;

/// Whether `nodes` go from a start to a goal or back, in any convention.
pub fn has_both_ends(task: &Task, nodes: &[Coords]) -> bool {
    let (Some(&first), Some(&last)) = (nodes.first(), nodes.last()) else { return false };
    task.list_conventions().any(|convention| {
        let (first, last) = (convention.meant(first), convention.meant(last));
        task.is_start(first) && task.is_goal(last) || task.is_goal(first) && task.is_start(last)
    })
}

pub fn has_no_repeat(nodes: &[Coords]) -> bool {
    let mut seen = HashSet::new();
    nodes.iter().all(|node| seen.insert(node))
}

/// Whether `nodes` lead from end to end by moves, though perhaps too many, or through walls.
pub fn is_walk(task: &Task, nodes: &[Coords]) -> bool {
    let runs_forwards = || nodes.array_windows().all(|&[from, to]| task.is_move(from, to));
    let runs_backwards = || nodes.array_windows().all(|&[to, from]| task.is_move(from, to));
    task.seeks_goal()
        && has_both_ends(task, nodes)
        && (runs_forwards() || runs_backwards())
        && has_no_repeat(nodes)
}

/// `path` with the start before it and the goal after it, where they are omitted but adjacent.
fn add_omitted_ends(task: &Task, mut path: Vec<Coords>) -> Vec<Coords> {
    let find_end = |outermost: Option<&Coords>, is_end: fn(&Task, Coords) -> bool| {
        let node = *outermost.filter(|&&node| !is_end(task, node))?;
        task.neighbours(node).find(|&next| is_end(task, next))
    };
    let (start, goal) =
        (find_end(path.first(), Task::is_start), find_end(path.last(), Task::is_goal));
    path.splice(..0, start);
    path.extend(goal);
    path
}

/// `nodes` from the start to the goal, with any end that was omitted.
fn normalize(task: &Task, nodes: &[Coords]) -> Vec<Coords> {
    let mut nodes = nodes.to_vec();
    // A list of edges names each inner node twice.
    if let [_, inner @ .., _] = &nodes[..]
        && inner.chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1])
        && nodes.chunks(2).all(|edge| edge[0] != edge[1])
    {
        nodes.dedup();
    }
    // The better reading has more ends in position or, failing that, needs fewer added.
    let score = |path: &[Coords]| {
        let has_start = path.first().is_some_and(|&node| task.is_start(node));
        let has_goal = path.last().is_some_and(|&node| task.is_goal(node));
        (usize::from(has_start) + usize::from(has_goal), Reverse(path.len()))
    };
    let backwards = add_omitted_ends(task, nodes.iter().rev().copied().collect());
    let forwards = add_omitted_ends(task, nodes);
    if score(&backwards) > score(&forwards) { backwards } else { forwards }
}

/// The first illegal move of `path`, which must begin at a start.
fn find_illegal_move(task: &Task, path: &[Coords]) -> Option<BadPath> {
    let &first = path.first()?;
    if !task.is_start(first) {
        return Some(BadPath::NotFromAStart(first));
    }
    path.array_windows().find_map(|&[from, to]| match task.tile(to) {
        None => Some(BadPath::Outside(to)),
        Some(Tile::Wall) => Some(BadPath::Wall(to)),
        Some(_) => (!task.is_move(from, to)).then_some(BadPath::Jump { from, to }),
    })
}

/// The first fault of `path`, which runs from its start.
fn find_fault(task: &Task, path: &[Coords]) -> Option<BadPath> {
    let (&last, moves) = (path.last()?, path.len() - 1);
    if let Some(fault) = find_illegal_move(task, path) {
        return Some(fault);
    }
    if !task.is_goal(last) {
        return Some(BadPath::NotToAGoal(last));
    }
    if task.asked == Asked::BreadthFirst
        && let Some(shortest) = task.shortest()
        && moves > shortest
    {
        return Some(BadPath::TooLong { moves, shortest });
    }
    if task.wants_cheapest()
        && let Some((cost, cheapest)) = task.cost_of(path).zip(task.cheapest())
        && cost > cheapest
    {
        return Some(BadPath::TooCostly { cost, cheapest });
    }
    task.exact.then(|| find_deviation(task, path)).flatten().map(BadPath::OtherOrder)
}

/// The first node of `path` that is not on the path which the task's order of neighbours finds.
fn find_deviation(task: &Task, path: &[Coords]) -> Option<Coords> {
    let [_, expected] = ending::run(&task.maze, &task.usual_habits());
    let mut pairs = path.iter().copied().zip(expected.path?);
    pairs.find(|(printed, expected)| printed != expected).map(|(printed, _)| printed)
}

fn is_right(task: &Task, nodes: &[Coords]) -> bool {
    find_fault(task, &normalize(task, nodes)).is_none()
}

pub fn is_complete_and_right(task: &Task, nodes: &[Coords]) -> bool {
    task.seeks_goal() && find_fault(task, nodes).is_none()
}

/// Whether `nodes` are a right path, once they are read in `convention`.
pub fn is_right_in(task: &Task, nodes: &[Coords], convention: Convention) -> bool {
    let meant: Vec<Coords> = nodes.iter().map(|&node| convention.meant(node)).collect();
    is_right(task, &meant)
}

/// Whether `nodes` would be a right path if the last were the goal.
pub fn is_right_to_last(task: &Task, nodes: &[Coords]) -> bool {
    let is_optimal = || {
        let expected = nodes.last().and_then(|&last| task.cost_or_distance(last));
        match task.asked {
            Asked::BreadthFirst => expected == Some(Cost::whole(nodes.len() as u64 - 1)),
            _ => !task.wants_cheapest() || expected == task.cost_of(nodes),
        }
    };
    find_illegal_move(task, nodes).is_none() && is_optimal()
}

pub fn judge(audit: &Audit, list: &NodeList) -> Finding {
    let (task, nodes) = (audit.task, &list.nodes);
    // If it is right in another convention, its ends are not omitted but misread, so none is added.
    let is_misread = has_both_ends(task, nodes)
        && !is_right(task, nodes)
        && task.list_conventions().any(|convention| is_right_in(task, nodes, convention));
    let path = if is_misread { nodes.clone() } else { normalize(task, nodes) };
    let fault = find_fault(task, &path).map(Fault::Path);
    let node_at_fault = fault.as_ref().and_then(Fault::cell);
    let index =
        nodes.iter().position(|&node| Some(node) == node_at_fault).unwrap_or(nodes.len() - 1);
    let line = audit.output.find_line(list.value_index(index));
    Finding { part: Part::Path, line, fault, answer: Some(Answer::Path(path)) }
}

/// Judges the moves outside the trace. A word or two that happen to spell moves are ignored.
pub fn judge_moves(audit: &mut Audit) {
    let (task, output) = (audit.task, audit.output);
    if !task.seeks_goal() || task.graph().is_some() {
        return;
    }
    let is_eligible = |&record: &usize| {
        let is_trace = |index| matches!(audit.role(index), Role::Dequeued | Role::Trace);
        !audit.trace_records.contains(&record) && !output.record_values(record).any(is_trace)
    };
    // No letter or word is agreed for a diagonal move, or for a change of floor.
    let can_be_wrong =
        task.rules.moves(task.maze.size()).len() == 4 && task.maze.starts().len() <= MAX_STARTS;
    for list in moves::find(output, (0..output.record_count()).filter(is_eligible)) {
        let (line, template) =
            (output.record_lines(list.records.end - 1).start, output.template(list.records.start));
        let starts =
            || task.maze.starts().take(MAX_STARTS).map(|start| task.maze.size().coords(start));
        let findings = list
            .readings
            .iter()
            .flat_map(|moves| starts().map(move |start| follow_moves(task, start, moves, line)));
        let Some(finding) = findings.min_by_key(|finding| !finding.is_right()) else { continue };
        let tags = list.tags | (output.record_tags(list.records.start) - template.tags);
        let is_labelled =
            tags.intersects(Tags::PATH | Tags::MOVE_UNIT | Tags::STEPS | Tags::RESULT);
        let is_state = tags.intersects(Tags::STATE | Tags::LOG | Tags::CONTAINER | Tags::DEQUEUE)
            || list.records.len() == 1 && template.record_count > 1
            || !audit.are_unclaimed(output.record_values(list.records.start))
                && !list.tags.intersects(Tags::MOVE_UNIT);
        let is_declared = audit.format.declared_answer.is_some();
        let may_be_prose = !is_declared && is_prose(&list, is_labelled);
        if finding.is_right() || !is_state && !may_be_prose && (can_be_wrong || !is_declared) {
            if list.readings.len() > 1 {
                list.records.clone().for_each(|record| audit.explain(output.record_values(record)));
            }
            audit.report(finding, can_be_wrong && (is_labelled || !tags.contains(Tags::WORD)));
        }
    }
}

/// As in "turn left", "all right" and "trying up, down, left, right".
fn is_prose(list: &MoveList, is_labelled: bool) -> bool {
    let moves = &list.readings[list.readings.len() - 1];
    let is_each_move_once =
        moves.len() == 4 && (1..4).all(|index| !moves[..index].contains(&moves[index]));
    let min_length = if is_labelled || !list.tags.contains(Tags::WORD) { 2 } else { 3 };
    moves.len() < min_length || is_each_move_once
}

fn follow_moves(task: &Task, start: Coords, moves: &[Direction], line: usize) -> Finding {
    let mut path = vec![start];
    for &direction in moves.iter().take(MAX_MOVES_PER_CELL * task.maze.size().count()) {
        path.push(path[path.len() - 1].moved(direction));
    }
    let fault = find_fault(task, &path).map(Fault::Path);
    Finding { part: Part::Moves, line, fault, answer: Some(Answer::Path(path)) }
}
