//! What a parser has read. Besides nodes and edges it records every line and field that is not
//! part of the graph, and every guess, for the audit to check and to report.

use std::borrow::Cow;
use std::fmt::Write;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::error::{ParseError, ParseResult};
use super::lexer::tokenize;
use crate::format::error::{Quote, printable};
use crate::format::graph_error::GraphErrorKind;
use crate::format::hints::End;
use crate::format::lines::{Lines, offset};
use crate::format::reading::{GraphForm, GraphNote};
use crate::graph::{GraphBuilder, MAX_NODES};
use crate::maze::{Cost, Node};

pub const MAX_NAME_BYTES: usize = 200;
/// The reading names at most this many ignored fields.
const MAX_NOTES: usize = 8;

/// A guess that can be checked only when all the nodes and edges are known.
pub enum Assumption<'a> {
    /// This line is a title, and not an edge that lacks its arrow.
    Title(&'a str),
    /// These unquoted words are one name, and not two nodes.
    OneName(&'a str),
    /// No node has this name. Otherwise the error applies.
    NotNode(String, ParseError<'a>),
    /// This row, which gave the first edge, is not a header.
    NotHeader(&'a str),
}

/// A start or a goal that the file gives.
pub struct Endpoint<'a> {
    pub end: End,
    pub name: Cow<'a, str>,
    pub span: &'a str,
}

pub struct Draft<'a> {
    pub form: GraphForm,
    pub builder: GraphBuilder,
    /// The nodes that the file declares. They are numbered before those that it only mentions.
    pub declared_nodes: Vec<Node>,
    pub endpoints: Vec<Endpoint<'a>>,
    /// A slice of each line that is not part of the graph, such as a title or a header.
    pub skipped_lines: Vec<&'a str>,
    pub assumptions: Vec<Assumption<'a>>,
    pub notes: Vec<GraphNote>,
    pub costed_edge_count: usize,
}

impl<'a> Draft<'a> {
    pub fn new(form: GraphForm) -> Self {
        Self {
            form,
            builder: GraphBuilder::default(),
            declared_nodes: Vec::new(),
            endpoints: Vec::new(),
            skipped_lines: Vec::new(),
            assumptions: Vec::new(),
            notes: Vec::new(),
            costed_edge_count: 0,
        }
    }

    pub fn find_node(&self, name: &str) -> Option<Node> {
        self.builder.find_node(&normalize_name(name))
    }

    /// The node with this `name`, which is added if it is new. `span` contains the name.
    #[inline]
    pub fn add_node(&mut self, name: &str, span: &'a str) -> ParseResult<'a, Node> {
        match self.builder.find_node(name) {
            Some(node) => Ok(node),
            None => self.add_new_node(name).map_err(|kind| kind.at_field(span, name)),
        }
    }

    fn add_new_node(&mut self, name: &str) -> Result<Node, GraphErrorKind> {
        if name.is_empty() || name.len() > MAX_NAME_BYTES {
            return Err(GraphErrorKind::InvalidName);
        }
        if name.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Ok(self.builder.add_node(name)?);
        }
        // All invalid bytes decode to one character, so different names would be merged.
        if name.contains(char::REPLACEMENT_CHARACTER) {
            return Err(GraphErrorKind::InvalidEncoding);
        }
        Ok(self.builder.add_node(&normalize_name(name))?)
    }

    /// Like [`Draft::add_node`], for a node that the file declares.
    pub fn declare_node(&mut self, name: &str, span: &'a str) -> ParseResult<'a, Node> {
        self.add_node(name, span).inspect(|&node| self.declared_nodes.push(node))
    }

    /// Adds a node named by each of `numbers`. In an empty draft, the nth number gets node n.
    pub fn add_numbered_nodes(&mut self, numbers: Range<usize>, span: &'a str) -> ParseResult<'a> {
        let to_error = |error| GraphErrorKind::from(error).at(span);
        if numbers.len() > MAX_NODES {
            return Err(GraphErrorKind::TooLarge.at(span));
        }
        let mut name = String::new();
        for number in numbers {
            name.clear();
            // Writing to a `String` cannot fail.
            let _ = write!(name, "{number}");
            self.builder.add_node(&name).map_err(to_error)?;
        }
        Ok(())
    }

    /// Adds an edge, which costs 1 if `cost` is `None`.
    #[inline]
    pub fn add_edge(
        &mut self,
        nodes: [Node; 2],
        cost: Option<Cost>,
        is_two_way: bool,
    ) -> ParseResult<'a> {
        self.costed_edge_count += usize::from(cost.is_some());
        let result = self.builder.add_edge(nodes, cost, is_two_way);
        result.map_err(|error| GraphErrorKind::from(error).at(""))
    }

    pub fn add_note(&mut self, note: GraphNote) {
        let is_optional = matches!(note, GraphNote::IgnoredField(_) | GraphNote::CostField(_));
        if !(self.notes.contains(&note) || (is_optional && self.notes.len() >= MAX_NOTES)) {
            self.notes.push(note);
        }
    }

    /// Records that the column, attribute or variable with this `name` is not used.
    pub fn ignore_field(&mut self, name: &str) {
        self.add_note(GraphNote::IgnoredField(Quote::new(name)));
    }

    /// Records as skipped each line of `code` that has a name and overlaps none of `used_spans`.
    pub fn skip_unused_lines(&mut self, code: &'a str, used_spans: &[&str]) {
        let to_range = |span: &str| offset(code, span)..offset(code, span) + span.len();
        let used_ranges: Vec<Range<usize>> = used_spans.iter().copied().map(to_range).collect();
        for line in Lines::new(code) {
            let range = to_range(line.text);
            let is_used =
                used_ranges.iter().any(|used| used.start < range.end && range.start < used.end);
            if !is_used && tokenize(line.text).any(|token| token.is_name()) {
                self.skipped_lines.push(line.text);
            }
        }
    }
}

/// `name` in a form that is safe to print, and in which `é` has one encoding.
fn normalize_name(name: &str) -> String {
    printable(&name.nfc().collect::<String>())
}
