//! Pictures of the player. The view draws its characters as it does for a terminal, and this module
//! only turns characters into pixels.

mod animation;
mod font;
mod raster;
mod schedule;
mod screen;
mod still;

use std::str::FromStr;

use ratatui::layout::Rect;

pub use animation::write_gif;
pub use raster::Page;
pub use schedule::{MOST_FRAMES, Schedule};
pub use still::{PngKind, is_slide_png, write_png};

/// The size of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pixels {
    pub width: u16,
    pub height: u16,
}

impl Pixels {
    const fn rect(self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }
}

impl FromStr for Pixels {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |text: &str| text.parse().ok().filter(|pixels| (200..=4096).contains(pixels));
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or_default();
        let pixels = side(width).zip(side(height)).map(|(width, height)| Self { width, height });
        pixels.ok_or("write WIDTHxHEIGHT in pixels, each from 200 to 4096, such as 1920x1080")
    }
}

/// How a picture should look.
#[derive(Clone, Copy, Debug)]
pub struct Design {
    pub pixels: Pixels,
    pub page: Page,
    pub panels: bool,
    pub ascii: bool,
}
