//! Parses what follows an arrow, a colon or a key: a list of nodes, each with an optional cost.
//!
//! ```text
//! B C      B, C      ['B', 'C']      B 7, C 2      B(7) C(2)      {'B': 7}      [('B', 7)]
//! ```

use std::borrow::Cow;

use foldhash::HashSet;

use super::attributes::{parse_attributes, read_cost};
use super::draft::{Assumption, Draft};
use super::error::ParseResult;
use super::lexer::{Token, TokenKind, get_span, split_bracket};
use super::number::parse_cost;
use crate::format::graph_error::GraphErrorKind;
use crate::maze::{Cost, Node};

/// The words that stand for an empty list.
const EMPTY_WORDS: [&str; 6] = ["None", "none", "null", "NULL", "-", "∅"];

/// How a file writes its lists of neighbours.
#[derive(Default)]
pub struct ListSyntax<'a> {
    /// The text that the tokens are slices of.
    pub text: &'a str,
    /// If false, a space separates two names.
    pub has_spaces_in_names: bool,
    /// In source code, names need commas between them and may have escapes.
    pub is_code: bool,
    /// Whether a lone `(2, 7)` is node 2 at cost 7, and not two nodes.
    pub has_weighted_tuples: bool,
    /// The words before the number in names such as `Room 1`. A number after them is not a cost.
    pub name_stems: HashSet<&'a str>,
}

pub struct Neighbour<'a> {
    pub name: Name<'a>,
    pub cost: Option<Cost>,
    /// Whether the cost is a bare number after an unquoted name, and so could be part of the name.
    pub has_bare_cost: bool,
}

pub struct Name<'a> {
    pub text: Cow<'a, str>,
    pub span: &'a str,
    is_multi_word: bool,
}

impl<'a> Name<'a> {
    pub fn add_to(&self, draft: &mut Draft<'a>) -> ParseResult<'a, Node> {
        if self.is_multi_word && draft.builder.find_node(&self.text).is_none() {
            draft.assumptions.push(Assumption::OneName(self.span));
        }
        draft.add_node(&self.text, self.span)
    }
}

/// The name and the cost in `B, 7` or `7, B`.
fn split_pair<'a>(tokens: &[Token<'a>]) -> Option<[Token<'a>; 2]> {
    match *tokens {
        [first, Token { kind: TokenKind::Comma, .. }, second] | [first, second]
            if first.is_name() && second.is_name() =>
        {
            [[first, second], [second, first]].into_iter().find(|[_, cost]| cost.is_number())
        }
        _ => None,
    }
}

impl<'a> ListSyntax<'a> {
    /// The one name that all of `tokens` form.
    pub fn parse_name(&self, tokens: &[Token<'a>]) -> Option<Name<'a>> {
        let span = get_span(self.text, tokens);
        match tokens {
            [token] if token.is_name() => {
                Some(Name { text: token.to_name(self.is_code), span, is_multi_word: false })
            }
            [_, ..] if tokens.iter().all(|token| token.kind == TokenKind::Word) => {
                Some(Name { text: span.into(), span, is_multi_word: true })
            }
            _ => None,
        }
    }

    /// How many tokens at the beginning of `tokens`, which is not empty, form a name.
    fn count_name_tokens(&self, tokens: &[Token<'a>]) -> usize {
        if !self.has_spaces_in_names {
            return 1;
        }
        let count = tokens.iter().take_while(|token| token.kind == TokenKind::Word).count();
        match &tokens[..count] {
            [stem @ .., last] if !stem.is_empty() && last.is_number() => {
                count - usize::from(!self.name_stems.contains(get_span(self.text, stem)))
            }
            _ => count.max(1),
        }
    }

    /// `tokens` without the brackets around them all, as in `[B, C]` or `set([B, C])`.
    fn strip_brackets<'t>(&self, mut tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
        if let [Token { text: "set" | "list" | "frozenset", .. }, call @ ..] = tokens
            && let Some((argument, [])) = split_bracket(call)
        {
            tokens = argument;
        }
        let is_one_neighbour = |[name, _]: [Token; 2]| {
            tokens[0].text == "(" && (self.has_weighted_tuples || !name.is_number())
        };
        match split_bracket(tokens) {
            Some((content, [])) if !split_pair(content).is_some_and(is_one_neighbour) => content,
            _ => tokens,
        }
    }

    /// Replaces the contents of `neighbours` with the list in `tokens`.
    pub fn parse_neighbours(
        &self,
        draft: &mut Draft<'a>,
        tokens: &[Token<'a>],
        neighbours: &mut Vec<Neighbour<'a>>,
    ) -> ParseResult<'a> {
        neighbours.clear();
        let mut rest = self.strip_brackets(tokens);
        while let [first, others @ ..] = rest {
            let error = GraphErrorKind::InvalidNeighbour.at(get_span(self.text, rest));
            // A list may be drawn as a linked list: `B -> C -> NULL`.
            if matches!(first.kind, TokenKind::Comma | TokenKind::ForwardArrow)
                || (others.is_empty() && EMPTY_WORDS.contains(&first.text))
            {
                rest = others;
            } else if let Some((content, after)) = split_bracket(rest) {
                let [name, cost] = split_pair(content).ok_or(error)?;
                let name = self.parse_name(&[name]).ok_or(error)?;
                let cost = Some(parse_cost_token(cost)?);
                neighbours.push(Neighbour { name, cost, has_bare_cost: false });
                rest = after;
            } else {
                let (name, after_name) = rest.split_at(self.count_name_tokens(rest));
                let name = self.parse_name(name).ok_or(error)?;
                // In `1 2 3`, all three are names.
                let is_bare = after_name.first().is_some_and(Token::is_number)
                    && (self.has_spaces_in_names || !first.is_number());
                let (cost, after) = self.parse_cost_suffix(draft, after_name, is_bare)?;
                let needs_comma = self.is_code || (cost.is_some() && self.has_spaces_in_names);
                if needs_comma && after.first().is_some_and(|next| next.kind != TokenKind::Comma) {
                    return Err(error);
                }
                let has_bare_cost = is_bare && first.kind == TokenKind::Word;
                neighbours.push(Neighbour { name, cost, has_bare_cost });
                rest = after;
            }
        }
        Ok(())
    }

    /// The cost that `tokens` begin with, if any, and the tokens after it: `: 7`, `(7)`,
    /// `[weight=7]` or, with `is_bare`, `7`.
    fn parse_cost_suffix<'t>(
        &self,
        draft: &mut Draft<'a>,
        tokens: &'t [Token<'a>],
        is_bare: bool,
    ) -> ParseResult<'a, (Option<Cost>, &'t [Token<'a>])> {
        let has_colon = tokens.first().is_some_and(|token| token.kind == TokenKind::Colon);
        let rest = &tokens[usize::from(has_colon)..];
        Ok(match (split_bracket(rest), rest) {
            (Some((&[number], after)), _) => (Some(parse_cost_token(number)?), after),
            (Some((content, after)), _) => {
                let attributes = parse_attributes(get_span(self.text, content))?;
                (read_cost(draft, &attributes)?, after)
            }
            (None, [number, after @ ..]) if has_colon || is_bare => {
                (Some(parse_cost_token(*number)?), after)
            }
            (None, _) => (None, tokens),
        })
    }
}

fn parse_cost_token(token: Token<'_>) -> ParseResult<'_, Cost> {
    parse_cost(&token.to_name(false)).map_err(|kind| kind.at(token.text))
}
