//! What the player draws: snapshots with their colours, and what must hold at every size.

mod common;

use common::player::{Player, scene};
use mazewave::app::{About, BUILT_INS, Scene, Target};
use mazewave::maze::{Kind, Moves, Size, generate};
use mazewave::search::{Algo, Rules};
use mazewave::ui::{Depth, Paint};
use mazewave::words::{CODE_WIDTH, Lang};
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

fn huge(kind: Kind, size: &str) -> Player {
    let maze = generate(kind, size.parse().unwrap(), 3).unwrap();
    let mut player =
        Player::of(Scene::new("huge", maze, About::Generated(String::new())), Vec::new());
    while player.app.playback.is_searching() {
        player.app.playback.search_ahead();
    }
    player
}

#[test]
fn snapshots() {
    let shoot = |name: &str, mut player: Player, keys: &str| {
        player.press(keys);
        insta::assert_snapshot!(name, player.snapshot());
    };
    let with = |mut player: Player, change: &dyn Fn(&mut Player)| {
        change(&mut player);
        player
    };
    let garden = || Player::bfs("garden");
    shoot("all_panels", garden().sized(110, 32), "g14\n");
    shoot("no_colour", with(garden(), &|p| p.view.theme.depth = Depth::None), "g14\n");
    shoot("path_256", with(garden(), &|p| p.view.theme.depth = Depth::Indexed), ">");
    let tower = with(Player::bfs("tower"), &|p| p.view.theme.depth = Depth::Sixteen);
    shoot("floors_16", tower, ">");
    shoot("chinese_predict", with(garden(), &|p| p.app.lang = Lang::Zh), "→→→p↑↓\n");
    shoot("large_digits", Player::bfs("tiny").sized(100, 28), "→→→..");
    shoot("cheaper_way", Player::new("ford", &[Algo::Astar]), "→→→→");
    let mut islands = scene("islands", &[Algo::Bfs]);
    islands.rules.components = true;
    shoot("islands", Player::of(islands, Vec::new()), "g20\n");
    shoot("glued_key", Player::new("glued", &[Algo::Bfs, Algo::GluedKey]), "d");
    shoot("two_waves", Player::new("halfway", &[Algo::Dfs, Algo::Bidirectional]), ">");
    shoot("graph", Player::bfs("campus"), "→→....");
    shoot(
        "graph_ascii",
        with(Player::new("tollway", &[Algo::Dijkstra]), &|p| p.view.theme.ascii = true),
        "→→",
    );
    shoot("two_trees", Player::new("tiny", &[Algo::Bfs, Algo::Dfs]), ">t");
    shoot("overview", huge(Kind::Scatter, "301x301"), "g30000\n");
}

#[test]
fn a_classroom_screen_always_has_the_whole_maze_and_the_essentials() {
    for (maze, depth) in BUILT_INS.iter().flat_map(|m| [(m, Depth::Rgb), (m, Depth::None)]) {
        let mut player = Player::bfs(maze.name);
        player.view.theme.depth = depth;
        for wanted in ["Queue", "The queue begins", "step 0/", "? help", "q quit"] {
            player.shows(wanted);
        }
        let is_overview = player.text().contains("a dot is");
        assert!(!is_overview || maze.name == "forty" && depth == Depth::None, "{}", maze.name);
    }
}

#[test]
fn no_size_is_too_small() {
    let mut players = [("garden", "→→"), ("tower", "p\n\n\n\n"), ("forty", "v?"), ("tiny", "e w")]
        .map(|(maze, keys)| {
            let mut player = Player::bfs(maze);
            player.press(keys);
            player
        });
    for player in &mut players {
        let before = player.text();
        for (width, height) in (0..44).flat_map(|width| (0..18).map(move |h| (width, h))) {
            player.area = Rect::new(0, 0, width, height);
            // A wide character in the last column would wrap, and push every later row down.
            let buffer = player.buffer();
            for row in player.area.rows().filter(|row| !row.is_empty()) {
                assert!(buffer[(width - 1, row.y)].symbol().width() < 2, "{width}x{height}");
            }
        }
        player.area = Rect::new(0, 0, 80, 24);
        assert_eq!(player.text(), before);
    }
}

#[test]
fn ascii_draws_nothing_else() {
    for (maze, algo) in BUILT_INS.iter().zip(Algo::choices().cycle()) {
        let mut scene = scene(maze.name, &[algo]);
        scene.rules.diagonal = algo == Algo::Bfs;
        let mut player = Player::of(scene, Vec::new());
        player.view.theme.ascii = true;
        for keys in ["→→→→→→→→→.", "l", "c", ">", "?", "\x1bp↓\n", "\n", "\x1bv"]
        {
            player.press(keys);
            assert!(player.text().is_ascii(), "{}", player.text());
        }
    }
}

#[test]
fn all_pseudocode_fits_its_panel() {
    let of_mazes = [(1, false), (1, true), (2, false), (2, true)].map(|(floors, diagonal)| {
        Rules { diagonal, ..Rules::default() }.moves(Size::new(floors, 2, 2).unwrap())
    });
    for moves in of_mazes.into_iter().chain([Moves::NONE]) {
        for (algo, lang) in Algo::choices().flat_map(|a| [(a, Lang::En), (a, Lang::Zh)]) {
            for (_, line) in
                [false, true].into_iter().flat_map(|islands| lang.code(algo, moves, islands))
            {
                assert!(line.width() <= CODE_WIDTH.into(), "{line}");
            }
        }
    }
}

#[test]
fn an_overview_never_loses_the_frontier_or_the_path() {
    let has = |player: &Player, colour| {
        let buffer = player.buffer();
        let maze = Rect::new(0, 0, 52, 18).positions();
        maze.filter(|&at| buffer[at].fg == colour || buffer[at].bg == colour).count()
    };
    let mut player = huge(Kind::Open, "700x900");
    player.press("g200000\n");
    assert!(has(&player, player.view.theme.colour(Paint::Frontier, 0)) > 14);
    player.press(">");
    assert!(has(&player, player.view.theme.colour(Paint::Path, 0)) > 40);
}

#[test]
fn zooming_in_follows_the_current_cell_down_to_its_label() {
    let mut player = huge(Kind::Perfect, "601x601");
    player.press("g90000\nzzzzzzzzzzzzzz");
    let current = player.app.frames()[0].current.unwrap();
    let cell = common::maze_of(&player.app.scene.world).cell(current.node);
    assert_eq!(player.paint_of(cell), player.view.theme.colour(Paint::Current, 0));
    assert!(player.written_on(cell).contains(&current.distance.to_string()));
    let in_view = |player: &Player| {
        let plan = player.plan();
        player.area.positions().any(|at| plan.target(at) == Target::Cell(cell))
    };
    player.press("LLLLLLLLJJJJJJJJ");
    assert!(!in_view(&player));
    player.press("f");
    assert!(in_view(&player));
}

#[test]
fn floors_that_do_not_fit_take_turns() {
    let mut player = huge(Kind::Open, "9x30x40");
    player.press("<");
    player.shows("floor 0 of 0-8");
    player.press("]]");
    player.shows("floor 2 of 0-8");
    player.press("f>");
    player.shows("floor 8 of 0-8");
}

#[test]
fn a_count_that_does_not_fit_is_never_rounded_to_nothing() {
    let mut player = Player::new("room", &[Algo::LateMark]);
    player.app.playback.search_ahead();
    player.area = Rect::new(0, 0, 90, 30);
    player.press(">");
    player.shows("×1k");
    assert!(!player.text().contains("×0k"));
}
