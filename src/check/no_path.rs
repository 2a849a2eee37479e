//! Finds and judges the words that say that there is no path.

use super::audit::{Audit, Finding, Role};
use super::evidence::Answer;
use super::node_list::read_nodes;
use super::parse::fields::FieldKind;
use super::parse::lexer::normalize;
use super::parse::output::Output;
use super::parse::vocabulary::{Tags, split_words};
use super::task::Task;
use super::verdict::{Fault, Part};

/// The maximum number of trailing records to search, not counting those that a loop printed.
const MAX_RECORDS: usize = 200;
/// Within this distance from the last record, even a repeated template may be a conclusion.
const CLOSING_RECORD_COUNT: usize = 3;

pub struct Denial {
    pub line: usize,
    /// Whether it cannot be a remark beside an answer, as "not the cheapest" is.
    is_explicit: bool,
}

/// The form in which messages are compared: their words alone.
fn normalize_message(line: &str) -> String {
    let words: Vec<&str> = split_words(line).collect();
    if words.is_empty() { line.trim().into() } else { words.join(" ") }
}

/// Whether `stderr` reports a crash, such as an uncaught exception.
#[must_use]
pub fn is_crash_report(stderr: &str) -> bool {
    Tags::from_text(stderr).contains(Tags::CRASH) || stderr.contains("    at ")
}

fn list_closing_records<'a>(output: &'a Output) -> impl Iterator<Item = usize> + 'a {
    let records = (0..output.record_count())
        .rev()
        .filter(|&record| !output.template(record).text.trim().is_empty());
    let closing = records.enumerate().filter(|&(index, record)| {
        index < CLOSING_RECORD_COUNT || output.template(record).record_count == 1
    });
    closing.map(|(_, record)| record).take(MAX_RECORDS)
}

/// The closing records that may be messages, last first, each with its normalized text.
pub fn list_messages<'a>(output: &'a Output) -> impl Iterator<Item = (usize, String)> + 'a {
    let is_message = |&record: &usize| {
        let template = output.template(record);
        template.fields.is_empty()
            || template.tags.contains(Tags::WORD) && template.record_count == 1
    };
    list_closing_records(output)
        .filter(is_message)
        .map(|record| (record, normalize_message(&output.template(record).text)))
}

/// `None` if `text` does not deny a path, and otherwise whether it does so explicitly.
fn parse_denial(text: &str) -> Option<bool> {
    // A heading, or a legend such as "-1 = unreachable".
    if text.ends_with(':') || ["-1 =", "-1=", "-1 means"].iter().any(|legend| text.contains(legend))
    {
        return None;
    }
    let is_one_word = split_words(text).count() == 1 && text.is_ascii();
    let parse_clause = |clause: &str| {
        let tags = Tags::from_text(clause);
        let is_about_path = tags.contains(Tags::PATH);
        let is_empty_path = (is_about_path || text == "[]") && clause.trim_end().ends_with("[]");
        let has_topic = tags.intersects(
            Tags::PATH | Tags::MEASURE | Tags::REACH | Tags::STEPS | Tags::MOVE_UNIT | Tags::RESULT,
        );
        let denies = tags.contains(Tags::NO_PATH)
            || tags.contains(Tags::NEGATION) && (has_topic || is_one_word);
        let is_remark = tags.contains(Tags::STATE)
            || !is_about_path && tags.intersects(Tags::CRASH | Tags::CELL_UNIT);
        let is_explicit = ["no path", "没有路径", "pas de chemin"]
            .iter()
            .any(|words| clause.to_lowercase().contains(words));
        (is_empty_path || is_explicit || denies && !is_remark)
            .then_some(is_explicit || is_empty_path)
    };
    text.split([',', ';', '.', '!', '\n']).filter_map(parse_clause).max()
}

/// The last line outside the trace that says that there is no path to the goal.
pub fn find_denial(audit: &Audit) -> Option<Denial> {
    let (task, output) = (audit.task, audit.output);
    let is_eligible = |&record: &usize| {
        let is_about_other_node =
            output.items(record).filter(|item| item.kind == FieldKind::Nodes).any(|item| {
                !read_nodes(audit, item)
                    .is_some_and(|nodes| nodes.iter().all(|&node| task.is_echo(node)))
            });
        let is_judged =
            output.record_values(record).any(|index| audit.role(index) != Role::Unexplained);
        !is_about_other_node && !is_judged && record + 1 >= audit.trace_records.end
    };
    let in_known_words = list_closing_records(output).filter(is_eligible).find_map(|record| {
        let lines = output.record_lines(record);
        let text: Vec<_> = lines.clone().map(|line| normalize(output.line_text(line))).collect();
        let text = text.join("\n");
        // A path of one move has no cell between its ends.
        let is_path_interior =
            text.contains("[]") && task.shortest().is_some_and(|moves| moves <= 1);
        let is_explicit = parse_denial(text.trim()).filter(|_| !is_path_interior)?;
        Some(Denial { line: lines.start, is_explicit })
    });
    in_known_words.or_else(|| {
        let (record, _) = list_messages(output)
            .find(|(_, message)| audit.format.no_path_messages.contains(message))?;
        Some(Denial { line: output.record_lines(record).start, is_explicit: false })
    })
}

pub fn judge_denial(task: &Task, line: usize) -> Finding {
    let fault = task.shortest().map(|shortest| Fault::PathMissed { shortest });
    Finding { part: Part::NoPath, line, fault, answer: Some(Answer::NoPath) }
}

/// Beside a right answer, a negation is mostly a remark. But a missing `return` prints both.
pub fn judge(audit: &mut Audit, denial: Option<&Denial>) {
    let Some(&Denial { line, is_explicit }) = denial else { return };
    let finding = judge_denial(audit.task, line);
    let is_superseded = audit.findings.iter().any(|other| other.line > line)
        || !is_explicit && audit.right_answers().next().is_some();
    if finding.is_right() || !is_superseded {
        audit.findings.push(finding);
    }
}
