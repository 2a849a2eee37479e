//! Fits a maze to an area of the screen, and converts between cells and screen positions.
//!
//! The unit is a *dot*: a cell or, in an overview, a block of cells. Heights are in half rows,
//! since a character is about twice as tall as it is wide.

use std::cmp::Reverse;

use ratatui::layout::{self, Position, Rect};

use super::text::columns;
use super::theme::Theme;
use crate::app::{Aim, Window, Zoom};
use crate::maze::{Block, Cell, Size};

/// The closest zoom has room for the longest label.
const CLOSEST_WIDTH: u16 = 10;
/// More floors than this are shown one at a time.
const MOST_FLOORS_AT_ONCE: usize = 16;
/// The columns between two floors.
const FLOOR_GAP: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    /// A dot's size on the screen, in columns and half rows.
    pub width: u16,
    pub height: u16,
    /// The columns and the rows of cells that it stands for.
    pub across: usize,
    pub down: usize,
}

impl Scale {
    /// One cell, on so many columns and rows.
    pub const fn cell(columns: u16, rows: u16) -> Self {
        Self { width: columns, height: 2 * rows, across: 1, down: 1 }
    }

    /// The smallest at which each cell still shows.
    pub fn smallest(theme: Theme) -> Self {
        if theme.has_half_blocks() { Self::dots(1, theme) } else { Self::NARROW }
    }

    /// One cell to a character, where there are no half blocks.
    const NARROW: Self = Self { width: 1, height: 2, across: 1, down: 1 };

    /// The smallest dot that the terminal can draw, standing for so many columns of cells.
    fn dots(across: usize, theme: Theme) -> Self {
        if theme.has_half_blocks() {
            Self { width: 1, height: 1, across, down: across }
        } else {
            Self { width: 1, height: 2, across, down: 2 * across }
        }
    }

    /// The largest scale at which a whole floor fits. A cell is a whole number of rows high, so
    /// that labels stand in line, and within a column of being square.
    fn fitting(size: Size, width: u16, height: u16, theme: Theme) -> Self {
        let (width, height) = (usize::from(width.max(1)), usize::from(height.max(1)));
        match (columns(width / size.cols()), columns(height / size.rows())) {
            (across @ 2.., down @ 1..) => {
                let rows = down.min(across.div_ceil(2));
                Self::cell(across.min(2 * rows + 1), rows)
            }
            (1, 1..) if !theme.has_half_blocks() => Self::NARROW,
            _ => {
                Self::dots(size.cols().div_ceil(width).max(size.rows().div_ceil(2 * height)), theme)
            }
        }
    }

    /// The next level of zoom, if there is one.
    fn closer(self, theme: Theme) -> Option<Self> {
        if self.across > 1 {
            Some(Self::dots(self.across / 2, theme))
        } else if self.down > 1 {
            Some(Self::NARROW)
        } else {
            let rows = self.width / 2 + 1;
            (self.width < CLOSEST_WIDTH).then(|| Self::cell(2 * rows, rows))
        }
    }

    pub const fn is_overview(self) -> bool {
        self.down > 1
    }

    pub fn columns_per_cell(self) -> f64 {
        f64::from(self.width) / f64::from(columns(self.across))
    }
}

/// Where the floors of a maze stand in an area, and at what scale.
#[derive(Clone, Debug)]
pub struct Viewport {
    pub size: Size,
    pub scale: Scale,
    /// The scale at which a whole floor fits.
    pub fit: Scale,
    /// The room that the maze takes at that scale.
    pub extent: layout::Size,
    /// The level of zoom shown, and the closest that there is.
    pub level: usize,
    pub closest: usize,
    /// The cell that the view is centred on, as nearly as the maze allows.
    pub centre: Cell,
    /// The top-left cell in view.
    pub corner: Cell,
    /// How many rows and columns of dots are in view.
    pub dot_rows: usize,
    pub dot_cols: usize,
    /// The columns left of a floor for its row numbers.
    pub gutter: u16,
    /// Each floor in view, with the area that its cells cover.
    pub floors: Vec<(usize, Rect)>,
}

