//! An output as records of fields. A record is a line, or several lines if a bracket spans them. A
//! column holds the fields that one print statement wrote at one position.

use std::borrow::Cow;
use std::ops::{Deref, Range};

use encoding_rs::GB18030;
use foldhash::{HashMap, HashSet};

use super::fields::{self, Field, NodeSyntax};
use super::lexer::{Lexer, NAME, Number, PLACEHOLDERS};
use super::names::NameTable;
use super::vocabulary::Tags;
use crate::format::printable;

const MAX_QUOTE_LENGTH: usize = 72;

pub struct Template {
    pub text: String,
    pub fields: Vec<Field>,
    /// The letters of `text`, and the tags of its words.
    pub letters: String,
    pub tags: Tags,
    pub has_arrow: bool,
    pub has_colon: bool,
    /// Whether any field has a word in its label.
    pub has_label: bool,
    pub record_count: usize,
    /// The index of each field's column.
    columns: Vec<usize>,
    /// Whether each value is the name of a node.
    is_name: Vec<bool>,
}

struct Line {
    first_byte: usize,
    first_value: usize,
}

struct Record {
    first_line: usize,
    template: usize,
    /// The tags of the heading that it stands under.
    heading: Tags,
}

pub struct Output<'a> {
    pub syntax: NodeSyntax,
    pub values: Vec<Number>,
    text: &'a str,
    lines: Vec<Line>,
    records: Vec<Record>,
    templates: Vec<Template>,
    /// The record and the field index of each item of each column.
    columns: Vec<Vec<(usize, usize)>>,
}

/// `bytes` as text without colour codes, or `None` if they are binary.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let text = match str::from_utf8(bytes) {
        Ok(text) => text.trim_prefix('\u{feff}').into(),
        // This honours a byte-order mark. In any other legacy encoding, digits and ASCII still decode.
        Err(_) => GB18030.decode(bytes).0,
    };
    let strip_colours = || anstream::adapter::strip_str(&text).to_string();
    let stripped = text.contains('\x1b').then(strip_colours);
    (!text.contains('\0')).then(|| stripped.map_or(text, Cow::Owned))
}

fn first_line(text: &str) -> &str {
    &text[..memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())]
}

/// The offset of the first line break in `text` that no square bracket or brace spans.
fn find_record_end(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' | b'\r' if depth == 0 => return Some(offset),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    (depth == 0).then_some(text.len() - 1)
}

