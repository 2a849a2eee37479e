//! What is kept of a pixel's colour: its brightness, its hue, and how strong that is.

use crate::maze::Tile;

pub type Rgb = [u8; 3];

/// The least chroma of a pixel that has a hue.
pub const WEAK: u8 = 24;
/// The least chroma of a mark.
const STRONG: u8 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hue {
    Red,
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Hue {
    pub const ALL: [Self; 5] = [Self::Red, Self::Yellow, Self::Green, Self::Blue, Self::Purple];

    /// As a flag names it.
    pub const fn name(self) -> &'static str {
        ["red", "yellow", "green", "blue", "purple"][self as usize]
    }

    /// What a mark in this colour is.
    pub const fn tile(self) -> Tile {
        match self {
            Self::Green | Self::Blue => Tile::Start,
            Self::Red => Tile::Goal,
            Self::Yellow | Self::Purple => Tile::Open,
        }
    }
}

/// A pixel's hue and whether it is strong, in one byte so that many are tested at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tint(u8);

impl Tint {
    pub const GREY: Self = Self(0);

    /// 0 is grey, and each hue then has an even number for weak and the next for strong.
    const fn weak(hue: Hue) -> Self {
        Self(2 + 2 * hue as u8)
    }

    pub const fn strong(hue: Hue) -> Self {
        Self(Self::weak(hue).0 + 1)
    }

    pub fn of(rgb: Rgb, walls: Option<WallColour>) -> Self {
        let chroma = chroma(rgb);
        if chroma < WEAK {
            return Self::GREY;
        }
        let angle = angle(rgb);
        // Red lies on both sides of 0 degrees.
        let hue = match angle {
            18..70 => Hue::Yellow,
            70..170 => Hue::Green,
            170..265 => Hue::Blue,
            265..330 => Hue::Purple,
            _ => Hue::Red,
        };
        let is_wall =
            walls.is_some_and(|walls| chroma <= walls.most_chroma && is_like(angle, walls.angle));
        if chroma < STRONG || is_wall { Self::weak(hue) } else { Self::strong(hue) }
    }

    pub fn has(self, hue: Hue) -> bool {
        self == Self::weak(hue) || self == Self::strong(hue)
    }
}

/// The colour of walls that are not grey. Blur and JPEG scatter it, so a mark must differ clearly.
#[derive(Clone, Copy)]
pub struct WallColour {
    angle: i32,
    most_chroma: u8,
}

impl WallColour {
    /// The usual colour where a row of `pixels` turns dark. Walls have far more edge than marks or
    /// a path.
    pub fn find(pixels: impl Iterator<Item = Rgb> + Clone, rows: usize) -> Option<Self> {
        /// The fall in brightness at an edge.
        const STEP: u8 = 40;
        // Pixels two apart are compared, since the one between may be blurred.
        let pairs = pixels.clone().zip(pixels.skip(2));
        let edges: Vec<Rgb> = pairs
            .filter(|&(left, it)| brightness(left).saturating_sub(STEP) > brightness(it))
            .map(|it| it.1)
            .collect();
        let mut channels =
            [0, 1, 2].map(|channel| edges.iter().map(|it| it[channel]).collect::<Vec<_>>());
        // Walls give each of the `rows` more than one edge.
        if edges.len() <= rows {
            return None;
        }
        let middle = edges.len() / 2;
        let median = channels.each_mut().map(|values| *values.select_nth_unstable(middle).1);
        let walls = (chroma(median) >= WEAK / 2).then(|| angle(median))?;
        let mut chromas: Vec<u8> =
            edges.into_iter().filter(|&it| is_like(angle(it), walls)).map(chroma).collect();
        chromas.sort_unstable();
        // The strongest tenth may be marks. The limit is half as much again as the rest, and a
        // little.
        let high = *chromas.get(chromas.len() * 9 / 10)?;
        Some(Self { angle: walls, most_chroma: high.saturating_add(high / 2).saturating_add(WEAK) })
    }
}

/// The place on the colour wheel, in degrees from red.
fn angle(rgb @ [red, green, blue]: Rgb) -> i32 {
    let (base, rising, falling) = match red.max(green).max(blue) {
        most if most == red => (360, green, blue),
        most if most == green => (120, blue, red),
        _ => (240, red, green),
    };
    (base + 60 * (i32::from(rising) - i32::from(falling)) / i32::from(chroma(rgb).max(1))) % 360
}

/// Whether two angles are close on the colour wheel, on which 359 is next to 0.
fn is_like(angle: i32, other: i32) -> bool {
    const DEGREES: i32 = 30;
    !(DEGREES..=360 - DEGREES).contains(&(angle - other).abs())
}

/// How far red, green and blue differ.
pub fn chroma([red, green, blue]: Rgb) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// The colour that a pixel shows on white paper.
pub fn on_white([red, green, blue, alpha]: [u8; 4]) -> Rgb {
    [red, green, blue].map(|value| {
        // How far it is from white, scaled by how opaque it is, and rounded up.
        let darkness = u16::from(u8::MAX - value) * u16::from(alpha);
        u8::MAX - divide_by_256(darkness + 255)
    })
}

/// Green looks brightest and blue darkest. The weights are those of television (BT.601), in 256ths.
pub fn brightness(rgb: Rgb) -> u8 {
    let [red, green, blue] = rgb.map(u16::from);
    divide_by_256(77 * red + 150 * green + 29 * blue)
}

const fn divide_by_256(number: u16) -> u8 {
    (number >> 8) as u8
}
