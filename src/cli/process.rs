//! Runs a student's program on a maze: with no shell, within limits, and leaving nothing behind.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};

use super::capture::{Capture, MAX_OUTPUT_BYTES};
use crate::format::{RowForm, write_rows};
use crate::maze::Maze;
use crate::tester::{End, Outcome};

/// This many of the last bytes of standard error are kept.
const KEPT_STDERR_BYTES: usize = 2000;
/// How often the limits are checked.
const POLL: Duration = Duration::from_millis(1);

pub struct Runner<'a> {
    pub command: &'a [OsString],
    pub digits: bool,
    /// Whether open cells are given as their costs.
    pub costs: bool,
    pub header: bool,
    pub timeout: Duration,
    /// The signal that has asked us to end, or 0.
    pub signal: Arc<AtomicUsize>,
}

impl Runner<'_> {
    /// The text that the program is given for `maze`.
    pub fn input(&self, maze: &Maze) -> io::Result<Vec<u8>> {
        let (size, mut text) = (maze.size(), Vec::new());
        if self.header {
            writeln!(text, "{} {}", size.rows(), size.cols())?;
        }
        if self.costs || !self.digits {
            let form = if self.costs {
                RowForm::Costs { with_spaces: self.digits }
            } else {
                RowForm::Symbols
            };
            write_rows(maze, form, &mut text)?;
            return Ok(text);
        }
        for row in maze.tiles().chunks(size.cols()) {
            let digits: Vec<String> = row.iter().map(|&tile| (tile as u8).to_string()).collect();
            writeln!(text, "{}", digits.join(" "))?;
        }
        Ok(text)
    }

    pub fn run(&self, maze: &Maze) -> io::Result<Outcome> {
        let mut input = tempfile::Builder::new().prefix("maze-").suffix(".txt").tempfile()?;
        input.write_all(&self.input(maze)?)?;
        // This closes the file, which on Windows the program could not open otherwise.
        let input = input.into_temp_path();
        let path = input.to_string_lossy();
        let takes_a_file = self.command.iter().any(|word| word.to_string_lossy().contains("{}"));
        let substitute = |word: &OsString| {
            word.to_str().map_or(word.clone(), |text| text.replace("{}", &path).into())
        };
        let mut words = self.command.iter().map(substitute);
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words);
        command.stdin(if takes_a_file { Stdio::null() } else { File::open(&input)?.into() });
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);

        let (stdout, stderr) = (Capture::start()?, Capture::start()?);
        command.stdout(stdout.clone_writer()?).stderr(stderr.clone_writer()?);
        let mut running = Running(command.spawn()?);
        let end = self.wait(&mut running.0, [&stdout, &stderr])?;
        drop(running);
        let (stdout, mut stderr) = (stdout.finish(), stderr.finish());
        let is_too_long = stdout.len().max(stderr.len()) > MAX_OUTPUT_BYTES;
        stderr.drain(..stderr.len().saturating_sub(KEPT_STDERR_BYTES));
        Ok(Outcome { stdout, stderr, end: if is_too_long { End::PrintedTooMuch } else { end } })
    }

    fn wait(&self, child: &mut Child, outputs: [&Capture; 2]) -> io::Result<End> {
        let start_time = Instant::now();
        loop {
            if self.signal.load(Ordering::Relaxed) != 0 {
                return Err(io::ErrorKind::Interrupted.into());
            } else if outputs.iter().any(|output| output.has_overflowed()) {
                return Ok(End::PrintedTooMuch);
            } else if let Some(status) = child.try_wait()? {
                return Ok(end_of(status));
            } else if start_time.elapsed() > self.timeout {
                return Ok(End::TimedOut);
            }
            std::thread::sleep(POLL);
        }
    }
}

fn end_of(status: ExitStatus) -> End {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return End::Signal(signal);
    }
    End::Exited(status.code().unwrap_or(1))
}

/// Dropping it ends the program, and all else in its process group.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A program in its own process group does not hear Ctrl-C. So we note the signal, and end it.
pub fn catch_signals() -> io::Result<Arc<AtomicUsize>> {
    let caught = Arc::default();
    #[cfg(unix)]
    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT].map(Signal::as_raw) {
        let number = signal.unsigned_abs() as usize;
        if !is_ignored(signal) {
            signal_hook::flag::register_usize(signal, Arc::clone(&caught), number)?;
        }
    }
    Ok(caught)
}

/// Whether this process was started with `signal` ignored, as `nohup` starts it with SIGHUP.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    // `sigaction` would need unsafe code. Linux lists the ignored signals as a bit mask.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status
        .lines()
        .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    // Elsewhere, `nohup` shows only in that it has redirected standard error.
    let is_under_nohup =
        || signal == Signal::HUP.as_raw() && !io::IsTerminal::is_terminal(&io::stderr());
    mask.map_or_else(is_under_nohup, |mask| mask >> (signal - 1) & 1 == 1)
}

/// Does `work`, and then ends each process that left its group while it went on. Linux hands us
/// those whose parents have ended.
#[cfg(target_os = "linux")]
pub fn leaving_no_orphans<T>(work: impl FnOnce() -> T) -> T {
    use rustix::process::{WaitOptions, getpid, kill_process, set_child_subreaper, waitpid};
    // A shell that became us by `exec` may have left children that are not the student's.
    let others = children();
    let _ = set_child_subreaper(Some(getpid()));
    let result = work();
    // Ending one orphan makes its own children ours, so the list is read again each time.
    while let Some(orphan) = children().into_iter().find(|child| !others.contains(child)) {
        let killed = kill_process(orphan, Signal::KILL);
        if killed.and_then(|()| waitpid(Some(orphan), WaitOptions::empty())).is_err() {
            break;
        }
    }
    result
}

/// The child processes of all our threads.
#[cfg(target_os = "linux")]
fn children() -> Vec<Pid> {
    let Ok(threads) = std::fs::read_dir("/proc/self/task") else { return Vec::new() };
    let lists = threads.flatten().map(|thread| thread.path().join("children"));
    let pids: String = lists.filter_map(|list| std::fs::read_to_string(list).ok()).collect();
    pids.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
}

#[cfg(not(target_os = "linux"))]
pub fn leaving_no_orphans<T>(work: impl FnOnce() -> T) -> T {
    work()
}
