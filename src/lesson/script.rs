//! What each press of the clicker does on a slide.

use anyhow::{Context, Result, bail, ensure};

/// The most presses on one slide.
const MOST_PRESSES: usize = 1000;
/// With no script, a search is stepped through this far, and the rest of it is played.
const STEPPED: usize = 60;
/// The most cues in one press.
const MOST_CUES: usize = 10;
/// For the message about a cue that is not known.
const ALL_CUES: &str = "it has reveal, neighbour, step, layer, play, end, difference, question, \
    go N and inspect R,C or NODE. Join them with +, and repeat one as in `step x3`";

/// One thing that a press does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The next part of the text.
    Reveal,
    Neighbour,
    Step,
    Layer,
    Play,
    End,
    /// The first step at which two searches differ.
    Difference,
    /// The next question of predict mode. The press after it shows the answer.
    Question,
    GoTo(usize),
    /// Shows the way back of a cell or a node, as a click on it does.
    Inspect(String),
}

/// The cues of one press, in order.
pub type Press = Vec<Cue>;

/// Reads entries such as `"reveal + layer"` and `"step x3"`.
pub fn parse(entries: &[String]) -> Result<Vec<Press>> {
    let mut script = Vec::new();
    for entry in entries {
        let (cues, times) = split_repeat(entry).unwrap_or((entry, 1));
        ensure!(
            times <= MOST_PRESSES - script.len(),
            "a script has at most {MOST_PRESSES} presses"
        );
        let press: Press = cues.split('+').map(cue).collect::<Result<_>>()?;
        ensure!(press.len() <= MOST_CUES, "a press has at most {MOST_CUES} cues");
        script.extend(std::iter::repeat_n(press, times));
    }
    Ok(script)
}

/// Splits `"step x3"` into its cues and its count. `None` if `entry` does not end in a count.
fn split_repeat(entry: &str) -> Option<(&str, usize)> {
    let (cues, times) = entry.rsplit_once(['x', '×', '*'])?;
    let last_cue = cues.rsplit('+').next()?;
    // In `inspect x1` and `inspect box1`, the x is part of a name.
    let is_in_name = match cue(last_cue) {
        Ok(Cue::Inspect(name)) => name.is_empty() || !last_cue.ends_with(' '),
        _ => false,
    };
    if is_in_name { None } else { Some((cues, times.trim().parse().ok()?)) }
}

fn cue(text: &str) -> Result<Cue> {
    let text = text.trim();
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    Ok(match (word.to_lowercase().as_str(), rest) {
        ("reveal", "") => Cue::Reveal,
        ("neighbour" | "neighbor", "") => Cue::Neighbour,
        ("step", "") => Cue::Step,
        ("layer", "") => Cue::Layer,
        ("play", "") => Cue::Play,
        ("end", "") => Cue::End,
        ("difference", "") => Cue::Difference,
        ("question", "") => Cue::Question,
        ("go", step) => Cue::GoTo(step.trim().parse().ok().context("write go and a step: go 14")?),
        ("inspect", name) => Cue::Inspect(name.trim().into()),
        _ => bail!("a script has no `{text}`; {ALL_CUES}"),
    })
}

/// For a search that has no script: `each` for one step after another, and then the rest.
#[must_use]
pub fn stepping(each: Cue) -> Vec<Press> {
    std::iter::repeat_n(vec![each], STEPPED).chain([vec![Cue::Play]]).collect()
}
