//! Lists the outputs of a class, so that no student is left out unreported.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::{DirEntry, WalkDir};

use super::load;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Submission {
    pub path: PathBuf,
    /// If not, it is an empty directory, a cycle of links or a special file, and must not be opened.
    pub may_be_opened: bool,
}

/// The submissions that `outputs` name, sorted by path. A directory stands for all the files under it,
/// except hidden ones and the `maze` itself.
pub fn list(outputs: &[PathBuf], maze: &Path) -> Result<Vec<Submission>> {
    let mut submissions = Vec::new();
    for output in outputs {
        let found = if output.is_dir() {
            list_directory(output, maze)
        } else {
            vec![Submission { path: output.clone(), may_be_opened: true }]
        };
        ensure!(
            outputs.len() > 1 || !found.is_empty(),
            "{}: the directory holds no output",
            output.display()
        );
        submissions.extend(
            found.is_empty().then(|| Submission { path: output.clone(), may_be_opened: false }),
        );
        submissions.extend(found);
    }
    submissions.sort();
    submissions.dedup();
    Ok(submissions)
}

fn list_directory(root: &Path, maze: &Path) -> Vec<Submission> {
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let is_maze =
        |path: &Path| path.file_name() == maze.file_name() && load::is_same_file(maze, path);
    let (mut submissions, mut directories) = (Vec::new(), Vec::new());
    for entry in WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_visible) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => directories.push(entry.into_path()),
            Ok(entry) if is_maze(entry.path()) => {}
            Ok(entry) => {
                let may_be_opened = entry.file_type().is_file();
                submissions.push(Submission { path: entry.into_path(), may_be_opened });
            }
            // Opening a broken link, or a directory that cannot be listed, gives the system's reason.
            Err(error) => submissions.extend(error.path().map(|path| Submission {
                path: path.into(),
                may_be_opened: error.loop_ancestor().is_none(),
            })),
        }
    }
    // An empty directory is a student's, unless it is beside an output or inside a reported one.
    let occupied: HashSet<&Path> =
        submissions.iter().flat_map(|submission| submission.path.ancestors()).collect();
    let with_outputs: HashSet<&Path> =
        submissions.iter().filter_map(|submission| submission.path.parent()).collect();
    directories.retain(|directory| {
        let is_student = |parent| {
            occupied.contains(parent) && (parent == root || !with_outputs.contains(parent))
        };
        !occupied.contains(directory.as_path()) && directory.parent().is_some_and(is_student)
    });
    submissions
        .extend(directories.into_iter().map(|path| Submission { path, may_be_opened: false }));
    submissions
}
