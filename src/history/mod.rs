//! The history of a search. A [`Run`] logs each step, and gives a [`Frame`] of any logged moment.

mod departures;
mod entry;
mod frame;
mod log;
pub mod memory;
mod run;
mod tree;
mod writer;

pub use frame::{Current, Frame, Look, Member, Moment, Reach, Standing, State, Verdict, Waiting};
pub use run::{Cut, LOG_BUDGET, Run};
pub use tree::Tree;
