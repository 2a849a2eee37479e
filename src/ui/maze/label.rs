//! What is written on a cell that has room: the longest of its labels that fits. A label stands in
//! the middle of its cell, and leaves a column free so that it never touches the next.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::{App, Labels};
use crate::history::Frame;
use crate::maze::{Cell, Direction, Maze, Tile};
use crate::search::Clash;
use crate::ui::caption::{self, Captions};
use crate::ui::large::Pen;
use crate::ui::paint::tile;
use crate::ui::text;
use crate::ui::theme::{Paint, Theme};
use crate::ui::viewport::Scale;

/// A cell of fewer rows has no room for an arrow above or below its number.
const LEAST_ROWS_FOR_ARROWS: u16 = 3;

/// The row that a label goes on.
pub fn middle(area: Rect) -> u16 {
    area.y + area.height.saturating_sub(1) / 2
}

/// The pen for every label of `app`, if cells at `scale` are large enough for one.
pub fn pen(app: &App, scale: Scale, theme: Theme) -> Option<Pen> {
    Pen::largest(&longest(app), Rect::new(0, 0, scale.width, scale.height / 2), theme)
}

/// The longest of the ordinary labels that the searches of `app` will have.
fn longest(app: &App) -> String {
    match caption::labels(app) {
        Labels::Parent => pointer(Direction::Up).into(),
        labels => caption::longest(app, labels),
    }
}

/// A solid arrow where there is one, since that shows from farther away.
const fn pointer(direction: Direction) -> char {
    match direction {
        Direction::Up => '▲',
        Direction::Down => '▼',
        Direction::Left => '◄',
        Direction::Right => '►',
        other => other.arrow(),
    }
}

pub struct Label {
    text: String,
    /// `None` for ordinary characters.
    pen: Option<Pen>,
    /// The characters that it covers.
    pub bounds: Rect,
}

/// Chooses and draws the labels of one frame.
pub struct Writer<'a> {
    pub captions: Captions<'a>,
    pub maze: &'a Maze,
    pub theme: Theme,
    pen: Option<Pen>,
    shows_numbers: bool,
}

impl<'a> Writer<'a> {
    pub fn new(
        app: &App,
        frame: &'a Frame<'a>,
        maze: &'a Maze,
        scale: Scale,
        theme: Theme,
    ) -> Self {
        Self {
            captions: Captions::new(app, frame),
            maze,
            theme,
            pen: pen(app, scale, theme),
            // Two columns hold one digit, and a few numbers among blank cells are only noise.
            shows_numbers: scale.width > 2 || longest(app).len() == 1,
        }
    }

    /// The label of `cell`, which has the characters `area` to itself.
    pub fn label(&self, cell: Cell, paint: Paint, area: Rect) -> Option<Label> {
        if paint == Paint::Wall || paint == Paint::Open && self.theme.has_colour() {
            return None;
        }
        let mut options = self.options(cell, paint);
        if !self.theme.has_colour() {
            // The symbol of the state stands in for its colour, before each label or alone.
            let symbol = paint.symbol();
            options.retain(|text| !text.starts_with(symbol));
            for text in &mut options {
                text.insert(0, symbol);
            }
            options.push(symbol.into());
        }
        options.into_iter().find_map(|text| self.fitted(text, area))
    }

    /// `text` in large digits if they fit in `area`, or else in ordinary ones if those do.
    fn fitted(&self, text: String, area: Rect) -> Option<Label> {
        let pen = self.pen.and_then(|pen| pen.or_smaller(&text, area, self.theme));
        let width = text::width(&text);
        let bounds = match pen {
            Some(pen) => pen.bounds(&text, area),
            None if width < area.width => {
                Rect::new(area.x + (area.width - width) / 2, middle(area), width, 1)
            }
            None => return None,
        };
        Some(Label { text, pen, bounds })
    }

    /// Writes `label` in the ink of `paint`.
    pub fn draw(&self, label: &Label, paint: Paint, area: Rect, buffer: &mut Buffer) {
        let ink = self.theme.ink(paint);
        if let Some(pen) = label.pen {
            return pen.draw(&label.text, area, ink, buffer);
        }
        let style = self.theme.label().fg(ink);
        buffer.set_string(label.bounds.x, label.bounds.y, &label.text, style);
    }

