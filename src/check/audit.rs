//! The audit state of one output: the role of each value, and the findings so far. A value gets its role
//! from the first pass that explains it.

use std::ops::Range;

use super::evidence::Answer;
use super::output_format::{ObservedNumber, OutputFormat};
use super::parse::output::{Column, Item, Output};
use super::task::Task;
use super::verdict::{Fault, Part};
use crate::maze::{Coords, Cost};

/// A column with more items was printed by a loop.
pub const MAX_SINGLE_PRINTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Unexplained,
    /// It was judged, or is known to be no answer.
    Explained,
    /// It names a node of an order that has one node in each record.
    Dequeued,
    /// It was printed during such an order, and describes the search's intermediate state.
    Trace,
}

/// One answer in an output, judged.
#[derive(Clone)]
pub struct Finding {
    pub part: Part,
    /// The index of the line at fault or, if there is none, of the answer's last line.
    pub line: usize,
    pub fault: Option<Fault>,
    pub answer: Option<Answer>,
}

impl Finding {
    pub const fn is_right(&self) -> bool {
        self.fault.is_none()
    }
}

pub struct Audit<'a> {
    pub task: &'a Task,
    pub format: &'a OutputFormat,
    pub output: &'a Output<'a>,
    pub findings: Vec<Finding>,
    /// The nodes of the order that was judged, if any.
    pub dequeues: Vec<Coords>,
    /// The length or cost that was judged, if any.
    pub number: Option<Cost>,
    /// The records from the first dequeue to the last.
    pub trace_records: Range<usize>,
    /// The first line that would be a wrong answer, though it may be none.
    pub doubtful_line: Option<usize>,
    pub observed_numbers: Vec<ObservedNumber>,
    roles: Vec<Role>,
    /// Whether each column is printed in the search loop.
    is_trace_column: Vec<bool>,
}

impl<'a> Audit<'a> {
    pub fn new(task: &'a Task, format: &'a OutputFormat, output: &'a Output<'a>) -> Self {
        let is_known_trace = |column: Column| format.trace_keys.contains(&column.get(0).key);
        Self {
            task,
            format,
            output,
            findings: Vec::new(),
            dequeues: Vec::new(),
            number: None,
            trace_records: 0..0,
            doubtful_line: None,
            observed_numbers: Vec::new(),
            roles: vec![Role::Unexplained; output.values.len()],
            is_trace_column: output.columns().map(is_known_trace).collect(),
        }
    }

    pub fn role(&self, value_index: usize) -> Role {
        self.roles[value_index]
    }

    pub fn is_unexplained(&self, item: Item) -> bool {
        self.roles[item.range()].contains(&Role::Unexplained)
    }

    /// Whether no pass has explained any of `values`.
    pub fn are_unclaimed(&self, values: Range<usize>) -> bool {
        self.roles[values].iter().all(|&role| role == Role::Unexplained)
    }

    /// Gives `role` to those of `values` that have none.
    pub fn assign(&mut self, values: Range<usize>, role: Role) {
        let unexplained = self.roles[values].iter_mut().filter(|role| **role == Role::Unexplained);
        unexplained.for_each(|current| *current = role);
    }

    pub fn explain(&mut self, values: Range<usize>) {
        self.assign(values, Role::Explained);
    }

    pub fn mark_as_trace(&mut self, item: Item) {
        if self.is_unexplained(item) {
            self.assign(item.range(), Role::Trace);
            self.is_trace_column[item.column().index] = true;
        }
    }

    pub fn is_trace_column(&self, column: Column) -> bool {
        self.is_trace_column[column.index]
    }

    /// Whether `column` has an item for each iteration of a loop, so that only its last can be an answer.
    pub fn is_loop_column(&self, column: Column) -> bool {
        column.len() > MAX_SINGLE_PRINTS || self.is_trace_column(column)
    }

    pub fn doubt(&mut self, line: usize) {
        self.doubtful_line = Some(self.doubtful_line.map_or(line, |earlier| earlier.min(line)));
    }

    /// Records `finding`. A wrong one counts only if `is_certain` that an answer was meant; otherwise
    /// it makes the output unreadable.
    pub fn report(&mut self, finding: Finding, is_certain: bool) {
        if finding.is_right() || is_certain || self.format.declared_answer.is_some() {
            self.findings.push(finding);
        } else {
            self.doubt(finding.line);
        }
    }

    /// The right findings other than an order.
    pub fn right_answers(&self) -> impl Iterator<Item = &Finding> {
        let is_answer = |finding: &&Finding| !matches!(finding.part, Part::Order { .. });
        self.findings.iter().filter(is_answer).filter(|finding| finding.is_right())
    }

    /// Whether a right length, cost or count was found, or a right claim that there is no path.
    pub fn has_right_number(&self) -> bool {
        self.right_answers().any(|finding| finding.part.is_number())
    }

    /// The first line that is doubtful or has an unexplained value.
    pub fn find_unexplained_line(&self) -> Option<usize> {
        let value_index = self.roles.iter().position(|&role| role == Role::Unexplained);
        let line = value_index.map(|index| self.output.find_line(index));
        line.into_iter().chain(self.doubtful_line).min()
    }
}
