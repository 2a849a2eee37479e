//! Parses node indices and edge costs.

use crate::format::graph_error::GraphErrorKind;
use crate::format::number::{is_number, parse_number};
use crate::maze::Cost;

/// The highest cost of one edge.
pub const MAX_COST: u64 = 1_000_000_000_000;

/// Whether `text` is a number once a decimal comma is taken for a point.
pub fn is_decimal(text: &str) -> bool {
    is_number(text) || (text.contains(',') && is_number(&text.replace(',', ".")))
}

/// `text` as a count or a node number. `07` is not one, since it names another node than `7`.
pub fn parse_index(text: &str) -> Option<usize> {
    matches!(text.as_bytes(), [b'0'] | [b'1'..=b'9', ..]).then(|| text.parse().ok()).flatten()
}

#[inline]
pub fn parse_cost(text: &str) -> Result<Cost, GraphErrorKind> {
    let cost = match text.parse() {
        Ok(integer) => Cost::whole(integer),
        Err(_) => match parse_number(text) {
            Some(..0.0) => return Err(GraphErrorKind::NegativeCost),
            Some(number) => Cost::from_f64(number),
            None => return Err(GraphErrorKind::InvalidCost),
        },
    };
    if cost <= Cost::whole(MAX_COST) { Ok(cost) } else { Err(GraphErrorKind::InvalidCost) }
}
