//! The usual names of an edge's fields, in a table's header, an attribute dictionary or JSON.

const SOURCE_WORDS: &[&str] =
    &["from", "source", "src", "start", "origin", "parent", "起点", "起始", "源"];
const TARGET_WORDS: &[&str] =
    &["to", "target", "dst", "dest", "destination", "end", "child", "终点", "目标", "目的地"];
const COST_WORDS: &[&str] = &["weight", "cost", "w", "权重", "权值", "代价"];
const MEASURE_WORDS: &[&str] = &[
    "distance", "dist", "length", "len", "km", "miles", "time", "minutes", "duration", "price",
    "fare", "value", "距离", "长度", "时间", "费用",
];
const IDENTIFIER_WORDS: &[&str] = &["id", "key", "index", "no", "编号", "序号"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldRole {
    Source,
    Target,
    Cost,
    /// A quantity that is the cost unless another field has the role `Cost`.
    Measure,
    /// A number that is never a cost.
    Identifier,
    Unknown,
}

/// The role that the first word of `name` implies, or else its last word: `fromStop`, `node_from`.
pub fn get_field_role(name: &str) -> FieldRole {
    let mut spaced = String::new();
    let mut follows_lowercase = false;
    for character in name.chars() {
        if character.is_uppercase() && follows_lowercase {
            spaced.push(' ');
        }
        follows_lowercase = character.is_lowercase();
        spaced.push(if character.is_alphanumeric() { character.to_ascii_lowercase() } else { ' ' });
    }
    let mut words = spaced.split_whitespace();
    let outer_words = [words.next(), words.next_back()];
    let roles = [
        (SOURCE_WORDS, FieldRole::Source),
        (TARGET_WORDS, FieldRole::Target),
        (COST_WORDS, FieldRole::Cost),
        (MEASURE_WORDS, FieldRole::Measure),
        (IDENTIFIER_WORDS, FieldRole::Identifier),
    ];
    let find_role = |word| roles.iter().find(|(words, _)| words.contains(&word));
    outer_words
        .into_iter()
        .flatten()
        .find_map(find_role)
        .map_or(FieldRole::Unknown, |found| found.1)
}

/// Several fields could be the cost, and their names do not decide.
pub struct AmbiguousCost;

/// The index of the cost among `fields`, each given by its role and by whether it is numeric.
pub fn choose_cost_field(fields: &[(FieldRole, bool)]) -> Result<Option<usize>, AmbiguousCost> {
    let find_role = |expected| fields.iter().position(|&(role, _)| role == expected);
    let find_numeric = |expected| fields.iter().position(|&field| field == (expected, true));
    let named = find_role(FieldRole::Cost)
        .or(find_numeric(FieldRole::Measure))
        .or(find_role(FieldRole::Measure));
    let unknown_count = fields.iter().filter(|&&field| field == (FieldRole::Unknown, true)).count();
    match named {
        None if unknown_count > 1 => Err(AmbiguousCost),
        _ => Ok(named.or(find_numeric(FieldRole::Unknown))),
    }
}
