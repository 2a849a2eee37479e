//! Shares the rows beside the maze among the panels. Each takes what its content needs, and the
//! search tree gets what is left. A panel that a key has asked for is served first.

use ratatui::layout::Rect;

use super::claim::WIDE_SIDE;
use crate::app::App;
use crate::history::Moment;
use crate::ui::text::{BORDER, columns, entry_width};

/// A border, and a line for each of two layers.
const SHORTEST_QUEUE: u16 = 4;
/// The most that is set aside for the queue of a graph, before the other panels are served.
const MOST_KEPT_FOR_QUEUE: u16 = 8;
/// More neighbours than this scroll.
const MOST_NEIGHBOURS: usize = 6;
/// A stack or a heap gets a row for each of so many entries, however many fit in one row.
const FIRST_FEW_ENTRIES: usize = 6;
/// In fewer rows the tree is not worth showing.
pub const LEAST_TREE: u16 = 8;
/// What is set aside for a tree that was asked for.
const KEPT_FOR_TREE: u16 = 11;
/// In fewer rows the tree is cramped, so the queue is packed to make way.
const ROOMY_TREE: u16 = 19;

/// The rows of each panel, with its border. What is not shown has 0.
pub struct SideRows {
    pub queue: u16,
    pub neighbours: u16,
    pub code: u16,
    pub tree: u16,
}

impl SideRows {
    /// If `wants_tree` is `None`, the tree is shown where there is room for it.
    pub fn new(app: &App, area: Rect, code_rows: u16, wants_tree: Option<bool>) -> Self {
        let QueueHeights { in_one_column, packed } = QueueHeights::new(app, area.width);
        let is_tree_asked_for = wants_tree == Some(true);
        let kept_for_tree = if is_tree_asked_for { KEPT_FOR_TREE } else { 0 };
        // A maze shows its frontier by itself, but only the panel has a graph's stale entries.
        let is_graph = app.scene.world.graph().is_some();
        let kept_for_queue = if is_graph && app.code.is_none() && !is_tree_asked_for {
            packed.clamp(SHORTEST_QUEUE, MOST_KEPT_FOR_QUEUE)
        } else {
            SHORTEST_QUEUE
        };
        let spare = area.height.saturating_sub(kept_for_queue + kept_for_tree);
        let (neighbours, code) = neighbours_and_code(app, area.width, spare, code_rows);

        // The queue and the tree share the rest.
        let room = area.height - neighbours - code;
        let leaves = |queue: u16, rows: u16| room.saturating_sub(queue) >= rows;
        let queue = match wants_tree {
            Some(false) if leaves(in_one_column, LEAST_TREE) => in_one_column,
            None | Some(true) if leaves(in_one_column, ROOMY_TREE) => in_one_column,
            None if leaves(packed, LEAST_TREE) => packed,
            None | Some(false) => room,
            Some(true) => {
                let beside_tree = packed.min(room.saturating_sub(kept_for_tree));
                beside_tree.max(SHORTEST_QUEUE).min(room / 2)
            }
        };
        let tree = if wants_tree == Some(false) { 0 } else { room - queue };
        Self { queue, neighbours, code, tree }
    }
}

/// The rows that these two panels get out of `spare`. The neighbours are shown whole or not at all.
fn neighbours_and_code(app: &App, width: u16, spare: u16, code_rows: u16) -> (u16, u16) {
    let world = &app.scene.world;
    let most_neighbours = match world.graph() {
        Some(graph) => graph.outgoing().facts.max_degree.clamp(1, MOST_NEIGHBOURS),
        None => app.scene.rules.moves_in(world).len(),
    };
    let neighbours = columns(most_neighbours) + BORDER;
    let code = match app.code {
        _ if width < WIDE_SIDE => 0,
        // Code that was asked for comes first, and scrolls if it must.
        Some(true) => code_rows.min(spare),
        None if neighbours + code_rows <= spare => code_rows,
        None | Some(false) => 0,
    };
    (if neighbours + code <= spare { neighbours } else { 0 }, code)
}

/// The rows that the frontier's panel needs when the frontier is at its longest.
struct QueueHeights {
    in_one_column: u16,
    /// With as many entries in each row as fit.
    packed: u16,
}

impl QueueHeights {
    fn new(app: &App, panel_width: u16) -> Self {
        /// The border and the margins, and a heading such as "dist 12".
        const BESIDE_THE_ENTRIES: usize = 12;
        /// One for each of a queue's two layers. Two queues have three layers between them.
        const HEADINGS: usize = 2;
        const MOST_HEADINGS: usize = 3;
        /// In fewer rows, a heading stands beside its entries and not above them.
        const LEAST_ROWS_FOR_HEADINGS: usize = 4;

        let run = &app.playback.runs()[0];
        let peak = run.totals.peak;
        let room = usize::from(panel_width).saturating_sub(BESIDE_THE_ENTRIES);
        let per_row = (room / usize::from(entry_width(&app.scene.world) + 1)).max(1);
        let packed = if run.frame(Moment::default()).description.frontier.is_first_in_first_out() {
            // The second layer begins a row of its own.
            let rows = peak.div_ceil(per_row) + 1;
            if rows < LEAST_ROWS_FOR_HEADINGS { rows } else { rows + HEADINGS }
        } else {
            peak.min(FIRST_FEW_ENTRIES).max(peak / per_row)
        };
        let with_border = |rows| columns(rows).saturating_add(BORDER);
        Self {
            in_one_column: with_border(peak + MOST_HEADINGS),
            packed: with_border(packed).max(SHORTEST_QUEUE),
        }
    }
}
