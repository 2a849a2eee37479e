//! Finds the nodes of a graph by the names that a program prints.

use foldhash::HashMap;

use super::vocabulary::{Tags, is_chinese, split_words};
use crate::graph::Graph;
use crate::maze::Node;

#[derive(Default)]
pub struct NameTable {
    /// The names that are integers. The lexer reads these as numbers, since only the context tells
    /// node 3 from a length of 3.
    numeric: HashMap<i64, Node>,
    textual: HashMap<Box<str>, Node>,
    /// The distinct byte lengths of the `textual` names, in descending order.
    lengths: Vec<usize>,
    starts: Vec<Node>,
}

/// Chinese has no spaces, so a Chinese name may end anywhere.
fn is_word_character(symbol: char) -> bool {
    symbol == '_' || symbol.is_alphanumeric() && !is_chinese(symbol)
}

impl NameTable {
    /// `normalize` is the function that the lexer applies to each line.
    pub fn new(graph: &Graph, normalize: impl Fn(&str) -> Box<str>) -> Self {
        let mut table = Self { starts: graph.starts.clone(), ..Self::default() };
        for node in graph.nodes() {
            let name = graph.name(node);
            match name.parse::<i32>().ok().filter(|number| number.to_string() == name) {
                Some(number) => table.numeric.insert(number.into(), node),
                None => table.textual.insert(normalize(name), node),
            };
        }
        table.lengths = table.textual.keys().map(|name| name.len()).collect();
        table.lengths.sort_unstable_by(|left, right| right.cmp(left));
        table.lengths.dedup();
        table
    }

    pub fn has_numeric_names(&self) -> bool {
        !self.numeric.is_empty()
    }

    pub fn find_numeric(&self, number: i64) -> Option<Node> {
        self.numeric.get(&number).copied()
    }

    /// The node with the longest name that `text` begins with, and the byte length of that name.
    pub fn find_prefix(&self, text: &str) -> Option<(Node, usize)> {
        self.lengths.iter().find_map(|&length| {
            let (name, rest) = text.split_at_checked(length)?;
            let node = *self.textual.get(name)?;
            let continues =
                name.ends_with(is_word_character) && rest.starts_with(is_word_character);
            // As in "A shortest path" and "A* search".
            let is_prose = || {
                let next_word =
                    split_words(rest).next().filter(|word| rest.get(1..=word.len()) == Some(word));
                let next_tags = next_word.map_or_default(Tags::from_word);
                rest.starts_with("* ") || next_tags.intersects(Tags::PATH | Tags::SHORTEST)
            };
            (!(continues || name.eq_ignore_ascii_case("a") && is_prose())).then_some((node, length))
        })
    }

    /// The nodes of a word such as `ABDC`, if it begins with a start.
    pub fn split_letters(&self, word: &str) -> Option<Vec<Node>> {
        let is_uppercase = word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_uppercase());
        if !is_uppercase || ["BFS", "DFS"].contains(&word) {
            return None;
        }
        let letters = (0..word.len()).map(|index| self.textual.get(&word[index..=index]).copied());
        letters.collect::<Option<Vec<Node>>>().filter(|nodes| self.starts.contains(&nodes[0]))
    }
}
