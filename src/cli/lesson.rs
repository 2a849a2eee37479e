//! `mazewave lesson`: slides from a file. A slide's settings become the player's own options, so
//! the two cannot drift apart, and every slide is loaded before the first is shown.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail};
use clap::{CommandFactory, Parser};

use super::load;
use super::options::{DisplayArgs, SearchArgs};
use super::play::{self, PlayArgs};
use crate::app::{BUILT_INS, Scene};
use crate::lesson::{
    self, Cue, MOST_BYTES, MazeSource, OWN_KEYS, Setting, SettingValue, SlideSource,
};
use crate::maze::Coords;
use crate::words::Lang;

#[derive(Debug, clap::Args)]
pub struct LessonArgs {
    /// A lesson in TOML, or a built-in one: bfs or costs [default: bfs]
    file: Option<PathBuf>,
    /// Print a built-in lesson, as a starting point for your own
    #[arg(long)]
    print: bool,
    /// Print the slides with their notes, as a plan for the teacher
    #[arg(long, conflicts_with = "print")]
    plan: bool,
}

pub fn run(args: &LessonArgs, display: DisplayArgs, out: &mut impl Write) -> Result<ExitCode> {
    let path = args.file.as_deref().unwrap_or(Path::new(lesson::BUILT_INS[0].0));
    // A file that exists wins, if it was named.
    let toml = built_in(path).filter(|_| args.file.is_none() || !path.is_file());
    if args.print {
        out.write_all(toml.context("--print is for a built-in lesson: bfs or costs")?.as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    }
    let lang = display.lang();
    let mut slides = read(path, toml, lang)?;
    if crate::terminal::can_play() && !args.plan {
        return play::show(slides.remove(0), slides, display);
    }
    for (slide, number) in slides.iter().filter_map(|scene| scene.slide.as_ref()).zip(1..) {
        writeln!(out, "{number}. {}", slide.title)?;
        for paragraph in slide.parts.iter().flatten() {
            let indent = if paragraph.is_code { "    " } else { "" };
            writeln!(out, "{}{indent}{}", paragraph.lead, paragraph.text)?;
        }
        if !slide.notes.is_empty() {
            writeln!(out, "\n    {}", lang.notes_are(&slide.notes.join("\n    ")))?;
        }
        writeln!(out)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The text of the built-in lesson of this `name`.
pub fn built_in(name: &Path) -> Option<&'static str> {
    let mut lessons = lesson::BUILT_INS.iter();
    lessons.find(|(known, _)| name.as_os_str().eq_ignore_ascii_case(known)).map(|&(_, toml)| toml)
}

/// The slides of the `built_in` lesson, or else of the file at `path`. There is at least one.
pub fn read(path: &Path, built_in: Option<&str>, lang: Lang) -> Result<Vec<Scene>> {
    if let Some(toml) = built_in {
        return scenes(toml.as_bytes(), None, lang);
    }
    load::bytes(path, MOST_BYTES)
        .and_then(|bytes| scenes(&bytes, path.parent(), lang))
        .with_context(|| path.display().to_string())
}

/// The lesson's mazes and traces are in `folder`. The built-in lesson has none, and so no files.
fn scenes(bytes: &[u8], folder: Option<&Path>, lang: Lang) -> Result<Vec<Scene>> {
    lesson::parse(bytes, lang)?.into_iter().map(|slide| scene(slide, folder, lang)).collect()
}

fn scene(source: SlideSource, folder: Option<&Path>, lang: Lang) -> Result<Scene> {
    let SlideSource { mut slide, maze: maze_source, settings, line } = source;
    let mut words = vec![String::from("slide")];
    for setting in &settings {
        // Parsing again after each key finds the line of the one that is wrong.
        let line = || format!("line {}", setting.line);
        words.extend(option(setting).with_context(line)?);
        PlayArgs::try_parse_from(&words).map_err(|error| complaint(&error)).with_context(line)?;
    }
    let Some(maze_source) = maze_source else {
        if let Some(Setting { key, line, .. }) = settings.first() {
            bail!("line {line}: `{key}` is about a maze, and the slide has no maze");
        }
        slide.complete_script(Vec::new());
        return Ok(Scene::of_text(slide));
    };
    let args = PlayArgs::try_parse_from(&words)?;
    let args = PlayArgs { paused: args.paused || !args.loops, ..args };
    let scene = maze(&maze_source, folder, &args.search, lang)?;
    let trace = settings.iter().find(|setting| setting.key == "trace");
    let mut scene = play::stage(scene, &args, folder.unwrap_or(Path::new("")), lang)
        .with_context(|| format!("line {}", trace.map_or(line, |trace| trace.line)))?;
    // A replay with no text of its own keeps its verdict.
    if let Some(replay) = scene.slide.take().filter(|_| slide.parts.iter().all(Vec::is_empty)) {
        slide.parts = replay.parts;
    }
    for cue in slide.script.iter().flatten().flatten() {
        check_cue(cue, &scene).with_context(|| format!("line {line}: in the slide's script"))?;
    }
    slide.complete_script(match (args.loops, args.predict) {
        (true, _) => Vec::new(),
        (_, true) => lesson::stepping(Cue::Question),
        _ => lesson::stepping(Cue::Step),
    });
    Ok(Scene { slide: Some(slide), ..scene })
}

/// So that a slip shows when the lesson is opened, and not in front of the class.
fn check_cue(cue: &Cue, scene: &Scene) -> Result<()> {
    match cue {
        Cue::Inspect(name) if scene.world.find(name).is_none() => {
            match (scene.world.maze(), name.parse::<Coords>()) {
                (Some(maze), Ok(cell)) => bail!("a {} maze has no {cell}", maze.size()),
                (Some(_), Err(remedy)) => bail!(remedy),
                (None, _) => bail!("the graph has no node `{name}`"),
            }
        }
        Cue::Difference if scene.algos.len() < 2 => bail!("`difference` needs two searches"),
        Cue::Question if scene.is_replay() => bail!("a replay has no questions"),
        _ => Ok(()),
    }
}

fn maze(
    source: &MazeSource,
    folder: Option<&Path>,
    args: &SearchArgs,
    lang: Lang,
) -> Result<Scene> {
    let text = source.text.as_str();
    let loaded = match (folder, BUILT_INS.iter().find(|maze| maze.name == text)) {
        _ if source.is_inline() => load::read(text.as_bytes(), "maze", args, lang),
        (None, Some(built_in)) => load::built_in(built_in, args, lang),
        _ => load::maze(Path::new(text), folder.unwrap_or(Path::new("")), args, lang),
    };
    loaded.map(|loaded| loaded.scene).map_err(|error| {
        let at_fault = error.downcast_ref().and_then(|refusal: &load::Refusal| refusal.line);
        match at_fault.and_then(|line| source.line_in_lesson(line)) {
            Some(line) => error.context(format!("line {line}: in the slide's maze")),
            None => error.context(format!("line {}", source.first_line)),
        }
    })
}

/// `order = "rdlu"` as `--order=rdlu`.
fn option(Setting { key, value, .. }: &Setting) -> Result<Vec<String>> {
    let command = PlayArgs::command();
    let Some(arg) = command.get_arguments().find(|arg| arg.get_long() == Some(key)) else {
        let known: Vec<&str> = command.get_arguments().filter_map(clap::Arg::get_long).collect();
        bail!("a slide has no key `{key}`; it has {}, {}", OWN_KEYS.join(", "), known.join(", "));
    };
    let given = |text: &String| match arg.get_value_delimiter() {
        Some(_) => format!("--{key}={}", text.replace(' ', "")),
        None => format!("--{key}={text}"),
    };
    Ok(match value {
        SettingValue::Switch(on) => on.then(|| format!("--{key}")).into_iter().collect(),
        SettingValue::Texts(texts) if arg.get_action().takes_values() => {
            texts.iter().map(given).collect()
        }
        SettingValue::Texts(_) => bail!("write {key} = true or {key} = false"),
    })
}

/// What clap says is wrong, without its advice on the command line.
fn complaint(error: &clap::Error) -> anyhow::Error {
    let text = error.to_string();
    let first = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    anyhow!("{}", first.split_whitespace().collect::<Vec<_>>().join(" "))
}
