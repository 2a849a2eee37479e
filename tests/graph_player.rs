//! Graphs in the player: their layout, their drawing, and the keys.

mod common;

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use common::player::Player;
use common::shell::Shell;
use mazewave::app::{Question, Target};
use mazewave::maze::Node;
use mazewave::search::Algo;
use mazewave::ui::Depth;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

/// The characters of each node of a graph that is drawn, left of any panel.
fn boxes(player: &Player) -> HashMap<Node, Rect> {
    let (plan, buffer, mut boxes) = (player.plan(), player.buffer(), HashMap::<Node, Rect>::new());
    let right = (1..player.area.width).find(|&x| {
        ["│", "|"].contains(&buffer[(x, 1)].symbol())
            && ["╮", "+"].contains(&buffer[(x, 0)].symbol())
    });
    for at in (Rect { width: right.unwrap_or(player.area.width), ..player.area }).positions() {
        if let Target::Node(node) = plan.target(at) {
            let own = Rect::new(at.x, at.y, 1, 1);
            boxes.entry(node).and_modify(|all| *all = all.union(own)).or_insert(own);
        }
    }
    boxes
}

/// Random edges among `count` nodes, which are called by `name`.
fn random_graph(count: usize, seed: u64, name: impl Fn(usize) -> String) -> String {
    use rand_pcg::rand_core::Rng;
    let (mut random, mut text) = (rand_pcg::Pcg32::new(seed, 1), String::new());
    for edge in 1..count * 3 / 2 {
        let [one, other, cost] =
            [count, edge.min(count), 9].map(|below| random.next_u32() as usize % below);
        let cost = if seed.is_multiple_of(2) { String::new() } else { (cost + 1).to_string() };
        let arrow = if seed.is_multiple_of(3) { "->" } else { "--" };
        writeln!(
            text,
            "{} {arrow} {} {cost}",
            name(other),
            name(if edge < count { edge } else { one })
        )
        .unwrap();
    }
    text
}

#[test]
fn no_nodes_overlap_and_none_moves() {
    let letter = |node: usize| char::from(b'A' + u8::try_from(node).unwrap()).to_string();
    let city = |node: usize| {
        format!("{}城", char::from_u32(0x4e00 + 7 * u32::try_from(node).unwrap()).unwrap())
    };
    for seed in 0..12 {
        let (count, area, text) = match seed % 4 {
            0 => (
                40,
                Rect::new(0, 0, 160, 48),
                random_graph(40, seed + seed / 4, |node| format!("n{node}")),
            ),
            1 => (12, Rect::new(0, 0, 80, 24), random_graph(12, seed + seed / 4, city)),
            _ => (12, Rect::new(0, 0, 80, 24), random_graph(12, seed, letter)),
        };
        let mut player = Player { area, ..Player::new(&text, &[Algo::Dijkstra]) };
        (player.view.theme.ascii, player.view.theme.depth) =
            (seed % 3 == 1, if seed % 5 == 2 { Depth::None } else { Depth::Rgb });
        let first = boxes(&player);
        assert_eq!(first.len(), count, "{}", player.text());
        for (&node, own) in &first {
            let with_margin = Rect { width: own.width + 1, height: own.height + 1, ..*own };
            assert!(
                first.iter().all(|(&other, it)| other == node || !with_margin.intersects(*it)),
                "{}",
                player.text()
            );
            let (buffer, name) = (player.buffer(), player.app.scene.world.name(node).to_string());
            let written: String = own.positions().map(|at| buffer[at].symbol().trim()).collect();
            assert!(
                written.contains(&name) && name.width() < own.width.into(),
                "{name}\n{}",
                player.text()
            );
        }
        for keys in ["→→..", "↓↓", ">"] {
            player.press(keys);
            assert_eq!(boxes(&player), first);
        }
        assert_eq!(
            boxes(&Player { area, view: player.view, ..Player::new(&text, &[Algo::Dijkstra]) }),
            first
        );
    }
}

#[test]
fn positions_place_the_nodes_and_every_cost_and_arrowhead_is_drawn() {
    let text = "digraph { west [pos=\"0,0\"]; top [pos=\"5,4!\"]; east [pos=\"10,0\"]\n west -> top [label=17]; top -> east [label=28]; west -> east [label=39]; east -> west [label=46] }";
    let player = Player::bfs(text);
    let boxes = boxes(&player);
    let [west, top, east] = [0, 1, 2].map(|node| boxes[&Node::new(node)]);
    assert!(west.x < top.x && top.x < east.x && top.y < west.y && west.y == east.y);
    for cost in ["17", "28", "39", "46"] {
        player.shows(cost);
    }
    assert_eq!(player.text().matches(['▲', '▼', '◄', '►']).count(), 4);
}

#[test]
fn a_graph_too_large_to_draw_plays_with_its_frontier_and_its_tree() {
    let mut player = Player::bfs(&random_graph(5000, 2, |node| format!("n{node}")));
    player.press("g700\n");
    let current = player.app.frames()[0].current.unwrap().node;
    for wanted in ["too large to draw", "Queue ·", "step 700/5000"] {
        player.shows(wanted);
    }
    assert!(boxes(&player).contains_key(&current));
    player.press("p");
    player.shows("Predicting needs the drawing");
}

#[test]
fn a_quiz_on_a_graph_is_answered_with_the_arrows() {
    let mut player = Player::bfs("campus");
    // A adds B and C; B is at distance 1; then C is next.
    for (keys, wanted) in [
        ("p↑→↑\n", "✓ Right"),
        ("\n1", "✓ Right"),
        ("\n", "Which node"),
        ("\n", "✓ Right"),
        ("\n↑\n", "B was marked at step 1. You missed G"),
    ] {
        player.press(keys);
        player.shows(wanted);
    }
    player.press("\n\n\n");
    assert_eq!(player.app.question(), Some(&Question::Next));
    let offered: HashSet<&str> = player
        .app
        .options()
        .iter()
        .map(|&it| player.app.scene.world.graph().unwrap().name(it))
        .collect();
    assert_eq!(offered, HashSet::from(["F", "G"]));
}

#[test]
fn what_needs_a_grid_says_so() {
    let mut player = Player::bfs("campus");
    for key in ["e", "n", "w", "z"] {
        player.press(key);
        player.shows("That needs a maze");
    }
    Player::new("campus", &[Algo::GluedKey]).shows("A glued key needs a grid");
    let shell = Shell::new();
    for flags in ["--algo glued-key", "--diagonal", "--octile", "--order rdlu"] {
        shell.refuses(&format!("solve campus {flags}"), "needs a grid");
    }
    shell.refuses("trace campus --frames", "needs a grid");
    shell.refuses("solve campus --algo astar", "need a position");
}
