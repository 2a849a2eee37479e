//! A random maze, drawn as people draw them and saved in any format, reads back as the same maze.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, resize};
use image::{ImageFormat, Rgb, RgbImage};
use mazewave::maze::{Cell, Maze, Tile};
use proptest::prelude::*;
use proptest::sample::select;

use crate::rooms::rooms;
use crate::round_trip::reread;

pub const BLACK: Rgb<u8> = Rgb([0, 0, 0]);
pub const WHITE: Rgb<u8> = Rgb([255, 255, 255]);
pub const GREEN: Rgb<u8> = Rgb([20, 180, 40]);
pub const RED: Rgb<u8> = Rgb([230, 20, 20]);

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub wall: u32,
    pub corridor: u32,
    /// Left, top, right and bottom.
    pub margins: [u32; 4],
    pub ink: Rgb<u8>,
    pub paper: Rgb<u8>,
}

impl Pen {
    pub const fn new(wall: u32, corridor: u32, margin: u32) -> Self {
        Self { wall, corridor, margins: [margin; 4], ink: BLACK, paper: WHITE }
    }

    /// Where the row or column of cells number `index` begins.
    fn edge(self, index: usize) -> u32 {
        let index = u32::try_from(index).unwrap();
        index.div_ceil(2) * self.wall + index / 2 * self.corridor
    }

    /// Paints `cell`, but for a border of one part in `parts`.
    pub fn paint(self, image: &mut RgbImage, cell: Cell, colour: Rgb<u8>, parts: u32) {
        let [across, down] =
            [(cell.col, self.margins[0]), (cell.row, self.margins[1])].map(|(index, margin)| {
                let (start, end) = (margin + self.edge(index), margin + self.edge(index + 1));
                start + (end - start) / parts..end - (end - start) / parts
            });
        fill(image, across, down, colour);
    }

    /// The walls of `maze`, and with `has_marks` its ends.
    pub fn draw(self, maze: &Maze, has_marks: bool) -> RgbImage {
        let ([left, top, right, bottom], size) = (self.margins, maze.size());
        let (width, height) =
            (left + self.edge(size.cols()) + right, top + self.edge(size.rows()) + bottom);
        let mut image = RgbImage::from_pixel(width, height, self.paper);
        for cell in size.cells() {
            match maze.tile(cell) {
                Tile::Wall => self.paint(&mut image, cell, self.ink, u32::MAX),
                Tile::Start if has_marks => self.paint(&mut image, cell, GREEN, 6),
                Tile::Goal if has_marks => self.paint(&mut image, cell, RED, 6),
                _ => {}
            }
        }
        image
    }
}

pub fn fill(
    image: &mut RgbImage,
    across: std::ops::Range<u32>,
    down: std::ops::Range<u32>,
    colour: Rgb<u8>,
) {
    for y in down {
        across.clone().for_each(|x| image.put_pixel(x, y, colour));
    }
}

