//! The cost of an edge in four bytes. A search of a large graph mostly waits for memory, so its speed
//! follows the size of an edge.

use std::collections::TryReserveError;

use crate::maze::Cost;

/// A price below this is the cost itself. Any other is this plus an index into [`Prices`].
const LISTED: u32 = 1 << 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price(pub(super) u32);

impl Price {
    pub const ONE: Self = Self(1);
}

/// The list of the costs that are too large to be their own price, or are not whole.
#[derive(Clone, Debug, Default)]
pub struct Prices(Vec<Cost>);

impl Prices {
    #[inline]
    pub fn add(&mut self, cost: Cost) -> Result<Price, TryReserveError> {
        match u32::try_from(cost.whole_part()) {
            Ok(whole @ ..LISTED) if cost.is_whole() => Ok(Price(whole)),
            _ => {
                self.0.try_reserve(1)?;
                self.0.push(cost);
                Ok(Price(LISTED + u32::try_from(self.0.len() - 1).unwrap_or(0)))
            }
        }
    }

    pub(super) const fn are_whole(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    #[must_use]
    pub fn cost(&self, Price(price): Price) -> Cost {
        price.checked_sub(LISTED).map_or(Cost::ONE * price.into(), |place| self.0[place as usize])
    }
}