impl<'a> Output<'a> {
    /// `names` are those of the graph that `text` is about, if any.
    pub fn new(text: &'a str, syntax: NodeSyntax, names: Option<&NameTable>) -> Self {
        let mut lexer = Lexer::new(names);
        let (mut lines, mut records, mut templates) = (Vec::new(), Vec::new(), Vec::new());
        let mut indices = HashMap::<String, usize>::default();
        let (mut offset, mut are_brackets_balanced) = (0, true);
        while offset < text.len() {
            // After an unclosed bracket, to search again on each line would take quadratic time.
            let length = are_brackets_balanced.then(|| find_record_end(&text[offset..])).flatten();
            are_brackets_balanced = length.is_some();
            let (record_end, first_line_index) = (offset + length.unwrap_or(0), lines.len());
            lexer.template.clear();
            while offset <= record_end {
                let line = first_line(&text[offset..]);
                lines.push(Line { first_byte: offset, first_value: lexer.values.len() });
                lexer.scan_line(line);
                lexer.template.push('\n');
                offset += line.len();
                offset += if text[offset..].starts_with("\r\n") { 2 } else { 1 };
            }
            lexer.template.pop();
            let template = indices.get(&lexer.template).copied().unwrap_or_else(|| {
                indices.insert(lexer.template.clone(), templates.len());
                templates.push(Template::new(&lexer.template, syntax));
                templates.len() - 1
            });
            templates[template].record_count += 1;
            records.push(Record { first_line: first_line_index, template, heading: Tags::empty() });
        }
        let columns = collect_columns(&mut templates, &records);
        assign_headings(&templates, &mut records);
        Self { syntax, values: lexer.values, text, lines, records, templates, columns }
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub fn record_count(&self) -> usize {
        self.records.len()
    }

    pub fn line_text(&self, line: usize) -> &str {
        first_line(&self.text[self.lines[line].first_byte..])
    }

    /// The indices of the values on `lines`.
    pub fn line_values(&self, lines: Range<usize>) -> Range<usize> {
        let end = self.lines.get(lines.end).map_or(self.values.len(), |line| line.first_value);
        self.lines[lines.start].first_value..end
    }

    pub fn record_lines(&self, record: usize) -> Range<usize> {
        let end = self.records.get(record + 1).map_or(self.lines.len(), |next| next.first_line);
        self.records[record].first_line..end
    }

    pub fn record_values(&self, record: usize) -> Range<usize> {
        self.line_values(self.record_lines(record))
    }

    pub fn template(&self, record: usize) -> &Template {
        &self.templates[self.records[record].template]
    }

    /// The tags of the words in `record` and in its heading.
    pub fn record_tags(&self, record: usize) -> Tags {
        self.template(record).tags | self.records[record].heading
    }

    /// The index of the line that holds the value at `value_index`.
    pub fn find_line(&self, value_index: usize) -> usize {
        self.lines.partition_point(|line| line.first_value <= value_index) - 1
    }

    pub fn find_record(&self, line: usize) -> usize {
        self.records.partition_point(|record| record.first_line <= line) - 1
    }

    /// The beginning of `line`, safe to print.
    pub fn quote(&self, line: usize) -> String {
        let mut symbols = self.line_text(line).trim().chars();
        let kept: String = symbols.by_ref().take(MAX_QUOTE_LENGTH).collect();
        printable(&kept.replace('\t', " ")) + if symbols.next().is_some() { "..." } else { "" }
    }

    pub fn items(&self, record: usize) -> impl Iterator<Item = Item<'_>> {
        (0..self.template(record).fields.len()).map(move |index| Item {
            output: self,
            record,
            index,
        })
    }

    /// The columns, in the order of their first items.
    pub fn columns(&self) -> impl Iterator<Item = Column<'_>> {
        (0..self.columns.len()).map(|index| Column { output: self, index })
    }
}

fn collect_columns(templates: &mut [Template], records: &[Record]) -> Vec<Vec<(usize, usize)>> {
    let mut indices = HashMap::default();
    for Template { fields, columns, .. } in templates.iter_mut() {
        for field in fields.iter() {
            let next_index = indices.len();
            columns.push(*indices.entry(field.key.as_str()).or_insert(next_index));
        }
    }
    let mut columns = vec![Vec::new(); indices.len()];
    for (index, record) in records.iter().enumerate() {
        for (field, &column) in templates[record.template].columns.iter().enumerate() {
            columns[column].push((index, field));
        }
    }
    columns
}

/// A heading applies to the records under it, for as long as they begin in one column.
fn assign_headings(templates: &[Template], records: &mut [Record]) {
    // "Queue:" is no heading where other lines have values after it, but an empty list.
    let with_values = templates.iter().filter(|template| !template.fields.is_empty());
    let labels: HashSet<&str> =
        with_values.filter_map(|template| template.text.split_inclusive(':').next()).collect();
    let (mut heading, mut column) = (Tags::empty(), None);
    for record in records {
        let template = &templates[record.template];
        if let Some(&first) = template.columns.first()
            && *column.get_or_insert(first) != first
        {
            heading = Tags::empty();
        }
        record.heading = heading;
        if template.is_heading()
            && !(template.fields.is_empty() && labels.contains(template.text.as_str()))
        {
            (heading, column) = (template.heading_tags(), None);
        }
    }
}

