//! Measures pixels against the typical colours of the floor and the walls.

use image::{DynamicImage, GenericImageView};

use crate::format::picture::cells::Cells;
use crate::format::picture::plane::{Area, Point};
use crate::format::picture::tint::{Rgb, brightness, on_white};
use crate::maze::Tile;

/// About this many cells are sampled for the typical colours.
const SAMPLE_COUNT: usize = 4099;
/// Walls whose chroma is closer than this to that of the floor count as grey.
const MAX_GREY_CHROMA: f32 = 20.0;

/// A colour in the YCbCr space of JPEG, which blurs luma and chroma independently.
#[derive(Clone, Copy)]
pub struct Colour {
    pub luma: f32,
    chroma: [f32; 2],
}

impl From<Rgb> for Colour {
    fn from(rgb @ [red, _, blue]: Rgb) -> Self {
        let luma = f32::from(brightness(rgb));
        Self { luma, chroma: [0.564 * (f32::from(blue) - luma), 0.713 * (f32::from(red) - luma)] }
    }
}

pub struct Palette<'a> {
    image: &'a DynamicImage,
    pub floor: Colour,
    pub wall: Colour,
}

impl<'a> Palette<'a> {
    /// `None` if `cells` has no wall or no floor.
    pub fn new(image: &'a DynamicImage, cells: &Cells) -> Option<Self> {
        let tiles = &cells.tiles;
        let get_median_colour = |tile: Tile| {
            let step = (tiles.count_if(|other| other == tile) / SAMPLE_COUNT) | 1;
            let indices = (0..tiles.pixels.len()).filter(|&index| tiles.pixels[index] == tile);
            let mut samples: Vec<Rgb> = (indices.step_by(step))
                .map(|index| get_sample_point(cells, [index % tiles.width, index / tiles.width]))
                .map(|pixel| get_rgb(image, pixel))
                .collect();
            let middle = samples.len().checked_sub(1)? / 2;
            Some(Colour::from([0, 1, 2].map(|channel| {
                samples.select_nth_unstable_by_key(middle, |rgb| rgb[channel]).1[channel]
            })))
        };
        Some(Self {
            image,
            floor: get_median_colour(Tile::Open)?,
            wall: get_median_colour(Tile::Wall)?,
        })
    }

    pub fn has_coloured_walls(&self) -> bool {
        let [blue, red] = [0, 1].map(|axis| self.wall.chroma[axis] - self.floor.chroma[axis]);
        blue.hypot(red) > MAX_GREY_CHROMA
    }

    pub fn area(&self) -> Area {
        Area([0..self.image.width() as usize, 0..self.image.height() as usize])
    }

    /// The pixels of `area`, or only the first if all are equal, as most are in a clean picture.
    pub fn get_distinct_points(&self, area: &Area) -> impl Iterator<Item = Point> + use<> {
        let pixel_bytes = usize::from(self.image.color().bytes_per_pixel());
        let mut rows = area.rows().clone().map(|y| {
            let first = y * self.image.width() as usize + area.columns().start;
            &self.image.as_bytes()[first * pixel_bytes..][..area.columns().len() * pixel_bytes]
        });
        let is_uniform = area.size() > 1
            && rows.next().is_some_and(|first| {
                first.starts_with(&first[pixel_bytes..]) && rows.all(|row| row == first)
            });
        area.points().take(if is_uniform { 1 } else { usize::MAX })
    }

    pub fn get_colour(&self, pixel: Point) -> Colour {
        get_rgb(self.image, pixel).into()
    }

    /// The luma of `pixel` on a scale from 0 for the floor to 1 for a wall.
    pub fn get_darkness(&self, pixel: Point) -> f32 {
        let contrast = self.wall.luma - self.floor.luma;
        let difference = self.get_colour(pixel).luma - self.floor.luma;
        (difference / contrast.abs().max(1.0).copysign(contrast)).max(0.0)
    }

    /// The distance from the chroma of `colour` to the nearest blend of floor and wall.
    pub fn get_chroma_error(&self, colour: Colour) -> f32 {
        let from_floor =
            |colour: Colour| [0, 1].map(|axis| colour.chroma[axis] - self.floor.chroma[axis]);
        let dot = |left: [f32; 2], right: [f32; 2]| left[0] * right[0] + left[1] * right[1];
        let (offset, wall) = (from_floor(colour), from_floor(self.wall));
        let blend = (dot(offset, wall) / dot(wall, wall).max(1.0)).clamp(0.0, 1.0);
        let error = [0, 1].map(|axis| offset[axis] - blend * wall[axis]);
        dot(error, error).sqrt()
    }
}

/// A pixel of `cell` that is clear of both its blurred rim and a line drawn through its centre.
pub fn get_sample_point(cells: &Cells, cell: Point) -> Point {
    cells.core_area(cell).0.map(|range| range.start + range.len() / 4)
}

#[expect(clippy::cast_possible_truncation, reason = "an image has fewer than 2³² pixels")]
fn get_rgb(image: &DynamicImage, [x, y]: Point) -> Rgb {
    on_white(image.get_pixel(x as u32, y as u32).0)
}

/// The value that `percent` of `values` do not exceed, or 0 if there are none.
pub fn get_percentile(values: &mut [f32], percent: usize) -> f32 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by(last * percent / 100, f32::total_cmp).1
}

pub fn get_mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f32::max(count, 1.0)
}
