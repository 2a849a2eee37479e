//! Which number is written on a cell or a node, and when a question keeps it secret.

use crate::app::{App, Labels};
use crate::history::{Frame, State};
use crate::maze::Node;

/// The labels of one frame.
#[derive(Clone, Copy)]
pub struct Captions<'a> {
    pub frame: &'a Frame<'a>,
    pub labels: Labels,
    /// The nodes in this state have none, since that would answer a question.
    secret: Option<State>,
}

/// The kind of label to show: the one that the user chose, unless a question needs another. A
/// distance is worked out from the parents, and a cost from the other costs.
pub fn labels(app: &App) -> Labels {
    match (app.asks_distance(), app.scene.algos[0].description().is_weighted()) {
        (true, true) => Labels::Distance,
        (true, false) => Labels::Parent,
        (false, _) => app.labels,
    }
}

/// The longest number that the searches of `app` will write with these `labels`. Parents have none.
pub fn longest(app: &App, labels: Labels) -> String {
    let greatest = |frame: Frame| {
        if frame.counts_islands {
            frame.islands().1.to_string()
        } else if frame.description.is_weighted() {
            let fraction = if frame.has_fractions() { ".0" } else { "" };
            format!("{}{fraction}", frame.heaviest().priority.whole_part())
        } else {
            frame.farthest().to_string()
        }
    };
    match labels {
        Labels::Distance => {
            app.playback.frames().map(greatest).max_by_key(String::len).unwrap_or_default()
        }
        Labels::Order => app.playback.total().to_string(),
        Labels::Parent => String::new(),
    }
}

impl<'a> Captions<'a> {
    pub fn new(app: &App, frame: &'a Frame<'a>) -> Self {
        let secret = if frame.description.is_weighted() {
            app.asks_distance().then_some(State::Current)
        } else {
            app.hides_frontier().then_some(State::Frontier)
        };
        Self { frame, labels: labels(app), secret }
    }

    /// Whether what is known of `node` would answer a question.
    pub fn is_secret(self, node: Node) -> bool {
        self.secret.is_some() && self.frame.reach(node).map(|it| it.state) == self.secret
    }

    /// Ways to write the number of `node`, from the longest to the shortest.
    pub fn number(self, node: Node) -> Vec<String> {
        let Some(reach) = self.frame.reach(node).filter(|_| !self.is_secret(node)) else {
            return Vec::new();
        };
        let number = match (self.labels, reach.weight) {
            (Labels::Parent, _) => None,
            (Labels::Order, _) => reach.taken_at,
            (Labels::Distance, Some(weight)) => {
                let rounded = |decimals: usize| format!("{:.decimals$}", weight.priority.to_f64());
                return vec![format!("{:.1}", weight.priority), rounded(1), rounded(0)];
            }
            (Labels::Distance, None) => self.frame.island(node).or(reach.distance),
        };
        number.iter().map(usize::to_string).collect()
    }

    /// Ways to say how often `node` has entered the queue, if that is more than once.
    pub fn copies(self, node: Node) -> Option<Vec<String>> {
        let count = self.frame.repeats(node) + 1;
        let thousands = (count >= 1000).then(|| format!("×{}k", count / 1000));
        let is_shown = count > 1 && self.labels == Labels::Distance && !self.is_secret(node);
        is_shown.then(|| [format!("×{count}")].into_iter().chain(thousands).collect())
    }
}
