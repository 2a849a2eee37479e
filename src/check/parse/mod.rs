//! Turns the bytes of an output into fields, grids and moves. Nothing here knows the right answer.
//!
//! `lexer.rs` splits a line into a template and its values, `fields.rs` parses each distinct template
//! once, and `output.rs` collects the fields that one print statement wrote into a column.

pub mod fields;
pub mod grid;
pub mod lexer;
pub mod moves;
pub mod names;
pub mod output;
pub mod vocabulary;
