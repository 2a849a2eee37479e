//! `mazewave [MAZE]`: the player.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueHint};

use super::load::{self, Loaded};
use super::options::{DisplayArgs, JudgeArgs, SearchArgs, speed, variant};
use super::{check, solve};
use crate::app::{App, BUILT_INS, Labels, Opening, Repeat, Scene};
use crate::lesson::{self, Slide};
use crate::terminal::{self, Exit};
use crate::words::Lang;

/// The options of the player, which are also those of a lesson's slide.
#[derive(Debug, Default, PartialEq, Parser)]
#[command(about = None, long_about = None)]
#[command(mut_arg("xy", |arg| arg.requires("trace").help_heading("Replay")))]
#[command(mut_arg("answer", |arg| arg.requires("trace").help_heading("Replay")))]
#[command(mut_arg("exact", |arg| arg.requires("trace").help_heading("Replay")))]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of the command line")]
pub struct PlayArgs {
    /// A maze or a graph: a file, - for standard input, or a built-in one [default: garden]
    #[arg(value_hint = ValueHint::FilePath)]
    pub maze: Option<PathBuf>,
    /// Wait for a key before the first step
    #[arg(long, help_heading = "Player")]
    pub paused: bool,
    /// Steps a second [default: to suit the maze]
    #[arg(long, value_name = "STEPS_PER_SECOND", value_parser = speed, help_heading = "Player")]
    pub speed: Option<f64>,
    /// Open paused, after this many steps
    #[arg(long, value_name = "N", help_heading = "Player")]
    pub step: Option<usize>,
    /// Play for ever: the maze again or, with none given, the built-in ones in turn
    #[arg(long = "loop", conflicts_with = "predict", help_heading = "Player")]
    pub loops: bool,
    /// Ask what happens next, and keep a score
    #[arg(long, conflicts_with = "trace", help_heading = "Player")]
    pub predict: bool,
    /// Replay a student's output beside a right search, from the first mistake
    #[arg(long, value_name = "FILE", help_heading = "Replay")]
    pub trace: Option<PathBuf>,
    #[command(flatten)]
    pub judge: JudgeArgs,
    /// What to write on the cells [default: distance]
    #[arg(long, value_name = "WHAT", value_parser = variant::<Labels>(), help_heading = "Player")]
    pub labels: Option<Labels>,
    /// Show the pseudocode even where room is short
    #[arg(long, help_heading = "Player")]
    pub code: bool,
    /// Show the search tree even where room is short
    #[arg(long, help_heading = "Player")]
    pub tree: bool,
    #[command(flatten)]
    pub search: SearchArgs,
}

pub fn run(args: &PlayArgs, display: DisplayArgs, out: &mut impl Write) -> Result<ExitCode> {
    let (lang, here) = (display.lang(), Path::new(""));
    let loaded = match &args.maze {
        Some(name) => load::maze(name, here, &args.search, lang)?,
        None => load::built_in(&BUILT_INS[0], &args.search, lang)?,
    };
    if !terminal::can_play() {
        return match &args.trace {
            Some(trace) => check::report(&loaded, trace, args.judge, lang, out),
            None => solve::report(&loaded, None, false, lang, out),
        };
    }
    let mut first = stage(loaded.scene, args, here, lang)?;
    if args.loops && args.maze.is_none() && args.trace.is_none() {
        first.opening.repeat = Some(Repeat::NextMaze);
    }
    let rest = if args.trace.is_some() { Vec::new() } else { other_mazes(&first, lang)? };
    show(first, rest, display)
}

/// Applies the player's options to `scene`. A trace's path is relative to `base_directory`.
pub fn stage(
    mut scene: Scene,
    args: &PlayArgs,
    base_directory: &Path,
    lang: Lang,
) -> Result<Scene> {
    let (mut step, mut labels) = (args.step, args.labels);
    if let Some(trace) = &args.trace {
        ensure!(
            !scene.rules.components,
            "a count of islands has nothing to replay; use `mazewave check`"
        );
        let rubric = check::rubric(&scene, args.judge)?;
        let path = base_directory.join(trace);
        let judgement = check::judge_one(&path, &rubric);
        // An unexplained line does not keep the rest from being shown.
        if judgement.judged.is_empty() {
            check::ensure_readable(&path, &judgement, lang)?;
        }
        let replay = rubric.task.replay(&judgement);
        step = step.or(Some(replay.step).filter(|&step| step > 0));
        // We know a student's order but not the costs, so only the order can be compared.
        if scene.algos.iter().any(|algo| algo.description().is_weighted()) {
            labels.get_or_insert(Labels::Order);
        }
        (scene.algos, scene.rules) = (replay.algos.into(), replay.rules);
        scene.mistake = replay.node_at_fault.map(|node| (node, replay.step));
        let (title, parts) =
            (lang.title_replay().into(), vec![lesson::plain(lang.over_a_replay(&judgement))]);
        scene.slide = Some(Slide { title, parts, shows_maze: true, ..Slide::default() });
    }
    scene.opening = Opening {
        paused: args.paused || step.is_some() && !args.loops,
        repeat: args.loops.then_some(Repeat::SameMaze),
        step: step.unwrap_or(0),
        speed: args.speed,
        predict: args.predict,
        labels: labels.unwrap_or_default(),
        code: args.code.then_some(true),
        tree: args.tree.then_some(true),
    };
    Ok(scene)
}

/// The built-in mazes that Tab leads on to from `first`, under the same rules.
fn other_mazes(first: &Scene, lang: Lang) -> Result<Vec<Scene>> {
    let place = BUILT_INS.iter().position(|maze| maze.name == first.name);
    let (before, after) =
        place.map_or((&[][..], BUILT_INS), |at| (&BUILT_INS[..at], &BUILT_INS[at + 1..]));
    let Opening { paused, speed, repeat, .. } = first.opening;
    let opening = Opening { paused, repeat, speed: repeat.and(speed), ..Opening::default() };
    let scene = |maze| {
        let Loaded { scene, .. } = load::built_in(
            maze,
            &SearchArgs { components: first.rules.components, ..SearchArgs::default() },
            lang,
        )?;
        Ok(Scene { rules: first.rules.clone(), opening, ..scene })
    };
    after.iter().chain(before).map(scene).collect()
}

/// Short enough to read out to a class.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

pub fn show(first: Scene, rest: Vec<Scene>, display: DisplayArgs) -> Result<ExitCode> {
    let app = App::new(first, rest, display.lang(), fresh_seed());
    Ok(match terminal::play(app, display.view()).context("cannot use the terminal")? {
        Exit::Quit | Exit::HungUp => ExitCode::SUCCESS,
        Exit::Signal(number) => ExitCode::from(128 + number),
    })
}
