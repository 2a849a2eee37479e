//! `solve` on graphs of up to a million edges, as a whole process, beside a program that parses the
//! same lines and searches with `petgraph`. This executable stands in for that program.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod shared;

use std::fmt::Write;
use std::process::Command;

use foldhash::HashMap;
use petgraph::graph::{Graph, NodeIndex};
use petgraph::visit::Bfs;
use petgraph::{Directed, EdgeType, Undirected};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use shared::side_by_side;

/// As most people would write it. Returns how many nodes are in reach of the first.
fn plainly<Kind: EdgeType>(text: &str, _has_names: bool, has_costs: bool) -> usize {
    let mut graph = Graph::<&str, u32, Kind>::default();
    let mut named = std::collections::HashMap::new();
    for line in text.lines() {
        let fields: Vec<&str> =
            line.split_whitespace().filter(|field| !field.starts_with('-')).collect();
        let [from, to] = [fields[0], fields[1]]
            .map(|name| *named.entry(name).or_insert_with(|| graph.add_node(name)));
        graph.add_edge(from, to, fields.get(2).map_or(1, |cost| cost.parse().expect("a cost")));
    }
    reach(&graph, has_costs)
}

/// Its best case: numbers are taken for indices, names go through a fast hash, and nothing is checked.
fn tuned<Kind: EdgeType>(text: &str, has_names: bool, has_costs: bool) -> usize {
    let mut graph = Graph::<(), u32, Kind>::with_capacity(0, text.len() / 12);
    let mut named: HashMap<&str, NodeIndex> = HashMap::default();
    for line in text.lines() {
        let mut fields = line.split_ascii_whitespace().filter(|field| !field.starts_with('-'));
        let [from, to] = [fields.next(), fields.next()].map(|field| {
            let name = field.expect("two nodes");
            if has_names {
                return *named.entry(name).or_insert_with(|| graph.add_node(()));
            }
            let index: usize = name.parse().expect("a number");
            while graph.node_count() <= index {
                graph.add_node(());
            }
            NodeIndex::new(index)
        });
        graph.add_edge(from, to, fields.next().map_or(1, |cost| cost.parse().expect("a cost")));
    }
    reach(&graph, has_costs)
}

fn reach<Name, Kind: EdgeType>(graph: &Graph<Name, u32, Kind>, has_costs: bool) -> usize {
    if has_costs {
        return petgraph::algo::dijkstra(graph, NodeIndex::new(0), None, |edge| *edge.weight())
            .len();
    }
    let mut search = Bfs::new(graph, NodeIndex::new(0));
    std::iter::from_fn(|| search.next(graph)).count()
}

/// Five random edges to a node. The first ones join all the nodes.
fn file(edges: u32, prefix: &str, arrow: &str, has_costs: bool) -> String {
    let (mut random, mut text, nodes) = (Pcg32::new(edges.into(), 5), String::new(), edges / 5);
    for edge in 1..=edges {
        let (from, to) = (
            random.next_u32() % edge.min(nodes),
            if edge < nodes { edge } else { random.next_u32() % nodes },
        );
        let cost =
            if has_costs { format!(" {}", 1 + random.next_u32() % 100) } else { String::new() };
        let _ = writeln!(text, "{prefix}{from} {arrow}{prefix}{to}{cost}");
    }
    text
}

fn main() -> std::io::Result<()> {
    if let [_, command, path, algo] = &std::env::args().collect::<Vec<_>>()[..]
        && ["plain", "tuned"].contains(&command.as_str())
    {
        let text = std::fs::read_to_string(path)?;
        let search = match (command == "plain", text[..12].contains("->")) {
            (true, true) => plainly::<Directed>,
            (true, false) => plainly::<Undirected>,
            (false, true) => tuned::<Directed>,
            (false, false) => tuned::<Undirected>,
        };
        println!("{}", search(&text, text.starts_with('n'), algo == "dijkstra"));
        return Ok(());
    }
    let (this, folder) = (std::env::current_exe()?, tempfile::tempdir()?);
    let path = folder.path().join("graph.txt");
    println!(
        "| line | search | edges | `solve` | petgraph, plain | petgraph, tuned |\n|---|---|---|---|---|---|"
    );
    for (prefix, arrow) in [("", ""), ("n", "-- "), ("n", "-> ")] {
        for (algo, edges) in
            [("bfs", 100_000), ("bfs", 1_000_000), ("dijkstra", 100_000), ("dijkstra", 1_000_000)]
        {
            std::fs::write(&path, file(edges, prefix, arrow, algo == "dijkstra"))?;
            let mut commands = [
                Command::new(env!("CARGO_BIN_EXE_mazewave")),
                Command::new(&this),
                Command::new(&this),
            ];
            commands[0].args(["solve", "--graph", "--json", "--algo", algo]).arg(&path);
            commands[1].arg("plain").arg(&path).arg(algo);
            commands[2].arg("tuned").arg(&path).arg(algo);
            let [ours, plain, tuned] = side_by_side(|which| {
                let printed = commands[which].output().expect("it runs").stdout;
                assert!(String::from_utf8_lossy(&printed).contains(&(edges / 5).to_string()));
            });
            let cost = if algo == "dijkstra" { " 7" } else { "" };
            println!(
                "| `{prefix}1 {arrow}{prefix}2{cost}` | {algo} | {edges} | {:.0} ms | {:.1}× | {:.1}× |",
                ours * 1e3,
                plain / ours,
                tuned / ours
            );
        }
    }
    Ok(())
}
