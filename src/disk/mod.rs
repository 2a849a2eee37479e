//! Writes a file so that it is either wholly new or wholly as it was.

mod links;

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use links::Destination;

/// Large enough that a huge maze takes few calls to the system.
const BUFFER_BYTES: usize = 1 << 16;

/// Replaces the file at `path`, or the one that it links to, with what `write` writes. A device, a
/// pipe or a file that the shell has opened, such as `/dev/stdout`, is written to instead.
///
/// # Errors
/// If the user may not write the file, or writing fails.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    match links::follow(path)? {
        Destination::Stream(mut stream) => buffered(&mut stream, write),
        Destination::File(path) => {
            // Renaming over a file needs no right to write it, so we first ask for that right.
            match File::options().write(true).open(&path) {
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ => {}
            }
            let mut file = AtomicWriteFile::open(path)?;
            buffered(&mut file, write)?;
            file.commit()
        }
    }
}

/// Writes a new file at `path`. If that fails, no part of it is left.
///
/// # Errors
/// [`ErrorKind::AlreadyExists`] if anything has that name, even a link; or if writing fails.
pub fn create(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let written = buffered(&mut file, write).and_then(|()| file.sync_all());
    drop(file);
    written.inspect_err(|_| drop(fs::remove_file(path)))
}

/// Whether [`replace`] would destroy a regular file at `path` whose content `is_own` does not
/// recognise. A file that cannot be read is not recognised.
pub fn is_foreign_file(path: &Path, is_own: impl FnOnce(&[u8]) -> bool) -> bool {
    path.is_file() && !fs::read(path).is_ok_and(|content| is_own(&content))
}

/// Makes a write beyond `ulimit -f` fail like any other. By default it kills the program.
pub fn survive_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

fn buffered(
    file: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, file);
    write(&mut out).and_then(|()| out.flush())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.txt");
        fs::write(&path, "old").unwrap();
        let half = |out: &mut dyn Write| {
            out.write_all(&vec![b'#'; 1 << 20])?;
            Err(io::Error::other("the disk is full"))
        };
        assert!(replace(&path, half).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("maze.txt"), folder.path().join("link.txt"));
        fs::write(&file, "old").unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        replace(&link, |out| out.write_all(b"new")).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&file).unwrap(), "new");
    }
}
