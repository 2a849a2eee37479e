//! The help and the prompts, in a box over the middle of the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use crate::app::{App, Context, Popup};
use crate::format::printable;
use crate::ui::changes::is_wide;
use crate::ui::help;
use crate::ui::plan::Plan;
use crate::ui::text::{self, Panel, columns};
use crate::ui::theme::Theme;

/// With its border.
const PROMPT_WIDTH: u16 = 60;

pub fn draw(app: &App, plan: &Plan, buffer: &mut Buffer) {
    let Some(popup) = &app.popup else { return };
    let (lang, theme) = (app.lang, plan.view.theme);
    let room = PROMPT_WIDTH.min(buffer.area.width).saturating_sub(text::BESIDE_CONTENT);
    let wrapped =
        |text: &str| text::wrap(text, room).into_iter().map(Line::from).collect::<Vec<_>>();
    let typed = |text: &str| wrapped(&format!("{}_", printable(text)));
    let (title, footer, lines) = match popup {
        &Popup::Help { scroll } => return draw_help(app, plan, scroll, buffer),
        Popup::GoTo(digits) if app.is_lesson() => {
            let mut lines = typed(digits);
            lines.push(text::fit(&slide_named(app, digits).unwrap_or_default(), room).into());
            if app.context() == Context::Read {
                (lang.title_go_to_slide(), lang.prompt_keys(), lines)
            } else {
                (lang.title_go_to_either(), lang.go_to_keys(), lines)
            }
        }
        Popup::GoTo(digits) => (lang.title_go_to(), lang.prompt_keys(), typed(digits)),
        Popup::SaveAs { path, suggested } => {
            let mut lines = typed(path);
            // A suggestion looks selected, since typing replaces it.
            if *suggested {
                for span in lines.iter_mut().flat_map(|line| &mut line.spans) {
                    span.style = span.style.reversed();
                }
            }
            (lang.title_save(), lang.prompt_keys(), lines)
        }
        Popup::Replace(path) => {
            ("", lang.replace_keys(), wrapped(&lang.ask_replace(&printable(path))))
        }
        Popup::Discard(_) => ("", lang.discard_keys(), wrapped(lang.ask_discard())),
    };
    let inner = draw_box(buffer, PROMPT_WIDTH, lines.len(), title, footer, theme);
    text::lines(buffer, inner, lines);
}

fn draw_help(app: &App, plan: &Plan, scroll: usize, buffer: &mut Buffer) {
    let (lang, overflow) = (app.lang, plan.help_overflow);
    let lines = help::lines(app, buffer.area);
    let footer = if overflow > 0 { lang.help_scrolls() } else { lang.help_closes() };
    let inner =
        draw_box(buffer, help::WIDTH, lines.len(), lang.title_keys(), footer, plan.view.theme);
    text::lines(buffer, inner, lines.into_iter().skip(scroll.min(overflow)));
}

/// The number and the title of the slide that `digits` would go to.
fn slide_named(app: &App, digits: &str) -> Option<String> {
    let number = digits.parse().ok()?;
    Some(app.lang.slide_is(number, app.slide_title(number)?))
}

/// Draws an empty box for `rows` lines, and returns its inside.
fn draw_box(
    buffer: &mut Buffer,
    width: u16,
    rows: usize,
    title: &str,
    footer: &str,
    theme: Theme,
) -> Rect {
    let screen = buffer.area;
    let (width, height) = (width.min(screen.width), columns(rows + 2).min(screen.height));
    let area = Rect::new((screen.width - width) / 2, (screen.height - height) / 2, width, height);
    Clear.render(area, buffer);
    // A wide character that reaches under the left border would push it aside.
    for y in area.top()..area.bottom() {
        let before = area.x.checked_sub(1).and_then(|x| buffer.cell_mut((x, y)));
        if let Some(cut) = before.filter(|cell| is_wide(cell)) {
            cut.set_char(' ');
        }
    }
    Panel { title, footer }.draw_in(buffer, area, theme.accent())
}
