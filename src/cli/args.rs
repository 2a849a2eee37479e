//! The commands.

use clap::{Parser, Subcommand};

use super::options::DisplayArgs;
use super::play::PlayArgs;
use super::{check, export, generate, lesson, solve, test, trace, worksheet};

/// The way in comes first, before the lists of commands and options.
const TEMPLATE: &str = "\
{about}

  mazewave              watch the default maze: Space pauses, ? lists the keys, q quits
  mazewave maze.txt     watch your own
  mazewave lesson       give a ready 50-minute class

{usage-heading} {usage}

{all-args}{after-help}";

const EXAMPLES: &str = "\
Exit codes:
  0  a path was found, there was no goal to find, or the homework is right
  1  there is no path, the search gave up, or the homework is wrong
  2  an error

Examples:
  mazewave detour --algo bfs,dfs           a queue and a stack, side by side
  mazewave swamp --algo bfs,dijkstra       cells with costs
  mazewave campus                          a graph of nodes and edges
  mazewave solve garden --show dist        the distance table
  mazewave check maze.txt output.txt       judge what a student's program printed
  mazewave export garden -o garden.gif     an animation for a slide";

/// Watch breadth-first search spread through a maze, one dequeue at a time.
#[derive(Debug, Parser)]
#[command(name = "mazewave", version, help_template = TEMPLATE, after_help = EXAMPLES, max_term_width = 100)]
#[command(override_usage = "mazewave [MAZE] [OPTIONS]\n       mazewave <COMMAND> ...")]
pub struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) play: PlayArgs,
    #[command(flatten)]
    pub(super) display: DisplayArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Give a built-in lesson, or one from a file
    Lesson(lesson::LessonArgs),
    /// List the built-in mazes and graphs
    List,
    /// Print the result of a search
    Solve(solve::SolveArgs),
    /// Print each dequeue of a search
    Trace(trace::TraceArgs),
    /// Judge what a student's program printed, or a whole class
    Check(check::CheckArgs),
    /// Run a student's program, and find a small maze that it fails on
    Test(test::TestArgs),
    /// Write worksheets to print, and their answers
    Worksheet(worksheet::WorksheetArgs),
    /// Make a random maze that has a path
    Generate(generate::GenerateArgs),
    /// Draw a search as a GIF, one step as a PNG, or the slides of a lesson
    Export(export::ExportArgs),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the licences of mazewave and of the fonts in it
    #[command(alias = "licenses")]
    Licences,
}
