//! Rows of symbols and their legends.

use crate::{reads, refuses, says};

const MAZE: &str = "S.#./.#../...E";

#[test]
fn symbols_are_packed_or_separated() {
    for separator in ["", " ", "  ", "\t", ",", ", ", ";", " ; ", "，", "；", "\u{3000}", " | "] {
        for rows in [["2010", "0100", "0003"], ["S.#.", ".#..", "...E"]] {
            let row = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(separator);
            reads(rows.map(row).join("\n"), "", MAZE);
        }
    }
}

#[test]
fn symbols_may_be_quoted_full_width_or_floats() {
    reads("\"2\",\"0\",\"1\"\n\"1\",\"0\",\"3\"", "", "S.#/#.E");
    reads("\"S.#\"\n\"#.E\"", "", "S.#/#.E");
    reads("２０１\n１０３", "", "S.#/#.E");
    reads("2.0,0.0,1.0\n1.0,0.0,3.0", "", "S.#/#.E");
    reads("0.000e+00 1.000e+00\n0E+00 0E+00", "", "S#/.E");
    refuses("0.0,0.0,1.0\n1.0,0.5,0.0", "", "line 2, column 5: found \"0.5\"");
}

#[test]
fn how_a_file_was_saved_changes_nothing() {
    for file in [
        "S.#.\r\n.#..\r\n...E\r\n",
        "S.#.\r.#..\r...E",
        "\u{FEFF}s.#.\n.#..\n...e",
        "\n\n  S.#.\n\n  .#..  \n\n  ...E\n\n",
        "\tS.#.\n\t.#..\n\n\t...E",
        "S.#.,\n.#..,\n...E,",
        "2,0,1,0,,\n0,1,0,0,,\n0,0,0,3,,\n,,,,,",
        ",,,,\n,2,0,1,0\n,0,1,0,0\n,0,0,0,3",
    ] {
        reads(file, "", MAZE);
    }
    let utf16 = "\u{FEFF}S.#.\r\n.#..\r\n...E".encode_utf16();
    reads(utf16.clone().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), "", MAZE);
    reads(utf16.flat_map(u16::to_be_bytes).collect::<Vec<_>>(), "", MAZE);
}

#[test]
fn each_legend_is_known_by_its_symbols() {
    for file in [
        "S010\n0100\n0009",
        "A-█-\n-█--\n---B",
        "AOXO\nOXOO\nOOOG",
        "s.x.\n.x..\n...f",
        "P %G\no%  \n   .",
        "--@-\n-@--\n----",
        "type octile\nheight 3\nwidth 4\nmap\n.GT.\n.@S.\n....",
    ] {
        reads(file, "", MAZE);
    }
    refuses("type octile\nheight 3\nwidth 4\nmap\n..T.\n.@..", "--start 0,0", "header");
}

#[test]
fn the_legend_may_show_only_far_down() {
    says("....\n".repeat(500) + ".XX.", "", "501x4");
}

#[test]
fn named_walls_leave_the_marks_and_open_all_else() {
    reads("S~^~\n~^~w\n~~~E", "--wall ^", MAZE);
    reads("2 1 0 1\n1 0 7 1\n1 1 1 3", "--wall 0", MAZE);
    reads("My maze\nS口墙口\n口墙口口\n口口口E", "--wall 墙", MAZE);
    reads("2,1,-1,0\n0,-1,15,0\n0,0,0,3", "--wall -1", MAZE);
    reads("255 255 0 255\n255 0 255 255\n255 255 255 255", "--wall 0", MAZE);
    reads("0 0 0 0\n0 255 255 0\n0 0 0 0", "--wall 0", "####/#SE#/####");
    reads("0 0 10 0\n0 10 0 0\n0 0 0 0", "--wall 10", MAZE);
    reads("*****\n*S  *\n* *\n***E*", "--wall *", "#####/#S..#/#.#../###E#");
    says("S~^\n~~E", "--wall ^", "^ is wall");
}

#[test]
fn a_short_row_is_open_only_where_spaces_are() {
    reads("#####\n#A\n# #B#\n#####", "", "#####/#S.../#.#E#/#####");
    reads("  ####\n  A  #\n     B\n  ####", "", "####/S..#/...E/####");
    refuses("S.#.\n.#.\n...E", "", "line 2, column 4: this row has 3 cells");
    refuses("2 0 1 0\n0 1 0 0 0\n0 0 0 3", "", "line 2, column 9: this row has 5 cells");
}

