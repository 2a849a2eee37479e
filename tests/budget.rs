//! A search too long for its log, or for the memory: the player says so, and stays usable.

mod common;

use std::time::Duration;

use common::player::Player;
use common::told;
use mazewave::app::{About, Mode, Scene};
use mazewave::history::{Cut, Moment, Run};
use mazewave::maze::{Kind, generate};
use mazewave::search::{Algo, Rules};

const BUDGET: usize = 50_000;

fn room() -> Scene {
    let maze = generate(Kind::Open, "601x601".parse().unwrap(), 0).unwrap();
    Scene { log_budget: BUDGET, ..Scene::new("room", maze, About::Generated(String::new())) }
}

fn searched(scene: Scene) -> Player {
    let mut player = Player::of(scene, Vec::new());
    while player.app.playback.is_searching() {
        player.app.playback.search_ahead();
    }
    player
}

#[test]
fn a_cut_log_is_the_beginning_of_the_whole_one_and_its_totals_are_whole() {
    let maze = generate(Kind::Open, "40x50".parse().unwrap(), 0).unwrap().into();
    for algo in Algo::choices() {
        let run = |budget| {
            let mut run = Run::new(&maze, algo, &Rules::default(), budget);
            // The budget is checked between calls.
            (0..2000).for_each(|_| run.advance(1));
            run.advance(usize::MAX);
            run
        };
        let (cut, whole) = (run(30), run(usize::MAX));
        assert_eq!((cut.cut, whole.cut), (Some(Cut::Budget), None), "{algo:?}");
        assert!(cut.is_counted && cut.totals == whole.totals && cut.report().is_none());

        let last = Moment::after(cut.known_steps());
        assert!((25..=30).contains(&cut.frame(last).entries_added()), "{algo:?}");
        assert!(told(&cut.frame(Moment::END)) == told(&whole.frame(last)), "{algo:?}");
    }
}

#[test]
fn the_player_stops_at_the_cut_and_says_why() {
    let mut player = searched(room());
    let last = player.app.playback.last_step();
    player.shows(&format!("plays up to step {last}"));
    for keys in [">", "→", "g300000\n"] {
        player.press(keys);
        player.shows(&format!("step {last}/361201"));
        player.shows("The log is full");
    }
    player.press("←← ");
    assert!(!player.text().contains("The log is full"));
    player.tick(Duration::from_secs(1));
    assert_eq!((player.app.playback.step(), player.app.playback.next_change()), (last, None));
}

#[test]
fn a_pair_and_its_quiz_stop_at_the_earlier_cut() {
    let scene = Scene { algos: vec![Algo::Bfs, Algo::Dfs], log_budget: 100_000, ..room() };
    let mut player = searched(scene);
    let [bfs, dfs] = [0, 1].map(|pane| player.app.playback.runs()[pane].known_steps());
    assert!(dfs < bfs);
    player.press(">←←←←p");
    assert!(matches!(player.app.mode, Mode::Predict(_)));
    player.press(&"\n".repeat(12));
    assert!(player.app.frames().iter().map(|frame| frame.moment.step).eq([dfs, dfs]));
    player.shows("The log is full");
}

#[cfg(target_os = "linux")]
#[test]
fn short_memory_ends_the_log_and_not_the_program() {
    use common::pty::{Pty, command};
    use common::shell::{PROGRAM, Shell};

    let shell = Shell::new();
    shell.run("generate open --size 3001x3001 --seed 1 -o big.txt");
    let script = "ulimit -v 400000; exec \"$0\" big.txt --algo dfs --paused";
    let mut command = command("sh", &["-c", script, PROGRAM]);
    command.cwd(shell.path(""));
    let mut pty = Pty::spawn(command, 80, 24);
    pty.wait_for("q quit");
    pty.send("\x1b[F");
    pty.wait_for("Memory is short");
    pty.send("g5000\r");
    pty.wait_for("step 5000/");
    pty.send("q");
    assert_eq!(pty.finish(), 0);

    let ran = shell.script("ulimit -v 400000; mazewave export big.txt --algo dfs -o end.png");
    assert!(ran.code == 2 && ran.err.contains("memory is too short"), "{ran:?}");
}

/// Each file is small, and claims or implies far more than the limit on memory allows.
#[cfg(target_os = "linux")]
#[test]
fn sizes_are_checked_before_memory_is_taken() {
    let shell = common::shell::Shell::new();
    let mut picture =
        png::Encoder::new(std::fs::File::create(shell.path("wide.png")).unwrap(), 40_000, 40_000)
            .write_header()
            .unwrap();
    picture.write_chunk(png::chunk::IDAT, &[0; 64]).unwrap();
    drop(picture);
    shell.write("ragged.txt", "# #".repeat(10_000) + &"\n#".repeat(30_000));
    shell.write("header.txt", "4000000000 4000000000 3\nS.E");
    shell.write("edges.txt", "3000000000 1\n1 2 3");
    shell.write("nodes.txt", "16777216 1\n1 2");
    for (file, cause) in [
        ("wide.png", "too large"),
        ("ragged.txt", "too large"),
        ("header.txt", "not the size"),
        ("edges.txt --graph", "too large"),
        ("nodes.txt --graph", "out of memory"),
    ] {
        let ran = shell.script(&format!("ulimit -v 200000; mazewave solve {file}"));
        assert!(ran.code == 2 && ran.err.contains(cause), "{file}: {ran:?}");
    }
}
