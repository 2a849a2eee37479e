//! The ways in which people draw a lattice, and how each is turned into the plainest of them.

use super::symbols::{LINE_HEAD, bare};
use crate::format::lines::head;

/// The box lines with an arm that points down, and those with one that points right.
const ARM_DOWN: &str = "│┃║╷╻┐┓╗╮┌┏╔╭┬┳╦┤┫╣├┣╠┼╋╬";
pub const ARM_RIGHT: &str = "─━═╶╺└┗╚╰┴┻╩┌┏╔╭┬┳╦├┣╠┼╋╬";

/// The widest pitch that is tried for each way of drawing. Any wider, and one room of a small
/// lattice would more likely be two rooms with no wall between them.
const WIDEST_WITH_POSTS: usize = 6;
const WIDEST_ALTERNATING: usize = 5;
const WIDEST_COMPACT: usize = 4;
const WIDEST_UNDERSCORES: usize = 5;

/// What the lines of a drawing hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// By turns posts and rooms: `+--+` and `|  |`, or the same in box lines.
    Alternating,
    /// Posts in box lines, whose arms show the walls of the rooms below.
    Compact,
    /// Rooms, with underscores for the walls below them: `|_ _|`.
    Underscores,
}

#[derive(Clone, Copy)]
pub struct Drawing {
    pub notation: Notation,
    /// The columns of the first post and of the last.
    pub left: usize,
    pub right: usize,
    /// The distance from one post to the next.
    pub pitch: usize,
}

const fn is_box_line(stroke: char) -> bool {
    matches!(stroke, '─'..='╿')
}

pub const fn is_horizontal(stroke: char) -> bool {
    matches!(stroke, '-' | '_' | '─' | '━' | '═')
}

pub const fn is_vertical(stroke: char) -> bool {
    matches!(stroke, '|' | '│' | '┃' | '║')
}

pub const fn is_drawn(stroke: char) -> bool {
    matches!(stroke, '+' | 'o' | 'O' | '-' | '_' | '|') || is_box_line(stroke)
}

/// The characters of `line`, with any kind of space as a plain one.
pub fn strokes(line: &str) -> Vec<char> {
    let plain = |stroke| if matches!(stroke, '\u{A0}' | '\t') { ' ' } else { stroke };
    bare(line).trim_end().chars().map(plain).collect()
}

/// Whether `line` is meant as part of a lattice, even with a typo or a remark. A rule is not.
pub fn is_drawing(line: &str) -> bool {
    /// So many strokes together are no chance.
    const RUN: usize = 4;
    let visible = head(bare(line).trim(), LINE_HEAD).replace(char::is_whitespace, "");
    // The posts of micromouse are letters, which must not make a drawing of "Good".
    let is_lines = |run: &str| {
        run.contains(|it: char| !it.is_alphabetic() && !is_horizontal(it))
            || (run.starts_with(['o', 'O']) && run.contains('-'))
    };
    let drawn = visible.replace(|it| !is_drawn(it), "");
    let is_mostly_drawn = drawn.chars().count() * 2 >= visible.chars().count();
    let mut runs = visible.split(|it| !is_drawn(it));
    (is_mostly_drawn && is_lines(&drawn))
        || runs.any(|run| run.chars().count() >= RUN && is_lines(run))
}

impl Drawing {
    /// The drawing that begins with these `lines`, if they are a lattice.
    pub fn measure(lines: &[Vec<char>]) -> Option<Self> {
        use Notation::{Alternating, Compact, Underscores};
        let has = |test: fn(char) -> bool| lines.iter().flatten().copied().any(test);
        let is_rooms =
            |line: &Vec<char>| line.iter().all(|&it| is_vertical(it) || !is_box_line(it));
        let is_ascii_posts = |line: &&Vec<char>| {
            line.iter().all(|&it| "+oO- ".contains(it))
                && line.windows(2).any(|it| matches!(it, ['-', '+' | 'o' | 'O']))
        };
        let runs = lines.iter().flat_map(|line| line.chunk_by(char::eq));
        let underscores = runs.filter(|run| run[0] == '_').map(<[_]>::len);
        // A line of posts in ASCII shows them all, so it alone is measured. Other notations hide
        // some posts, so all lines are measured, and the pitch is the widest that fits.
        let (notation, measured, widest) = match lines.iter().find(is_ascii_posts) {
            Some(posts) => (Alternating, std::slice::from_ref(posts), WIDEST_WITH_POSTS),
            None if let Some(shortest) = underscores.min() => {
                (Underscores, lines, (shortest + 1).min(WIDEST_UNDERSCORES))
            }
            None if !has(|it| is_box_line(it) && !is_vertical(it)) => return None,
            None if lines.iter().skip(1).step_by(2).all(is_rooms) => {
                (Alternating, lines, WIDEST_ALTERNATING)
            }
            None => (Compact, lines, WIDEST_COMPACT),
        };
        let is_post =
            |it| it == '|' || (notation != Underscores && is_drawn(it) && !is_horizontal(it));
        let posts = || measured.iter().flat_map(|it| (0..it.len()).filter(|&at| is_post(it[at])));
        let (left, right) = (posts().min()?, posts().max()?);
        let pitch = (1..=widest).rfind(|&pitch| posts().all(|at| (at - left) % pitch == 0))?;
        // With no room between the posts, only the arms of box lines can show a wall.
        let notation = if pitch == 1 { has(is_box_line).then_some(Compact)? } else { notation };
        (right > left).then_some(Self { notation, left, right, pitch })
    }

    /// The rows that `line` stands for, in the alternating notation. In the other two notations a
    /// line stands for two: a row of rooms, and the row of posts below it.
    pub fn rows(&self, line: &[char], above: &[char]) -> Vec<Vec<char>> {
        let wall = |&post: &char| if ARM_DOWN.contains(post) { '|' } else { ' ' };
        let room = |&it: &char| if it == '_' { ' ' } else { it };
        let floor = |at| line.get(at).copied().filter(|&it| it == '_').unwrap_or(' ');
        match self.notation {
            Notation::Alternating => vec![line.to_vec()],
            Notation::Compact => vec![above.iter().map(wall).collect(), line.to_vec()],
            Notation::Underscores => {
                vec![line.iter().map(room).collect(), (0..=self.right).map(floor).collect()]
            }
        }
    }
}
