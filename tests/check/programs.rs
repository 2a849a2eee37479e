//! `test` on programs that are simulated in this process, each with its own way of printing.

use std::fmt::Write;

use mazewave::check::{AnswerKind, Assignment, Bug};
use mazewave::maze::Maze;
use mazewave::search::{Algo, Rules};
use mazewave::tester::{End, Failure, Outcome, Results, test};

use crate::common::{self, costs::cheapest};

/// The dequeues of a right search in the given `template`, and the length of its path.
fn search(maze: &Maze, template: &str) -> (String, usize, Option<usize>) {
    let steps = common::bfs(maze, &Rules::default());
    let mut text = String::new();
    for step in &steps {
        let cell = format!("{} {}", step.cell.row, step.cell.col);
        write!(text, "{}", template.replace('@', &cell).replace('#', &step.distance.to_string()))
            .unwrap();
    }
    let goal = steps.last().filter(|step| maze.tile(step.cell).is_goal());
    (text, steps.len(), goal.map(|step| step.distance))
}

fn run_with(
    algo: Algo,
    declared: Option<AnswerKind>,
    run: impl Fn(&Maze) -> Outcome + Sync,
) -> Results {
    test(&Assignment::new(algo, Rules::default()).unwrap(), declared, |maze| Ok(run(maze))).unwrap()
}

fn exit_normally(stdout: String) -> Outcome {
    Outcome { stdout: stdout.into(), stderr: Vec::new(), end: End::Exited(0) }
}

/// Tests a search that prints `template` for each dequeue, and then the result of `conclude` for the
/// count of dequeues and the length.
fn run(template: &str, conclude: impl Fn(usize, Option<usize>) -> String + Sync) -> Results {
    run_with(Algo::Bfs, None, |maze| {
        let (text, dequeue_count, length) = search(maze, template);
        exit_normally(text + &conclude(dequeue_count, length))
    })
}

fn get_failure(results: &Results) -> Option<Failure> {
    results.failure.as_ref().and_then(|trial| trial.failure)
}

#[test]
fn dequeues_do_not_excuse_a_wrong_length() {
    for template in ["@\n", "pop @ at distance #\n", "@\n#\n", ""] {
        for (label, no_path) in [("", "-1"), ("Length: ", "No path"), ("Odległość: ", "brak drogi")]
        {
            let test_with = |get_length: fn(usize, usize) -> usize| {
                run(template, |count, length| {
                    length.map_or(no_path.into(), |length| {
                        format!("{label}{}", get_length(count, length))
                    })
                })
            };
            assert_eq!(get_failure(&test_with(|_, length| length)), None, "{template}{label}");
            assert_eq!(
                get_failure(&test_with(|_, _| 999)),
                Some(Failure::Wrong),
                "{template}{label}"
            );
            let miscounted = test_with(|count, _| count);
            assert_eq!(get_failure(&miscounted), Some(Failure::Wrong), "{template}{label}");
            assert_eq!(miscounted.causes[0].bug, Some(Bug::CountsDequeues), "{template}{label}");
        }
    }
}

#[test]
fn right_path_does_not_excuse_a_wrong_cost() {
    let test_with = |error: f64| {
        run_with(Algo::Dijkstra, None, |maze| {
            let rules = Rules::default();
            let Some(cost) = cheapest(maze, &rules, maze.starts()) else {
                return exit_normally("No path".into());
            };
            let costs = common::costs::bellman_ford(maze, &rules, maze.starts());
            let find_parent = |&cell: &_| {
                let is_parent = |parent: &_| {
                    (costs[parent] + f64::from(maze.cost(cell)) - costs[&cell]).abs() < 0.5
                };
                common::neighbours(maze, &rules, cell).into_iter().find(is_parent)
            };
            let path = std::iter::successors(maze.goals().next(), find_parent);
            let cells: Vec<String> =
                path.map(|cell| maze.size().coords(cell).to_string()).collect();
            exit_normally(format!("Path: {}\nDistance: {}", cells.join(" "), cost + error))
        })
    };
    assert_eq!(get_failure(&test_with(0.0)), None);
    assert_eq!(get_failure(&test_with(100.0)), Some(Failure::Wrong));
}

#[test]
fn unexplained_number_is_unreadable_until_the_answer_is_declared() {
    let program = |maze: &Maze| {
        let (_, count, length) = search(maze, "");
        exit_normally(format!(
            "zeta {}\n{}",
            1000 + 7 * count,
            length.map_or("brak".into(), |length| length.to_string())
        ))
    };
    assert_eq!(get_failure(&run_with(Algo::Bfs, None, program)), Some(Failure::Unreadable));
    assert_eq!(get_failure(&run_with(Algo::Bfs, Some(AnswerKind::Length), program)), None);
    assert_eq!(
        get_failure(&run_with(Algo::Bfs, Some(AnswerKind::Path), program)),
        Some(Failure::Unreadable)
    );
}

#[test]
fn missing_answer_after_right_dequeues_is_wrong() {
    for (no_path, expected) in [("brak drogi", Failure::Wrong), ("", Failure::NoAnswer)] {
        let results = run("pop @\n", |_, length| {
            length.filter(|&length| length != 4).map_or(no_path.into(), |length| length.to_string())
        });
        assert_eq!(get_failure(&results), Some(expected));
    }
}

#[test]
fn program_with_nothing_to_judge_does_not_pass() {
    for output in ["", "Done", "Visited 7 cells"] {
        assert_eq!(
            get_failure(&run("", |_, _| output.into())),
            Some(Failure::Unreadable),
            "{output}"
        );
    }
}

#[test]
fn exit_message_after_other_output_is_no_crash() {
    let test_with = |stderr: &str| {
        run_with(Algo::Bfs, None, |maze| match search(maze, "").2 {
            Some(length) => exit_normally(format!("Solving...\n{length}\n")),
            None => Outcome {
                stdout: "Solving...\n".into(),
                stderr: stderr.into(),
                end: End::Exited(1),
            },
        })
    };
    for message in ["no solution\n", "debug: queue is empty\nbrak drogi\n", ""] {
        assert_eq!(get_failure(&test_with(message)), None, "{message}");
    }
    let traceback =
        "Traceback (most recent call last):\n  File \"bfs.py\", line 9\nKeyError: (0, 2)\n";
    assert_eq!(get_failure(&test_with(traceback)), Some(Failure::Crashed));
}

#[test]
fn program_must_count_in_one_way_on_all_mazes() {
    let test_with = |get_extra: fn(usize) -> usize| {
        get_failure(&run("", |_, length| {
            length.map_or_default(|length| (length + get_extra(length)).to_string())
        }))
    };
    assert_eq!(
        [test_with(|_| 0), test_with(|_| 1), test_with(|moves| moves % 2)],
        [None, None, Some(Failure::Wrong)]
    );
    let both = run("", |_, length| {
        length.map_or("No path".into(), |length| {
            format!("Steps: {length}\nPath length: {}", length + 1)
        })
    });
    assert_eq!(get_failure(&both), None);
}
