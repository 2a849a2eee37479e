//! Paints characters as pixels.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use super::font::{FULL, Font};
use super::{Design, Pixels};
use crate::ui::{Change, is_wide, mix};

pub type Rgb = [u8; 3];

/// What stands in for the terminal's own colours.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumMessage, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Page {
    Light,
    Dark,
}

impl Page {
    pub(super) const fn paper(self) -> Rgb {
        match self {
            Self::Light => [255, 255, 255],
            Self::Dark => [17, 19, 24],
        }
    }

    pub(super) const fn ink(self) -> Rgb {
        match self {
            Self::Light => [24, 28, 36],
            Self::Dark => [226, 228, 232],
        }
    }
}

pub struct Raster {
    font: Font,
    page: Page,
    /// The width of a character, which is half its height.
    column: u16,
    /// The pixels left of and above the first character.
    margin: (u16, u16),
}

impl Raster {
    pub fn new(design: Design, column: u16, area: Rect) -> Self {
        let Pixels { width, height } = design.pixels;
        let margin = ((width - area.width * column) / 2, (height - area.height * 2 * column) / 2);
        Self { font: Font::new(column), page: design.page, column, margin }
    }

    fn region(&self, &(x, y, cell): &Change) -> Rect {
        let width = if is_wide(cell) { 2 * self.column } else { self.column };
        let height = 2 * self.column;
        Rect { x: self.margin.0 + x * self.column, y: self.margin.1 + y * height, width, height }
    }

    /// The least region that holds `changes`; one pixel if there are none.
    pub fn bounds(&self, changes: &[Change]) -> Rect {
        let regions = changes.iter().map(|change| self.region(change));
        regions.reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1))
    }

    /// Paints `changes` into `pixels`, which cover `region`. `encode` turns a colour into a pixel.
    pub fn paint<P: Copy>(
        &mut self,
        changes: &[Change],
        region: Rect,
        pixels: &mut [P],
        mut encode: impl FnMut(Rgb) -> P,
    ) {
        let rgb = |colour, own| if let Color::Rgb(r, g, b) = colour { [r, g, b] } else { own };
        for change in changes {
            let (own, cell) = (self.region(change), change.2);
            let (ink, paper) = (rgb(cell.fg, self.page.ink()), rgb(cell.bg, self.page.paper()));
            let symbol = cell.symbol().chars().next().unwrap_or(' ');
            let glyph = self.font.glyph(symbol, cell.modifier.contains(Modifier::BOLD), own.width);
            // A blend is encoded only when it is needed, so that a palette gets no unused colour.
            let mut blends = [None; FULL as usize + 1];
            let rows = pixels.chunks_mut(region.width.into()).skip((own.y - region.y).into());
            let lines = [
                (Modifier::UNDERLINED, own.height * 7 / 8),
                (Modifier::CROSSED_OUT, own.height / 2),
            ];
            let line = lines
                .into_iter()
                .find(|&(modifier, _)| cell.modifier.contains(modifier))
                .map(|(_, y)| y);
            for ((row, coverage), y) in rows.zip(glyph.chunks(own.width.into())).zip(0..) {
                for (pixel, &level) in row[(own.x - region.x).into()..].iter_mut().zip(coverage) {
                    let level = if line == Some(y) { FULL } else { level };
                    let colour = || encode(mix(paper, ink, level, FULL));
                    *pixel = *blends[usize::from(level)].get_or_insert_with(colour);
                }
            }
        }
    }
}
