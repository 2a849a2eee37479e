//! Decides from the top of a file whether it has statements, such as `A -- B` or `A: B C`, and
//! whether what was read may be a maze after all.

use foldhash::HashSet;

use super::draft::Draft;
use super::field_names::{FieldRole, get_field_role};
use super::lexer::{Token, TokenKind, tokenize};
use super::statement::strip_bullet;
use super::table::{Dialect, find_declared_delimiter, sample_lines};
use crate::format::hints::{GraphFormat, Hints};
use crate::format::lines::{Lines, head};
use crate::format::reading::GraphForm;
use crate::graph::InputEdge;

/// Lines are counted until they have this many bytes, without comments and positions.
const SAMPLE_BYTES: usize = 800;
/// A row of a maze has at most this many distinct symbols: wall, open, start and goal.
const MAX_ROW_SYMBOLS: usize = 4;
/// This many lines among edges may look like lists: `start: A` and `goal: B`.
const MAX_ENDPOINT_LINES: usize = 2;
const SAMPLE_EDGE_COUNT: usize = 1000;
const SAMPLE_NAME_COUNT: usize = 100;
/// The keys under which JSON keeps a maze.
const MAZE_KEYS: [&str; 6] = ["maze", "grid", "map", "rows", "cells", "board"];

/// How many of the first lines there are of each kind.
#[derive(Default)]
pub struct LineCounts {
    /// An arrow between two names.
    edges: usize,
    /// Those of the `edges` that cannot be a row of a maze, as `S--E` or `o---o` can.
    certain_edges: usize,
    /// Those of the `edges` that may be a title, as `S -> E` is above a maze.
    titles: usize,
    /// A colon after a name.
    lists: usize,
    /// One word, which may be a node, a title, or a row of a maze.
    words: usize,
    /// Comments that resemble rows of a maze.
    maze_rows: usize,
    /// Anything else that is not a statement.
    others: usize,
    /// If so, a quoted string alone on its line is a node, and not a row of a maze.
    has_quoted_edge: bool,
}

/// Stricter than [`Token::is_name`], which also accepts `..#.`.
fn is_likely_name(token: &Token) -> bool {
    let is_word = token.text.contains(char::is_alphanumeric) && !token.text.contains(['#', '@']);
    token.kind == TokenKind::Quoted || (token.is_name() && is_word)
}

/// A row of a maze has few distinct symbols, and repeats some.
fn resembles_maze_row(text: &str) -> bool {
    let symbol_count = text.chars().collect::<HashSet<char>>().len();
    (symbol_count <= MAX_ROW_SYMBOLS && symbol_count < text.chars().count())
        || text.contains(['.', '#'])
}

impl LineCounts {
    pub fn from_text(text: &str) -> Self {
        let (mut counts, mut remaining_bytes) = (Self::default(), SAMPLE_BYTES);
        for line in Lines::new(text) {
            let tokens: Vec<Token> = tokenize(head(line.text, SAMPLE_BYTES)).collect();
            if counts.add_line(line.text, strip_bullet(&tokens)) {
                remaining_bytes = remaining_bytes.saturating_sub(line.text.len() + 1);
            }
            if remaining_bytes == 0 {
                break;
            }
        }
        counts
    }

    /// Returns false for a line that says nothing about the form, such as a comment or a position.
    fn add_line(&mut self, text: &str, tokens: &[Token]) -> bool {
        let Some(first) = tokens.first() else {
            // A row that begins with a wall is tokenised as a comment.
            let has_cells = text.contains(['.', 'S', 'E']) || text.contains(" #");
            let has_prose =
                text.contains(|letter: char| letter.is_lowercase() || !letter.is_ascii());
            self.maze_rows += usize::from(has_cells && !has_prose);
            return has_cells && !has_prose;
        };
        let name_count = tokens.iter().take_while(|token| token.is_name()).count();
        match &tokens[name_count..] {
            _ if !is_likely_name(first) => self.others += 1,
            [arrow, next, ..]
                if arrow.is_arrow() && (is_likely_name(next) || next.kind == TokenKind::Open) =>
            {
                let mut names = tokens.iter().filter(|token| token.is_name());
                let may_be_row = names.all(|name| ["S", "E", "G", "o", "O"].contains(&name.text));
                let is_title =
                    may_be_row && arrow.kind == TokenKind::ForwardArrow && self.edges == 0;
                self.edges += 1;
                self.has_quoted_edge |= first.kind == TokenKind::Quoted;
                self.titles += usize::from(is_title);
                self.certain_edges += usize::from(!may_be_row && arrow.text != "-");
            }
            [Token { text: ":" | "：", .. }, ..] => self.lists += 1,
            [] if tokens.len() == 1 && first.kind == TokenKind::Quoted && self.has_quoted_edge => {}
            [] if tokens.len() == 1 && !resembles_maze_row(first.text) => {
                self.words += usize::from(first.text.len() > 1);
            }
            _ if tokens.iter().any(|token| ["at", "start", "goal"].contains(&token.text)) => {
                return false;
            }
            _ => self.others += 1,
        }
        true
    }

