//! Everything round the maze, one file for each panel.

mod code;
mod footer;
mod frontier;
mod headline;
mod legend;
mod neighbours;
mod pane;
mod popup;
mod queue;
mod ranking;
mod sentence;
mod status;
mod tree;

use ratatui::buffer::Buffer;

use super::paint::Painter;
use super::plan::Plan;
use super::prose;
use crate::app::App;

pub fn draw(app: &App, plan: &Plan, buffer: &mut Buffer) {
    let (frames, theme) = (app.frames(), plan.view.theme);
    prose::draw(app, plan.view, plan.slide, buffer);
    for (index, (frame, pane)) in frames.iter().zip(&plan.panes).enumerate() {
        let is_zoomed = pane.picture.viewport().is_some_and(|viewport| viewport.level > 0);
        let painter = Painter::new(app, index, frame, is_zoomed);
        pane::draw(app, plan, index, &painter, buffer);
        for place in pane.tree.iter().chain(&plan.tree) {
            tree::draw(app, &painter, place, theme, buffer);
        }
        headline::draw(app, plan, index, frame, buffer);
        frontier::draw_strip(app, frame, theme, pane.strip, buffer);
        code::draw(app.lang, frame, theme, pane.code, buffer);
    }
    frontier::draw(app, &frames[0], theme, plan.queue, buffer);
    neighbours::draw(app, &frames[0], theme, plan.neighbours, buffer);
    code::draw_panel(app.lang, &frames[0], theme, plan.code, buffer);
    sentence::draw(app, &frames, plan, buffer);
    status::draw(app, &frames[0], plan, buffer);
    footer::draw(app, plan, buffer);
    popup::draw(app, plan, buffer);
}
