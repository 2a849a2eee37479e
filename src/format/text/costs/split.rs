//! Cuts a line of costs into rows, and a row into cells.
//!
//! A row is packed, with one character for each cell, or has separators. Among separators a number
//! may have several digits, and may follow an `S` or an `E`.

use crate::format::text::symbols::{is_quote, is_separator, separated};

const OPENING_BRACKETS: [char; 3] = ['[', '{', '('];
const CLOSING_BRACKETS: [char; 3] = [']', '}', ')'];

/// Whether `text` has only digits and `#.SE`. Most of any large file is like that, and this test is
/// much quicker than a search for separators.
#[expect(clippy::needless_bitwise_bool, reason = "`||` would branch on each byte")]
pub fn is_only_cells(text: &str) -> bool {
    // `fold`, `&` and `|` never stop early, which lets the processor test many bytes at once.
    let is_symbol = |byte| b"#.SE".iter().fold(false, |any, &symbol| any | (symbol == byte));
    text.bytes().fold(true, |all, byte| all & (byte.is_ascii_digit() | is_symbol(byte)))
}

/// The limit to give `splitn`. A limit of 1 spares it the search through text that has no
/// separator.
fn most_parts(text: &str) -> usize {
    if is_only_cells(text) { 1 } else { usize::MAX }
}

/// The rows of a line: what stands before each closing bracket, or else all of it. A declaration,
/// such as `grid =`, is left out.
pub fn rows(line: &str) -> impl Iterator<Item = &str> {
    let value = line.split_once('=').map_or(line, |(_name, value)| value);
    value.splitn(most_parts(value), CLOSING_BRACKETS).filter(|row| words(row).next().is_some())
}

/// What stands between the separators, quotes and opening brackets of `row`.
pub fn words(row: &str) -> impl Iterator<Item = &str> + Clone {
    let is_gap = |it: char| is_separator(it) || is_quote(it) || OPENING_BRACKETS.contains(&it);
    row.splitn(most_parts(row), is_gap).filter(|word| !word.is_empty())
}

pub fn has_several_words(row: &str) -> bool {
    words(row).nth(1).is_some()
}

/// Whether `row` has separators. In a maze of one column, a comma shows that `12,` is one cell.
pub fn is_separated(row: &str) -> bool {
    has_several_words(row) || (row.trim_end().ends_with(',') && !row.contains(is_quote))
}

/// The cells of `row`: its characters if it `is_packed`, and otherwise its words.
pub fn cells(row: &str, is_packed: bool) -> impl Iterator<Item = &str> + Clone {
    words(row).flat_map(move |word| word.split_inclusive(move |_| is_packed))
}

/// The first cell of these separated `rows` that is left empty, as in `1,,2`. To pass over it would
/// move the rest of its row to the left. Empty columns beside the grid are only a margin.
pub fn first_empty_cell<'a>(rows: &[&'a str]) -> Option<&'a str> {
    // In source code, the comma before a row only parts it from the last one.
    let is_code = rows.iter().any(|row| row.contains(OPENING_BRACKETS));
    let margin = |row: &str| separated(row).take_while(|field| field.is_empty()).count();
    let first_margin = margin(rows.first()?);
    rows.iter().find_map(|&row| {
        if !is_code && margin(row) != first_margin {
            return Some(row);
        }
        let mut fields = separated(row).skip_while(|field| field.is_empty());
        let empty = fields.find(|field| field.is_empty())?;
        fields.any(|field| !field.is_empty()).then_some(empty)
    })
}

/// The first number with a thousands separator, such as `1,200`, in a `row` whose cells are quoted or
/// have another separator. [`words`] would split it into two cells.
pub fn find_grouped_number(row: &str) -> Option<&str> {
    const DELIMITERS: [char; 5] = ['"', '\t', ' ', ';', '|'];
    if is_only_cells(row) || !row.contains(',') || row.contains(", ") {
        return None;
    }
    let mut fields = row.split(DELIMITERS).filter(|field| words(field).next().is_some());
    fields.clone().nth(1)?;
    fields.find(|field| {
        field.split_once(',').is_some_and(|(thousands, units)| {
            thousands.parse::<u8>().is_ok() && units.len() == 3 && units.parse::<u16>().is_ok()
        })
    })
}
