//! `PageDown` does what comes next, and `PageUp` undoes it. In a lesson that is the slide's script,
//! and then the next slide. Elsewhere it is a step, or the next thing in a quiz.

use super::keys::{Action, Way};
use super::{App, Mode, Quiz, Request, Sight};
use crate::history::Moment;
use crate::lesson::{Cue, Press};
use crate::maze::Node;

/// How far the clicker has come through a slide.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// The presses of its script that are done.
    pressed: usize,
    /// The parts of its text that have been revealed, beyond the first.
    pub revealed: usize,
    /// The first line in view of a text that is too long for its place.
    pub scroll: usize,
}

/// All that a press can change, as it was before the press.
pub struct Bookmark {
    progress: Progress,
    moment: Moment,
    quiz: Option<Quiz>,
    inspected: Option<Node>,
}

impl Bookmark {
    /// For when the maze or the search has changed. The questions were about the old search, and in
    /// a maze of another size a node's number means another cell, or none.
    pub(super) fn forget_search(&mut self) {
        (self.quiz, self.inspected) = (None, None);
    }
}

impl App {
    #[must_use]
    pub fn is_lesson(&self) -> bool {
        self.script().is_some()
    }

    fn script(&self) -> Option<&[Press]> {
        self.scene.slide.as_ref()?.script.as_deref()
    }

    fn bookmark(&self) -> Bookmark {
        let (progress, moment) = (self.progress, self.playback.moment());
        Bookmark { progress, moment, quiz: self.quiz().cloned(), inspected: self.inspected }
    }

    pub(super) fn click_forward(&mut self, sight: Sight) -> Option<Request> {
        let before = self.bookmark();
        if let Some(line) = sight.next_page.filter(|_| self.is_lesson()) {
            self.progress.scroll = line;
        } else if self.quiz().is_some_and(|quiz| quiz.question().is_some() || !quiz.is_scripted) {
            self.answer_or_reveal();
        } else if !self.is_lesson() {
            return self.step_by_hand(Way::Forward, sight);
        } else if self.is_playing_a_cue() {
            // This only hurries the last press, so one PageUp undoes both.
            self.playback.seek(Moment::END);
            return None;
        } else if !self.next_press() {
            return self.act(Action::Scene(Way::Forward), sight);
        }
        self.bookmarks.push(before);
        None
    }

    pub(super) fn click_back(&mut self, sight: Sight) -> Option<Request> {
        if !self.is_lesson() && (self.quiz().is_none() || self.bookmarks.is_empty()) {
            return self.step_by_hand(Way::Back, sight);
        }
        let Some(Bookmark { progress, moment, quiz, inspected }) = self.bookmarks.pop() else {
            return self.act(Action::EndOfPreviousSlide, sight);
        };
        self.leave();
        (self.progress, self.inspected) = (progress, inspected);
        self.playback.seek(moment);
        if let Some(quiz) = quiz {
            self.enter_quiz(quiz);
        }
        None
    }

    fn step_by_hand(&mut self, way: Way, sight: Sight) -> Option<Request> {
        self.leave();
        self.perform(Action::Step(way), sight)
    }

    fn is_playing_a_cue(&self) -> bool {
        let last = self.progress.pressed.checked_sub(1).and_then(|last| self.script()?.get(last));
        last.is_some_and(|press| press.contains(&Cue::Play)) && self.playback.can_go_on()
    }

    /// Makes all the presses of this slide at once, so that `PageUp` can take it back press by
    /// press.
    pub fn finish_slide(&mut self) {
        loop {
            let before = self.bookmark();
            if self.question().is_some() {
                self.answer_or_reveal();
            } else if !self.next_press() {
                return;
            }
            if self.playback.playing {
                self.playback.seek(Moment::END);
            }
            self.bookmarks.push(before);
        }
    }

    /// Makes the next press of the script that changes anything, if there is one.
    fn next_press(&mut self) -> bool {
        while let Some(press) =
            self.script().and_then(|all| all.get(self.progress.pressed)).cloned()
        {
            self.progress.pressed += 1;
            let mut has_changed = false;
            for cue in &press {
                has_changed |= self.take_cue(cue);
            }
            if has_changed {
                return true;
            }
        }
        false
    }

    /// Returns whether there was anything for `cue` to do.
    fn take_cue(&mut self, cue: &Cue) -> bool {
        let part_count = self.scene.slide.as_ref().map_or(0, |slide| slide.parts.len());
        let is_possible = match cue {
            Cue::Reveal => self.progress.revealed + 1 < part_count,
            Cue::GoTo(_) | Cue::Inspect(_) | Cue::Difference => true,
            _ => self.playback.can_go_on(),
        };
        if !is_possible {
            return false;
        }
        if !matches!(cue, Cue::Reveal | Cue::Question) {
            self.leave();
            self.inspected = None;
        }
        match cue {
            Cue::Reveal => {
                self.progress.revealed += 1;
                // Beside a maze a part replaces the last, and so is read from its top.
                if !matches!(self.mode, Mode::Read) {
                    self.progress.scroll = 0;
                }
            }
            Cue::Neighbour => self.playback.step_by_neighbour(Way::Forward),
            Cue::Step => self.playback.step_by_dequeue(Way::Forward),
            Cue::Layer => self.playback.step_by_layer(Way::Forward),
            Cue::Play => self.playback.play(),
            Cue::End => self.playback.seek(Moment::END),
            Cue::Difference => self.seek_difference(),
            &Cue::GoTo(step) => self.playback.seek(Moment::after(step)),
            Cue::Inspect(name) => self.inspected = self.scene.world.find(name),
            Cue::Question if self.quiz().is_some() => self.choose(),
            Cue::Question => self.begin_scripted_quiz(),
        }
        true
    }
}
