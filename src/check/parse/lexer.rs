//! Splits a line into its values and its template. The template of `pop (3, 4)` is `pop (_, _)`, so the
//! lines of one print statement have one template, in any language.

use std::borrow::Cow;

use super::names::NameTable;
use super::vocabulary::is_chinese;
use crate::maze::Node;

/// The placeholders in a template for a number and for the name of a node.
pub const NUMBER: char = '\0';
pub const NAME: char = '\u{1}';
pub const PLACEHOLDERS: [char; 2] = [NUMBER, NAME];

/// These words stand where a number would, and are lexed as infinity.
const INFINITE_WORDS: [&str; 7] = ["inf", "infinity", "none", "null", "nil", "nan", "unreachable"];
/// `NumPy` prints a number as `np.int64(3)`.
const NUMPY_PREFIXES: [&str; 3] = ["np.int64(", "np.int32(", "np.float64("];
const FILE_EXTENSIONS: [&str; 3] = [".txt", ".csv", ".py"];
/// A date and a time, with `0` for any digit. Neither holds a value.
const TIMESTAMP_PATTERNS: [&str; 5] =
    ["0000-00-00", "0000/00/00", "00/00/0000", "00:00:00,000", "00:00:00"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// The count of digits after the decimal point.
    pub decimals: u8,
}

impl Number {
    #[expect(clippy::cast_possible_truncation, reason = "the value is an integer within i32")]
    pub fn to_integer(self) -> Option<i64> {
        let clamped = self.value.clamp(i32::MIN.into(), i32::MAX.into());
        (self.value.fract() == 0.0).then_some(clamped as i64)
    }
}

/// `line` with ASCII in place of full-width digits and punctuation.
pub fn normalize(line: &str) -> Cow<'_, str> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let to_ascii = |symbol| match symbol {
        '！'..='～' => char::from_u32(symbol as u32 - FULL_WIDTH_OFFSET).unwrap_or(symbol),
        '、' => ',',
        '。' => '!',
        '−' => '-',
        '│' => '|',
        _ => symbol,
    };
    if line.is_ascii() {
        line.into()
    } else {
        line.replace('∞', "inf").replace('，', ", ").chars().map(to_ascii).collect()
    }
}

/// `line` without the name of an input or a source file, whose digits are no values.
fn remove_file_name(line: Cow<str>) -> Cow<str> {
    let find_end = |extension: &&str| Some(line.find(extension)? + extension.len());
    let has_dot = memchr::memchr(b'.', line.as_bytes()).is_some();
    let Some(end) = FILE_EXTENSIONS.iter().filter(|_| has_dot).find_map(find_end) else {
        return line;
    };
    let is_in_name = |symbol: char| symbol.is_ascii_alphanumeric() || "._-/\\".contains(symbol);
    [line[..end].trim_end_matches(is_in_name), &line[end..]].concat().into()
}

pub struct Lexer<'a> {
    names: Option<&'a NameTable>,
    pub template: String,
    /// The value of a name is the index of its node.
    pub values: Vec<Number>,
}

impl<'a> Lexer<'a> {
    pub fn new(names: Option<&'a NameTable>) -> Self {
        Self { names, template: String::new(), values: Vec::new() }
    }

    /// Appends `line` to the template and the values. A run of whitespace becomes one space.
    pub fn scan_line(&mut self, line: &str) {
        let line = remove_file_name(normalize(line));
        let mut rest = line.trim_end();
        while let Some(first) = rest.chars().next() {
            let length = if first.is_whitespace() || first.is_control() {
                if !self.template.ends_with([' ', '['])
                    && !rest[first.len_utf8()..].starts_with(']')
                {
                    self.template.push(' ');
                }
                first.len_utf8()
            } else if let Some((node, length)) =
                self.names.and_then(|names| names.find_prefix(rest))
            {
                self.push_name(node);
                length
            } else if first.is_ascii_digit() {
                self.scan_number(rest)
            } else if first.is_alphabetic() && !is_chinese(first) {
                self.scan_word(rest)
            } else {
                self.template.push(first);
                first.len_utf8()
            };
            rest = &rest[length..];
        }
    }

    fn push_value(&mut self, placeholder: char, value: f64, decimals: usize) {
        self.template.push(placeholder);
        self.values.push(Number { value, decimals: decimals.try_into().unwrap_or(u8::MAX) });
    }

