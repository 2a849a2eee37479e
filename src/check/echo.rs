//! Recognises the records that repeat the edges of the input: edge lists, adjacency lists, and a map
//! from each node to its parent.

use super::audit::Audit;
use super::distances::is_about;
use super::node_list::read_node;
use super::parse::fields::{FieldKind, NodeSyntax};
use super::parse::vocabulary::Tags;
use crate::graph::Graph;

/// The count of edges in `record`, or `None` if it holds anything but edges and their costs.
fn count_edges(audit: &Audit, record: usize) -> Option<usize> {
    let (task, output) = (audit.task, audit.output);
    let (mut source, mut edge_cost, mut edge_count) = (None, None, 0);
    let has_lists = output.template(record).text.contains(": [");
    for item in output.items(record) {
        let next = item.later().next();
        let is_key = item.is_single_node()
            && next.is_some_and(|next| {
                next.tags.contains(Tags::COLON)
                    && (next.kind != FieldKind::Scalar
                        || !next.number().value.is_finite()
                        || has_lists)
            });
        for offset in (0..item.values.len()).step_by(output.syntax.arity()) {
            let number = output.values[item.range().start + offset];
            let may_be_cost = item.kind != FieldKind::Nodes && task.has_costs();
            if !number.value.is_finite()
                || may_be_cost && edge_cost.take().is_some_and(|cost| is_about(number, cost))
            {
                continue;
            }
            let node = read_node(audit, item, offset)?;
            match source.filter(|_| !is_key) {
                Some(source) => {
                    edge_cost =
                        Some(task.edge_cost(source, node).or(task.edge_cost(node, source))?);
                    edge_count += 1;
                }
                None => source = Some(node),
            }
        }
    }
    // A node with no neighbours still has its colon.
    (edge_count > 0 || source.is_some() && output.template(record).has_colon).then_some(edge_count)
}

/// Explains each block of consecutive records that lists all the edges of a graph, or the parents in a
/// maze. This comes before the orders, since the keys of adjacency lists often make a right one.
pub fn explain_edges(audit: &mut Audit) {
    let (output, graph) = (audit.output, audit.task.graph());
    let is_candidate = |&record: &usize| {
        let is_mapping = output.template(record).text.contains('{');
        let has_label =
            output.record_tags(record).intersects(Tags::LIST | Tags::DISTANCE | Tags::ORDINAL);
        !has_label && (graph.is_some() || is_mapping)
    };
    let records = (0..output.record_count()).filter(is_candidate);
    let counted: Vec<(usize, usize)> =
        records.filter_map(|record| Some((record, count_edges(audit, record)?))).collect();
    for block in counted.chunk_by(|(record, _), (next, _)| record + 1 == *next) {
        let edge_count: usize = block.iter().map(|(_, count)| count).sum();
        let is_mapping = output.template(block[0].0).text.contains('{')
            && output.syntax != NodeSyntax::NumericNames;
        // Rows such as `2: 1` may be a table of distances, and a single list may be a path.
        let may_be_answer = match block {
            [(record, _)] => output.template(*record).fields.len() == 1,
            _ => {
                block.iter().all(|&(record, count)| count <= 1 && output.template(record).has_colon)
                    && output.syntax == NodeSyntax::NumericNames
            }
        };
        if !may_be_answer
            && edge_count >= graph.filter(|_| !is_mapping).map_or(2, Graph::edge_count)
        {
            for &(record, _) in block {
                audit.explain(output.record_values(record));
            }
        }
    }
}
