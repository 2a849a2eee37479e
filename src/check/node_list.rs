//! Finds the lists of nodes that may be an order or a path: inline in one record, or with one node in
//! each item of a column.

use std::collections::BTreeMap;
use std::ops::Range;

use super::audit::Audit;
use super::label::{ListLabel, classify_list};
use super::parse::fields::{FieldKind, NodeSyntax};
use super::parse::output::{Column, Item};
use super::parse::vocabulary::Tags;
use super::task::Task;
use super::verdict::Convention;
use crate::maze::{Coords, Node};

/// The limit on the offsets in a tuple such as `step row column`, on the statements that share a
/// column, and on the headings within one.
const MAX_READINGS: usize = 4;

/// An item, and the offset in it of a node's first value.
type Source<'a> = (Item<'a>, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Inline,
    Vertical,
    /// Pieced together from the parts of several records. It counts only if it is right.
    Speculative,
}

/// It has at least one node.
#[derive(Clone)]
pub struct NodeList<'a> {
    /// The nodes that are meant: row first, and counted from 0.
    pub nodes: Vec<Coords>,
    pub sources: Vec<Source<'a>>,
    pub layout: Layout,
}

impl<'a> NodeList<'a> {
    pub fn first(&self) -> Item<'a> {
        self.sources[0].0
    }

    pub fn last(&self) -> Item<'a> {
        self.sources[self.sources.len() - 1].0
    }

    pub fn label(&self) -> ListLabel {
        classify_list(self.first())
    }

    /// The index in the output of the first value of node `index`, or of the last node.
    pub fn value_index(&self, index: usize) -> usize {
        let (item, offset) = self.sources[index.min(self.sources.len() - 1)];
        item.range().start + offset
    }

    pub fn records(&self) -> Range<usize> {
        self.first().record..self.last().record + 1
    }

    /// Whether no other record comes between its records.
    pub fn is_contiguous(&self) -> bool {
        self.records().len() <= self.sources.len()
    }

    fn slice(&self, range: Range<usize>) -> Self {
        let (nodes, sources) = (self.nodes[range.clone()].into(), self.sources[range].into());
        Self { nodes, sources, ..*self }
    }
}

/// The node at `offset` in `item`, as it was printed. `None` if those values can be no node.
fn read_printed(audit: &Audit, (item, offset): Source) -> Option<Coords> {
    let (task, values) = (audit.task, &audit.output.values[item.range()]);
    let read = |index: usize| values.get(offset + index)?.to_integer();
    Some(match audit.output.syntax {
        NodeSyntax::Coordinates(2) => Coords { floor: None, row: read(0)?, col: read(1)? },
        NodeSyntax::Coordinates(_) if item.axes.get(2) == Some(&Tags::FLOOR) => {
            Coords { floor: Some(read(2)?), row: read(0)?, col: read(1)? }
        }
        NodeSyntax::Coordinates(_) => {
            Coords { floor: Some(read(0)?), row: read(1)?, col: read(2)? }
        }
        _ if item.is_name(offset) => task.coords(Node::new(read(0)?.try_into().ok()?)),
        _ => task.coords(task.name_table()?.find_numeric(read(0)?)?),
    })
}

/// The conventions in which `item` may be written. A label such as `col=` overrides the format's.
fn list_conventions(audit: &Audit, item: Item) -> impl Iterator<Item = Convention> + use<> {
    let known =
        if audit.task.graph().is_some() { Convention::OURS } else { audit.format.convention };
    let axis = item.axes.iter().copied().find(|&axis| axis != Tags::FLOOR).unwrap_or_default();
    let column_first = if axis.intersects(Tags::ROW | Tags::COLUMN) {
        axis == Tags::COLUMN
    } else {
        known.column_first
    };
    let swapped = (axis == Tags::X_OR_Y).then_some(!column_first);
    [column_first]
        .into_iter()
        .chain(swapped)
        .map(move |column_first| Convention { column_first, ..known })
}

pub fn read_node(audit: &Audit, item: Item, offset: usize) -> Option<Coords> {
    Some(list_conventions(audit, item).next()?.meant(read_printed(audit, (item, offset))?))
}

