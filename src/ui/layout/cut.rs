//! Cuts pieces off an area. Each function returns the piece, and leaves the rest in `area`.

use ratatui::layout::{Margin, Rect};

pub fn cut_top(area: &mut Rect, height: u16) -> Rect {
    let part = Rect { height: height.min(area.height), ..*area };
    (area.y, area.height) = (area.y + part.height, area.height - part.height);
    part
}

pub fn cut_bottom(area: &mut Rect, height: u16) -> Rect {
    let kept = cut_top(area, area.height.saturating_sub(height));
    std::mem::replace(area, kept)
}

pub fn cut_right(area: &mut Rect, width: u16) -> Rect {
    let width = width.min(area.width);
    area.width -= width;
    Rect { x: area.right(), width, ..*area }
}

/// Takes whole lines from the bottom, with a margin at each end.
pub fn cut_lines(area: &mut Rect, count: u16) -> Rect {
    cut_bottom(area, count).inner(Margin::new(1, 0))
}
