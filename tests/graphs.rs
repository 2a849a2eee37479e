//! Every search and every form of graph file, against `petgraph`.

mod common;

use std::collections::BTreeMap;

use mazewave::format::{self, Hints, Place};
use mazewave::history::{Moment, Run};
use mazewave::maze::{Cost, Node};
use mazewave::search::{Algo, Outcome, Rules};
use mazewave::world::World;
use petgraph::algo::{connected_components, dijkstra};
use petgraph::graph::{DiGraph, NodeIndex};
use proptest::prelude::*;

/// Nodes 0 to `count - 1`, with loops, repeats and lone nodes as they come.
#[derive(Clone, Debug)]
struct Plan {
    count: usize,
    edges: Vec<(usize, usize, u64)>,
    is_directed: bool,
    places: Vec<(u8, u8)>,
    ends: [usize; 2],
}

fn plans(most: usize) -> impl Strategy<Value = Plan> {
    let costs = prop::sample::select(vec![1..2, 0..2, 1..10, 1..1000, 0..1_000_000_000_000_u64]);
    (2..=most, costs, any::<bool>()).prop_flat_map(|(count, costs, is_directed)| {
        let edges = prop::collection::vec((0..count, 0..count, costs), 1..2 * count + 2);
        (edges, prop::collection::vec(any::<(u8, u8)>(), count), [0..count, 0..count])
            .prop_map(move |(edges, places, ends)| Plan { count, edges, is_directed, places, ends })
    })
}

impl Plan {
    /// The edges that leave each node, in order.
    fn lists(&self) -> Vec<Vec<(usize, u64)>> {
        let mut lists = vec![Vec::new(); self.count];
        for &(from, to, cost) in &self.edges {
            lists[from].push((to, cost));
            lists[to].extend((!self.is_directed).then_some((from, cost)));
        }
        lists
    }

    fn petgraph(&self) -> DiGraph<(), u64> {
        let mut graph = DiGraph::new();
        let nodes: Vec<NodeIndex> = (0..self.count).map(|_| graph.add_node(())).collect();
        for (from, list) in self.lists().into_iter().enumerate() {
            graph.extend_with_edges(
                list.into_iter().map(|(to, cost)| (nodes[from], nodes[to], cost)),
            );
        }
        graph
    }

    /// By `petgraph`: the least cost of each node in reach or, unless `by_cost`, the fewest moves.
    fn least(&self, by_cost: bool) -> BTreeMap<usize, u64> {
        let found = dijkstra(&self.petgraph(), NodeIndex::new(self.ends[0]), None, |edge| {
            if by_cost { *edge.weight() } else { 1 }
        });
        found.into_iter().map(|(node, cost)| (node.index(), cost)).collect()
    }

