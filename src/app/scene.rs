//! A maze or a graph, with all that says how to show it. Tab goes from one scene to the next: the
//! slides of a lesson, or the built-in mazes.

use std::path::PathBuf;

use super::Repeat;
use crate::format::Reading;
use crate::history::LOG_BUDGET;
use crate::lesson::Slide;
use crate::maze::{Direction, Maze, Node, Order, Size};
use crate::search::{Algo, FrontierKind, Need, Rules};
use crate::words::Lang;
use crate::world::World;

#[derive(Clone, Debug)]
pub struct Scene {
    /// Safe to print.
    pub name: String,
    pub world: World,
    pub about: About,
    /// Whether the maze has been changed since `about` was true of it.
    pub is_edited: bool,
    /// The file that the maze was read from.
    pub file: Option<PathBuf>,
    /// The file that saving first offers to write.
    pub save_as: String,
    /// One search, or two side by side.
    pub algos: Vec<Algo>,
    pub rules: Rules,
    /// The order of the second search, where two orders are compared.
    pub second_order: Option<Order>,
    /// How many entries to log of each search.
    pub log_budget: usize,
    pub opening: Opening,
    pub slide: Option<Slide>,
    /// In a replay: the cell that was lost or wrongly taken, and the step from which to mark it.
    pub mistake: Option<(Node, usize)>,
}

impl Scene {
    /// The default search of `world` under the default rules, playing at once.
    #[must_use]
    pub fn new(name: &str, world: impl Into<World>, about: About) -> Self {
        Self {
            name: name.into(),
            world: world.into(),
            about,
            is_edited: false,
            file: None,
            second_order: None,
            save_as: format!("{name}.txt"),
            algos: vec![Algo::default()],
            rules: Rules::default(),
            log_budget: LOG_BUDGET,
            opening: Opening::default(),
            slide: None,
            mistake: None,
        }
    }

    /// A slide of text alone. Its maze, one cell with no start, is never drawn.
    #[must_use]
    pub fn of_text(slide: Slide) -> Self {
        let maze = Maze::new(Size::ONE_CELL, Vec::new());
        Self { slide: Some(slide), ..Self::new("", maze, About::Generated(String::new())) }
    }

    /// Puts a plainer search in place of any that lacks something here. Returns what one lacked,
    /// and what stands in for it.
    pub(super) fn replace_unsuited_searches(&mut self) -> Option<(Need, Algo)> {
        // A graph has no order of moves to compare.
        if self.world.graph().is_some() && self.second_order.take().is_some() {
            self.algos.dedup();
        }
        let mut first = None;
        for algo in &mut self.algos {
            if let Some(need) = algo.unmet_need(&self.world, &self.rules) {
                *algo = algo.stand_in();
                first = first.or(Some((need, *algo)));
            }
        }
        first
    }

    /// Whether one of the searches is a student's program.
    #[must_use]
    pub fn is_replay(&self) -> bool {
        self.algos.iter().any(|algo| algo.description().frontier == FrontierKind::Unknown)
    }

    /// The one search or the two, each with its own rules.
    pub fn searches(&self) -> impl Iterator<Item = SceneSearch> {
        self.algos.iter().zip([None, self.second_order]).map(|(&algo, order)| SceneSearch {
            algo,
            rules: Rules { order: order.unwrap_or(self.rules.order), ..self.rules.clone() },
            is_named_by_order: self.second_order.is_some(),
        })
    }

    /// How the maze was read, if it is still as its file has it.
    #[must_use]
    pub fn reading(&self) -> Option<&Reading> {
        match &self.about {
            About::File(reading) if !self.is_edited => Some(reading),
            _ => None,
        }
    }

    /// One line about the maze.
    #[must_use]
    pub fn about_line(&self, lang: Lang) -> String {
        match &self.about {
            _ if self.is_edited => lang.edited().into(),
            About::File(reading) => lang.read_as(reading),
            About::BuiltIn(teaches) => teaches(lang).into(),
            About::Generated(command) => command.clone(),
        }
    }
}

/// One of a scene's searches.
pub struct SceneSearch {
    pub algo: Algo,
    pub rules: Rules,
    is_named_by_order: bool,
}

impl SceneSearch {
    /// Its order of neighbours, if that is what is compared.
    #[must_use]
    pub fn compared_order(&self) -> Option<String> {
        self.is_named_by_order.then(|| self.rules.order.to_string())
    }

    /// In short, such as `bfs` or `bfs rdlu`.
    #[must_use]
    pub fn name(&self, lang: Lang) -> String {
        let name = lang.short_name(self.algo);
        self.compared_order().map_or(name.into(), |order| format!("{name} {order}"))
    }

    #[must_use]
    pub fn title(&self, lang: Lang) -> String {
        let title = lang.title(self.algo);
        if !self.is_named_by_order {
            return title.into();
        }
        let arrows = self.rules.order.directions().map(Direction::arrow);
        format!("{title} {}", String::from_iter(arrows))
    }
}

/// Where a maze came from.
#[derive(Clone, Debug)]
pub enum About {
    File(Reading),
    /// What a built-in maze teaches.
    BuiltIn(fn(Lang) -> &'static str),
    /// The command that makes it again.
    Generated(String),
}

/// How a scene begins.
#[derive(Clone, Copy, Debug, Default)]
pub struct Opening {
    pub paused: bool,
    pub step: usize,
    /// Steps a second; `None` suits it to the maze.
    pub speed: Option<f64>,
    pub predict: bool,
    pub labels: Labels,
    pub code: Option<bool>,
    pub tree: Option<bool>,
    pub repeat: Option<Repeat>,
}

/// What is written on the cells.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::EnumMessage,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Labels {
    /// Moves from the start, or the priority in a search with costs
    #[default]
    Distance,
    /// An arrow to the parent
    Parent,
    /// The step at which the cell was dequeued
    Order,
}

impl Labels {
    pub(super) const fn next(self) -> Self {
        match self {
            Self::Distance => Self::Parent,
            Self::Parent => Self::Order,
            Self::Order => Self::Distance,
        }
    }
}
