//! Unsaved edits on a real pseudo-terminal: no paste, signal, limit or haste may lose them.
#![cfg(unix)]

mod common;

use std::fs;
use std::os::unix::fs::symlink;

use common::pty::{Pty, command};
use common::shell::{PROGRAM, Shell};
use rustix::process::Signal;

const MAZE: &str = "S..\n..E\n";
/// Keys that draw a wall, and what they make of the maze.
const EDIT: &str = "e\x1b[C ";
const EDITED: &[u8] = b"S#.\n..E\n";

/// Runs `script` in the folder of `shell`, with the program as `$0`, until the player shows.
fn open(shell: &Shell, script: &str) -> Pty {
    let mut command = command("sh", &["-c", script, PROGRAM]);
    command.cwd(shell.path(""));
    command.env("HOME", shell.path("home"));
    command.env("TMPDIR", shell.path("tmp"));
    let mut pty = Pty::spawn(command, 120, 30);
    pty.wait_for("q quit");
    pty
}

fn edited_after(shell: &Shell, script: &str) -> Pty {
    shell.write("mine.txt", MAZE);
    let mut pty = open(shell, script);
    pty.send(EDIT);
    pty.wait_for("unsaved");
    pty
}

fn edited(shell: &Shell) -> Pty {
    edited_after(shell, "exec \"$0\" mine.txt")
}

#[test]
fn a_paste_is_never_keys() {
    let shell = Shell::new();
    let mut pty = edited(&shell);
    pty.paste("query\rwstray\r");
    pty.wait_for("Pasted text");
    pty.send("w");
    pty.paste("pasted\r\n");
    pty.send(".txt\r");
    pty.wait_for("Saved pasted.txt.");
    assert_eq!(shell.names(), ["mine.txt", "pasted.txt"]);
    assert_eq!(shell.read("pasted.txt"), EDITED);
}

#[test]
fn a_signal_leaves_the_edits_in_a_new_file() {
    for (signal, code) in
        [(Signal::HUP, 0), (Signal::INT, 130), (Signal::QUIT, 131), (Signal::TERM, 143)]
    {
        let shell = Shell::new();
        let mut pty = edited(&shell);
        pty.signal(signal);
        assert_eq!(pty.finish(), code);
        assert_eq!(shell.read("mine-recovered.txt"), EDITED);
        assert_eq!(shell.read("mine.txt"), MAZE.as_bytes());
        assert!(pty.text().contains("/mine-recovered.txt"), "{}", pty.text());
    }
}

#[test]
fn closing_the_window_keeps_even_a_maze_with_no_start() {
    let shell = Shell::new();
    shell.write("mine.txt", MAZE);
    let mut pty = open(&shell, "exec \"$0\" mine.txt");
    pty.send("es");
    pty.wait_for("There is no start");
    assert!(pty.hang_up().success());
    assert_eq!(shell.read("mine-recovered.txt"), b"...\n..E\n");
}

#[test]
fn recovery_replaces_no_file_and_follows_no_link() {
    let shell = Shell::new();
    shell.write("mine-recovered.txt", "old");
    symlink("absent.txt", shell.path("mine-recovered-2.txt")).unwrap();
    assert!(edited(&shell).hang_up().success());
    assert_eq!(shell.read("mine-recovered-3.txt"), EDITED);
    assert_eq!(shell.read("mine-recovered.txt"), b"old");
    assert!(!shell.path("absent.txt").exists());
}

#[test]
fn recovery_turns_to_the_home_folder_and_then_to_the_temporary_one() {
    for (folders, chosen) in [("home tmp", "home"), ("tmp", "tmp")] {
        let shell = Shell::new();
        // Not even root can write in a folder that is gone.
        let script = format!("mkdir gone {folders}; cd gone; exec \"$0\" ../mine.txt");
        let mut pty = edited_after(&shell, &script);
        fs::remove_dir(shell.path("gone")).unwrap();
        pty.signal(Signal::TERM);
        pty.finish();
        assert_eq!(shell.read(&format!("{chosen}/mine-recovered.txt")), EDITED);
    }
}

#[test]
fn edits_that_were_saved_undone_or_dropped_leave_nothing() {
    for (keys, sign) in [("wmine.txt\ry", "Saved"), ("u?", "Keys"), ("\ty", "garden")] {
        let shell = Shell::new();
        let mut pty = edited(&shell);
        pty.send(keys);
        pty.wait_for(sign);
        pty.signal(Signal::TERM);
        pty.finish();
        assert_eq!(shell.names(), ["mine.txt"], "{keys:?}");
    }
    let shell = Shell::new();
    let mut pty = edited(&shell);
    pty.send("qy");
    assert_eq!(pty.finish(), 0);
    assert_eq!(shell.names(), ["mine.txt"]);
}

