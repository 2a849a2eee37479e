//! Judges an answer in predict mode. The reasons are read from the frames before and after the
//! step, so they are true of every search.

use crate::history::{Current, Frame, Reach, State, Verdict};
use crate::maze::{Node, Tile};
use crate::search::{FrontierKind, Priority};
use crate::words::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    Wrong,
}

/// What a quiz shows on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Part of an answer that is not yet given.
    Picked,
    Right,
    Wrong,
    /// Part of the right answer, and not picked.
    Missed,
}

#[derive(Clone, Debug)]
pub struct Feedback {
    /// `None` if the answer was only shown.
    pub grade: Option<Grade>,
    pub reason: String,
    pub marks: Vec<(Node, Mark)>,
}

impl Feedback {
    fn new(is_right: bool, reason: String, marks: Vec<(Node, Mark)>) -> Self {
        Self { grade: Some(if is_right { Grade::Right } else { Grade::Wrong }), reason, marks }
    }
}

/// Judges `picked` as the cell that is taken next.
pub fn next(before: &Frame, after: &Frame, next: Current, picked: Node, lang: Lang) -> Feedback {
    if picked == next.node {
        return Feedback::new(true, lang.narrate(after), vec![(picked, Mark::Right)]);
    }
    let (world, cell) = (before.world, before.world.name(picked));
    let (next_added_at, is_repeat) = before
        .reach(next.node)
        .map_or((0, false), |reach| (reach.added_at, reach.taken_at.is_some()));
    let reason = match before.reach(picked) {
        None if world.tile(picked) != Tile::Wall => lang.not_reached(cell),
        None => lang.is_wall(cell),
        Some(reach) if reach.state != State::Frontier => {
            lang.was_taken(cell, reach.taken_at.unwrap_or(0))
        }
        Some(Reach { weight: Some(own), .. }) => match next.weight {
            Some(lowest) if lowest.priority < own.priority => {
                lang.has_higher_priority(cell, own.priority, lowest.priority)
            }
            _ => lang.loses_the_tie(cell, own.priority),
        },
        Some(reach) if reach.wave != next.wave => lang.other_waves_turn(cell),
        Some(_) if before.description.frontier == FrontierKind::Stack => lang.lies_deeper(cell),
        Some(_) if is_repeat => lang.copy_ahead(cell),
        Some(reach) if reach.added_at > next_added_at => lang.added_later(cell, reach.added_at),
        Some(_) => lang.added_behind(cell),
    };
    let reason = lang.join(&[reason, lang.next_is(world.name(next.node))]);
    Feedback::new(false, reason, vec![(picked, Mark::Wrong), (next.node, Mark::Missed)])
}

/// Judges `picked` as the neighbours that are added.
pub fn neighbours(after: &Frame, picked: &[Node], lang: Lang) -> Feedback {
    let (mut marks, mut reasons, mut missed) = (Vec::new(), Vec::new(), Vec::new());
    for look in after.looks() {
        let Some(cell) = look.exit.node else { continue };
        match (picked.contains(&cell), look.verdict.is_some_and(Verdict::adds)) {
            (true, true) => marks.push((cell, Mark::Right)),
            (true, false) => {
                marks.push((cell, Mark::Wrong));
                reasons.push(match look.verdict {
                    Some(_) => lang.finding(after, &look),
                    None => lang.never_looked(look.exit.name),
                });
            }
            (false, true) => {
                marks.push((cell, Mark::Missed));
                missed.push(look.exit.name);
            }
            (false, false) => {}
        }
    }
    let say_missed = if after.description.is_weighted() {
        Lang::missed_ways
    } else if after.world.graph().is_some() {
        Lang::missed_nodes
    } else {
        Lang::missed
    };
    reasons.extend((!missed.is_empty()).then(|| say_missed(lang, &lang.list(missed.into_iter()))));
    let is_right = reasons.is_empty();
    Feedback::new(is_right, if is_right { lang.narrate(after) } else { lang.join(&reasons) }, marks)
}

/// The number that is written on `current`, if it is whole.
pub fn number(current: Current) -> Option<usize> {
    let Some(weight) = current.weight else { return Some(current.distance) };
    weight.priority.whole_part().try_into().ok().filter(|_| weight.priority.is_whole())
}

/// Judges `chosen` as the distance or the priority of `current`.
pub fn distance(after: &Frame, current: Current, chosen: usize, lang: Lang) -> Feedback {
    let (is_right, why) = (Some(chosen) == number(current), explain_distance(after, current, lang));
    Feedback::new(is_right, if is_right { why } else { lang.not_that(chosen, &why) }, Vec::new())
}

pub fn explain_distance(after: &Frame, current: Current, lang: Lang) -> String {
    let (world, distance) = (after.world, current.distance);
    let cell = world.name(current.node);
    if let Some((weight, parent)) = current.weight.zip(after.parent(current.node)) {
        let ground = world.cost_of(&[parent, current.node], after.moves);
        let cost =
            lang.cost_by_parent(world.name(parent), weight.cost - ground, ground, weight.cost);
        return match after.description.frontier.priority() {
            Some(Priority::Estimate) => lang.estimate_is(weight.priority),
            Some(Priority::CostPlusEstimate) => {
                lang.join(&[cost, lang.estimate_is(weight.priority - weight.cost)])
            }
            _ => cost,
        };
    }
    // The parent is that of the cell's first entry, so it does not explain a later, farther one.
    let first_entry = after.reach(current.node).is_some_and(|at| at.distance == Some(distance));
    match after.parent(current.node).filter(|_| first_entry) {
        Some(parent) => lang.one_beyond_parent(world.name(parent), distance - 1, cell, distance),
        None => lang.later_copy(cell, distance),
    }
}
