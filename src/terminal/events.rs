//! Keys, the mouse, pastes and signals, gathered from threads of their own into one queue.
//!
//! The input thread blocks in `read` and is never joined: polling a terminal that has closed never
//! returns, so the loop must be able to leave without it.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::Exit;
use crate::app::{App, Input, Key, Target};
use crate::maze::Direction;

pub const CTRL_C: Key = Key::Ctrl('c');

pub enum Event {
    Key(Key),
    /// Where the mouse is, and the input that it makes of what is there.
    Mouse(Position, fn(Target) -> Input),
    Paste(String),
    Resized,
    Exit(Exit),
    /// The signal to suspend, and the one that comes on resuming.
    #[cfg(unix)]
    Stop,
    #[cfg(unix)]
    Continued,
}

impl Event {
    fn key(&self) -> Option<Key> {
        if let Self::Key(key) = self { Some(*key) } else { None }
    }

    fn is_ending(&self) -> bool {
        matches!(self, Self::Exit(_) | Self::Key(CTRL_C))
    }
}

pub struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
    /// Events that have left the channel, so that the later ones can be looked at.
    waiting: VecDeque<Event>,
    /// How many of those end the player.
    endings: usize,
}

impl Events {
    #[cfg_attr(not(unix), expect(clippy::unnecessary_wraps, reason = "only signals can fail"))]
    pub fn catch_signals() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        Ok(Self { sender, receiver, waiting: VecDeque::new(), endings: 0 })
    }

    pub fn read_keys(&self) -> io::Result<()> {
        let sender = self.sender.clone();
        thread::Builder::new().spawn(move || {
            let events = std::iter::from_fn(|| event::read().ok()).filter_map(translate);
            events.chain([Event::Exit(Exit::HungUp)]).try_for_each(|event| sender.send(event))
        })?;
        Ok(())
    }

    /// Ends the player, after the input that has already come.
    pub fn hang_up(&self) {
        let _ = self.sender.send(Event::Exit(Exit::HungUp));
    }

    /// Waits until there is an event, at most for `timeout`.
    pub fn wait(&mut self, timeout: Option<Duration>) {
        let first = match timeout {
            _ if !self.waiting.is_empty() => None,
            Some(timeout) => self.receiver.recv_timeout(timeout).ok(),
            None => self.receiver.recv().ok(),
        };
        self.gather(first);
    }

    fn gather(&mut self, first: Option<Event>) {
        for event in first.into_iter().chain(self.receiver.try_iter()) {
            self.endings += usize::from(event.is_ending());
            self.waiting.push_back(event);
        }
    }

    /// Whether Ctrl-C or an exit is among the events that wait.
    pub fn is_ending(&mut self) -> bool {
        self.gather(None);
        self.endings > 0
    }

    /// The oldest event that `app` cannot do without. Ctrl-C never overtakes an edit: it is quick
    /// because the slow keys ahead of it are skipped.
    pub fn take(&mut self, app: &App) -> Option<Event> {
        loop {
            let is_ending = self.is_ending();
            let event = self.waiting.pop_front()?;
            self.endings -= usize::from(event.is_ending());
            let later = self.waiting.iter().filter_map(Event::key);
            if !event.key().is_some_and(|key| app.can_skip(key, later, is_ending)) {
                return Some(event);
            }
        }
    }
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    let mut signals = signal_hook::iterator::Signals::new([
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH,
    ])?;
    thread::Builder::new().spawn(move || {
        signals.forever().try_for_each(|signal| {
            sender.send(match signal {
                SIGWINCH => Event::Resized,
                SIGTSTP => Event::Stop,
                SIGCONT => Event::Continued,
                SIGHUP => Event::Exit(Exit::HungUp),
                _ => Event::Exit(Exit::Signal(u8::try_from(signal).unwrap_or(0))),
            })
        })
    })?;
    Ok(())
}

fn translate(event: event::Event) -> Option<Event> {
    match event {
        // Unix uses the signal instead, since crossterm misses a resize that comes in the middle of
        // an escape sequence.
        #[cfg(not(unix))]
        event::Event::Resize(..) => Some(Event::Resized),
        // Windows also reports the release of each key.
        event::Event::Key(key) if !key.is_release() => translate_key(key).map(Event::Key),
        event::Event::Paste(text) => Some(Event::Paste(text)),
        event::Event::Mouse(mouse) => {
            let input: fn(Target) -> Input = match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Input::Press,
                MouseEventKind::Drag(MouseButton::Left) => Input::Drag,
                MouseEventKind::Up(MouseButton::Left) => |_| Input::Release,
                MouseEventKind::ScrollUp => |over| Input::Wheel { up: true, over },
                MouseEventKind::ScrollDown => |over| Input::Wheel { up: false, over },
                _ => return None,
            };
            Some(Event::Mouse(Position::new(mouse.column, mouse.row), input))
        }
        _ => None,
    }
}

fn translate_key(key: KeyEvent) -> Option<Key> {
    let arrow =
        if key.modifiers.contains(KeyModifiers::SHIFT) { Key::ShiftArrow } else { Key::Arrow };
    Some(match key.code {
        // Some terminals send Backspace as ^H.
        KeyCode::Char('h') if key.modifiers == KeyModifiers::CONTROL => Key::Backspace,
        // With Alt as well it is AltGr, by which many keyboards type brackets.
        KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => Key::Ctrl(letter),
        KeyCode::Char(symbol) => Key::Char(symbol),
        KeyCode::Up => arrow(Direction::Up),
        KeyCode::Down => arrow(Direction::Down),
        KeyCode::Left => arrow(Direction::Left),
        KeyCode::Right => arrow(Direction::Right),
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        _ => return None,
    })
}
