//! What it costs to walk somewhere.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use serde::{Serialize, Serializer};

/// A cost of 1 is this many parts. It is a multiple of a million, so that 0.1 + 0.2 is exactly 0.3,
/// and it makes √2 right to twelve decimal places.
const PARTS: u64 = 978_000_000;
const PARTS_IN_A_THOUSANDTH: u64 = PARTS / 1000;
/// Counting only in parts, a `u64` would be full at a cost of 18 billion, which a graph may pass.
/// So from this many parts on, a cost counts in thousandths, which are coarser.
const COARSE: u64 = 9_000_000_000 * PARTS;
/// A cost below this is printed with more decimals, or it might be rounded to 0.
const TINY: f64 = 0.05;

/// The cost of entering one cell of a maze.
pub type CellCost = u16;

/// The cost of a move, or a sum of such. It is a fixed-point number, so two ways of the same moves
/// cost exactly the same, which with floating point they might not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(u64);

impl Cost {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(PARTS);
    pub const SQRT_2: Self = Self(1_383_100_864);
    /// More than 9 × 10¹⁵.
    pub const MAX: Self = Self(u64::MAX);

    #[expect(clippy::cast_possible_truncation, reason = "each cast follows its test")]
    const fn of_parts(parts: u128) -> Self {
        if parts < COARSE as u128 {
            return Self(parts as u64);
        }
        let bits = COARSE as u128 + (parts - COARSE as u128) / PARTS_IN_A_THOUSANDTH as u128;
        if bits < u64::MAX as u128 { Self(bits as u64) } else { Self::MAX }
    }

    const fn parts(self) -> u128 {
        match self.0.checked_sub(COARSE) {
            None => self.0 as u128,
            Some(beyond) => COARSE as u128 + beyond as u128 * PARTS_IN_A_THOUSANDTH as u128,
        }
    }

    #[must_use]
    pub const fn whole(number: u64) -> Self {
        Self::of_parts(number as u128 * PARTS as u128)
    }

    /// The cost of a move onto a cell that costs `ground`. A long move is a diagonal one under
    /// `--octile`.
    #[must_use]
    pub fn of_move(is_long: bool, ground: CellCost) -> Self {
        (if is_long { Self::SQRT_2 } else { Self::ONE }) * ground.into()
    }

    /// A number that sorts as the cost does.
    #[must_use]
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    /// Whether it is small enough to be counted in parts. Adding such a cost to another raises the
    /// other's [`Cost::to_bits`] by no more than its own.
    #[must_use]
    pub const fn is_fine(self) -> bool {
        self.0 < COARSE
    }

    /// Rounded down.
    #[must_use]
    pub const fn whole_part(self) -> u64 {
        match self.0.checked_sub(COARSE) {
            None => self.0 / PARTS,
            Some(beyond) => COARSE / PARTS + beyond / 1000,
        }
    }

    #[must_use]
    pub const fn is_whole(self) -> bool {
        self.0 == Self::whole(self.whole_part()).0
    }

    #[must_use]
    #[expect(clippy::cast_precision_loss, reason = "53 bits are more than anyone reads")]
    pub fn to_f64(self) -> f64 {
        let fraction = self - Self::whole(self.whole_part());
        self.whole_part() as f64 + fraction.0 as f64 / PARTS as f64
    }

    #[must_use]
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it saturates")]
    #[expect(clippy::cast_precision_loss, reason = "PARTS is far below 2^53")]
    pub fn from_f64(number: f64) -> Self {
        Self::whole(number as u64) + Self((number.fract() * PARTS as f64).round() as u64)
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        if let Some(sum @ ..COARSE) = self.0.checked_add(other.0) {
            return Self(sum);
        }
        std::hint::cold_path();
        Self::of_parts(self.parts() + other.parts())
    }
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::of_parts(self.parts().saturating_sub(other.parts()))
    }
}

/// So many moves of one cost.
impl Mul<u64> for Cost {
    type Output = Self;

    #[inline]
    fn mul(self, times: u64) -> Self {
        if let Some(product @ ..COARSE) = self.0.checked_mul(times) {
            return Self(product);
        }
        std::hint::cold_path();
        Self::of_parts(self.parts().saturating_mul(times.into()))
    }
}

/// Prints the cost exactly if three decimals will do, and otherwise rounds it to the precision
/// asked for, or to two.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let whole = self.whole_part();
        match (*self - Self::whole(whole)).0 {
            0 => write!(f, "{whole}"),
            fraction if fraction.is_multiple_of(PARTS_IN_A_THOUSANDTH) => {
                let decimals = format!("{:03}", fraction / PARTS_IN_A_THOUSANDTH);
                write!(f, "{whole}.{}", decimals.trim_end_matches('0'))
            }
            _ if self.to_f64() < TINY => write!(f, "{:.6}", self.to_f64()),
            _ => write!(f, "{:.*}", f.precision().unwrap_or(2), self.to_f64()),
        }
    }
}

impl Serialize for Cost {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_whole() {
            return serializer.serialize_u64(self.whole_part());
        }
        // Eight decimals hide the rounding errors of the conversion.
        serializer.serialize_f64((self.to_f64() * 1e8).round() / 1e8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_and_huge_sums_are_exact() {
        let [tenth, fifth, sum] = [0.1, 0.2, 0.3].map(Cost::from_f64);
        assert_eq!((tenth + fifth, sum.to_string()), (sum, "0.3".into()));
        let huge = (0..5000).fold(tenth, |sum, _| sum + Cost::whole(999_999_999_999));
        assert_eq!(huge.to_string(), "4999999999995000.1");
        assert!(huge - tenth < huge && (huge - tenth).is_whole());
        assert!((Cost::SQRT_2.to_f64() - std::f64::consts::SQRT_2).abs() < 1e-12);
    }
}
