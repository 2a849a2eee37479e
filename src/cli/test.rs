//! `mazewave test`: a small maze on which a student's program is wrong.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::exit::verdict;
use super::gradebook::Grade;
use super::options::{AnswerArg, one_of};
use super::process::{self, Runner};
use super::progress::with_progress;
use crate::check::{Asked, Assignment, Convention, Task};
use crate::disk;
use crate::format::{self, printable};
use crate::maze::Cost;
use crate::search::{Algo, Need, Rules};
use crate::tester::{self, Failure, Results, Trial};
use crate::words::Lang;

/// A wrong program may take much memory, so only this many run at once.
const MOST_AT_ONCE: usize = 4;
/// Of what a failed run printed, this many of the last lines are shown, and this much of each.
const SHOWN_LINES: usize = 10;
const SHOWN_CHARACTERS: usize = 160;
/// A shell reports an end by a signal as this plus the signal's number.
const ENDED_BY_SIGNAL: u8 = 128;

#[derive(Debug, clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of the command line")]
pub struct TestArgs {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The search that was asked for. With costs, each open cell is given as its cost
    #[arg(long, default_value = "bfs", ignore_case = true)]
    #[arg(value_parser = one_of(Algo::choices().filter(|&algo| is_homework(algo))))]
    algo: Algo,
    /// It moves diagonally at √2 times the cost, and cuts no corner
    #[arg(long)]
    octile: bool,
    /// It counts the islands
    #[arg(long, conflicts_with = "algo")]
    components: bool,
    #[command(flatten)]
    declared: AnswerArg,
    /// Give the maze as digits with spaces: 0 open, 1 wall, 2 start, 3 goal; or costs with spaces
    #[arg(long)]
    digits: bool,
    /// Give a line with ROWS COLS first
    #[arg(long)]
    header: bool,
    /// The time that it may take on one maze
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// Where to save the maze that it fails on [default: a temporary folder]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The program, which reads a maze from standard input, or from the file that replaces {}
    #[arg(required = true, trailing_var_arg = true, value_hint = clap::ValueHint::CommandWithArguments)]
    command: Vec<OsString>,
}

fn is_homework(algo: Algo) -> bool {
    Assignment::new(algo, Rules::default()).is_some()
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("write a number of seconds from 0.01 to 3600, such as 2")
}

#[derive(Serialize)]
struct Json {
    #[serde(flatten)]
    grade: Grade,
    mazes: usize,
    failed: usize,
    #[serde(flatten)]
    failure: Option<FailureReport>,
}

/// What is shown of the run on the smallest maze, as text or as JSON.
#[derive(Serialize)]
struct FailureReport {
    /// As the program was given it, and the file that holds that.
    maze: Vec<String>,
    input: String,
    expected: Option<Cost>,
    printed: Vec<String>,
    stderr: Vec<String>,
    /// A command that plays the search of the maze.
    watch: String,
}

pub fn run(args: &TestArgs, lang: Lang, out: &mut impl Write) -> Result<ExitCode> {
    let TestArgs { algo, octile, components, digits, header, timeout, ref command, .. } = *args;
    ensure!(!(octile && algo == Algo::ZeroOne), lang.how_to_meet(Need::ZeroOneCosts));
    let is_the_program = |path: &PathBuf| {
        command.iter().any(|word| super::load::is_same_file(Path::new(word), path))
    };
    ensure!(
        !args.output.as_ref().is_some_and(is_the_program),
        "-o names the program itself; choose another name"
    );
    let rules = Rules { octile, components, ..Rules::default() };
    let assignment = Assignment::new(algo, rules).unwrap_or_default();
    args.declared.check(assignment.asked, !components, false)?;
    let costs = algo.description().is_weighted();
    let runner =
        Runner { command, digits, costs, header, timeout, signal: process::catch_signals()? };

    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(cores.min(MOST_AT_ONCE)).build()?;
    let results = with_progress(Some(tester::suite(&assignment).len()), |bar| {
        let run = |maze: &_| runner.run(maze).inspect(|_| bar.inc(1));
        let test = || tester::test(&assignment, args.declared.answer, run);
        process::leaving_no_orphans(|| pool.install(test))
    });
    let signal = u8::try_from(runner.signal.load(Ordering::Relaxed))?;
    if signal != 0 {
        return Ok(ExitCode::from(ENDED_BY_SIGNAL + signal));
    }
    let results = results.with_context(|| format!("cannot run {}", command[0].display()))?;

    let saved = results.failure.as_ref().map(|trial| {
        save(trial, &runner.input(&trial.task.maze)?, &results, args.output.as_deref())
    });
    let report = saved.transpose()?;
    if args.json {
        let Results { mazes, failed, .. } = results;
        let json = Json { grade: Grade::of_program(&results), mazes, failed, failure: report };
        writeln!(out, "{}", serde_json::to_string(&json)?)?;
    } else if let Some((trial, report)) = results.failure.as_ref().zip(report) {
        write_failure(&results, trial, &report, timeout, lang, out)?;
    } else {
        writeln!(out, "{}", lang.passed(&results).join("\n"))?;
    }
    Ok(verdict(results.failure.is_none()))
}

