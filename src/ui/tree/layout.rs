//! Which part of the search tree is in view, and where each member stands.
//!
//! The tree is laid out as it will be in the end, so no member moves when others arrive. Of a large
//! tree, only the branch round the current node is laid out. A view that cannot hold it all turns
//! by pages, and so stands still most of the time.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::forest::{Chip, Density, Forest, span};
use crate::history::{Frame, Member, Standing};
use crate::maze::Node;
use crate::ui::text;

/// From this width on, the tree of a graph scrolls rather than showing dots for its names.
const LEAST_WIDTH_FOR_NAMES: u16 = 36;
/// In fewer rows, a tree that must scroll has no rows to spare for its lines.
const LEAST_HEIGHT_FOR_LINES: u16 = 24;

/// A member that has arrived, and where it is drawn.
pub struct PlacedMember {
    pub member: Member,
    pub standing: Standing,
    pub text: String,
    /// The column and the row of its middle, counted from the corner of the area. They may lie
    /// outside.
    pub centre: (i32, i32),
    /// Its parent's node and column.
    pub parent: Option<(Node, i32)>,
}

pub struct TreeLayout {
    /// The area of the tree itself.
    pub area: Rect,
    /// The columns to the left of that, for the numbers of the layers.
    pub gutter: u16,
    pub density: Density,
    /// The layers that are in view.
    pub layers: Range<usize>,
    pub members: Vec<PlacedMember>,
    /// Whether all of the tree is in view.
    pub is_whole: bool,
}

impl TreeLayout {
    /// It shows the current node, unless the one that is `picked` would then be out of view.
    pub fn new(frame: &Frame, picked: Option<Node>, area: Rect) -> Self {
        let usual = Self::focused_on(frame, None, area);
        let is_in_tree = |node| frame.lineage(Some(node)).next().is_some();
        match picked {
            Some(node) if is_in_tree(node) && !usual.shows(node) => {
                Self::focused_on(frame, picked, area)
            }
            _ => usual,
        }
    }

    /// A view that has `node` in it or, with none given, the current node.
    fn focused_on(frame: &Frame, node: Option<Node>, area: Rect) -> Self {
        let gutter = (text::width(&frame.farthest().to_string()) + 1).min(area.width);
        let area = Rect { x: area.x + gutter, width: area.width - gutter, ..area };
        let whole = Forest::whole(frame);
        let density = density(frame, whole.as_ref(), area);

        let focus = frame.lineage(node).next();
        let depth = focus.map_or(0, |member| member.depth);
        let layer_count =
            whole.as_ref().and_then(Forest::layer_count).unwrap_or(frame.farthest() + 1);
        let layers = layers_in_view(depth, area.height.div_ceil(density.rows).into(), layer_count);
        let has_every_layer = whole.is_some() && layers == (0..layer_count);
        let forest = whole.unwrap_or_else(|| {
            let lineage: Vec<Member> = frame.lineage(node).take(depth + 1 - layers.start).collect();
            Forest::branch(frame, &lineage, layers.end)
        });

        let (mut columns, width) = forest.columns(density);
        let focus_index = forest.members.iter().position(|&member| Some(member) == focus);
        let focus_column = focus_index.map_or(0, |index| columns[index]);
        let left = first_column_in_view(focus_column, width, area.width.into());
        for column in &mut columns {
            *column -= left;
        }
        let members = place(frame, &forest, &columns, &layers, density);
        let is_whole = has_every_layer && width <= area.width.into();
        Self { area, gutter, density, layers, members, is_whole }
    }

    fn shows(&self, node: Node) -> bool {
        self.members.iter().any(|it| it.member.node == node && !self.area_of(it).is_empty())
    }

    /// Where a column and a row of the tree are on the screen, if they are in view.
    pub fn position(&self, (x, y): (i32, i32)) -> Option<Position> {
        let (x, y) = (u16::try_from(x).ok()?, u16::try_from(y).ok()?);
        (x < self.area.width && y < self.area.height)
            .then(|| Position::new(self.area.x + x, self.area.y + y))
    }

