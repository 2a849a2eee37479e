//! The timing of a GIF: which steps get a frame, and how long each frame stays.

use std::time::Duration;

/// The most dequeues that get a frame. A longer search is thinned evenly.
pub const MOST_FRAMES: usize = 2000;
/// Browsers slow down a GIF whose frames are any shorter.
const SHORTEST_FRAME: Duration = Duration::from_millis(20);
/// Nobody can read text that changes faster than this, and it would make up nine tenths of the file.
const FASTEST_TEXT: Duration = Duration::from_millis(100);
/// So in a faster GIF, everything but the mazes is redrawn only this often.
const TEXT_INTERVAL: Duration = Duration::from_millis(200);
/// The unit of time in a GIF.
const HUNDREDTH: Duration = Duration::from_millis(10);
/// How long the last frame stays before the GIF starts again.
const FINAL_PAUSE: Duration = Duration::from_secs(3);

/// Which steps get a frame, and for how long.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    steps: usize,
    /// How many frames follow the first, which shows the search before any step.
    frames: usize,
    /// How long it plays, without the final pause.
    length: Duration,
}

impl Schedule {
    /// Plays `steps` at `speed` steps a second. If that is too fast to give each a frame, an
    /// `exact` GIF leaves steps out, and any other plays more slowly.
    #[must_use]
    pub fn new(steps: usize, speed: f64, exact: bool) -> Self {
        let count = |number: usize| u32::try_from(number).unwrap_or(u32::MAX);
        let length = Duration::try_from_secs_f64(f64::from(count(steps)) / speed);
        let length = length.unwrap_or(Duration::MAX);
        let room =
            usize::try_from(length.as_millis() / SHORTEST_FRAME.as_millis()).unwrap_or(usize::MAX);
        let frames = steps.min(MOST_FRAMES).min(if exact { room.max(1) } else { usize::MAX });
        Self { steps, frames, length: length.max(SHORTEST_FRAME * count(frames)) }
    }

    /// How long frame `number` stays, in the hundredths of a second that a GIF counts in. The times
    /// at which frames begin are rounded, and not their delays, so that errors never add up.
    pub(super) fn delay(self, number: usize) -> u16 {
        let hundredths = |nanos: u128| (nanos + HUNDREDTH.as_nanos() / 2) / HUNDREDTH.as_nanos();
        let begins =
            |n: usize| hundredths(self.length.as_nanos() * n as u128 / self.frames as u128);
        let delay = if number < self.frames {
            begins(number + 1) - begins(number)
        } else {
            hundredths(FINAL_PAUSE.as_nanos())
        };
        u16::try_from(delay).unwrap_or(u16::MAX)
    }

    /// Whether frame `number` redraws the text as well as the mazes.
    pub(super) fn updates_text(self, number: usize) -> bool {
        let frame = self.length.as_nanos() / self.frames.max(1) as u128;
        let frames_to_a_text = if frame < FASTEST_TEXT.as_nanos() {
            TEXT_INTERVAL.as_nanos() / frame.max(1)
        } else {
            1
        };
        (number as u128).is_multiple_of(frames_to_a_text) || number == self.frames
    }

    /// The step that frame `number` shows.
    pub(super) fn step(self, number: usize) -> usize {
        self.steps * number / self.frames.max(1)
    }

    /// How many frames there are in all.
    #[must_use]
    pub const fn count(self) -> usize {
        self.frames + 1
    }
}
