//! A search knows each place only by its number.

use super::{Cell, Direction, Size};

/// The number of a cell of a maze, or of a node of a graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(pub(crate) u32);

impl Node {
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "the limits keep it below 2^30")]
    pub const fn new(index: usize) -> Self {
        Self(index as u32)
    }

    /// For a table with a row for each node.
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Converts between cells and nodes. Cells are numbered in reading order, with an extra wall after each
/// row and each floor. A move is then one addition, and the edge of the maze needs no test of its own.
#[derive(Clone, Copy, Debug)]
pub struct Numbering {
    /// Nodes in a row, and rows in a floor, with the wall that ends each.
    width: usize,
    height: usize,
    floors: usize,
}

impl Numbering {
    #[must_use]
    pub const fn new(size: Size) -> Self {
        Self { width: size.cols() + 1, height: size.rows() + 1, floors: size.floors() }
    }

    /// How many nodes there are.
    #[must_use]
    pub const fn count(self) -> usize {
        self.floors * self.height * self.width
    }

    #[must_use]
    pub const fn node(self, cell: Cell) -> Node {
        Node::new((cell.floor * self.height + cell.row) * self.width + cell.col)
    }

    #[must_use]
    pub const fn cell(self, node: Node) -> Cell {
        // Dividing 32 bits is quicker than 64, and A* does this for every entry.
        let width = Node::new(self.width).0;
        let (line, col) = ((node.0 / width) as usize, (node.0 % width) as usize);
        if line < self.height {
            return Cell { floor: 0, row: line, col };
        }
        Cell { floor: line / self.height, row: line % self.height, col }
    }

    /// Turns a table indexed by cell into one indexed by node. The extra walls get the value
    /// `extra`.
    pub(crate) fn by_node<T: Copy, U: Copy>(
        self,
        by_cell: &[T],
        convert: impl Fn(T) -> U,
        extra: U,
    ) -> Vec<U> {
        let (mut table, cols) = (Vec::with_capacity(self.count()), self.width - 1);
        for floor in by_cell.chunks((self.height - 1) * cols) {
            for row in floor.chunks(cols) {
                table.extend(row.iter().map(|&it| convert(it)));
                table.push(extra);
            }
            table.extend(std::iter::repeat_n(extra, self.width));
        }
        table
    }

    /// What a move adds to a node's number.
    pub(crate) fn offset(self, direction: Direction) -> i32 {
        let [floors, rows, cols] = direction.delta().map(i32::from);
        let nodes_in = |rows| self.node(Cell::new(rows, 0)).0.cast_signed();
        floors * nodes_in(self.height) + rows * nodes_in(1) + cols
    }
}
