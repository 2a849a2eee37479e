//! `mazewave check`: the verdict on what a student's program printed, or on a whole class.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use unicode_width::UnicodeWidthStr;

use super::exit::{ERROR, verdict};
use super::gradebook::{self, Row};
use super::load::{self, Loaded};
use super::options::{JudgeArgs, MazeArg, SearchArgs};
use super::progress::with_progress;
use super::submissions::{self, Submission};
use crate::app::Scene;
use crate::check::{
    Asked, Assignment, Convention, Evidence, Judgement, Observations, OutputFormat, Task,
    Unreadable, Verdict,
};
use crate::format::{MAX_BYTES, printable};
use crate::words::Lang;

/// In a class, one output may have this many bytes, or else so many for each cell of the maze.
const MOST_BYTES_IN_A_CLASS: usize = 16 << 20;
const BYTES_FOR_A_CELL: usize = 256;
/// The names of a class's files are padded to one width, but no further than this.
const WIDEST_NAME: usize = 40;

const ALGO_HELP: &str =
    "The search that was asked for: bfs, dfs, dijkstra, astar, greedy or zero-one [default: bfs]";
const ORDER_HELP: &str = "The order of neighbours that --exact demands [default: udlr]";

#[derive(Debug, clap::Args)]
#[command(mut_arg("algo", |arg| arg.help(ALGO_HELP).hide_possible_values(true).value_name("A")))]
#[command(mut_arg("order", |arg| arg.help(ORDER_HELP)))]
pub struct CheckArgs {
    #[command(flatten)]
    maze: MazeArg,
    /// What each program printed: files, a directory of them, or - for standard input
    #[arg(required = true, value_name = "OUTPUT")]
    outputs: Vec<PathBuf>,
    #[command(flatten)]
    judge: JudgeArgs,
    /// Print one JSON object for each output
    #[arg(long)]
    json: bool,
    /// Print a table for a gradebook
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    search: SearchArgs,
}

/// The task that the options set, and what they say of how the student prints.
pub struct Rubric {
    pub task: Task,
    format: OutputFormat,
}

pub fn rubric(scene: &Scene, args: JudgeArgs) -> Result<Rubric> {
    ensure!(scene.second_order.is_none(), "a student's output is judged against one --order");
    let assignment =
        Assignment::new(scene.algos[0], scene.rules.clone()).filter(|_| scene.algos.len() == 1);
    let Some(Assignment { asked, rules }) = assignment else {
        bail!(
            "a student's output is judged as one --algo: \
             bfs, dfs, dijkstra, astar, greedy or zero-one"
        );
    };
    let has_an_order = matches!(asked, Asked::BreadthFirst | Asked::DepthFirst);
    ensure!(
        has_an_order || !args.exact,
        "--exact is for the order of bfs and dfs; \
         with costs any ties are right, and of islands only the count is judged"
    );
    let convention = Convention { column_first: args.xy, from_one: false };
    let task = Task::new(scene.world.clone(), rules, asked, args.exact);
    args.declared.check(asked, task.seeks_goal(), task.world.graph().is_some())?;
    let declared_answer = args.declared.answer;
    Ok(Rubric {
        task,
        format: OutputFormat { declared_answer, convention, ..OutputFormat::default() },
    })
}

fn judge(path: &Path, limit: usize, Rubric { task, format }: &Rubric) -> Judgement {
    match load::bytes(path, limit) {
        Ok(bytes) => task.judge(&bytes, format),
        Err(error) if error.is::<load::TooLarge>() => {
            Judgement::unreadable(Unreadable::TooLarge { mebibytes: limit >> 20 })
        }
        Err(error) => Judgement::unreadable(Unreadable::CannotOpen(printable(&error.to_string()))),
    }
}

pub fn judge_one(path: &Path, rubric: &Rubric) -> Judgement {
    with_progress(None, |_| judge(path, MAX_BYTES, rubric))
}

/// # Errors
/// If the output at `path` got the verdict unreadable.
pub fn ensure_readable(path: &Path, judgement: &Judgement, lang: Lang) -> Result<()> {
    if let Verdict::Unreadable(reason) = &judgement.verdict {
        bail!("{}: {}", path.display(), lang.unreadable(judgement, reason));
    }
    Ok(())
}

