//! Files that are refused: other formats, graphs that need `--graph`, and random text.

use mazewave::format::{self, Fault, GraphErrorKind as Kind, Other, Reading, UnsupportedFormat};
use mazewave::words::Lang;
use proptest::prelude::*;
use proptest::sample::select;

use super::{assert_error, format_graph, parse_hints, read_graph};

#[test]
fn unsupported_format_is_named() {
    for (file, format) in [
        ("graph\n[\n node\n [\n id 1\n ]\n]", UnsupportedFormat::Gml),
        ("Creator \"x\"\ngraph [\n node [ id 1 ]\n]", UnsupportedFormat::Gml),
        ("<?xml version=\"1.0\"?>\n<graphml>\n</graphml>", UnsupportedFormat::GraphMl),
        ("*Vertices 2\n1 \"p\"\n2 \"q\"\n*Edges\n1 2", UnsupportedFormat::Pajek),
        ("1 fir\n2 oak\n#\n1 2", UnsupportedFormat::Tgf),
        ("flowchart LR\n A --> B", UnsupportedFormat::Mermaid),
        ("%%MatrixMarket matrix coordinate real\n2 2 1\n1 2 7", UnsupportedFormat::MatrixMarket),
    ] {
        assert_error(file, "", Kind::Unsupported(format), 0);
        assert_error(file, "--graph", Kind::Unsupported(format), 0);
    }
    assert_eq!(read_graph("1 2\n2 3\n3 1\n#\n1 3", "--directed").unwrap().0.edge_count(), 4);
}

#[test]
fn refused_maze_suggests_graph_only_if_that_opens_it() {
    let suggests_graph = |file| {
        let error = read_graph(file, "").unwrap_err();
        error.opens_as_graph || matches!(*error.fault, Fault::Other(Other::Graph))
    };
    for file in [
        "Ashby,Burton, 12\nBurton,Market Corby, 30",
        ",k1,k2\nk1,0.0,1.0\nk2,1.0,0.0",
        "0 3 INF\nINF 0 8\n2 INF 0",
        "edges = [[0,1],[0,2],[1,2]]",
    ] {
        assert!(suggests_graph(file) && read_graph(file, "--graph").is_ok(), "{file:?}");
    }
    assert!(!suggests_graph("S..\n.?.\n..E"));
    assert_error("S.#\n..E", "--skip-lines 1", Kind::SkipLinesWithoutGraph, 0);
    crate::says("0 1 1\n1 0 0\n1 0 0", "", "may be an adjacency matrix (--graph)");
}

const PREFIXES: &[&str] = &[
    "",
    "A -- B\n",
    "A: B\n",
    "{'A': [",
    "graph {",
    "2 1\n",
    ",A,B\n",
    "0 1 0\n",
    "from,to\n",
    "e = [[",
    "p sp 2 1\n",
    "{\"nodes\": [1], \"edges\": [[",
];
const FRAGMENTS: &[&str] = &[
    "A", "B", "北", "0", "1", "2", "11", "-3", "1e308", "2.5", " ", " ", "\n", "\n", "\r", "\t",
    "--", "->", "<-", "-", ":", ",", ";", "=", "(", ")", "[", "]", "{", "}", "\"", "'", "\\", "#",
    " at ", "start ", "set", "inf", "weight", "pos", "\x1b",
];
const OPTIONS: &[&str] =
    &["", "--graph", "--directed", "--graph-format lists", "--graph-format matrix"];

proptest! {
    #![proptest_config(crate::seeded(4000))]

    #[test]
    fn random_text_never_panics_or_prints_a_control_character(
        prefix in select(PREFIXES),
        fragments in prop::collection::vec(select(FRAGMENTS), 0..24),
        options in select(OPTIONS),
    ) {
        let file = prefix.to_owned() + &fragments.concat();
        let output = match format::read(file.as_bytes(), &parse_hints(options)) {
            Ok((world, reading @ Reading::Graph(_))) => {
                format_graph(world.graph().unwrap()) + &Lang::En.read_as(&reading)
            }
            Ok((_, reading)) => Lang::En.read_as(&reading),
            Err(error) => Lang::En.refusal(&error),
        };
        prop_assert!(!output.contains(char::is_control), "{}", output);
    }
}
