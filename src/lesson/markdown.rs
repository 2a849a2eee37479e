//! The text of a slide: plain, or read from Markdown into lines that only need wrapping.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Parser, Tag, TagEnd};

use super::preprocess::{SEPARATOR, is_line_break_tag, preprocess};
use super::text::needs_space;
use crate::format::printable;

/// Lists and quotations inside more than this many others are indented no further.
const DEEPEST: usize = 8;

/// What one press of the clicker reveals.
pub type Part = Vec<Paragraph>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    Emphasis,
    Strong,
    Code,
}

/// A paragraph, a heading, an item of a list, or a line of code. Its text is safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Paragraph {
    /// What stands before its first line: an indent, and a bullet or a number.
    pub lead: String,
    pub text: String,
    /// Each with the bytes of `text` that it covers.
    pub markup: Vec<(Markup, Range<usize>)>,
    /// A line of a block of code, whose spaces matter.
    pub is_code: bool,
    /// Whether it follows the one before with no empty line, as the items of a list do.
    pub is_tight: bool,
}

/// `text`, which is safe to print, with no markup; nothing if it is empty.
#[must_use]
pub fn plain(text: String) -> Part {
    Vec::from_iter((!text.is_empty()).then(|| Paragraph { text, ..Paragraph::default() }))
}

/// The parts of `markdown`, which lines of `---` divide. There is at least one.
pub fn parse(markdown: &str) -> Vec<Part> {
    let source = preprocess(markdown);
    let mut reader = Reader::default();
    for (event, range) in Parser::new(&source).into_offset_iter() {
        // To Markdown, `---` right under a line makes it a heading. On a slide it divides there
        // too.
        let is_divider = || source[range.clone()].trim_end().ends_with("---");
        // And in n*m, a star multiplies.
        let is_in_a_word =
            || source[..range.start].ends_with(|it: char| it.is_ascii_alphanumeric());
        let is_type =
            || source[range.clone()].starts_with('<') && source[range.clone()].contains("::");
        match event {
            Event::Start(Tag::Heading { .. }) if is_divider() => {}
            // Only the start of such a heading has opened no markup.
            Event::End(TagEnd::Heading(_)) if reader.open.is_empty() => reader.end_part(),
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if is_in_a_word() => {
                reader.write("*");
            }
            // `vector<std::string>` has the syntax of an autolink.
            Event::Start(Tag::Link { link_type: LinkType::Autolink, .. }) if is_type() => {
                reader.write("<");
            }
            Event::End(TagEnd::Link) if is_type() => reader.write(">"),
            event => reader.take(event),
        }
    }
    reader.end_part();
    reader.parts
}

/// Builds the parts from the events of the Markdown parser.
#[derive(Default)]
struct Reader {
    parts: Vec<Part>,
    part: Part,
    paragraph: Paragraph,
    /// The markup that has begun, and where.
    open: Vec<(Markup, usize)>,
    /// For each list that has begun, the number of its next item if it has numbers.
    lists: Vec<Option<u64>>,
    /// The width of each list's bullet, or quotation's bar, that is open.
    indents: Vec<usize>,
    /// The bullet or the bar for the next paragraph.
    bullet: String,
    is_after_line_break: bool,
    is_in_code: bool,
}

impl Reader {
    fn take(&mut self, event: Event) {
        match event {
            Event::Start(tag) => self.begin(&tag),
            Event::End(tag) => self.end(tag),
            Event::Text(code) if self.is_in_code => {
                for line in code.lines() {
                    self.paragraph.is_code = true;
                    self.write(&line.replace('\t', "    "));
                    self.end_line();
                }
            }
            Event::InlineHtml(html) if html.starts_with("<!--") => {}
            Event::InlineHtml(tag) if is_line_break_tag(&tag) => self.end_line(),
            // The rows of a table keep their lines.
            Event::SoftBreak if self.paragraph.text.starts_with('|') => self.end_line(),
            // What looks like HTML is more often a type, such as Vec<Cell>.
            Event::Text(text) | Event::InlineHtml(text) => {
                self.write(&text.replace(['\t', '\n'], " "));
            }
            Event::Html(line) => {
                self.write(line.trim());
                self.is_after_line_break = true;
            }
            Event::Code(code) => {
                // The space for a line break, if one is due, goes before the code and not in it.
                self.write("");
                self.open_markup(Markup::Code);
                self.write(&code);
                self.close_markup();
            }
            Event::SoftBreak => self.is_after_line_break = true,
            Event::HardBreak => self.end_line(),
            Event::Rule => self.end_part(),
            _ => {}
        }
    }

