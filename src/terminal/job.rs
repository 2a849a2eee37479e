//! Job control: stopping the player, so that the shell's `fg` can bring it back.

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};

/// Whether a shell is there to resume the player. Such a shell gives each job a process group of
/// its own. Under `ssh -t` or `xterm -e`, the player is in the group that the terminal began with.
pub fn has_shell() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Does what Ctrl-Z does outside raw mode: it stops a script that started the player too. The
/// signal comes back as an event.
pub fn ask_to_stop() {
    let _ = kill_current_process_group(Signal::TSTP);
}

/// Returns when the shell resumes the job.
pub fn stop() {
    let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP);
}
