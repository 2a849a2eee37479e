//! Runs the passes over an output, and turns their findings into a verdict.

use std::borrow::Cow;
use std::sync::Arc;

use super::audit::{Audit, Finding, MAX_SINGLE_PRINTS};
use super::evidence::{Answer, Evidence};
use super::model::bugs::Bug;
use super::output_format::{Observations, OutputFormat};
use super::parse::output::{self, Output};
use super::task::{Asked, Task};
use super::verdict::{Cause, Fault, Mistake, Part, Unreadable, Verdict};
use super::{
    cause, declared, echo, grids, lists, no_path, non_answers, numbers, path, tables, wrong_lists,
};
use crate::graph::Graph;

#[derive(Clone, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    pub judged: Vec<Part>,
    /// The simplest that reproduce a wrong output. Of several, any may be the one.
    pub causes: Vec<Cause>,
    pub evidence: Evidence,
    pub observations: Observations,
    /// The graph that the output is about, if any. It has the names of the nodes.
    pub graph: Option<Arc<Graph>>,
    /// Whether no path or length could be judged, because that graph has no goal.
    pub lacks_goal: bool,
}

impl Judgement {
    #[must_use]
    pub fn unreadable(reason: Unreadable) -> Self {
        Self {
            verdict: Verdict::Unreadable(reason),
            judged: Vec::new(),
            causes: Vec::new(),
            evidence: Evidence::default(),
            observations: Observations::default(),
            graph: None,
            lacks_goal: false,
        }
    }

    #[must_use]
    pub const fn mistake(&self) -> Option<&Mistake> {
        match &self.verdict {
            Verdict::Wrong(mistake) => Some(mistake),
            Verdict::Valid | Verdict::Unreadable(_) => None,
        }
    }

    /// The number and the text of the line that is wrong or unexplained.
    #[must_use]
    pub fn quoted_line(&self) -> Option<(usize, &str)> {
        match &self.verdict {
            Verdict::Wrong(Mistake { line, quote, .. })
            | Verdict::Unreadable(
                Unreadable::Unexplained { line, quote }
                | Unreadable::NotDeclared { line, quote, .. },
            ) => Some((*line, quote)),
            Verdict::Valid | Verdict::Unreadable(_) => None,
        }
    }
}

impl Task {
    /// Judges every answer in `bytes`, and names the cause of a mistake if one output can show it.
    ///
    /// ```
    /// use mazewave::check::{OutputFormat, Task, Verdict};
    ///
    /// let (maze, _) = mazewave::format::read(&b"S.E"[..], &Default::default()).unwrap();
    /// let judgement = Task::plain(maze).judge(b"It takes 2 moves", &OutputFormat::default());
    /// assert_eq!(judgement.verdict, Verdict::Valid);
    /// ```
    #[must_use]
    pub fn judge(&self, bytes: &[u8], format: &OutputFormat) -> Judgement {
        let mut judgement = self.judge_without_cause(bytes, format);
        if let Verdict::Wrong(Mistake { fault, .. }) = &mut judgement.verdict {
            judgement.causes =
                cause::of_output(self, fault, &judgement.judged, &judgement.evidence);
            let mut bugs = judgement.causes.iter().filter_map(|cause| cause.bug);
            // A stack never dequeues many cells, and none of them points to the bug.
            if let Fault::Order { lost, .. } = fault
                && bugs.any(Bug::reorders_the_frontier)
            {
                *lost = None;
            }
        }
        judgement
    }

    #[must_use]
    pub fn judge_without_cause(&self, bytes: &[u8], format: &OutputFormat) -> Judgement {
        let Some(text) = output::decode(bytes) else {
            return Judgement::unreadable(Unreadable::Binary);
        };
        if text.trim().is_empty() {
            return Judgement::unreadable(Unreadable::Empty);
        }
        let text = match format.declared_answer {
            Some(_) => Cow::Owned(declared::keep_last_line(&text)),
            None => text,
        };
        let output = Output::new(&text, self.node_syntax(), self.name_table());
        let mut audit = Audit::new(self, format, &output);
        match format.declared_answer {
            Some(kind) => declared::judge(&mut audit, kind),
            None => run_passes(&mut audit),
        }
        conclude(audit)
    }
}

/// A pass that accepts right answers comes before any that could call the same values wrong.
fn run_passes(audit: &mut Audit) {
    grids::judge(audit);
    let mut suspects = Vec::new();
    if audit.task.asked != Asked::Islands {
        echo::explain_edges(audit);
        lists::accept_right_lists(audit);
        tables::judge(audit);
        suspects = wrong_lists::reject(audit);
        lists::accept_enqueue_order(audit);
        path::judge_moves(audit);
    }
    numbers::judge(audit);
    wrong_lists::judge_suspects(audit, suspects);
    non_answers::explain(audit);
}

fn observe(audit: &mut Audit) -> Observations {
    let columns = audit.output.columns();
    let loops =
        columns.filter(|&column| audit.is_trace_column(column) && column.len() > MAX_SINGLE_PRINTS);
    Observations {
        trace_keys: loops.map(|column| column.get(0).key.clone()).collect(),
        messages: no_path::list_messages(audit.output).map(|(_, message)| message).collect(),
        numbers: std::mem::take(&mut audit.observed_numbers),
    }
}

fn conclude(mut audit: Audit) -> Judgement {
    let observations = observe(&mut audit);
    let Audit { task, output, format, .. } = audit;
    // Of each kind of answer, a wrong one is reported.
    audit.findings.sort_by_key(|finding| (finding.part.rank(), finding.is_right(), finding.line));
    audit.findings.dedup_by_key(|finding| finding.part.rank());
    let to_mistake = |finding: &Finding| {
        let (line, quote) = (finding.line + 1, output.quote(finding.line));
        Some(Mistake { fault: finding.fault.clone()?, line, quote })
    };
    let verdict = match (audit.findings.iter().find_map(to_mistake), format.declared_answer) {
        (Some(mistake), _) => Verdict::Wrong(mistake),
        (None, Some(kind)) if audit.findings.is_empty() => {
            let line = output.line_count();
            Verdict::Unreadable(Unreadable::NotDeclared {
                kind,
                line,
                quote: output.quote(line - 1),
            })
        }
        (None, None) if let Some(line) = audit.find_unexplained_line() => {
            Verdict::Unreadable(Unreadable::Unexplained {
                line: line + 1,
                quote: output.quote(line),
            })
        }
        (None, None) if audit.findings.is_empty() => Verdict::Unreadable(Unreadable::NoAnswer),
        (None, _) => Verdict::Valid,
    };
    let answering = audit.findings.iter().filter(|finding| finding.answer.is_some());
    let is_wrong_order =
        |finding: &Finding| matches!(finding.part, Part::Order { .. }) && !finding.is_right();
    let evidence = Evidence {
        order_is_wrong: audit.findings.iter().any(is_wrong_order),
        answer: answering
            .clone()
            .min_by_key(|finding| finding.is_right())
            .and_then(|finding| finding.answer.clone()),
        path: answering.filter_map(|finding| finding.answer.clone()).find(Answer::has_cells),
        number: audit.number,
        order: audit.dequeues,
    };
    Judgement {
        verdict,
        judged: audit.findings.iter().map(|finding| finding.part).collect(),
        causes: Vec::new(),
        evidence,
        observations,
        graph: task.world.graph().cloned(),
        lacks_goal: task.graph().is_some_and(|graph| graph.goals().is_empty())
            && task.asked != Asked::Islands,
    }
}
