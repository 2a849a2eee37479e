//! Reads the lattice that the Python package pyamaze saves: a table with a line for each room, such
//! as `"(2, 1)",1,0,1,0`, in which 1 is a way out to the east, west, north or south.

use super::symbols::{LINE_HEAD, SAMPLE, is_separator, is_whole_digit};
use crate::format::draft::Draft;
use crate::format::error::{Fault, Missing, Quote, ReadError};
use crate::format::lines::{Line, Lines, head};
use crate::format::reading::{Form, MazeReading};
use crate::maze::{Size, Tile};

/// One line of the table.
struct Room {
    /// Counted from 1.
    row: usize,
    col: usize,
    /// What lies to the east, west, north and south.
    sides: [Tile; 4],
}

/// `None` if `text` lacks that table's header.
pub fn read(text: &str) -> Option<Result<Draft<'_>, ReadError>> {
    let mut lines = Lines::new(text).filter(|line| !line.text.chars().all(is_separator));
    let is_header = |line: &Line| {
        head(line.text, LINE_HEAD)
            .replace(|it: char| !it.is_alphanumeric(), "")
            .eq_ignore_ascii_case("cellEWNS")
    };
    let header = lines.by_ref().take(SAMPLE).find(is_header)?;
    let room_lines = lines.map(|line| line.text).filter(|line| line.contains(['0', '1']));
    Some(read_table(text, header, room_lines))
}

fn parse_room(line: &str) -> Option<Room> {
    let words =
        line.split(|it| is_separator(it) || "()\"".contains(it)).filter(|it| !it.is_empty());
    let number = |word: &str| {
        // A spreadsheet may write 1 as 1.0.
        let digits = if is_whole_digit(word) { &word[..1] } else { word };
        digits.parse::<u16>().ok().map(usize::from)
    };
    let numbers: Vec<usize> = words.map(number).collect::<Option<_>>()?;
    let [row, col, east, west, north, south] = numbers[..] else { return None };
    if row == 0 || col == 0 {
        return None;
    }
    let side = |digit: usize| [Tile::Wall, Tile::Open].get(digit).copied();
    Some(Room { row, col, sides: [side(east)?, side(west)?, side(north)?, side(south)?] })
}

fn read_table<'a>(
    text: &'a str,
    header: Line,
    lines: impl Iterator<Item = &'a str> + Clone,
) -> Result<Draft<'a>, ReadError> {
    let error_at = |line: &str| {
        Fault::Lattice { found: Quote::new(line), missing: Missing::RoomLine }.at(text, line)
    };
    // The table does not give its size, so a first pass finds that.
    let (mut rows, mut cols, mut count) = (1, 1, 0);
    for line in lines.clone() {
        let room = parse_room(line).ok_or_else(|| error_at(line))?;
        rows = rows.max(room.row);
        cols = cols.max(room.col);
        count += 1;
    }
    let size = Size::new(1, 2 * rows + 1, 2 * cols + 1)?;
    if count != rows * cols {
        return Err(error_at(header.text));
    }

    let width = size.cols();
    let mut tiles = vec![None; size.count()];
    for line in lines {
        let Room { row, col, sides } = parse_room(line).ok_or_else(|| error_at(line))?;
        let at = (2 * row - 1) * width + 2 * col - 1;
        let is_repeat = tiles[at].replace(Tile::Open).is_some();
        // The room beyond each side may have given that side already.
        let mut sides = [at + 1, at - 1, at - width, at + width].into_iter().zip(sides);
        if is_repeat || sides.any(|(side, tile)| *tiles[side].get_or_insert(tile) != tile) {
            return Err(error_at(line));
        }
    }
    // Only the posts are left.
    let tiles = tiles.into_iter().map(|tile| tile.unwrap_or(Tile::Wall)).collect();
    let mut reading = MazeReading::new(size, Form::Lattice, String::new());
    reading.skip(1..header.number);
    Ok(Draft::new(text, tiles, reading))
}
