//! The kinds of answer that a teacher may declare.

use super::task::Asked;

/// The answer that `--answer` declares to be on the last non-blank line.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumMessage, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum AnswerKind {
    /// The length of the path, in moves or in cells
    Length,
    /// The cost of the path, for a search with costs
    Cost,
    /// The cells or nodes of the path
    Path,
    /// The path as directions, such as DDRRR
    Moves,
    /// The cells or nodes in the order of their dequeues
    Order,
    /// A table of distances
    Distances,
    /// The number of connected components, with --components
    Islands,
}

impl AnswerKind {
    /// Whether a task that `asked` for this search has such an answer.
    #[must_use]
    pub const fn applies_to(self, asked: Asked) -> bool {
        match self {
            Self::Islands => matches!(asked, Asked::Islands),
            Self::Cost => matches!(asked, Asked::BestFirst(_)),
            Self::Length => matches!(asked, Asked::BreadthFirst | Asked::DepthFirst),
            Self::Distances => matches!(asked, Asked::BreadthFirst | Asked::BestFirst(_)),
            Self::Path | Self::Moves | Self::Order => !matches!(asked, Asked::Islands),
        }
    }

    #[must_use]
    pub const fn needs_goal(self) -> bool {
        matches!(self, Self::Length | Self::Cost | Self::Path | Self::Moves)
    }
}
