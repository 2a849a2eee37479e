//! A model of a student's program: a search whose habits are data. With the right habits it tells
//! whether an output could be right, and with one habit changed it reproduces a bug.

pub mod bugs;
pub mod ending;
mod frontier;
pub mod habits;
pub mod heap;
pub mod maze_view;
pub mod program;
pub mod suspect;
