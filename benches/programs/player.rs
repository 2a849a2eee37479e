//! The player on a pseudo-terminal of 160×48: launch, memory, rest, and the answer to a key.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use mazewave::maze::Kind;

use super::pty::{Pty, command};
use super::shared::square;
use super::{PROGRAM, save};

fn open(program: &str, arguments: &[&str]) -> Pty {
    Pty::spawn(command(program, arguments), 160, 48)
}

/// A number from one of the process's files under `/proc`.
fn proc(pty: &Pty, file: &str, field: &str) -> u32 {
    let text =
        std::fs::read_to_string(format!("/proc/{}/{file}", pty.child.process_id().unwrap_or(0)));
    let text = text.expect("the process is alive");
    let line = text.lines().find_map(|line| line.strip_prefix(field)).expect("the field");
    line.split_whitespace().next().and_then(|number| number.parse().ok()).expect("a number")
}

fn median(mut millis: Vec<f64>) -> f64 {
    millis.sort_by(f64::total_cmp);
    millis[millis.len() / 2]
}

/// Milliseconds until the first byte of a frame. Ours come in one piece, and a bare one's need not.
fn launch(program: &str, arguments: &[&str]) -> f64 {
    let once = |_| {
        let began = Instant::now();
        let mut pty = open(program, arguments);
        pty.wait_until(|pty| pty.output.windows(3).any(|bytes| bytes == "─".as_bytes()));
        let millis = began.elapsed().as_secs_f64() * 1e3;
        pty.send("q");
        pty.finish();
        millis
    };
    median((0..101).map(once).collect())
}

/// Milliseconds from Space to the word "paused", at top speed, over a link of `rate` bytes a
/// second.
fn answer(maze: &str, rate: u32) -> f64 {
    let once = |round: u32| {
        let mut pty = open(PROGRAM, &[maze, "--paused"]);
        pty.wait_until(|pty| {
            pty.is_between_frames() && pty.text().contains("paused") && !pty.text().contains("+  ")
        });
        pty.send(&format!("{} ", "+".repeat(30)));
        let receive = |pty: &mut Pty| {
            let bytes = u32::try_from(pty.read(1024)).expect("few");
            sleep(Duration::from_secs(1) * bytes / rate);
        };
        let began = Instant::now();
        while began.elapsed() < Duration::from_millis(150) + Duration::from_millis(13) * round {
            receive(&mut pty);
        }
        let pressed = Instant::now();
        pty.send(" ");
        while !pty.text().contains("paused") {
            receive(&mut pty);
        }
        pressed.elapsed().as_secs_f64() * 1e3
    };
    median((0..9).map(once).collect())
}

pub fn measure(this: &str, folder: &Path) {
    let (ours, bare) = (launch(PROGRAM, &[]), launch(this, &["bare"]));
    println!(
        "\nLaunch to first frame: {ours:.2} ms; bare ratatui {bare:.2} ms; {:.1}×",
        ours / bare
    );

    let mut pty = open(PROGRAM, &["--step", "20"]);
    pty.wait_for("step 20");
    sleep(Duration::from_millis(200));
    let activity = |pty: &Pty| [proc(pty, "io", "wchar:"), proc(pty, "schedstat", "")];
    let before = activity(&pty);
    sleep(Duration::from_secs(2));
    let [bytes, nanos] = [0, 1].map(|n| activity(&pty)[n] - before[n]);
    println!("Paused for 2 s: {bytes} bytes, {nanos} ns of CPU");
    println!(
        "Peak memory, default maze: {:.1} MiB",
        f64::from(proc(&pty, "status", "VmHWM:")) / 1024.0
    );

    let path = folder.join("huge.txt");
    let name = path.to_string_lossy();
    for kind in [Kind::Open, Kind::Perfect, Kind::Scatter] {
        save(&square(kind, 4001, 23), &path);
        let began = Instant::now();
        let mut pty = open(PROGRAM, &[&name]);
        pty.wait_for("step");
        let first = began.elapsed().as_millis();
        pty.send("\x1b[F");
        pty.wait_for("finished");
        let peak = f64::from(proc(&pty, "status", "VmHWM:")) * 1024.0 / (4001.0 * 4001.0);
        println!(
            "{} 4001²: first frame after {first} ms; peak memory {peak:.1} bytes a cell",
            kind.name()
        );
    }
    for maze in ["forty", &name] {
        let [local, slow] = [u32::MAX, 125_000].map(|rate| answer(maze, rate));
        let maze = if maze == name { "scatter 4001²" } else { maze };
        println!(
            "A key at top speed, {maze}: answered in {local:.1} ms; at 1 Mbit/s in {slow:.1} ms"
        );
    }
}
