//! Points in the plane. Only arithmetic and square roots are used on them, since those give the same
//! bits on every machine, and so the same drawing.

use std::ops::{Add, Mul, Sub};

/// `x` grows to the right, and `y` downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    #[must_use]
    pub fn new(x: impl Into<f64>, y: impl Into<f64>) -> Self {
        Self { x: x.into(), y: y.into() }
    }

    #[must_use]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Turned by a right angle.
    #[must_use]
    pub fn perpendicular(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    #[must_use]
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The distance to the nearest point of the line segment between `from` and `to`.
    pub(super) fn distance_to_line(self, from: Self, to: Self) -> f64 {
        let along = to - from;
        let share = ((self - from).dot(along) / along.dot(along)).clamp(0.0, 1.0);
        (from + along * share - self).length()
    }

    /// The top left corner of the box round `points`, and its width and height.
    pub(super) fn bounds(points: &[Self]) -> (Self, Self) {
        let corner = |pick: fn(f64, f64) -> f64| {
            let both =
                |one: Self, other: Self| Self::new(pick(one.x, other.x), pick(one.y, other.y));
            points.iter().copied().reduce(both).unwrap_or_default()
        };
        (corner(f64::min), corner(f64::max) - corner(f64::min))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "it saturates")]
pub const fn floor(number: f64) -> i32 {
    number.floor() as i32
}

#[expect(clippy::cast_precision_loss, reason = "a drawing has few of anything")]
pub const fn real(count: usize) -> f64 {
    count as f64
}