    /// Empty unless all of its text is in view, since part of a name would be another name.
    pub fn area_of(&self, placed: &PlacedMember) -> Rect {
        let (x, y) = placed.centre;
        let width = text::width(&placed.text).max(1);
        let span = span(width);
        match (self.position((x + span.start, y)), self.position((x + span.end - 1, y))) {
            (Some(first), Some(_)) => Rect::new(first.x, first.y, width, 1),
            _ => Rect::ZERO,
        }
    }

    pub fn node_at(&self, position: Position) -> Option<Node> {
        let placed = self.members.iter().find(|placed| self.area_of(placed).contains(position))?;
        Some(placed.member.node)
    }
}

/// Names if the width allows, and lines in rows of their own if the height does. A tree that is too
/// large to lay out `whole` always scrolls.
fn density(frame: &Frame, whole: Option<&Forest>, area: Rect) -> Density {
    let rows_if_scrolling = if area.height >= LEAST_HEIGHT_FOR_LINES { 2 } else { 1 };
    let Some(forest) = whole else { return Density { chip: Chip::Bare, rows: rows_if_scrolling } };
    let rows = match text::columns(forest.layer_count().unwrap_or(1)) {
        layers if layers <= area.height.div_ceil(2) => 2,
        layers if layers <= area.height => 1,
        _ => rows_if_scrolling,
    };
    let fits = |chip, width: u16| forest.columns(Density { chip, rows }).1 <= width.into();
    let needs_names = frame.world.graph().is_some() && area.width >= LEAST_WIDTH_FOR_NAMES;
    // Names are worth a little scrolling.
    let width_for_names = area.width + area.width / 3;
    let chip = if fits(Chip::Padded, area.width) {
        Chip::Padded
    } else if needs_names || fits(Chip::Bare, width_for_names) || !fits(Chip::Dot, area.width) {
        Chip::Bare
    } else {
        Chip::Dot
    };
    Density { chip, rows }
}

/// The members of `forest` that have arrived in `layers`, each in its column of `columns`.
fn place(
    frame: &Frame,
    forest: &Forest,
    columns: &[i32],
    layers: &Range<usize>,
    density: Density,
) -> Vec<PlacedMember> {
    let mut parents = vec![None; forest.members.len()];
    for (index, children) in forest.children.iter().enumerate() {
        parents[children.clone()].fill(Some((forest.members[index].node, columns[index])));
    }
    // The layer below the view is included, for the lines that lead down to it.
    let depths = layers.start..=layers.end;
    let mut placed = Vec::new();
    for (index, &member) in forest.members.iter().enumerate() {
        if !depths.contains(&member.depth) {
            continue;
        }
        let standing = frame.standing(member);
        if standing != Standing::Absent {
            let row = text::columns(member.depth - layers.start) * density.rows;
            let text = density.chip.text(&forest.names[index]);
            let centre = (columns[index], row.into());
            placed.push(PlacedMember { member, standing, text, centre, parent: parents[index] });
        }
    }
    placed
}

/// At most `room` of the tree's `count` layers, with the one at `depth` and, if it fits, the next.
/// The view moves by half its height at a time.
fn layers_in_view(depth: usize, room: usize, count: usize) -> Range<usize> {
    let stride = room.div_ceil(2).max(1);
    let least_top = (depth + 2).saturating_sub(room);
    let top = least_top.next_multiple_of(stride).min(count.saturating_sub(room)).min(depth);
    top..(top + room).min(count)
}

/// A tree that fits in `room` is centred. In any other, the column `focus` keeps to the middle half
/// of the view, which moves by half its width at a time.
fn first_column_in_view(focus: i32, tree_width: i32, room: i32) -> i32 {
    if tree_width <= room {
        return (tree_width - room) / 2;
    }
    let stride = (room / 2).max(1);
    ((focus - room / 4).div_euclid(stride) * stride).clamp(0, tree_width - room)
}
