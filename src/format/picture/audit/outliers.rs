//! Finds the cells whose colour is an outlier among cells of the same kind. The thresholds follow the
//! noise of the picture, so a clean one shows fainter outliers than a coarse one.

use super::palette::{Palette, get_mean, get_percentile};
use crate::format::picture::cells::Cells;
use crate::format::picture::plane::{Plane, Point};
use crate::maze::Tile;

/// How far the pixels of a cell are from its expected colour, in levels of 255: the peak error in
/// luma, the mean error in luma, and the peak error in chroma.
type Errors = [f32; 3];

/// A threshold is its base plus its factor times the noise.
const BASE_THRESHOLDS: Errors = [28.0, 10.0, 7.0];
const NOISE_FACTORS: Errors = [2.0, 3.0, 2.5];
/// The noise of a kind of cell is this percentile of its errors.
const NOISE_PERCENTILE: usize = 75;
const MAX_NOISE_SAMPLES: usize = 4099;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outlier {
    None,
    Luma,
    Chroma,
}

/// `tolerance` scales the thresholds.
pub fn find_outliers(cells: &Cells, palette: &Palette, tolerance: f32) -> Plane<Outlier> {
    let tiles = &cells.tiles;
    let is_wall = |cell: Point| tiles.at(cell) == Tile::Wall;
    let mut samples: [Vec<Errors>; 2] = Default::default();
    let step = (tiles.pixels.len() / MAX_NOISE_SAMPLES) | 1;
    for cell in tiles.area().points().step_by(step).filter(|&cell| cells.can_hold_mark(cell)) {
        samples[usize::from(is_wall(cell))].push(measure_errors(cells, palette, cell));
    }
    let thresholds: [Errors; 2] = samples.map(|samples| {
        [0, 1, 2].map(|measure| {
            let mut errors: Vec<f32> = samples.iter().map(|errors| errors[measure]).collect();
            let noise = get_percentile(&mut errors, NOISE_PERCENTILE);
            tolerance * (BASE_THRESHOLDS[measure] + NOISE_FACTORS[measure] * noise)
        })
    });
    let classify = |cell: Point| {
        if !cells.can_hold_mark(cell) {
            return Outlier::None;
        }
        let errors = measure_errors(cells, palette, cell);
        match [0, 1, 2]
            .map(|measure| errors[measure] > thresholds[usize::from(is_wall(cell))][measure])
        {
            [_, _, true] => Outlier::Chroma,
            [false, false, false] => Outlier::None,
            _ => Outlier::Luma,
        }
    };
    Plane { width: tiles.width, pixels: tiles.area().points().map(classify).collect() }
}

fn measure_errors(cells: &Cells, palette: &Palette, cell: Point) -> Errors {
    let expected = if cells.tiles.at(cell) == Tile::Wall { palette.wall } else { palette.floor };
    let (mut peak_luma, mut peak_chroma) = (0.0_f32, 0.0_f32);
    let mean_luma = get_mean(palette.get_distinct_points(&cells.core_area(cell)).map(|pixel| {
        let colour = palette.get_colour(pixel);
        peak_luma = peak_luma.max((colour.luma - expected.luma).abs());
        peak_chroma = peak_chroma.max(palette.get_chroma_error(colour));
        colour.luma - expected.luma
    }));
    [peak_luma, mean_luma.abs(), peak_chroma]
}
