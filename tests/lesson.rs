//! Lessons: their files, their Markdown, the clicker, and their pictures.

mod common;

use common::player::{Player, scene};
use common::shell::Shell;
use mazewave::app::{Popup, Scene};
use mazewave::lesson::{self, Cue};
use mazewave::search::Algo;
use mazewave::words::Lang;
use ratatui::style::Modifier;

/// The player on a lesson whose slides have built-in mazes or none, and no options.
fn give(toml: &str) -> Player {
    let staged = |source: lesson::SlideSource| {
        let mut slide = source.slide;
        let Some(maze) = source.maze else {
            slide.complete_script(Vec::new());
            return Scene::of_text(slide);
        };
        slide.complete_script(lesson::stepping(Cue::Step));
        Scene { slide: Some(slide), ..scene(&maze.text, &[Algo::Bfs]) }
    };
    let mut slides: Vec<_> =
        lesson::parse(toml.as_bytes(), Lang::En).unwrap().into_iter().map(staged).collect();
    Player::of(slides.remove(0), slides)
}

fn text_slide(body: &str) -> Player {
    give(&format!("[[slide]]\ntitle = 'T'\nbody = '''\n{body}'''"))
}

/// The lines between the title and the keys.
fn page(player: &Player) -> String {
    let text = player.text();
    let lines = text.lines().skip(2).take(21).map(|line| line.get(4..).unwrap_or_default());
    lines.collect::<Vec<_>>().join("\n").trim_end().into()
}

#[test]
fn markdown_is_set_as_people_write_it() {
    for (body, wanted) in [
        ("one\ntwo\n\nthree", "one two\n\nthree"),
        ("# Head\ntext", "Head\n\ntext"),
        ("- a\n  - b\n- c\n\n3. d\n4. e", "• a\n  • b\n• c\n\n3. d\n4. e"),
        ("    - indented\n    - in the TOML", "• indented\n• in the TOML"),
        ("```rust\nif a {\n\tb\n\n}\n```\nafter", " if a {\n     b\n\n }\n\nafter"),
        ("a `Vec<u8>` or Vec<Cell>, 2 * 3 < 7", "a Vec<u8> or Vec<Cell>, 2 * 3 < 7"),
        ("队列\n**先进**\n先出", "队列先进先出"),
        (
            "[link](http://a.example) <!-- aside -->\n\n<!--\nsecret\n-->\n\n> said",
            "link\n\n│ said",
        ),
        ("O(n*m) or O(n*m)<br>**注意：**入队", "O(n*m) or O(n*m)\n注意：入队"),
        ("**入队**之后，**出队**。", "入队之后，出队。"),
        (
            "用**“队列”**和**`pop()`**吧，*注意！*A*，再用*强调*",
            "用“队列”和pop()吧，注意！A*，再用强调",
        ),
        ("```\n**注意：**入队\n<!-- a --> b\n```", " **注意：**入队\n <!-- a --> b"),
        ("`**注意：**入队`", "**注意：**入队"),
        ("<!-- note --> **text**\nmore", "text more"),
        ("<!-- a\n\nb --><!-- c --> - item `<!-- d -->`", "• item <!-- d -->"),
        ("a <!-- b\nc -->d", "a d"),
        (
            "List<branch> or vector<std::string><br/>a\n\n<br>\n*b*",
            "List<branch> or vector<std::string>\na\n\nb",
        ),
        ("| a | b |\n| c | d |", "| a | b |\n| c | d |"),
        (
            &format!("```\n\t\t{}end\n```", "word ".repeat(13)),
            &format!("{0}{1}\n{0}word end", " ".repeat(9), ["word"; 12].join(" ")),
        ),
        ("&#27;[2J", "\\u{1b}[2J"),
        ("shown\n---\nnot yet", "shown"),
        ("- shown\n---\n- not yet", "• shown"),
        ("```\n---\n```", " ---"),
    ] {
        assert_eq!(page(&text_slide(body)), wanted, "{body:?}");
    }
}

#[test]
fn markup_covers_its_own_words_across_lines() {
    let player = text_slide(&format!("{} a *b\n**c** d* e", "x".repeat(67)));
    let buffer = player.buffer();
    let with = |modifier| -> String {
        let marked = buffer.content[160..400].iter().filter(|it| it.modifier.contains(modifier));
        marked.map(ratatui::buffer::Cell::symbol).collect()
    };
    assert_eq!([with(Modifier::UNDERLINED), with(Modifier::BOLD)], ["bc d", "c"]);
}

