//! A layout fitted to a grid of characters, each twice as high as it is wide: a box for each node, and
//! a stroke for each edge. The screen and the worksheet both draw this.

use super::Graph;
use super::point::{Point, floor};
use super::stroke::{self, Stroke};

/// A layout is stretched one way by at most this much more than the other, to fill its room.
const MOST_STRETCH: f64 = 1.7;
/// Added before `floor` to round to the nearest character. It is just under a half, so that a box that
/// lies exactly between two places goes to the first, whatever the rounding errors.
const ALMOST_HALF: f64 = 0.499;
/// The scale along an axis on which all nodes are level. It is huge, yet finite when it is multiplied.
const ANY_SCALE: f64 = f64::MAX / 8.0;

/// The column and the row of a character.
pub type Spot = (i32, i32);

/// A size, in characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extent {
    pub width: i32,
    pub height: i32,
}

impl Extent {
    /// Whether a room of this size has the character.
    pub(super) fn contains(self, (x, y): Spot) -> bool {
        (0..self.width).contains(&x) && (0..self.height).contains(&y)
    }
}

/// A rectangle of characters, with its top left one at `x` and `y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub extent: Extent,
}

impl Area {
    pub(super) fn contains(self, (x, y): Spot) -> bool {
        self.extent.contains((x - self.x, y - self.y))
    }

    #[must_use]
    pub fn centre(self) -> Point {
        Point::new(self.x, self.y) + Point::new(self.extent.width, self.extent.height) * 0.5
    }

    /// Whether at least the width or the height of `gap` lies between the two.
    #[must_use]
    pub const fn is_clear_of(self, other: Self, gap: Extent) -> bool {
        const fn is_before(one: Area, other: Area, gap: Extent) -> bool {
            one.x + one.extent.width + gap.width <= other.x
                || one.y + one.extent.height + gap.height <= other.y
        }
        is_before(self, other, gap) || is_before(other, self, gap)
    }
}

#[derive(Clone, Debug)]
pub struct Drawing {
    /// One for each node.
    pub boxes: Vec<Area>,
    pub strokes: Vec<Stroke>,
}

impl Drawing {
    /// Stretches `layout` over `room`. `None` unless the boxes, which have these `extents`, are
    /// then all a `gap` apart.
    #[must_use]
    pub fn new(
        graph: &Graph,
        layout: &[Point],
        room: Extent,
        gap: Extent,
        extents: &[Extent],
    ) -> Option<Self> {
        let (corner, span) = Point::bounds(layout);
        // A box is centred on its point, so half of the largest must fit beyond each side.
        let free = |room: i32, length: fn(&Extent) -> i32| {
            Some(room - extents.iter().map(length).max()?).filter(|&free| free >= 0)
        };
        let (width, height) =
            (free(room.width, |it| it.width)?, free(room.height, |it| it.height)?);
        let scale =
            |free: i32, span: f64| if span > 0.0 { f64::from(free) / span } else { ANY_SCALE };
        let (across, down) = (scale(width, span.x), scale(2 * height, span.y));
        let (across, down) =
            (across.min(down * MOST_STRETCH), down.min(across * MOST_STRETCH) / 2.0);
        let place = |(&point, &extent): (&Point, &Extent)| {
            let Point { x, y } = point - corner - span * 0.5;
            let first = |offset: f64, room: i32, length: i32| {
                floor(offset + f64::from(room - length) / 2.0 + ALMOST_HALF)
            };
            Area {
                x: first(x * across, room.width, extent.width),
                y: first(y * down, room.height, extent.height),
                extent,
            }
        };
        let boxes: Vec<Area> = layout.iter().zip(extents).map(place).collect();
        let is_clear = |(index, own): (usize, &Area)| {
            boxes[..index].iter().all(|&it| own.is_clear_of(it, gap))
        };
        if !boxes.iter().enumerate().all(is_clear) {
            return None;
        }
        Some(Self { strokes: stroke::route(graph, &boxes, room), boxes })
    }
}