fn write_failure(
    results: &Results,
    trial: &Trial,
    report: &FailureReport,
    timeout: Duration,
    lang: Lang,
    out: &mut impl Write,
) -> Result<()> {
    let indented =
        |lines: &[String]| lines.iter().flat_map(|line| ["    ", line, "\n"]).collect::<String>();
    let headline = match trial.failure {
        Some(Failure::Unreadable) => lang.cannot_judge(),
        _ => lang.failed_on(results.failed, results.mazes),
    };
    writeln!(out, "{headline}\n\n{}", indented(&report.maze))?;
    writeln!(
        out,
        "{}",
        lang.expected(&trial.task, results.format.answer_keys.values().next().copied())
    )?;
    writeln!(out, "{}", lang.it_printed(report.printed.is_empty()))?;
    write!(out, "{}", indented(&report.printed))?;
    writeln!(out, "{}", lang.failure(trial, timeout.as_secs_f64()).join("\n"))?;
    write!(out, "{}", indented(&report.stderr))?;
    if let Some(causes) = lang.causes(&results.causes) {
        writeln!(out, "{causes}")?;
    } else if results.ignores_its_input {
        writeln!(out, "{}", lang.ignores_its_input())?;
    }
    writeln!(out, "{}", lang.input_is_in(&report.input))?;
    Ok(writeln!(out, "{}\n    {}", lang.watch_it(), report.watch)?)
}

/// The last lines of `bytes`, short and safe to print.
fn last_lines(bytes: &[u8]) -> Vec<String> {
    let without_colours = anstream::adapter::strip_bytes(bytes).into_vec();
    let text = String::from_utf8_lossy(&without_colours);
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let hidden = lines.len().saturating_sub(SHOWN_LINES);
    let mut shown = if hidden > 0 { vec!["...".into()] } else { Vec::new() };
    for line in &lines[hidden..] {
        let beginning: String = line.chars().take(SHOWN_CHARACTERS).collect();
        shown.push(printable(&beginning.replace('\t', " ")));
    }
    shown
}

/// Saves the `input`, the maze in our own form if that differs, and the output if it can be replayed.
fn save(
    trial: &Trial,
    input: &[u8],
    results: &Results,
    input_file: Option<&Path>,
) -> Result<FailureReport> {
    let evidence = &trial.judgement.evidence;
    let Convention { column_first, from_one } = results.format.convention;
    let has_cells = !evidence.order.is_empty() || evidence.path.is_some();
    // `--trace` has no option for cells that are counted from 1.
    let is_replayed = has_cells && !from_one && !trial.outcome.stdout.is_empty();
    let mut rows = Vec::new();
    format::write(&trial.task.maze, &mut rows)?;
    let is_our_form = rows == input;
    let folder = if is_replayed || !is_our_form || input_file.is_none() {
        tempfile::Builder::new().prefix("mazewave-").tempdir()?.keep()
    } else {
        PathBuf::new()
    };

    let usual_name = if is_our_form { "maze.txt" } else { "input.txt" };
    let input_file = input_file.map_or(folder.join(usual_name), Path::to_path_buf);
    disk::replace(&input_file, |file| file.write_all(input))
        .with_context(|| format!("cannot write {}", input_file.display()))?;
    let maze_file = if is_our_form { input_file.clone() } else { folder.join("maze.txt") };
    if !is_our_form {
        disk::create(&maze_file, |file| file.write_all(&rows))?;
    }
    let options = if is_replayed {
        let output = folder.join("output.txt");
        disk::create(&output, |file| file.write_all(&trial.outcome.stdout))?;
        let answer =
            results.format.declared_answer.map(|kind| format!(" --answer {}", <&str>::from(kind)));
        let xy = if column_first { " --xy" } else { "" };
        format!("--trace {}{xy}{}", word(&output), answer.unwrap_or_default())
    } else if let Some((algo, order)) = trial.task.stand_in(&results.causes) {
        format!("--algo bfs,{} --order {order} --paused", algo.name())
    } else {
        "--paused".into()
    };
    Ok(FailureReport {
        maze: String::from_utf8_lossy(input).lines().map(String::from).collect(),
        input: printable(&input_file.to_string_lossy()),
        expected: trial.task.expected(),
        printed: last_lines(&trial.outcome.stdout),
        stderr: last_lines(&trial.outcome.stderr),
        watch: format!("mazewave {} {options}{}", word(&maze_file), options_of(&trial.task)),
    })
}

/// The options that set the same task in the player, each after a space.
fn options_of(task: &Task) -> String {
    let search = match task.asked {
        Asked::BreadthFirst => String::new(),
        Asked::DepthFirst => " --algo dfs".into(),
        Asked::BestFirst(algo) => format!(" --algo {}", algo.name()),
        Asked::Islands => " --components".into(),
    };
    search + if task.rules.octile { " --octile" } else { "" }
}

/// `path` as one word of a shell command.
fn word(path: &Path) -> String {
    let text = printable(&path.to_string_lossy());
    let is_plain = text
        .chars()
        .all(|it| it.is_alphanumeric() || "/._-:".contains(it) || cfg!(windows) && it == '\\');
    match () {
        () if is_plain => text,
        // `cmd` knows no single quotes, and a Windows path has no double quote.
        () if cfg!(windows) => format!("\"{text}\""),
        () => format!("'{}'", text.replace('\'', r"'\''")),
    }
}
