//! Detects names that end in a number. `Hall -- Room 101` is an edge to `Room` that costs 101, but
//! the rest of the file may suggest a node named `Room 101`.

use foldhash::HashMap;

use crate::format::graph::draft::Draft;
use crate::format::graph::error::ParseResult;
use crate::format::graph_error::GraphErrorKind;
use crate::format::number::is_number;
use crate::format::reading::GraphForm;
use crate::maze::{Cost, Node};

/// A shorter word with two costs from one source, as in `A -- B 1` and `A -- B 2`, is a repeat.
const MIN_NOUN_LENGTH: usize = 3;

/// The node of each unquoted name that is followed by a bare integer.
#[derive(Default)]
pub struct BareCosts(Vec<Node>);

impl BareCosts {
    #[inline]
    pub fn record(&mut self, node: Node, bare_cost: Option<Cost>) {
        if bare_cost.is_some_and(Cost::is_whole) {
            self.0.push(node);
        }
    }

    /// Fails if a name occurs only before numbers, more than once, and either other edges have no
    /// cost or one source has two different numbers after that name.
    pub fn check<'a>(self, draft: &Draft, text: &'a str) -> ParseResult<'a> {
        if self.0.is_empty() {
            return Ok(());
        }
        let builder = &draft.builder;
        let mut counts = vec![0_u32; builder.node_count()];
        for node in self.0 {
            counts[node.index()] += 1;
        }
        let mut is_suspect: Vec<bool> = counts.iter().map(|&count| count > 1).collect();
        let endpoints = draft.endpoints.iter().filter_map(|end| draft.find_node(&end.name));
        let mentions = builder.edges().iter().flat_map(|edge| [edge.from, edge.to]);
        for node in mentions.chain(endpoints).chain(draft.declared_nodes.iter().copied()) {
            let remaining = &mut counts[node.index()];
            is_suspect[node.index()] &= *remaining > 0;
            *remaining = remaining.saturating_sub(1);
        }

        let has_costless_edges = draft.costed_edge_count < builder.edges().len();
        let mut prices = HashMap::default();
        for edge in builder.edges().iter().filter(|edge| is_suspect[edge.to.index()]) {
            let name = builder.name(edge.to);
            let is_ambiguous = if has_costless_edges {
                name.len() > 1 && !is_number(name)
            } else {
                draft.form == GraphForm::Edges
                    && name.chars().count() >= MIN_NOUN_LENGTH
                    && name.chars().all(char::is_alphabetic)
                    && *prices.entry((edge.from, edge.to)).or_insert(edge.price) != edge.price
            };
            if is_ambiguous {
                return Err(GraphErrorKind::MaybeNumberedName.at(find_numbered_name(text, name)));
            }
        }
        Ok(())
    }
}

/// The last occurrence in `text` of `name` and a number.
fn find_numbered_name<'a>(text: &'a str, name: &str) -> &'a str {
    let extend_over_number = |(start, _)| {
        let number = text[start + name.len()..].trim_start_matches([' ', '\t']);
        let rest = number.trim_start_matches(|digit: char| digit.is_ascii_digit());
        (rest.len() < number.len()).then(|| &text[start..text.len() - rest.len()])
    };
    text.rmatch_indices(name).find_map(extend_over_number).unwrap_or(text)
}
