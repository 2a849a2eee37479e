//! The shape of each character. Lines and blocks are computed so that they join, letters come from
//! the `dejavu` crate, and Chinese from GNU Unifont.

use std::collections::HashMap;

use ab_glyph::{Font as _, FontRef, point};
use unifont_bitmap::Unifont;

use crate::ui::{BLANK_BRAILLE, BLOCKS, BRAILLE_DOTS};

/// The coverage of a pixel, which is how much ink it has, runs from 0 to this. Having few levels
/// keeps a GIF's palette small.
pub const FULL: u8 = 4;
/// The size of a letter, and how far down its baseline is, as shares of a character's height.
const LETTER_SIZE: f32 = 0.94;
const BASELINE: f32 = 0.74;
/// Added before `floor` to round a pixel's coverage. It is over a half, so that thin strokes stay dark.
const ROUNDING_UP: f32 = 0.6;

pub struct Font {
    /// The width of a narrow character.
    column: u16,
    unifont: Option<Box<Unifont>>,
    /// Those drawn so far, by character, boldness and width.
    glyphs: HashMap<(char, bool, u16), Vec<u8>>,
}

impl Font {
    pub fn new(column: u16) -> Self {
        Self { column, unifont: None, glyphs: HashMap::new() }
    }

    /// The coverage of each pixel, in rows of `width`.
    pub fn glyph(&mut self, symbol: char, bold: bool, width: u16) -> &[u8] {
        let (height, unifont) = (2 * self.column, &mut self.unifont);
        self.glyphs.entry((symbol, bold, width)).or_insert_with(|| {
            let is_narrow = width < height;
            let drawn = if is_narrow {
                computed(symbol, width, height).or_else(|| outlined(symbol, bold, width, height))
            } else {
                None
            };
            drawn.unwrap_or_else(|| {
                let unifont = unifont.get_or_insert_with(|| Box::new(Unifont::open()));
                from_bitmap(unifont.load_bitmap(symbol.into()).get_bytes(), width, height)
            })
        })
    }
}

/// The coverage of a shape, found by testing whether four points of each pixel are `inside` it.
fn sampled(width: u16, height: u16, inside: impl Fn(f32, f32) -> bool) -> Vec<u8> {
    let pixel = |x: u16, y: u16| -> u8 {
        let points = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)];
        points.iter().map(|(dx, dy)| u8::from(inside(f32::from(x) + dx, f32::from(y) + dy))).sum()
    };
    (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).map(|(x, y)| pixel(x, y)).collect()
}

/// The glyph of a block, a Braille pattern or a line. `None` for any other character.
fn computed(symbol: char, width: u16, height: u16) -> Option<Vec<u8>> {
    if let Some(quarters) = BLOCKS.iter().position(|&block| block == symbol) {
        let half = |along: f32, length: u16| usize::from(along > f32::from(length / 2));
        return Some(sampled(width, height, |x, y| {
            quarters >> (half(x, width) + 2 * half(y, height)) & 1 == 1
        }));
    }
    // The dots of Braille fill their places, so that the edges of a graph are solid lines.
    if let Some(dots @ ..256) = u32::from(symbol).checked_sub(BLANK_BRAILLE) {
        let part = |along: f32, length: u16, parts: u16| {
            (1..parts).filter(|&it| along > f32::from(length * it) / f32::from(parts)).count()
        };
        return Some(sampled(width, height, |x, y| {
            dots & BRAILLE_DOTS[part(y, height, 4)][part(x, width, 2)] != 0
        }));
    }
    box_drawing(symbol, width, height)
}

