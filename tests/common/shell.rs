//! The real program, run in a folder of its own.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mazewave");

pub struct Shell(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Shell {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// `arguments` are split at spaces.
    pub fn run(&self, arguments: &str) -> Ran {
        self.pipe("", arguments)
    }

    pub fn pipe(&self, input: &str, arguments: &str) -> Ran {
        self.finish(Command::new(PROGRAM).args(arguments.split_whitespace()), input)
    }

    /// Runs `script` in `sh`, where `mazewave` is the program.
    pub fn script(&self, script: &str) -> Ran {
        let folder = std::path::Path::new(PROGRAM).parent().unwrap().display();
        let script = format!("PATH='{folder}':$PATH; export TMPDIR=$PWD; {script}");
        self.finish(Command::new("sh").args(["-c", &script]), "")
    }

    /// The names in the folder, in order.
    pub fn names(&self) -> Vec<String> {
        let entries = self.0.path().read_dir().unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn finish(&self, command: &mut Command, input: &str) -> Ran {
        command.current_dir(self.0.path()).env("LANGUAGE", "en").env("LC_ALL", "en_US.UTF-8");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // A program that refuses its arguments never reads.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Ran { code: output.status.code().unwrap(), out, err }
    }

    /// Checks that the program exits with 2, prints nothing, and complains with `wanted`.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, wanted: &str) {
        let ran = self.run(arguments);
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(wanted), "{ran:?}");
    }
}
