//! The graph of a worksheet, as SVG, with its adjacency lists under it. A [`Drawing`] is measured in
//! characters, which are twice as high as wide. So the SVG's unit is a character's width, and every `y`
//! is doubled.

use maud::{Html, html};
use unicode_width::UnicodeWidthStr;

use super::maze::{TooLarge, WIDTH, answer};
use crate::graph::{Area, Drawing, Extent, Graph, Point, Stroke};
use crate::history::Frame;
use crate::maze::Node;
use crate::search::StraightLine;

/// The sizes that are tried, each with the width of its characters in tenths of a millimetre.
const SIZES: [(Extent, usize); 3] = [
    (Extent { width: 60, height: 13 }, 24),
    (Extent { width: 80, height: 20 }, 22),
    (Extent { width: 100, height: 30 }, 18),
];
/// The least room between two nodes.
const GAP: Extent = Extent { width: 4, height: 1 };
/// The room beside a name, to write a number in.
const BLANK: i32 = 5;
/// A line of the lists holds this many characters, and is this many millimetres high.
const LINE_LENGTH: usize = 84;
const LINE_HEIGHT: usize = 5;
/// The characters that part two lists.
const BETWEEN_LISTS: usize = 4;
/// In millimetres. A higher figure would leave too few rows for the table.
const MOST_HEIGHT: usize = 150;
const ARROWHEAD_LENGTH: f64 = 1.4;
/// On either side of the edge, as a share of the length.
const ARROWHEAD_SPREAD: f64 = 0.4;
/// An arrowhead points away from the point that is this many before its tip.
const ARROWHEAD_BASE: usize = 3;

pub struct GraphFigure<'a> {
    graph: &'a Graph,
    drawing: Drawing,
    room: Extent,
    /// Of the picture alone, in millimetres.
    height: usize,
    lists: Vec<String>,
}

impl<'a> GraphFigure<'a> {
    pub fn new(graph: &'a Graph, estimate: Option<&StraightLine>) -> Result<Self, TooLarge> {
        // A box has a space on either side of its name.
        let extent = |node| Extent {
            width: i32::try_from(graph.name(node).width()).unwrap_or(0) + 2 + BLANK,
            height: 2,
        };
        let too_large = TooLarge::Graph(graph.node_count());
        let extents: Vec<Extent> = graph.nodes().map(extent).collect();
        let smallest_that_fits = graph.layouts().find_map(|layout| {
            SIZES.into_iter().find_map(|(room, tenths)| {
                Some((Drawing::new(graph, layout, room, GAP, &extents)?, room, tenths))
            })
        });
        let (drawing, room, tenths) = smallest_that_fits.ok_or(too_large)?;
        let height = 2 * room.height.unsigned_abs() as usize * tenths / 10;
        let lists = graph.nodes().map(|node| adjacency_list(graph, node, estimate)).collect();
        let figure = Self { graph, drawing, room, height, lists };
        if figure.height() <= MOST_HEIGHT { Ok(figure) } else { Err(too_large) }
    }

    /// With the lists, in millimetres.
    pub fn height(&self) -> usize {
        let length: usize = self.lists.iter().map(|list| list.width() + BETWEEN_LISTS).sum();
        self.height + (length.div_ceil(LINE_LENGTH) + 1) * LINE_HEIGHT
    }

    /// With `answers`, it has the distances, the tree and the path of `frame`.
    pub fn draw(&self, frame: &Frame, answers: bool) -> Html {
        let view = format!("0 0 {} {}", self.room.width, 2 * self.room.height);
        let answers = answers.then_some(frame);
        html! {
            svg.graph width={ (WIDTH) "mm" } height={ (self.height) "mm" } viewBox=(view) {
                @for stroke in &self.drawing.strokes { (self.edge(stroke, answers)) }
                @for stroke in &self.drawing.strokes {
                    @if let Some((cost, (x, y))) = &stroke.label {
                        text.edge-cost x=(x) y=(2 * y) dy="1.6" { (cost) }
                    }
                }
                @for node in self.graph.nodes() { (self.node(node, answers)) }
            }
            p.lists { @for list in &self.lists { span { (list) } " " } }
        }
    }

    fn edge(&self, stroke: &Stroke, frame: Option<&Frame>) -> Html {
        let points: Vec<Point> =
            stroke.points.iter().map(|it| Point::new(it.x, 2.0 * it.y)).collect();
        let joins = |pair: &[Node]| {
            pair == [stroke.from, stroke.to]
                || stroke.is_two_way && pair == [stroke.to, stroke.from]
        };
        let is_on_path =
            frame.and_then(Frame::report).is_some_and(|report| report.path.windows(2).any(joins));
        html! {
            polyline.path[is_on_path] points=(svg_points(&points)) {}
            @if self.graph.is_directed() && points.len() > ARROWHEAD_BASE {
                @let last = points.len() - 1;
                (arrowhead(points[last], points[last - ARROWHEAD_BASE]))
                @if stroke.is_two_way { (arrowhead(points[0], points[ARROWHEAD_BASE])) }
            }
        }
    }

    fn node(&self, node: Node, frame: Option<&Frame>) -> Html {
        let Area { x, y, extent } = self.drawing.boxes[node.index()];
        let (top, height) = (2 * y, 2 * extent.height);
        let middle = top + extent.height;
        // The name is left of this line, and the blank is right of it.
        let divider = x + extent.width - BLANK;
        let name_centre = f64::from(x + divider) / 2.0;
        let blank_centre = f64::from(divider) + f64::from(BLANK) / 2.0;
        let is_end = self.graph.starts.contains(&node) || self.graph.is_goal(node);
        html! {
            rect.end[is_end] x=(x) y=(top) width=(extent.width) height=(height) rx="1" {}
            text.name x=(name_centre) y=(middle) dy="0.6" { (self.graph.name(node)) }
            line x1=(divider) x2=(divider) y1=(top) y2=(top + height) {}
            @if let Some(answer) = frame.and_then(|frame| answer(frame, node)) {
                text x=(blank_centre) y=(middle) dy="0.6" { (answer) }
            }
        }
    }
}

fn arrowhead(tip: Point, behind: Point) -> Html {
    // The two points may be one, and nothing must be divided by 0.
    let back = (behind - tip) * (ARROWHEAD_LENGTH / (behind - tip).length().max(0.01));
    let (base, side) = (tip + back, back.perpendicular() * ARROWHEAD_SPREAD);
    html! { polygon points=(svg_points(&[tip, base + side, base - side])) {} }
}

fn svg_points(points: &[Point]) -> String {
    points.iter().map(|it| format!("{:.2},{:.2}", it.x, it.y)).collect::<Vec<_>>().join(" ")
}

/// `A: B, C`, or with an estimate `A (h = 7): B, C`.
fn adjacency_list(graph: &Graph, node: Node, estimate: Option<&StraightLine>) -> String {
    let names: Vec<&str> = graph.outgoing().targets(node).map(|next| graph.name(next)).collect();
    let neighbours = if names.is_empty() { "-".into() } else { names.join(", ") };
    let estimate = estimate.map_or_default(|it| format!(" (h = {})", it.at(node)));
    format!("{}{estimate}: {neighbours}", graph.name(node))
}
