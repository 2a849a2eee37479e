//! Graph files, read through the public interface.

mod arrays;
mod graphviz;
mod matrices;
mod recognition;
mod round_trip;
mod rows;
mod statements;

use mazewave::format::{
    self, Fault, GraphErrorKind, GraphFormat, GraphReading, Hints, ReadError, Reading,
};
use mazewave::graph::Graph;

fn parse_hints(options: &str) -> Hints {
    let (mut hints, mut words) = (Hints::default(), options.split_whitespace());
    while let Some(option) = words.next() {
        let mut value = || words.next().unwrap();
        match option {
            "--graph" => hints.graph = true,
            "--directed" => (hints.graph, hints.directed) = (true, true),
            "--graph-format" => {
                hints.graph = true;
                hints.graph_format = Some(match value() {
                    "edges" => GraphFormat::Edges,
                    "lists" => GraphFormat::Lists,
                    _ => GraphFormat::Matrix,
                });
            }
            "--skip-lines" => hints.skip_lines = Some(value().parse().unwrap()),
            "--wall" => hints.wall = Some(value().into()),
            "--start" => hints.starts.push(value().parse().unwrap()),
            "--goal" => hints.goals.push(value().parse().unwrap()),
            _ => panic!("unknown option {option}"),
        }
    }
    hints
}

/// Reads a file that must not open as a maze.
#[track_caller]
fn read_graph(file: &str, options: &str) -> Result<(Graph, GraphReading), ReadError> {
    match format::read(file.as_bytes(), &parse_hints(options))? {
        (world, Reading::Graph(reading)) => Ok((world.graph().unwrap().as_ref().clone(), reading)),
        (_, reading) => panic!("{file:?} was read as {reading:?}"),
    }
}

/// Each node with its edges, as in `A>B:7,C B>`. A cost of 1 is left out.
fn format_graph(graph: &Graph) -> String {
    let format_node = |node| {
        let edges = graph.outgoing().of(node).map(|edge| match edge.cost.to_string().as_str() {
            "1" => graph.name(edge.to).to_owned(),
            cost => format!("{}:{cost}", graph.name(edge.to)),
        });
        format!("{}>{}", graph.name(node), edges.collect::<Vec<_>>().join(","))
    };
    graph.nodes().map(format_node).collect::<Vec<_>>().join(" ")
}

/// Also reads each of `files` as Windows saves it, with a space at the end of each line.
#[track_caller]
fn assert_graph(files: &[&str], options: &str, expected: &str) {
    for file in files {
        for file in [file.to_string(), format!("\u{feff}{}\r\n", file.replace('\n', " \r\n"))] {
            let (graph, _) =
                read_graph(&file, options).unwrap_or_else(|error| panic!("{file:?}: {error:?}"));
            assert_eq!(format_graph(&graph), expected, "{file:?}");
        }
    }
}

/// `line` is 0 for an error about the whole file.
#[track_caller]
fn assert_error(file: &str, options: &str, expected_kind: GraphErrorKind, line: usize) {
    let result = read_graph(file, options).map(|(graph, _)| format_graph(&graph));
    let Err(ReadError { fault, position, .. }) = result else { panic!("{file:?}: {result:?}") };
    let Fault::Graph { kind, .. } = *fault else { panic!("{file:?}: {fault:?}") };
    assert_eq!((kind, position.unwrap_or_default().0), (expected_kind, line), "{file:?}");
}
