//! The screen of characters that fills a picture, and the choice of how large a character is.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::raster::Raster;
use super::{Design, Pixels};
use crate::app::App;
use crate::ui::{self, Chrome, Depth, Plan, Theme, View};

/// Text of the usual size fits at least this many columns and rows in the picture. It reads well on a
/// slide.
const USUAL_COLUMNS: u16 = 100;
const USUAL_ROWS: u16 = 29;
/// A character that is fewer pixels wide cannot be read.
const NARROWEST: u16 = 6;
/// Another size of text is chosen only if its merit is this many times greater.
const WORTH_A_CHANGE: f64 = 1.2;

pub struct Screen {
    pub view: View,
    pub area: Rect,
    pub raster: Raster,
}

impl Screen {
    pub fn new(app: &App, design: Design) -> Self {
        let chrome = if design.panels { Chrome::Panels } else { Chrome::MazeOnly };
        let view = View { theme: Theme { depth: Depth::Rgb, ascii: design.ascii }, chrome };
        let column = best_column(app, view, design);
        let area = area(design.pixels, column);
        Self { view, area, raster: Raster::new(design, column, area) }
    }

    pub fn draw(&self, app: &App) -> Buffer {
        let mut buffer = Buffer::empty(self.area);
        ui::draw(app, &Plan::new(app, self.view, self.area), &mut buffer);
        buffer
    }
}

/// The characters that fit if each is `column` pixels wide and twice as high, with a small margin.
const fn area(Pixels { width, height }: Pixels, column: u16) -> Rect {
    Rect::new(0, 0, width / column - 1, (height / column - 1) / 2)
}

/// The width of a character in pixels. It is the usual one, unless another makes the cells and their
/// labels much larger, or a slide's text would not fit.
fn best_column(app: &App, view: View, design: Design) -> u16 {
    let Pixels { width, height } = design.pixels;
    let usual = (width / USUAL_COLUMNS).min(height / (2 * USUAL_ROWS)).max(NARROWEST);
    let is_slide = app.scene.slide.is_some();
    let candidates = if is_slide {
        usual / 2..=usual
    } else if design.panels {
        usual * 3 / 4..=usual
    } else {
        usual / 2..=usual * 3 / 2
    };
    let merit = |column: u16| {
        let plan = Plan::new(app, view, area(design.pixels, column));
        let overflows = plan.sight().next_page.is_some();
        if overflows {
            0.0
        } else if is_slide {
            1.0
        } else {
            let cell_size = f64::from(column) * plan.cell_width();
            let label_size = f64::from(column) * plan.label_height();
            cell_size * label_size.sqrt()
        }
    };
    let mut best = usual;
    for column in candidates.rev().filter(|&column| column >= NARROWEST) {
        if merit(column) > WORTH_A_CHANGE * merit(best) {
            best = column;
        }
    }
    best
}
