//! The command line: arguments in, files opened, text and an exit code out.

mod args;
mod capture;
mod check;
mod completions;
mod exit;
mod export;
mod generate;
mod gradebook;
mod lesson;
mod licences;
mod list;
mod load;
mod options;
mod play;
mod process;
mod progress;
mod solve;
mod submissions;
mod tables;
mod test;
mod trace;
mod worksheet;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::{CommandFactory, Parser};

use crate::format::printable;
use args::{Cli, Command};
use play::PlayArgs;

pub fn main() -> ExitCode {
    crate::disk::survive_size_limit();
    let message = match Cli::try_parse() {
        Ok(cli) => match run(cli) {
            Ok(code) => return code,
            // Whoever read our output has seen enough, as `head` does.
            Err(error) if is_broken_pipe(&error) => return ExitCode::SUCCESS,
            Err(error) => printable(&format!("mazewave: {error:#}")),
        },
        Err(help) if !help.use_stderr() => help.exit(),
        // These quote the arguments, which may be the names of files.
        Err(usage) => usage.to_string().lines().map(printable).collect::<Vec<_>>().join("\n"),
    };
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(exit::ERROR)
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

fn run(cli: Cli) -> Result<ExitCode> {
    let Cli { play, command, display } = cli;
    if command.is_some() && play != PlayArgs::default() {
        bail!("write the command first, then its maze and options: mazewave solve MAZE --algo dfs");
    }
    let (lang, out) = (display.lang(), &mut BufWriter::with_capacity(1 << 16, io::stdout()));
    let code = match command {
        None => play::run(&play, display, out)?,
        Some(Command::Solve(args)) => solve::run(&args, lang, out)?,
        Some(Command::Trace(args)) => trace::run(&args, lang, out)?,
        Some(Command::Check(args)) => check::run(&args, lang, out)?,
        Some(Command::Test(args)) => test::run(&args, lang, out)?,
        Some(Command::Worksheet(args)) => worksheet::run(&args, lang, out)?,
        Some(Command::Generate(args)) => generate::run(&args, lang, out)?,
        Some(Command::Export(args)) => export::run(&args, display, out)?,
        Some(Command::Lesson(args)) => lesson::run(&args, display, out)?,
        Some(Command::Licences) => licences::run(out)?,
        Some(Command::List) => list::run(lang, out)?,
        Some(Command::Completions { shell }) => completions::run(shell, Cli::command(), out)?,
    };
    // After the player there is nothing to write, and perhaps no terminal left to flush.
    if !out.buffer().is_empty() {
        out.flush()?;
    }
    Ok(code)
}