    /// [`GraphForm::Edges`] or [`GraphForm::Lists`], if the lines of `text` are mostly that.
    pub fn get_form(&self, text: &str, hints: &Hints) -> Option<GraphForm> {
        let Self { edges, titles, lists, maze_rows, others, .. } = *self;
        let is_spaced = || Dialect::detect(text) == Dialect::Spaces;
        let edges_prevail = if hints.graph {
            edges > others
                || self.certain_edges > 0 && (edges == others || is_spaced())
                || (edges == others && is_spaced())
        } else {
            (edges > titles || self.count_non_edges() == 0) && edges >= others && edges > maze_rows
        };
        let lists_prevail = lists > others + maze_rows
            || (hints.graph && lists > 0 && lists == others && is_spaced());
        let form = match hints.graph_format {
            Some(GraphFormat::Matrix) => None,
            _ if edges > 0 && edges + MAX_ENDPOINT_LINES >= lists && edges_prevail => {
                Some(GraphForm::Edges)
            }
            Some(GraphFormat::Edges) => None,
            _ => lists_prevail.then_some(GraphForm::Lists),
        };
        form.filter(|_| !is_csv(text))
    }

    pub const fn is_mostly_edges(&self) -> bool {
        self.certain_edges > self.count_non_edges()
    }

    /// The lines that may as well belong to a maze.
    const fn count_non_edges(&self) -> usize {
        self.words + self.others + self.maze_rows
    }
}

/// Whether `text`, whose lines resemble statements, is CSV with colons or dashes in its names.
fn is_csv(text: &str) -> bool {
    let Dialect::Delimited(delimiter) = Dialect::detect(text) else { return false };
    let split_line = |line| str::split(line, delimiter).map(str::trim).collect::<Vec<_>>();
    let rows: Vec<Vec<&str>> = sample_lines(text).into_iter().map(split_line).collect();
    let has_arrow = |field: &str| tokenize(field).any(|token| token.is_arrow());
    let has_colon = |field: &str| tokenize(field).any(|token| token.kind == TokenKind::Colon);
    let is_header = |row: &Vec<&str>| {
        let roles: Vec<FieldRole> = row.iter().map(|title| get_field_role(title)).collect();
        roles.contains(&FieldRole::Source)
            && roles.contains(&FieldRole::Target)
            && !row.iter().any(|title| has_arrow(title) || has_colon(title))
    };
    // In a statement, the first field would hold two nodes, and would not occur again.
    let begins_with_name = |row: &Vec<&str>| {
        let first = row[0];
        let is_list = has_colon(first) && !has_arrow(first) && !first.starts_with(['"', '\'']);
        let is_repeated = rows.iter().filter(|other| other[0] == first).count() > 1;
        let is_target = delimiter != ';' && rows.iter().any(|other| other[1..].contains(&first));
        (is_list && (is_repeated || first.contains("://")))
            || (is_target && (is_list || has_arrow(first)))
    };
    // `10:30,11:45`.
    let has_two_colon_names = |row: &Vec<&str>| {
        let is_name = |field: &&str| {
            field.matches(':').count() == 1 && !field.contains(['{', '[', '"', '\'', '-'])
        };
        delimiter != ';' && row.first_chunk::<2>().is_some_and(|pair| pair.iter().all(is_name))
    };
    find_declared_delimiter(text).is_some()
        || rows.iter().take(2).any(is_header)
        || rows.iter().any(begins_with_name)
        || rows.iter().all(has_two_colon_names)
}

/// Whether the declared nodes lead to each other and, without costs, none leads to a node twice.
/// The rows of a maze with labels in front of them fail this test.
pub fn has_linked_lists(draft: &Draft) -> bool {
    let declared: HashSet<_> = draft.declared_nodes.iter().collect();
    let edges = &draft.builder.edges()[..draft.builder.edges().len().min(SAMPLE_EDGE_COUNT)];
    let leads_to_declared = |edge: &InputEdge| declared.contains(&edge.to);
    if draft.costed_edge_count > 0 {
        return edges.iter().any(leads_to_declared);
    }
    let mut seen = HashSet::default();
    edges.iter().any(|edge| leads_to_declared(edge) && edge.from != edge.to)
        && edges.iter().all(|edge| seen.insert((edge.from, edge.to)))
}

/// Whether a name shows that the file is a maze under a key, as in `{"maze": ["S.#", "..E"]}`.
pub fn holds_maze(draft: &Draft) -> bool {
    let is_row = |name: &str| {
        name.contains(['.', '#']) && name.chars().all(|symbol| "#.SE ".contains(symbol))
    };
    let is_maze_key = |name: &str| {
        MAZE_KEYS.contains(&name.to_lowercase().as_str())
            && draft.form != GraphForm::Edges
            && !has_linked_lists(draft)
    };
    let mut names =
        draft.builder.nodes().take(SAMPLE_NAME_COUNT).map(|node| draft.builder.name(node));
    names.any(|name| is_row(name) || is_maze_key(name))
}

/// Whether the file that a parser refused has such a key. The maze reader's error is then better.
pub fn has_maze_key(text: &str) -> bool {
    let tokens: Vec<Token> = tokenize(head(text, SAMPLE_BYTES)).collect();
    tokens.array_windows().any(|[key, colon]| {
        matches!(colon.text, ":" | "：")
            && MAZE_KEYS.contains(&key.to_name(false).to_lowercase().as_str())
    })
}
