//! Finds how a file splits its rows and which legend it uses. The first lines vote, each for what
//! explains nearly all of it, so neither a title nor a typo can sway the result.

use std::cmp::Reverse;

use memchr::memchr;

use super::legend::{HASH_LEGEND, LEGENDS, Legend, MOVING_AI, Table};
use super::symbols::{
    self, BLANK, LINE_HEAD, MOST_NAMES, SAMPLE, Split, Splitter, Symbol, WORD, trim, words,
};
use crate::format::hints::Hints;
use crate::format::lines::head;
use crate::format::number::is_number;
use crate::maze::Tile;

/// Any line can be read as packed, so one that fits another split counts for more there.
const PLAIN_VOTE: usize = 2;
const SEPARATED_VOTE: usize = 3;
const SPACED_VOTE: usize = 4;
/// So many walls in a row make a solid one, as in `# # #`.
const SOLID_WALL: usize = 3;

/// One way to read the rows.
pub struct Choice<'a> {
    pub splitter: Splitter<'a>,
    pub legend: &'static Legend,
    /// What `--wall` says, if it was given.
    pub wall: Option<&'a str>,
    /// The symbols that belong in this file's rows.
    pub familiar: Table,
}

/// How well a choice fits. The fields are compared in order, so the first matters most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    votes: usize,
    /// How many of the voters' cells are in the legend itself.
    known: usize,
    has_wall: bool,
}

impl Choice<'_> {
    /// Whether three quarters of the `cells` are familiar. Blanks count neither way, unless they
    /// show that a row is not packed.
    pub fn explains(&self, cells: &[Symbol]) -> bool {
        let split = self.splitter.split;
        let ignores_blanks = self.familiar.knows(BLANK) || split == Split::Separated;
        let counted = cells.iter().filter(|&&symbol| symbol != BLANK || !ignores_blanks);
        let known = counted.clone().filter(|&&symbol| self.familiar.knows(symbol)).count();
        let is_misaligned = split == Split::Spaced && cells.contains(&WORD);
        known > 0 && known * 4 >= counted.count() * 3 && !is_misaligned
    }

    /// Whether `symbol` is open and can be seen.
    pub fn is_drawn_open(&self, symbol: Symbol) -> bool {
        symbol != BLANK && self.familiar.get(symbol) == Some(Tile::Open)
    }

    /// `unseen` is text that may hold symbols which the `lines` do not.
    fn score(&self, lines: &[Vec<Symbol>], unseen: &str) -> Option<Score> {
        let voters: Vec<&[Symbol]> =
            lines.iter().map(|line| trim(line).1).filter(|cells| self.explains(cells)).collect();
        let cells = || voters.iter().flat_map(|cells| cells.iter().copied());
        let is_used = |&it: &Symbol| {
            cells().any(|cell| cell == it) || memchr(it, unseen.as_bytes()).is_some()
        };
        let is_wall = |cell: &Symbol| self.familiar.get(*cell) == Some(Tile::Wall);
        let is_drawn = |cells: &[Symbol]| cells.iter().any(|&it| self.is_drawn_open(it));
        // Only a wall drawn as `# # #` tells spaced cells from packed ones that are mostly open.
        let is_solid = |cells: &&[Symbol]| cells.len() >= SOLID_WALL && cells.iter().all(is_wall);
        let is_possible = self.splitter.split != Split::Spaced
            || (self.familiar.knows(BLANK) && voters.iter().any(is_solid));
        // Spaced cells never touch. Where they do, they come out as a word among the walls.
        let do_cells_touch = lines
            .iter()
            .any(|it| it.contains(&WORD) && it.iter().filter(|it| is_wall(it)).count() > 1);
        let weight = |cells: &&[Symbol]| match self.splitter.split {
            // A title may be all marks, as "BFS" is.
            _ if !is_drawn(cells) && !cells.iter().any(is_wall) => 0,
            Split::Spaced if !do_cells_touch => SPACED_VOTE,
            // `# . #` could be five packed cells, but whoever draws dots does not mean the spaces.
            Split::Separated if cells.len() > 1 && is_drawn(cells) => SEPARATED_VOTE,
            _ => PLAIN_VOTE,
        };
        if !is_possible || voters.is_empty() || !self.legend.needs.iter().all(is_used) {
            return None;
        }
        let (legend, wall) = (self.legend.table(&[]), self.legend.walls()[0]);
        Some(Score {
            votes: voters.iter().map(weight).sum(),
            known: cells().filter(|&cell| cell != BLANK && legend.knows(cell)).count(),
            has_wall: is_used(&wall) || is_used(&wall.to_ascii_lowercase()),
        })
    }
}