/// One way to divide an area among floors.
#[derive(Clone, Copy)]
struct Tiling {
    /// How many floors stand side by side, and one above the other.
    across: u16,
    down: u16,
    gutter: u16,
    /// Rows above each floor, for its name and its ruler.
    header: u16,
}

impl Tiling {
    fn new(size: Size, floors: usize, across: usize) -> Self {
        let gutter = columns((size.rows() - 1).to_string().len()) + 1;
        let header = 1 + u16::from(size.floors() > 1);
        Self { across: columns(across), down: columns(floors.div_ceil(across)), gutter, header }
    }

    /// The width and height left for the cells of one floor.
    fn room(self, area: Rect) -> (u16, u16) {
        let share = area.width.saturating_sub(FLOOR_GAP * (self.across - 1)) / self.across;
        (share.saturating_sub(self.gutter), (area.height / self.down).saturating_sub(self.header))
    }

    /// The way to show `floors` at once that has the largest cells.
    fn best(size: Size, floors: usize, area: Rect, theme: Theme) -> (Self, Scale) {
        let scaled = (1..=floors).map(|across| {
            let tiling = Self::new(size, floors, across);
            let (width, height) = tiling.room(area);
            (tiling, Scale::fitting(size, width, height, theme))
        });
        let cell_size =
            |(_, scale): &(Self, Scale)| (scale.width, scale.height, Reverse(scale.down));
        scaled.max_by_key(cell_size).unwrap_or((Self::new(size, 1, 1), Scale::NARROW))
    }

    /// For the view with no zoom: all floors if each cell then shows, and otherwise one floor.
    fn unzoomed(size: Size, area: Rect, theme: Theme) -> (Self, Scale) {
        if (2..=MOST_FLOORS_AT_ONCE).contains(&size.floors()) {
            let (tiling, scale) = Self::best(size, size.floors(), area, theme);
            if !scale.is_overview() {
                return (tiling, scale);
            }
        }
        Self::best(size, 1, area, theme)
    }
}

/// The room that all floors take at `scale`, with their rulers, if they can fit in `room`.
pub fn extent(size: Size, scale: Scale, room: layout::Size) -> Option<layout::Size> {
    let floors = size.floors();
    if floors > MOST_FLOORS_AT_ONCE {
        return None;
    }
    let (width, height) = (usize::from(scale.width), usize::from(scale.height));
    (1..=floors).rev().find_map(|across| {
        let Tiling { down, gutter, header, .. } = Tiling::new(size, floors, across);
        let width = across * (size.cols() * width + usize::from(gutter + FLOOR_GAP));
        let height = usize::from(down) * ((size.rows() * height).div_ceil(2) + usize::from(header));
        let (width, height) = (columns(width) - FLOOR_GAP, columns(height));
        (width <= room.width && height <= room.height).then_some(layout::Size { width, height })
    })
}

impl Viewport {
    pub fn new(size: Size, aim: Aim, area: Rect, theme: Theme) -> Self {
        let (mut tiling, fit) = Tiling::unzoomed(size, area, theme);
        let levels: Vec<Scale> = std::iter::successors(Some(fit), |s| s.closer(theme)).collect();
        let level = match aim.zoom {
            Zoom::Level(level) => level.min(levels.len() - 1),
            Zoom::Cells => levels.iter().position(|scale| scale.width > 1).unwrap_or(0),
        };
        let scale = levels[level];
        if level > 0 {
            // A zoomed view has one floor.
            tiling = Tiling::new(size, 1, 1);
        }

        let (width, height) = tiling.room(area);
        let room_cols = usize::from(width / scale.width);
        let room_rows = usize::from(height) * 2 / usize::from(scale.height);
        let room = Window { rows: room_rows * scale.down, cols: room_cols * scale.across };
        let centre = aim.centre(room, size);
        let mut corner = room.corner(centre, size);
        // The view begins at the edge of a dot, so each dot stands for the same cells wherever it
        // is.
        corner.row = corner.row.next_multiple_of(scale.down).min(size.rows() - 1);
        corner.col = corner.col.next_multiple_of(scale.across).min(size.cols() - 1);
        let dot_rows = room_rows.min((size.rows() - corner.row).div_ceil(scale.down));
        let dot_cols = room_cols.min((size.cols() - corner.col).div_ceil(scale.across));

        let cells = Rect {
            width: columns(dot_cols) * scale.width,
            height: columns((dot_rows * usize::from(scale.height)).div_ceil(2)),
            ..area
        };
        let side_by_side = tiling.across * tiling.down > 1;
        let shown = if side_by_side { 0..size.floors() } else { corner.floor..corner.floor + 1 };
        let floors = place(shown, cells, tiling, area);
        let (closest, gutter) = (levels.len() - 1, tiling.gutter);
        // An overview spreads over all the room that it is given.
        let extent = if fit.is_overview() { None } else { extent(size, fit, area.as_size()) };
        let extent = extent.unwrap_or(area.as_size());
        Self {
            size,
            scale,
            fit,
            extent,
            level,
            closest,
            centre,
            corner,
            dot_rows,
            dot_cols,
            gutter,
            floors,
        }
    }

