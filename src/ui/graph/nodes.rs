//! A graph's nodes: a box in the colour of its state, with its name and its label.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::canvas::{Canvas, PEN, Shape};
use crate::app::{App, Labels};
use crate::maze::Node;
use crate::search::StraightLine;
use crate::ui::caption::Captions;
use crate::ui::paint::{Outlined, Painter};
use crate::ui::text;
use crate::ui::theme::{Paint, Theme};
use crate::ui::view::View;

pub fn draw(app: &App, painter: &Painter, canvas: &Canvas, view: View, buffer: &mut Buffer) {
    let (frame, theme, format) = (painter.frame, view.theme, canvas.node_format);
    let outlines = painter.outlines(app, view);
    let priority = frame.description.frontier.priority().filter(|_| frame.description.estimates());
    let estimate =
        priority.map(|priority| StraightLine::new(&canvas.graph, &app.scene.rules, priority));
    let captions = Captions::new(app, frame);
    for node in canvas.graph.nodes() {
        let (area, paint) = (canvas.area_of(node), painter.paint(node));
        let labels = labels(captions, estimate.as_ref(), canvas, node);
        let fits = |label: &String| text::width(label) <= format.label_width;
        let label = match labels.into_iter().find(fits) {
            Some(label) if format.has_brackets => format!("({label})"),
            label => label.unwrap_or_default(),
        };
        let inner = fill(area, format.shape, paint, theme, buffer);
        write(canvas, [canvas.graph.name(node), &label], inner, paint, theme, buffer);
        let outline = outlines.iter().find(|&&(it, _)| it == node).map(|&(_, why)| why);
        draw_sides(inner, outline, theme, buffer);
    }
}

/// The texts that could be written beside the name of `node`, from the longest to the shortest. A
/// node that has not been reached shows its estimate, if the search has one.
fn labels(
    captions: Captions,
    estimate: Option<&StraightLine>,
    canvas: &Canvas,
    node: Node,
) -> Vec<String> {
    let frame = captions.frame;
    match (captions.labels, estimate.filter(|_| frame.reach(node).is_none())) {
        (Labels::Parent, _) => {
            let parent = frame.parent(node).filter(|_| !captions.is_secret(node));
            let room = canvas.node_format.label_width.max(2) - 1;
            let name = parent.map(|parent| text::fit(canvas.graph.name(parent), room));
            Vec::from_iter(name.map(|name| format!("←{name}")))
        }
        (Labels::Distance, Some(estimate)) => {
            let estimate = estimate.at(node);
            vec![format!("h{estimate:.1}"), format!("h{:.0}", estimate.to_f64())]
        }
        _ => captions.copies(node).unwrap_or_else(|| captions.number(node)),
    }
}

/// Paints the box, and returns the part of it that has whole characters.
fn fill(area: Rect, shape: Shape, paint: Paint, theme: Theme, buffer: &mut Buffer) -> Rect {
    let has_thin_margin = shape == Shape::Tall && theme.has_half_blocks();
    let inner = area.inner(Margin::new(0, has_thin_margin.into()));
    for at in area.positions() {
        buffer[at].reset();
        if inner.contains(at) {
            buffer[at].set_style(theme.on(paint));
        } else {
            buffer[at]
                .set_char(if at.y == area.y { '▄' } else { '▀' })
                .set_fg(theme.colour(paint, 0));
        }
    }
    inner
}

/// Writes the name and the label in the box that has been filled.
fn write(
    canvas: &Canvas,
    [name, label]: [&str; 2],
    area: Rect,
    paint: Paint,
    theme: Theme,
    buffer: &mut Buffer,
) {
    let (node_format, inner) = (canvas.node_format, area.inner(Margin::new(1, 0)));
    let Some((name_width, label_width)) = node_format.widths(name).filter(|_| !inner.is_empty())
    else {
        return;
    };
    let bold = theme.label();
    let name = text::fit(name, node_format.name_width);
    let middle = inner.y + (inner.height - 1) / 2;
    let beside = Rect { x: inner.x + name_width + node_format.gap(), width: label_width, ..inner }
        .intersection(inner);
    match node_format.shape {
        Shape::Large => {
            PEN.draw(&name, Rect { width: name_width, ..inner }, theme.ink(paint), buffer);
            if PEN.width(label).is_some() {
                PEN.draw(label, beside, theme.ink(paint), buffer);
            } else {
                buffer.set_string(beside.x, middle, label, bold);
            }
        }
        Shape::Tall | Shape::Flat => {
            buffer.set_string(inner.x, middle, name, bold);
            buffer.set_string(beside.x, middle, label, Style::new());
        }
        Shape::Stacked => {
            let room = inner.width - 2 * u16::from(node_format.has_symbol);
            buffer.set_string(inner.x + (inner.width - name_width) / 2, inner.y, name, bold);
            let label_x = inner.x + room.saturating_sub(text::width(label)) / 2;
            buffer.set_string(label_x, inner.bottom() - 1, label, Style::new());
        }
    }
    if node_format.has_symbol {
        buffer[(inner.right() - 1, inner.bottom() - 1)].set_char(paint.symbol());
    }
}

/// The first and the last column hold an outline or, without colour, the brackets that make a box.
fn draw_sides(area: Rect, outline: Option<Outlined>, theme: Theme, buffer: &mut Buffer) {
    let signs = match (outline, theme.has_colour()) {
        (None, true) => return,
        (None, false) => ['[', ']'],
        (Some(Outlined::LookedAt), true) => [' '; 2],
        (Some(_), _) => ['>', '<'],
    };
    let style = if outline.is_some() { theme.on(Paint::Outline) } else { Style::new() };
    let sides = [area.columns().next(), area.columns().next_back()];
    for (column, sign) in sides.into_iter().flatten().zip(signs) {
        for at in column.positions() {
            buffer[at].set_char(sign).set_style(style);
        }
    }
}
