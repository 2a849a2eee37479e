//! One row of a table, and the splitting of a line at its spaces.

use csv::StringRecord;

use crate::format::graph::draft::Draft;
use crate::format::graph::error::{ParseError, ParseResult};
use crate::format::graph::lexer::{MAX_LINE_TOKENS, tokenize, unquote};
use crate::format::graph::number::{is_decimal, parse_index};
use crate::format::graph::value::take_bracket;
use crate::format::graph_error::GraphErrorKind;
use crate::maze::Node;

/// An edge has at most this many fields: two nodes and a cost.
pub const MAX_EDGE_WIDTH: usize = 3;

#[derive(Clone, Default)]
pub struct Row<'a> {
    /// The row as the file has it.
    pub span: &'a str,
    /// Without quotes and without surrounding spaces.
    pub fields: StringRecord,
}

impl<'a> Row<'a> {
    /// The field at `index`, which is empty past the end of the row.
    #[inline]
    pub fn get(&self, index: usize) -> &str {
        self.fields.get(index).unwrap_or_default()
    }

    /// The fields that are not empty.
    pub fn values(&self) -> impl Iterator<Item = &str> + Clone {
        self.fields.iter().filter(|field| !field.is_empty())
    }

    pub fn first_value(&self) -> &str {
        self.values().next().unwrap_or_default()
    }

    pub fn value_count(&self) -> usize {
        self.values().count()
    }

    /// The number of fields, without the empty ones at the end.
    #[inline]
    pub fn width(&self) -> usize {
        (0..self.fields.len())
            .rfind(|&index| !self.get(index).is_empty())
            .map_or(0, |last| last + 1)
    }

    pub fn is_one_word(&self) -> bool {
        self.value_count() == 1 && !self.first_value().contains(' ')
    }

    /// Whether a value is a number, a quantity such as `7 km`, or a dictionary of attributes.
    pub fn has_number(&self) -> bool {
        let is_data =
            |value: &str| value.starts_with(|first: char| first.is_ascii_digit() || first == '{');
        self.values().any(|value| is_decimal(value) || is_data(value) || value.contains('='))
    }

    /// The numbers in the row, if it holds only non-negative integers.
    pub fn to_integers(&self) -> Option<Vec<usize>> {
        self.values().flat_map(str::split_whitespace).map(parse_index).collect()
    }

    pub fn to_error(&self, kind: GraphErrorKind, field: &str) -> ParseError<'a> {
        kind.at_field(self.span, field)
    }

    /// Adds the node that the field `name` of this row names.
    #[inline]
    pub fn add_node(&self, draft: &mut Draft<'a>, name: &str) -> ParseResult<'a, Node> {
        if let Some(node) = draft.builder.find_node(name) {
            return Ok(node);
        }
        if name.contains(['\r', '\n']) {
            return Err(self.to_error(GraphErrorKind::UnclosedQuote, name));
        }
        // An arrow, or a symbol of a maze, shows that the row is something else.
        if name.chars().all(|character| "-<>=:.→←↔—–".contains(character)) {
            return Err(GraphErrorKind::InvalidRow.at(self.span));
        }
        draft.add_node(name, self.span)
    }

    pub fn push(&mut self, field: &str) -> ParseResult<'a> {
        if self.fields.len() == MAX_LINE_TOKENS {
            return Err(GraphErrorKind::LineTooLong.at(self.span));
        }
        self.fields.push_field(field);
        Ok(())
    }

    /// Appends the fields of `text`, which spaces separate. Quotes and brackets keep theirs
    /// together, and a field that begins with `#` or `//` begins a comment.
    pub fn push_spaced_fields(&mut self, text: &'a str) -> ParseResult<'a> {
        // The fast path, for rows such as `1 2 7`.
        if text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ') {
            return text.split_ascii_whitespace().try_for_each(|field| self.push(field));
        }
        let mut rest = text.trim_start_matches(is_space);
        while !rest.is_empty() && !is_comment(rest) {
            let group_length = match rest.chars().next() {
                Some('(' | '[' | '{') => take_bracket(rest)?.len(),
                Some('"' | '\'' | '“' | '‘') => match tokenize(rest).next() {
                    Some(token) if token.is_name() => token.text.len(),
                    _ => return Err(GraphErrorKind::UnclosedQuote.at(rest)),
                },
                _ => 0,
            };
            let end =
                rest[group_length..].find(is_space).map_or(rest.len(), |at| group_length + at);
            let (field, after) = rest.split_at(end);
            let field = field.trim_end_matches([',', ';']);
            if group_length > 0 {
                self.push(&unquote(field, false))?;
            } else if !field.is_empty() {
                self.push(field)?;
            }
            rest = after.trim_start_matches(is_space);
        }
        Ok(())
    }
}

#[inline]
pub const fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\x1a')
}

#[inline]
pub const fn is_comment(line: &str) -> bool {
    matches!(line.as_bytes(), [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..])
}
