//! What a task's maze says about printed cells: what stands on each, and which are neighbours. They
//! are `Coords` and not `Cell`s, since a wrong program may print one that is outside the maze.

use super::model::habits::extent;
use super::task::Task;
use super::verdict::Convention;
use crate::maze::{Cell, Coords, Cost, Direction, Node, Tile};

impl Task {
    /// How many numbers make a cell.
    pub(super) fn arity(&self) -> usize {
        if self.maze.size().floors() > 1 { 3 } else { 2 }
    }

    /// `None` outside the maze.
    pub(super) fn node(&self, cell: Coords) -> Option<Node> {
        self.maze.size().locate(cell).map(|cell| self.maze.node(cell))
    }

    pub(super) fn coords(&self, node: Node) -> Coords {
        self.maze.size().coords(self.maze.cell(node))
    }

    /// `None` outside the maze.
    pub(super) fn tile(&self, cell: Coords) -> Option<Tile> {
        self.maze.size().locate(cell).map(|cell| self.maze.tile(cell))
    }

    pub(super) fn is_start(&self, cell: Coords) -> bool {
        self.tile(cell).is_some_and(Tile::is_start)
    }

    pub(super) fn is_start_in_any_convention(&self, cell: Coords) -> bool {
        self.list_conventions().any(|convention| self.is_start(convention.meant(cell)))
    }

    pub(super) fn is_end_in_any_convention(&self, cell: Coords) -> bool {
        self.list_conventions().any(|convention| self.is_start_or_goal(convention.meant(cell)))
    }

    /// Whether `cell` may repeat a start, a goal or the size of the maze.
    pub(super) fn is_echo(&self, cell: Coords) -> bool {
        self.is_end_in_any_convention(cell) || self.is_size(cell)
    }

    /// The ways in which a node may be written. A name has only one.
    pub(super) fn list_conventions(&self) -> impl Iterator<Item = Convention> + use<> {
        Convention::all().take(if self.graph().is_some() { 1 } else { usize::MAX })
    }

    /// Sorts as a program would sort nodes: cells by their coordinates, and names as numbers or text.
    pub(super) fn sort_key(&self, cell: Coords) -> (Option<i64>, &str, Coords) {
        let name = self.graph().zip(self.node(cell)).map_or("", |(graph, node)| graph.name(node));
        (name.parse().ok(), name, cell)
    }

    pub(super) fn is_sorted(&self, cells: &[Coords]) -> bool {
        cells.is_sorted() || cells.is_sorted_by_key(|&cell| self.sort_key(cell))
    }

    pub(super) fn is_goal(&self, cell: Coords) -> bool {
        self.tile(cell).is_some_and(Tile::is_goal)
    }

    pub(super) fn is_start_or_goal(&self, cell: Coords) -> bool {
        self.is_start(cell) || self.is_goal(cell)
    }

    /// Whether a pair of numbers is the maze's rows and columns, either way round.
    pub(super) fn is_size(&self, Coords { row, col, .. }: Coords) -> bool {
        self.graph().is_none() && [[row, col], [col, row]].contains(&extent(self.maze.size()))
    }

    /// Where the moves from `cell` lead, walls and the outside included. In a graph, every node that an
    /// edge joins to it, whichever way that goes.
    pub(super) fn neighbours(&self, cell: Coords) -> impl Iterator<Item = Coords> {
        // A graph has no moves and a maze no edges, so one of the two is empty.
        self.neighbours_by_moves(cell).chain(self.neighbours_by_edges(cell))
    }

    fn neighbours_by_moves(&self, cell: Coords) -> impl Iterator<Item = Coords> {
        let moves = self.rules.moves_in(&self.world);
        let from = self.maze.size().locate(cell);
        let is_allowed =
            move |&to: &Direction| !from.is_some_and(|from| self.maze.cuts_corner(from, to, moves));
        let directions = (0..moves.len()).map(move |turn| moves[turn]);
        directions.filter(is_allowed).map(move |to| cell.moved(to))
    }

    fn neighbours_by_edges(&self, cell: Coords) -> impl Iterator<Item = Coords> {
        let in_graph = self.graph().and_then(|graph| Some((graph, self.node(cell)?)));
        let joined = in_graph.into_iter().flat_map(|(graph, node)| {
            graph.outgoing().targets(node).chain(graph.incoming().targets(node))
        });
        joined.map(|node| self.coords(node))
    }

    /// The neighbours of `cell` that are inside the maze.
    pub(super) fn cells_beside(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let size = self.maze.size();
        self.neighbours(size.coords(cell)).filter_map(move |next| size.locate(next))
    }

    /// Whether one move leads from `from` to `to`, which may be a wall.
    pub(super) fn is_move(&self, from: Coords, to: Coords) -> bool {
        match self.graph() {
            Some(_) => self.edge_cost(from, to).is_some(),
            None => self.neighbours_by_moves(from).any(|next| next == to),
        }
    }

    /// The cost of the move from `from` to `to`, if there is one.
    pub(super) fn edge_cost(&self, from: Coords, to: Coords) -> Option<Cost> {
        let Some(graph) = self.graph() else {
            return self.is_move(from, to).then(|| self.cost_of(&[from, to])).flatten();
        };
        // The two lists are read in step, so the lower degree bounds the time.
        let (from, to) = (self.node(from)?, self.node(to)?);
        graph.outgoing().of(from).zip(graph.incoming().of(to)).find_map(|(outgoing, incoming)| {
            (outgoing.to == to)
                .then_some(outgoing.cost)
                .or((incoming.to == from).then_some(incoming.cost))
        })
    }
}
