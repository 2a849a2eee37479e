//! What the judge says of an output.

use super::answer_kind::AnswerKind;
use super::model::bugs::Bug;
use super::model::program::Stop;
use crate::maze::{Coords, Cost};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Valid,
    Wrong(Mistake),
    Unreadable(Unreadable),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Empty,
    Binary,
    TooLarge {
        mebibytes: usize,
    },
    /// With what the system said, which is safe to print.
    CannotOpen(String),
    /// In a class: a directory with no output in it, a cycle of links or a special file.
    NoFile,
    NoAnswer,
    /// A value on this line, counted from 1, is neither a right answer nor known to be none.
    Unexplained {
        line: usize,
        quote: String,
    },
    /// The last line does not hold the answer that `--answer` declared.
    NotDeclared {
        kind: AnswerKind,
        line: usize,
        quote: String,
    },
}

/// A part of an output that was judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumDiscriminants)]
#[strum(serialize_all = "kebab-case")]
#[strum_discriminants(name(PartKind), derive(PartialOrd, Ord))]
pub enum Part {
    Order {
        dequeues: usize,
        /// Why it ends where it does, if it is right.
        stop: Option<Stop>,
        skips_repeats: bool,
        kind: OrderKind,
    },
    Path,
    Moves,
    Drawing,
    Distances,
    /// With what it counts, if it is right.
    Length(Option<Counting>),
    Cost,
    Islands,
    NoPath,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrderKind {
    Breadth,
    Depth,
    BestFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Counting {
    Moves,
    Cells,
}

impl Counting {
    pub const BOTH: [Self; 2] = [Self::Moves, Self::Cells];

    /// The length of a path of so many `moves`.
    #[must_use]
    pub fn of(self, moves: usize) -> i64 {
        let moves = i64::try_from(moves).unwrap_or(0);
        match self {
            Self::Moves => moves,
            Self::Cells => moves + 1,
        }
    }
}

impl Part {
    /// Parts are listed, and their faults reported, in this order.
    pub(super) fn rank(self) -> PartKind {
        self.into()
    }

    /// Whether it is a number, or the claim of no path that stands in place of one.
    #[must_use]
    pub const fn is_number(self) -> bool {
        matches!(self, Self::Length(_) | Self::Cost | Self::Islands | Self::NoPath)
    }

    /// Whether it is written as coordinates.
    #[must_use]
    pub const fn has_cells(self) -> bool {
        matches!(self, Self::Order { .. } | Self::Path)
    }
}

/// The first thing wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The number of the line, counted from 1.
    pub line: usize,
    /// That line, safe to print.
    pub quote: String,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Order {
        /// The dequeue that is wrong or missing, from 1.
        step: usize,
        bad: BadDequeue,
        /// The cells that could have come instead.
        possible: Vec<Coords>,
        /// One of those that is never printed, which is the best clue to the bug.
        lost: Option<Coords>,
    },
    Path(BadPath),
    Length {
        printed: Cost,
        shortest: usize,
        counting: Option<Counting>,
    },
    /// It is not the length of the path beside it.
    LengthOfPath {
        printed: Cost,
        moves: usize,
    },
    Cost {
        printed: Cost,
        cheapest: Cost,
    },
    /// It is not what the path beside it costs.
    CostOfPath {
        printed: Cost,
        path: Cost,
    },
    Islands {
        printed: i64,
        right: usize,
    },
    /// It says that there is no path.
    PathMissed {
        shortest: usize,
    },
    /// It gives a length, and there is no path.
    PathInvented,
    /// `None` stands for a cell that is not reached.
    Distance {
        cell: Coords,
        printed: Option<Cost>,
        right: Option<Cost>,
    },
}

/// The rule that a dequeue broke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadDequeue {
    Outside(Coords),
    Wall(Coords),
    NotAStart(Coords),
    Repeat { cell: Coords, first_line: usize },
    NotInQueue(Coords),
    NotAtFront(Coords),
    StoppedEarly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadPath {
    Outside(Coords),
    Wall(Coords),
    NotFromAStart(Coords),
    NotToAGoal(Coords),
    Jump {
        from: Coords,
        to: Coords,
    },
    TooLong {
        moves: usize,
        shortest: usize,
    },
    TooCostly {
        cost: Cost,
        cheapest: Cost,
    },
    /// It is not the path that the given order of neighbours finds, from this cell on.
    OtherOrder(Coords),
    /// The cells that are drawn make no path.
    NotJoined,
}

impl Fault {
    /// The cell that was lost or wrongly taken.
    #[must_use]
    pub const fn cell(&self) -> Option<Coords> {
        use BadDequeue::{NotAStart, NotAtFront, NotInQueue, Repeat};
        use BadPath::{Jump, NotFromAStart, NotToAGoal, OtherOrder};
        match *self {
            Self::Order { lost: Some(cell), .. }
            | Self::Order {
                bad:
                    BadDequeue::Wall(cell)
                    | NotAStart(cell)
                    | Repeat { cell, .. }
                    | NotInQueue(cell)
                    | NotAtFront(cell),
                ..
            }
            | Self::Path(
                BadPath::Wall(cell)
                | NotFromAStart(cell)
                | NotToAGoal(cell)
                | Jump { to: cell, .. }
                | OtherOrder(cell),
            )
            | Self::Distance { cell, .. } => Some(cell),
            _ => None,
        }
    }
}

/// How a program writes a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Convention {
    pub column_first: bool,
    pub from_one: bool,
}

impl Convention {
    /// The row first, and both counted from 0.
    pub const OURS: Self = Self { column_first: false, from_one: false };
    /// Ours comes first, so that it wins a tie.
    pub const ALL: [Self; 4] = [
        Self::OURS,
        Self { column_first: true, from_one: false },
        Self { column_first: false, from_one: true },
        Self { column_first: true, from_one: true },
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    /// All but ours.
    pub fn others() -> impl Iterator<Item = Self> {
        Self::all().skip(1)
    }

    /// The cell that such a program means when it prints `printed`.
    #[must_use]
    pub fn meant(self, printed: Coords) -> Coords {
        let Coords { floor, row, col } = printed;
        let one = i64::from(self.from_one);
        let (row, col) = if self.column_first { (col, row) } else { (row, col) };
        Coords { floor: floor.map(|floor| floor - one), row: row - one, col: col - one }
    }
}

/// What reproduces a wrong output: a bug, another way of writing cells, or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cause {
    pub convention: Convention,
    pub bug: Option<Bug>,
}

impl Cause {
    pub(super) const fn of_bug(bug: Bug) -> Self {
        Self { convention: Convention::OURS, bug: Some(bug) }
    }

    /// Its name for a gradebook, such as `stack` or `column-first+late-mark`.
    #[must_use]
    pub fn name(self) -> String {
        let Convention { column_first, from_one } = self.convention;
        let parts = [
            column_first.then_some("column-first"),
            from_one.then_some("counts-from-one"),
            self.bug.map(Into::into),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("+")
    }
}
