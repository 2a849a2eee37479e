//! Cuts text into lines, whichever of the three line ends it uses.

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

/// The lines of a text, but for the empty ones, which show only as a jump in the numbers.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self { rest: text, number: 1 }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let bytes = self.rest.as_bytes();
        let start = bytes.iter().position(|byte| !matches!(byte, b'\n' | b'\r'))?;
        self.number += count_ends(&bytes[..start]);
        let length = memchr::memchr2(b'\n', b'\r', &bytes[start..]);
        let (text, rest) = self.rest[start..].split_at(length.unwrap_or(bytes.len() - start));
        self.rest = rest;
        Some(Line { number: self.number, text })
    }
}

/// How many line ends `bytes` has. `\r\n` is one.
pub fn count_ends(bytes: &[u8]) -> usize {
    let ends_line = |&(at, &byte): &(usize, &u8)| {
        byte == b'\n' || (byte == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
    };
    bytes.iter().enumerate().filter(ends_line).count()
}

/// Where `part` begins in `text`, of which it is a slice. Slices thus carry their own place, and
/// columns are counted only when something is wrong.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr().wrapping_sub(text.as_ptr().addr())
}

/// The text from the line below `line` on.
pub fn below<'a>(text: &'a str, line: &str) -> &'a str {
    let rest = text.get(offset(text, line) + line.len()..).unwrap_or(text);
    rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest)
}

/// At most `length` bytes from the beginning of `text`.
pub fn head(text: &str, length: usize) -> &str {
    &text[..text.floor_char_boundary(length)]
}
