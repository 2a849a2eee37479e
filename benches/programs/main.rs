//! The whole program, as users run it, beside the least that another program could do. This
//! executable stands in for those: `textbook FILE` solves a maze, and `bare` draws one frame.

mod features;
#[cfg(target_os = "linux")]
mod player;
#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/common/pty.rs"]
mod pty;
#[path = "../shared/mod.rs"]
mod shared;

use std::path::Path;
use std::process::{Command, Stdio};

use mazewave::history::{Moment, Run};
use mazewave::maze::{Cell, Kind, Maze, Tile};
use mazewave::search::{Algo, Rules};
use shared::{side_by_side, square, textbook};

const PROGRAM: &str = env!("CARGO_BIN_EXE_mazewave");
const SIDES: [usize; 3] = [401, 1267, 4001];

fn textbook_program(path: &str) {
    let text = std::fs::read_to_string(path).expect("a maze file");
    let (mut cells, mut rows) = (Vec::with_capacity(text.len()), 0);
    for line in text.lines() {
        cells.extend_from_slice(line.as_bytes());
        rows += 1;
    }
    let [start, goal] = b"SE".map(|mark| cells.iter().position(|&c| c == mark).expect("marks"));
    let path = textbook(rows, cells.len() / rows, |cell| cells[cell] == b'#', start, goal);
    println!("{} steps", path.len() - 1);
}

fn bare_program() -> std::io::Result<()> {
    let mut terminal = ratatui::init();
    terminal.draw(|frame| {
        frame.render_widget(ratatui::widgets::Block::bordered().title("step 0"), frame.area());
    })?;
    crossterm::event::read().map(|_| ratatui::restore())
}

/// Milliseconds for each program with its arguments, run in `folder` with its output thrown away.
fn time<const N: usize>(runs: [(&str, &str); N], folder: &Path) -> [f64; N] {
    let times = side_by_side(|which| {
        let (program, arguments) = runs[which];
        let mut command = Command::new(program);
        command
            .args(arguments.split(' '))
            .current_dir(folder)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        // These find no path, give up, or judge some wrong work.
        let may_fail = ["late-mark", "glued-key", "class"].iter().any(|it| arguments.contains(it));
        let code = command.status().expect("it runs").code();
        assert!(code == Some(0) || may_fail && code == Some(1), "{arguments}");
    });
    times.map(|seconds| seconds * 1e3)
}

fn save(maze: &Maze, path: &Path) {
    mazewave::disk::replace(path, |mut out| mazewave::format::write(maze, &mut out))
        .expect("room on disk");
}

fn against_textbook(this: &str, folder: &Path) {
    println!("| maze | `solve` | textbook program | ratio |\n|---|---|---|---|");
    for (side, kind) in [1001, 4001]
        .into_iter()
        .flat_map(|s| [Kind::Open, Kind::Scatter, Kind::Perfect].map(|k| (s, k)))
    {
        save(&square(kind, side, 21), &folder.join("maze.txt"));
        let [ours, theirs] =
            time([(PROGRAM, "solve maze.txt"), (this, "textbook maze.txt")], folder);
        println!(
            "| {} {side}² | {ours:.1} ms | {theirs:.1} ms | {:.1}× |",
            kind.name(),
            theirs / ours
        );
    }
}

/// Writes `maze` in the other forms, and a trace of it.
fn save_forms(maze: &Maze, folder: &Path) -> std::io::Result<()> {
    let size = maze.size();
    let rows = |separator: &str| -> Vec<String> {
        let digit = |&tile| ["0", "1", "2", "3"][tile as usize];
        maze.tiles()
            .chunks(size.cols())
            .map(|row| row.iter().map(digit).collect::<Vec<_>>().join(separator))
            .collect()
    };
    save(maze, &folder.join("maze.txt"));
    std::fs::write(folder.join("maze.csv"), rows(",").join("\r\n"))?;
    std::fs::write(folder.join("maze.json"), format!("[[{}]]", rows(", ").join("], [")))?;
    let drawn = |(index, &tile): (usize, &Tile)| {
        let cell = size.cell(index);
        let symbol = [["+", "-"], ["|", " "]][cell.row % 2][cell.col % 2];
        let symbol = if tile == Tile::Wall { symbol } else { " " };
        [symbol, if cell.col + 1 == size.cols() { "\n" } else { "" }]
    };
    std::fs::write(
        folder.join("lattice.txt"),
        maze.tiles().iter().enumerate().flat_map(drawn).collect::<String>(),
    )?;
    let width = u32::try_from(size.cols()).expect("a side");
    let pixels: Vec<u8> =
        maze.tiles().iter().map(|&tile| if tile == Tile::Wall { 0 } else { 255 }).collect();
    png::Encoder::new(std::fs::File::create(folder.join("maze.png"))?, width, width)
        .write_header()?
        .write_image_data(&pixels)?;
    save_download(size.cols(), &folder.join("download.png"))?;
    mazewave::disk::replace(&folder.join("trace.txt"), |out| {
        let mut run = Run::new(maze.clone(), Algo::Bfs, &Rules::default(), usize::MAX);
        run.advance(usize::MAX);
        let mut taken =
            (1..=run.known_steps()).filter_map(|step| run.frame(Moment::after(step)).current);
        taken.try_for_each(|taken| writeln!(out, "{}", size.coords(maze.cell(taken.node))))
    })
}

