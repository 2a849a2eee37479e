//! A recursive-descent parser for the body of a DOT graph. It never backtracks.

use std::borrow::Cow;
use std::ops::Range;

use foldhash::HashMap;

use super::edges::{EdgeAttributes, EdgeList, EdgeStatement};
use super::lexer::{DotKind, Id, TokenStream};
use crate::format::graph::draft::Draft;
use crate::format::graph::error::ParseResult;
use crate::format::graph::field_names::{FieldRole, get_field_role};
use crate::format::graph_error::GraphErrorKind;
use crate::format::number::parse_number;
use crate::format::reading::GraphForm;
use crate::graph::Point;
use crate::maze::Node;

/// The deepest nesting of subgraphs. It bounds the recursion.
pub const MAX_SUBGRAPH_DEPTH: usize = 64;

/// Parses the statements of a graph, and leaves `tokens` after its closing brace.
pub fn parse_graph<'a>(
    tokens: &mut TokenStream<'a>,
    edges: EdgeList<'a>,
) -> ParseResult<'a, Draft<'a>> {
    let mut parser = Parser {
        tokens,
        draft: Draft::new(GraphForm::Graphviz),
        edges,
        subgraphs: vec![Subgraph::default()],
        subgraph_indices: HashMap::default(),
        mentions: Vec::new(),
    };
    parser.parse_body(Scope { subgraph: 0, depth: 0, defaults: EdgeAttributes::default() })?;
    parser.edges.add_to(&mut parser.draft)?;
    Ok(parser.draft)
}

/// A named subgraph may be opened several times, and keeps its nodes and its defaults.
#[derive(Default)]
struct Subgraph<'a> {
    /// What its own `edge [...]` statements have set.
    edge_defaults: EdgeAttributes<'a>,
    /// Sorted. Only a subgraph that is an operand of an edge needs them, so they are computed late.
    nodes: Vec<Node>,
    /// The ranges of [`Parser::mentions`] that are not yet in `nodes`. None is empty.
    pending_mentions: Vec<Range<usize>>,
}

/// The subgraph whose body is being parsed.
struct Scope<'a> {
    subgraph: usize,
    depth: usize,
    /// With those inherited from the enclosing scopes.
    defaults: EdgeAttributes<'a>,
}

/// One side of an edge operator.
enum Operand {
    /// A range of [`Parser::mentions`].
    Nodes(Range<usize>),
    Subgraph(usize),
}

