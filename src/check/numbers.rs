//! Judges the numbers that stand alone: a length, a cost or a count of components. A right number is
//! accepted under any label but a counter's. A wrong one is called wrong only under an answer's label,
//! or where an answer would stand.

use super::audit::{Audit, Finding};
use super::distances::{has_exact_distances, is_about};
use super::evidence::Answer;
use super::label::{Confidence, classify_number};
use super::no_path;
use super::node_list::read_node;
use super::output_format::ObservedNumber;
use super::parse::fields::{FieldKind, NodeSyntax};
use super::parse::lexer::Number;
use super::parse::output::Item;
use super::parse::vocabulary::Tags;
use super::task::Asked;
use super::verdict::{Counting, Fault, Part};
use crate::maze::Cost;

/// Later numbers are left to the closing audit.
const MAX_CANDIDATES: usize = 1000;

struct Candidate<'a> {
    item: Item<'a>,
    /// The same for this number in every output of the program.
    key: String,
    confidence: Confidence,
    /// Whether it may equal the answer by chance, as a counter or a step of the search may.
    is_incidental: bool,
}

/// Whether `number` is a size of the input, or a count of dequeues or enqueues that a right search has.
pub fn equals_a_counter(audit: &Audit, number: Number) -> bool {
    let count = number.to_integer().and_then(|count| usize::try_from(count).ok());
    count.is_some_and(|count| {
        let is_dequeue_count =
            !audit.dequeues.is_empty() && count.abs_diff(audit.dequeues.len()) <= 1;
        is_dequeue_count || audit.task.is_size_or_visit_count(count)
    })
}

/// Whether `item` describes one step of the search: it is logging, or follows a node that is pushed, that
/// is no end, or that is a start at distance 0.
pub fn describes_a_step(audit: &Audit, item: Item) -> bool {
    let (task, is_numeric) = (audit.task, audit.output.syntax == NodeSyntax::NumericNames);
    let is_node = |key: &Item| {
        key.kind == FieldKind::Nodes
            || is_numeric && key.tags.contains(Tags::STATE) && !key.tags.contains(Tags::COLON)
    };
    let is_step = |key: Item| {
        let node = read_node(audit, key, 0);
        let is_at_start =
            node.is_some_and(|node| task.is_start(node)) && item.number().value == 0.0;
        key.is_single_node()
            && (key.tags.contains(Tags::STATE)
                || !node.is_some_and(|node| task.is_echo(node))
                || is_at_start)
    };
    item.template().tags.contains(Tags::LOG)
        || item.tags.contains(Tags::STATE)
        || item.earlier().take(3).find(is_node).is_some_and(is_step)
}

/// Whether the number `item` may be the name of a node in a sentence, as in "de 1 à 5 : 3".
pub fn may_be_name(audit: &Audit, item: Item) -> bool {
    let is_inside_sentence = item.later().next().is_some()
        && !item.tags.intersects(Tags::COLON | Tags::PATH_UNIT | Tags::UNLABELLED);
    is_inside_sentence && read_node(audit, item, 0).is_some()
}

/// The moves and the cost of the right path that the output gives, if it gives one.
fn find_printed_path(audit: &Audit) -> Option<(usize, Option<Cost>)> {
    audit.right_answers().find_map(|finding| match finding.answer.as_ref()? {
        Answer::Path(nodes) => Some((nodes.len() - 1, audit.task.cost_of(nodes))),
        Answer::Drawn(between) if audit.task.wants_cheapest() => Some((between.len() + 1, None)),
        _ => None,
    })
}

/// `known` is what `number` is known to count.
fn judge_length(audit: &Audit, number: Number, known: Option<Counting>) -> (Part, Option<Fault>) {
    let (task, printed) = (audit.task, Cost::from_f64(number.value));
    let shortest = task.shortest().unwrap_or(0);
    let possible = Counting::Moves.of(shortest)..Counting::Cells.of(task.maze.open_count());
    let is_possible = number.to_integer().is_some_and(|length| possible.contains(&length));
    let accepts_any_length = task.asked != Asked::BreadthFirst;
    let (moves, fault) = match accepts_any_length.then(|| find_printed_path(audit)).flatten() {
        Some((moves, _)) => (moves, Fault::LengthOfPath { printed, moves }),
        // With no path to compare it to, any length that a path could have is accepted.
        None if accepts_any_length && is_possible => return (Part::Length(None), None),
        None => (shortest, Fault::Length { printed, shortest, counting: known }),
    };
    let mut countings =
        Counting::BOTH.into_iter().filter(|&counting| known.is_none_or(|known| known == counting));
    let counting = countings.find(|counting| Some(counting.of(moves)) == number.to_integer());
    (Part::Length(counting), counting.is_none().then_some(fault))
}

