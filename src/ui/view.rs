//! How to draw: in what colours, and how much of the screen.

use super::theme::Theme;

#[derive(Clone, Copy, Debug)]
pub struct View {
    pub theme: Theme,
    pub chrome: Chrome,
}

/// How much of the screen to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chrome {
    Player,
    /// For a picture: all but what speaks of keys and playing.
    Panels,
    /// For a picture: the maze, its title and its legend.
    MazeOnly,
}
