//! `mazewave export`: a GIF of a search, a PNG of one step, or a PNG of each slide of a lesson.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};

use super::options::{DisplayArgs, MazeArg, SearchArgs, speed, variant};
use super::progress::with_progress;
use super::{lesson, load};
use crate::app::{App, Labels, Opening};
use crate::disk;
use crate::export::{Design, Page, Pixels, PngKind, Schedule, is_slide_png, write_gif, write_png};
use crate::format::printable;
use crate::history::Moment;

#[derive(Debug, clap::Args)]
pub struct ExportArgs {
    #[command(flatten)]
    maze: MazeArg,
    /// The picture to write; for a lesson, slide.png becomes slide-01.png and so on
    #[arg(short, long, value_name = "FILE.gif|FILE.png")]
    output: PathBuf,
    /// The steps done in a PNG, or at the end of a GIF [default: all]
    #[arg(long, value_name = "N", help_heading = "Picture")]
    step: Option<usize>,
    /// In pixels
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "1280x720", help_heading = "Picture")]
    size: Pixels,
    /// Steps a second in a GIF [default: to suit the maze]
    #[arg(long, value_name = "STEPS_PER_SECOND", value_parser = speed, help_heading = "Picture")]
    speed: Option<f64>,
    /// The background
    #[arg(long, default_value = "light", help_heading = "Picture")]
    #[arg(value_parser = variant::<Page>())]
    page: Page,
    /// Draw the queue, the neighbours, the pseudocode and the narration too
    #[arg(long, help_heading = "Picture")]
    panels: bool,
    /// Draw the search tree too
    #[arg(long, help_heading = "Picture")]
    tree: bool,
    /// Draw the question that predict mode asks after --step, for a worksheet
    #[arg(long, requires = "step", help_heading = "Picture")]
    predict: bool,
    /// What to write on the cells
    #[arg(long, value_name = "WHAT", default_value = "distance", help_heading = "Picture")]
    #[arg(value_parser = variant::<Labels>())]
    labels: Labels,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &ExportArgs, display: DisplayArgs, out: &mut impl Write) -> Result<ExitCode> {
    let (lang, output) = (display.lang(), &args.output);
    let is_gif = match output.extension().map(std::ffi::OsStr::to_ascii_lowercase) {
        Some(extension) if extension == "gif" => true,
        Some(extension) if extension == "png" => false,
        _ => bail!("{}: the name must end in .gif or .png", output.display()),
    };
    ensure!(!(is_gif && args.predict), "--predict draws one question; write it to a .png");
    let is_input = load::is_same_file(&args.maze.path, output);
    ensure!(!is_input, "{}: that is the maze itself; choose another name", output.display());

    let built_in = lesson::built_in(&args.maze.path).filter(|_| !args.maze.path.is_file());
    let loaded = match load::maze(&args.maze.path, Path::new(""), &args.search, lang) {
        Err(error)
            if built_in.is_some() || is_lesson(&error) && !load::is_stdin(&args.maze.path) =>
        {
            return slides(args, built_in, is_gif, display, out);
        }
        loaded => loaded?,
    };
    let mut scene = loaded.scene.clone();
    scene.opening = Opening {
        speed: args.speed,
        labels: args.labels,
        tree: args.tree.then_some(true),
        ..Opening::default()
    };
    // A picture may be of any step, so only the memory limits this log.
    scene.log_budget = usize::MAX;
    let mut app = App::new(scene, Vec::new(), lang, 0);
    finish_searching(&mut app);
    let total = app.playback.total();
    let last = args.step.unwrap_or(total);
    if let Some((_, logged)) = app.playback.cut() {
        let is_logged = last.saturating_add(1) < logged;
        ensure!(
            is_logged,
            "memory is too short to draw this; choose a --step well before {logged}"
        );
    }
    ensure!(last <= total, "there is no step {last}: the search ends at step {total}");
    // Questions are about the first search, which may be the shorter of two.
    let steps = app.playback.runs()[0].known_steps();
    ensure!(
        !args.predict || last < steps,
        "no question follows step {last}: the search ends at step {steps}; choose an earlier --step"
    );

    let panels = args.panels || args.predict;
    let design = Design { pixels: args.size, page: args.page, panels, ascii: display.ascii };
    let schedule = Schedule::new(
        last,
        args.speed.unwrap_or(app.playback.suited_speed()),
        args.speed.is_some(),
    );
    let written = with_progress(is_gif.then(|| schedule.count()), |bar| {
        disk::replace(output, |file| {
            if is_gif {
                return write_gif(&mut app, design, schedule, file, || bar.inc(1));
            }
            app.playback.seek(Moment::after(last));
            if args.predict {
                app.begin_quiz();
            }
            write_png(&app, design, PngKind::Step, file)
        })
    });
    written.with_context(|| format!("cannot write {}", output.display()))?;
    let name = printable(&output.to_string_lossy());
    let frames = lang.count(if is_gif { schedule.count() } else { 1 }, "frame", "帧");
    writeln!(out, "{}\n{}", loaded.how_read(lang), lang.wrote(&name, &frames))?;
    Ok(ExitCode::SUCCESS)
}

fn is_lesson(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|refusal: &load::Refusal| refusal.is_lesson)
}

fn finish_searching(app: &mut App) {
    with_progress(None, |_| {
        while app.playback.is_searching() {
            app.playback.search_ahead();
        }
    });
}

/// Draws each slide with all its text, and with its search where its script leaves it.
fn slides(
    args: &ExportArgs,
    built_in: Option<&str>,
    is_gif: bool,
    display: DisplayArgs,
    out: &mut impl Write,
) -> Result<ExitCode> {
    ensure!(!is_gif, "a lesson is drawn as one picture for each slide; end the name in .png");
    let sets_slides = args.step.is_some()
        || args.speed.is_some()
        || args.tree
        || args.labels != Labels::default();
    ensure!(
        !sets_slides && args.search == SearchArgs::default(),
        "each slide has its own search and step; a lesson takes only --size, --page, --lang and --ascii"
    );
    let lang = display.lang();
    let mut scenes = lesson::read(&args.maze.path, built_in, lang)?;
    let digits = scenes.len().to_string().len().max(2);
    let numbered = |number: usize| {
        let mut name = args.output.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number:0digits$}.png"));
        args.output.with_file_name(name)
    };
    let files: Vec<PathBuf> = (1..=scenes.len()).map(numbered).collect();
    for input in scenes.iter().filter_map(|scene| scene.file.as_ref()) {
        if let Some(file) = files.iter().find(|file| load::is_same_file(input, file)) {
            bail!("{}: that is the maze of a slide; choose another name", file.display());
        }
    }
    if let Some(file) = files.iter().find(|file| disk::is_foreign_file(file, is_slide_png)) {
        bail!(lang.refuse_foreign_slide(&printable(&file.to_string_lossy())));
    }

    let design = Design { pixels: args.size, page: args.page, panels: true, ascii: display.ascii };
    let mut app = App::new(scenes.remove(0), scenes, lang, 0);
    for (file, number) in files.iter().zip(1..) {
        app.go_to_slide(number);
        finish_searching(&mut app);
        app.finish_slide();
        disk::replace(file, |picture| write_png(&app, design, PngKind::Slide, picture))
            .with_context(|| format!("cannot write {}", file.display()))?;
        let title = app.slide_title(number).unwrap_or_default();
        writeln!(out, "{}", lang.wrote(&printable(&file.to_string_lossy()), title))?;
    }
    Ok(ExitCode::SUCCESS)
}
