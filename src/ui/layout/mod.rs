//! Divides the screen. The maze first claims the room in which it can be read. The panels then take
//! what their content needs, the most important first, and the rest goes back to the maze.
//!
//! Nothing here depends on the step or the sentence, so nothing jumps as the search goes on. One
//! search is laid out as on the left, and two as on the right.
//!
//! ```text
//!  slide                                 slide
//! ╭ pane ────────────╮╭ queue ─────╮    ╭ pane ───────╮╭ pane ───────╮
//! │                  │╭ neighbours ╮    │ headline    ││ headline    │
//! │                  │╭ code ──────╮    │ maze        ││ maze        │
//! ╰──────────────────╯╭ tree ──────╮    │ strip, code ││ strip, code │
//!  sentence, about, legend, status, keys
//! ```

mod claim;
mod cut;
mod panes;
mod rows;
mod side;

use ratatui::layout::{Margin, Rect, Size};

use super::large::Pen;
use super::plan::{Choice, LARGE_HEADLINE, Plan, TreePlace};
use super::text::{self, BORDER, columns};
use super::view::{Chrome, View};
use super::{help, maze, prose};
use crate::app::{About, App, Context, Popup, Question, Target};
use claim::{NARROW_SIDE, WIDE_SIDE};
use cut::{cut_lines, cut_right, cut_top};
use panes::PaneLayout;
use rows::Rows;
use side::SideRows;

/// Where there is room, the side panels take two sevenths of the width, within these bounds.
const ROOMY_SIDE: std::ops::RangeInclusive<u16> = 37..=48;
/// Code that was asked for gets at least this many lines, and scrolls.
const SHORTEST_CODE: u16 = 3;
/// From this width on, the sentence needs only one line, and the keys share one with the status.
const VERY_WIDE: u16 = 158;
/// The keys' part of that shared line, and the gap within it that keeps them from the status.
const KEYS_WIDTH: u16 = 86;
const KEYS_GAP: u16 = 4;
/// A lower screen has no row to spare for the keys.
const LEAST_HEIGHT_FOR_KEYS: u16 = 4;
/// Above the side panels, for the title and two lines about a maze that has no border.
const HEADING_ROWS: u16 = 3;
/// Larger than any terminal, and small enough that sums of lengths cannot overflow.
const LARGEST: u16 = 4096;

impl Plan {
    #[must_use]
    pub fn new(app: &App, view: View, screen: Rect) -> Self {
        let mut area =
            Rect { width: screen.width.min(LARGEST), height: screen.height.min(LARGEST), ..screen };
        let mut plan = Self::empty(view);
        let slide_rows = prose::height(app, view, area);
        plan.slide = cut_top(&mut area, slide_rows);
        if app.context() == Context::Read {
            plan.keys = cut_lines(&mut area, (view.chrome == Chrome::Player).into());
        } else {
            plan.place_search(app, area);
        }
        plan.next_page = prose::next_page(app, view, plan.slide);
        if let Some(Popup::Help { .. }) = app.popup {
            let lines = help::lines(app, screen).len() + usize::from(BORDER);
            plan.help_overflow = lines.saturating_sub(screen.height.into());
        }
        plan
    }

    /// Places the maze or the graph, and every panel.
    fn place_search(&mut self, app: &App, mut area: Rect) {
        let view = self.view;
        let content = Content::new(app, view);
        let claim = content.claim(area);
        let side_width = content.side_width(area, claim);
        let rows = content.rows(area, claim, side_width);

        self.bordered = rows.border > 0;
        let keys_beside_status = content.has_keys_beside_status(area);
        self.place_bottom_lines(app, &mut area, rows, keys_beside_status);
        let side = cut_right(&mut area, side_width);
        let has_side = side.width > 0;

        // A maze leaves free the room that side panels would take. Otherwise it would shrink when a
        // wider terminal brought them in.
        let leaves_room = content.may_have_side() && !has_side && app.scene.world.maze().is_some();
        let widest_picture = if leaves_room { claim.width } else { LARGEST };
        let panes = PaneLayout { app, view, rows, widest_picture, has_side };
        self.panes =
            if content.is_pair { panes.pair(area).into() } else { vec![panes.one(0, area)] };
        let viewport = self.panes[0].picture.viewport();
        self.pen = viewport.and_then(|viewport| maze::pen(app, viewport.scale, view.theme));
        if has_side {
            self.place_side(app, side, content.code_lines + BORDER);
        }
    }

