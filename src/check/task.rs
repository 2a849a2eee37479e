//! What the students were asked to do, and the right answers to it. Each answer is worked out when it
//! is first needed, and then kept for the whole class.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use super::model::suspect::Suspect;
use super::parse::fields::NodeSyntax;
use super::parse::lexer;
use super::parse::names::NameTable;
use crate::graph::Graph;
use crate::history::Tree;
use crate::maze::{Cell, Coords, Cost, Maze, Node, Size};
use crate::search::{Algo, Report, Rules, Solver};
use crate::world::World;

/// Programs write infinity as 999, 9999, `INT_MAX` and the like. A number from here up is taken for
/// infinity, unless a path could really be that long.
const MIN_INFINITY: u16 = 999;

/// Which search was asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Asked {
    #[default]
    BreadthFirst,
    DepthFirst,
    /// One of the searches that heed costs.
    BestFirst(Algo),
    /// A count of the islands, by any search.
    Islands,
}

/// A task without its maze.
#[derive(Clone, Debug, Default)]
pub struct Assignment {
    pub asked: Asked,
    pub rules: Rules,
}

impl Assignment {
    /// `None` for a search that is not set as homework.
    #[must_use]
    pub fn new(algo: Algo, rules: Rules) -> Option<Self> {
        let asked = match algo {
            _ if rules.components => Asked::Islands,
            Algo::Bfs => Asked::BreadthFirst,
            Algo::Dfs => Asked::DepthFirst,
            _ if algo.description().is_weighted() => Asked::BestFirst(algo),
            _ => return None,
        };
        Some(Self { asked, rules })
    }

    /// The task on `maze`, where any order of neighbours is right.
    #[must_use]
    pub fn on(&self, maze: impl Into<World>) -> Task {
        Task::new(maze, self.rules.clone(), self.asked, false)
    }
}

/// An assignment on one maze or graph.
pub struct Task {
    pub world: World,
    /// For a graph, one row with a cell for each node. The cell has the same number as its node.
    pub maze: Arc<Maze>,
    pub rules: Rules,
    pub asked: Asked,
    /// Whether neighbours must be tried in the order of the rules.
    pub exact: bool,
    distances: OnceLock<Tree>,
    costs: OnceLock<Tree>,
    cheapest: OnceLock<Option<Cost>>,
    cost_bound: OnceLock<Cost>,
    suspects: OnceLock<Vec<Suspect>>,
    names: OnceLock<NameTable>,
    shortest: OnceLock<Option<usize>>,
    island_count: OnceLock<usize>,
    visit_counts: OnceLock<RangeInclusive<usize>>,
}

impl Task {
    #[must_use]
    pub fn new(world: impl Into<World>, rules: Rules, asked: Asked, exact: bool) -> Self {
        let world = world.into();
        let maze = match &world {
            World::Maze(maze) => Arc::clone(maze),
            World::Graph(graph) => {
                let tiles = graph.nodes().map(|node| world.tile(node)).collect();
                let one_row = Size::new(1, 1, graph.node_count()).unwrap_or(Size::ONE_CELL);
                Arc::new(Maze::new(one_row, tiles))
            }
        };
        Self {
            world,
            maze,
            rules,
            asked,
            exact,
            distances: OnceLock::new(),
            costs: OnceLock::new(),
            cheapest: OnceLock::new(),
            cost_bound: OnceLock::new(),
            suspects: OnceLock::new(),
            names: OnceLock::new(),
            shortest: OnceLock::new(),
            island_count: OnceLock::new(),
            visit_counts: OnceLock::new(),
        }
    }

    /// Breadth-first search under the default rules, in any order of neighbours.
    #[must_use]
    pub fn plain(maze: impl Into<World>) -> Self {
        Assignment::default().on(maze)
    }

    pub(super) fn suspects(&self) -> &[Suspect] {
        self.suspects.get_or_init(|| Suspect::all(&self.usual_habits(), &self.maze))
    }

    fn flooded(&self, algo: Algo) -> Tree {
        let rules = Rules { flood: true, ..self.rules.clone() };
        let mut tree = Tree::new(self.world.node_count(), algo);
        Solver::new(self.world.clone(), algo, &rules, &mut tree).advance(usize::MAX, &mut tree);
        tree
    }

    /// The fewest moves from a start to `cell`.
    pub(super) fn distance(&self, cell: Cell) -> Option<usize> {
        let tree = self.distances.get_or_init(|| self.flooded(Algo::Bfs));
        tree.distance(self.maze.node(cell)).map(|distance| distance as usize)
    }

    /// The least cost from a start to `cell` if that is asked for, and otherwise the fewest moves.
    pub(super) fn cost_or_distance(&self, cell: Coords) -> Option<Cost> {
        let (tree, algo) = if self.wants_cheapest() {
            (&self.costs, Algo::Dijkstra)
        } else {
            (&self.distances, Algo::Bfs)
        };
        tree.get_or_init(|| self.flooded(algo)).measure(self.node(cell)?)
    }

    /// The moves of a shortest path.
    #[must_use]
    pub fn shortest(&self) -> Option<usize> {
        *self
            .shortest
            .get_or_init(|| self.maze.goals().filter_map(|goal| self.distance(goal)).min())
    }

    pub(super) fn island_count(&self) -> usize {
        *self.island_count.get_or_init(|| count_islands(self.world.clone(), &self.rules))
    }

