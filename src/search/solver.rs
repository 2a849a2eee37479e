//! A search as its callers see it: set up from a maze or a graph, driven forward, and asked for its report.

use std::sync::Arc;

use super::algo::Algo;
use super::description::FrontierKind;
use super::drive::{Drive, Totals};
use super::grid::Grid;
use super::network::Network;
use super::replay::PrintedAnswer;
use super::rules::Rules;
use super::step::{Recorder, Status};
use crate::maze::{Cost, Node};
use crate::world::World;

/// The search for the cheapest path takes at least this many steps at a time, since nobody watches it.
const LEAST_UNWATCHED_STEPS: usize = 1 << 16;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Found,
    NoPath,
    /// There was no goal to look for, and every reachable cell was visited.
    Flooded,
    /// Too many dequeues were repeats.
    GaveUp,
    ReplayEnded,
}

/// What a finished search found, and how much work that was.
#[derive(Clone)]
pub struct Report {
    pub algo: Algo,
    pub outcome: Outcome,
    pub totals: Totals,
    /// Where two waves met.
    pub meeting: Option<Node>,
    /// How many islands there are, if they were counted.
    pub components: Option<usize>,
    /// The cost of the path, if there is one.
    pub cost: Option<Cost>,
    /// The cost of a cheapest path, if there is one and costs matter to this maze or this search.
    pub cheapest: Option<Cost>,
    /// Whether the search promises a cheapest path under these rules.
    pub promises_cheapest: bool,
    /// From a start to a goal. It is empty unless the search found a path or replayed one.
    pub path: Vec<Node>,
    /// What a replayed program printed as its result.
    pub printed_answer: Option<PrintedAnswer>,
    pub world: World,
}

impl Report {
    /// How many moves the path has, if there is one.
    #[must_use]
    pub fn moves(&self) -> Option<usize> {
        self.path.len().checked_sub(1)
    }
}

/// A search that goes forward only, and tells a recorder of type `R`.
///
/// ```
/// use mazewave::maze::{Kind, generate};
/// use mazewave::search::{Algo, Outcome, Rules, Solver};
///
/// let room = generate(Kind::Open, "3x4".parse()?, 0)?;
/// let mut solver = Solver::new(room, Algo::Bfs, &Rules::default(), &mut ());
/// let report = solver.advance(usize::MAX, &mut ()).ok_or("not finished")?;
/// assert_eq!((report.outcome, report.moves()), (Outcome::Found, Some(5)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver<R> {
    search: Box<dyn Drive<R>>,
    algo: Algo,
    pub totals: Totals,
    world: World,
    rules: Rules,
    comparison: Option<Comparison>,
}

/// A path has been found that may not be the cheapest, and A* is finding out what the cheapest costs.
struct Comparison {
    /// Complete but for [`Report::cheapest`].
    report: Report,
    a_star: Box<Solver<()>>,
}

impl<R: Recorder> Solver<R> {
    /// Sets the search up, and tells `record` of the starts.
    pub fn new(world: impl Into<World>, algo: Algo, rules: &Rules, record: &mut R) -> Self {
        let world: World = world.into();
        let description = algo.description();
        let seeks_goal = rules.seeks_goal(&world);
        let search = match &world {
            World::Maze(maze) => {
                let moves = description.looking_order(rules.moves(maze.size()));
                let flood = !seeks_goal;
                match moves.len() {
                    4 => algo.begin_in_maze(Grid::<4>::new(maze, moves, flood), rules, record),
                    6 => algo.begin_in_maze(Grid::<6>::new(maze, moves, flood), rules, record),
                    8 => algo.begin_in_maze(Grid::<8>::new(maze, moves, flood), rules, record),
                    _ => algo.begin_in_maze(Grid::<10>::new(maze, moves, flood), rules, record),
                }
            }
            World::Graph(graph) => {
                let is_for_a_stack = description.frontier == FrontierKind::Stack;
                let has_two_waves = description.frontier == FrontierKind::TwoQueues;
                let network =
                    Network { graph: Arc::clone(graph), seeks_goal, is_for_a_stack, has_two_waves };
                algo.begin_in_graph(network, rules, record)
            }
        };
        Self {
            search,
            algo,
            totals: Totals::default(),
            world,
            rules: rules.clone(),
            comparison: None,
        }
    }

    /// Takes up to `limit` steps, and returns the report if the search has ended. Do not call it
    /// again after that.
    pub fn advance(&mut self, limit: usize, record: &mut R) -> Option<Report> {
        if self.comparison.is_none() {
            let status = self.search.advance(limit, &mut self.totals, record);
            let report = self.report(status)?;
            let moves = self.rules.moves_in(&self.world);
            let costs_matter =
                self.world.is_weighted(moves) || self.algo.description().is_weighted();
            if report.outcome != Outcome::Found || report.promises_cheapest || !costs_matter {
                return Some(report);
            }
            let uninflated = Rules { inflate: None, ..self.rules.clone() };
            let a_star =
                Box::new(Solver::new(self.world.clone(), Algo::Astar, &uninflated, &mut ()));
            self.comparison = Some(Comparison { report, a_star });
        }
        let a_star = &mut self.comparison.as_mut()?.a_star;
        let cheapest = a_star.advance(limit.max(LEAST_UNWATCHED_STEPS), &mut ())?.cost;
        let report = self.comparison.take()?.report;
        Some(Report { cheapest, ..report })
    }

    /// `None` while it is still searching.
    fn report(&self, status: Status) -> Option<Report> {
        let Self { algo, totals, world, rules, .. } = self;

        let (mut meeting, mut components) = (None, None);
        let (outcome, path) = match status {
            Status::Searching => return None,
            Status::Found(path) => (Outcome::Found, path),
            Status::Met(node, path) => {
                meeting = Some(node);
                (Outcome::Found, path)
            }
            Status::RanEmpty if rules.seeks_goal(world) => (Outcome::NoPath, Vec::new()),
            Status::RanEmpty => (Outcome::Flooded, Vec::new()),
            Status::Counted(count) => {
                components = Some(count);
                (Outcome::Flooded, Vec::new())
            }
            Status::GaveUp => (Outcome::GaveUp, Vec::new()),
            Status::ReplayEnded(path) => (Outcome::ReplayEnded, path),
        };
        let cost = (!path.is_empty()).then(|| world.cost_of(&path, rules.moves_in(world)));
        let promises_cheapest = algo.description().promises_cheapest(rules.inflate);
        let cheapest = if promises_cheapest { cost } else { None };
        Some(Report {
            algo: *algo,
            outcome,
            totals: *totals,
            meeting,
            components,
            cost,
            cheapest,
            promises_cheapest,
            path,
            printed_answer: rules.script.printed_answer.filter(|_| outcome == Outcome::ReplayEnded),
            world: world.clone(),
        })
    }
}