struct Parser<'a, 't> {
    tokens: &'t mut TokenStream<'a>,
    draft: Draft<'a>,
    edges: EdgeList<'a>,
    subgraphs: Vec<Subgraph<'a>>,
    /// The index of each named subgraph, by its parent's index and its name.
    subgraph_indices: HashMap<(usize, Cow<'a, str>), usize>,
    /// Every occurrence of a node, in the order of the file.
    mentions: Vec<Node>,
}

impl<'a> Parser<'a, '_> {
    /// Parses the statements after a `{`, and the closing `}`.
    fn parse_body(&mut self, mut scope: Scope<'a>) -> ParseResult<'a> {
        while !self.tokens.accept("}") {
            if self.tokens.accept_kind(DotKind::Edge) {
                let attributes = self.parse_edge_attributes()?.0;
                let own = &mut self.subgraphs[scope.subgraph].edge_defaults;
                *own = own.with(&attributes);
                scope.defaults = scope.defaults.with(&attributes);
            } else if matches!(self.tokens.next.kind, DotKind::Node | DotKind::Graph) {
                self.tokens.advance();
                self.parse_attributes(|_, _, _| Ok(()))?;
            } else if !self.tokens.accept(";") {
                self.parse_statement(&scope)?;
            }
        }
        Ok(())
    }

    /// Parses `ID = ID`, a node statement, an edge statement or a subgraph.
    fn parse_statement(&mut self, scope: &Scope<'a>) -> ParseResult<'a> {
        let span = self.tokens.next.text;
        let first_id = self.tokens.accept_id();
        if first_id.is_some() && self.tokens.accept("=") {
            return self.tokens.expect_id().map(drop);
        }
        let mut operands = vec![self.parse_operand(first_id, scope)?];
        while self.tokens.next.kind == DotKind::EdgeOperator {
            self.tokens.expect(if self.edges.is_directed { "->" } else { "--" })?;
            let id = self.tokens.accept_id();
            operands.push(self.parse_operand(id, scope)?);
        }
        if let [operand] = &operands[..] {
            return self.parse_node_attributes(operand);
        }
        let (attributes, key) = self.parse_edge_attributes()?;
        let key = key.map(|key| self.edges.intern_key(key));
        let statement = EdgeStatement { attributes, key, defaults: &scope.defaults, span };
        for pair in operands.array_windows::<2>() {
            if pair.iter().all(|operand| self.has_nodes(operand)) {
                for operand in pair {
                    self.collect_nodes(operand);
                }
                let nodes = pair.each_ref().map(|operand| match operand {
                    Operand::Nodes(range) => &self.mentions[range.clone()],
                    Operand::Subgraph(index) => &self.subgraphs[*index].nodes[..],
                });
                self.edges.add(nodes, &statement)?;
            }
        }
        Ok(())
    }

    /// Parses the list of nodes that begins with `first_id`, or else a subgraph.
    fn parse_operand(
        &mut self,
        first_id: Option<Id<'a>>,
        scope: &Scope<'a>,
    ) -> ParseResult<'a, Operand> {
        let Some(mut id) = first_id else { return self.parse_subgraph(scope) };
        let start = self.mentions.len();
        loop {
            // The empty name could be neither shown nor typed.
            let name = if id.value.is_empty() { "\"\"" } else { &id.value };
            self.mentions.push(self.draft.add_node(name, id.span)?);
            // A port only says where an edge is drawn.
            while self.tokens.accept(":") {
                self.tokens.expect_id()?;
            }
            if !self.tokens.accept(",") {
                return Ok(Operand::Nodes(start..self.mentions.len()));
            }
            id = self.tokens.expect_id()?;
        }
    }

    fn parse_subgraph(&mut self, parent: &Scope<'a>) -> ParseResult<'a, Operand> {
        let has_keyword = self.tokens.accept_kind(DotKind::Subgraph);
        let name = has_keyword.then(|| self.tokens.accept_id()).flatten();
        self.tokens.expect("{")?;
        if parent.depth == MAX_SUBGRAPH_DEPTH {
            return Err(GraphErrorKind::NestedTooDeep.at(self.tokens.previous));
        }
        let new_index = self.subgraphs.len();
        let subgraph = name.map_or(new_index, |name| {
            *self.subgraph_indices.entry((parent.subgraph, name.value)).or_insert(new_index)
        });
        if subgraph == new_index {
            let reserved = self.subgraphs.try_reserve(1);
            reserved.map_err(|_| GraphErrorKind::OutOfMemory.at(self.tokens.previous))?;
            self.subgraphs.push(Subgraph::default());
        }
        let defaults = parent.defaults.with(&self.subgraphs[subgraph].edge_defaults);
        let start = self.mentions.len();
        self.parse_body(Scope { subgraph, depth: parent.depth + 1, defaults })?;
        if start < self.mentions.len() {
            self.subgraphs[subgraph].pending_mentions.push(start..self.mentions.len());
        }
        Ok(Operand::Subgraph(subgraph))
    }

    fn has_nodes(&self, operand: &Operand) -> bool {
        let &Operand::Subgraph(index) = operand else { return true };
        let Subgraph { nodes, pending_mentions, .. } = &self.subgraphs[index];
        !nodes.is_empty() || !pending_mentions.is_empty()
    }

    /// Brings the `nodes` of a subgraph up to date.
    fn collect_nodes(&mut self, operand: &Operand) {
        let &Operand::Subgraph(index) = operand else { return };
        let Subgraph { nodes, pending_mentions, .. } = &mut self.subgraphs[index];
        nodes.extend(pending_mentions.drain(..).flat_map(|range| &self.mentions[range]));
        nodes.sort_unstable();
        nodes.dedup();
    }

    /// Parses any number of lists `[key=value, ...]`, and calls `visit` with each attribute.
    fn parse_attributes(
        &mut self,
        mut visit: impl FnMut(&mut Draft<'a>, &str, Id<'a>) -> ParseResult<'a>,
    ) -> ParseResult<'a> {
        while self.tokens.accept("[") {
            while !self.tokens.accept("]") {
                let key = self.tokens.expect_id()?;
                self.tokens.expect("=")?;
                let value = self.tokens.expect_id()?;
                visit(&mut self.draft, &key.value, value)?;
                let _has_separator = self.tokens.accept(",") || self.tokens.accept(";");
            }
        }
        Ok(())
    }

    /// Returns the attributes and the edge's `key`.
    fn parse_edge_attributes(
        &mut self,
    ) -> ParseResult<'a, (EdgeAttributes<'a>, Option<Cow<'a, str>>)> {
        let (mut attributes, mut edge_key) = (EdgeAttributes::default(), None);
        self.parse_attributes(|draft, key, value| {
            if key == "key" {
                edge_key = Some(value.value);
            } else if !attributes.set(key, &value)
                && matches!(get_field_role(key), FieldRole::Cost | FieldRole::Measure)
            {
                draft.ignore_field(key);
            }
            Ok(())
        })?;
        Ok((attributes, edge_key))
    }

    fn parse_node_attributes(&mut self, operand: &Operand) -> ParseResult<'a> {
        let mut position = None;
        self.parse_attributes(|_, key, Id { value, span }| {
            if key == "pos" && !value.is_empty() {
                let error = GraphErrorKind::InvalidPosition.at(span);
                position = Some(parse_position(&value).ok_or(error)?);
            }
            Ok(())
        })?;
        if let (Some(point), Operand::Nodes(range)) = (position, operand) {
            let nodes = &self.mentions[range.clone()];
            self.draft.builder.positions.extend(nodes.iter().map(|&node| (node, point)));
        }
        Ok(())
    }
}

/// The point in `pos="3,5!"`. In Graphviz, y grows upwards.
fn parse_position(text: &str) -> Option<Point> {
    let mut numbers = text.trim().trim_end_matches('!').split(',').map(str::trim).map(parse_number);
    let (x, y) = (numbers.next()??, numbers.next()??);
    Some(Point::new(x, -y))
}
