//! The event loop: the only place where the player meets a clock, a keyboard or a screen.
//!
//! It sleeps until there is input or the picture is due to change, takes all the input there is,
//! and draws once. A paused player therefore does nothing at all.

mod ansi;
mod events;
#[cfg(unix)]
mod job;
mod recovery;
mod screen;
mod session;

use std::io;
use std::time::{Duration, Instant};

pub use ansi::write_changes;
pub use screen::{can_play, detect_depth};

use crate::app::App;
use crate::ui::View;
use events::Events;
use session::Session;

/// Sixty frames a second, which is all that most screens show.
const SHORTEST_FRAME: Duration = Duration::from_millis(16);
/// Animation keeps under this many bytes a second, so that frames never queue on a 1 Mbit/s link
/// and the answer to a key has nothing to wait behind. No program can see how slow its link is.
const BYTES_PER_SECOND: u32 = 100_000;
/// However large the frames are, the picture moves at least this often.
const LONGEST_FRAME: Duration = Duration::from_millis(400);
/// How long a frame may wait for the search to reach the playhead.
const LONGEST_WAIT_FOR_SEARCH: Duration = Duration::from_millis(25);

/// How the player ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    /// The terminal's window closed.
    HungUp,
    Signal(u8),
}

/// Plays `app` until it ends. However it does, the terminal is put back as it was, and edits
/// that the user has neither saved nor dropped are kept in a new file.
///
/// # Errors
/// If the terminal cannot be set up, or a thread cannot be started.
pub fn play(app: App, view: View) -> io::Result<Exit> {
    // Signals are caught before raw mode begins, so that none can leave it on.
    let events = Events::catch_signals()?;
    let session = Session::begin(app, view)?;
    recovery::remember(&session.app);
    recovery::rescue_on_panic();
    events.read_keys()?;
    let exit = run(session, events);
    if exit == Exit::Quit {
        recovery::forget();
    } else {
        recovery::rescue();
    }
    Ok(exit)
}

fn run(mut session: Session, mut events: Events) -> Exit {
    let (mut clock, mut next_frame) = (Instant::now(), Instant::now());
    // Input is answered with a frame at once. Any other change waits for `next_frame`.
    let (mut had_input, mut has_changed) = (true, false);
    loop {
        if had_input || (has_changed && Instant::now() >= next_frame) {
            next_frame = draw(&mut session, &events);
            (had_input, has_changed) = (false, false);
        }

        let app = &mut session.app;
        let change = if has_changed { Some(Duration::ZERO) } else { app.next_change() };
        let until_next_frame = next_frame.saturating_duration_since(Instant::now());
        let mut timeout = change.map(|due| due.max(until_next_frame));
        if app.playback.is_searching() {
            app.playback.search_ahead();
            (timeout, has_changed) = (Some(Duration::ZERO), true);
        }
        events.wait(timeout);
        has_changed |= change.is_some();
        session.tick(std::mem::replace(&mut clock, Instant::now()).elapsed());

        let began = Instant::now();
        while let Some(event) = events.take(&session.app) {
            had_input = true;
            if let Some(exit) = session.handle(event) {
                return exit;
            }
            // Time spent suspended, or saving, is not time played.
            clock = Instant::now();
            // However much input has piled up, the screen keeps moving, unless the end is near.
            if began.elapsed() > LONGEST_FRAME && !events.is_ending() {
                break;
            }
        }
    }
}

/// Draws a frame, and returns the earliest time for the next frame of animation.
fn draw(session: &mut Session, events: &Events) -> Instant {
    let began = Instant::now();
    let playback = &mut session.app.playback;
    while playback.waits_for_search() && began.elapsed() < LONGEST_WAIT_FOR_SEARCH {
        playback.search_ahead();
    }
    let bytes = session.draw().unwrap_or_else(|_| {
        events.hang_up();
        0
    });
    let time_to_send = Duration::from_secs(1) * bytes / BYTES_PER_SECOND;
    began + time_to_send.clamp(SHORTEST_FRAME, LONGEST_FRAME)
}
