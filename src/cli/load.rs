//! Finds and reads the maze or other file that an argument names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use same_file::Handle;

use super::options::SearchArgs;
use super::progress::with_progress;
use crate::app::{About, BUILT_INS, BuiltIn, Scene};
use crate::format::{self, Fault, Other, Reading, printable};
use crate::words::Lang;

/// A maze or a graph with the searches to run on it, and how it was read.
pub struct Loaded {
    pub scene: Scene,
    pub reading: Reading,
}

impl Loaded {
    /// The line that every result begins with.
    pub fn how_read(&self, lang: Lang) -> String {
        lang.how_read(&self.scene.name, &lang.read_as(&self.reading))
    }
}

/// Why a maze was refused, in the user's language.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub line: Option<usize>,
    pub is_lesson: bool,
    message: String,
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads standard input, the file `name` in `folder`, or failing that a built-in maze.
pub fn maze(name: &Path, folder: &Path, args: &SearchArgs, lang: Lang) -> Result<Loaded> {
    if is_stdin(name) {
        return read(io::stdin().lock(), "stdin", args, lang).context(lang.standard_input());
    }
    let path = folder.join(name);
    let is_file = path.exists() && !path.is_dir();
    if let Some(found) =
        BUILT_INS.iter().find(|maze| !is_file && name.as_os_str().eq_ignore_ascii_case(maze.name))
    {
        return built_in(found, args, lang);
    }
    let file = File::open(&path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => anyhow!(lang.no_such_maze()),
        _ => error.into(),
    });
    let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
    let loaded = file.and_then(|file| with_progress(None, |_| read(file, &name, args, lang)));
    let mut loaded = loaded.with_context(|| path.display().to_string())?;
    // Saving writes the maze alone, and the file may hold more: a title, code, other mazes.
    let stem = path.with_extension("").to_string_lossy().into_owned();
    loaded.scene.save_as = format!("{}-edited.txt", stem.trim_end_matches("-edited"));
    loaded.scene.file = Some(path);
    Ok(loaded)
}

pub fn built_in(maze: &BuiltIn, args: &SearchArgs, lang: Lang) -> Result<Loaded> {
    let mut loaded = read(maze.text.as_bytes(), maze.name, args, lang).context(maze.name)?;
    if args.start.is_empty() && args.goal.is_empty() {
        loaded.scene.about = About::BuiltIn(maze.teaches);
    }
    Ok(loaded)
}

pub fn read(input: impl Read, name: &str, args: &SearchArgs, lang: Lang) -> Result<Loaded> {
    ensure!(args.algo.len() <= 2, "--algo takes one search, or two to compare");
    ensure!(args.order.len() <= 2, "--order takes one order, or two to compare");
    let (world, reading) = format::read(input, &args.hints()).map_err(|error| Refusal {
        line: error.position.map(|(line, _)| line),
        is_lesson: matches!(*error.fault, Fault::Other(Other::Lesson)),
        message: lang.refusal(&error),
    })?;

    // One search in two orders stands beside itself.
    let mut algos = args.algo.clone();
    algos.resize(
        algos.len().max(args.order.len()).max(1),
        algos.first().copied().unwrap_or_default(),
    );
    args.check(&algos, &world, lang)?;
    let scene = Scene {
        algos,
        second_order: args.order.get(1).copied(),
        rules: args.rules(),
        ..Scene::new(name, world, About::File(reading.clone()))
    };
    Ok(Loaded { scene, reading })
}

#[derive(Debug, thiserror::Error)]
#[error("too large: the limit is {} MiB", .0 >> 20)]
pub struct TooLarge(usize);

/// The bytes of a file, or of standard input, of at most `limit` bytes.
pub fn bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    ensure!(!path.metadata().is_ok_and(|file| file.len() > limit as u64), TooLarge(limit));
    let input: Box<dyn Read> =
        if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= limit, TooLarge(limit));
    Ok(bytes)
}

/// Whether `output` is the file that `input` is read from, under any name.
pub fn is_same_file(input: &Path, output: &Path) -> bool {
    // Only plain files are opened, since opening a pipe would wait for its other end.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let read = if is_stdin(input) { Handle::stdin().ok() } else { open(input) };
    read.is_some() && read == open(output)
}