fn judge_cost(audit: &Audit, number: Number) -> (Part, Option<Fault>) {
    let task = audit.task;
    let (printed, cheapest) = (Cost::from_f64(number.value), task.cheapest().unwrap_or_default());
    let is_possible =
        !task.wants_cheapest() && printed > cheapest && !task.means_unreached(number.value);
    let fault = match find_printed_path(audit).filter(|_| !task.wants_cheapest()) {
        // A search that promises nothing may find any path, but must give the true cost of that path.
        Some((_, Some(path))) => {
            (!is_about(number, path)).then_some(Fault::CostOfPath { printed, path })
        }
        _ => (!is_about(number, cheapest) && !is_possible)
            .then_some(Fault::Cost { printed, cheapest }),
    };
    (Part::Cost, fault)
}

fn judge_number(audit: &Audit, item: Item, key: &str) -> Finding {
    let (task, number, tags, line) = (audit.task, item.number(), item.tags, item.line());
    if task.asked == Asked::Islands {
        let (printed, right) = (number.to_integer().unwrap_or(-1), task.island_count());
        let fault = (printed.try_into() != Ok(right)).then_some(Fault::Islands { printed, right });
        return Finding { part: Part::Islands, line, fault, answer: Some(Answer::Cost(number)) };
    }
    let (has_path, is_infinite) = (task.shortest().is_some(), task.means_unreached(number.value));
    if number.value < 0.0 || !has_path && (is_infinite || number.value == 0.0) {
        let answer = if number.value == 0.0 { Answer::Length(0) } else { Answer::NoPath };
        return Finding { answer: Some(answer), ..no_path::judge_denial(task, line) };
    }
    let is_in_moves = tags.contains(Tags::MOVE_UNIT) && !tags.contains(Tags::CELL_UNIT);
    let counting = if is_in_moves {
        Some(Counting::Moves)
    } else {
        audit.format.answer_keys.get(key).copied()
    };
    let (length, cost) = (judge_length(audit, number, counting), judge_cost(audit, number));
    let asks_cost = matches!(task.asked, Asked::BestFirst(_));
    // Where a cost is asked for, a length can be judged only against the path beside it.
    let is_path_length = cost.1.is_some()
        && find_printed_path(audit).is_some()
        && (tags.intersects(Tags::PATH_UNIT) || tags.contains(Tags::LENGTH) && length.1.is_none());
    let is_cost = tags.contains(Tags::COST) && task.has_costs() || asks_cost && !is_path_length;
    let (part, fault) = if is_cost { cost } else { length };
    let answer = match part {
        _ if is_infinite => Some(Answer::NoPath),
        Part::Cost => Some(Answer::Cost(number)),
        _ => number.to_integer().filter(|_| !asks_cost).map(Answer::Length),
    };
    Finding { part, line, fault: if has_path { fault } else { Some(Fault::PathInvented) }, answer }
}

/// The numbers that are not explained yet and were printed outside a loop, or last in one.
fn list_candidates<'a>(audit: &Audit<'a>) -> Vec<Candidate<'a>> {
    let mut candidates = Vec::new();
    for column in audit.output.columns().filter(|column| column.last().kind == FieldKind::Scalar) {
        let is_loop = audit.is_loop_column(column);
        let items = column.items().rev().take(if is_loop { 1 } else { usize::MAX }).enumerate();
        for (position, item) in
            items.filter(|&(_, item)| audit.is_unexplained(item) && item.number().value.is_finite())
        {
            let is_repeated = is_loop
                || column.len() > 1
                    && (item.tags.contains(Tags::WORD) || item.template().fields.len() > 1);

            let is_numbering = !item.tags.contains(Tags::WORD)
                && item
                    .later()
                    .next()
                    .is_some_and(|next| next.kind == FieldKind::Nodes && next.is_single_node());
            // As in "Islands in 3 rows: 2".
            let is_result =
                |other: Item| other.kind == FieldKind::Scalar && other.tags.contains(Tags::COLON);
            let precedes_result = !item.tags.intersects(Tags::COLON | Tags::PATH_UNIT)
                && item.later().take(3).any(is_result);
            let limit = if describes_a_step(audit, item) || is_loop && item.index > 0 {
                Confidence::Ambiguous
            } else if is_repeated
                || is_numbering
                || precedes_result
                || may_be_name(audit, item)
                || audit.trace_records.contains(&(item.record + 1))
            {
                Confidence::Unknown
            } else {
                Confidence::Certain
            };
            let confidence = classify_number(item, audit.task.asked).min(limit);
            let is_annotation =
                confidence == Confidence::Unknown && item.tags.contains(Tags::UNLABELLED);
            let is_incidental = confidence <= Confidence::Ambiguous || is_repeated || is_annotation;
            candidates.push(Candidate {
                item,
                key: format!("{} {position}", item.key),
                confidence,
                is_incidental,
            });
        }
    }
    candidates.truncate(MAX_CANDIDATES);
    candidates
}

