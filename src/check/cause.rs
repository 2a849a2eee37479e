//! Names the cause of wrong work. A bug is named only if it reproduces all that was printed, and no
//! simpler one does.

use super::evidence::{Answer, Evidence};
use super::misfit::{self, CUT_SHORT, DIFFERS, FITS, Misfit};
use super::model::bugs::Bug;
use super::task::{Asked, Task};
use super::verdict::{BadDequeue, BadPath, Cause, Convention, Fault, Part};
use super::{islands, path};
use crate::maze::Coords;

/// If more causes than this fit, none is named.
const MOST_LISTED: usize = 3;
/// Running every bug in every order takes too long on a maze with more cells.
const MOST_CELLS_RUN: usize = 10_000;
/// A few of many runs may have been misread. So for this many that fail, one may differ.
const FAILURES_FOR_A_MISREADING: usize = 16;

/// The causes of the `fault` in one output, whose `judged` parts gave the `evidence`. A length alone
/// names none, since many bugs give any one number. An order or a path may.
pub fn of_output(task: &Task, fault: &Fault, judged: &[Part], evidence: &Evidence) -> Vec<Cause> {
    let runs = [(task, evidence)];
    let stops_early = matches!(fault, Fault::Order { bad: BadDequeue::StoppedEarly, .. });
    if_few(match (fault, &evidence.answer) {
        (_, None) if stops_early => {
            // No line shows a wrong move, so only a frontier that ran empty explains it.
            let evidence = Evidence { answer: Some(Answer::NoPath), ..evidence.clone() };
            of_orders(&[(task, &evidence)], &Convention::ALL, FITS)
        }
        _ if evidence.order_is_wrong => {
            let may_be_cut = matches!(fault, Fault::Order { .. }) && !stops_early;
            of_orders(&runs, &Convention::ALL, if may_be_cut { CUT_SHORT } else { FITS })
        }
        (Fault::Path(BadPath::OtherOrder(_)), _) => vec![Cause::of_bug(Bug::OtherOrder)],
        // An inadmissible heuristic can lead to any legal path, so such a path points to no one bug.
        (Fault::Path(BadPath::TooCostly { .. }), _) if task.uses_heuristic() => Vec::new(),
        (Fault::Path(_), Some(Answer::Path(cells))) if judged.contains(&Part::Path) => {
            of_listed_path(task, evidence, cells)
        }
        // It was given as moves, which have no convention.
        (Fault::Path(_), Some(Answer::Path(_))) => of_answers(&runs, &[Convention::OURS], FITS),
        _ => Vec::new(),
    })
}

/// The causes of a wrong path that was printed as `cells`.
fn of_listed_path(task: &Task, evidence: &Evidence, cells: &[Coords]) -> Vec<Cause> {
    let right_in = Convention::others().find(|&it| path::is_right_in(task, cells, it));
    let conventions: &[Convention] =
        if right_in.is_some() { &[Convention::OURS] } else { &Convention::ALL };
    let mut bugs = of_answers(&[(task, evidence)], conventions, FITS);
    bugs.retain(|cause| !cause.bug.is_some_and(Bug::misspells_moves));
    let convention_alone = right_in.map(|convention| Cause { convention, bug: None });
    convention_alone.into_iter().chain(bugs).collect()
}

/// The causes that reproduce what one program printed on many mazes, of which some `failed`.
#[must_use]
pub fn of_program(runs: &[(&Task, &Evidence)], failed: usize) -> Vec<Cause> {
    let Some((task, _)) = runs.first() else { return Vec::new() };
    if task.asked == Asked::Islands {
        return islands::find_causes(runs);
    }
    let allowed = failed / FAILURES_FOR_A_MISREADING * DIFFERS;
    // A few wrong orders among many failures say nothing of the rest.
    let wrong_orders = runs.iter().filter(|(_, evidence)| evidence.order_is_wrong).count();
    if 2 * wrong_orders > failed {
        let causes = if_few(of_orders(runs, &[Convention::OURS], allowed));
        if !causes.is_empty() {
            return causes;
        }
    }
    if_few(of_answers(runs, &[Convention::OURS], allowed))
}

