//! The command line's contract: what is printed, where, and with which exit code.

mod common;

use common::shell::Shell;
use serde_json::{Value, json};

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_and_trace_print_the_json_of_the_contract() {
    let shell = Shell::new();
    assert_eq!(
        shell.pipe("S.\n.E\n", "solve - --json --lang zh").out,
        "{\"outcome\":\"found\",\"steps\":2,\"cost\":2,\"path\":[[0,0],[1,0],[1,1]],\"dequeued\":4,\
         \"enqueued\":4,\"peak_queue\":2,\"read_as\":\"2x2 characters, # is wall\"}\n"
    );
    let trace = shell.pipe("S.\n.E\n", "trace - --json").out;
    assert!(
        trace
            .starts_with("{\"step\":1,\"cell\":[0,0],\"distance\":0,\"enqueued\":[[1,0],[0,1]]}\n")
    );
    assert_eq!(
        objects(&trace)[3],
        json!({"step": 4, "cell": [1, 1], "distance": 2, "enqueued": []})
    );
}

#[test]
fn outcomes_have_their_exit_codes() {
    let shell = Shell::new();
    shell.run("generate open --size 30x30 --seed 1 -o wide.txt");
    for (arguments, code, outcome, steps) in [
        ("home", 0, "found", json!(0)),
        ("island", 1, "no-path", Value::Null),
        ("island --flood", 0, "flooded", Value::Null),
        ("wide.txt --algo late-mark", 1, "gave-up", Value::Null),
        ("room --diagonal", 0, "found", json!(9)),
        ("room --start 5,5 --start 0,1 --goal 9,9 --goal 0,3", 0, "found", json!(2)),
    ] {
        let ran = shell.run(&format!("solve {arguments} --json"));
        let result = &objects(&ran.out)[0];
        assert_eq!(
            (ran.code, &result["outcome"], &result["steps"]),
            (code, &json!(outcome), &steps)
        );
    }
}

#[test]
fn the_built_in_mazes_make_their_points() {
    let compare = |arguments: &str, field: &str| -> Vec<Value> {
        let out = Shell::new().run(&format!("solve {arguments} --json")).out;
        objects(&out).iter().map(|result| result[field].clone()).collect()
    };
    assert_eq!(compare("detour --algo bfs,dfs", "algo"), ["bfs", "dfs"]);
    assert_eq!(compare("detour --algo bfs,dfs", "steps"), [11, 27]);
    assert_eq!(compare("glued --algo bfs,glued-key", "outcome"), ["found", "no-path"]);
    assert_eq!(compare("halfway --algo bfs,bidirectional", "dequeued"), [121, 49]);
    assert_ne!(compare("tiny", "path"), compare("tiny --order rdlu", "path"));
}

#[test]
fn tables_and_frames_draw_the_maze() {
    let run = |arguments| Shell::new().pipe("S#.\n..E\n", arguments).out;
    assert!(run("solve - --show path").ends_with("\nS#.\n@@E\n"));
    assert!(run("solve - --show dist").ends_with("\n0 # .\n1 2 3\n"));
    assert!(run("solve - --show prev").ends_with("\n     -      #      .\n(0, 0) (1, 0) (1, 1)\n"));
    assert_eq!(
        objects(&run("solve - --json --show dist"))[0]["dist"],
        json!([[0, null, null], [1, 2, 3]])
    );
    assert!(
        run("trace - --frames")
            .contains("step 2: dequeue (1, 0) at distance 1, enqueue (1, 1)\nS#.\n*+E\n\n")
    );
}

#[test]
fn without_a_terminal_the_player_solves() {
    let shell = Shell::new();
    assert_eq!(shell.run("").out, shell.run("solve garden").out);
    assert_eq!(shell.run("island").code, 1);
    assert!(shell.run("list").out.starts_with("garden "));
    assert!(shell.run("completions bash").out.contains("glued-key"));
}

/// This reads the script, since not every machine has zsh.
#[test]
fn zsh_looks_for_a_command_or_a_maze_in_the_first_word() {
    let script = Shell::new().run("completions zsh").out;
    let (top, _) = script.split_once("(lesson)").unwrap();
    assert!(top.contains("case $line[1] in") && !top.contains("$line[2]"), "{top}");
    let words: Vec<&str> = top.lines().filter(|line| line.get(1..2) == Some(":")).collect();
    assert!(
        matches!(words[..], [first] if first.contains("_commands") && first.contains("_files")),
        "{words:?}"
    );
    assert_eq!(script.matches("(*) _mazewave ").count(), 1, "options must follow a maze");
}

#[test]
fn a_file_wins_over_a_built_in_maze() {
    let shell = Shell::new();
    shell.write("tiny", "SE\n");
    assert!(shell.run("solve tiny").out.contains("1 move (2 cells)"));
}

#[test]
fn our_own_traces_pass_the_check() {
    let shell = Shell::new();
    for maze in ["garden", "tower", "many-starts", "island"] {
        for form in ["", "--json", "--frames", "--lang zh --frames", "--order lrdu --flood"] {
            let trace = shell.run(&format!("trace {maze} {form}")).out;
            let ran = shell.pipe(&trace, &format!("check {maze} -"));
            assert_eq!(ran.code, 0, "{maze} {form}: {ran:?}");
        }
    }
    let ran = shell.pipe(&shell.run("trace garden --algo dfs").out, "check garden - --lang zh");
    assert!(ran.code == 1 && ran.out.contains("第 3 行有误") && ran.out.contains('栈'), "{ran:?}");
    assert_eq!(shell.pipe("0 0\n1 0\n", "check home - --start 0,0 --goal 0,2 --xy").code, 0);
}

