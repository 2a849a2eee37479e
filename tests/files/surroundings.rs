//! Titles, numbers and blank lines around and among the rows.

use mazewave::format::Hints;
use mazewave::words::Lang;

use crate::{reads, refuses, says};

const MAZE: &str = "S.#./.#../...E";
const GRIDS: [&str; 4] =
    ["S.#.\n.#..\n...E", "2010\n0100\n0003", "2,0,1,0\n0,1,0,0\n0,0,0,3", "S #\n #\n   E"];

#[test]
fn titles_and_footers_are_skipped() {
    for grid in GRIDS {
        for title in ["Maze", "# Maze 1", "Week 3 (easy)", "第三周：迷宫", "sep=;", "Lab 2\n-----"]
        {
            reads(format!("{title}\n{grid}"), "", MAZE);
        }
        reads(format!("```text\n{grid}\n```\nGood luck!"), "", MAZE);
        reads(format!("maze = \"\"\"\n{grid}\n\"\"\""), "", MAZE);
    }
}

#[test]
fn the_reading_is_one_line_in_each_language() {
    let (_, reading) = mazewave::format::read(&b"Week 3\n001\n100"[..], &Hints::default()).unwrap();
    assert_eq!(
        Lang::En.read_as(&reading),
        "2x3 digits, assumed start (0, 0) and goal (1, 2), 1 is wall, skipped line 1"
    );
    assert_eq!(
        Lang::Zh.read_as(&reading),
        "2x3 数字网格，默认起点 (0, 0)、终点 (1, 2)，1 是墙，跳过第 1 行"
    );
    says("Week 3\nby Li\nS.#\n#.E\nThe end", "", "skipped lines 1-2, 5");
}

#[test]
fn text_among_the_rows_is_an_error() {
    refuses("S.#.\n.#..\nand then\n...E", "", "line 3, column 1: found \"and then\"");
}

#[test]
fn numbers_that_match_the_grid_are_its_size() {
    for grid in GRIDS {
        for header in ["3 4", "4 3", "3,4", "3x4", "3\n4", "1 3 4", "1\n3 4"] {
            reads(format!("{header}\n{grid}"), "", MAZE);
        }
        refuses(format!("5 4\n{grid}"), "--start 0,0", "not the size of this 3x4 grid");
    }
    refuses("2 0 1\n0 1 3\n0 0", "", "line 3");
    reads("3\n201\n010\n003", "", "S.#/.#./..E");
    reads("2 2\n0 1\n0 0", "", "S#/.E");
    reads("2 2 3\n2 0 1\n0 1 0\n\n0 0 0\n1 1 3\n\n0 0 0", "", "2 2 3/S.#/.#.//.../##E");
}

#[test]
fn the_first_of_several_mazes_opens() {
    let file = "2 1 3\nS.#\n\n#.E\n\n1 3 5\nS####\n#####\n####E\n\n0 0 0\n";
    reads(file, "", "2 1 3/S.#//#.E");
    says(file, "", "first of several mazes");
    reads("2\n2 3\n2 0 1\n1 0 3\n3 4\n0 0 0 0\n0 0 0 0\n0 0 0 0", "", "S.#/#.E");
    refuses("2 3\nS.#\n#..\n..E\n...", "", "not the size");
}

#[test]
fn coordinates_are_never_guessed() {
    for file in [
        "3 4\n1 1\n3 4\n..#.\n.#..\n....",
        "3 4\n0 0 1 0\n0 1 0 0\n0 0 0 0\n1 1 3 4",
        "3 4\n1 1 3 3\n0 0 1 0\n0 1 0 0\n0 0 0 0",
        "3 4\n0 0 1 0\n0 1 0 0\n0 0 0 0\n0 0 2 3",
        "3 4\n0010\n0100\n0000\n0 0\n2 3",
        "Start: (1, 1)\nGoal: (3, 4)\n..#.\n.#..\n....",
    ] {
        refuses(file, "", "--start ROW,COL --goal ROW,COL");
        reads(file, "--start 0,0 --goal 2,3", MAZE);
    }
    refuses("3 4\n2 6\n..#.\n.#..\n....", "", "line 2, column 1: found \"2 6\"");
}

#[test]
fn equal_blocks_may_be_floors() {
    let file = "S.\n.#\n\n#.\n.E";
    refuses(file, "", "--floors 2");
    refuses("S.\n\n.#\n\n\n\n#.\n\n.E", "", "--floors 2");
    reads(file, "--floors 2", "2 2 2/S./.#//#./.E");
    reads(file, "--floors 1", "S./.#/#./.E");
    reads(format!("4 2\n{file}"), "", "S./.#/#./.E");
    reads(format!("2 2\n{file}"), "--floors 2", "2 2 2/S./.#//#./.E");
    refuses(file, "--floors 3", "--floors 3 does not fit");
    refuses(file, "--floors 0", "--floors 0 does not fit");
    refuses(format!("2 2 2\n{file}"), "--floors 4", "--floors 4 does not fit");
}

#[test]
fn numbered_rows_and_columns_are_no_cells() {
    for file in [
        ",0,1,2,3\n0,2,0,1,0\n1,0,1,0,0\n2,0,0,0,3",
        "   0  1  2  3\n0  0  0  1  0\n1  0  1  0  0\n2  0  0  0  0",
        "row,1,2,3,4\n1,S,.,#,.\n2,.,#,.,.\n3,.,.,.,E",
        "0,1,2,3\n2,0,1,0\n0,1,0,0\n0,0,0,3",
        "1,2,3,4\n0,0,1,0\n0,1,0,0\n0,0,0,0",
        "1,2,0,1,0\n2,0,1,0,0\n3,0,0,0,3",
        "A,B,C,D\n2,0,1,0\n0,1,0,0\n0,0,0,3",
    ] {
        reads(file, "", MAZE);
        says(file, "", "skipped");
    }
    reads(",0,1,2\n0,3,2,1\n1,1,0,0", "", "ES#/#..");
    reads("0,1,2\n0,0,0\n3,1,0", "", ".#S/.../E#.");
    refuses("0,1,2\n0,0,0\n0,1,0", "", "numbering");
}