/// The nodes of `item`, or `None` if it holds anything else.
pub fn read_nodes(audit: &Audit, item: Item) -> Option<Vec<Coords>> {
    list_sources(audit, item).map(|(item, offset)| read_node(audit, item, offset)).collect()
}

fn list_sources<'a>(audit: &Audit, item: Item<'a>) -> impl Iterator<Item = Source<'a>> + use<'a> {
    (0..item.values.len()).step_by(audit.output.syntax.arity()).map(move |offset| (item, offset))
}

/// The list at `sources`, in each convention that it may be written in.
fn read_lists<'a>(audit: &Audit, sources: &[Source<'a>], layout: Layout) -> Vec<NodeList<'a>> {
    let read_in = |convention: Convention| {
        let nodes =
            sources.iter().map(|&source| Some(convention.meant(read_printed(audit, source)?)));
        Some(NodeList { nodes: nodes.collect::<Option<_>>()?, sources: sources.into(), layout })
    };
    list_conventions(audit, sources[0].0).filter_map(read_in).collect()
}

/// The readings of the list that begins at `item`. A list with arrows or a label may have a number
/// beside each node, as in `A (0) -> C (2)`.
pub fn read_inline<'a>(audit: &Audit, item: Item<'a>) -> Vec<NodeList<'a>> {
    let may_continue = item.kind == FieldKind::Nodes
        && (matches!(classify_list(item), ListLabel::Path | ListLabel::Order)
            || item.is_single_node() && item.template().has_arrow);
    let continuation = item.later().take_while(|next| may_continue && next.continues_previous);
    let items = [item].into_iter().chain(continuation.filter(|next| next.kind == FieldKind::Nodes));
    read_lists(
        audit,
        &Vec::from_iter(items.flat_map(|item| list_sources(audit, item))),
        Layout::Inline,
    )
}

/// The lists that have a node from each unexplained item of `column`, or of one statement in it.
pub fn read_vertical<'a>(audit: &Audit, column: Column<'a>) -> Vec<NodeList<'a>> {
    let mut items: Vec<Item> = column.items().filter(|&item| audit.is_unexplained(item)).collect();
    // Dijkstra's algorithm with an array goes on to take the unreachable nodes, at an infinite cost.
    let is_infinite =
        |item: Item| item.tags.intersects(Tags::MEASURE) && item.number().value.is_infinite();
    while items
        .pop_if(|item| item.tags.contains(Tags::DEQUEUE) && item.later().take(1).any(is_infinite))
        .is_some()
    {}
    let is_mapping = items
        .array_windows()
        .any(|[item, next]| item.record == next.record && next.tags.contains(Tags::UNLABELLED));
    if is_mapping
        || !matches!(items[..], [_, _, ..]) && !items.iter().any(|item| item.is_single_node())
    {
        return Vec::new();
    }
    // Statements that share a column differ in later words or, if bare, in indentation or length.
    let mut statements = BTreeMap::<_, Vec<Item>>::new();
    for &item in &items {
        let template = item.template();
        let shape = template
            .letters
            .is_empty()
            .then(|| (template.text.starts_with(' '), item.values.len()));
        statements.entry((&template.letters, shape)).or_default().push(item);
    }
    let mut groups: Vec<&[Item]> = statements
        .values()
        .map(Vec::as_slice)
        .filter(|group| (2..items.len()).contains(&group.len()))
        .collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups.truncate(MAX_READINGS);
    groups.insert(if items[0].tags.contains(Tags::WORD) { 0 } else { groups.len() }, &items);
    groups.into_iter().flat_map(|group| read_group(audit, group)).collect()
}

