//! The help, and the questions that take the keyboard until they are answered.

use std::sync::Arc;

use super::keys::{Action, action};
use super::{App, Context, Key, Request, Sight};
use crate::format::printable;
use crate::history::Moment;
use crate::maze::Direction;

/// No path is longer on common systems.
const LONGEST_TEXT: usize = 4096;
/// The lines by which a page key scrolls the help.
const HELP_PAGE: isize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Popup {
    Help {
        scroll: usize,
    },
    GoTo(String),
    SaveAs {
        path: String,
        /// Typing replaces a name that is only suggested.
        suggested: bool,
    },
    /// May this file be replaced?
    Replace(String),
    /// May the edits be dropped, to do this?
    Discard(Action),
}

impl Popup {
    /// This popup with `key` typed into its text, if it has any.
    fn edited(self, key: Key) -> Self {
        match self {
            Self::GoTo(digits) => {
                Self::GoTo(edited(digits, key.half_width(), |symbol| symbol.is_ascii_digit()))
            }
            Self::SaveAs { path, suggested } => {
                let path =
                    if suggested && matches!(key, Key::Char(_)) { String::new() } else { path };
                let path = edited(path, key, |symbol| !symbol.is_control());
                Self::SaveAs { path, suggested: false }
            }
            other => other,
        }
    }
}

/// What came of a [`Request::Save`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saved {
    Written,
    /// Nothing was written, since there is such a file.
    Exists,
    Failed(String),
}

impl App {
    /// Takes the result of saving to `path`.
    pub fn saved(&mut self, path: String, saved: Saved) {
        match saved {
            Saved::Written => {
                self.editor.mark_saved(&self.scene.world);
                self.notice = Some(self.lang.saved_to(&printable(&path)));
                self.scene.save_as = path;
                self.keep_scene();
            }
            Saved::Exists => self.popup = Some(Popup::Replace(path)),
            Saved::Failed(why) => {
                self.notice = Some(self.lang.not_saved(&printable(&why), &printable(&path)));
            }
        }
    }

    /// Whether the open question is about quitting with unsaved edits.
    #[must_use]
    pub fn asks_to_quit(&self) -> bool {
        self.popup == Some(Popup::Discard(Action::Quit))
    }

    /// A paste is text and never keys, so it can fill a prompt but cannot answer one.
    pub fn paste(&mut self, text: &str) {
        if !matches!(self.popup, Some(Popup::GoTo(_) | Popup::SaveAs { .. })) {
            self.notice = Some(self.lang.paste_ignored());
            return;
        }
        for symbol in text.chars().filter(|symbol| !symbol.is_control()) {
            self.popup = self.popup.take().map(|popup| popup.edited(Key::Char(symbol)));
        }
    }

    pub(super) fn ask_where_to_save(&mut self) {
        if self.scene.world.starts().len() == 0 {
            self.notice = Some(self.lang.save_needs_start());
        } else {
            self.popup = Some(Popup::SaveAs { path: self.scene.save_as.clone(), suggested: true });
        }
    }

    /// Answers `popup`, which has been closed. It opens again if it is not done.
    pub(super) fn answer(&mut self, popup: Popup, typed: Key, sight: Sight) -> Option<Request> {
        let key = typed.half_width();
        let save = |path, replace| {
            Some(Request::Save { path, maze: Arc::clone(self.scene.world.maze()?), replace })
        };
        match (popup, key) {
            (Popup::Discard(Action::Quit), Key::Ctrl('c')) => return Some(Request::Quit),
            (_, Key::Ctrl('c')) => return self.act(Action::Quit, sight),
            (popup, Key::Ctrl('z')) => {
                self.popup = Some(popup);
                return Some(Request::Suspend);
            }
            (Popup::Help { scroll }, _) => return self.answer_help(scroll, key, sight),
            (Popup::Discard(action), Key::Char('y' | 'Y')) => return self.perform(action, sight),
            (Popup::Discard(_), Key::Char('w')) => self.ask_where_to_save(),
            (Popup::Replace(path), Key::Char('y' | 'Y')) => return save(path, true),
            (Popup::Replace(path), Key::Char('n' | 'N')) => {
                self.popup = Some(Popup::SaveAs { path, suggested: true });
            }
            (_, Key::Esc) | (Popup::Discard(_), Key::Char('n' | 'N')) => {}
            (Popup::GoTo(digits), Key::Enter | Key::Tab) if digits.is_empty() => {}
            (Popup::GoTo(digits), Key::Enter | Key::Tab)
                if self.is_lesson() && (key == Key::Tab || self.context() == Context::Read) =>
            {
                return self.act(Action::Slide(digits.parse().unwrap_or(usize::MAX)), sight);
            }
            (Popup::GoTo(digits), Key::Enter) => {
                self.playback.seek(Moment::after(digits.parse().unwrap_or(usize::MAX)));
            }
            (Popup::SaveAs { path, .. }, Key::Enter) if !path.is_empty() => {
                return save(path, false);
            }
            (unanswered, _) => self.popup = Some(unanswered.edited(typed)),
        }
        None
    }

    /// The arrows scroll. Any other key closes the help, and does what the help said it would.
    fn answer_help(&mut self, scroll: usize, key: Key, sight: Sight) -> Option<Request> {
        let by = match key {
            Key::Arrow(Direction::Up) => -1,
            Key::Arrow(Direction::Down) => 1,
            Key::PageUp => -HELP_PAGE,
            Key::PageDown => HELP_PAGE,
            Key::Esc | Key::Enter | Key::Char('?') => return None,
            _ => return self.act(action(self.context(), key)?, sight),
        };
        let scroll = scroll.saturating_add_signed(by).min(sight.help_overflow);
        self.popup = Some(Popup::Help { scroll });
        None
    }
}

fn edited(mut text: String, key: Key, allowed: impl Fn(char) -> bool) -> String {
    match key {
        Key::Char(symbol) if allowed(symbol) && text.len() < LONGEST_TEXT => text.push(symbol),
        Key::Backspace => drop(text.pop()),
        Key::Ctrl('u') => text.clear(),
        _ => {}
    }
    text
}
