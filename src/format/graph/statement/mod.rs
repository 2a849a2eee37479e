//! Parses graphs that have one statement on each line.
//!
//! ```text
//! A -- B 7      an edge and its cost     start A      a start or a goal
//! A -> B        a one-way edge           A at 3,5     a position
//! A: B C        an adjacency list        A            a node
//! ```

mod bare_costs;
mod conventions;
mod split;

pub use split::strip_bullet;

use super::draft::{Assumption, Draft, Endpoint};
use super::error::ParseResult;
use super::lexer::{Token, TokenKind, get_span};
use super::neighbours::{Name, Neighbour};
use super::number::parse_cost;
use crate::format::graph_error::GraphErrorKind;
use crate::format::hints::End;
use crate::format::number::{is_number, parse_number};
use crate::format::reading::GraphForm;
use crate::graph::Point;
use crate::maze::{Cost, Node};
use bare_costs::BareCosts;
use conventions::Conventions;
use split::{find_connector, for_each_statement};

/// `form` is [`GraphForm::Edges`] or [`GraphForm::Lists`].
pub fn parse(text: &str, form: GraphForm) -> ParseResult<'_, Draft<'_>> {
    let mut parser = Parser {
        text,
        draft: Draft::new(form),
        conventions: Conventions::infer(text, form)?,
        neighbours: Vec::new(),
        bare_costs: BareCosts::default(),
    };
    for_each_statement(text, |tokens| parser.parse_statement(tokens))?;
    parser.bare_costs.check(&parser.draft, text)?;
    Ok(parser.draft)
}

struct Parser<'a> {
    text: &'a str,
    draft: Draft<'a>,
    conventions: Conventions<'a>,
    /// The neighbours in the current statement. Reused, so that a statement allocates nothing.
    neighbours: Vec<Neighbour<'a>>,
    bare_costs: BareCosts,
}

