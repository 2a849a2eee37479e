//! Prints the answers of an independent solver in random layouts and languages, with debug lines.

use std::collections::BTreeSet;
use std::fmt::Write;

use mazewave::check::{Assignment, OutputFormat, Task, Verdict};
use mazewave::format::Hints;
use mazewave::maze::{Maze, Size, Tile};
use mazewave::search::{Algo, Rules};
use mazewave::world::World;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::load_world;

struct TestRng(Pcg32);

impl TestRng {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum TaskKind {
    Unweighted,
    Weighted,
    Components,
}

/// A maze or a graph as adjacency lists. The walls of a maze are nodes without edges.
struct Problem {
    world: World,
    names: Vec<String>,
    edges: Vec<Vec<(usize, usize)>>,
    open_nodes: Vec<usize>,
    start: usize,
    goal: usize,
    /// The width of a maze.
    cols: Option<usize>,
}

fn generate_maze(rng: &mut TestRng, kind: TaskKind) -> Problem {
    let (rows, cols) = (2 + rng.below(6), 2 + rng.below(7));
    let (count, start) = (rows * cols, rng.below(rows * cols));
    let goal = (start + 1 + rng.below(count - 1)) % count;
    let is_end = |index| index == start || index == goal;
    let wall_odds = if kind == TaskKind::Components { 2 } else { 5 };
    let is_open: Vec<bool> =
        (0..count).map(|index| is_end(index) || rng.below(wall_odds) > 0).collect();
    let choose_cost = |index| {
        if kind == TaskKind::Weighted && !is_end(index) { rng.choose(&[1, 1, 2, 5, 9]) } else { 1 }
    };
    let costs: Vec<u16> = (0..count).map(choose_cost).collect();
    let list_edges = |from: usize| {
        let is_adjacent = |&to: &usize| {
            (from / cols).abs_diff(to / cols) + (from % cols).abs_diff(to % cols) == 1
        };
        let targets = (0..count).filter(is_adjacent).filter(|&to| is_open[from] && is_open[to]);
        targets.map(|to| (to, usize::from(costs[to]))).collect()
    };
    let to_tile = |index| {
        if is_open[index] { Tile::with_ends(index == start, index == goal) } else { Tile::Wall }
    };
    let maze = Maze::new(Size::new(1, rows, cols).unwrap(), (0..count).map(to_tile).collect());
    let layout = rng.choose(&[
        "(R, C)",
        "(R,C)",
        "[R, C]",
        "R,C",
        "R C",
        "（R，C）",
        "{row: R, col: C}",
        "Point(x=R, y=C)",
    ]);
    let to_name = |index: usize| {
        layout.replace('R', &(index / cols).to_string()).replace('C', &(index % cols).to_string())
    };
    Problem {
        names: (0..count).map(to_name).collect(),
        edges: (0..count).map(list_edges).collect(),
        open_nodes: (0..count).filter(|&index| is_open[index]).collect(),
        world: maze.with_costs(costs.clone()).into(),
        start,
        goal,
        cols: Some(cols),
    }
}

fn generate_graph(rng: &mut TestRng, kind: TaskKind) -> Problem {
    let count = 4 + rng.below(7);
    let all_names = rng.choose(&[
        "A B C D E F G H I J",
        "0 1 2 3 4 5 6 7 8 9",
        "1 2 3 4 5 6 7 8 9 10",
        "Oslo Rome Lima Bern Riga Kyiv Doha Suva Baku Apia",
        "北京 上海 广州 深圳 成都 西安 武汉 南京 杭州 天津",
    ]);
    let names: Vec<String> = all_names.split(' ').take(count).map(String::from).collect();
    let (mut edges, mut text) = (vec![Vec::new(); count], String::new());
    for from in 0..count {
        for to in (0..count).filter(|&to| to != from) {
            // Each node has an edge to its partner, so the file names it.
            let is_partner = to == (from ^ 1).min(count - 2 + usize::from(from != count - 1));
            let is_new = edges[from].iter().all(|&(target, _)| target != to);
            if is_new && (is_partner || rng.below(2 * count) < 2) {
                let cost = if kind == TaskKind::Weighted { 1 + rng.below(12) } else { 1 };
                let cost_text =
                    if kind == TaskKind::Weighted { cost.to_string() } else { String::new() };
                writeln!(text, "{} -- {} {cost_text}", names[from], names[to]).unwrap();
                edges[from].push((to, cost));
                edges[to].push((from, cost));
            }
        }
    }
    let start = rng.below(count);
    let goal = (start + 1 + rng.below(count - 1)) % count;
    writeln!(text, "start {}\ngoal {}", names[start], names[goal]).unwrap();
    let world = load_world(&text, &Hints::default());
    Problem { world, names, edges, open_nodes: (0..count).collect(), start, goal, cols: None }
}

struct Dequeue {
    node: usize,
    /// Each node that it enqueued, with its cost so far.
    enqueued: Vec<(usize, usize)>,
    frontier: Vec<usize>,
}

/// Dijkstra's algorithm with ties in order of arrival, which with equal costs is breadth-first search.
fn flood(problem: &Problem, start: usize) -> (Vec<Dequeue>, Vec<Option<usize>>, Vec<usize>) {
    let count = problem.names.len();
    let (mut costs, mut parents, mut dequeues) =
        (vec![None; count], vec![start; count], Vec::new());
    let mut frontier = vec![start];
    costs[start] = Some(0);
    while let Some(position) = (0..frontier.len()).min_by_key(|&position| costs[frontier[position]])
    {
        let (node, mut enqueued) = (frontier.remove(position), Vec::new());
        for &(next, edge_cost) in &problem.edges[node] {
            let cost = costs[node].unwrap() + edge_cost;
            if costs[next].is_none_or(|known| cost < known) {
                (costs[next], parents[next]) = (Some(cost), node);
                frontier.retain(|&other| other != next);
                frontier.push(next);
                enqueued.push((next, cost));
            }
        }
        dequeues.push(Dequeue { node, enqueued, frontier: frontier.clone() });
    }
    (dequeues, costs, parents)
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum AnswerKind {
    Order,
    Path,
    Number,
    Table,
}

#[derive(Clone)]
struct Answers {
    order: Vec<usize>,
    path: Vec<usize>,
    /// `None` if there is no path.
    number: Option<usize>,
    table: Vec<Option<usize>>,
}

/// In a template, `@` is a node, `&` a list of nodes, `#` a number, `^` the start and `$` the goal.
const DEQUEUE_TEMPLATES: &[&str] = &[
    "@",
    "pop @",
    "@ dequeued",
    "step %: @",
    "Visiting @ at distance #",
    "出队 @，距离 #",
    "wybieram @",
    "Besuche Knoten @!",
    "DEBUG current=@ queue=[&]",
    "\x1b[32m@\x1b[0m",
];
const ORDER_TEMPLATES: &[&str] = &["Order: &", "BFS traversal order: [&]", "访问顺序：&"];
const ENQUEUE_TEMPLATES: &[&str] =
    &["", "", "  push @", "  enqueue @ with distance #", "入队 @", "   sąsiad @ (#)"];
const STATE_TEMPLATES: &[&str] = &["", "", "queue: [&]", "queue size = %", "-----", "队列：&"];
const PATH_TEMPLATES: &[&str] =
    &["&", "[&]", "Path: &", "Path from ^ to $: &", "路径：&", "Ścieżka: &", "Shortest path:\n&"];
const LENGTH_TEMPLATES: &[&str] = &[
    "#",
    "Length: #",
    "The shortest distance from ^ to $ is #",
    "Found a path of # moves",
    "The maze can be solved in # moves",
    "Steps: #",
    "Case 1: #",
    "最短距离：#",
    "Odległość: #",
    "Longitud del camino = #",
    "{\"length\": #, \"visited\": %}",
];
const COST_TEMPLATES: &[&str] = &[
    "#",
    "Cost: #",
    "Distance: #",
    "The shortest distance from ^ to $ is #",
    "Total cost = #",
    "Case 1: #",
    "总代价为 #",
    "Koszt: #",
];
const COMPONENT_TEMPLATES: &[&str] = &[
    "#",
    "Islands: #",
    "Found # connected components in 0.004 s",
    "Number of regions = #",
    "共有 # 个岛",
    "Wyspy: #",
];
const NO_PATH_TEMPLATES: &[&str] =
    &["-1", "No path found.", "Goal is unreachable", "没有路径", "Distance: None"];
const ROW_TEMPLATES: &[&str] =
    &["@: #", "@ #", "Distance to @: #", "dist[@] = #", "^ -> @: #", "到 @ 的距离是 #"];
const OPENINGS: &[&str] =
    &["", "", "Searching from ^ to $...", "Homework 3, student ID 20270042", "Start: ^\nGoal: $"];
const CLOSINGS: &[&str] = &[
    "",
    "",
    "Done.",
    "Visited % nodes in 0.013 s",
    "time: 12 ms",
    "peak queue size: 4",
    "用时 3 毫秒",
];

struct Printer<'a> {
    problem: &'a Problem,
    kind: TaskKind,
    dequeues: &'a [Dequeue],
    costs: &'a [Option<usize>],
    printed: &'a [AnswerKind],
}

impl Printer<'_> {
    /// The layout depends only on `seed`, so two calls differ only where their `answers` do.
    fn print(&self, answers: &Answers, seed: u64) -> String {
        let (rng, names) = (&mut TestRng(Pcg32::new(seed, 1)), &self.problem.names);
        let separator = rng.choose(if names[0].ends_with(')') || self.problem.cols.is_none() {
            &[" ", ", ", " -> "]
        } else {
            &[" -> "]
        });
        let mut text = String::new();
        let mut write = |template: &str,
                         node: usize,
                         list: &[usize],
                         number: &str,
                         counter: usize| {
            let list: Vec<&str> = list.iter().map(|&node| names[node].as_str()).collect();
            let substitute = |symbol| match symbol {
                '@' => names[node].clone(),
                '^' => names[self.problem.start].clone(),
                '$' => names[self.problem.goal].clone(),
                '&' => list.join(separator),
                '#' => number.into(),
                '%' => counter.to_string(),
                _ => symbol.to_string(),
            };
            text.extend(
                template.chars().map(substitute).chain((!template.is_empty()).then(|| "\n".into())),
            );
        };
        write(rng.choose(OPENINGS), 0, &[], "", 0);
        let is_inline = rng.below(4) == 0;
        let [dequeue, enqueue, state, order] =
            [DEQUEUE_TEMPLATES, ENQUEUE_TEMPLATES, STATE_TEMPLATES, ORDER_TEMPLATES]
                .map(|templates| rng.choose(templates));
        let has_order = self.printed.contains(&AnswerKind::Order);
        for (step, (entry, &node)) in self.dequeues.iter().zip(&answers.order).enumerate() {
            if has_order && !is_inline
                || self.kind == TaskKind::Components && dequeue.len() > 1 && is_inline
            {
                write(
                    dequeue,
                    node,
                    &entry.frontier,
                    &self.costs[node].unwrap_or(0).to_string(),
                    step + 1,
                );
            }
            for &(next, cost) in &entry.enqueued {
                write(enqueue, next, &[], &cost.to_string(), 0);
            }
            write(state, 0, &entry.frontier, "", entry.frontier.len());
        }
        if has_order && is_inline {
            write(order, 0, &answers.order, "", 0);
        }
        let row_template = rng.choose(ROW_TEMPLATES);
        let format_distance = |distance: &Option<usize>| {
            distance.map_or("inf".into(), |distance| distance.to_string())
        };
        match self.problem.cols {
            _ if !self.printed.contains(&AnswerKind::Table) => {}
            Some(cols) => {
                write("Distances:", 0, &[], "", 0);
                for row in answers.table.chunks(cols) {
                    let cells: Vec<String> = row.iter().map(format_distance).collect();
                    write(
                        if is_inline { "| # |" } else { "[#]" },
                        0,
                        &[],
                        &cells.join(if is_inline { " | " } else { ", " }),
                        0,
                    );
                }
            }
            None => answers.table.iter().enumerate().for_each(|(node, distance)| {
                write(row_template, node, &[], &format_distance(distance), 0);
            }),
        }
        let path_template = rng.choose(PATH_TEMPLATES);
        if self.printed.contains(&AnswerKind::Path) && !answers.path.is_empty() {
            write(path_template, 0, &answers.path, "", 0);
        }
        let number_template = rng.choose(match self.kind {
            TaskKind::Unweighted => LENGTH_TEMPLATES,
            TaskKind::Weighted => COST_TEMPLATES,
            TaskKind::Components => COMPONENT_TEMPLATES,
        });
        let no_path_template = rng.choose(NO_PATH_TEMPLATES);
        match answers.number {
            None => write(no_path_template, 0, &[], "", 0),
            Some(number) if self.printed.contains(&AnswerKind::Number) => {
                write(number_template, 0, &[], &number.to_string(), self.dequeues.len());
            }
            Some(_) => {}
        }
        write(rng.choose(CLOSINGS), 0, &[], "", self.dequeues.len());
        text
    }

