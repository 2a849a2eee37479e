//! The real program on a real pseudo-terminal. Each test waits for a condition, never for a time.
#![cfg(unix)]

mod common;

use common::pty::{Pty, command};
use common::shell::{PROGRAM, Shell};
use rustix::process::Signal;

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const END: &str = "\x1b[F";

fn open(arguments: &[&str]) -> Pty {
    let mut pty = Pty::spawn(command(PROGRAM, arguments), 80, 24);
    pty.wait_for("q quit");
    pty
}

#[test]
fn it_plays_to_the_end_by_itself_and_again_on_space() {
    let mut pty = open(&["tiny", "--speed", "200"]);
    pty.wait_for("Found a shortest path: 5 moves");
    pty.send("--------- ");
    pty.wait_for("playing");
    pty.send(" ");
    pty.wait_for("paused");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn it_steps_forward_and_back() {
    let mut pty = open(&["tiny", "--paused"]);
    pty.send(&RIGHT.repeat(3));
    pty.wait_for("step 3/10");
    pty.send(LEFT);
    pty.wait_for("Took (1, 0) from the front");
    // A clicker's PageDown, then a click on the far end of the timeline.
    pty.send("\x1b[6~");
    pty.wait_for("step 3/10");
    pty.send("\x1b[<0;43;23M\x1b[<0;43;23m");
    pty.wait_for("step 10/10");
}

#[test]
fn a_burst_of_keys_is_taken_whole() {
    let mut pty = open(&["forty", "--paused"]);
    pty.send(&RIGHT.repeat(700));
    pty.wait_for("step 700/");
}

#[test]
fn a_key_that_changes_nothing_writes_nothing() {
    let mut pty = open(&["tiny", "--paused"]);
    let before = pty.output.len();
    pty.send(&format!("{LEFT}#q"));
    pty.finish();
    assert!(!String::from_utf8_lossy(&pty.output[before..]).contains("\x1b[?2026h"));
}

#[test]
fn it_keeps_its_place_through_any_size() {
    let mut pty = open(&["--step", "7"]);
    for (cols, rows) in [(0, 0), (1, 1), (3, 50), (200, 2), (120, 40)] {
        pty.resize(cols, rows);
    }
    pty.wait_for("queue.pop_front()");
    pty.wait_for("step 7/56");
}

#[test]
fn a_piped_maze_leaves_the_keyboard_working() {
    let script = format!("printf 'S.#\\n..E\\n' | '{PROGRAM}' - --paused");
    let mut pty = Pty::spawn(command("sh", &["-c", &script]), 80, 24);
    pty.wait_for("step 0/5");
    pty.send(END);
    pty.wait_for("3 moves");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal() {
    let mut pty = open(&[]);
    pty.send("\x03");
    assert_eq!(pty.finish(), 0);
    for (signal, code) in [(Signal::TERM, 143), (Signal::INT, 130), (Signal::QUIT, 131)] {
        let mut pty = open(&[]);
        pty.signal(signal);
        assert_eq!(pty.finish(), code);
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_job_goes_on() {
    let script = format!("set -m; '{PROGRAM}' --step 7; echo in the shell; read line; fg");
    let mut pty = Pty::spawn(command("sh", &["-c", &script]), 80, 24);
    pty.wait_for("q quit");
    pty.send("\x1a");
    pty.wait_for("in the shell");
    assert!(pty.is_restored());
    pty.send("\n");
    pty.wait_for("step 7/56");
    assert!(pty.parser.screen().bracketed_paste());
    pty.send(RIGHT);
    pty.wait_for("step 8/56");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn with_no_shell_to_resume_it_the_player_does_not_stop() {
    let script = format!("'{PROGRAM}' --step 7; exit");
    for command in [command(PROGRAM, &["--step", "7"]), command("sh", &["-c", &script])] {
        let mut pty = Pty::spawn(command, 80, 24);
        pty.wait_for("q quit");
        pty.send("\x1a");
        pty.wait_until(|pty| pty.is_restored() || pty.text().contains("it keeps running"));
        assert!(!pty.is_restored());
        pty.signal(Signal::TSTP);
        pty.send(RIGHT);
        pty.wait_for("step 8/56");
    }
}

#[test]
fn backspace_works_in_both_of_its_spellings() {
    let mut pty = open(&["--paused"]);
    pty.send("g123\x7f\x08\r");
    pty.wait_until(|pty| pty.is_between_frames() && !pty.text().contains("step 0/"));
    assert!(pty.text().contains("step 1/56"), "{}", pty.text());
}

#[test]
fn a_dumb_terminal_gets_what_a_pipe_gets() {
    for arguments in ["tiny", "lesson"] {
        let mut command = command(PROGRAM, &[arguments]);
        command.env("TERM", "dumb");
        let mut pty = Pty::spawn(command, 80, 24);
        while pty.read(1 << 16) > 0 {
            assert!(!pty.output.contains(&0x1b), "{arguments}");
        }
        let printed = String::from_utf8_lossy(&pty.output).replace("\r\n", "\n");
        assert_eq!(printed, Shell::new().run(arguments).out);
    }
}

#[test]
fn closing_the_window_ends_it_cleanly() {
    for arguments in [&["--paused"][..], &["forty"]] {
        let status = open(arguments).hang_up();
        assert!(status.success(), "{status}");
    }
}

/// The test runs itself on a terminal, where it plays a scene that panics when it is drawn.
#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    if std::env::var_os("PLAY_AND_PANIC").is_some() {
        let mut player = common::player::Player::bfs("tiny");
        player.app.scene.about = mazewave::app::About::BuiltIn(|_| panic!("on purpose"));
        mazewave::terminal::play(player.app, player.view).unwrap();
    }
    let this = std::env::current_exe().unwrap();
    let mut command = command(this.to_str().unwrap(), &["a_panic_restores", "--nocapture"]);
    command.env("PLAY_AND_PANIC", "1");
    let mut pty = Pty::spawn(command, 80, 50);
    assert_ne!(pty.finish(), 0);
    assert!(pty.text().contains("on purpose"), "{}", pty.text());
}

#[test]
fn each_colour_depth_uses_only_its_own_codes() {
    let first_frame = |variables: &[(&str, &str)]| {
        let mut command = command(PROGRAM, &["--step", "9"]);
        command.env_remove("COLORTERM");
        for (name, value) in variables {
            command.env(name, value);
        }
        let mut pty = Pty::spawn(command, 80, 24);
        pty.wait_for("q quit");
        let output = String::from_utf8_lossy(&pty.output);
        ["[48;2;", "[48;5;", "[42m"].map(|code| output.contains(code))
    };
    assert_eq!(first_frame(&[("COLORTERM", "truecolor")]), [true, false, false]);
    assert_eq!(first_frame(&[]), [false, true, false]);
    assert_eq!(first_frame(&[("TERM", "xterm")]), [false, false, true]);
    assert_eq!(first_frame(&[("NO_COLOR", "anything")]), [false; 3]);
}

#[test]
fn the_states_in_a_legend_differ_on_the_linux_console() {
    let common = ["visited", "in queue", "current", "path", "wall"];
    for (algo, own) in [
        ("bfs", &["start", "goal"][..]),
        ("bidirectional", &["from goal", "met"]),
        ("late-mark", &["repeat"]),
        ("glued-key", &["skipped", "same key"]),
    ] {
        let mut command = command(PROGRAM, &["--paused", "--algo", algo]);
        command.env_remove("COLORTERM");
        command.env("TERM", "linux");
        let mut pty = Pty::spawn(command, 140, 30);
        pty.wait_for("q quit");
        let screen = pty.parser.screen();
        let (legend, y) =
            screen.rows(0, 140).zip(0..).find(|(row, _)| row.contains("  visited")).unwrap();
        // There, backgrounds 8 to 15 are the same as 0 to 7. Open cells have 7.
        let mut hues = vec![7];
        for name in common.iter().chain(own) {
            let swatch = u16::try_from(legend.find(&format!("  {name}")).unwrap()).unwrap();
            let vt100::Color::Idx(colour) = screen.cell(y, swatch).unwrap().bgcolor() else {
                panic!("{name} has no colour");
            };
            assert!(!hues.contains(&(colour % 8)), "{algo}: {name}");
            hues.push(colour % 8);
        }
    }
}

#[test]
fn the_locale_chooses_chinese() {
    let mut command = command(PROGRAM, &["--paused"]);
    command.env("LANG", "zh_CN.UTF-8");
    let mut pty = Pty::spawn(command, 80, 24);
    pty.wait_for("队列");
    pty.send("。。？");
    pty.wait_for("按键");
}

#[test]
fn an_edit_is_saved_only_after_asking_and_reads_back() {
    let shell = Shell::new();
    shell.write("mine.txt", "2 0 0\n0 0 3\n");
    let mut pty = open(&[shell.path("mine.txt").to_str().unwrap()]);
    pty.send(&format!("e{RIGHT} w\r"));
    pty.wait_for("Saved");
    assert_eq!(shell.read("mine-edited.txt"), b"S#.\n..E\n");
    pty.send(&format!("w{}\r", shell.path("mine.txt").display()));
    pty.wait_for("exists");
    assert_eq!(shell.read("mine.txt"), b"2 0 0\n0 0 3\n");
    pty.send("y");
    pty.wait_for("Saved");
    assert_eq!(shell.read("mine.txt"), b"S#.\n..E\n");
    pty.send(" w/no/such/folder/maze.txt\r");
    pty.wait_for("Not saved");
    pty.send("q");
    pty.wait_for("unsaved edits");
    pty.send("y");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn a_replay_opens_at_the_first_mistake() {
    let shell = Shell::new();
    shell.write("out.txt", "0 0\n0 1\n0 2\n1 2\n");
    let mut pty = open(&["tiny", "--trace", shell.path("out.txt").to_str().unwrap()]);
    for text in
        ["Wrong at line 3", "step 3/10", "X", "Your program dequeued (0, 2)", "bfs: dequeue (1, 0)"]
    {
        assert!(pty.text().contains(text), "{}", pty.text());
    }
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn a_loop_goes_on_to_the_next_maze_by_itself() {
    let mut pty = Pty::spawn(command(PROGRAM, &["--loop", "--speed", "1000"]), 80, 24);
    pty.wait_for("15 moves");
    pty.wait_for("tiny 3×4");
    pty.wait_for("step 10/10");
}
