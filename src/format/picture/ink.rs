//! Lays a picture on white, and sorts its colours into marks, floor and walls.

use image::DynamicImage;

use super::plane::{Area, Dot, Plane, Point, reaches_percent};
use super::shapes::{Corners, Shape, Shapes};
use super::tint::{Hue, Tint, WEAK, WallColour, brightness, chroma, on_white};
use crate::maze::Tile;

/// The brightness that stands for a pixel of a mark. All others are below it.
const MARKED: u8 = u8::MAX;
const WHITE: u8 = MARKED - 1;
/// Anything darker may be a wall.
const PALE: u8 = 192;
/// Anything darker is nearer to black than to white.
const MIDDLE: u8 = 128;
/// Ink and paper that differ by less are one colour.
const LEAST_CONTRAST: u8 = 32;
/// A colour in more blobs than this is no mark, and no lettering either.
const MOST_BLOBS: usize = 200;
/// A mark is at most one part in so many of the picture's longer side.
const SIDE_PER_MARK: usize = 3;
/// More dots of one colour than this are obstacles, or a dotted path.
pub const MOST_MARKS: usize = 8;
/// Along coloured walls, JPEG makes up flecks that are narrower than so many pixels.
const FLECK: usize = 3;
/// Round a mark, JPEG leaves fringes of other hues within so many pixels.
const FRINGE: usize = 2;

/// Three brightnesses below which a pixel may count as dark, from the lightest to the darkest.
pub struct Thresholds {
    /// A fifth of the way from the paper to the ink. It keeps even hairlines.
    pub faint: u8,
    /// A third of the way.
    pub light: u8,
    /// About half of the way.
    pub plain: u8,
}

/// A blob of strong colour.
#[derive(Clone)]
pub struct Mark {
    pub hue: Hue,
    pub shape: Shape,
    pub middle: Point,
}

pub struct Ink {
    brightness: Plane<u8>,
    pub marks: Vec<Mark>,
    /// Whether any pixel has a hue.
    pub has_colour: bool,
    /// Whether a drawn solution or a coloured floor was painted white.
    pub has_painted_floor: bool,
}

impl Ink {
    /// With `is_negative`, the walls are light and the floor is dark.
    pub fn new(image: &DynamicImage, is_negative: bool, is_jpeg: bool) -> Self {
        let width = image.width() as usize;
        let (mut pixels, tints, walls) = match image {
            DynamicImage::ImageLuma8(grey) => (grey.to_vec(), Vec::new(), None),
            DynamicImage::ImageRgb8(rgb) => {
                measure(rgb.as_chunks().0, width, |&[r, g, b]| [r, g, b, u8::MAX])
            }
            DynamicImage::ImageRgba8(rgba) => measure(rgba.as_chunks().0, width, |&pixel| pixel),
            other => measure(other.to_rgba8().as_chunks().0, width, |&pixel| pixel),
        };
        for pixel in &mut pixels {
            *pixel = if is_negative { !*pixel } else { *pixel }.min(WHITE);
        }
        let mut ink = Self {
            brightness: Plane { width, pixels },
            marks: Vec::new(),
            has_colour: !tints.is_empty(),
            has_painted_floor: false,
        };
        if ink.has_colour {
            let least_mark = if is_jpeg && walls.is_some() { FLECK } else { 1 };
            ink.sort_colours(&Plane { width, pixels: tints }, least_mark);
        }
        ink
    }

