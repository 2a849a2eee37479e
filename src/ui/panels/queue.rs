//! The entries of a queue from front to back, cut where its layers meet; or those of a stack from
//! the top down. A *chip* is one entry: its name, on its colour.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::App;
use crate::history::{Frame, Waiting};
use crate::search::{FrontierKind, Marking, Wave};
use crate::ui::text::{self, BORDER, Panel};
use crate::ui::theme::{Paint, Theme};
use crate::words::Lang;

/// Of the entries that stand in one column.
const INDENT: u16 = 2;
/// A name of one letter, with a space on each side.
const NARROWEST_CHIP: usize = 3;

/// The entries of one wave that are at one distance; for a stack, all of them.
struct Group {
    wave: Wave,
    /// Counted from the front.
    places: Range<usize>,
}

fn groups(frame: &Frame) -> Vec<Group> {
    let layers = Wave::BOTH.into_iter().flat_map(|wave| {
        let (near, all) = (frame.front_layer_len(wave), frame.waiting_len(wave));
        [0..near, near..all].map(|places| Group { wave, places })
    });
    layers.filter(|group| !group.places.is_empty()).collect()
}

pub fn draw_panel(
    app: &App,
    frame: &Frame,
    title: &str,
    theme: Theme,
    area: Rect,
    buffer: &mut Buffer,
) {
    let (lang, kind) = (app.lang, frame.description.frontier);
    let is_stack = kind == FrontierKind::Stack;
    let height = usize::from(area.height.saturating_sub(BORDER));
    let most_groups = if kind == FrontierKind::TwoQueues { 3 } else { 2 };
    // The form is chosen for the longest that the queue will get, so that it never flips. A stack
    // stands in one column, however deep it is.
    let is_one_column = is_stack || app.playback.runs()[0].totals.peak + most_groups <= height;
    let footer = if is_one_column { "" } else { lang.front_to_back() };
    let inner = Panel { title, footer }.draw(buffer, area, theme);

    let heading = match (is_stack, height >= 2 * most_groups) {
        (true, _) => Heading::None,
        (false, true) => Heading::Above,
        (false, false) => Heading::Beside,
    };
    let margin = match heading {
        Heading::Beside => text::width(&lang.short_distance(frame.farthest())) + 1,
        _ if is_one_column => INDENT,
        _ => 0,
    };
    let has_signs = frame.description.marking == Marking::WhenTaken && !theme.has_colour();
    let chip_width = text::entry_width(frame.world) + u16::from(has_signs);
    let fit_in_a_row = (inner.width + 1).saturating_sub(margin) / (chip_width + 1);
    let per_row = if is_one_column { 1 } else { fit_in_a_row.max(1).into() };
    let list = List { lang, frame, theme, heading, margin, chip_width, per_row, is_one_column };
    text::lines(buffer, inner, list.lines(height));
}

/// Where the distance of a group is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Heading {
    /// A stack has no layers.
    None,
    Above,
    /// In a low panel.
    Beside,
}

/// How the entries are set out in the panel.
struct List<'a> {
    lang: Lang,
    frame: &'a Frame<'a>,
    theme: Theme,
    heading: Heading,
    /// The columns to the left of the chips.
    margin: u16,
    chip_width: u16,
    per_row: usize,
    is_one_column: bool,
}

impl List<'_> {
    fn is_stack(&self) -> bool {
        self.frame.description.frontier == FrontierKind::Stack
    }

    fn lines(&self, height: usize) -> Vec<Line<'static>> {
        let groups = groups(self.frame);
        let heading_rows = if self.heading == Heading::Above { groups.len() } else { 0 };
        let needs: Vec<usize> =
            groups.iter().map(|it| it.places.len().div_ceil(self.per_row)).collect();
        let shares = share(height.saturating_sub(heading_rows), &needs);
        let mut lines = Vec::new();
        for (group, rows) in groups.iter().zip(shares) {
            let (heading, short_heading) = headings(self.lang, self.frame, group);
            if self.heading == Heading::Above {
                lines.push(Line::from(heading));
            }
            let first = lines.len();
            for (index, chips) in
                self.chips(group, rows * self.per_row).chunks(self.per_row).enumerate()
            {
                let lead =
                    if index == 0 && self.heading == Heading::Beside { &short_heading } else { "" };
                let mut line = Line::from(text::pad(lead, self.margin));
                line.extend(chips.iter().flat_map(|chip| [chip.clone(), Span::raw(" ")]));
                lines.push(line);
            }
            if self.is_one_column {
                self.name_ends(group, &mut lines[first..]);
            }
        }
        lines
    }

    /// Writes "front", "back" or "top" on those `lines` of `group` that end the frontier.
    fn name_ends(&self, group: &Group, lines: &mut [Line]) {
        let (lang, count) = (self.lang, self.frame.waiting_len(group.wave));
        if group.places.start == 0
            && let Some(line) = lines.first_mut()
        {
            line.push_span(format!(" {}", if self.is_stack() { lang.top() } else { lang.front() }));
        }
        let has_back = !self.is_stack() && group.places.end == count && count > 1;
        if has_back && let Some(line) = lines.last_mut() {
            line.push_span(format!(" {}", lang.back()));
        }
    }

    /// At most `room` chips. A group that is too long keeps the end at which things happen: the
    /// front of the near layer, and the back of the far one. One more chip counts the rest.
    fn chips(&self, group: &Group, room: usize) -> Vec<Span<'static>> {
        let (count, is_front) = (group.places.len(), group.places.start == 0);
        let shown = match room {
            _ if count <= room => count,
            0 | 1 => room,
            _ => room - 1,
        };
        let places = if is_front { 0..shown } else { group.places.end - shown..group.places.end };
        let chip = |entry| chip(self.frame, entry, is_front, self.chip_width, self.theme);
        let mut chips: Vec<_> =
            self.frame.waiting(group.wave, places).into_iter().map(chip).collect();
        if chips.len() < room.min(count) {
            let rest = count - chips.len();
            let text = if self.is_stack() { self.lang.more(rest) } else { format!("…{rest}") };
            let place = if is_front { chips.len() } else { 0 };
            chips.insert(place, text::pad(&text, self.chip_width).into());
        }
        chips
    }
}

