//! A set of cells, such as a path, indexed so that drawing it costs no more than the screen.

use super::summed_area::{Block, SummedAreaTable};
use super::{Cell, Size};

pub struct CellSet {
    size: Size,
    /// One bit for each cell of the maze.
    bits: Vec<u64>,
    table: SummedAreaTable,
}

impl CellSet {
    pub fn new(size: Size, cells: impl Iterator<Item = Cell>) -> Self {
        let (mut bits, mut table) =
            (vec![0; size.count().div_ceil(64)], SummedAreaTable::builder(size));
        for cell in cells {
            let index = size.index(cell);
            bits[index / 64] |= 1 << (index % 64);
            table.add(cell);
        }
        Self { size, bits, table: table.build() }
    }

    /// Whether any cell of `block` is in the set.
    #[must_use]
    pub fn has_any_of(&self, block: Block) -> bool {
        if block.is_coarse() {
            return self.table.count(block).0 > 0;
        }
        // A row of a fine block is shorter than a word, so it lies within two.
        block.row_starts().map(|first| self.size.index(first)).any(|index| {
            let word = |at: usize| u128::from(self.bits.get(at).copied().unwrap_or(0));
            let pair = word(index / 64) | word(index / 64 + 1) << 64;
            (pair >> (index % 64)) & ((1 << block.cols) - 1) != 0
        })
    }
}
