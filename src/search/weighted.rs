//! The four searches that heed costs. Each is the loop of `best_first.rs`, so all that is left to say
//! is its priority, what it promises, and which frontier suits it.

use super::best_first;
use super::best_ways::{BestWays, CostTable, FirstWays};
use super::buckets::Buckets;
use super::cell_costs::CellCosts;
use super::deque::Deque;
use super::description::{Description, FrontierKind, Guarantee, Marking, Priority};
use super::drive::{Drive, boxed};
use super::edge_costs::EdgeCosts;
use super::frontier::Frontier;
use super::grid::Grid;
use super::network::Network;
use super::rules::Rules;
use super::space::{Costs, Space};
use super::step::Recorder;
use crate::maze::{Cost, Maze};

pub const DIJKSTRA: Description = Description {
    frontier: FrontierKind::Heap(Priority::Cost),
    marking: Marking::WhenTaken,
    guarantee: Guarantee::CheapestPath,
};

pub const A_STAR: Description = Description {
    frontier: FrontierKind::Heap(Priority::CostPlusEstimate),
    guarantee: Guarantee::CheapestPathUnlessInflated,
    ..DIJKSTRA
};

pub const GREEDY: Description = Description {
    frontier: FrontierKind::Heap(Priority::Estimate),
    guarantee: Guarantee::None,
    ..DIJKSTRA
};

pub const ZERO_ONE: Description = Description { frontier: FrontierKind::Deque, ..DIJKSTRA };

/// The size of a graph's bucket queue, in words of 64 buckets. Edges that cost up to 2047 then have
/// a bucket for each whole cost.
const WORDS_FOR_A_GRAPH: usize = 32;

/// Chooses the fastest parts that suit the maze. The choice never changes the order of the steps.
pub fn begin_in_maze<const MOVES: usize, R: Recorder>(
    description: Description,
    grid: Grid<MOVES>,
    rules: &Rules,
    record: &mut R,
) -> Box<dyn Drive<R>> {
    let maze = grid.maze();
    let priority = description.frontier.priority().unwrap_or(Priority::Cost);
    let (nodes, ties) = (grid.node_count(), priority.ties());
    let spread = spread(maze, rules, priority);
    let costliest_move = Cost::of_move(false, *maze.cost_range().end());
    let is_whole = !rules.octile && fits_u32(costliest_move, nodes);
    let whole_costs = || CellCosts::<u32, MOVES>::new(maze, rules, priority);

    if description.frontier == FrontierKind::Deque && is_whole && costliest_move <= Cost::ONE {
        return begin(Deque::default(), FirstWays, whole_costs(), grid, record);
    }
    let whole_spread = if is_whole { spread } else { None };
    match whole_spread.and_then(|spread| Buckets::<_, 1>::of_ties(spread, ties)) {
        // A cell costs the same from every side, so Dijkstra's first way to it is the cheapest.
        Some(buckets) if priority == Priority::Cost => {
            begin(buckets, FirstWays, whole_costs(), grid, record)
        }
        Some(buckets) => begin(buckets, CostTable::new(nodes), whole_costs(), grid, record),
        None => {
            let costs = CellCosts::<Cost, MOVES>::new(maze, rules, priority);
            begin(Buckets::of_heaps(spread, ties), CostTable::new(nodes), costs, grid, record)
        }
    }
}

/// The same for a graph. Edges into one node may differ in cost, so it always needs a
/// [`CostTable`].
pub fn begin_in_graph<R: Recorder>(
    description: Description,
    network: Network,
    rules: &Rules,
    record: &mut R,
) -> Box<dyn Drive<R>> {
    let graph = &network.graph;
    let priority = description.frontier.priority().unwrap_or(Priority::Cost);
    let (nodes, ties, edges) = (network.node_count(), priority.ties(), graph.outgoing());
    let costliest_move = edges.facts.max_cost;
    let is_whole = edges.have_whole_costs() && fits_u32(costliest_move, nodes);
    let spread = (priority == Priority::Cost && costliest_move.is_fine()).then_some(costliest_move);
    let whole_costs = || EdgeCosts::<u32>::new(graph, rules, priority);

    if description.frontier == FrontierKind::Deque && !edges.facts.is_beyond_zero_one {
        return begin(Deque::default(), CostTable::new(nodes), whole_costs(), network, record);
    }
    let buckets = |spread| Buckets::<_, WORDS_FOR_A_GRAPH>::of_ties(spread, ties);
    if let Some(buckets) = spread.filter(|_| is_whole).and_then(buckets) {
        return begin(buckets, CostTable::new(nodes), whole_costs(), network, record);
    }
    let costs = EdgeCosts::<Cost>::new(graph, rules, priority);
    begin(Buckets::of_heaps(spread, ties), CostTable::new(nodes), costs, network, record)
}

fn begin<C: Costs + 'static, R: Recorder>(
    frontier: impl Frontier<C::Amount> + 'static,
    best: impl BestWays<C::Amount> + 'static,
    costs: C,
    space: impl Space + 'static,
    record: &mut R,
) -> Box<dyn Drive<R>> {
    boxed(best_first::begin(frontier, best, &space, costs, record), space)
}

/// Whether every priority fits a `u32`: the cost of a way through all `nodes`, and as much again for
/// an estimate.
fn fits_u32(costliest_move: Cost, nodes: usize) -> bool {
    costliest_move * (2 * nodes as u64) <= Cost::whole(u32::MAX.into())
}

/// The most by which the priorities in the frontier can differ. `None` if there is no such limit,
/// or if a new priority can be below that of the entry taken last.
fn spread(maze: &Maze, rules: &Rules, priority: Priority) -> Option<Cost> {
    let costliest_move = Cost::of_move(rules.octile, *maze.cost_range().end());
    // Beyond the fine range, sums of √2 are rounded, so A*'s priorities may decrease.
    let max_priority = costliest_move * (2 * maze.size().count() as u64);
    match priority {
        Priority::Cost => Some(costliest_move),
        _ if rules.octile && !max_priority.is_fine() => None,
        // A move adds its cost, and at most as much to the estimate.
        Priority::CostPlusEstimate if rules.inflate.is_none() && maze.starts().len() == 1 => {
            Some(costliest_move * 2)
        }
        _ => None,
    }
}
