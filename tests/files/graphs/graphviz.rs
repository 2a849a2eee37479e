//! Graphviz's DOT language.

use mazewave::format::{GraphErrorKind as Kind, MAX_SUBGRAPH_DEPTH};

use super::{assert_error, assert_graph, read_graph};

#[test]
fn operands_may_be_lists_ports_or_subgraphs() {
    let files = [
        "digraph { a -> b, c; }",
        "digraph { a:out:n -> b:in; <a> -> \"\" + \"c\" }",
        "/* roads */ DiGraph G // one way\n{ a; subgraph s /* } */ { b; c } a -> subgraph s { } }",
        "digraph { a; b; a -> { c { b c } } [weight=\"\"] }",
        "A title\ndigraph { rankdir=LR; a -> b; a -> c }\ngraph { another }",
    ];
    assert_graph(&files, "", "a>b,c b> c>");
}

#[test]
fn defaults_belong_to_their_subgraph() {
    let file = "digraph { subgraph s { edge [weight=5]; a -> b } b -> c; subgraph s { c -> d } }";
    assert_graph(&[file], "", "a>b:5 b>c c>d:5 d>");
}

#[test]
fn later_statement_changes_an_edge_only_if_it_identifies_it() {
    assert_graph(&["strict graph { a -- b; b -- a [weight=9]; a -- b }"], "", "a>b:9 b>a:9");
    assert_graph(&["digraph { a -> b [key=k]; a -> b [key=k weight=9] }"], "", "a>b:9 b>");
    assert_graph(&["digraph { a -> b; a -> b [weight=9] }"], "", "a>b b>");
}

#[test]
fn dir_applies_only_in_a_digraph() {
    let file = "digraph { edge [dir=none]; A -> B; A -> C [dir=forward]; A -> D [dir=back] }";
    assert_graph(&[file], "", "A>B,C B>A C> D>A");
    assert_graph(&["graph { A -- B [dir=forward] }"], "", "A>B B>A");
}

#[test]
fn backslash_escapes_only_a_quote() {
    let file = r#"digraph { "C:\bin" -> "say \"hi\"" -> "" -> 1st }"#;
    assert_graph(&[file], "", r#"C:\bin>say "hi" say "hi">"" "">1st 1st>"#);
}

#[test]
fn label_with_a_quantity_is_a_cost_or_a_question() {
    let with_label = |label| format!("digraph {{ a -> b [label={label}] }}");
    for label in ["7", "\" 7 km\"", "\"$7\"", "\"cost: 7\"", "<<b>7</b>>", "\"9 h\" weight=7"] {
        assert_graph(&[&with_label(label)], "", "a>b:7 b>");
    }
    for label in ["yes", "a7", "\"0,1\"", "\"7/a\"", "\"7th\""] {
        assert_graph(&[&with_label(label)], "", "a>b b>");
    }
    for label in ["\"2 h 30 min\"", "\"A1 (7 km)\"", "\"1,5 km\""] {
        assert_error(&with_label(label), "", Kind::AmbiguousLabel, 1);
    }
    let mixed_units = "graph { a -- b [label=\"7 km\"]\nb -- c [label=\"300 m\"] }";
    assert_error(mixed_units, "", Kind::AmbiguousLabel, 2);
}

#[test]
fn error_has_its_own_line_and_not_that_of_the_same_text() {
    for (file, kind, line) in [
        ("digraph {\na -> b\nb -> ;\n}", Kind::InvalidGraphviz, 3),
        ("digraph {\n/*\n*/ a -- b\n}", Kind::InvalidGraphviz, 3),
        ("digraph {\na }\nb }", Kind::InvalidGraphviz, 3),
        ("digraph {\na -> b /* unclosed\n}", Kind::InvalidGraphviz, 2),
        ("digraph { -4\na -> b [weight=-4]\n}", Kind::NegativeCost, 2),
        ("graph { x\na [pos=x] }", Kind::InvalidPosition, 2),
    ] {
        assert_error(file, "", kind, line);
    }
}

#[test]
fn nesting_and_edge_count_are_limited() {
    let nest = |depth, body| format!("graph {{{}{body}{}}}", "{".repeat(depth), "}".repeat(depth));
    assert_eq!(read_graph(&nest(MAX_SUBGRAPH_DEPTH, "a"), "").unwrap().0.node_count(), 1);
    assert_error(&nest(MAX_SUBGRAPH_DEPTH, "a --"), "", Kind::InvalidGraphviz, 1);
    assert_error(&nest(99_999, "a"), "", Kind::NestedTooDeep, 1);
    let nodes = (0..6000).map(|number| number.to_string()).collect::<Vec<_>>().join(" ");
    assert_error(&format!("graph {{ {{{nodes}}} -- {{{nodes}}} }}"), "", Kind::TooLarge, 1);
}
