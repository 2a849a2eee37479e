//! The result of running a student's program once.

use std::borrow::Cow;

use crate::check::{Judgement, OutputFormat, Task, is_crash_report};

/// Of a program that had to be stopped, this many bytes are judged.
const MAX_JUDGED_RUNAWAY_BYTES: usize = 1 << 16;
/// A shell reports with these exit codes that a signal ended its child.
const SIGNAL_EXIT_CODES: std::ops::RangeInclusive<i32> = 129..=159;

pub struct Outcome {
    pub stdout: Vec<u8>,
    /// Only the last of it, where a crash says why.
    pub stderr: Vec<u8>,
    pub end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Exited(i32),
    Signal(i32),
    TimedOut,
    PrintedTooMuch,
}

impl End {
    pub(super) const fn was_stopped(self) -> bool {
        matches!(self, Self::TimedOut | Self::PrintedTooMuch)
    }
}

impl Outcome {
    /// The last line of standard error, if the program chose to exit with a failure code and did not
    /// crash. That is how `sys.exit("no solution")` says that there is no path.
    pub(super) fn find_exit_message(&self) -> Option<&[u8]> {
        let is_failure = matches!(self.end, End::Exited(code) if code != 0 && !SIGNAL_EXIT_CODES.contains(&code));
        let last_line = self.stderr.trim_ascii().rsplit(|&byte| byte == b'\n').next();
        last_line.filter(|_| is_failure && !is_crash_report(&String::from_utf8_lossy(&self.stderr)))
    }

    pub(super) fn judge(&self, task: &Task, format: &OutputFormat) -> Judgement {
        let mut bytes = Cow::from(&self.stdout);
        if self.end.was_stopped() {
            let beginning = &self.stdout[..self.stdout.len().min(MAX_JUDGED_RUNAWAY_BYTES)];
            // The last line may have been cut in the middle of a number.
            bytes = beginning[..memchr::memrchr(b'\n', beginning).unwrap_or(0)].into();
        } else if let Some(message) = self.find_exit_message() {
            let separator = self.stdout.last().is_some_and(|&byte| byte != b'\n').then_some(b'\n');
            bytes.to_mut().extend(separator.iter().chain(message));
        }
        task.judge_without_cause(&bytes, format)
    }
}
