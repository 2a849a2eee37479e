//! What is known of how a program prints. For one output that is only what the teacher declared;
//! `tester/` infers the rest from the observations of many runs.

use std::collections::{BTreeMap, BTreeSet};

use super::answer_kind::AnswerKind;
use super::verdict::{Convention, Counting};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OutputFormat {
    pub declared_answer: Option<AnswerKind>,
    pub convention: Convention,
    /// The keys of the numbers that are its answer, whatever their label, with what each counts.
    pub answer_keys: BTreeMap<String, Counting>,
    /// The keys of the columns that it prints in its search loop, even where that runs only once.
    pub trace_keys: BTreeSet<String>,
    /// Its own words for "no path", as `normalize_message` returns them.
    pub no_path_messages: BTreeSet<String>,
}

/// What one output shows of its program's format.
#[derive(Clone, Debug, Default)]
pub struct Observations {
    pub numbers: Vec<ObservedNumber>,
    pub trace_keys: Vec<String>,
    /// The lines that have words but no values, as `normalize_message` returns them.
    pub messages: BTreeSet<String>,
}

/// A number outside the search loop.
#[derive(Clone, Debug)]
pub struct ObservedNumber {
    pub key: String,
    /// Whether it equals the right answer, and if it is a length, what it then counts.
    pub is_right: bool,
    pub counting: Option<Counting>,
    /// Whether its label says that it is something other than the answer.
    pub has_other_label: bool,
    pub equals_a_counter: bool,
}
