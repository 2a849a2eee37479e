//! A random maze, written in each form, reads back as the same maze.

use mazewave::format::{Hints, Place};
use mazewave::maze::{Cell, Maze, Size, Tile};
use png::{BitDepth, ColorType};
use proptest::prelude::*;
use proptest::sample::select;

use crate::written;

/// Mazes of `tiles`, with a start somewhere.
fn mazes(floors: usize, least: usize, tiles: &'static [Tile]) -> impl Strategy<Value = Maze> {
    (1..=floors, least..9, least..9).prop_flat_map(move |(floors, rows, cols)| {
        let size = Size::new(floors, rows, cols).unwrap();
        let tiles = prop::collection::vec(select(tiles), size.count());
        (tiles, 0..size.count()).prop_map(move |(mut tiles, start)| {
            tiles[start] = Tile::with_ends(true, tiles[start] == Tile::StartAndGoal);
            Maze::new(size, tiles)
        })
    })
}

const PLAIN: &[Tile] = &[Tile::Open, Tile::Wall];

pub fn any_maze() -> impl Strategy<Value = Maze> {
    prop_oneof![
        mazes(3, 1, &[Tile::Open, Tile::Wall, Tile::Start, Tile::Goal, Tile::StartAndGoal]),
        mazes(3, 1, PLAIN),
        mazes(3, 1, &[Tile::Open]),
        mazes(3, 1, &[Tile::Wall]),
        mazes(3, 1, &[Tile::Start, Tile::Goal]),
    ]
}

/// Mazes whose first row and side columns are walls, as drawings with spaces have.
pub fn framed(floors: usize) -> impl Strategy<Value = Maze> {
    mazes(floors, 4, PLAIN).prop_map(|maze| {
        let size = maze.size();
        let ring = size.cells().filter(|cell| cell.row == 0 || cell.col % (size.cols() - 1) == 0);
        let ends = [(Cell::new(1, 1), Tile::Start), (Cell::new(3, 2), Tile::Goal)];
        let unmarked = maze.starts().map(|start| (start, Tile::Open));
        maze.with(unmarked.chain(ring.map(|cell| (cell, Tile::Wall))).chain(ends))
    })
}

/// The rows of `maze`, with `symbols` for open, wall, start and goal, each put into `cell` at `_`.
pub fn rows(maze: &Maze, symbols: &str, cell: &str, separator: &str) -> Vec<String> {
    let symbols: Vec<_> = symbols.chars().map(|s| cell.replace('_', &s.to_string())).collect();
    let row =
        |row: &[Tile]| -> Vec<_> { row.iter().map(|&tile| &*symbols[tile as usize]).collect() };
    maze.tiles().chunks(maze.size().cols()).map(|tiles| row(tiles).join(separator)).collect()
}

pub fn reread(file: impl AsRef<[u8]>) -> Result<Maze, String> {
    crate::read_maze(file.as_ref(), &Hints::default())
        .map(|(maze, _)| maze)
        .map_err(|error| format!("{error:?}"))
}

const SYMBOLS: &[&str] = &["0123", "01SE", ".#SE", " #AB", "-█sg", "OXAB", " %P."];
/// How a cell is written, and what stands between two.
const SEPARATIONS: &[(&str, &str)] =
    &[("_", ""), ("_", " "), ("_", ","), ("_", "\t"), ("\"_\"", ";")];

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn whatever_is_written_reads_back(maze in any_maze()) {
        prop_assert_eq!(reread(written(&maze)), Ok(maze));
    }

    #[test]
    fn lines_read_back(
        maze in framed(1),
        symbols in select(SYMBOLS),
        (cell, separator) in select(SEPARATIONS),
        end in select(&["\n", "\r\n", "\r", "\n\n"]),
        title in select(&["", "Homework 3\n"]),
    ) {
        let file = title.to_owned() + &rows(&maze, symbols, cell, separator).join(end);
        prop_assert_eq!(reread(&file), Ok(maze), "{:?}", file);
    }

    #[test]
    fn arrays_read_back(
        maze in framed(3),
        (symbols, cell, separator, row) in select(&[
            ("0123", "_", ", ", "[_]"),
            ("0123", "_.", " ", "[_]"),
            ("0123", "_.000000000000000000e+00", ",\n        ", "[\n_\n]"),
            (" #SE", "'_'", ", ", "{_}"),
            (".XAB", "\"_\"", ",", "(_)"),
            (" %P.", "_", "", "\"_\""),
        ]),
    ) {
        let rows = rows(&maze, symbols, cell, separator);
        let rows: Vec<_> = rows.iter().map(|cells| row.replace('_', cells)).collect();
        let floors: Vec<_> = rows.chunks(maze.size().rows()).map(|rows| rows.join(",\n")).collect();
        let file = format!("maze = [[{}]]", floors.join("], ["));
        prop_assert_eq!(reread(&file), Ok(maze), "{:?}", file);
    }

    #[test]
    fn unmarked_forms_read_back(maze in mazes(1, 1, PLAIN)) {
        let (height, width) = (maze.size().rows(), maze.size().cols());
        // In a picture, an open edge beside a walled rectangle is a margin.
        let walls: Vec<Cell> = maze.size().cells().filter(|&cell| !maze.is_open(cell)).collect();
        let spans = |along: fn(&Cell) -> usize, length: usize| {
            [0, length - 1].iter().all(|&edge| walls.iter().any(|wall| along(wall) == edge))
        };
        let has_no_margin = spans(|it| it.row, height) && spans(|it| it.col, width);
        prop_assume!(height.min(width) < 5 || has_no_margin);
        let grey = |&tile: &Tile| if tile == Tile::Wall { 0 } else { 255 };
        let pixels: Vec<u8> = maze.tiles().iter().map(grey).collect();
        let map = rows(&maze, ".T.", "_", "").join("\n");
        let starts = maze.starts().map(|start| Place::At(maze.size().coords(start))).collect();
        let hints = Hints { starts, ..Hints::default() };
        for file in [
            crate::pictures::png(width, height, (ColorType::Grayscale, BitDepth::Eight), &pixels),
            format!("type octile\nheight {height}\nwidth {width}\nmap\n{map}").into_bytes(),
            rows(&maze, "-@-", "_", "").join("\n").into_bytes(),
        ] {
            let found = crate::read_maze(&file[..], &hints).map_err(|error| format!("{error:?}"));
            prop_assert_eq!(found.map(|(maze, _)| maze), Ok(maze.clone()));
        }
    }
}
