//! A graph's edges: what each stands for at this moment, its arrowheads and its cost.

use ratatui::buffer::Buffer;

use super::canvas::Canvas;
use super::lines::{self, Braille};
use crate::graph::{Area, Point, Stroke};
use crate::history::Verdict;
use crate::maze::Node;
use crate::search::Wave;
use crate::ui::paint::Painter;
use crate::ui::theme::{LineKind, Paint, Theme};

pub fn draw(painter: &Painter, canvas: &Canvas, theme: Theme, buffer: &mut Buffer) {
    let lit = lit_edges(painter);
    let mut strokes: Vec<(LineKind, &Stroke)> =
        canvas.drawing.strokes.iter().map(|it| (kind_of(painter, &lit, it), it)).collect();
    // Where two cross, the one that matters more is drawn later.
    strokes.sort_by_key(|&(kind, _)| kind);
    let mut braille = Braille::default();
    for &(kind, stroke) in &strokes {
        let symbols = if theme.has_braille() {
            braille.add(&stroke.points, kind)
        } else {
            lines::in_ascii(&stroke.points, kind)
        };
        for (spot, symbol) in symbols {
            if let Some(at) = canvas.position(spot) {
                buffer[at].set_char(symbol).set_style(theme.line(kind));
            }
        }
    }
    // These come after all the lines, so that no line hides one.
    for &(kind, stroke) in &strokes {
        if canvas.graph.is_directed() {
            draw_arrowhead(canvas, stroke.points.last(), stroke.to, buffer);
            if stroke.is_two_way {
                draw_arrowhead(canvas, stroke.points.first(), stroke.from, buffer);
            }
        }
        if let Some((cost, spot)) = &stroke.label
            && let Some(at) = canvas.position(*spot)
        {
            let is_lit = kind == LineKind::Lit;
            let style = if is_lit { theme.on(Paint::Outline).bold() } else { Theme::STRONG };
            buffer.set_string(at.x, at.y, cost, style);
        }
    }
}

fn draw_arrowhead(canvas: &Canvas, tip: Option<&Point>, target: Node, buffer: &mut Buffer) {
    if let Some(tip) = tip
        && let Some(at) = canvas.position(tip.spot())
    {
        let symbol = arrowhead(tip.spot(), canvas.drawing.boxes[target.index()]);
        buffer[at].set_char(symbol).set_style(Theme::STRONG);
    }
}

/// The edge that is being looked at or, after a whole step, those by which it added a node.
fn lit_edges(painter: &Painter) -> Vec<[Node; 2]> {
    let frame = painter.frame;
    let Some(current) = frame.current.filter(|_| frame.report().is_none()) else {
        return Vec::new();
    };
    let looks = if frame.moment.looked.is_some() {
        Vec::from_iter(frame.newest_look())
    } else {
        frame.looks().into_iter().filter(|look| look.verdict.is_some_and(Verdict::adds)).collect()
    };
    let neighbours = looks.iter().filter_map(|look| look.exit.node);
    neighbours.map(|next| along(current.wave, current.node, next)).collect()
}

/// The edge by which a `wave` goes from one node to the next. The one from the goal goes against
/// it.
const fn along(wave: Wave, from: Node, next: Node) -> [Node; 2] {
    if matches!(wave, Wave::FromStart) { [from, next] } else { [next, from] }
}

fn kind_of(painter: &Painter, lit: &[[Node; 2]], stroke: &Stroke) -> LineKind {
    let frame = painter.frame;
    let is_this = |edge: [Node; 2]| {
        edge == [stroke.from, stroke.to] || stroke.is_two_way && edge == [stroke.to, stroke.from]
    };
    let leads_from_parent = |node: Node| {
        frame
            .parent(node)
            .zip(frame.reach(node))
            .is_some_and(|(parent, reach)| is_this(along(reach.wave, parent, node)))
    };
    let is_in_tree = leads_from_parent(stroke.to) || leads_from_parent(stroke.from);
    // The way back from a click keeps to the tree, but a path need not: two waves meet outside it.
    let is_in_path = match frame.report().filter(|_| painter.way_back.is_empty()) {
        Some(report) => report.path.windows(2).any(|pair| is_this([pair[0], pair[1]])),
        None => is_in_tree,
    };
    if is_in_path && painter.is_on_lit_way(stroke.from) && painter.is_on_lit_way(stroke.to) {
        LineKind::Path
    } else if lit.iter().any(|&edge| is_this(edge)) {
        LineKind::Lit
    } else if is_in_tree {
        LineKind::Tree
    } else {
        LineKind::Plain
    }
}

/// The arrowhead that points at the box of a `node` from a place beside it.
const fn arrowhead((x, y): (i32, i32), node: Area) -> char {
    if y < node.y {
        '▼'
    } else if y >= node.y + node.extent.height {
        '▲'
    } else if x < node.x {
        '►'
    } else {
        '◄'
    }
}
