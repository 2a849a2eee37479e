//! The exit codes.

use std::process::ExitCode;

pub const ERROR: u8 = 2;

/// 0 for a path, a flood or right homework; otherwise 1.
pub fn verdict(good: bool) -> ExitCode {
    if good { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