fn chip(
    frame: &Frame,
    entry: Waiting,
    is_in_front_layer: bool,
    width: u16,
    theme: Theme,
) -> Span<'static> {
    let name = text::entry(frame.world.name(entry.node));
    let sign = if entry.repeat && !theme.has_colour() { "!" } else { "" };
    let paint = match (entry.repeat, is_in_front_layer) {
        (true, _) => Paint::Repeat,
        (false, true) => Paint::Frontier,
        (false, false) => Paint::NextLayer,
    };
    Span::styled(text::pad(&(name + sign), width), theme.on(paint))
}

/// The distance of `group`: in full, and in short.
fn headings(lang: Lang, frame: &Frame, group: &Group) -> (String, String) {
    let first = frame.waiting(group.wave, group.places.start..group.places.start + 1);
    let distance = first.first().map_or(0, |entry| entry.distance);
    match frame.description.frontier {
        FrontierKind::TwoQueues => (
            format!("{} {}", lang.distance(distance), lang.wave_from(lang.origin(group.wave))),
            format!("{} +{distance}", letter(frame, group.wave)),
        ),
        _ => (lang.distance(distance), lang.short_distance(distance)),
    }
}

/// The letter of the cell where `wave` sets out. On a graph that would pass for a name, so it is an
/// arrow.
const fn letter(frame: &Frame, wave: Wave) -> char {
    match (frame.world.maze(), wave) {
        (Some(_), Wave::FromStart) => Paint::Start.symbol(),
        (Some(_), Wave::FromGoal) => Paint::Goal.symbol(),
        (None, Wave::FromStart) => '→',
        (None, Wave::FromGoal) => '←',
    }
}

/// Deals out `rows` one at a time, always to the group that has fewest and needs more.
fn share(rows: usize, needs: &[usize]) -> Vec<usize> {
    let mut given = vec![0; needs.len()];
    for _ in 0..rows {
        let wanting = (0..needs.len()).filter(|&group| given[group] < needs[group]);
        let Some(fewest) = wanting.min_by_key(|&group| given[group]) else { break };
        given[fewest] += 1;
    }
    given
}

/// Adds the entries to `line`, as far as they go in `room` columns. Two waves share the room.
pub fn extend_strip(frame: &Frame, theme: Theme, line: &mut Line<'static>, room: u16) {
    let waves: Vec<Wave> = Wave::BOTH.into_iter().filter(|&it| frame.waiting_len(it) > 0).collect();
    for (index, &wave) in waves.iter().enumerate() {
        let spare = usize::from(room).saturating_sub(line.width());
        let end = line.width() + spare / (waves.len() - index);
        if frame.description.frontier == FrontierKind::TwoQueues {
            line.push_span(format!(" {}:", letter(frame, wave)));
        }
        let front_layer = frame.front_layer_len(wave);
        let mut shown = 0;
        for entry in frame.waiting(wave, 0..end / NARROWEST_CHIP) {
            let gap = Span::raw(if shown == front_layer { " │ " } else { " " });
            let chip = chip(frame, entry, shown < front_layer, 0, theme);
            if line.width() + gap.width() + chip.width() >= end {
                break;
            }
            line.extend([gap, chip]);
            shown += 1;
        }
        if shown < frame.waiting_len(wave) {
            line.push_span("…");
        }
    }
}
