//! Holds the source to the shape that `docs/architecture.md` describes.

use std::collections::BTreeMap;
use std::path::Path;

use mazewave::search::Algo;
use regex_lite::Regex;
use strum::VariantArray;

/// The code of each module by its path, such as `ui::panels::code`, without comments and tests.
fn modules() -> BTreeMap<String, String> {
    fn add(file: &Path, module: &str, all: &mut BTreeMap<String, String>) {
        let Ok(entries) = file.read_dir() else {
            let text = std::fs::read_to_string(file).unwrap();
            let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
            let code: Vec<&str> = lines.filter(|line| !line.trim().starts_with("//")).collect();
            all.insert(module[2..].trim_end_matches("::mod").into(), code.join("\n"));
            return;
        };
        for file in entries.map(|entry| entry.unwrap().path()) {
            add(&file, &format!("{module}::{}", file.file_stem().unwrap().display()), all);
        }
    }
    let mut all = BTreeMap::new();
    add(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut all);
    all.retain(|module, _| !["lib", "main"].contains(&module.as_str()));
    all
}

fn layer(module: &str) -> &str {
    module.split("::").next().unwrap()
}

fn parent(module: &str) -> &str {
    module.rsplit_once("::").map_or("", |(parent, _)| parent)
}

/// The modules that `module` declares or names, in a `use` or anywhere else.
fn imports<'a>(module: &str, all: &'a BTreeMap<String, String>) -> Vec<&'a str> {
    // `a::{b, c}` becomes `a::b, a::c`, from the innermost braces out.
    let group = Regex::new(r"([\w:]+::)\{([^{}]*)\}").unwrap();
    let mut code = all[module].clone();
    while let Some(found) = group.captures(&code) {
        let paths = found[2].split(',').map(str::trim).filter(|item| !item.is_empty());
        let paths: Vec<String> = paths.map(|item| format!("{}{item}", &found[1])).collect();
        code = code.replace(&found[0], &paths.join(", "));
    }
    let paths = Regex::new(r"\b(crate::|super::|mod )([\w:]+)").unwrap();
    let named = paths.captures_iter(&code).filter_map(|found| {
        let path = match &found[1] {
            "crate::" => format!("{}::", &found[2]),
            "super::" => format!("{}::{}::", parent(module), &found[2]),
            _ => format!("{module}::{}::", &found[2]),
        };
        all.keys().rfind(|known| path.trim_start_matches("::").starts_with(&format!("{known}::")))
    });
    named.map(String::as_str).collect()
}

#[test]
fn each_layer_imports_only_from_those_below_it() {
    let table = include_str!("../docs/architecture.md").split("| module | job |").nth(1).unwrap();
    let layers: Vec<&str> = table.lines().skip(2).map_while(|row| row.split('`').nth(1)).collect();
    let depth = |module| layers.iter().position(|&known| known == layer(module)).expect(module);
    let all = modules();
    assert!(imports("cli::export", &all).contains(&"disk"));
    for (module, code) in &all {
        for imported in imports(module, &all) {
            assert!(depth(imported) >= depth(module), "{module} imports {imported}");
        }
        let is_pure = depth(module) >= depth("app");
        for outside in ["ratatui", "crossterm", "Instant", "std::fs"] {
            assert!(!is_pure || !code.contains(outside), "{module} uses {outside}");
        }
        assert!(layer(module) == "cli" || !code.contains("clap"), "{module} uses clap");
    }
}

#[test]
fn no_imports_go_round_in_a_circle() {
    let all = modules();
    let is_held =
        |module: &&String| ["cli", "ui", "search", "check", "tester"].contains(&layer(module));
    let mut left: BTreeMap<&str, Vec<&str>> =
        all.keys().filter(is_held).map(|module| (module.as_str(), imports(module, &all))).collect();
    assert!(left["cli::args"].contains(&"cli::solve"));
    // A topological sort: what cannot be taken away is in a circle, or leads to one.
    while let Some((&free, _)) =
        left.iter().find(|(_, imported)| !imported.iter().any(|it| left.contains_key(it)))
    {
        left.remove(free);
    }
    assert!(left.is_empty(), "{left:#?}");
}

#[test]
fn the_player_and_its_pictures_name_no_search() {
    for (module, code) in modules() {
        let is_held =
            ["history", "app", "ui", "export", "terminal", "words"].contains(&layer(&module));
        for algo in Algo::VARIANTS.iter().filter(|_| is_held && module != "words::searches") {
            let names = [format!("Algo::{algo:?}"), format!("\"{}\"", algo.name())];
            assert!(!names.iter().any(|name| code.contains(name)), "{module} names {algo:?}");
        }
    }
}
