//! One moment of a search, read from its log. This is all that the view may see, and no question
//! about a cell costs more in a larger maze.

mod frontier;
mod looks;
mod nodes;
mod ranking;
mod search_tree;

use std::collections::HashSet;

pub use frontier::Waiting;
pub use looks::{Look, Verdict};
pub use nodes::{Reach, State};
pub use search_tree::{Member, Standing};

use super::departures::Departures;
use super::entry::EntryId;
use super::log::Log;
use super::writer::LogWriter;
use crate::maze::{Block, CellSet, Moves, Node};
use crate::search::{Algo, Description, Outcome, Report, Wave, Weight};
use crate::world::World;

/// Everything that a frame is read from: the log, and what was searched.
pub struct Record {
    pub world: World,
    pub moves: Moves,
    pub algo: Algo,
    pub counts_islands: bool,
    pub writer: LogWriter,
    /// Once the whole search is logged: its report, and the nodes of its path.
    pub ending: Option<(Report, PathSet)>,
}

/// The nodes of a path. A maze is asked about whole blocks of cells.
pub enum PathSet {
    Cells(CellSet),
    Nodes(HashSet<Node>),
}

impl PathSet {
    pub fn new(world: &World, path: &[Node]) -> Self {
        match world {
            World::Maze(maze) => {
                Self::Cells(CellSet::new(maze.size(), path.iter().map(|&node| maze.cell(node))))
            }
            World::Graph(_) => Self::Nodes(path.iter().copied().collect()),
        }
    }
}

/// A point in a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Dequeues so far.
    pub step: usize,
    /// Within the last dequeue: how many neighbours have been looked at.
    pub looked: Option<usize>,
}

impl Moment {
    /// The end of whatever search it is applied to.
    pub const END: Self = Self::after(usize::MAX);

    #[must_use]
    pub const fn after(step: usize) -> Self {
        Self { step, looked: None }
    }
}

/// The node that the last dequeue took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Current {
    pub node: Node,
    pub distance: usize,
    pub wave: Wave,
    /// Only a best-first search has weights.
    pub weight: Option<Weight>,
}

/// A search as it stood at one moment. The files beside this one hold the rest of its methods.
pub struct Frame<'a> {
    pub world: &'a World,
    /// In the order of the rules.
    pub moves: Moves,
    pub algo: Algo,
    pub description: Description,
    pub counts_islands: bool,
    pub moment: Moment,
    pub current: Option<Current>,
    log: &'a Log,
    departures: &'a Departures,
    /// The report and the path, if this is the search's last step.
    ending: Option<&'a (Report, PathSet)>,
    /// The nodes that the whole of this step adds, sorted.
    added: Vec<Node>,
    /// For each wave, how many entries have been added so far.
    added_counts: [usize; 2],
}

impl<'a> Frame<'a> {
    pub(super) fn new(record: &'a Record, moment: Moment) -> Self {
        let log = &record.writer.log;
        let mut added = Wave::BOTH.map(|wave| log.added_by(moment.step, wave));
        // An island's start is added between two steps, and is shown with the second.
        if record.counts_islands
            && log.entries[0][added[0].clone()].last().is_some_and(|it| it.distance == 0)
        {
            added[0].end -= 1;
        }
        let mut frame = Self {
            world: &record.world,
            moves: record.moves,
            algo: record.algo,
            description: record.algo.description(),
            counts_islands: record.counts_islands,
            moment,
            current: None,
            log,
            departures: &log.departures,
            ending: record.ending.as_ref().filter(|_| moment.step == log.departures.steps),
            added: Vec::new(),
            added_counts: added.each_ref().map(|indices| indices.end),
        };
        if let Some(id) = log.departures.taken_by(moment.step) {
            let (wave, distance) = (id.wave(), log.entry(id).distance as usize);
            frame.current = Some(Current {
                node: frame.node_of(id),
                distance,
                wave,
                weight: frame.weight_of(id),
            });
            frame.added.extend(
                log.entries[wave as usize][added[wave as usize].clone()].iter().map(|it| it.node),
            );
            frame.added.sort_unstable();
            // Part way through a step, some of what it adds is still to come.
            let to_come = frame.not_looked_at().filter(|&next| frame.adds(next)).count();
            frame.added_counts[wave as usize] -= to_come;
        }
        frame
    }

    fn node_of(&self, id: EntryId) -> Node {
        self.log.entry(id).node
    }

    fn weight_of(&self, id: EntryId) -> Option<Weight> {
        self.log.weights.get(id.index()).copied()
    }

    /// The greatest cost and the greatest priority in a best-first search, as far as it is logged.
    #[must_use]
    pub const fn heaviest(&self) -> Weight {
        self.log.heaviest
    }

    /// Whether any priority in the log is not a whole number.
    #[must_use]
    pub const fn has_fractions(&self) -> bool {
        self.log.has_fractions
    }

    /// How many islands have been begun, and how many the log has in all.
    #[must_use]
    pub fn islands(&self) -> (usize, usize) {
        (
            self.log.islands.partition_point(|&first| (first as usize) < self.added_counts[0]),
            self.log.islands.len(),
        )
    }

    /// The report of the search, if this is its last moment.
    #[must_use]
    pub fn report(&self) -> Option<&'a Report> {
        let (report, _) = self.ending?;
        self.moment.looked.is_none_or(|looked| looked >= self.look_count()).then_some(report)
    }

    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.report().map(|report| report.outcome)
    }

    /// The greatest distance that the search comes to, as far as it is logged.
    #[must_use]
    pub const fn farthest(&self) -> usize {
        self.log.farthest as usize
    }

    fn path(&self) -> Option<&PathSet> {
        self.ending.filter(|_| self.report().is_some()).map(|(_, path)| path)
    }

    /// Whether the search is over and its path enters `block` of a maze.
    #[must_use]
    pub fn path_crosses(&self, block: Block) -> bool {
        matches!(self.path(), Some(PathSet::Cells(cells)) if cells.has_any_of(block))
    }

    /// Whether the search is over and `node` is on its path.
    #[must_use]
    pub fn is_on_path(&self, node: Node) -> bool {
        match self.world {
            World::Maze(maze) => {
                self.path_crosses(Block { first: maze.cell(node), rows: 1, cols: 1 })
            }
            World::Graph(_) => {
                matches!(self.path(), Some(PathSet::Nodes(nodes)) if nodes.contains(&node))
            }
        }
    }
}
