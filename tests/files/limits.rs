//! Input that is no maze, or too much of one.

use std::io::{Read, repeat};

use mazewave::format::{Hints, printable, read};
use mazewave::words::Lang;

use crate::{outcome, refuses};

#[test]
fn a_file_without_a_maze_says_so() {
    for file in ["", "\n \n", ",,,\n"] {
        refuses(file, "", "empty");
    }
    refuses("Hello, world", "", "no maze");
}

#[test]
fn an_endless_stream_is_refused() {
    let error =
        |input: &mut dyn Read| Lang::En.refusal(&read(input, &Hints::default()).unwrap_err());
    assert!(error(&mut repeat(0)).contains("binary"));
    assert!(error(&mut repeat(b'#')).contains("512 MiB"));
}

#[test]
fn a_size_past_the_limit_is_named() {
    refuses("# #".repeat(10_000) + &"\n#".repeat(30_000), "", "too large");
    refuses("4000000000 4000000000 3\nS.E", "", "not the size");
    refuses("[".repeat(100_000), "", "no maze");
}

#[test]
fn an_error_is_short_and_harmless() {
    let long = "\u{1b}[2J\u{202E}".repeat(1000);
    for file in [long.clone(), format!("0 0 0 0\n0 {long} 0 0\n0 0 0 0")] {
        let error = outcome(file.as_bytes(), "").unwrap_err();
        assert!(error.len() < 250 && error == printable(&error), "{error}");
    }
    assert_eq!(
        read(&b"S..\n.\x07.\n..E"[..], &Hints::default()).unwrap_err().position,
        Some((2, 2))
    );
}

#[test]
fn control_and_bidi_characters_become_visible() {
    assert_eq!(printable("迷宫\u{1b}\n\u{9b}\u{202E}"), r"迷宫\u{1b}\n\u{9b}\u{202e}");
}
