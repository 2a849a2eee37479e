//! Judges what a student's program printed. To call right work wrong and to pass wrong work are the
//! worst errors, and next comes naming a wrong cause. To call an output unreadable is none of those.
//!
//! Begin with `judge.rs`. It runs one pass for each kind of answer over the fields that `parse/` found.
//! A pass records in the `Audit` which values it has explained, and an output with a value that no
//! pass explains is never valid. `cause.rs` then simulates the bugs of `model/bugs.rs`, to find those
//! that would print the same.
//!
//! To the judge, a graph is one row of cells whose moves are its edges.

mod answer_kind;
mod audit;
mod cause;
mod declared;
mod distances;
mod drawing;
mod echo;
mod evidence;
mod geometry;
mod grids;
mod islands;
mod judge;
mod label;
mod lists;
mod misfit;
mod model;
mod no_path;
mod node_list;
mod non_answers;
mod numbers;
mod order;
mod output_format;
mod parse;
mod path;
mod replay;
mod right_habits;
mod tables;
mod task;
mod verdict;
mod wrong_lists;

pub use answer_kind::AnswerKind;
pub use cause::of_program as causes_of_program;
pub use evidence::{Answer, Evidence};
pub use judge::Judgement;
pub use model::bugs::Bug;
pub use model::program::Stop;
pub use no_path::is_crash_report;
pub use output_format::{Observations, ObservedNumber, OutputFormat};
pub use replay::Replay;
pub use task::{Asked, Assignment, Task};
pub use verdict::{
    BadDequeue, BadPath, Cause, Convention, Counting, Fault, Mistake, OrderKind, Part, Unreadable,
    Verdict,
};