    /// Beside a distance, puts an arrow at the edge that faces the parent, where the label leaves
    /// room for one on every side.
    pub fn draw_arrow(&self, cell: Cell, area: Rect, buffer: &mut Buffer) {
        let label_rows = self.pen.map_or(1, |pen| pen.height().div_ceil(2));
        let has_room = area.height + 1 >= label_rows + LEAST_ROWS_FOR_ARROWS;
        if !has_room || self.captions.labels != Labels::Distance {
            return;
        }
        let Some(towards) = self.way_back(cell) else { return };
        // The way to another floor has a top corner.
        let [floors, rows, cols] = towards.delta();
        let edge = |delta: i8, [first, centre, last]: [u16; 3]| match delta {
            ..0 => first,
            0 => centre,
            1.. => last,
        };
        let x = edge(cols + floors, [area.x, area.x + (area.width - 1) / 2, area.right() - 1]);
        let y = edge(rows - floors.abs(), [area.y, middle(area), area.bottom() - 1]);
        if buffer[(x, y)].symbol() == " " {
            buffer[(x, y)].set_char(pointer(towards));
        }
    }

    /// The move from `cell` to its parent, unless that is a secret.
    fn way_back(&self, cell: Cell) -> Option<Direction> {
        let (frame, node) = (self.captions.frame, self.maze.node(cell));
        let parent = self.maze.cell(frame.parent(node).filter(|_| !self.captions.is_secret(node))?);
        let leads_to_parent =
            |&way: &Direction| self.maze.size().neighbour(cell, way) == Some(parent);
        frame.moves.iter().copied().find(leads_to_parent)
    }

    /// Whether the label of `cell` is a priority that may be explained.
    pub fn shows_sum(&self, cell: Cell) -> bool {
        self.captions.labels == Labels::Distance && !self.captions.is_secret(self.maze.node(cell))
    }

    /// The texts that could be written on `cell`, from the longest to the shortest.
    fn options(&self, cell: Cell, paint: Paint) -> Vec<String> {
        let (frame, node) = (self.captions.frame, self.maze.node(cell));
        let symbol = String::from(paint.symbol());
        let shows_parents = self.captions.labels == Labels::Parent;
        match (tile(frame, node), paint) {
            (_, Paint::Ground(_)) => vec![self.maze.cost(cell).to_string()],
            (_, Paint::Picked | Paint::Right | Paint::Wrong | Paint::Meeting) => vec![symbol],
            (Tile::Start, _) => vec!["S".into()],
            (Tile::Goal, _) => match self.way_back(cell) {
                Some(way) if shows_parents && self.pen.is_none() => {
                    vec![format!("E{}", pointer(way)), "E".into()]
                }
                _ => vec!["E".into()],
            },
            (Tile::StartAndGoal, _) => vec!["SE".into(), "&".into()],
            (Tile::Wall, _) => vec!["#".into()],
            (_, Paint::KeyOwner | Paint::KeySkipped) => {
                let key = frame.clash(node).map_or_default(Clash::key);
                vec![format!("\"{key}\""), key, symbol]
            }
            _ if shows_parents => {
                self.way_back(cell).map(|way| pointer(way).into()).into_iter().collect()
            }
            _ => self.captions.copies(node).unwrap_or_else(|| self.numbers(cell)),
        }
    }

    fn numbers(&self, cell: Cell) -> Vec<String> {
        let mut numbers = if self.shows_numbers {
            self.captions.number(self.maze.node(cell))
        } else {
            Vec::new()
        };
        // A parent on another floor cannot be guessed, so it has an arrow wherever one fits.
        if self.maze.size().floors() > 1
            && self.pen.is_none()
            && let Some(way @ (Direction::PreviousFloor | Direction::NextFloor)) =
                self.way_back(cell)
        {
            let longest = numbers.first().map_or_default(String::as_str);
            numbers.insert(0, format!("{}{longest}", way.arrow()));
        }
        numbers
    }
}
