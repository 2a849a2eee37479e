//! `mazewave worksheet`: sheets to print, and their key.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};

use super::load;
use super::options::SearchArgs;
use super::play::fresh_seed;
use crate::disk;
use crate::format::{Hints, printable};
use crate::maze::{Maze, Size};
use crate::search::Algo;
use crate::words::Lang;
use crate::worksheet::{Kind, MAX_COPIES, Sheets, class_mazes, is_key};
use crate::world::World;

#[derive(Debug, clap::Args)]
#[command(mut_arg("algo", |arg| arg.help("The search [default: bfs]").value_name("A")))]
pub struct WorksheetArgs {
    /// A file, - for standard input, or a built-in maze [default: a new maze on each sheet]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    maze: Option<PathBuf>,
    /// The sheets to write; their key goes beside them, as FILE-key.html
    #[arg(short, long, value_name = "FILE.html")]
    output: PathBuf,
    /// How many sheets
    #[arg(long, value_name = "N", default_value = "1", value_parser = copies)]
    copies: usize,
    /// The same seed always gives the same mazes [default: a new one, which is on each sheet]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The heading of each sheet [default: the name of the search]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    search: SearchArgs,
}

fn copies(text: &str) -> Result<usize, String> {
    let copies = text.parse().ok().filter(|copies| (1..=MAX_COPIES).contains(copies));
    copies.ok_or(format!("write a number from 1 to {MAX_COPIES}"))
}

/// `sheet-key.html` for `sheet.html`.
fn key_path(output: &Path) -> Result<PathBuf> {
    let is_html =
        |it: &&std::ffi::OsStr| it.eq_ignore_ascii_case("html") || it.eq_ignore_ascii_case("htm");
    let Some((stem, extension)) = output.file_stem().zip(output.extension().filter(is_html)) else {
        bail!("{}: the name must end in .html", output.display());
    };
    Ok(output.with_file_name([stem, extension].join("-key.".as_ref())))
}

pub fn run(args: &WorksheetArgs, lang: Lang, out: &mut impl Write) -> Result<ExitCode> {
    let key_file = key_path(&args.output)?;
    let files = [(&args.output, Kind::Questions), (&key_file, Kind::Key)];
    ensure!(args.search.algo.len() <= 1, "a worksheet is for one search; give --algo one name");
    ensure!(args.search.order.len() <= 1, "a worksheet is for one search; give one --order");
    let algo = args.search.algo.first().copied().unwrap_or(Algo::Bfs);
    let rules = args.search.rules();
    if let Some(path) = &args.maze
        && let Some((file, _)) = files.iter().find(|(file, _)| load::is_same_file(path, file))
    {
        bail!("{}: that is the maze itself; choose another name", file.display());
    }
    if disk::is_foreign_file(&key_file, is_key) {
        bail!(lang.refuse_foreign_key(&printable(&key_file.to_string_lossy())));
    }
    let (worlds, copies_of_each, source) = if let Some(path) = &args.maze {
        let loaded = load::maze(path, Path::new(""), &args.search, lang)?;
        writeln!(out, "{}", loaded.how_read(lang))?;
        (vec![loaded.scene.world], args.copies, loaded.scene.name)
    } else {
        ensure!(
            Hints { costs: false, undirected: false, ..args.search.hints() } == Hints::default(),
            "--start, --goal, --wall, --floors and --graph are for a maze that you name"
        );
        let seed = args.seed.unwrap_or_else(fresh_seed);
        writeln!(out, "{}", lang.seed_was(seed))?;
        // There is no maze yet, and any will do to check that the options go together.
        args.search.check(&[algo], &Maze::new(Size::ONE_CELL, Vec::new()).into(), lang)?;
        let mazes = class_mazes(args.copies, algo, &rules, seed);
        let found = mazes.len();
        ensure!(found == args.copies, "only {found} such mazes were found; ask for fewer copies");
        (mazes.into_iter().map(World::Maze).collect(), 1, lang.seed_was(seed))
    };

    let title = &args.title.as_deref().map_or(lang.title(algo).into(), printable);
    let (source, worlds, rules) = (&source, &worlds, &rules);
    let sheets = Sheets { title, source, worlds, copies_of_each, algo, rules, lang };
    for (file, kind) in files {
        let html = sheets.html(kind)?;
        disk::replace(file, |out| out.write_all(html.as_bytes()))
            .with_context(|| format!("cannot write {}", file.display()))?;
        let pages = lang.count(args.copies, "page", "页");
        writeln!(out, "{}", lang.wrote(&printable(&file.to_string_lossy()), &pages))?;
    }
    Ok(ExitCode::SUCCESS)
}
