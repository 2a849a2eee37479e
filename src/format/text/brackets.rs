//! Parses source code as far as an array needs: brackets, and the rows within them.

use logos::Logos;

use super::symbols::words;
use crate::format::error::{Fault, Quote};
use crate::maze::MAX_CELLS;

/// How many brackets a reader tries as the beginning of an array. A try may read far ahead, so this
/// limit is what keeps the time linear.
pub const MAX_TRIES: usize = 200;
/// The most lists round a row: one of floors, and one of rows.
const MAX_DEPTH: usize = 2;
/// The parser gives up at so many open brackets.
const MAX_OPEN_BRACKETS: usize = 16;

/// Commas, comments and words such as `new int[]` are passed over.
#[derive(Logos, Clone, Copy, PartialEq, Eq)]
#[logos(subpattern comment = r"//[^\n\r]*[\n\r]|/\*([^*/]|/+[^*/]|\*+[^*/])*\*+/")]
#[logos(subpattern cells = r#"([^\[\]{}()"']|'[^\n]'|"[^\n]"|(?&comment))+"#)]
#[logos(skip(r"[\s,，;&!]+|(?&comment)|#[^\n\r]*|([A-Za-z]+ *)?\[\]|\(\)", allow_greedy = true))]
#[logos(skip r"new|vec|list|array|np\.array|listOf|intArrayOf|\.toCharArray")]
enum Token {
    #[regex(r"[\[{(]")]
    Open,
    #[regex(r"[\]})]")]
    Close,
    /// A pair of brackets with no other inside: one row.
    #[regex(r"\[(?&cells)\]|\{(?&cells)\}|\((?&cells)\)", allow_greedy = true)]
    Cells,
    /// A string: one row.
    #[regex(r#""[^"\n\r]*"|'[^'\n\r]*'"#)]
    Quoted,
    #[regex(r"[A-Za-z0-9_.:]+", priority = 1)]
    Other,
}

#[derive(Default)]
pub struct Array<'a> {
    /// What is inside each row's brackets or quotes.
    pub rows: Vec<&'a str>,
    /// Whether the rows are strings.
    pub is_quoted: bool,
    /// How many brackets enclose a row: none if a program printed the rows one by one.
    pub depth: usize,
    pub floors: usize,
    /// What ended the array too early, and where.
    pub fault: Option<(Fault, &'a str)>,
    /// The text that follows the array.
    pub after: &'a str,
}

/// The array that `text` begins with.
pub fn parse(text: &str) -> Array<'_> {
    let mut array = Array::default();
    let mut lexer = Token::lexer(text);
    // How many brackets are open now.
    let mut depth = 0;
    // The rows in a floor and the cells in a row, once the first of each has been read.
    let (mut height, mut width) = (0, 1);
    while let Some(token) = lexer.next().filter(|_| array.rows.len() * width <= MAX_CELLS) {
        let (part, is_first) = (lexer.slice(), array.rows.is_empty());
        match token {
            Ok(Token::Open) if depth < MAX_OPEN_BRACKETS && (is_first || depth > 0) => depth += 1,
            Ok(Token::Quoted) if depth == 0 => break,
            Ok(token @ (Token::Cells | Token::Quoted)) if is_first || depth == array.depth => {
                let row = inside(part, token);
                if is_first {
                    array.depth = depth;
                    array.is_quoted = token == Token::Quoted;
                    width = words(row).count();
                }
                array.rows.push(row);
            }
            Ok(Token::Close) if depth > 0 => {
                let ends_floor = depth == array.depth;
                if ends_floor {
                    let found = array.rows.len() - array.floors * height;
                    if array.floors > 0 && found != height {
                        array.fault = Some((Fault::FloorHeight { found, expected: height }, part));
                        break;
                    }
                    array.floors += 1;
                    height = found;
                }
                depth -= 1;
            }
            _ => {
                array.fault = (depth > 0).then(|| (Fault::Brackets(Quote::new(part)), part));
                break;
            }
        }
        array.after = lexer.remainder();
        if depth == 0 && token == Ok(Token::Close) {
            break;
        }
    }
    if array.depth > MAX_DEPTH {
        array.fault = Some((Fault::TooDeep, text));
    } else if depth > 0 && array.fault.is_none() {
        array.fault = Some((Fault::Unclosed, text));
    }
    // One lone pair of square brackets may hold a whole matrix.
    if let [matrix] = array.rows[..]
        && array.depth == 0
        && text.starts_with('[')
    {
        array.rows = matrix_rows(matrix).take(MAX_CELLS + 1).collect();
    }
    // The brackets of `list("#..#")` make no floor of it.
    if height == 1 && array.is_quoted {
        array.floors = 1;
    }
    array
}

/// The row in `part`, without its brackets or quotes. Spaces within quotes are cells, so they stay.
fn inside(part: &str, token: Token) -> &str {
    let row = part[1..part.len() - 1].trim_end_matches("\\n");
    if token == Token::Quoted { row } else { row.trim().trim_end_matches(',') }
}

/// The rows of `[0 1; 0 0]`, as MATLAB writes it. They end at a semicolon or with the line.
fn matrix_rows(matrix: &str) -> impl Iterator<Item = &str> {
    let lines = matrix.split(['\n', '\r']).filter_map(|line| line.split('%').next());
    let rows = lines.flat_map(|line| line.split(';')).map(|row| row.trim().trim_end_matches("..."));
    rows.filter(|row| !row.is_empty())
}
