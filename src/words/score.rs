//! The figures by which two searches are compared.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::Lang;
use crate::search::{Outcome, PrintedAnswer, Report, Totals};

phrases! {
    no_path_figure => "no path", "没有路径";
    column_search => "search", "搜索";
    column_moves => "moves", "移动";
    column_cost => "cost", "代价";
    column_steps => "steps", "步数";
    column_peak => "longest frontier", "最大长度";
}

sentences! {
    longest(frontier: &str, peak: usize) => "longest {frontier} {peak}", "{frontier}最长 {peak}";
}

/// The widths of a scoreboard's columns. The first grows to hold a longer name.
const NAME_WIDTH: usize = 13;
const MOVES_WIDTH: usize = 10;
const COST_WIDTH: usize = 11;
const STEPS_WIDTH: usize = 11;
const PEAK_WIDTH: usize = 18;

/// One row of a scoreboard.
pub struct Score {
    pub name: String,
    pub report: Report,
}

/// A number and what it counts. A figure such as "no path" is all unit.
pub struct Figure {
    pub number: String,
    pub unit: &'static str,
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(format!("{} {}", self.number, self.unit).trim())
    }
}

/// With commas, as in 136,136.
fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

impl Lang {
    #[must_use]
    pub fn steps_figure(self, steps: usize) -> Figure {
        let unit = self.pick(if steps == 1 { "step" } else { "steps" }, "步");
        Figure { number: grouped(steps), unit }
    }

    /// The length of the path, which is unknown until there is a `report`.
    #[must_use]
    pub fn path_figure(self, report: Option<&Report>) -> Figure {
        if let Some(figure) = report.and_then(|report| self.printed_figure(report)) {
            return figure;
        }
        let unit = |moves| self.pick(if moves == 1 { "move" } else { "moves" }, "次移动");
        let islands = report.and_then(|report| report.components);
        let (number, unit) = match (report.and_then(Report::moves), report.map(|it| it.outcome)) {
            (Some(moves), _) => (grouped(moves), unit(moves)),
            (_, None) => ("?".into(), unit(0)),
            (_, Some(Outcome::GaveUp)) => (String::new(), self.pick("gave up", "已放弃")),
            (_, Some(Outcome::Flooded)) if let Some(count) = islands => {
                (grouped(count), self.pick(if count == 1 { "island" } else { "islands" }, "个岛"))
            }
            (_, Some(Outcome::Flooded)) => (String::new(), self.pick("flooded", "泛洪完成")),
            (_, Some(Outcome::ReplayEnded)) => {
                (String::new(), self.pick("no answer printed", "未打印答案"))
            }
            (_, Some(Outcome::Found | Outcome::NoPath)) => (String::new(), self.no_path_figure()),
        };
        Figure { number, unit }
    }

    /// The result that a replayed program printed, which may differ from that of its path.
    fn printed_figure(self, report: &Report) -> Option<Figure> {
        let (number, unit) = match report.printed_answer? {
            PrintedAnswer::Length(length) => {
                (length.to_string(), self.pick("as its length", "为所给长度"))
            }
            PrintedAnswer::Cost(cost) => (cost.to_string(), self.pick("as its cost", "为所给代价")),
            PrintedAnswer::NoPath => (String::new(), self.no_path_figure()),
        };
        Some(Figure { number, unit })
    }

    /// The same for its cost.
    #[must_use]
    pub fn cost_figure(self, report: Option<&Report>) -> Figure {
        let unit = self.pick("total cost", "总代价");
        match report.map(|report| report.cost) {
            _ if let Some(figure) = report.and_then(|report| self.printed_figure(report)) => figure,
            None => Figure { number: "?".into(), unit },
            Some(Some(cost)) => Figure { number: format!("{cost:.1}"), unit },
            Some(None) => self.path_figure(report),
        }
    }

    /// The moves of the path, or in a word why there is none.
    #[must_use]
    pub fn path_score(self, report: &Report) -> String {
        match (report.moves(), report.outcome) {
            (Some(moves), _) => moves.to_string(),
            (_, Outcome::NoPath) => self.pick("none", "无").into(),
            (_, Outcome::GaveUp) => self.pick("gave up", "放弃").into(),
            _ => "-".into(),
        }
    }

    /// A table with a heading and a row for each score.
    #[must_use]
    pub fn scoreboard(self, scores: &[Score]) -> Vec<String> {
        let has_costs = scores.iter().any(|score| score.report.cheapest.is_some());
        let heading =
            [self.column_moves(), self.column_cost(), self.column_steps(), self.column_peak()];
        let row = |Score { name, report }: &Score| {
            let cost = report.cost.map_or("-".into(), |cost| cost.to_string());
            let Totals { dequeued, peak, .. } = report.totals;
            (name.clone(), [self.path_score(report), cost, dequeued.to_string(), peak.to_string()])
        };
        let widest = scores.iter().map(|score| score.name.width()).fold(NAME_WIDTH, usize::max);
        let line = |(name, figures): (String, [String; 4])| {
            let gap = |text: &str, width: usize| " ".repeat(width.saturating_sub(text.width()));
            let widths = [
                Some(MOVES_WIDTH),
                has_costs.then_some(COST_WIDTH),
                Some(STEPS_WIDTH),
                Some(PEAK_WIDTH),
            ];
            let columns =
                figures.iter().zip(widths).filter_map(|(it, width)| Some(gap(it, width?) + it));
            format!("{name}{}{}", gap(&name, widest), columns.collect::<String>())
        };
        let heading = (self.column_search().into(), heading.map(String::from));
        std::iter::once(heading).chain(scores.iter().map(row)).map(line).collect()
    }
}
