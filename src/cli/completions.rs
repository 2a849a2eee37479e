//! `mazewave completions`: a script that teaches a shell our commands and options.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap_complete::Shell;

pub fn run(shell: Shell, mut command: clap::Command, out: &mut impl Write) -> Result<ExitCode> {
    // The generator panics if its output fails, which memory does not.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "mazewave", &mut script);
    let script = String::from_utf8(script)?;
    let script = if shell == Shell::Zsh { with_maze_or_command_first(&script) } else { script };
    out.write_all(script.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// clap tells zsh that a maze comes first and a command second, so zsh takes `solve` for a maze.
/// Here the first word becomes either one.
fn with_maze_or_command_first(script: &str) -> String {
    const COMMAND: &str = r#"":: :_mazewave_commands""#;
    const EITHER: &str =
        r#"": : _alternative 'commands: :_mazewave_commands' 'files:maze:_files'""#;
    const LAST_CASE: &str = "esac\n    ;;\nesac\n}";
    let lines = script.split_inclusive('\n').filter(|line| !line.starts_with("'::maze -- "));
    lines
        .collect::<String>()
        .replace("$line[2]", "$line[1]")
        .replace(COMMAND, EITHER)
        // A first word that is no command is a maze, and the player's options may follow it.
        .replace(LAST_CASE, &format!("    (*) _mazewave && ret=0 ;;\n        {LAST_CASE}"))
}
