//! Adjacency matrices.

use mazewave::format::GraphErrorKind as Kind;

use super::{assert_error, assert_graph};

#[test]
fn no_edge_has_many_spellings() {
    let files = [
        "0 7 0\n0 0 2\n0 0 0",
        "Distance matrix\n3\n0,7,inf\ninf,0,2\ninf,inf,0",
        "0 7 -1\n-1 0 2\n-1 -1 0",
        "- 7 0\n0 - 2\n0 0 -",
        "[[0, 7, 0], [0, 0, 2], [0, 0, 0]]",
        "np.array([[0 7 0]\n [0 0 2]\n [0 0 0]])",
        "int g[3][3] = {{0, 7, INF}, {INF, 0, 2}, {INF, INF, 0}};",
        ",0,1,2\n0,0.0,7.0,0.0\n1,0.0,0.0,2.0\n2,0.0,0.0,0.0",
        "  0 1 2\n0 0 7 0\n1 0 0 2\n2 0 0 0",
    ];
    assert_graph(&files, "--graph", "0>1:7 1>2:2 2>");
    assert_graph(&["0 0\ninf 0", "0 0\n-1 0"], "--graph", "0>1:0 1>");
    assert_graph(&["011\n100\n100", "3 3\n0 1 1\n1 0 0\n1 0 0"], "--graph", "0>1,2 1>0 2>0");
}

#[test]
fn rows_and_columns_may_have_labels() {
    let files = [
        ",A,B\nA,0,4\nB,4,0",
        "\tA\tB\nA\t\t4\nB\t4\t",
        "city;A;B\nA;0;4,0\nB;4,0;0",
        "  A B\nA 0 4\nB 4 0",
        "A B\n0 4\n4 0",
        "A 0 4\nB 4 0",
    ];
    assert_graph(&files, "--graph", "A>B:4 B>A:4");
    assert_graph(&[",4,2\n4,,1\n2,1,"], "--graph", "0>1:4,2:2 1>0:4,2 2>0:2,1");
}

#[test]
fn frequent_huge_value_is_settled_by_wall() {
    let file = "0 4 9999\n9999 0 6\n9999 9999 0";
    assert_error(file, "--graph", Kind::MaybeNoEdgeValue, 1);
    assert_graph(&[file], "--graph --wall 9999", "0>1:4 1>2:6 2>");
    assert_graph(&[file], "--graph --wall 0", "0>1:4,2:9999 1>0:9999,2:6 2>0:9999,1:9999");
    assert_error("A -- B", "--graph --wall 9999", Kind::WallWithoutMatrix, 0);
}

#[test]
fn graph_format_decides_between_three_edges_and_a_matrix() {
    assert_graph(
        &["0 1 2\n1 2 3\n2 0 4"],
        "--graph-format matrix",
        "0>1,2:2 1>0,1:2,2:3 2>0:2,2:4",
    );
    assert_graph(&["0 1 2\n2 0 3\n1 2 0"], "--graph-format edges --directed", "0>1:2 1>2:0 2>0:3");
}

#[test]
fn malformed_matrix_is_reported_with_its_line() {
    assert_error("0 1 0 1\n1 0 1\n0 1 0 1\n1 0 1 0", "--graph", Kind::NotSquare, 2);
    assert_error("4\n0 1 0 1\n1 0 1 0\n0 1 0\n1 0 1 0", "--graph", Kind::NotSquare, 4);
    assert_error(",A,B,C\nA,0,1,0\nC,1,0,1\nB,0,1,0", "--graph", Kind::NotSquare, 3);
    assert_error(",A,B,C\nA,0,1,0\nB,1,0,1", "--graph", Kind::NotSquare, 1);
    assert_error("A B C\nA 0 1 0\nB 1 0 l\nC 0 1 0", "--graph", Kind::InvalidCost, 3);
}