#[test]
fn text_stays_plain_and_with_no_script_the_clicker_steps() {
    let mut player = give(
        "[[slide]]\ntitle = 'A'\ntext = '- 2*3*4 `x`'\nmaze = 'tiny'\n[[slide]]\ntitle = 'B'\nmaze = 'home'",
    );
    player.shows("- 2*3*4 `x`");
    player.press(&"⇟".repeat(10));
    player.shows("step 10/10");
    player.press("⇟");
    player.shows("2/2  B");
}

const SCRIPTED: &str = r#"
[[slide]]
title = "Words"
body = "first\n\n---\nsecond"
notes = "private"

[[slide]]
title = "Search"
body = "before\n\n---\nafter"
notes = "private"
maze = "garden"
script = ["neighbour x2", "step", "reveal + layer", "question", "go 14", "inspect 2,2", "end", "step"]

[[slide]]
title = "Last"
"#;

#[test]
fn page_down_follows_the_script_and_page_up_undoes_each_press() {
    let (mut player, mut screens) = (give(SCRIPTED), Vec::new());
    for wanted in [
        "second",
        "before",
        "Took (1, 1) from the front.",
        "Looking up.",
        "New: (0, 1)",
        "after",
        "score 0/0",
        "Answer:",
        "step 14/56",
        "(2, 2): distance 2",
        "step 56/56",
        // The last step has nothing to do, and takes no press.
        "3/3  Last",
    ] {
        screens.push(player.snapshot());
        player.press("⇟");
        player.shows(wanted);
        assert!(!screens.contains(&player.snapshot()) && !player.text().contains("private"));
    }
    while let Some(screen) = screens.pop() {
        player.press("⇞");
        assert_eq!(player.snapshot(), screen);
    }
}

#[test]
fn an_x_in_the_name_of_a_node_is_no_repeat() {
    let inspect = |name: &str| Cue::Inspect(name.into());
    for (entry, wanted) in [
        ("inspect x1", vec![vec![inspect("x1")]]),
        ("inspect vertex3", vec![vec![inspect("vertex3")]]),
        ("step + inspect x2", vec![vec![Cue::Step, inspect("x2")]]),
        ("step + inspect box1 x2", vec![vec![Cue::Step, inspect("box1")]; 2]),
        ("inspect A + stepx2", vec![vec![inspect("A"), Cue::Step]; 2]),
    ] {
        let toml = format!("[[slide]]\ntitle = 'T'\nmaze = 'campus'\nscript = '{entry}'");
        let slide = lesson::parse(toml.as_bytes(), Lang::En).unwrap().remove(0).slide;
        assert_eq!(slide.script, Some(wanted), "{entry}");
    }
}

#[test]
fn page_up_does_not_bring_back_a_cell_that_an_edit_has_cut_off() {
    let mut player =
        give("[[slide]]\ntitle = 'T'\nmaze = 'tiny'\nscript = ['inspect 2,3', 'step']");
    player.press("⇟⇟e--,,\x1b⇞");
    player.shows("The queue begins");
}

#[test]
fn a_press_hurries_an_animation() {
    let mut player =
        give("[[slide]]\ntitle = 'A'\nmaze = 'garden'\nscript = 'play'\n[[slide]]\ntitle = 'B'");
    for wanted in ["playing", "step 56/56", "2/2"] {
        player.press("⇟");
        player.shows(wanted);
    }
}

#[test]
fn a_text_that_is_too_long_is_paged() {
    let items: Vec<String> = (0..50).map(|number| format!("- item {number}.")).collect();
    for maze in ["", "maze = 'tiny'"] {
        let mut player =
            give(&format!("[[slide]]\ntitle = 'T'\n{maze}\nbody = '''{}'''", items.join("\n")));
        let mut seen = player.text();
        for _ in 0..7 {
            player.press("⇟");
            seen += &player.text();
        }
        assert!(items.iter().all(|item| seen.contains(&item[2..])), "{seen}");
    }
}

