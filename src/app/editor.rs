//! Changes to a maze, with undo and redo. Each change makes a new maze, and the old tiles are
//! logged, so that the history of a huge maze stays small.

use std::sync::Arc;

use crate::maze::{Cell, CellCost, Maze, Size, Tile};
use crate::world::World;

/// A tile, and the cost of its ground.
type Square = (Tile, CellCost);

const OPEN: Square = (Tile::Open, 1);
const WALL: Square = (Tile::Wall, 1);

fn square(maze: &Maze, cell: Cell) -> Square {
    (maze.tile(cell), maze.cost(cell))
}

#[derive(Debug)]
enum Change {
    /// Squares to put on cells. Where a cell comes twice, its first square counts: in the undo of a
    /// drag, that is the oldest.
    Tiles(Vec<(Cell, Square)>),
    /// Another maze altogether: a cleared one, or one of another size.
    Whole(Arc<Maze>),
}

/// What a drag of the mouse does.
#[derive(Clone, Copy, Debug)]
enum Stroke {
    Paint(Square),
    /// Moves the start or goal that it began on.
    Carry,
}

#[derive(Debug)]
pub struct Editor {
    pub cursor: Cell,
    /// Whether the maze differs from the one last opened or saved.
    pub unsaved: bool,
    /// That maze. A graph has none, and cannot be edited.
    saved: Option<Arc<Maze>>,
    undo: Vec<Change>,
    redo: Vec<Change>,
    /// The cost that a drag paints, in place of walls.
    brush: Option<CellCost>,
    /// The drag under way, and whether it has changed anything yet.
    stroke: Option<(Stroke, bool)>,
}

impl Editor {
    pub(super) fn new(world: &World) -> Self {
        Self {
            cursor: world.maze().and_then(|maze| maze.starts().next()).unwrap_or_default(),
            unsaved: false,
            saved: world.maze().cloned(),
            undo: Vec::new(),
            redo: Vec::new(),
            brush: None,
            stroke: None,
        }
    }

    pub(super) fn mark_saved(&mut self, world: &World) {
        (self.saved, self.unsaved) = (world.maze().cloned(), false);
    }

    /// Puts the cursor on `cell`, or as near to it as a maze of this `size` reaches.
    pub(super) fn move_near(&mut self, cell: Cell, size: Size) {
        self.cursor = nearest_within(cell, size);
    }

    /// The new maze, and the change that undoes it.
    fn apply(&mut self, maze: &Arc<Maze>, change: Change) -> (Arc<Maze>, Change) {
        let (edited, before) = match change {
            Change::Tiles(tiles) => {
                let before = tiles.iter().map(|&(cell, _)| (cell, square(maze, cell))).collect();
                (Arc::new(with_squares(maze, &tiles)), Change::Tiles(before))
            }
            Change::Whole(other) => (other, Change::Whole(Arc::clone(maze))),
        };
        self.move_near(self.cursor, edited.size());
        self.unsaved = Some(&edited) != self.saved.as_ref();
        (edited, before)
    }

    /// Applies `change`, and keeps what undoes it. A whole drag is undone as one change.
    fn apply_with_undo(&mut self, maze: &Arc<Maze>, change: Change) -> Arc<Maze> {
        let (edited, before) = self.apply(maze, change);
        let continues_drag = matches!(self.stroke, Some((_, true)));
        if let Some((_, has_changed)) = &mut self.stroke {
            *has_changed = true;
        }
        match (self.undo.last_mut(), before) {
            (Some(Change::Tiles(drag)), Change::Tiles(more)) if continues_drag => drag.extend(more),
            (_, before) => self.undo.push(before),
        }
        self.redo.clear();
        edited
    }

    fn set_squares(
        &mut self,
        maze: &Arc<Maze>,
        mut tiles: Vec<(Cell, Square)>,
    ) -> Option<Arc<Maze>> {
        tiles.retain(|&(cell, new)| square(maze, cell) != new);
        (!tiles.is_empty()).then(|| self.apply_with_undo(maze, Change::Tiles(tiles)))
    }

    fn replace(&mut self, maze: &Arc<Maze>, other: Maze) -> Option<Arc<Maze>> {
        self.stroke = None;
        (other != **maze).then(|| self.apply_with_undo(maze, Change::Whole(Arc::new(other))))
    }

    /// Takes every wall and every cost away, and leaves the starts and the goals.
    pub(super) fn clear(&mut self, maze: &Arc<Maze>) -> Option<Arc<Maze>> {
        let cleared = |&tile: &Tile| if tile == Tile::Wall { Tile::Open } else { tile };
        self.replace(maze, Maze::new(maze.size(), maze.tiles().iter().map(cleared).collect()))
    }

    /// Adds open rows at the bottom and columns at the right, or takes some away. A start or a goal
    /// that would be cut off moves in with the edge.
    pub(super) fn resize(
        &mut self,
        maze: &Arc<Maze>,
        rows: isize,
        cols: isize,
    ) -> Option<Arc<Maze>> {
        let old = maze.size();
        let (rows, cols) =
            (old.rows().checked_add_signed(rows)?, old.cols().checked_add_signed(cols)?);
        let size = Size::new(old.floors(), rows, cols).ok()?;
        let tile = |cell| if old.contains(cell) { maze.tile(cell) } else { Tile::Open };
        let mut tiles: Vec<Tile> = size.cells().map(tile).collect();
        for cell in maze.starts().chain(maze.goals()) {
            let index = size.index(nearest_within(cell, size));
            let (mark, there) = (maze.tile(cell), tiles[index]);
            let is_start = mark.is_start() || there.is_start();
            tiles[index] = Tile::with_ends(is_start, mark.is_goal() || there.is_goal());
        }
        let cost = |cell| if old.contains(cell) { maze.cost(cell) } else { 1 };
        let costs = maze.costs().map(|_| size.cells().map(cost).collect());
        self.replace(maze, Maze::new(size, tiles).with_costs(costs.unwrap_or_default()))
    }

