//! Finds where a path leads, one link at a time. `canonicalize` will not do: it fails on a link to
//! a file that is not there yet, and it turns `/dev/stdout` into the name of the file behind it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub enum Destination {
    /// A plain file, or the name for a new one. It is no link.
    File(PathBuf),
    /// A device, a pipe, or a file that the shell has opened. It can only be written to.
    Stream(File),
}

pub fn follow(path: &Path) -> io::Result<Destination> {
    // The system is asked first, since it refuses some links: loops, and another user's in /tmp.
    let is_plain = match fs::metadata(path) {
        Ok(found) => found.is_file(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => true,
        Err(error) => return Err(error),
    };
    let mut place = path.to_path_buf();
    for _ in 0..=MOST_LINKS {
        #[cfg(unix)]
        if let Some(open) = descriptor(&place) {
            return open.map(Destination::Stream);
        }
        match fs::read_link(&place) {
            // A relative link starts from its own folder.
            Ok(target) => place = place.parent().unwrap_or(&place).join(target),
            Err(_) if is_plain => return Ok(Destination::File(place)),
            Err(_) => return File::options().write(true).open(path).map(Destination::Stream),
        }
    }
    Err(io::Error::other("too many links"))
}

/// The open file that `path` stands for, if it is one such as `/dev/fd/3`.
#[cfg(unix)]
fn descriptor(path: &Path) -> Option<io::Result<File>> {
    let number: std::os::fd::RawFd = path.file_name()?.to_str()?.parse().ok()?;
    let folder = std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?;
    let is_folder = |name: &str| fs::canonicalize(name).is_ok_and(|real| real == folder);
    if ["/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"].into_iter().any(is_folder) {
        // A copy of the descriptor writes where the shell would. A newly opened file would not.
        let copy = || filedescriptor::FileDescriptor::dup(&number)?.as_file();
        return Some(fs::metadata(path).and_then(|_| copy().map_err(io::Error::other)));
    }
    // Another program's descriptor cannot be copied, so appending to its file is the nearest thing.
    let is_foreign = folder.starts_with("/proc") && folder.ends_with("fd");
    is_foreign.then(|| File::options().append(true).open(path))
}
