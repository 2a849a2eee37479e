//! Infers from its first lines how a file of edges or lists is written. One line may not show it:
//! `B 7` is a node and a cost in one file, and two nodes in another.

use super::split::{find_connector, for_each_statement};
use crate::format::graph::error::ParseResult;
use crate::format::graph::lexer::{Token, TokenKind, get_span};
use crate::format::graph::neighbours::ListSyntax;
use crate::format::lines::head;
use crate::format::reading::GraphForm;

const SAMPLE_BYTES: usize = 1 << 14;
/// The token count of `A - B`. A title with a dash has more.
const EDGE_TOKEN_COUNT: usize = 3;

pub struct Conventions<'a> {
    pub syntax: ListSyntax<'a>,
    /// The first statement, if it is a title although it has a dash or a colon.
    pub title: Option<&'a str>,
    /// Whether `goal: H` names the goal. In lists it may be the list of a node named `goal`.
    pub has_colon_endpoints: bool,
}

/// A statement, split just before its arrow or colon.
type Halves<'a, 't> = (&'t [Token<'a>], &'t [Token<'a>]);

impl<'a> Conventions<'a> {
    pub fn infer(text: &'a str, form: GraphForm) -> ParseResult<'a, Self> {
        let mut sample = Vec::new();
        for_each_statement(head(text, SAMPLE_BYTES), |tokens| {
            sample.push(tokens.to_vec());
            Ok(())
        })?;
        let statements: Vec<Halves> = sample
            .iter()
            .filter_map(|tokens| Some(tokens.split_at(find_connector(tokens, form)?)))
            .collect();
        let title = find_title(text, &statements);
        let statements = &statements[usize::from(title.is_some())..];

        let has_spaces = |(left, right): &Halves| {
            right.len() > 1 && (left.len() > 1 || has_multi_word_items(right))
        };
        let get_stem = |(left, _): &Halves| match left {
            [stem @ .., last] if !stem.is_empty() && last.is_number() => Some(get_span(text, stem)),
            _ => None,
        };
        let syntax = ListSyntax {
            text,
            has_spaces_in_names: form == GraphForm::Edges || statements.iter().any(has_spaces),
            is_code: false,
            has_weighted_tuples: has_weighted_tuples(statements),
            name_stems: statements.iter().filter_map(get_stem).collect(),
        };
        // If an edge led to a node named `goal`, the word would occur twice.
        let count_goal_words = || {
            ["goal", "Goal", "终点"].iter().map(|word| text.matches(word).count()).sum::<usize>()
        };
        let has_colon_endpoints = form == GraphForm::Edges || count_goal_words() == 1;
        Ok(Self { syntax, title, has_colon_endpoints })
    }
}

/// Whether commas separate items that contain spaces, as in `New York, Rome` or `2 7, 3 4`.
fn has_multi_word_items(tokens: &[Token]) -> bool {
    let is_one_item = |[first, second]: &[Token; 2]| {
        (first.kind, second.kind) == (TokenKind::Word, TokenKind::Word)
            && (first.is_number() || !second.is_number())
    };
    tokens.iter().any(|token| token.kind == TokenKind::Comma)
        && tokens.array_windows().any(is_one_item)
}

/// Whether `1: (2, 7)` gives a cost. It gives two neighbours if no list has several brackets, and
/// every number in a list has a list of its own.
fn has_weighted_tuples(statements: &[Halves]) -> bool {
    let has_list = |token: &Token| statements.iter().any(|(left, _)| is_only(left, token.text));
    statements.iter().any(|(_, right)| {
        match right.iter().filter(|token| token.kind == TokenKind::Open).count() {
            0 => false,
            1 => right.iter().any(|token| token.is_number() && !has_list(token)),
            _ => true,
        }
    })
}

fn is_only(tokens: &[Token], text: &str) -> bool {
    matches!(tokens, [token] if token.text == text)
}

/// The first statement, if it is a title: `Adjacency lists:`, or `Week 3 - roads` above edges that
/// use a different dash.
fn find_title<'a>(text: &'a str, statements: &[Halves]) -> Option<&'a str> {
    let [(left, right), others @ ..] = statements else { return None };
    let is_title = match right {
        [Token { kind: TokenKind::Colon, .. }] => {
            matches!(left, [_, .., last] if !last.is_number())
                && text.matches(get_span(text, left)).count() == 1
        }
        [Token { text: dash @ ("-" | "–" | "—"), .. }, ..] => {
            left.len() + right.len() > EDGE_TOKEN_COUNT
                && !others.is_empty()
                && others.iter().all(|(_, other)| other[0].text != *dash)
        }
        _ => false,
    };
    is_title.then(|| get_span(text, &[*left, *right].concat()))
}
