//! Reads a maze whose numbers are the costs of entering its cells. [`layout`] finds the rows in the
//! file, [`split`] cuts them into cells, and [`cells`] gives each cell its tile and its cost.
//!
//! The other readers elect a legend, and hold each cell in a symbol of one byte. A cost such as
//! `S120` fits neither a legend nor a symbol, so this reader has its own test of what a row is.

mod cells;
mod header;
mod layout;
mod numbering;
mod split;

pub use layout::{has_heading, has_wall_or_dot};

use crate::format::draft::Draft;
use crate::format::error::{Fault, Quote, ReadError};
use crate::format::hints::Hints;
use crate::format::reading::{Form, MazeReading};
use crate::maze::CellCost;

use cells::Cells;
use layout::Layout;

/// The draft, and the cost of each cell.
pub fn read<'a>(text: &'a str, hints: &'a Hints) -> Result<(Draft<'a>, Vec<CellCost>), ReadError> {
    let layout = Layout::find(text, hints)?;
    if !has_heading(text) && numbering::may_be_numbered(&layout.rows) {
        return Err(Fault::MaybeNumberedCosts.at(text, layout.rows[0]));
    }
    let is_packed = !layout.rows.iter().copied().any(split::is_separated);
    if !is_packed && let Some(empty) = split::first_empty_cell(&layout.rows) {
        return Err(Fault::EmptyCell.at(text, empty));
    }
    if let Some(number) = layout.rows.iter().find_map(|row| split::find_grouped_number(row)) {
        return Err(Fault::BadCellCost(Quote::new(number)).at(text, number));
    }

    let mut cells = Cells::new(text, hints);
    let mut width = None;
    for &row in &layout.rows {
        let found = cells.push_row(row, is_packed)?;
        let expected = *width.get_or_insert(found);
        if found != expected {
            return Err(Fault::Width { found, expected }.at(text, row));
        }
    }

    let size = layout.size(width.unwrap_or(0), hints)?;
    let walls = hints.wall.clone().unwrap_or("#".into());
    let mut reading = MazeReading::new(size, Form::Costs, walls);
    reading.skip(layout.skipped.iter().map(|line| line.number));
    reading.more_mazes = layout.has_more_mazes;
    let costs = cells.take_costs();
    let draft = Draft { symbols: cells.marks, ..Draft::new(text, cells.tiles, reading) };
    Ok((draft, costs))
}
