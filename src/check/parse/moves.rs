//! Finds a path that is printed as moves: `DDRU`, compass points, arrows or words, perhaps with counts.

use std::ops::Range;

use foldhash::HashMap;

use super::output::Output;
use super::vocabulary::{Tags, parse_moves};
use crate::maze::Direction;

pub struct MoveList {
    /// The possible readings: with each number as the count of a move, and without the numbers.
    pub readings: Vec<Vec<Direction>>,
    pub records: Range<usize>,
    /// The tags of the other words on its first line.
    pub tags: Tags,
}

/// The moves of each of `records`. Consecutive records with one move each make one list.
pub fn find(output: &Output, records: impl Iterator<Item = usize>) -> Vec<MoveList> {
    let mut parsed = HashMap::default();
    let mut with_moves = Vec::new();
    for record in records {
        let text = output.template(record).text.as_str();
        if let Some((moves, tags)) = parsed.entry(text).or_insert_with(|| parse_line(text)) {
            with_moves.push((record, moves.clone(), *tags));
        }
    }
    let lists = with_moves.chunk_by(|(record, moves, _), (next, next_moves, _)| {
        record + 1 == *next && moves.len() == 1 && next_moves.len() == 1
    });
    let to_list = |run: &[(usize, Vec<Direction>, Tags)]| {
        let records = run[0].0..run[0].0 + run.len();
        let moves: Vec<Direction> = run.iter().flat_map(|(_, moves, _)| moves).copied().collect();
        let values =
            output.record_values(records.start).start..output.record_values(records.end - 1).end;
        let counted = repeat_moves(&moves, output, values);
        MoveList { readings: counted.into_iter().chain([moves]).collect(), records, tags: run[0].2 }
    };
    lists.map(to_list).collect()
}

/// "down 2, right 3" as five moves, where `counts` are the indices of the numbers.
fn repeat_moves(
    moves: &[Direction],
    output: &Output,
    counts: Range<usize>,
) -> Option<Vec<Direction>> {
    if counts.len() != moves.len() {
        return None;
    }
    let mut repeated = Vec::new();
    for (&direction, index) in moves.iter().zip(counts) {
        let count =
            u8::try_from(output.values[index].to_integer()?).ok().filter(|&count| count > 0)?;
        repeated.extend(std::iter::repeat_n(direction, count.into()));
    }
    Some(repeated)
}

/// The longest run of moves on a line, and the tags of the other words.
fn parse_line(line: &str) -> Option<(Vec<Direction>, Tags)> {
    let text = line.replace("->", " ").replace("<-", " ").replace("=>", " ");
    let text = text.replace(['走', '步'], " ");
    // Between words, an arrow is a separator. The `v` of `^v<>` is an arrow, not a letter.
    let split_part = |part: &'_ str| -> Vec<String> {
        let has_letters = part.contains(|symbol: char| symbol.is_alphabetic() && symbol != 'v');
        let is_symbol =
            |symbol: char| symbol.is_alphabetic() || !has_letters && "↑↓←→^<>".contains(symbol);
        part.split(|symbol| !is_symbol(symbol))
            .filter(|word| !word.is_empty())
            .map(String::from)
            .collect()
    };
    let words: Vec<String> = text.split([':', '=']).flat_map(split_part).collect();
    // S and E are the ends of the maze, unless they stand among compass points or under a label.
    let is_compass = |word: &String| word.chars().all(|letter| "NSWE".contains(letter));
    let after_label = split_part(text.rsplit([':', '=']).next().unwrap_or_default());
    let has_compass_points = after_label.iter().all(is_compass)
        && (text.contains(['N', 'W']) && after_label.len() > 1
            || Tags::from_text(line).intersects(Tags::PATH | Tags::MOVE_UNIT | Tags::STEPS));
    let parse = |word: &String| {
        parse_moves(word)
            .filter(|_| has_compass_points || !["S", "E", "SE", "ES"].contains(&word.as_str()))
    };
    let parsed: Vec<Option<Vec<Direction>>> = words.iter().map(parse).collect();
    let runs = parsed
        .split(Option::is_none)
        .map(|run| run.iter().flatten().flatten().copied().collect::<Vec<_>>());
    let moves = runs.max_by_key(Vec::len).filter(|moves| !moves.is_empty())?;
    let other_words = words.iter().zip(&parsed).filter(|(_, moves)| moves.is_none());
    Some((moves, other_words.map(|(word, _)| Tags::from_word(word)).collect()))
}
