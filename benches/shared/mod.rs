//! The clock, the mazes and the textbook search that the benchmarks share.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use mazewave::maze::{Kind, Maze, Size, generate};

pub fn square(kind: Kind, side: usize, seed: u64) -> Maze {
    generate(kind, Size::new(1, side, side).expect("within the limit"), seed).expect("large enough")
}

/// The fastest time, in seconds, of each of `N` kinds of work. They take turns, so that a slow
/// spell of the machine slows all alike: at least three rounds, and for at least a second.
pub fn side_by_side<const N: usize>(mut work: impl FnMut(usize)) -> [f64; N] {
    let (began, mut rounds, mut fastest) = (Instant::now(), 0, [f64::INFINITY; N]);
    while rounds < 3 || began.elapsed() < Duration::from_secs(1) {
        for (kind, time) in fastest.iter_mut().enumerate() {
            let start = Instant::now();
            work(kind);
            *time = time.min(start.elapsed().as_secs_f64());
        }
        rounds += 1;
    }
    fastest
}

/// A flat array, a `VecDeque`, and a parent array that doubles as the visited set.
#[expect(clippy::cast_possible_truncation, reason = "32-bit entries are the textbook's best case")]
pub fn textbook(
    rows: usize,
    cols: usize,
    is_wall: impl Fn(usize) -> bool,
    start: usize,
    goal: usize,
) -> Vec<usize> {
    let mut parent = vec![u32::MAX; rows * cols];
    let mut queue = VecDeque::from([start as u32]);
    parent[start] = start as u32;
    while let Some(here) = queue.pop_front() {
        if here as usize == goal {
            let back = |&cell: &usize| (cell != start).then(|| parent[cell] as usize);
            let mut path: Vec<usize> = std::iter::successors(Some(goal), back).collect();
            path.reverse();
            return path;
        }
        let (row, col) = (here as usize / cols, here as usize % cols);
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if row < rows && col < cols {
                let next = row * cols + col;
                if !is_wall(next) && parent[next] == u32::MAX {
                    parent[next] = here;
                    queue.push_back(next as u32);
                }
            }
        }
    }
    Vec::new()
}