/// Prints the whole verdict on one output.
pub fn report(
    loaded: &Loaded,
    path: &Path,
    args: JudgeArgs,
    lang: Lang,
    out: &mut impl Write,
) -> Result<ExitCode> {
    let judgement = judge_one(path, &rubric(&loaded.scene, args)?);
    ensure_readable(path, &judgement, lang)?;
    writeln!(out, "{}\n{}", loaded.how_read(lang), lang.judgement(&judgement).join("\n"))?;
    let scene = &loaded.scene;
    let ignores_costs = scene.world.is_weighted(scene.rules.moves_in(&scene.world))
        && !scene.algos[0].description().is_weighted();
    if ignores_costs && judgement.mistake().is_some() && !scene.rules.components {
        writeln!(out, "{}", lang.costs_ignored())?;
    }
    Ok(verdict(judgement.verdict == Verdict::Valid))
}

pub fn run(args: &CheckArgs, lang: Lang, out: &mut impl Write) -> Result<ExitCode> {
    let loaded = load::maze(&args.maze.path, Path::new(""), &args.search, lang)?;
    let is_class = args.outputs.len() > 1 || args.outputs[0].is_dir();
    if !is_class && !args.json && !args.csv {
        return report(&loaded, &args.outputs[0], args.judge, lang, out);
    }
    let rubric = rubric(&loaded.scene, args.judge)?;
    let files = submissions::list(&args.outputs, &args.maze.path)?;
    let fair_share = loaded.scene.world.node_count().saturating_mul(BYTES_FOR_A_CELL);
    let limit =
        if is_class { fair_share.clamp(MOST_BYTES_IN_A_CLASS, MAX_BYTES) } else { MAX_BYTES };
    let class: Vec<(String, Judgement)> = with_progress(Some(files.len()), |bar| {
        let judged = |Submission { path, may_be_opened }: &Submission| {
            let mut judgement = if *may_be_opened {
                judge(path, limit, &rubric)
            } else {
                Judgement::unreadable(Unreadable::NoFile)
            };
            // Only the replay and the tester need these, and a class has too many to keep.
            (judgement.evidence, judgement.observations) =
                (Evidence::default(), Observations::default());
            bar.inc(1);
            (printable(&path.to_string_lossy()), judgement)
        };
        match rayon::ThreadPoolBuilder::new().build() {
            Ok(pool) => pool.install(|| files.par_iter().map(judged).collect()),
            // The system allows no more threads.
            Err(_) => files.iter().map(judged).collect(),
        }
    });

    let mut rows = class.iter().map(|(name, judgement)| Row::new(name, judgement));
    if args.json {
        rows.try_for_each(|row| writeln!(out, "{}", serde_json::to_string(&row)?))?;
    } else if args.csv {
        gradebook::write_csv(rows, out)?;
    } else {
        writeln!(out, "{}", loaded.how_read(lang))?;
        write_class(&class, lang, out)?;
    }
    Ok(match &class[..] {
        [(_, Judgement { verdict: Verdict::Unreadable(_), .. })] if !is_class => {
            ExitCode::from(ERROR)
        }
        _ => verdict(class.iter().all(|(_, judgement)| judgement.verdict == Verdict::Valid)),
    })
}

fn write_class(class: &[(String, Judgement)], lang: Lang, out: &mut impl Write) -> Result<()> {
    let width = class.iter().map(|(name, _)| name.width()).max().unwrap_or(0).min(WIDEST_NAME);
    let mut causes = BTreeMap::<String, usize>::new();
    for (name, judgement) in class {
        let padding = " ".repeat(width.saturating_sub(name.width()));
        writeln!(out, "{name}{padding}  {}", lang.summary(judgement))?;
        if judgement.mistake().is_some() {
            *causes.entry(lang.cause_in_a_tally(&judgement.causes)).or_default() += 1;
        }
    }
    let valid = class.iter().filter(|(_, judgement)| judgement.verdict == Verdict::Valid).count();
    let wrong: usize = causes.values().sum();
    writeln!(out, "\n{}", lang.tally(valid, wrong, class.len() - valid - wrong))?;
    let mut causes: Vec<(String, usize)> = causes.into_iter().collect();
    causes.sort_by_key(|&(_, students)| std::cmp::Reverse(students));
    for (cause, students) in causes {
        writeln!(out, "{students:>5}  {cause}")?;
    }
    Ok(())
}