#[test]
fn spaces_may_both_separate_and_be_open() {
    reads("# # # # #\nS   #   #\n#       E\n# # # # #", "", "#####/S.#.#/#...E/#####");
    reads("#####\n# # #\n#S E#\n#####", "", "#####/#.#.#/#S.E#/#####");
}

#[test]
fn trailing_spaces_are_cells_only_in_a_field_without_a_frame() {
    reads("S# \n## \nE  ", "", "S#./##./E..");
    reads("#### \nS  E \n#### ", "", "####/S..E/####");
}

#[test]
fn a_blank_row_is_never_lost() {
    reads("S ## \n     \n ## E", "", "S.##./...../.##.E");
    reads("####\nS  E\n####\n    \nThe end", "", "####/S..E/####");
    reads("     \nS ## \n ## E", "", "...../S.##./.##.E");
    refuses("S ##\n\n ## E\n #  #", "", "line 2, column 1: a blank line");
    reads("#####\n#S  #\n\n#  E#\n# # #\n#####", "", "#####/#S..#/#..E#/#.#.#/#####");
}

#[test]
fn an_empty_cell_is_open_only_if_no_symbol_is() {
    reads("S,,X,\n,X,,\n,,,E", "", MAZE);
    reads("1,,1,1\n1,,,1\n1,1,,1", "--wall 1", "#S##/#..#/##E#");
    refuses("2,0,1,0\n0,,0,0\n0,0,0,3", "", "line 2, column 3: found an empty cell");
    refuses("2\t0\t1\t0\n0\t\t0\t0\n0\t0\t0\t3", "", "empty cell");
    refuses("S,.,#,.\n.,,.,.\n.,.,.,E", "", "empty cell");
    refuses("2,0,1,0\n,1,0,0\n0,0,0,3", "", "line 2");
    refuses("2,0,1,\n,1,0,3", "", "line 2");
    refuses("1,1,0,1\n1,,1,1\n1,1,1,1", "--wall 0", "empty cell");
}

#[test]
fn an_unknown_symbol_is_named_with_what_would_do() {
    refuses(
        "2 0 1\n0 7 0\n0 0 3",
        "",
        "line 2, column 3: found \"7\", expected 1 (wall), 0 (open), 2 S (start), 3 9 E F G (goal)",
    );
    refuses("█████\n█S\t█\n█  E█\n█████", "", "line 2, column 3: found \"\\t\"");
    refuses("S.█.\r\n.█?.\r\n...E", "", "line 2, column 3: found \"?\"");
}

#[test]
fn a_typo_in_the_first_or_last_row_is_no_title() {
    for (row, others) in [
        ("7 0 1 0", "0 1 0 0"),
        ("O O 1 0 1", "0 1 0 0 0"),
        ("0 1 0", "0 1 0 0"),
        ("0 10 0", "0 1 0 0"),
        ("0100", "0 1 0 0"),
        ("0 1 0 0", "0100"),
        ("010", "0100"),
        ("0l00", "0100"),
        (".?#.", ".#.."),
        (".#", ".#......"),
        ("##?##", "#   #"),
        ("#l       ", "#   #   #"),
        (" ?   ", "#   #"),
    ] {
        refuses([row, others, others, others].join("\n"), "", "line 1,");
        refuses([others, others, others, row].join("\n"), "", "line 4,");
    }
}

#[test]
fn moving_ai_water_is_open_only_from_water() {
    let map = "type octile\nheight 3\nwidth 4\nmap\n.WW@\n.SWW\nG.TW\n";
    reads(map, "--start 0,0 --goal 2,1", "S###/..##/.E##");
    reads(map, "--start 0,1 --goal 2,3", "#S.#/##../###E");
    reads(map, "--start W", "#SS#/##SS/###S");
    reads("type octile\nheight 2\nwidth 3\nmap\nWWW\nW@W\n", "", "S../.#E");
    refuses(map, "--start 0,0 --goal 2,3", "--goal");
    refuses(map, "--start 0,1 --goal 0,0", "--goal");
    refuses(map, "--start 0,3 --goal 2,3", "--start");
}
