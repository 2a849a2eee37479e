//! Measures a drawing: how wide its walls and corridors are, and where its grid's lines run.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::plane::{Area, Dot, Plane};

/// The usual widths in pixels.
#[derive(Clone, Copy)]
pub struct Widths {
    pub wall: usize,
    pub corridor: usize,
}

impl Widths {
    /// The shortest of the common runs of dark pixels, and of light ones.
    pub fn measure(dots: &Plane<Dot>, area: &Area) -> Option<Self> {
        /// So many rows and columns are measured.
        const LINES: usize = 97;
        /// A length is common if it has one run for so many of the commonest.
        const COMMON: usize = 4;
        // For light runs and for dark ones: how many there are of each length.
        let mut counts = [BTreeMap::new(), BTreeMap::new()];
        for axis in [0, 1] {
            let across = &area.0[1 - axis];
            let lines = LINES.min(across.len());
            for at in (0..lines).map(|line| across.start + line * across.len() / lines) {
                let line = Area::on(axis, area.0[axis].clone(), at..at + 1);
                let line: Vec<bool> =
                    dots.rows(&line).flatten().map(|&dot| dot == Dot::Dark).collect();
                let runs: Vec<&[bool]> = line.chunk_by(|one, next| one == next).collect();
                // The runs at the ends may be a margin, or a bolder outer wall.
                for run in runs.iter().take(runs.len() - 1).skip(1) {
                    *counts[usize::from(run[0])].entry(run.len()).or_insert(0) += 1;
                }
            }
        }
        let [corridor, wall] = counts.map(|counts: BTreeMap<usize, usize>| {
            let most = counts.values().max()?;
            let shortest = *counts.iter().find(|(_, count)| *count * COMMON >= *most)?.0;
            // Scaling leaves some runs a pixel longer than others.
            let near = counts.range(shortest..=shortest + usize::from(shortest > 1));
            near.max_by_key(|&(length, count)| (count, Reverse(length))).map(|it| *it.0)
        });
        Some(Self { wall: wall?, corridor: corridor? })
    }
}

/// Where an area changes between light and dark, counted for each of its columns, or each row.
pub struct Edges {
    /// How many of its pixels are dark, and come after a light one.
    pub rises: Vec<u32>,
    /// How many are light, and come after a dark one.
    pub falls: Vec<u32>,
}

impl Edges {
    /// Those of the columns, and those of the rows. The area's own border is no edge.
    pub fn count(dots: &Plane<Dot>, area: &Area) -> [Self; 2] {
        let [mut columns, mut rows] = area
            .0
            .clone()
            .map(|range| Self { rises: vec![0; range.len()], falls: vec![0; range.len()] });
        let darkens = |from: Dot, to: Dot| u32::from((from == Dot::Light) && (to == Dot::Dark));
        let mut above: &[Dot] = &[];
        for (y, row) in dots.rows(area).enumerate() {
            let counts = columns.rises[1..].iter_mut().zip(&mut columns.falls[1..]);
            for ((rises, falls), (&left, &right)) in counts.zip(row.iter().zip(&row[1..])) {
                *rises += darkens(left, right);
                *falls += darkens(right, left);
            }
            rows.rises[y] = above.iter().zip(row).map(|(&up, &down)| darkens(up, down)).sum();
            rows.falls[y] = above.iter().zip(row).map(|(&up, &down)| darkens(down, up)).sum();
            above = row;
        }
        [columns, rows]
    }
}

/// The places where `votes` reach `least`, and beat all others nearer than `spacing`.
pub fn peaks(votes: &[u32], least: usize, spacing: usize) -> Vec<usize> {
    let mut places: Vec<usize> =
        (0..votes.len()).filter(|&at| votes[at] as usize >= least.max(1)).collect();
    places.sort_by_key(|&at| Reverse(votes[at]));
    let mut is_beaten = vec![false; votes.len()];
    places.retain(|&at| {
        let is_peak = !is_beaten[at];
        if is_peak {
            let near =
                at.saturating_sub(spacing.saturating_sub(1))..(at + spacing).min(votes.len());
            is_beaten[near].fill(true);
        }
        is_peak
    });
    places.sort_unstable();
    places
}

/// Completes the `lines` of a grid with those that no wall shows. `None` unless they are evenly
/// spaced. The pitch is about `guess`, unless the picture was stretched.
pub fn fill_in(lines: &[usize], guess: usize) -> Option<Vec<usize>> {
    /// So many gaps are enough to trust their median.
    const ENOUGH: usize = 4;
    let mut gaps: Vec<usize> = lines.windows(2).map(|pair| pair[1] - pair[0]).collect();
    gaps.sort_unstable();
    let median = *gaps.get(gaps.len() / 2)?;
    let is_near = |gap: usize, to: usize| gap.abs_diff(to) <= 1.max(to / 4);
    let guess = if gaps.len() >= ENOUGH && is_near(gaps[0], median) { median } else { guess };
    // The pitch is the fraction `length / parts`, so that it stays exact across a long gap.
    gaps.retain(|&gap| is_near(gap, guess));
    let (length, parts) =
        if gaps.is_empty() { (guess, 1) } else { (gaps.iter().sum(), gaps.len()) };
    let mut filled = vec![lines[0]];
    for pair in lines.windows(2) {
        let gap = pair[1] - pair[0];
        // The gap divided by the pitch, rounded to the nearest whole number.
        let steps = ((2 * gap * parts + length) / (2 * length)).max(1);
        // It may be off by a quarter of the pitch, or by a pixel. Both sides are times `parts`.
        let error = (gap * parts).abs_diff(steps * length);
        let one_pixel = if guess > 1 { parts } else { 0 };
        if error > (length / 4).max(one_pixel) {
            return None;
        }
        filled.extend((1..=steps).map(|step| pair[0] + (gap * step + steps / 2) / steps));
    }
    Some(filled)
}
