//! Gives each member of a forest its column, after Reingold and Tilford: subtrees are pushed as
//! close together as their outlines allow, and a parent stands over the middle of its children.

use std::ops::Range;

/// One member. The list of them is in breadth-first order, so children come together and after
/// their parent.
pub struct Item {
    pub children: Range<usize>,
    /// The columns that it covers, counted from its own.
    pub span: Range<i32>,
}

/// The columns that a subtree covers in each of its layers, the deepest first.
type Outline = Vec<Range<i32>>;

/// The column of each item, with none covering a column below 0. With `lines_share_row`, a parent's
/// row also holds the lines that reach out to its children.
pub fn columns(items: &[Item], roots: usize, lines_share_row: bool) -> Vec<i32> {
    // From the leaves up, each column is counted from that of the parent.
    let (mut columns, mut outlines) = (vec![0; items.len()], vec![Outline::new(); items.len()]);
    for (index, Item { children, span }) in items.iter().enumerate().rev() {
        let mut outline =
            side_by_side(&mut outlines[children.clone()], &mut columns[children.clone()]);
        let mut row = span.clone();
        if lines_share_row {
            for &child in &columns[children.clone()] {
                row = row.start.min(child)..row.end.max(child + 1);
            }
        }
        outline.push(row);
        outlines[index] = outline;
    }
    let whole = side_by_side(&mut outlines[..roots], &mut columns[..roots]);
    let left = whole.iter().map(|row| row.start).min().unwrap_or(0);
    columns[..roots].iter_mut().for_each(|column| *column -= left);
    // From the roots down, each is then counted from the left edge.
    for (index, item) in items.iter().enumerate() {
        item.children.clone().for_each(|child| columns[child] += columns[index]);
    }
    columns
}

/// Sets subtrees in a row, a column apart and centred on 0. Returns their common outline.
fn side_by_side(outlines: &mut [Outline], columns: &mut [i32]) -> Outline {
    let mut joined = Outline::new();
    for (outline, column) in outlines.iter_mut().zip(columns.iter_mut()) {
        let mut next = std::mem::take(outline);
        // It moves right until it clears those before it in every layer that they share.
        let shared = joined.iter().rev().zip(next.iter().rev());
        *column = shared.map(|(left, right)| left.end + 1 - right.start).max().unwrap_or(0);
        shift(&mut next, *column);
        // The deeper outline takes in the other.
        if next.len() > joined.len() {
            std::mem::swap(&mut next, &mut joined);
        }
        for (row, other) in joined.iter_mut().rev().zip(next.iter().rev()) {
            *row = row.start.min(other.start)..row.end.max(other.end);
        }
    }
    let middle = columns.last().map_or(0, |last| last / 2);
    for column in columns {
        *column -= middle;
    }
    shift(&mut joined, -middle);
    joined
}

fn shift(outline: &mut Outline, by: i32) {
    if by != 0 {
        for row in outline {
            *row = row.start + by..row.end + by;
        }
    }
}