#[test]
fn g_goes_to_a_slide_and_no_way_off_a_slide_drops_edits() {
    let mut player = give(SCRIPTED);
    player.press("g2");
    player.shows("slide 2: Search");
    player.press("\ng3\n");
    player.shows("step 3/56");
    player.press("g9\t");
    player.shows("numbered 1 to 3");
    player.press("e→ \x1b");
    for keys in ["g3\t", "⇞", &"⇟".repeat(12)] {
        player.press(keys);
        assert!(matches!(player.app.popup, Some(Popup::Discard(_))), "{keys}");
        player.press("\x1b");
    }
    player.press("g3\ty");
    player.shows("3/3  Last");
}

#[cfg(unix)]
#[test]
fn each_built_in_lesson_takes_a_clicker_alone_and_shows_all_its_text() {
    use common::pty::{Pty, command};
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let languages = [(Lang::En, "en"), (Lang::Zh, "zh")];
    for ((title, toml), (lang, name)) in
        lesson::BUILT_INS.map(|it| languages.map(|lang| (it, lang))).concat()
    {
        let slides = lesson::parse(toml.as_bytes(), lang).unwrap();
        let mut pty =
            Pty::spawn(command(common::shell::PROGRAM, &["lesson", title, "--lang", name]), 80, 24);
        // Opening and closing the help shows that the press before it has been taken.
        let (mut seen, mut presses) = (String::new(), 0);
        let last = &slides.last().unwrap().slide.parts.last().unwrap().last().unwrap().text;
        while !seen.contains(&squeezed(last)) {
            pty.send(if presses == 0 { "?" } else { "\x1b[6~?" });
            pty.wait_for(lang.title_keys());
            pty.send("?");
            pty.wait_until(|pty| {
                !pty.text().contains(lang.title_keys()) && pty.is_between_frames()
            });
            seen += &squeezed(&pty.text());
            presses += 1;
            assert!(presses <= 150);
        }
        for slide in slides.iter().map(|source| &source.slide) {
            for paragraph in slide.parts.iter().flatten() {
                assert!(seen.contains(&squeezed(&paragraph.text)), "{}", paragraph.text);
            }
            assert!(!seen.contains(&squeezed(&slide.notes[0])));
        }
    }
}

#[test]
fn the_plan_has_the_notes() {
    let shell = Shell::new();
    shell.write("l.toml", SCRIPTED);
    let plan = shell.run("lesson l.toml --plan").out;
    assert!(
        plan.starts_with("1. Words\nfirst\nsecond\n\n    Notes: private\n\n2. Search"),
        "{plan}"
    );
}

#[test]
fn a_lesson_is_exported_as_numbered_pictures_and_is_no_maze() {
    let shell = Shell::new();
    shell.write("l.toml", SCRIPTED);
    shell.refuses("solve l.toml", "this is a lesson");
    shell.refuses("export l.toml -o a.gif", ".png");
    shell.refuses("export l.toml -o a.png --algo dfs", "its own search");
    assert_eq!(shell.run("export l.toml -o a.png --size 800x480").code, 0);
    assert_eq!(shell.names(), ["a-01.png", "a-02.png", "a-03.png", "l.toml"]);
    let first = shell.read("a-01.png");
    shell.write("l.toml", SCRIPTED.replace("private", "other notes"));
    shell.run("export l.toml -o a.png --size 800x480");
    assert!(shell.read("a-01.png") == first && shell.read("a-03.png") != first);

    shell.write("b-01.png", "S.E\n");
    shell.write("l.toml", "[[slide]]\ntitle = 'A'\nmaze = 'b-01.png'");
    shell.refuses("export l.toml -o b.png", "the maze of a slide");
}

#[test]
fn lesson_export_replaces_only_slides() {
    let shell = Shell::new();
    shell.write("l.toml", SCRIPTED);
    assert_eq!(shell.run("export tiny -o step.png --size 400x300").code, 0);
    let mut photo = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(400, 300).write_to(&mut photo, image::ImageFormat::Png).unwrap();
    for content in [b"notes".to_vec(), photo.into_inner(), shell.read("step.png")] {
        shell.write("a-02.png", &content);
        shell.refuses("export l.toml -o a.png", "a-02.png exists");
        assert!(shell.read("a-02.png") == content && !shell.path("a-01.png").exists());
    }

    for options in ["--size 200x200", "--size 800x480 --page dark"] {
        let command = format!("export l.toml -o b.png {options}");
        assert_eq!(shell.run(&command).code, 0);
        // Version 0.1 wrote no text chunk, which is the one after the 33 bytes of the header.
        let tagged = shell.read("b-01.png");
        let chunk_length = usize::from(tagged[36]) + 12;
        shell.write("b-01.png", [&tagged[..33], &tagged[33 + chunk_length..]].concat());
        assert_eq!(shell.run(&command).code, 0, "{options}");
        assert!(shell.read("b-01.png") == tagged);
    }
}

