//! What the keys and the mouse do: watching, editing and predicting.

mod common;

use std::time::Duration;

use common::maze_of;
use common::player::{Player, scene};
use mazewave::app::{Input, Key, Popup, Repeat, Request, Saved, Target};
use mazewave::history::Moment;
use mazewave::maze::{Cell, Tile};
use mazewave::search::Algo;
use ratatui::style::Modifier;

fn cell(row: usize, col: usize) -> Target {
    Target::Cell(Cell::new(row, col))
}

fn drawing(player: &Player) -> String {
    let mut bytes = Vec::new();
    mazewave::format::write(maze_of(&player.app.scene.world), &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn speed_goes_by_the_clock_and_not_by_the_ticks() {
    for ticks in [1, 8, 1000] {
        let mut player = Player::bfs("garden");
        player.press(" ");
        (0..ticks).for_each(|_| player.tick(Duration::from_millis(5100) / ticks));
        assert_eq!(player.app.playback.step(), 20);
    }
}

#[test]
fn speed_runs_from_a_step_in_two_seconds_to_all_in_one() {
    let mut player = Player::bfs("garden");
    player.press(&"-".repeat(20));
    player.shows("0.5 steps/s");
    player.press(&"+".repeat(20));
    player.shows("64 steps/s");
}

#[test]
fn the_path_is_traced_back_and_then_all_is_still() {
    let mut player = Player::bfs("tiny");
    player.view.theme.depth = mazewave::ui::Depth::None;
    player.press("g9\n→");
    let mut drawn = vec![player.text().matches('@').count()];
    while player.app.playback.next_change().is_some() {
        player.tick(Duration::from_millis(30));
        drawn.push(player.text().matches('@').count());
    }
    drawn.dedup();
    // The legend has one of its own.
    assert_eq!(drawn, [1, 2, 3, 4, 5]);
}

#[test]
fn layers_and_neighbours_step_both_ways() {
    let mut player = Player::bfs("diamond");
    let mut after = |keys| {
        player.press(keys);
        player.app.frames()[0].moment
    };
    assert_eq!([after("↓"), after("↓"), after("↓"), after("↑")], [1, 5, 13, 5].map(Moment::after));
    assert_eq!(after("..."), Moment { step: 6, looked: Some(2) });
    assert_eq!(after("，，，"), Moment { step: 5, looked: Some(4) });
    assert_eq!(after("。→"), Moment::after(6));
}

#[test]
fn a_click_tells_the_way_back() {
    let mut player = Player::bfs("tiny");
    player.press("g6\n");
    player.click(cell(2, 1));
    player.shows("(2, 1): distance 3, parent (2, 0). Way back: (2, 0) → (1, 0) → (0, 0)");
    player.click(cell(2, 3));
    player.shows("has not reached (2, 3)");
}

#[test]
fn a_key_finds_where_two_searches_part() {
    let mut player = Player::bfs("room");
    player.press("vd");
    assert_eq!(player.app.scene.algos, [Algo::Bfs, Algo::Dfs]);
    assert_eq!(player.app.playback.step(), 3);
    player.press(&"v".repeat(Algo::choices().count() - 1));
    assert_eq!(player.app.scene.algos, [Algo::Bfs]);

    let mut player = Player::new("room", &[Algo::Bfs, Algo::GluedKey]);
    player.press("d");
    player.shows("The two do the same in all 100 steps");
}

#[test]
fn a_new_maze_says_how_to_make_it_again() {
    let mut player = Player::bfs("tiny");
    player.press("n");
    player.shows("generate perfect --size 9x15 --seed 2");
    assert_eq!(
        drawing(&player),
        common::shell::Shell::new().run("generate perfect --size 9x15 --seed 2").out
    );
}

#[test]
fn each_edit_reruns_the_search_and_can_be_undone() {
    let mut player = Player::bfs("S..E\n....\n");
    player.press(">e→ ");
    player.shows("5 moves");
    player.press("↓g→s");
    assert_eq!(drawing(&player), "S#.E\n.ES.\n");
    player.press("uuuu");
    assert_eq!((drawing(&player).as_str(), player.app.editor.unsaved), ("S..E\n....\n", false));
    player.press("rr");
    assert_eq!(drawing(&player), "S#.E\n.E..\n");
}

#[test]
fn a_drag_draws_without_gaps_spares_marks_and_is_one_change() {
    let mut player = Player::bfs(".S...\n....E\n");
    player.press("e");
    for input in [Input::Press(cell(0, 0)), Input::Drag(cell(0, 4)), Input::Drag(cell(0, 3))] {
        player.send(input);
    }
    for input in [Input::Release, Input::Press(cell(1, 4)), Input::Drag(cell(1, 2)), Input::Release]
    {
        player.send(input);
    }
    assert_eq!(drawing(&player), "#S###\n..E..\n");
    player.press("uu");
    assert_eq!(drawing(&player), ".S...\n....E\n");
}

#[test]
fn nothing_drops_unsaved_edits_without_asking() {
    let mut player = Player::bfs("garden");
    player.press("e→ \x1b");
    for keys in ["q", "\x03", "\t", "n", "?q", "g\x03"] {
        assert_eq!(player.press(keys), None);
        assert!(matches!(player.app.popup, Some(Popup::Discard(_))), "{keys:?}");
        player.press("\n \x1b");
        assert_eq!(maze_of(&player.app.scene.world).tile(Cell::new(1, 2)), Tile::Wall);
    }
    assert!(matches!(player.press("w\n"), Some(Request::Save { replace: false, .. })));
    player.app.saved("garden.txt".into(), Saved::Failed("disk full".into()));
    player.shows("disk full");
    assert_eq!(player.press("q"), None);
    player.app.saved("garden.txt".into(), Saved::Written);
    assert_eq!(player.press("\x1bq"), Some(Request::Quit));
}

#[test]
fn a_paste_fills_a_prompt_and_answers_nothing() {
    let mut player = Player::bfs("garden");
    player.press("g");
    player.app.paste("１,2\n");
    assert_eq!(player.app.popup, Some(Popup::GoTo("12".into())));
    player.press("\x1be→ w");
    player.app.paste("\r\n");
    assert_eq!(
        player.app.popup,
        Some(Popup::SaveAs { path: "garden.txt".into(), suggested: true })
    );
    player.app.paste("迷宫\x03\x1b.txt\r\n");
    assert_eq!(player.app.popup, Some(Popup::SaveAs { path: "迷宫.txt".into(), suggested: false }));
    player.app.saved("迷宫.txt".into(), Saved::Exists);
    player.app.paste("y");
    assert_eq!(player.app.popup, Some(Popup::Replace("迷宫.txt".into())));
}

#[test]
fn only_keys_that_change_no_edit_and_no_file_are_skipped() {
    // What was pressed, the keys that wait, whether the end waits too, and whether the first goes.
    for (pressed, waiting, is_ending, skipped) in [
        ("", "nn", false, true),
        ("", "nan", false, false),
        ("", "aa", false, false),
        ("", "na", true, true),
        ("", "nane ", true, true),
        ("", "nae ", true, false),
        ("", "nwn", true, false),
        ("", "\t\t", true, true),
        ("", "\t\te ", true, false),
        ("e", "v ", true, true),
        ("e", "  ", true, false),
        ("e", "\t ", true, false),
        ("e→ \x1b", "nn", true, false),
        ("w", "aa", true, false),
    ] {
        let mut player = Player::bfs("garden");
        player.press(pressed);
        let mut keys =
            waiting.chars().map(|key| if key == '\t' { Key::Tab } else { Key::Char(key) });
        let first = keys.next().unwrap();
        assert_eq!(player.app.can_skip(first, keys, is_ending), skipped, "{pressed:?} {waiting:?}");
    }
}

#[test]
fn a_maze_with_no_start_is_not_saved() {
    let mut player = Player::bfs("tiny");
    player.press("es");
    player.shows("There is no start");
    assert_eq!(player.press("w"), None);
    player.shows("needs a start");
}

#[test]
fn the_editor_keeps_its_step_and_never_solves_the_maze_early() {
    let mut player = Player::bfs("S#..\n.#..\n...E\n");
    player.press("e→ ");
    player.shows("step 0/");
    player.press("\x1b→→→→e↓ ");
    player.shows("step 4/");
    // With a goal beside the start, the search would end at step 2.
    player.press("←g");
    player.shows("step 1/2");
    player.press("u");
    player.shows("step 4/");
    assert!(!player.text().contains("Found"));
    player.press("p");
    assert!(player.app.question().is_some());
}

#[test]
fn clearing_and_resizing_keep_the_ends_and_can_be_undone() {
    let mut player = Player::bfs("S#.\n.#E\n");
    for (keys, maze) in [
        ("en", "S..\n..E\n"),
        (".+", "S...\n..E.\n....\n"),
        ("↓↓→→→ ,,--", "SE\n"),
        (",,-", "&\n"),
        ("uuuuu", "S...\n..E.\n...#\n"),
        ("uuuu", "S#.\n.#E\n"),
        ("rr", "S...\n..E.\n"),
    ] {
        player.press(keys);
        assert_eq!(drawing(&player), maze, "{keys}");
    }
}

#[test]
fn the_editor_opens_inside_a_maze_that_has_shrunk_under_the_view() {
    let open = ".".repeat(19);
    let mut player = Player::bfs(&format!("{open}S\nE{open}\n.{open}\n.{open}\n"));
    // The wheel zooms in on a corner, which is then cut off. The start stays in view, so the view
    // has no cause to move.
    player.send(Input::Wheel { up: true, over: cell(3, 19) });
    player.press("e--\x1bfe");
    assert_eq!(player.app.editor.cursor.row, 1);
}

#[test]
fn a_click_on_a_cell_that_is_gone_when_the_button_comes_up_does_nothing() {
    let mut player = Player::bfs("tiny");
    player.send(Input::Press(cell(2, 3)));
    player.press("e-,\x1b");
    player.send(Input::Release);
    assert_eq!(player.app.inspected, None);
}

#[test]
fn the_grid_holds_still_under_a_drag() {
    for (width, height) in [(80, 24), (100, 28), (60, 18), (160, 48)] {
        let mut player = Player::bfs("S......\n.......\n.......\n.......\n......E\n");
        player.area = ratatui::layout::Rect::new(0, 0, width, height);
        let before = player.place_of(Cell::new(4, 6));
        player.press(">e");
        player.send(Input::Press(cell(0, 3)));
        for row in 0..5 {
            player.send(Input::Drag(cell(row, 3)));
            assert_eq!(player.place_of(Cell::new(4, 6)), before, "{width}x{height}");
        }
        player.shows("No path");
    }
}

fn looping(repeat: Repeat) -> Player {
    let mut deck = ["tiny", "home"].map(|name| scene(name, &[Algo::Bfs])).to_vec();
    for scene in &mut deck {
        (scene.opening.paused, scene.opening.repeat) = (false, Some(repeat));
    }
    Player::of(deck.remove(0), deck)
}

/// The mazes that come to their end in a minute, while the player sleeps as the event loop would.
fn endings(player: &mut Player) -> Vec<String> {
    let (mut clock, mut ended) = (Duration::ZERO, Vec::new());
    while let Some(wait) = player.app.next_change().filter(|_| clock.as_secs() < 60) {
        let (wait, was_at_end) =
            (wait.max(Duration::from_millis(16)), player.app.playback.is_at_end());
        player.tick(wait);
        clock += wait;
        if player.app.playback.is_at_end() && !was_at_end {
            ended.push(player.app.scene.name.clone());
        }
    }
    ended
}

#[test]
fn a_loop_plays_again_or_goes_on_until_it_is_paused() {
    assert_eq!(endings(&mut looping(Repeat::SameMaze))[..5], ["tiny"; 5]);
    let mut player = looping(Repeat::NextMaze);
    assert_eq!(endings(&mut player)[..5], ["tiny", "home", "tiny", "home", "tiny"]);
    player.press("<");
    assert_eq!(player.app.next_change(), None);
    player.press(" ");
    assert!(endings(&mut player).len() > 5);
}

#[test]
fn a_loop_never_drops_edits() {
    let mut player = looping(Repeat::NextMaze);
    player.press("e→ \x1b ");
    assert_eq!(endings(&mut player)[..3], ["tiny"; 3]);
    assert!(player.app.editor.unsaved);
}

#[test]
fn a_cheaper_way_is_told_and_its_old_entry_is_struck_out_until_it_is_rewound() {
    let struck = |player: &Player| -> String {
        let cells = player.buffer().content;
        cells
            .iter()
            .filter(|it| it.modifier.contains(Modifier::CROSSED_OUT))
            .map(ratatui::buffer::Cell::symbol)
            .collect()
    };
    let mut player = Player::new("ford", &[Algo::Astar]);
    player.press("→→→→");
    player.shows("A cheaper way to (2, 1): 4, not 6.");
    assert_eq!(struck(&player), "(2, 1) 6+5");
    player.press("←");
    assert_eq!(struck(&player), "");
}

#[test]
fn the_editor_paints_costs_and_zero_one_gives_way_to_dijkstra() {
    let mut player = Player::new("costs\nS01\n11E", &[Algo::ZeroOne]);
    player.press("e→7");
    assert_eq!(maze_of(&player.app.scene.world).costs(), Some(&[1, 7, 1, 1, 1, 1][..]));
    assert_eq!(player.app.scene.algos, [Algo::Dijkstra]);
    player.press("u");
    assert_eq!(maze_of(&player.app.scene.world).cost(Cell::new(0, 1)), 0);
}

#[test]
fn a_pair_is_scored_by_cost() {
    let mut player = Player::new("swamp", &[Algo::Bfs, Algo::Dijkstra]);
    player.press(">");
    player.shows("total cost");
    player.shows("bfs: Its path costs 48, and the cheapest costs 12.");
}

#[test]
fn a_pair_counts_one_island_in_the_singular() {
    let mut scene = scene("S..\n..E\n", &[Algo::Bfs, Algo::Dfs]);
    scene.rules.components = true;
    let mut player = Player::of(scene, Vec::new());
    player.press(">");
    player.shows(" island");
    assert!(!player.text().contains("islands"), "{}", player.text());
}
