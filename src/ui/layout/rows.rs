//! Shares out the rows above and below the maze.

use crate::app::{App, Context};
use crate::ui::text::BORDER;
use crate::ui::view::{Chrome, View};

/// How many rows each thing above and below the maze has. What is not shown has 0.
#[derive(Clone, Copy, Default)]
pub struct Rows {
    /// The result of each search, in a comparison.
    pub headline: u16,
    pub border: u16,
    /// The frontier in one line, where it has no side panel.
    pub strip: u16,
    pub code: u16,
    pub sentence: u16,
    /// How the file was read.
    pub about: u16,
    pub legend: u16,
    pub status: u16,
    pub keys: u16,
}

impl Rows {
    /// What even the smallest screen has. The caller adds the strip and the code if it needs them.
    pub fn essential(app: &App, view: View, is_pair: bool) -> Self {
        if view.chrome == Chrome::MazeOnly {
            return Self { headline: is_pair.into(), border: BORDER, legend: 1, ..Self::default() };
        }
        Self {
            headline: is_pair.into(),
            sentence: if is_pair || app.context() == Context::Predict { 2 } else { 1 },
            status: 1,
            keys: (view.chrome == Chrome::Player).into(),
            ..Self::default()
        }
    }

    /// An empty row between a graph and the strip, so that no node is mistaken for an entry.
    pub fn gap_above_strip(self, app: &App) -> u16 {
        u16::from(self.strip > 0 && app.scene.world.graph().is_some())
    }

    pub fn total(self) -> u16 {
        let Self { headline, border, strip, code, sentence, about, legend, status, keys } = self;
        headline + border + strip + code + sentence + about + legend + status + keys
    }

    /// Grows towards `wanted`, the most important first, for as long as all fits in `room`.
    pub fn grow(&mut self, wanted: Self, room: u16) {
        let mut spare = room.saturating_sub(self.total());
        // Code can scroll, so it takes what there is. The others take all that they want, or
        // nothing.
        for (rows, wanted, can_scroll) in [
            (&mut self.sentence, wanted.sentence, false),
            (&mut self.border, wanted.border, false),
            (&mut self.code, wanted.code, true),
            (&mut self.legend, wanted.legend, false),
            (&mut self.about, wanted.about, false),
            (&mut self.headline, wanted.headline, false),
        ] {
            let more = wanted.saturating_sub(*rows);
            if more <= spare || can_scroll {
                *rows += more.min(spare);
            }
            spare = spare.saturating_sub(more);
        }
    }
}
