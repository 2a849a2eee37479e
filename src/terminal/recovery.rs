//! Keeps unsaved edits in a new file when the player ends without asking the user: the window
//! closes, a signal comes, or the program panics.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::{env, panic};

use crate::app::App;
use crate::disk;
use crate::format::{self, printable};
use crate::maze::Maze;
use crate::words::Lang;

/// In characters. With four bytes to each, the name still fits any file system.
const LONGEST_NAME: usize = 40;

/// It is a static because the panic hook must know.
static UNSAVED: Mutex<Option<Edits>> = Mutex::new(None);

struct Edits {
    name: String,
    maze: Arc<Maze>,
    lang: Lang,
}

fn swap(edits: Option<Edits>) -> Option<Edits> {
    std::mem::replace(&mut UNSAVED.lock().unwrap_or_else(PoisonError::into_inner), edits)
}

/// Takes note of what would be lost if the player ended now.
pub fn remember(app: &App) {
    let App { scene, editor, lang, .. } = app;
    let edits = |maze| Edits { name: scene.name.clone(), maze: Arc::clone(maze), lang: *lang };
    swap(scene.world.maze().filter(|_| editor.unsaved).map(edits));
}

/// The user has agreed to drop the edits.
pub fn forget() {
    swap(None);
}

pub fn rescue_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        report(panic);
        rescue();
    }));
}

/// Writes the edits, if there are any, in the first folder that takes them, and says where.
pub fn rescue() {
    let Some(Edits { name, maze, lang }) = swap(None) else { return };
    let write = |folder: PathBuf| write_new(&folder, &safe_stem(&name), &maze);
    let written = (env::current_dir().and_then(write))
        .or_else(|error| env::home_dir().ok_or(error).and_then(write))
        .or_else(|_| write(env::temp_dir()));
    let sentence = match written {
        Ok(path) => lang.recovered(&path.to_string_lossy()),
        Err(error) => lang.not_recovered(&error.to_string()),
    };
    // The terminal may be gone.
    let _ = writeln!(io::stderr(), "mazewave: {}", printable(&sentence));
}

/// Writes `STEM-recovered.txt` or, if that is taken, `STEM-recovered-2.txt`, and so on.
fn write_new(folder: &Path, stem: &str, maze: &Maze) -> io::Result<PathBuf> {
    for number in 1..=u16::MAX {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        let path = folder.join(format!("{stem}-recovered{suffix}.txt"));
        match disk::create(&path, |mut out| format::write(maze, &mut out)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            written => return written.map(|()| path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// The words of `name` without its extension, joined by hyphens. Nothing in that can name another
/// folder, hide the file, or mean something to a shell.
fn safe_stem(name: &str) -> String {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let words = stem.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        "maze".into()
    } else {
        words.join("-").chars().take(LONGEST_NAME).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_becomes_a_plain_one() {
        for (name, stem) in [
            ("two-exits", "two-exits"),
            ("迷宫_1.txt", "迷宫_1"),
            ("../a b\\c.txt", "a-b-c"),
            ("-rf $(x)\x1b.png", "rf-x"),
            (".txt", "maze"),
            (&"长".repeat(80), &"长".repeat(LONGEST_NAME)),
        ] {
            assert_eq!(safe_stem(name), stem);
        }
    }
}
