//! Finds the blocks of lines that have a token for each cell of the maze, such as an echo of it, the
//! maze with a path drawn in, or a table of distances.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use strum::VariantArray;

use super::lexer::{NUMBER, Number};
use super::output::Output;
use super::vocabulary::split_words;
use crate::format::number::parse_number;
use crate::maze::{Maze, Size, Tile};

/// Grid detection is skipped for a larger maze.
const MAX_CELLS: usize = 1 << 22;
const BARS: [char; 2] = ['|', '│'];
const RULE_CHARACTERS: &str = "-=+|: ─━═│┼├┤┌┐└┘┬┴";
/// The words that may be the token of a cell.
const CELL_WORDS: [&str; 8] = ["inf", "infinity", "nan", "none", "null", "true", "false", "wall"];

pub struct Grid<'a> {
    /// One for each cell, in reading order.
    pub tokens: Vec<Cow<'a, str>>,
    /// The line of each row.
    pub lines: Vec<usize>,
    /// The indices of its values, and of those in a line of column numbers above it.
    pub values: Range<usize>,
    /// Whether no line next to it could be a row too.
    pub is_isolated: bool,
    /// Whether its tokens have separators between them.
    pub is_delimited: bool,
    /// Whether its rows have brackets or bars around them.
    pub is_bracketed: bool,
}

/// The ways in which a line may hold the cells of a row.
#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
enum RowFormat {
    /// `0, 1, 12`
    Delimited,
    /// `| 0 |   | 12 |`, where a cell may be blank.
    Ruled,
    /// `3 | 0 1 12`
    Numbered,
    /// `# S`, where open cells may be spaces, which the end of a line loses.
    Characters,
    /// `##  S `
    DoubleWidth,
}

impl RowFormat {
    /// The tokens of `line`, if it is a row of `cols` cells.
    fn parse(self, line: &str, cols: usize) -> Option<Vec<&str>> {
        let pad_characters = |width: usize| {
            let characters =
                line.char_indices().map(|(index, symbol)| &line[index..][..symbol.len_utf8()]);
            let mut characters: Vec<&str> = characters.take(width + 1).collect();
            characters.resize(width.max(characters.len()), " ");
            characters
        };
        let tokens = match self {
            Self::Delimited => split_tokens(line).take(cols + 1).collect(),
            Self::Ruled => {
                let inner = line.trim().strip_circumfix(BARS, BARS)?;
                let cells: Vec<&str> =
                    inner.split(BARS).map(|cell| cell.trim().trim_matches('\'')).collect();
                match cells[..] {
                    // `|S.#|` has one frame around the whole row.
                    [row] if cols > 1 => return Self::Characters.parse(row, cols),
                    // The first may be the row number.
                    _ => cells[usize::from(cells.len() == cols + 1)..].to_vec(),
                }
            }
            Self::Numbered => {
                let mut tokens = split_tokens(line);
                tokens.next()?.parse::<u32>().ok()?;
                tokens.take(cols + 1).collect()
            }
            Self::Characters => pad_characters(cols),
            Self::DoubleWidth => {
                let characters = pad_characters(2 * cols);
                let merge = |pair: &[_]| match *pair {
                    [first, second] if second == " " || second == first => Some(first),
                    _ => None,
                };
                characters.chunks(2).map(merge).collect::<Option<_>>()?
            }
        };
        (tokens.len() == cols && !tokens.iter().any(|token| token.contains(['[', ']', ','])))
            .then_some(tokens)
    }
}

fn split_tokens(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |symbol: char| symbol.is_whitespace() || ",;:|│[]'\"".contains(symbol);
    line.split(is_separator).filter(|token| !token.is_empty())
}

/// `line` without a label such as "Row 3:", or `None` if it has other words or a cell in parentheses.
fn strip_row_label(line: &str, cols: usize) -> Option<&str> {
    let row = line
        .split_once(':')
        .filter(|(label, _)| label.contains(char::is_numeric))
        .map_or(line, |(_, row)| row.trim_start());
    // `XX` is one symbol drawn wide, and `S**E` or `SE` a row of symbols.
    let is_word = |word: &str| {
        word.chars().filter(|symbol| !symbol.is_uppercase() && !"vox".contains(*symbol)).count() > 1
            && !CELL_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
    };
    let has_row_length = row.len() >= cols.div_ceil(2);
    (has_row_length && !row.contains(['(', '（']) && !split_words(row).any(is_word))
        .then(|| row.trim_end())
}

fn is_rule(line: &str) -> bool {
    line.chars().all(|symbol| RULE_CHARACTERS.contains(symbol))
        && line.contains(['-', '=', '─', '━', '═'])
}

