//! Edges, adjacency lists and mappings, which open without an option.

use mazewave::format::{self, End, GraphErrorKind as Kind, Hints};
use mazewave::words::Lang;

use super::{assert_error, assert_graph, parse_hints, read_graph};
use crate::reads;

#[test]
fn self_describing_forms_give_the_same_graph() {
    let plain = [
        "A -- B\nA -- C",
        "My first graph\n# two edges\nA--B; A — C // the second",
        "A - B\nA - C",
        "A <-> B, C",
        "Week 3 - roads\nA -- B\nA -- C",
        "1. A -- B\n• A -- C",
        "A: B -> C -> NULL\nB: A\nC: A",
        "graph { A -- {B, C} }",
        "A: B C\nB: A\nC: A",
        "Adjacency lists:\nA：B，C\nB：A\nC：A",
        "graph = {\n  'A': ['B', 'C'],  # two\n  'B': ('A',),\n  'C': set(['A']),\n}\nprint(graph)",
        "{\"A\": [\"B\", \"C\"], \"B\": [\"A\"], \"C\": [\"A\"]}",
        "/* c */\nstrict Graph G { node [shape=box]; A -- {B C} [color=\"red\"]; {rank=same; B C} }",
    ];
    assert_graph(&plain, "", "A>B,C B>A C>A");
    let with_costs = [
        "A -> B 7\nA -> C 2.5",
        "A→B: 7\nA --> C (2.5)",
        "A -> B, 7\nC <- A [weight=2.5]",
        "A: B 7, C 2.5\nB:\nC:",
        "A: B(7) C(2.5)",
        "A: [(B, 7), (C, 2.5)]\nB: []",
        "{\"A\": {\"B\": 7, \"C\": 2.5}, \"B\": {}}",
        "{'A': [(7, 'B'), (2.5, 'C')], 'B': None}",
        "{'A': {'B': {'weight': 7}, 'C': {'weight': 2.5}}}",
        "digraph { A -> B [label=\"7\"]; edge [weight=2.5]\n subgraph s { A -> C [label=<<b>x</b>>] } }",
    ];
    assert_graph(&with_costs, "", "A>B:7,C:2.5 B> C>");
}

#[test]
fn names_may_be_numbers_chinese_or_several_words() {
    assert_graph(
        &["0: 1 2\n1: 0 2\n2: 0 1", "{0: [1, 2], 1: [0, 2], 2: [0, 1]}"],
        "",
        "0>1,2 1>0,2 2>0,1",
    );
    assert_graph(
        &[
            "北京 -> 上海 3",
            "{\"\\u5317\\u4eac\": {\"上海\": 3}}",
            "digraph { 北京 -> 上海 [weight=3] }",
        ],
        "",
        "北京>上海:3 上海>",
    );
    assert_graph(
        &["New York -> St-Denis 3", "New York: St-Denis 3", "“New York” -> 'St-Denis' 3"],
        "",
        "New York>St-Denis:3 St-Denis>",
    );
    assert_graph(
        &["Room 1 -> Room 2\nRoom 2 -> Room 3 5"],
        "",
        "Room 1>Room 2 Room 2>Room 3:5 Room 3>",
    );
    assert_graph(&["1: 2 3\n2: 4, 5"], "", "1>2,3 2>4,5 3> 4> 5>");
    assert_graph(&["A: B(7) C(2)\nB: C 1, A 7"], "", "A>B:7,C:2 B>C,A:7 C>");
    assert_graph(&["1: 2 7, 3 4\n2: 3 5"], "", "1>2:7,3:4 2>3:5 3>");
    assert_graph(&["\"\x1b[2J\" -> B"], "", "\\u{1b}[2J>B B>");
}

#[test]
fn tuple_of_numbers_is_neighbours_unless_it_holds_a_cost() {
    let files = ["{0: (1, 2), 1: (0, 2), 2: (0, 1)}", "0: (1, 2)\n1: (0, 2)\n2: (0, 1)"];
    assert_graph(&files, "", "0>1,2 1>0,2 2>0,1");
    assert_graph(&["1: (2, 7)\n2: (3, 5)", "{1: [(2, 7)], 2: [(3, 5)]}"], "", "1>2:7 2>3:5 3>");
    assert_graph(
        &["{'A': ('B', 7)}", "at = {'A': (3, 5)}\ng = {'A': {'B': 7}}\nh = {'A': 6}"],
        "",
        "A>B:7 B>",
    );
}

