//! The words that label a value. No list is complete, so an unknown word may make an output unreadable,
//! but must never make it wrong or valid.

use std::sync::LazyLock;

use foldhash::HashMap;

use crate::maze::Direction::{self, Down, Left, Right, Up};

bitflags::bitflags! {
    /// What the words and the punctuation around a value say about it.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Tags: u64 {
        const PATH = 1;
        const ORDER = 1 << 1;
        const DEQUEUE = 1 << 2;
        const DISTANCE = 1 << 3;
        const COST = 1 << 4;
        /// "Length", which in a task with costs may be a cost or a count of moves.
        const LENGTH = 1 << 5;
        const SHORTEST = 1 << 6;
        /// "Steps", which may count the moves of the path or the iterations of the search.
        const STEPS = 1 << 7;
        const RESULT = 1 << 8;
        const TOTAL = 1 << 9;
        const COMPONENTS = 1 << 10;
        const MOVE_UNIT = 1 << 11;
        const CELL_UNIT = 1 << 12;
        /// A unit of time or memory.
        const RESOURCE_UNIT = 1 << 13;
        /// Labels a count of work, but also occurs in sentences about the answer.
        const COUNTER = 1 << 14;
        /// Labels a measure that the task does not ask for, such as a maximum.
        const STATISTIC = 1 << 15;
        /// Labels a number that names something, such as a test case or a student.
        const IDENTIFIER = 1 << 16;
        /// A singular noun that a sequence number may follow, as in "step 3".
        const ORDINAL = 1 << 17;
        const DEPTH = 1 << 18;
        const CONTAINER = 1 << 19;
        /// Labels intermediate state, such as a push, a parent or a relaxation.
        const STATE = 1 << 20;
        /// Marks a whole line as logging.
        const LOG = 1 << 21;
        /// Labels an echo of the input.
        const INPUT = 1 << 22;
        /// A node follows it, so on a graph with numeric names the next number is a name.
        const NODE = 1 << 23;
        const NEGATION = 1 << 24;
        const REACH = 1 << 25;
        const NO_PATH = 1 << 26;
        const CRASH = 1 << 27;
        const PROMPT = 1 << 28;
        const IN_PROGRESS = 1 << 29;
        const ROW = 1 << 30;
        const COLUMN = 1 << 31;
        const FLOOR = 1 << 32;
        /// `x` or `y`. As many students take `x` for the row as for the column.
        const X_OR_Y = 1 << 33;
        /// May stand between two nodes of one list, such as "to" or the name of a type.
        const LINK = 1 << 34;
        /// Carries no meaning, so the label of the previous value still applies.
        const CONNECTIVE = 1 << 35;
        /// Any word but a connective, known or not.
        const WORD = 1 << 36;
        /// The label ends with a colon or an equals sign.
        const COLON = 1 << 37;
        /// The field has no words of its own.
        const UNLABELLED = 1 << 38;

        const AXIS = Self::ROW.bits() | Self::COLUMN.bits() | Self::FLOOR.bits() | Self::X_OR_Y.bits();
        const MEASURE = Self::DISTANCE.bits() | Self::COST.bits() | Self::LENGTH.bits();
        const PATH_UNIT = Self::MOVE_UNIT.bits() | Self::CELL_UNIT.bits() | Self::STEPS.bits();
        const LIST = Self::PATH.bits() | Self::ORDER.bits() | Self::DEQUEUE.bits();
    }
}

const DIRECTIONS: [Direction; 4] = [Up, Down, Left, Right];
const DIRECTION_NAMES: [[&str; 4]; 7] = [
    ["up", "down", "left", "right"],
    ["north", "south", "west", "east"],
    ["arriba", "abajo", "izquierda", "derecha"],
    ["haut", "bas", "gauche", "droite"],
    ["oben", "unten", "links", "rechts"],
    ["hoch", "runter", "links", "rechts"],
    ["向上", "向下", "向左", "向右"],
];
const DIRECTION_ALPHABETS: [&str; 6] = ["UDLR", "udlr", "NSWE", "↑↓←→", "^v<>", "上下左右"];

/// No prefix in the vocabulary has more bytes.
const MAX_PREFIX_LENGTH: usize = 10;

/// Each line of the file gives a tag and its words. A word that ends in `-` is a prefix.
static VOCABULARY: LazyLock<HashMap<&str, Tags>> = LazyLock::new(|| {
    let mut vocabulary = HashMap::<&str, Tags>::default();
    for (name, words) in
        include_str!("vocabulary.tsv").lines().filter_map(|line| line.split_once('\t'))
    {
        for word in words.split(' ') {
            *vocabulary.entry(word).or_default() |= Tags::from_name(name).unwrap_or_default();
        }
    }
    vocabulary
});

pub fn is_chinese(symbol: char) -> bool {
    symbol >= '\u{2e80}' && symbol.is_alphabetic()
}

/// The words of `text`. An identifier such as `pathLength` or `path_length` is two words, and a run of
/// Chinese characters is one.
pub fn split_words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|symbol: char| !symbol.is_alphabetic());
        let mut previous = rest.chars().next()?;
        let is_boundary = |&(_, symbol): &(usize, char)| {
            let previous = std::mem::replace(&mut previous, symbol);
            !symbol.is_alphabetic() && symbol != '\''
                || is_chinese(symbol) != is_chinese(previous)
                || previous.is_lowercase() && symbol.is_uppercase()
        };
        let end = rest.char_indices().find(is_boundary).map_or(rest.len(), |(index, _)| index);
        let word;
        (word, rest) = rest.split_at(end);
        Some(word.trim_end_matches('\''))
    })
}

/// The moves that `word` spells: one by its name, or several as letters or arrows.
pub fn parse_moves(word: &str) -> Option<Vec<Direction>> {
    let by_name = |names: &[&str; 4]| names.iter().position(|name| name.eq_ignore_ascii_case(word));
    let by_letters = |alphabet: &&str| {
        let find_index = |letter| alphabet.chars().position(|known| known == letter);
        word.chars().map(|letter| Some(DIRECTIONS[find_index(letter)?])).collect()
    };
    let named = DIRECTION_NAMES.iter().find_map(by_name).map(|index| vec![DIRECTIONS[index]]);
    named.or_else(|| DIRECTION_ALPHABETS.iter().find_map(by_letters))
}

impl Tags {
    pub fn from_word(word: &str) -> Self {
        let word = word.to_lowercase();
        let look_up = |key: &str| VOCABULARY.get(key).copied().unwrap_or_default();
        let mut tags = look_up(word.trim_matches('第'));
        if word.starts_with(is_chinese) {
            // Chinese has no spaces, so its words match anywhere, except those that are mere syllables.
            let starts = word.char_indices().map(|(start, _)| &word[start..]);
            let parts =
                starts.flat_map(|rest| (1..=MAX_PREFIX_LENGTH).filter_map(|end| rest.get(..end)));
            let meanings = parts.map(look_up).filter(|tags| !tags.intersects(Self::AXIS));
            tags |= meanings.collect::<Self>() - Self::CONNECTIVE - Self::LINK;
        } else {
            let prefixes = (3..=MAX_PREFIX_LENGTH).filter_map(|end| word.get(..end));
            tags.extend(prefixes.map(|prefix| look_up(&format!("{prefix}-"))));
        }
        if tags.contains(Self::CONNECTIVE) { tags } else { tags | Self::WORD }
    }

    pub fn from_text(text: &str) -> Self {
        split_words(text).map(Self::from_word).collect()
    }

    pub fn from_last_word(text: &str) -> Self {
        split_words(text).last().map_or_default(Self::from_word)
    }
}
