//! Judges a list of cells as the order in which a program dequeued them.

use super::audit::{Audit, Finding};
use super::model::habits::{Habits, Marks, Repeats};
use super::model::program::{Program, Stop};
use super::node_list::NodeList;
use super::task::{Asked, Task};
use super::verdict::{BadDequeue, Convention, Fault, OrderKind, Part};
use crate::maze::{Coords, Tile};

/// A lost cell is looked for among this many possible ones, since each takes a pass over the list.
const MAX_LOST_CANDIDATES: usize = 16;

/// How far a right program could have printed a list.
struct Followed {
    dequeues: usize,
    right_dequeues: usize,
    skips_repeats: bool,
    kind: OrderKind,
    end: End,
}

enum End {
    Right(Stop),
    /// In a `BadDequeue::Repeat`, `first_line` is as yet the cell's place in the list.
    Wrong {
        bad: BadDequeue,
        possible: Vec<Coords>,
    },
}

fn follow_with(task: &Task, habits: &Habits, cells: &[Coords]) -> Followed {
    let mut program = Program::following(&task.maze, habits, task.seeks_goal());
    let right_dequeues = program.follow(cells.iter().copied());
    let wrong = |bad| End::Wrong { bad, possible: program.possible().collect() };
    let end = match cells.get(right_dequeues) {
        Some(&cell) => wrong(why_impossible(task, &program, &cells[..right_dequeues], cell)),
        None => program.stop().map_or_else(|| wrong(BadDequeue::StoppedEarly), End::Right),
    };
    let kind = match (&habits.heap, habits.is_stack) {
        (Some(_), _) => OrderKind::BestFirst,
        (None, true) => OrderKind::Depth,
        (None, false) => OrderKind::Breadth,
    };
    let skips_repeats = kind == OrderKind::Breadth && matches!(habits.marks, Marks::WhenTaken(_));
    Followed { dequeues: cells.len(), right_dequeues, skips_repeats, kind, end }
}

/// Why `program`, which has taken the `earlier` cells, cannot take `cell` next.
fn why_impossible(task: &Task, program: &Program, earlier: &[Coords], cell: Coords) -> BadDequeue {
    match (task.tile(cell), earlier.iter().position(|&it| it == cell)) {
        (None, _) => BadDequeue::Outside(cell),
        (Some(Tile::Wall), _) => BadDequeue::Wall(cell),
        _ if earlier.is_empty() => BadDequeue::NotAStart(cell),
        (_, Some(place)) => BadDequeue::Repeat { cell, first_line: place },
        _ if program.is_waiting(cell) => BadDequeue::NotAtFront(cell),
        _ => BadDequeue::NotInQueue(cell),
    }
}

/// Follows `cells` with each right program. If none prints them, the mistake is the usual one's.
fn follow(task: &Task, cells: &[Coords]) -> Followed {
    let habits = task.right_habits();
    let usual = follow_with(task, &habits[0], cells);
    if usual.is_right() || usual.right_dequeues == 0 {
        return usual;
    }
    let if_right =
        |habits: &Habits| Some(follow_with(task, habits, cells)).filter(Followed::is_right);
    let if_right_with = |marks| if_right(&habits[0].but(|it| it.marks = marks));
    // To add marked cells too, and skip them later, is right. But in a short run it looks like a
    // start that was not marked, or no marks at all, which are far more common.
    let adding_marked_cells = || {
        let followed = if_right_with(Marks::WhenTaken(Repeats::AddedPrintedAndSkipped))?;
        let bugs = [Marks::WhenAddedButNotStarts, Marks::Never];
        let is_like_a_bug = task.asked == Asked::BreadthFirst
            && bugs.into_iter().any(|marks| if_right_with(marks).is_some());
        (!is_like_a_bug).then_some(followed)
    };
    habits[1..].iter().find_map(if_right).or_else(adding_marked_cells).unwrap_or(usual)
}

/// How many of `cells` are right, in the convention that makes the most so.
pub fn count_right_dequeues(task: &Task, cells: &[Coords]) -> usize {
    let habits = task.usual_habits();
    let right_in = |convention: Convention| {
        let meant = cells.iter().map(|&cell| convention.meant(cell));
        Program::following(&task.maze, &habits, false).follow(meant)
    };
    task.list_conventions().map(right_in).max().unwrap_or(0)
}

impl Followed {
    const fn is_right(&self) -> bool {
        matches!(self.end, End::Right(_))
    }
}

pub fn judge(audit: &Audit, list: &NodeList) -> Finding {
    let Followed { dequeues, right_dequeues, skips_repeats, kind, end } =
        follow(audit.task, &list.nodes);
    let find_line = |index| audit.output.find_line(list.value_index(index));
    let (stop, fault) = match end {
        End::Right(stop) => (Some(stop), None),
        End::Wrong { mut bad, possible } => {
            if let BadDequeue::Repeat { first_line, .. } = &mut bad {
                *first_line = find_line(*first_line) + 1;
            }
            let may_be_lost = matches!(bad, BadDequeue::NotAtFront(_) | BadDequeue::StoppedEarly);
            let is_lost = |cell: &Coords| may_be_lost && !list.nodes.contains(cell);
            let lost_node = possible.iter().take(MAX_LOST_CANDIDATES).copied().find(is_lost);
            (None, Some(Fault::Order { step: right_dequeues + 1, bad, possible, lost: lost_node }))
        }
    };
    let part = Part::Order { dequeues, stop, skips_repeats, kind };
    Finding { part, line: find_line(right_dequeues), fault, answer: None }
}
