//! Which keys may be left out when they come faster than a huge maze can follow. No edit is ever
//! left out, nor a key that decides which maze is edited or saved.

use super::keys::{Action, action};
use super::{App, Context, Key};

impl App {
    /// Whether `key` is slow work that nobody would see, given the keys that wait behind it.
    /// `is_ending` says that Ctrl-C or a signal waits too.
    pub fn can_skip(&self, key: Key, later: impl Iterator<Item = Key>, is_ending: bool) -> bool {
        if self.popup.is_some() {
            return false;
        }
        let meaning = |key: Key| action(self.context(), key.half_width());
        let mut later = later.filter_map(meaning);
        // With unsaved edits, a key that changes the maze asks a question first.
        let changes_at_once = self.context() == Context::Watch && !self.editor.unsaved;
        // After these, keys mean other things, so there is no telling which maze is needed.
        let may_use_maze =
            |action| matches!(action, Action::Edit | Action::Save | Action::Predict | Action::GoTo);
        // A new maze or search is slow, and is wasted if the player ends, or another maze replaces
        // it, before anything uses it.
        match meaning(key) {
            Some(Action::Algo | Action::Versus | Action::Difference) => is_ending,
            Some(Action::Scene(_)) if changes_at_once && is_ending => !later.any(may_use_maze),
            Some(Action::Generate) if changes_at_once && is_ending => {
                let mut before_next_maze = later.take_while(|&action| action != Action::Generate);
                !before_next_maze.any(may_use_maze)
            }
            Some(Action::Generate) if changes_at_once => later.next() == Some(Action::Generate),
            _ => false,
        }
    }
}