    fn begin(&mut self, tag: &Tag) {
        match *tag {
            Tag::Emphasis => self.open_markup(Markup::Emphasis),
            Tag::Strong | Tag::Heading { .. } => self.open_markup(Markup::Strong),
            Tag::CodeBlock(_) => {
                self.end_line();
                self.is_in_code = true;
            }
            Tag::List(first) => {
                self.end_line();
                self.lists.push(first);
            }
            Tag::Item => {
                let number = self.lists.last_mut().and_then(Option::as_mut);
                let number = number.map(|next| std::mem::replace(next, *next + 1));
                self.indent(number.map_or("• ".into(), |number| format!("{number}. ")));
            }
            Tag::BlockQuote(_) => self.indent("│ ".into()),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis | TagEnd::Strong => return self.close_markup(),
            TagEnd::Link | TagEnd::Image => return,
            TagEnd::Heading(_) => self.close_markup(),
            _ => {}
        }
        self.end_line();
        match tag {
            TagEnd::CodeBlock => self.is_in_code = false,
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::Item | TagEnd::BlockQuote(_) => {
                self.indents.pop();
                self.bullet.clear();
            }
            _ => {}
        }
        if self.lists.is_empty() {
            self.paragraph.is_tight = false;
        }
    }

    fn indent(&mut self, bullet: String) {
        self.end_line();
        self.indents.push(bullet.chars().count());
        self.bullet = bullet;
    }

    fn open_markup(&mut self, markup: Markup) {
        self.open.push((markup, self.paragraph.text.len()));
    }

    fn close_markup(&mut self) {
        let Paragraph { text, markup, .. } = &mut self.paragraph;
        if let Some((kind, start)) = self.open.pop() {
            // The space for a line break is written only with the word after it.
            let start = text.len() - text[start..].trim_start().len();
            markup.push((kind, start..text.len()));
        }
    }

    fn write(&mut self, text: &str) {
        let (so_far, text) = (&mut self.paragraph.text, &text.replace(SEPARATOR, ""));
        if std::mem::take(&mut self.is_after_line_break) && needs_space(so_far, text) {
            so_far.push(' ');
        }
        so_far.push_str(&printable(text));
    }

    /// Ends the paragraph, if it has anything. What is written next follows it tightly.
    fn end_line(&mut self) {
        if self.paragraph.text.is_empty() && !self.paragraph.is_code {
            return;
        }
        let end = self.paragraph.text.len();
        // Markup that is still open ends here, and begins again in the next paragraph.
        for (markup, start) in &mut self.open {
            self.paragraph.markup.push((*markup, std::mem::take(start)..end));
        }
        let bullet = std::mem::take(&mut self.bullet);
        let indent = self.indents.iter().take(DEEPEST).sum();
        self.paragraph.lead = format!("{bullet:>indent$}");
        let next = Paragraph { is_tight: true, ..Paragraph::default() };
        self.part.push(std::mem::replace(&mut self.paragraph, next));
    }

    fn end_part(&mut self) {
        self.end_line();
        self.paragraph.is_tight = false;
        // An empty first part lets a slide begin with its title alone.
        if self.parts.is_empty() || !self.part.is_empty() {
            self.parts.push(std::mem::take(&mut self.part));
        }
    }
}
