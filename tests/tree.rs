//! The panel of the search tree.

mod common;

use std::collections::HashMap;

use common::maze_of;
use common::player::{Player, scene};
use mazewave::app::{Scene, Target};
use mazewave::maze::{Cell, Kind, Node, generate};
use mazewave::search::Algo;
use mazewave::ui::Paint;
use ratatui::layout::Position;

/// The first character of each node of the tree of a maze.
fn nodes(player: &Player) -> HashMap<Node, Position> {
    let (plan, mut nodes) = (player.plan(), HashMap::new());
    for at in player.area.positions() {
        if let Target::Node(node) = plan.target(at) {
            nodes.entry(node).or_insert(at);
        }
    }
    nodes
}

fn large(maze: &str, algo: Algo) -> Player {
    Player::new(maze, &[algo]).sized(200, 70)
}

#[test]
fn a_layer_is_a_row_and_no_node_moves_as_others_arrive() {
    for (maze, algo) in [
        ("garden", Algo::Bfs),
        ("tiny", Algo::Dfs),
        ("many-starts", Algo::Bfs),
        ("swamp", Algo::Dijkstra),
    ] {
        let (mut player, mut known) = (large(maze, algo), HashMap::new());
        player.app.tree = Some(true);
        while !player.app.playback.is_at_end() {
            player.press("→");
            let now = nodes(&player);
            assert!(known.iter().all(|(node, at)| now.get(node) == Some(at)), "{}", player.text());
            known = now;
        }
        let frame = &player.app.frames()[0];
        let depth = |node: Node| frame.reach(node).and_then(|reach| reach.distance);
        assert_eq!(
            known.len(),
            (0..frame.world.node_count()).filter_map(|it| depth(Node::new(it))).count()
        );
        for (&one, &at) in &known {
            assert!(
                known.iter().all(|(&other, it)| depth(one).cmp(&depth(other)) == at.y.cmp(&it.y))
            );
        }
    }
}

#[test]
fn it_has_the_colours_of_the_maze_and_the_path_is_lit() {
    let mut player = large("garden", Algo::Bfs);
    for keys in ["g14\n", ">"] {
        player.press(keys);
        let (maze, buffer) = (maze_of(&player.app.scene.world), player.buffer());
        for (node, at) in nodes(&player) {
            assert_eq!(buffer[at].bg, player.paint_of(maze.cell(node)));
        }
    }
    let (path, buffer) = (player.view.theme.colour(Paint::Path, 0), player.buffer());
    assert_eq!(nodes(&player).values().filter(|&&at| buffer[at].bg == path).count(), 14);
}

#[test]
fn t_shows_it_at_any_size_and_hides_it_again() {
    for algos in [&[Algo::Bfs][..], &[Algo::Bfs, Algo::Dfs]] {
        for (width, height) in [(40, 12), (60, 20), (80, 24), (100, 28), (160, 48)] {
            let mut player = Player::new("garden", algos).sized(width, height);
            player.press("→→");
            let is_shown = !nodes(&player).is_empty();
            assert_eq!(is_shown, width == 160);
            for is_shown in [!is_shown, is_shown] {
                player.press("t");
                assert_eq!(!nodes(&player).is_empty(), is_shown, "{}", player.text());
            }
        }
    }
}

#[test]
fn a_click_on_a_node_or_a_cell_picks_both() {
    let (cell, mut screens) = (Cell::new(2, 4), Vec::new());
    for is_in_tree in [true, false] {
        let mut player = large("garden", Algo::Bfs);
        player.press("g30\n");
        let node = maze_of(&player.app.scene.world).node(cell);
        player.click(if is_in_tree { Target::Node(node) } else { Target::Cell(cell) });
        let outline = player.view.theme.colour(Paint::Outline, 0);
        assert_eq!(
            [player.buffer()[nodes(&player)[&node]].bg, player.paint_of(cell)],
            [outline; 2]
        );
        screens.push(player.snapshot());
    }
    assert_eq!(screens[0], screens[1]);
}

#[test]
fn a_large_tree_shows_the_part_round_the_current_node() {
    for algo in [Algo::Bfs, Algo::Dfs, Algo::Bidirectional, Algo::Astar, Algo::LateMark] {
        let world = generate(Kind::Loops, "151x151".parse().unwrap(), 3).unwrap().into();
        let mut player = Player::of(Scene { world, ..scene("tiny", &[algo]) }, Vec::new());
        player.press("t");
        for step in [1, 2, 40, 777, 778, 2500] {
            player.press(&format!("g{step}\n"));
            let current = player.app.frames()[0].current.unwrap().node;
            assert!(nodes(&player).contains_key(&current), "{algo:?} {step}\n{}", player.text());
        }
    }
}

#[test]
fn a_question_hides_it() {
    let mut player = large("garden", Algo::Bfs);
    player.press("g5\n");
    assert!(!nodes(&player).is_empty());
    player.press("p");
    assert!(nodes(&player).is_empty());
}
