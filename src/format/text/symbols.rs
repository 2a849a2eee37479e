//! Splits a row of text into symbols of one byte each, so that a legend is a table of 256 entries.

use crate::format::lines::offset;
use crate::format::number::is_number;
use crate::maze::MAX_CELLS;

/// An ASCII character stands for itself. The constants below stand for all else.
pub type Symbol = u8;

/// A space, or an empty cell of a spreadsheet.
pub const BLANK: Symbol = b' ';
/// `█`.
pub const BLOCK: Symbol = 0x80;
/// Any other character that has no name.
const FOREIGN: Symbol = 0x81;
/// A number of several digits that has no name.
pub const NUMBER: Symbol = 0x82;
/// Several characters where one cell should be.
pub const WORD: Symbol = 0x83;
/// The symbols from here on are [`Splitter::names`].
const NAMED: Symbol = 0x84;
pub const MOST_NAMES: usize = (Symbol::MAX - NAMED) as usize;

/// How many lines are looked at to learn what kind of file this is.
pub const SAMPLE: usize = 100;
/// How many bytes at the head of a line are looked at, for the same purpose.
pub const LINE_HEAD: usize = 200;

/// How the cells of a row are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// `#..#`
    Packed,
    /// `# # #   #`: a cell in every other column, where a space is a cell too.
    Spaced,
    /// `0, 1, 0` or `'#' '.'`
    Separated,
}

#[derive(Clone)]
pub struct Splitter<'a> {
    pub split: Split,
    /// Cells that are no single ASCII character, and yet get a symbol of their own.
    pub names: Vec<&'a str>,
}

impl Splitter<'_> {
    /// Replaces `symbols` with those of `row`. It stops once they are more than a maze may have.
    pub fn split(&self, row: &str, symbols: &mut Vec<Symbol>) {
        symbols.clear();
        let rest = match (self.split, bare(row)) {
            (Split::Packed, packed) if packed.is_ascii() && !packed.starts_with('\t') => {
                return symbols.extend(packed.bytes().take(MAX_CELLS + 1));
            }
            (Split::Separated, _) => split_regular(row, symbols).unwrap_or(row),
            _ => row,
        };
        symbols.extend(self.cells(rest).map(|cell| self.symbol(cell)).take(MAX_CELLS + 1));
    }

    /// The text of the cell at `index` in `row`.
    pub fn locate<'r>(&self, row: &'r str, index: usize) -> &'r str {
        self.cells(row).nth(index).unwrap_or(&row[row.len()..])
    }

    fn cells<'r>(&self, row: &'r str) -> Box<dyn Iterator<Item = &'r str> + 'r> {
        if self.split == Split::Separated {
            return Box::new(separated(row));
        }
        let (row, is_packed) = (bare(row), self.split == Split::Packed);
        let indent = row.chars().take_while(|space| space.is_whitespace()).count();
        Box::new(characters(row).enumerate().filter_map(move |(column, cell)| {
            let at = offset(row, cell);
            // Spaced cells stand in every other column, counted from the indent.
            if is_packed || column % 2 == indent % 2 {
                // A tab may indent a row, but within one it stands for who knows how many cells.
                Some(if column < indent { &cell[..0] } else { cell })
            } else {
                // Between spaced cells, a character makes a word with the one before.
                let before = row.floor_char_boundary(at.saturating_sub(1));
                (!cell.trim().is_empty()).then(|| &row[before..at + cell.len()])
            }
        }))
    }

    /// The symbol that stands for the text of one `cell`.
    pub fn symbol(&self, cell: &str) -> Symbol {
        match cell.as_bytes() {
            &[ascii @ (b'\t' | b' '..=b'~')] => return ascii,
            _ if cell == "█" => return BLOCK,
            _ => {}
        }
        let mut characters = cell.chars();
        // The cell's character, if it has just one.
        let only = characters.next().filter(|_| characters.next().is_none()).map(to_half_width);
        let named = || (NAMED..=Symbol::MAX).zip(&self.names).find(|(_, name)| **name == cell);
        match only {
            Some(ascii @ '!'..='~') => ascii as u8,
            _ if cell.trim().is_empty() => BLANK,
            None if self.split == Split::Spaced => WORD,
            _ if is_whole_digit(cell) => cell.as_bytes()[0],
            _ if let Some((symbol, _)) = named() => symbol,
            Some(other) if !other.is_control() => FOREIGN,
            _ if cell.eq_ignore_ascii_case("true") => b'1',
            _ if cell.eq_ignore_ascii_case("false") => b'0',
            _ if is_number(cell) => NUMBER,
            _ => WORD,
        }
    }
}

/// Each character of `text`, but for the invisible one that follows many an emoji.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.matches(|character| character != '\u{FE0F}')
}

/// The cells of a separated row, out of any quotes. Two delimiters in a row enclose an empty cell.
pub fn separated(row: &str) -> impl Iterator<Item = &str> {
    // In a list with commas, tabs only lay it out.
    let tabs_delimit = memchr::memchr2(b',', b';', row.as_bytes()).is_none();
    let mut rest = row;
    // Whether a cell has been given since the last delimiter.
    let mut is_filled = false;
    std::iter::from_fn(move || {
        loop {
            let Some(next) = rest.chars().next() else {
                // A row that ends in a delimiter has one last, empty cell.
                let was_filled = std::mem::replace(&mut is_filled, true);
                return (!was_filled).then_some(rest);
            };
            if is_delimiter(next) || (tabs_delimit && next == '\t') {
                let empty = &rest[..0];
                rest = &rest[next.len_utf8()..];
                if !is_filled {
                    return Some(empty);
                }
                is_filled = false;
            } else if next.is_whitespace() {
                rest = &rest[next.len_utf8()..];
            } else if let Some(length) = comment(rest) {
                rest = &rest[length..];
            } else {
                let is_quoted_space = rest.starts_with("' '") || rest.starts_with("\" \"");
                let length =
                    if is_quoted_space { Some("' '".len()) } else { rest.find(is_separator) };
                let cell;
                (cell, rest) = rest.split_at(length.unwrap_or(rest.len()));
                is_filled = true;
                return Some(unquote(cell).unwrap_or(cell));
            }
        }
    })
}

