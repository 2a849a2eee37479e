//! Why a graph file was refused. `words` has the messages, which quote the span of the error.

use super::hints::End;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphErrorKind {
    // The whole file.
    TooLarge,
    OutOfMemory,
    /// The cost of a path could exceed what a `Cost` holds.
    CostOverflow,
    NoNodes,
    Unsupported(UnsupportedFormat),
    WallWithoutMatrix,
    SkipLinesWithoutGraph,

    // Syntax.
    LineTooLong,
    NestedTooDeep,
    UnclosedBracket,
    UnclosedQuote,
    InvalidEncoding,
    InvalidName,
    InvalidCost,
    NegativeCost,
    InvalidPosition,
    InvalidEdge,
    InvalidList,
    InvalidEntry,
    InvalidNeighbour,
    InvalidRow,
    InvalidIndexList,
    InvalidObject,
    InvalidDimacs,
    InvalidGraphviz,

    // Parts of the file that disagree.
    /// An edge with a cost among edges without, or the reverse.
    UnevenRow,
    NotSquare,
    WrongCounts,
    /// A node's number exceeds the count of nodes.
    NodeOutOfRange,
    /// An edge names a node that the list of nodes lacks.
    UndeclaredNode,
    /// The file's start or goal is not a node.
    UnknownEndpoint(End),

    // Ambiguities.
    MaybeHeader,
    MaybeLists,
    MaybeNoEdgeValue,
    MaybeTwoNames,
    MaybeNumberedName,
    MaybeComment,
    AmbiguousArray,
    AmbiguousCostField,
    AmbiguousLabel,
    SeveralArrays,
}

impl GraphErrorKind {
    /// Whether the file has the form of a graph, and only its meaning is in doubt.
    pub(super) const fn is_question(self) -> bool {
        matches!(self, Self::MaybeNoEdgeValue | Self::AmbiguousArray | Self::AmbiguousCostField)
    }
}

/// A graph format that is recognised but not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnsupportedFormat {
    Gml,
    GraphMl,
    Pajek,
    Tgf,
    Mermaid,
    MatrixMarket,
}
