//! Where a cell is: always (row, column) from 0, with the floor first in 3-D.

use core::fmt::NumBuffer;
use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::Direction;

/// The most cells that a maze may have.
pub const MAX_CELLS: usize = 1 << 27;

/// A position in a maze. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub floor: usize,
    pub row: usize,
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col` of the first floor.
    #[must_use]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { floor: 0, row, col }
    }
}

/// A cell as people write it: the floor is given only in a maze that has several. Unlike a
/// [`Cell`], it may lie outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coords {
    pub floor: Option<i64>,
    pub row: i64,
    pub col: i64,
}

impl Coords {
    /// The coordinates one move away.
    #[must_use]
    pub fn moved(self, direction: Direction) -> Self {
        let [floors, rows, cols] = direction.delta().map(i64::from);
        Self {
            floor: self.floor.map(|floor| floor + floors),
            row: self.row + rows,
            col: self.col + cols,
        }
    }

    /// Appends `(row, column)` to `text`. Traces do this millions of times, so it avoids `format!`.
    pub fn push_to(self, text: &mut String) {
        let mut before = "(";
        for number in self.floor.into_iter().chain([self.row, self.col]) {
            text.push_str(std::mem::replace(&mut before, ", "));
            text.push_str(number.format_into(&mut NumBuffer::new()));
        }
        text.push(')');
    }
}

impl fmt::Display for Coords {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.push_to(&mut text);
        f.pad(&text)
    }
}

impl Serialize for Coords {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.floor {
            Some(floor) => [floor, self.row, self.col].serialize(serializer),
            None => [self.row, self.col].serialize(serializer),
        }
    }
}

impl FromStr for Coords {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers: Result<Vec<u32>, _> = text
            .trim_matches(['(', ')', '[', ']', '（', '）', ' '])
            .split([',', '，'])
            .map(|number| number.trim().parse())
            .collect();
        let (floor, row, col) = match numbers.as_deref() {
            Ok(&[row, col]) => (None, row, col),
            Ok(&[floor, row, col]) => (Some(floor.into()), row, col),
            _ => return Err("write ROW,COLUMN or FLOOR,ROW,COLUMN, counted from 0, such as 2,5"),
        };
        Ok(Self { floor, row: row.into(), col: col.into() })
    }
}

/// The extent of a maze: at least one cell and at most [`MAX_CELLS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    floors: usize,
    rows: usize,
    cols: usize,
}

/// Why there is no such [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    #[error("write ROWSxCOLS or FLOORSxROWSxCOLS, such as 21x41")]
    Malformed,
    #[error("a maze needs at least one floor, one row and one column")]
    Empty,
    #[error("too large: the limit is {MAX_CELLS} cells")]
    TooLarge,
}

impl Size {
    pub const ONE_CELL: Self = Self { floors: 1, rows: 1, cols: 1 };

    /// # Errors
    /// If there would be no cell, or more than [`MAX_CELLS`].
    pub fn new(floors: usize, rows: usize, cols: usize) -> Result<Self, SizeError> {
        match floors.saturating_mul(rows).saturating_mul(cols) {
            0 => Err(SizeError::Empty),
            1..=MAX_CELLS => Ok(Self { floors, rows, cols }),
            _ => Err(SizeError::TooLarge),
        }
    }

    #[must_use]
    pub const fn floors(self) -> usize {
        self.floors
    }

    #[must_use]
    pub const fn rows(self) -> usize {
        self.rows
    }

    #[must_use]
    pub const fn cols(self) -> usize {
        self.cols
    }

    /// How many cells there are, walls included.
    #[must_use]
    pub const fn count(self) -> usize {
        self.floors * self.rows * self.cols
    }

