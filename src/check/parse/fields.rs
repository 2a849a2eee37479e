//! Parses a template into fields. A field is a number, a run of numbers or a list of nodes, with the
//! tags of the words that label it.

use std::ops::Range;

use super::lexer::PLACEHOLDERS;
use super::vocabulary::{Tags, is_chinese, parse_moves, split_words};

/// These end a clause, and with it a label.
const CLAUSE_BREAKS: [char; 8] = [',', ';', '|', '.', '!', '?', ']', '\n'];
/// The maximum length in bytes of a unit after a number.
const MAX_UNIT_LENGTH: usize = 30;

/// How a node is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NodeSyntax {
    /// As a cell with this number of coordinates.
    Coordinates(usize),
    Names,
    /// By names of which some are integers, so that any number may be a node.
    NumericNames,
}

impl NodeSyntax {
    /// The count of values in one node.
    pub const fn arity(self) -> usize {
        if let Self::Coordinates(arity) = self { arity } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldKind {
    Scalar,
    /// Several numbers with no brackets to group them, such as `0 1 2`. They may be nodes.
    Numbers,
    Nodes,
}

pub struct Field {
    /// Its values, as offsets in those of its record.
    pub values: Range<usize>,
    pub kind: FieldKind,
    pub tags: Tags,
    /// The same for the fields that one print statement writes at one position.
    pub key: String,
    /// The axis that labels each coordinate of its first node, if any does.
    pub axes: Vec<Tags>,
    /// Whether only punctuation other than a colon separates it from the previous field.
    pub continues_previous: bool,
}

pub fn has_arrow(text: &str) -> bool {
    ["->", "=>", "<-", "→", "←", "⇒"].iter().any(|arrow| text.contains(arrow))
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// The count of colons and equals signs that are no part of an arrow.
fn count_assignments(text: &str) -> usize {
    text.matches([':', '=']).count() - text.matches("=>").count()
}

fn starts_with_assignment(text: &str) -> bool {
    let text = text.trim_start_matches([' ', '"', '\'', ']', ')']);
    text.starts_with([':', '=']) && !text.starts_with("=>")
}

/// The byte length of the unit that `gap` begins with, as in "5 steps" and "2 connected components".
fn measure_leading_unit(gap: &str) -> usize {
    let is_unit_end = |&end: &usize| {
        let (text, rest) = gap.split_at(end);
        let units = match split_words(text).count() {
            1 => Tags::PATH_UNIT | Tags::RESOURCE_UNIT | Tags::COMPONENTS,
            2 => Tags::COMPONENTS,
            _ => Tags::empty(),
        };
        // A Chinese unit is not followed by a space.
        let ends_word = text.ends_with(is_chinese) || !rest.starts_with(char::is_alphabetic);
        ends_word && Tags::from_last_word(text).intersects(units) && !starts_with_assignment(rest)
    };
    let letters =
        gap.char_indices().take_while(|&(_, symbol)| symbol.is_alphabetic() || symbol == ' ');
    let ends = letters
        .filter(|&(_, symbol)| symbol != ' ')
        .map(|(index, symbol)| index + symbol.len_utf8());
    ends.take_while(|&end| end <= MAX_UNIT_LENGTH).find(is_unit_end).unwrap_or(0)
}

/// Splits the `gap` after a value into the suffix of that value and the text before the next value.
fn split_gap(gap: &str, is_last: bool) -> (&str, &str) {
    let gap = gap.trim_start_matches([')', ']', '}', '"', '\'']);
    let suffix_end = gap.find(|symbol| CLAUSE_BREAKS.contains(&symbol) || "():=".contains(symbol));
    match suffix_end {
        Some(end) if !gap[end..].starts_with([':', '=']) => gap.split_at(end),
        None if is_last => (gap, ""),
        _ => gap.split_at(measure_leading_unit(gap)),
    }
}

/// The last clause of `text` that has letters, without any prompt for input.
fn find_label(text: &str) -> &str {
    let is_prompt =
        |part: &&str| part.ends_with(':') && Tags::from_text(part).contains(Tags::PROMPT);
    let text = &text[text.split_inclusive(':').take_while(is_prompt).map(str::len).sum()..];
    let last_letter = text.rfind(char::is_alphabetic).unwrap_or(0);
    &text[text[..last_letter].rfind(CLAUSE_BREAKS).map_or(0, |index| index + 1)..]
}

struct Parser<'a> {
    syntax: NodeSyntax,
    /// The text before each value, and then the text after the last.
    gaps: Vec<&'a str>,
    is_name: &'a [bool],
    /// Whether several values are followed by a colon, as the keys of a mapping are.
    is_mapping: bool,
    /// The words of the last label.
    words: String,
}

/// `is_name` says of each value in `template` whether it is the name of a node.
pub fn parse(template: &str, is_name: &[bool], syntax: NodeSyntax) -> Vec<Field> {
    let gaps: Vec<&str> = template.split(PLACEHOLDERS).collect();
    let is_mapping = gaps[1..].iter().filter(|gap| starts_with_assignment(gap)).count() > 1;
    let mut parser = Parser { syntax, gaps, is_name, is_mapping, words: String::new() };
    let mut fields = Vec::new();
    for (values, kind) in parser.group_values() {
        fields.push(parser.label_field(values, kind, fields.last()));
    }
    fields
}

impl Parser<'_> {
    /// The axis that the word before value `index` names or, as in "第 3 行", the word after it.
    fn find_axis(&self, index: usize) -> Tags {
        let tags = match self.gaps[index].trim_end() {
            _ if self.syntax.arity() == 1 => Tags::empty(),
            gap if gap.ends_with('第') => Tags::from_text(self.gaps[index + 1]),
            gap => Tags::from_last_word(gap),
        };
        let is_floor = tags.contains(Tags::DEPTH) && self.syntax.arity() == 3;
        if is_floor { Tags::FLOOR } else { tags & Tags::AXIS }
    }

    /// Whether the gap before value `index` may separate two nodes of one list.
    fn is_link(&self, index: usize) -> bool {
        let (gap, arity) = (self.gaps[index], self.syntax.arity());
        let is_linking = |word| match Tags::from_word(word) {
            tags if tags.contains(Tags::LINK) => true,
            tags => arity > 1 && (tags.intersects(Tags::AXIS) || parse_moves(word).is_some()),
        };
        // In "B  A -> B" the arrow binds more tightly than the space.
        let nearby = index.saturating_sub(arity).max(1)..self.is_name.len().min(index + arity + 1);
        let is_key = self.is_mapping
            && self.gaps.get(index + arity).is_some_and(|gap| starts_with_assignment(gap));
        split_words(gap).all(is_linking)
            && count_assignments(gap) <= usize::from(!self.find_axis(index).is_empty())
            && (has_arrow(gap) || !self.gaps[nearby].iter().any(|gap| has_arrow(gap)))
            && !(is_key || gap.starts_with(". "))
    }

    /// Whether number `index` belongs to the same tuple as the number before it.
    fn continues_tuple(&self, index: usize) -> bool {
        let gap = self.gaps[index];
        let has_axes = || (index - 1..=index).all(|index| !self.find_axis(index).is_empty());
        match self.syntax.arity() {
            _ if self.is_name[index - 1] || self.is_name[index] => false,
            _ if gap == ", " && measure_leading_unit(self.gaps[index + 1]) > 0 => false,
            2.. if ["", ",", ";", "|", "x", "×", "][", "] ["].contains(&gap.trim()) => true,
            _ if gap.contains(['(', ')', '[', ']', '{', '}']) => false,
            2.. => has_axes(),
            _ => self.is_link(index) && measure_leading_unit(self.gaps[index + 1]) == 0,
        }
    }

    /// Whether the numbers in `values` are marked as names, as in "to 4", "1 -> 4" and "dist[4] = 2".
    fn has_node_label(&self, values: &Range<usize>) -> bool {
        let (before, after) = (find_label(self.gaps[values.start]), self.gaps[values.end]);
        let punctuation = before.rsplit(char::is_alphabetic).next().unwrap_or_default();
        let is_followed = values.end < self.is_name.len() || has_letters(after);
        let mut inner_gaps = self.gaps[values.start + 1..values.end].iter();
        if Tags::from_last_word(before).contains(Tags::NODE) {
            // "Distance to goal: 3" is no node.
            let is_measure = Tags::from_text(before).intersects(Tags::MEASURE | Tags::PATH_UNIT);
            return !is_measure || is_followed && count_assignments(punctuation) == 0;
        }
        let is_subscript = punctuation.contains(['[', '(', '{']) || !has_letters(before);
        is_subscript && is_followed && starts_with_assignment(after)
            || inner_gaps.any(|gap| has_arrow(gap) || has_letters(gap))
    }

    fn group_values(&self) -> Vec<(Range<usize>, FieldKind)> {
        let indices: Vec<usize> = (0..self.is_name.len()).collect();
        let mut groups: Vec<(Range<usize>, FieldKind)> = Vec::new();
        for tuple in indices.chunk_by(|_, &next| self.continues_tuple(next)) {
            let values = tuple[0]..tuple[0] + tuple.len();
            let is_node = match self.syntax {
                NodeSyntax::Coordinates(arity) => values.len() == arity,
                NodeSyntax::Names => self.is_name[tuple[0]],
                NodeSyntax::NumericNames => self.is_name[tuple[0]] || self.has_node_label(&values),
            };
            match groups.last_mut() {
                Some((list, FieldKind::Nodes)) if is_node && self.is_link(tuple[0]) => {
                    list.end = values.end;
                }
                _ if is_node => groups.push((values, FieldKind::Nodes)),
                _ if values.len() == 1 => groups.push((values, FieldKind::Scalar)),
                _ => groups.push((values, FieldKind::Numbers)),
            }
        }
        groups
    }

    fn label_field(
        &mut self,
        values: Range<usize>,
        kind: FieldKind,
        previous: Option<&Field>,
    ) -> Field {
        let (gap, after) = (self.gaps[values.start], self.gaps[values.end]);
        let label = find_label(if previous.is_some() { split_gap(gap, false).1 } else { gap });
        let (suffix, _) = split_gap(after, values.end == self.is_name.len());
        let axes: Vec<Tags> = values.clone().take(3).map(|index| self.find_axis(index)).collect();
        let has_axis = kind != FieldKind::Scalar && !axes[0].is_empty();
        // The names of a type, of its coordinates and of a direction are no label.
        let is_label_word = |word: &&str| {
            let is_syntax = has_axis && Tags::from_word(word).intersects(Tags::AXIS | Tags::LINK);
            !is_syntax
                && (kind == FieldKind::Scalar || word.len() == 1 || parse_moves(word).is_none())
        };
        let mut words: Vec<&str> = split_words(label).filter(is_label_word).collect();
        let mut tags: Tags = words.iter().map(|word| Tags::from_word(word)).collect();
        if kind == FieldKind::Scalar {
            tags = find_scalar_tags(tags, label, suffix);
        } else if !tags.contains(Tags::WORD) && !has_axis || suffix.contains(' ') {
            // In "at (0, 1) path: RD" one node is no path.
            let is_list = values.len() > self.syntax.arity();
            let of_next_value = if is_list { Tags::MEASURE } else { Tags::MEASURE | Tags::PATH };
            tags |= Tags::from_text(suffix) - of_next_value - Tags::PATH_UNIT;
        }
        let label_end = if has_axis {
            label
        } else {
            label.rsplit(char::is_alphabetic).next().unwrap_or_default()
        };
        tags.set(Tags::COLON, count_assignments(label_end) > usize::from(has_axis));
        let is_unlabelled = words.is_empty() && !has_letters(suffix);
        let starts_clause = has_letters(gap) && gap.contains(CLAUSE_BREAKS);
        match previous {
            Some(previous) if !tags.contains(Tags::WORD) && !starts_clause => {
                tags |= inherit_tags(previous, kind, tags.contains(Tags::COLON));
            }
            None if words.is_empty() => words.extend(split_words(suffix).next()),
            _ => {}
        }
        tags.set(Tags::UNLABELLED, is_unlabelled);
        if !words.is_empty() {
            self.words = words.join(" ").trim_end_matches('s').into();
        }
        // Statements share the label of a later number more often than their first words.
        let is_later_scalar = kind == FieldKind::Scalar && previous.is_some();
        let statement = if is_later_scalar { self.gaps[0].trim() } else { "" };
        let key =
            format!("{statement} {:?} {} {kind:?}", previous.map(|field| field.kind), self.words);
        let continues_previous =
            previous.is_some() && !has_letters(gap) && !tags.contains(Tags::COLON);
        Field { values, kind, tags, key, axes, continues_previous }
    }
}

/// The tags of a scalar, of which some count only next to it: a unit, and a noun that it numbers.
fn find_scalar_tags(label_tags: Tags, label: &str, suffix: &str) -> Tags {
    let mut tags = (label_tags | Tags::from_text(suffix)) - Tags::RESOURCE_UNIT - Tags::ORDINAL;
    // As in "3 ms", "time (s)" and "elapsed_ms".
    let label_unit = split_words(label).last().filter(|unit| unit.len() > 1 || label.contains('('));
    let units = split_words(suffix).next().into_iter().chain(label_unit);
    tags |= units.map(Tags::from_word).collect::<Tags>() & Tags::RESOURCE_UNIT;
    if label.trim_end_matches([' ', '#']).ends_with(char::is_alphabetic) {
        tags |= Tags::from_last_word(label) & Tags::ORDINAL;
    }
    // As in "python3", "#3" and "40%".
    let is_attached = label.ends_with(|symbol: char| symbol.is_ascii_alphabetic() || symbol == '#');
    if is_attached && !tags.intersects(Tags::MEASURE | Tags::STEPS) || suffix.starts_with('%') {
        tags |= Tags::IDENTIFIER;
    }
    tags
}

/// The tags that an unlabelled field of `kind` takes from the `previous` field.
fn inherit_tags(previous: &Field, kind: FieldKind, follows_colon: bool) -> Tags {
    let tags = previous.tags - Tags::COLON;
    let of_number =
        Tags::MEASURE | Tags::PATH_UNIT | Tags::SHORTEST | Tags::RESULT | Tags::COMPONENTS;
    match (previous.kind, kind) {
        // "Case 1: 6" labels 1, but not 6.
        (FieldKind::Scalar, FieldKind::Scalar) if follows_colon => Tags::empty(),
        (FieldKind::Scalar, FieldKind::Scalar) => tags - of_number - Tags::PATH,
        (FieldKind::Scalar, _) if !tags.contains(Tags::UNLABELLED) => {
            tags - of_number - Tags::IDENTIFIER - Tags::ORDINAL
        }
        _ => tags,
    }
}
