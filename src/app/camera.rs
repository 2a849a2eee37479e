//! Which part of a maze is in view, when the screen cannot show all of it at once.

use std::time::Duration;

use super::keys::Amount;
use crate::maze::{Cell, Direction, Size};
use crate::world::World;

/// A fast search jumps all round its frontier, so the view follows no more often than this.
const FOLLOW_INTERVAL: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// So many levels in from the view that fits the whole maze.
    Level(usize),
    /// The least level at which each cell has characters of its own, to point at.
    Cells,
}

impl Default for Zoom {
    fn default() -> Self {
        Self::Level(0)
    }
}

/// What is on the screen. The app knows nothing of the terminal, so each input comes with this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sight {
    /// The cell that the view is centred on.
    pub centre: Cell,
    pub window: Window,
    /// The level of zoom shown, and the closest that there is.
    pub level: usize,
    pub closest: usize,
    pub code_shown: bool,
    pub tree_shown: bool,
    /// Whether the tree stands in for the picture, as it does for a graph that is too large to
    /// draw.
    pub shows_only_tree: bool,
    /// How far the help can scroll.
    pub help_overflow: usize,
    /// The first line of the slide's text that is below its place on the screen.
    pub next_page: Option<usize>,
}

/// How many cells of a floor there is room for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    pub rows: usize,
    pub cols: usize,
}

impl Window {
    /// Its top-left cell, when it is as nearly centred on `centre` as the maze allows.
    #[must_use]
    pub fn corner(self, centre: Cell, size: Size) -> Cell {
        let first = |centre: usize, shown: usize, all: usize| {
            centre.saturating_sub(shown / 2).min(all.saturating_sub(shown))
        };
        Cell {
            floor: centre.floor.min(size.floors() - 1),
            row: first(centre.row, self.rows, size.rows()),
            col: first(centre.col, self.cols, size.cols()),
        }
    }
}

/// Where the camera points, before it is known how much of the maze fits on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    pub zoom: Zoom,
    centre: Cell,
    /// The cell that must be in view, if the camera follows one.
    focus: Option<Cell>,
}

impl Aim {
    /// The centre of the view. It stays where it is until the focus leaves `window`.
    #[must_use]
    pub fn centre(self, window: Window, size: Size) -> Cell {
        let Some(focus) = self.focus else { return self.centre };
        let corner = window.corner(self.centre, size);
        let in_view = (corner.row..corner.row + window.rows).contains(&focus.row)
            && (corner.col..corner.col + window.cols).contains(&focus.col);
        if in_view { Cell { floor: focus.floor, ..self.centre } } else { focus }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Camera {
    zoom: Zoom,
    /// Whether the zoom has changed since the last sight.
    rezoomed: bool,
    pub(super) centre: Cell,
    /// Set by panning: the view stays where it was put.
    pub parked: bool,
    /// How long ago the view last moved.
    still_for: Duration,
    /// The cell that the mouse holds, and whether it has been dragged.
    grip: Option<(Cell, bool)>,
}

impl Camera {
    pub(super) fn new(world: &World) -> Self {
        let centre = world.maze().and_then(|maze| maze.starts().next()).unwrap_or_default();
        Self { centre, still_for: FOLLOW_INTERVAL, ..Self::default() }
    }

    pub(super) fn aim(&self, focus: Cell, is_fast: bool) -> Aim {
        let (centre, focus) = match (self.parked, self.rezoomed) {
            // A change of zoom centres the view on the focus.
            (false, true) => (focus, None),
            (false, false) if !is_fast || self.still_for >= FOLLOW_INTERVAL => {
                (self.centre, Some(focus))
            }
            _ => (self.centre, None),
        };
        Aim { zoom: self.zoom, centre, focus }
    }

    /// Takes over the centre that the screen shows, so that the view stays where following took it.
    pub(super) fn settle(&mut self, sight: Sight) {
        if self.centre != sight.centre {
            (self.centre, self.still_for) = (sight.centre, Duration::ZERO);
        }
        self.rezoomed = false;
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        self.still_for = self.still_for.saturating_add(elapsed);
    }

    pub(super) fn zoom(&mut self, amount: Amount, sight: Sight) {
        let level = match amount {
            Amount::More => (sight.level + 1).min(sight.closest),
            Amount::Less => sight.level.saturating_sub(1),
        };
        (self.zoom, self.rezoomed) = (Zoom::Level(level), level != sight.level);
    }

    /// Changes the zoom to `new` if it is `old`, and leaves one that the user has chosen.
    pub(super) fn replace_zoom(&mut self, old: Zoom, new: Zoom) {
        if self.zoom == old {
            (self.zoom, self.rezoomed) = (new, true);
        }
    }

    /// Moves a quarter of the view, or one floor.
    pub(super) fn pan(&mut self, direction: Direction, window: Window, size: Size) {
        let [floors, rows, cols] = direction.delta().map(isize::from);
        let quarter = |cells: usize| cells.div_ceil(4).cast_signed();
        self.shift(
            [floors, rows * quarter(window.rows), cols * quarter(window.cols)],
            window,
            size,
        );
    }

    fn shift(&mut self, [floors, rows, cols]: [isize; 3], window: Window, size: Size) {
        let corner = window.corner(self.centre, size);
        let moved = |from: usize, by, all: usize| from.saturating_add_signed(by).min(all - 1);
        self.centre = Cell {
            floor: moved(corner.floor, floors, size.floors()),
            row: moved(corner.row + window.rows / 2, rows, size.rows()),
            col: moved(corner.col + window.cols / 2, cols, size.cols()),
        };
        self.parked = true;
    }

    pub(super) fn grab(&mut self, cell: Cell) {
        self.grip = Some((cell, false));
    }

    /// Pans so that the cell which was grabbed is under the mouse again, where `cell` is now.
    pub(super) fn drag(&mut self, cell: Cell, window: Window, size: Size) {
        let Some((held, _)) = self.grip.filter(|&(held, _)| held != cell) else { return };
        let gap = |to: usize, from: usize| to.cast_signed() - from.cast_signed();
        self.shift([0, gap(held.row, cell.row), gap(held.col, cell.col)], window, size);
        self.grip = Some((held, true));
    }

    /// The cell that was clicked, unless the mouse dragged it.
    pub(super) fn release(&mut self) -> Option<Cell> {
        self.grip.take().filter(|&(_, dragged)| !dragged).map(|(cell, _)| cell)
    }
}
