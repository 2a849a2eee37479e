//! The tokens of Graphviz's DOT language, whose comments and strings differ from those of the
//! other forms.

use std::borrow::Cow;

use logos::{FilterResult, Lexer, Logos};

use crate::format::graph::error::{ParseError, ParseResult};
use crate::format::graph::lexer::strip_delimiters;
use crate::format::graph_error::GraphErrorKind;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\n\u{a0}\u{feff}\x0c\x1a]+")]
#[logos(skip(r"(#|//|```)[^\r\n]*", allow_greedy = true))]
pub enum DotKind {
    #[token("strict", ignore(case))]
    Strict,
    #[token("graph", ignore(case))]
    Graph,
    #[token("digraph", ignore(case))]
    Digraph,
    #[token("subgraph", ignore(case))]
    Subgraph,
    #[token("node", ignore(case))]
    Node,
    #[token("edge", ignore(case))]
    Edge,
    #[regex("->|--")]
    EdgeOperator,
    #[regex(r"[{}\[\];,:=+]")]
    Punctuation,
    /// Unlike in Graphviz, `1st` is one identifier and not `1` followed by `st`.
    #[regex(r"-?[0-9A-Za-z_.[^\x00-\x7f\u{a0}\u{feff}]]+", priority = 1)]
    Identifier,
    #[token("\"", scan_quoted)]
    Quoted,
    #[token("<", scan_html)]
    Html,
    /// Anything else. The pattern skips a block comment, and matches only if that is unclosed.
    #[token("/*", skip_block_comment)]
    Invalid,
    EndOfInput,
}

/// Extends the token through the first byte that `is_last`, if there is one.
fn scan_through(lexer: &mut Lexer<DotKind>, is_last: impl FnMut(u8) -> bool) -> bool {
    lexer.remainder().bytes().position(is_last).inspect(|index| lexer.bump(index + 1)).is_some()
}

fn scan_quoted(lexer: &mut Lexer<DotKind>) -> bool {
    let mut is_escaped = false;
    scan_through(lexer, |byte| {
        let is_last = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_last
    })
}

fn scan_html(lexer: &mut Lexer<DotKind>) -> bool {
    let mut depth = 1_usize;
    scan_through(lexer, |byte| {
        depth = depth + usize::from(byte == b'<') - usize::from(byte == b'>');
        depth == 0
    })
}

fn skip_block_comment(lexer: &mut Lexer<DotKind>) -> FilterResult<(), ()> {
    let Some(index) = lexer.remainder().find("*/") else { return FilterResult::Error(()) };
    lexer.bump(index + "*/".len());
    FilterResult::Skip
}

#[derive(Clone, Copy)]
pub struct DotToken<'a> {
    pub kind: DotKind,
    pub text: &'a str,
}

impl<'a> DotToken<'a> {
    pub const fn is_id(self) -> bool {
        matches!(self.kind, DotKind::Identifier | DotKind::Quoted | DotKind::Html)
    }

    /// The value of an ID. In a quoted one, only `\"` and a backslash before a newline are escapes.
    fn to_value(self) -> Cow<'a, str> {
        let unescape =
            |part: &str| part.replace("\\\"", "\"").replace("\\\r\n", "").replace("\\\n", "");
        match self.kind {
            DotKind::Quoted if self.text.contains('\\') => {
                let parts: Vec<String> =
                    strip_delimiters(self.text).split("\\\\").map(unescape).collect();
                parts.join("\\\\").into()
            }
            DotKind::Quoted | DotKind::Html => strip_delimiters(self.text).into(),
            _ => self.text.into(),
        }
    }
}

/// An identifier, a numeral, an HTML string, or quoted strings joined by `+`.
pub struct Id<'a> {
    pub value: Cow<'a, str>,
    /// Its first token.
    pub span: &'a str,
}

/// The tokens of a text, with one token of lookahead.
#[derive(Clone)]
pub struct TokenStream<'a> {
    lexer: Lexer<'a, DotKind>,
    pub next: DotToken<'a>,
    /// The text of the token before `next`.
    pub previous: &'a str,
}

impl<'a> TokenStream<'a> {
    pub fn new(text: &'a str) -> Self {
        let next = DotToken { kind: DotKind::EndOfInput, text };
        let mut stream = Self { lexer: DotKind::lexer(text), next, previous: text };
        stream.advance();
        stream
    }

    /// Consumes the next token, and returns it.
    pub fn advance(&mut self) -> DotToken<'a> {
        let kind =
            self.lexer.next().map_or(DotKind::EndOfInput, |kind| kind.unwrap_or(DotKind::Invalid));
        let text = self.lexer.source().get(self.lexer.span()).unwrap_or_default();
        self.previous = self.next.text;
        std::mem::replace(&mut self.next, DotToken { kind, text })
    }

    /// Consumes the next token if it has this `kind`, and returns whether it did.
    pub fn accept_kind(&mut self, kind: DotKind) -> bool {
        (self.next.kind == kind).then(|| self.advance()).is_some()
    }

    /// Consumes the next token if it is this `punctuation`, and returns whether it did.
    pub fn accept(&mut self, punctuation: &str) -> bool {
        (self.next.text == punctuation).then(|| self.advance()).is_some()
    }

    pub fn accept_id(&mut self) -> Option<Id<'a>> {
        let first = self.next.is_id().then(|| self.advance())?;
        let mut value = first.to_value();
        while first.kind != DotKind::Identifier && self.accept("+") {
            let is_string = matches!(self.next.kind, DotKind::Quoted | DotKind::Html);
            value.to_mut().push_str(&is_string.then(|| self.advance())?.to_value());
        }
        Some(Id { value, span: first.text })
    }

    pub fn expect(&mut self, punctuation: &str) -> ParseResult<'a> {
        if self.accept(punctuation) { Ok(()) } else { Err(self.to_syntax_error()) }
    }

    pub fn expect_id(&mut self) -> ParseResult<'a, Id<'a>> {
        self.accept_id().ok_or_else(|| self.to_syntax_error())
    }

    /// The text from the next token on.
    pub fn remainder(&self) -> &'a str {
        self.lexer.source().get(self.lexer.span().start..).unwrap_or_default()
    }

    /// An error that quotes the line from the next token on, or the last token of the file.
    pub fn to_syntax_error(&self) -> ParseError<'a> {
        let line = self.remainder().split(['\r', '\n']).next().filter(|line| !line.is_empty());
        GraphErrorKind::InvalidGraphviz.at(line.unwrap_or(self.previous))
    }
}
