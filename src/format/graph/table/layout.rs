//! Decides whether a table is an adjacency matrix, and which of its rows and columns are labels.

use std::borrow::Cow;

use super::row::{MAX_EDGE_WIDTH, Row};
use super::source::Table;
use crate::format::graph::number::{is_decimal, parse_index};
use crate::format::number::parse_number;

/// What a matrix has where there is no edge, besides 0.
const NO_EDGE_WORDS: [&str; 22] = [
    "",
    "-1",
    "-1.0",
    "-",
    ".",
    "x",
    "∞",
    "inf",
    "infinity",
    "none",
    "null",
    "nan",
    "na",
    "n/a",
    "math.inf",
    "np.inf",
    "np.nan",
    "float('inf')",
    "float(\"inf\")",
    "sys.maxsize",
    "int_max",
    "integer.max_value",
];

/// No file is large enough for a square of wider rows.
const MAX_PACKED_WIDTH: usize = 1 << 15;

pub fn is_no_edge(field: &str) -> bool {
    !field.starts_with(|first: char| first.is_ascii_digit())
        && NO_EDGE_WORDS.iter().any(|word| word.eq_ignore_ascii_case(field))
}

fn is_entry(field: &str) -> bool {
    is_decimal(field) || is_no_edge(field)
}

fn is_absent(field: &str) -> bool {
    is_no_edge(field) || parse_number(field) == Some(0.0)
}

/// `row` with a field for each digit, if it is packed as `0110` is.
pub fn unpack_digits<'a, 'r>(row: &'r Row<'a>) -> Cow<'r, Row<'a>> {
    let digits = row.get(0);
    if row.fields.len() > 1
        || digits.len() > MAX_PACKED_WIDTH
        || !digits.bytes().all(|byte| byte.is_ascii_digit())
    {
        return Cow::Borrowed(row);
    }
    let fields = (0..digits.len()).map(|index| &digits[index..=index]).collect();
    Cow::Owned(Row { span: row.span, fields })
}

/// Whether `labels` count up from 0 or from 1.
fn is_numbering<'f>(mut labels: impl Iterator<Item = &'f str>) -> bool {
    let Some(first @ (0 | 1)) = labels.next().and_then(parse_index) else { return false };
    labels.zip(first + 1..).all(|(label, number)| parse_index(label) == Some(number))
}

#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "each is independent of the others")]
pub struct Layout {
    /// The number of nodes.
    pub size: usize,
    /// Whether the first row is `N` or `N N`.
    pub has_size_row: bool,
    pub has_heading: bool,
    pub has_row_labels: bool,
    /// Whether the sample fits this layout, and fits it better than it fits rows of edges.
    pub is_conclusive: bool,
}

impl Layout {
    /// The most likely layout of `table`, which has at least one row, if it is a matrix.
    pub fn infer(table: &Table) -> Self {
        let layout = Self::from_rows(&table.sample, table.row_count());
        let [first, rows @ ..] = &table.sample[..] else { return layout };
        let Some(integers) = first.to_integers().filter(|_| !layout.is_conclusive) else {
            return layout;
        };
        let below = Self { has_size_row: true, ..Self::from_rows(rows, table.row_count() - 1) };
        match integers[..] {
            [size] if size == below.size => below,
            // Above three rows of three numbers, `3 3` is more often a judge's counts.
            [size, width] if size > 1 && size == below.size && width == size => {
                let is_narrow = size <= MAX_EDGE_WIDTH && !below.has_heading;
                let is_symmetric = || {
                    (0..size).all(|i| (0..size).all(|j| rows[i].get(j) == rows[j].get(i)))
                        && below.has_empty_diagonal(rows)
                };
                let is_conclusive = below.is_conclusive
                    && (!is_narrow || (size == MAX_EDGE_WIDTH && is_symmetric()));
                Self { is_conclusive, ..below }
            }
            _ => layout,
        }
    }

