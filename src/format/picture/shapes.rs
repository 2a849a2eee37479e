//! Finds the connected shapes of a picture, by union-find over the runs of each row.

use std::ops::Range;

use super::plane::{Area, Plane, Point, count_if};

/// Pixels side by side in one row.
#[derive(Clone, Copy)]
struct Run {
    y: u32,
    start: u32,
    end: u32,
    /// At first an earlier run of the same shape, or itself. In the end, the number of its shape.
    link: u32,
}

#[derive(Clone)]
pub struct Shape {
    pub area: Area,
    pub pixels: usize,
    pub runs: usize,
    /// The lengths of its first run and of its last.
    pub first_run: usize,
    pub last_run: usize,
}

impl Shape {
    /// Whether it is like a dot or a square, and not like an arrow or a letter: it fills two thirds
    /// of its rectangle, which is at most twice as long as it is wide.
    pub fn is_solid(&self) -> bool {
        self.pixels * 3 >= self.area.size() * 2
            && self.area.longer_side() <= 2 * self.area.shorter_side()
    }
}

pub struct Shapes {
    pub shapes: Vec<Shape>,
    runs: Vec<Run>,
}

/// Whether pixels that meet only at a corner are joined.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Corners {
    Join,
    Part,
}

#[expect(clippy::cast_possible_truncation, reason = "a picture has fewer than 2³² pixels")]
const fn small(number: usize) -> u32 {
    number as u32
}

impl Shapes {
    /// The shapes of the pixels that are `wanted`, in reading order.
    pub fn new<T: Copy>(plane: &Plane<T>, corners: Corners, wanted: impl Fn(T) -> bool) -> Self {
        let mut runs = linked_runs(plane, corners, wanted);
        let mut shapes = Vec::new();
        for index in 0..runs.len() {
            let (link, area) = (runs[index].link as usize, runs[index].area());
            // Any link but a root's leads to an earlier run, which has its shape's number by now.
            let number = if link == index { shapes.len() } else { runs[link].link as usize };
            runs[index].link = small(number);
            let length = area.size();
            if link == index {
                shapes.push(Shape {
                    area,
                    pixels: length,
                    runs: 1,
                    first_run: length,
                    last_run: length,
                });
            } else {
                let shape = &mut shapes[number];
                shape.area = area.union(&shape.area);
                shape.pixels += length;
                shape.runs += 1;
                shape.last_run = length;
            }
        }
        Self { shapes, runs }
    }

    /// The runs of the shapes that are `wanted`, from the top down: the row and the columns of
    /// each.
    pub fn runs(
        &self,
        wanted: impl Fn(usize) -> bool,
    ) -> impl Iterator<Item = (usize, Range<usize>)> {
        let runs = self.runs.iter().filter(move |run| wanted(run.link as usize));
        runs.map(|run| (run.y as usize, run.start as usize..run.end as usize))
    }

    /// The pixel of shape number `shape` that is nearest to the centre of its rectangle.
    pub fn middle(&self, shape: usize) -> Point {
        let [x, y] = self.shapes[shape].area.centre();
        let pixels =
            self.runs(|it| it == shape).map(|(row, run)| [x.clamp(run.start, run.end - 1), row]);
        pixels.min_by_key(|pixel| pixel[0].abs_diff(x) + pixel[1].abs_diff(y)).unwrap_or([x, y])
    }
}

impl Run {
    fn area(self) -> Area {
        Area([self.start as usize..self.end as usize, self.y as usize..self.y as usize + 1])
    }
}

/// The runs of `wanted` pixels in reading order, each joined to those that it touches above.
fn linked_runs<T: Copy>(
    plane: &Plane<T>,
    corners: Corners,
    wanted: impl Fn(T) -> bool,
) -> Vec<Run> {
    let reach = u32::from(corners == Corners::Join);
    let mut runs: Vec<Run> = Vec::new();
    // The runs of the row above that may still touch one of this row.
    let mut above = 0..0;
    // The columns at which the runs of this row start and end, by turns.
    let mut edges = vec![0; plane.width + 2];
    for (row, y) in plane.pixels.chunks(plane.width).zip(0..) {
        if count_if(row, &wanted) == 0 {
            above = runs.len()..runs.len();
            continue;
        }
        // A maze's pixels change too often for the processor to predict an `if`. So every column is
        // written, and the next overwrites it unless it was an edge.
        let (mut count, mut was_wanted) = (0, false);
        for (&pixel, x) in row.iter().zip(0..) {
            let is_wanted = wanted(pixel);
            edges[count] = x;
            count += usize::from(is_wanted != was_wanted);
            was_wanted = is_wanted;
        }
        // This ends a run that reaches the end of the row. If there is none, it is left over.
        edges[count] = small(row.len());

        let first = runs.len();
        for &[start, end] in edges[..=count].as_chunks().0 {
            let new = runs.len();
            runs.push(Run { y, start, end, link: small(new) });
            above.start +=
                runs[above.clone()].iter().take_while(|it| it.end + reach <= start).count();
            let touched =
                runs[above.clone()].iter().take_while(|it| it.start < end + reach).count();
            for other in above.clone().take(touched) {
                let [one, other] = [new, other].map(|run| root(&mut runs, run));
                runs[one.max(other)].link = small(one.min(other));
            }
        }
        above = first..runs.len();
    }
    runs
}

/// The first run of the shape that `run` belongs to. It halves the way there for the next time.
fn root(runs: &mut [Run], mut run: usize) -> usize {
    while runs[run].link as usize != run {
        runs[run].link = runs[runs[run].link as usize].link;
        run = runs[run].link as usize;
    }
    run
}