/// The test runs itself on a terminal, where it plays an edited maze that panics when it is drawn.
#[test]
fn a_panic_keeps_the_edits() {
    use common::player::{Player, scene};
    use mazewave::{app::About, search::Algo};
    if std::env::var_os("PLAY_AND_PANIC").is_some() {
        let mut player = Player::of(scene(MAZE, &[Algo::Bfs]), Vec::new());
        player.press("e→ ");
        player.app.scene.is_edited = false;
        player.app.scene.about = About::BuiltIn(|_| panic!("on purpose"));
        mazewave::terminal::play(player.app, player.view).unwrap();
    }
    let (shell, this) = (Shell::new(), std::env::current_exe().unwrap());
    let mut command = command(this.to_str().unwrap(), &["a_panic_keeps", "--nocapture"]);
    command.env("PLAY_AND_PANIC", "1");
    command.cwd(shell.path(""));
    assert_ne!(Pty::spawn(command, 80, 50).finish(), 0);
    assert_eq!(shell.read("test-recovered.txt"), EDITED);
}

#[test]
fn a_limit_on_the_size_of_files_keeps_the_edits_and_the_old_file() {
    let shell = Shell::new();
    shell.run("generate open --size 99x99 --seed 1 -o big.txt");
    let mut pty = edited_after(&shell, "ulimit -f 2; exec \"$0\" big.txt");
    pty.send("wmine.txt\ry");
    pty.wait_for("Not saved, and your edits are kept");
    pty.signal(Signal::TERM);
    assert_eq!(pty.finish(), 143);
    assert!(pty.text().contains("could not be kept"), "{}", pty.text());
    assert_eq!(shell.names(), ["big.txt", "mine.txt"]);
    assert_eq!(shell.read("mine.txt"), MAZE.as_bytes());
}

#[test]
fn ctrl_c_answers_only_a_question_that_has_been_shown() {
    let shell = Shell::new();
    let (mut pty, _) = on_a_slow_maze(&shell);
    pty.send(&format!("n{EDIT}\x03\x03"));
    pty.wait_for("unsaved edits");
    pty.send("\x03");
    assert_eq!(pty.finish(), 0);
    assert_eq!(shell.names(), ["big.txt"]);
}

/// The number in a name such as `loops-17`. It goes up by one with each maze that `n` makes.
fn seed(text: &str) -> Option<u64> {
    let (_, rest) = ["loops-", "scatter-", "perfect-"].iter().find_map(|k| text.split_once(k))?;
    rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()
}

/// A player in which `n` is slow, and the seed of its maze.
fn on_a_slow_maze(shell: &Shell) -> (Pty, u64) {
    shell.run("generate open --size 1501x1501 --seed 1 -o big.txt");
    let mut pty = open(shell, "exec \"$0\" big.txt");
    pty.send("n");
    pty.wait_until(|pty| pty.is_between_frames() && seed(&pty.text()).is_some());
    let first = seed(&pty.text()).unwrap();
    (pty, first)
}

const HELD: usize = 400;

fn assert_most_were_skipped(first: u64, name: &str) {
    let made = seed(name).unwrap() - first;
    assert!((1..HELD as u64 / 2).contains(&made), "{made} mazes were made");
}

#[test]
fn ctrl_c_skips_held_keys_but_no_edit() {
    let shell = Shell::new();
    let (mut pty, first) = on_a_slow_maze(&shell);
    pty.send(&format!("{}{EDIT}\x03", "na".repeat(HELD)));
    pty.wait_for("unsaved edits");
    assert_most_were_skipped(first, &pty.text());
}

#[test]
fn a_signal_skips_held_keys_but_no_edit() {
    let shell = Shell::new();
    let (mut pty, first) = on_a_slow_maze(&shell);
    pty.send(&format!("{}{EDIT}", "na".repeat(HELD)));
    // The keys came in one piece, so all have been read once the first has acted.
    pty.wait_until(|pty| pty.is_between_frames() && seed(&pty.text()) > Some(first));
    pty.signal(Signal::TERM);
    assert_eq!(pty.finish(), 143);
    assert_most_were_skipped(first, &shell.names().join(" "));
}
