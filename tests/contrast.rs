//! Whether the palettes can be read: on a washed-out projector, in greyscale, and with red-green
//! colour blindness.

mod common;

use common::player::Player;
use mazewave::search::{Algo, Wave};
use mazewave::ui::{DARKEST, Depth, Paint, Theme};
use ratatui::style::Color;

/// Red, green and blue, in proportion to the light.
type Light = [f64; 3];

/// The usual backgrounds of terminals.
const DARK: Color = Color::Rgb(17, 17, 17);
const WHITE: Color = Color::Rgb(255, 255, 255);

/// What each is left with of red, green and blue, as Viénot, Brettel and Mollon (1999) model it.
const PROTANOPIA: [Light; 3] = [[0.112, 0.888, 0.0], [0.112, 0.888, 0.0], [0.004, -0.004, 1.0]];
const DEUTERANOPIA: [Light; 3] = [[0.293, 0.707, 0.0], [0.293, 0.707, 0.0], [-0.022, 0.022, 1.0]];

const LIGHTEST: Paint = Paint::Visited(Wave::FromStart, 0);
const FARTHEST: Paint = Paint::Visited(Wave::FromStart, DARKEST);

fn themes() -> [Theme; 2] {
    [Depth::Rgb, Depth::Indexed].map(|depth| Theme { depth, ascii: false })
}

fn light(colour: Color) -> Light {
    let bytes = match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube @ 16..) => {
            [36, 6, 1].map(|unit| [0, 95, 135, 175, 215, 255][usize::from((cube - 16) / unit % 6)])
        }
        other => panic!("{other} is the terminal's to choose"),
    };
    bytes.map(|byte| match f64::from(byte) / 255.0 {
        dark @ ..0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    })
}

fn times(matrix: [Light; 3], light: Light) -> Light {
    matrix.map(|row| row.iter().zip(light).map(|(weight, part)| weight * part).sum())
}

/// CIE XYZ, with white at 1.
fn xyz(light: Light) -> Light {
    times([[0.434, 0.376, 0.190], [0.2126, 0.7152, 0.0722], [0.018, 0.109, 0.873]], light)
}

/// CIELAB. The first is the lightness, from 0 to 100, which is all that greyscale keeps.
fn lab(light: Light) -> Light {
    let [x, y, z] = xyz(light).map(|it| if it > 0.00886 { it.cbrt() } else { 7.787 * it + 0.1379 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

/// WCAG's ratio, which allows for stray light of a twentieth of white.
fn contrast(one: Color, other: Color) -> f64 {
    let [one, other] = [one, other].map(|colour| xyz(light(colour))[1] + 0.05);
    one.max(other) / one.min(other)
}

/// Each pair of states that have no letter or sign, and can stand in one picture.
fn pairs() -> Vec<(Paint, Paint)> {
    use Paint::{Current, Frontier, NextLayer, Open, Path, Wall};
    let plain = [Wall, Frontier, NextLayer, Open];
    let visited = Wave::BOTH.map(|wave| [0, DARKEST].map(|it| Paint::Visited(wave, it))).concat();
    let mut pairs = Vec::new();
    for (place, &one) in plain.iter().enumerate() {
        pairs.extend(plain[..place].iter().chain(&visited).map(|&other| (one, other)));
    }
    // The path is drawn when no cell is current any longer.
    for one in [Current, Path] {
        pairs.extend(plain.iter().chain(&visited).map(|&other| (one, other)));
    }
    pairs
}

#[test]
fn the_states_differ_in_greyscale() {
    for (theme, (one, other)) in
        themes().iter().flat_map(|it| pairs().into_iter().map(move |pair| (it, pair)))
    {
        let [first, second] = [one, other].map(|paint| lab(light(theme.colour(paint, 0)))[0]);
        assert!((first - second).abs() >= 4.0, "{theme:?} {one:?} {first} {other:?} {second}");
    }
}

#[test]
fn the_states_differ_with_red_green_colour_blindness() {
    for (theme, eye) in themes().map(|theme| [(theme, PROTANOPIA), (theme, DEUTERANOPIA)]).concat()
    {
        for (one, other) in pairs().into_iter().chain([(Paint::Right, Paint::Wrong)]) {
            let [first, second] =
                [one, other].map(|it| lab(times(eye, light(theme.colour(it, 0)))));
            let gap = first.iter().zip(second).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt();
            assert!(gap >= 13.0, "{theme:?} {one:?} {other:?} {gap}");
        }
    }
}

#[test]
fn walls_outlines_and_verdicts_stand_out() {
    for theme in themes() {
        let colour = |paint| theme.colour(paint, 0);
        for (one, other, least) in [
            (Paint::Wall, DARK, 2.9),
            (Paint::Wall, WHITE, 4.5),
            (Paint::Wall, colour(Paint::Open), 4.5),
            (Paint::LightOutline, colour(Paint::Wall), 2.5),
            (Paint::Outline, colour(FARTHEST), 2.9),
            (Paint::Right, colour(Paint::Wrong), 4.0),
        ] {
            let ratio = contrast(colour(one), other);
            assert!(ratio >= least, "{theme:?} {one:?} on {other}: {ratio}");
        }
    }
}

#[test]
fn darker_means_farther() {
    let mut player = Player::bfs(&format!("S{}\n", ".".repeat(24)));
    for theme in themes() {
        player.view.theme = theme;
        player.press(">");
        let lightness = |col| lab(light(player.paint_of(mazewave::maze::Cell::new(0, col))))[0];
        assert!((1..24).all(|col| lightness(col) >= lightness(col + 1)), "{theme:?}");
        assert_eq!(player.paint_of(mazewave::maze::Cell::new(0, 1)), theme.colour(LIGHTEST, 0));
        assert!(lightness(1) > lightness(24) + 4.0);
    }
}

#[test]
fn every_word_has_the_terminals_own_colours_or_a_strong_contrast() {
    let screens = [
        ("garden", &[Algo::Bfs][..], "g14\n...."),
        ("garden", &[Algo::Bfs], ">?"),
        ("garden", &[Algo::Bfs], "p←↑→\n"),
        ("garden", &[Algo::Bfs], "p←↑→↓\n\n"),
        ("halfway", &[Algo::Dfs, Algo::Bidirectional], ">"),
        ("glued", &[Algo::LateMark, Algo::GluedKey], ">c"),
        ("tower", &[Algo::Bfs], ">e"),
    ];
    for (theme, (maze, algos, keys)) in themes().map(|theme| screens.map(|it| (theme, it))).concat()
    {
        let mut player = Player::new(maze, algos);
        player.view.theme = theme;
        player.press(keys);
        for cell in
            player.buffer().content.iter().filter(|it| it.symbol().contains(char::is_alphanumeric))
        {
            let is_plain = (cell.fg, cell.bg) == (Color::Reset, Color::Reset);
            assert!(is_plain || contrast(cell.fg, cell.bg) >= 4.5, "{maze} {keys:?} {cell:?}");
        }
    }
}

#[test]
fn the_states_differ_in_the_eight_backgrounds_of_the_linux_console() {
    use Paint::{Current, Frontier, Goal, Open, Path, Start, Wall};
    let theme = Theme { depth: Depth::Sixteen, ascii: false };
    let hue = |paint| theme.colour(paint, 0).to_string().replace("Light", "");
    let mut hues = [Wall, Open, LIGHTEST, Frontier, Current, Path, Start, Goal].map(hue).to_vec();
    hues.sort();
    hues.dedup();
    assert_eq!(hues.len(), 8);
}
