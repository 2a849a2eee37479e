//! The numbers in which a best-first search adds up costs. A [`Cost`] holds any sum. A `u32` holds only
//! whole ones, but takes half the memory and is a third faster, so it is used where it will do.

use std::ops::Add;

use crate::maze::Cost;

/// A number that holds a cost. Its default value is 0.
pub trait Amount: Copy + Default + Ord + Add<Output = Self> + 'static {
    /// A `u32` drops any fraction.
    fn from_cost(cost: Cost) -> Self;

    fn to_cost(self) -> Cost;

    fn times(self, count: u32) -> Self;

    /// A number that sorts as the amount does.
    fn to_bits(self) -> u64;
}

impl Amount for Cost {
    fn from_cost(cost: Cost) -> Self {
        cost
    }

    fn to_cost(self) -> Cost {
        self
    }

    fn times(self, count: u32) -> Self {
        self * count.into()
    }

    fn to_bits(self) -> u64 {
        self.to_bits()
    }
}

impl Amount for u32 {
    #[expect(clippy::cast_possible_truncation, reason = "it is chosen only if all costs fit")]
    fn from_cost(cost: Cost) -> Self {
        cost.whole_part() as Self
    }

    fn to_cost(self) -> Cost {
        Cost::whole(self.into())
    }

    fn times(self, count: u32) -> Self {
        self * count
    }

    fn to_bits(self) -> u64 {
        self.into()
    }
}
