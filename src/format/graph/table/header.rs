//! Recognises the header of a table of edges, and chooses the columns to read.

use super::dialect::Dialect;
use super::row::Row;
use super::source::Table;
use crate::format::error::Quote;
use crate::format::graph::draft::Draft;
use crate::format::graph::error::ParseResult;
use crate::format::graph::field_names::{FieldRole, choose_cost_field, get_field_role};
use crate::format::graph::number::is_decimal;
use crate::format::graph_error::GraphErrorKind;
use crate::format::reading::GraphNote;

/// The indices of the fields that make up an edge.
pub struct Columns {
    pub source: usize,
    pub target: usize,
    pub cost: Option<usize>,
    /// Gephi's column `Type`, which holds `Directed` or `Undirected`.
    pub direction: Option<usize>,
    /// A row may have no value at or past this index.
    pub width: usize,
}

fn find_role(row: &Row, role: FieldRole) -> Option<usize> {
    row.fields.iter().position(|field| get_field_role(field) == role)
}

/// Whether `row` names a source and a target column, and has no number.
pub fn has_usual_words(row: &Row) -> bool {
    !row.has_number()
        && find_role(row, FieldRole::Source).is_some()
        && find_role(row, FieldRole::Target).is_some()
}

/// Whether the sampled row at `index` has the usual words of a header. If a node has one of them as
/// its name, a column of numbers must confirm it.
pub fn is_named_header(table: &Table, index: usize) -> bool {
    let (row, below) = (&table.sample[index], &table.sample[index + 1..]);
    let has_numbers_below =
        || (0..row.width()).any(|column| is_column_mostly(below, column, is_decimal));
    has_usual_words(row) && (!has_recurring_value(table, index) || has_numbers_below())
}

/// Whether a value of the sampled row at `index` occurs in a different row below it.
pub fn has_recurring_value(table: &Table, index: usize) -> bool {
    let row = &table.sample[index];
    let others = table.sample[index + 1..].iter().filter(|other| other.fields != row.fields);
    let below: foldhash::HashSet<&str> = others.flat_map(Row::values).collect();
    row.values().any(|value| below.contains(value))
}

/// Whether most of the values in `column` of `rows` satisfy `predicate`.
fn is_column_mostly(rows: &[Row], column: usize, predicate: impl Fn(&str) -> bool) -> bool {
    let values = rows.iter().map(|row| row.get(column)).filter(|value| !value.is_empty());
    2 * values.clone().filter(|value| predicate(value)).count() > values.count()
}

/// Whether the first row is a header although it lacks the usual words for a source and a target:
/// it has only words, they do not recur, and a column below holds numbers.
pub fn is_header_by_types(table: &Table) -> bool {
    let [header, rows @ ..] = &table.sample[..] else { return false };
    let is_numeric = |column| is_column_mostly(rows, column, is_decimal);
    let columns = (0..header.width()).filter(|&column| !header.get(column).is_empty());
    let text_column_count = columns.clone().filter(|&column| !is_numeric(column)).count();
    let names_cost = [FieldRole::Cost, FieldRole::Measure]
        .into_iter()
        .any(|role| find_role(header, role).is_some() && header.value_count() > 2);
    // `node1,node2` is a header unless the names below are alike.
    let is_numbered_pair = header.get(0).to_lowercase().replace([' ', '_'], "") == "node1"
        && !is_column_mostly(rows, 0, |name| name.to_lowercase().starts_with("node"));
    // In a wide table, something else must show which columns hold the nodes.
    let has_other_types = text_column_count < header.value_count()
        && (header.value_count() <= 3 || text_column_count == 2);
    header.value_count() > 1
        && !header.has_number()
        && (names_cost || is_numbered_pair || has_other_types)
        && !has_recurring_value(table, 0)
}

impl Columns {
    /// The first three columns of `table` that are not empty throughout.
    pub fn without_header(table: &Table) -> Self {
        let has_values =
            |&column: &usize| table.sample.iter().any(|row| !row.get(column).is_empty());
        let width = table.sample.iter().map(Row::width).max().unwrap_or(0);
        let mut columns = (0..width).filter(has_values).chain(width..);
        let [source, target, third] = std::array::from_fn(|_| columns.next().unwrap_or(width));
        let first_edge = table.sample.iter().find(|row| row.value_count() > 1);
        let cost = first_edge.filter(|row| row.width() > target + 1).map(|_| third);
        Self { source, target, cost, direction: None, width: cost.unwrap_or(target) + 1 }
    }

    /// The columns that `header` names above the rows of `table`. The draft records the others.
    pub fn from_header<'a>(
        header: &Row<'a>,
        table: &Table<'a>,
        draft: &mut Draft<'a>,
    ) -> ParseResult<'a, Self> {
        let rows = &table.sample[..];
        let role = |column: usize| get_field_role(header.get(column));
        let named = (0..header.width()).filter(|&column| !header.get(column).is_empty());
        let is_text = |&column: &usize| !is_column_mostly(rows, column, is_decimal);
        let may_hold_nodes =
            |&column: &usize| !matches!(role(column), FieldRole::Cost | FieldRole::Measure);
        let candidates = [
            [FieldRole::Source, FieldRole::Target]
                .iter()
                .filter_map(|&role| find_role(header, role))
                .collect::<Vec<_>>(),
            named.clone().filter(may_hold_nodes).filter(is_text).collect(),
            named.clone().filter(may_hold_nodes).collect(),
        ];
        let [source, target] = candidates
            .iter()
            .find_map(|columns| columns.first_chunk().copied())
            .ok_or(GraphErrorKind::InvalidRow.at(header.span))?;

        // Without delimiters, a title such as `distance (km)` is several fields.
        let is_spaced = table.dialect == Dialect::Spaces;
        let width = if is_spaced { table.typical_width().max(2) } else { header.width() };
        let is_direction =
            |value: &str| matches!(&*value.to_lowercase(), "directed" | "undirected");
        let direction = named.clone().find(|&column| is_column_mostly(rows, column, is_direction));
        let is_unused = |&column: &usize| {
            ![Some(source), Some(target), direction].contains(&Some(column)) && column < width
        };
        let has_values = |&column: &usize| rows.iter().any(|row| !row.get(column).is_empty());
        // pandas leaves its index column unnamed, and a cost column may lack a title.
        let unnamed_cost = Some(width).filter(|column| width == 2 && has_values(column));
        let others: Vec<usize> = named.filter(is_unused).filter(has_values).collect();
        let fields: Vec<(FieldRole, bool)> = others
            .iter()
            .map(|&column| (role(column), is_column_mostly(rows, column, is_quantity)))
            .collect();
        let cost = choose_cost_field(&fields)
            .map_err(|_| GraphErrorKind::AmbiguousCostField.at(header.span))?
            .map(|index| others[index]);
        for column in others {
            if Some(column) != cost {
                draft.ignore_field(header.get(column));
            } else if role(column) != FieldRole::Cost {
                draft.add_note(GraphNote::CostField(Quote::new(header.get(column))));
            }
        }
        let width = width + usize::from(unnamed_cost.is_some());
        Ok(Self { source, target, cost: cost.or(unnamed_cost), direction, width })
    }
}

/// Whether `value` is a number, perhaps with a unit.
fn is_quantity(value: &str) -> bool {
    is_decimal(value.trim_end_matches(char::is_alphabetic).trim_matches(['$', '€', '£', '¥', ' ']))
}
