//! Takes over the terminal and gives it back. One routine restores it, for a quit, a signal and a
//! panic alike, and it ignores errors, since the terminal may be gone.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableMouseCapture};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, DisableLineWrap, EnableLineWrap,
    EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use termprofile::{DetectorSettings, TermProfile};

use super::ansi::write_changes;
use crate::app::App;
use crate::ui::{self, Depth, Plan, changes};

/// Whether the terminal is ours. It is a static because the panic hook must know.
static TAKEN: AtomicBool = AtomicBool::new(false);
/// A terminal that claims to be larger is used only this far.
const LARGEST: u16 = 1024;

pub struct Screen {
    /// What the terminal shows, and where the next frame is drawn.
    shown: Buffer,
    next: Buffer,
    needs_clearing: bool,
    bytes: Vec<u8>,
}

impl Screen {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let (shown, next) = Default::default();
        let mut screen = Self { shown, next, needs_clearing: true, bytes: Vec::new() };
        screen.resume()?;
        Ok(screen)
    }

    /// Takes the terminal, whatever a shell has done to it in the meantime.
    pub fn resume(&mut self) -> io::Result<()> {
        if TAKEN.swap(true, Ordering::SeqCst) {
            // Crossterm does nothing if it believes that raw mode is still on.
            terminal::disable_raw_mode()?;
        } else {
            execute!(io::stdout(), EnterAlternateScreen)?;
        }
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), Hide, DisableLineWrap, EnableMouseCapture)?;
        // The terminal marks a paste, so that it is not taken for keys. Windows has no such marks
        // for crossterm, and its older consoles refuse the request.
        #[cfg(unix)]
        execute!(io::stdout(), crossterm::event::EnableBracketedPaste)?;
        self.measure();
        Ok(())
    }

    /// Starts afresh at the terminal's present size.
    pub fn measure(&mut self) {
        let (width, height) = terminal::size().unwrap_or_default();
        self.shown = Buffer::empty(Rect::new(0, 0, width.min(LARGEST), height.min(LARGEST)));
        self.needs_clearing = true;
    }

    pub fn area(&self) -> Rect {
        self.shown.area
    }

    /// Writes what has changed, in one piece, and returns how many bytes that was.
    pub fn draw(&mut self, app: &App, plan: &Plan) -> io::Result<u32> {
        self.next.resize(self.area());
        self.next.reset();
        ui::draw(app, plan, &mut self.next);
        let mut changes = changes(&self.shown, &self.next).peekable();
        let is_unchanged = changes.peek().is_none() && !self.needs_clearing;
        if is_unchanged || !TAKEN.load(Ordering::SeqCst) {
            return Ok(0);
        }
        self.bytes.clear();
        queue!(self.bytes, BeginSynchronizedUpdate)?;
        if std::mem::take(&mut self.needs_clearing) {
            queue!(self.bytes, Clear(ClearType::All))?;
        }
        write_changes(changes, &mut self.bytes)?;
        queue!(self.bytes, EndSynchronizedUpdate)?;
        std::mem::swap(&mut self.shown, &mut self.next);
        let mut out = io::stdout().lock();
        out.write_all(&self.bytes).and_then(|()| out.flush())?;
        Ok(u32::try_from(self.bytes.len()).unwrap_or(u32::MAX))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

pub fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = execute!(
            out,
            DisableBracketedPaste,
            DisableMouseCapture,
            ResetColor,
            EnableLineWrap,
            LeaveAlternateScreen,
            Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

/// Whether standard output is a terminal that can move its cursor. `dumb` names one that cannot.
#[must_use]
pub fn can_play() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// The colours that the environment says there are. The terminal itself is never asked, because a
/// late answer would arrive as key presses.
#[must_use]
pub fn detect_depth() -> Depth {
    if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        return Depth::None;
    }
    match TermProfile::detect(&io::stdout(), DetectorSettings::new().enable_tmux_info(false)) {
        TermProfile::NoTty | TermProfile::NoColor => Depth::None,
        TermProfile::Ansi16 => Depth::Sixteen,
        TermProfile::Ansi256 => Depth::Indexed,
        TermProfile::TrueColor => Depth::Rgb,
    }
}
