//! The playhead, and the searches that run ahead of it. It moves by the time that has passed, never
//! by the number of redraws.

use std::time::Duration;

use super::keys::{Amount, Way};
use super::{Scene, SceneSearch};
use crate::history::{Cut, Frame, Moment, Run};

/// Steps taken before the first frame: all of a classroom maze, and a blink of a huge one.
const FIRST_SLICE: usize = 1 << 13;
/// Steps taken between two looks at the keyboard: a few milliseconds.
const SLICE: usize = 1 << 17;
/// In steps a second: the slowest speed, and the fastest at which the eye can follow each step.
const SLOWEST: f64 = 0.5;
const FASTEST_TO_FOLLOW: f64 = 8.0;
/// At the opening speed, a search lasts about this many seconds.
const OPENING_SECONDS: f64 = 20.0;
/// A path is drawn from the goal back, a cell at a time. A long one is drawn faster.
const TRACE_SECONDS_PER_CELL: f64 = 0.07;
const LONGEST_TRACE_SECONDS: f64 = 2.0;

#[derive(Default)]
pub struct Playback {
    runs: Vec<Run>,
    /// For each run, how much of its path has been traced back, from 0 to 1.
    traced: Vec<f64>,
    /// May lie beyond the steps known, while the search catches up.
    moment: Moment,
    pub playing: bool,
    /// Steps a second.
    pub speed: f64,
    /// The part of a step that has passed.
    carry: f64,
    open_cells: usize,
}

/// A count as a real number.
#[expect(clippy::cast_precision_loss, reason = "counts of steps are far below 2^53")]
const fn real(count: usize) -> f64 {
    count as f64
}

/// The whole part of `number`.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "rounds down")]
const fn whole(number: f64) -> usize {
    number as usize
}

impl Playback {
    pub(super) fn new(scene: &Scene) -> Self {
        let mut playback = Self { playing: !scene.opening.paused, ..Self::default() };
        playback.rerun(scene, Moment::after(scene.opening.step));
        playback.speed = scene.opening.speed.unwrap_or_else(|| playback.suited_speed());
        playback
    }

    /// A speed at which the wave can be followed, and yet does not take all day.
    #[must_use]
    pub fn suited_speed(&self) -> f64 {
        let steps = self.expected().min(self.open_cells);
        let per_second = whole(real(steps) / OPENING_SECONDS).max(1);
        // The keys double and halve it, so a power of two keeps the numbers round.
        real((per_second + 1).next_power_of_two())
    }

    pub(super) fn rerun(&mut self, scene: &Scene, moment: Moment) {
        // The old logs go first, and leave their memory to the new ones.
        self.runs.clear();
        let run =
            |it: SceneSearch| Run::new(scene.world.clone(), it.algo, &it.rules, scene.log_budget);
        self.runs.extend(scene.searches().map(run));
        self.runs.iter_mut().for_each(|run| run.advance(FIRST_SLICE));
        self.open_cells = scene.world.open_count();
        self.traced = vec![1.0; self.runs.len()];
        self.carry = 0.0;
        self.set_moment(moment);
    }

