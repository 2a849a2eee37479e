//! Holds the searches that heed costs against Bellman-Ford, and the count of islands against a flood.

mod common;

use std::collections::HashSet;

use common::costs::{self, bellman_ford, cheapest, cost_of_walk};
use common::maze_of;
use common::player::scene;
use common::told;
use mazewave::history::{Moment, Run, Verdict};
use mazewave::maze::{Cell, Cost, Kind, Maze, Size, Tile, generate};
use mazewave::search::{Algo, Estimate, Priority, Report, Rules, Wave};
use proptest::prelude::*;

const BEST_FIRST: [Algo; 4] = [Algo::Dijkstra, Algo::Astar, Algo::Greedy, Algo::ZeroOne];

fn run(maze: &Maze, algo: Algo, rules: &Rules, steps: usize) -> Run {
    let mut run = Run::new(maze.clone(), algo, rules, usize::MAX);
    run.advance(steps);
    run
}

/// Each of `algos` that can search `maze`, run to its end.
fn runs(maze: &Maze, rules: &Rules, algos: &[Algo]) -> Vec<(Algo, Run)> {
    let suited = algos.iter().filter(|algo| algo.unmet_need(&maze.clone().into(), rules).is_none());
    suited.map(|&algo| (algo, run(maze, algo, rules, usize::MAX))).collect()
}

fn taken(run: &Run) -> Vec<Cell> {
    (1..=run.known_steps())
        .map(|step| run.frame(Moment::after(step)))
        .map(|it| common::maze_of(it.world).cell(it.current.unwrap().node))
        .collect()
}

