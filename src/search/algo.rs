//! The list of searches: for each, its description, how it begins, and what it needs.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::components::Components;
use super::corrected::InScriptOrder;
use super::description::Description;
use super::drive::{Drive, boxed};
use super::grid::Grid;
use super::network::Network;
use super::rules::Rules;
use super::space::Space;
use super::step::Recorder;
use super::{bfs, bidirectional, dfs, glued_key, late_mark, replay, weighted};
use crate::world::World;

/// Which search to run. A variant's name and comment are its name and line in `--help`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Algo {
    /// Breadth-first search: a queue
    #[default]
    Bfs,
    /// Depth-first search: a stack
    Dfs,
    /// Breadth-first search from the start and from the goal at once
    Bidirectional,
    /// Dijkstra's algorithm: the cheapest way so far goes first
    Dijkstra,
    /// A*: the cost so far plus an estimate of the rest
    Astar,
    /// Greedy best-first search: the estimate alone
    Greedy,
    /// 0-1 BFS: a deque, for costs of 0 and 1
    ZeroOne,
    /// A bug: cells are marked when dequeued, not when enqueued
    LateMark,
    /// A bug: the visited key is column and row with no separator
    GluedKey,
    /// Someone else's dequeues, from [`Rules::script`]
    Replay,
    /// Breadth-first search that keeps step with [`Rules::script`] for as long as that is right
    Corrected,
}

/// What some searches cannot do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// A start to search from. Counting islands gives none, and only BFS and DFS can do without.
    OwnStarts,
    /// Moves that all cost 0 or 1, since only then does a deque stay in order of cost.
    ZeroOneCosts,
    /// A maze, since a graph has no rows and columns.
    Grid,
    /// A position for each node of a graph, from which to estimate the cost to a goal.
    Positions,
}

impl Algo {
    #[must_use]
    pub const fn description(self) -> Description {
        match self {
            Self::Bfs | Self::Corrected => bfs::DESCRIPTION,
            Self::Dfs => dfs::DESCRIPTION,
            Self::Bidirectional => bidirectional::DESCRIPTION,
            Self::Dijkstra => weighted::DIJKSTRA,
            Self::Astar => weighted::A_STAR,
            Self::Greedy => weighted::GREEDY,
            Self::ZeroOne => weighted::ZERO_ONE,
            Self::LateMark => late_mark::DESCRIPTION,
            Self::GluedKey => glued_key::DESCRIPTION,
            Self::Replay => replay::DESCRIPTION,
        }
    }

    pub(super) fn begin_in_maze<const MOVES: usize, R: Recorder>(
        self,
        grid: Grid<MOVES>,
        rules: &Rules,
        record: &mut R,
    ) -> Box<dyn Drive<R>> {
        match self {
            _ if self.description().is_weighted() => {
                weighted::begin_in_maze(self.description(), grid, rules, record)
            }
            Self::GluedKey => boxed(glued_key::begin(&grid, record), grid),
            _ => self.begin(grid, rules, record),
        }
    }

    pub(super) fn begin_in_graph<R: Recorder>(
        self,
        network: Network,
        rules: &Rules,
        record: &mut R,
    ) -> Box<dyn Drive<R>> {
        if self.description().is_weighted() {
            return weighted::begin_in_graph(self.description(), network, rules, record);
        }
        self.begin(network, rules, record)
    }

    /// Begins one of the searches that work alike in a maze and in a graph.
    fn begin<R: Recorder>(
        self,
        space: impl Space + 'static,
        rules: &Rules,
        record: &mut R,
    ) -> Box<dyn Drive<R>> {
        match self {
            Self::Bfs if rules.components => {
                boxed(Components::new(bfs::begin_at(Vec::new(), &space, record)), space)
            }
            Self::Dfs if rules.components => {
                boxed(Components::new(dfs::begin_at(std::iter::empty(), &space, record)), space)
            }
            Self::Dfs => boxed(dfs::begin(&space, record), space),
            Self::Bidirectional => boxed(bidirectional::begin(&space, record), space),
            Self::LateMark => boxed(late_mark::begin(&space, record), space),
            Self::Corrected => {
                let space = InScriptOrder::new(space, &rules.script);
                boxed(bfs::begin(&space, record), space)
            }
            Self::Replay => boxed(replay::begin(&space, &rules.script, record), space),
            _ => boxed(bfs::begin(&space, record), space),
        }
    }

    /// The searches that a user can choose. The other two serve to check homework.
    pub fn choices() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS
            .iter()
            .copied()
            .filter(|&algo| !matches!(algo, Self::Replay | Self::Corrected))
    }

    /// What keeps it from searching `world` under `rules`, if anything does.
    #[must_use]
    pub fn unmet_need(self, world: &World, rules: &Rules) -> Option<Need> {
        let has_small_costs = match world {
            World::Maze(maze) => *maze.cost_range().end() <= 1 && !rules.octile,
            World::Graph(graph) => !graph.outgoing().facts.is_beyond_zero_one,
        };
        let has_positions = world.graph().is_none_or(|graph| graph.positions().is_some());
        match self {
            Self::Bfs | Self::Dfs => None,
            _ if rules.components => Some(Need::OwnStarts),
            Self::ZeroOne if !has_small_costs => Some(Need::ZeroOneCosts),
            Self::GluedKey if world.maze().is_none() => Some(Need::Grid),
            _ if self.description().estimates() && !has_positions => Some(Need::Positions),
            _ => None,
        }
    }

    /// The search that is most like it, and needs nothing.
    #[must_use]
    pub const fn stand_in(self) -> Self {
        if self.description().is_weighted() { Self::Dijkstra } else { Self::Bfs }
    }

    /// The name on the command line.
    #[must_use]
    pub fn name(self) -> &'static str {
        self.into()
    }
}
