//! Collects what a child process writes to a pipe.
//!
//! EOF on the pipe does not mark the end of the output, since a process that the child left
//! behind may hold it open. So once the child has ended, a marker is written after its output.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::thread::{self, JoinHandle};

/// The limit for each of standard output and standard error.
pub const MAX_OUTPUT_BYTES: usize = 16 << 20;
/// No text has these bytes. A write this short to a pipe is atomic.
const END_MARKER: &[u8] = b"\0\xff\0mazewave: end of output\0\xff\0";

pub struct Capture {
    writer: PipeWriter,
    reader_thread: JoinHandle<Vec<u8>>,
}

impl Capture {
    pub fn start() -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        let reader_thread = thread::Builder::new().spawn(|| read_until_marker(reader))?;
        Ok(Self { writer, reader_thread })
    }

    pub fn clone_writer(&self) -> io::Result<PipeWriter> {
        self.writer.try_clone()
    }

    /// Whether the output has passed `MAX_OUTPUT_BYTES`, which closes the pipe.
    pub fn has_overflowed(&self) -> bool {
        self.reader_thread.is_finished()
    }

    /// The output so far. It is longer than `MAX_OUTPUT_BYTES` if it overflowed.
    pub fn finish(mut self) -> Vec<u8> {
        // This fails only if the reader has stopped already.
        let _ = self.writer.write_all(END_MARKER);
        self.reader_thread.join().unwrap_or_default()
    }
}

fn read_until_marker(mut reader: PipeReader) -> Vec<u8> {
    let (mut output, mut buffer) = (Vec::new(), vec![0; 1 << 16]);
    while output.len() <= MAX_OUTPUT_BYTES + END_MARKER.len() {
        let searched = output.len().saturating_sub(END_MARKER.len());
        match reader.read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => break,
            Ok(count) => output.extend(&buffer[..count]),
        }
        if let Some(offset) = memchr::memmem::find(&output[searched..], END_MARKER) {
            output.truncate(searched + offset);
            break;
        }
    }
    output
}