fn agree(ours: Option<Cost>, plain: Option<f64>) -> bool {
    match (ours, plain) {
        (Some(ours), Some(plain)) => (ours.to_f64() - plain).abs() < 1e-5,
        (ours, plain) => ours.is_none() && plain.is_none(),
    }
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn every_visited_cell_has_its_least_cost(maze in costs::mazes(10), rules in costs::rules()) {
        let least = bellman_ford(&maze, &rules, maze.starts());
        for (algo, ours) in runs(&maze, &rules, &[Algo::Dijkstra, Algo::Astar, Algo::ZeroOne]) {
            let (end, taken) = (ours.frame(Moment::END), taken(&ours));
            for cell in &taken {
                let cost = end.reach(maze.node(*cell)).unwrap().weight.map(|weight| weight.cost);
                prop_assert!(agree(cost, least.get(cell).copied()), "{algo:?} at {cell:?}");
            }
            prop_assert_eq!(taken.iter().collect::<HashSet<_>>().len(), taken.len());
            prop_assert!(ours.report().unwrap().cost.is_some() || taken.len() == least.len());
        }
    }

    #[test]
    fn every_path_is_a_walk_of_its_cost_and_no_promise_is_false(
        maze in costs::mazes(10),
        rules in costs::rules(),
        inflate in prop::option::of(1.1..6.0),
    ) {
        let rules = Rules { inflate, flood: false, ..rules };
        let least = cheapest(&maze, &rules, maze.starts());
        let algos = [&BEST_FIRST[..], &[Algo::Bfs, Algo::Dfs, Algo::Bidirectional]].concat();
        for (algo, ours) in runs(&maze, &rules, &algos) {
            let report = ours.report().unwrap();
            let path: Vec<Cell> = common::path_of(report);
            prop_assert_eq!(path.is_empty(), least.is_none());
            let (Some(&first), Some(&last)) = (path.first(), path.last()) else { continue };
            prop_assert!(maze.tile(first).is_start() && maze.tile(last).is_goal());
            prop_assert!(agree(report.cost, cost_of_walk(&maze, &rules, &path)), "{algo:?}");
            let costs_matter = maze.costs().is_some() || rules.octile || BEST_FIRST.contains(&algo);
            prop_assert!(agree(report.cheapest, least.filter(|_| costs_matter)), "{algo:?}");
            let is_exact = matches!(algo, Algo::Dijkstra | Algo::ZeroOne)
                || algo == Algo::Astar && inflate.is_none();
            prop_assert_eq!(report.promises_cheapest, is_exact);
            prop_assert!(!is_exact || agree(report.cost, least), "{algo:?}");
        }
    }

    #[test]
    fn the_estimate_is_never_too_high(
        maze in costs::mazes(6),
        rules in costs::rules(),
        more_goals in prop::collection::vec(any::<prop::sample::Index>(), 0..30),
    ) {
        let cells: Vec<Cell> = maze.size().cells().filter(|&it| !maze.tile(it).is_start()).collect();
        let goals = more_goals.iter().filter(|_| !cells.is_empty());
        let maze = maze.with(goals.map(|index| (*index.get(&cells), Tile::Goal)));
        let estimate = Estimate::new(&maze, &rules, Priority::CostPlusEstimate);
        for cell in maze.size().cells().filter(|&cell| maze.is_open(cell)).step_by(3) {
            let truth = cheapest(&maze, &rules, [cell].into_iter()).unwrap_or(f64::INFINITY);
            prop_assert!(estimate.at(cell).to_f64() <= truth + 1e-5, "{cell:?}");
        }
    }

    #[test]
    fn on_equal_costs_dijkstra_takes_the_order_of_bfs(
        maze in common::mazes(14),
        rules in common::rules(),
        ground in prop::sample::select(&[0_u16, 1, 7, 255, 65_535][..]),
    ) {
        let plain: Vec<Cell> = common::bfs(&maze, &rules).iter().map(|step| step.cell).collect();
        let costs = vec![ground; maze.size().count()];
        let ours = run(&maze.with_costs(costs), Algo::Dijkstra, &rules, usize::MAX);
        prop_assert_eq!(taken(&ours), plain);
    }

    #[test]
    fn a_seek_equals_fresh_steps(
        maze in costs::mazes(9),
        rules in costs::rules(),
        place in any::<prop::sample::Index>(),
        looked in prop::option::of(0..9_usize),
    ) {
        for (algo, whole) in runs(&maze, &rules, &BEST_FIRST) {
            let moment = Moment { step: place.index(whole.known_steps() + 1), looked };
            let mut fresh = run(&maze, algo, &rules, 0);
            (0..=moment.step).for_each(|_| fresh.advance(1));
            prop_assert_eq!(told(&whole.frame(moment)), told(&fresh.frame(moment)));
        }
    }

    #[test]
    fn the_frontier_is_listed_in_the_order_in_which_it_leaves(
        maze in costs::mazes(9),
        rules in costs::rules(),
        place in any::<prop::sample::Index>(),
    ) {
        for (algo, ours) in runs(&maze, &rules, &BEST_FIRST) {
            let (step, end) = (place.index(ours.known_steps()), ours.frame(Moment::END));
            let frame = ours.frame(Moment::after(step));
            let listed = frame.waiting(Wave::FromStart, 0..usize::MAX);
            prop_assert_eq!(listed.len(), frame.frontier_len());
            prop_assert!(listed.is_sorted_by_key(|entry| entry.weight.unwrap().priority));
            let live = listed.iter().filter(|entry| !entry.repeat);
            prop_assert_eq!(live.clone().next().map(|entry| maze.cell(entry.node)), Some(taken(&ours)[step]));
            let turns = live.filter_map(|entry| {
                let reach = end.reach(entry.node).unwrap();
                reach.taken_at.filter(|_| reach.weight == entry.weight)
            });
            prop_assert!(turns.is_sorted(), "{algo:?}");
        }
    }

    #[test]
    fn islands_are_what_floods_reach(maze in common::mazes(10), rules in costs::rules()) {
        let rules = Rules { components: true, ..rules };
        let mut islands: Vec<HashSet<Cell>> = Vec::new();
        for cell in maze.size().cells().filter(|&cell| maze.is_open(cell)) {
            if islands.iter().all(|island| !island.contains(&cell)) {
                islands.push(bellman_ford(&maze, &rules, [cell].into_iter()).into_keys().collect());
            }
        }
        for (_, ours) in runs(&maze, &rules, &[Algo::Bfs, Algo::Dfs]) {
            prop_assert_eq!(ours.report().unwrap().components, Some(islands.len()));
            let end = ours.frame(Moment::END);
            for (number, island) in islands.iter().enumerate() {
                prop_assert!(island.iter().all(|&cell| end.island(maze.node(cell)) == Some(number + 1)));
            }
        }
    }

    #[test]
    fn terrain_can_be_crossed_and_has_several_costs(side in 9..30_usize, seed in any::<u64>()) {
        let maze = generate(Kind::Terrain, Size::new(1, side, side + 3).unwrap(), seed).unwrap();
        prop_assert!(cheapest(&maze, &Rules::default(), maze.starts()).is_some());
        prop_assert!(maze.cost_range().len() > 1);
    }
}

