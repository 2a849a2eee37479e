//! Parses a mapping from each node to its neighbours, as Python or JSON writes it.

use crate::format::graph::draft::Draft;
use crate::format::graph::error::ParseResult;
use crate::format::graph::lexer::{
    Token, TokenKind, push_token, split_bracket, strip_delimiters, tokenize_code,
};
use crate::format::graph::neighbours::ListSyntax;
use crate::format::graph::value::{parse_entry, split_items};
use crate::format::graph_error::GraphErrorKind;
use crate::format::reading::GraphForm;

/// `mapping` includes its braces.
pub fn parse(mapping: &str) -> ParseResult<'_, Draft<'_>> {
    let mut draft = Draft::new(GraphForm::Mapping);
    let syntax = ListSyntax { text: mapping, is_code: true, ..ListSyntax::default() };
    let (mut tokens, mut neighbours) = (Vec::new(), Vec::new());
    for item in split_items(strip_delimiters(mapping)) {
        let error = GraphErrorKind::InvalidEntry.at(item);
        let entry = parse_entry(item).ok_or(error)?;
        tokens.clear();
        tokenize_code(entry.value).try_for_each(|token| push_token(&mut tokens, token))?;
        if !is_one_collection(&tokens) {
            return Err(error);
        }
        let from = draft.declare_node(&entry.key, item)?;
        syntax.parse_neighbours(&mut draft, &tokens, &mut neighbours)?;
        for neighbour in &neighbours {
            let to = neighbour.name.add_to(&mut draft)?;
            draft.add_edge([from, to], neighbour.cost, false)?;
        }
    }
    Ok(draft)
}

/// Whether `tokens` are one bracket, one call such as `set(...)`, or a word for nothing.
fn is_one_collection(tokens: &[Token]) -> bool {
    match tokens {
        [Token { text: "None" | "null", .. }] => true,
        [Token { kind: TokenKind::Word, .. }, bracket @ ..] | bracket => {
            matches!(split_bracket(bracket), Some((_, [])))
        }
    }
}
