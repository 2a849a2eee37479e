//! Predict mode: its keys, its verdicts, and what it keeps secret.

mod common;

use std::collections::HashSet;

use common::maze_of;
use common::player::{Player, scene};
use mazewave::app::{Grade, Mode, Question, Target};
use mazewave::maze::{Cell, Maze};
use mazewave::search::{Algo, Rules};
use mazewave::ui::Paint;
use mazewave::words::Lang;
use ratatui::layout::Rect;

/// Each step of a plain search, which shares no code with the quiz: its cell, its distance, and the
/// cells that it adds.
fn plain_steps(maze: &Maze, algo: Algo) -> Vec<(Cell, usize, Vec<Cell>)> {
    let rules = Rules::default();
    let taken =
        |log: Vec<common::Plain>| log.into_iter().map(|it| (it.cell, it.distance)).collect();
    let key = |cell: Cell| {
        if algo == Algo::GluedKey {
            format!("{}{}", cell.col, cell.row)
        } else {
            format!("{cell:?}")
        }
    };
    let steps: Vec<(Cell, usize)> = match algo {
        Algo::Dfs | Algo::LateMark => {
            taken(common::marking_late(maze, &rules, algo == Algo::Dfs, usize::MAX))
        }
        Algo::Bidirectional => common::two_waves(maze, &rules),
        _ => taken(common::bfs_by(maze, &rules, key)),
    };
    let (marks_late, second_wave) = (
        matches!(algo, Algo::Dfs | Algo::LateMark),
        maze.goals().filter(|_| algo == Algo::Bidirectional),
    );
    let mut marked: HashSet<String> =
        maze.starts().filter(|_| !marks_late).chain(second_wave).map(key).collect();
    let with_added = |(cell, distance)| {
        marked.insert(key(cell));
        let mut added = common::neighbours(maze, &rules, cell);
        added.retain(|&next| {
            if marks_late { !marked.contains(&key(next)) } else { marked.insert(key(next)) }
        });
        (cell, distance, added)
    };
    steps.into_iter().map(with_added).collect()
}

/// Answers the open question as a student would who has done the search by hand.
fn answer_rightly(player: &mut Player) {
    let question = player.app.question().unwrap().clone();
    let step = player.app.playback.step() + usize::from(question == Question::Next);
    let scene = &player.app.scene;
    let (cell, distance, added) =
        plain_steps(maze_of(&scene.world), scene.algos[0]).swap_remove(step - 1);
    let targets = match question {
        Question::Next => vec![Target::Cell(cell)],
        Question::Neighbours { .. } => added.into_iter().chain([cell]).map(Target::Cell).collect(),
        Question::Distance { choices, .. } => {
            assert!(choices.contains(&distance));
            vec![Target::Choice(distance)]
        }
    };
    for target in targets {
        player.click(target);
    }
}

#[test]
fn every_search_without_costs_can_be_predicted_to_a_full_score() {
    for (maze, algo) in [
        ("tower", Algo::Bfs),
        ("many-starts", Algo::Dfs),
        ("halfway", Algo::Bidirectional),
        ("S...\n....\n...E\n", Algo::LateMark),
        ("glued", Algo::GluedKey),
        ("home", Algo::Bfs),
    ] {
        let mut player = Player::new(maze, &[algo]);
        player.press("p");
        while player.app.question().is_some() {
            answer_rightly(&mut player);
            player.shows("✓ Right");
            player.press("\n");
        }
        let total = plain_steps(maze_of(&player.app.scene.world), algo).len();
        player.shows(&format!("You got {total} of {total} right"));
        player.press("\n");
        assert!(matches!(player.app.mode, Mode::Watch));
    }
}

#[test]
fn a_wrong_answer_gets_its_own_reason() {
    let mut player = Player::bfs("tiny");
    player.press("→→→p↑→\n");
    player.shows("✗ Wrong. (1, 0) was marked at step 1.");
    player.press("\n4");
    player.shows("✗ Wrong. It is not 4. Its parent (0, 1) is at distance 1, so (0, 2) is at 2.");
    player.press("\n↓\n");
    player.shows("✗ Wrong. (1, 2) joined the queue only at step 5, and older ones go first.");
    player.shows("score 0/3");
}