    /// Whether `count` is a size of the input, or a count of dequeues or enqueues that a right search has.
    pub(super) fn is_size_or_visit_count(&self, count: usize) -> bool {
        let (size, open_count) = (self.maze.size(), self.maze.open_count());
        let visit_counts = self.visit_counts.get_or_init(|| {
            let goal = self.expected().filter(|_| self.seeks_goal()).unwrap_or(Cost::MAX);
            let count_below = |limit| self.list_nodes_below(limit).count();
            count_below(goal - Cost::ONE) + 1..=count_below(goal + Cost::whole(2))
        });
        visit_counts.contains(&count)
            || match self.graph() {
                Some(graph) => [graph.node_count(), graph.edge_count()].contains(&count),
                None => [size.rows(), size.cols(), size.count(), open_count].contains(&count),
            }
    }

    /// The nodes whose distance or cost is below `limit`.
    pub(super) fn list_nodes_below(&self, limit: Cost) -> impl Iterator<Item = Coords> {
        let nodes = self.maze.size().cells().map(|cell| self.maze.size().coords(cell));
        nodes.filter(move |&node| self.cost_or_distance(node).is_some_and(|cost| cost < limit))
    }

    /// The nodes that every right search dequeues, even one that stops on discovering the goal.
    pub(super) fn list_dequeued_nodes(&self) -> impl Iterator<Item = Coords> {
        let goal = self.expected().filter(|_| self.seeks_goal()).unwrap_or(Cost::MAX);
        self.list_nodes_below(if self.asked == Asked::BreadthFirst {
            goal - Cost::ONE
        } else {
            Cost::ZERO
        })
    }

    pub(super) fn name_table(&self) -> Option<&NameTable> {
        let graph = self.graph()?;
        Some(self.names.get_or_init(|| NameTable::new(graph, |name| lexer::normalize(name).into())))
    }

    pub(super) fn node_syntax(&self) -> NodeSyntax {
        match self.name_table() {
            None => NodeSyntax::Coordinates(self.arity()),
            Some(names) if names.has_numeric_names() => NodeSyntax::NumericNames,
            Some(_) => NodeSyntax::Names,
        }
    }

    pub(super) fn has_costs(&self) -> bool {
        self.world.is_weighted(self.rules.moves_in(&self.world))
    }

    pub(super) fn uses_heuristic(&self) -> bool {
        matches!(self.asked, Asked::BestFirst(algo) if algo.description().estimates())
    }

    /// The cost of a cheapest path.
    pub(super) fn cheapest(&self) -> Option<Cost> {
        *self.cheapest.get_or_init(|| self.cheapest_in(self.world.clone())?.cost)
    }

    /// A cheapest path of `world` under these rules.
    pub(super) fn cheapest_in(&self, world: World) -> Option<Report> {
        Solver::new(world, Algo::Dijkstra, &self.rules, &mut ()).advance(usize::MAX, &mut ())
    }

    /// Whether only a cheapest path is right.
    pub(super) fn wants_cheapest(&self) -> bool {
        match self.asked {
            Asked::BestFirst(algo) => algo.description().promises_cheapest(self.rules.inflate),
            Asked::BreadthFirst | Asked::DepthFirst | Asked::Islands => false,
        }
    }

    /// `None` if `path` leaves the maze, or has a move that is no edge of the graph.
    pub(super) fn cost_of(&self, path: &[Coords]) -> Option<Cost> {
        if self.graph().is_some() {
            let mut costs = path.array_windows().map(|&[from, to]| self.edge_cost(from, to));
            return costs.try_fold(Cost::ZERO, |sum, cost| Some(sum + cost?));
        }
        let nodes: Vec<Node> = path.iter().map(|&cell| self.node(cell)).collect::<Option<_>>()?;
        Some(self.world.cost_of(&nodes, self.rules.moves_in(&self.world)))
    }

    /// The number that is asked for: moves, a cost or a count. `None` if there is no path.
    #[must_use]
    pub fn expected(&self) -> Option<Cost> {
        match self.asked {
            Asked::BestFirst(_) => self.cheapest(),
            Asked::Islands => Some(Cost::whole(self.island_count() as u64)),
            Asked::BreadthFirst | Asked::DepthFirst => {
                self.shortest().map(|moves| Cost::whole(moves as u64))
            }
        }
    }

    /// If not, there is no answer to judge but an order and distances.
    #[must_use]
    pub fn seeks_goal(&self) -> bool {
        self.rules.seeks_goal(&self.world)
    }

    pub(super) fn graph(&self) -> Option<&Graph> {
        self.world.graph().map(AsRef::as_ref)
    }

    /// Whether a printed cost stands for "not reached": it is negative, or it is a program's infinity.
    pub(super) fn means_unreached(&self, cost: f64) -> bool {
        let bound = || self.cost_bound.get_or_init(|| self.find_cost_bound()).to_f64();
        cost < 0.0 || cost >= f64::from(MIN_INFINITY) && cost > bound()
    }

    /// No path without a repeat costs more than this.
    fn find_cost_bound(&self) -> Cost {
        if let Some(graph) = self.graph() {
            let costs = graph.outgoing().all().map(|(_, edge)| edge.cost.max(Cost::ONE));
            return costs.fold(Cost::ZERO, |sum, cost| sum + cost);
        }
        let costliest_move = Cost::SQRT_2 * u64::from(*self.maze.cost_range().end());
        costliest_move * self.maze.open_count() as u64
    }
}

pub(super) fn count_islands(world: impl Into<World>, rules: &Rules) -> usize {
    let report = Solver::new(world, Algo::Bfs, rules, &mut ()).advance(usize::MAX, &mut ());
    report.and_then(|report| report.components).unwrap_or(0)
}
