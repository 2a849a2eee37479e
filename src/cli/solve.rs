//! `mazewave solve`: the result of a search, or of two.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;

use super::exit::verdict;
use super::load::{self, Loaded};
use super::options::{MazeArg, SearchArgs};
use super::progress::with_progress;
use super::tables::{self, Table};
use crate::app::{Scene, SceneSearch};
use crate::history::Tree;
use crate::maze::Cost;
use crate::search::{Outcome, Recorder, Report, Solver};
use crate::words::{Lang, Score};

/// Steps between two reports of progress.
const SLICE: usize = 1 << 20;

#[derive(Debug, clap::Args)]
pub struct SolveArgs {
    #[command(flatten)]
    maze: MazeArg,
    /// Print one JSON object for each search
    #[arg(long)]
    json: bool,
    /// Print a table of the maze too
    #[arg(long, value_name = "WHAT")]
    show: Option<Show>,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Show {
    /// The maze, with @ along the path; of a graph, the nodes of the path
    Path,
    /// Each cell's distance or, where the search heeds costs, its cost
    Dist,
    /// Each cell's parent
    Prev,
}

pub fn run(args: &SolveArgs, lang: Lang, out: &mut impl Write) -> Result<ExitCode> {
    let loaded = load::maze(&args.maze.path, Path::new(""), &args.search, lang)?;
    report(&loaded, args.show, args.json, lang, out)
}

/// Runs a search to its end.
fn solve<R: Recorder>(scene: &Scene, search: &SceneSearch, record: &mut R) -> Report {
    with_progress(Some(scene.world.node_count()), |bar| {
        let mut solver = Solver::new(scene.world.clone(), search.algo, &search.rules, record);
        loop {
            match solver.advance(SLICE, record) {
                Some(report) => return report,
                None => bar.inc(SLICE as u64),
            }
        }
    })
}

fn solve_with_table(
    scene: &Scene,
    search: &SceneSearch,
    show: Option<Show>,
) -> (Report, Option<Table>) {
    let new_tree = || Tree::new(scene.world.node_count(), search.algo);
    let with = |mut tree: Tree, table: fn(Tree) -> Table| {
        (solve(scene, search, &mut tree), Some(table(tree)))
    };
    match show {
        Some(Show::Dist) => with(new_tree(), Table::Distances),
        Some(Show::Prev) => with(new_tree().with_parents(), Table::Parents),
        Some(Show::Path) | None => (solve(scene, search, &mut ()), None),
    }
}

pub const fn succeeded(report: &Report) -> bool {
    matches!(report.outcome, Outcome::Found | Outcome::Flooded)
}

pub fn report(
    loaded: &Loaded,
    show: Option<Show>,
    json: bool,
    lang: Lang,
    out: &mut impl Write,
) -> Result<ExitCode> {
    let (scene, mut scores) = (&loaded.scene, Vec::new());
    if !json {
        writeln!(out, "{}", loaded.how_read(lang))?;
    }
    for search in scene.searches() {
        let (report, table) = solve_with_table(scene, &search, show);
        if json {
            write_json(loaded, &search, &report, table.as_ref(), out)?;
        } else {
            writeln!(out, "{}", result_line(loaded, &search, &report, lang))?;
            if let Some(table) = table {
                table.write_text(&scene.world, lang, out)?;
            } else if show == Some(Show::Path) {
                tables::write_path(&report, lang, out)?;
            }
        }
        scores.push(Score { name: search.name(lang), report });
    }
    if !json && scores.len() > 1 {
        writeln!(out, "\n{}", lang.scoreboard(&scores).join("\n"))?;
    }
    Ok(verdict(scores.iter().all(|score| succeeded(&score.report))))
}

/// How a search ended, with its name if there are two.
pub fn result_line(loaded: &Loaded, search: &SceneSearch, report: &Report, lang: Lang) -> String {
    let result = lang.result(report, Some(&loaded.reading));
    if loaded.scene.algos.len() > 1 { format!("{}: {result}", search.name(lang)) } else { result }
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    algo: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<String>,
    outcome: Outcome,
    steps: Option<usize>,
    cost: Option<Cost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cheapest: Option<Cost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    components: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    room_steps: Option<usize>,
    path: Names<'a>,
    dequeued: usize,
    enqueued: usize,
    peak_queue: usize,
    read_as: String,
    #[serde(flatten)]
    table: Option<tables::Json<'a>>,
}

/// Those of a report's path.
struct Names<'a>(&'a Report);

impl Serialize for Names<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.path.iter().map(|&node| self.0.world.name(node)))
    }
}

fn write_json(
    loaded: &Loaded,
    search: &SceneSearch,
    report: &Report,
    table: Option<&Table>,
    out: &mut impl Write,
) -> io::Result<()> {
    let (scene, totals) = (&loaded.scene, report.totals);
    let json = Json {
        algo: (scene.algos.len() > 1).then(|| report.algo.name()),
        order: search.compared_order(),
        outcome: report.outcome,
        steps: report.moves(),
        cost: report.cost,
        cheapest: report.cheapest,
        components: report.components,
        room_steps: report.moves().and_then(|steps| loaded.reading.rooms(steps)),
        path: Names(report),
        dequeued: totals.dequeued,
        enqueued: totals.enqueued,
        peak_queue: totals.peak,
        read_as: Lang::En.read_as(&loaded.reading),
        table: table.map(|table| tables::Json(table, &scene.world)),
    };
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}
