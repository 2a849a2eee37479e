//! Holds each search, and its history, against a plain version of it.

mod common;

use common::{Plain, told, waiting};
use mazewave::graph::GraphBuilder;
use mazewave::history::{Moment, Run, State};
use mazewave::maze::{Block, Cell, Kind, Maze, Size, generate};
use mazewave::search::{Algo, Outcome, REPEAT_CAP, Report, Rules, Solver, twins};
use proptest::prelude::*;

fn run(maze: &Maze, algo: Algo, rules: &Rules, steps: usize) -> Run {
    let mut run = Run::new(maze.clone(), algo, rules, usize::MAX);
    run.advance(steps);
    run
}

fn solve(maze: Maze, algo: Algo, rules: &Rules) -> Report {
    Solver::new(maze, algo, rules, &mut ()).advance(usize::MAX, &mut ()).unwrap()
}

fn moves(run: &Run) -> Option<usize> {
    run.report()?.moves()
}

fn outcome(run: &Run) -> Option<Outcome> {
    run.report().map(|report| report.outcome)
}

fn logged(run: &Run) -> Vec<Plain> {
    let plain = |step| {
        let frame = run.frame(Moment::after(step));
        let current = frame.current.unwrap();
        Plain {
            cell: common::maze_of(frame.world).cell(current.node),
            distance: current.distance,
            frontier: waiting(&frame),
        }
    };
    (1..=run.known_steps()).map(plain).collect()
}

fn taken(run: &Run) -> Vec<(Cell, usize)> {
    logged(run).iter().map(|step| (step.cell, step.distance)).collect()
}

fn room(side: usize) -> Maze {
    generate(Kind::Open, Size::new(1, side, side).unwrap(), 0).unwrap()
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn bfs_is_the_plain_bfs(maze in common::mazes(14), rules in common::rules()) {
        let (ours, plain) = (run(&maze, Algo::Bfs, &rules, usize::MAX), common::bfs(&maze, &rules));
        prop_assert_eq!(&logged(&ours), &plain);
        let last = plain.last().unwrap();
        let found = common::ends_at(&maze, &rules, last.cell);
        prop_assert_eq!(moves(&ours), found.then_some(last.distance));
        let totals = ours.totals;
        let peak = plain.iter().map(|step| step.frontier.len()).max().unwrap();
        prop_assert_eq!(totals.peak, peak.max(maze.starts().len()));
        prop_assert_eq!(totals.enqueued, plain.len() + last.frontier.len());
        let end = ours.frame(Moment::END);
        for (index, step) in plain.iter().enumerate() {
            let reach = end.reach(maze.node(step.cell)).unwrap();
            prop_assert_eq!(reach.distance, Some(step.distance));
            prop_assert_eq!(reach.taken_at, Some(index + 1));
            let added = plain.iter().position(|at| at.frontier.contains(&step.cell));
            let added = if step.distance == 0 { 0 } else { added.unwrap() + 1 };
            prop_assert_eq!(reach.added_at, added);
        }
    }

    #[test]
    fn dfs_is_recursion_on_a_stack(maze in common::mazes(9), rules in common::rules()) {
        let ours = run(&maze, Algo::Dfs, &rules, usize::MAX);
        prop_assert_eq!(taken(&ours), common::recursion(&maze, &rules));
        let mut plain = common::marking_late(&maze, &rules, true, usize::MAX);
        if moves(&ours).is_none() {
            plain.last_mut().unwrap().frontier.clear();
        }
        prop_assert_eq!(logged(&ours), plain);
    }

    #[test]
    fn late_mark_is_the_plain_bug(maze in common::mazes(7), rules in common::rules()) {
        let ours = run(&maze, Algo::LateMark, &rules, 200);
        let plain = common::marking_late(&maze, &rules, false, 200);
        prop_assert_eq!(ours.totals.dequeued, plain.len());
        prop_assert_eq!(&logged(&ours)[..], &plain[..ours.known_steps()]);
    }

    #[test]
    fn glued_key_is_the_plain_bug(maze in common::mazes(25), rules in common::rules()) {
        let key = |cell: Cell| format!("{}:{}{}", cell.floor, cell.col, cell.row);
        let ours = run(&maze, Algo::GluedKey, &rules, usize::MAX);
        prop_assert_eq!(logged(&ours), common::bfs_by(&maze, &rules, key));
    }

    #[test]
    fn two_waves_find_the_bfs_length(maze in common::mazes(14), rules in common::rules()) {
        let ours = run(&maze, Algo::Bidirectional, &rules, usize::MAX);
        let bfs = common::bfs(&maze, &rules);
        let last = bfs.last().unwrap();
        let length = common::ends_at(&maze, &rules, last.cell).then_some(last.distance);
        let expected = match length {
            Some(_) => Outcome::Found,
            None if rules.flood || maze.goals().len() == 0 => Outcome::Flooded,
            None => Outcome::NoPath,
        };
        prop_assert_eq!((outcome(&ours), moves(&ours)), (Some(expected), length));
        let plain = if expected == Outcome::Flooded || length == Some(0) {
            bfs.iter().map(|step| (step.cell, step.distance)).collect()
        } else {
            common::two_waves(&maze, &rules)
        };
        prop_assert_eq!(taken(&ours), plain);
    }

    #[test]
    fn every_path_is_a_walk(maze in common::mazes(13), rules in common::rules()) {
        for algo in Algo::choices() {
            let ours = run(&maze, algo, &rules, 5000);
            let path: Vec<Cell> = ours.report().into_iter().flat_map(common::path_of).collect();
            prop_assert_eq!(path.is_empty(), outcome(&ours) != Some(Outcome::Found));
            prop_assert!(path.first().is_none_or(|&cell| maze.tile(cell).is_start()));
            prop_assert!(path.last().is_none_or(|&cell| maze.tile(cell).is_goal()));
            for pair in path.windows(2) {
                prop_assert!(common::neighbours(&maze, &rules, pair[0]).contains(&pair[1]));
            }
            let end = ours.frame(Moment::END);
            for first in maze.size().cells() {
                let crossed = end.path_crosses(Block { first, rows: 1, cols: 1 });
                prop_assert_eq!(crossed, path.contains(&first));
            }
        }
    }

    #[test]
    fn a_seek_equals_fresh_steps(
        maze in common::mazes(13),
        rules in common::rules(),
        place in any::<prop::sample::Index>(),
        looked in prop::option::of(0..7_usize),
    ) {
        for algo in Algo::choices() {
            let whole = run(&maze, algo, &rules, 600);
            let moment = Moment { step: place.index(whole.known_steps() + 1), looked };
            let mut fresh = run(&maze, algo, &rules, 0);
            (0..=moment.step).for_each(|_| fresh.advance(1));
            let frame = whole.frame(moment);
            prop_assert_eq!(told(&frame), told(&fresh.frame(moment)));
            // The maze and the frontier panel agree, part way through a step too.
            let listed = waiting(&frame);
            prop_assert_eq!(listed.len(), frame.frontier_len());
            for cell in maze.size().cells() {
                let shown = frame.reach(maze.node(cell)).is_some_and(|reach| reach.state == State::Frontier);
                let taken_at = frame.reach(maze.node(cell)).and_then(|reach| reach.taken_at);
                prop_assert_eq!(shown, listed.contains(&cell) && taken_at.is_none());
            }
        }
    }

    #[test]
    fn generated_mazes_are_solvable(
        size in (1..4_usize, 5..30_usize, 5..30_usize),
        seed in any::<u64>(),
    ) {
        let (size, rules) = (Size::new(size.0, size.1, size.2).unwrap(), Rules::default());
        for kind in [Kind::Perfect, Kind::Loops, Kind::Scatter, Kind::Open] {
            let maze = generate(kind, size, seed).unwrap();
            prop_assert!(maze.tile(common::bfs(&maze, &rules).last().unwrap().cell).is_goal());
            let open = size.cells().filter(|&cell| maze.is_open(cell));
            let ends: usize = open.map(|cell| common::neighbours(&maze, &rules, cell).len()).sum();
            let is_tree = ends / 2 == maze.open_count() - 1;
            prop_assert!(is_tree || kind != Kind::Perfect);
            prop_assert!(!is_tree || kind != Kind::Loops || size.floors() > 1);
        }
    }
}

