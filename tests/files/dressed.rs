//! Titles, rules and remarks round a random maze give the same maze or an error, never another.

use mazewave::maze::{Kind, Maze, Size, generate};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::rooms::{lattices, rooms};
use crate::round_trip::{framed, reread, rows};

#[rustfmt::skip]
const TITLES: &[&str] = &[
    "Week", "Maze", "MAZE", "Maze 1", "Lab 2", "BFS", "BFS lab", "Base", "Test 11", "Level 10",
    "# Week 3", "## A maze", "// my maze", "% map", "第三周：迷宫", "A small example", "Good luck!",
    "S = start, E = exit", "0 is open, 1 is a wall", "(easy)", "[draft]", "Page 1 of 2", "```",
    "The end.", "100% solvable", "-- Maze --", "*** Puzzle ***", "2027-01-02", "Solve it... if you can",
];
const REMARKS: &[&str] = &[
    "  <- exit",
    " <- start",
    " // row 0",
    "  # the top",
    " (goal here)",
    "\tfirst",
    " ← 出口",
    " exit",
];

/// A line to put round a maze that is `width` characters wide.
fn note(width: usize) -> impl Strategy<Value = String> {
    let length = prop_oneof![Just(width), 3..30_usize];
    let rule =
        (select(&["-", "=", "_", "~", "*", "─"][..]), length).prop_map(|(it, n)| it.repeat(n));
    prop_oneof![3 => select(TITLES).prop_map(String::from), 2 => rule, 1 => Just(String::new())]
}

/// A maze, and its lines in some form.
fn written() -> impl Strategy<Value = (Maze, Vec<String>)> {
    let field = (3..9_usize, 3..12_usize, any::<u64>()).prop_map(|(rows, cols, seed)| {
        generate(Kind::Scatter, Size::new(1, rows, cols).unwrap(), seed).unwrap()
    });
    let separators = select(&["", " ", ","][..]);
    let write = |(maze, symbols, separator)| {
        let rows = rows(&maze, symbols, "_", separator);
        (maze, rows)
    };
    prop_oneof![
        (field, select(&[".#SE", "0123", "01SE", "OXAB", ".█sg"][..]), separators.clone())
            .prop_map(write),
        (
            prop_oneof![framed(1), rooms(2..6)],
            select(&[" #SE", ".#AB", "0123", " %P.", "-#SE"][..]),
            separators
        )
            .prop_map(write),
        lattices(3..7),
    ]
}

fn dressed() -> impl Strategy<Value = (Maze, String)> {
    written().prop_flat_map(|(maze, lines)| {
        let (width, last) = (lines[0].chars().count(), lines.len() - 1);
        let remark = (prop_oneof![Just(0), Just(last), 0..=last], select(REMARKS));
        let notes = || vec(note(width), 0..3);
        (notes(), vec(remark, 0..2), notes()).prop_map(move |(above, remarks, below)| {
            let mut lines = lines.clone();
            for (row, remark) in remarks {
                lines[row] += remark;
            }
            (maze.clone(), [above, lines, below].concat().join("\n"))
        })
    })
}

proptest! {
    #![proptest_config(crate::seeded(4000))]

    #[test]
    fn what_stands_round_a_maze_never_changes_it((maze, file) in dressed()) {
        // In a maze of dashes, a rule as wide as a row is a row.
        let width = maze.size().cols();
        let is_dashes = |line: &str| line.len() == width && line.trim_matches('-').is_empty();
        let has_open_dashes = file.contains("#-") || file.contains("-#");
        prop_assume!(!(has_open_dashes && file.lines().any(is_dashes)));
        // A refusal is allowed here. The next test shows that not every file is refused.
        if let Ok(found) = reread(&file) {
            prop_assert!(found == maze, "\n{}\nread as\n{}", file, crate::written(&found));
        }
    }

    #[test]
    fn a_title_and_a_footer_are_no_reason_to_refuse(
        (maze, lines) in written(),
        rule_length in 0..20_usize,
    ) {
        let (rule, rows) = ("=".repeat(rule_length), lines.join("\n"));
        let file = format!("Homework for week three\n{rule}\n{rows}\n\nGood luck with it!");
        prop_assert_eq!(reread(&file), Ok(maze), "\n{}", file);
    }
}
