//! Arrays in source code, and JSON with lists of nodes and edges.

use std::ops::RangeInclusive;

use mazewave::format::{GraphErrorKind as Kind, GraphNote};

use super::{assert_error, assert_graph, read_graph};

#[test]
fn array_of_edges_may_have_arguments_around_it() {
    let files = [
        "Input: n = 4, roads = [[1,2,7],[0,1,5]], k = 0\nOutput: 12",
        "V = {0, 1, 2, 3}\nE = {(1, 2, 7), (0, 1, 5)}",
        "n = 4\nG.add_edges_from([(1, 2, {'weight': 7}), (0, 1, {'weight': 5})])",
        "int n = 4;\nint[][] edges = new int[][]{{1, 2, 7}, {0, 1, 5}};",
        "n = 4, queries = [[0, 2]], edges = [[1,2,7],[0,1,5]]",
        "adj = [[(1, 5)], [(2, 7)], [], []]",
    ];
    assert_graph(&files, "--directed", "0>1:5 1>2:7 2> 3>");
    let (_, reading) = read_graph(files[0], "--graph").unwrap();
    assert!(
        matches!(&reading.notes[..], [GraphNote::IgnoredField(name)] if name.to_string() == "\"k\"")
    );
    assert_eq!(reading.skipped, [RangeInclusive::new(2, 2)]);
    assert_graph(&["(1,2), (1,3)", "[['from', 'to'], [1, 2], [1, 3]]"], "--graph", "1>2,3 2>1 3>1");
}

#[test]
fn array_of_lists_counts_from_zero_or_one() {
    assert_graph(&["graph = [[1,3],[2],[3],[]]"], "--graph", "0>1,3 1>2 2>3 3>");
    assert_graph(&["adjList = [[2,4],[1,3],[2,4],[1,3]]"], "--graph", "1>2,4 2>1,3 3>2,4 4>1,3");
}

#[test]
fn pairs_that_are_also_symmetric_lists_are_settled_by_graph_format() {
    let ring = "[[1,3],[0,2],[1,3],[0,2]]";
    assert_error(ring, "--graph", Kind::AmbiguousArray, 1);
    assert_graph(&[ring], "--graph-format lists", "0>1,3 1>0,2 2>1,3 3>0,2");
    assert_graph(&[ring], "--graph-format edges", "1>3 3>1 0>2 2>0");
}

#[test]
fn json_lists_of_nodes_and_edges_need_no_option() {
    let files = [
        r#"{"directed": true, "graph": {}, "nodes": [{"id": "p"}, {"id": "q"}, {"id": "r"}],
            "links": [{"weight": 7, "source": "q", "target": "p"}]}"#,
        r#"{"nodes": ["p", "q", "r"], "edges": [["q", "p", 7]], "directed": true}"#,
        r#"{"nodes": [{"name": "p"}, {"name": "q"}, {"name": "r"}], "directed": true,
            "links": [{"source": 1, "target": 0, "value": 7}]}"#,
        r#"{"graph": {"p": [], "q": [["p", 7]], "r": []}}"#,
    ];
    assert_graph(&files, "", "p> q>p:7 r>");
    assert_graph(&[r#"{"nodes": [1, 2], "edges": [[1, 2]]}"#], "", "1>2 2>1");
}

#[test]
fn malformed_array_is_reported_with_its_line() {
    for (file, kind, line) in [
        ("[[0,1,5],\n[1,2],\n[2,3,4]]", Kind::UnevenRow, 2),
        ("[[0,1],\n[1,2]", Kind::UnclosedBracket, 1),
        ("a = [[0,1],[1,2]]\nb = [[0,2]]", Kind::SeveralArrays, 2),
        ("edges = [[0,1],[1,5]]\nn = 3", Kind::NodeOutOfRange, 2),
        ("{\"nodes\": [\"a\"],\n\"edges\": [[\"a\", \"z\"]]}", Kind::UndeclaredNode, 2),
        ("{\"nodes\": [1],\n\"edges\": [{\"source\": 1}]}", Kind::InvalidObject, 2),
    ] {
        assert_error(file, "--graph", kind, line);
    }
}
