//! A slide's title and text: above its maze, or alone on the screen.
//!
//! Alone, the parts of the text add up as they are revealed. Above a maze each replaces the last,
//! in a place as high as the longest, so that the maze stays put. An exported picture has them all.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Modifier, Style, Stylize};
use ratatui::text::{Line, Span};

use super::text::{self, columns};
use super::theme::{Paint, Theme};
use super::view::{Chrome, View};
use crate::app::App;
use crate::lesson::{Markup, Paragraph, Part, Slide};
use crate::search::Wave;

/// Longer lines than this are tiring to read.
const WIDEST_PAGE: u16 = 88;
/// On any screen, each margin of a page is at least this part of its width.
const MARGIN_DIVISOR: u16 = 20;

/// The rows that the slide of `app` takes at the top of `screen`, if it has one.
pub fn height(app: &App, view: View, screen: Rect) -> u16 {
    let Some(slide) = &app.scene.slide else { return 0 };
    if !slide.shows_maze {
        return screen.height.saturating_sub(1);
    }
    let rows = |parts| lines(slide, parts, view.theme, text_area(slide, screen).width).len();
    let (rows, most) = match view.chrome {
        Chrome::Player => (slide.parts.chunks(1).map(rows).max().unwrap_or(0), screen.height / 3),
        _ => (rows(&slide.parts), screen.height / 2),
    };
    columns(1 + rows).min(most)
}

/// The part of a slide's `area` that lies under its title.
fn text_area(slide: &Slide, area: Rect) -> Rect {
    let (margin, top) = if slide.shows_maze {
        (1, 1)
    } else {
        let centred = area.width.saturating_sub(WIDEST_PAGE) / 2;
        (centred.max(area.width / MARGIN_DIVISOR), 2)
    };
    let below = Rect { y: area.y + top, height: area.height.saturating_sub(top), ..area };
    below.inner(Margin::new(margin, 0))
}

/// The lines that have been revealed, and the first that is in view in `area`.
fn revealed<'a>(app: &App, slide: &'a Slide, view: View, area: Rect) -> (Vec<Line<'a>>, usize) {
    let wrapped = |parts| lines(slide, parts, view.theme, area.width);
    let (newest, scroll) = (app.progress.revealed, app.progress.scroll);
    if view.chrome != Chrome::Player || newest >= slide.parts.len() {
        return (wrapped(&slide.parts), 0);
    }
    let oldest = if slide.shows_maze { newest } else { 0 };
    let lines = wrapped(&slide.parts[oldest..=newest]);
    // The view goes down to the newest part, and no farther than the end needs.
    let top_of_newest = wrapped(&slide.parts[oldest..newest]).len();
    let top_of_last_page = lines.len().saturating_sub(area.height.into());
    (lines, scroll.max(top_of_newest).min(top_of_last_page))
}

/// The first of the revealed lines that are below `area`, if there are any.
pub fn next_page(app: &App, view: View, area: Rect) -> Option<usize> {
    let slide = app.scene.slide.as_ref()?;
    let area = text_area(slide, area);
    if area.is_empty() {
        return None;
    }
    let (lines, first) = revealed(app, slide, view, area);
    let below = first + usize::from(area.height);
    (below < lines.len()).then_some(below)
}

pub fn draw(app: &App, view: View, area: Rect, buffer: &mut Buffer) {
    let Some(slide) = app.scene.slide.as_ref().filter(|_| !area.is_empty()) else { return };
    let (number, count) = app.place();
    let place = if app.is_lesson() { format!("{number}/{count}  ") } else { String::new() };
    let bar = Rect { height: 1, ..area };
    buffer.set_style(bar, view.theme.on(Paint::Visited(Wave::FromStart, 0)));
    let bar = bar.inner(Margin::new(1, 0));
    text::lines(buffer, bar, [Line::from(text::fit(&(place + &slide.title), bar.width)).bold()]);

    let body = text_area(slide, area);
    let (lines, first) = revealed(app, slide, view, body);
    if first + usize::from(body.height) < lines.len() && !body.is_empty() {
        buffer[(area.right() - 1, body.bottom() - 1)].set_char('…');
    }
    text::lines(buffer, body, lines.into_iter().skip(first));
}

/// `parts`, wrapped to `width`. Only a slide of text alone has room for empty lines.
fn lines<'a>(slide: &Slide, parts: &'a [Part], theme: Theme, width: u16) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    for paragraph in parts.iter().flatten() {
        if !slide.shows_maze && !paragraph.is_tight && !lines.is_empty() {
            lines.push(Line::default());
        }
        lines.extend(paragraph_lines(paragraph, theme, width));
    }
    lines
}

fn paragraph_lines(paragraph: &Paragraph, theme: Theme, width: u16) -> Vec<Line<'_>> {
    /// A column on each side of a line of code.
    const CODE_MARGINS: usize = 2;
    let (source, lead_width) = (paragraph.text.as_str(), text::width(&paragraph.lead));
    let room = width.saturating_sub(lead_width);
    // Code keeps its indent, even where it wraps.
    let indent = &source[..source.len() - source.trim_start().len()];
    let beside_text = if paragraph.is_code { columns(indent.len() + CODE_MARGINS) } else { 0 };
    let mut rows = text::wrap_ranges(source, room.saturating_sub(beside_text));
    if rows.is_empty() {
        // An empty line of code is still a line.
        rows.push(0..0);
    }
    let line = |(index, row): (usize, Range<usize>)| {
        let lead = if index == 0 { paragraph.lead.as_str() } else { "" };
        let mut line = Line::from(text::pad(lead, lead_width));
        if paragraph.is_code {
            let code = text::pad(&format!(" {indent}{}", &source[row]), room);
            line.push_span(Span::styled(code, style(Markup::Code, theme)));
        } else {
            line.extend(spans(paragraph, row, theme));
        }
        line
    };
    rows.into_iter().enumerate().map(line).collect()
}

/// The bytes `row` of `paragraph`, cut wherever its markup changes.
fn spans(paragraph: &Paragraph, row: Range<usize>, theme: Theme) -> Vec<Span<'_>> {
    let mut markup: Vec<_> = paragraph.markup.iter().collect();
    markup.retain(|(_, bytes)| bytes.start < row.end && row.start < bytes.end);
    let edges = markup.iter().flat_map(|(_, bytes)| [bytes.start, bytes.end]);
    let mut cuts = vec![row.start, row.end];
    cuts.extend(edges.filter(|edge| row.contains(edge)));
    cuts.sort_unstable();
    let span = |ends: &[usize]| {
        let (start, end) = (ends[0], ends[1]);
        let covering = markup.iter().filter(|(_, bytes)| bytes.contains(&start));
        let style = covering.fold(Style::new(), |all, &&(kind, _)| all.patch(style(kind, theme)));
        Span::styled(&paragraph.text[start..end], style)
    };
    cuts.windows(2).map(span).collect()
}

/// Italics and bold alone are faint on a projector, so one is underlined and the other highlighted.
fn style(markup: Markup, theme: Theme) -> Style {
    match markup {
        Markup::Emphasis => Style::new().add_modifier(Modifier::UNDERLINED),
        Markup::Strong => theme.on(Paint::Current).add_modifier(Modifier::BOLD),
        Markup::Code => theme.on(Paint::Open),
    }
}
