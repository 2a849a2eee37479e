//! Turns changed characters into bytes. Ratatui's own backend repeats both colours whenever either
//! changes, and spells the 16 colours in codes that only 256-colour terminals know.

use std::io::{self, Write};

use ratatui::style::{Color, Modifier};

use crate::ui::{Change, is_wide};

/// The colours with codes 30 to 37, and then 90 to 97.
const NAMED: [Color; 16] = {
    use Color::{Black, Blue, Cyan, DarkGray, Gray, Green, Magenta, Red, White, Yellow};
    use Color::{LightBlue, LightCyan, LightGreen, LightMagenta, LightRed, LightYellow};
    [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ]
};

/// The first code for the foreground, and for the background. The rest are added to these.
const INK: usize = 30;
const PAPER: usize = 40;
/// An RGB or an indexed colour follows.
const EXTENDED: usize = 8;
/// The terminal's own colour.
const DEFAULT: usize = 9;
/// The light form of one of the first eight.
const LIGHT: usize = 60;

/// Writes each character at its column and row. The terminal has its own colours before and after.
///
/// # Errors
/// If `out` fails.
pub fn write_changes<'a>(
    changes: impl Iterator<Item = Change<'a>>,
    out: &mut impl Write,
) -> io::Result<()> {
    let (mut ink, mut paper, mut modifier) = (Color::Reset, Color::Reset, Modifier::empty());
    let mut cursor = None;
    for (x, y, cell) in changes {
        let (x, symbol) = (usize::from(x), cell.symbol());
        match cursor {
            Some(at) if at == (x, y) => {}
            Some((from, row)) if row == y && from < x => write!(out, "\x1b[{}C", x - from)?,
            _ => write!(out, "\x1b[{};{}H", y + 1, x + 1)?,
        }
        // The Linux console makes light ink by turning bold on, and only a reset turns that off.
        let leaves_light_ink = cell.fg != ink && symbol != " " && NAMED[8..].contains(&ink);
        if cell.modifier != modifier || leaves_light_ink {
            let codes = [
                (Modifier::BOLD, ";1"),
                (Modifier::UNDERLINED, ";4"),
                (Modifier::REVERSED, ";7"),
                (Modifier::CROSSED_OUT, ";9"),
            ];
            let codes = codes.map(|(m, code)| if cell.modifier.contains(m) { code } else { "" });
            write!(out, "\x1b[0{}m", codes.concat())?;
            (ink, paper, modifier) = (Color::Reset, Color::Reset, cell.modifier);
        }
        // A space shows no ink, so any will do.
        if cell.fg != ink && symbol != " " {
            ink = cell.fg;
            write_colour(out, INK, ink)?;
        }
        if cell.bg != paper {
            paper = cell.bg;
            write_colour(out, PAPER, paper)?;
        }
        out.write_all(symbol.as_bytes())?;
        cursor = Some((x + 1 + usize::from(is_wide(cell)), y));
    }
    out.write_all(b"\x1b[0m")
}

/// `base` is [`INK`] or [`PAPER`].
fn write_colour(out: &mut impl Write, base: usize, colour: Color) -> io::Result<()> {
    match colour {
        Color::Rgb(red, green, blue) => {
            write!(out, "\x1b[{};2;{red};{green};{blue}m", base + EXTENDED)
        }
        Color::Indexed(index) => write!(out, "\x1b[{};5;{index}m", base + EXTENDED),
        _ => {
            let code = match NAMED.iter().position(|&named| named == colour) {
                Some(plain @ ..8) => plain,
                Some(light) => LIGHT + light - 8,
                None => DEFAULT,
            };
            write!(out, "\x1b[{}m", base + code)
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Cell;

    use super::*;

    #[test]
    fn plain_ink_after_light_ink_begins_with_a_reset() {
        let cells = [Color::White, Color::Black].map(|ink| Cell::new("x").set_fg(ink).clone());
        let mut bytes = Vec::new();
        write_changes(cells.iter().zip(0..).map(|(cell, x)| (x, 0, cell)), &mut bytes).unwrap();
        assert_eq!(bytes, b"\x1b[1;1H\x1b[97mx\x1b[0m\x1b[30mx\x1b[0m");
    }
}
