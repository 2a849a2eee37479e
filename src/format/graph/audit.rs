//! The last stage for every form: checks the assumptions in a [`Draft`], resolves the starts and
//! goals, and builds the graph together with the report of how it was read.

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;

use super::draft::{Assumption, Draft};
use super::error::ParseResult;
use crate::format::error::{Fault, Quote, ReadError};
use crate::format::graph_error::GraphErrorKind;
use crate::format::hints::{End, Hints, Place};
use crate::format::reading::{GraphForm, GraphNote, GraphReading};
use crate::graph::{Graph, InputEdge};
use crate::maze::{Coords, Cost, Node};

/// An error about an unknown node lists this many names as examples.
const EXAMPLE_NAME_COUNT: usize = 4;
/// This many names are compared for typos. A larger graph was not typed by hand.
const COMPARED_NAME_COUNT: usize = 1000;

/// `text` is the whole file.
pub fn build_graph(
    mut draft: Draft,
    text: &str,
    hints: &Hints,
) -> Result<(Graph, GraphReading), ReadError> {
    for assumption in &draft.assumptions {
        check_assumption(&draft, assumption).map_err(|error| error.to_read_error(text))?;
    }
    if draft.builder.node_count() == 0 {
        return Err(GraphErrorKind::NoNodes.to_read_error());
    }
    if hints.wall.is_some() && draft.form != GraphForm::Matrix {
        return Err(GraphErrorKind::WallWithoutMatrix.to_read_error());
    }
    draft.builder.starts = resolve_endpoints(&draft, End::Start, text, hints)?;
    draft.builder.goals = resolve_endpoints(&draft, End::Goal, text, hints)?;

    draft.notes.extend(find_similar_names(&draft).map(GraphNote::SimilarNames));

    let mut builder = draft.builder;
    let ignores_directions =
        hints.undirected && builder.edges().iter().any(|edge| !edge.is_two_way);
    if hints.directed || hints.undirected {
        builder.set_two_way(hints.undirected);
    }
    let count_arcs = |edge: &InputEdge| 1 + usize::from(edge.is_two_way && edge.from != edge.to);
    let input_arc_count: usize = builder.edges().iter().map(count_arcs).sum();
    let without_costs = match draft.costed_edge_count {
        0 => 0,
        costed_count => builder.edges().len() - costed_count,
    };
    // These forms write a two-way edge once at each of its ends.
    let merge_opposites = !hints.directed
        && matches!(draft.form, GraphForm::Lists | GraphForm::Mapping | GraphForm::Matrix);
    let mut graph = builder
        .build(&draft.declared_nodes, merge_opposites)
        .map_err(|error| GraphErrorKind::from(error).to_read_error())?;
    // A path has fewer edges than there are nodes, and a heuristic may add as much again. The
    // product saturates at `Cost::MAX`.
    if graph.outgoing().facts.max_cost * (2 * graph.node_count() as u64) == Cost::MAX {
        return Err(GraphErrorKind::CostOverflow.to_read_error());
    }

    let mut assumed_start = None;
    if graph.starts.is_empty() {
        graph.starts.push(Node::default());
        assumed_start = Some(graph.name(Node::default()).into());
    }
    let reading = GraphReading {
        form: draft.form,
        nodes: graph.node_count(),
        edges: graph.edge_count(),
        is_directed: graph.is_directed(),
        is_weighted: graph.is_weighted(),
        assumed_start,
        ignores_directions,
        has_repeats: !ignores_directions && input_arc_count > graph.outgoing().facts.count,
        without_costs,
        notes: draft.notes,
        skipped: GraphReading::to_line_ranges(text, draft.skipped_lines),
    };
    Ok((graph, reading))
}

