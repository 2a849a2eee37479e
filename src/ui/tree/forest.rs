//! The members of the search tree that are laid out, and the room that they take. It is a forest,
//! since each start is a root.

use std::ops::Range;

use super::tidy::{self, Item};
use crate::history::{Frame, Member};
use crate::ui::text;
use crate::world::Name;

/// A search that adds more entries than this is laid out a branch at a time, to keep frames quick.
const MOST_FOR_THE_WHOLE: usize = 2500;
/// The most members of such a branch, and the most children of one member in it.
const MOST_IN_A_BRANCH: usize = 300;
const MOST_CHILDREN: usize = 32;
/// A longer name is cut short.
const LONGEST_NAME: u16 = 10;

/// How a member is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chip {
    /// A name with a space on each side.
    Padded,
    /// A name alone.
    Bare,
    /// One character.
    Dot,
}

/// How tightly the tree is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Density {
    pub chip: Chip,
    /// A layer's rows: 2 if the lines have one of their own, or else 1.
    pub rows: u16,
}

impl Chip {
    fn width(self, name: &str) -> u16 {
        match self {
            Self::Padded => text::width(name) + 2,
            Self::Bare => text::width(name).max(1),
            Self::Dot => 1,
        }
    }

    pub fn text(self, name: &str) -> String {
        match self {
            Self::Padded => format!(" {name} "),
            Self::Bare => name.into(),
            Self::Dot => "•".into(),
        }
    }
}

/// The columns that a chip covers, counted from its middle.
pub fn span(width: u16) -> Range<i32> {
    let left = (i32::from(width) - 1) / 2;
    -left..i32::from(width) - left
}

/// The three lists are in step, and in breadth-first order.
pub struct Forest {
    pub members: Vec<Member>,
    pub names: Vec<String>,
    /// Where the children of each member are in these lists.
    pub children: Vec<Range<usize>>,
    /// The first so many are the roots.
    roots: usize,
}

impl Forest {
    /// All of the tree, unless it is too large.
    pub fn whole(frame: &Frame) -> Option<Self> {
        let roots = frame.roots(MOST_FOR_THE_WHOLE)?;
        Some(Self::from_roots(frame, roots, |parent, _| {
            frame.children(parent, MOST_FOR_THE_WHOLE, None)
        }))
    }

    /// `lineage` is a member and its nearest ancestors. The branch has the last of them as its
    /// root, holds them all, and stops before layer `end`.
    pub fn branch(frame: &Frame, lineage: &[Member], end: usize) -> Self {
        let root = Vec::from_iter(lineage.last().copied());
        Self::from_roots(frame, root, |parent, count_so_far| {
            let index = lineage.iter().position(|&member| member == parent);
            let has_room = index.is_some() || count_so_far < MOST_IN_A_BRANCH;
            if parent.depth + 1 >= end || !has_room {
                return Vec::new();
            }
            let child_in_lineage =
                index.and_then(|index| index.checked_sub(1)).map(|it| lineage[it]);
            frame.children(parent, MOST_CHILDREN, child_in_lineage)
        })
    }

    /// A breadth-first search of its own, in which the members that have no `children` yet are the
    /// queue. `children_of` is given a parent, and how many members there are so far.
    fn from_roots(
        frame: &Frame,
        mut members: Vec<Member>,
        children_of: impl Fn(Member, usize) -> Vec<Member>,
    ) -> Self {
        let (roots, mut children) = (members.len(), Vec::new());
        while let Some(&parent) = members.get(children.len()) {
            let count_so_far = members.len();
            members.extend(children_of(parent, count_so_far));
            children.push(count_so_far..members.len());
        }
        let name = |member: &Member| match frame.world.name(member.node) {
            Name::Cell(cell) => cell.to_string().replace(['(', ')', ' '], ""),
            Name::Node(name) => text::fit(name, LONGEST_NAME),
        };
        Self { names: members.iter().map(name).collect(), members, children, roots }
    }

    /// `None` if it has no members.
    pub fn layer_count(&self) -> Option<usize> {
        self.members.last().map(|deepest| deepest.depth + 1)
    }

    /// The column of each member, and the width of them all.
    pub fn columns(&self, density: Density) -> (Vec<i32>, i32) {
        let item = |(name, children): (&String, &Range<usize>)| Item {
            children: children.clone(),
            span: span(density.chip.width(name)),
        };
        let items: Vec<Item> = self.names.iter().zip(&self.children).map(item).collect();
        let columns = tidy::columns(&items, self.roots, density.rows == 1);
        let width = items.iter().zip(&columns).map(|(item, column)| column + item.span.end).max();
        (columns, width.unwrap_or(0))
    }
}
