//! What holds on every screen: nothing jumps, more room shows more, and the maze shows what the
//! sentence and the code say.

mod common;

use common::maze_of;
use common::player::{Player, scene};
use mazewave::app::{About, BUILT_INS, Scene};
use mazewave::maze::{Cell, Kind, generate};
use mazewave::search::Algo;
use mazewave::ui::{BLOCKS, Chrome, Paint};
use ratatui::layout::Rect;

/// Which parts the screen has, and how wide its cells are.
fn contents(player: &Player) -> ([bool; 7], f64) {
    let text = player.text();
    let parts = ["╭─ Queue", "Neighbours", "╭─ Code", " visited", "╭─ B", "is wall", "█"];
    let mut has = parts.map(|part| text.contains(part));
    // A long title gives way to a short one.
    has[4] |= text.contains("╭─ bfs");
    (has, player.plan().cell_width())
}

#[test]
fn a_larger_terminal_never_shows_less() {
    let generated = ["8x17", "15x25", "19x35", "25x25", "30x60", "3x5x9"].map(|size| {
        let maze = generate(Kind::Scatter, size.parse().unwrap(), 1).unwrap();
        Player::of(Scene::new(size, maze, About::Generated(String::new())), Vec::new())
    });
    let named = ["garden", "forty", "tower", "S#.\n..E\n"].map(Player::bfs);
    let pairs = ["room", "tiny"].map(|maze| Player::new(maze, &[Algo::Bfs, Algo::Dfs]));
    let mut ever_shown = [false; 7];
    for mut player in generated.into_iter().chain(named).chain(pairs) {
        let wider = [24, 28, 37].map(|height| (80..170).map(|it| (it, height)).collect());
        let higher = [80, 100, 160].map(|width| (24..52).map(|it| (width, it)).collect());
        for sizes in [wider, higher].concat::<Vec<_>>() {
            let mut before = ([false; 7], 0.0);
            for (width, height) in sizes {
                player.area = Rect::new(0, 0, width, height);
                let now = contents(&player);
                let keeps_parts = before.0.iter().zip(now.0).all(|(&had, has)| has || !had);
                let name = &player.app.scene.name;
                assert!(
                    keeps_parts && now.1 >= before.1,
                    "{name} {width}x{height}: {before:?} {now:?}"
                );
                ever_shown = std::array::from_fn(|part| ever_shown[part] || now.0[part]);
                before = now;
            }
        }
    }
    assert_eq!(ever_shown, [true; 7], "a part that is never found cannot be missed");
}

#[test]
fn nothing_moves_as_the_search_goes_on() {
    // Where the corners of the boxes are, and the legend.
    let skeleton = |player: &Player| {
        let buffer = player.buffer();
        let corners = player.area.positions().filter(|&at| buffer[at].symbol() == "╰");
        let legend = player
            .text()
            .lines()
            .map(String::from)
            .enumerate()
            .find(|it| it.1.contains(" current"));
        (
            corners.collect::<Vec<_>>(),
            legend,
            player.app.scene.world.maze().map(|_| player.place_of(Cell::new(2, 2))),
        )
    };
    for (maze, algo) in
        BUILT_INS.iter().filter(|it| it.name != "forty").zip(Algo::choices().cycle())
    {
        for (width, height) in [(80, 24), (100, 28)] {
            let mut player = Player::new(maze.name, &[algo]).sized(width, height);
            let first = skeleton(&player);
            assert!(!first.0.is_empty(), "{}", player.text());
            for keys in ["→", "..", "↓", "↓↓↓", ">", "←p", "\n", "\n", "\x1be"] {
                player.press(keys);
                assert_eq!(skeleton(&player), first, "{} {keys:?}", maze.name);
            }
        }
    }
}

#[test]
fn labels_stand_in_one_row_and_never_touch() {
    for (maze, algo, keys) in [
        ("garden", Algo::Bfs, ">"),
        ("garden", Algo::Dfs, ">ll"),
        ("room", Algo::LateMark, ">"),
        ("glued", Algo::GluedKey, ">"),
        ("tower", Algo::Bfs, ">"),
    ] {
        let mut has_labels = false;
        for (width, height) in [(60, 20), (80, 24), (100, 28), (120, 36), (160, 48)] {
            let mut player = Player::new(maze, &[algo]).sized(width, height);
            player.app.playback.search_ahead();
            player.press(keys);
            let (buffer, mut rows) = (player.buffer(), Vec::new());
            for own in
                maze_of(&player.app.scene.world).size().cells().map(|cell| player.place_of(cell))
            {
                let is_digit = |at: &_| buffer[*at].symbol().contains(char::is_alphanumeric);
                for at in own.positions().filter(is_digit) {
                    assert!(at.x + 1 < own.right(), "{}", player.text());
                    rows.push(at.y - own.y);
                }
            }
            rows.dedup();
            assert!(rows.len() <= 1, "{}", player.text());
            has_labels |= !rows.is_empty();
        }
        assert!(has_labels, "{maze} {algo:?}");
    }
}

