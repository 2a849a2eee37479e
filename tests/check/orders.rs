//! Orders of dequeues from random searches: right ones, corrupted ones and those of known bugs.

use std::collections::{HashSet, VecDeque};
use std::fmt::Write;

use mazewave::check::{Asked, Fault, Judgement, OutputFormat, Task, Verdict};
use mazewave::history::{Moment, Run};
use mazewave::maze::{Cell, Maze};
use mazewave::search::Rules;
use mazewave::words::Lang;
use proptest::prelude::*;
use proptest::sample::Index;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::common;

fn judge(maze: &Maze, rules: &Rules, text: &str) -> Judgement {
    let task = Task::new(maze.clone(), rules.clone(), Asked::BreadthFirst, false);
    task.judge(text.as_bytes(), &OutputFormat::default())
}

fn wrong_step(judgement: &Judgement) -> Option<usize> {
    let Fault::Order { step, .. } = judgement.mistake()?.fault else { return None };
    Some(step)
}

fn printed(maze: &Maze, cells: &[Cell]) -> String {
    cells.iter().fold(String::new(), |mut text, &cell| {
        writeln!(text, "{}", maze.size().coords(cell)).unwrap();
        text
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ends {
    AtDequeue,
    BeforePrinting,
    AtDiscovery,
    PrintingTheDiscovery,
    Never,
}

/// Breadth-first search that shuffles its starts, and its neighbours anew at every cell.
fn shuffled(maze: &Maze, rules: &Rules, seed: u64, ends: Ends) -> Vec<Cell> {
    let mut random = Pcg32::new(seed, 0);
    let mut shuffle = |mut cells: Vec<Cell>| {
        cells.sort_by_cached_key(|_| random.next_u32());
        cells
    };
    let mut queue = VecDeque::from(shuffle(maze.starts().collect()));
    let (mut marked, mut log) = (maze.starts().collect::<HashSet<_>>(), Vec::new());
    while let Some(cell) = queue.pop_front() {
        let is_goal = |cell| ends != Ends::Never && common::ends_at(maze, rules, cell);
        if !(is_goal(cell) && ends == Ends::BeforePrinting && !log.is_empty()) {
            log.push(cell);
        }
        if is_goal(cell) {
            break;
        }
        for next in shuffle(common::neighbours(maze, rules, cell)) {
            if !marked.insert(next) {
                continue;
            }
            if is_goal(next) && matches!(ends, Ends::AtDiscovery | Ends::PrintingTheDiscovery) {
                log.extend((ends == Ends::PrintingTheDiscovery).then_some(next));
                return log;
            }
            queue.push_back(next);
        }
    }
    log
}

const ENDS: [Ends; 5] = [
    Ends::AtDequeue,
    Ends::BeforePrinting,
    Ends::AtDiscovery,
    Ends::PrintingTheDiscovery,
    Ends::Never,
];

/// Print statements. `@` is the cell, `#` a count, and `&` a list of cells.
const DEQUEUES: &[&str] = &[
    "@",
    "pop @",
    "@ dequeued",
    "step #: @",
    "# @",
    "@ at distance #",
    "出队 @",
    "Besuche Knoten @!",
    "\x1b[32m@\x1b[0m",
    "queue size #, at @",
    "taking @ from the queue",
    "wybieram @ -> &",
];
const ASIDES: &[&str] =
    &["", "  neighbours: &", "@ enqueued", "   sąsiad @", "queue = [&]", "-----", "depth is now #"];
const OPENINGS: &[&str] = &["", "BFS from @", "Searching for a path...", "maze: # cells", "Order:"];
const CLOSINGS: &[&str] =
    &["", "Done.", "Visited # nodes in 0.013 s", "time: # ms", "peak queue: #"];
const CELLS: &[[&str; 3]] =
    &[["(", ", ", ")"], ["", " ", ""], ["", ",", ""], ["[", "][", "]"], ["（", "，", "）"]];

/// What a chatty program prints as it dequeues `cells`.
fn chatty(maze: &Maze, rules: &Rules, cells: &[Cell], seed: u64) -> String {
    let mut random = Pcg32::new(seed, 1);
    let mut pick = |count: usize| random.next_u32() as usize % count;
    let [open, between, close] = CELLS[pick(CELLS.len())];
    let [dequeue, aside, opening, closing] =
        [DEQUEUES, ASIDES, OPENINGS, CLOSINGS].map(|it| it[pick(it.len())]);
    let name = |cell: Cell| {
        let numbers = &[cell.floor, cell.row, cell.col][usize::from(maze.size().floors() == 1)..];
        format!(
            "{open}{}{close}",
            numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(between)
        )
    };
    let fill = |statement: &str, cell: Cell, count: usize| {
        let list: Vec<String> =
            common::neighbours(maze, rules, cell).into_iter().map(name).collect();
        statement
            .replace('#', &count.to_string())
            .replace('@', &name(cell))
            .replace('&', &list.join(" "))
            + "\n"
    };
    let mut text = fill(opening, cells[0], 77);
    for (step, &cell) in cells.iter().enumerate() {
        text += &fill(dequeue, cell, step);
        for next in common::neighbours(maze, rules, cell).into_iter().take(pick(4)) {
            text += &fill(aside, next, step);
        }
    }
    text + &fill(closing, cells[0], cells.len())
}

/// What random outputs are made of.
const SCRAPS: &[&str] = &[
    "0",
    "1",
    "2",
    "-1",
    " ",
    " ",
    "\n",
    "\n",
    ",",
    "(",
    ")",
    "path",
    "no",
    "length",
    "D",
    "R",
    "#",
    "S",
    "E",
    ".",
    "*",
    "[[",
    "]",
    "99999999999999999999",
    "步",
    "\x1b[",
    ":",
    "\r",
];

proptest! {
    #![proptest_config(common::seeded(400))]

    #[test]
    fn no_right_search_is_called_wrong(
        maze in common::mazes(9),
        rules in common::rules(),
        seed: u64,
    ) {
        for ends in ENDS {
            let cells = shuffled(&maze, &rules, seed, ends);
            for text in [printed(&maze, &cells), chatty(&maze, &rules, &cells, seed)] {
                let verdict = judge(&maze, &rules, &text).verdict;
                // One or two cells under an unknown label may be an echo of the ends.
                let is_excused = cells.len() <= 2 && matches!(verdict, Verdict::Unreadable(_));
                prop_assert!(verdict == Verdict::Valid || is_excused, "{:?} {:?}\n{}", verdict, ends, text);
            }
        }
    }

    #[test]
    fn a_corrupted_bfs_fails_where_it_was_corrupted(
        maze in common::mazes(10),
        rules in common::rules(),
        seed: u64,
        place: Index,
    ) {
        let rules = Rules { flood: true, ..rules };
        let cells = shuffled(&maze, &rules, seed, Ends::Never);
        let at = place.index(cells.len());
        let step = |cells: &[Cell]| wrong_step(&judge(&maze, &rules, &printed(&maze, cells)));
        let repeated = [&cells[..=at], &[cells[at]; 10], &cells[at..]].concat();
        prop_assert_eq!(step(&repeated), Some(at + 2));
        if at > 0 {
            prop_assert_eq!(step(&cells[..at]), Some(at + 1));
            prop_assert!(step(&[&cells[..at], &cells[at + 1..]].concat()) > Some(at));
        }
        let plain = common::bfs(&maze, &rules);
        let distance = |cell| plain.iter().find(|step| step.cell == cell).unwrap().distance;
        let is_farther = |&cell: &Cell| at > 0 && distance(cell) > distance(cells[at]);
        if let Some(farther) = cells.iter().position(is_farther) {
            let mut swapped = cells.clone();
            swapped.swap(at, farther);
            prop_assert_eq!(step(&swapped), Some(at + 1));
        }
    }

    #[test]
    fn exact_holds_a_queue_and_a_stack_to_their_order(
        maze in common::mazes(7),
        rules in common::rules(),
    ) {
        let other = Rules { order: "rlud".parse().unwrap(), ..rules.clone() };
        for asked in [Asked::BreadthFirst, Asked::DepthFirst] {
            let order = |rules: &Rules| -> Vec<Cell> {
                let log = match asked {
                    Asked::DepthFirst => common::marking_late(&maze, rules, true, 999),
                    _ => common::bfs(&maze, rules),
                };
                log.iter().map(|step| step.cell).collect()
            };
            let is_valid = |cells: &[Cell], exact| {
                let task = Task::new(maze.clone(), rules.clone(), asked, exact);
                let text = printed(&maze, cells).replace('(', "pop (");
                task.judge(text.as_bytes(), &OutputFormat::default()).verdict == Verdict::Valid
            };
            let (ours, theirs) = (order(&rules), order(&other));
            prop_assert!(is_valid(&ours, true) && is_valid(&theirs, false));
            // A last cell may be a goal that was printed as it was found.
            let mut pairs = ours.iter().zip(&theirs[..theirs.len() - 1]);
            let differs_early = pairs.any(|(one, other)| one != other);
            prop_assert!(!differs_early || !is_valid(&theirs, true));
        }
    }

    #[test]
    fn the_right_search_in_a_replay_has_the_queue_of_the_verdict(
        maze in common::mazes(8),
        seed: u64,
        place: Index,
    ) {
        let rules = Rules { flood: true, ..Rules::default() };
        let cells = shuffled(&maze, &rules, seed, Ends::Never);
        let right = &cells[..=place.index(cells.len())];
        let task = Task::new(maze.clone(), rules, Asked::BreadthFirst, false);
        let judgement = task.judge(printed(&maze, right).as_bytes(), &OutputFormat::default());
        let replay = task.replay(&judgement);
        let mut run = Run::new(&task.maze, replay.algos[1], &replay.rules, usize::MAX);
        run.advance(usize::MAX);
        let taken = |step| maze.cell(run.frame(Moment::after(step)).current.unwrap().node);
        prop_assert_eq!(&(1..=right.len()).map(taken).collect::<Vec<_>>(), right);
        if let Some(Fault::Order { possible, .. }) = judgement.mistake().map(|it| &it.fault) {
            prop_assert!(possible.contains(&maze.size().coords(taken(replay.step))));
            let at_fault = maze.cell(replay.node_at_fault.unwrap());
            prop_assert!(possible.contains(&maze.size().coords(at_fault)));
        }
    }

    #[test]
    fn no_output_makes_it_panic(
        maze in common::mazes(4),
        words in prop::collection::vec(prop::sample::select(SCRAPS), 0..60),
    ) {
        let judgement = judge(&maze, &Rules::default(), &words.concat());
        prop_assert!(!Lang::Zh.summary(&judgement).contains(char::is_control));
    }
}

#[test]
fn each_classic_bug_is_named_however_it_is_worded() {
    let (rules, diagonal) = (Rules::default(), Rules { diagonal: true, ..Rules::default() });
    let cells = |log: Vec<common::Plain>| log.into_iter().map(|step| step.cell).collect::<Vec<_>>();
    let right = |maze: &Maze| cells(common::bfs(maze, &rules));
    let moved =
        |maze: &Maze, change: fn(Cell) -> Cell| right(maze).into_iter().map(change).collect();
    let late = |maze: &Maze, stack| cells(common::marking_late(maze, &rules, stack, 300));
    let keyed = |maze: &Maze, key: fn(Cell) -> String| cells(common::bfs_by(maze, &rules, key));
    let named = |maze: &str, program: &dyn Fn(&Maze) -> Vec<Cell>, cause: &str| {
        let maze = common::player::maze(maze);
        for seed in 0..12 {
            let text = chatty(&maze, &rules, &program(&maze), seed);
            let names: Vec<String> =
                judge(&maze, &rules, &text).causes.iter().map(|it| it.name()).collect();
            assert_eq!(names, [cause], "{:?} {text}", judge(&maze, &rules, &text).verdict);
        }
    };
    named("room", &|maze| late(maze, false), "late-mark");
    named("garden", &|maze| late(maze, true), "stack");
    named("garden", &|maze| moved(maze, |it| Cell::new(it.col, it.row)), "column-first");
    named("garden", &|maze| moved(maze, |it| Cell::new(it.row + 1, it.col + 1)), "counts-from-one");
    named("forty", &|maze| keyed(maze, |it| format!("{}{}", it.row, it.col)), "glued-key");
    named("garden", &|maze| cells(common::bfs(maze, &diagonal)), "diagonals");
}

#[test]
fn neither_a_length_nor_an_early_stop_names_a_cause() {
    let garden = common::player::maze("garden");
    let order: Vec<Cell> =
        common::bfs(&garden, &Rules::default()).iter().map(|it| it.cell).collect();
    for text in (17..40).map(|length| length.to_string()).chain([printed(&garden, &order[..20])]) {
        let judgement = judge(&garden, &Rules::default(), &text);
        assert!(judgement.mistake().is_some() && judgement.causes.is_empty(), "{text}");
    }
}
