//! Graphs in source code or JSON. This module finds the value that holds the graph, and records the
//! code around it as skipped.

mod array;
mod mapping;
mod object;

use foldhash::HashSet;

use super::draft::Draft;
use super::error::ParseResult;
use super::lexer::{Token, TokenKind, join_spans, strip_delimiters, tokenize, tokenize_code};
use super::value::{Entry, get_content, parse_entry, split_items, take_bracket};
use crate::format::hints::{GraphFormat, Hints};
use crate::format::lines::{head, offset};
use array::get_implied_format;

/// The value that holds the graph begins within this many bytes.
const SEARCH_BYTES: usize = 1 << 16;
/// At most this many objects are examined, each in linear time.
const MAX_CANDIDATES: usize = 8;
/// An object or a program with more named values than this is not a description of a graph.
const MAX_ENTRIES: usize = 256;

/// A value in braces that is a graph without the user saying so.
#[derive(Clone, Copy)]
pub enum Literal<'a> {
    /// The text from the brace of `{'A': ['B']}` on.
    Mapping(&'a str),
    /// `{"nodes": ..., "edges": ...}`.
    Object(&'a str),
}

pub fn find_literal(text: &str) -> Option<Literal<'_>> {
    let top = head(text, SEARCH_BYTES);
    // `p q {'weight': 3}` is an edge with attributes, and `A -- B {...}` too.
    let is_attributes = |start: usize| {
        let line = top[..start].rsplit(['\r', '\n']).next().unwrap_or_default();
        let is_code = |token: Token| matches!(token.kind, TokenKind::Colon | TokenKind::Open);
        tokenize(line).filter(Token::is_name).count() > 1 && !tokenize(line).any(is_code)
    };
    let braces = tokenize(top.contains('{').then_some(top)?).filter(|token| token.text == "{");
    let starts = braces.map(|brace| offset(top, brace.text)).take(MAX_CANDIDATES);
    starts.filter(|&start| !is_attributes(start)).find_map(|start| classify(&text[start..]))
}

/// What the brace that `text` begins with opens.
fn classify(text: &str) -> Option<Literal<'_>> {
    let tokens: Vec<Token> = tokenize_code(text).skip(1).take(6).collect();
    let [key, Token { kind: TokenKind::Colon, .. }, value @ ..] = &tokens[..] else { return None };
    if let Some(object) = find_object_with_edges(text) {
        return Some(Literal::Object(object));
    }
    let name = key.to_name(true);
    let is_mapping = match value {
        // In `{"graph": {"A": ["B"]}}`, the mapping is the inner one.
        [Token { text: "{", .. }, _, _, Token { text: "[", .. }] => {
            name != "graph" && get_implied_format(&name).is_none()
        }
        // `{'A': (3, 5)}` gives positions.
        [Token { text: "(", .. }, x, _, y] if x.is_number() && y.is_number() => key.is_number(),
        [first, ..] => {
            first.kind == TokenKind::Open || matches!(first.text, "set" | "None" | "null")
        }
        [] => false,
    };
    (key.is_name() && is_mapping).then_some(Literal::Mapping(text))
}

/// The object that `text` begins with, if it has a list of edges under a key such as `edges`.
fn find_object_with_edges(text: &str) -> Option<&str> {
    const EDGE_KEYS: [&str; 4] = ["edges", "links", "Edges", "Links"];
    let top = head(text, SEARCH_BYTES);
    if !top.contains("nodes") && !EDGE_KEYS.iter().any(|key| top.contains(key)) {
        return None;
    }
    let object = take_bracket(text).ok()?;
    let entries = parse_entries(object);
    let has_nodes = entries.iter().any(|entry| object::is_node_list_name(&entry.key));
    let holds_edges = |entry: &Entry| {
        let is_empty = || get_content(entry.value).is_some_and(|content| content.trim().is_empty());
        EDGE_KEYS.contains(&&*entry.key)
            && (object::is_nested(entry.value) || (has_nodes && is_empty()))
    };
    // In a mapping with a node named `edges`, the keys recur as neighbours.
    let keys: HashSet<&str> = entries.iter().map(|entry| &*entry.key).collect();
    let mentions_key = |entry: &Entry| {
        tokenize_code(head(entry.value, SEARCH_BYTES))
            .any(|token| keys.contains(&*token.to_name(true)))
    };
    (entries.iter().any(holds_edges) && (has_nodes || !entries.iter().any(mentions_key)))
        .then_some(object)
}

fn parse_entries(object: &str) -> Vec<Entry<'_>> {
    split_items(strip_delimiters(object)).take(MAX_ENTRIES).filter_map(parse_entry).collect()
}