    /// How many cells are in view.
    pub fn window(&self) -> Window {
        Window { rows: self.dot_rows * self.scale.down, cols: self.dot_cols * self.scale.across }
    }

    /// The cells of one dot.
    pub fn block(&self, floor: usize, dot_row: usize, dot_col: usize) -> Block {
        let row = self.corner.row + dot_row * self.scale.down;
        let col = self.corner.col + dot_col * self.scale.across;
        Block {
            first: Cell { floor, row, col },
            rows: self.scale.down.min(self.size.rows() - row),
            cols: self.scale.across.min(self.size.cols() - col),
        }
    }

    /// The row and column of the dot that holds `cell`, if it is in view on its floor.
    pub fn dot(&self, cell: Cell) -> Option<(usize, usize)> {
        let row = cell.row.checked_sub(self.corner.row)? / self.scale.down;
        let col = cell.col.checked_sub(self.corner.col)? / self.scale.across;
        (row < self.dot_rows && col < self.dot_cols).then_some((row, col))
    }

    /// The characters that one dot has to itself, on the floor that covers `area`.
    pub fn characters(&self, area: Rect, dot_row: usize, dot_col: usize) -> Rect {
        let height = usize::from(self.scale.height);
        let (top, bottom) = ((dot_row * height).div_ceil(2), (dot_row + 1) * height / 2);
        let x = area.x + columns(dot_col) * self.scale.width;
        Rect::new(x, area.y + columns(top), self.scale.width, columns(bottom.saturating_sub(top)))
    }

    /// The middle cell of the dot at `position`.
    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        let &(floor, area) = self.floors.iter().find(|(_, area)| area.contains(position))?;
        let dot_row = usize::from(position.y - area.y) * 2 / usize::from(self.scale.height);
        let block = self.block(floor, dot_row, ((position.x - area.x) / self.scale.width).into());
        let Cell { row, col, .. } = block.first;
        Some(Cell { floor, row: row + block.rows / 2, col: col + block.cols / 2 })
    }
}

/// Centres the floors in `area`, each as large as `cells`.
fn place(
    shown: std::ops::Range<usize>,
    cells: Rect,
    tiling: Tiling,
    area: Rect,
) -> Vec<(usize, Rect)> {
    if cells.is_empty() {
        return Vec::new();
    }
    // From one floor to the next.
    let step_x = cells.width + tiling.gutter + FLOOR_GAP;
    let step_y = cells.height + tiling.header;
    let left = area.x + (area.width + FLOOR_GAP - step_x * tiling.across) / 2 + tiling.gutter;
    let top = area.y + (area.height - step_y * tiling.down) / 2 + tiling.header;
    let nth_area = |index: u16| {
        let (row, column) = (index / tiling.across, index % tiling.across);
        Rect { x: left + column * step_x, y: top + row * step_y, ..cells }
    };
    shown.zip((0..).map(nth_area)).collect()
}
