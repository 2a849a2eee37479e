//! Parses a graph that is given by named values: the keys of a JSON object, as networkx's node-link
//! format has, or the variables of a pasted example such as `n = 4, edges = [[0, 1]]`.

use std::borrow::Cow;

use super::array::{detect_format, get_implied_format, parse_lists, parse_matrix};
use crate::format::graph::attributes::{parse_attributes, read_cost};
use crate::format::graph::draft::Draft;
use crate::format::graph::error::ParseResult;
use crate::format::graph::field_names::{FieldRole, get_field_role};
use crate::format::graph::lexer::unquote;
use crate::format::graph::number::parse_index;
use crate::format::graph::table::{Dialect, Table, read_array_edges};
use crate::format::graph::value::{Entry, get_content, parse_entry, split_items};
use crate::format::graph_error::GraphErrorKind;
use crate::format::hints::{GraphFormat, Hints};
use crate::format::reading::GraphForm;
use crate::maze::Node;

/// The keys of networkx's JSON that do not affect a search.
const METADATA_KEYS: [&str; 2] = ["multigraph", "graph"];

pub fn is_node_list_name(name: &str) -> bool {
    ["nodes", "vertices", "v"].iter().any(|known| known.eq_ignore_ascii_case(name))
}

fn is_node_count_name(name: &str) -> bool {
    let name = name.to_lowercase().replace('_', "");
    is_node_list_name(&name)
        || ["n", "numnodes", "nodecount", "numcourses"].contains(&name.as_str())
}

/// Whether `value` is a bracket whose first item is a bracket.
pub fn is_nested(value: &str) -> bool {
    let first_item = get_content(value).and_then(|content| split_items(content).next());
    first_item.is_some_and(|item| get_content(item).is_some())
}

/// The entry that holds the graph: the only array of arrays, or the only one with a telling name.
fn find_graph_entry<'a, 'e>(entries: &'e [Entry<'a>]) -> ParseResult<'a, &'e Entry<'a>> {
    let is_named = |entry: &&Entry| {
        (get_implied_format(&entry.key).is_some() || entry.key == "graph")
            && get_content(entry.value).is_some()
            && (is_nested(entry.value) || entry.key != "graph")
    };
    let is_array = |entry: &&Entry| is_nested(entry.value) && !is_node_list_name(&entry.key);
    let mut candidates: Vec<&Entry> = entries.iter().filter(is_named).collect();
    if candidates.len() > 1 || candidates.is_empty() {
        let has_named = !candidates.is_empty();
        candidates =
            entries.iter().filter(is_array).filter(|entry| !has_named || is_named(entry)).collect();
    }
    match candidates[..] {
        [entry] => Ok(entry),
        [_, second, ..] => Err(GraphErrorKind::SeveralArrays.at(second.span)),
        [] => Err(GraphErrorKind::NoNodes.at(entries.first().map_or("", |entry| entry.span))),
    }
}

/// Returns the draft, and the spans of the entries that it uses.
pub fn parse<'a>(
    entries: &[Entry<'a>],
    hints: &Hints,
) -> ParseResult<'a, (Draft<'a>, Vec<&'a str>)> {
    let graph = find_graph_entry(entries)?;
    let content = get_content(graph.value).unwrap_or_default();
    let first_item = split_items(content).next().unwrap_or_default();
    let has_edge_objects = first_item.starts_with('{')
        && get_content(first_item)
            .and_then(|item| parse_entry(split_items(item).next()?))
            .is_some();
    let table = Table::new(if has_edge_objects { "" } else { content }, Dialect::Array)?;
    let format = match hints.graph_format {
        _ if table.sample.is_empty() => GraphFormat::Edges,
        Some(format) => format,
        None => detect_format(&graph.key, content, &table)?,
    };

    let mut used_spans = vec![graph.span];
    let mut find_entry = |predicate: &dyn Fn(&Entry) -> bool| {
        let entry = entries.iter().find(|entry| predicate(entry));
        entry.inspect(|entry| used_spans.push(entry.span))
    };
    let count =
        find_entry(&|entry| is_node_count_name(&entry.key) && parse_index(entry.value).is_some());
    let mut draft = match format {
        GraphFormat::Matrix => parse_matrix(&table, hints)?,
        GraphFormat::Lists => parse_lists(content)?,
        GraphFormat::Edges => {
            let nodes = find_entry(&|entry| {
                is_node_list_name(&entry.key) && get_content(entry.value).is_some()
            });
            let is_json = has_edge_objects || nodes.is_some();
            let mut draft = Draft::new(if is_json { GraphForm::NodeLink } else { GraphForm::Rows });
            let has_ids = nodes.map_or(Ok(true), |nodes| add_nodes(nodes.value, &mut draft))?;
            if has_edge_objects {
                add_edge_objects(content, has_ids, &mut draft)?;
            } else {
                read_array_edges(&table, &mut draft)?;
            }
            if nodes.is_some()
                && let Some(node) = draft.builder.nodes().nth(draft.declared_nodes.len())
            {
                return Err(
                    GraphErrorKind::UndeclaredNode.at_field(content, draft.builder.name(node))
                );
            }
            if let Some(count) = count.filter(|_| nodes.is_none()) {
                declare_counted_nodes(count, &mut draft)?;
            }
            if let Some(directed) = find_entry(&|entry| entry.key == "directed")
                && !["false", "0"].contains(&unquote(directed.value, true).to_lowercase().as_str())
            {
                draft.builder.set_two_way(false);
            }
            draft
        }
    };
    for entry in entries.iter().filter(|entry| !METADATA_KEYS.contains(&&*entry.key)) {
        if !entry.key.is_empty() && !used_spans.iter().any(|&span| std::ptr::eq(span, entry.span)) {
            draft.ignore_field(&entry.key);
        }
    }
    Ok((draft, used_spans))
}

