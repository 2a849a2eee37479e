//! The numbers of rows and columns, and the name of the floor.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::label::middle;
use crate::maze::Cell;
use crate::ui::text::{self, columns};
use crate::ui::theme::{Paint, Theme};
use crate::ui::viewport::Viewport;
use crate::words::Lang;

/// Draws round the floor that covers `area`. The row and the column of `current` are lit.
pub fn draw(
    lang: Lang,
    viewport: &Viewport,
    (floor, area): (usize, Rect),
    current: Option<Cell>,
    theme: Theme,
    buffer: &mut Buffer,
) {
    let Viewport { corner, gutter, size, scale, .. } = *viewport;
    let edge = buffer.area.right();
    let mut put = |x: u16, y: u16, text: &str, style| {
        buffer.set_stringn(x, y, text, edge.saturating_sub(x).into(), style);
    };
    if size.floors() > 1 {
        let name = match viewport.floors.len() {
            1 => lang.floor_of(floor, size.floors() - 1),
            _ => text::fit(&lang.floor(floor), area.width),
        };
        put(area.x, area.y - 2, &name, Theme::STRONG);
    }
    let current = current.filter(|cell| cell.floor == floor && scale.width > 1);
    let style = |is_lit: bool| if is_lit { theme.on(Paint::Current) } else { Style::new() };
    let window = viewport.window();

    let rows = corner.row..size.rows().min(corner.row + window.rows);
    // Dots get a number on every other line at most, or the numbers would outweigh them.
    let cells_in_two_lines = 4 * scale.down / usize::from(scale.height);
    let least = if scale.width > 1 { 1 } else { cells_in_two_lines };
    for row in round_numbers(rows, least) {
        let dot = (row - corner.row) / scale.down;
        let y = match scale.height {
            1 => area.y + columns(dot / 2),
            _ => middle(viewport.characters(area, dot, 0)),
        };
        let (number, is_lit) = (row.to_string(), current.is_some_and(|cell| cell.row == row));
        put(area.x - text::width(&number).min(gutter - 1) - 1, y, &number, style(is_lit));
    }

    let cols = corner.col..size.cols().min(corner.col + window.cols);
    let number_and_gap = (cols.end - 1).to_string().len() + 1;
    let cells_under_a_number = (number_and_gap * scale.across).div_ceil(scale.width.into());
    for col in round_numbers(cols, cells_under_a_number) {
        let column = viewport.characters(area, 0, (col - corner.col) / scale.across);
        let (number, is_lit) = (col.to_string(), current.is_some_and(|cell| cell.col == col));
        let x = column.x + column.width.saturating_sub(text::width(&number)) / 2;
        if x + text::width(&number) <= area.right() {
            put(x, area.y - 1, &number, style(is_lit));
        }
    }
}

/// The multiples in `range` of the first of 1, 2, 5, 10, 20, 50... that is at least `least`.
fn round_numbers(range: Range<usize>, least: usize) -> impl Iterator<Item = usize> {
    let mut strides = (0..9).flat_map(|power| [1, 2, 5].map(|first| first * 10_usize.pow(power)));
    let stride = strides.find(|&stride| stride >= least).unwrap_or(least);
    (range.start.next_multiple_of(stride)..range.end).step_by(stride)
}
