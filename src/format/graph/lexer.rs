//! The tokeniser shared by statements, mappings, arrays and JSON. Every token is a slice of the
//! file, and so carries its own position.

use std::borrow::Cow;

use logos::Logos;

use super::error::ParseResult;
use crate::format::graph_error::GraphErrorKind;
use crate::format::lines::offset;
use crate::format::number::is_number;

/// The most tokens or fields in one statement or row, which is held in memory as a whole.
pub const MAX_LINE_TOKENS: usize = 1 << 23;

/// Spaces and comments are skipped. The punctuation that a word processor or a Chinese keyboard
/// produces is equivalent to its ASCII form.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\u{a0}\u{3000}\u{feff}\u{200b}\x0c\x1a]+")]
#[logos(skip(r"(#|//|```)[^\r\n]*", allow_greedy = true, priority = 20))]
#[logos(subpattern letter = r#"[^ \t\r\n\u{a0}\u{3000}\u{feff}\u{200b}\x0c\x1a\-<>'#"“”‘:：=,，、|;；()（）\[\]{}→←↔—–]"#)]
pub enum TokenKind {
    #[regex(r"[\r\n]")]
    Newline,
    #[regex(r"-+|—+|–+|<[-=]+>|↔")]
    TwoWayArrow,
    #[regex(r"(-+|—+|–+|={1,4})>|→")]
    ForwardArrow,
    #[regex(r"<-+|←")]
    BackwardArrow,
    #[regex(r"[:：=]")]
    Colon,
    #[regex(r"[,，、|]")]
    Comma,
    #[regex(r"[;；]")]
    Semicolon,
    #[regex(r"[(（\[{]")]
    Open,
    #[regex(r"[)）\]}]")]
    Close,
    #[regex(r#""([^"\\\r\n]|\\[^\r\n])*"|'([^'\\\r\n]|\\[^\r\n])*'|“[^”\r\n]*”|‘[^’\r\n]*’"#)]
    Quoted,
    /// A name or a number. It may contain hyphens.
    #[regex(r"(?&letter)((?&letter)|['#]|-(?&letter))*|-[0-9.]+", priority = 1)]
    Word,
    /// Anything else. An unclosed quote extends to the end of its line, so that no byte is scanned
    /// twice.
    #[regex(r#""([^"\\\r\n]|\\[^\r\n])*|'([^'\\\r\n]|\\[^\r\n])*|“[^”\r\n]*|‘[^’\r\n]*"#)]
    Invalid,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
}

pub fn tokenize(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut lexer = TokenKind::lexer(text);
    std::iter::from_fn(move || {
        let kind = lexer.next()?.unwrap_or(TokenKind::Invalid);
        Some(Token { kind, text: text.get(lexer.span()).unwrap_or_default() })
    })
}

/// The tokens of source code, without newlines and without the `...` of Python's prompt.
pub fn tokenize_code(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut follows_newline = false;
    tokenize(text).filter(move |token| {
        let is_prompt = follows_newline && token.text == "...";
        follows_newline = token.kind == TokenKind::Newline;
        !follows_newline && !is_prompt
    })
}

/// Appends `token` to `tokens`, up to [`MAX_LINE_TOKENS`].
#[inline]
pub fn push_token<'a>(tokens: &mut Vec<Token<'a>>, token: Token<'a>) -> ParseResult<'a> {
    if tokens.len() == MAX_LINE_TOKENS {
        return Err(GraphErrorKind::LineTooLong.at(tokens[0].text));
    }
    tokens.push(token);
    Ok(())
}

impl<'a> Token<'a> {
    pub const fn is_arrow(&self) -> bool {
        use TokenKind::{BackwardArrow, ForwardArrow, TwoWayArrow};
        matches!(self.kind, TwoWayArrow | ForwardArrow | BackwardArrow)
    }

    pub const fn is_name(&self) -> bool {
        matches!(self.kind, TokenKind::Word | TokenKind::Quoted)
    }

    pub fn is_number(&self) -> bool {
        self.kind == TokenKind::Word && is_number(self.text)
    }

    /// The bracket depth after this token, given the `depth` before it.
    pub const fn depth_after(&self, depth: usize) -> usize {
        match self.kind {
            TokenKind::Open => depth + 1,
            TokenKind::Close => depth.saturating_sub(1),
            _ => depth,
        }
    }

    /// The text without its quotes. Only in source code (`is_code`) are `\u00e9`, `\n` and the like
    /// escapes, so that elsewhere `"C:\bin"` keeps its backslash.
    #[inline]
    pub fn to_name(self, is_code: bool) -> Cow<'a, str> {
        if self.kind != TokenKind::Quoted {
            return self.text.into();
        }
        let content = strip_delimiters(self.text);
        if !content.contains('\\') {
            return content.into();
        }
        let decoded = is_code.then(|| serde_json::from_str(&format!("\"{content}\"")).ok());
        let unescape_quotes = |part: &str| part.replace("\\\"", "\"").replace("\\'", "'");
        let unescape = || content.split("\\\\").map(unescape_quotes).collect::<Vec<_>>().join("\\");
        Cow::Owned(decoded.flatten().unwrap_or_else(unescape))
    }
}

/// `text` without its first and last characters, which are quotes or brackets.
pub fn strip_delimiters(text: &str) -> &str {
    let mut characters = text.chars();
    characters.next();
    characters.next_back();
    characters.as_str()
}

/// `text` as a name: without its quotes, if it is one quoted token.
pub fn unquote(text: &str, is_code: bool) -> Cow<'_, str> {
    match text.starts_with(['"', '\'', '“', '‘']).then(|| tokenize(text).next()).flatten() {
        Some(token) if token.text.len() == text.len() => token.to_name(is_code),
        _ => text.into(),
    }
}

/// The slice of `text` from the beginning of `first` to the end of `last`.
pub fn join_spans<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[offset(text, first)..offset(text, last) + last.len()]
}

/// The slice of `text` that `tokens` cover.
pub fn get_span<'a>(text: &'a str, tokens: &[Token]) -> &'a str {
    let ends = tokens.first().zip(tokens.last());
    ends.map_or("", |(first, last)| join_spans(text, first.text, last.text))
}

/// The tokens inside the bracket that `tokens` begin with, and the tokens after it.
pub fn split_bracket<'a, 't>(
    tokens: &'t [Token<'a>],
) -> Option<(&'t [Token<'a>], &'t [Token<'a>])> {
    let mut depth = 0;
    let closes_bracket = |token: &Token| {
        depth = token.depth_after(depth);
        depth == 0
    };
    let end = tokens.iter().position(closes_bracket).filter(|&end| end > 0)?;
    Some((&tokens[1..end], &tokens[end + 1..]))
}
