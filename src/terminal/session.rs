//! Hands each event to the app, and carries out what the app requests.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::events::{CTRL_C, Event};
#[cfg(unix)]
use super::job;
use super::screen::Screen;
use super::{Exit, recovery};
use crate::app::{App, Input, Request, Saved};
use crate::maze::Maze;
use crate::ui::{Plan, View};
use crate::{disk, format};

/// An app on a terminal. Dropping it gives the terminal back.
pub struct Session {
    pub app: App,
    view: View,
    screen: Screen,
    /// The plan of the frame on the screen, until input or a resize outdates it.
    plan: Option<Plan>,
    /// Whether the question about quitting with unsaved edits is open, and has been drawn.
    question_shown: bool,
}

impl Session {
    pub fn begin(app: App, view: View) -> io::Result<Self> {
        Ok(Self { app, view, screen: Screen::enter()?, plan: None, question_shown: false })
    }

    /// Returns how many bytes the frame took.
    pub fn draw(&mut self) -> io::Result<u32> {
        self.question_shown = self.app.asks_to_quit();
        let plan = self.plan.insert(Plan::new(&self.app, self.view, self.screen.area()));
        self.screen.draw(&self.app, plan)
    }

    /// Makes a new plan if it must, since input can come faster than frames, and each input needs
    /// the view as the one before left it.
    fn plan(&mut self) -> &Plan {
        self.plan.get_or_insert_with(|| Plan::new(&self.app, self.view, self.screen.area()))
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let sight = self.plan().sight();
        self.app.tick(elapsed, sight);
    }

    pub fn handle(&mut self, event: Event) -> Option<Exit> {
        match event {
            Event::Exit(exit) => return Some(exit),
            // An impatient Ctrl-C is no answer to a question that nobody has seen.
            Event::Key(CTRL_C) if self.app.asks_to_quit() && !self.question_shown => {}
            Event::Key(key) => return self.update(Input::Key(key)),
            Event::Mouse(position, input) => {
                let target = self.plan().target(position);
                return self.update(input(target));
            }
            Event::Paste(text) => self.app.paste(&text),
            Event::Resized => {
                self.plan = None;
                self.screen.measure();
            }
            #[cfg(unix)]
            Event::Stop if !job::has_shell() => {}
            #[cfg(unix)]
            Event::Stop => {
                super::screen::restore();
                // The terminal is taken again on `Continued`. A signal to end comes before that.
                job::stop();
            }
            #[cfg(unix)]
            Event::Continued => {
                self.plan = None;
                return self.screen.resume().err().map(|_| Exit::HungUp);
            }
        }
        None
    }

    fn update(&mut self, input: Input) -> Option<Exit> {
        let sight = self.plan().sight();
        self.plan = None;
        match self.app.update(input, sight) {
            Some(Request::Quit) => return Some(Exit::Quit),
            #[cfg(unix)]
            Some(Request::Suspend) if job::has_shell() => {
                super::screen::restore();
                job::ask_to_stop();
            }
            Some(Request::Suspend) => self.app.notice = Some(self.app.lang.cannot_suspend()),
            Some(Request::Save { path, maze, replace }) => {
                let saved = save(&path, &maze, replace);
                self.app.saved(path, saved);
            }
            None => {}
        }
        recovery::remember(&self.app);
        self.question_shown &= self.app.asks_to_quit();
        None
    }
}

fn save(path: &str, maze: &Maze, replace: bool) -> Saved {
    let file = in_home(path).unwrap_or_else(|| path.into());
    if file.is_file() && !replace {
        return Saved::Exists;
    }
    let written = disk::replace(&file, |mut out| format::write(maze, &mut out));
    written.map_or_else(|error| Saved::Failed(error.to_string()), |()| Saved::Written)
}

/// What a shell would make of `~/maze.txt`.
fn in_home(path: &str) -> Option<PathBuf> {
    Some(std::env::home_dir()?.join(path.strip_prefix("~/")?))
}