fn record(audit: &mut Audit, item: Item, finding: Finding) {
    if finding.part != Part::NoPath
        && finding.answer.is_some()
        && (audit.number.is_none() || !finding.is_right())
    {
        audit.number = Some(Cost::from_f64(item.number().value));
    }
    audit.explain(item.range());
    audit.findings.push(finding);
}

fn observe(audit: &mut Audit, item: Item, key: &str, confidence: Confidence) -> Finding {
    let finding = judge_number(audit, item, key);
    let has_other_label = confidence < Confidence::Unknown;
    let is_exact = has_exact_distances(audit.task) || audit.task.asked == Asked::Islands;
    audit.observed_numbers.push(ObservedNumber {
        key: key.into(),
        is_right: finding.is_right() && (is_exact || !has_other_label),
        counting: if let Part::Length(counting) = finding.part { counting } else { None },
        has_other_label,
        equals_a_counter: equals_a_counter(audit, item.number()),
    });
    finding
}

pub fn judge_declared(audit: &mut Audit, item: Item) {
    let finding = observe(audit, item, "", Confidence::Certain);
    record(audit, item, finding);
}

/// Judges the numbers, and any claim that there is no path.
pub fn judge(audit: &mut Audit) {
    let task = audit.task;
    if !task.seeks_goal() && task.asked != Asked::Islands {
        return;
    }
    let denial = no_path::find_denial(audit).filter(|_| task.seeks_goal());
    let has_right_denial = denial.is_some() && task.shortest().is_none();
    let candidates = list_candidates(audit);
    let has_deliberate = candidates.iter().any(|candidate| !candidate.is_incidental);
    let mut wrong = Vec::new();
    for Candidate { item, key, confidence, is_incidental } in candidates {
        let finding = observe(audit, item, &key, confidence);
        let is_learned = !has_right_denial && audit.format.answer_keys.contains_key(&key);
        let is_exact = !matches!(finding.part, Part::NoPath | Part::Length(None));
        let may_be_answer = match confidence {
            Confidence::NonAnswer => false,
            Confidence::Ambiguous => {
                is_exact && item.column().len() == 1 && !item.tags.contains(Tags::ORDINAL)
            }
            Confidence::Unknown => {
                finding.part == Part::NoPath || !item.template().tags.contains(Tags::NEGATION)
            }
            Confidence::Likely | Confidence::Certain => true,
        };
        match finding.is_right() {
            _ if is_learned => record(audit, item, finding),
            // It may be right by chance, so it must not stand in for the answer.
            true if is_incidental && has_deliberate => audit.explain(item.range()),
            true if may_be_answer => record(audit, item, finding),
            false if confidence > Confidence::NonAnswer => wrong.push((item, confidence, finding)),
            _ => {}
        }
    }
    no_path::judge(audit, denial.as_ref());
    reject(audit, wrong, denial.map(|denial| denial.line));
}

/// Reports those of the `wrong` numbers that are plainly meant as the answer.
fn reject(audit: &mut Audit, wrong: Vec<(Item, Confidence, Finding)>, denial_line: Option<usize>) {
    let (task, has_right_number) = (audit.task, audit.has_right_number());
    let has_right_cost = audit.right_answers().any(|finding| finding.part == Part::Cost);
    // Several bare numbers beside a right path may be an echo of the input.
    let bare_count = wrong.iter().filter(|(item, ..)| !item.tags.contains(Tags::WORD)).count();
    let may_be_echo = bare_count > 1 && audit.right_answers().next().is_some();
    for (item, confidence, finding) in wrong {
        let (number, tags) = (item.number(), item.tags);
        let may_count_moves = !tags.contains(Tags::COST)
            && (tags.intersects(Tags::PATH_UNIT | Tags::LENGTH)
                || find_printed_path(audit).is_some());
        let is_cheapest = task.cheapest().is_some_and(|cheapest| is_about(number, cheapest));
        let is_fraction =
            number.to_integer().is_none() && task.expected().is_none_or(Cost::is_whole);
        let has_other_unit =
            finding.part == Part::Cost && tags.intersects(Tags::MOVE_UNIT | Tags::CELL_UNIT);
        match confidence {
            _ if has_right_cost
                && (is_cheapest
                    || may_count_moves && judge_length(audit, number, None).1.is_none()) =>
            {
                audit.explain(item.range());
            }
            _ if has_other_unit || denial_line == Some(finding.line) => {}
            Confidence::Likely if has_right_number || is_fraction || may_be_echo => {}
            Confidence::Likely | Confidence::Certain => record(audit, item, finding),
            _ => {}
        }
    }
}
