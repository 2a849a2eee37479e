//! The maze of a worksheet, as SVG. Browsers leave backgrounds off paper, but print these fills.

use maud::{Html, html};

use crate::history::Frame;
use crate::maze::{Cell, Maze, Node, Size, Tile};
use crate::words::Lang;

// In millimetres. The width is what both A4 and Letter leave inside their margins.
pub const WIDTH: usize = 184;
/// The room for the numbers of the rows and the columns.
const RULER: usize = 7;
const LARGEST_CELL: usize = 13;
/// In a smaller cell there is no room to write.
const SMALLEST_CELL: usize = 6;
/// A maze grows higher than usual before its cells get smaller than this.
const COMFORTABLE_CELL: usize = 8;
/// A smaller cell has no room for a number beside a letter.
const ROOM_FOR_TWO: usize = 10;
const USUAL_HEIGHT: usize = 72;
const MOST_HEIGHT: usize = 152;

// In hundredths of a cell's side. The font sizes are those of `style.css`.
const COST_FONT_SIZE: usize = 26;
const DISTANCE_FONT_SIZE: usize = 40;
const TEXT_WIDTH: usize = 86;
const CIRCLE_WIDTH: usize = 64;
const LETTER_WIDTH: usize = 22;
/// The width of a digit, in percent of the font size.
const DIGIT_WIDTH_PERCENT: usize = 64;

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum TooLarge {
    #[error(
        "a maze of {0} does not fit a sheet with room to write; \
         one floor may have 24 rows of 29 cells"
    )]
    Maze(Size),
    #[error(
        "a graph of {0} nodes does not fit a sheet with room to write; \
         about 25 with short names do"
    )]
    Graph(usize),
}

/// Floors stand side by side.
#[derive(Clone, Copy)]
pub struct MazeFigure {
    size: Size,
    /// The side of a cell.
    cell: usize,
    /// Above the cells: the ruler and, if there are several floors, their names.
    top: usize,
}

impl MazeFigure {
    pub fn new(size: Size) -> Result<Self, TooLarge> {
        let top = if size.floors() > 1 { 2 * RULER } else { RULER };
        let across = (WIDTH / size.floors()).saturating_sub(RULER + 1) / size.cols();
        let down = |height: usize| (height - top) / size.rows();
        let wanted = down(USUAL_HEIGHT).clamp(COMFORTABLE_CELL, LARGEST_CELL);
        let cell = wanted.min(across).min(down(MOST_HEIGHT));
        if cell < SMALLEST_CELL { Err(TooLarge::Maze(size)) } else { Ok(Self { size, cell, top }) }
    }

    pub const fn height(self) -> usize {
        self.top + self.size.rows() * self.cell + 1
    }

    /// The top left corner of `cell`.
    const fn corner(self, Cell { floor, row, col }: Cell) -> (usize, usize) {
        let floor_width = RULER + self.size.cols() * self.cell + 1;
        (floor * floor_width + RULER + col * self.cell, self.top + row * self.cell)
    }

    /// With `answers`, it has the distances and the path of `frame`.
    pub fn draw(self, frame: &Frame, maze: &Maze, answers: bool, lang: Lang) -> Html {
        let (size, edge, height) = (self.size, self.cell, self.height());
        let width = self.corner(size.cell(size.count() - 1)).0 + edge + 1;
        let view = format!("0 0 {width} {height}");
        // The contents of a cell are drawn in hundredths of its side.
        let scale = format!("scale(0.{edge:02})");
        let is_small = edge < ROOM_FOR_TWO;
        html! {
            svg width={ (width) "mm" } height={ (height) "mm" } viewBox=(view) {
                @for cell in size.cells() {
                    @let (x, y) = self.corner(cell);
                    g transform={ "translate(" (x) " " (y) ")" } {
                        (self.rulers(cell, lang))
                        rect.wall[!maze.is_open(cell)] width=(edge) height=(edge) {}
                        g transform=(scale) { (contents(frame, maze, cell, answers, is_small)) }
                    }
                }
            }
        }
    }

    fn rulers(self, cell: Cell, lang: Lang) -> Html {
        // Half the side, to one decimal.
        let middle = format!("{}.{}", self.cell / 2, self.cell % 2 * 5);
        html! {
            @if cell.row == 0 { text.ruler x=(middle) y="-2" { (cell.col) } }
            @if cell.col == 0 { text.ruler x="-3" y=(middle) dy="1.2" { (cell.row) } }
            @if cell.row == 0 && cell.col == 0 && self.size.floors() > 1 {
                text.floor y="-8" { (lang.floor(cell.floor)) }
            }
        }
    }
}

/// The number that a student is to write on `node`.
pub fn answer(frame: &Frame, node: Node) -> Option<String> {
    let reach = frame.reach(node)?;
    match (reach.weight, frame.island(node)) {
        (Some(weight), _) => Some(format!("{:.1}", weight.cost)),
        (None, island) => island.or(reach.distance).map(|number| number.to_string()),
    }
}

/// What stands in a cell whose side is 100. In a large one, a letter keeps to a corner.
fn contents(frame: &Frame, maze: &Maze, cell: Cell, answers: bool, is_small: bool) -> Html {
    let letter = match maze.tile(cell) {
        Tile::Start => "S",
        Tile::Goal => "E",
        Tile::StartAndGoal => "SE",
        Tile::Open | Tile::Wall => "",
    };
    let letter = if frame.counts_islands { "" } else { letter };
    let number = answer(frame, maze.node(cell)).filter(|_| answers);
    let cost = maze.cost(cell);
    let cost_width = if is_small { TEXT_WIDTH } else { TEXT_WIDTH - LETTER_WIDTH * letter.len() };
    let is_on_path = answers && frame.is_on_path(maze.node(cell));
    html! {
        @if cost != 1 {
            @let cost = cost.to_string();
            rect.ground x="2" y="2" width="96" height="96" {}
            text.cost x="95" y="27" style=[fit_font(&cost, COST_FONT_SIZE, cost_width)] { (cost) }
        }
        @if is_on_path { circle cx="55" cy="55" r="34" {} }
        @if is_small && !letter.is_empty() {
            text.end.centred x="55" y="74" { (letter) }
        } @else {
            @if !letter.is_empty() { text.end x="4" y="28" { (letter) } }
            @if let Some(number) = number {
                @let max_width = if is_on_path && number.len() > 3 { CIRCLE_WIDTH } else { TEXT_WIDTH };
                @let style = fit_font(&number, DISTANCE_FONT_SIZE, max_width);
                text.distance x="55" y="69" style=[style] { (number) }
            }
        }
    }
}

/// The style that shrinks `number` to `max_width`, if it is wider than that at `font_size`.
fn fit_font(number: &str, font_size: usize, max_width: usize) -> Option<String> {
    let max_font_size = max_width * 100 / (number.len().max(1) * DIGIT_WIDTH_PERCENT);
    (max_font_size < font_size).then(|| format!("font-size: {max_font_size}px"))
}