    /// Takes the marks, and any path or floor in colour, out of the ink. Other colours count by
    /// their brightness, as greys do.
    fn sort_colours(&mut self, tints: &Plane<Tint>, least_mark: usize) {
        let inked = self.brightness.count_if(|pixel| pixel < PALE);
        let mut marks = Vec::new();
        // The hues that are too widespread for marks, each with the area that it covers.
        let mut spreads = Vec::new();
        for hue in Hue::ALL.into_iter().filter(|&hue| tints.any(|it| it == Tint::strong(hue))) {
            let blobs = Shapes::new(tints, Corners::Join, |tint| tint == Tint::strong(hue));
            if are_marks(&blobs.shapes, &tints.area(), inked) {
                for (number, shape) in blobs.shapes.iter().enumerate() {
                    if shape.area.shorter_side() >= least_mark {
                        marks.push(Mark {
                            hue,
                            shape: shape.clone(),
                            middle: blobs.middle(number),
                        });
                    }
                }
            } else if let Some(area) = Area::enclosing(blobs.shapes.iter().map(|it| &it.area)) {
                spreads.push((hue, area));
            }
        }

        // If colour is the only ink, it is the walls, unless it shows both a start and a goal.
        let has = |tile| marks.iter().any(|mark| mark.hue.tile() == tile);
        let dark_marks = marks.iter().filter(|mark| self.brightness.at(mark.middle) < PALE);
        let marked: usize = dark_marks.map(|mark| mark.shape.pixels).sum();
        if spreads.is_empty() && inked <= marked && !(has(Tile::Start) && has(Tile::Goal)) {
            return;
        }
        for mark in &marks {
            self.cover(tints, mark);
        }
        let is_fringe = |mark: &Mark| {
            let mut larger =
                marks.iter().filter(|other| other.shape.pixels > 2 * mark.shape.pixels);
            larger.any(|other| other.shape.area.distance(mark.middle) <= FRINGE)
        };
        self.marks = marks.iter().filter(|mark| !is_fringe(mark)).cloned().collect();

        // A colour that spreads among other walls is a path or a floor, and so is painted white.
        for (hue, area) in spreads {
            if self.has_other_walls(tints, hue, &area) {
                self.has_painted_floor = true;
                for (pixel, tint) in self.brightness.pixels.iter_mut().zip(&tints.pixels) {
                    *pixel = if tint.has(hue) { WHITE } else { *pixel };
                }
            }
        }
    }

    /// Takes `mark` out of the ink, with the pale rim that blur gives it.
    fn cover(&mut self, tints: &Plane<Tint>, mark: &Mark) {
        let Area([across, down]) = mark.shape.area.grown(&tints.area());
        let own = self.brightness.at(mark.middle);
        for at in down.flat_map(|y| across.clone().map(move |x| y * tints.width + x)) {
            let (pixel, tint) = (&mut self.brightness.pixels[at], tints.pixels[at]);
            if tint == Tint::strong(mark.hue) || (tint.has(mark.hue) && *pixel > own.max(MIDDLE)) {
                *pixel = MARKED;
            }
        }
    }

    /// Whether the `area` that `hue` spreads over lies among the walls of another colour.
    fn has_other_walls(&self, tints: &Plane<Tint>, hue: Hue, area: &Area) -> bool {
        /// Walls cover at least one pixel in so many.
        const SPARSEST: usize = 100;
        /// They are looked for within a border of one part in so many, which leaves out a mere
        /// frame.
        const BORDER: usize = 8;
        /// They span so many percent of the area. A path may stick out of the doors a little.
        const SPAN_PERCENT: usize = 90;
        let (dark, core) = (self.thresholds().plain, area.core(BORDER));
        let (mut inside, mut spans) = (0, Vec::new());
        let rows = self.brightness.pixels.chunks(tints.width).zip(tints.pixels.chunks(tints.width));
        for (y, (row, tints)) in rows.enumerate() {
            let is_other = |&x: &usize| (row[x] < dark) & !tints[x].has(hue);
            let Some(left) = (0..row.len()).find(is_other) else { continue };
            let right = (0..row.len()).rfind(is_other).unwrap_or(left);
            spans.push(Area([left..right + 1, y..y + 1]));
            if core.rows().contains(&y) {
                inside += core.columns().clone().filter(is_other).count();
            }
        }
        let spans_area = |walls: Area| reaches_percent(walls.size(), area.size(), SPAN_PERCENT);
        inside * SPARSEST >= core.size() && Area::enclosing(&spans).is_some_and(spans_area)
    }

    /// Whether every pixel is black, white or part of a mark.
    pub fn is_bilevel(&self) -> bool {
        !self.has_painted_floor && !self.has_between(1, WHITE)
    }

    /// Whether `pixel` counts as floor because it is white, or part of a mark, a path or a coloured floor.
    pub fn is_blank(&self, pixel: Point) -> bool {
        self.brightness.at(pixel) >= WHITE
    }

