//! `mazewave list`: the built-in mazes and graphs.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;

use super::load;
use super::options::SearchArgs;
use crate::app::BUILT_INS;
use crate::words::Lang;

pub fn run(lang: Lang, out: &mut impl Write) -> Result<ExitCode> {
    for maze in BUILT_INS {
        let world = load::built_in(maze, &SearchArgs::default(), lang)?.scene.world;
        let size = world.maze().map_or("graph".into(), |maze| maze.size().to_string());
        writeln!(out, "{:<12} {size:>6}  {}", maze.name, (maze.teaches)(lang))?;
    }
    Ok(ExitCode::SUCCESS)
}
