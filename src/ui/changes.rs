//! What must be drawn again to turn one screen into the next.

use ratatui::buffer::{Buffer, Cell};
use unicode_width::UnicodeWidthStr;

/// A character, with its column and row.
pub type Change<'a> = (u16, u16, &'a Cell);

/// Whether `cell` also covers the column to its right.
#[must_use]
pub fn is_wide(cell: &Cell) -> bool {
    cell.symbol().len() > 1 && cell.symbol().width() > 1
}

/// The characters of `next` that differ from `shown`, which has the same area. Unlike
/// `Buffer::diff`, this includes a column that a wide character has left, since pixels, and some
/// terminals, do not clear it by themselves.
pub fn changes<'a>(shown: &Buffer, next: &'a Buffer) -> impl Iterator<Item = Change<'a>> {
    let width = next.area.width.max(1).into();
    let rows = shown.content.chunks(width).zip(next.content.chunks(width)).zip(0..);
    rows.flat_map(|((before, after), y)| {
        // Whether a wide character to the left covers this column: in `shown`, and in `next`.
        let (mut was_covered, mut is_covered) = (false, false);
        before.iter().zip(after).zip(0..).filter_map(move |((old, new), x)| {
            let changed = !is_covered && (was_covered || old != new);
            (was_covered, is_covered) = (!was_covered && is_wide(old), !is_covered && is_wide(new));
            changed.then_some((x, y, new))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_halves_of_a_wide_character_are_drawn_over() {
        let columns = |shown, next| {
            let (shown, next) = (Buffer::with_lines([shown]), Buffer::with_lines([next]));
            changes(&shown, &next).map(|change| change.0).collect::<Vec<_>>()
        };
        assert_eq!(columns("队列", "a 列"), [0, 1]);
        assert_eq!(columns(" 队 ", "列  "), [0, 2]);
    }
}
