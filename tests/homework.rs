//! A class at once, the tester and the worksheets, through the real program.

mod common;

use std::collections::HashSet;

use common::shell::{PROGRAM, Shell};
use mazewave::check::Assignment;
use mazewave::search::{Algo, Rules};
use mazewave::tester::{End, Outcome, test};
use mazewave::worksheet::class_mazes;
use serde_json::Value;

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn class() -> Shell {
    let shell = Shell::new();
    std::fs::create_dir_all(shell.path("class/g")).unwrap();
    let stack = shell.run("trace garden --algo dfs").out;
    let utf_16 =
        "\u{feff}Länge: 15\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    shell.write("class/a.txt", utf_16);
    shell.write("class/b.txt", &stack);
    shell.write("class/c.txt", "");
    shell.write("class/d.txt", b"\x7fELF\0\0");
    std::fs::File::create(shell.path("class/e.txt")).unwrap().set_len(1 << 25).unwrap();
    shell.write("class/f.txt", "=1+HYPERLINK(\"x\") length 99\x1b]0;title\x07");
    shell.write("class/g/out.txt", &stack);
    shell.write("class/.DS_Store", "hidden");
    shell
}

#[test]
fn a_class_gets_a_line_each_and_a_tally() {
    let ran = class().run("check garden class");
    assert_eq!(
        (ran.code, ran.out.lines().filter(|line| line.starts_with("class")).count()),
        (1, 7)
    );
    for wanted in
        ["1 valid, 3 wrong, 3 unreadable.", "2  a stack in place of a queue", "1  cause not known"]
    {
        assert!(ran.out.contains(wanted), "{}", ran.out);
    }
}

#[test]
fn an_endless_line_of_moves_is_wrong_where_it_first_goes_wrong() {
    let ran = Shell::new().pipe(&"R".repeat(1 << 20), "check tiny -");
    assert!(
        ran.code == 1 && ran.out.contains("the path goes through the wall at (0, 3)"),
        "{ran:?}"
    );
}

#[test]
fn a_gradebook_has_a_row_each_and_no_formula() {
    let shell = class();
    let rows = objects(&shell.run("check garden class missing.txt --json").out);
    let verdicts: Vec<&str> = rows.iter().map(|row| row["verdict"].as_str().unwrap()).collect();
    let unreadable = "unreadable";
    assert_eq!(
        verdicts,
        ["valid", "wrong", unreadable, unreadable, unreadable, "wrong", "wrong", unreadable]
    );
    assert_eq!((&rows[0]["judged"][0], &rows[0]["cause"]), (&"length".into(), &Value::Null));
    assert_eq!((&rows[1]["judged"][0], &rows[1]["cause"]), (&"order".into(), &"stack".into()));

    shell.write("=SUM(A1)", "15");
    let csv = shell.run("check garden class =SUM(A1) --csv").out;
    let rows: Vec<_> =
        csv::Reader::from_reader(csv.as_bytes()).into_records().map(Result::unwrap).collect();
    assert_eq!((rows.len(), &rows[0][0]), (8, "'=SUM(A1)"));
    assert!(
        rows.iter()
            .flatten()
            .all(|cell| !cell.starts_with('=') && !cell.contains(char::is_control))
    );
}

#[test]
fn a_stack_that_prints_only_a_length_gets_a_small_maze_and_its_cause() {
    for order in ["udlr", "rdlu", "lurd"] {
        let rules = Rules { order: order.parse().unwrap(), ..Rules::default() };
        let results = test(&Assignment::default(), None, |maze| {
            let last = common::marking_late(maze, &rules, true, usize::MAX).pop().unwrap();
            let found = maze.tile(last.cell).is_goal();
            let text = if found {
                format!("Odległość: {}", last.distance + 1)
            } else {
                "brak drogi".into()
            };
            Ok(Outcome { stdout: text.into(), stderr: Vec::new(), end: End::Exited(0) })
        });
        let results = results.unwrap();
        assert!(results.failure.unwrap().task.maze.size().count() <= 6);
        assert_eq!(results.causes.iter().map(|cause| cause.name()).collect::<Vec<_>>(), ["stack"]);
    }
}