    pub fn thresholds(&self) -> Thresholds {
        /// About so many pixels show how dark the ink is, and how light the paper.
        const SAMPLES: usize = 1 << 15;
        /// The darkest and the lightest pixel in so many are noise.
        const NOISE: usize = 200;
        let pixels = &self.brightness.pixels;
        // A step that is a prime seldom keeps time with the walls.
        let step =
            [1, 13, 251].into_iter().find(|step| pixels.len() / step <= SAMPLES).unwrap_or(1009);
        let mut sample: Vec<u8> =
            pixels.iter().copied().step_by(step).filter(|&it| it != MARKED).collect();
        sample.sort_unstable();
        let ink = sample.get(sample.len() / NOISE).copied().unwrap_or(0);
        let paper = sample.iter().rev().nth(sample.len() / NOISE).copied().unwrap_or(WHITE);
        let contrast = paper - ink;
        if contrast < LEAST_CONTRAST {
            return Thresholds { faint: MIDDLE, light: MIDDLE, plain: MIDDLE };
        }
        let plain = if (ink + 1..=paper).contains(&MIDDLE) { MIDDLE } else { paper - contrast / 2 };
        Thresholds { faint: paper - contrast / 5, light: paper - contrast / 3, plain }
    }

    /// The brightness below which a pixel differs from the page at all.
    pub fn faintest(&self) -> u8 {
        self.brightness.at([0, 0]).saturating_sub(LEAST_CONTRAST / 2)
    }

    /// Whether any pixel is dark by the one threshold and light by the other.
    pub fn has_between(&self, darker: u8, lighter: u8) -> bool {
        self.brightness.any(|pixel| (darker..lighter).contains(&pixel))
    }

    /// The picture with each pixel below `threshold` as dark.
    pub fn dots(&self, threshold: u8) -> Plane<Dot> {
        self.brightness.map(|pixel| match pixel {
            _ if pixel < threshold => Dot::Dark,
            MARKED => Dot::Mark,
            _ => Dot::Light,
        })
    }
}

/// Whether the `blobs` of one hue are few and small enough for marks, on a `page` that has so many
/// `inked` pixels.
fn are_marks(blobs: &[Shape], page: &Area, inked: usize) -> bool {
    let longest = page.longer_side().div_ceil(SIDE_PER_MARK);
    let are_small =
        blobs.len() <= MOST_BLOBS && blobs.iter().all(|it| it.area.longer_side() <= longest);
    // Walls that are small on their page are still most of its ink.
    let pixels: usize = blobs.iter().map(|it| it.pixels).sum();
    let are_walls = pixels * 2 > inked && !blobs.iter().all(Shape::is_solid);
    let dots = blobs.iter().filter(|it| it.is_solid() && it.area.longer_side() >= FLECK);
    are_small && !are_walls && dots.count() <= MOST_MARKS
}

/// The brightness of each pixel, its tint unless all are grey, and the colour of the walls.
fn measure<P>(
    pixels: &[P],
    width: usize,
    rgba: impl Fn(&P) -> [u8; 4],
) -> (Vec<u8>, Vec<Tint>, Option<WallColour>) {
    /// So many rows show the colour of the walls.
    const ROWS: usize = 64;
    let sample = pixels.chunks(width).step_by((pixels.len() / width).div_ceil(ROWS));
    let walls =
        WallColour::find(sample.clone().flatten().map(|it| on_white(rgba(it))), sample.len());
    let (mut greys, mut tints) = (Vec::with_capacity(pixels.len()), Vec::new());
    for (row, first) in pixels.chunks(width).zip((0..).step_by(width)) {
        // Most rows are opaque grey, and then there is nothing to work out. The test is in bits, so
        // that it runs on many pixels at once: red, green and blue are equal, and alpha is 255.
        let is_plain =
            |[red, green, blue, alpha]: [u8; 4]| (red ^ green) | (red ^ blue) | !alpha == 0;
        if row.iter().fold(true, |all, pixel| all & is_plain(rgba(pixel))) {
            greys.extend(row.iter().map(|pixel| rgba(pixel)[0]));
            continue;
        }
        let colours = || row.iter().map(|pixel| on_white(rgba(pixel)));
        greys.extend(colours().map(brightness));
        if colours().map(chroma).max() >= Some(WEAK) {
            // The rows since the last one with a colour were all grey.
            tints.resize(first, Tint::GREY);
            tints.extend(colours().map(|colour| Tint::of(colour, walls)));
        }
    }
    tints.resize(if tints.is_empty() { 0 } else { pixels.len() }, Tint::GREY);
    (greys, tints, walls)
}
