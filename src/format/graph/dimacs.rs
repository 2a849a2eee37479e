//! Parses the DIMACS formats for shortest paths and for colouring.
//!
//! ```text
//! c a comment      p sp N M      a FROM TO COST  (one-way)      e NODE NODE  (two-way)
//! ```

use super::draft::Draft;
use super::error::ParseResult;
use super::number::{parse_cost, parse_index};
use crate::format::graph_error::GraphErrorKind;
use crate::format::lines::Lines;
use crate::format::reading::GraphForm;
use crate::maze::Node;

/// The line `p sp N M`.
pub struct ProblemLine<'a> {
    span: &'a str,
    node_count: usize,
    edge_count: usize,
}

fn get_data_lines(text: &str) -> impl Iterator<Item = &str> {
    let is_data = |line: &&str| !matches!(line.split_whitespace().next(), None | Some("c" | "#"));
    Lines::new(text).map(|line| line.text).filter(is_data)
}

/// The problem line, if `text` has one before any other data.
pub fn find_problem_line(text: &str) -> Option<ProblemLine<'_>> {
    let span = get_data_lines(text).next()?;
    let fields: Vec<&str> = span.split_whitespace().take(5).collect();
    let ["p", "sp" | "edge" | "edges" | "col", nodes, edges] = fields[..] else { return None };
    Some(ProblemLine { span, node_count: parse_index(nodes)?, edge_count: parse_index(edges)? })
}

pub fn parse<'a>(text: &'a str, problem: &ProblemLine<'a>) -> ParseResult<'a, Draft<'a>> {
    let mut draft = Draft::new(GraphForm::Dimacs);
    draft.add_numbered_nodes(1..problem.node_count.saturating_add(1), problem.span)?;
    let parse_node = |field: &'a str| match parse_index(field) {
        Some(number @ 1..) if number <= problem.node_count => Ok(Node::new(number - 1)),
        _ => Err(GraphErrorKind::NodeOutOfRange.at(field)),
    };
    let mut has_arcs = false;
    for line in get_data_lines(text).skip(1) {
        let mut fields = line.split_whitespace();
        let [Some(kind @ ("a" | "e")), Some(from), Some(to), cost, None] =
            std::array::from_fn(|_| fields.next())
        else {
            return Err(GraphErrorKind::InvalidDimacs.at(line));
        };
        let cost = cost.map(|cost| parse_cost(cost).map_err(|kind| kind.at(cost))).transpose()?;
        draft.add_edge([parse_node(from)?, parse_node(to)?], cost, kind == "e")?;
        has_arcs |= kind == "a";
    }
    // Published colouring instances count each two-way edge either once or twice.
    let edge_count = draft.builder.edges().len();
    if problem.edge_count != edge_count && (has_arcs || problem.edge_count != 2 * edge_count) {
        return Err(GraphErrorKind::InvalidDimacs.at(problem.span));
    }
    Ok(draft)
}
