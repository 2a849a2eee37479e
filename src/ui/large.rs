//! Large digits, letters and signs, built from block characters.
//!
//! Lengths here are in *quarters* of a character: half a column across, and half a row down.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::text::columns;
use super::theme::Theme;

/// Each block character, at the number that its filled quarters add up to: top left is 1, top
/// right 2, bottom left 4 and bottom right 8.
pub const BLOCKS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

const GLYPH_ROWS: u16 = 5;

#[rustfmt::skip]
const fn glyph(symbol: char) -> Option<[&'static str; GLYPH_ROWS as usize]> {
    Some(match symbol {
        '0' => ["###", "#.#", "#.#", "#.#", "###"],
        '1' => [".#.", "##.", ".#.", ".#.", "###"],
        '2' => ["###", "..#", "###", "#..", "###"],
        '3' => ["###", "..#", ".##", "..#", "###"],
        '4' => ["#.#", "#.#", "###", "..#", "..#"],
        '5' => ["###", "#..", "###", "..#", "###"],
        '6' => ["###", "#..", "###", "#.#", "###"],
        '7' => ["###", "..#", "..#", "..#", "..#"],
        '8' => ["###", "#.#", "###", "#.#", "###"],
        '9' => ["###", "#.#", "###", "..#", "###"],
        'A' => [".##.", "#..#", "####", "#..#", "#..#"],
        'B' => ["###.", "#..#", "###.", "#..#", "###."],
        'C' => [".###", "#...", "#...", "#...", ".###"],
        'D' => ["###.", "#..#", "#..#", "#..#", "###."],
        'E' => ["####", "#...", "###.", "#...", "####"],
        'F' => ["####", "#...", "###.", "#...", "#..."],
        'G' => [".###", "#...", "#.##", "#..#", ".###"],
        'H' => ["#..#", "#..#", "####", "#..#", "#..#"],
        'I' => ["###", ".#.", ".#.", ".#.", "###"],
        'J' => ["...#", "...#", "...#", "#..#", ".##."],
        'K' => ["#..#", "#.#.", "##..", "#.#.", "#..#"],
        'L' => ["#...", "#...", "#...", "#...", "####"],
        'M' => ["#...#", "##.##", "#.#.#", "#...#", "#...#"],
        'N' => ["#..#", "##.#", "#.##", "#..#", "#..#"],
        'O' => [".##.", "#..#", "#..#", "#..#", ".##."],
        'P' => ["###.", "#..#", "###.", "#...", "#..."],
        'Q' => [".##.", "#..#", "#..#", "#.#.", ".#.#"],
        'R' => ["###.", "#..#", "###.", "#.#.", "#..#"],
        'S' => [".###", "#...", ".##.", "...#", "###."],
        'T' => ["#####", "..#..", "..#..", "..#..", "..#.."],
        'U' => ["#..#", "#..#", "#..#", "#..#", ".##."],
        'V' => ["#...#", "#...#", ".#.#.", ".#.#.", "..#.."],
        'W' => ["#...#", "#...#", "#.#.#", "##.##", "#...#"],
        'X' => ["#...#", ".#.#.", "..#..", ".#.#.", "#...#"],
        'Y' => ["#...#", ".#.#.", "..#..", "..#..", "..#.."],
        'Z' => ["####", "...#", ".##.", "#...", "####"],
        'h' => ["#..", "#..", "###", "#.#", "#.#"],
        '?' => ["###", "..#", ".##", "...", ".#."],
        '-' => ["...", "...", "###", "...", "..."],
        '×' => ["...", "#.#", ".#.", "#.#", "..."],
        '.' => [".", ".", ".", ".", "#"],
        // From afar a comma between thousands would pass for a point, so it is a gap.
        ',' => ["."; 5],
        '✓' => ["....#", "...##", "#.##.", "###..", ".#..."],
        '▲' => [".....", "..#..", ".###.", "#####", "....."],
        '▼' => [".....", "#####", ".###.", "..#..", "....."],
        '◄' => ["..#", ".##", "###", ".##", "..#"],
        '►' => ["#..", "##.", "###", "##.", "#.."],
        '↖' => ["####.", "##...", "#.#..", "#..#.", "....#"],
        '↗' => [".####", "...##", "..#.#", ".#..#", "#...."],
        '↙' => ["....#", "#..#.", "#.#..", "##...", "####."],
        '↘' => ["#....", ".#..#", "..#.#", "...##", ".####"],
        _ => return None,
    })
}

/// How large to draw each `#` of a glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    across: u16,
    /// The width of a glyph's middle column, which a narrow pen draws wider than the rest.
    middle: u16,
    down: u16,
}

