//! A bug: breadth-first search with other marks, kept under the column and the row glued together.
//! Column 1 of row 10 and column 11 of row 0 are both "110", so one passes for the other.

use super::bfs::{self, Bfs};
use super::description::{Description, Guarantee};
use super::grid::{Grid, GridMarks};
use super::space::{Entry, Marks, Space, WayBack};
use super::step::{Clash, Recorder, Search, Status};
use crate::maze::{Cell, Node, Numbering, Size};

struct GluedMarks {
    marks: GridMarks,
    size: Size,
    /// The clashes of the current step, which the recorder has yet to be told of.
    clashes: Vec<Clash>,
}

impl GluedMarks {
    /// The clash, if `cell` is new but a marked cell has the same key.
    fn clash(&self, cell: Entry) -> Option<Clash> {
        let numbering = Numbering::new(self.size);
        if !self.marks.is_new(cell) {
            return None;
        }
        let skipped = numbering.cell(cell.node);
        let is_marked = |&twin: &Cell| self.marks.is_marked(numbering.node(twin));
        let owner = twins(skipped, self.size).find(is_marked)?;
        Some(Clash {
            skipped: cell.node,
            owner: numbering.node(owner),
            digits: [owner.col, owner.row],
        })
    }
}

impl Marks for GluedMarks {
    fn is_new(&self, cell: Entry) -> bool {
        self.marks.is_new(cell) && self.clash(cell).is_none()
    }

    fn mark_if_new(&mut self, cell: Entry, way_back: WayBack) -> bool {
        let Some(clash) = self.clash(cell) else { return self.marks.mark_if_new(cell, way_back) };
        self.clashes.push(clash);
        false
    }

    fn set_way_back(&mut self, cell: Entry, way_back: WayBack) {
        self.marks.set_way_back(cell, way_back);
    }

    fn path_to(&self, cell: Entry) -> Vec<Node> {
        self.marks.path_to(cell)
    }
}

pub struct GluedKey {
    bfs: Bfs<GluedMarks>,
    first_clash: Option<Clash>,
}

impl Search for GluedKey {
    fn step(&mut self, space: &impl Space, record: &mut impl Recorder) -> Status {
        let status = self.bfs.step(space, record);
        for clash in self.bfs.marks.clashes.drain(..) {
            self.first_clash.get_or_insert(clash);
            record.clashed(clash);
        }
        status
    }

    fn frontier_len(&self) -> usize {
        self.bfs.frontier_len()
    }

    fn first_clash(&self) -> Option<Clash> {
        self.first_clash
    }
}

pub fn begin<const MOVES: usize>(grid: &Grid<MOVES>, record: &mut impl Recorder) -> GluedKey {
    let Bfs { queue, marks } = bfs::begin(grid, record);
    let marks = GluedMarks { marks, size: grid.maze().size(), clashes: Vec::new() };
    GluedKey { bfs: Bfs { queue, marks }, first_clash: None }
}

pub const DESCRIPTION: Description =
    Description { guarantee: Guarantee::ShortestPathUnlessKeysClash, ..bfs::DESCRIPTION };

/// The other cells of its floor that have the key of `cell`: its digits, cut in another place.
pub fn twins(cell: Cell, size: Size) -> impl Iterator<Item = Cell> {
    let row_digits = cell.row.max(1).ilog10() + 1;
    let key = cell.col as u64 * 10_u64.pow(row_digits) + cell.row as u64;
    // A key in column 0 begins with 0, so no other cut of it gives a column.
    let key_digits = if cell.col == 0 { 0 } else { key.ilog10() + 1 };
    let cuts = (1..key_digits).map(|digits| 10_u64.pow(digits));
    let leaves_no_leading_zero = move |&cut: &u64| cut == 10 || key % cut >= cut / 10;
    cuts.filter(leaves_no_leading_zero).filter_map(move |cut| {
        let (col, row) = ((key / cut).try_into().ok()?, (key % cut).try_into().ok()?);
        Some(Cell { row, col, ..cell }).filter(|&twin| twin != cell && size.contains(twin))
    })
}
