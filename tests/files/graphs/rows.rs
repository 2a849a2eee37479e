//! Rows of edges from spreadsheets, online judges and networkx, and lists without colons.

use std::ops::RangeInclusive;

use mazewave::format::{End, GraphErrorKind as Kind, GraphNote};

use super::{assert_error, assert_graph, read_graph};

#[test]
fn edges_are_the_same_in_every_dialect() {
    let files = [
        "A B 7\nB C 2.5",
        "A B 7 # a comment, with a comma\nB C 2,5",
        "A,B,7\nB , C , 2.5,,\n,,",
        "A\t\tB\t7\nB\tC\t\t2.5",
        "A;B;7\nB;C;2,5",
        "A，B，7\nB，C，2.5",
        "'A','B',7\n\"B\", \"C\", 2.5",
        "sep=|\nA|B|7\nB|C|2.5",
        "A-B 7\nB-C 2.5",
        "(A, B, 7),\n(B, C, 2.5)",
        "G.add_edge('A', 'B', weight=7)\nG.add_edge('B', 'C', weight=2.5)",
        "A B {'weight': 7, 'colour': 'red'}\nB C {'weight': 2.5}",
        "Roads of the region\nA B 7\nB C 2.5\nEND OF INPUT",
        "Bus routes,,\nfrom,to,km\nA,B,7\nfrom,to,km\nB,C,2.5",
        "u v w\nA B 7\nB C 2.5",
        "km,toStop,fromStop\n7,B,A\n2.5,C,B",
        ",source,target,year,weight\n0,A,B,1999,7\n1,B,C,2004,2.5",
        "| from | to | cost |\n|---|---|---|\n| A | B | 7 |\n| B | C | 2.5 |",
    ];
    assert_graph(&files, "--directed", "A>B:7 B>C:2.5 C>");
}

#[test]
fn csv_fields_are_names_as_they_stand() {
    for [a, b, c] in [
        ["Paris", "Rome (IT)", "[Oslo]"],
        ["Hall", "Room #1", "Room #2"],
        ["http://a.org", "http://b.org", "http://c.org"],
        ["10:30", "11:45", "12:00"],
        ["A - north", "B - south", "New York"],
    ] {
        let files = [&*format!("{a},{b}\n{b},{c}"), &format!("{a}\t{b}\n{b}\t{c}")];
        assert_graph(&files, "--directed", &format!("{a}>{b} {b}>{c} {c}>"));
    }
    assert_graph(&["\"a, b\",\"c\"\"d\""], "--directed", "a, b>c\"d c\"d>");
}

#[test]
fn ambiguous_first_row_is_settled_by_skip_lines() {
    let file = "u,v\nA,B\nB,C";
    assert_error(file, "--directed", Kind::MaybeHeader, 1);
    assert_graph(&[file], "--directed --skip-lines 1", "A>B B>C C>");
    assert_graph(&[file], "--directed --skip-lines 0", "u>v v> A>B B>C C>");
    assert_graph(&["1 2\n3 4", "u v\n1 2\n3 4"], "--directed", "1>2 2> 3>4 4>");
    assert_error("Roads\nA B\nB C", "--graph", Kind::MaybeHeader, 1);
    assert_error("Graph 1\n1 2\n2 3", "--graph", Kind::MaybeHeader, 1);
    assert_error("source,target\nsource,a\na,sink", "--graph", Kind::MaybeHeader, 1);
    assert_error("junk !\nA B\nB C D E", "--graph --skip-lines 1", Kind::MaybeLists, 3);
}

#[test]
fn reading_names_the_cost_column_and_the_ignored_ones() {
    let (_, reading) = read_graph("from,to,km,minutes\nX,Y,2,5", "--graph").unwrap();
    let [GraphNote::CostField(cost), GraphNote::IgnoredField(ignored)] = &reading.notes[..] else {
        panic!("{reading:?}");
    };
    assert_eq!([cost.to_string(), ignored.to_string()], ["\"km\"", "\"minutes\""]);
    assert_eq!(reading.skipped, [RangeInclusive::new(1, 1)]);
    assert_error("from,to,p,q\nX,Y,2,5", "--graph", Kind::AmbiguousCostField, 1);
    assert_graph(&["Source,Target,Type\n1,2,Directed\n2,3,Undirected"], "--graph", "1>2 2>3 3>2");
}

#[test]
fn similar_names_are_reported_and_equivalent_ones_are_merged() {
    assert_graph(&["Zo\u{eb},Ash\nAsh,Zoe\u{308}"], "--directed", "Zoë>Ash Ash>Zoë");
    for typo in ["ash", "Ash.", "Ａｓｈ"] {
        let (_, reading) = read_graph(&format!("Ash,Elm\nElm,{typo}"), "--graph").unwrap();
        assert!(matches!(reading.notes[..], [GraphNote::SimilarNames(_)]), "{typo}");
    }
}

