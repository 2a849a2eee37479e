//! The lines that seldom change: how the file was read, the legend, and the main keys.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::legend;
use crate::app::{App, Binding};
use crate::ui::plan::Plan;
use crate::ui::text;
use crate::ui::theme::{Paint, Theme};

pub fn draw(app: &App, plan: &Plan, buffer: &mut Buffer) {
    let theme = plan.view.theme;
    if !plan.about.is_empty() {
        text::paragraph(buffer, plan.about, &app.scene.about_line(app.lang), Style::new());
    }
    let entries = legend::entries(app, theme).into_iter();
    spread(
        entries.map(|(paint, name)| swatch(paint, name, theme)).collect(),
        0,
        plan.legend,
        buffer,
    );
    // Help and quit are last, and are the ones that must be there.
    spread(hints(app), 2, plan.keys, buffer);
}

/// A colour or a key, and what it means.
type Item = [Span<'static>; 2];

/// Sets `items` in a line with the widest gaps that fit. If none do, those just before the last
/// `kept` are left out.
fn spread(mut items: Vec<Item>, kept: usize, area: Rect, buffer: &mut Buffer) {
    let width = |items: &[Item], gap: usize| {
        items.iter().flatten().map(Span::width).sum::<usize>() + gap * items.len().saturating_sub(1)
    };
    while items.len() > kept && width(&items, 2) > area.width.into() {
        items.remove(items.len() - kept - 1);
    }
    let gap = if width(&items, 3) <= area.width.into() { "   " } else { "  " };
    let spans = items.into_iter().flat_map(|[mark, name]| [mark, name, gap.into()]);
    text::lines(buffer, area, [spans.collect::<Line>()]);
}

fn swatch(paint: Paint, name: &str, theme: Theme) -> Item {
    let sample = if theme.has_colour() { "  ".into() } else { paint.symbol().to_string() };
    [Span::styled(sample, theme.on(paint)), format!(" {name}").into()]
}

/// The main keys that are of use now.
fn hints(app: &App) -> Vec<Item> {
    let (_, scene_count) = app.place();
    let has_other_mazes = scene_count > 1 && !app.is_lesson();
    let mut shown: Vec<&Binding> = app
        .bindings()
        .filter(|binding| !binding.saves() || app.editor.unsaved)
        .filter(|binding| !binding.changes_scene() || has_other_mazes)
        .filter(|binding| !binding.is_clicker() || app.is_lesson())
        .collect();
    // The clicker comes first, and then the way out of the mode.
    shown.sort_by_key(|binding| (!binding.is_clicker(), !binding.leaves()));
    let item = |binding: &Binding| {
        let hint = binding.hint?(app.lang);
        Some([Span::styled(binding.short_label(), Theme::STRONG), format!(" {hint}").into()])
    };
    shown.into_iter().filter_map(item).collect()
}
