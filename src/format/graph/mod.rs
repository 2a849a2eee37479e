//! Text to a [`Graph`], in three stages. The top of the file determines its [`Syntax`], the parser
//! of that syntax fills a [`Draft`], and the [`audit`] checks the draft and builds the graph. A
//! file that fits no syntax is refused.

mod attributes;
mod audit;
mod detect;
mod dimacs;
mod dot;
mod draft;
mod error;
mod field_names;
mod lexer;
mod literal;
mod neighbours;
mod number;
mod statement;
mod table;
mod unsupported;
mod value;

pub use dot::MAX_SUBGRAPH_DEPTH;
pub use draft::MAX_NAME_BYTES;
pub use lexer::MAX_LINE_TOKENS;
pub use number::MAX_COST;

use super::error::{Fault, Other, ReadError};
use super::graph_error::{GraphErrorKind, UnsupportedFormat};
use super::hints::Hints;
use super::lines::{Lines, head, offset};
use super::reading::{GraphForm, GraphReading};
use crate::graph::Graph;
use detect::{LineCounts, has_linked_lists, has_maze_key, holds_maze};
use draft::Draft;
use error::ParseResult;
use literal::Literal;

/// [`opens_with_graph_option`] reads at most this many bytes.
const TRIAL_BYTES: usize = 1 << 20;

/// An attempt to read a file as a graph.
pub struct Attempt {
    pub result: Result<(Graph, GraphReading), ReadError>,
    /// If false, the file is first tried as a maze.
    pub is_conclusive: bool,
}

enum Syntax<'a> {
    Dot(Box<dot::Header<'a>>),
    Dimacs(dimacs::ProblemLine<'a>),
    Unsupported(UnsupportedFormat),
    /// A mapping or node-link JSON.
    Literal(Literal<'a>),
    Statements(GraphForm, LineCounts),
    /// An array of arrays. Like a table, it may be a maze, and so needs `--graph`.
    Array,
    Table,
}

impl<'a> Syntax<'a> {
    fn detect(text: &'a str, hints: &Hints) -> Self {
        if let Some(header) = dot::find_header(text) {
            return Self::Dot(Box::new(header));
        }
        if let Some(problem_line) = dimacs::find_problem_line(text) {
            return Self::Dimacs(problem_line);
        }
        if let Some(format) = unsupported::detect_format(text) {
            return Self::Unsupported(format);
        }
        if let Some(literal) = literal::find_literal(text) {
            return Self::Literal(literal);
        }
        let array_prefix = literal::find_array_prefix(text);
        // After a colon, an array may also be the neighbours in a list: `A: [(B, 7)]`.
        if array_prefix
            .is_some_and(|prefix| !prefix.ends_with(':') || literal::has_edge_array(text))
        {
            return Self::Array;
        }
        let counts = LineCounts::from_text(text);
        match counts.get_form(text, hints) {
            Some(form) => Self::Statements(form, counts),
            None if array_prefix.is_some() => Self::Array,
            None => Self::Table,
        }
    }

    fn parse(&self, text: &'a str, hints: &Hints) -> ParseResult<'a, Draft<'a>> {
        match self {
            Self::Dot(header) => dot::parse(header),
            Self::Dimacs(problem_line) => dimacs::parse(text, problem_line),
            Self::Unsupported(format) => Err(GraphErrorKind::Unsupported(*format).at("")),
            Self::Literal(literal) => literal::parse(text, *literal, hints),
            Self::Statements(form, _) => statement::parse(text, *form),
            Self::Array => literal::parse_array(text, hints),
            Self::Table => table::parse(text, hints),
        }
    }
}

/// `None` if `text` does not look like a graph, and the user has not said that it is one.
pub fn attempt(text: &str, hints: &Hints) -> Option<Attempt> {
    let skipped_count = hints.skip_lines.unwrap_or(0);
    let first_line = Lines::new(text).find(|line| line.number > skipped_count);
    let (skipped, body) =
        text.split_at(first_line.map_or(text.len(), |line| offset(text, line.text)));

    let syntax = Syntax::detect(body, hints);
    if !hints.graph && matches!(syntax, Syntax::Array | Syntax::Table) {
        let result = Err(Fault::Other(Other::Graph).into());
        let is_graph = !hints.costs && literal::has_edge_array(body);
        return is_graph.then_some(Attempt { result, is_conclusive: true });
    }
    let parsed = syntax.parse(body, hints);
    let is_conclusive = match (&syntax, &parsed) {
        _ if hints.graph => true,
        (Syntax::Statements(..) | Syntax::Literal(Literal::Mapping(_)), Ok(draft))
            if holds_maze(draft) =>
        {
            return None;
        }
        (Syntax::Statements(GraphForm::Edges, counts), _) => counts.is_mostly_edges(),
        (Syntax::Statements(..) | Syntax::Literal(Literal::Mapping(_)), _) => match &parsed {
            Ok(draft) => has_linked_lists(draft),
            Err(_) if has_maze_key(body) => return None,
            Err(_) => false,
        },
        (Syntax::Unsupported(_), _) => false,
        _ => true,
    };
    let result = parsed.map_err(|error| error.to_read_error(text)).and_then(|mut draft| {
        draft.skipped_lines.extend(Lines::new(skipped).map(|line| line.text));
        audit::build_graph(draft, text, hints)
    });
    Some(Attempt { result, is_conclusive })
}

/// Whether `--graph` would give a graph, or a question that another option settles.
pub fn opens_with_graph_option(text: &str, hints: &Hints) -> bool {
    let (top, is_truncated) = (head(text, TRIAL_BYTES), text.len() > TRIAL_BYTES);
    let top = top.rsplit_once('\n').filter(|_| is_truncated).map_or(top, |(lines, _)| lines);
    let Hints { wall, skip_lines, .. } = hints.clone();
    let hints = Hints { graph: true, wall, skip_lines, ..Hints::default() };
    attempt(top, &hints).is_some_and(|trial| match trial.result {
        // Any two words would open as one edge.
        Ok((_, GraphReading { form: GraphForm::Rows, edges: 1, is_weighted, skipped, .. })) => {
            is_weighted || skip_lines.is_none() && !skipped.is_empty()
        }
        Ok((_, reading)) => reading.edges > 0,
        Err(ReadError { fault, position, .. }) => match *fault {
            Fault::Graph { kind: GraphErrorKind::WrongCounts, .. } => is_truncated,
            Fault::Graph { kind: GraphErrorKind::MaybeHeader, .. } if skip_lines.is_none() => {
                let skip_lines = position.map(|(line, _)| line - 1);
                skip_lines.is_some()
                    && opens_with_graph_option(text, &Hints { skip_lines, ..hints })
            }
            Fault::Graph { kind, .. } => kind.is_question(),
            _ => false,
        },
    })
}
