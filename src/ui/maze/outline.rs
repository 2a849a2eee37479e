//! Marks the cell that a sentence points to, and leaves its label and its colour in sight.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::label::middle;
use crate::maze::Direction;
use crate::ui::paint::Outlined;
use crate::ui::theme::{Paint, Theme};

/// A column for each side, and one between them.
const LEAST_WIDTH: u16 = 3;

/// Outlines `area`, a cell in `paint` whose label covers `label`. A cell with no room beside its
/// label is filled instead. Returns the paint that the label now stands on.
pub fn draw(
    why: Outlined,
    paint: Paint,
    area: Rect,
    label: Option<Rect>,
    theme: Theme,
    buffer: &mut Buffer,
) -> Paint {
    let is_on_dark = matches!(paint, Paint::Wall | Paint::Wrong);
    let outline = if is_on_dark { Paint::LightOutline } else { Paint::Outline };
    let style = theme.on(outline);
    let is_crowded = label.is_some_and(|label| label.x == area.x || label.right() == area.right());
    let is_filled = is_crowded || area.width < LEAST_WIDTH;
    if is_filled {
        buffer.set_style(area, style);
    } else if theme.has_half_blocks() && area.height > 1 {
        let is_label_on_top = area.height == 2 && label.is_some();
        let top = (!is_label_on_top).then_some((area.y, '▀'));
        for (y, half) in top.into_iter().chain([(area.bottom() - 1, '▄')]) {
            for x in area.x + 1..area.right() - 1 {
                buffer[(x, y)].set_char(half).set_fg(theme.colour(outline, 0));
            }
        }
    }
    let has_signs = why == Outlined::Cursor || !theme.has_colour();
    for (x, sign) in [(area.x, '>'), (area.right() - 1, '<')] {
        for y in area.top()..area.bottom() {
            let symbol = if has_signs && y == middle(area) { sign } else { ' ' };
            buffer[(x, y)].set_char(symbol).set_style(style);
        }
    }
    if is_filled { outline } else { paint }
}

/// Marks the place beyond the edge of the maze that lies in `direction` from `area`.
pub fn draw_outside(area: Rect, direction: Direction, theme: Theme, buffer: &mut Buffer) {
    let [0, rows, cols] = direction.delta() else { return };
    let beyond = |delta: i8, from: u16, length: u16| match delta {
        ..0 => (from.saturating_sub(1), 1),
        0 => (from, length),
        1.. => (from + length, 1),
    };
    let ((x, width), (y, height)) =
        (beyond(cols, area.x, area.width), beyond(rows, area.y, area.height.max(1)));
    buffer.set_style(Rect::new(x, y, width, height), theme.on(Paint::LightOutline));
}
