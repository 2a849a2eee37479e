//! The verdict on each neighbour of the cell just dequeued.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{App, Question};
use crate::history::{Current, Frame, Look, Verdict};
use crate::search::{FrontierKind, Marking};
use crate::ui::text::{self, BESIDE_TITLE, BORDER, Panel};
use crate::ui::theme::{Paint, Theme};
use crate::words::Lang;

/// The column of names is at least so wide, so that the verdicts stay put from step to step.
const LEAST_CELL_WIDTH: u16 = 7;
const LEAST_NODE_WIDTH: u16 = 2;
/// A name may have half of the panel, and is never cut shorter than this.
const SHORTEST_CUT_NAME: u16 = 12;
/// The longest verdict with the gaps between the columns: without costs, and with them.
const VERDICT_WIDTH: u16 = 10;
const WEIGHTED_VERDICT_WIDTH: u16 = 11;

pub fn draw(app: &App, frame: &Frame, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let lang = app.lang;
    if area.is_empty() {
        return;
    }
    // With no cell to tell of, it lists the order of the moves.
    let Some(current) = frame.current.filter(|_| app.question() != Some(&Question::Next)) else {
        let inner = Panel::titled(lang.title_neighbours()).draw(buffer, area, theme);
        let moves = frame.description.looking_order(frame.moves);
        let names = moves.iter().map(|&to| Line::from(lang.direction(to)));
        return text::lines(buffer, inner, names);
    };
    let title = title(app, frame, current, area.width);
    let footer = footer(lang, frame, area.height.saturating_sub(BORDER));
    let inner = Panel { title: &title, footer: &footer }.draw(buffer, area, theme);
    if frame.took_goal() {
        text::paragraph(buffer, inner, lang.goal_reached(), Style::new());
    } else if frame.looks().is_empty() {
        text::paragraph(buffer, inner, lang.none(), Style::new());
    } else {
        text::lines(buffer, inner, table(lang, frame, current, theme, inner));
    }
}

/// The cell, and its distance or its cost if that fits and is no secret.
fn title(app: &App, frame: &Frame, current: Current, width: u16) -> String {
    let short = app.lang.neighbours_of(frame.world.name(current.node));
    let number = match current.weight {
        Some(weight) => app.lang.status_cost(weight.cost),
        None => app.lang.distance(current.distance),
    };
    let full = format!("{short} · {number}");
    if app.asks_distance() || text::width(&full) + BESIDE_TITLE > width { short } else { full }
}

/// How many neighbours do not fit in `rows`, or else how much of the maze has been marked.
fn footer(lang: Lang, frame: &Frame, rows: u16) -> String {
    let beyond = frame.look_count().saturating_sub(rows.into());
    if beyond > 0 && frame.moment.looked.is_none() {
        return lang.more(beyond);
    }
    let (step, open, unit) = (frame.moment.step, frame.world.open_count(), lang.unit(frame.world));
    let is_stack = frame.description.frontier == FrontierKind::Stack;
    match frame.description.marking {
        Marking::WhenTaken if frame.description.is_weighted() => lang.visited_of(step, open, unit),
        Marking::WhenTaken if is_stack => lang.marked_of(step, open, unit),
        Marking::WhenTaken => lang.entries_for(frame.entries_added(), open, unit),
        Marking::WhenAdded => lang.marked_of(frame.entries_added(), open, unit),
    }
}

/// A line for each neighbour in view: the way to it, its name and the verdict.
fn table(
    lang: Lang,
    frame: &Frame,
    current: Current,
    theme: Theme,
    area: Rect,
) -> Vec<Line<'static>> {
    // Of many, those in view end with the one that is being looked at.
    let hidden = frame.moment.looked.unwrap_or(0).saturating_sub(area.height.into());
    let looks: Vec<Look> =
        frame.looks().into_iter().skip(hidden).take(area.height.into()).collect();
    let is_weighted = current.weight.is_some();
    let way = |look: &Look, is_spelled_out: bool| match look.exit.direction {
        Some(direction) if is_spelled_out => lang.direction(direction).into(),
        Some(direction) => direction.arrow().into(),
        // An edge has no direction, but it may have a cost.
        None if is_weighted => format!("+{}", look.exit.cost),
        None => String::new(),
    };
    let longest_name = (area.width / 2).max(SHORTEST_CUT_NAME);
    let name = |look: &Look| text::fit(&look.exit.name.to_string(), longest_name);

    let way_width = looks.iter().map(|look| text::width(&way(look, true))).fold(0, u16::max);
    let least = if frame.world.graph().is_some() { LEAST_NODE_WIDTH } else { LEAST_CELL_WIDTH };
    let name_width = looks.iter().map(|look| text::width(&name(look))).fold(least, u16::max);
    let verdict_width = if is_weighted { WEIGHTED_VERDICT_WIDTH } else { VERDICT_WIDTH };
    // Where the words for the directions leave no room for the verdicts, arrows stand in.
    let is_spelled_out = way_width + name_width + verdict_width <= area.width;
    let way_width = if is_spelled_out { way_width } else { 0 };

    let added = paint_of_added(frame, current);
    let line = |(index, look): (usize, &Look)| {
        let is_being_looked_at = frame.moment.looked == Some(hidden + index + 1);
        let style = if is_being_looked_at { theme.on(Paint::Outline) } else { Style::new() };
        let way = text::pad(&way(look, is_spelled_out), way_width);
        let name = text::pad(&name(look), name_width);
        let mut line = Line::from(vec![Span::styled(format!("{way} {name}"), style), " ".into()]);
        if let Some(verdict) = look.verdict {
            let style = paint_of(verdict, added).map_or(Style::new(), |paint| theme.on(paint));
            line.push_span(Span::styled(lang.verdict(verdict, frame.description.frontier), style));
        }
        line
    };
    looks.iter().enumerate().map(line).collect()
}

/// A new neighbour is in the next layer for as long as any of the current cell's layer still waits.
fn paint_of_added(frame: &Frame, current: Current) -> Paint {
    let layer_goes_on = frame.description.frontier.is_first_in_first_out()
        && frame.waiting(current.wave, 0..1).iter().any(|front| front.distance == current.distance);
    if layer_goes_on { Paint::NextLayer } else { Paint::Frontier }
}

/// A verdict that changes nothing has no colour.
const fn paint_of(verdict: Verdict, added: Paint) -> Option<Paint> {
    match verdict {
        Verdict::Outside
        | Verdict::Wall
        | Verdict::Corner
        | Verdict::Seen
        | Verdict::NoCheaper { .. } => None,
        Verdict::Added => Some(added),
        Verdict::AddedAgain | Verdict::Cheaper { .. } => Some(Paint::Repeat),
        Verdict::Clashed(_) => Some(Paint::KeySkipped),
        Verdict::Met => Some(Paint::Path),
    }
}
