//! Where everything goes in one frame, and what lies under the mouse. `layout` makes the plan.

use ratatui::layout::{Position, Rect, Size};

use super::graph::{Canvas, Shape, Spacing};
use super::large::Pen;
use super::theme::Theme;
use super::tree::TreeLayout;
use super::view::View;
use super::viewport::Viewport;
use crate::app::{App, Sight, Target};
use crate::history::{Look, Verdict};
use crate::world::World;

/// The rows of a headline that has large digits.
pub const LARGE_HEADLINE: u16 = 3;

/// A maze or a graph, fitted to its part of the screen.
pub enum Picture {
    Maze(Viewport),
    Graph(Canvas),
    /// The search tree is shown instead.
    None,
}

impl Picture {
    pub fn new(app: &App, area: Rect, theme: Theme) -> Self {
        match &app.scene.world {
            World::Maze(maze) => Self::Maze(Viewport::new(maze.size(), app.aim(maze), area, theme)),
            World::Graph(graph) => {
                Canvas::new(app, graph, area, Spacing::Any, theme).map_or(Self::None, Self::Graph)
            }
        }
    }

    pub const fn viewport(&self) -> Option<&Viewport> {
        if let Self::Maze(viewport) = self { Some(viewport) } else { None }
    }

    /// The room that it takes, whatever the zoom.
    pub fn size(&self) -> Size {
        match self {
            Self::Maze(viewport) => viewport.extent,
            Self::Graph(canvas) => canvas.area.as_size(),
            Self::None => Size::ZERO,
        }
    }

    /// How large it is drawn, to compare two layouts by: the columns of a cell when the whole maze
    /// is in view. A graph counts as a maze of ten cells by ten, each a third as high as it is
    /// wide.
    pub fn scale(&self) -> f64 {
        match self {
            Self::Maze(viewport) => viewport.fit.columns_per_cell(),
            Self::Graph(canvas) => f64::from(canvas.area.width.min(3 * canvas.area.height)) / 10.0,
            Self::None => 0.0,
        }
    }

    pub fn is_legible(&self) -> bool {
        self.scale() >= 1.0
    }

    fn target(&self, position: Position) -> Option<Target> {
        match self {
            Self::Maze(viewport) => viewport.cell_at(position).map(Target::Cell),
            Self::Graph(canvas) => canvas.node_at(position).map(Target::Node),
            Self::None => None,
        }
    }
}

/// Where the search tree goes.
pub struct TreePlace {
    /// Its side panel, which is empty if it stands in a pane.
    pub panel: Rect,
    /// The room for the tree itself.
    pub area: Rect,
    /// `None` while the tree would give an answer away.
    pub layout: Option<TreeLayout>,
}

impl TreePlace {
    /// For search number `index`. `None` if there is no room.
    pub fn new(app: &App, index: usize, panel: Rect, area: Rect) -> Option<Self> {
        let frame = app.playback.frames().nth(index).filter(|_| !area.is_empty())?;
        // While the neighbours are looked at one by one, the view follows the last that was added.
        let newest_child = || {
            let is_added = |look: &Look| look.verdict.is_some_and(Verdict::adds);
            frame.looks().into_iter().rfind(is_added)?.exit.node
        };
        let is_mid_step = frame.moment.looked.is_some();
        let wanted = app.inspected.or_else(|| if is_mid_step { newest_child() } else { None });
        let layout = (!app.hides_frontier()).then(|| TreeLayout::new(&frame, wanted, area));
        Some(Self { panel, area, layout })
    }
}

/// One search's part of the screen.
pub struct Pane {
    pub area: Rect,
    /// Its result, in a comparison.
    pub headline: Rect,
    pub picture: Picture,
    /// The search tree, where it has no side panel.
    pub tree: Option<TreePlace>,
    /// The queue in one line, and the code, where there are no side panels for them.
    pub strip: Rect,
    pub code: Rect,
}

/// One of the numbers or the nodes that a question offers.
pub struct Choice {
    pub target: Target,
    pub text: String,
    pub area: Rect,
}

