//! The tables of `solve --show`: the maze with its path, its distances or its parents. A graph has a line for
//! each node.

use core::fmt::NumBuffer;
use std::io::{self, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};
use unicode_width::UnicodeWidthStr;

use crate::history::Tree;
use crate::maze::{Cell, Cost, Maze, Node, Size, Tile};
use crate::search::Report;
use crate::ui::path_marks;
use crate::words::Lang;
use crate::world::{Name, World};

pub enum Table {
    Distances(Tree),
    Parents(Tree),
}

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Value<'a> {
    Distance(Cost),
    Parent(Name<'a>),
}

/// Writes a line for each row of the maze, and above each floor of several its name.
pub fn write_rows<W: Write>(
    size: Size,
    lang: Lang,
    out: &mut W,
    mut write_row: impl FnMut(Cell, &mut W) -> io::Result<()>,
) -> io::Result<()> {
    for first in (0..size.count()).step_by(size.cols()).map(|index| size.cell(index)) {
        if size.floors() > 1 && first.row == 0 {
            writeln!(out, "{}", lang.floor(first.floor))?;
        }
        write_row(first, out)?;
        writeln!(out)?;
    }
    Ok(())
}

pub fn write_path(report: &Report, lang: Lang, out: &mut impl Write) -> io::Result<()> {
    let Some(maze) = report.world.maze() else {
        let names: Vec<String> =
            report.path.iter().map(|&node| report.world.name(node).to_string()).collect();
        return if names.is_empty() { Ok(()) } else { writeln!(out, "{}", names.join(" -> ")) };
    };
    let (size, marks) =
        (maze.size(), path_marks(maze, report.path.iter().map(|&node| maze.cell(node))));
    let row = |first| &marks[size.index(first)..][..size.cols()];
    write_rows(size, lang, out, |first, out| out.write_all(row(first)))
}

impl Table {
    fn value<'a>(&self, node: Node, world: &'a World) -> Option<Value<'a>> {
        match self {
            Self::Distances(tree) => tree.measure(node).map(Value::Distance),
            Self::Parents(tree) => {
                tree.parent(node).map(|parent| Value::Parent(world.name(parent)))
            }
        }
    }

    /// The width of the widest value.
    fn width(&self, world: &World) -> usize {
        match self {
            Self::Distances(tree) => {
                let (farthest, are_whole) = tree.greatest();
                if are_whole {
                    farthest.to_string().len()
                } else {
                    format!("{:.2}", farthest.to_f64()).len()
                }
            }
            Self::Parents(_) => world.name_width(),
        }
    }

    /// Appends the value of `node`: - for a start that has none, and . for a node that was not reached.
    fn push_value(&self, node: Node, world: &World, text: &mut String) {
        let (Self::Distances(tree) | Self::Parents(tree)) = self;
        match self.value(node, world) {
            Some(Value::Distance(distance)) if distance.is_whole() => {
                text.push_str(distance.whole_part().format_into(&mut NumBuffer::new()));
            }
            Some(Value::Distance(distance)) => text.push_str(&distance.to_string()),
            Some(Value::Parent(parent)) => parent.push_to(text),
            None => text.push(if tree.distance(node).is_some() { '-' } else { '.' }),
        }
    }

    pub fn write_text(&self, world: &World, lang: Lang, out: &mut impl Write) -> io::Result<()> {
        let mut text = String::new();
        match world {
            World::Maze(maze) => self.write_grid(world, maze, lang, out),
            World::Graph(graph) => graph.nodes().try_for_each(|node| {
                text.replace_range(.., graph.name(node));
                text.extend(std::iter::repeat_n(' ', graph.name_width() + 2 - text.width()));
                self.push_value(node, world, &mut text);
                writeln!(out, "{text}")
            }),
        }
    }

    fn write_grid(
        &self,
        world: &World,
        maze: &Maze,
        lang: Lang,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let (size, width) = (maze.size(), self.width(world) + 1);
        let (mut line, mut text) = (Vec::new(), String::new());
        write_rows(size, lang, out, |first, out| {
            line.clear();
            line.resize(size.cols() * width, b' ');
            let (tiles, first) = (&maze.tiles()[size.index(first)..], maze.node(first).index());
            for ((field, &tile), node) in
                line.chunks_mut(width).zip(tiles).zip((first..).map(Node::new))
            {
                match self.moves(node) {
                    _ if tile == Tile::Wall => field[width - 1] = b'#',
                    Some(moves) => write_digits(moves, field),
                    None => {
                        text.clear();
                        self.push_value(node, world, &mut text);
                        let length = text.len().min(width - 1);
                        field[width - length..].copy_from_slice(&text.as_bytes()[..length]);
                    }
                }
            }
            out.write_all(&line[1..])
        })
    }

    /// The value of `node`, if that is a number of moves.
    fn moves(&self, node: Node) -> Option<u32> {
        let Self::Distances(tree) = self else { return None };
        tree.distance(node).filter(|_| tree.cost(node).is_none())
    }
}

/// Writes `number` at the right end of `field`. There may be 16 million, so it makes no string.
fn write_digits(mut number: u32, field: &mut [u8]) {
    for place in field.iter_mut().rev() {
        (*place, number) = (b'0' + (number % 10) as u8, number / 10);
        if number == 0 {
            return;
        }
    }
}

/// A table as one more field of a JSON object: rows of values, in 3-D floors of rows, and for a
/// graph an object with a value for each name.
pub struct Json<'a>(pub &'a Table, pub &'a World);

/// An array that is written as it is computed.
struct Array<F>(usize, F);

impl<T: Serialize, F: Fn(usize) -> T> Serialize for Array<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.0).map(&self.1))
    }
}

struct ByName<'a>(&'a Table, &'a World);

impl Serialize for ByName<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let nodes = (0..self.1.node_count()).map(Node::new);
        serializer.collect_map(nodes.map(|node| (self.1.name(node), self.0.value(node, self.1))))
    }
}

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        let Self(table, world) = *self;
        let key = match table {
            Table::Distances(_) => "dist",
            Table::Parents(_) => "prev",
        };
        let Some(maze) = world.maze() else {
            map.serialize_entry(key, &ByName(table, world))?;
            return map.end();
        };
        let size = maze.size();
        let row = |floor, row| {
            Array(size.cols(), move |col| table.value(maze.node(Cell { floor, row, col }), world))
        };
        let floor = |floor| Array(size.rows(), move |number| row(floor, number));
        match size.floors() {
            1 => map.serialize_entry(key, &floor(0))?,
            floors => map.serialize_entry(key, &Array(floors, floor))?,
        }
        map.end()
    }
}
