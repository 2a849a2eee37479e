//! Draws one search's maze: a colour for each dot, then rulers, outlines and labels.

mod ground;
mod label;
mod outline;
mod overview;
mod rulers;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

pub use label::pen;

use super::paint::{self, Outlined, Painter};
use super::theme::{Paint, SHADOWS, Theme, get_cost_level};
use super::view::{Chrome, View};
use super::viewport::Viewport;
use crate::app::App;
use crate::history::Frame;
use crate::maze::{Cell, Maze};
use label::Writer;
use overview::Dot;

pub fn draw(
    app: &App,
    painter: &Painter,
    maze: &Maze,
    viewport: &Viewport,
    view: View,
    buffer: &mut Buffer,
) {
    let (frame, theme) = (painter.frame, view.theme);
    let current = frame.current.map(|current| maze.cell(current.node));
    let outlines: Vec<(Cell, Outlined)> =
        painter.outlines(app, view).into_iter().map(|(node, why)| (maze.cell(node), why)).collect();
    let cursor = outlines.iter().find(|&&(_, why)| why == Outlined::Cursor).map(|&(cell, _)| cell);
    // In a GIF, a light that darts along the rulers would make every frame large.
    let lights_current = frame.report().is_none() && view.chrome == Chrome::Player;
    let lit_on_rulers = cursor.or(current.filter(|_| lights_current));
    let look_outside = frame.newest_look().filter(|look| look.exit.node.is_none());
    let way_outside = look_outside.and_then(|look| look.exit.direction);
    let has_labels = viewport.scale.width > 1;
    let writer = has_labels.then(|| Writer::new(app, frame, maze, viewport.scale, theme));

    for &(floor, area) in &viewport.floors {
        let dot_of = |cell: Cell| viewport.dot(cell).filter(|_| cell.floor == floor);
        let mut dots = dots(painter, maze, viewport, floor);
        if !has_labels {
            // There is no room round a dot for an outline, so the dot itself takes that colour.
            for (row, col) in outlines.iter().filter_map(|&(cell, _)| dot_of(cell)) {
                dots[row * viewport.dot_cols + col] = (Paint::LightOutline, 0);
            }
        }
        fill(&dots, viewport, area, theme, buffer);
        rulers::draw(app.lang, viewport, (floor, area), lit_on_rulers, theme, buffer);
        let Some(writer) = &writer else { continue };
        for ((row, col), &(paint, _)) in places(viewport).zip(&dots) {
            let cell = viewport.block(floor, row, col).first;
            let outline = outlines.iter().find(|&&(it, _)| it == cell).map(|&(_, why)| why);
            decorate(writer, cell, paint, outline, viewport.characters(area, row, col), buffer);
        }
        if let Some((direction, (row, col))) = way_outside.zip(current.and_then(dot_of)) {
            outline::draw_outside(viewport.characters(area, row, col), direction, theme, buffer);
        }
    }
}

/// Draws all that stands on a cell which has been filled: its ground, its outline or its arrow, and
/// its label.
fn decorate(
    writer: &Writer,
    cell: Cell,
    mut paint: Paint,
    outline: Option<Outlined>,
    area: Rect,
    buffer: &mut Buffer,
) {
    let label = writer.label(cell, paint, area);
    let label_area = label.as_ref().map(|label| label.bounds);
    if !matches!(paint, Paint::Wall | Paint::Open | Paint::Ground(_)) {
        ground::draw(writer, cell, area, label_area, outline.is_some(), buffer);
    }
    if let Some(why) = outline {
        paint = outline::draw(why, paint, area, label_area, writer.theme, buffer);
    } else if label.is_some() {
        writer.draw_arrow(cell, area, buffer);
    }
    if let Some(label) = label {
        writer.draw(&label, paint, area, buffer);
    }
}

/// The row and the column of each dot in view, in reading order.
fn places(viewport: &Viewport) -> impl Iterator<Item = (usize, usize)> {
    (0..viewport.dot_rows).flat_map(|row| (0..viewport.dot_cols).map(move |col| (row, col)))
}

fn dots(painter: &Painter, maze: &Maze, viewport: &Viewport, floor: usize) -> Vec<Dot> {
    if viewport.scale.is_overview() {
        return overview::dots(painter, maze, viewport, floor);
    }
    let cells = places(viewport).map(|(row, col)| viewport.block(floor, row, col).first);
    cells.map(|cell| shadowed(painter, maze, cell, viewport)).collect()
}

/// Open cells are faintly chequered, so that they can be counted. A dot has no room for a strip of
/// its ground, so costly ground darkens it.
fn shadowed(painter: &Painter, maze: &Maze, cell: Cell, viewport: &Viewport) -> Dot {
    match (painter.paint(maze.node(cell)), viewport.scale.width) {
        (Paint::Open, 2..) => (Paint::Open, u8::from((cell.row + cell.col) % 2 == 1)),
        (paint @ Paint::Visited(..), 1) => {
            let level = get_cost_level(maze.cost(cell), *maze.cost_range().end());
            (paint, level.saturating_sub(1).min(SHADOWS / 2))
        }
        (paint, _) => (paint, 0),
    }
}

/// A character that lies in one dot is a coloured space; one that lies in two is a half block.
fn fill(dots: &[Dot], viewport: &Viewport, area: Rect, theme: Theme, buffer: &mut Buffer) {
    let scale = viewport.scale;
    let rows: Vec<&[Dot]> = dots.chunks(viewport.dot_cols).collect();
    for y in 0..area.height {
        let row = |half: u16| rows.get(usize::from((2 * y + half) / scale.height));
        let (Some(upper), lower) = (row(0), row(1)) else { return };
        let first = buffer.index_of(area.x, area.y + y);
        let characters =
            buffer.content[first..][..area.width.into()].chunks_mut(scale.width.into());
        for (col, characters) in characters.enumerate() {
            let ((paint, shadow), below) = (upper[col], lower.map(|lower| lower[col]));
            let (symbol, style) = if !theme.has_colour() {
                let filled = paint == Paint::Wall || scale.width == 1;
                (if filled { paint.symbol() } else { ' ' }, theme.on(paint))
            } else if below == Some((paint, shadow)) {
                (' ', theme.on(paint).bg(theme.colour(paint, shadow)))
            } else {
                let below =
                    below.map_or(Color::Reset, |(paint, shadow)| theme.colour(paint, shadow));
                ('▀', Style::new().fg(theme.colour(paint, shadow)).bg(below))
            };
            for character in characters {
                character.set_char(symbol).set_style(style);
            }
        }
    }
}

/// The row that begins at `first`, in the symbols of a screen without colour.
#[must_use]
pub fn plain_row(frame: &Frame, maze: &Maze, first: Cell) -> String {
    let (painter, cols) = (Painter::plain(frame), maze.size().cols());
    (0..cols).map(|col| painter.paint(maze.node(Cell { col, ..first })).symbol()).collect()
}

/// A symbol for each cell of `maze` in reading order, with `path` drawn in.
pub fn path_marks(maze: &Maze, path: impl Iterator<Item = Cell>) -> Vec<u8> {
    let symbol = |paint: Paint| u8::try_from(paint.symbol()).unwrap_or(b'?');
    let mut marks: Vec<u8> =
        maze.tiles().iter().map(|&tile| symbol(paint::of_tile(tile))).collect();
    for cell in path.filter(|&cell| paint::of_tile(maze.tile(cell)) == Paint::Open) {
        marks[maze.size().index(cell)] = symbol(Paint::Path);
    }
    marks
}
