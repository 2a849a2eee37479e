//! One row of the table of steps, on paper or as text.

use crate::history::Frame;
use crate::search::Wave;

/// The step, the cell that it took, and at most `most` cells of the frontier after it. A bar parts
/// two waves.
#[must_use]
pub fn table_row(frame: &Frame, most: usize) -> [String; 3] {
    let waves: Vec<Wave> =
        Wave::BOTH.into_iter().filter(|&wave| frame.waiting_len(wave) > 0).collect();
    let listed = |&wave: &Wave| waiting(frame, wave, most / waves.len());
    let lists: Vec<String> = waves.iter().map(listed).collect();
    let frontier = if lists.is_empty() { "-".into() } else { lists.join(" | ") };
    let taken =
        frame.current.map_or("-".into(), |current| frame.world.name(current.node).to_string());
    [frame.moment.step.to_string(), taken, frontier]
}

/// The first `most` entries of `wave`, each with its priority if it has one, and how many more wait.
fn waiting(frame: &Frame, wave: Wave, most: usize) -> String {
    let entries = frame.waiting(wave, 0..most);
    let mut text = String::new();
    for entry in &entries {
        frame.world.name(entry.node).push_to(&mut text);
        if let Some(weight) = entry.weight {
            let stale = if entry.repeat { "*" } else { "" };
            text.extend([":", &weight.priority.to_string(), stale]);
        }
        text.push_str(if frame.world.maze().is_some() { " " } else { ", " });
    }
    match frame.waiting_len(wave) - entries.len() {
        0 => text.trim_end().trim_end_matches(',').into(),
        more => format!("{text}+{more}"),
    }
}
