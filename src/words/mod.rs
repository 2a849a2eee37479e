//! Every sentence that people read, as a method of [`Lang`] with typed arguments. Each is written
//! once per language in one place, so a missing translation fails to compile.

/// Defines methods of [`Lang`]. An entry is `name(arguments) => "English", "Chinese";`, and both
/// texts are format strings over the arguments.
macro_rules! sentences {
    ($($(#[$doc:meta])* $name:ident($($arg:ident: $type:ty),*) => $en:literal, $zh:literal;)*) => {
        impl $crate::words::Lang {
            $(
                $(#[$doc])*
                #[must_use]
                pub fn $name(self, $($arg: $type),*) -> String {
                    match self {
                        Self::En => format!($en),
                        Self::Zh => format!($zh),
                    }
                }
            )*
        }
    };
}

/// Defines methods of [`Lang`] for fixed texts. An entry is `name => "English", "Chinese";`.
macro_rules! phrases {
    ($($name:ident => $en:literal, $zh:literal;)*) => {
        impl $crate::words::Lang {
            $(
                #[must_use]
                pub fn $name(self) -> &'static str {
                    self.pick($en, $zh)
                }
            )*
        }
    };
}

mod causes;
mod check;
mod graph;
mod graph_errors;
mod islands;
mod keys;
mod locale;
mod narration;
mod output;
mod picture;
mod player;
mod quiz;
mod reading;
mod refusal;
mod results;
mod score;
mod searches;
mod terms;
mod tester;
mod weighted;
mod worksheet;

pub use score::{Figure, Score};
pub use searches::{CODE_WIDTH, Part};

use std::fmt::Display;

use crate::world::World;

/// The most things that one sentence names.
const MOST_LISTED: usize = 10;

/// A language that mazewave speaks.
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
pub enum Lang {
    /// English
    #[default]
    En,
    /// Simplified Chinese
    Zh,
}

impl Lang {
    /// The one of two values that is in this language.
    #[must_use]
    pub fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Self::En => english,
            Self::Zh => chinese,
        }
    }

    /// A number with its noun: "1 step", "2 steps", "2 步".
    #[must_use]
    pub fn count(self, number: usize, english: &str, chinese: &str) -> String {
        match self {
            Self::En if number == 1 => format!("1 {english}"),
            Self::En => format!("{number} {english}s"),
            Self::Zh => format!("{number} {chinese}"),
        }
    }

    /// What the places of `world` are called.
    #[must_use]
    pub fn noun(self, world: &World) -> &'static str {
        self.noun_for(world.graph().is_some())
    }

    fn noun_for(self, is_graph: bool) -> &'static str {
        if is_graph { self.pick("node", "节点") } else { self.pick("cell", "格子") }
    }

    /// The same after a number, where Chinese needs a measure word.
    #[must_use]
    pub fn unit(self, world: &World) -> &'static str {
        self.pick(self.noun(world), if world.maze().is_some() { "格" } else { "个节点" })
    }

    /// Sentences, one after another.
    #[must_use]
    pub fn join(self, sentences: &[String]) -> String {
        sentences.join(self.pick(" ", ""))
    }

    /// "(0, 1), (1, 0) and (2, 2)". Of a long list, the first few and how many more.
    #[must_use]
    pub fn list(self, cells: impl ExactSizeIterator<Item = impl Display>) -> String {
        let more = cells.len().saturating_sub(MOST_LISTED);
        let mut names: Vec<String> = cells.take(MOST_LISTED).map(|cell| cell.to_string()).collect();
        if more > 0 {
            names.push(self.pick(format!("{more} more"), format!("另外 {more} 个")));
        }
        let last = names.pop().unwrap_or_default();
        if names.is_empty() {
            return last;
        }
        [names.join(self.pick(", ", "、")), last].join(self.pick(" and ", " 和 "))
    }
}
