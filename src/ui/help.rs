//! What the help says.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::text;
use super::theme::Theme;
use crate::app::{App, Context};

/// The columns of the help, with its border.
pub const WIDTH: u16 = 72;

/// The keys of this mode, the mouse, and the whole line about the maze.
pub fn lines(app: &App, screen: Rect) -> Vec<Line<'static>> {
    let lang = app.lang;
    let mouse = match app.context() {
        Context::Watch => Some(lang.mouse_watch()),
        Context::Edit => Some(lang.mouse_edit()),
        Context::Predict => Some(lang.mouse_predict()),
        Context::Read => None,
    };
    // The main keys come first, so that a small screen shows them all.
    let mut keys: Vec<_> = app.bindings().collect();
    keys.sort_by_key(|binding| binding.hint.is_none());
    let keys = keys.iter().map(|binding| (binding.label(), (binding.help)(lang)));
    let rows: Vec<_> = keys.chain(mouse.map(|mouse| (lang.mouse().into(), mouse))).collect();
    let widest = rows.iter().map(|(keys, _)| text::width(keys)).max().unwrap_or(0);
    let row = |(keys, help): (String, &'static str)| {
        Line::from(vec![Span::styled(text::pad(&keys, widest + 2), Theme::STRONG), help.into()])
    };
    let mut lines: Vec<Line> = rows.into_iter().map(row).collect();
    lines.push(Line::default());
    if app.context() != Context::Read {
        let about = lang.about_maze(&app.scene.name, &app.scene.about_line(lang));
        let room = WIDTH.min(screen.width).saturating_sub(text::BESIDE_CONTENT);
        lines.extend(text::wrap(&about, room).into_iter().map(Line::from));
    }
    lines
}
