//! Draws the search tree, a layer to a row, in the colours of the maze.

mod forest;
mod layout;
mod tidy;

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::style::Style;

pub use layout::TreeLayout;

use super::paint::Painter;
use super::text;
use super::theme::{LineKind, Paint, Theme};
use crate::app::App;
use crate::history::Standing;
use forest::Chip;
use layout::PlacedMember;

// The sides of a character that its lines reach.
const UP: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 4;
const RIGHT: usize = 8;
/// The character for each set of those sides.
const JOINTS: [char; 16] =
    [' ', '│', '│', '│', '─', '╯', '╮', '┤', '─', '╰', '╭', '├', '─', '┴', '┬', '┼'];

pub fn draw(app: &App, painter: &Painter, layout: &TreeLayout, theme: Theme, buffer: &mut Buffer) {
    draw_layer_numbers(layout, buffer);
    draw_lines(painter, layout, theme, buffer);
    let looked_at = painter.frame.newest_look().and_then(|look| look.exit.node);
    for placed in &layout.members {
        let (node, area) = (placed.member.node, layout.area_of(placed));
        if area.is_empty() {
            continue;
        }
        let is_spare = placed.standing == Standing::Spare;
        let paint = if is_spare { Paint::Repeat } else { painter.paint(node) };
        let style = match placed.standing {
            Standing::Spare if painter.frame.description.is_weighted() => {
                theme.on(paint).crossed_out()
            }
            Standing::Present if [app.inspected, looked_at].contains(&Some(node)) => {
                theme.on(Paint::Outline).bold()
            }
            _ => theme.on(paint),
        };
        // A dot with no colour would tell nothing.
        let is_symbol = layout.density.chip == Chip::Dot && !theme.has_colour();
        let chip = if is_symbol { paint.symbol().into() } else { placed.text.clone() };
        area.positions().for_each(|at| buffer[at].reset());
        buffer.set_stringn(area.x, area.y, &chip, text::width(&chip).into(), style);
    }
}

fn draw_layer_numbers(layout: &TreeLayout, buffer: &mut Buffer) {
    let TreeLayout { area, gutter, density, .. } = *layout;
    let rows = (area.y..area.bottom()).step_by(density.rows.into());
    for (layer, y) in layout.layers.clone().zip(rows) {
        buffer.set_stringn(area.x - gutter, y, layer.to_string(), gutter.into(), Style::new());
    }
}

/// A line runs from the parent's column along to above the child, and then down.
fn draw_lines(painter: &Painter, layout: &TreeLayout, theme: Theme, buffer: &mut Buffer) {
    let mut joints: HashMap<(i32, i32), (usize, LineKind)> = HashMap::new();
    for &PlacedMember { member, standing, centre: (x, y), parent, .. } in &layout.members {
        let Some((parent, parent_x)) = parent else { continue };
        let is_on_path = standing == Standing::Present
            && painter.is_on_lit_way(member.node)
            && painter.is_on_lit_way(parent);
        let (left, right) = (x.min(parent_x), x.max(parent_x));
        for column in left.max(0)..=right.min(layout.area.width.into()) {
            let (sides, kind) = joints.entry((column, y - 1)).or_insert((0, LineKind::Plain));
            let side_if = |is_reached: bool, side| if is_reached { side } else { 0 };
            *sides |= side_if(column == parent_x && layout.density.rows > 1, UP)
                | side_if(column == x, DOWN)
                | side_if(column > left, LEFT)
                | side_if(column < right, RIGHT);
            if is_on_path {
                *kind = LineKind::Path;
            }
        }
    }
    for (spot, (sides, kind)) in joints {
        if let Some(at) = layout.position(spot) {
            buffer[at].set_char(JOINTS[sides]).set_style(theme.line(kind));
        }
    }
}
