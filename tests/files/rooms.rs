//! Random mazes of rooms, which are written in each lattice notation and read back.

use std::fmt::Write;

use mazewave::maze::{Cell, Kind, Maze, Size, Tile, generate};
use proptest::prelude::*;
use proptest::sample::select;

use crate::round_trip::reread;

/// Closed mazes with so many rooms a side, from the first room to the last.
pub fn rooms(side: std::ops::Range<usize>) -> impl Strategy<Value = Maze> {
    let kinds = select(&[Kind::Perfect, Kind::Loops][..]);
    (side.clone(), side, kinds, any::<u64>()).prop_map(|(rows, cols, kind, seed)| {
        let maze = generate(kind, Size::new(1, 2 * rows + 1, 2 * cols + 1).unwrap(), seed).unwrap();
        let unmarked = maze.starts().chain(maze.goals()).map(|cell| (cell, Tile::Open));
        let ends =
            [(Cell::new(1, 1), Tile::Start), (Cell::new(2 * rows - 1, 2 * cols - 1), Tile::Goal)];
        maze.with(unmarked.chain(ends))
    })
}

#[derive(Clone, Copy, Debug)]
enum Notation {
    Posts(char, usize),
    BoxLines { is_tall: bool, span: usize },
    Underscores(usize),
    Pyamaze,
}

const NOTATIONS: &[Notation] = &[
    Notation::Posts('+', 1),
    Notation::Posts('+', 2),
    Notation::Posts('+', 4),
    Notation::Posts('o', 3),
    Notation::BoxLines { is_tall: false, span: 0 },
    Notation::BoxLines { is_tall: false, span: 1 },
    Notation::BoxLines { is_tall: true, span: 2 },
    Notation::BoxLines { is_tall: true, span: 3 },
    Notation::Underscores(1),
    Notation::Underscores(2),
    Notation::Underscores(3),
    Notation::Pyamaze,
];

/// A maze and its lines in some notation.
pub fn lattices(side: std::ops::Range<usize>) -> impl Strategy<Value = (Maze, Vec<String>)> {
    (rooms(side), select(NOTATIONS)).prop_filter_map(
        "it is another maze's too",
        |(maze, notation)| {
            let lines = lines(&maze, notation);
            let looks_tall =
                lines.iter().skip(1).step_by(2).all(|line| line.replace('│', "").trim().is_empty());
            let is_compact = matches!(notation, Notation::BoxLines { is_tall: false, .. });
            (!(is_compact && looks_tall)).then_some((maze, lines))
        },
    )
}

fn lines(maze: &Maze, notation: Notation) -> Vec<String> {
    let (rows, cols) = (maze.size().rows(), maze.size().cols());
    let is_wall =
        |row: usize, col: usize| row < rows && col < cols && !maze.is_open(Cell::new(row, col));
    let stroke = |row, col, wall: char| if is_wall(row, col) { wall } else { ' ' };
    let line = |span: usize, stroke: &dyn Fn(usize) -> char| -> String {
        (0..cols).flat_map(|col| vec![stroke(col); if col % 2 == 0 { 1 } else { span }]).collect()
    };
    let box_line = |row: usize, col: usize| {
        let arms = [
            (row, col.wrapping_sub(1)),
            (row, col + 1),
            (row.wrapping_sub(1), col),
            (row + 1, col),
        ];
        let index = arms
            .iter()
            .rev()
            .fold(0, |bits, &(row, col)| 2 * bits + usize::from(is_wall(row, col)));
        match (row % 2, col % 2) {
            (0, 0) => " ╴╶─╵┘└┴╷┐┌┬│┤├┼".chars().nth(index).unwrap(),
            (0, _) => stroke(row, col, '─'),
            _ => stroke(row, col, '│'),
        }
    };
    let draw = |row: usize| match notation {
        Notation::Posts(post, span) => {
            Some(line(span, &|col| stroke(row, col, [[post, '-'], ['|', ' ']][row % 2][col % 2])))
        }
        Notation::BoxLines { is_tall, span } => {
            (is_tall || row.is_multiple_of(2)).then(|| line(span, &|col| box_line(row, col)))
        }
        Notation::Underscores(span) => row.is_multiple_of(2).then(|| {
            line(span, &|col| {
                if col % 2 == 0 {
                    stroke(row.wrapping_sub(1), col, '|')
                } else {
                    stroke(row, col, '_')
                }
            })
        }),
        Notation::Pyamaze => None,
    };
    let mut lines: Vec<String> =
        (0..rows).filter_map(draw).map(|line| line.trim_end().into()).collect();
    if lines.is_empty() {
        lines.push("  cell  ,E,W,N,S".into());
        for Cell { row, col, .. } in maze.size().cells().filter(|cell| cell.row * cell.col % 2 == 1)
        {
            let mut line = format!("\"({}, {})\"", row / 2 + 1, col / 2 + 1);
            for (row, col) in [(row, col + 1), (row, col - 1), (row - 1, col), (row + 1, col)] {
                write!(line, ",{}", u8::from(!is_wall(row, col))).unwrap();
            }
            lines.push(line);
        }
    }
    lines
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn lattices_read_back_however_they_are_saved(
        (maze, lines) in lattices(3..12),
        around in select(&["_", "    _", "_  ", "_,,", "\"_\""][..]),
        end in select(&["\n", "\r\n", "\r", "\n\n"][..]),
        (mark, is_utf16) in (select(&["", "\u{FEFF}"][..]), any::<bool>()),
    ) {
        let lines: Vec<_> = lines.iter().map(|line| around.replace('_', line)).collect();
        let file = mark.to_owned() + &lines.join(end);
        let utf16 = file.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let bytes = if is_utf16 && !mark.is_empty() { utf16 } else { file.clone().into_bytes() };
        prop_assert_eq!(reread(bytes), Ok(maze), "\n{}", file);
    }
}
