//! The moves from a cell to its neighbours, and the order in which a search tries them.

use std::fmt;
use std::str::FromStr;

use super::{Cost, Size};

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
    PreviousFloor,
    NextFloor,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Direction {
    /// The change in floor, row and column.
    #[must_use]
    pub const fn delta(self) -> [i8; 3] {
        match self {
            Self::Up => [0, -1, 0],
            Self::Down => [0, 1, 0],
            Self::Left => [0, 0, -1],
            Self::Right => [0, 0, 1],
            Self::PreviousFloor => [-1, 0, 0],
            Self::NextFloor => [1, 0, 0],
            Self::UpLeft => [0, -1, -1],
            Self::UpRight => [0, -1, 1],
            Self::DownLeft => [0, 1, -1],
            Self::DownRight => [0, 1, 1],
        }
    }

    /// The move as one character. Floors are drawn in a row, so theirs point along it.
    #[must_use]
    pub const fn arrow(self) -> char {
        match self {
            Self::Up => '↑',
            Self::Down => '↓',
            Self::Left => '←',
            Self::Right => '→',
            Self::PreviousFloor => '«',
            Self::NextFloor => '»',
            Self::UpLeft => '↖',
            Self::UpRight => '↗',
            Self::DownLeft => '↙',
            Self::DownRight => '↘',
        }
    }

    /// The two straight moves that a diagonal one is made of.
    #[must_use]
    pub const fn sides(self) -> Option<[Self; 2]> {
        match self {
            Self::UpLeft => Some([Self::Up, Self::Left]),
            Self::UpRight => Some([Self::Up, Self::Right]),
            Self::DownLeft => Some([Self::Down, Self::Left]),
            Self::DownRight => Some([Self::Down, Self::Right]),
            _ => None,
        }
    }

    /// The move that undoes this one.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::PreviousFloor => Self::NextFloor,
            Self::NextFloor => Self::PreviousFloor,
            Self::UpLeft => Self::DownRight,
            Self::UpRight => Self::DownLeft,
            Self::DownLeft => Self::UpRight,
            Self::DownRight => Self::UpLeft,
        }
    }
}

const LETTERS: [(char, Direction); 4] =
    [('u', Direction::Up), ('d', Direction::Down), ('l', Direction::Left), ('r', Direction::Right)];

/// Up, down, left and right, each once, in some order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order([Direction; 4]);

impl Order {
    /// All 24 orders, the default first.
    pub fn all() -> impl Iterator<Item = Self> {
        // Each number is four digits in base 4, one for each place. `new` drops those with a
        // repeat.
        (0..256_usize)
            .map(|digits| [6, 4, 2, 0].map(|shift| LETTERS[digits >> shift & 3].1))
            .filter_map(Self::new)
    }

    #[must_use]
    pub const fn directions(self) -> [Direction; 4] {
        self.0
    }

    fn new(directions: [Direction; 4]) -> Option<Self> {
        let complete = LETTERS.iter().all(|(_, direction)| directions.contains(direction));
        complete.then_some(Self(directions))
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(LETTERS.map(|(_, direction)| direction))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0
            .iter()
            .filter_map(|direction| LETTERS.iter().find(|(_, named)| named == direction))
            .try_for_each(|(letter, _)| write!(f, "{letter}"))
    }
}

impl FromStr for Order {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::all()
            .find(|order| order.to_string().eq_ignore_ascii_case(text))
            .ok_or("write the letters u, d, l and r once each, such as rdlu")
    }
}

/// Every move that a search may make, in the order that it tries them: 4, 6, 8 or 10 of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves {
    directions: [Direction; 10],
    count: usize,
    /// Whether a diagonal move is √2 long, and may not pass the corner of a wall.
    pub is_octile: bool,
}

impl Moves {
    /// No moves, for a graph, which has edges instead.
    pub const NONE: Self = Self { directions: [Direction::Up; 10], count: 0, is_octile: false };

    /// The four moves of `order`, then those between floors if there are floors, then diagonals.
    #[must_use]
    pub fn new(size: Size, order: Order, diagonal: bool) -> Self {
        use Direction::{DownLeft, DownRight, NextFloor, PreviousFloor, UpLeft, UpRight};
        let floors = [PreviousFloor, NextFloor].into_iter().filter(|_| size.floors() > 1);
        let diagonals = [UpLeft, UpRight, DownLeft, DownRight].into_iter().filter(|_| diagonal);
        let mut moves = Self::NONE;
        for direction in order.0.into_iter().chain(floors).chain(diagonals) {
            moves.directions[moves.count] = direction;
            moves.count += 1;
        }
        moves
    }

    #[must_use]
    pub fn has_diagonals(&self) -> bool {
        self.contains(&Direction::UpLeft)
    }

    /// What the move in `direction` costs onto a cell that costs 1.
    #[must_use]
    pub fn length(self, direction: Direction) -> Cost {
        Cost::of_move(self.is_octile && direction.sides().is_some(), 1)
    }

    pub fn reverse(&mut self) {
        self.directions[..self.count].reverse();
    }
}

impl std::ops::Deref for Moves {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.directions[..self.count]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_order_names_each_direction_once() {
        assert_eq!(Order::all().count(), 24);
        assert_eq!(Order::all().next(), Some(Order::default()));
        assert_eq!("RDLU".parse::<Order>().unwrap().to_string(), "rdlu");
        assert!("uudd".parse::<Order>().is_err());
        assert!("udl".parse::<Order>().is_err());
    }
}