/// The glyph of a line, a junction or a round corner.
fn box_drawing(symbol: char, width: u16, height: u16) -> Option<Vec<u8>> {
    let pen = (width / 8).max(1);
    let (half, radius) = (f32::from(pen) / 2.0, f32::from((width - 1) / 2));
    // The middle of the character, such that a line through it covers whole pixels.
    let centre = |length: u16| f32::from((length - pen) / 2) + half;
    let shape = |inside: &dyn Fn(f32, f32) -> bool| {
        sampled(width, height, |x, y| inside(x - centre(width), y - centre(height)))
    };
    let corner = |right: f32, down: f32| {
        shape(&|x, y| {
            let (x, y) = ((radius - x * right).max(0.0), (radius - y * down).max(0.0));
            ((x * x + y * y).sqrt() - radius).abs() < half
        })
    };
    Some(match symbol {
        '─' => shape(&|_, y| y.abs() < half),
        '━' => shape(&|_, y| y.abs() < 5.0 * half),
        '│' => shape(&|x, _| x.abs() < half),
        '├' => shape(&|x, y| x.abs() < half || y.abs() < half && x > 0.0),
        '┤' => shape(&|x, y| x.abs() < half || y.abs() < half && x < 0.0),
        '┬' => shape(&|x, y| y.abs() < half || x.abs() < half && y > 0.0),
        '┴' => shape(&|x, y| y.abs() < half || x.abs() < half && y < 0.0),
        '┼' => shape(&|x, y| x.abs() < half || y.abs() < half),
        '╭' => corner(1.0, 1.0),
        '╮' => corner(-1.0, 1.0),
        '╰' => corner(1.0, -1.0),
        '╯' => corner(-1.0, -1.0),
        _ => return None,
    })
}

#[expect(clippy::cast_possible_truncation, reason = "the numbers are pixels of one glyph")]
fn floor(number: f32) -> i32 {
    number.floor() as i32
}

/// The glyph from the outline font, if that has one.
fn outlined(symbol: char, bold: bool, width: u16, height: u16) -> Option<Vec<u8>> {
    let face = if bold { dejavu::sans_mono::bold() } else { dejavu::sans_mono::regular() };
    let face = FontRef::try_from_slice(face).ok()?;
    let id = Some(face.glyph_id(symbol)).filter(|id| id.0 != 0)?;
    let baseline = point(0.0, (f32::from(height) * BASELINE).round());
    let mut coverage = vec![0; usize::from(width) * usize::from(height)];
    if let Some(outline) =
        face.outline_glyph(id.with_scale_and_position(f32::from(height) * LETTER_SIZE, baseline))
    {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, share| {
            let place = |along: u32, from: f32, limit: u16| {
                u16::try_from(along.cast_signed() + floor(from)).ok().filter(|&at| at < limit)
            };
            if let (Some(x), Some(y)) = (place(x, corner.x, width), place(y, corner.y, height)) {
                let level = u8::try_from(floor(share * f32::from(FULL) + ROUNDING_UP)).unwrap_or(0);
                coverage[usize::from(y) * usize::from(width) + usize::from(x)] = level.min(FULL);
            }
        });
    }
    Some(coverage)
}

/// Stretches a bitmap of 16 rows, with one byte or two in each.
fn from_bitmap(bytes: &[u8], width: u16, height: u16) -> Vec<u8> {
    let stride = bytes.len() / 16;
    let across = if stride == 2 { 16.0 } else { 8.0 };
    // The glyphs fill their square. Where there are pixels to spare, a margin keeps lines apart.
    let margin = (height.saturating_sub(16) / 2).min(height / 12);
    let index = |along: f32, length: u16, dots: f32| {
        let dot = (along - f32::from(margin)) * dots / f32::from(length - 2 * margin);
        usize::try_from(floor(dot)).ok().filter(|_| dot < dots)
    };
    let inked = |x, y| {
        let dot = index(x, width, across).zip(index(y, height, 16.0));
        dot.is_some_and(|(x, y)| bytes[y * stride + x / 8] << (x % 8) & 0x80 != 0)
    };
    // Stretched strokes are drawn half a pixel wider, to match the weight of the letters.
    let extra = if height > 16 { 0.5 } else { 0.0 };
    sampled(width, height, |x, y| inked(x, y) || inked(x - extra, y) || inked(x, y - extra))
}
