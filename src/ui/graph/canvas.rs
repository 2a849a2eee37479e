//! Fits a graph to an area of the screen, with the largest nodes that leave room for the edges.
//! Nothing here depends on the step, so no node ever moves.

use std::sync::Arc;

use ratatui::layout::{Position, Rect};

use crate::app::{App, Labels};
use crate::graph::{Area, Drawing, Extent, Graph};
use crate::maze::Node;
use crate::ui::caption;
use crate::ui::large::Pen;
use crate::ui::text;
use crate::ui::theme::Theme;

/// A name is cut to the first of these widths at which the graph fits.
const NAME_WIDTHS: [u16; 3] = [24, 12, 7];

/// For large nodes.
pub const PEN: Pen = Pen::PLAIN;

/// How a node holds its name and its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Side by side, in large letters.
    Large,
    /// Side by side, with a margin above and below.
    Tall,
    /// Side by side, in one row.
    Flat,
    /// The name above the label.
    Stacked,
}

/// How much room the edges get.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    Roomy,
    /// Roomy if it can be, and otherwise the least that shows them.
    Any,
}

/// How the nodes of one drawing are written.
#[derive(Clone, Copy, Debug)]
pub struct NodeFormat {
    pub shape: Shape,
    pub name_width: u16,
    pub label_width: u16,
    /// Without colour, a node's state is one more symbol.
    pub has_symbol: bool,
    /// Beside a name that ends in a digit, a label needs brackets.
    pub has_brackets: bool,
}

/// A graph, fitted to `area`.
pub struct Canvas {
    pub graph: Arc<Graph>,
    pub area: Rect,
    pub drawing: Drawing,
    pub node_format: NodeFormat,
}

impl NodeFormat {
    /// The columns of a name, and of the label beside it. `None` if it needs a large letter that
    /// there is no glyph for.
    pub fn widths(self, name: &str) -> Option<(u16, u16)> {
        let plain_label = self.label_width + 2 * u16::from(self.has_brackets);
        if self.shape != Shape::Large {
            return Some((text::width(name).min(self.name_width), plain_label));
        }
        let large = |text: &str| Some(PEN.width(text)?.div_ceil(2) + 1);
        // There are no large brackets, so a label that has them stays plain.
        let label = if self.has_brackets {
            plain_label
        } else {
            large(&"0".repeat(self.label_width.into()))?
        };
        Some((large(name)? + 1, label))
    }

    /// The columns between them.
    pub const fn gap(self) -> u16 {
        if matches!(self.shape, Shape::Large) { 2 } else { 1 }
    }

    fn extent(self, name: &str) -> Option<Extent> {
        let (name, label) = self.widths(name)?;
        // Each box also has a column on either side.
        let symbol = 2 * u16::from(self.has_symbol);
        let beside = name + self.gap() + label;
        let (width, height) = match self.shape {
            Shape::Large => (beside + 2, PEN.height().div_ceil(2) + 1),
            Shape::Tall => (beside + 2 + symbol, 3),
            Shape::Flat => (beside + 2 + symbol, 1),
            Shape::Stacked => (name.max(label + symbol) + 2, 2),
        };
        Some(Extent { width: width.into(), height: height.into() })
    }
}

/// The columns of the longest label that a node will have.
fn label_width(app: &App, graph: &Graph) -> u16 {
    if app.labels == Labels::Parent {
        // An arrow, and the parent's name in its shortest form.
        return 1 + text::columns(graph.name_width()).min(NAME_WIDTHS[2]);
    }
    let mut searches = app.scene.algos.iter().map(|algo| algo.description());
    // An estimate is written as h7, and repeats as ×3.
    let has_sign = searches.any(|it| it.estimates() || it.queues_repeats());
    text::width(&caption::longest(app, app.labels)) + u16::from(has_sign)
}

/// One way to draw a graph.
struct Attempt {
    shape: Shape,
    name_width: u16,
    /// The least room between two nodes.
    gap: Extent,
}

/// The ways to draw `graph`, from the easiest to read to the smallest.
fn attempts(graph: &Graph, spacing: Spacing, theme: Theme) -> Vec<Attempt> {
    // An edge needs more room if it has a cost or an arrowhead.
    let extra = i32::from(graph.is_weighted()) + i32::from(graph.is_directed());
    let roomy = |width, height| Extent { width: width + extra, height: height + extra.min(1) };
    let mut attempts = Vec::new();
    if PEN.suits(theme) {
        attempts.push(Attempt {
            shape: Shape::Large,
            name_width: NAME_WIDTHS[0],
            gap: roomy(7, 3),
        });
    }
    if theme.has_colour() {
        attempts.push(Attempt { shape: Shape::Tall, name_width: NAME_WIDTHS[0], gap: roomy(4, 1) });
    }
    let tight = (spacing == Spacing::Any).then_some(Extent { width: 2, height: 1 });
    for name_width in NAME_WIDTHS {
        for gap in [roomy(3, 1)].into_iter().chain(tight) {
            attempts.extend([Shape::Flat, Shape::Stacked].map(|shape| Attempt {
                shape,
                name_width,
                gap,
            }));
        }
    }
    attempts
}

impl Canvas {
    /// `None` if the graph is too large to draw in `area`.
    pub fn new(
        app: &App,
        graph: &Arc<Graph>,
        area: Rect,
        spacing: Spacing,
        theme: Theme,
    ) -> Option<Self> {
        let attempts = attempts(graph, spacing, theme);
        let label_width = label_width(app, graph);
        let room = Extent { width: area.width.into(), height: area.height.into() };
        // Lazy, since a huge graph has no layouts, and reading all its names would slow each frame.
        let has_digits = std::cell::LazyCell::new(|| {
            graph.nodes().any(|node| graph.name(node).ends_with(char::is_numeric))
        });
        graph.layouts().find_map(|layout| {
            attempts.iter().find_map(|&Attempt { shape, name_width, gap }| {
                let node_format = NodeFormat {
                    shape,
                    name_width,
                    label_width,
                    has_symbol: !theme.has_colour(),
                    has_brackets: *has_digits && shape != Shape::Stacked,
                };
                let extents: Vec<Extent> = graph
                    .nodes()
                    .map(|node| node_format.extent(graph.name(node)))
                    .collect::<Option<_>>()?;
                let drawing = Drawing::new(graph, layout, room, gap, &extents)?;
                Some(Self { graph: Arc::clone(graph), area, drawing, node_format })
            })
        })
    }

    /// Where a character of the drawing is on the screen, if it is in the area.
    pub fn position(&self, (x, y): (i32, i32)) -> Option<Position> {
        let position = Position::new(
            self.area.x.checked_add(x.try_into().ok()?)?,
            self.area.y.checked_add(y.try_into().ok()?)?,
        );
        self.area.contains(position).then_some(position)
    }

    pub fn area_of(&self, node: Node) -> Rect {
        let Area { x, y, extent } = self.drawing.boxes[node.index()];
        let corner = self.position((x, y)).unwrap_or_default();
        let length = |it: i32| it.try_into().unwrap_or(0);
        Rect::new(corner.x, corner.y, length(extent.width), length(extent.height))
            .intersection(self.area)
    }

    pub fn node_at(&self, position: Position) -> Option<Node> {
        self.graph.nodes().find(|&node| self.area_of(node).contains(position))
    }
}
