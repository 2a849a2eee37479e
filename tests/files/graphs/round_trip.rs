//! Writes random graphs with awkward names in each form, and reads back the same nodes, edges and
//! costs.

use std::collections::{BTreeMap, BTreeSet};

use mazewave::maze::Cost;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use super::read_graph;

const AWKWARD_NAMES: &[&str] = &[
    "Rome (IT)",
    "Room #1",
    "#2",
    "Room 101",
    "1st Street",
    "http://a.org/?q=1",
    "10:30",
    "a, b",
    "a;b",
    "A -> B",
    "x--y",
    "St-Denis",
    "O'Hare",
    "say \"hi\"",
    "C:\\bin",
    "{x}",
    "[[1",
    "北京",
    "café",
    "7",
    "07",
    "2.5",
    "-1",
    "inf",
    "node",
    "start",
    "goal",
    "at",
    "None",
    "END",
    "edges",
    "weight",
    "<b>",
    "a=b",
    "// c",
    "A",
    "B",
];

/// A directed graph. The edges are by source and target, and have costs in quarters.
#[derive(Clone, Debug)]
struct Sample {
    names: Vec<String>,
    edges: BTreeMap<(usize, usize), u32>,
}

fn generate_samples() -> impl Strategy<Value = Sample> {
    let name = prop_oneof![
        select(AWKWARD_NAMES).prop_map(String::from),
        "[a-zé北][ -\\[\\]-~]{0,6}[a-z0-9)]",
    ];
    let names = prop::collection::btree_set(name, 2..8).prop_map(Vec::from_iter).prop_shuffle();
    names.prop_flat_map(|names| {
        let nodes = (0..names.len(), 0..names.len());
        prop::collection::btree_map(nodes, 1..40_u32, 1..14)
            .prop_map(move |edges| Sample { names: names.clone(), edges })
    })
}

fn join(items: impl Iterator<Item = String>, separator: &str) -> String {
    items.collect::<Vec<_>>().join(separator)
}

fn write_csv(rows: impl Iterator<Item = Vec<String>>, delimiter: u8) -> String {
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder.delimiter(delimiter).flexible(true).from_writer(Vec::new());
    rows.for_each(|row| writer.write_record(row).unwrap());
    let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
    // A row that begins like a comment needs quotes, which the writer does not know.
    let quote_comment = |line: &str| match line.split_once(char::from(delimiter)) {
        Some((name, rest)) if name.starts_with(['#', '/']) => {
            format!("\"{name}\"{}{rest}", char::from(delimiter))
        }
        _ => line.to_owned(),
    };
    join(text.lines().map(quote_comment), "\n")
}

impl Sample {
    fn edges(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        self.edges.iter().map(|(&(from, to), &quarters)| (from, to, f64::from(quarters) / 4.0))
    }

    fn write_nodes(&self, separator: &str, write: impl Fn(usize) -> String) -> String {
        join((0..self.names.len()).map(write), separator)
    }

    fn write_edges(&self, separator: &str, write: impl Fn(usize, usize, f64) -> String) -> String {
        join(self.edges().map(|(from, to, cost)| write(from, to, cost)), separator)
    }

    fn write_list(&self, node: usize, write: impl Fn(usize, f64) -> String) -> String {
        join(self.edges().filter(|edge| edge.0 == node).map(|(_, to, cost)| write(to, cost)), ", ")
    }

    fn get_matrix_row(&self, from: usize) -> impl Iterator<Item = String> {
        let quarters = move |to| self.edges.get(&(from, to)).copied().unwrap_or(0);
        (0..self.names.len()).map(move |to| (f64::from(quarters(to)) / 4.0).to_string())
    }