#[test]
fn picks_stay_on_the_maze_and_the_verdict_is_a_band_of_colour() {
    let mut player = Player::bfs("...\n#S.\n..E\n");
    let theme = player.view.theme;
    let colour = |paint| theme.colour(paint, 0);
    // The second → takes the first back.
    player.press("p↑←→→\n");
    let cells = [(0, 1), (1, 0), (2, 1), (1, 2)].map(|(row, col)| Cell::new(row, col));
    let paints = [Paint::Right, Paint::Wrong, Paint::Outline, Paint::Outline];
    assert_eq!(cells.map(|cell| player.paint_of(cell)), paints.map(colour));
    let buffer = player.buffer();
    let is_band = |row: &Rect| row.positions().all(|at| buffer[at].bg == colour(Paint::Wrong));
    assert_eq!(player.area.rows().filter(is_band).count(), 2);
}

#[test]
fn digits_answer_a_distance_as_soon_as_they_can_be_no_other() {
    let corridor = format!("S{}E\n", ".".repeat(14));
    for (step, keys, grade) in [
        (4, "4", Some(Grade::Right)),
        (4, "7", Some(Grade::Wrong)),
        (13, "1", None),
        (13, "１３", Some(Grade::Right)),
        (13, "1\n", Some(Grade::Wrong)),
    ] {
        let mut player = Player::bfs(&corridor);
        player.press(&format!("g{step}\np{keys}"));
        assert_eq!(player.app.grade(), grade, "{step} {keys}");
    }
}

#[test]
fn the_clicker_shows_an_answer_without_scoring_it_and_takes_it_back() {
    let mut player = Player::bfs("tiny");
    player.press("p");
    let asked = player.text();
    player.press("⇟");
    player.shows("Answer: Took (0, 0)");
    player.shows("score 0/0");
    player.press("⇟⇞⇞");
    assert_eq!(player.text(), asked);
    player.press("↓→⇟");
    player.shows("score 1/1");
}

#[test]
fn no_reason_is_cut_off() {
    let walled = "3 3 3\n###\n#.#\n###\n\n#.#\n#S.\n.#.\n\n###\n###\n##E\n";
    for (lang, (width, height)) in
        [Lang::En, Lang::Zh].map(|it| [(it, (80, 24)), (it, (44, 16))]).concat()
    {
        let mut scene = scene(walled, &[Algo::Bfs]);
        scene.rules.diagonal = true;
        let mut player = Player::of(scene, Vec::new());
        (player.app.lang, player.area) = (lang, Rect::new(0, 0, width, height));
        player.press("p↓←]79\n");
        let squeezed = |text: String| text.split_whitespace().collect::<String>();
        let reasons = squeezed(player.app.message(true).unwrap());
        assert_eq!(reasons.matches('(').count(), 10, "{reasons}");
        assert!(squeezed(player.text()).contains(&reasons), "{}", player.text());
    }
}

#[test]
fn a_question_hides_whatever_would_answer_it() {
    let mut player = Player::new("diamond", &[Algo::Bfs, Algo::Dfs]);
    player.area = Rect::new(0, 0, 100, 28);
    let is_frontier_blank = |player: &Player| {
        let orange = player.view.theme.colour(Paint::Frontier, 0);
        // One of each layer.
        let waiting = [Cell::new(4, 9), Cell::new(1, 7)];
        waiting.iter().all(|&it| player.written_on(it).is_empty() && player.paint_of(it) == orange)
    };
    player.press("g8\np");
    assert_eq!(player.app.question(), Some(&Question::Next));
    assert!(is_frontier_blank(&player));
    assert!(["(3, 6)", "Depth-first"].iter().all(|text| !player.text().contains(text)));
    player.press("\n\n\n");
    // Nor may the verdict before a question answer it.
    player.shows("hidden");
    assert!(is_frontier_blank(&player));
    player.press("\n");
    assert!(matches!(player.app.question(), Some(Question::Distance { .. })));
    assert!(["layer 2", "distance 2"].iter().all(|text| !player.text().contains(text)));
    let has_digit = |cell| player.written_on(cell).contains(|it: char| it.is_ascii_digit());
    assert!(!maze_of(&player.app.scene.world).size().cells().any(has_digit));
}