#[test]
fn a_lesson_finds_its_mazes_inline_built_in_and_beside_it() {
    let shell = Shell::new();
    std::fs::create_dir(shell.path("class")).unwrap();
    shell.write("class/ones.txt", "11\n01\n");
    shell.write(
        "class/week.toml",
        "\u{feff}[[slide]]\r\ntitle = 'One'\r\nmaze = 'ones.txt'\r\nwall = 0\r\n\
         [[slide]]\rtitle = { zh = '二' }\rmaze = 'room'\ralgo = ['bfs', 'dfs']\rstart = [[1, 2], '3,4']\r\
         [[slide]]\ntitle = \"Th\\u001bree\"\ntext = '''a\nb'''\nflood = true\nmaze = '''\n  S.\n  .E\n  '''\n",
    );
    let ran = shell.run("lesson class/week.toml");
    assert!(
        ran.out.starts_with("1. One\n\n2. 二\n") && ran.out.ends_with("ree\na b\n\n"),
        "{ran:?}"
    );
    assert!(!ran.out.contains('\x1b'));
    shell.write("copy.toml", shell.run("lesson --print").out);
    assert_eq!(shell.run("lesson copy.toml").out, shell.run("lesson").out);
}

#[test]
fn a_mistake_in_any_slide_is_reported_with_its_line() {
    let shell = Shell::new();
    for (slide, complaint) in [
        ("maze = 'tiny'\norder = 'up'", "line 7: invalid value 'up'"),
        ("maze = 'tiny'\nalgorithm = 'dfs'", "line 7: a slide has no key `algorithm`"),
        ("maze = 'tinny'", "line 6: tinny: no such file"),
        ("maze = '''\nS..\n.?.\n..E\n'''", "line 8: in the slide's maze"),
        ("maze = 'tiny'\nstart = '9,9'", "outside"),
        ("algo = 'dfs'", "line 6: `algo` is about a maze"),
        ("script = ['step']", "line 6: with no maze, a script can only reveal"),
        ("maze = 'tiny'\nscript = ['step', 'jump']", "line 7: a script has no `jump`"),
        ("maze = 'tiny'\nscript = ['step x1001']", "at most 1000 presses"),
        (
            "maze = 'tiny'\nscript = 'inspect 9,9'",
            "line 4: in the slide's script: a 3x4 maze has no (9, 9)",
        ),
        ("maze = 'tiny'\nscript = ['difference']", "needs two searches"),
        ("body = 7", "line 6: write text in quotes"),
        ("maze = tiny", "line 6"),
        ("maze = \"S.E\\n\"\nalgo = 'bfs,dfs,bfs'", "two"),
        ("maze = \"S..\\r...\\r...\\r.?.\\n\"", "line 6: line 4, column 2"),
        ("maze = “tiny”", "line 6: write straight quotes"),
        ("maze = 'tiny'\npredict = 'yes'", "line 7: write predict = true"),
    ] {
        shell.write(
            "l.toml",
            format!("[[slide]]\ntitle = 'a'\nmaze = 'tiny'\n[[slide]]\ntitle = 'b'\n{slide}\n"),
        );
        shell.refuses("lesson l.toml", complaint);
    }
}

#[test]
fn a_lesson_in_another_encoding_is_refused_unless_it_is_marked_utf_16() {
    let shell = Shell::new();
    // GBK, Latin-1, and UTF-8 that is cut short.
    for text in [&b"\xb6\xd3\xc1\xd0'"[..], b"caf\xe9'", b"a' # \xe9\x98"] {
        shell.write("l.toml", [b"[[slide]]\r\nmaze = 'tiny'\rtitle = '", text].concat());
        shell.refuses("lesson l.toml", "l.toml: line 3: this is not UTF-8; save the file again");
    }
    let lesson = "\u{feff}[[slide]]\nmaze = 'tiny'\ntitle = '队列'";
    shell.write("l.toml", lesson.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert!(shell.run("lesson l.toml").out.starts_with("1. 队列\n"));
}
