//! Watch breadth-first search spread through a maze.
//!
//! To learn the algorithm, read `search/bfs.rs` first. Data flows one way: each module imports
//! only from those below it in this list.
//!
//! | module | job |
//! |---|---|
//! | [`cli`] | arguments to options; one file per command; exit codes |
//! | [`terminal`] | raw mode, signals, input and the event loop |
//! | [`disk`] | writes files, whole or not at all |
//! | [`export`] | the view, drawn to pixels |
//! | [`ui`] | draws the app into a buffer of characters |
//! | [`app`] | the player's state, and how keys and time change it |
//! | [`worksheet`] | sheets to print, and their keys |
//! | [`lesson`] | reads the slides of a lesson |
//! | [`words`] | every sentence, in English and Chinese |
//! | [`tester`] | tries another program on many mazes |
//! | [`check`] | judges what another program printed |
//! | [`history`] | the log of a search, and any moment read from it |
//! | [`search`] | the searches, one step at a time |
//! | [`mod@format`] | bytes to a maze or a graph, and a maze back |
//! | [`world`] | a maze or a graph, for all that does not care which |
//! | [`graph`] | graphs, and where their nodes and edges are drawn |
//! | [`maze`] | mazes, cells, moves and generators |

pub mod app;
pub mod check;
pub mod cli;
pub mod disk;
pub mod export;
pub mod format;
pub mod graph;
pub mod history;
pub mod lesson;
pub mod maze;
pub mod search;
pub mod terminal;
pub mod tester;
pub mod ui;
pub mod words;
pub mod worksheet;
pub mod world;