    #[must_use]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.floor < self.floors && cell.row < self.rows && cell.col < self.cols
    }

    /// How many cells come before `cell` in reading order.
    #[must_use]
    pub const fn index(self, cell: Cell) -> usize {
        (cell.floor * self.rows + cell.row) * self.cols + cell.col
    }

    /// The inverse of [`Size::index`].
    #[must_use]
    pub const fn cell(self, index: usize) -> Cell {
        let line = index / self.cols;
        Cell { floor: line / self.rows, row: line % self.rows, col: index % self.cols }
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.count()).map(move |index| self.cell(index))
    }

    /// The outermost cells of each floor, in reading order.
    pub fn ring(self) -> impl Iterator<Item = Cell> {
        let Self { floors, rows, cols } = self;
        let indices = (0..floors * rows).flat_map(move |line| {
            let is_whole = line % rows == 0 || line % rows == rows - 1;
            let stride = if is_whole { 1 } else { (cols - 1).max(1) };
            (line * cols..(line + 1) * cols).step_by(stride)
        });
        indices.map(move |index| self.cell(index))
    }

    /// The cell one move from `cell`, unless that is outside.
    #[must_use]
    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let [floors, rows, cols] = direction.delta().map(isize::from);
        let next = Cell {
            floor: cell.floor.wrapping_add_signed(floors),
            row: cell.row.wrapping_add_signed(rows),
            col: cell.col.wrapping_add_signed(cols),
        };
        self.contains(next).then_some(next)
    }

    /// How to write `cell` in a maze of this size.
    #[must_use]
    pub fn coords(self, cell: Cell) -> Coords {
        let signed = |n| i64::try_from(n).unwrap_or(i64::MAX);
        Coords {
            floor: (self.floors > 1).then(|| signed(cell.floor)),
            row: signed(cell.row),
            col: signed(cell.col),
        }
    }

    /// The characters in the longest coordinates of any cell.
    #[must_use]
    pub fn coords_width(self) -> usize {
        self.coords(self.cell(self.count() - 1)).to_string().len()
    }

    /// The cell that `coords` name, unless it is outside or lacks the floor that 3-D needs.
    #[must_use]
    pub fn locate(self, coords: Coords) -> Option<Cell> {
        let floor = coords.floor.or((self.floors == 1).then_some(0))?;
        let cell = Cell {
            floor: floor.try_into().ok()?,
            row: coords.row.try_into().ok()?,
            col: coords.col.try_into().ok()?,
        };
        self.contains(cell).then_some(cell)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.floors > 1 {
            write!(f, "{}x", self.floors)?;
        }
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let number = |part: &str| match part.trim().parse() {
            Ok(number) => Ok(number),
            Err(error) if too_big(&error) => Err(SizeError::TooLarge),
            Err(_) => Err(SizeError::Malformed),
        };
        let numbers: Result<Vec<usize>, _> = text.split(['x', 'X', '×']).map(number).collect();
        match numbers?[..] {
            [rows, cols] => Self::new(1, rows, cols),
            [floors, rows, cols] => Self::new(floors, rows, cols),
            _ => Err(SizeError::Malformed),
        }
    }
}

fn too_big(error: &std::num::ParseIntError) -> bool {
    *error.kind() == std::num::IntErrorKind::PosOverflow
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_parse_or_name_their_fault() {
        assert_eq!("3x4x5".parse(), Size::new(3, 4, 5));
        assert_eq!("4×5".parse(), Size::new(1, 4, 5));
        assert_eq!("4".parse::<Size>(), Err(SizeError::Malformed));
        assert_eq!("0x4".parse::<Size>(), Err(SizeError::Empty));
        assert_eq!("20000x20000".parse::<Size>(), Err(SizeError::TooLarge));
        assert_eq!("1x99999999999999999999999".parse::<Size>(), Err(SizeError::TooLarge));
    }

    #[test]
    fn coordinates_need_a_floor_only_in_3d() {
        let (flat, tall) = (Size::new(1, 4, 5).unwrap(), Size::new(2, 4, 5).unwrap());
        let coords = "(3, 4)".parse().unwrap();
        assert_eq!(flat.locate(coords), Some(Cell::new(3, 4)));
        assert_eq!(tall.locate(coords), None);
        assert_eq!(tall.coords(tall.cell(39)).to_string(), "(1, 3, 4)");
    }
}