    fn push_name(&mut self, node: Node) {
        self.push_value(NAME, u32::try_from(node.index()).unwrap_or(u32::MAX).into(), 0);
    }

    /// Consumes the word that `text` begins with, and returns its byte length.
    fn scan_word(&mut self, text: &str) -> usize {
        if let Some(number) = NUMPY_PREFIXES.iter().find_map(|prefix| text.strip_prefix(prefix))
            && number.starts_with(|symbol: char| symbol.is_ascii_digit())
        {
            let rest = &number[self.scan_number(number)..];
            return text.len() - rest.trim_prefix(')').len();
        }
        let is_letter = |symbol: char| symbol.is_alphabetic() && !is_chinese(symbol);
        let rest = text.trim_start_matches(|symbol| is_letter(symbol) || "_'".contains(symbol));
        let word = text[..text.len() - rest.len()].trim_end_matches('\'');
        if INFINITE_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word)) {
            self.push_value(NUMBER, f64::INFINITY, 0);
        } else if let Some(nodes) = self.names.and_then(|names| names.split_letters(word)) {
            for node in nodes {
                self.push_name(node);
            }
        } else {
            self.template.push_str(word);
        }
        word.len()
    }

    /// Consumes the number that `text` begins with, and returns its byte length. Its sign is taken
    /// from the end of the template.
    fn scan_number(&mut self, text: &str) -> usize {
        let bytes = text.as_bytes();
        if let Some(pattern) = TIMESTAMP_PATTERNS.iter().find(|pattern| matches(bytes, pattern)) {
            return pattern.len();
        }
        let skip_digits = |from: usize| {
            from + bytes[from..].iter().take_while(|byte| byte.is_ascii_digit()).count()
        };
        let (mut end, mut decimals) = (skip_digits(0), 0);
        if let [b'.', b'0'..=b'9', ..] = bytes[end..] {
            decimals = skip_digits(end + 1) - (end + 1);
            end += 1 + decimals;
        }
        if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = bytes[end..] {
            end = skip_digits(end + 2);
        }
        // In "3-4", "(0,0)-1" and "--3" the hyphen is a separator.
        let is_negative = self
            .template
            .strip_suffix('-')
            .is_some_and(|before| !before.ends_with([NUMBER, NAME, ')', ']', '-']));
        if is_negative {
            self.template.pop();
        }
        // Most numbers are small integers, which parse several times as fast.
        let digits = &text[..end];
        let magnitude =
            digits.parse::<u32>().map_or_else(|_| digits.parse().unwrap_or_default(), f64::from);
        // Only a word is infinite: a number too large for f64 must still be accounted for.
        let magnitude = magnitude.min(f64::MAX);
        self.push_value(NUMBER, if is_negative { -magnitude } else { magnitude }, decimals);
        end
    }
}

/// Whether `text` begins with `pattern`, in which `0` matches any digit.
fn matches(text: &[u8], pattern: &str) -> bool {
    let matches_byte = |(expected, &byte): (u8, &u8)| match expected {
        b'0' => byte.is_ascii_digit(),
        _ => byte == expected,
    };
    text.len() >= pattern.len() && pattern.bytes().zip(text).all(matches_byte)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scan(line: &str) -> (String, Vec<f64>) {
        let mut lexer = Lexer::new(None);
        lexer.scan_line(line);
        (
            lexer.template.replace(NUMBER, "_"),
            lexer.values.iter().map(|number| number.value).collect(),
        )
    }

    #[test]
    fn padding_signs_and_number_types_do_not_change_the_template() {
        for (line, values) in [
            ("at (-1,  20)", [-1.0, 20.0]),
            ("at (3,\t4.5)", [3.0, 4.5]),
            ("at （３， 4）", [3.0, 4.0]),
            ("at (np.int64(5), None)", [5.0, f64::INFINITY]),
        ] {
            assert_eq!(scan(line), ("at (_, _)".into(), values.into()), "{line}");
        }
    }

    #[test]
    fn hyphens_timestamps_and_exponents_add_no_values() {
        assert_eq!(scan("2027-01-08 12:30:45 2-3 in 2.5e-01 s").1, [2.0, 3.0, 0.25]);
    }
}
