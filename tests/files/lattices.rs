//! Rooms with thin walls, in each notation.

use mazewave::format::{Hints, read};

use crate::{reads, refuses, says};

#[test]
fn a_lattice_has_a_cell_for_each_post_wall_and_room() {
    for file in [
        "+-+-+\n|   |\n+-+ +\n|   |\n+-+-+",
        "Good\n  +--+--+\n  |     |\n  +--+  +\n  |     |\n  +--+--+\nThe end",
        "o---o---o\n| S     |\no---o   o\n|     G |\no---o---o",
    ] {
        reads(file, "", "#####/#S..#/###.#/#..E#/#####");
        says(file, "", "5x5 lattice of 2x2 rooms");
        assert_eq!(read(file.as_bytes(), &Hints::default()).unwrap().1.rooms(4), Some(2));
    }
    assert_eq!(read(&b"S.E"[..], &Hints::default()).unwrap().1.rooms(2), None);
}

#[test]
fn a_gap_in_the_outer_wall_marks_the_room_beside_it() {
    reads("+--+  +\n|     |\n+--+  +\n      |\n+--+--+", "", "###.#/#..S#/###.#/.E..#/#####");
    reads("+--+--+\n|S\n+--+--+", "", "#####/#S.E./#####");
    reads("+--+--+\nE     S\n+--+--+", "", "#####/.E.S./#####");
}

#[test]
fn a_damaged_lattice_is_an_error_at_its_place() {
    refuses("+--+-=+\n|     |\n+--+--+", "", "line 1, column 5: found \"-=\"");
    refuses("+--+--+\n|   | |\n+--+--+", "", "line 2, column 5");
    refuses("+--+--+\n|     |\n+--+--+\n|     |", "", "line 4");
    refuses("+--+--+\n|     |\n+--+--+--+", "", "line 3");
}

const TWO_BY_THREE: &str = "#######/#S....#/###.#.#/#...#E#/#######";

#[test]
fn underscores_box_lines_and_pyamaze_are_lattices_too() {
    for file in [
        " _ _ _\n|_    |\n|_ _|_|",
        "Week 3\n_______\n|__   |\n|___|_|\nThe end",
        "._._._.\n|_. . |\n|_._|_|",
        " __ __ __\n|__      |\n|__ __|__|",
        "┌─────┐\n├─╴ ╷ │\n└───┴─┘",
        "╔═══════════╗\n║           ║\n╠════   ║   ║\n║       ║   ║\n╚═══════╩═══╝",
        "┌──┐\n├╴╷│\n└─┴┘",
        "  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(1, 2)\",1,1,0,1\n\
         \"(2, 2)\",0,1,1,0\n\"(1, 3)\",0,1,0,1\n\"(2, 3)\",0,0,1,0\n",
    ] {
        reads(file, "", TWO_BY_THREE);
    }
}

#[test]
fn a_lattice_that_has_lost_a_part_is_refused() {
    refuses("_ _ _\n|_    |\n|_ _|_|", "", "outer wall");
    refuses(" _ _ _\n|_    |\n|   | |", "", "outer wall");
    refuses("|_    |\n|_ _|_|", "", "outer wall");
    let rooms = "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n";
    refuses(format!("{rooms}\"(1, 3)\",0,1,0,0"), "", "one line for each room");
    refuses(format!("{rooms}\"(1, 2)\",0,0,0,0"), "", "line 3");
}

#[test]
fn two_lattices_are_not_joined() {
    for one in ["+-+-+\n|   |\n+-+-+", " _ _\n|  _|\n|_ _|", "┌───┐\n├─╴ │\n└───┘"]
    {
        refuses(format!("{one}\n\n{one}"), "", "more than one maze");
    }
}

#[test]
fn a_lattice_takes_its_ends_by_symbol() {
    let file = "+--+--+\n|*  @ |\n+--+--+";
    refuses(file, "", "line 2, column 2");
    reads(file, "--start @ --goal *", "#####/#E.S#/#####");
}