/// A change to any of these breaks the promise that a seed always names the same maze.
#[test]
fn a_seed_always_gives_the_same_maze() {
    let shell = Shell::new();
    let kinds = ["perfect", "loops", "scatter", "open"];
    let sizes = kinds.into_iter().flat_map(|kind| ["9x21", "2x5x10"].map(|size| (kind, size)));
    let mazes =
        sizes.map(|(kind, size)| shell.run(&format!("generate {kind} --size {size} --seed 7")).out);
    insta::assert_snapshot!(mazes.collect::<Vec<_>>().join("\n"));
    let unseeded = shell.run("generate loops --size 15x15");
    let seed = unseeded.err.trim().trim_start_matches("seed ");
    assert_eq!(shell.run(&format!("generate loops --size 15x15 --seed {seed}")).out, unseeded.out);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let shell = Shell::new();
    shell.write("bad.txt", "S..\n.?.\n..E\n");
    shell.refuses("solve bad.txt", "bad.txt: line 2, column 2");
    shell.refuses("solve gardn", "mazewave list");
    shell.refuses("solve tiny --start 9,9", "outside");
    shell.refuses("solve tiny --order uudd", "once each");
    shell.refuses("solve tiny --algo bfs,dfs,bfs", "two");
    shell.refuses("--algo bfs,dfs,bfs", "two");
    shell.refuses("--algo dfs solve tiny", "command first");
    shell.refuses("tiny --speed 0", "steps a second");
    shell.refuses("generate perfect --size 2x2", "too small");
    shell.refuses("generate open --size 99999x99999", "limit");
    shell.refuses("check tiny bad.txt", "no answer was found");
}

#[cfg(unix)]
#[test]
fn no_control_character_of_a_name_is_printed() {
    let (shell, name) = (Shell::new(), "a\x1b]0;x\x07\u{9b}b");
    shell.write(name, "SE\n");
    for arguments in [
        "solve NAME",
        "solve NAME.txt",
        "solve tiny NAME",
        "export NAME -o NAME.png",
        "lesson NAME",
    ] {
        let ran = shell.run(&arguments.replace("NAME", name));
        assert!(!(ran.out + &ran.err).contains(['\x1b', '\x07', '\u{9b}']), "{arguments}");
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_is_no_error() {
    let script = format!("'{}' trace room --algo late-mark | head -1", common::shell::PROGRAM);
    let ran = Shell::new().finish(std::process::Command::new("sh").args(["-c", &script]), "");
    assert_eq!((ran.out.lines().count(), ran.err.lines().count()), (1, 1), "{ran:?}");
}

#[test]
fn the_program_carries_the_notices_of_its_fonts() {
    let out = Shell::new().run("licences").out;
    for wanted in [
        "MIT License",
        "Copyright (c) 2003 by Bitstream",
        "Copyright (C) 1998-2021 Roman Czyborra",
        "SIL OPEN FONT LICENSE Version 1.1",
        "OTHER DEALINGS IN THE FONT SOFTWARE",
    ] {
        assert!(out.contains(wanted), "{wanted}");
    }
}

#[test]
fn two_orders_are_compared_like_two_searches() {
    let shell = Shell::new();
    let lines = |arguments: &str| -> Vec<serde_json::Value> {
        shell.run(arguments).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    for (both, order) in lines("solve tiny --order udlr,rdlu --json").iter().zip(["udlr", "rdlu"]) {
        let alone = &lines(&format!("solve tiny --order {order} --json"))[0];
        assert_eq!((&both["order"], &both["path"]), (&order.into(), &alone["path"]));
    }
    assert!(
        shell.run("trace tiny --order udlr,rdlu").out.contains("bfs rdlu step 2: dequeue (0, 1)")
    );
    assert!(
        shell.run("solve tiny --algo bfs,dfs --order udlr,rdlu").out.contains("dfs rdlu: Found")
    );
    shell.refuses("solve tiny --order udlr,rdlu,dlur", "two to compare");
    shell.refuses("worksheet tiny --order udlr,rdlu -o a.html", "one --order");
}

#[cfg(unix)]
#[test]
fn language_follows_gettext() {
    for (variables, expects_chinese) in [
        ("LANG=zh_CN.UTF-8", true),
        ("LANGUAGE=zh_CN LC_ALL=C", false),
        ("LANGUAGE=zh_CN LANG=zh_CN LC_MESSAGES=POSIX", false),
        ("LANGUAGE=fr:zh_CN LANG=fr_FR", true),
        ("LANGUAGE=en_GB:zh_CN LANG=zh_CN", false),
        ("LANGUAGE=fr LANG=zh_CN", false),
        ("LC_ALL=fr_FR LANG=zh_CN", false),
        ("LANGUAGE= LC_ALL= LC_MESSAGES=zh_TW LANG=en_US", true),
    ] {
        let script =
            format!("unset LANGUAGE LC_ALL LC_MESSAGES LANG; {variables} mazewave solve tiny");
        let ran = Shell::new().script(&script);
        assert_eq!((ran.code, !ran.out.is_ascii()), (0, expects_chinese), "{variables}: {ran:?}");
    }
}
