//! What a frame costs at 160×48: its time on a 4001² maze and the ratio to 81², and its bytes.

#[expect(dead_code, reason = "the textbook search is for the other benchmarks")]
mod shared;

use mazewave::app::{About, App, Input, Key, Scene, Sight};
use mazewave::history::Moment;
use mazewave::maze::{Direction, Kind, Maze, generate, roughened};
use mazewave::search::Algo;
use mazewave::terminal::write_changes;
use mazewave::ui::{self, Chrome, Depth, Plan, Theme, View, changes};
use mazewave::words::Lang;
use rand_pcg::Pcg32;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use shared::{side_by_side, square};

const VIEW: View =
    View { theme: Theme { depth: Depth::Rgb, ascii: false }, chrome: Chrome::Player };
const AREA: Rect = Rect::new(0, 0, 160, 48);
const FRAMES: u32 = 100;

struct Player {
    app: App,
    shown: Buffer,
    sight: Sight,
}

impl Player {
    fn new(maze: Maze, algo: Algo) -> Self {
        let scene = Scene {
            algos: vec![algo],
            ..Scene::new("bench", maze, About::Generated(String::new()))
        };
        let app = App::new(scene, Vec::new(), Lang::En, 0);
        let mut player = Self { app, shown: Buffer::empty(AREA), sight: Sight::default() };
        player.finish();
        player.app.playback.seek(Moment::after(player.app.playback.total() / 2));
        player.draw();
        player
    }

    fn finish(&mut self) {
        while self.app.playback.is_searching() {
            self.app.playback.search_ahead();
        }
    }

    /// All that the event loop does for a frame, but for the system call. Returns its bytes.
    fn draw(&mut self) -> usize {
        let (mut next, mut bytes) = (Buffer::empty(AREA), Vec::new());
        let plan = Plan::new(&self.app, VIEW, AREA);
        ui::draw(&self.app, &plan, &mut next);
        write_changes(changes(&self.shown, &next), &mut bytes).expect("memory does not fail");
        (self.shown, self.sight) = (next, plan.sight());
        bytes.len()
    }

    fn press(&mut self, key: Key) {
        self.app.update(Input::Key(key), self.sight);
    }
}

/// For each player, microseconds for `act` and the frame after it.
fn time<const N: usize>(players: &mut [Player; N], act: impl Fn(&mut Player, usize)) -> [f64; N] {
    let times = side_by_side(|which| {
        for number in 0..FRAMES as usize {
            act(&mut players[which], number);
            players[which].draw();
        }
    });
    times.map(|seconds| seconds * 1e6 / f64::from(FRAMES))
}

/// Ten of one key, and then ten of the other.
fn by_turns(keys: [Key; 2]) -> impl Fn(&mut Player, usize) {
    move |player, number| player.press(keys[number / 10 % 2])
}

fn seek(player: &mut Player, number: usize) {
    let playback = &mut player.app.playback;
    playback.seek(Moment::after(playback.last_step() * (number * 37 % 100 + 1) / 100));
}

fn main() {
    println!("| search | maze | step | seek | zoom | pan |\n|---|---|---|---|---|---|");
    let kinds = [Kind::Open, Kind::Scatter, Kind::Perfect];
    for (algo, kind) in Algo::choices().flat_map(|algo| kinds.map(|kind| (algo, kind))) {
        let costs: &[u16] = match algo {
            Algo::ZeroOne => &[0, 1],
            _ if algo.description().is_weighted() => &[1, 2, 3, 4, 5, 6, 7, 8, 9],
            _ => &[1],
        };
        let maze = |side| roughened(square(kind, side, 9), costs, &mut Pcg32::new(9, 1));
        let players = &mut [81, 4001].map(|side| Player::new(maze(side), algo));
        let step = time(players, by_turns([Direction::Right, Direction::Left].map(Key::Arrow)));
        let seek = time(players, seek);
        let zoom = time(players, by_turns(['z', 'x'].map(Key::Char)));
        for player in &mut *players {
            for _ in 0..2 {
                player.press(Key::Char('z'));
                player.draw();
            }
        }
        let pan = time(players, |player, number| player.press(Key::Char(['L', 'H'][number % 2])));
        let cells = [step, seek, zoom, pan]
            .map(|[small, large]| format!("{large:.0} µs, {:.1}×", large / small));
        println!("| {} | {} | {} |", algo.name(), kind.name(), cells.join(" | "));
    }

    let mut editor = Player::new(square(Kind::Loops, 1001, 9), Algo::Bfs);
    for key in [Key::Char('e'), Key::Arrow(Direction::Up)] {
        editor.press(key);
        editor.draw();
    }
    let [edit] = time(&mut [editor], |player, _| {
        player.press(Key::Char(' '));
        player.finish();
    });
    println!("\nAn edit of a 1001² maze, with its search and frame: {:.1} ms", edit / 1e3);

    println!("\n| a step, with all panels and the tree | bytes |\n|---|---|");
    for size in ["8x11", "9x15"] {
        let (mut bytes, mut steps) = (0, 0);
        for (kind, seed) in [Kind::Open, Kind::Scatter, Kind::Loops].into_iter().zip(1..) {
            let maze = generate(kind, size.parse().expect("a size"), seed).expect("room");
            let mut player = Player::new(maze, Algo::Bfs);
            player.press(Key::Home);
            player.draw();
            assert!(player.sight.tree_shown && player.sight.code_shown);
            for _ in 0..player.app.playback.total() {
                player.press(Key::Arrow(Direction::Right));
                (bytes, steps) =
                    (bytes + player.draw() + "\x1b[?2026h\x1b[?2026l".len(), steps + 1);
            }
        }
        println!("| {size} maze | {} |", bytes / steps);
    }
}
