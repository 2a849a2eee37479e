//! Thousands of seeded random keys, clicks and resizes, through every mode, search and language, on
//! mazes, costs, graphs and slides.

mod common;

use std::collections::HashSet;
use std::time::Duration;

use common::player::{Player, scene};
use mazewave::app::{
    BUILT_INS, Binding, Context, Input, Key, Repeat, Request, Saved, Scene, bindings,
};
use mazewave::history::Run;
use mazewave::lesson::{Cue, Slide, plain};
use mazewave::maze::{Kind, Node, generate};
use mazewave::search::{Algo, Script};
use mazewave::ui::{Chrome, Depth};
use mazewave::words::Lang;
use mazewave::world::World;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use ratatui::layout::{Position, Rect};

const ROUNDS_PER_SEARCH: usize = 8;
const TURNS_PER_ROUND: usize = 450;
/// A fresh run of a larger maze would make the test slow.
const MOST_NODES_TO_COMPARE: usize = 2000;

struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, bound: u16) -> u16 {
        u16::try_from(self.0.next_u32() % u32::from(bound.max(1))).unwrap()
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[usize::from(self.below(items.len().try_into().unwrap()))].clone()
    }
}

/// The built-in mazes, mazes of awkward shapes, and random graphs, from a random one on.
fn worlds(dice: &mut Dice, seed: u64, algo: Algo) -> Vec<Scene> {
    let mut deck: Vec<Scene> = BUILT_INS.iter().map(|maze| scene(maze.name, &[algo])).collect();
    let shapes = ["1x2", "1x700", "400x1", "20x3x4", "150x170", "2x60x90"];
    let mazes = shapes.map(|size| (Kind::Scatter, size));
    for (kind, size) in mazes.into_iter().chain([(Kind::Terrain, "2x40x70")]) {
        let maze = generate(kind, size.parse().unwrap(), seed).unwrap();
        deck.push(Scene { world: maze.into(), ..deck[0].clone() });
    }
    // Graphs that are drawn, that are crowded, and that are too large to draw.
    for (nodes, prefix) in [(1, "节点"), (7, "n"), (14, "a long name "), (400, "节点"), (3000, "n")]
    {
        let graph = scene(&random_graph(dice, nodes, prefix), &[algo]);
        deck.insert(dice.below(20).into(), graph);
    }
    let first = dice.below(deck.len().try_into().unwrap());
    deck.rotate_left(first.into());
    deck
}

/// Twice as many edges as `nodes`, with costs from 0 to 3. Every other edge is one-way.
fn random_graph(dice: &mut Dice, nodes: u16, prefix: &str) -> String {
    let edge = |line: u16| {
        let (from, to) = (dice.below(nodes), dice.below(nodes));
        let arrow = if line.is_multiple_of(2) { "--" } else { "->" };
        format!("\"{prefix}{from}\" {arrow} \"{prefix}{to}\" {}\n", line % 4)
    };
    (0..2 * nodes).map(edge).collect()
}

fn some_nodes(world: &World) -> Vec<Node> {
    match world {
        World::Maze(maze) => maze.size().cells().take(25).map(|cell| maze.node(cell)).collect(),
        World::Graph(graph) => graph.nodes().take(25).collect(),
    }
}

/// `scene` with a random script, or a slide of text in its place.
fn as_slide(scene: Scene, dice: &mut Dice) -> Scene {
    use Cue::{Difference, End, GoTo, Inspect, Layer, Neighbour, Play, Question, Reveal, Step};
    let inspect = Inspect(scene.world.name(dice.pick(&some_nodes(&scene.world))).to_string());
    let cues = [Reveal, Neighbour, Step, Layer, Play, End, Difference, Question, GoTo(5), inspect];
    let slide = Slide {
        title: "标题 title".into(),
        parts: [20, 1, 90].map(|count| plain("队列 queue。".repeat(count))).into(),
        script: Some((0..4).map(|_| vec![dice.pick(&cues), dice.pick(&cues)]).collect()),
        shows_maze: dice.below(4) > 0,
        notes: Vec::new(),
    };
    if slide.shows_maze {
        Scene { slide: Some(slide), ..scene }
    } else {
        Scene::of_text(Slide { script: Some(vec![vec![Reveal]]), ..slide })
    }
}

/// A student's program that takes cells at random, beside a right one.
fn as_replay(mut scene: Scene, dice: &mut Dice) -> Scene {
    let nodes = some_nodes(&scene.world);
    let dequeues: Vec<Node> = (0..40).map(|_| dice.pick(&nodes)).collect();
    scene.mistake = Some((dequeues[0], 3));
    scene.rules.script =
        Script { path: dequeues[30..].into(), dequeues, right: 20, printed_answer: None }.into();
    Scene { algos: vec![Algo::Replay, Algo::Corrected], ..scene }
}

/// The rounds take turns: plain mazes, a lesson, and a loop that compares two orders. A few are
/// replays.
fn deck(dice: &mut Dice, round: u64, algo: Algo) -> Vec<Scene> {
    let mut deck = worlds(dice, round, algo);
    for Scene { rules, .. } in &mut deck {
        rules.diagonal = dice.below(4) == 0;
        rules.flood = dice.below(6) == 0;
        rules.octile = dice.below(5) == 0;
        rules.inflate = (dice.below(3) == 0).then_some(2.5);
        rules.components = matches!(algo, Algo::Bfs | Algo::Dfs) && dice.below(4) == 0;
    }
    match round % 3 {
        _ if round % 16 == 7 => vec![as_replay(deck.remove(0), dice)],
        0 => deck,
        1 => deck.into_iter().map(|scene| as_slide(scene, dice)).collect(),
        _ => {
            for scene in &mut deck {
                scene.opening.repeat = Some(Repeat::NextMaze);
                (scene.algos, scene.second_order) = (vec![algo; 2], "rdlu".parse().ok());
            }
            deck
        }
    }
}

