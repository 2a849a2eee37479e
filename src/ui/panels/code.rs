//! The pseudocode. The lines that are lit are those whose work the maze has just shown.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::history::{Frame, Verdict};
use crate::search::Outcome;
use crate::ui::text::{self, Panel};
use crate::ui::theme::{Paint, Theme};
use crate::words::{CODE_WIDTH, Lang, Part};

pub fn draw_panel(lang: Lang, frame: &Frame, theme: Theme, area: Rect, buffer: &mut Buffer) {
    if area.is_empty() {
        return;
    }
    let inner = Panel::titled(lang.title_code()).draw(buffer, area, theme);
    // A narrow panel gives up its margins rather than cut the code.
    let inner = if inner.width < CODE_WIDTH { area.inner(Margin::new(1, 1)) } else { inner };
    draw(lang, frame, theme, inner, buffer);
}

/// Where not all lines fit, it scrolls just far enough to show the last that is lit.
pub fn draw(lang: Lang, frame: &Frame, theme: Theme, area: Rect, buffer: &mut Buffer) {
    if area.is_empty() {
        return;
    }
    let code = lang.code(frame.algo, frame.moves, frame.counts_islands);
    let lit = lit_parts(frame);
    let last_lit = code.iter().rposition(|(part, _)| lit.contains(part)).unwrap_or(0);
    let line = |(part, line): (Part, String)| {
        let style = if lit.contains(&part) { theme.on(Paint::Current) } else { Style::new() };
        Line::styled(line, style)
    };
    let hidden = (last_lit + 1).saturating_sub(area.height.into());
    text::lines(buffer, area, code.into_iter().skip(hidden).map(line));
}

fn lit_parts(frame: &Frame) -> Vec<Part> {
    match (frame.outcome(), frame.newest_look()) {
        (Some(Outcome::Found), _) => vec![Part::Goal, Part::Meet, Part::Path],
        (_, Some(look)) => look.verdict.map_or_default(after_looking).into(),
        (Some(_), None) => vec![Part::Loop],
        (None, None) if frame.current.is_none() => vec![Part::Begin],
        (None, None) => after_step(frame),
    }
}

fn after_step(frame: &Frame) -> Vec<Part> {
    let mut parts = vec![Part::Take];
    let begins_island = frame.counts_islands && frame.current.is_some_and(|it| it.distance == 0);
    parts.extend(begins_island.then_some(Part::Restart));
    parts.extend((frame.repeats_skipped() > 0).then_some(Part::SkipRepeat));
    // The maze shows the neighbours that were added, so the lines that skip one are lit only if
    // none was.
    let verdicts: Vec<Verdict> = frame.looks().iter().filter_map(|look| look.verdict).collect();
    let adds_any = verdicts.iter().any(|verdict| verdict.adds());
    let shown = verdicts.into_iter().filter(|verdict| verdict.adds() == adds_any);
    parts.extend(shown.flat_map(after_looking));
    parts
}

const fn after_looking(verdict: Verdict) -> &'static [Part] {
    match verdict {
        Verdict::NoCheaper { .. } => &[Part::Weigh, Part::Keep],
        Verdict::Added | Verdict::Cheaper { .. } => {
            &[Part::Look, Part::Weigh, Part::Add, Part::AddFirst]
        }
        Verdict::AddedAgain => &[Part::Look, Part::Add],
        _ => &[Part::Look, Part::Skip],
    }
}
