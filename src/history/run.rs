//! A search together with its log: it steps on demand, and seeks to any logged step at once.

use std::ops::RangeInclusive;

use super::entry::EntryId;
use super::frame::{Frame, Moment, PathSet, Record};
use super::log::Log;
use super::memory;
use super::writer::LogWriter;
use crate::maze::Node;
use crate::search::{Algo, FrontierKind, Report, Rules, Solver, Totals, Wave};
use crate::world::World;

/// How many entries the player logs of one search.
pub const LOG_BUDGET: usize = 40_000_000;
/// The budget and the memory are checked once in this many steps.
const BATCH: usize = 1 << 16;

/// Why a log stops before its search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    Budget,
    Memory,
}

/// A search that can be watched forwards and backwards.
///
/// ```
/// use mazewave::history::{LOG_BUDGET, Moment, Run};
/// use mazewave::maze::{Cell, Kind, generate};
/// use mazewave::search::{Algo, Rules};
///
/// let room = generate(Kind::Open, "3x4".parse()?, 0)?;
/// let mut run = Run::new(room.clone(), Algo::Bfs, &Rules::default(), LOG_BUDGET);
/// run.advance(usize::MAX);
/// let second = run.frame(Moment::after(2)).current;
/// assert_eq!(second.map(|taken| room.cell(taken.node)), Some(Cell::new(1, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Run {
    record: Record,
    /// Gone once the search is over, or memory is too short even to count its steps.
    solver: Option<Solver<LogWriter>>,
    budget: usize,
    /// Why the log stopped early, if it did.
    pub cut: Option<Cut>,
    /// As far as the search has gone, which is beyond the log once that is cut.
    pub totals: Totals,
    /// Whether the totals are those of the whole search.
    pub is_counted: bool,
}

impl Run {
    /// The log is cut once it has more than `budget` entries.
    #[must_use]
    pub fn new(world: impl Into<World>, algo: Algo, rules: &Rules, budget: usize) -> Self {
        let world: World = world.into();
        let moves = rules.moves_in(&world);
        let fits = memory::allows_start(
            &world,
            algo.description().is_weighted() || world.is_weighted(moves),
        );
        let (nodes, open) = if fits { (world.node_count(), world.open_count()) } else { (0, 0) };
        let mut writer = LogWriter::new(Log::new(algo.description(), nodes, open));
        let solver = fits.then(|| Solver::new(world.clone(), algo, rules, &mut writer));
        writer.flush();
        let counts_islands = rules.components && algo.unmet_need(&world, rules).is_none();
        let record = Record { world, moves, algo, counts_islands, writer, ending: None };
        let cut = (!fits).then_some(Cut::Memory);
        Self { record, solver, budget, cut, totals: Totals::default(), is_counted: false }
    }

    /// Takes up to `limit` more steps.
    pub fn advance(&mut self, mut limit: usize) {
        let Record { world, writer, ending, .. } = &mut self.record;
        while let Some(solver) = self.solver.as_mut().filter(|_| limit > 0) {
            let lacks_memory = !memory::allows_growth(world, self.totals, writer);
            if writer.is_closed && lacks_memory {
                self.solver = None;
            } else if !writer.is_closed && (lacks_memory || writer.log.entry_count() > self.budget)
            {
                writer.is_closed = true;
                self.cut = Some(if lacks_memory { Cut::Memory } else { Cut::Budget });
            } else {
                let report = solver.advance(limit.min(BATCH), writer);
                writer.flush();
                self.totals = solver.totals;
                limit = limit.saturating_sub(BATCH);
                if let Some(report) = report {
                    (self.solver, self.is_counted) = (None, true);
                    *ending = (!writer.is_closed).then(|| {
                        let path = PathSet::new(world, &report.path);
                        (report, path)
                    });
                }
            }
        }
    }

    /// Whether [`Run::advance`] has anything left to do.
    #[must_use]
    pub fn is_searching(&self) -> bool {
        self.solver.is_some()
    }

    /// `None` until the whole search is logged.
    #[must_use]
    pub fn report(&self) -> Option<&Report> {
        self.record.ending.as_ref().map(|(report, _)| report)
    }

    /// How many steps can be shown. Until the search is over, that is all but the newest, which
    /// may yet prove to be the last.
    #[must_use]
    pub fn known_steps(&self) -> usize {
        self.record.writer.log.departures.steps.saturating_sub(usize::from(self.report().is_none()))
    }

    /// The search as it stood at `moment`, or at the last step known if that is earlier.
    #[must_use]
    pub fn frame(&self, moment: Moment) -> Frame<'_> {
        let known = self.known_steps();
        Frame::new(&self.record, if moment.step > known { Moment::after(known) } else { moment })
    }

    fn frontier(&self) -> FrontierKind {
        self.record.algo.description().frontier
    }

    /// The steps of the layer that `step` is in. For a stack, a layer is one dive to a dead end.
    /// For a best-first search, it is a run of steps with the same priority.
    #[must_use]
    pub fn layer(&self, step: usize) -> RangeInclusive<usize> {
        if step == 0 || step > self.known_steps() {
            return step..=step;
        }
        let log = &self.record.writer.log;
        let priority = |id: EntryId| log.weights.get(id.index()).map(|weight| weight.priority);
        // Along a dive the distance rises by one at each step.
        let rise = u32::from(self.frontier() == FrontierKind::Stack);
        let is_in_layer_of_next = |&step: &usize| {
            let taken = |step| log.departures.taken_by(step);
            taken(step).zip(taken(step + 1)).is_some_and(|(own, next)| match priority(own) {
                Some(_) => priority(own) == priority(next),
                None => {
                    log.entry(own).distance + rise == log.entry(next).distance
                        && own.wave() == next.wave()
                }
            })
        };
        let before = (1..step).rev().take_while(is_in_layer_of_next).count();
        let after = (step..log.departures.steps).take_while(is_in_layer_of_next).count();
        step - before..=step + after
    }

    /// The first step at which the two runs take different cells or add different numbers of cells,
    /// or which only one of them has.
    #[must_use]
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        let adds_are_known = ![self.frontier(), other.frontier()].contains(&FrontierKind::Unknown);
        let differs = |((ours, we_added), (theirs, they_added))| {
            ours != theirs || adds_are_known && we_added != they_added
        };
        let stops_first = |run: &Self, rest: &Self| {
            run.report().is_some() && run.known_steps() < rest.known_steps()
        };
        let outlasts = stops_first(self, other) || stops_first(other, self);
        let shared = self.known_steps().min(other.known_steps());
        let differing = self.steps().zip(other.steps()).take(shared).position(differs);
        let steps_alike = differing.or(outlasts.then_some(shared))?;
        Some(steps_alike + 1)
    }

    /// The node that each step took, and how many it added.
    fn steps(&self) -> impl Iterator<Item = (Node, usize)> {
        let log = &self.record.writer.log;
        let mut counted = Wave::BOTH.map(|wave| log.added_by(0, wave).end);
        log.departures.taken_in(1..).zip(1..).map(move |(id, step)| {
            let wave = id.wave() as usize;
            let later = log.entries[wave][counted[wave]..].iter();
            let added = later.take_while(|entry| entry.added == step).count();
            counted[wave] += added;
            (log.entry(id).node, added)
        })
    }
}
