//! Splits text into statements, which end at a newline or a semicolon.

use crate::format::graph::error::ParseResult;
use crate::format::graph::lexer::{Token, TokenKind, push_token, tokenize};
use crate::format::reading::GraphForm;

/// Calls `visit` with the tokens of each statement that is not empty.
pub fn for_each_statement<'a>(
    text: &'a str,
    mut visit: impl FnMut(&[Token<'a>]) -> ParseResult<'a>,
) -> ParseResult<'a> {
    let mut statement = Vec::new();
    for token in tokenize(text) {
        if !matches!(token.kind, TokenKind::Newline | TokenKind::Semicolon) {
            push_token(&mut statement, token)?;
        } else if !statement.is_empty() {
            visit(strip_bullet(&statement))?;
            statement.clear();
        }
    }
    if statement.is_empty() { Ok(()) } else { visit(strip_bullet(&statement)) }
}

/// `tokens` without a leading bullet or item number, as a document's list has.
#[inline]
pub fn strip_bullet<'a, 't>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    match tokens {
        [number, Token { text: ")", .. }, rest @ ..] if number.is_number() && !rest.is_empty() => {
            rest
        }
        [first, next, ..]
            if next.is_name()
                && (matches!(first.text, "•" | "·" | "*" | "-")
                    || first.text.ends_with('.') && first.is_number()) =>
        {
            &tokens[1..]
        }
        _ => tokens,
    }
}

/// The index of the first arrow or, in adjacency lists, of the first colon.
pub fn find_connector(tokens: &[Token], form: GraphForm) -> Option<usize> {
    tokens.iter().position(|token| {
        if form == GraphForm::Lists { token.kind == TokenKind::Colon } else { token.is_arrow() }
    })
}
