//! The room in which a maze or a graph can be read, which it gets before any panel does.

use std::sync::Arc;

use ratatui::layout::{Position, Rect, Size};

use super::rows::Rows;
use crate::app::App;
use crate::graph::Graph;
use crate::maze::Maze;
use crate::ui::graph::{Canvas, Spacing};
use crate::ui::prose;
use crate::ui::text::BORDER;
use crate::ui::view::{Chrome, View};
use crate::ui::viewport::{self, Scale};
use crate::world::World;

/// The terminal that the player is made for.
const CLASSROOM: Size = Size::new(80, 24);
/// The claim of a maze that such a terminal cannot show whole, and of a graph that is not drawn.
const OVERVIEW: Size = Size::new(43, 10);
/// A graph claims the first of these that gives its edges room.
const GRAPH_ROOMS: [Size; 5] = [
    Size::new(48, 10),
    Size::new(50, 16),
    Size::new(78, 17),
    Size::new(96, 28),
    Size::new(118, 38),
];
/// The least width of the side panels, and the least at which they can hold the code.
pub const NARROW_SIDE: u16 = 26;
pub const WIDE_SIDE: u16 = 35;
/// The rows that large cells must leave for the sentence's second line, the border and the legend.
const OPTIONAL_ROWS: u16 = 4;

/// The claim of one picture, on a screen that has at most `room` for it.
pub fn claim(app: &App, view: View, is_pair: bool, room: Size) -> Size {
    let claim = match &app.scene.world {
        World::Maze(maze) => of_maze(app, maze, view, is_pair),
        World::Graph(graph) => of_graph(app, graph, view, room),
    };
    claim.unwrap_or(OVERVIEW)
}

/// The smallest room in which the edges have space or, failing that, can be drawn at all.
fn of_graph(app: &App, graph: &Arc<Graph>, view: View, room: Size) -> Option<Size> {
    let clipped = |size: Size| Size::new(size.width.min(room.width), size.height.min(room.height));
    let smallest = |spacing| {
        GRAPH_ROOMS.into_iter().map(clipped).chain([room]).find(|&size| {
            let area = Rect::from((Position::ORIGIN, size));
            Canvas::new(app, graph, area, spacing, view.theme).is_some()
        })
    };
    smallest(Spacing::Roomy).or_else(|| smallest(Spacing::Any))
}

/// The room that the maze and its rulers take on a classroom terminal, with the largest cells at
/// which it fits there. The real terminal plays no part, so a larger one never shows less.
fn of_maze(app: &App, maze: &Maze, view: View, is_pair: bool) -> Option<Size> {
    let player = View { chrome: Chrome::Player, ..view };
    let rows = Rows { strip: is_pair.into(), ..Rows::essential(app, player, is_pair) };
    let slide_rows = prose::height(app, view, CLASSROOM.into());
    let height = CLASSROOM.height.saturating_sub(slide_rows + rows.total());
    let width = if is_pair { CLASSROOM.width / 2 } else { CLASSROOM.width } - BORDER;
    let side_width = match (is_pair, app.code) {
        (true, _) => 0,
        (false, Some(true)) => WIDE_SIDE,
        (false, _) => NARROW_SIDE,
    };
    // The frontier needs either side panels or a strip. That of a pair is already counted.
    let beside_panels = Size::new(width - side_width, height);
    let above_strip = Size::new(width, height.saturating_sub(1 - rows.strip));
    let with_one_line_of_sentence = height + rows.sentence - 1;
    let with_optional_rows =
        Size::new(beside_panels.width, with_one_line_of_sentence.saturating_sub(OPTIONAL_ROWS));

    let extent = |scale, room| viewport::extent(maze.size(), scale, room);
    // Beside another maze, the code can only go below, where large cells would leave it no rows.
    let has_code_below = is_pair && app.code == Some(true);
    let large = extent(Scale::cell(4, 2), with_optional_rows).filter(|_| !has_code_below);
    let smaller = [Scale::cell(3, 1), Scale::cell(2, 1), Scale::smallest(view.theme)];
    let fitted = |scale| extent(scale, beside_panels).or_else(|| extent(scale, above_strip));
    large.or_else(|| smaller.into_iter().find_map(fitted))
}
