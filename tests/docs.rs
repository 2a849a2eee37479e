//! Holds the manual to the program: its keys are the key table's, and its commands run.

mod common;

use std::path::Path;

use mazewave::app::{Binding, Context, bindings};
use mazewave::history::{Moment, Reach, Run};
use mazewave::maze::Cell;
use mazewave::search::{Algo, Rules};
use mazewave::words::Lang;

const CONTEXTS: [Context; 4] = [Context::Watch, Context::Edit, Context::Predict, Context::Read];

fn page(name: &str) -> String {
    let text = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name));
    text.unwrap().replace("\r\n", "\n")
}

fn pages() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").read_dir().unwrap();
    let docs = folder.map(|entry| format!("docs/{}", entry.unwrap().file_name().display()));
    docs.chain(["README.md".into()]).collect()
}

fn row(binding: &Binding, lang: Lang) -> String {
    format!("| `{}` | {} |", binding.label(), (binding.help)(lang))
}

/// The rows of each table that has this heading.
fn tables(page: &str, heading: &str) -> Vec<Vec<String>> {
    let rows =
        |rest: &str| rest.lines().skip(2).take_while(|l| !l.is_empty()).map(String::from).collect();
    page.split(heading).skip(1).map(rows).collect()
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

#[test]
fn the_documented_keys_are_the_key_table() {
    let table =
        |context, lang| bindings(context).map(|binding| row(binding, lang)).collect::<Vec<_>>();
    assert_eq!(
        tables(&page("docs/keys.md"), "| key | action |"),
        CONTEXTS.map(|c| table(c, Lang::En))
    );
    for (name, heading, lang) in
        [("README.md", "| key | action |", Lang::En), ("docs/zh.md", "| 按键 | 作用 |", Lang::Zh)]
    {
        for row in &tables(&page(name), heading)[0] {
            assert!(table(Context::Watch, lang).contains(row), "{name}: {row}");
        }
    }
}

#[test]
fn the_readme_lists_every_page() {
    let readme = page("README.md");
    assert!(
        pages().iter().all(|name| name == "README.md" || readme.contains(&format!("]({name})")))
    );
}

#[test]
fn no_page_has_a_section_twice() {
    for name in pages() {
        let (page, mut seen) = (page(&name), std::collections::HashSet::new());
        for heading in page.lines().filter(|line| line.starts_with("## ")) {
            assert!(seen.insert(heading), "{name}: {heading}");
        }
    }
}

#[test]
fn the_documented_lesson_opens() {
    let shell = common::shell::Shell::new();
    shell.write("lesson.toml", blocks(&page("docs/teaching.md"), "toml")[0]);
    assert_eq!(shell.run("lesson lesson.toml").code, 0);
}

#[test]
fn the_documented_graph_opens() {
    let ran = common::shell::Shell::new()
        .pipe(blocks(&page("docs/graphs.md"), "graph")[0], "solve - --json");
    assert!(ran.out.contains(r#""cost":5,"#) && ran.out.contains("3 nodes"), "{ran:?}");
}

#[cfg(unix)]
#[test]
fn the_documented_commands_run() {
    let shell = common::shell::Shell::new();
    let pages: Vec<String> = pages().iter().map(|name| page(name)).collect();
    let help = shell.run("--help").out;
    let examples = help.split_once("Examples:\n").unwrap().1.lines();
    let examples = examples.filter_map(|line| line.trim().split("  ").next());
    let documented = pages.iter().flat_map(|page| blocks(page, "sh")).flat_map(str::lines);
    let commands: Vec<&str> = documented.chain(examples).collect();
    assert!(commands.len() > 40);
    for command in commands {
        let mut ran = shell.script(command);
        if let Some((_, file)) = command.split_once(" > ").filter(|_| ran.code == 1) {
            ran.out = String::from_utf8(shell.read(file.trim())).unwrap();
        }
        // The manual shows the verdict on wrong homework too. Any other command must succeed.
        let judges = [" check ", " test ", "--trace"].iter().any(|it| command.contains(it));
        assert!(
            ran.code == 0
                || judges
                    && ran.code == 1
                    && ["Wrong", "wrong", "Failed on", "有误"]
                        .iter()
                        .any(|it| ran.out.contains(it)),
            "{command}: {ran:?}"
        );
    }
}

#[test]
fn the_readme_shows_the_loop_as_it_is_written() {
    let (readme, source) = (page("README.md"), page("src/search/bfs.rs"));
    let shown: Vec<&str> = blocks(&readme, "rust")[0].lines().map(str::trim).collect();
    let written: Vec<&str> = source.lines().map(str::trim).collect();
    assert!(shown.len() > 8 && written.windows(shown.len()).any(|lines| lines == shown));
}

#[test]
fn the_documented_log_is_what_a_search_logs() {
    let architecture = page("docs/architecture.md");
    let maze = common::player::maze(blocks(&architecture, "maze")[0]);
    let mut run = Run::new(&maze, Algo::Bfs, &Rules::default(), usize::MAX);
    run.advance(usize::MAX);
    let end = run.frame(Moment::END);
    let reached = maze.size().cells().filter_map(|cell| Some((cell, end.reach(maze.node(cell))?)));
    let mut entries: Vec<_> = reached.collect();
    entries.sort_by_key(|(_, reach)| reach.taken_at.unwrap_or(usize::MAX));
    let row = |&(cell, reach): &(Cell, Reach)| {
        let (node, coords) = (maze.node(cell), maze.size().coords(cell));
        let taken = reach.taken_at.map_or("never".into(), |step| step.to_string());
        let (node, distance) = (node.index(), reach.distance.unwrap());
        format!("| {node}, the cell {coords} | {distance} | {} | {taken} |", reach.added_at)
    };
    let documented = &tables(&architecture, "| node | distance | added | taken |")[0];
    assert_eq!((run.known_steps(), documented), (3, &entries.iter().map(row).collect()));
}

#[test]
fn every_source_file_that_the_architecture_names_exists() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let walk = |folder| walkdir::WalkDir::new(root.join(folder)).into_iter().flatten();
    let files: Vec<_> =
        walk("src").chain(walk("tests")).map(walkdir::DirEntry::into_path).collect();
    let architecture = page("docs/architecture.md");
    let is_a_source =
        |text: &&str| text.strip_suffix(".rs").is_some_and(|stem| !stem.ends_with("NAME"));
    let named: Vec<&str> = architecture.split('`').filter(is_a_source).collect();
    assert!(named.contains(&"bfs.rs"));
    for name in named {
        assert!(files.iter().any(|file| file.ends_with(name)), "{name}");
    }
}
