//! `check` and `test` on programs that look for a cheapest path, or count islands.

mod common;

use std::collections::{HashMap, HashSet};

use common::costs::{bellman_ford, moves};
use common::shell::Shell;
use mazewave::check::Assignment;
use mazewave::maze::{Cell, Maze};
use mazewave::search::{Algo, Rules};
use mazewave::tester::{End, Outcome, test};

/// A way to a cell, as a student's program keeps it.
#[derive(Clone)]
struct Way {
    path: Vec<Cell>,
    cost: f64,
    last_move: f64,
}

/// A student's Dijkstra: it takes the waiting way of the lowest `rank`, the earliest first.
struct Program {
    rank: fn(&Way) -> f64,
    stops_when_goal_is_added: bool,
}

const RIGHT: Program = Program { rank: |way| way.cost, stops_when_goal_is_added: false };

impl Program {
    fn search(&self, maze: &Maze, rules: &Rules) -> Option<Way> {
        let start = |cell| Way { path: vec![cell], cost: 0.0, last_move: 0.0 };
        let mut waiting: Vec<Way> = maze.starts().map(start).collect();
        let (mut visited, mut best) = (HashSet::new(), HashMap::new());
        loop {
            let rank = |index: &usize| (self.rank)(&waiting[*index]);
            let way =
                waiting.remove((0..waiting.len()).min_by(|a, b| rank(a).total_cmp(&rank(b)))?);
            let cell = *way.path.last()?;
            if maze.tile(cell).is_goal() {
                return Some(way);
            }
            if !visited.insert(cell) {
                continue;
            }
            for (next, last_move) in moves(maze, rules, cell) {
                let (cost, path) = (way.cost + last_move, [&way.path[..], &[next]].concat());
                if self.stops_when_goal_is_added && maze.tile(next).is_goal() {
                    return Some(Way { path, cost, last_move });
                }
                if !visited.contains(&next) && best.get(&next).is_none_or(|&old| cost < old) {
                    best.insert(next, cost);
                    waiting.push(Way { path, cost, last_move });
                }
            }
        }
    }
}

/// How many mazes a program that prints `output` fails on, and the causes named.
fn failures_and_causes(
    algo: Algo,
    rules: &Rules,
    output: impl Fn(&Maze) -> String + Sync,
) -> (usize, String) {
    let run = |maze: &Maze| {
        Ok(Outcome { stdout: output(maze).into(), stderr: Vec::new(), end: End::Exited(0) })
    };
    let results = test(&Assignment::new(algo, rules.clone()).unwrap(), None, run).unwrap();
    (results.failed, results.causes.iter().map(|it| it.name()).collect::<Vec<_>>().join(" "))
}

fn cost_alone(way: Option<Way>) -> String {
    way.map_or("-1".into(), |way| format!("Total cost: {:.3}", way.cost))
}

fn path_alone(way: Option<Way>) -> String {
    let cell = |cell: &Cell| format!("({}, {}) ", cell.row, cell.col);
    way.map_or("no path".into(), |way| way.path.iter().map(cell).collect())
}

#[test]
fn a_right_program_passes_whatever_its_ties() {
    for (algo, order, octile) in [
        (Algo::Dijkstra, "rdlu", false),
        (Algo::Astar, "lurd", true),
        (Algo::ZeroOne, "udlr", false),
    ] {
        let asked = Rules { octile, ..Rules::default() };
        let own = Rules { order: order.parse().unwrap(), ..asked.clone() };
        for print in [cost_alone, path_alone] {
            assert_eq!(
                failures_and_causes(algo, &asked, |maze| print(RIGHT.search(maze, &own))).0,
                0,
                "{algo:?}"
            );
        }
    }
}

fn in_reading_order(way: &Way) -> f64 {
    let cell = way.path[way.path.len() - 1];
    f64::from(u32::try_from(1000 * cell.row + cell.col).unwrap())
}

#[test]
fn a_wrong_total_is_named() {
    let rules = Rules::default();
    let causes = |program: &Program, total: fn(&Way) -> f64| {
        let print = |maze: &Maze| {
            cost_alone(program.search(maze, &rules).map(|way| Way { cost: total(&way), ..way }))
        };
        failures_and_causes(Algo::Dijkstra, &rules, print).1
    };
    assert_eq!(causes(&RIGHT, |way| way.cost + 1.0), "pays-for-start");
    assert_eq!(causes(&RIGHT, |way| way.cost - way.last_move), "goal-is-free");
    let fewest_moves =
        |maze: &Maze| cost_alone(RIGHT.search(&maze.clone().with_costs(Vec::new()), &rules));
    assert_eq!(failures_and_causes(Algo::Dijkstra, &rules, fewest_moves).1, "ignores-costs");
}

#[test]
fn the_usual_bugs_fail_and_are_named() {
    for (program, octile, name) in [
        (Program { rank: |_| 0.0, ..RIGHT }, false, "plain-queue"),
        (Program { rank: |way| way.last_move, ..RIGHT }, false, "last-move-only"),
        (Program { rank: in_reading_order, ..RIGHT }, false, "cell-before-cost"),
        (Program { rank: |way| -way.cost, ..RIGHT }, false, "largest-first"),
        (Program { stops_when_goal_is_added: true, ..RIGHT }, true, "early-goal-test"),
    ] {
        let rules = Rules { octile, ..Rules::default() };
        let (failed, causes) = failures_and_causes(Algo::Dijkstra, &rules, |maze| {
            cost_alone(program.search(maze, &rules))
        });
        assert!(failed > 0 && causes == name, "{name}: {failed} failed, with {causes:?}");
    }
}

#[test]
fn islands_that_are_joined_at_corners_are_named() {
    let asked = Rules { components: true, ..Rules::default() };
    let count = |diagonal| {
        failures_and_causes(Algo::Bfs, &asked, |maze| {
            let rules = Rules { diagonal, ..Rules::default() };
            let (mut seen, mut islands) = (HashSet::new(), 0);
            for cell in maze.size().cells() {
                if maze.is_open(cell) && !seen.contains(&cell) {
                    seen.extend(bellman_ford(maze, &rules, [cell].into_iter()).into_keys());
                    islands += 1;
                }
            }
            format!("{islands} islands")
        })
    };
    assert_eq!((count(false).0, count(true).1), (0, "diagonals".into()));
}

#[test]
fn our_own_output_is_valid_and_that_of_bfs_is_not() {
    let shell = Shell::new();
    for flags in [
        "swamp --algo dijkstra",
        "ford --algo astar --octile",
        "trap --algo greedy",
        "ice --algo zero-one",
    ] {
        for command in ["solve", "trace"] {
            let ours = shell.run(&format!("{command} {flags}")).out;
            let ran = shell.pipe(&ours, &format!("check {flags} -"));
            assert_eq!(ran.code, 0, "{command} {flags}: {ran:?}");
        }
    }
    let ran = shell.pipe("cost 48", "check swamp --algo dijkstra -");
    assert!(ran.code == 1 && ran.out.contains("a cheapest path costs 12."), "{ran:?}");
}
