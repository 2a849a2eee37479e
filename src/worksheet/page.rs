//! The HTML of the sheets. `maud` escapes all that is put into it, so a title stays text.

use maud::{DOCTYPE, Html, html};
use regex_lite::Regex;

use super::graph::GraphFigure;
use super::maze::{MazeFigure, TooLarge};
use super::table::table_row;
use crate::history::{Moment, Run};
use crate::search::{Algo, Priority, Report, Rules, StraightLine};
use crate::words::Lang;
use crate::world::World;

// In millimetres, as in `style.css`: what the figure and the table's rows share, and one row.
const SHARED_HEIGHT: usize = 206;
const ROW_HEIGHT: usize = 7;
/// The instructions for a search with costs are longer, and take the room of this many rows.
const ROWS_LOST_TO_COSTS: usize = 2;
/// The characters of the frontier that fit one row of a key.
const ROW_LENGTH: usize = 84;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Questions,
    Key,
}

pub struct Sheets<'a> {
    pub title: &'a str,
    /// The maze's name, or the seed that makes the mazes again.
    pub source: &'a str,
    pub worlds: &'a [World],
    /// How many sheets each world is on.
    pub copies_of_each: usize,
    pub algo: Algo,
    pub rules: &'a Rules,
    pub lang: Lang,
}

/// What is the same on every copy of a sheet.
struct Exercise {
    /// The instructions, the figure and the table.
    body: Html,
    /// The question at the foot.
    question: Html,
}

/// Whether `content` is what [`Sheets::html`] writes for [`Kind::Key`]: its first sheet has no blank
/// for a name.
#[must_use]
pub fn is_key(content: &[u8]) -> bool {
    const PREFIX: &str = concat!(
        r#"\A<!DOCTYPE html><html lang="[\w-]+"><head><meta charset="utf-8"><title>[^<]*</title>"#,
        r#"<style>[^<]*</style></head><body><section class="sheet"><header><h1>[^<]*</h1></header>"#,
    );
    str::from_utf8(content)
        .is_ok_and(|html| Regex::new(PREFIX).is_ok_and(|prefix| prefix.is_match(html)))
}

impl Sheets<'_> {
    /// A whole page that needs no other file.
    ///
    /// # Errors
    /// If a maze does not fit on paper.
    pub fn html(&self, kind: Kind) -> Result<String, TooLarge> {
        let title =
            if kind == Kind::Key { self.lang.key_to(self.title) } else { self.title.into() };
        let mut sheets = Vec::new();
        for world in self.worlds {
            let exercise = self.exercise(world, kind)?;
            for _ in 0..self.copies_of_each {
                sheets.push(self.sheet(&exercise, sheets.len() + 1, &title, kind));
            }
        }
        let page = html! {
            (DOCTYPE)
            html lang=(self.lang.pick("en", "zh-Hans")) {
                head {
                    meta charset="utf-8";
                    title { (title) }
                    style { (Html::from_already_escaped_const(include_str!("style.css"))) }
                }
                body { @for sheet in sheets { (sheet) "\n" } }
            }
        };
        Ok(page.into_string())
    }

    fn sheet(&self, exercise: &Exercise, number: usize, title: &str, kind: Kind) -> Html {
        let count = self.worlds.len() * self.copies_of_each;
        html! {
            section.sheet {
                header {
                    h1 { (title) }
                    @if kind == Kind::Questions { p.name { (self.lang.name_blank()) } }
                }
                (exercise.body)
                footer {
                    p { (exercise.question) }
                    p.source { (self.source) " · " (self.lang.sheet_number(number, count)) }
                }
            }
        }
    }

    fn exercise(&self, world: &World, kind: Kind) -> Result<Exercise, TooLarge> {
        let is_key = kind == Kind::Key;
        // The search is run only once its figure is known to fit.
        let search = || {
            let mut run = Run::new(world.clone(), self.algo, self.rules, usize::MAX);
            run.advance(usize::MAX);
            run
        };
        let (run, height, figure) = match world {
            World::Maze(maze) => {
                let (figure, run) = (MazeFigure::new(maze.size())?, search());
                let drawn = figure.draw(&run.frame(Moment::END), maze, is_key, self.lang);
                (run, figure.height(), drawn)
            }
            World::Graph(graph) => {
                let estimate =
                    self.estimating_priority().map(|it| StraightLine::new(graph, self.rules, it));
                let (figure, run) = (GraphFigure::new(graph, estimate.as_ref())?, search());
                let drawn = figure.draw(&run.frame(Moment::END), is_key);
                (run, figure.height(), drawn)
            }
        };
        // The table fills the sheet, since one as long as the search would give its length away.
        let lost = if self.algo.description().is_weighted() { ROWS_LOST_TO_COSTS } else { 0 };
        let last_step = (SHARED_HEIGHT - height) / ROW_HEIGHT - lost - 1;
        let body = html! {
            p.task { (self.instructions(world, last_step)) }
            figure { (figure) }
            (self.table(world, &run, last_step, is_key))
        };
        let question = html! {
            @if let Some((question, answer)) = run.report().and_then(|it| self.question(world, it)) {
                (question) span.blank { @if is_key { (answer) } }
            }
        };
        Ok(Exercise { body, question })
    }

    /// Step 0 is filled in on every sheet, as an example.
    fn table(&self, world: &World, run: &Run, last_step: usize, is_key: bool) -> Html {
        let search = self.algo.description();
        let max_priority = run.frame(Moment::END).heaviest().priority.whole_part();
        let priority = match (search.is_weighted(), self.rules.octile) {
            (false, _) => String::new(),
            (true, false) => format!(":{max_priority:02}"),
            (true, true) => format!(":{max_priority:02}.00"),
        };
        let separator = if world.graph().is_some() { ", " } else { " " };
        let entries_in_a_row = ROW_LENGTH / (world.name_width() + priority.len() + separator.len());
        let row = |step: usize| {
            if step == 0 || is_key && step <= run.known_steps() {
                table_row(&run.frame(Moment::after(step)), entries_in_a_row)
            } else {
                [step.to_string(), String::new(), String::new()]
            }
        };
        html! {
            table {
                tr { @for heading in self.lang.table_headings(search.frontier) { th { (heading) } } }
                @for step in 0..=last_step { tr { @for cell in row(step) { td { (cell) } } } }
            }
        }
    }

    /// The search's priority, if that has an estimate in it.
    pub(super) fn estimating_priority(&self) -> Option<Priority> {
        self.algo.description().frontier.priority().filter(|&it| it != Priority::Cost)
    }

    /// What is asked at the foot of the sheet, and its answer.
    fn question(&self, world: &World, report: &Report) -> Option<(&'static str, String)> {
        let lang = self.lang;
        match (report.components, report.cost) {
            (Some(count), _) => Some((lang.islands_blank(), count.to_string())),
            _ if !self.rules.seeks_goal(world) => None,
            (_, cost) if self.algo.description().is_weighted() => {
                Some((lang.cost_blank(), cost.map_or(lang.path_score(report), |it| it.to_string())))
            }
            _ => Some((lang.length_blank(), lang.path_score(report))),
        }
    }
}
