//! What a person can do, in terms that need no terminal.

use std::fmt;

use crate::maze::{Cell, Direction, Node};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Press(Target),
    Drag(Target),
    Release,
    Wheel { up: bool, over: Target },
}

/// What is under the mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Cell(Cell),
    /// In a graph or in the search tree.
    Node(Node),
    /// The fraction `part / of` of the way along the timeline.
    Timeline {
        part: usize,
        of: usize,
    },
    /// One of the numbers that a question offers.
    Choice(usize),
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Direction),
    ShiftArrow(Direction),
    PageUp,
    PageDown,
    Home,
    End,
    Tab,
    BackTab,
    Enter,
    Esc,
    Backspace,
    Delete,
}

/// Unicode's full-width forms are the ASCII characters in the same order, this much later.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

impl Key {
    /// The key that was meant, where a Chinese input method sent its full-width form.
    pub(super) fn half_width(self) -> Self {
        let Self::Char(typed) = self else { return self };
        Self::Char(match typed {
            '。' => '.',
            '　' => ' ',
            '【' => '[',
            '】' => ']',
            '！'..='～' => char::from_u32(u32::from(typed) - FULL_WIDTH_OFFSET).unwrap_or(typed),
            _ => typed,
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(symbol) => write!(f, "{symbol}"),
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Arrow(direction) => write!(f, "{}", direction.arrow()),
            Self::ShiftArrow(direction) => write!(f, "Shift-{}", direction.arrow()),
            Self::BackTab => f.write_str("Shift-Tab"),
            named => write!(f, "{named:?}"),
        }
    }
}