#[test]
fn the_tester_runs_a_program_and_says_how_to_watch_it() {
    let shell = Shell::new();
    let test = |options: &str, program: &str| {
        let mut command = std::process::Command::new(PROGRAM);
        command.env("TMPDIR", shell.path("")).arg("test").args(options.split_whitespace());
        shell.finish(command.args(["--", PROGRAM]).args(program.split(' ')), "")
    };
    for (options, program) in [("", "solve -"), ("", "solve {} --show path")] {
        let ran = test(options, program);
        assert!(ran.code == 0 && ran.out.starts_with("Passed"), "{ran:?}");
    }
    let ran = test("--json -o small.txt", "solve - --algo dfs");
    let json = &objects(&ran.out)[0];
    assert_eq!((ran.code, &json["verdict"], &json["cause"]), (1, &"wrong".into(), &"stack".into()));
    let rows: Vec<&str> =
        json["maze"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    assert_eq!(shell.read("small.txt"), (rows.join("\n") + "\n").as_bytes());
    let watch = json["watch"].as_str().unwrap().strip_prefix("mazewave ").unwrap();
    assert!(shell.run(watch).out.contains("dfs: Found a path"));
    shell.refuses("test -- no-such-program", "cannot run no-such-program");
}

#[cfg(target_os = "linux")]
#[test]
fn a_crash_a_hang_and_a_flood_are_failures_and_nothing_is_left_running() {
    let shell = Shell::new();
    let test = |limit: &str, script: &str| {
        shell.write("bfs.sh", script);
        shell.script(&format!("mazewave test --timeout {limit} -- sh bfs.sh"))
    };
    let crash = test("60", "printf 'one\\nIndexError \\033[2J' >&2; exit 3");
    assert!(
        crash.code == 1 && crash.out.contains("exit code 3.\n    one\n    IndexError"),
        "{crash:?}"
    );
    assert!(!crash.out.contains(['\x1b']) && !crash.out.contains("cause"));
    assert!(
        test("60 --digits --header", "cat; exit 1").out.contains("Printed:\n    1 2\n    2 3\n")
    );
    assert!(test("60", "yes").out.contains("printed without end"));

    let hang = "sleep 600 & echo $! >> pids; setsid sleep 600 & echo $! >> pids; wait";
    assert!(test("0.5", hang).out.contains("stopped after 0.5 s"));
    let interrupted = test("60", "sleep 600 & echo $! >> pids; kill -INT $PPID; wait");
    assert_eq!(interrupted.code, 130);
    for pid in String::from_utf8(shell.read("pids")).unwrap().lines() {
        assert!(!std::path::Path::new("/proc").join(pid).exists(), "{pid} is still running");
    }
}

#[test]
fn the_mazes_of_a_class_are_distinct_alike_and_tell_a_stack_from_a_queue() {
    for order in ["udlr", "rdlu"] {
        let rules = Rules { order: order.parse().unwrap(), ..Rules::default() };
        let mazes = class_mazes(120, Algo::Bfs, &rules, 7);
        let distinct: HashSet<String> =
            mazes.iter().map(|maze| format!("{:?}", maze.tiles())).collect();
        assert_eq!(distinct.len(), 120);
        for maze in &mazes {
            let (queue, stack) =
                (common::bfs(maze, &rules), common::marking_late(maze, &rules, true, 99));
            assert!(
                (15..=17).contains(&queue.len())
                    && queue.iter().any(|step| step.frontier.len() >= 4)
            );
            assert!(stack.last().unwrap().distance > queue.last().unwrap().distance);
        }
    }
}

#[test]
fn a_worksheet_keeps_its_answers_for_the_key_and_its_title_as_text() {
    let shell = Shell::new();
    shell.write("m&m.txt", "S.\n.E\n");
    assert_eq!(shell.run("worksheet m&m.txt -o s.html --title <script>").code, 0);
    let [sheet, key] =
        ["s.html", "s-key.html"].map(|name| String::from_utf8(shell.read(name)).unwrap());
    assert!(
        sheet.contains("&lt;script&gt;")
            && sheet.contains("m&amp;m.txt")
            && !key.contains("<script")
    );
    let table = shell.run("trace m&m.txt --queue").out;
    assert_eq!(
        table,
        "\
step  dequeued  queue after the step, front first
   0  -         (0, 0)
   1  (0, 0)    (1, 0) (0, 1)
   2  (1, 0)    (0, 1) (1, 1)
   3  (0, 1)    (1, 1)
   4  (1, 1)    -
"
    );
    let row = "<td>2</td><td>(1, 0)</td><td>(0, 1) (1, 1)</td>";
    assert!(key.contains(row) && !sheet.contains("(1, 0)") && !sheet.contains("<circle"));

    let copies = |seed| {
        assert_eq!(shell.run(&format!("worksheet -o s.html --copies 5 --seed {seed}")).code, 0);
        String::from_utf8(shell.read("s.html")).unwrap()
    };
    let sheets = copies(1);
    assert!(sheets == copies(1) && sheets.matches("<svg").count() == 5);
    let first_maze =
        |page: &str| page[page.find("<svg").unwrap()..page.find("</svg>").unwrap()].to_owned();
    assert_ne!(first_maze(&sheets), first_maze(&copies(2)));

    assert_eq!(shell.run("worksheet m&m.txt -o s.html --copies 3").code, 0);
    let key = String::from_utf8(shell.read("s-key.html")).unwrap();
    assert_eq!(key.matches(row).count(), 3);
    assert!((1..=3).all(|number| key.contains(&format!("Sheet {number} of 3"))));

    shell.write("maze-key.html", "S.E\n");
    shell.refuses("worksheet maze-key.html -o maze.html", "the maze itself");
    shell.refuses("worksheet -o sheet.pdf", "must end in .html");
    assert!(shell.run("worksheet forty -o big.html").err.contains("does not fit"));
}

#[cfg(unix)]
#[test]
fn the_maze_that_a_program_fails_on_is_saved_as_it_was_given() {
    let shell = Shell::new();
    let ran = shell.run("test --digits --header -o given.txt -- echo 40");
    let given = String::from_utf8(shell.read("given.txt")).unwrap();
    assert!(given.chars().all(|it| it.is_ascii_digit() || it.is_whitespace()), "{given}");
    assert!(given.lines().all(|line| ran.out.contains(&format!("    {line}\n"))), "{ran:?}");
    assert!(ran.out.contains("It printed the same on every maze"), "{ran:?}");
}

#[cfg(unix)]
#[test]
fn class_reports_links_empty_directories_and_special_files() {
    let shell = Shell::new();
    let ran = shell.script(
        "mkdir -p class/ann/cache class/bob class/cem elsewhere && echo 15 > class/ann/out.txt \
         && echo 99 > elsewhere/out.txt && ln -s ../elsewhere class/dee && ln -s .. class/cem/loop \
         && ln -s missing class/eve && mkfifo class/fay && mazewave check garden class --json",
    );
    let rows = objects(&ran.out);
    let verdicts: Vec<_> =
        rows.iter().map(|row| ["file", "verdict"].map(|key| row[key].as_str().unwrap())).collect();
    let expected = [
        ["class/ann/out.txt", "valid"],
        ["class/bob", "unreadable"],
        ["class/cem/loop", "unreadable"],
        ["class/dee/out.txt", "wrong"],
        ["class/eve", "unreadable"],
        ["class/fay", "unreadable"],
    ];
    assert_eq!((ran.code, verdicts), (1, expected.into()));
}

#[test]
fn unexplained_line_is_quoted_with_the_answer_option() {
    let shell = Shell::new();
    shell.write("out.txt", "magic 42\n5\n");
    for lang in ["en", "zh"] {
        shell.refuses(&format!("check tiny out.txt --lang {lang}"), "magic 42");
        shell.refuses(&format!("check tiny out.txt --lang {lang}"), "--answer");
    }
    let row = &objects(&shell.run("check tiny out.txt --json").out)[0];
    assert_eq!(
        (&row["verdict"], &row["line"], &row["quote"]),
        (&"unreadable".into(), &1.into(), &"magic 42".into())
    );
    assert_eq!(shell.run("check tiny out.txt --answer length").code, 0);
    assert_eq!(shell.run("tiny --trace out.txt --answer length").code, 0);
    shell.refuses("check tiny out.txt --answer cost", "length, path, moves, order, distances");
    shell.refuses("test --components --answer path -- true", "islands");
}

#[test]
fn gradebook_has_byte_order_mark_only_if_it_is_not_ascii() {
    let shell = Shell::new();
    for (name, has_mark) in [("ann.txt", false), ("李雷.txt", true)] {
        shell.write(name, "5");
        assert_eq!(
            shell.run(&format!("check tiny {name} --csv")).out.starts_with('\u{feff}'),
            has_mark
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn program_output_is_a_pipe_that_an_orphan_cannot_block() {
    let shell = Shell::new();
    shell.write(
        "bfs.sh",
        "test -p /dev/stdout || exit 3\nsetsid sleep 600 &\nmazewave solve - > /dev/stdout\necho Done > /dev/stdout",
    );
    let ran = shell.script("mazewave test --timeout 60 -- sh bfs.sh");
    assert_eq!(ran.code, 0, "{ran:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn ignored_hangup_signal_stays_ignored() {
    let shell = Shell::new();
    shell.write("bfs.sh", "kill -HUP $PPID; mazewave solve -");
    assert_eq!(shell.script("nohup mazewave test --timeout 60 -- sh bfs.sh").code, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn class_is_checked_when_no_thread_can_start() {
    // No thread can be given a stack of this size.
    let ran = class().script("RUST_MIN_STACK=1000000000000000 mazewave check garden class --json");
    assert_eq!((ran.code, objects(&ran.out).len()), (1, 7), "{ran:?}");
}