    #[must_use]
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn frames(&self) -> impl Iterator<Item = Frame<'_>> {
        self.runs.iter().map(|run| run.frame(self.moment))
    }

    /// How many moves back along the path of search number `index` have been traced, out of
    /// `length`.
    #[must_use]
    pub fn traced(&self, index: usize, length: usize) -> usize {
        whole(self.traced.get(index).unwrap_or(&1.0) * real(length))
    }

    pub(super) const fn moment(&self) -> Moment {
        self.moment
    }

    /// Dequeues so far.
    #[must_use]
    pub fn step(&self) -> usize {
        self.moment.step.min(self.last_step())
    }

    /// The last step that can be shown so far.
    #[must_use]
    pub fn last_step(&self) -> usize {
        let longest = self.runs.iter().map(Run::known_steps).max().unwrap_or(0);
        self.cut().map_or(longest, |(_, step)| step)
    }

    /// If a log stops before its search does: why, and at which step.
    #[must_use]
    pub fn cut(&self) -> Option<(Cut, usize)> {
        let cuts = self.runs.iter().filter_map(|run| Some((run.cut?, run.known_steps())));
        cuts.min_by_key(|&(_, step)| step)
    }

    /// The same, if the playhead is there.
    pub(super) fn cut_reached(&self) -> Option<(Cut, usize)> {
        self.cut().filter(|&(_, step)| self.moment.step >= step)
    }

    /// The steps of the longer search, as far as they are known, whether logged or not.
    #[must_use]
    pub fn total(&self) -> usize {
        let steps =
            |run: &Run| if run.cut.is_some() { run.totals.dequeued } else { run.known_steps() };
        self.runs.iter().map(steps).max().unwrap_or(0)
    }

    /// Whether the total is final.
    #[must_use]
    pub fn is_counted(&self) -> bool {
        self.runs.iter().all(|run| run.is_counted)
    }

    /// The length of the timeline: the total or, until that is known, a guess.
    #[must_use]
    pub fn expected(&self) -> usize {
        if self.is_counted() { self.total() } else { self.total().max(self.open_cells) }
    }

    /// Whether [`Playback::search_ahead`] has work left.
    #[must_use]
    pub fn is_searching(&self) -> bool {
        self.runs.iter().any(Run::is_searching)
    }

    #[must_use]
    pub fn is_at_end(&self) -> bool {
        self.frames().all(|frame| frame.report().is_some())
    }

    pub(super) fn can_go_on(&self) -> bool {
        !self.is_at_end() && self.cut_reached().is_none()
    }

    /// Whether the playhead waits for the search to reach it.
    #[must_use]
    pub fn waits_for_search(&self) -> bool {
        self.is_searching() && self.moment.step > self.last_step()
    }

    /// Whether steps pass too quickly to follow one by one.
    pub(super) fn is_fast(&self) -> bool {
        self.playing && self.speed > FASTEST_TO_FOLLOW
    }

    /// Takes one short slice of the searches.
    pub fn search_ahead(&mut self) {
        self.runs.iter_mut().for_each(|run| run.advance(SLICE));
        self.set_moment(self.moment);
    }

    /// Puts the playhead at `moment`, and has the searches reach it if it is near.
    fn set_moment(&mut self, moment: Moment) {
        for run in &mut self.runs {
            let behind = moment.step.saturating_sub(run.known_steps());
            if (1..=FIRST_SLICE).contains(&behind) {
                run.advance(behind + 1);
            }
        }
        let last = self.last_step();
        let is_final = !self.is_searching() || self.cut().is_some();
        self.moment = if is_final && moment.step > last { Moment::after(last) } else { moment };
        self.playing &= self.can_go_on();
    }

    /// Pauses at `moment`. If that is the end, the path is there whole.
    pub fn seek(&mut self, moment: Moment) {
        (self.playing, self.carry) = (false, 0.0);
        self.set_moment(moment);
        self.traced.fill(1.0);
    }

    /// Goes on to `moment`. A search that ends on the way begins to trace its path.
    fn animate_to(&mut self, moment: Moment) {
        let ended: Vec<bool> = self.frames().map(|frame| frame.report().is_some()).collect();
        self.set_moment(moment);
        for (traced, had_ended) in self.traced.iter_mut().zip(ended) {
            if !had_ended {
                *traced = 0.0;
            }
        }
    }

    /// The same, and pauses there.
    fn step_to(&mut self, moment: Moment) {
        (self.playing, self.carry) = (false, 0.0);
        self.animate_to(moment);
    }

    /// Plays on or, from the end, again.
    pub(super) fn play(&mut self) {
        let step = if self.can_go_on() { self.step() } else { 0 };
        self.playing = true;
        self.set_moment(Moment::after(step));
    }

    pub(super) fn toggle(&mut self) {
        if self.playing {
            self.playing = false;
            self.set_moment(Moment::after(self.step()));
        } else {
            self.play();
        }
    }

    /// Forward first finishes a dequeue that is part done.
    pub(super) fn step_by_dequeue(&mut self, way: Way) {
        let part_done =
            self.moment.looked.is_some_and(|looked| looked < self.look_count(self.step()));
        self.step_to(Moment::after(match way {
            Way::Forward => self.step() + usize::from(!part_done),
            Way::Back => self.step().saturating_sub(1),
        }));
    }

    /// Stops on the last dequeue of a layer, when the queue holds exactly the next.
    pub(super) fn step_by_layer(&mut self, way: Way) {
        let step = self.step();
        let from = if way == Way::Forward { step + 1 } else { step };
        let leader = self.runs.iter().find(|run| run.known_steps() >= from);
        let layer = leader.map_or(from..=from, |run| run.layer(from));
        self.step_to(Moment::after(match way {
            Way::Forward => *layer.end(),
            Way::Back => layer.start().saturating_sub(1),
        }));
    }

    pub(super) fn step_by_neighbour(&mut self, way: Way) {
        let step = self.step();
        let looked = self.moment.looked.unwrap_or(usize::MAX).min(self.look_count(step));
        let (step, looked) = match way {
            Way::Forward if looked < self.look_count(step) => (step, Some(looked + 1)),
            Way::Forward => (step + 1, Some(0)),
            Way::Back if looked > 0 => (step, Some(looked - 1)),
            Way::Back if step > 1 => (step - 1, Some(self.look_count(step - 1))),
            Way::Back => (0, None),
        };
        self.step_to(Moment { step, looked });
    }

    /// How many neighbours `step` looks at.
    fn look_count(&self, step: usize) -> usize {
        let running = self.runs.iter().filter(|run| run.known_steps() >= step);
        running.map(|run| run.frame(Moment::after(step)).look_count()).max().unwrap_or(0)
    }

    /// Doubles or halves the speed, between a step in two seconds and the whole search in one.
    pub(super) fn change_speed(&mut self, amount: Amount) {
        self.speed = match amount {
            Amount::More if self.speed < real(self.expected()) => self.speed * 2.0,
            Amount::More => self.speed,
            Amount::Less => (self.speed / 2.0).max(SLOWEST.min(self.speed)),
        };
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        let seconds = elapsed.as_secs_f64();
        for (run, traced) in self.runs.iter().zip(&mut self.traced) {
            let cells = run.report().map_or(0, |report| report.path.len());
            let whole_trace = real(cells.max(1)) * TRACE_SECONDS_PER_CELL;
            *traced = (*traced + seconds / whole_trace.min(LONGEST_TRACE_SECONDS)).min(1.0);
        }
        if self.playing {
            let due = self.carry + seconds * self.speed;
            self.carry = due.fract();
            self.animate_to(Moment::after(self.moment.step.saturating_add(whole(due))));
        }
    }

    /// How long until the picture changes by itself; `None` if it never will.
    #[must_use]
    pub fn next_change(&self) -> Option<Duration> {
        let tracing = |(frame, &traced): (Frame, &f64)| {
            traced < 1.0 && frame.report().is_some_and(|report| report.moves().is_some())
        };
        if self.frames().zip(&self.traced).any(tracing) {
            return Some(Duration::ZERO);
        }
        if !self.playing {
            return None;
        }
        Duration::try_from_secs_f64((1.0 - self.carry) / self.speed).ok()
    }
}