/// A picture about `side` pixels wide, with walls of 2 pixels, corridors of 14 and a margin.
fn save_download(side: usize, path: &Path) -> std::io::Result<()> {
    const PITCH: usize = 16;
    let maze = square(Kind::Loops, (side / PITCH - 2) * 2 + 1, 22);
    let cell = |at: usize| {
        let at = at.checked_sub(PITCH)?;
        Some(at / PITCH * 2 + usize::from(at % PITCH >= 2)).filter(|&it| it < maze.size().cols())
    };
    let grey = |index: usize| match (cell(index / side), cell(index % side)) {
        (Some(row), Some(col)) if !maze.is_open(Cell::new(row, col)) => 0,
        _ => 255,
    };
    let width = u32::try_from(side).expect("a side");
    let mut writer =
        png::Encoder::new(std::fs::File::create(path)?, width, width).write_header()?;
    Ok(writer.write_image_data(&(0..side * side).map(grey).collect::<Vec<u8>>())?)
}

/// Times `commands` on the inputs for each of `sides`.
fn scaling_table(
    commands: &[&str],
    sides: [usize; 3],
    save_inputs: impl Fn(usize) -> std::io::Result<()>,
    folder: &Path,
) -> std::io::Result<()> {
    let mut rows: Vec<String> = commands.iter().map(|command| format!("| `{command}` |")).collect();
    for side in sides {
        save_inputs(side)?;
        for (row, command) in rows.iter_mut().zip(commands) {
            let [millis] =
                time([(PROGRAM, &command.replace("SIZE", &format!("{side}x{side}")))], folder);
            *row = format!("{row} {millis:.1} ms |");
        }
    }
    let heading = sides.map(|side| format!("{side}²")).join(" | ");
    println!("\n| command | {heading} |\n|---|---|---|---|\n{}\n", rows.join("\n"));
    Ok(())
}

fn scaling(folder: &Path) -> std::io::Result<()> {
    let commands = [
        "solve maze.txt",
        "solve maze.txt --algo dfs",
        "solve maze.txt --algo bidirectional",
        "solve maze.txt --algo late-mark",
        "solve maze.txt --algo glued-key",
        "solve maze.txt --components",
        "solve maze.txt --show dist",
        "solve maze.csv",
        "solve maze.json",
        "solve lattice.txt",
        "solve maze.png",
        "solve download.png",
        "trace maze.txt",
        "trace maze.txt --json",
        "check maze.txt trace.txt",
        "generate loops --size SIZE",
        "export maze.txt -o out.png",
        "export maze.txt -o out.gif",
    ];
    let save_inputs = |side| save_forms(&square(Kind::Loops, side, 22), folder);
    scaling_table(&commands, SIDES, save_inputs, folder)?;
    for command in [
        "export forty -o out.gif",
        "export forty --panels -o out.gif",
        "export towns --algo astar --panels -o out.gif",
    ] {
        let [millis] = time([(PROGRAM, command)], folder);
        let bytes = folder.join("out.gif").metadata().map_or(0, |file| file.len());
        println!("`{command}`: {millis:.0} ms, {} kB", bytes / 1000);
    }
    Ok(())
}

/// A class of a thousand, of whom half print a trace and half are wrong; a test; and worksheets.
fn homework(folder: &Path) -> std::io::Result<()> {
    save(&square(Kind::Scatter, 25, 2), &folder.join("maze.txt"));
    let programs = [
        "trace maze.txt",
        "trace maze.txt --algo dfs",
        "trace maze.txt --algo glued-key",
        "solve maze.txt",
        "solve maze.txt --show dist",
        "solve maze.txt --algo dfs --json",
    ];
    let print = |arguments: &str| {
        Command::new(PROGRAM).args(arguments.split(' ')).current_dir(folder).output()
    };
    let outputs = programs.into_iter().map(print).collect::<std::io::Result<Vec<_>>>()?;
    std::fs::create_dir(folder.join("class"))?;
    for (student, output) in outputs.iter().cycle().take(1000).enumerate() {
        std::fs::write(folder.join(format!("class/{student}.txt")), &output.stdout)?;
    }
    let test = format!("test -- {PROGRAM} solve -");
    println!("\n| command | time |\n|---|---|");
    for command in ["check maze.txt class", &test, "worksheet -o sheet.html --copies 120"] {
        println!(
            "| `{}` | {:.0} ms |",
            command.replace(PROGRAM, "mazewave"),
            time([(PROGRAM, command)], folder)[0]
        );
    }
    Ok(())
}

fn main() -> std::io::Result<()> {
    let arguments: Vec<String> = std::env::args().collect();
    let wanted =
        |part: &str| arguments.len() < 3 || arguments.iter().any(|argument| argument == part);
    match arguments.get(1).map(String::as_str) {
        Some("textbook") => textbook_program(&arguments[2]),
        Some("bare") => bare_program()?,
        _ => {
            let (this, folder) = (std::env::current_exe()?, tempfile::tempdir()?);
            let this = this.to_string_lossy();
            if wanted("solve") {
                against_textbook(&this, folder.path());
            }
            #[cfg(target_os = "linux")]
            if wanted("player") {
                player::measure(&this, folder.path());
            }
            if wanted("homework") {
                homework(folder.path())?;
            }
            if wanted("scaling") {
                scaling(folder.path())?;
            }
            if wanted("features") {
                features::measure(folder.path())?;
            }
        }
    }
    Ok(())
}
