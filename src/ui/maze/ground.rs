//! What stands at the foot of a cell that the search has coloured: a strip of its ground, if that
//! does not cost 1, and for A* the sum that makes its priority.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::label::Writer;
use crate::history::Frame;
use crate::maze::{Cell, Cost, Node};
use crate::search::{Priority, Weight};
use crate::ui::text;
use crate::ui::theme::Paint;

/// Draws in the last row of `area` or, if the `label` leaves no row free, in its last column. Text
/// keeps out of the first and last column if the cell `is_outlined`, since the outline erases those.
pub fn draw(
    writer: &Writer,
    cell: Cell,
    area: Rect,
    label: Option<Rect>,
    is_outlined: bool,
    buffer: &mut Buffer,
) {
    let (theme, cost) = (writer.theme, writer.maze.cost(cell));
    let last_row = Rect { y: area.bottom() - 1, height: 1, ..area };
    let is_row_free = area.height > 1 && label.is_none_or(|label| label.bottom() < area.bottom());
    let remark = if is_row_free { remark(writer, cell, area) } else { None };
    let remark = remark.filter(|remark| !is_outlined || text::width(remark) + 2 <= area.width);
    if cost != 1 {
        let paint = Paint::GroundStrip { is_free: cost == 0 };
        let last_column = Rect { x: area.right() - 1, width: 1, ..area };
        let (strip, half_block, has_half_block) = if is_row_free {
            (last_row, '▄', theme.has_half_blocks())
        } else {
            (last_column, '▐', theme.has_quarter_blocks())
        };
        for at in strip.positions() {
            if !theme.has_colour() {
                buffer[at].set_char(paint.symbol());
            } else if has_half_block && remark.is_none() {
                buffer[at].set_char(half_block).set_fg(theme.colour(paint, 0));
            } else {
                buffer[at].set_char(' ').set_style(theme.on(paint));
            }
        }
    }
    if let Some(remark) = remark {
        let x = area.x + (area.width - text::width(&remark)) / 2;
        buffer.set_string(x, last_row.y, remark, Style::new());
    }
}

/// What to write in the last row, if it fits: A*'s sum, or else the cost of the ground.
fn remark(writer: &Writer, cell: Cell, area: Rect) -> Option<String> {
    let (node, cost) = (writer.maze.node(cell), writer.maze.cost(cell));
    if writer.shows_sum(cell)
        && let Some(sum) = sum(writer.captions.frame, node, area.width)
    {
        return Some(sum);
    }
    let price = (cost != 1 && area.height > 2).then(|| format!("+{cost}"));
    price.filter(|price| text::width(price) < area.width)
}

/// A*'s sum for `node`, in the longest form that every cell of this `width` has room for.
fn sum(frame: &Frame, node: Node, width: u16) -> Option<String> {
    if frame.description.frontier.priority() != Some(Priority::CostPlusEstimate) {
        return None;
    }
    let Weight { cost, priority } = frame.reach(node)?.weight?;
    let forms = |g: Cost, h: Cost, f: Cost| {
        [format!("{g:.1}+{h:.1}={f:.1}"), format!("{g:.1}+{h:.1}"), format!("g{g:.1}")]
    };
    let most = frame.heaviest();
    let widest = forms(most.cost, most.priority, most.priority);
    let fits = |text: &str| text::width(text) < width;
    let mut pairs = forms(cost, priority - cost, priority).into_iter().zip(widest);
    pairs.find(|(form, widest)| fits(form) && fits(widest)).map(|(form, _)| form)
}
