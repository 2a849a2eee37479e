//! `mazewave generate`: a random maze, in the `#.SE` form.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::load::is_stdin;
use super::options::variant;
use super::play::fresh_seed;
use super::progress::with_progress;
use crate::maze::{Kind, Size, generate};
use crate::words::Lang;
use crate::{disk, format};

#[derive(Debug, clap::Args)]
pub struct GenerateArgs {
    #[arg(value_parser = variant::<Kind>())]
    kind: Kind,
    /// In cells, walls included; odd numbers suit corridors best
    #[arg(long, value_name = "[FLOORSx]ROWSxCOLS")]
    size: Size,
    /// The same seed always gives the same maze [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Where to write the maze [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &GenerateArgs, lang: Lang, out: &mut impl Write) -> Result<ExitCode> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let maze = with_progress(None, |_| generate(args.kind, args.size, seed))?;
    if args.seed.is_none() {
        writeln!(io::stderr(), "{}", lang.seed_was(seed))?;
    }
    match args.output.as_deref().filter(|path| !is_stdin(path)) {
        Some(path) => disk::replace(path, |mut file| format::write(&maze, &mut file))
            .with_context(|| format!("cannot write {}", path.display()))?,
        None => format::write(&maze, out)?,
    }
    Ok(ExitCode::SUCCESS)
}