    /// `answers` with the one of `kind` changed to a wrong value, if it is large enough to allow that.
    fn corrupt(&self, answers: &Answers, kind: AnswerKind, rng: &mut TestRng) -> Option<Answers> {
        let (problem, mut answers) = (self.problem, answers.clone());
        let goal_cost = self.costs[problem.goal].unwrap_or(usize::MAX);
        match kind {
            AnswerKind::Number => {
                // One more than a length is right too, as a count of cells.
                let right = answers.number.unwrap_or(1);
                let candidates =
                    [999, right + 2, right + 3 + rng.below(40), self.dequeues.len(), right - 1];
                let wrong = rng.choose(&candidates);
                let means_no_path = answers.number.is_none() && [0, 999].contains(&wrong);
                answers.number = Some(
                    Some(wrong)
                        .filter(|&wrong| !means_no_path && wrong != right && wrong != right + 1)?,
                );
            }
            AnswerKind::Path => {
                let index =
                    1 + rng.below(answers.path.len().checked_sub(2).filter(|&count| count > 0)?);
                let (previous, node) = (answers.path[index - 1], rng.below(problem.names.len()));
                let is_jump = problem.edges[previous].iter().all(|&(target, _)| target != node)
                    && !answers.path.contains(&node);
                answers.path[index] = is_jump.then_some(node)?;
            }
            AnswerKind::Order => {
                let [early, late] = [0, 1].map(|_| rng.below(answers.order.len()));
                let [early_cost, late_cost] =
                    [early, late].map(|index| self.costs[answers.order[index]]);
                // The last may be a goal that is printed as soon as it is discovered.
                (early_cost < late_cost && late + 1 < answers.order.len()).then_some(())?;
                answers.order.swap(early, late);
            }
            AnswerKind::Table => {
                let node = rng.choose(&problem.open_nodes);
                let distance =
                    answers.table[node].filter(|&distance| (1..=goal_cost).contains(&distance))?;
                answers.table[node] = Some(distance + 1 + rng.below(5));
            }
        }
        Some(answers)
    }
}

