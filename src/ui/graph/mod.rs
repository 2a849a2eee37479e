//! Draws one search's graph: the edges, and then the nodes over them.

mod canvas;
mod edges;
mod lines;
mod nodes;

use ratatui::buffer::Buffer;

pub use canvas::{Canvas, Shape, Spacing};
pub use lines::{BLANK_BRAILLE, BRAILLE_DOTS};

use super::paint::Painter;
use super::view::View;
use crate::app::App;

pub fn draw(app: &App, painter: &Painter, canvas: &Canvas, view: View, buffer: &mut Buffer) {
    edges::draw(painter, canvas, view.theme, buffer);
    nodes::draw(app, painter, canvas, view, buffer);
}