    /// The file in each form, with whether it needs `--graph`. The first has positions.
    fn files(&self) -> Vec<(String, bool)> {
        let (lists, arrow) = (self.lists(), if self.is_directed { "->" } else { "--" });
        let lines = |lines: &mut dyn Iterator<Item = String>| {
            lines.fold(String::new(), |all, line| all + &line + "\n")
        };
        let edges = |line: &dyn Fn(usize, usize, u64) -> String| {
            lines(&mut self.edges.iter().map(|&(from, to, cost)| line(from, to, cost)))
        };
        let nodes = |line: &dyn Fn(usize, (u8, u8)) -> String| {
            lines(&mut self.places.iter().enumerate().map(|(node, &at)| line(node, at)))
        };
        let each = |node: usize, item: &dyn Fn(usize, u64) -> String| {
            lists[node].iter().map(|&(to, cost)| item(to, cost)).collect::<Vec<_>>().join(", ")
        };
        let entry = |from: usize, to| {
            lists[from].iter().filter(|it| it.0 == to).map(|it| it.1).min().filter(|_| from != to)
        };
        let row = |from| {
            (0..self.count)
                .map(|to| entry(from, to).map_or("inf".into(), |it| it.to_string()))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let kind = if self.is_directed { "digraph" } else { "graph" };
        vec![
            (
                nodes(&|node, (x, y)| format!("{node} at {x},{y}"))
                    + &edges(&|from, to, cost| format!("{from} {arrow} {to} {cost}")),
                false,
            ),
            (
                nodes(&|node, _| {
                    format!("{node}: {}", each(node, &|to, cost| format!("{to}({cost})")))
                }),
                false,
            ),
            (
                format!(
                    "{{{}}}",
                    nodes(&|node, _| format!(
                        "\"{node}\": {{{}}},",
                        each(node, &|to, cost| format!("\"{to}\": {cost}"))
                    ))
                ),
                false,
            ),
            (
                format!(
                    "g = {{{}}}",
                    nodes(&|node, _| format!(
                        "{node}: [{}],",
                        each(node, &|to, cost| format!("({to}, {cost})"))
                    ))
                ),
                false,
            ),
            (
                format!(
                    "{kind} {{\n{}{}}}",
                    nodes(&|node, _| format!("{node};")),
                    edges(&|from, to, cost| format!("{from} {arrow} {to} [weight={cost}]"))
                ),
                false,
            ),
            (
                format!(
                    "{} {}\n{}",
                    self.count,
                    self.edges.len(),
                    edges(&|from, to, cost| format!("{from} {to} {cost}"))
                ),
                true,
            ),
            (nodes(&|node, _| row(node)), true),
        ]
    }

    fn read(&self, (file, is_table): &(String, bool), undirected: bool) -> World {
        let [starts, goals] = self.ends.map(|node| vec![Place::Symbol(node.to_string())]);
        let directed = *is_table && self.is_directed && !file.contains("inf");
        let hints =
            Hints { graph: *is_table, directed, undirected, starts, goals, ..Hints::default() };
        format::read(file.as_bytes(), &hints).unwrap_or_else(|error| panic!("{file}\n{error:?}")).0
    }

    fn world(&self) -> World {
        self.read(&self.files()[0], false)
    }
}

fn run(world: &World, algo: Algo, rules: &Rules) -> Run {
    let mut run = Run::new(world.clone(), algo, rules, usize::MAX);
    run.advance(usize::MAX);
    run
}

fn taken(run: &Run) -> Vec<usize> {
    (1..=run.known_steps())
        .map(|step| run.frame(Moment::after(step)).current.unwrap().node.index())
        .collect()
}

fn flood() -> Rules {
    Rules { flood: true, ..Rules::default() }
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn every_form_gives_the_distances_and_the_costs_of_petgraph(plan in plans(12)) {
        // A judge's nodes count from 0 only if an edge has a 0.
        let has_zero = plan.edges.iter().any(|edge| edge.0 == 0 || edge.1 == 0);
        for file in plan.files().iter().enumerate().filter(|&(form, _)| form != 5 || has_zero).map(|(_, file)| file) {
            let world = plan.read(file, false);
            prop_assert_eq!(world.graph().map(|it| it.node_count()), Some(plan.count), "{}", &file.0);
            for algo in [Algo::Bfs, Algo::Dijkstra] {
                let run = run(&world, algo, &flood());
                let measure = |number: usize| {
                    let reach = run.frame(Moment::END).reach(world.find(&number.to_string())?)?;
                    Some((number, reach.weight.map_or(reach.distance? as u64, |it| it.cost.whole_part())))
                };
                let ours: BTreeMap<usize, u64> = (0..plan.count).filter_map(measure).collect();
                prop_assert_eq!(ours, plan.least(algo == Algo::Dijkstra), "{}", &file.0);
            }
        }
    }

    #[test]
    fn every_search_finds_the_path_that_it_promises(plan in plans(14)) {
        let (world, lists, [start, goal]) = (plan.world(), plan.lists(), plan.ends);
        let [fewest, cheapest] = [false, true].map(|by_cost| plan.least(by_cost).get(&goal).copied());
        for algo in Algo::choices().filter(|it| it.unmet_need(&world, &Rules::default()).is_none()) {
            let run = run(&world, algo, &Rules::default());
            let report = run.report().unwrap();
            prop_assert_eq!(report.outcome == Outcome::Found, fewest.is_some(), "{:?}", algo);
            let path: Vec<usize> = report.path.iter().map(|node| node.index()).collect();
            if fewest.is_some() {
                prop_assert_eq!([path[0], path[path.len() - 1]], [start, goal]);
                let price = |pair: &[usize]| lists[pair[0]].iter().filter(|it| it.0 == pair[1]).map(|it| it.1).min();
                prop_assert_eq!(path.windows(2).map(price).sum::<Option<u64>>().map(Cost::whole), report.cost);
            }
            match algo {
                Algo::Bfs | Algo::Bidirectional | Algo::LateMark => prop_assert_eq!(report.moves().map(|it| it as u64), fewest),
                Algo::Dijkstra | Algo::Astar | Algo::ZeroOne => prop_assert_eq!(report.cost, cheapest.map(Cost::whole), "{:?}", algo),
                _ => {}
            }
        }
    }

    #[test]
    fn neighbours_are_tried_in_the_order_of_the_file(plan in plans(14)) {
        fn enter(lists: &[Vec<(usize, u64)>], node: usize, order: &mut Vec<usize>) {
            if !order.contains(&node) {
                order.push(node);
                lists[node].iter().for_each(|edge| enter(lists, edge.0, order));
            }
        }
        let (lists, mut deep, mut wide, mut front) = (plan.lists(), Vec::new(), vec![plan.ends[0]], 0);
        enter(&lists, plan.ends[0], &mut deep);
        while let Some(&node) = wide.get(front) {
            for &(next, _) in &lists[node] {
                wide.extend((!wide.contains(&next)).then_some(next));
            }
            front += 1;
        }
        prop_assert_eq!([Algo::Bfs, Algo::Dfs].map(|algo| taken(&run(&plan.world(), algo, &flood()))), [wide, deep]);
    }

    #[test]
    fn islands_are_the_components_of_petgraph(plan in plans(14)) {
        let world = plan.read(&plan.files()[0], true);
        for algo in [Algo::Bfs, Algo::Dfs] {
            let counted = run(&world, algo, &Rules { components: true, ..Rules::default() }).report().unwrap().components;
            prop_assert_eq!(counted, Some(connected_components(&plan.petgraph())));
        }
    }
}

#[test]
fn the_lesson_s_graph_is_its_maze() {
    let slides = mazewave::lesson::parse(
        mazewave::lesson::BUILT_INS[0].1.as_bytes(),
        mazewave::words::Lang::En,
    )
    .unwrap();
    let slide = slides.iter().find(|it| it.slide.title.ends_with("as a graph")).unwrap();
    let [graph, maze] = [slide.maze.as_ref().unwrap().text.as_str(), "tiny"].map(|text| {
        let world = common::player::scene(text, &[]).world;
        let names = taken(&run(&world, Algo::Bfs, &flood()))
            .into_iter()
            .map(|node| world.name(Node::new(node)).to_string());
        names.map(|name| name.replace(['(', ' ', ')'], "")).collect::<Vec<_>>()
    });
    assert_eq!(graph, maze);
}

#[test]
fn large_file_gives_the_costs_of_petgraph_and_the_line_of_an_error() {
    use rand_pcg::rand_core::Rng;
    let (mut random, count) = (rand_pcg::Pcg32::new(1, 1), 20_000);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let edges =
        (0..60_000).map(|_| (below(count), below(count), below(50) as u64 * 100_000_000)).collect();
    let plan = Plan { count, edges, is_directed: false, places: Vec::new(), ends: [0, 1] };
    for (form, line) in [("", "FROM TO COST"), ("n", "nFROM -- nTO COST")] {
        let line = |&(from, to, cost): &(usize, usize, u64)| {
            line.replace("FROM", &from.to_string())
                .replace("TO", &to.to_string())
                .replace("COST", &cost.to_string())
                + "\n"
        };
        let text: String = plan.edges.iter().map(line).collect();
        let hints = Hints {
            graph: true,
            starts: vec![Place::Symbol(format!("{form}0"))],
            ..Hints::default()
        };
        let world = format::read(text.as_bytes(), &hints).unwrap().0;
        let run = run(&world, Algo::Dijkstra, &flood());
        let end = run.frame(Moment::END);
        let cost = |node| {
            Some((
                world.name(node).to_string()[form.len()..].parse().ok()?,
                end.reach(node)?.weight?.cost.whole_part(),
            ))
        };
        assert_eq!(
            world.graph().unwrap().nodes().filter_map(cost).collect::<BTreeMap<usize, u64>>(),
            plan.least(true)
        );
        let error = format::read(format!("{text}1 -> \n").as_bytes(), &hints).unwrap_err();
        assert_eq!(error.position, Some((60_001, 1)));
    }
}
