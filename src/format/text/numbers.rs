//! The lines of numbers around a grid: its size, coordinates, or the end of a judge's input.

use super::symbols::{LINE_HEAD, is_quote, is_separator, to_half_width};
use crate::format::lines::head;

/// A longer line, in bytes, holds more than a size or a few coordinates.
const LONGEST_LINE: usize = 60;
/// A size has at most three numbers: floors, rows and columns.
const MOST_IN_A_SIZE: usize = 3;
/// Fewer digits than this are too few to show that they are cells.
const SHORTEST_ROW: usize = 3;
/// A row of digits has one mark or typo, and at most one more for so many cells.
const CELLS_PER_MARK: usize = 5;

/// The size that a line of numbers gives.
#[derive(Clone, Copy)]
pub struct StatedSize {
    /// Over all floors.
    pub rows: usize,
    pub floors: usize,
}

/// The numbers on a short line that has nothing else.
pub fn parse(line: &str) -> Option<Vec<usize>> {
    let line = line.trim_matches(is_separator);
    if line.len() > LONGEST_LINE {
        return None;
    }
    // A Moving AI map names its two numbers.
    let line = line.strip_prefix("height ").or(line.strip_prefix("width ")).unwrap_or(line);
    let is_gap =
        |next| is_separator(next) || is_quote(next) || "()x×".contains(to_half_width(next));
    let words = line.split(is_gap).filter(|word| !word.is_empty());
    let number = |word: &str| {
        // Digits with a 0 in front, or too many of them, are a packed row.
        let is_row = word.len() > 1 && word.starts_with('0');
        word.parse::<u32>().ok().filter(|_| !is_row).map(|number| number as usize)
    };
    words.map(number).collect::<Option<Vec<_>>>().filter(|numbers| !numbers.is_empty())
}

/// Whether `numbers` are so nearly all zeros and ones that they are more likely cells.
pub fn could_be_row(numbers: &[usize]) -> bool {
    let digits: Vec<usize> = match numbers {
        [packed] => packed.to_string().bytes().map(|digit| usize::from(digit - b'0')).collect(),
        _ => numbers.to_vec(),
    };
    let others = digits.iter().filter(|&&digit| digit > 1).count();
    digits.len() >= SHORTEST_ROW && others <= 1 + digits.len() / CELLS_PER_MARK
}

/// The `0 0 0` that ends a judge's input.
pub fn is_closing(numbers: &[usize]) -> bool {
    numbers.len() <= MOST_IN_A_SIZE && numbers.iter().all(|&number| number == 0)
}

/// Whether a line of numbers stands above rows of characters. It must not pass for a row of digits.
pub fn has_header(sample: &[&str]) -> bool {
    let has_digits =
        |line: &str| head(line, LINE_HEAD).contains(|next: char| next.is_ascii_digit());
    matches!(sample, [first, second, ..] if parse(first).is_some() && !has_digits(second))
}

/// The size that `numbers` state, if it is that of a grid `width` wide. Rows and columns may come
/// either way round.
pub fn as_size(numbers: &[usize], width: usize) -> Option<StatedSize> {
    let (rows, floors) = match *numbers {
        [side] if side == width => (side, 1),
        [rows, cols] | [cols, rows] if cols == width => (rows, 1),
        [floors, rows, cols] if cols == width => (floors.saturating_mul(rows), floors),
        _ => return None,
    };
    (rows > 0).then_some(StatedSize { rows, floors })
}
