//! Maze files, read through the public interface: a small test for each rule, and round trips.

mod arrays;
mod audit;
mod costs;
mod drawn;
mod dressed;
mod ends;
mod graphs;
mod lattices;
mod limits;
mod picture_doubts;
mod pictures;
mod rooms;
mod round_trip;
mod rows;
mod surroundings;

use mazewave::format::{self, Hints, MazeReading, ReadError, Reading};
use mazewave::maze::Maze;
use mazewave::words::Lang;
use mazewave::world::World;
use proptest::test_runner::{Config, RngSeed};

/// So many cases from a fixed seed. `PROPTEST_CASES` asks for more.
fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    Config {
        cases,
        max_shrink_iters: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Hints from flags, such as `--wall 0 --start 1,2`.
fn hints(flags: &str) -> Hints {
    let switches = ["--costs", "--graph", "--directed"];
    let [costs, graph, directed] = switches.map(|flag| flags.contains(flag));
    let mut hints = Hints { costs, graph: graph || directed, directed, ..Hints::default() };
    for pair in
        flags.split_whitespace().filter(|it| !switches.contains(it)).collect::<Vec<_>>().chunks(2)
    {
        match *pair {
            ["--wall", symbols] => hints.wall = Some(symbols.to_owned()),
            ["--floors", count] => hints.floors = Some(count.parse().unwrap()),
            ["--start", coords] => hints.starts.push(coords.parse().unwrap()),
            ["--goal", coords] => hints.goals.push(coords.parse().unwrap()),
            _ => panic!("no such flag: {pair:?}"),
        }
    }
    hints
}

fn written(maze: &Maze) -> String {
    let mut bytes = Vec::new();
    format::write(maze, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The maze on one line, with `/` for each line end, and how it was read; or else the error.
fn outcome(file: &[u8], flags: &str) -> Result<(String, String), String> {
    let (maze, reading) =
        read_maze(file, &hints(flags)).map_err(|error| Lang::En.refusal(&error))?;
    Ok((written(&maze).trim_end().replace('\n', "/"), Lang::En.read_as(&Reading::Maze(reading))))
}

#[track_caller]
fn reads(file: impl AsRef<[u8]>, flags: &str, maze: &str) {
    let found = outcome(file.as_ref(), flags).map(|(maze, _)| maze);
    assert_eq!(found.as_deref(), Ok(maze), "{:?}", String::from_utf8_lossy(file.as_ref()));
}

#[track_caller]
fn says(file: impl AsRef<[u8]>, flags: &str, words: &str) {
    let (_, read_as) = outcome(file.as_ref(), flags).unwrap();
    assert!(read_as.contains(words), "{read_as}");
}

#[track_caller]
fn refuses(file: impl AsRef<[u8]>, flags: &str, words: &str) {
    let outcome = outcome(file.as_ref(), flags);
    let file = String::from_utf8_lossy(file.as_ref());
    assert!(outcome.as_ref().is_err_and(|error| error.contains(words)), "{file:?}: {outcome:?}");
}

/// Reads a file that is to be a maze.
fn read_maze(input: impl std::io::Read, hints: &Hints) -> Result<(Maze, MazeReading), ReadError> {
    match format::read(input, hints)? {
        (World::Maze(maze), Reading::Maze(reading)) => Ok((Maze::clone(&maze), reading)),
        (_, reading) => panic!("it was read as {reading:?}"),
    }
}