fn solve(problem: &Problem, kind: TaskKind) -> (Answers, Vec<Dequeue>, Vec<Option<usize>>) {
    let (mut dequeues, costs, parents) = flood(problem, problem.start);
    if let Some(position) = dequeues.iter().position(|dequeue| dequeue.node == problem.goal) {
        dequeues.truncate(position + 1);
        dequeues[position].enqueued.clear();
    }
    let last = costs[problem.goal].map(|_| problem.goal);
    let mut path: Vec<usize> =
        std::iter::successors(last, |&node| (node != problem.start).then(|| parents[node]))
            .collect();
    path.reverse();
    let find_component = |&node: &usize| flood(problem, node).1.iter().position(Option::is_some);
    let number = match kind {
        TaskKind::Components => {
            Some(problem.open_nodes.iter().map(find_component).collect::<BTreeSet<_>>().len())
        }
        TaskKind::Unweighted | TaskKind::Weighted => costs[problem.goal],
    };
    let order = dequeues.iter().map(|dequeue| dequeue.node).collect();
    (Answers { order, path, number, table: costs.clone() }, dequeues, costs)
}

fn create_task(problem: &Problem, kind: TaskKind) -> Task {
    let algo = if kind == TaskKind::Weighted { Algo::Dijkstra } else { Algo::Bfs };
    let rules = Rules { components: kind == TaskKind::Components, ..Rules::default() };
    Assignment::new(algo, rules).unwrap().on(problem.world.clone())
}

