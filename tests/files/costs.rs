//! Mazes whose numbers are costs.

use proptest::prelude::*;
use proptest::sample::select;

use crate::round_trip::{any_maze, reread};
use crate::{reads, refuses, says, written};

const MAZE: &str = "costs/S15#/1720/#48E";

#[test]
fn digits_are_costs_under_the_heading_among_plain_cells_or_with_the_flag() {
    for (file, flags) in [
        ("costs\nS15#\n1720\n#48E", ""),
        ("\u{feff}Costs:\r\nS15#\r\n.720\r\n#48E\r\n\r\n", ""),
        ("S15#\n.720\n#48E", ""),
        ("Week 4\nS 1 5 #\n. 7 2 0\n# 4 8 E", ""),
        ("costs,,,\nS,1,5,#\n1,7.0,2,0\n#,4,8,E", ""),
        ("ｓ１５＃\n１７２０\n＃４８ｅ", "--costs"),
        ("3 4\n1 1 5 -1\n1 7 2 0\n-1 4 8 1", "--costs --wall -1"),
        ("grid = [[1, 1, 5, '#'],\n  [1, 7, 2, 0],\n  ['#', 4, 8, 1]]", "--costs"),
    ] {
        reads(file, flags, MAZE);
    }
    for file in [
        "{\"grid\": [[1, 5], [7, 1]]}",
        "[\n [\n  1,\n  5\n ],\n [\n  7,\n  1\n ]\n]",
        "int g[2][2] = {{1, 5}, // top\n {7, 1}};",
    ] {
        reads(file, "--costs", "costs/S5/7E");
    }
    says("[[[1, 5], [7, 1]], [[2, 2], [2, 1]]]", "--costs", "2x2x2");
    says("S15#\n.720\n#48E", "", "costs");
}

#[test]
fn a_row_with_the_only_start_or_goal_is_no_title() {
    reads("S99\n.#.\n..E", "", "costs/S99/1#1/11E");
    reads("S . .\n. # .\n9 9 E", "", "costs/S11/1#1/99E");
    reads("E12\nS#.\n..E", "", "S#./..E");
}

#[test]
fn digits_that_were_walls_and_ends_still_are() {
    reads("2010\n0003", "", "S.#./...E");
    reads("S010\n000E", "", "S.#./...E");
}

#[test]
fn what_is_no_cost_is_refused_by_name() {
    for cost in ["65536", "-3", "2.5", "x"] {
        refuses(format!("costs\nS 1 1\n1 {cost} E"), "", &format!("found \"{cost}\""));
    }
    refuses("costs\nS11\n1E", "", "line 3, column 1: this row has 2 cells");
    refuses("NaN,12,5\n1,70,2\n9,4,1", "--costs", "NaN");
    refuses("1,12,5\n1,70,2\n9,n/a,1", "--costs", "n/a");
    refuses("{\"grid\": [[1, 5], [7, 1]], \"start\": [1, 0]}", "--costs", "line 1");
}

#[test]
fn an_empty_cell_never_moves_the_rest_of_its_row() {
    refuses("costs\n1,,5\n7,2,", "", "line 2, column 3: found an empty cell");
    refuses("costs\n1,,5\n7,,2", "", "line 2, column 3: found an empty cell");
    refuses("1\t\t5\n7\t\t2", "--costs", "line 1, column 3: found an empty cell");
    refuses("1,5,\n,7,2", "--costs", "line 2, column 1: found an empty cell");
    refuses("[[1,,5], [7,,2]]", "--costs", "empty cell");
    for margin in
        [",1,5,,\n,7,1,,", "|1|5|\n|7|1|", "\t1\t5\n\t7\t1", "1,\t5\n7,\t1", "(1, 5), (7, 1)"]
    {
        reads(margin, "--costs", "costs/S5/7E");
    }
}

#[test]
fn size_header_is_skipped_only_if_it_matches_the_rows() {
    for header in ["2 3", "3 2", "2\n3", "1\n2 3", "1\n2\n3"] {
        for rows in ["1 5 2\n7 4 1", "152\n741", "1,5,2\n7,4,1\n0 0"] {
            reads(format!("{header}\n{rows}"), "--costs", "costs/S52/74E");
        }
    }
    reads("2\n1 5\n7 1", "--costs", "costs/S5/7E");
    reads("costs\n2\n15\n71\n0", "", "costs/S5/7E");
    reads("2 2\n15\n71", "--costs", "costs/S5/7E");
    says("2 2 2\n15\n71\n\n22\n21", "--costs", "2x2x2");
    says("2\n1 5\n7 1\n3\n1 2 3\n4 5 6\n7 8 9\n0", "--costs", "first of several");
    // A line with the shape of a row is a row.
    says("2 2\n1 5\n7 1", "--costs", "3x2");
    for file in ["2 9\n1 5 2\n7 4 1", "3\n1 5 2\n7 4 1", "2 3\n1 5 2\n7 4 1\n1 1\n2 3"] {
        refuses(file, "--costs", "this row has 3 cells");
    }
}

#[test]
fn costs_above_one_byte_are_read() {
    reads("300,65535\n256,4445", "--costs", "costs/S300 65535/256 E4445");
    reads("300,999\n256,4445", "--costs --start 256 --goal 999", "costs/300 E999/S256 4445");
    reads("3,999\n2,4", "--costs --start 2 --goal 999", "costs/3 E/S2 4");
    for file in ["\"1,200\",5\n\"2,300\",7", "1,200\t5\n2,300\t7"] {
        refuses(file, "--costs", "found \"1,200\"");
    }
    reads("\"1,200\"\n\"2,300\"", "--costs", "costs/S 200/2 E300");
}

#[test]
fn a_number_among_the_walls_is_one_wall() {
    reads("1 2 -1\n255 5 1", "--costs --wall -1,255", "costs/S2#/#5E");
    reads("1 2 x\n* 5 1", "--costs --wall x*", "costs/S2#/#5E");
}

#[test]
fn several_symbols_may_mark_one_end() {
    reads("a 2 b\n3 4 E", "--costs --start a --start b", "costs/S2S/34E");
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn saving_loses_no_cost(
        (maze, costs) in (any_maze(), select(&[1, 9, 255, u16::MAX][..])).prop_flat_map(|(maze, most)| {
            let costs = prop::collection::vec(0..=most, maze.size().count());
            (Just(maze), costs)
        }),
    ) {
        let maze = maze.with_costs(costs);
        prop_assert_eq!(reread(written(&maze)), Ok(maze.clone()), "{}", written(&maze));
    }
}

#[test]
fn the_numbers_of_columns_are_no_row_of_costs() {
    for header in ["0,1,2,3,4", "1,2,3,4,5"] {
        reads(format!("{header}\nS,.,#,.,E\n.,.,#,.,.\n"), "", "S.#.E/..#..");
    }
    let header: Vec<String> = (0..12).map(|number| number.to_string()).collect();
    let wide = format!("{}\nS,.,#,.,.,.,.,.,.,.,.,E\n.,.,#,.,.,.,.,.,.,.,.,.\n", header.join(","));
    reads(wide, "", "S.#........E/..#.........");
    refuses("0,1,2\nS,5,#\n7,2,E\n", "--costs", "mere numbering");
    refuses("0,S,5\n1,7,2\n2,#,E\n", "--costs", "mere numbering");
    says("costs\n0,1,2\nS,5,#\n7,2,E\n", "", "3x3");
    says("1,2,3\n4,5,6\n", "--costs", "2x3");
}
