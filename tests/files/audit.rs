//! What the audit asks about, and that the flag which it offers gives the right maze.

use mazewave::format::{Hints, read};
use mazewave::words::Lang;

use crate::{reads, refuses, says};

#[test]
fn a_rule_is_no_row() {
    for file in ["Week\n----\nS#.E\n.#..", "S#.E\n.#..\n----", "Week\n====\nS#.E\n.#..\n- - -"] {
        reads(file, "", "S#.E/.#..");
    }
    reads("----\nS#-E\n-#--", "", "..../S#.E/.#..");
    refuses("Week\n----\nS#-E\n-#--", "", "may be a row or a rule");
    refuses("Notes\n\n-----\nbuy milk", "", "no maze");
    refuses("S#.E\n----\nS#.E", "", "among the rows");
}

#[test]
fn a_row_with_a_remark_or_in_other_symbols_is_never_skipped() {
    refuses("S..#\n.#.#\n...E  <- exit", "", "line 3, column 7: found \"<- exit\"");
    refuses("top: S..#\n.#.#\n...E", "", "line 1");
    refuses("2 0 0 1 # start\n0 1 0 1\n0 0 0 3", "", "line 1");
    refuses("S  ###\n#  # #\nE <- exit", "", "line 3");
    refuses("S.#E\n..#.\n~~~~", "", "line 3");
    refuses("wwtt\nS.#E\n..#.", "", "line 1");
    reads("BFS\nS.#\n#.E", "", "S.#/#.E");
    reads("SFFF\nFHFH\nHFFG", "--wall H --goal G", "S.../.#.#/#..E");
    refuses("2 4\nS.#.\n...T", "", "found \"T\"");
    refuses("######\n#S***#\n#   E#\n######", "", "found \"*\"");
}

#[test]
fn a_long_string_may_begin_and_end_on_its_rows() {
    reads("const maze = parse(`S.#\n#.E`);", "", "S.#/#.E");
    reads("maze = \"\"\"S.#\n#.E\"\"\".split()", "", "S.#/#.E");
    reads("maze = '''\\\n2 0 1\n1 0 3'''", "", "S.#/#.E");
}

#[test]
fn two_mazes_are_not_joined() {
    let walled = "#####\n#...#\n#####\n\n#####\n#...#\n#...#\n#####";
    refuses(walled, "", "line 5, column 1: a second maze");
    says(walled, "--floors 1", "7x5");
    refuses("S.#\n#.E\n\nS..\n.#.\n..E", "", "a second maze");
    refuses("###\n# #\n###\n\n#######\n#     #\n# # # #\n#######", "", "a second maze");
}

#[test]
fn a_stray_symbol_may_be_an_end() {
    let file = "O * O\nX X O\n# O O";
    refuses(file, "--wall X", "--start SYMBOL");
    reads(file, "--wall X --start * --goal #", ".S./##./E..");
    refuses("S~^\n~~*", "--wall ^", "no goal is known");
    reads("S~^\n~~*", "--wall ^ --start S", "S.#/...");
    refuses("起口墙\n墙口终", "--wall 墙", "\"起\" may mark an end");
    reads("起口墙\n墙口终", "--wall 墙 --start 起 --goal 终", "S.#/#.E");
    reads("🐭⬜⬛\u{FE0F}\n⬛\u{FE0F}⬜🧀", "--wall ⬛\u{FE0F} --start 🐭 --goal 🧀", "S.#/#.E");
    reads("-2 0 1\n1 0 10", "--start -2 --goal 10", "S.#/#.E");
}

#[test]
fn a_symbol_replaces_the_marks_of_its_kind() {
    reads("S.#\n#.E", "--start E --goal S", "E.#/#.S");
    reads("S.*\n#.E", "--start * --start 1,1", "..S/#SE");
    reads("S.*\n#..", "--goal * --start *", "..&/#..");
    refuses("S.#\n#.E", "--start P", "--start \"P\": no open cell");
    refuses("S.#\n#.E", "--goal #", "--goal \"#\": no open cell");
}

#[test]
fn an_end_has_one_kind_of_mark() {
    let file = "S.a#\n.#.#\n.A.E";
    refuses(file, "", "both \"S\" and \"a\" would mark a start");
    reads(file, "--start S", "S..#/.#.#/...E");
    reads(file, "--start a", "..S#/.#.#/...E");
    refuses("S.F\n#.E", "", "--goal SYMBOL");
    reads("S.F\n#.E", "--goal F --goal E", "S.E/#.E");
}

#[test]
fn many_marks_are_another_legend() {
    let ring = "2 2 2 2\n2 0 0 2\n2 2 2 2";
    refuses(ring, "", "--wall 2");
    reads(ring, "--wall 2", "####/#SE#/####");
    reads(ring, "--start 2", "SSSS/S..S/SSSS");
    refuses("0 2 0 0\n0 2 0 0\n0 0 0 2\n0 0 0 0", "", "--wall 2");
    reads("2 0 2\n0 1 0\n2 0 3", "", "S.S/.#./S.E");
    reads("1111\n1PC1\n10E1\n1111", "", "####/#S.#/#.E#/####");
}

#[test]
fn ones_may_be_open_though_one_end_is_marked() {
    let file = "1 0 1\n1 0 1\n1 1 2";
    refuses(file, "", "If 2 is the exit, add --start ROW,COL --goal 2");
    reads(file, "--wall 0 --start 0,0 --goal 2", "S#./.#./..E");
    refuses("0000000\n0111110\n0000010\n0111110\n0100000\n0111110\n0000000", "", "--wall 0");
    reads("1 2 1\n1 0 1\n1 0 1", "", "#S#/#.#/#.#");
    reads("1 0 3\n1 0 1\n1 0 2", "", "#.E/#.#/#.S");
}

#[test]
fn costs_graphs_and_scenarios_are_named_and_no_wall_is_asked_for() {
    for (file, name) in [
        ("1 1 2 1\n1 3 9 1\n1 2 1 1", "look like costs;"),
        ("1163751742\n1381373672\n2136511328", "look like costs;"),
        ("[[10, 25, 3, 7], [4, 0, 12, 9]]", "look like costs;"),
        ("1 2 7\n2 3 4\n1 3 9", "costs or a graph"),
        ("0 1\n0 2\n1 3\n2 3", "--graph"),
        ("4 4\n1 2\n1 3\n2 4\n3 4", "--graph"),
        ("source,target,weight\nA,B,3", "--graph"),
        ("version 1\n0\tarena.map\t49\t49\t1\t11\t1\t12\t1", "scenario"),
    ] {
        refuses(file, "", name);
        assert!(!crate::outcome(file.as_bytes(), "").unwrap_err().contains("--wall"), "{file}");
    }
}

#[test]
fn an_error_is_in_chinese_too() {
    let error = read(&b"S..\n.?.\n..E"[..], &Hints::default()).unwrap_err();
    assert!(Lang::Zh.refusal(&error).starts_with("第 2 行第 2 列：读到 \"?\"，应为 # █（墙）"));
}
