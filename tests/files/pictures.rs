//! Pictures: their pixels, margins, marks and limits.

use image::{ImageFormat, Rgb, RgbImage, imageops};
use mazewave::format::Hints;
use mazewave::maze::{Cell, Kind, Maze, Size, generate};
use mazewave::search::{Algo, Report, Rules, Solver};
use png::{BitDepth, ColorType};

use crate::drawn::{BLACK, GREEN, Pen, RED, WHITE, fill, save, with_gaps};
use crate::{reads, refuses, says, written};

const BLUE: Rgb<u8> = Rgb([30, 60, 230]);

pub fn png(width: usize, height: usize, kind: (ColorType, BitDepth), data: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let [width, height] = [width, height].map(|side| u32::try_from(side).unwrap());
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(kind.0);
    encoder.set_depth(kind.1);
    if kind.0 == ColorType::Indexed {
        // Black, white, and a black that is clear.
        encoder.set_palette(vec![0, 0, 0, 255, 255, 255, 0, 0, 0]);
        encoder.set_trns(vec![255, 255, 0]);
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    file
}

fn file(image: &RgbImage) -> Vec<u8> {
    save(image, ImageFormat::Png)
}

/// A maze of so many rooms a side, with a gap at the top left and one at the bottom right.
fn download(rooms: usize) -> Maze {
    let size = Size::new(1, 2 * rooms + 1, 2 * rooms + 1).unwrap();
    with_gaps(&generate(Kind::Perfect, size, 5).unwrap(), 0, rooms - 1)
}

fn line(maze: &Maze) -> String {
    written(maze).trim_end().replace('\n', "/")
}

#[test]
fn a_dark_pixel_is_a_wall_and_a_clear_one_is_open() {
    let pictures: [(_, &[u8]); 6] = [
        ((ColorType::Grayscale, BitDepth::One), &[0b1010_0000]),
        ((ColorType::Grayscale, BitDepth::Sixteen), &[200, 0, 90, 255, 255, 255]),
        ((ColorType::GrayscaleAlpha, BitDepth::Eight), &[0, 0, 0, 255, 255, 255]),
        ((ColorType::Indexed, BitDepth::Eight), &[1, 0, 2]),
        ((ColorType::Rgb, BitDepth::Eight), &[255, 255, 0, 0, 0, 160, 250, 250, 250]),
        ((ColorType::Rgba, BitDepth::Eight), &[0, 0, 0, 9, 9, 9, 9, 255, 255, 255, 255, 255]),
    ];
    for (kind, data) in pictures {
        reads(png(3, 1, kind, data), "", "S#E");
    }
}

#[test]
fn the_reading_says_how_pixels_became_cells() {
    let maze = download(20);
    says(
        file(&Pen::new(2, 14, 2).draw(&maze, false)),
        "",
        "41x41 picture with corridors of 14 pixels",
    );
    says(file(&Pen::new(1, 1, 0).draw(&maze, false)), "", "each pixel is a cell");
    says(file(&Pen::new(1, 1, 3).draw(&maze, false)), "", "margin cut off at pixel (3, 3)");
}

#[test]
fn what_else_is_on_the_page_is_left_out() {
    let (maze, pen) = (download(8), Pen::new(2, 14, 48));
    let furnishings: [fn(&mut RgbImage); 5] = [
        |page| {
            (0..9).for_each(|letter| fill(page, 50 + 9 * letter..56 + 9 * letter, 190..200, BLACK));
        },
        |page| fill(page, 20..200, 210..212, BLACK),
        |page| {
            fill(page, 0..226, 0..2, BLACK);
            fill(page, 0..226, 224..226, BLACK);
            fill(page, 0..2, 0..226, BLACK);
            fill(page, 224..226, 0..226, BLACK);
        },
        |page| {
            fill(page, 0..226, 0..16, BLACK);
            for (colour, x) in [(RED, 4), (Rgb([250, 190, 20]), 18), (GREEN, 32)] {
                fill(page, x..x + 8, 4..12, colour);
            }
        },
        // Arrows at both doors.
        |page| {
            fill(page, 56..59, 26..44, RED);
            fill(page, 168..171, 184..202, RED);
        },
    ];
    for furnish in furnishings {
        let mut page = pen.draw(&maze, false);
        furnish(&mut page);
        reads(file(&page), "", &line(&maze));
    }
}

#[test]
fn a_solution_drawn_in_and_a_coloured_floor_are_open() {
    let (maze, pen) = (download(8), Pen::new(2, 14, 10));
    let search = solved(&maze);
    let floor: Vec<Cell> = maze.size().cells().filter(|&cell| maze.is_open(cell)).collect();
    for (cells, colour) in
        [(search.path.iter().map(|&node| maze.cell(node)).collect(), RED), (floor, BLUE)]
    {
        let mut page = pen.draw(&maze, false);
        for cell in cells {
            pen.paint(&mut page, cell, colour, u32::MAX);
        }
        reads(file(&page), "", &line(&maze));
    }
}

#[test]
fn a_mark_has_a_colour_that_flags_can_name() {
    let (maze, pen) = (
        crate::round_trip::reread("#####\n#S..#\n###.#\n#E..#\n#####").unwrap(),
        Pen::new(8, 8, 5),
    );
    let marked = |colours: [Rgb<u8>; 2]| {
        let mut page = pen.draw(&maze, false);
        [1, 3]
            .into_iter()
            .zip(colours)
            .for_each(|(row, it)| pen.paint(&mut page, Cell::new(row, 1), it, 8));
        file(&page)
    };
    reads(marked([BLUE, RED]), "", &line(&maze));
    reads(marked([RED, RED]), "", &line(&maze));
    refuses(marked([GREEN, BLUE]), "", "both \"green\" and \"blue\"");
    reads(marked([GREEN, BLUE]), "--start green --goal blue", &line(&maze));
    refuses(marked([Rgb([250, 200, 0]), RED]), "", "\"yellow\" may mark an end");
    reads(marked([Rgb([250, 200, 0]), RED]), "--start yellow", &line(&maze));
}

#[test]
fn a_field_keeps_its_margin() {
    for side in [1, 6] {
        let mut field = RgbImage::from_pixel(11, 9, WHITE);
        fill(&mut field, 3..8, 1..8, BLACK);
        fill(&mut field, 4..7, 2..7, WHITE);
        field.put_pixel(0, 4, GREEN);
        field.put_pixel(10, 4, RED);
        let field = imageops::resize(&field, 11 * side, 9 * side, imageops::Nearest);
        says(file(&field), "", "9x11 picture");
    }
}

#[test]
fn ruled_squares_are_cells() {
    let rows = "S..#../.#.#../.#..../.####./.....E";
    let (maze, pen) =
        (crate::round_trip::reread(rows.replace('/', "\n")).unwrap(), Pen::new(12, 12, 9));
    let mut page = pen.draw(&maze, true);
    (0..=6).for_each(|col| fill(&mut page, 9 + 12 * col..10 + 12 * col, 9..70, BLACK));
    (0..=5).for_each(|row| fill(&mut page, 9..82, 9 + 12 * row..10 + 12 * row, BLACK));
    reads(file(&page), "", rows);
    // Pale lines show where the board ends, so its margin is no way round.
    let mut page = RgbImage::from_pixel(91, 79, WHITE);
    fill(&mut page, 9..81, 9..69, Rgb([200, 225, 250]));
    for cell in maze.size().cells() {
        pen.paint(&mut page, cell, [WHITE, BLACK, GREEN, RED][maze.tile(cell) as usize], 12);
    }
    reads(file(&page), "", rows);
}

#[test]
fn light_walls_are_asked_about() {
    let maze = download(8);
    for (wall, corridor, margin) in [(2, 14, 10), (6, 6, 0), (1, 1, 0)] {
        let page = file(
            &Pen { ink: WHITE, paper: BLACK, ..Pen::new(wall, corridor, margin) }
                .draw(&maze, false),
        );
        refuses(&page, "", "--wall light");
        reads(&page, "--wall light", &line(&maze));
    }
    let maze = generate(Kind::Perfect, Size::new(1, 17, 17).unwrap(), 5).unwrap();
    reads(
        file(&Pen { ink: WHITE, paper: BLACK, ..Pen::new(2, 14, 10) }.draw(&maze, true)),
        "",
        &line(&maze),
    );
}

#[test]
fn a_logo_or_a_key_in_the_margin_is_no_end() {
    let pen = Pen::new(2, 14, 48);
    let closed = generate(Kind::Perfect, Size::new(1, 17, 17).unwrap(), 5).unwrap();
    for (maze, has_marks) in [(download(8), false), (closed, true)] {
        let mut page = pen.draw(&maze, has_marks);
        fill(&mut page, 205..217, 10..22, RED);
        reads(file(&page), "", &line(&maze));
    }
}

#[test]
fn many_squares_of_one_colour_are_obstacles() {
    let maze = generate(Kind::Scatter, Size::new(1, 10, 10).unwrap(), 2).unwrap();
    let (pen, mut page) = (Pen::new(12, 12, 0), RgbImage::from_pixel(120, 120, WHITE));
    for cell in maze.size().cells() {
        pen.paint(&mut page, cell, [WHITE, BLUE, GREEN, RED][maze.tile(cell) as usize], 12);
    }
    reads(file(&page), "", &line(&maze));
}

#[test]
fn the_margin_of_a_round_maze_is_no_way_round() {
    // Three rings. The outer has two doors side by side, with a spoke between them.
    let page = RgbImage::from_fn(160, 160, |x, y| {
        let (x, y) = (f64::from(x) - 80.0, f64::from(y) - 80.0);
        let on_ring = |radius: f64| (x.hypot(y) - radius).abs() < 1.5;
        let is_door = y < 0.0 && (8.0..20.0).contains(&x.abs());
        let is_spoke = x.abs() < 1.5 && (-70.0..-25.0).contains(&y);
        let is_wall = (on_ring(70.0) && !is_door) || on_ring(50.0) || on_ring(30.0) || is_spoke;
        if is_wall { BLACK } else { WHITE }
    });
    says(file(&page), "", "no grid fits");
    let (maze, _) = crate::read_maze(&file(&page)[..], &Hints::default()).unwrap();
    let search = solved(&maze);
    assert!(search.moves().unwrap() > 300);
    let closed = RgbImage::from_fn(160, 160, |x, y| *page.get_pixel(x, y.max(159 - y)));
    refuses(file(&closed), "", "paint a green start");
}

#[test]
fn a_picture_is_known_by_its_content() {
    reads("BMX track\nS.#\n#.E", "", "S.#/#.E");
    let whole = file(&RgbImage::from_pixel(30, 30, WHITE));
    refuses(&whole[..whole.len() / 2], "", "the picture cannot be read");
}

/// Each file has the header of 16383 by 16383 pixels and the data of 8 by 8, so it would be called
/// damaged if its size were not refused before its pixels are decoded.
#[test]
fn every_format_is_refused_by_its_header_if_too_large() {
    let side = 16383_u32;
    let [little, big] = [side.to_le_bytes(), side.to_be_bytes()];
    let patched = |format, after: &[u8], skip: usize, size: &[u8]| {
        let mut file = save(&RgbImage::from_pixel(8, 8, WHITE), format);
        let at =
            file.windows(after.len()).position(|part| part == after).unwrap() + after.len() + skip;
        file[at..at + size.len()].copy_from_slice(size);
        file
    };
    let mut png = Vec::new();
    let mut writer = png::Encoder::new(&mut png, side, side).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0; 8]).unwrap();
    drop(writer);
    for file in [
        png,
        patched(ImageFormat::Gif, b"GIF89a", 0, &little[..2].repeat(2)),
        patched(ImageFormat::Bmp, b"BM", 16, &little.repeat(2)),
        patched(ImageFormat::Jpeg, &[0xFF, 0xC0], 3, &big[2..].repeat(2)),
        patched(ImageFormat::WebP, b"VP8L", 5, &((side - 1) * (1 + (1 << 14))).to_le_bytes()),
    ] {
        refuses(file, "", "too large");
    }
}

fn solved(maze: &Maze) -> Report {
    let mut solver = Solver::new(maze.clone(), Algo::Bfs, &Rules::default(), &mut ());
    solver.advance(usize::MAX, &mut ()).unwrap()
}
