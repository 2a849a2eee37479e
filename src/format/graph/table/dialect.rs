//! Detects what separates the fields of a table.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::row::{is_comment, is_space};
use crate::format::graph::value::get_content;
use crate::format::lines::{Lines, head};
use crate::format::number::is_number;

const SAMPLE_LINE_COUNT: usize = 64;
const SAMPLE_LINE_BYTES: usize = 1 << 10;
/// In order of preference, since a file with tabs or semicolons may have decimal commas.
const DELIMITERS: [char; 7] = ['\t', ';', '；', ',', '，', '、', '|'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect<'a> {
    Spaces,
    /// Like `Spaces`, but the first field is two nodes: `A-B 7`.
    Hyphenated,
    /// CSV or TSV.
    Delimited(char),
    /// Each line is this prefix and one bracket: `(1, 2)` or `G.add_edge(1, 2)`.
    Tuples(&'a str),
    /// The items of an array in source code, whatever lines they are on.
    Array,
}

/// The beginnings of the first lines of `text` that are neither blank nor comments.
pub fn sample_lines(text: &str) -> Vec<&str> {
    let lines = Lines::new(text).map(|line| line.text.trim_matches(is_space));
    let data_lines = lines.filter(|line| !line.is_empty() && !is_comment(line));
    data_lines.take(SAMPLE_LINE_COUNT).map(|line| head(line, SAMPLE_LINE_BYTES)).collect()
}

/// The delimiter that Excel's first line `sep=;` declares, and that line.
pub fn find_declared_delimiter(text: &str) -> Option<(char, &str)> {
    let line = Lines::new(text).next()?.text;
    let delimiter = line.trim_start_matches('"').strip_prefix("sep=")?.chars().next()?;
    (delimiter.is_ascii() && !delimiter.is_alphanumeric()).then_some((delimiter, line))
}

/// The prefix and the content of a line such as `(1, 2),` or `G.add_edge(1, 2);`.
pub fn split_tuple_line(line: &str) -> Option<(&str, &str)> {
    let (prefix, bracket) = line.split_at(line.find(['(', '[', '{', '（'])?);
    let bracket = bracket.split(" #").next()?.trim_end_matches([',', ';', '.', ' ']);
    let is_call = prefix.chars().all(|letter| letter.is_alphanumeric() || "._".contains(letter));
    get_content(bracket).filter(|_| is_call).map(|content| (prefix, content))
}

/// The most frequent of `values` and its frequency. Of equally frequent ones, the last.
pub fn find_mode<T: Copy + Eq + std::hash::Hash>(
    values: impl Iterator<Item = T> + Clone,
) -> Option<(T, usize)> {
    let mut counts: HashMap<T, usize> = HashMap::default();
    for value in values.clone() {
        *counts.entry(value).or_default() += 1;
    }
    values.map(|value| (value, counts[&value])).max_by_key(|&(_, count)| count)
}

impl<'a> Dialect<'a> {
    pub fn detect(text: &'a str) -> Self {
        let lines = sample_lines(text);
        let is_tuple_list = |line: &&str| {
            line.starts_with(['(', '['])
                && ["),(", "],["].iter().any(|joint| line.replace(' ', "").contains(joint))
        };
        if lines.first().is_some_and(is_tuple_list) {
            return Self::Array;
        }
        let is_majority = |count: usize| count > 0 && 2 * count >= lines.len();
        let tuples = lines.iter().filter_map(|line| split_tuple_line(line));
        let prefixes = tuples.filter(|(_, content)| content.contains([',', ' ', '，']));
        if let Some((prefix, count)) = find_mode(prefixes.map(|(prefix, _)| prefix))
            && is_majority(count)
        {
            return Self::Tuples(prefix);
        }
        let lines: Vec<String> = lines.iter().map(|line| mask_groups(line)).collect();
        let score = |delimiter: char| {
            let has_delimiter = |line: &&String| match delimiter {
                ';' | '；' => line.trim_end_matches(delimiter).contains(delimiter),
                _ => line.contains(delimiter),
            };
            let lines: Vec<&str> = lines.iter().filter(has_delimiter).map(String::as_str).collect();
            let (_, frequency) =
                find_mode(lines.iter().map(|line| line.matches(delimiter).count()))?;
            (is_majority(lines.len()) && !is_spaced(&lines, delimiter)).then_some(frequency)
        };
        let scores = DELIMITERS.into_iter().filter_map(|each| Some((each, score(each)?)));
        let best = scores.min_by_key(|&(_, score)| Reverse(score));
        best.map_or(Self::Spaces, |(delimiter, _)| Self::Delimited(delimiter))
    }
}

/// `line` without a trailing comment, and with `_` for each quoted string, attribute dictionary or
/// tuple of numbers, whose commas are not delimiters.
fn mask_groups(line: &str) -> String {
    let data = line.split_once(" # ").map(|(data, _)| data).filter(|data| data.contains(' '));
    let unescaped = data.unwrap_or(line).replace("\\\"", "_");
    let (mut masked, mut rest) = (String::new(), unescaped.as_str());
    while let Some(start) = rest.find(['"', '{', '(']) {
        let (opening, after) = rest[start..].split_at(1);
        let group = match opening {
            "\"" => after.split_once('"'),
            "{" => after.split_once('}').filter(|(content, _)| content.contains(':')),
            _ => after
                .split_once(')')
                .filter(|(content, _)| content.split(',').all(|number| is_number(number.trim()))),
        };
        masked.extend([&rest[..start], "_"]);
        rest = group.map_or(after, |(_, after_group)| after_group);
    }
    masked + rest
}

/// Whether spaces separate the fields of `lines`, although each contains the `delimiter`.
fn is_spaced(lines: &[&str], delimiter: char) -> bool {
    let is_number_list =
        |field: &str| field.trim().contains(' ') && field.split_whitespace().all(is_number);
    let count_matches =
        |predicate: &dyn Fn(&str) -> bool| lines.iter().filter(|line| predicate(line)).count();
    let is_universal = |predicate: &dyn Fn(&str) -> bool| count_matches(predicate) == lines.len();
    let has_number_lists =
        2 * count_matches(&|line| line.split(delimiter).any(is_number_list)) > lines.len();
    match delimiter {
        // `1 2,8 3,20` is a list with costs, and `A B 4,5` has a decimal comma.
        ',' if is_universal(&has_only_numeric_commas) => true,
        // `A B<tab>7`.
        '\t' => {
            let is_pair_and_cost = |line: &str| {
                line.split_once('\t')
                    .is_some_and(|(pair, cost)| pair.contains(' ') && is_number(cost))
            };
            has_number_lists || is_universal(&is_pair_and_cost)
        }
        _ => has_number_lists,
    }
}

/// Whether the first word of `line` has no comma, and each other comma precedes a number.
fn has_only_numeric_commas(line: &str) -> bool {
    let mut words = line.split_whitespace().map(|word| word.split_once(','));
    words.next() == Some(None) && words.flatten().all(|(_, number)| is_number(number))
}
