//! Counts the cells of some kind in any block of a maze in constant time, with a summed-area
//! table. This is what lets an overview of a huge maze cost no more than the screen.

use super::{Cell, Size};

/// The table has one entry for each grain: a square of this many cells a side.
const GRAIN: usize = 8;

/// A rectangle of cells on one floor, wholly inside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// The top-left cell.
    pub first: Cell,
    pub rows: usize,
    pub cols: usize,
}

impl Block {
    /// Whether the block has too many cells to look at each.
    #[must_use]
    pub const fn is_coarse(self) -> bool {
        self.rows * self.cols >= GRAIN * GRAIN
    }

    /// The first cell of each row.
    pub fn row_starts(self) -> impl Iterator<Item = Cell> {
        (self.first.row..).take(self.rows).map(move |row| Cell { row, ..self.first })
    }
}

/// How many counted cells lie above and to the left of each grain's far corner.
#[derive(Clone, Debug)]
pub struct SummedAreaTable {
    size: Size,
    /// How many grains a floor has, across and down.
    across: usize,
    down: usize,
    sums: Vec<u32>,
}

/// A [`SummedAreaTable`] that is still being filled.
pub struct Builder(SummedAreaTable);

impl Builder {
    pub fn add(&mut self, cell: Cell) {
        let grain = self.0.grain(cell.floor, cell.row / GRAIN, cell.col / GRAIN);
        self.0.sums[grain] += 1;
    }

    /// Adds what `count` finds in the whole row that begins at `first`.
    pub fn add_row<T>(&mut self, first: Cell, row: &[T], count: impl Fn(&[T]) -> usize) {
        let grain = self.0.grain(first.floor, first.row / GRAIN, 0);
        let (whole, rest) = row.as_chunks::<GRAIN>();
        let counts = whole.iter().map(|cells| count(cells)).chain([count(rest)]);
        for (sum, count) in self.0.sums[grain..][..self.0.across].iter_mut().zip(counts) {
            *sum += u32::try_from(count).unwrap_or(0);
        }
    }

    #[must_use]
    pub fn build(self) -> SummedAreaTable {
        let Self(mut table) = self;
        let across = table.across;
        for floor in table.sums.chunks_mut(across * table.down) {
            for line in floor.chunks_mut(across) {
                (1..across).for_each(|col| line[col] += line[col - 1]);
            }
            (across..floor.len()).for_each(|grain| floor[grain] += floor[grain - across]);
        }
        table
    }
}

impl SummedAreaTable {
    #[must_use]
    pub fn builder(size: Size) -> Builder {
        let (across, down) = (size.cols().div_ceil(GRAIN), size.rows().div_ceil(GRAIN));
        Builder(Self { size, across, down, sums: vec![0; size.floors() * down * across] })
    }

    #[must_use]
    pub fn total(&self) -> usize {
        (0..self.size.floors()).map(|floor| self.count_before(floor, self.down, self.across)).sum()
    }

    /// The count in `block`, and the cells that it was taken over. Edges move to the nearest
    /// grain, so coarse blocks that tile the maze still leave no cell out.
    #[must_use]
    pub fn count(&self, block: Block) -> (usize, usize) {
        // The first grain and the end of the grains along one axis, and how many cells they cover.
        let span = |first: usize, length: usize, limit: usize| {
            let grains = limit.div_ceil(GRAIN);
            let nearest = |edge| if edge == limit { grains } else { (edge + GRAIN / 2) / GRAIN };
            let low = nearest(first).min(grains - 1);
            let high = nearest(first + length).max(low + 1);
            (low, high, (high * GRAIN).min(limit) - low * GRAIN)
        };
        let (top, bottom, rows) = span(block.first.row, block.rows, self.size.rows());
        let (left, right, cols) = span(block.first.col, block.cols, self.size.cols());
        let count_before = |row, col| self.count_before(block.first.floor, row, col);
        let count = count_before(bottom, right) + count_before(top, left)
            - count_before(top, right)
            - count_before(bottom, left);
        (count, rows * cols)
    }

    /// The count in the grains above `row` and to the left of `col`, both given in grains.
    fn count_before(&self, floor: usize, row: usize, col: usize) -> usize {
        if row == 0 || col == 0 {
            return 0;
        }
        self.sums[self.grain(floor, row - 1, col - 1)] as usize
    }

    const fn grain(&self, floor: usize, row: usize, col: usize) -> usize {
        (floor * self.down + row) * self.across + col
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Kind, generate};

    #[test]
    fn a_block_on_the_grain_is_counted_exactly() {
        let maze = generate(Kind::Scatter, Size::new(2, 43, 37).unwrap(), 1).unwrap();
        let block = Block { first: Cell { floor: 1, row: 16, col: 8 }, rows: 27, cols: 16 };
        let inside = |cell: &Cell| cell.floor == 1 && cell.row >= 16 && (8..24).contains(&cell.col);
        let walls = maze.size().cells().filter(inside).filter(|&cell| !maze.is_open(cell));
        assert_eq!(maze.walls_in(block), (walls.count(), 27 * 16));
        let open = maze.size().cells().filter(|&cell| maze.is_open(cell));
        assert_eq!(maze.open_count(), open.count());
    }
}
