//! Text and boxes that keep within their area, measured in columns so that Chinese fits too.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::theme::Theme;
use crate::world::{Name, World};

/// The rows or the columns of both sides of a border.
pub const BORDER: u16 = 2;
/// The columns that a panel loses to its border and its margins.
pub const BESIDE_CONTENT: u16 = 4;
/// The columns of a panel's border that its title or its footer cannot use.
pub const BESIDE_TITLE: u16 = 6;
/// In a panel, a name is cut to this.
const LONGEST_ENTRY: u16 = 12;

/// A count of columns or rows as ratatui takes it. One that is too large becomes the largest.
pub fn columns(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

pub fn width(text: &str) -> u16 {
    columns(text.width())
}

/// `text` cut to `room` columns, ending in an ellipsis if it lost anything.
pub fn fit(text: &str, room: u16) -> String {
    if width(text) <= room {
        return text.into();
    }
    // The ellipsis has the first column that is counted.
    let mut used = 1;
    let kept = text.chars().take_while(|symbol| {
        used += symbol.width().unwrap_or(0);
        used <= room.into()
    });
    kept.chain((room > 0).then_some('…')).collect()
}

/// `text`, followed by spaces up to `room` columns.
pub fn pad(text: &str, room: u16) -> String {
    format!("{text}{}", " ".repeat(room.saturating_sub(width(text)).into()))
}

/// A node's name as an entry of the frontier. A cell has its brackets, and a name a space on each
/// side.
pub fn entry(name: Name) -> String {
    match name {
        Name::Cell(cell) => cell.to_string(),
        Name::Node(name) => format!(" {} ", fit(name, LONGEST_ENTRY)),
    }
}

/// The width of the longest [`entry`] in `world`.
pub fn entry_width(world: &World) -> u16 {
    let width = columns(world.name_width());
    if world.maze().is_some() { width } else { width.min(LONGEST_ENTRY) + 2 }
}

/// Breaks `text` at spaces and between wide characters, but not inside "(2, 3)" nor before a
/// Chinese punctuation mark.
pub fn wrap(text: &str, room: u16) -> Vec<String> {
    wrap_ranges(text, room).into_iter().map(|line| text[line].into()).collect()
}

/// The same, as the bytes of each line.
pub fn wrap_ranges(text: &str, room: u16) -> Vec<Range<usize>> {
    let text = text.trim_end();
    let (mut lines, mut rest) = (Vec::new(), text.trim_start());
    while !rest.is_empty() {
        let (line, after) = rest.split_at(first_line_len(rest, room));
        let start = text.len() - rest.len();
        lines.push(start..start + line.trim_end().len());
        rest = after.trim_start();
    }
    lines
}

/// The bytes of `text` that go on its first line. That has one character even if there is no room.
fn first_line_len(text: &str, room: u16) -> usize {
    const NEVER_FIRST: &str = "，。；：？！、）”";
    const NEVER_LAST: &str = "（“";
    let is_wide = |symbol: char| symbol.width() == Some(2);
    let (mut used, mut last_break) = (0, None);
    let (mut previous, mut is_in_cell) = (' ', false);
    for (at, symbol) in text.char_indices() {
        let is_joined = is_in_cell || NEVER_FIRST.contains(symbol) || NEVER_LAST.contains(previous);
        if at > 0 && !is_joined && (symbol == ' ' || is_wide(symbol) || is_wide(previous)) {
            last_break = Some(at);
        }
        used += symbol.width().unwrap_or(0);
        if used > room.into() && at > 0 {
            return last_break.unwrap_or(at);
        }
        let begins_cell = previous == '(' && symbol.is_ascii_digit();
        is_in_cell = (is_in_cell || begins_cell) && symbol != ')';
        previous = symbol;
    }
    text.len()
}

/// Draws one line on each row of `area`, for as long as both last. A line that is too wide ends in an
/// ellipsis, so that a clipped number is never taken for a smaller one.
pub fn lines<'a>(buffer: &mut Buffer, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
    for (row, line) in area.rows().zip(lines) {
        let is_clipped =
            line.width() > row.width.into() && width(line.to_string().trim_end()) > row.width;
        let text_width = row.width.saturating_sub(is_clipped.into());
        line.render(Rect { width: text_width, ..row }, buffer);
        if is_clipped {
            Span::raw("…").render(
                Rect { x: row.x + text_width, width: row.width - text_width, ..row },
                buffer,
            );
        }
    }
}

/// Draws `text` wrapped, with an ellipsis if `area` is too small for it.
pub fn paragraph(buffer: &mut Buffer, area: Rect, text: &str, style: Style) {
    let mut rows = wrap(text, area.width);
    if area.height > 0 && rows.len() > area.height.into() {
        let last = usize::from(area.height) - 1;
        rows[last] = fit(&rows[last..].join(" "), area.width);
    }
    lines(buffer, area, rows.into_iter().map(|row| Line::styled(row, style)));
}

/// A rounded box with a title.
pub struct Panel<'a> {
    pub title: &'a str,
    /// In the bottom border.
    pub footer: &'a str,
}

impl<'a> Panel<'a> {
    pub const fn titled(title: &'a str) -> Self {
        Self { title, footer: "" }
    }

    /// Returns the area inside the border and its margin.
    pub fn draw(&self, buffer: &mut Buffer, area: Rect, theme: Theme) -> Rect {
        self.draw_in(buffer, area, theme.rule())
    }

    /// The same, with the border in `style`.
    pub fn draw_in(&self, buffer: &mut Buffer, area: Rect, style: Style) -> Rect {
        let room = area.width.saturating_sub(BESIDE_TITLE);
        let inset = |text: &str, style| {
            Line::from(vec!["─".into(), Span::styled(format!(" {} ", fit(text, room)), style)])
        };
        let mut block = Block::bordered().border_type(BorderType::Rounded).border_style(style);
        if !self.title.is_empty() {
            block = block.title(inset(self.title, Theme::STRONG));
        }
        if !self.footer.is_empty() {
            block = block.title_bottom(inset(self.footer, Style::reset()));
        }
        block.render(area, buffer);
        area.inner(Margin::new(2, 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_cells_and_stops_with_their_words() {
        assert_eq!(wrap("Took (4, 2) now", 9), ["Took", "(4, 2)", "now"]);
        assert_eq!(wrap("队首出队。然后", 8), ["队首出", "队。然后"]);
        assert_eq!(wrap("abcdef", 4), ["abcd", "ef"]);
        assert_eq!(wrap("队列", 0), ["队", "列"]);
    }

    #[test]
    fn clipped_line_ends_in_ellipsis() {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 4, 2));
        let area = buffer.area;
        lines(&mut buffer, area, ["65535".into(), "4096 ".into()]);
        assert_eq!(buffer, Buffer::with_lines(["655…", "4096"]));
    }

    #[test]
    fn cutting_counts_columns() {
        assert_eq!(fit("最短路径", 6), "最短…");
        assert_eq!(fit("path", 4), "path");
        assert_eq!(fit("path", 0), "");
    }
}