fn read_group<'a>(audit: &Audit, items: &[Item<'a>]) -> Vec<NodeList<'a>> {
    let read_at = |get_offset: &dyn Fn(&Item) -> usize, layout| {
        read_lists(
            audit,
            &Vec::from_iter(items.iter().map(|item| (*item, get_offset(item)))),
            layout,
        )
    };
    let mut lists = read_at(&|_| 0, Layout::Vertical);
    if items[0].kind == FieldKind::Numbers {
        lists.extend((1..MAX_READINGS).flat_map(|offset| read_at(&|_| offset, Layout::Vertical)));
    } else if !items.iter().all(|item| item.is_single_node()) {
        // An edge, or a path in the queue, ends in its node. A layer or a wrapped list has several.
        let arity = audit.output.syntax.arity();
        lists.extend(read_at(&|item| item.values.len().saturating_sub(arity), Layout::Speculative));
        let sources: Vec<Source> =
            items.iter().flat_map(|&item| list_sources(audit, item)).collect();
        lists.extend(read_lists(audit, &sources, Layout::Speculative));
    }
    lists.into_iter().flat_map(|list| split_sections(audit, list)).collect()
}

/// Bare lines may echo the input, then give the order, and then the path or its length. Returns the
/// whole `list`, and then those sections.
fn split_sections<'a>(audit: &Audit, mut list: NodeList<'a>) -> Vec<NodeList<'a>> {
    let (task, count) = (audit.task, list.nodes.len());
    if list.layout == Layout::Speculative || list.first().tags.contains(Tags::DEQUEUE) {
        return vec![list];
    }
    let follows_heading = |&index: &usize| {
        let (previous, above) =
            (list.sources[index - 1].0.record, list.sources[index].0.record.saturating_sub(1));
        previous < above
            && audit.output.template(above).record_count == 1
            && audit.output.template(above).is_heading()
    };
    let is_bare = list.first().template().letters.is_empty();
    let mut cuts = vec![if is_bare { count_echoed_nodes(task, &list.nodes) } else { 0 }];
    cuts.extend((cuts[0] + 1..count).filter(follows_heading).take(MAX_READINGS));
    let path_start =
        find_start_after_order(task, &list.nodes).filter(|&start| Some(&start) > cuts.last());
    cuts.extend(
        path_start
            .filter(|&start| list.slice(start..count).is_contiguous())
            .into_iter()
            .chain([count]),
    );
    let mut ranges: Vec<Range<usize>> =
        cuts.array_windows().map(|&[start, end]| start..end).collect();
    if is_bare && list.first().kind == FieldKind::Scalar && count > 2 {
        // Among numeric names, the last or the first number may be the length.
        ranges.extend([0..count - 1, usize::from(list.is_contiguous())..count]);
    }
    ranges.retain(|range| (1..count).contains(&range.len()));
    let sections: Vec<NodeList> = ranges.into_iter().map(|range| list.slice(range)).collect();
    if cuts != [0, count] {
        list.layout = Layout::Speculative;
    }
    [list].into_iter().chain(sections).collect()
}

/// How many of the first `nodes` only repeat the size of the maze, its start and its goal.
fn count_echoed_nodes(task: &Task, nodes: &[Coords]) -> usize {
    let has_size = matches!(*nodes, [size, next, ..]
        if task.is_size(size) && !task.is_start(size) && task.is_start_in_any_convention(next));
    // The search begins with the start, so that is an echo only if it comes again.
    let end_count = match nodes[usize::from(has_size)..] {
        [start, again, ..] if task.is_start(start) && again == start => 1,
        [start, goal, again, ..]
            if task.is_start(start) && task.is_goal(goal) && again == start =>
        {
            2
        }
        _ => 0,
    };
    usize::from(has_size) + end_count
}

/// The index at which a path begins, if `nodes` are an order and then, with no heading, a path.
fn find_start_after_order(task: &Task, nodes: &[Coords]) -> Option<usize> {
    let (&last, before) = nodes.split_last().filter(|_| task.seeks_goal())?;
    let is_other_end = |node| {
        task.is_goal(last) && task.is_start(node) || task.is_start(last) && task.is_goal(node)
    };
    let is_adjacent =
        |&&[from, to]: &&[Coords; 2]| task.is_move(from, to) || task.is_move(to, from);
    let move_count = nodes.array_windows().rev().take_while(is_adjacent).count();
    let first =
        (before.len() - move_count..before.len()).rfind(|&index| is_other_end(nodes[index]))?;
    // An order has the start too.
    let start = if task.is_goal(last) { nodes[first] } else { last };
    nodes[..first].contains(&start).then_some(first)
}
