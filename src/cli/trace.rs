//! `mazewave trace`: a line for each dequeue. Standard output holds nothing else, so that it can be
//! counted, compared and checked; how the file was read and the result go to standard error.

use std::collections::HashMap;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::exit::verdict;
use super::options::{MazeArg, SearchArgs};
use super::progress::with_progress;
use super::{load, solve, tables};
use crate::app::{Scene, SceneSearch};
use crate::history::{Current, Frame, Moment, Run};
use crate::maze::{Cost, Node};
use crate::search::{Entry, Recorder, Report, Solver, Wave, Weight};
use crate::ui::plain_row;
use crate::words::Lang;
use crate::worksheet::table_row;
use crate::world::Name;

/// Steps between two reports of progress.
const SLICE: usize = 1024;

#[derive(Debug, clap::Args)]
pub struct TraceArgs {
    #[command(flatten)]
    maze: MazeArg,
    /// Print one JSON object for each dequeue
    #[arg(long, conflicts_with = "frames")]
    json: bool,
    /// Print the maze as plain text after each dequeue
    #[arg(long)]
    frames: bool,
    /// Print a table of the dequeued cell and the queue after each step
    #[arg(long, conflicts_with_all = ["json", "frames"])]
    queue: bool,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    algo: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<&'a str>,
    step: usize,
    cell: Name<'a>,
    /// Moves or, where the search heeds costs, the cost.
    distance: Cost,
    #[serde(skip_serializing_if = "Option::is_none")]
    priority: Option<Cost>,
    enqueued: &'a [Name<'a>],
}

/// Records one step.
#[derive(Default)]
struct Dequeue {
    wave: Wave,
    taken: Option<Current>,
    added: Vec<Node>,
    /// In a best-first search, the weight of each cell that waits, and of the next to be added.
    weights: HashMap<Node, Weight>,
    next_weight: Option<Weight>,
}

impl Recorder for Dequeue {
    fn took(&mut self, entry: Entry) {
        let (node, distance) = (entry.node, entry.distance as usize);
        let weight = self.next_weight.and_then(|_| self.weights.remove(&entry.node));
        self.taken = Some(Current { node, distance, wave: self.wave, weight });
        self.added.clear();
    }

    fn looked(&mut self, next: Entry, was_added: bool) {
        if was_added {
            self.added.push(next.node);
            self.weights.extend(self.next_weight.map(|weight| (next.node, weight)));
        }
    }

    fn weighed(&mut self, weight: Weight) {
        self.next_weight = Some(weight);
    }

    fn turned_to(&mut self, wave: Wave) {
        self.wave = wave;
    }
}

pub fn run(args: &TraceArgs, lang: Lang, out: &mut impl Write) -> Result<ExitCode> {
    let loaded = load::maze(&args.maze.path, Path::new(""), &args.search, lang)?;
    let (scene, mut all_succeeded) = (&loaded.scene, true);
    ensure!(!args.frames || scene.world.maze().is_some(), lang.frames_need_a_grid());
    writeln!(io::stderr(), "{}", loaded.how_read(lang))?;
    for search in scene.searches() {
        // Lines that scroll by on the terminal are their own sign of progress.
        let report = if args.queue {
            write_table(scene, &search, lang, out)?
        } else if io::stdout().is_terminal() {
            write_steps(args, scene, &search, lang, out, &ProgressBar::hidden())?
        } else {
            with_progress(Some(scene.world.node_count()), |bar| {
                write_steps(args, scene, &search, lang, out, bar)
            })?
        };
        out.flush()?;
        writeln!(io::stderr(), "{}", solve::result_line(&loaded, &search, &report, lang))?;
        all_succeeded &= solve::succeeded(&report);
    }
    Ok(verdict(all_succeeded))
}

fn write_steps(
    args: &TraceArgs,
    scene: &Scene,
    search: &SceneSearch,
    lang: Lang,
    out: &mut impl Write,
    bar: &ProgressBar,
) -> Result<Report> {
    let (world, order) = (&scene.world, search.compared_order());
    let (algo, order) = ((scene.algos.len() > 1).then(|| search.algo.name()), order.as_deref());
    let (mut dequeue, frontier) = (Dequeue::default(), search.algo.description().frontier);
    let mut solver = Solver::new(scene.world.clone(), search.algo, &search.rules, &mut dequeue);
    let mut history =
        args.frames.then(|| Run::new(scene.world.clone(), search.algo, &search.rules, usize::MAX));
    let (mut line, mut enqueued) = (String::new(), Vec::new());
    loop {
        let report = solver.advance(1, &mut dequeue);
        let step = solver.totals.dequeued;
        match dequeue.taken.take() {
            Some(taken) if args.json => {
                enqueued.clear();
                enqueued.extend(dequeue.added.iter().map(|&node| world.name(node)));
                let (cell, priority) = (world.name(taken.node), taken.weight.map(|it| it.priority));
                let distance =
                    taken.weight.map_or(Cost::whole(taken.distance as u64), |it| it.cost);
                let json =
                    Json { algo, order, step, cell, distance, priority, enqueued: &enqueued };
                serde_json::to_writer(&mut *out, &json).map_err(io::Error::from)?;
                out.write_all(b"\n")?;
            }
            Some(taken) => {
                line.clear();
                line.extend(algo.into_iter().chain(order).flat_map(|name| [name, " "]));
                lang.write_step(&mut line, step);
                lang.write_dequeue(&mut line, taken, &dequeue.added, frontier, world);
                line.push('\n');
                out.write_all(line.as_bytes())?;
                if let Some(run) = &mut history {
                    write_frame(run, step, lang, out)?;
                }
            }
            None => {}
        }
        if let Some(report) = report {
            return Ok(report);
        }
        if step.is_multiple_of(SLICE) {
            bar.set_position(step as u64);
        }
    }
}

/// The frame after `step`, if `run` has come as far as the one before.
fn next_frame(run: &mut Run, step: usize) -> Result<Frame<'_>> {
    // A step can be shown once the one after it is logged too.
    run.advance(2);
    ensure!(run.known_steps() >= step, "memory is too short to show step {step}");
    Ok(run.frame(Moment::after(step)))
}

fn write_table(
    scene: &Scene,
    search: &SceneSearch,
    lang: Lang,
    out: &mut impl Write,
) -> Result<Report> {
    let headings = lang.table_headings(search.algo.description().frontier);
    let widest = [scene.world.open_count().to_string().len(), scene.world.name_width()];
    let widths = [0, 1].map(|column| headings[column].width().max(widest[column]));
    let mut write_row = |[step, taken, frontier]: [String; 3]| {
        let gap =
            |column: usize, text: &str| " ".repeat(widths[column].saturating_sub(text.width()));
        writeln!(out, "{}{step}  {taken}{}  {frontier}", gap(0, &step), gap(1, &taken))
    };
    write_row(headings)?;
    let (mut run, mut step) =
        (Run::new(scene.world.clone(), search.algo, &search.rules, usize::MAX), 0);
    loop {
        let frame = next_frame(&mut run, step)?;
        write_row(table_row(&frame, usize::MAX))?;
        if let Some(report) = frame.report() {
            return Ok(report.clone());
        }
        step += 1;
    }
}

fn write_frame(run: &mut Run, step: usize, lang: Lang, out: &mut impl Write) -> Result<()> {
    let frame = next_frame(run, step)?;
    let Some(maze) = frame.world.maze() else { return Ok(()) };
    tables::write_rows(maze.size(), lang, out, |first, out| {
        out.write_all(plain_row(&frame, maze, first).as_bytes())
    })?;
    Ok(writeln!(out)?)
}
