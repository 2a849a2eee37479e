//! Rewrites the Markdown of a slide where the parser would not read it as its author means it. No
//! rewrite changes visible text, in code or elsewhere.

use pulldown_cmark::{Event, Parser, Tag};
use unicode_width::UnicodeWidthChar;

/// A Unicode noncharacter, which the parser treats as a letter. It is removed from the parser's output.
pub const SEPARATOR: char = '\u{FDD0}';

const COMMENT_START: &str = "<!--";
const COMMENT_END: &str = "-->";

pub fn preprocess(markdown: &str) -> String {
    separate_emphasis_markers(&rewrite_html_blocks(&dedent(markdown)))
}

/// Whether `html` starts with a `<br>` tag.
pub fn is_line_break_tag(html: &str) -> bool {
    matches!(html.split(['>', '/', ' ']).next(), Some("<br" | "<BR"))
}

/// Removes the indent that all lines share, which is only there to suit the TOML around them.
fn dedent(text: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared = text.lines().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    text.lines().flat_map(|line| [line.get(shared..).unwrap_or_default(), "\n"]).collect()
}

/// A comment or a `<br>` at the start of a line makes the text after it an HTML block, which is not
/// parsed. This removes such comments and makes such tags inline.
fn rewrite_html_blocks(source: &str) -> String {
    let (mut output, mut offset) = (String::new(), 0);
    for (event, block) in Parser::new(source).into_offset_iter() {
        if event != Event::Start(Tag::HtmlBlock) || block.start < offset {
            continue;
        }
        output.push_str(&source[offset..block.start]);
        offset = block.start;
        if is_line_break_tag(&source[block.clone()]) {
            output.push(SEPARATOR);
            continue;
        }
        while let Some((before, _)) =
            source.get(offset..block.end).and_then(|rest| rest.split_once(COMMENT_START))
            && !before.ends_with('`')
        {
            output.push_str(before);
            let comment = &source[offset + before.len()..];
            let mut after = comment.split_once(COMMENT_END).map_or("", |(_, after)| after);
            if before.is_empty() {
                after = after.trim_start_matches([' ', '\t']);
            }
            offset = source.len() - after.len();
        }
    }
    output + &source[offset..]
}

/// `*` between punctuation and a letter cannot both open and close emphasis, so `**注意：**入队` stays
/// literal. Chinese has no spaces to avoid that, so a [`SEPARATOR`] goes between the two.
fn separate_emphasis_markers(source: &str) -> String {
    let is_punctuation = |symbol: char| !symbol.is_alphanumeric() && !symbol.is_whitespace();
    let is_wide = |symbol: char| symbol.width_cjk() == Some(2);
    let symbols: Vec<char> = source.chars().collect();
    let mut runs = symbols.chunk_by(|left, right| (*left == '*') == (*right == '*')).peekable();
    let (mut output, mut before) = (String::new(), ' ');
    while let Some(run) = runs.next() {
        let after = runs.peek().map_or(' ', |next_run| next_run[0]);
        // The star of `A*` and an escaped star are literal.
        let is_literal = before == '\\' || (run.len() == 1 && before.is_ascii_alphanumeric());
        let is_marker = run[0] == '*' && !is_literal && (is_wide(before) || is_wide(after));
        let get_separator = |one: char, other: char| {
            (is_marker && is_punctuation(one) && other.is_alphanumeric()).then_some(SEPARATOR)
        };
        output.extend(get_separator(before, after));
        output.extend(run);
        output.extend(get_separator(after, before));
        before = run[run.len() - 1];
    }
    output
}