    /// `sample` is the beginning of `row_count` rows.
    fn from_rows(sample: &[Row], row_count: usize) -> Self {
        let sample: Vec<Row> = sample.iter().map(|row| unpack_digits(row).into_owned()).collect();
        let has_heading = has_heading(&sample, row_count);
        let (size, rows) = (row_count - usize::from(has_heading), &sample[has_heading.into()..]);
        let first_column = rows.iter().map(|row| row.get(0));
        let has_text_labels =
            2 * first_column.clone().filter(|label| !is_entry(label)).count() > rows.len();
        let is_wider = |row: &Row| row.width() > size;
        let has_row_labels = has_text_labels
            || (has_heading && (is_wider(&sample[0]) || rows.iter().any(is_wider)))
            || (size > MAX_EDGE_WIDTH && rows.iter().all(is_wider) && is_numbering(first_column));
        let layout =
            Self { size, has_size_row: false, has_heading, has_row_labels, is_conclusive: false };

        let fits = |row: &Row| layout.fits_row(row) && layout.entries(row).all(is_entry);
        let is_binary =
            |row: &Row| layout.entries(row).all(|entry| is_absent(entry) || entry == "1");
        let is_unlike_edges = size + usize::from(has_row_labels) > MAX_EDGE_WIDTH
            || (has_heading && has_row_labels && has_same_labels(&sample, row_count))
            || layout.has_empty_diagonal(rows)
            || (size == MAX_EDGE_WIDTH && rows.iter().all(is_binary));
        let has_all_labels = !has_heading || sample[0].width() >= size;
        let is_conclusive = size > 1 && has_all_labels && rows.iter().all(fits) && is_unlike_edges;
        Self { is_conclusive, ..layout }
    }

    pub fn fits_row(self, row: &Row) -> bool {
        let width = self.size + usize::from(self.has_row_labels);
        (row.width()..=row.fields.len()).contains(&width)
    }

    pub fn entries<'r>(self, row: &'r Row) -> impl Iterator<Item = &'r str> {
        row.fields.iter().skip(self.has_row_labels.into()).take(self.size)
    }

    fn has_empty_diagonal(self, rows: &[Row]) -> bool {
        rows.iter().zip(usize::from(self.has_row_labels)..).all(|(row, i)| is_absent(row.get(i)))
    }
}

/// Whether the first row ends with the labels that the first column has below it.
fn has_same_labels(sample: &[Row], row_count: usize) -> bool {
    let [heading, rows @ ..] = sample else { return false };
    let Some(corner_width @ (0 | 1)) = heading.width().checked_sub(row_count - 1) else {
        return false;
    };
    rows.iter().zip(corner_width..).all(|(row, column)| row.get(0) == heading.get(column))
}

/// Whether the first row labels the columns.
fn has_heading(sample: &[Row], row_count: usize) -> bool {
    let [heading, rows @ ..] = sample else { return false };
    let has_corner = heading.width() == row_count;
    let labels = heading.values().skip((has_corner && !heading.get(0).is_empty()).into());
    if rows.is_empty() || heading.width() < 2 {
        return false;
    }
    if 2 * labels.clone().filter(|label| !is_entry(label)).count() >= labels.clone().count().max(1)
        && (!heading.values().skip(1).any(is_decimal) || has_same_labels(sample, row_count))
    {
        return true;
    }
    // Labels that are numbers. A symmetric matrix also repeats its first row in its first column.
    if has_corner {
        let has_blank_diagonal = rows.iter().zip(1..).all(|(row, i)| row.get(i).is_empty());
        (heading.get(0).is_empty() || !is_entry(heading.get(0)))
            && has_same_labels(sample, row_count)
            && labels.clone().count() == row_count - 1
            && (is_numbering(labels) || !has_blank_diagonal)
    } else {
        heading.width() == row_count - 1
            && is_numbering(labels)
            && (has_same_labels(sample, row_count) || heading.width() > MAX_EDGE_WIDTH)
    }
}