impl Template {
    fn new(text: &str, syntax: NodeSyntax) -> Self {
        let is_name: Vec<bool> =
            text.matches(PLACEHOLDERS).map(|found| found.starts_with(NAME)).collect();
        let fields = fields::parse(text, &is_name, syntax);
        Self {
            text: text.into(),
            has_arrow: fields::has_arrow(text),
            has_colon: text.contains(':'),
            has_label: fields.iter().any(|field| field.tags.contains(Tags::WORD)),
            fields,
            letters: text.matches(char::is_alphabetic).collect(),
            tags: Tags::from_text(text),
            record_count: 0,
            columns: Vec::new(),
            is_name,
        }
    }

    pub fn is_heading(&self) -> bool {
        self.tags.contains(Tags::WORD) && (self.fields.is_empty() || self.text.ends_with(':'))
    }

    fn heading_tags(&self) -> Tags {
        match self.tags {
            tags if tags.intersects(Tags::IN_PROGRESS | Tags::PROMPT) => Tags::empty(),
            // The header of a trace names a distance among other columns.
            tags if tags.intersects(Tags::AXIS) && tags.intersects(Tags::MEASURE) => Tags::empty(),
            // It may be a title, such as "BFS with a queue", which labels nothing.
            tags if !self.text.ends_with(':') => tags & (Tags::MEASURE | Tags::LIST),
            tags => (tags | Tags::COLON) - Tags::ORDINAL - Tags::IDENTIFIER - Tags::RESOURCE_UNIT,
        }
    }
}

/// The fields that one print statement wrote at one position. It has at least one.
#[derive(Clone, Copy)]
pub struct Column<'a> {
    output: &'a Output<'a>,
    pub index: usize,
}

impl<'a> Column<'a> {
    pub fn len(self) -> usize {
        self.output.columns[self.index].len()
    }

    pub fn get(self, position: usize) -> Item<'a> {
        let (record, index) = self.output.columns[self.index][position];
        Item { output: self.output, record, index }
    }

    pub fn last(self) -> Item<'a> {
        self.get(self.len() - 1)
    }

    pub fn items(self) -> impl DoubleEndedIterator<Item = Item<'a>> {
        (0..self.len()).map(move |position| self.get(position))
    }
}

/// One field of one record. It dereferences to that field.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    output: &'a Output<'a>,
    pub record: usize,
    pub index: usize,
}

impl Deref for Item<'_> {
    type Target = Field;

    fn deref(&self) -> &Field {
        &self.template().fields[self.index]
    }
}

impl<'a> Item<'a> {
    pub fn template(self) -> &'a Template {
        self.output.template(self.record)
    }

    pub fn column(self) -> Column<'a> {
        Column { output: self.output, index: self.template().columns[self.index] }
    }

    /// Its own tags or, if its label has no known word, those of its heading too.
    pub fn context(self) -> Tags {
        let syntax = Tags::COLON | Tags::CONNECTIVE | Tags::NODE | Tags::LINK | Tags::AXIS;
        let has_topic = !(self.tags - syntax - Tags::WORD - Tags::UNLABELLED).is_empty();
        if has_topic { self.tags } else { self.tags | self.output.records[self.record].heading }
    }

    /// The indices of its values in the output.
    pub fn range(self) -> Range<usize> {
        let first = self.output.record_values(self.record).start;
        first + self.values.start..first + self.values.end
    }

    /// Whether it has as many values as one node.
    pub fn is_single_node(self) -> bool {
        self.values.len() == self.output.syntax.arity()
    }

    pub fn line(self) -> usize {
        self.output.find_line(self.range().start)
    }

    /// Its first value.
    pub fn number(self) -> Number {
        self.output.values[self.range().start]
    }

    /// Whether the value at `offset` from its first is the name of a node.
    pub fn is_name(self, offset: usize) -> bool {
        self.template().is_name.get(self.values.start + offset) == Some(&true)
    }

    /// The items before it in its record, nearest first.
    pub fn earlier(self) -> impl Iterator<Item = Self> {
        (0..self.index).rev().map(move |index| Self { index, ..self })
    }

    /// The items after it in its record.
    pub fn later(self) -> impl Iterator<Item = Self> {
        (self.index + 1..self.template().fields.len()).map(move |index| Self { index, ..self })
    }
}