#[test]
fn digits_grow_with_their_cells() {
    let inked = |width, height, chrome| {
        let mut player = Player::bfs("garden").sized(width, height);
        player.view.chrome = chrome;
        player.press(">");
        player.written_on(Cell::new(0, 10)).chars().filter(|it| BLOCKS.contains(it)).count()
    };
    for chrome in [Chrome::Player, Chrome::MazeOnly] {
        let sizes = [(80, 24), (120, 42), (160, 48), (260, 110)];
        let ink = sizes.map(|(width, height)| inked(width, height, chrome));
        assert!(ink[0] == 0 && ink.is_sorted() && ink[1] > 0 && ink[3] > ink[2], "{ink:?}");
    }
}

/// The lines of code that are lit.
fn lit(player: &Player) -> Vec<String> {
    let (buffer, yellow) = (player.buffer(), player.view.theme.colour(Paint::Current, 0));
    let lit = |row: Rect| -> String {
        row.positions()
            .filter(|&at| buffer[at].bg == yellow)
            .map(|at| buffer[at].symbol())
            .collect()
    };
    let side = Rect { x: player.area.width - 36, width: 36, height: player.area.height - 5, y: 0 };
    side.rows().map(|row| lit(row).trim().to_string()).filter(|line| !line.is_empty()).collect()
}

#[test]
fn the_maze_and_the_code_show_the_neighbour_that_is_looked_at() {
    let mut player = Player::bfs("garden").sized(100, 28);
    let theme = player.view.theme;
    let adding =
        ["mark next; prev[next] = cell", "dist[next] = dist[cell] + 1", "queue.push_back(next)"];
    player.press("g13\n.");
    assert_eq!(lit(&player), ["cell = queue.pop_front()"]);
    for (cell, paint, code) in [
        (Cell::new(3, 2), Paint::Outline, &["if wall or marked: skip"][..]),
        (Cell::new(5, 2), Paint::Outline, &adding),
        (Cell::new(4, 1), Paint::Outline, &["if wall or marked: skip"]),
        (Cell::new(4, 3), Paint::LightOutline, &["if wall or marked: skip"]),
    ] {
        let outline = theme.colour(paint, 0);
        assert_ne!(player.paint_of(cell), outline);
        player.press(".");
        assert_eq!(
            (player.paint_of(cell), lit(&player)),
            (outline, code.iter().map(|&it| it.into()).collect())
        );
    }
    // A whole step shows what it added, so those lines are lit too.
    player.press("←→");
    assert_eq!(lit(&player)[1..], adding);
}

#[test]
fn a_neighbour_outside_is_marked_beyond_the_edge() {
    let mut player = Player::bfs("tiny");
    player.press("..");
    let (own, outline) =
        (player.place_of(Cell::new(0, 0)), player.view.theme.colour(Paint::LightOutline, 0));
    assert_eq!(player.buffer()[(own.x, own.y - 1)].bg, outline);
}

#[test]
fn rulers_stand_beside_even_the_smallest_cells() {
    let text = Player::bfs("forty").text();
    assert!(text.lines().next().unwrap().contains("0    5    10   15"), "{text}");
    assert!(text.lines().any(|line| line.starts_with(" 35 ")), "{text}");
}

#[test]
fn a_comparison_leads_with_its_result_and_keeps_its_mazes_beside_the_code() {
    let mut player = Player::new("room", &[Algo::Bfs, Algo::LateMark]);
    player.app.playback.search_ahead();
    player.press(">");
    assert!(player.text().lines().nth(1).unwrap().matches('█').count() > 8);
    let width = player.plan().cell_width();
    player.press("c");
    assert!(player.plan().cell_width() >= width);
    for wanted in ["100 steps · 18 moves", "136,136 steps · 18 moves", "follow prev back"] {
        player.shows(wanted);
    }
}

#[test]
fn a_picture_does_not_say_how_the_file_was_read() {
    let mut player = Player::of(scene("0 1\n0 0\n", &[Algo::Bfs]), Vec::new());
    let reading = player.app.scene.about_line(player.app.lang);
    for chrome in [Chrome::Player, Chrome::Panels, Chrome::MazeOnly] {
        player.view.chrome = chrome;
        for height in [9, 24] {
            player.area.height = height;
            assert_eq!(player.text().contains(&reading[..12]), chrome == Chrome::Player);
        }
    }
}
