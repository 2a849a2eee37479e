//! The status line: what the player is doing, the timeline, and the step.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use crate::app::{App, Mode};
use crate::history::Frame;
use crate::search::FrontierKind;
use crate::ui::plan::Plan;
use crate::ui::text;
use crate::ui::theme::Theme;
use crate::ui::view::Chrome;
use crate::words::Lang;

pub fn draw(app: &App, frame: &Frame, plan: &Plan, buffer: &mut Buffer) {
    let (view, area, bar) = (plan.view, plan.status, plan.timeline);
    let (lang, playback, theme) = (app.lang, &app.playback, view.theme);
    let total = format!("{}{}", playback.total(), if playback.is_counted() { "" } else { "+" });
    let mut numbers = vec![lang.status_step(playback.step(), &total)];

    if bar.is_empty() {
        return text::lines(buffer, area, [Line::from(numbers.concat())]);
    }
    if !app.asks_distance() {
        numbers.extend(progress(lang, frame));
    }
    let state = match &app.mode {
        _ if view.chrome != Chrome::Player => "",
        Mode::Predict(quiz) => {
            numbers.insert(1, lang.score(quiz.right, quiz.asked));
            lang.predicting()
        }
        Mode::Edit(_) => lang.editing(),
        Mode::Watch | Mode::Read => {
            numbers.push(lang.status_speed(&short(playback.speed)));
            match playback.playing {
                true => lang.playing(),
                false if playback.is_at_end() => lang.finished(),
                false => lang.paused(),
            }
        }
    };
    let done = usize::from(bar.width) * playback.step() / playback.expected().max(1);
    let mut line = Line::from(vec![
        Span::styled(text::pad(state, bar.x - area.x), Theme::STRONG),
        Span::styled("━".repeat(done), theme.accent()),
        Span::styled("─".repeat(usize::from(bar.width) - done), theme.rule()),
    ]);
    for number in numbers {
        if line.width() + 2 + usize::from(text::width(&number)) <= area.width.into() {
            line.push_span(format!("  {number}"));
        }
    }
    text::lines(buffer, area, [line]);
}

/// How far the search has come, in its own terms.
fn progress(lang: Lang, frame: &Frame) -> Option<String> {
    let current = frame.current?;
    match frame.description.frontier {
        _ if frame.counts_islands => Some(lang.status_island(frame.islands().0)),
        FrontierKind::Heap(_) | FrontierKind::Deque => Some(lang.status_cost(current.weight?.cost)),
        FrontierKind::Queue | FrontierKind::TwoQueues => Some(lang.status_layer(current.distance)),
        FrontierKind::Stack => Some(lang.status_depth(current.distance)),
        FrontierKind::Unknown => None,
    }
}

/// To two decimal places or, from five digits on, in thousands.
fn short(speed: f64) -> String {
    if speed < 1e4 {
        ((speed * 100.0).round() / 100.0).to_string()
    } else {
        format!("{:.0}k", speed / 1e3)
    }
}