/// One random thing: a resize, a wait, the mouse, or most often a key.
fn act(player: &mut Player, dice: &mut Dice, keys: &[Key]) {
    let at = Position::new(dice.below(player.area.width + 2), dice.below(player.area.height + 2));
    let over = player.plan().target(at);
    let input = match dice.below(24) {
        0 => return player.area = Rect::new(0, 0, dice.below(150), dice.below(50)),
        1 => return player.tick(Duration::from_millis(dice.below(3000).into())),
        2 | 3 => Input::Press(over),
        4 => Input::Drag(over),
        5 => Input::Release,
        6 => Input::Wheel { up: dice.below(3) > 0, over },
        7 => Input::Key(dice.pick(&[Key::Enter, Key::Esc, Key::Char('y'), Key::Char('7')])),
        _ if player.app.popup.is_some() => {
            Input::Key(dice.pick(&[Key::Esc, Key::Char('y'), Key::Enter]))
        }
        _ => Input::Key(dice.pick(keys)),
    };
    if let Some(Request::Save { path, .. }) = player.send(input) {
        let results = [Saved::Written, Saved::Exists, Saved::Failed("\x1b[2J".into())];
        player.app.saved(path, dice.pick(&results));
    }
}

/// A name, and whether the player is in that situation.
type Situation = (&'static str, fn(&Player) -> bool);

/// What the rounds must come across, or their passing would say nothing about it.
const SITUATIONS: [Situation; 11] = [
    ("editing costs", |it| has_costs(it) && it.app.context() == Context::Edit),
    ("predicting with costs", |it| has_costs(it) && it.app.question().is_some()),
    ("a graph that is drawn", |it| is_graph(it) && !it.plan().sight().shows_only_tree),
    ("a graph that is too large", |it| {
        is_graph(it) && it.app.tree.is_none() && it.plan().sight().shows_only_tree
    }),
    ("predicting on a graph", |it| !it.app.options().is_empty()),
    ("a click on a graph", |it| is_graph(it) && it.app.inspected.is_some()),
    ("the tree of a maze", |it| !is_graph(it) && it.plan().sight().tree_shown),
    ("two trees", |it| it.app.frames().len() == 2 && it.plan().sight().tree_shown),
    ("a slide of text", |it| it.app.context() == Context::Read),
    ("a slide with a graph", |it| is_graph(it) && it.app.is_lesson()),
    ("a part that was revealed", |it| it.app.progress.revealed > 0),
];

fn is_graph(player: &Player) -> bool {
    player.app.scene.world.graph().is_some()
}

fn has_costs(player: &Player) -> bool {
    player.app.scene.world.maze().is_some_and(|maze| maze.costs().is_some())
}

fn assert_frames_equal_a_fresh_run(player: &Player) {
    let scene = &player.app.scene;
    for (frame, search) in player.app.frames().into_iter().zip(scene.searches()) {
        let mut fresh = Run::new(scene.world.clone(), search.algo, &search.rules, usize::MAX);
        fresh.advance(frame.moment.step + 1);
        assert_eq!(common::told(&frame), common::told(&fresh.frame(frame.moment)));
    }
}

#[test]
fn nothing_panics_and_every_frame_equals_a_fresh_run() {
    let contexts = [Context::Watch, Context::Edit, Context::Predict, Context::Read];
    let keys: Vec<Key> = contexts.into_iter().flat_map(bindings).flat_map(Binding::keys).collect();
    let (mut searches_met, mut situations_left) = (HashSet::new(), SITUATIONS.to_vec());
    for (round, algo) in (0..).zip(Algo::choices().flat_map(|algo| [algo; ROUNDS_PER_SEARCH])) {
        let mut dice = Dice(Pcg32::new(round, 1));
        let mut deck = deck(&mut dice, round, algo);
        let mut player = Player::of(deck.remove(0), deck);
        player.app.lang = if round.is_multiple_of(2) { Lang::En } else { Lang::Zh };
        player.view.theme.depth =
            dice.pick(&[Depth::Rgb, Depth::Indexed, Depth::Sixteen, Depth::None]);
        player.view.theme.ascii = dice.below(5) == 0;
        for turn in 0..TURNS_PER_ROUND {
            act(&mut player, &mut dice, &keys);
            assert!(!player.text().contains(|symbol: char| symbol.is_control() && symbol != '\n'));
            situations_left.retain(|(_, holds)| !holds(&player));
            let (context, lang) = (player.app.context(), player.app.lang);
            if context != Context::Read {
                let frames = player.app.frames();
                searches_met
                    .extend(frames.iter().map(|it| format!("{context:?} {:?} {lang:?}", it.algo)));
            }
            if turn % 10 == 0 && player.app.scene.world.node_count() < MOST_NODES_TO_COMPARE {
                assert_frames_equal_a_fresh_run(&player);
            }
            if turn % 25 == 0 {
                // The same moment, as `export` would draw it.
                player.view.chrome = dice.pick(&[Chrome::Panels, Chrome::MazeOnly]);
                player.buffer();
                player.view.chrome = Chrome::Player;
            }
        }
    }
    let never_met: Vec<&str> = situations_left.iter().map(|&(name, _)| name).collect();
    assert!(never_met.is_empty(), "{never_met:?}");
    // Every search in three modes and two languages, and the two of a replay.
    assert_eq!(searches_met.len(), Algo::choices().count() * 3 * 2 + 2, "{searches_met:?}");
}
