//! Decides whether the label of an edge is its cost.

use crate::format::graph::field_names::{FieldRole, get_field_role};
use crate::format::number::is_number;

const CURRENCIES: [char; 5] = ['$', '€', '£', '¥', '￥'];
/// Longer text after a number is a sentence.
const MAX_UNIT_BYTES: usize = 32;
const ORDINAL_SUFFIXES: [&str; 4] = ["st", "nd", "rd", "th"];
/// The units that are recognised even within a longer label.
const COMMON_UNITS: [&str; 16] = [
    "km", "m", "mi", "mile", "h", "hr", "hour", "min", "minute", "sec", "ms", "公里", "千米", "米",
    "分钟", "元",
];

pub enum Label {
    /// It holds no quantity: `yes`, `a1`, `0,1`.
    Text,
    /// `7`, `7 km`, `$7` or `cost=7`.
    Quantity { number: String, unit: Option<String> },
    /// It holds a quantity and more: `2 h 30 min`, `A1 (7 km)`.
    Ambiguous,
}

pub fn parse_label(label: &str, is_html: bool) -> Label {
    let text = if is_html { strip_tags(label) } else { label.to_owned() };
    // These three escapes end a line of the label.
    let text = text.replace("\\n", " ").replace("\\l", " ").replace("\\r", " ").to_lowercase();
    let is_cost_name = |name| matches!(get_field_role(name), FieldRole::Cost | FieldRole::Measure);
    let quantity = match text.split_once(['=', ':']) {
        Some((name, value)) if is_cost_name(name) => value.trim(),
        _ => text.trim(),
    };
    let is_unit_character = |character: char| {
        character.is_alphabetic() || CURRENCIES.contains(&character) || " /%".contains(character)
    };
    let unsuffixed = quantity.trim_end_matches('.').trim_end_matches(is_unit_character);
    let number = unsuffixed.trim_start_matches(CURRENCIES).trim_start();
    let (prefix, suffix) =
        (&unsuffixed[..unsuffixed.len() - number.len()], quantity[unsuffixed.len()..].trim());
    // `0/a` is a transition of an automaton.
    if is_number(number)
        && suffix.len() <= MAX_UNIT_BYTES
        && !suffix.starts_with('/')
        && !ORDINAL_SUFFIXES.contains(&suffix)
    {
        let unit = format!("{}{}", prefix.trim(), to_singular(suffix.trim_end_matches('.')));
        return Label::Quantity { number: number.into(), unit: (!unit.is_empty()).then_some(unit) };
    }
    let begins_with_unit = |after_digit: &str| {
        let mut words = after_digit.trim_start().split(|next: char| !next.is_alphabetic());
        COMMON_UNITS.contains(&to_singular(words.next().unwrap_or_default()))
    };
    let is_digit = |character: char| character.is_ascii_digit();
    let has_unit = text.split(is_digit).skip(1).any(begins_with_unit)
        || (text.contains(CURRENCIES) && text.contains(is_digit));
    if has_unit { Label::Ambiguous } else { Label::Text }
}

/// `miles` as `mile`. `s` and `ms` stay.
fn to_singular(unit: &str) -> &str {
    unit.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(unit)
}

fn strip_tags(html: &str) -> String {
    let parts = html.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text));
    parts.collect::<Vec<_>>().join(" ").replace("&nbsp;", " ")
}