    /// The graph in each form that has names, with the options that the form needs.
    fn write_named_forms(&self) -> Vec<(String, &'static str)> {
        let name = |node: usize| self.names[node].clone();
        let quoted = |node: usize| json!(self.names[node]).to_string();
        let dot_id = |node: usize| format!("\"{}\"", self.names[node].replace('"', "\\\""));
        let python = |node| format!("'{}'", name(node).replace('\\', "\\\\").replace('\'', "\\'"));

        let edges =
            self.write_edges("\n", |a, b, cost| format!("{} -> {} {cost}", quoted(a), quoted(b)));
        let lists = self.write_nodes("\n", |a| {
            format!(
                "{}: {}",
                quoted(a),
                self.write_list(a, |b, cost| format!("{} {cost}", quoted(b)))
            )
        });
        let json_mapping = self.write_nodes(",", |a| {
            format!(
                "{}: {{{}}}",
                quoted(a),
                self.write_list(a, |b, cost| format!("{}: {cost}", quoted(b)))
            )
        });
        let python_mapping = self.write_nodes(",\n", |a| {
            format!(
                "{}: [{}]",
                python(a),
                self.write_list(a, |b, cost| format!("({}, {cost})", python(b)))
            )
        });
        let dot_edges = self.write_edges("\n", |a, b, cost| {
            format!("{} -> {} [weight={cost}]", dot_id(a), dot_id(b))
        });
        let tuples =
            self.write_edges(", ", |a, b, cost| format!("({}, {}, {cost})", python(a), python(b)));
        let links = self
            .edges()
            .map(|(a, b, cost)| json!({"source": name(a), "target": name(b), "weight": cost}));
        let node_link = json!({
            "directed": true,
            "nodes": self.names.iter().map(|name| json!({"id": name})).collect::<Vec<_>>(),
            "links": links.collect::<Vec<_>>(),
        });
        let write_table = |delimiter, decimal_mark| {
            let header = ["from", "to", "cost"].map(String::from).to_vec();
            let rows = self.edges().map(|(a, b, cost)| {
                vec![name(a), name(b), cost.to_string().replace('.', decimal_mark)]
            });
            (write_csv(std::iter::once(header).chain(rows), delimiter), "--directed")
        };
        let heading = std::iter::once(String::new()).chain(self.names.clone()).collect();
        let matrix_rows = (0..self.names.len())
            .map(|node| std::iter::once(name(node)).chain(self.get_matrix_row(node)).collect());
        let edge_list = self.write_edges("\n", |a, b, cost| {
            format!("{} {} {{'weight': {cost}}}", quoted(a), quoted(b))
        });
        vec![
            (format!("{edges}\n{}", self.write_nodes("\n", quoted)), ""),
            (lists, ""),
            (format!("{{{json_mapping}}}"), ""),
            (format!("graph = {{\n{python_mapping}\n}}"), ""),
            (format!("digraph {{ {}\n{dot_edges} }}", self.write_nodes("; ", dot_id)), ""),
            (node_link.to_string(), ""),
            (
                format!("nodes = [{}]\nedges = [{tuples}]", self.write_nodes(", ", python)),
                "--directed",
            ),
            (write_csv(std::iter::once(heading).chain(matrix_rows), b','), "--directed"),
            write_table(b',', "."),
            write_table(b';', ","),
            write_table(b'\t', "."),
            (edge_list, "--directed"),
        ]
    }

    /// The graph in each form that numbers its nodes, with the number of the first node.
    fn write_numbered_forms(&self) -> Vec<(String, usize)> {
        let (node_count, edge_count) = (self.names.len(), self.edges.len());
        let rows = |prefix| {
            self.write_edges("\n", |a, b, cost| format!("{prefix}{} {} {cost}", a + 1, b + 1))
        };
        let pairs = self.write_nodes("\n", |a| {
            format!(
                "{a} {}",
                self.write_list(a, |b, cost| format!("{b},{cost}")).replace(", ", " ")
            )
        });
        let triples = self.write_edges(",", |a, b, cost| format!("[{a},{b},{cost}]"));
        let lists = self.write_nodes(",", |a| {
            format!("[{}]", self.write_list(a, |b, cost| format!("({b},{cost})")))
        });
        let matrix =
            self.write_nodes(",\n", |a| format!("[{}]", join(self.get_matrix_row(a), ", ")));
        vec![
            (format!("{node_count} {edge_count}\n{}", rows("")), 1),
            (format!("{node_count}\n{edge_count}\n{}", rows("")), 1),
            (format!("p sp {node_count} {edge_count}\n{}", rows("a ")), 1),
            (pairs, 0),
            (format!("n = {node_count}, edges = [{triples}]"), 0),
            (format!("adj = [{lists}]"), 0),
            (format!("matrix = [{matrix}]"), 0),
        ]
    }

    /// `names` are the names that the nodes have in `file`.
    fn check(&self, file: &str, options: &str, names: &[String]) -> Result<(), TestCaseError> {
        let (graph, reading) = read_graph(file, options)
            .map_err(|error| TestCaseError::fail(format!("{file}\n{error:?}")))?;
        let edges: BTreeSet<_> = (graph.outgoing().all())
            .map(|(from, edge)| (graph.name(from), graph.name(edge.to), edge.cost))
            .collect();
        let expected_edges: BTreeSet<_> = self
            .edges()
            .map(|(a, b, cost)| (&*names[a], &*names[b], Cost::from_f64(cost)))
            .collect();
        prop_assert_eq!(&edges, &expected_edges, "{}", file);

        // A table of named edges has no row for a node without edges.
        let has_only_edges =
            reading.form == mazewave::format::GraphForm::Rows && names == self.names;
        let has_edge = |name: &&str| edges.iter().any(|edge| [edge.0, edge.1].contains(name));
        let expected_nodes: BTreeSet<&str> = names
            .iter()
            .map(String::as_str)
            .filter(|name| !has_only_edges || has_edge(name))
            .collect();
        let nodes: BTreeSet<&str> = graph.nodes().map(|node| graph.name(node)).collect();
        prop_assert_eq!(nodes, expected_nodes, "{}", file);
        Ok(())
    }
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn every_named_form_round_trips(sample in generate_samples()) {
        for (file, options) in sample.write_named_forms() {
            sample.check(&file, options, &sample.names)?;
        }
    }

    #[test]
    fn every_numbered_form_round_trips(sample in generate_samples()) {
        for (file, first) in sample.write_numbered_forms() {
            let names: Vec<String> = (first..).take(sample.names.len()).map(|n: usize| n.to_string()).collect();
            sample.check(&file, "--directed", &names)?;
        }
    }
}
