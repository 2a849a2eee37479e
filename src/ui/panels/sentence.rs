//! The sentence under the maze: what just happened, or a question with its choices.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use crate::app::{App, Context, Grade, Mark, Question, Target};
use crate::history::Frame;
use crate::ui::plan::{Choice, Plan};
use crate::ui::text::{self, columns};
use crate::ui::theme::{Paint, Theme};
use crate::ui::view::Chrome;
use crate::words::Lang;

/// In fewer columns, two searches always get a brief line each, so that the form does not flip.
const LEAST_WIDTH_FOR_FULL_PAIR: u16 = 130;

pub fn draw(app: &App, frames: &[Frame], plan: &Plan, buffer: &mut Buffer) {
    let (lang, area, has_keys) = (app.lang, plan.sentence, plan.view.chrome == Chrome::Player);
    if area.is_empty() {
        return;
    }
    match (app.message(has_keys), frames) {
        (Some(message), _) if app.context() == Context::Predict => {
            draw_quiz(app, &message, plan, buffer);
        }
        (Some(message), _) => text::paragraph(buffer, area, &message, Theme::STRONG),
        (None, [frame]) => {
            let full = match (frame.report(), app.scene.reading()) {
                (Some(report), reading @ Some(_)) => lang.result(report, reading),
                _ => lang.narrate(frame),
            };
            let fits = text::wrap(&full, area.width).len() <= area.height.into();
            let sentence = if fits { full } else { lang.narrate_briefly(frame) };
            text::paragraph(buffer, area, &sentence, Style::new());
        }
        (None, _) => {
            let lines = frames
                .iter()
                .zip(app.scene.searches())
                .map(|(frame, search)| line_of_pair(lang, frame, &search.name(lang), area.width));
            text::lines(buffer, area, lines);
        }
    }
}

/// The sentence of one of two searches, after its `name`.
fn line_of_pair(lang: Lang, frame: &Frame, name: &str, width: u16) -> Line<'static> {
    let name = format!("{name}: ");
    let room = width.saturating_sub(text::width(&name));
    let full = lang.narrate(frame);
    let fits = width >= LEAST_WIDTH_FOR_FULL_PAIR && text::width(&full) <= room;
    let sentence = if fits { full } else { lang.narrate_briefly(frame) };
    Line::from(vec![Span::styled(name, Theme::STRONG), text::fit(&sentence, room).into()])
}

/// A verdict is a band of colour across the screen. Where its reasons need more lines than there
/// are, it reaches up over what is above it.
fn draw_quiz(app: &App, message: &str, plan: &Plan, buffer: &mut Buffer) {
    let (theme, area) = (plan.view.theme, plan.sentence);
    let lines = text::wrap(message, area.width);
    let needed = columns(lines.len()).saturating_add((!plan.choices.is_empty()).into());
    let height = needed.clamp(area.height, area.bottom());
    let area = Rect { y: area.bottom() - height, height, ..area };
    let band = Rect { x: area.x - 1, width: area.width + 2, ..area };
    Clear.render(band, buffer);
    match app.grade() {
        Some(Grade::Right) => buffer.set_style(band, theme.on(Paint::Right)),
        Some(Grade::Wrong) => buffer.set_style(band, theme.on(Paint::Wrong)),
        None => {}
    }
    text::lines(buffer, area, lines.into_iter().map(|line| Line::from(line).bold()));
    draw_choices(app, plan, buffer);
}

fn draw_choices(app: &App, plan: &Plan, buffer: &mut Buffer) {
    let (theme, marks) = (plan.view.theme, app.marks());
    let chosen = match app.question() {
        Some(&Question::Distance { chosen, .. }) => Some(Target::Choice(chosen)),
        _ => app.cursor().map(Target::Node),
    };
    for Choice { target, text, area } in &plan.choices {
        let is_picked =
            matches!(*target, Target::Node(node) if marks.contains(&(node, Mark::Picked)));
        let is_chosen = Some(*target) == chosen && plan.view.chrome == Chrome::Player;
        let tick = if is_picked { '✓' } else { ' ' };
        let label = if is_chosen { format!(">{tick}{text} <") } else { format!(" {tick}{text}  ") };
        let paint = match (is_picked, is_chosen) {
            (true, _) => Paint::Picked,
            (_, true) => Paint::Outline,
            _ => Paint::Open,
        };
        text::lines(buffer, *area, [Line::styled(label, theme.on(paint)).bold()]);
    }
}
