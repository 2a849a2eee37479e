//! A progress bar that appears only on a terminal, and only once the work has proved to be long.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const DELAY: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);

/// Runs `work`, which counts up to `length`. With no length, the bar is a spinner.
pub fn with_progress<T>(length: Option<usize>, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let length = length.map(|length| length as u64);
    let bar = &ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden());
    if !io::stderr().is_terminal() {
        return work(bar);
    }
    let template =
        if length.is_some() { "[{bar:25}] {percent:>3}% {elapsed}" } else { "{spinner} {elapsed}" };
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style.progress_chars("= ").tick_chars(r"|/-\ "));
    }
    let (done, waiting) = mpsc::channel::<()>();
    let result = thread::scope(|scope| {
        // If the thread cannot be started, the bar stays hidden.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let is_running =
                |timeout| waiting.recv_timeout(timeout) == Err(RecvTimeoutError::Timeout);
            if is_running(DELAY) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                while is_running(REDRAW) {
                    bar.tick();
                }
            }
        });
        let _done_when_dropped = done;
        work(bar)
    });
    bar.finish_and_clear();
    result
}