/// The fast path, for a row such as `0, 1, 0` or `0.0 1.0 0.0`, which repeats one pattern with one
/// byte changed. Appends all its cells but the last, and returns the rest of the row.
fn split_regular<'r>(row: &'r str, symbols: &mut Vec<Symbol>) -> Option<&'r str> {
    let row = row.trim_start_matches(' ');
    let mut cells = separated(row);
    let (first, second) = (cells.next()?, cells.next()?);
    // The pattern is `period` bytes long, and the byte that changes is at `slot`.
    let slot = offset(row, first);
    let period = offset(row, second) - slot;
    if !(first.len() == 1 || is_whole_digit(first)) || slot >= period || row.len() > MAX_CELLS {
        return None;
    }
    let bytes = row.as_bytes();
    symbols.extend(bytes[slot..].chunks(period).map(|cell| cell[0]));
    let is_plain = |byte: u8| match byte {
        b'a'..=b'z' | b'A'..=b'Z' | b'#' | b'.' => first.len() == 1,
        _ => byte.is_ascii_digit(),
    };
    // How many items differ from the one `step` further on. If the whole row changes no more often
    // than its symbols do, then nothing between the symbols ever changes.
    let changes = |items: &[u8], step: usize| {
        items.iter().zip(&items[step..]).map(|(one, next)| u32::from(one != next)).sum::<u32>()
    };
    let is_regular = symbols.iter().fold(true, |all, &symbol| all & is_plain(symbol))
        && changes(bytes, period) == changes(symbols, 1);
    symbols.truncate(if is_regular { symbols.len() - 1 } else { 0 });
    row.get(symbols.len() * period..)
}

/// A full-width character as its ASCII twin.
pub fn to_half_width(character: char) -> char {
    /// How far the full-width forms are from ASCII in Unicode.
    const SHIFT: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - SHIFT).unwrap_or(character),
        '、' => ',',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ => character,
    }
}

fn is_delimiter(character: char) -> bool {
    matches!(to_half_width(character), ',' | ';' | '|')
}

pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || is_delimiter(character)
}

pub fn is_quote(character: char) -> bool {
    matches!(to_half_width(character), '"' | '\'')
}

/// What stands between the separators of `text`.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// `1.`, `1.0`, `1E+00` or `1.000e+00`.
pub fn is_whole_digit(cell: &str) -> bool {
    let [b'0'..=b'9', b'.' | b'e' | b'E', rest @ ..] = cell.as_bytes() else { return false };
    rest.iter().all(|byte| matches!(byte, b'0' | b'e' | b'E' | b'+' | b'f'))
}

/// The length of the `//` or `/* */` comment that `text` begins with.
fn comment(text: &str) -> Option<usize> {
    let end = match text.as_bytes() {
        [b'/', b'/', ..] => text.find(['\n', '\r']),
        [b'/', b'*', ..] => text["/*".len()..].find("*/").map(|inner| inner + "/**/".len()),
        _ => return None,
    };
    Some(end.unwrap_or(text.len()))
}

fn unquote(text: &str) -> Option<&str> {
    text.strip_circumfix(is_quote, is_quote).filter(|inner| !inner.contains(is_quote))
}

/// A line without the quotes that a spreadsheet puts round it, or the separators after it.
pub fn bare(line: &str) -> &str {
    let trails = |last: char| matches!(to_half_width(last), ',' | ';') || last.is_whitespace();
    let trimmed = line.trim_end_matches(trails);
    // Spaces right after the row may be open cells.
    let spaces = line[trimmed.len()..].bytes().take_while(|&byte| byte == b' ').count();
    unquote(trimmed.trim_start()).unwrap_or(&line[..trimmed.len() + spaces])
}

/// A line without the `maze = """` or the `"""` of a long string that begins or ends with it.
pub fn without_string_quotes(line: &str) -> &str {
    let Some(at) = memchr::memchr3(b'"', b'\'', b'`', line.as_bytes()) else { return line };
    let (before, rest) = line.split_at(at);
    let after = ["\"\"\"", "'''", "`"].iter().find_map(|quotes| rest.strip_prefix(quotes));
    // A second backtick makes it Markdown, and no string.
    let Some(after) = after.filter(|after| !after.contains('`')) else { return line };
    let row = if before.contains('=') { after } else { before };
    // One character, such as the backslash after Python's quotes, is no row.
    if row.trim().len() > 1 { row } else { line }
}

/// How many blanks `symbols` begin with, and the symbols between those and the last blanks.
pub fn trim(symbols: &[Symbol]) -> (usize, &[Symbol]) {
    let end = symbols.iter().rposition(|&symbol| symbol != BLANK).map_or(0, |last| last + 1);
    let indent = symbols[..end].iter().take_while(|&&symbol| symbol == BLANK).count();
    (indent, &symbols[indent..end])
}
