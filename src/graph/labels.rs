//! Writes each edge's cost on a drawing: on its stroke, near the middle, and where it hides least. Each
//! possible place gets a penalty, and the lowest wins.

use std::collections::{HashMap, HashSet};

use super::Graph;
use super::drawing::{Area, Extent, Spot};
use super::stroke::{Stroke, spots};
use crate::maze::Cost;

// The penalties. For scale, each character between a label and the middle of its stroke adds 2.
/// For a label above or below its stroke, where it may seem to belong to another.
const OFF_THE_STROKE: usize = 60;
/// For each end of a label that touches a box, another label, an arrowhead or the border.
const TOUCHING: usize = 40;
/// For each character of another stroke that a label hides.
const HIDING: usize = 30;
/// For each character of another stroke that is under a label or next to it.
const NEAR_ANOTHER: usize = 6;

/// What has been drawn so far.
struct Sheet<'a> {
    boxes: &'a [Area],
    room: Extent,
    /// How many strokes pass through each character.
    inked: HashMap<Spot, u32>,
    /// The characters of the labels and of the arrowheads.
    reserved: HashSet<Spot>,
}

/// Labels each of the `strokes` with its cost, if the graph has costs and there is room. A self-loop,
/// which has no line, is shown by its label alone.
pub fn labelled(
    graph: &Graph,
    mut strokes: Vec<(Stroke, Cost)>,
    boxes: &[Area],
    room: Extent,
) -> Vec<Stroke> {
    let mut sheet = Sheet { boxes, room, inked: HashMap::new(), reserved: HashSet::new() };
    for (stroke, _) in &strokes {
        sheet.draw(stroke, graph.is_directed());
    }
    // A short stroke has the fewest places for its label, so it chooses first.
    strokes.sort_by_key(|(stroke, _)| stroke.points.len());
    let with_label = |(stroke, cost): (Stroke, Cost)| {
        let cost = if graph.is_weighted() { cost.to_string() } else { String::new() };
        let text = if stroke.from == stroke.to { format!("↺{cost}") } else { cost };
        if text.is_empty() {
            return stroke;
        }
        let spot = sheet.place_label(&stroke, text.chars().count());
        Stroke { label: spot.map(|spot| (text, spot)), ..stroke }
    };
    strokes.into_iter().map(with_label).collect()
}

impl Sheet<'_> {
    fn draw(&mut self, stroke: &Stroke, has_arrowheads: bool) {
        let spots = spots(&stroke.points);
        for &spot in &spots {
            *self.inked.entry(spot).or_default() += 1;
        }
        if has_arrowheads {
            self.reserved.extend(spots.last());
            if stroke.is_two_way {
                self.reserved.extend(spots.first());
            }
        }
    }

    /// Reserves the best place for a label of `length` characters, and returns where it begins.
    fn place_label(&mut self, stroke: &Stroke, length: usize) -> Option<Spot> {
        let length = i32::try_from(length).ok()?;
        let own = spots(&stroke.points);
        let places = if own.is_empty() {
            places_round(self.boxes[stroke.from.index()], length)
        } else {
            places_along(&own, length)
        };
        let (_, first) = places
            .into_iter()
            .filter(|&(_, first)| row(first, length).all(|spot| self.is_free(spot)))
            .min_by_key(|&(penalty, first)| penalty + self.crowding(first, length, &own))?;
        self.reserved.extend(row(first, length));
        Some(first)
    }

    fn is_free(&self, spot: Spot) -> bool {
        self.room.contains(spot)
            && !self.reserved.contains(&spot)
            && !self.boxes.iter().any(|area| area.contains(spot))
    }

    /// The penalty for what lies under and round a label that begins at `(x, y)`. The characters of its
    /// `own` stroke do not count.
    fn crowding(&self, (x, y): Spot, length: i32, own: &[Spot]) -> usize {
        let other_strokes = |spot: Spot| {
            self.inked.get(&spot).map_or(0, |count| count - u32::from(own.contains(&spot))) as usize
        };
        let with_margins = || row((x - 1, y), length + 2);
        let above_and_below = row((x, y - 1), length).chain(row((x, y + 1), length));
        let touching = with_margins().filter(|&spot| !self.is_free(spot)).count();
        let hidden: usize = row((x, y), length).map(other_strokes).sum();
        let near: usize = above_and_below.chain(with_margins()).map(other_strokes).sum();
        TOUCHING * touching + HIDING * hidden + NEAR_ANOTHER * near
    }
}

/// The `length` characters from `(x, y)` to the right.
fn row((x, y): Spot, length: i32) -> impl Iterator<Item = Spot> {
    (x..x + length).map(move |x| (x, y))
}

/// Where a label may begin on a `stroke` or next to it, each with its penalty.
fn places_along(stroke: &[Spot], length: i32) -> Vec<(usize, Spot)> {
    let mut places = Vec::new();
    for (index, &(x, y)) in stroke.iter().enumerate() {
        let from_middle = (2 * index + 1).abs_diff(stroke.len());
        for shift in 0..length {
            let off_centre = (2 * shift + 1).abs_diff(length) as usize;
            places.push((from_middle + off_centre, (x - shift, y)));
        }
        for y in [y - 1, y + 1] {
            places.push((from_middle + OFF_THE_STROKE, (x - length / 2, y)));
        }
    }
    places
}

/// The same for a stroke with no line: right of a box, left of it, above it and below it.
fn places_round(area: Area, length: i32) -> Vec<(usize, Spot)> {
    let Area { x, y, extent: Extent { width, height } } = area;
    let (middle, centred) = (y + (height - 1) / 2, x + (width - length) / 2);
    let firsts =
        [(x + width, middle), (x - length, middle), (centred, y - 1), (centred, y + height)];
    firsts.map(|first| (0, first)).into()
}
