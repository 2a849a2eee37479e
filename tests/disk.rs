//! Writing to what is not simply a file of one's own: links, open files, rights and limits.
#![cfg(unix)]

mod common;

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::process::Command;

use common::shell::{PROGRAM, Shell};

const GENERATE: &str = "generate open --size 3x3 --seed 1";

#[test]
fn a_file_that_the_shell_opened_is_written_as_it_was_opened() {
    let shell = Shell::new();
    let maze = shell.run(GENERATE).out;
    symlink("/dev/stdout", shell.path("link")).unwrap();
    symlink("/dev/fd", shell.path("folder")).unwrap();
    let mut names = vec![
        ("/dev/stdout", 1),
        ("/dev/stderr", 2),
        ("/dev/fd/7", 7),
        ("link", 1),
        ("folder/7", 7),
    ];
    if cfg!(target_os = "linux") {
        names.extend([("/proc/self/fd/7", 7), ("/proc/thread-self/fd/1", 1)]);
    }
    for (name, number) in names {
        for (redirect, kept) in [(">>", "old\n"), (">", "")] {
            shell.write("log", "old\n");
            let ran = shell.script(&format!(
                "exec {number}{redirect}log; echo before >&{number}
                 mazewave {GENERATE} -o {name} && echo after >&{number}"
            ));
            let log = String::from_utf8(shell.read("log")).unwrap();
            assert_eq!(log, format!("{kept}before\n{maze}after\n"), "{name} {redirect} {ran:?}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_another_program_has_open_is_added_to() {
    let shell = Shell::new();
    shell.script(&format!("exec 7>>log; echo old >&7; mazewave {GENERATE} -o /proc/$$/fd/7; :"));
    assert_eq!(shell.read("log"), format!("old\n{}", shell.run(GENERATE).out).as_bytes());
}

#[test]
fn a_file_that_the_shell_opened_for_reading_is_not_written() {
    let shell = Shell::new();
    shell.write("input", "old");
    assert_eq!(shell.script(&format!("mazewave {GENERATE} -o /dev/stdin < input")).code, 2);
    assert_eq!(shell.read("input"), b"old");
}

#[test]
fn a_link_to_nothing_stays_a_link_and_gets_an_ordinary_file() {
    let shell = Shell::new();
    fs::create_dir(shell.path("sub")).unwrap();
    symlink("sub/second", shell.path("first")).unwrap();
    symlink("absent.txt", shell.path("sub/second")).unwrap();
    assert_eq!(shell.script(&format!("umask 022; mazewave {GENERATE} -o first")).code, 0);
    assert!(shell.path("first").is_symlink() && shell.path("sub/second").is_symlink());
    assert_eq!(shell.read("sub/absent.txt"), shell.run(GENERATE).out.as_bytes());
    assert_eq!(fs::metadata(shell.path("first")).unwrap().mode() & 0o777, 0o644);
}

#[test]
fn a_link_that_can_lead_to_no_file_is_an_error() {
    let shell = Shell::new();
    for (link, target) in [("loop", "loop"), ("astray", "no/such/folder")] {
        symlink(target, shell.path(link)).unwrap();
        shell.refuses(&format!("{GENERATE} -o {link}"), "cannot write");
        assert!(shell.path(link).is_symlink());
    }
}

#[test]
fn a_file_that_the_user_may_not_write_is_not_replaced() {
    const NOBODY: u32 = 65534;
    let shell = Shell::new();
    shell.write("theirs.txt", "old");
    // Its group may write it, but its owner may not.
    fs::set_permissions(shell.path("theirs.txt"), Permissions::from_mode(0o464)).unwrap();
    let mut command = Command::new(PROGRAM);
    // Root may write anything, so it hands the folder and a copy of the program to another user.
    if rustix::process::geteuid().is_root() {
        assert_eq!(shell.script(&format!("cp '{PROGRAM}' copy && chmod 755 copy")).code, 0);
        for name in [".", "theirs.txt"] {
            chown(shell.path(name), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        command = Command::new(shell.path("copy"));
        command.uid(NOBODY).gid(NOBODY);
    }
    let ran = shell.finish(command.args(GENERATE.split(' ')).args(["-o", "theirs.txt"]), "");
    assert!(ran.code == 2 && ran.err.contains("Permission denied"), "{ran:?}");
    assert_eq!(shell.read("theirs.txt"), b"old");
}

#[test]
fn a_limit_on_the_size_of_files_is_an_ordinary_error() {
    let shell = Shell::new();
    shell.write("old.png", "old");
    for arguments in [
        "generate open --size 99x99 --seed 1 -o old.png",
        "export garden -o old.png",
        "trace forty > out.txt",
    ] {
        let ran = shell.script(&format!("ulimit -f 2; mazewave {arguments}"));
        assert!(ran.code == 2 && ran.err.contains("too large"), "{arguments}: {ran:?}");
        assert_eq!(shell.read("old.png"), b"old");
    }
    assert_eq!(shell.names(), ["old.png", "out.txt"]);
}

#[test]
fn worksheet_replaces_only_a_key() {
    let shell = Shell::new();
    assert_eq!(shell.run("worksheet tiny -o questions.html").code, 0);
    for content in [b"<p>My answers</p>".to_vec(), shell.read("questions.html")] {
        shell.write("week-key.html", &content);
        shell.refuses("worksheet tiny -o week.html", "week-key.html exists");
        assert!(shell.read("week-key.html") == content && !shell.path("week.html").exists());
    }
    for options in ["--lang zh --title <b>", "--copies 2", "campus"] {
        assert_eq!(shell.run(&format!("worksheet -o questions.html {options}")).code, 0);
    }
}
