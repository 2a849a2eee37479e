//! `--loop`: a search that has played to its end rests, and then plays again or gives way to the
//! next maze. A pause stops that until the search is played again.

use std::time::Duration;

use super::keys::Way;
use super::{App, Mode};

/// Long enough to trace the path, and then to look at it.
const REST: Duration = Duration::from_secs(4);

/// What follows the end of a search that loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    SameMaze,
    NextMaze,
}

impl App {
    /// How long until the picture changes by itself; `None` if it never will.
    #[must_use]
    pub fn next_change(&self) -> Option<Duration> {
        self.playback.next_change().or(self.rest_left)
    }

    /// After any input. Playing winds the timer up. Pausing before the end, clicking a cell or
    /// leaving watch mode stops it.
    pub(super) fn update_loop_timer(&mut self) {
        let is_undisturbed = matches!(self.mode, Mode::Watch) && self.inspected.is_none();
        if self.playback.playing {
            self.rest_left = self.scene.opening.repeat.map(|_| REST);
        } else if self.playback.can_go_on() || !is_undisturbed {
            self.rest_left = None;
        }
    }

    /// Lets `elapsed` pass while the search does not play.
    pub(super) fn rest_for(&mut self, elapsed: Duration) {
        self.rest_left = self.rest_left.map(|left| left.saturating_sub(elapsed));
        if self.rest_left != Some(Duration::ZERO) {
            return;
        }
        // Edits, and a prompt, belong to the maze that is open.
        let may_leave = !self.editor.unsaved && self.popup.is_none();
        if self.scene.opening.repeat == Some(Repeat::NextMaze) && may_leave {
            self.change_scene(Way::Forward);
        }
        self.playback.play();
        self.rest_left = Some(REST);
    }
}