/// Calls `visit` with each block of lines that could be a grid of `size`. Blocks may overlap.
pub fn visit_grids<'a>(output: &'a Output, size: Size, mut visit: impl FnMut(Grid<'a>)) {
    let (rows, cols) = (size.floors() * size.rows(), size.cols());
    if size.count() > MAX_CELLS {
        return;
    }
    // Each line with its position among the lines that are no rule.
    let lines =
        (0..output.line_count()).filter(|&line| !is_rule(output.line_text(line))).enumerate();
    let candidates: Vec<(usize, usize, &str)> = lines
        .filter_map(|(position, line)| {
            Some((position, line, strip_row_label(output.line_text(line), cols)?))
        })
        .collect();
    // A blank line and a name may stand between two floors.
    let max_gap = if size.floors() > 1 { 3 } else { 1 };
    for &format in RowFormat::VARIANTS {
        let parsed: Vec<_> =
            candidates.iter().filter(|(_, _, text)| format.parse(text, cols).is_some()).collect();
        for run in parsed.chunk_by(|row, next| next.0 - row.0 <= max_gap) {
            // Column numbers or a remark may be as long as a row, so blocks are cut from both ends.
            let from_top = run.chunks_exact(rows).take(usize::from(run.len() % rows != 0));
            for block in run.rchunks_exact(rows).chain(from_top) {
                let lines: Vec<usize> = block.iter().map(|(_, line, _)| *line).collect();
                let tokens = block.iter().filter_map(|(_, _, text)| format.parse(text, cols));
                let first_line = find_column_numbers(output, lines[0], cols).unwrap_or(lines[0]);
                visit(Grid {
                    tokens: tokens.flatten().map(Cow::from).collect(),
                    values: output.line_values(first_line..lines[rows - 1] + 1),
                    is_bracketed: format == RowFormat::Ruled
                        || block[0].2.trim_start().starts_with("[["),
                    lines,
                    is_isolated: run.len() <= rows + 1,
                    is_delimited: !matches!(format, RowFormat::Characters | RowFormat::DoubleWidth),
                });
            }
        }
    }
    (0..output.record_count())
        .filter_map(|record| parse_nested_list(output, record, size))
        .for_each(visit);
}

/// The line above `first_row` that numbers the columns, if there is one.
fn find_column_numbers(output: &Output, first_row: usize, cols: usize) -> Option<usize> {
    let line = (0..first_row).rev().take(2).find(|&line| !is_rule(output.line_text(line)))?;
    let digits: String = output.line_text(line).matches(char::is_numeric).collect();
    let is_sequence = |first: usize, modulus: usize| {
        digits == (first..first + cols).map(|col| (col % modulus).to_string()).collect::<String>()
    };
    (cols > 1 && (is_sequence(0, usize::MAX) || is_sequence(1, usize::MAX) || is_sequence(0, 10)))
        .then_some(line)
}

/// A whole grid in one record, such as `[[0, 1], [1, 2]]`.
fn parse_nested_list<'a>(output: &'a Output, record: usize, size: Size) -> Option<Grid<'a>> {
    let (lines, text) = (output.record_lines(record), output.template(record).text.as_str());
    let (start, _) = text.rmatch_indices("[[").next().filter(|_| text.len() > 2 * size.count())?;
    let list = &text[start..start + text[start..].find("]]")?];
    let first = output.record_values(record).start + text[..start].matches(NUMBER).count();
    let mut numbers = output.values[first..].iter().map(|number| number.value.to_string());
    let to_token = |token: &'a str| {
        if token == "\0" { numbers.next().map(Cow::from) } else { Some(token.into()) }
    };
    let tokens: Vec<Cow<str>> = split_tokens(list).filter_map(to_token).collect();
    let is_grid = tokens.len() == size.count()
        && list.split(']').all(|row| split_tokens(row).count() == size.cols());
    let (lines, values) = (
        vec![lines.start; size.count() / size.cols()],
        first..first + list.matches(NUMBER).count(),
    );
    is_grid.then_some(Grid {
        tokens,
        lines,
        values,
        is_isolated: true,
        is_delimited: true,
        is_bracketed: true,
    })
}

/// Whether `token` is the cost of each cell at the indices `cells`.
pub fn shows_costs(maze: &Maze, token: &str, cells: &[usize]) -> bool {
    cells.iter().all(|&index| token.parse() == Ok(maze.cost(maze.size().cell(index))))
}

impl Grid<'_> {
    /// The token of the cell at `index`, if it is a finite number.
    pub fn parse_number(&self, index: usize) -> Option<Number> {
        let token = &self.tokens[index];
        let decimals = token.split_once('.').map_or(0, |(_, digits)| digits.len());
        let value = parse_number(token)?;
        Some(Number { value, decimals: decimals.try_into().ok()? })
    }

    /// The indices of the cells whose tile matches `predicate`, by their tokens.
    pub fn group_by_token(
        &self,
        maze: &Maze,
        predicate: impl Fn(Tile) -> bool,
    ) -> BTreeMap<&str, Vec<usize>> {
        let mut cells = BTreeMap::<&str, Vec<usize>>::new();
        for (index, _) in maze.tiles().iter().enumerate().filter(|(_, tile)| predicate(**tile)) {
            cells.entry(&self.tokens[index]).or_default().push(index);
        }
        cells
    }

    /// The token that most walls have.
    pub fn find_wall_token(&self, maze: &Maze) -> Option<&str> {
        let walls = self.group_by_token(maze, |tile| tile == Tile::Wall).into_iter();
        walls.max_by_key(|(token, cells)| (*token == "#", cells.len())).map(|(token, _)| token)
    }

    /// Whether it has the maze's walls or ends, and so is not merely some lines of the right length.
    pub fn depicts(&self, maze: &Maze) -> bool {
        let wall = self.find_wall_token(maze);
        let has_token = |tile: Tile, token: &str| {
            self.group_by_token(maze, |other| other == tile).contains_key(token)
        };
        if wall.is_some_and(|wall| has_token(Tile::Open, wall)) {
            return false;
        }
        let is_symbol =
            |token: &str| !token.trim().is_empty() && !token.contains(char::is_alphanumeric);
        // A path may be drawn over an end, or over both.
        let is_mark = |token: &str| ["S", "E", "*"].contains(&token);
        let has_only_symbols = self
            .tokens
            .iter()
            .all(|token| is_mark(token) || !token.contains(char::is_alphanumeric));
        wall.is_some_and(is_symbol)
            && self.group_by_token(maze, |tile| tile == Tile::Wall).len() <= 2
            || has_token(Tile::Start, "S") && has_token(Tile::Goal, "E")
            || has_only_symbols && self.tokens.iter().any(|token| is_mark(token))
    }
}
