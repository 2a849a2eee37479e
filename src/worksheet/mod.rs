//! Worksheets to print, and their keys: a maze or a graph to write in, and a table of the steps.

mod class;
mod graph;
mod instructions;
mod maze;
mod page;
mod table;

pub use class::{MAX_COPIES, class_mazes};
pub use maze::TooLarge;
pub use page::{Kind, Sheets, is_key};
pub use table::table_row;
