//! The edges of a DOT graph and their attributes. They are added to the draft only at the end,
//! since in a strict graph a later statement may change an edge.

use std::borrow::Cow;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use foldhash::HashMap;

use super::label::{Label, parse_label};
use super::lexer::Id;
use crate::format::graph::draft::Draft;
use crate::format::graph::error::{ParseError, ParseResult};
use crate::format::graph::number::parse_cost;
use crate::format::graph_error::GraphErrorKind;
use crate::graph::MAX_EDGES;
use crate::maze::{Cost, Node};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Direction {
    #[default]
    Forward,
    Backward,
    TwoWay,
}

/// What `weight` or `label` says about the cost. An error counts only if the attribute is used.
#[derive(Clone, Copy, Default)]
enum CostAttribute<'a> {
    #[default]
    NoCost,
    Number(Cost),
    Invalid(ParseError<'a>),
}

/// The attributes that affect a search. `None` means not set.
#[derive(Clone, Default)]
pub struct EdgeAttributes<'a> {
    weight: Option<CostAttribute<'a>>,
    label: Option<CostAttribute<'a>>,
    /// The unit in the label, and the label's span.
    unit: Option<(Rc<str>, &'a str)>,
    direction: Option<Direction>,
}

impl<'a> EdgeAttributes<'a> {
    /// Sets the attribute `key`. Returns whether it is one that affects a search.
    pub fn set(&mut self, key: &str, Id { value, span }: &Id<'a>) -> bool {
        let to_cost = |number: &str| match parse_cost(number) {
            Ok(cost) => CostAttribute::Number(cost),
            Err(kind) => CostAttribute::Invalid(kind.at_field(span, number)),
        };
        match (key, value.trim()) {
            ("weight", "") => self.weight = Some(CostAttribute::NoCost),
            ("weight", number) => self.weight = Some(to_cost(number)),
            ("label", text) => {
                let (cost, unit) = match parse_label(text, span.starts_with('<')) {
                    Label::Text => (CostAttribute::NoCost, None),
                    Label::Quantity { number, unit } => (to_cost(&number), unit),
                    Label::Ambiguous => {
                        (CostAttribute::Invalid(GraphErrorKind::AmbiguousLabel.at(span)), None)
                    }
                };
                (self.label, self.unit) = (Some(cost), unit.map(|unit| (unit.into(), *span)));
            }
            ("dir", "back") => self.direction = Some(Direction::Backward),
            ("dir", "none" | "both") => self.direction = Some(Direction::TwoWay),
            ("dir", _) => self.direction = Some(Direction::Forward),
            _ => return false,
        }
        true
    }

    /// These attributes, overridden by those that are set in `overrides`.
    pub fn with(&self, overrides: &Self) -> Self {
        Self {
            weight: overrides.weight.or(self.weight),
            label: overrides.label.or(self.label),
            unit: if overrides.label.is_some() { &overrides.unit } else { &self.unit }.clone(),
            direction: overrides.direction.or(self.direction),
        }
    }
}

pub struct EdgeStatement<'a, 's> {
    pub defaults: &'s EdgeAttributes<'a>,
    pub attributes: EdgeAttributes<'a>,
    /// The number of the attribute `key`, which identifies one of several parallel edges.
    pub key: Option<usize>,
    pub span: &'a str,
}

#[derive(Default)]
pub struct EdgeList<'a> {
    pub is_directed: bool,
    is_strict: bool,
    /// The edges of one statement share their attributes.
    edges: Vec<([Node; 2], Rc<EdgeAttributes<'a>>)>,
    /// The index in `edges` of each edge that a later statement can refer to, by nodes and key.
    indices: HashMap<([Node; 2], usize), usize>,
    /// A number for each key.
    keys: HashMap<Cow<'a, str>, usize>,
    /// How many edges the statements have named, with repeats.
    written_count: usize,
}

impl<'a> EdgeList<'a> {
    pub fn new(is_directed: bool, is_strict: bool) -> Self {
        Self { is_directed, is_strict, ..Self::default() }
    }

    pub fn intern_key(&mut self, key: Cow<'a, str>) -> usize {
        let next_number = self.keys.len();
        *self.keys.entry(key).or_insert(next_number)
    }

    /// Adds an edge from each of `tails` to each of `heads`.
    pub fn add(
        &mut self,
        [tails, heads]: [&[Node]; 2],
        statement: &EdgeStatement<'a, '_>,
    ) -> ParseResult<'a> {
        let count = tails.len().saturating_mul(heads.len());
        self.written_count = self.written_count.saturating_add(count);
        if self.written_count > MAX_EDGES {
            return Err(GraphErrorKind::TooLarge.at(statement.span));
        }
        let key = if self.is_strict { Some(0) } else { statement.key };
        let indexed_count = if key.is_some() { count } else { 0 };
        let reserved = self.edges.try_reserve(count).and(self.indices.try_reserve(indexed_count));
        reserved.map_err(|_| GraphErrorKind::OutOfMemory.at(statement.span))?;

        let attributes = Rc::new(statement.defaults.with(&statement.attributes));
        // Edges that share their attributes also share the updated ones. The map holds the old
        // attributes too, so that their address is not reused.
        let mut updates = HashMap::default();
        for nodes in tails.iter().flat_map(|&tail| heads.iter().map(move |&head| [tail, head])) {
            let [tail, head] = nodes;
            let identity = if self.is_directed { nodes } else { [tail.min(head), tail.max(head)] };
            match key.map(|key| self.indices.entry((identity, key))) {
                Some(Entry::Occupied(entry)) => {
                    let (_, existing) = &mut self.edges[*entry.get()];
                    let (_, new) = updates.entry(Rc::as_ptr(existing)).or_insert_with(|| {
                        (Rc::clone(existing), Rc::new(existing.with(&statement.attributes)))
                    });
                    *existing = Rc::clone(new);
                    continue;
                }
                Some(Entry::Vacant(entry)) => drop(entry.insert(self.edges.len())),
                None => {}
            }
            self.edges.push((nodes, Rc::clone(&attributes)));
        }
        Ok(())
    }

    pub fn add_to(self, draft: &mut Draft<'a>) -> ParseResult<'a> {
        let mut first_unit = None;
        for ([tail, head], attributes) in self.edges {
            let cost_attribute = match attributes.weight.unwrap_or_default() {
                CostAttribute::NoCost => {
                    // `7 km` and `300 m` cannot be added.
                    if let Some((unit, span)) = &attributes.unit
                        && first_unit.get_or_insert_with(|| Rc::clone(unit)) != unit
                    {
                        return Err(GraphErrorKind::AmbiguousLabel.at(span));
                    }
                    attributes.label.unwrap_or_default()
                }
                weight => weight,
            };
            let cost = match cost_attribute {
                CostAttribute::NoCost => None,
                CostAttribute::Number(cost) => Some(cost),
                CostAttribute::Invalid(error) => return Err(error),
            };
            // In an undirected graph, an arrowhead is only decoration.
            match attributes.direction.unwrap_or_default() {
                Direction::Forward if self.is_directed => draft.add_edge([tail, head], cost, false),
                Direction::Backward if self.is_directed => {
                    draft.add_edge([head, tail], cost, false)
                }
                _ => draft.add_edge([tail, head], cost, true),
            }?;
        }
        Ok(())
    }
}