    /// Cuts the lines that span the screen off `area`, from the lowest up.
    fn place_bottom_lines(
        &mut self,
        app: &App,
        area: &mut Rect,
        rows: Rows,
        keys_beside_status: bool,
    ) {
        let key_rows = if area.height >= LEAST_HEIGHT_FOR_KEYS { rows.keys } else { 0 };
        self.keys = cut_lines(area, key_rows);
        self.status = cut_lines(area, rows.status);
        if keys_beside_status {
            let mut line = self.status;
            self.status = cut_right(&mut line, self.status.width.saturating_sub(KEYS_WIDTH));
            cut_right(&mut line, KEYS_GAP);
            self.keys = line;
        }
        self.legend = cut_lines(area, rows.legend);
        self.about = cut_lines(area, rows.about);
        self.sentence = cut_lines(area, rows.sentence);
        self.choices = choices(app, self.sentence);
        self.timeline = timeline(app, self.status);
    }

    fn place_side(&mut self, app: &App, mut area: Rect, code_rows: u16) {
        self.heading = cut_top(&mut area, if self.bordered { 0 } else { HEADING_ROWS });
        // A tree that is already in the pane is not shown twice.
        let wants_tree = if self.panes[0].tree.is_some() { Some(false) } else { app.tree };
        let rows = SideRows::new(app, area, code_rows, wants_tree);
        self.queue = cut_top(&mut area, rows.queue);
        self.neighbours = cut_top(&mut area, rows.neighbours);
        self.code = cut_top(&mut area, rows.code);
        let panel = cut_top(&mut area, rows.tree);
        self.tree = TreePlace::new(app, 0, panel, panel.inner(Margin::new(2, 1)));
    }
}

/// What there is to show. Its methods decide how much room each part gets.
struct Content<'a> {
    app: &'a App,
    view: View,
    /// Whether two searches are compared.
    is_pair: bool,
    has_panels: bool,
    /// The lines of the longer pseudocode.
    code_lines: u16,
}

impl<'a> Content<'a> {
    fn new(app: &'a App, view: View) -> Self {
        let frames = app.frames();
        let code = frames.iter().map(|it| app.lang.code(it.algo, it.moves, it.counts_islands));
        Self {
            app,
            view,
            is_pair: frames.len() > 1,
            has_panels: view.chrome != Chrome::MazeOnly,
            code_lines: columns(code.map(|lines| lines.len()).max().unwrap_or(0)),
        }
    }

    fn essential_rows(&self) -> Rows {
        Rows::essential(self.app, self.view, self.is_pair)
    }

    /// Two searches need the whole width for their mazes.
    fn may_have_side(&self) -> bool {
        self.has_panels && !self.is_pair
    }

    fn has_keys_beside_status(&self, area: Rect) -> bool {
        area.width >= VERY_WIDE && self.view.chrome == Chrome::Player
    }

    /// The room that one maze or graph gets before any panel does.
    fn claim(&self, area: Rect) -> Size {
        // The strip of a graph has a gap above it, and a question takes two lines.
        let reserved = Rows { strip: 2, sentence: 2, ..self.essential_rows() }.total();
        let pane_width = if self.is_pair { area.width / 2 } else { area.width };
        let room =
            Size::new(pane_width.saturating_sub(BORDER), area.height.saturating_sub(reserved));
        claim::claim(self.app, self.view, self.is_pair, room)
    }

