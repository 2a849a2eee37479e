//! Gives each cell in a row of costs its tile and its cost.

use super::split::{cells, is_only_cells};
use crate::format::draft::Usage;
use crate::format::error::{Fault, Quote, ReadError};
use crate::format::hints::Hints;
use crate::format::number::is_number;
use crate::format::text::symbols::{to_half_width, words};
use crate::maze::{CellCost, MAX_CELLS, Tile};

/// The cost of a cell that gives none, such as `.` or `S`.
const DEFAULT_COST: CellCost = 1;

/// The cells that have been read so far, in reading order.
pub struct Cells<'a> {
    text: &'a str,
    hints: &'a Hints,
    pub tiles: Vec<Tile>,
    costs: Vec<CellCost>,
    /// The symbols that mark starts and goals.
    pub marks: Vec<Usage<'a>>,
}

impl<'a> Cells<'a> {
    pub const fn new(text: &'a str, hints: &'a Hints) -> Self {
        Self { text, hints, tiles: Vec::new(), costs: Vec::new(), marks: Vec::new() }
    }

    /// Adds the cells of `row`, and returns how many there are.
    pub fn push_row(&mut self, row: &'a str, is_packed: bool) -> Result<usize, ReadError> {
        let before = self.tiles.len();
        if is_packed && self.is_plain(row) {
            self.push_plain_row(row);
        } else {
            cells(row, is_packed).try_for_each(|cell| self.push(cell))?;
        }
        if self.tiles.len() > MAX_CELLS {
            return Err(Fault::TooManyCells.into());
        }
        Ok(self.tiles.len() - before)
    }

    /// The cost of each cell. In a grid whose other costs fit a byte, a larger number that `--start`
    /// or `--goal` names, such as 999, is a sentinel and not a cost.
    pub fn take_costs(&mut self) -> Vec<CellCost> {
        let mut costs = std::mem::take(&mut self.costs);
        let is_large = |cost: &CellCost| *cost > u8::MAX.into();
        let named_costs = self.hints.end_symbols().filter_map(|name| name.parse().ok());
        let sentinels: Vec<CellCost> = named_costs.filter(is_large).collect();
        if !sentinels.is_empty()
            && costs.iter().all(|cost| !is_large(cost) || sentinels.contains(cost))
        {
            costs.iter_mut().filter(|cost| is_large(cost)).for_each(|cost| *cost = DEFAULT_COST);
        }
        costs
    }

    /// Whether `row` has only digits, `#` and `.`, and no flag gives any of them another meaning.
    fn is_plain(&self, row: &str) -> bool {
        let has_names = self.hints.wall.is_some() || self.hints.end_symbols().next().is_some();
        !has_names && is_only_cells(row) && !row.contains('S') && !row.contains('E')
    }

    /// The fast path, which nearly every row of a large file takes.
    fn push_plain_row(&mut self, row: &str) {
        let tile = |byte: u8| if byte == b'#' { Tile::Wall } else { Tile::Open };
        // In ASCII, `#` and `.` come before `0`.
        let cost = |byte: u8| byte.checked_sub(b'0').map_or(DEFAULT_COST, CellCost::from);
        self.tiles.extend(row.bytes().map(tile));
        self.costs.extend(row.bytes().map(cost));
    }

    fn push(&mut self, cell: &'a str) -> Result<(), ReadError> {
        let is_named = self.hints.end_symbols().any(|name| name == cell);
        let meaning = match &self.hints.wall {
            Some(walls) if is_among_walls(cell, walls) => Some((Tile::Wall, DEFAULT_COST)),
            _ => parse(cell, is_named),
        };
        let Some((tile, cost)) = meaning else {
            return Err(Fault::BadCellCost(Quote::new(cell)).at(self.text, cell));
        };
        let tile = self.hints.apply(tile, |name| name == cell);
        // `S5` and `S3` are one kind of mark, but the audit looks for each symbol that a flag
        // names.
        let is_same =
            |known: &Usage| if is_named { known.name == cell } else { known.tile == tile };
        if tile.is_end() && !self.marks.iter().any(is_same) {
            self.marks.push(Usage::new(cell.into(), cell, tile));
        }
        self.tiles.push(tile);
        self.costs.push(cost);
        Ok(())
    }
}

/// Whether `--wall` names `cell`. A number there is one wall, so `-1,255` makes no wall of 1 or 25.
/// Anything else is a list of symbols.
fn is_among_walls(cell: &str, walls: &str) -> bool {
    words(walls).any(|wall| wall == cell || (wall.contains(cell) && !is_number(wall)))
}

/// The tile and the cost that `cell` stands for. Any symbol will do if it `is_named` as an end.
fn parse(cell: &str, is_named: bool) -> Option<(Tile, CellCost)> {
    // Nearly every cell is a plain number, and needs none of the work below.
    if let Ok(cost) = cell.parse() {
        return Some((Tile::Open, cost));
    }
    let cell: String = cell.chars().map(|it| to_half_width(it).to_ascii_uppercase()).collect();
    let (tile, number) = match cell.split_at_checked(1).unwrap_or_default() {
        ("#", "") => (Tile::Wall, ""),
        (".", "") => (Tile::Open, ""),
        ("S", number) => (Tile::Start, number),
        ("E", number) => (Tile::Goal, number),
        ("&", number) => (Tile::StartAndGoal, number),
        _ if is_named && cell.parse::<CellCost>().is_err() => (Tile::Open, ""),
        _ => (Tile::Open, cell.as_str()),
    };
    if number.is_empty() {
        return Some((tile, DEFAULT_COST));
    }
    // A spreadsheet may write 3 as 3.0, which Rust prints as 3 again.
    let cost = number.parse::<f64>().ok()?.to_string().parse().ok()?;
    Some((tile, cost))
}
