//! Finds the numbers that a spreadsheet puts above the columns or before the rows. Among costs they look
//! just like cells.

use super::split::words;
use crate::format::text::numbering::counts_from;

/// Whether the first row or column may be numbering. 1, 2, 3 is usual among real costs, so it is doubted
/// only above a maze that has no other digit.
pub fn may_be_numbered(rows: &[&str]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let first_column = rows.iter().filter_map(|row| words(row).next());
    let has_digit = |row: &&str| row.contains(|it: char| it.is_ascii_digit());
    let has_the_only_digits = !rest.is_empty() && !rest.iter().any(has_digit);
    counts_from(0, words(first))
        || counts_from(0, first_column)
        || has_the_only_digits && counts_from(1, words(first))
}