    /// The width of the side panels, which is 0 if the `claim` leaves too little for them.
    fn side_width(&self, area: Rect, claim: Size) -> u16 {
        let spare = area.width.saturating_sub(claim.width + BORDER);
        if !self.may_have_side() || spare < NARROW_SIDE {
            return 0;
        }
        let roomy = (area.width * 2 / 7).clamp(*ROOMY_SIDE.start(), *ROOMY_SIDE.end());
        // A tree that was asked for may have half of the screen.
        let wanted = if self.app.tree == Some(true) { roomy.max(area.width / 2) } else { roomy };
        wanted.min(spare)
    }

    /// The rows that must be there, and as many of the others as the `claim` leaves room for.
    fn rows(&self, area: Rect, claim: Size, side_width: u16) -> Rows {
        let Self { app, view, is_pair, has_panels, code_lines } = *self;
        let code_goes_below = has_panels && app.code == Some(true) && side_width < WIDE_SIDE;
        let mut rows = Rows {
            strip: (has_panels && side_width == 0).into(),
            code: if code_goes_below { SHORTEST_CODE } else { 0 },
            ..self.essential_rows()
        };
        if self.has_keys_beside_status(area) {
            rows.keys = 0;
        }
        let is_from_file = matches!(app.scene.about, About::File(_)) && app.scene.slide.is_none();
        let wanted = Rows {
            headline: if is_pair && Pen::PLAIN.suits(view.theme) { LARGE_HEADLINE } else { 0 },
            border: BORDER,
            code: if code_goes_below { code_lines } else { 0 },
            sentence: if has_panels && area.width < VERY_WIDE { 2 } else { 0 },
            about: (is_from_file && view.chrome == Chrome::Player).into(),
            legend: 1,
            ..rows
        };
        rows.grow(wanted, area.height.saturating_sub(claim.height + rows.gap_above_strip(app)));
        rows
    }
}

/// The timeline leaves room for the longest numbers, so it keeps its place while they change.
fn timeline(app: &App, status: Rect) -> Rect {
    /// For the word before it, such as "paused".
    const STATE_WIDTH: u16 = 9;
    /// A narrower line keeps room only for the step, and not for the layer and the speed.
    const LEAST_WIDTH_FOR_ALL_NUMBERS: u16 = 70;
    /// The columns beside the digits: of "step 3/10", and of that with "layer 2  4 steps/s".
    const STEP_WORDS: u16 = 10;
    const ALL_WORDS: u16 = 30;
    /// A shorter bar would tell nothing.
    const SHORTEST: u16 = 4;

    let digits = columns(app.playback.expected().to_string().len());
    let numbers = if status.width < LEAST_WIDTH_FOR_ALL_NUMBERS {
        STEP_WORDS + 2 * digits
    } else {
        ALL_WORDS + 3 * digits
    };
    let width = status.width.saturating_sub(STATE_WIDTH + numbers);
    if width < SHORTEST { Rect::ZERO } else { Rect { x: status.x + STATE_WIDTH, width, ..status } }
}

/// The numbers or the nodes that a question offers, side by side in the last line of `sentence`.
fn choices(app: &App, sentence: Rect) -> Vec<Choice> {
    /// For the signs round the text of a choice, as in `>✓A <`.
    const SIGNS: u16 = 4;
    const GAP: u16 = 1;

    if sentence.is_empty() {
        return Vec::new();
    }
    let offered: Vec<(Target, String)> =
        if let Some(Question::Distance { choices, .. }) = app.question() {
            choices.clone().map(|number| (Target::Choice(number), number.to_string())).collect()
        } else {
            let share = sentence.width / columns(app.options().len()).max(1);
            let room = share.saturating_sub(SIGNS + GAP).max(1);
            let name = |node| text::fit(&app.scene.world.name(node).to_string(), room);
            app.options().iter().map(|&node| (Target::Node(node), name(node))).collect()
        };
    let mut choices = Vec::new();
    let mut x = sentence.x;
    for (target, text) in offered {
        let area = Rect::new(x, sentence.bottom() - 1, text::width(&text) + SIGNS, 1);
        x += area.width + GAP;
        choices.push(Choice { target, text, area: area.intersection(sentence) });
    }
    choices
}
