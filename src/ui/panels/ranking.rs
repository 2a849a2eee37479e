//! The frontier of a best-first search: its entries in the order in which they will leave, with a
//! new line for each priority. One that has gone stale is struck out.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::history::{Frame, Waiting};
use crate::search::{Priority, Wave, Weight};
use crate::ui::text::{self, columns};
use crate::ui::theme::{Paint, Theme};
use crate::words::Lang;

/// No line has room for more entries.
const MOST_IN_A_LINE: usize = 40;
/// The width of the shortest name of a cell, `(0, 0)`. That of a node may be shorter.
const SHORTEST_CELL: u16 = 6;

/// The cell and, for A*, how its priority is made up.
fn chip(frame: &Frame, entry: Waiting, theme: Theme) -> Span<'static> {
    let mut text = text::entry(frame.world.name(entry.node));
    if let (Some(Priority::CostPlusEstimate), Some(Weight { cost, priority })) =
        (frame.description.frontier.priority(), entry.weight)
    {
        text = format!("{} {cost:.1}+{:.1}", text.trim_end(), priority - cost);
    }
    match (entry.repeat, theme.has_colour()) {
        (false, _) => Span::styled(text, theme.on(Paint::Frontier)),
        (true, true) => Span::styled(text, theme.on(Paint::Repeat)).crossed_out(),
        (true, false) => Span::raw(text + "!").crossed_out(),
    }
}

fn priority(entry: &Waiting) -> String {
    entry.weight.map_or_default(|weight| weight.priority.to_string())
}

pub fn draw(lang: Lang, frame: &Frame, theme: Theme, area: Rect, buffer: &mut Buffer) {
    // Only as many entries are fetched as could fit, with a space after each.
    let narrowest = text::entry_width(frame.world).min(SHORTEST_CELL) + 1;
    let most = usize::from(area.height) * usize::from(area.width) / usize::from(narrowest);
    let entries = frame.waiting(Wave::FromStart, 0..most);
    let margin = entries.iter().map(|entry| text::width(&priority(entry))).max().unwrap_or(0);
    let priority_of = |entry: &Waiting| entry.weight.map(|weight| weight.priority);
    // Each line, and how many entries it has.
    let mut lines: Vec<(Line, usize)> = Vec::new();
    for group in entries.chunk_by(|one, other| priority_of(one) == priority_of(other)) {
        let mut lead = Some(priority(&group[0]));
        for chip in group.iter().map(|&entry| chip(frame, entry, theme)) {
            let is_full = lines
                .last()
                .is_none_or(|(line, _)| columns(line.width() + 1 + chip.width()) > area.width);
            if lead.is_some() || is_full {
                let lead = format!("{:>1$}", lead.take().unwrap_or_default(), margin.into());
                lines.push((Line::from(lead.bold()), 0));
            }
            if let Some((line, count)) = lines.last_mut() {
                line.extend([" ".into(), chip]);
                *count += 1;
            }
        }
    }
    let listed = |lines: &[(Line, usize)]| lines.iter().map(|(_, count)| count).sum::<usize>();
    lines.truncate(area.height.into());
    if listed(&lines) < frame.frontier_len() {
        lines.truncate(usize::from(area.height).saturating_sub(1).max(1));
        lines.push((lang.more(frame.frontier_len() - listed(&lines)).into(), 0));
    }
    text::lines(buffer, area, lines.into_iter().map(|(line, _)| line));
}

/// The same after `line`, as far as it goes in `room` columns.
pub fn extend_strip(frame: &Frame, theme: Theme, line: &mut Line<'static>, room: u16) {
    let (mut previous, mut shown) = (None, 0);
    for entry in frame.waiting(Wave::FromStart, 0..MOST_IN_A_LINE) {
        let priority = priority(&entry);
        let is_tied = previous.as_ref() == Some(&priority);
        let lead = if is_tied { " ".into() } else { format!(" │ {priority} ") };
        // A strip has no room for A*'s sums.
        let chip = chip(frame, Waiting { weight: None, ..entry }, theme);
        if columns(line.width() + chip.width()) + text::width(&lead) >= room {
            break;
        }
        line.extend([lead.into(), chip]);
        previous = Some(priority);
        shown += 1;
    }
    if shown < frame.frontier_len() {
        line.push_span("…");
    }
}
