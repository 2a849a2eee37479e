//! The judge of students' outputs, against programs that are right and programs that are not.

#[path = "../common/mod.rs"]
mod common;
mod layouts;
mod orders;
mod programs;
mod verdicts;

use mazewave::app::BUILT_INS;
use mazewave::check::{Assignment, Judgement, OutputFormat, Task};
use mazewave::format::{Hints, read};
use mazewave::search::{Algo, Rules};
use mazewave::world::World;

/// A built-in problem by its name, or else the text of a file with `/` for each line break.
fn load_world(source: &str, hints: &Hints) -> World {
    let built_in = BUILT_INS.iter().find(|built_in| built_in.name == source);
    let text = built_in.map_or_else(|| source.replace('/', "\n"), |built_in| built_in.text.into());
    read(text.as_bytes(), hints).unwrap().0
}

fn create_task(source: &str, algo: Algo) -> Task {
    let assignment = Assignment::new(algo, Rules::default()).unwrap();
    assignment.on(load_world(source, &Hints::default()))
}

fn create_components_task(source: &str) -> Task {
    let assignment = Assignment::new(Algo::Bfs, Rules { components: true, ..Rules::default() });
    assignment.unwrap().on(load_world(source, &Hints::default()))
}

/// `output` has `/` for each line break.
fn judge(task: &Task, output: &str) -> Judgement {
    task.judge(output.replace('/', "\n").as_bytes(), &OutputFormat::default())
}
