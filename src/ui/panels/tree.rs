//! The box round the search tree, where that has a side panel.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::app::App;
use crate::ui::paint::Painter;
use crate::ui::plan::TreePlace;
use crate::ui::text::{self, Panel};
use crate::ui::theme::Theme;
use crate::ui::tree;

pub fn draw(app: &App, painter: &Painter, place: &TreePlace, theme: Theme, buffer: &mut Buffer) {
    let lang = app.lang;
    if place.panel != Rect::ZERO {
        let is_partial = place.layout.as_ref().is_some_and(|layout| !layout.is_whole);
        let footer = if is_partial { lang.part_of_tree() } else { "" };
        Panel { title: lang.title_tree(), footer }.draw(buffer, place.panel, theme);
    }
    match &place.layout {
        Some(layout) => tree::draw(app, painter, layout, theme, buffer),
        None => text::paragraph(buffer, place.area, lang.hidden(), Style::new()),
    }
}