fn check_assumption<'a>(draft: &Draft, assumption: &Assumption<'a>) -> ParseResult<'a> {
    let is_node = |word: &str| draft.find_node(word).is_some();
    let may_be_node = |word: &str| is_node(word) || word.len() == 1;
    let (is_violated, error) = match *assumption {
        Assumption::Title(line) => (
            line.split_whitespace().take(2).all(may_be_node)
                || line.split(['-', '–', '—']).any(|side| is_node(side.trim())),
            GraphErrorKind::InvalidEdge.at(line),
        ),
        Assumption::OneName(name) => (
            match name.split_once([' ', '\t']) {
                Some((first_word, _)) => may_be_node(first_word),
                None => name.contains('-') && name.split('-').any(is_node),
            },
            GraphErrorKind::MaybeTwoNames.at(name),
        ),
        Assumption::NotNode(ref name, error) => (is_node(name), error),
        Assumption::NotHeader(row) => {
            (has_isolated_first_edge(draft.builder.edges()), GraphErrorKind::MaybeHeader.at(row))
        }
    };
    if is_violated { Err(error) } else { Ok(()) }
}

/// The first two names that may be two spellings of one. Single letters, such as `a` and `A`, are
/// meant to differ.
fn find_similar_names(draft: &Draft) -> Option<[Quote; 2]> {
    let names =
        draft.builder.nodes().take(COMPARED_NAME_COUNT).map(|node| draft.builder.name(node));
    let mut spellings = HashMap::default();
    names.filter(|name| name.len() > 1).find_map(|name| {
        let key: String = name.trim_end_matches('.').nfkc().flat_map(char::to_lowercase).collect();
        spellings.insert(key, name).map(|earlier| [earlier, name].map(Quote::new))
    })
}

/// Whether there are several `edges`, and the first shares no node with any other.
fn has_isolated_first_edge(edges: &[InputEdge]) -> bool {
    let [first, others @ ..] = edges else { return false };
    let is_in_first = |node| node == first.from || node == first.to;
    !others.is_empty()
        && first.from != first.to
        && !others.iter().any(|edge| is_in_first(edge.from) || is_in_first(edge.to))
}

/// The nodes that the user gives as this `end`, or else those that the file gives.
fn resolve_endpoints(
    draft: &Draft,
    end: End,
    text: &str,
    hints: &Hints,
) -> Result<Vec<Node>, ReadError> {
    if !hints.places(end).is_empty() {
        return hints.places(end).iter().map(|place| resolve_option(draft, end, place)).collect();
    }
    let endpoints = draft.endpoints.iter().filter(|endpoint| endpoint.end == end);
    endpoints
        .map(|endpoint| {
            let error =
                GraphErrorKind::UnknownEndpoint(end).at_field(endpoint.span, &endpoint.name);
            draft.find_node(&endpoint.name).ok_or_else(|| error.to_read_error(text))
        })
        .collect()
}

/// The node that the value of `--start` or `--goal` names exactly, or else the only close match.
fn resolve_option(draft: &Draft, end: End, place: &Place) -> Result<Node, ReadError> {
    let builder = &draft.builder;
    let name = match *place {
        Place::Symbol(ref name) => name.clone(),
        Place::At(Coords { floor: None, row, col }) => format!("{row},{col}"),
        Place::At(Coords { floor: Some(floor), row, col }) => format!("{floor},{row},{col}"),
    };
    // `1,2` was parsed as coordinates, and the file may spell it `(1, 2)`.
    let is_close_match = |&node: &Node| match place {
        Place::Symbol(_) => builder.name(node).eq_ignore_ascii_case(&name),
        Place::At(coords) => builder.name(node).parse().as_ref() == Ok(coords),
    };
    let find_close_match = || {
        let mut matches = builder.nodes().filter(is_close_match);
        matches.next().filter(|_| matches.next().is_none())
    };
    draft.find_node(&name).or_else(find_close_match).ok_or_else(|| {
        let examples = builder.nodes().take(EXAMPLE_NAME_COUNT).map(|node| builder.name(node));
        let known = examples.collect::<Vec<_>>().join(", ");
        Fault::NoSuchNode { end, found: Quote::new(&name), known }.into()
    })
}
