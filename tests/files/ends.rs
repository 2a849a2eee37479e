//! Where the search starts and ends.

use crate::{reads, refuses, says};

#[test]
fn two_gaps_in_the_ring_or_else_the_first_and_last_open_cells() {
    reads("#####\n#...#\n....#\n#....\n#####", "", "#####/#...#/S...#/#...E/#####");
    reads("####\n#..#\n#..#\n####", "", "####/#S.#/#.E#/####");
    reads("#..\n...\n..#", "", "#S./.../.E#");
    refuses("##\n##", "", "every cell is a wall");
}

#[test]
fn a_lone_goal_gets_a_start_and_a_lone_start_floods() {
    reads("#..\n.E.", "", "#S./.E.");
    says("#..\n.E.", "", "assumed start (0, 1),");
    reads("#..\n.S.", "", "#../.S.");
    reads("#..\n...", "--start 1,1", "#../.S.");
    reads("#..\n...", "--goal 1,1", "#S./.E.");
}

#[test]
fn ones_in_the_corners_may_be_open() {
    let file = "1 1 0\n0 1 0\n0 1 1";
    refuses(file, "", "--wall 0 if it does, or --wall 1");
    reads(file, "--wall 0", "S.#/#.#/#.E");
    reads(file, "--wall 1", "##S/.#./E##");
    reads(file, "--start 1,0", "##./S#./.##");
    reads("111\n101\n101\n111", "", "###/#S#/#E#/###");
    reads("101\n101\n101", "", "#S#/#.#/#E#");
}

#[test]
fn given_ends_replace_the_marks_of_their_kind() {
    reads("S..\n#.E", "--start 0,1 --start 0,2", ".SS/#.E");
    reads("S..\n#.E", "--goal 0,0", "&../#..");
}

#[test]
fn a_given_end_must_be_an_open_cell() {
    refuses("S..\n#.E", "--start 2,0", "--start (2, 0) is outside the 2x3 maze");
    refuses("S..\n#.E", "--goal 1,0", "--goal (1, 0) is on a wall");
    refuses("2 1 3\nS..\n#.E", "--start 0,0", "lacks its floor");
}
