//! Exported pictures, decoded again.

mod common;

use common::shell::Shell;

/// It must succeed, or a test would go on to read the file of an earlier export.
fn export(shell: &Shell, arguments: &str) {
    let ran = shell.run(&format!("export {arguments}"));
    assert_eq!(ran.code, 0, "{ran:?}");
}

/// The width, and the pixels as red, green and blue.
fn png(bytes: &[u8]) -> (u32, Vec<u8>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut pixels).unwrap().width, pixels)
}

/// Each frame's delay, and the picture that they leave.
fn gif(bytes: &[u8]) -> (Vec<u16>, Vec<u8>) {
    let mut decoder = gif::DecodeOptions::new().read_info(bytes).unwrap();
    let width = usize::from(decoder.width());
    let (mut delays, mut pixels) =
        (Vec::new(), vec![[0; 3]; width * usize::from(decoder.height())]);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        delays.push(frame.delay);
        let palette = frame.palette.as_ref().unwrap().as_chunks::<3>().0;
        for (row, y) in frame.buffer.chunks(frame.width.into()).zip(usize::from(frame.top)..) {
            for (&index, pixel) in
                row.iter().zip(&mut pixels[y * width + usize::from(frame.left)..])
            {
                if Some(index) != frame.transparent {
                    *pixel = palette[usize::from(index)];
                }
            }
        }
    }
    (delays, pixels.into_flattened())
}

#[test]
fn the_last_frame_of_a_gif_is_the_png_of_the_last_step() {
    let shell = Shell::new();
    for (arguments, steps) in [
        ("tiny --panels --lang zh", 10),
        ("tower --page dark", 42),
        ("detour --algo dfs,bidirectional --panels", 31),
        ("garden --step 12 --labels order", 12),
        ("garden --step 13 --speed 40 --panels", 13),
        ("bargains --algo dijkstra --tree", 6),
    ] {
        for file in ["a.gif", "a.PNG"] {
            export(&shell, &format!("{arguments} --size 800x480 -o {file}"));
        }
        let ((delays, last), (width, still)) =
            (gif(&shell.read("a.gif")), png(&shell.read("a.PNG")));
        assert_eq!((delays.len(), delays[steps], width), (steps + 1, 300, 800), "{arguments}");
        assert!(last == still, "{arguments}");
    }
}

#[test]
fn a_gif_is_small_and_a_long_one_is_thinned() {
    let shell = Shell::new();
    export(&shell, "forty -o forty.gif");
    assert!(shell.read("forty.gif").len() < 1 << 20);
    export(&shell, "forty --panels -o forty.gif");
    assert!(shell.read("forty.gif").len() < 2_000_000);
    export(&shell, "room --algo late-mark --size 200x200 -o long.gif");
    assert_eq!(gif(&shell.read("long.gif")).0.len(), mazewave::export::MOST_FRAMES + 1);
    export(&shell, "room --speed 100 --size 200x200 -o quick.gif");
    assert_eq!(gif(&shell.read("quick.gif")).0[..50], [2; 50]);
}

#[test]
fn a_gif_keeps_to_its_speed() {
    let shell = Shell::new();
    for speed in [3_u16, 30, 40, 45, 70] {
        export(&shell, &format!("room --speed {speed} --size 200x200 -o a.gif"));
        let delays = gif(&shell.read("a.gif")).0;
        let hundredths: u16 = delays[..delays.len() - 1].iter().sum();
        // The search has 100 steps.
        assert!(hundredths.abs_diff(100 * 100 / speed) <= 1, "{speed}: {delays:?}");
        assert!(delays.iter().all(|&delay| delay >= 2), "{speed}: {delays:?}");
    }
}

#[test]
fn no_question_follows_the_last_step() {
    let shell = Shell::new();
    shell.refuses("export tiny --step 10 --predict -o a.png", "no question follows step 10");
    let shorter_first = "export halfway --algo bidirectional,bfs --step 60 --predict -o a.png";
    shell.refuses(shorter_first, "ends at step 49");
    assert_eq!(shell.names(), [] as [std::string::String; 0]);
    assert_eq!(shell.run("export tiny --step 9 --predict -o a.png").code, 0);
}

#[test]
fn the_maze_is_known_under_any_name() {
    let shell = Shell::new();
    shell.write("maze.png", "S.E\n");
    std::fs::hard_link(shell.path("maze.png"), shell.path("twin.png")).unwrap();
    shell.refuses("export maze.png -o twin.png", "the maze itself");
    for name in ["maze.png", "twin.png"] {
        let mut export = std::process::Command::new(common::shell::PROGRAM);
        export.args(["export", "-", "-o"]).arg(shell.path(name));
        let ran = export.stdin(std::fs::File::open(shell.path("maze.png")).unwrap()).output();
        assert_eq!(ran.unwrap().status.code(), Some(2), "{name}");
        assert_eq!(shell.read(name), b"S.E\n");
    }
}

#[test]
fn a_picture_has_the_players_colours() {
    let shell = Shell::new();
    let has = |arguments: &str, colour: [u8; 3]| {
        export(&shell, &format!("garden --size 400x300 -o a.png {arguments}"));
        png(&shell.read("a.png")).1.as_chunks().0.iter().filter(|&&pixel| pixel == colour).count()
    };
    let path = [216, 255, 110];
    assert!(has("", path) > 10 * has("--step 5", path).max(100));
    assert!(has("--page dark", [17, 19, 24]) > 10_000);
}

#[test]
fn nothing_is_lost_to_a_failed_export() {
    let shell = Shell::new();
    shell.write("old.png", "old");
    shell.refuses("export tiny --step 11 -o old.png", "ends at step 10");
    shell.refuses("export tiny -o old.jpg", ".gif or .png");
    shell.write("maze.png", "S.E\n");
    shell.refuses("export maze.png -o ./maze.png", "the maze itself");
    assert_eq!([shell.read("old.png"), shell.read("maze.png")], [&b"old"[..], b"S.E\n"]);
}

#[cfg(unix)]
#[test]
fn a_long_export_shows_progress_and_can_be_interrupted() {
    let shell = Shell::new();
    shell.write("old.gif", "old");
    let path = shell.path("old.gif");
    let arguments = [
        "export",
        "room",
        "--algo",
        "late-mark",
        "--panels",
        "--size",
        "4096x4096",
        "-o",
        path.to_str().unwrap(),
    ];
    let mut pty =
        common::pty::Pty::spawn(common::pty::command(common::shell::PROGRAM, &arguments), 80, 24);
    pty.wait_for("%");
    pty.send("\x03");
    assert_ne!(pty.finish(), 0);
    assert_eq!(shell.read("old.gif"), b"old");
}

/// No thread can be given a stack of 2⁶⁰ bytes, so every attempt to start one fails.
#[cfg(unix)]
#[test]
fn gif_is_identical_when_threads_cannot_start() {
    let shell = Shell::new();
    let ran = shell.script(
        "mazewave export tiny -o a.gif --size 400x300 && \
         RUST_MIN_STACK=1152921504606846976 mazewave export tiny -o b.gif --size 400x300",
    );
    assert_eq!(ran.code, 0, "{ran:?}");
    assert!(shell.read("a.gif") == shell.read("b.gif"));
}