fn report(maze: &str, algo: Algo, rules: &Rules) -> Report {
    run(maze_of(&scene(maze, &[algo]).world), algo, rules, usize::MAX).report().unwrap().clone()
}

#[test]
fn each_built_in_maze_makes_its_point() {
    let costs = |maze, algo, inflate| {
        let report = report(maze, algo, &Rules { inflate, ..Rules::default() });
        [report.cost, report.cheapest].map(|cost| cost.unwrap().whole_part())
    };
    assert_eq!(costs("swamp", Algo::Bfs, None), [48, 12]);
    assert_eq!(costs("trap", Algo::Greedy, None), [34, 12]);
    let [inflated, least] = costs("meadow", Algo::Astar, Some(4.0));
    assert!(inflated > least);
    let steps = |algo| report("meadow", algo, &Rules::default()).totals.dequeued;
    assert!(steps(Algo::Astar) < steps(Algo::Dijkstra));
}

#[test]
fn a_cheaper_way_turns_the_parent_and_rewinding_turns_it_back() {
    let ours = run(
        maze_of(&scene("ford", &[Algo::Astar]).world),
        Algo::Astar,
        &Rules::default(),
        usize::MAX,
    );
    let [before, after] = [3, 4].map(|step| ours.frame(Moment::after(step)));
    let cheaper = Some(Verdict::Cheaper { old: Cost::whole(6), new: Cost::whole(4) });
    let cell =
        after.looks().iter().find(|look| look.verdict == cheaper).unwrap().exit.node.unwrap();
    assert_ne!(before.parent(cell), after.parent(cell));
    let stale: [Vec<bool>; 2] = [before, after].map(|frame| {
        let listed = frame.waiting(Wave::FromStart, 0..usize::MAX);
        listed.iter().filter(|entry| entry.node == cell).map(|entry| entry.repeat).collect()
    });
    assert_eq!(stale, [vec![false], vec![false, true]]);
}

#[test]
fn path_cost_beyond_u32_is_exact() {
    const LENGTH: usize = 150_000;
    let size = Size::new(1, 2, LENGTH).unwrap();
    let mut tiles = vec![Tile::Open; size.count()];
    (tiles[0], tiles[LENGTH - 1]) = (Tile::Start, Tile::Goal);
    let costs = [vec![65_534; LENGTH], vec![65_535; LENGTH]].concat();
    let maze = Maze::new(size, tiles).with_costs(costs);
    let expected = Cost::whole(65_534 * (LENGTH as u64 - 1));
    for octile in [false, true] {
        let rules = Rules { octile, ..Rules::default() };
        for (algo, run) in runs(&maze, &rules, &[Algo::Dijkstra, Algo::Astar, Algo::Greedy]) {
            assert_eq!(run.report().unwrap().cost, Some(expected), "{algo:?}, octile {octile}");
        }
    }
}
