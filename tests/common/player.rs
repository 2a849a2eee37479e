//! The player with no terminal: keys in, a buffer of characters out.

use std::fmt::Write;
use std::sync::Arc;
use std::time::Duration;

use mazewave::app::{About, App, BUILT_INS, Input, Key, Request, Scene, Target};
use mazewave::format::{self, Hints};
use mazewave::maze::{Cell, Direction, Maze};
use mazewave::search::Algo;
use mazewave::ui::{self, Chrome, Depth, Plan, Theme, View};
use mazewave::words::Lang;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

/// A built-in maze by its name, or the maze that `maze` draws. It opens paused.
pub fn scene(maze: &str, algos: &[Algo]) -> Scene {
    let built_in = BUILT_INS.iter().find(|built_in| built_in.name == maze);
    let (name, text) = built_in.map_or(("test", maze), |found| (found.name, found.text));
    let (maze, reading) = format::read(text.as_bytes(), &Hints::default()).unwrap();
    let about = built_in.map_or(About::File(reading), |found| About::BuiltIn(found.teaches));
    let mut scene = Scene { algos: algos.into(), ..Scene::new(name, maze, about) };
    scene.opening.paused = true;
    scene
}

/// The maze of [`scene`].
pub fn maze(maze: &str) -> Arc<Maze> {
    Arc::clone(super::maze_of(&scene(maze, &[]).world))
}

pub struct Player {
    pub app: App,
    pub view: View,
    pub area: Rect,
}

impl Player {
    pub fn of(first: Scene, rest: Vec<Scene>) -> Self {
        let view =
            View { theme: Theme { depth: Depth::Rgb, ascii: false }, chrome: Chrome::Player };
        Self { app: App::new(first, rest, Lang::En, 1), view, area: Rect::new(0, 0, 80, 24) }
    }

    /// Tab leads from `maze` to `tiny`.
    pub fn new(maze: &str, algos: &[Algo]) -> Self {
        Self::of(scene(maze, algos), vec![scene("tiny", algos)])
    }

    pub fn bfs(maze: &str) -> Self {
        Self::new(maze, &[Algo::Bfs])
    }

    /// On a screen of another size than 80 by 24.
    pub fn sized(self, width: u16, height: u16) -> Self {
        Self { area: Rect::new(0, 0, width, height), ..self }
    }

    pub fn plan(&self) -> Plan {
        Plan::new(&self.app, self.view, self.area)
    }

    pub fn send(&mut self, input: Input) -> Option<Request> {
        self.app.update(input, self.plan().sight())
    }

    pub fn click(&mut self, target: Target) {
        self.send(Input::Press(target));
        self.send(Input::Release);
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.app.tick(elapsed, self.plan().sight());
    }

    /// Presses a key for each character: arrows are arrows, `⇟` and `⇞` are the page keys, `<` is
    /// Home and `>` is End.
    pub fn press(&mut self, keys: &str) -> Option<Request> {
        let key = |symbol| match symbol {
            '←' => Key::Arrow(Direction::Left),
            '→' => Key::Arrow(Direction::Right),
            '↑' => Key::Arrow(Direction::Up),
            '↓' => Key::Arrow(Direction::Down),
            '⇟' => Key::PageDown,
            '⇞' => Key::PageUp,
            '<' => Key::Home,
            '>' => Key::End,
            '\n' => Key::Enter,
            '\t' => Key::Tab,
            '\x1b' => Key::Esc,
            '\x03' => Key::Ctrl('c'),
            _ => Key::Char(symbol),
        };
        keys.chars().fold(None, |_, symbol| self.send(Input::Key(key(symbol))))
    }

    pub fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.area);
        ui::draw(&self.app, &self.plan(), &mut buffer);
        buffer
    }

    /// The screen, with a line for each row.
    pub fn text(&self) -> String {
        let (buffer, mut text) = (self.buffer(), String::new());
        for row in buffer.content.chunks(self.area.width.max(1).into()) {
            let mut x = 0;
            while let Some(cell) = row.get(x) {
                text.push_str(cell.symbol());
                x += cell.symbol().width().max(1);
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text
    }

    /// The characters that `cell` covers in the first maze that shows it.
    pub fn place_of(&self, cell: Cell) -> Rect {
        let plan = self.plan();
        let mut own = self.area.positions().filter(|&at| plan.target(at) == Target::Cell(cell));
        let first = Rect::from((own.next().expect("the cell is not in view"), Size::new(1, 1)));
        own.fold(first, |so_far, at| {
            let joined = so_far.union(Rect::from((at, Size::new(1, 1))));
            if at.x <= so_far.right() && at.y <= so_far.bottom() { joined } else { so_far }
        })
    }

    /// All that is written on `cell`, without spaces.
    pub fn written_on(&self, cell: Cell) -> String {
        let buffer = self.buffer();
        self.place_of(cell).positions().map(|at| buffer[at].symbol().trim()).collect()
    }

    /// The colour of the last character of `cell`, which no label reaches.
    pub fn paint_of(&self, cell: Cell) -> Color {
        let own = self.place_of(cell);
        self.buffer()[(own.right() - 1, own.bottom() - 1)].bg
    }

    /// The text, then the same screen with a letter for each style, then what the letters mean.
    pub fn snapshot(&self) -> String {
        let (buffer, mut styles, mut out) = (self.buffer(), Vec::new(), self.text());
        let letters: Vec<char> = ['.'].into_iter().chain('a'..='z').chain('A'..='Z').collect();
        for row in buffer.content.chunks(self.area.width.into()) {
            out.push('\n');
            for cell in row {
                let style = (cell.fg, cell.bg, cell.modifier);
                if !styles.contains(&style) {
                    styles.push(style);
                }
                let index = styles.iter().position(|&known| known == style).unwrap();
                out.push(letters[index % letters.len()]);
            }
        }
        for ((ink, paper, modifier), letter) in styles.iter().zip(letters.iter().cycle()) {
            write!(out, "\n{letter}: {ink} on {paper} {modifier:?}").unwrap();
        }
        out
    }

    #[track_caller]
    pub fn shows(&self, wanted: &str) {
        let text = self.text();
        assert!(text.contains(wanted), "no {wanted:?} in\n{text}");
    }
}
