//! Infers the output format of a program from all its runs, so that each is held to the same one.

use std::collections::{BTreeMap, BTreeSet};

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::outcome::{End, Outcome};
use crate::check::{
    AnswerKind, Convention, Counting, Fault, Judgement, Mistake, ObservedNumber, OutputFormat,
    Part, Task, Verdict,
};
use crate::maze::Cost;

/// A constant is right on many mazes, but for no more than one or two different answers.
const MIN_DISTINCT_ANSWERS: usize = 3;

type Run = (Task, Outcome);

pub struct Profile {
    pub format: OutputFormat,
    /// Whether it gives more than an order on most mazes that have a path.
    pub gives_answer: bool,
    /// Whether that answer is a number.
    pub gives_number: bool,
}

impl Profile {
    /// `runs` are sorted by the size of their mazes.
    pub fn infer(runs: &[Run], declared_answer: Option<AnswerKind>) -> Self {
        let finished = runs.iter().filter(|(_, outcome)| matches!(outcome.end, End::Exited(_)));
        let (solvable, unsolvable): (Vec<&Run>, Vec<&Run>) =
            finished.partition(|(task, _)| task.expected().is_some());

        // Each thing that is inferred changes how the outputs are read, so they are judged again.
        let (mut format, judged) = infer_convention(&solvable, declared_answer);
        format.trace_keys =
            judged.into_iter().flat_map(|judgement| judgement.observations.trace_keys).collect();
        let without_path = judge_all(&unsolvable, &format);
        format.answer_keys =
            infer_answer_keys(&solvable, &judge_all(&solvable, &format), &without_path);
        let with_path = judge_all(&solvable, &format);
        format.no_path_messages = infer_no_path_messages(&with_path, &without_path);

        // On a small maze an order may pass for a path, and a path for an order.
        let larger = &with_path[with_path.len() / 2..];
        Self {
            format,
            gives_answer: is_majority(larger, has_answer),
            gives_number: is_majority(larger, |judgement| {
                judgement.judged.iter().any(|part| part.is_number())
            }),
        }
    }
}

pub fn has_answer(judgement: &Judgement) -> bool {
    judgement.judged.iter().any(|part| !matches!(part, Part::Order { .. }))
}

fn is_majority<T>(items: &[T], predicate: impl Fn(&T) -> bool) -> bool {
    2 * items.iter().filter(|item| predicate(item)).count() > items.len()
}

fn judge_all(runs: &[&Run], format: &OutputFormat) -> Vec<Judgement> {
    runs.par_iter().map(|(task, outcome)| outcome.judge(task, format)).collect()
}

/// The format whose convention makes the most orders and paths right, and the runs judged in it.
fn infer_convention(
    runs: &[&Run],
    declared_answer: Option<AnswerKind>,
) -> (OutputFormat, Vec<Judgement>) {
    let count_right = |judged: &[Judgement]| {
        let has_right_nodes = |judgement: &&Judgement| {
            let is_node_fault =
                |mistake: &Mistake| matches!(mistake.fault, Fault::Order { .. } | Fault::Path(_));
            judgement.judged.iter().any(|part| part.has_cells())
                && !judgement.mistake().is_some_and(is_node_fault)
        };
        judged.iter().filter(has_right_nodes).count()
    };
    let judge_in = |convention| {
        let format = OutputFormat { declared_answer, convention, ..OutputFormat::default() };
        let judged = judge_all(runs, &format);
        (format, judged)
    };
    let mut best = judge_in(Convention::OURS);
    for convention in Convention::others() {
        if best.1.iter().all(|judgement| judgement.verdict == Verdict::Valid) {
            break;
        }
        let other = judge_in(convention);
        if count_right(&other.1) > count_right(&best.1) {
            best = other;
        }
    }
    best
}

/// The keys of the numbers that are the answer: those that are right on most mazes, and the one
/// that stands where "no path" stands on the others.
fn infer_answer_keys(
    runs: &[&Run],
    with_path: &[Judgement],
    without_path: &[Judgement],
) -> BTreeMap<String, Counting> {
    let mut by_key = BTreeMap::<&str, Vec<(&ObservedNumber, Option<Cost>)>>::new();
    for ((task, _), judgement) in runs.iter().zip(with_path) {
        for number in &judgement.observations.numbers {
            by_key.entry(&number.key).or_default().push((number, task.expected()));
        }
    }
    by_key.retain(|_, numbers| 2 * numbers.len() > runs.len());
    let has_own_label = |numbers: &[(&ObservedNumber, _)]| {
        is_majority(numbers, |(number, _)| !number.has_other_label)
    };
    let gives_path = is_majority(with_path, |judgement| judgement.evidence.path.is_some());
    // A number with a counter's label is the answer only if nothing else can be.
    let has_other_answer = gives_path || by_key.values().any(|numbers| has_own_label(numbers));
    let is_mostly_right = |numbers: &[(&ObservedNumber, Option<Cost>)]| {
        let is_right = |(number, _): &&(&ObservedNumber, _)| number.is_right;
        let answers: Vec<_> =
            numbers.iter().filter(is_right).map(|(_, expected)| expected).collect();
        2 * answers.len() > runs.len()
            && answers.iter().collect::<BTreeSet<_>>().len() >= MIN_DISTINCT_ANSWERS
            && (has_own_label(numbers) || !has_other_answer)
    };
    let replaces_no_path = |key: &str, numbers: &[(&ObservedNumber, _)]| {
        let is_absent = |judgement: &Judgement| {
            judgement.observations.numbers.iter().all(|number| number.key != key || number.is_right)
        };
        let may_be_counter =
            gives_path && is_majority(numbers, |(number, _)| number.equals_a_counter);
        has_own_label(numbers) && !may_be_counter && is_majority(without_path, is_absent)
    };
    let replacing = by_key.iter().filter(|(key, numbers)| replaces_no_path(key, numbers));
    // Of several, none is surely the answer.
    let only_replacing = match replacing.map(|(&key, _)| key).collect::<Vec<_>>()[..] {
        [key] => Some(key),
        _ => None,
    };
    by_key.retain(|&key, numbers| is_mostly_right(numbers) || Some(key) == only_replacing);
    let find_usual_counting = |numbers: &[(&ObservedNumber, _)]| {
        let count_votes = |counting| {
            numbers.iter().filter(|(number, _)| number.counting == Some(counting)).count()
        };
        if count_votes(Counting::Cells) > count_votes(Counting::Moves) {
            Counting::Cells
        } else {
            Counting::Moves
        }
    };
    by_key.into_iter().map(|(key, numbers)| (key.into(), find_usual_counting(&numbers))).collect()
}

/// The lines that it prints on most mazes that have no path, and not where it finds one.
fn infer_no_path_messages(with_path: &[Judgement], without_path: &[Judgement]) -> BTreeSet<String> {
    let mut valid = with_path.iter().filter(|judgement| judgement.verdict == Verdict::Valid);
    let is_denial = |&message: &&String| {
        let has_message = |judgement: &Judgement| judgement.observations.messages.contains(message);
        is_majority(without_path, has_message)
            && !valid.clone().any(|judgement| has_answer(judgement) && has_message(judgement))
            && !is_majority(with_path, |judgement| {
                !judgement.judged.is_empty() && has_message(judgement)
            })
    };
    let messages = without_path.iter().flat_map(|judgement| &judgement.observations.messages);
    let denials = messages.filter(is_denial).cloned().collect();
    // A program that is never right may print the same words whatever it finds.
    if valid.next().is_some() { denials } else { BTreeSet::new() }
}
