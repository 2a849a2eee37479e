//! A picture is read correctly or refused, and the remedy that the refusal names works.

use image::{ImageFormat, Rgb, RgbImage};
use mazewave::maze::{Cell, Maze};
use proptest::prelude::*;
use proptest::sample::select;

use crate::drawn::{BLACK, FILTERS, Pen, WHITE, block_pens, fill, jpeg, mazes, pens, save, scaled};
use crate::round_trip::reread;
use crate::{reads, refuses, says};

const MAZE: &str = "#############/#.....#S#...#/#.###.#.#.#.#/#..E#...#.#.#/###.###.#.#.#/#.......#.#.#/#.#######.#.#/#.#.......#.#/#.#.#######.#/#...#.......#/#############";
const ENDS: &str = "--start 1,7 --goal 3,3";
const PEN: Pen = Pen::new(2, 14, 5);

fn get_maze() -> Maze {
    reread(MAZE.replace('/', "\n")).unwrap()
}

/// The maze, with its start and its goal in `colours`.
fn draw_marks(pen: Pen, colours: [[u8; 3]; 2]) -> RgbImage {
    let mut image = pen.draw(&get_maze(), false);
    pen.paint(&mut image, Cell::new(1, 7), Rgb(colours[0]), 4);
    pen.paint(&mut image, Cell::new(3, 3), Rgb(colours[1]), 4);
    image
}

#[test]
fn unrecognised_marks_are_refused_until_both_ends_are_given() {
    let navy_pen = Pen { ink: Rgb([20, 30, 150]), ..PEN };
    for (pen, colours) in [
        (PEN, [[170, 230, 170], [255, 182, 193]]),
        (PEN, [[20, 180, 40], [255, 220, 220]]),
        (PEN, [[180; 3]; 2]),
        (PEN, [[0; 3]; 2]),
        (Pen::new(10, 10, 0), [[10, 70, 10], [80, 10, 10]]),
        (navy_pen, [[30, 60, 230], [230, 20, 20]]),
    ] {
        let image = draw_marks(pen, colours);
        for file in [save(&image, ImageFormat::Png), jpeg(&image, 80)] {
            refuses(&file, "", "--start ROW,COL --goal ROW,COL");
            reads(&file, ENDS, MAZE);
        }
    }
}

#[test]
fn faint_pixel_is_refused_where_a_pixel_is_a_cell() {
    let file =
        save(&draw_marks(Pen::new(1, 1, 0), [[190, 240, 190], [255, 200, 200]]), ImageFormat::Png);
    refuses(&file, "", "x=7, y=1, in cell 1,7");
    reads(&file, ENDS, MAZE);
}

#[test]
fn grey_obstacle_is_refused_even_with_both_ends() {
    let mut image = PEN.draw(&get_maze(), true);
    PEN.paint(&mut image, Cell::new(5, 5), Rgb([135; 3]), 6);
    refuses(save(&image, ImageFormat::Png), ENDS, "in cell 5,5");
}

#[test]
fn grey_letter_at_an_assumed_end_is_accepted() {
    let mut image = PEN.draw(&get_maze(), false);
    fill(&mut image, 12..15, 10..18, BLACK);
    says(save(&image, ImageFormat::Png), "", "assumed start (1, 1) and goal (9, 11)");
}

#[test]
fn gap_at_a_post_is_refused_until_it_is_painted() {
    let mut image = PEN.draw(&get_maze(), true);
    fill(&mut image, 21..23, 5..7, WHITE);
    refuses(save(&image, ImageFormat::Png), "", "x=22, y=6 may be open or closed");
    fill(&mut image, 21..23, 5..7, BLACK);
    reads(save(&image, ImageFormat::Png), "", MAZE);
}

#[test]
fn half_dark_passage_is_refused() {
    let mut image = PEN.draw(&get_maze(), true);
    PEN.paint(&mut image, Cell::new(5, 4), Rgb([125; 3]), u32::MAX);
    refuses(save(&image, ImageFormat::Png), "", "may be open or closed");
}

#[test]
fn truncated_jpeg_is_refused() {
    let file = jpeg(&PEN.draw(&get_maze(), true), 90);
    for percent in 50..100 {
        refuses(&file[..file.len() * percent / 100], "", "truncated");
    }
    refuses([&file[..file.len() / 2], &[0xFF, 0xD9]].concat(), "", "truncated");
    reads([&file[..], b"trailing metadata"].concat(), "", MAZE);
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn coarse_jpeg_is_read_correctly_or_refused(
        (maze, has_marks) in mazes(),
        pen in prop_oneof![pens(2..7, 8..20), block_pens(6..14)],
        ink in prop::option::of(select(&[Rgb([0, 90, 20]), Rgb([120, 10, 10])][..])),
        percent in 50..95_u32,
        filter in select(FILTERS),
        quality in prop_oneof![3 => 50..60_u8, 1 => 25..95_u8],
    ) {
        let image = Pen { ink: ink.unwrap_or(pen.ink), ..pen }.draw(&maze, has_marks);
        if let Ok(found) = reread(jpeg(&scaled(&image, percent, filter), quality)) {
            prop_assert!(found == maze, "{} was read as {}", maze.size(), found.size());
        }
    }
}
