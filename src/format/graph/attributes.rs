//! Finds the cost among an edge's attributes, as in `{'weight': 7}` or `[cost=7, color=red]`.

use super::draft::Draft;
use super::error::ParseResult;
use super::field_names::{FieldRole, choose_cost_field, get_field_role};
use super::lexer::unquote;
use super::number::parse_cost;
use super::value::{Entry, parse_entry, split_items};
use crate::format::error::Quote;
use crate::format::graph_error::GraphErrorKind;
use crate::format::number::is_number;
use crate::format::reading::GraphNote;
use crate::maze::Cost;

/// The entries of `content`, which is the text between the brackets.
pub fn parse_attributes(content: &str) -> ParseResult<'_, Vec<Entry<'_>>> {
    /// No edge has more attributes than this.
    const MAX_ATTRIBUTES: usize = 1000;
    let parse = |(index, item)| {
        let entry = parse_entry(item).filter(|_| index < MAX_ATTRIBUTES);
        entry.ok_or(GraphErrorKind::InvalidCost.at(item))
    };
    split_items(content).enumerate().map(parse).collect()
}

/// The cost in `attributes`, if there is one. The draft records the attributes that are not used.
pub fn read_cost<'a>(
    draft: &mut Draft<'a>,
    attributes: &[Entry<'a>],
) -> ParseResult<'a, Option<Cost>> {
    let describe =
        |entry: &Entry| (get_field_role(&entry.key), is_number(&unquote(entry.value, true)));
    let fields: Vec<(FieldRole, bool)> = attributes.iter().map(describe).collect();
    let cost_index = choose_cost_field(&fields)
        .map_err(|_| GraphErrorKind::AmbiguousCostField.at(attributes[0].span))?;
    let mut cost = None;
    for (index, Entry { key, value, .. }) in attributes.iter().enumerate() {
        if Some(index) == cost_index {
            cost = Some(parse_cost(&unquote(value, true)).map_err(|kind| kind.at(value))?);
            if fields[index].0 != FieldRole::Cost {
                draft.add_note(GraphNote::CostField(Quote::new(key)));
            }
        } else if cost_index.is_none() && value.starts_with(['{', '[']) {
            // The cost, or more of the graph, may be nested in it.
            return Err(GraphErrorKind::InvalidCost.at(value));
        } else {
            draft.ignore_field(key);
        }
    }
    Ok(cost)
}
