//! The frontier, in a panel or in a strip of one line. `queue.rs` and `ranking.rs` list its
//! entries.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{queue, ranking};
use crate::app::App;
use crate::history::Frame;
use crate::search::FrontierKind;
use crate::ui::text::{self, Panel};
use crate::ui::theme::Theme;
use crate::words::Lang;

pub fn draw(app: &App, frame: &Frame, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let (lang, kind) = (app.lang, frame.description.frontier);
    if area.is_empty() {
        return;
    }
    if let Some(placeholder) = placeholder(app, frame) {
        let inner = Panel::titled(name(lang, frame)).draw(buffer, area, theme);
        return text::paragraph(buffer, inner, placeholder, Style::new());
    }
    let title = format!("{} · {}", name(lang, frame), frame.frontier_len());
    let Some(priority) = kind.priority() else {
        return queue::draw_panel(app, frame, &title, theme, area, buffer);
    };
    let footer = if kind == FrontierKind::Deque {
        lang.front_to_back().into()
    } else {
        lang.in_order_of(lang.priority(priority))
    };
    let inner = Panel { title: &title, footer: footer.trim() }.draw(buffer, area, theme);
    ranking::draw(lang, frame, theme, inner, buffer);
}

/// The same in one line, as far as it goes.
pub fn draw_strip(app: &App, frame: &Frame, theme: Theme, area: Rect, buffer: &mut Buffer) {
    if area.is_empty() {
        return;
    }
    // "Priority queue" would take too much of the line.
    let is_heap = matches!(frame.description.frontier, FrontierKind::Heap(_));
    let name = if is_heap { app.lang.title_queue() } else { name(app.lang, frame) };
    if let Some(placeholder) = placeholder(app, frame) {
        return text::lines(buffer, area, [Line::from(format!("{name} {placeholder}"))]);
    }
    let mut line = Line::from(format!("{name} {}", frame.frontier_len()));
    if frame.description.is_weighted() {
        ranking::extend_strip(frame, theme, &mut line, area.width);
    } else {
        queue::extend_strip(frame, theme, &mut line, area.width);
    }
    text::lines(buffer, area, [line]);
}

fn name(lang: Lang, frame: &Frame) -> &'static str {
    match frame.description.frontier {
        FrontierKind::Stack => lang.title_stack(),
        FrontierKind::TwoQueues => lang.title_queues(),
        FrontierKind::Heap(_) => lang.title_heap(),
        FrontierKind::Deque => lang.title_deque(),
        FrontierKind::Queue | FrontierKind::Unknown => lang.title_queue(),
    }
}

/// What to show in place of the entries, if they cannot or must not be shown.
fn placeholder(app: &App, frame: &Frame) -> Option<&'static str> {
    if app.hides_frontier() {
        Some(app.lang.hidden())
    } else if frame.description.frontier == FrontierKind::Unknown {
        Some(app.lang.unknown_queue())
    } else {
        (frame.frontier_len() == 0).then(|| app.lang.empty())
    }
}