/// Declares the nodes of `list`. Returns whether they are values or have an `id`: if they only have
/// a `name`, as in D3, an edge may refer to one by its index.
fn add_nodes<'a>(list: &'a str, draft: &mut Draft<'a>) -> ParseResult<'a, bool> {
    let mut has_ids = true;
    for item in split_items(get_content(list).unwrap_or_default()) {
        let mut value = item;
        if let Some(content) = get_content(item).filter(|_| item.starts_with('{')) {
            let attributes = parse_attributes(content)?;
            let find_key = |key: &&str| attributes.iter().find(|entry| entry.key == *key);
            let name = ["id", "key", "name", "label"].iter().find_map(find_key);
            let name = name.ok_or(GraphErrorKind::InvalidObject.at(item))?;
            has_ids &= name.key == "id" || name.key == "key";
            value = name.value;
            for other in attributes.iter().filter(|entry| entry.key != name.key) {
                draft.ignore_field(&other.key);
            }
        }
        let node = draft.declare_node(&to_node_name(value), value)?;
        if node.index() + 1 != draft.declared_nodes.len() {
            return Err(GraphErrorKind::InvalidObject.at(item));
        }
    }
    Ok(has_ids)
}

/// `value` without its quotes. An array, which is how JSON writes a tuple, is put on one line.
fn to_node_name(value: &str) -> Cow<'_, str> {
    match get_content(value) {
        Some(content) => {
            format!("({})", split_items(content).collect::<Vec<_>>().join(", ")).into()
        }
        None => unquote(value, true),
    }
}

/// Adds edges such as `{"source": "p", "target": "q", "weight": 7}`.
fn add_edge_objects<'a>(content: &'a str, has_ids: bool, draft: &mut Draft<'a>) -> ParseResult<'a> {
    for item in split_items(content) {
        let error = GraphErrorKind::InvalidObject.at(item);
        let mut attributes = parse_attributes(get_content(item).ok_or(error)?)?;
        let mut take_node = |role: FieldRole, short_key: &str| {
            let has_role =
                |entry: &Entry| entry.key == short_key || get_field_role(&entry.key) == role;
            let value = attributes.remove(attributes.iter().position(has_role).ok_or(error)?).value;
            match parse_index(value) {
                Some(index) if !has_ids && index < draft.declared_nodes.len() => {
                    Ok(Node::new(index))
                }
                _ => draft.add_node(&to_node_name(value), value),
            }
        };
        let nodes = [take_node(FieldRole::Source, "u")?, take_node(FieldRole::Target, "v")?];
        let cost = read_cost(draft, &attributes)?;
        draft.add_edge(nodes, cost, true)?;
    }
    Ok(())
}

/// Declares the nodes 0 to n - 1, or 1 to n if an edge has node n. Nodes with names need none.
fn declare_counted_nodes<'a>(count: &Entry<'a>, draft: &mut Draft<'a>) -> ParseResult<'a> {
    let node_count = parse_index(count.value).unwrap_or_default();
    let numbers = draft.builder.nodes().map(|node| parse_index(draft.builder.name(node)));
    let Some(numbers) = numbers.collect::<Option<Vec<usize>>>() else { return Ok(()) };
    let first = usize::from(numbers.contains(&node_count));
    let range = first..first.saturating_add(node_count);
    if !numbers.iter().all(|number| range.contains(number)) {
        return Err(GraphErrorKind::NodeOutOfRange.at(count.span));
    }
    draft.add_numbered_nodes(range.clone(), count.span)?;
    range.into_iter().try_for_each(|n| draft.declare_node(&n.to_string(), count.span).map(drop))
}