#[test]
fn counts_declare_the_nodes_and_are_never_an_edge() {
    let files = [
        "4 2\n3 2 7\n2 1 5",
        "4\n2\n3 2 7\n2 1 5",
        "4 2 3\n3 2 7\n2 1 5",
        "4 2 3 1\n3 2 7\n2 1 5",
        "4 2\n3\n3 2 7\n2 1 5",
        "4\n2\n3 2 7\n2 1 5\n3 1",
        "4 2\n3 2 7\n2 1 5\n0 0 0",
        "c a comment\np sp 4 2\na 3 2 7\na 2 1 5",
    ];
    assert_graph(&files, "--directed", "1> 2>1:5 3>2:7 4>");
    assert_graph(&["3 1\n0 1", "3 1\n0 1\n-1 -1"], "--graph", "0>1 1>0 2>");
    assert_graph(&["3\n1 2\n1 3", "p edge 3 2\ne 1 2\ne 1 3"], "--graph", "1>2,3 2>1 3>1");
    // 7 is not one of three nodes, so it is a cost.
    assert_graph(&["3 2 7\n1 2 5\n1 3 4"], "--directed", "3>2:7 2> 1>2:5,3:4");
}

#[test]
fn numbers_after_the_counts_are_the_start_and_the_goal() {
    let (graph, reading) = read_graph("4 2 3 1\n3 2\n2 1", "--graph").unwrap();
    assert_eq!([graph.starts[0], graph.goals()[0]].map(|node| graph.name(node)), ["3", "1"]);
    let notes = [GraphNote::HeaderEndpoint(End::Start, 3), GraphNote::HeaderEndpoint(End::Goal, 1)];
    assert_eq!(reading.notes, notes);
    assert_error("4 2 9\n3 2\n2 1", "--graph", Kind::UnknownEndpoint(End::Start), 1);
    assert_graph(&["4 2 9\n3 2\n2 1"], "--directed --start 3", "1> 2>1 3>2 4>");
}

#[test]
fn last_line_ends_the_file_only_if_it_fits_no_row_above() {
    for last_line in ["END", "end of data", "0 0", "-1 -1", "0"] {
        let file = format!("1 2\n2 3\n3 1\n{last_line}");
        assert_graph(&[&file], "--directed", "1>2 2>3 3>1");
        let (_, reading) = read_graph(&file, "--graph").unwrap();
        assert!(matches!(reading.notes[..], [GraphNote::Terminator(_)]), "{file:?}");
    }
    assert_graph(&["0 1\n1 2\n0 0"], "--directed", "0>1,0 1>2 2>");
}

#[test]
fn lists_need_no_colons() {
    let files = [
        "1 2 3\n2 1\n3 1",
        "1,2,3\n2,1\n3,1",
        "3\n1 2 3\n2 1\n3 1",
        "3 2\n1 2 3\n2 1\n3 1",
        "1 2 2 3\n2 1 1\n3 1 1",
        "# networkx writes each edge once\n1 2 3\n2\n3",
    ];
    assert_graph(&files, "--graph", "1>2,3 2>1 3>1");
    assert_graph(&["1 2 3\n2\n3"], "--directed", "1>2,3 2> 3>");
    assert_graph(&["a b,8 c,2\nb c,5", "a\tb,8\tc,2\nb\tc,5"], "--graph", "a>b:8,c:2 b>c:5 c>");
    assert_graph(&["a b 8 c 2\nb c 5"], "--graph-format lists", "a>b:8,c:2 b>c:5 c>");
    assert_error("a b\nb c d", "--graph", Kind::MaybeLists, 2);
    assert_graph(&["a b\nb c d"], "--graph-format lists", "a>b b>c,d c> d>");
}

#[test]
fn unexplained_row_is_reported_with_its_line() {
    for (file, kind, line) in [
        ("1 2\n1 3\n3 4 5 6", Kind::InvalidRow, 3),
        ("1,2\n2,3\n3 4,5\n5,1", Kind::InvalidRow, 3),
        ("A,B\nB,C\nC A", Kind::InvalidRow, 3),
        ("A-B,7\nB-C,3", Kind::InvalidRow, 1),
        ("Ash 1.5 2.5\nElm 4.5 2.5\nAsh Elm 4", Kind::InvalidRow, 1),
        ("A B 7\nB C\nC D 2", Kind::UnevenRow, 2),
        ("A,B,4\nB,C,#REF!", Kind::InvalidCost, 2),
        ("A,B,5\nB,C,\"1,234\"", Kind::InvalidCost, 2),
        ("A;B;2,5\nB;C;1.234", Kind::InvalidCost, 2),
        ("A,B\nB,\"C\nC,D", Kind::UnclosedQuote, 2),
        ("A,#1\n#1,B", Kind::MaybeComment, 2),
        ("3 2\n1 2 7\n2 33 1", Kind::NodeOutOfRange, 3),
        ("3 5\n1 2 7\n2 3 1", Kind::WrongCounts, 1),
        ("99999999999 1\n1 2 3", Kind::TooLarge, 1),
        ("p sp 2 1\na 1 3 7", Kind::NodeOutOfRange, 2),
        ("p sp 2 2\na 1 2 7", Kind::InvalidDimacs, 1),
    ] {
        assert_error(file, "--graph", kind, line);
    }
}