fn check_random_layouts(generate: fn(&mut TestRng, TaskKind) -> Problem, kind: TaskKind) {
    let case_count: u64 =
        std::env::var("PROPTEST_CASES").map_or(600, |count| count.parse().unwrap());
    let (mut failures, mut unreadable_count) = (Vec::new(), 0);
    for seed in 0..case_count {
        let rng = &mut TestRng(Pcg32::new(seed, 0));
        let problem = generate(rng, kind);
        let (task, (answers, dequeues, costs)) =
            (create_task(&problem, kind), solve(&problem, kind));
        let mut kinds =
            vec![AnswerKind::Order, AnswerKind::Path, AnswerKind::Table, AnswerKind::Number];
        kinds.retain(|&answer| {
            if kind == TaskKind::Components {
                answer == AnswerKind::Number
            } else {
                rng.below(2) == 0
            }
        });
        kinds.extend(kinds.is_empty().then_some(AnswerKind::Number));
        let printer = Printer {
            problem: &problem,
            kind,
            dequeues: &dequeues,
            costs: &costs,
            printed: &kinds,
        };
        let judge = |answers: &Answers| {
            let text = printer.print(answers, seed);
            (task.judge_without_cause(text.as_bytes(), &OutputFormat::default()).verdict, text)
        };
        let (verdict, text) = judge(&answers);
        unreadable_count += u64::from(matches!(verdict, Verdict::Unreadable(_)));
        if matches!(verdict, Verdict::Wrong(_)) {
            failures.push(format!("seed {seed}: right, but {verdict:?}\n{text}"));
        }
        for &answer in &kinds {
            if let Some((Verdict::Valid, text)) =
                printer.corrupt(&answers, answer, rng).map(|wrong| judge(&wrong))
            {
                failures.push(format!("seed {seed}: valid with a wrong {answer:?}\n{text}"));
            }
        }
    }
    failures.sort_by_key(String::len);
    assert!(
        failures.is_empty(),
        "{} failures, of which the shortest:\n{}",
        failures.len(),
        failures[..failures.len().min(3)].join("\n")
    );
    assert!(10 * unreadable_count <= case_count, "{unreadable_count} right outputs are unreadable");
}

#[test]
fn maze_answers_get_no_false_verdict() {
    check_random_layouts(generate_maze, TaskKind::Unweighted);
}

#[test]
fn weighted_maze_answers_get_no_false_verdict() {
    check_random_layouts(generate_maze, TaskKind::Weighted);
}

#[test]
fn graph_answers_get_no_false_verdict() {
    check_random_layouts(generate_graph, TaskKind::Unweighted);
}

#[test]
fn weighted_graph_answers_get_no_false_verdict() {
    check_random_layouts(generate_graph, TaskKind::Weighted);
}

#[test]
fn component_counts_get_no_false_verdict() {
    check_random_layouts(generate_maze, TaskKind::Components);
    check_random_layouts(generate_graph, TaskKind::Components);
}
