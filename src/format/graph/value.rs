//! Takes apart the nested values of Python, JSON and similar code. A value is a slice of the file
//! that is tokenised again on demand, so no tree is built and nothing recurses.

use std::borrow::Cow;

use super::error::ParseResult;
use super::lexer::{TokenKind, join_spans, strip_delimiters, tokenize_code};
use crate::format::graph_error::GraphErrorKind;
use crate::format::lines::offset;

/// `key: value` or `key = value`.
#[derive(Clone)]
pub struct Entry<'a> {
    pub key: Cow<'a, str>,
    pub value: &'a str,
    pub span: &'a str,
}

/// The prefix of `text` from its opening bracket to the matching closing bracket.
pub fn take_bracket(text: &str) -> ParseResult<'_, &str> {
    let mut depth = 0;
    for token in tokenize_code(text) {
        depth = token.depth_after(depth);
        if depth == 0 {
            return Ok(join_spans(text, text, token.text));
        }
        if token.kind == TokenKind::Invalid && token.text.starts_with(['"', '\'']) {
            return Err(GraphErrorKind::UnclosedQuote.at(token.text));
        }
    }
    Err(GraphErrorKind::UnclosedBracket.at(text))
}

/// The text between the brackets, if `value` is exactly one bracket.
pub fn get_content(value: &str) -> Option<&str> {
    let is_bracket = value.starts_with(['(', '[', '{', '（'])
        && take_bracket(value).is_ok_and(|bracket| bracket.len() == value.len());
    is_bracket.then(|| strip_delimiters(value))
}

/// The items of a bracket's `content`. Commas separate them, but two brackets need no comma.
pub fn split_items(content: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |kind| matches!(kind, TokenKind::Comma | TokenKind::Semicolon);
    let mut tokens = tokenize_code(content).peekable();
    std::iter::from_fn(move || {
        let first = tokens.find(|token| !is_separator(token.kind))?;
        let (mut last, mut depth) = (first, first.depth_after(0));
        while let Some(token) = tokens.next_if(|next| {
            let is_next_bracket = (last.kind, next.kind) == (TokenKind::Close, TokenKind::Open);
            depth > 0 || !(is_separator(next.kind) || is_next_bracket)
        }) {
            (last, depth) = (token, token.depth_after(depth));
        }
        Some(join_spans(content, first.text, last.text))
    })
}

pub fn parse_entry(item: &str) -> Option<Entry<'_>> {
    let mut tokens = tokenize_code(item);
    let (key, colon, value) = (tokens.next()?, tokens.next()?, tokens.next()?);
    (key.is_name() && colon.kind == TokenKind::Colon).then(|| Entry {
        key: key.to_name(true),
        value: &item[offset(item, value.text)..],
        span: item,
    })
}
