//! The searches. Start with `bfs.rs`: it is the whole algorithm.
//!
//! A search takes one step at a time through a space, and tells a [`Recorder`] what it does. A
//! [`Solver`] drives it to a [`Report`]. The rest of the program knows it only by its
//! [`Description`].

mod algo;
mod amount;
mod best_first;
mod best_ways;
mod bfs;
mod bidirectional;
mod buckets;
mod cell_costs;
mod components;
mod corners;
mod corrected;
mod deque;
mod description;
mod dfs;
mod drive;
mod edge_costs;
mod estimate;
mod frontier;
mod glued_key;
mod grid;
mod heap;
mod late_mark;
mod mark_when_taken;
mod network;
mod queue;
mod replay;
mod rules;
mod solver;
mod space;
mod step;
mod straight_line;
mod weighted;

pub use algo::{Algo, Need};
pub use description::{Description, FrontierKind, Guarantee, Marking, Priority, Ties, Wave};
pub use drive::Totals;
pub use estimate::Estimate;
pub use glued_key::twins;
pub use late_mark::REPEAT_CAP;
pub use replay::{PrintedAnswer, Script};
pub use rules::Rules;
pub use solver::{Outcome, Report, Solver};
pub use space::Entry;
pub use step::{Clash, Recorder, Weight};
pub use straight_line::StraightLine;