pub fn parse<'a>(text: &'a str, literal: Literal<'a>, hints: &Hints) -> ParseResult<'a, Draft<'a>> {
    let (mut draft, span) = match literal {
        Literal::Mapping(rest) => {
            let span = take_bracket(rest)?;
            (mapping::parse(span)?, span)
        }
        Literal::Object(span) => (object::parse(&parse_entries(span), hints)?.0, span),
    };
    draft.skip_unused_lines(text, &[span]);
    Ok(draft)
}

/// Parses the array of arrays in `text`, and the variables around it.
pub fn parse_array<'a>(text: &'a str, hints: &Hints) -> ParseResult<'a, Draft<'a>> {
    let (mut draft, used_spans) = object::parse(&find_variables(text)?, hints)?;
    draft.skip_unused_lines(text, &used_spans);
    Ok(draft)
}

/// Whether `rest`, the tokens after an opening bracket, begin with another.
fn opens_array<'a>(open: Token, previous: &str, mut rest: impl Iterator<Item = Token<'a>>) -> bool {
    // The parenthesis of a call such as `np.array([[0, 1]])` is not part of the array.
    let is_call = open.text == "(" && previous.ends_with(char::is_alphanumeric);
    open.kind == TokenKind::Open
        && !is_call
        && rest.next().is_some_and(|next| next.kind == TokenKind::Open)
}

/// The text before the first array of arrays, if one stands near the top of `text`.
pub fn find_array_prefix(text: &str) -> Option<&str> {
    let top = Some(head(text, SEARCH_BYTES)).filter(|top| top.contains(['[', '(', '{']))?;
    let (mut tokens, mut previous) = (tokenize_code(top), "");
    while let Some(token) = tokens.next() {
        if opens_array(token, previous, tokens.clone()) {
            let (prefix, array) = text.split_at(offset(top, token.text));
            return is_value_position(prefix, array).then(|| prefix.trim_end());
        }
        previous = token.text;
    }
    None
}

/// Whether `array` stands where source code has a value, and is not part of a name in a table.
fn is_value_position(prefix: &str, array: &str) -> bool {
    let lead = prefix.rsplit(['\r', '\n', '=', ':']).next().unwrap_or_default().trim();
    let is_call = lead.ends_with(['(', ']']) && !lead.contains([',', ';', '\t']);
    if !prefix.contains([',', ';', '\t']) || prefix.trim_end().ends_with('=') {
        return lead.is_empty() || lead == "return" || is_call;
    }
    // Below or after a delimiter, the brackets may be in a field.
    (prefix.trim_end().ends_with(':') || lead == "return" || is_call) && take_bracket(array).is_ok()
}

/// Whether `text` has an array of pairs with a name such as `edges`.
pub fn has_edge_array(text: &str) -> bool {
    let is_pair = |row: &str| get_content(row).is_some_and(|pair| split_items(pair).count() == 2);
    let is_edge_array = |entry: &Entry| {
        get_implied_format(&entry.key) == Some(GraphFormat::Edges)
            && object::is_nested(entry.value)
            && split_items(strip_delimiters(entry.value)).all(is_pair)
    };
    let is_named = |prefix: &str| {
        prefix
            .split([' ', '\n', '='])
            .any(|word| get_implied_format(word) == Some(GraphFormat::Edges))
    };
    find_array_prefix(text).is_some_and(is_named)
        && find_variables(text).is_ok_and(|entries| entries.iter().any(is_edge_array))
}

/// Each array of arrays in `code`, and each other bracket or word that is assigned to a name.
fn find_variables(code: &str) -> ParseResult<'_, Vec<Entry<'_>>> {
    let (mut entries, mut tokens) = (Vec::new(), tokenize_code(code));
    // The last name outside square brackets, as in `int graph[V][V] =`, and the one assigned to.
    let (mut last_name, mut target): (Option<Token>, Option<Token>) = (None, None);
    let mut previous = "";
    while let Some(token) = tokens.next().filter(|_| entries.len() < MAX_ENTRIES) {
        let is_assigned = matches!(previous, "=" | ":") && target.is_some();
        // In `np.array(...)` or `new int[][] {...}`, the value is still to come.
        let is_prefix =
            token.text == "new" || tokens.clone().next().is_some_and(|next| next.text == "(");
        let is_bracket = opens_array(token, previous, tokens.clone())
            || (is_assigned && token.kind == TokenKind::Open);
        if is_bracket || (is_assigned && token.is_name() && !is_prefix && previous == "=") {
            let rest = &code[offset(code, token.text)..];
            let value = if is_bracket { take_bracket(rest)? } else { token.text };
            let name = target.take();
            let key = name.map_or_default(|name| name.to_name(true));
            let span = join_spans(code, name.map_or(value, |name| name.text), value);
            entries.push(Entry { key, value, span });
            (tokens, previous) = (tokenize_code(&rest[value.len()..]), "");
            continue;
        }
        if token.kind == TokenKind::Colon {
            target = last_name;
        } else if token.is_name() && previous != "[" {
            last_name = Some(token);
        }
        previous = token.text;
    }
    Ok(entries)
}
