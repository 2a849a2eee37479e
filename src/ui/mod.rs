//! Draws an [`App`] into a buffer of characters, and changes nothing. The terminal shows that
//! buffer, and `export` turns the same buffer into pixels.
//!
//! A [`Plan`] says where everything goes. It is made once for a frame, and serves the drawing, the
//! mouse and the keys that steer the view.

mod ascii;
mod caption;
mod changes;
mod graph;
mod help;
mod large;
mod layout;
mod maze;
mod paint;
mod panels;
mod plan;
mod prose;
mod text;
mod theme;
mod tree;
mod view;
mod viewport;

use ratatui::buffer::Buffer;

pub use changes::{Change, changes, is_wide};
pub use graph::{BLANK_BRAILLE, BRAILLE_DOTS};
pub use large::BLOCKS;
pub use maze::{path_marks, plain_row};
pub use plan::Plan;
pub use theme::{DARKEST, Depth, Paint, Theme, mix};
pub use view::{Chrome, View};

use crate::app::App;

/// Draws into an empty `buffer` of the area that `plan` was made for.
pub fn draw(app: &App, plan: &Plan, buffer: &mut Buffer) {
    panels::draw(app, plan, buffer);
    if plan.view.theme.ascii {
        ascii::transliterate(buffer);
    }
}
