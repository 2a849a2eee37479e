//! The result of a comparison, above each maze. The figure that decides it comes first, and large
//! where there is room: the moves or the cost of the path or, if only they differ, the steps.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use crate::app::App;
use crate::history::{Frame, Run};
use crate::maze::Cost;
use crate::search::FrontierKind;
use crate::ui::large::Pen;
use crate::ui::plan::{LARGE_HEADLINE, Plan};
use crate::ui::text;
use crate::ui::theme::Paint;
use crate::words::{Figure, Lang};

/// The least room for the words beside a large figure.
const WORDS_WIDTH: u16 = 10;

pub fn draw(app: &App, plan: &Plan, index: usize, frame: &Frame, buffer: &mut Buffer) {
    let (lang, theme, area) = (app.lang, plan.view.theme, plan.panes[index].headline);
    let [one, other] = app.playback.runs() else { return };
    if area.is_empty() {
        return;
    }
    let (own, rival) = if index == 0 { (one, other) } else { (other, one) };
    let (deciding, rest) = figures(lang, frame, own, rival);
    let rest = rest.into_iter();

    let has_won = frame.report().is_some() && !app.scene.is_replay() && beats(own, rival);
    let paint = if has_won { Paint::Right } else { Paint::Open };
    let (band, area) = (area, area.inner(Margin::new(1, 0)));
    // A pen measures in half columns.
    let number_width = Pen::PLAIN.width(&deciding.number).unwrap_or(0) / 2;
    if area.height >= LARGE_HEADLINE
        && number_width > 0
        && number_width + 1 + WORDS_WIDTH <= area.width
    {
        Pen::PLAIN.draw(
            &deciding.number,
            Rect { width: number_width, ..area },
            Color::Reset,
            buffer,
        );
        let words =
            Rect { x: area.x + number_width + 1, width: area.width - number_width - 1, ..area };
        let unit = Span::styled(format!(" {} ", deciding.unit), theme.on(paint)).bold();
        let rest = rest.map(|text| format!(" {text}")).filter(|it| text::width(it) <= words.width);
        return text::lines(buffer, words, [unit.into()].into_iter().chain(rest.map(Line::from)));
    }
    buffer.set_style(band, theme.on(paint));
    // With no border to hold a title, the name of the search stands here.
    let name = app.scene.searches().nth(index).filter(|_| !plan.bordered);
    let name = name.map_or_default(|search| format!("{}: ", search.name(lang)));
    let mut line = Line::from(vec![name.into(), deciding.to_string().bold()]);
    for figure in rest.map(|figure| format!(" · {figure}")) {
        if line.width() + usize::from(text::width(&figure)) <= area.width.into() {
            line.push_span(figure);
        }
    }
    text::lines(buffer, Rect { y: area.y + area.height / 2, height: 1, ..area }, [line]);
}

/// The figure that decides between the two searches, and the others that `frame` has to show.
fn figures(lang: Lang, frame: &Frame, own: &Run, rival: &Run) -> (Figure, Vec<String>) {
    let has_costs = frame.world.is_weighted(frame.moves);
    let steps = lang.steps_figure(frame.moment.step);
    let path =
        if has_costs { lang.cost_figure(frame.report()) } else { lang.path_figure(frame.report()) };
    let steps_decide = cost(own) == cost(rival) && own.totals.dequeued != rival.totals.dequeued;
    let (deciding, second) = if steps_decide { (steps, path) } else { (path, steps) };
    let mut rest = vec![second.to_string()];
    if has_costs {
        rest.push(lang.path_figure(frame.report()).to_string());
    }
    let kind = frame.description.frontier;
    if kind != FrontierKind::Unknown {
        rest.push(lang.longest(lang.frontier(kind), frame.peak()));
    }
    (deciding, rest)
}

/// The cost of the path that `run` finds. On a maze with no costs, that is its moves.
fn cost(run: &Run) -> Option<Cost> {
    run.report()?.cost
}

/// Whether `run` finds a cheaper path than `rival`, or as cheap a one in fewer steps.
fn beats(run: &Run, rival: &Run) -> bool {
    let rank = |run: &Run| (cost(run).unwrap_or(Cost::MAX), run.totals.dequeued);
    cost(run).is_some() && rank(run) < rank(rival)
}