    /// Replaces the tile under the cursor.
    pub(super) fn put(
        &mut self,
        maze: &Arc<Maze>,
        tile: impl Fn(Tile) -> Tile,
    ) -> Option<Arc<Maze>> {
        (self.stroke, self.brush) = (None, None);
        let tile = tile(maze.tile(self.cursor));
        let square = if tile == Tile::Wall { WALL } else { (tile, maze.cost(self.cursor)) };
        self.set_squares(maze, vec![(self.cursor, square)])
    }

    /// Gives the cell under the cursor this `cost`, opening it if it is a wall. From now on a drag
    /// paints that cost.
    pub(super) fn put_cost(&mut self, maze: &Arc<Maze>, cost: CellCost) -> Option<Arc<Maze>> {
        (self.stroke, self.brush) = (None, Some(cost));
        let old = maze.tile(self.cursor);
        let tile = if old.is_end() { old } else { Tile::Open };
        self.set_squares(maze, vec![(self.cursor, (tile, cost))])
    }

    pub(super) fn undo(&mut self, maze: &Arc<Maze>) -> Option<Arc<Maze>> {
        self.stroke = None;
        let change = self.undo.pop()?;
        let (edited, before) = self.apply(maze, change);
        self.redo.push(before);
        Some(edited)
    }

    pub(super) fn redo(&mut self, maze: &Arc<Maze>) -> Option<Arc<Maze>> {
        self.stroke = None;
        let change = self.redo.pop()?;
        let (edited, before) = self.apply(maze, change);
        self.undo.push(before);
        Some(edited)
    }

    /// Moves the cursor to `cell`, and makes it a wall or open ground like the cell it leaves.
    pub(super) fn draw(&mut self, maze: &Arc<Maze>, cell: Cell) -> Option<Arc<Maze>> {
        let paint =
            if maze.is_open(self.cursor) { (Tile::Open, maze.cost(self.cursor)) } else { WALL };
        (self.cursor, self.stroke) = (cell, None);
        if maze.tile(cell).is_end() {
            return None;
        }
        self.set_squares(maze, vec![(cell, paint)])
    }

    pub(super) fn press(&mut self, maze: &Arc<Maze>, cell: Cell) -> Option<Arc<Maze>> {
        let stroke = match (maze.tile(cell), self.brush) {
            (Tile::Open | Tile::Wall, Some(cost)) => Stroke::Paint((Tile::Open, cost)),
            (Tile::Open, None) => Stroke::Paint(WALL),
            (Tile::Wall, None) => Stroke::Paint(OPEN),
            _ => Stroke::Carry,
        };
        (self.cursor, self.stroke) = (cell, Some((stroke, false)));
        self.drag(maze, cell)
    }

    pub(super) fn drag(&mut self, maze: &Arc<Maze>, cell: Cell) -> Option<Arc<Maze>> {
        let tiles = match self.stroke?.0 {
            Stroke::Paint(square) => line(self.cursor, cell)
                .filter(|&cell| !maze.tile(cell).is_end())
                .map(|cell| (cell, square))
                .collect(),
            Stroke::Carry if maze.tile(cell) == Tile::Open => {
                let (mark, ground) = square(maze, self.cursor);
                vec![(self.cursor, (Tile::Open, ground)), (cell, (mark, maze.cost(cell)))]
            }
            Stroke::Carry => return None,
        };
        self.cursor = cell;
        self.set_squares(maze, tiles)
    }

    pub(super) fn release(&mut self) {
        self.stroke = None;
    }
}

/// `maze` with other `squares` on some cells. Of two for one cell, the first counts.
fn with_squares(maze: &Maze, squares: &[(Cell, Square)]) -> Maze {
    let edited = maze.with(squares.iter().rev().map(|&(cell, (tile, _))| (cell, tile)));
    if maze.costs().is_none() && squares.iter().all(|&(_, (_, cost))| cost == 1) {
        return edited;
    }
    let mut costs = maze.costs().map_or_else(|| vec![1; maze.size().count()], Vec::from);
    for &(cell, (_, cost)) in squares.iter().rev() {
        costs[maze.size().index(cell)] = cost;
    }
    edited.with_costs(costs)
}

fn nearest_within(cell: Cell, size: Size) -> Cell {
    Cell { row: cell.row.min(size.rows() - 1), col: cell.col.min(size.cols() - 1), ..cell }
}

/// The cells between two reports of a quick mouse, so that a wall has no gaps.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let from = if from.floor == to.floor { from } else { to };
    let length = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
    (0..=length).map(move |along| {
        let between = |from, to| (from * (length - along) + to * along + length / 2) / length;
        Cell { row: between(from.row, to.row), col: between(from.col, to.col), ..to }
    })
}