#[test]
fn name_that_occurs_only_before_numbers_needs_quotes() {
    let rooms = |first, second| format!("Hall -> {first}\nHall -> Attic\nAttic -> {second}");
    assert_error(&rooms("Room 1", "Room 2"), "", Kind::MaybeNumberedName, 3);
    assert_error("Hall -- Room 1\nHall -- Room 2", "", Kind::MaybeNumberedName, 2);
    let quoted = rooms("\"Room 1\"", "\"Room 2\"");
    assert_graph(&[&quoted], "", "Hall>Room 1,Attic Room 1> Attic>Room 2 Room 2>");
    let costs = [&*rooms("Room (3)", "Room (2)"), &(rooms("Room 3", "Room 2") + "\ngoal Room")];
    assert_graph(&costs, "", "Hall>Room:3,Attic Room> Attic>Room:2");
    assert_graph(&["Hall: Room 3, Room 2"], "--graph", "Hall>Room:2 Room>");
    assert_graph(&["A -> Room 3\nA -> B"], "", "A>Room:3,B Room> B>");
}

#[test]
fn loops_are_kept_and_repeats_are_merged() {
    let file = "A -- A\nA -- B 5\nA -- C\nB -- A 3\nD";
    assert_graph(&[file], "", "A>A,B:3,C B>A:3 C>A D>");
    let (_, reading) = read_graph(file, "").unwrap();
    assert_eq!((reading.edges, reading.without_costs, reading.has_repeats), (3, 2, true));
}

#[test]
fn option_names_any_node() {
    let file = "\"1st Street\" -- \"-1,2\"\n\"(3, 4)\" -- \"5 6\"\nHall -- \"7,8\"";
    for (option, expected) in [
        ("1st Street", "1st Street"),
        ("-1,2", "-1,2"),
        ("3,4", "(3, 4)"),
        ("5 6", "5 6"),
        ("(7, 8)", "7,8"),
        ("hall", "Hall"),
    ] {
        let hints = Hints { starts: vec![option.parse().unwrap()], ..Hints::default() };
        let (world, _) = format::read(file.as_bytes(), &hints).unwrap();
        let graph = world.graph().unwrap();
        assert_eq!(graph.name(graph.starts[0]), expected);
    }
    let error = read_graph("A -- B", "--goal Z").unwrap_err();
    assert!(matches!(&*error.fault, format::Fault::NoSuchNode { known, .. } if known == "A, B"));
}

#[test]
fn many_positions_may_precede_the_first_edge() {
    let positions: Vec<String> = (0..3000).map(|index| format!("n{index} at {index},0")).collect();
    let (graph, _) = read_graph(&(positions.join("\n") + "\nn0 -- n1"), "").unwrap();
    assert_eq!((graph.positions().map(<[_]>::len), graph.edge_count()), (Some(3000), 1));
}

#[test]
fn repeated_start_lines_give_each_start_once() {
    let (graph, _) = read_graph("A -- B\nB -- C\nstart C\nstart A\nstart C", "").unwrap();
    assert_eq!(graph.starts.iter().map(|&node| graph.name(node)).collect::<Vec<_>>(), ["C", "A"]);
}

#[test]
fn invalid_statement_is_reported_with_its_line() {
    for (file, kind, line) in [
        ("A -- B\nB --\nC -- D", Kind::InvalidEdge, 2),
        ("A -- B\nB C", Kind::InvalidEdge, 2),
        ("A B\nB -- C\nA -- C", Kind::InvalidEdge, 1),
        ("A -- B\nB-C", Kind::MaybeTwoNames, 2),
        ("A -> B 1\nB -> C seven", Kind::MaybeTwoNames, 2),
        ("A -> B 1\nB -> C 2,5", Kind::InvalidEdge, 2),
        ("A -> B 1\nB -> C -2", Kind::NegativeCost, 2),
        ("A -> B 1e30", Kind::InvalidCost, 1),
        ("A -- B\nstart Q", Kind::UnknownEndpoint(End::Start), 2),
        ("A: B C\nB: A\nC A", Kind::InvalidList, 3),
        ("{'A': ['B'],\n'B': ['A']\n'C': []}", Kind::InvalidEntry, 2),
        ("\n{'A': ['B'],\n'B': ['A'", Kind::UnclosedBracket, 2),
        ("{'A': ['B'],\n'B': ['C, 'D']}", Kind::InvalidNeighbour, 2),
    ] {
        assert_error(file, "", kind, line);
    }
    let gbk = b"\xb1\xb1\xbe\xa9 -- \xc9\xcf\xba\xa3 3\nA -- B 1";
    let error = format::read(&gbk[..], &parse_hints("")).unwrap_err();
    assert!(Lang::En.refusal(&error).contains("save the file as UTF-8"));
}

#[test]
fn maze_that_resembles_a_graph_is_still_a_maze() {
    for file in [
        "Week 1 -> Week 2\nS.#\n..E",
        "name: garden\nlevel: 3\nS.#\n..E",
        "{\"maze\": [\"S.#\", \"..E\"]}",
        "{\"maze\": [[2, 0, 1], [0, 0, 3]], \"size\": [2, 3]}",
    ] {
        let (world, _) = format::read(file.as_bytes(), &Hints::default())
            .unwrap_or_else(|error| panic!("{file}: {error:?}"));
        assert_eq!(crate::written(world.maze().expect(file)), "S.#\n..E\n");
    }
    reads("S--#\n#--E", "", "S..#/#..E");
}
