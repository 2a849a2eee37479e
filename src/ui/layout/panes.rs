//! Divides the pane of one search among its picture, its tree and the lines above and below them.

use ratatui::layout::{Margin, Rect};

use super::claim::NARROW_SIDE;
use super::cut::{cut_bottom, cut_lines, cut_right, cut_top};
use super::rows::Rows;
use super::side::LEAST_TREE;
use crate::app::{App, Context};
use crate::ui::plan::{Pane, Picture, TreePlace};
use crate::ui::view::{Chrome, View};

/// A tree takes room from the picture, so it needs a little more than a side panel to be worth it.
const LEAST_TREE_WIDTH: u16 = NARROW_SIDE + 4;
const LEAST_TREE_HEIGHT: u16 = LEAST_TREE + 2;

/// What is the same for every pane of a frame.
pub struct PaneLayout<'a> {
    pub app: &'a App,
    pub view: View,
    pub rows: Rows,
    pub widest_picture: u16,
    /// Whether there are side panels, among which the tree then belongs.
    pub has_side: bool,
}

impl PaneLayout<'_> {
    /// Two panes side by side or, if that makes the cells larger, one above the other.
    pub fn pair(&self, area: Rect) -> [Pane; 2] {
        let (half_width, half_height) = (area.width / 2, area.height / 2);
        let left = Rect { width: half_width, ..area };
        let right = Rect { x: area.right() - half_width, ..left };
        let top = Rect { height: half_height, ..area };
        let bottom = Rect { y: area.bottom() - half_height, ..top };
        let beside = [self.one(0, left), self.one(1, right)];
        let stacked = [self.one(0, top), self.one(1, bottom)];
        if stacked[0].picture.scale() > beside[0].picture.scale() { stacked } else { beside }
    }

    /// The pane of search number `index`.
    pub fn one(&self, index: usize, area: Rect) -> Pane {
        let rows = self.rows;
        let mut inner = area.inner(Margin::new(1, rows.border / 2));
        let headline = cut_top(&mut inner, rows.headline);
        let code = cut_lines(&mut inner, rows.code);
        let strip = cut_lines(&mut inner, rows.strip);
        cut_bottom(&mut inner, rows.gap_above_strip(self.app));
        let (picture, tree) = self.picture_and_tree(inner);
        let tree = TreePlace::new(self.app, index, Rect::ZERO, tree.inner(Margin::new(1, 0)));
        Pane { area, headline, picture, tree, strip, code }
    }

    /// The maze or the graph, in the middle of `area`.
    fn picture(&self, area: Rect) -> Picture {
        let width = area.width.min(self.widest_picture);
        let centred = Rect { x: area.x + (area.width - width) / 2, width, ..area };
        Picture::new(self.app, centred, self.view.theme)
    }

    /// The picture, and the part of `area` that the tree gets, which is often empty.
    fn picture_and_tree(&self, mut area: Rect) -> (Picture, Rect) {
        let alone = self.picture(area);
        // The tree stands in for a graph that is too large to draw.
        if matches!(alone, Picture::None) {
            return (alone, area);
        }
        let picture_height = alone.size().height;
        let has_spare_rows = area.height.saturating_sub(picture_height) >= LEAST_TREE_HEIGHT;
        let tree = match self.app.tree {
            _ if self.has_side => Rect::ZERO,
            None if has_spare_rows && self.view.chrome != Chrome::MazeOnly => {
                cut_tree_below(&mut area, picture_height)
            }
            // A question hides the tree, and is answered on the picture.
            Some(true) if self.app.context() != Context::Predict => self.cut_tree_half(&mut area),
            _ => Rect::ZERO,
        };
        if tree.is_empty() {
            (alone, tree)
        } else if area.is_empty() {
            (Picture::None, tree)
        } else {
            (self.picture(area), tree)
        }
    }

    /// Gives the tree the right or the lower half of `area`. If the picture could not be read in
    /// the other half, the tree gets all of it.
    fn cut_tree_half(&self, area: &mut Rect) -> Rect {
        let (mut left, mut top) = (*area, *area);
        let right = cut_right(&mut left, area.width / 2);
        let bottom = cut_tree_below(&mut top, area.height / 2);
        let suits_both = |&(picture, tree): &(Rect, Rect)| {
            tree.width >= LEAST_TREE_WIDTH
                && tree.height >= LEAST_TREE_HEIGHT
                && self.picture(picture).is_legible()
        };
        let halves = [(left, right), (top, bottom)].into_iter().find(suits_both);
        let (picture, tree) = halves.unwrap_or((Rect::ZERO, *area));
        *area = picture;
        tree
    }
}

/// Leaves `picture_height` rows in `area`, and gives the tree what lies below an empty row.
fn cut_tree_below(area: &mut Rect, picture_height: u16) -> Rect {
    let tree = cut_bottom(area, area.height.saturating_sub(picture_height + 1));
    cut_bottom(area, 1);
    tree
}