#[test]
fn late_mark_explodes_in_an_open_room_and_gives_up_in_a_larger_one() {
    let finish = |side, algo| {
        let report = solve(room(side), algo, &Rules::default());
        (report.outcome, report.totals.dequeued)
    };
    assert_eq!(finish(10, Algo::Bfs), (Outcome::Found, 100));
    assert_eq!(finish(10, Algo::LateMark), (Outcome::Found, 136_136));
    let (outcome, dequeued) = finish(30, Algo::LateMark);
    assert_eq!(outcome, Outcome::GaveUp);
    assert!((REPEAT_CAP..REPEAT_CAP + 900).contains(&dequeued));
}

#[test]
fn twins_are_the_cells_with_the_same_key() {
    let glued_key = |cell: Cell| format!("{}{}", cell.col, cell.row);
    let size = Size::new(1, 130, 125).unwrap();
    let mut groups = std::collections::HashMap::<String, Vec<Cell>>::new();
    size.cells().for_each(|cell| groups.entry(glued_key(cell)).or_default().push(cell));
    for cell in size.cells() {
        let mut group: Vec<Cell> = twins(cell, size).chain([cell]).collect();
        group.sort();
        assert_eq!(group, groups[&glued_key(cell)]);
    }
}

#[test]
fn depth_is_no_limit_for_the_stack() {
    assert_eq!(solve(room(701), Algo::Dfs, &Rules::default()).moves(), Some(701 * 701 - 1));
}

#[test]
fn layers_span_the_steps_at_one_distance() {
    let ours = run(&room(4), Algo::Bfs, &Rules::default(), usize::MAX);
    assert_eq!([1, 2, 5, 10].map(|step| ours.layer(step)), [1..=1, 2..=3, 4..=6, 7..=10]);
}

#[test]
fn each_node_of_a_graph_with_no_edges_is_an_island() {
    let mut builder = GraphBuilder::default();
    for name in ["a", "b", "c"] {
        builder.add_node(name).unwrap();
    }
    let graph = builder.build(&[], false).unwrap();
    let rules = Rules { components: true, ..Rules::default() };
    for algo in [Algo::Bfs, Algo::Dfs] {
        let mut run = Run::new(graph.clone(), algo, &rules, usize::MAX);
        run.advance(usize::MAX);
        assert_eq!(run.report().unwrap().components, Some(3), "{algo:?}");
    }
}