/// Whether some bug, or another way of writing cells, gives exactly this wrong order.
pub fn is_known_for(task: &Task, order: &[Coords]) -> bool {
    let evidence = Evidence { order: order.into(), order_is_wrong: true, ..Evidence::default() };
    !of_orders(&[(task, &evidence)], &Convention::ALL, FITS).is_empty()
}

/// The causes that reproduce the orders of `runs`, if cells are written in one of `conventions`.
fn of_orders(
    runs: &[(&Task, &Evidence)],
    conventions: &[Convention],
    allowed: Misfit,
) -> Vec<Cause> {
    let (task, evidence) = runs[0];
    let mut causes = Vec::new();
    for &convention in conventions {
        if convention != Convention::OURS {
            let right = task.right_habits();
            let misfits = right.iter().map(|it| misfit::of_order(task, it, evidence, convention));
            if let Some(misfit) = misfits.min().filter(|&misfit| misfit <= allowed) {
                causes.push((misfit, Cause { convention, bug: None }));
            }
        }
        for (index, suspect) in task.suspects().iter().enumerate() {
            if let Some(misfit) = misfit::of_orders(runs, index, convention, allowed) {
                causes.push((misfit, Cause { convention, bug: Some(suspect.bug) }));
            }
        }
    }
    simplest(&causes)
}

/// The causes that reproduce the answers of `runs`, and each right order too.
fn of_answers(
    runs: &[(&Task, &Evidence)],
    conventions: &[Convention],
    allowed: Misfit,
) -> Vec<Cause> {
    let (task, _) = runs[0];
    if task.maze.size().count() > MOST_CELLS_RUN {
        return Vec::new();
    }
    // In a corridor, what passes for an order may be the path.
    let has_right_order = |(task, evidence): &(&Task, &Evidence)| {
        !evidence.order_is_wrong
            && !evidence.order.is_empty()
            && !path::is_walk(task, &evidence.order)
    };
    let with_orders: Vec<_> = runs.iter().copied().filter(has_right_order).collect();
    let mut causes = Vec::new();
    for &convention in conventions {
        let answers: Vec<_> = runs
            .iter()
            .filter_map(|&(task, it)| Some((task, it.answer.as_ref()?.read_in(convention))))
            .collect();
        for (index, suspect) in task.suspects().iter().enumerate() {
            if let Some(in_answers) = misfit::of_answers(&answers, index, allowed)
                && let Some(in_orders) =
                    misfit::of_orders(&with_orders, index, convention, allowed - in_answers)
            {
                causes.push((in_answers + in_orders, Cause { convention, bug: Some(suspect.bug) }));
            }
        }
    }
    simplest(&causes)
}

/// Of the `causes` that fit best, those that suppose the fewest mistakes.
fn simplest(causes: &[(Misfit, Cause)]) -> Vec<Cause> {
    let rank = |&(misfit, Cause { convention, bug }): &(Misfit, Cause)| {
        let mistakes = [convention.column_first, convention.from_one, bug.is_some()];
        (misfit, mistakes.into_iter().filter(|&is_made| is_made).count())
    };
    let best = causes.iter().map(rank).min();
    let mut found = Vec::new();
    for (_, cause) in causes.iter().filter(|cause| Some(rank(cause)) == best) {
        if !found.contains(cause) {
            found.push(*cause);
        }
    }
    let bugs: Vec<Bug> = found.iter().filter_map(|cause| cause.bug).collect();
    let goes_beyond_another = |bug: Bug| bugs.iter().any(|&other| bug.goes_beyond(other));
    found.retain(|cause| !cause.bug.is_some_and(goes_beyond_another));
    found
}

/// No causes, if they are too many to be of use.
fn if_few(causes: Vec<Cause>) -> Vec<Cause> {
    if causes.len() > MOST_LISTED { Vec::new() } else { causes }
}
