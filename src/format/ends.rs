//! Settles where the search starts and ends: the user's word first, then the file's marks, then an
//! assumption that the [`MazeReading`] records.

use super::draft::Draft;
use super::error::{Fault, ReadError};
use super::hints::{End, Hints, Place};
use super::reading::{Form, MazeReading};
use crate::maze::{Cell, Coords, Maze, Size, Tile};

pub fn settle(mut draft: Draft, hints: &Hints) -> Result<(Maze, MazeReading), ReadError> {
    let size = draft.reading.size;
    draft.reading.may_be_matrix = may_be_matrix(&draft);
    if draft.reading.form == Form::Lattice {
        move_marks_indoors(&mut draft);
    }
    for end in End::BOTH {
        for place in hints.places(end) {
            if let Place::At(coords) = *place {
                put(&mut draft, end, coords)?;
            }
        }
    }
    let [has_start, has_goal] = End::BOTH.map(|end| draft.has(end, hints));
    let (start, goal) = match draft.reading.form {
        Form::Lattice => assume_rooms(&draft, has_start, has_goal),
        // A start that the user gives, with no goal, asks for a flood.
        _ if has_start && (has_goal || !hints.starts.is_empty()) => (None, None),
        _ if has_start => (None, other_door(&draft)),
        _ => assume_cells(&draft, has_goal),
    };
    if !has_start && start.is_none() {
        return Err(Fault::AllWalls.into());
    }
    for (end, cell) in [(End::Start, start), (End::Goal, goal)] {
        if let Some(cell) = cell {
            put(&mut draft, end, size.coords(cell))?;
        }
    }
    draft.reading.assumed_start = start.map(|cell| size.coords(cell));
    draft.reading.assumed_goal = goal.map(|cell| size.coords(cell));
    Ok((Maze::new(size, draft.tiles), draft.reading))
}

/// Whether the grid is a symmetric square of 0 and 1 with no 1 on its diagonal.
fn may_be_matrix(Draft { tiles, reading, .. }: &Draft) -> bool {
    let (size, width) = (reading.size, reading.size.cols());
    let fits_a_matrix = |Cell { row, col, .. }: Cell| match tiles[row * width + col] {
        Tile::Open => tiles[col * width + row] == Tile::Open,
        tile => tile == Tile::Wall && row != col,
    };
    reading.walls == "1"
        && (size.floors(), size.rows()) == (1, width)
        && size.cells().all(fits_a_matrix)
        && tiles.contains(&Tile::Wall)
}

/// Marks the cell at `coords` as this `end`.
fn put(draft: &mut Draft, end: End, coords: Coords) -> Result<(), Fault> {
    let size = draft.reading.size;
    if coords.floor.is_none() && size.floors() > 1 {
        return Err(Fault::NoFloor { end, coords, size });
    }
    let cell = size.locate(coords).ok_or(Fault::Outside { end, coords, size })?;
    match &mut draft.tiles[size.index(cell)] {
        Tile::Wall => return Err(Fault::OnWall { end, coords }),
        tile => *tile = end.set(*tile, true),
    }
    Ok(())
}

/// The start and the goal to assume in a grid that has no start.
fn assume_cells(draft: &Draft, has_goal: bool) -> (Option<Cell>, Option<Cell>) {
    let (size, tiles) = (draft.reading.size, &draft.tiles);
    let is_open = |&tile: &Tile| tile != Tile::Wall;
    let first = tiles.iter().position(is_open).map(|index| size.cell(index));
    if has_goal {
        return (other_door(draft).or(first), None);
    }
    // A third gap is enough to show that there are not just two.
    let gaps: Vec<Cell> = draft.gaps().take(3).collect();
    match (&draft.doors[..], &gaps[..]) {
        (&[entrance, exit], _) | (_, &[entrance, exit]) => (Some(entrance), Some(exit)),
        _ => (first, tiles.iter().rposition(is_open).map(|index| size.cell(index))),
    }
}

/// In a picture that marks one end, the door for the other: the only one, or of two the farther.
fn other_door(draft: &Draft) -> Option<Cell> {
    if !matches!(draft.doors.len(), 1 | 2) {
        return None;
    }
    let (index, _) = Tile::ends(&draft.tiles).next()?;
    let mark = draft.reading.size.cell(index as usize);
    let distance = |door: &Cell| door.row.abs_diff(mark.row) + door.col.abs_diff(mark.col);
    // A door right beside the mark is the mark's own.
    draft.doors.iter().copied().max_by_key(distance).filter(|door| distance(door) > 1)
}

/// The room of a lattice that is beside a `gap` in its outer wall.
fn room_beside(gap: Cell, size: Size) -> Cell {
    Cell::new(gap.row.clamp(1, size.rows() - 2), gap.col.clamp(1, size.cols() - 2))
}

/// A mark in a gap of a lattice's outer wall belongs to the room beside it.
fn move_marks_indoors(draft: &mut Draft) {
    let size = draft.reading.size;
    for gap in draft.gaps().collect::<Vec<_>>() {
        let mark = std::mem::replace(&mut draft.tiles[size.index(gap)], Tile::Open);
        let room = &mut draft.tiles[size.index(room_beside(gap, size))];
        *room =
            Tile::with_ends(room.is_start() || mark.is_start(), room.is_goal() || mark.is_goal());
    }
}

/// The start and the goal to assume in a lattice, where a gap in the outer wall marks a room.
fn assume_rooms(draft: &Draft, has_start: bool, has_goal: bool) -> (Option<Cell>, Option<Cell>) {
    let size = draft.reading.size;
    let rooms = draft.gaps().map(|gap| room_beside(gap, size));
    let mut doors = rooms.filter(|&room| draft.tiles[size.index(room)] == Tile::Open);
    let (first, last) = (Cell::new(1, 1), Cell::new(size.rows() - 2, size.cols() - 2));
    let start = (!has_start).then(|| doors.next().unwrap_or(first));
    let far_corner = start.map(|start| if start == last { first } else { last });
    let goal = if has_goal { None } else { doors.last().or(far_corner) };
    (start, goal)
}