impl<'a> Parser<'a> {
    fn parse_statement(&mut self, tokens: &[Token<'a>]) -> ParseResult<'a> {
        if self.try_add_plain_edge(tokens)? {
            return Ok(());
        }
        let (span, form) = (get_span(self.text, tokens), self.draft.form);
        let is_before_graph = self.draft.builder.node_count() == 0;
        match find_connector(tokens, form) {
            _ if is_before_graph && self.conventions.title == Some(span) => {}
            Some(_) if form == GraphForm::Edges => return self.parse_edges(tokens, span),
            _ if self.try_parse_endpoint(tokens) || self.try_parse_position(tokens)? => {
                return Ok(());
            }
            Some(colon_index) => return self.parse_list(tokens, colon_index, span),
            None => {}
        }
        match tokens {
            [name] if name.is_name() => {
                if name.kind == TokenKind::Word && name.text.contains('-') {
                    self.draft.assumptions.push(Assumption::OneName(span));
                }
                self.draft.add_node(&name.to_name(false), span)?;
            }
            [first, ..] if is_before_graph && first.is_name() => {
                self.draft.skipped_lines.push(span);
                self.draft.assumptions.push(Assumption::Title(span));
            }
            _ if form == GraphForm::Lists => return Err(GraphErrorKind::InvalidList.at(span)),
            _ => return Err(GraphErrorKind::InvalidEdge.at(span)),
        }
        Ok(())
    }

    /// The fast path, for nearly every line of a large file: `A -> B` or `A -> B 7` between nodes
    /// that are known. Returns whether the statement has that form.
    #[inline]
    fn try_add_plain_edge(&mut self, tokens: &[Token<'a>]) -> ParseResult<'a, bool> {
        let [from, arrow, to, rest @ ..] = tokens else { return Ok(false) };
        let is_plain = (from.kind, to.kind) == (TokenKind::Word, TokenKind::Word)
            && arrow.is_arrow()
            && self.draft.form == GraphForm::Edges
            && self.conventions.syntax.name_stems.is_empty();
        let cost = match rest {
            [] if is_plain => None,
            [number] if is_plain && let Ok(cost) = parse_cost(number.text) => Some(cost),
            _ => return Ok(false),
        };
        let builder = &self.draft.builder;
        let (Some(from), Some(to)) = (builder.find_node(from.text), builder.find_node(to.text))
        else {
            return Ok(false);
        };
        self.bare_costs.record(to, cost);
        add_arrow(&mut self.draft, [from, to], arrow.kind, cost).map(|()| true)
    }

    /// Parses `start A` or `goal: H`. Returns whether the statement has that form.
    fn try_parse_endpoint(&mut self, tokens: &[Token<'a>]) -> bool {
        let end = match tokens[0].text {
            "start" | "Start" | "起点" => End::Start,
            "goal" | "Goal" | "终点" => End::Goal,
            _ => return false,
        };
        let Conventions { syntax, has_colon_endpoints, .. } = &self.conventions;
        let words = match &tokens[1..] {
            [Token { kind: TokenKind::Colon, .. }, words @ ..] if *has_colon_endpoints => words,
            words => words,
        };
        let name =
            syntax.parse_name(words).filter(|_| words.len() == 1 || syntax.has_spaces_in_names);
        let Some(Name { text: name, span, .. }) = name else { return false };
        self.draft.endpoints.push(Endpoint { end, name, span });
        true
    }

    /// Parses `A at 3,5`, where y grows upwards. Returns whether the statement has that form.
    fn try_parse_position(&mut self, tokens: &[Token<'a>]) -> ParseResult<'a, bool> {
        let Some(index) = tokens.iter().rposition(|token| token.text == "at") else {
            return Ok(false);
        };
        let words = tokens[index + 1..].iter().filter(|token| token.is_name());
        let numbers: Option<Vec<f64>> = words.map(|token| parse_number(token.text)).collect();
        let name = self.conventions.syntax.parse_name(&tokens[..index]);
        let (Some(name), Some(&[x, y])) = (name, numbers.as_deref()) else { return Ok(false) };
        let node = self.draft.declare_node(&name.text, name.span)?;
        self.draft.builder.positions.insert(node, Point::new(x, -y));
        Ok(true)
    }

    /// Parses `A: B C`.
    fn parse_list(
        &mut self,
        tokens: &[Token<'a>],
        colon_index: usize,
        span: &'a str,
    ) -> ParseResult<'a> {
        let (syntax, error) = (&self.conventions.syntax, GraphErrorKind::InvalidList.at(span));
        let from =
            syntax.parse_name(&tokens[..colon_index]).ok_or(error)?.add_to(&mut self.draft)?;
        self.draft.declared_nodes.push(from);
        syntax.parse_neighbours(
            &mut self.draft,
            &tokens[colon_index + 1..],
            &mut self.neighbours,
        )?;
        // In `Vertex 0: 1 2`, the node `1` would differ from the node `Vertex 1`.
        let is_numbered = |neighbour: &Neighbour| is_number(&neighbour.name.text);
        if !syntax.name_stems.is_empty() && self.neighbours.iter().any(is_numbered) {
            return Err(error);
        }
        self.add_neighbours(from, TokenKind::ForwardArrow)
    }

    /// Parses `A -> B 7`, a chain `A -> B -> C`, or a fan `A -> B, C`.
    fn parse_edges(&mut self, tokens: &[Token<'a>], span: &'a str) -> ParseResult<'a> {
        let (syntax, error) = (&self.conventions.syntax, GraphErrorKind::InvalidEdge.at(span));
        let mut operands = tokens.split(Token::is_arrow);
        let mut arrows = tokens.iter().filter(|token| token.is_arrow()).map(|token| token.kind);
        let (Some(first), Some(last @ [_, ..])) = (operands.next(), operands.next_back()) else {
            return Err(error);
        };
        let mut from = syntax.parse_name(first).ok_or(error)?.add_to(&mut self.draft)?;
        syntax.parse_neighbours(&mut self.draft, last, &mut self.neighbours)?;
        // In `A -> B, 7` the number is the cost.
        if let [target, Neighbour { name: number, .. }] = &mut self.neighbours[..]
            && !first[0].is_number()
            && is_number(number.span)
        {
            let cost = parse_cost(number.span).map_err(|kind| kind.at(number.span))?;
            if target.cost.replace(cost).is_some() {
                return Err(error);
            }
            self.neighbours.pop();
        }
        let chain_cost = self.neighbours.first().and_then(|neighbour| neighbour.cost);
        for operand in operands {
            // The 7 in `A --7-- B` is not meant as a node.
            if operand.first().is_some_and(Token::is_number) && !first[0].is_number() {
                return Err(error);
            }
            let to = syntax.parse_name(operand).ok_or(error)?.add_to(&mut self.draft)?;
            add_arrow(&mut self.draft, [from, to], arrows.next().ok_or(error)?, chain_cost)?;
            from = to;
        }
        self.add_neighbours(from, arrows.next().ok_or(error)?)
    }

    /// Adds an edge between `from` and each of the current neighbours.
    fn add_neighbours(&mut self, from: Node, arrow: TokenKind) -> ParseResult<'a> {
        for Neighbour { name, cost, has_bare_cost } in &self.neighbours {
            let to = name.add_to(&mut self.draft)?;
            self.bare_costs.record(to, cost.filter(|_| *has_bare_cost));
            add_arrow(&mut self.draft, [from, to], arrow, *cost)?;
        }
        Ok(())
    }
}

#[inline]
fn add_arrow<'a>(
    draft: &mut Draft<'a>,
    [left, right]: [Node; 2],
    arrow: TokenKind,
    cost: Option<Cost>,
) -> ParseResult<'a> {
    let nodes = if arrow == TokenKind::BackwardArrow { [right, left] } else { [left, right] };
    draft.add_edge(nodes, cost, arrow == TokenKind::TwoWayArrow)
}
