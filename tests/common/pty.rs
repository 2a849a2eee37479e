//! A program on a real pseudo-terminal, with an emulated screen. It is read only on demand, so that
//! dropping it closes the terminal, and reading slowly makes a slow link.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_mins(2);

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    /// Everything that the program has written.
    pub output: Vec<u8>,
    master: Box<dyn MasterPty + Send>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
    /// The terminal's modes before the program began.
    modes: String,
    /// When this is dropped, the watchdog stands down.
    _watchdog: Sender<()>,
}

/// The emulated screen needs two rows and two columns, however small the terminal is.
fn emulated(length: u16) -> NonZeroU16 {
    length.max(2).try_into().unwrap()
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, pixel_width: 0, pixel_height: 0 }
}

pub fn command(program: &str, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.cwd(std::env::temp_dir());
    command.env_clear();
    command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    for (name, value) in
        [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "en_US.UTF-8")]
    {
        command.env(name, value);
    }
    command
}

impl Pty {
    pub fn spawn(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let pair = native_pty_system().openpty(size(cols, rows)).unwrap();
        let modes = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let (watchdog, watched) = mpsc::channel();
        let pid = pid(&*child);
        std::thread::spawn(move || {
            if watched.recv_timeout(PATIENCE) == Err(mpsc::RecvTimeoutError::Timeout) {
                let _ = rustix::process::kill_process_group(pid, Signal::KILL);
            }
        });
        Self {
            child,
            parser: vt100::Parser::new(emulated(rows), emulated(cols), 0),
            output: Vec::new(),
            reader: pair.master.try_clone_reader().unwrap(),
            writer: pair.master.take_writer().unwrap(),
            master: pair.master,
            modes,
            _watchdog: watchdog,
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.writer.write_all(keys.as_bytes()).unwrap();
    }

    /// Pastes as a terminal does: in brackets, if the program has asked for them.
    pub fn paste(&mut self, text: &str) {
        let bracketed = self.parser.screen().bracketed_paste();
        self.send(&if bracketed { format!("\x1b[200~{text}\x1b[201~") } else { text.into() });
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(pid(&*self.child), signal).unwrap();
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.master.resize(size(cols, rows)).unwrap();
        self.parser.screen_mut().set_size(emulated(rows), emulated(cols));
    }

    /// Reads at most `most` bytes, and returns how many: 0 once the program has ended.
    pub fn read(&mut self, most: usize) -> usize {
        let mut bytes = vec![0; most];
        let count = self.reader.read(&mut bytes).unwrap_or(0);
        self.parser.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        count
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Whether the last frame has come whole.
    pub fn is_between_frames(&self) -> bool {
        self.output.ends_with(b"\x1b[?2026l") || !self.parser.screen().alternate_screen()
    }

    #[track_caller]
    pub fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) {
        while !holds(self) {
            assert!(self.read(1 << 16) > 0, "the program ended, showing\n{}", self.text());
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|pty| pty.is_between_frames() && pty.text().contains(text));
    }

    /// Whether the terminal is as the program found it.
    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{:?}", self.master.get_termios()) == self.modes
    }

    /// Waits for the end, checks that the terminal was restored, and returns the exit code.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        while self.read(1 << 16) > 0 {}
        assert!(self.is_restored());
        self.child.wait().unwrap().exit_code()
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(self) -> portable_pty::ExitStatus {
        let Self { mut child, master, reader, writer, _watchdog: watchdog, .. } = self;
        drop((master, reader, writer));
        let status = child.wait().unwrap();
        drop(watchdog);
        status
    }
}

fn pid(child: &dyn Child) -> Pid {
    Pid::from_raw(child.process_id().unwrap().cast_signed()).unwrap()
}
