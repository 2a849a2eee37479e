//! Graphviz's DOT language: finds a graph's header, and accounts for the text around the graph.

mod edges;
mod label;
mod lexer;
mod parser;

pub use parser::MAX_SUBGRAPH_DEPTH;

use super::draft::Draft;
use super::error::ParseResult;
use crate::format::lines::{Lines, head, offset};
use edges::EdgeList;
use lexer::{DotKind, TokenStream};

/// The header may follow this many lines of other text, such as a title.
const MAX_PREAMBLE_LINES: usize = 8;
/// A header after such lines lies within this many bytes.
const PREAMBLE_BYTES: usize = 1 << 12;

/// `[strict] (graph | digraph) [ID] {`, and the tokens after it.
pub struct Header<'a> {
    /// The lines before it, unless they are all comments.
    preamble: &'a str,
    is_strict: bool,
    is_directed: bool,
    tokens: TokenStream<'a>,
}

pub fn find_header(text: &str) -> Option<Header<'_>> {
    let later_lines = Lines::new(head(text, PREAMBLE_BYTES)).skip(1).take(MAX_PREAMBLE_LINES);
    let candidates = later_lines.filter(|line| line.text.contains("graph"));
    let mut offsets = std::iter::once(0).chain(candidates.map(|line| offset(text, line.text)));
    offsets.find_map(|start| {
        let mut tokens = TokenStream::new(&text[start..]);
        let is_strict = tokens.accept_kind(DotKind::Strict);
        let is_directed = tokens.accept_kind(DotKind::Digraph);
        if !is_directed && !tokens.accept_kind(DotKind::Graph) {
            return None;
        }
        tokens.accept_id();
        tokens.accept("{").then_some(Header {
            preamble: &text[..start],
            is_strict,
            is_directed,
            tokens,
        })
    })
}

pub fn parse<'a>(header: &Header<'a>) -> ParseResult<'a, Draft<'a>> {
    let Header { preamble, is_strict, is_directed, .. } = *header;
    let mut tokens = header.tokens.clone();
    let mut draft = parser::parse_graph(&mut tokens, EdgeList::new(is_directed, is_strict))?;
    tokens.accept(";");
    // Another graph is skipped, and so is the rest of a program that quotes the graph. Anything
    // else means that a brace closed too early.
    let is_skippable = matches!(
        tokens.next.kind,
        DotKind::EndOfInput | DotKind::Strict | DotKind::Graph | DotKind::Digraph
    );
    if !is_skippable && preamble.is_empty() {
        return Err(tokens.to_syntax_error());
    }
    draft.skip_unused_lines(preamble, &[]);
    draft.skip_unused_lines(tokens.remainder(), &[]);
    Ok(draft)
}