/// The area of each part of the screen. What is not shown has an empty one.
pub struct Plan {
    pub(super) view: View,
    pub(super) slide: Rect,
    /// Where the slide's text goes on, if not all of it is in view.
    pub(super) next_page: Option<usize>,
    /// Empty for a slide of text alone.
    pub(super) panes: Vec<Pane>,
    /// For the labels, if they are large.
    pub(super) pen: Option<Pen>,
    pub(super) bordered: bool,
    /// The title, where the maze has no border to hold it.
    pub(super) heading: Rect,
    pub(super) queue: Rect,
    pub(super) neighbours: Rect,
    pub(super) code: Rect,
    pub(super) tree: Option<TreePlace>,
    pub(super) sentence: Rect,
    /// Within the sentence's area.
    pub(super) choices: Vec<Choice>,
    pub(super) about: Rect,
    pub(super) legend: Rect,
    pub(super) status: Rect,
    /// Within the status line.
    pub(super) timeline: Rect,
    pub(super) keys: Rect,
    /// How many lines of the open help do not fit on the screen.
    pub(super) help_overflow: usize,
}

impl Plan {
    pub(super) const fn empty(view: View) -> Self {
        Self {
            view,
            slide: Rect::ZERO,
            next_page: None,
            panes: Vec::new(),
            pen: None,
            bordered: false,
            heading: Rect::ZERO,
            queue: Rect::ZERO,
            neighbours: Rect::ZERO,
            code: Rect::ZERO,
            tree: None,
            sentence: Rect::ZERO,
            choices: Vec::new(),
            about: Rect::ZERO,
            legend: Rect::ZERO,
            status: Rect::ZERO,
            timeline: Rect::ZERO,
            keys: Rect::ZERO,
            help_overflow: 0,
        }
    }

    /// What the app needs to know of this frame to take the next key.
    #[must_use]
    pub fn sight(&self) -> Sight {
        let (help_overflow, next_page) = (self.help_overflow, self.next_page);
        let sight = Sight { help_overflow, next_page, ..Sight::default() };
        let Some(Pane { picture, code, tree, .. }) = self.panes.first() else { return sight };
        let sight = Sight {
            code_shown: !code.is_empty() || !self.code.is_empty(),
            tree_shown: tree.is_some() || self.tree.is_some(),
            shows_only_tree: matches!(picture, Picture::None),
            ..sight
        };
        let Some(viewport) = picture.viewport() else { return sight };
        Sight {
            centre: viewport.centre,
            window: viewport.window(),
            level: viewport.level,
            closest: viewport.closest,
            ..sight
        }
    }

    /// The box of each search, with its maze or graph.
    #[must_use]
    pub fn pane_areas(&self) -> Vec<Rect> {
        self.panes.iter().map(|pane| pane.area).collect()
    }

    /// What is drawn at `position`.
    #[must_use]
    pub fn target(&self, position: Position) -> Target {
        if self.timeline.contains(position) {
            let (part, of) = (position.x - self.timeline.x, self.timeline.width - 1);
            return Target::Timeline { part: part.into(), of: of.into() };
        }
        if let Some(choice) = self.choices.iter().find(|choice| choice.area.contains(position)) {
            return choice.target;
        }
        if let Some(target) = self.panes.iter().find_map(|pane| pane.picture.target(position)) {
            return target;
        }
        let mut trees = self.panes.iter().flat_map(|pane| &pane.tree).chain(&self.tree);
        let node = trees.find_map(|tree| tree.layout.as_ref()?.node_at(position));
        node.map_or(Target::Nothing, Target::Node)
    }

    /// How many columns wide a cell is drawn: less than 1 in an overview. `export` picks its font
    /// by this and [`Plan::label_height`].
    #[must_use]
    pub fn cell_width(&self) -> f64 {
        /// The widths of the cells that are as easy to read as a node, with a margin and without.
        const ROOMY_NODE: f64 = 6.0;
        const PLAIN_NODE: f64 = 4.5;
        match self.panes.first().map(|pane| &pane.picture) {
            Some(Picture::Maze(viewport)) => viewport.scale.columns_per_cell(),
            Some(Picture::Graph(canvas)) => match canvas.node_format.shape {
                Shape::Large | Shape::Tall => ROOMY_NODE,
                Shape::Flat | Shape::Stacked => PLAIN_NODE,
            },
            Some(Picture::None) | None => 0.0,
        }
    }

    /// How many rows high the digits on a cell are.
    #[must_use]
    pub fn label_height(&self) -> f64 {
        /// An ordinary digit fills only part of its row.
        const PLAIN_DIGIT: f64 = 0.6;
        /// A narrower cell has no labels. It counts as having tiny ones, so that its size still
        /// counts.
        const LEAST_WIDTH_FOR_LABELS: f64 = 3.0;
        const NO_LABEL: f64 = 0.2;
        match self.pen {
            Some(pen) => f64::from(pen.height()) / 2.0,
            None if self.cell_width() >= LEAST_WIDTH_FOR_LABELS => PLAIN_DIGIT,
            None => NO_LABEL,
        }
    }
}