pub fn save(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// `maze` with its ends in gaps of the top and the bottom wall, at these rooms.
pub fn with_gaps(maze: &Maze, entrance: usize, exit: usize) -> Maze {
    let size = maze.size();
    let gap = |row, room: usize| Cell::new(row, 2 * (room % (size.cols() / 2)) + 1);
    let unmarked = maze.starts().chain(maze.goals()).map(|cell| (cell, Tile::Open));
    maze.with(
        unmarked.chain([(gap(0, entrance), Tile::Start), (gap(size.rows() - 1, exit), Tile::Goal)]),
    )
}

/// A maze, and whether it has marks in place of gaps.
pub fn mazes() -> impl Strategy<Value = (Maze, bool)> {
    (rooms(4..11), any::<Option<(usize, usize)>>()).prop_map(|(maze, gaps)| match gaps {
        Some((entrance, exit)) => (with_gaps(&maze, entrance, exit), false),
        None => (maze, true),
    })
}

pub fn pens(
    wall: std::ops::Range<u32>,
    corridor: std::ops::Range<u32>,
) -> impl Strategy<Value = Pen> {
    let margins = prop_oneof![Just([0; 4]), prop::array::uniform4(0..30_u32)];
    let inks = select(&[BLACK, BLACK, Rgb([70, 70, 70]), Rgb([20, 30, 150])][..]);
    let papers = select(&[WHITE, WHITE, Rgb([245, 238, 215])][..]);
    (wall, corridor, margins, inks, papers).prop_map(|(wall, corridor, margins, ink, paper)| Pen {
        wall,
        corridor,
        margins,
        ink,
        paper,
    })
}

/// Pens whose walls are as wide as their corridors.
pub fn block_pens(side: std::ops::Range<u32>) -> impl Strategy<Value = Pen> {
    side.prop_flat_map(|side| pens(side..side + 1, side..side + 1))
}

pub fn scaled(image: &RgbImage, percent: u32, filter: FilterType) -> RgbImage {
    resize(image, image.width() * percent / 100, image.height() * percent / 100, filter)
}

pub fn jpeg(image: &RgbImage, quality: u8) -> Vec<u8> {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, quality).encode_image(image).unwrap();
    file
}

const SHARP_FORMATS: &[ImageFormat] =
    &[ImageFormat::Png, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::WebP];
pub const FILTERS: &[FilterType] =
    &[FilterType::Nearest, FilterType::Triangle, FilterType::Lanczos3];

fn check(file: &[u8], maze: &Maze) -> Result<(), TestCaseError> {
    let found = reread(file);
    let summary = found.as_ref().map(|found| found.size().to_string());
    prop_assert!(found.as_ref() == Ok(maze), "{} was read as {summary:?}", maze.size());
    Ok(())
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn sharp_pictures_read_back(
        (maze, has_marks) in mazes(),
        pen in prop_oneof![pens(1..2, 1..2), pens(1..8, 1..20), block_pens(2..12)],
        format in select(SHARP_FORMATS),
    ) {
        check(&save(&pen.draw(&maze, has_marks), format), &maze)?;
    }

    #[test]
    fn scaled_pictures_and_jpegs_read_back(
        (maze, has_marks) in mazes(),
        pen in prop_oneof![pens(2..7, 8..20), block_pens(6..14)],
        percent in prop_oneof![Just(100), 70..180_u32],
        filter in select(FILTERS),
        quality in prop::option::of(50..95_u8),
    ) {
        let image = scaled(&pen.draw(&maze, has_marks), percent, filter);
        let file = match quality {
            Some(quality) => jpeg(&image, quality),
            None => save(&image, ImageFormat::Png),
        };
        check(&file, &maze)?;
    }
}

/// Checks a small maze with marks, shrunk and saved as a coarse JPEG. The margins move it across the
/// blocks of 8 pixels that JPEG works in.
fn coarse_jpegs_read_back(pen: Pen, percent: u32) {
    let text = "#########\n#S....#.#\n#.###.#.#\n#...#...#\n###.###.#\n#......E#\n#########\n";
    let maze = reread(text.as_bytes()).unwrap();
    for (margin, quality) in (0..8).flat_map(|margin| (50..60).map(move |it| (margin, it))) {
        let image = Pen { margins: [margin; 4], ..pen }.draw(&maze, true);
        let file = jpeg(&scaled(&image, percent, FilterType::Lanczos3), quality);
        assert!(reread(&file).as_ref() == Ok(&maze), "margin {margin}, quality {quality}");
    }
}

#[test]
fn the_halo_of_a_mark_closes_no_doorway() {
    coarse_jpegs_read_back(Pen::new(3, 8, 0), 83);
}

#[test]
fn a_mark_of_three_pixels_among_coloured_walls_is_no_fleck() {
    coarse_jpegs_read_back(Pen { ink: Rgb([20, 30, 150]), ..Pen::new(6, 6, 0) }, 81);
}