impl Pen {
    /// Three columns wide, and two and a half rows high.
    pub const PLAIN: Self = Self::new(2, 2, 1);

    /// From the largest to the smallest.
    const ALL: [Self; 7] = [
        Self::new(8, 8, 4),
        Self::new(6, 6, 3),
        Self::new(4, 4, 2),
        Self::new(2, 4, 2),
        Self::new(2, 2, 2),
        Self::PLAIN,
        Self::new(1, 2, 1),
    ];

    const fn new(across: u16, middle: u16, down: u16) -> Self {
        Self { across, middle, down }
    }

    /// The largest pen that the terminal can draw with, and that `text` fits `area` in.
    pub fn largest(text: &str, area: Rect, theme: Theme) -> Option<Self> {
        Self::ALL[0].or_smaller(text, area, theme)
    }

    /// The same, but none that is larger than this.
    pub fn or_smaller(self, text: &str, area: Rect, theme: Theme) -> Option<Self> {
        let mut pens = Self::ALL.into_iter().skip_while(|&pen| pen != self);
        pens.find(|pen| pen.suits(theme) && pen.fits(text, area))
    }

    /// Whether the terminal has the block characters that this pen needs.
    pub fn suits(self, theme: Theme) -> bool {
        theme.has_colour()
            && (self.down.is_multiple_of(2) || theme.has_half_blocks())
            && (self.across.is_multiple_of(2) || theme.has_quarter_blocks())
    }

    /// Whether `text` fits with a margin all round. That keeps the next label at least two columns
    /// away, and twice as far as the digits of one label are from each other.
    fn fits(self, text: &str, area: Rect) -> bool {
        self.width(text).is_some_and(|width| width + 2 * self.across.max(2) <= 2 * area.width)
            && self.height() + 2 * self.down <= 2 * area.height
    }

    pub const fn height(self) -> u16 {
        GLYPH_ROWS * self.down
    }

    /// `None` if `text` has a character with no glyph.
    pub fn width(self, text: &str) -> Option<u16> {
        // The middle column of a glyph has its own width, and a gap as wide as any other follows.
        let advance = |symbol| Some(columns(glyph(symbol)?[0].len()) * self.across + self.middle);
        Some(text.chars().map(advance).sum::<Option<u16>>()?.saturating_sub(self.across))
    }

    /// The top-left quarter of `text` when it is centred in `area`.
    fn corner(self, text: &str, area: Rect) -> (u16, u16) {
        // A pen that fills whole characters must begin at the edge of one.
        let margin = |room: u16, used: u16, stroke: u16| {
            let half = room.saturating_sub(used) / 2;
            if stroke.is_multiple_of(2) { half / 2 * 2 } else { half }
        };
        (
            2 * area.x + margin(2 * area.width, self.width(text).unwrap_or(0), self.across),
            2 * area.y + margin(2 * area.height, self.height(), self.down),
        )
    }

    /// The characters that `text` touches when it is centred in `area`.
    pub fn bounds(self, text: &str, area: Rect) -> Rect {
        let ((left, top), width) = (self.corner(text, area), self.width(text).unwrap_or(0));
        let (right, bottom) = ((left + width).div_ceil(2), (top + self.height()).div_ceil(2));
        Rect::new(left / 2, top / 2, right - left / 2, bottom - top / 2)
    }

    /// Draws `text` in the middle of `area`, on the paper that is there.
    pub fn draw(self, text: &str, area: Rect, ink: Color, buffer: &mut Buffer) {
        let (mut left, top) = self.corner(text, area);
        for rows in text.chars().filter_map(glyph) {
            for column in 0..rows[0].len() {
                let width = if column == rows[0].len() / 2 { self.middle } else { self.across };
                for (row, pattern) in (0..).zip(rows) {
                    if pattern.as_bytes()[column] == b'#' {
                        fill(Rect::new(left, top + row * self.down, width, self.down), ink, buffer);
                    }
                }
                left += width;
            }
            left += self.across;
        }
    }
}

/// Inks a rectangle of quarters.
fn fill(quarters: Rect, ink: Color, buffer: &mut Buffer) {
    for quarter in quarters.positions() {
        if let Some(cell) = buffer.cell_mut((quarter.x / 2, quarter.y / 2)) {
            let mut filled =
                BLOCKS.iter().position(|&it| cell.symbol().starts_with(it)).unwrap_or(0);
            // A character has two colours, so an outline that is there becomes its paper.
            if filled > 0 && cell.fg != ink {
                (cell.bg, filled) = (cell.fg, 0);
            }
            filled |= 1 << (quarter.x % 2 + quarter.y % 2 * 2);
            cell.set_char(BLOCKS[filled]).set_fg(ink);
        }
    }
}
