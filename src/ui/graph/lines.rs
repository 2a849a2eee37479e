//! Turns the points of a line into characters: Braille dots or, where a terminal may lack those,
//! plain ASCII. A point is measured in characters, which are about twice as high as they are wide.

use std::collections::HashMap;

use crate::graph::Point;
use crate::ui::theme::LineKind;

/// The code of the Braille character with no dots. Each has room for two across and four down.
pub const BLANK_BRAILLE: u32 = 0x2800;
/// What each dot adds to that, by its row and its column.
pub const BRAILLE_DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// A line that falls more rows than these for each column is drawn with `/` or `\`, and with `|`.
const SLANTED: f64 = 1.0 / 1.3;
const UPRIGHT: f64 = 2.5;
/// How far down its character a gentle line is drawn as `'`, and as `.`. Between them it is `-`.
const HIGH: f64 = 0.3;
const LOW: f64 = 0.7;
/// A point that is farther than this through its character is past the middle.
const MIDDLE: f64 = 0.55;

/// The column and the row of a character.
type Spot = (i32, i32);

/// The dots that are set in each character. Lines that cross share characters.
#[derive(Default)]
pub struct Braille(HashMap<Spot, u32>);

impl Braille {
    /// Adds a line, and returns the characters that it has changed.
    pub fn add(&mut self, points: &[Point], kind: LineKind) -> Vec<(Spot, char)> {
        let (Some(&first), Some(&last)) = (points.first(), points.last()) else {
            return Vec::new();
        };
        let is_steep = 2.0 * (last.y - first.y).abs() > (last.x - first.x).abs();
        // The dots that are set across the line, counted from its middle.
        let offsets = match kind {
            LineKind::Plain => 0..=0,
            LineKind::Tree | LineKind::Lit => -1..=0,
            LineKind::Path => -1..=1,
        };
        let (mut changed, mut previous) = (Vec::new(), None);
        for point in points {
            let (x, y) = Point::new(2.0 * point.x, 4.0 * point.y).spot();
            // One point for each step along the line keeps it thin.
            let step = Some(if is_steep { y } else { x });
            if step == previous {
                continue;
            }
            previous = step;
            for offset in offsets.clone() {
                changed.extend(if is_steep {
                    self.set(x + offset, y)
                } else {
                    self.set(x, y + offset)
                });
            }
        }
        changed
    }

    /// Sets one dot, and returns the character that has it.
    fn set(&mut self, x: i32, y: i32) -> Option<(Spot, char)> {
        let spot = (x.div_euclid(2), y.div_euclid(4));
        let dots = self.0.entry(spot).or_default();
        *dots |= BRAILLE_DOTS[y.rem_euclid(4) as usize][x.rem_euclid(2) as usize];
        Some((spot, char::from_u32(BLANK_BRAILLE + *dots)?))
    }
}

/// One character for each row of a steep line, and for each column of any other.
pub fn in_ascii(points: &[Point], kind: LineKind) -> Vec<(Spot, char)> {
    let mut symbols: Vec<(Spot, char)> = Vec::new();
    for (index, point) in points.iter().enumerate() {
        // A line may bend, so its slope is taken from the points nearby.
        let way = points[(index + 2).min(points.len() - 1)] - points[index.saturating_sub(2)];
        let is_steep = way.y.abs() > SLANTED * way.x.abs();
        let symbol = match kind {
            LineKind::Tree => '#',
            LineKind::Path => '@',
            LineKind::Lit => '*',
            LineKind::Plain if way.y.abs() > UPRIGHT * way.x.abs() => '|',
            LineKind::Plain if is_steep && way.x * way.y > 0.0 => '\\',
            LineKind::Plain if is_steep => '/',
            LineKind::Plain if point.y.fract() < HIGH => '\'',
            LineKind::Plain if point.y.fract() > LOW => '.',
            LineKind::Plain => '-',
        };
        // Of several points in one row or column, the one in its middle is kept.
        let step = |(x, y): Spot| if is_steep { y } else { x };
        if symbols.last().is_some_and(|&(spot, _)| step(spot) == step(point.spot())) {
            let along = if is_steep { point.y } else { point.x };
            if along.fract() > MIDDLE {
                continue;
            }
            symbols.pop();
        }
        symbols.push((point.spot(), symbol));
    }
    symbols
}
