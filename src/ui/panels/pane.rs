//! The box round one search's maze, with its title and what it says of the view.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::{App, Labels};
use crate::ui::paint::Painter;
use crate::ui::plan::{Pane, Picture, Plan};
use crate::ui::text::{self, BESIDE_TITLE, Panel};
use crate::ui::theme::Theme;
use crate::ui::view::{Chrome, View};
use crate::ui::{graph, maze};
use crate::world::World;

/// In a title, the name of a maze is cut to this.
const LONGEST_NAME: u16 = 32;

pub fn draw(app: &App, plan: &Plan, index: usize, painter: &Painter, buffer: &mut Buffer) {
    let (view, pane) = (plan.view, &plan.panes[index]);
    let note = view_note(app, view, pane).filter(|_| index + 1 == plan.panes.len());
    let footer = note.or_else(|| about(app, plan).filter(|_| index == 0)).unwrap_or_default();
    if plan.bordered {
        let title = title(app, plan, index, pane.area.width.saturating_sub(BESIDE_TITLE));
        Panel { title: &title, footer: &footer }.draw(buffer, pane.area, view.theme);
    } else if !plan.heading.is_empty() {
        let heading = plan.heading.inner(Margin::new(1, 0));
        let title = text::fit(&title(app, plan, index, heading.width), heading.width);
        text::lines(buffer, heading, [Line::styled(title, Theme::STRONG)]);
        let rest = Rect { y: heading.y + 1, height: heading.height.saturating_sub(1), ..heading };
        text::paragraph(buffer, rest, &footer, Style::new());
    }
    match (&pane.picture, &app.scene.world) {
        (Picture::Maze(viewport), World::Maze(maze)) => {
            maze::draw(app, painter, maze, viewport, view, buffer);
        }
        (Picture::Graph(canvas), _) => graph::draw(app, painter, canvas, view, buffer),
        _ => {}
    }
}

/// The line about the maze, if that has no row of its own.
fn about(app: &App, plan: &Plan) -> Option<String> {
    if !plan.about.is_empty() || app.scene.slide.is_some() || plan.view.chrome != Chrome::Player {
        return None;
    }
    let about = app.scene.about_line(app.lang);
    let fits = !plan.bordered || text::width(&about) + BESIDE_TITLE <= plan.panes[0].area.width;
    // How a file was read is worth showing even cut short. What a maze teaches is not.
    (fits || app.scene.reading().is_some()).then_some(about)
}

/// The search and the maze, in short if `room` needs that. A slide has its own words for the maze.
fn title(app: &App, plan: &Plan, index: usize, room: u16) -> String {
    let (lang, scene) = (app.lang, &app.scene);
    let Some(search) = scene.searches().nth(index) else { return String::new() };
    let size =
        scene.world.maze().map_or_default(|maze| format!(" {}", maze.size()).replace('x', "×"));
    let unsaved =
        if app.editor.unsaved { format!(" · {}", lang.unsaved()) } else { String::new() };
    if app.is_lesson() {
        return search.title(lang) + &unsaved;
    }
    let maze = format!("{}{size}{unsaved}", text::fit(&scene.name, LONGEST_NAME));
    match format!("{} · {maze}", search.title(lang)) {
        full if text::width(&full) <= room => full,
        _ if plan.panes.len() > 1 => search.title(lang),
        _ => format!("{} · {maze}", search.name(lang)),
    }
}

/// How the view differs from the usual one: where it stops, its scale, whether it follows, and
/// what its labels mean.
fn view_note(app: &App, view: View, pane: &Pane) -> Option<String> {
    let (lang, has_keys) = (app.lang, view.chrome == Chrome::Player);
    let mut parts: Vec<String> = Vec::new();
    if let Some((_, step)) = app.playback.cut() {
        parts.push(lang.shows_up_to(step));
    }
    match &pane.picture {
        Picture::None if app.tree == Some(true) => parts.push(lang.only_the_tree().into()),
        Picture::None => parts.push(lang.too_large_to_draw().into()),
        Picture::Maze(viewport) => {
            if viewport.scale.is_overview() {
                parts.push(lang.overview(viewport.scale.across, viewport.scale.down));
                parts.extend(has_keys.then(|| lang.zoom_hint().into()));
            }
            let shows_part = viewport.level > 0 || viewport.floors.len() < viewport.size.floors();
            if shows_part && has_keys {
                parts.push(if app.camera.parked { lang.parked() } else { lang.following() }.into());
            }
        }
        Picture::Graph(_) => {}
    }
    match app.labels {
        Labels::Distance => {}
        Labels::Parent => parts.push(lang.labels_parent().into()),
        Labels::Order => parts.push(lang.labels_order().into()),
    }
    (!parts.is_empty()).then(|| parts.join(" · "))
}