/// The best way to read `sample`, the first rows or lines of `text`.
pub fn elect<'a>(text: &str, sample: &[&'a str], hints: &'a Hints) -> Option<Choice<'a>> {
    let is_map = sample.first()?.trim().eq_ignore_ascii_case("type octile");
    let is_whole = sample.len() < SAMPLE && sample.iter().all(|line| line.len() <= LINE_HEAD);
    let sample: Vec<&str> = sample.iter().map(|line| head(line.trim_start(), LINE_HEAD)).collect();
    let wall = hints.wall.as_deref().filter(|wall| !wall.is_empty());
    let walls = wall.map_or_default(|wall| named_walls(wall, &sample));
    let names = names(&sample, &walls, hints);
    let mut choices = Vec::new();
    for split in [Split::Spaced, Split::Packed, Split::Separated] {
        let splitter = Splitter { split, names: names.clone() };
        let mut lines = vec![Vec::new(); sample.len()];
        sample.iter().zip(&mut lines).for_each(|(line, symbols)| splitter.split(line, symbols));
        let walls: Vec<Symbol> = walls.iter().map(|wall| splitter.symbol(wall)).collect();
        let own = if walls.is_empty() { Vec::new() } else { own_symbols(&sample, &lines, &walls) };
        for legend in if is_map { &MOVING_AI[..] } else { &LEGENDS } {
            let ends = hints.end_symbols();
            let marked =
                legend.table(&walls).or(ends.map(|name| splitter.symbol(name)), Tile::Start);
            let familiar = marked.or(own.iter().copied(), Tile::Open);
            let choice = Choice { splitter: splitter.clone(), legend, wall, familiar };
            let score = choice.score(&lines, if is_whole { "" } else { text });
            choices.extend(score.map(|score| (score, choice)));
        }
    }
    winner(choices, wall.is_some())
}

/// The best of the `choices`, or the first of those that are equally good.
///
/// With `--wall` every legend explains the rows, so votes cannot tell legends apart. Then the votes
/// for one legend choose the split, and the marks choose the legend.
fn winner(choices: Vec<(Score, Choice<'_>)>, has_named_walls: bool) -> Option<Choice<'_>> {
    let chooses_split = |it: &Choice| !has_named_walls || std::ptr::eq(it.legend, HASH_LEGEND);
    let (_, best) =
        choices.iter().min_by_key(|(score, it)| Reverse((chooses_split(it), *score)))?;
    let split = best.splitter.split;
    let rivals = choices.into_iter().filter(|(_, choice)| choice.splitter.split == split);
    let rank = |score: Score| if has_named_walls { Score { votes: 0, ..score } } else { score };
    rivals.min_by_key(|&(score, _)| Reverse(rank(score))).map(|(_, choice)| choice)
}

/// `--wall` names one cell if the file has such a cell, as with 255. Otherwise it names characters.
fn named_walls<'a>(wall: &'a str, sample: &[&str]) -> Vec<&'a str> {
    let is_cell = |line: &&str| words(line).nth(1).is_some() && words(line).any(|it| it == wall);
    let is_negative = wall.parse().is_ok_and(i32::is_negative);
    let lines = sample.iter().copied().filter(is_cell).count();
    // One line of several may be a header that holds the same number by chance.
    if is_negative || lines >= sample.len().min(2) {
        vec![wall]
    } else {
        symbols::characters(wall).chain([wall]).collect()
    }
}

/// The cells that need a symbol of their own: those in the hints and, with `--wall`, the file's.
fn names<'a>(sample: &[&'a str], walls: &[&'a str], hints: &'a Hints) -> Vec<&'a str> {
    let ends = hints.end_symbols();
    let own = sample.iter().filter(|_| !walls.is_empty()).flat_map(|line| {
        let numbers = words(line).filter(|&word| is_number(word) && word != line.trim());
        symbols::characters(line).chain(numbers)
    });
    let mut names = Vec::new();
    for name in walls.iter().copied().chain(ends).chain(own) {
        if name.len() > 1 && names.len() < MOST_NAMES && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// With `--wall`, a file may use any symbols. They are those of its typical lines with a wall.
fn own_symbols(sample: &[&str], lines: &[Vec<Symbol>], walls: &[Symbol]) -> Vec<Symbol> {
    let is_wall = |symbol: &Symbol| walls.iter().any(|wall| wall.eq_ignore_ascii_case(symbol));
    let is_phrase = |text: &str| words(text).any(is_word) && words(text).nth(1).is_some();
    let rows = lines.iter().zip(sample).filter(|(_, text)| !is_phrase(text));
    let mut rows: Vec<_> = rows.map(|(symbols, _)| symbols).collect();
    if rows.iter().any(|row| row.iter().any(is_wall)) {
        rows.retain(|row| row.iter().any(is_wall));
    }
    let width = typical(&rows.iter().map(|row| row.len()).collect::<Vec<_>>());
    let cells = rows.into_iter().filter(|row| row.len() == width).flatten().copied();
    cells.filter(|symbol| !b",;|\"'".contains(symbol)).collect()
}

/// Whether `word` is three letters or more, and not all the same.
pub fn is_word(word: &str) -> bool {
    let word = word.trim_matches(|edge: char| ".:!()".contains(edge));
    word.chars().all(char::is_alphabetic)
        && word.chars().nth(2).is_some()
        && !word.chars().all(|letter| word.starts_with(letter))
}

/// The width that holds the most cells, or of several such the first.
pub fn typical(widths: &[usize]) -> usize {
    let cells = |width: usize| widths.iter().filter(|&&other| other == width).sum::<usize>();
    widths.iter().copied().min_by_key(|&width| Reverse(cells(width))).unwrap_or(0)
}
