//! The colour and the symbol of each state. Ink is the foreground, and paper the background. The
//! maze sets both, and the panels keep the terminal's own, so one palette serves dark terminals and
//! white projectors. No text is grey, since no grey is easy to read on both.
//!
//! The states of a search form a ladder of lightness, so that they differ in greyscale and for the
//! colour-blind: wall, visited, the queue's two layers, open, and then current or path. Every other
//! state has a letter, a sign or an outline. `tests/contrast.rs` measures this.

use ratatui::style::{Color, Modifier, Style};

use crate::maze::CellCost;
use crate::search::Wave;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    Rgb,
}

/// What a cell is shown as. Where one dot stands for many cells, the last in this list wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Paint {
    Wall,
    Open,
    /// Open ground that does not cost 1, with the level that [`get_cost_level`] gives its cost.
    Ground(u8),
    /// A strip of such ground on a cell that the search has coloured.
    GroundStrip {
        is_free: bool,
    },
    /// Visited, with the number of its island.
    Island(u8),
    /// With its shade, from 0 for the lightest to [`DARKEST`].
    Visited(Wave, u8),
    /// Added to the frontier more than once.
    Repeat,
    /// In the queue, behind the layer at its front.
    NextLayer,
    Frontier,
    /// A cell that has the glued key of one that was skipped for it.
    KeyOwner,
    /// The cell that was skipped.
    KeySkipped,
    Path,
    Meeting,
    Start,
    Current,
    Goal,
    /// Chosen as part of an answer.
    Picked,
    Right,
    /// A wrong answer, or a cell that a student's program lost or wrongly took.
    Wrong,
    /// Round the neighbour that is being looked at, or the cursor.
    Outline,
    /// The same on a wall, where the darker colour would be lost.
    LightOutline,
}

/// What a line of a graph or of the search tree stands for. Where two cross, the later kind wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LineKind {
    Plain,
    /// From a parent to its child.
    Tree,
    Path,
    /// Being looked at.
    Lit,
}

/// The last shade of visited cells.
pub const DARKEST: u8 = 12;
/// A colour can be darkened towards that of a wall, in this many steps.
pub const SHADOWS: u8 = 20;

type Rgb = [u8; 3];
/// One colour for each depth: in RGB, as one of the 256, and as one of the 16.
type Colours = (Rgb, u8, Color);

const WALL: Rgb = [90, 97, 112];
/// Ground gets darker up to this cost.
const COST_OF_DARKEST_GROUND: u8 = 9;
/// Islands take these in turn, and have their numbers too. None is like the queue or the current
/// cell.
const ISLANDS: [Colours; 8] = [
    ([84, 178, 240], 75, Color::Cyan),
    ([92, 204, 120], 77, Color::Green),
    ([240, 130, 190], 211, Color::Magenta),
    ([170, 150, 250], 141, Color::Red),
    ([70, 210, 204], 44, Color::Cyan),
    ([176, 190, 80], 143, Color::Green),
    ([244, 116, 108], 203, Color::Magenta),
    ([130, 160, 200], 110, Color::Red),
];
/// The named colours on which black ink is hard to read.
const DARK: [Color; 7] = {
    use Color::{Black, Blue, DarkGray, LightMagenta, LightRed, Magenta, Red};
    [Black, DarkGray, Blue, Red, LightRed, Magenta, LightMagenta]
};

impl Paint {
    #[must_use]
    pub const fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Open => '.',
            Self::Ground(0) | Self::GroundStrip { is_free: true } => '_',
            Self::Ground(_) | Self::GroundStrip { is_free: false } => '~',
            Self::Visited(Wave::FromStart, _) | Self::Island(_) => 'o',
            Self::Visited(Wave::FromGoal, _) => 'x',
            Self::Repeat => '!',
            Self::Frontier | Self::NextLayer => '+',
            Self::KeyOwner => '=',
            Self::KeySkipped => '?',
            Self::Path => '@',
            Self::Meeting => 'M',
            Self::Start => 'S',
            Self::Current => '*',
            Self::Goal => 'E',
            Self::Picked | Self::Right => '✓',
            Self::Wrong => 'X',
            Self::Outline | Self::LightOutline => '<',
        }
    }

    /// The colour at each depth.
    ///
    /// Of the 16, the Linux console has only eight as backgrounds: a light one looks like its plain
    /// one. So the eight states of every search have a hue each. The rest borrow a hue, mostly from
    /// the start or the goal, which have their letters.
    fn colours(self) -> Colours {
        match self {
            Self::Wall => (WALL, 59, Color::DarkGray),
            Self::Open => ([224, 227, 233], 253, Color::Gray),
            Self::Ground(0) | Self::GroundStrip { is_free: true } => {
                ([206, 246, 255], 195, Color::White)
            }
            Self::Ground(cost) => costly_ground(cost),
            Self::GroundStrip { is_free: false } => ([104, 70, 28], 94, Color::Black),
            Self::Island(number) => ISLANDS[usize::from(number) % ISLANDS.len()],
            Self::Visited(wave, shade) => visited(wave, shade),
            Self::Repeat => ([255, 160, 205], 218, Color::LightRed),
            Self::NextLayer => ([255, 192, 136], 216, Color::LightYellow),
            Self::Frontier => ([255, 160, 36], 208, Color::Yellow),
            Self::KeyOwner => ([200, 170, 255], 183, Color::LightGreen),
            Self::KeySkipped => ([255, 130, 170], 211, Color::LightRed),
            Self::Path => ([216, 255, 110], 191, Color::Magenta),
            Self::Meeting => ([250, 200, 255], 225, Color::LightRed),
            Self::Start => ([46, 194, 112], 41, Color::Green),
            Self::Current => ([255, 246, 84], 227, Color::Blue),
            Self::Goal => ([250, 88, 88], 203, Color::Red),
            Self::Picked => ([226, 176, 255], 183, Color::LightMagenta),
            Self::Right => ([104, 236, 150], 84, Color::LightGreen),
            Self::Wrong => ([190, 12, 36], 124, Color::LightRed),
            Self::Outline => ([88, 0, 136], 54, Color::LightMagenta),
            Self::LightOutline => ([228, 150, 255], 177, Color::LightMagenta),
        }
    }

    /// Whether it takes white ink.
    const fn is_dark(self) -> bool {
        matches!(
            self,
            Self::Wall | Self::Wrong | Self::Outline | Self::GroundStrip { is_free: false }
        )
    }
}

/// The colour level of `cost` in a maze whose highest cost is `max_cost`. Costs 0 and 1 are their own
/// levels. Higher costs are scaled to the remaining levels if there are too many of them.
#[must_use]
pub fn get_cost_level(cost: CellCost, max_cost: CellCost) -> u8 {
    let max_level = u32::from(COST_OF_DARKEST_GROUND);
    let level = match (u32::from(cost), u32::from(max_cost)) {
        (cost @ 2.., max_cost) if max_cost > max_level => {
            2 + (cost - 2) * (max_level - 1) / (max_cost - 1)
        }
        (cost, _) => cost,
    };
    u8::try_from(level).unwrap_or(COST_OF_DARKEST_GROUND)
}

fn costly_ground(cost: u8) -> Colours {
    let darkness = cost.min(COST_OF_DARKEST_GROUND) - 1;
    let rgb = mix([222, 212, 180], [160, 130, 84], darkness, COST_OF_DARKEST_GROUND - 1);
    // The 256 colours have only two browns that suit.
    let indexed = if cost <= COST_OF_DARKEST_GROUND / 2 { 187 } else { 137 };
    (rgb, indexed, Color::LightGreen)
}

fn visited(wave: Wave, shade: u8) -> Colours {
    let (light, dark, indexed, named) = match wave {
        Wave::FromStart => ([84, 178, 240], [88, 136, 234], [69, 33, 32], Color::Cyan),
        Wave::FromGoal => ([60, 184, 190], [0, 152, 166], [30; 3], Color::LightGreen),
    };
    let third = usize::from(shade) * indexed.len() / usize::from(DARKEST + 1);
    (mix(light, dark, shade, DARKEST), indexed[third], named)
}

/// `parts` in `whole` of the way from one colour to another.
#[must_use]
pub fn mix(from: Rgb, to: Rgb, parts: u8, whole: u8) -> Rgb {
    let (parts, whole) = (u16::from(parts), u16::from(whole));
    let channel =
        |n: usize| (u16::from(from[n]) * (whole - parts) + u16::from(to[n]) * parts) / whole;
    [0, 1, 2].map(|n| u8::try_from(channel(n)).unwrap_or(u8::MAX))
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub depth: Depth,
    pub ascii: bool,
}

impl Theme {
    pub(super) const STRONG: Style = Style::new().fg(Color::Reset).add_modifier(Modifier::BOLD);

    pub(super) fn has_colour(self) -> bool {
        self.depth != Depth::None
    }

    /// Whether one character can show two dots.
    pub(super) fn has_half_blocks(self) -> bool {
        self.has_colour() && !self.ascii
    }

    /// Whether it can show four. The font of the Linux console, which has 16 colours, cannot.
    pub(super) fn has_quarter_blocks(self) -> bool {
        self.depth > Depth::Sixteen && !self.ascii
    }

    /// That font has no Braille either.
    pub(super) fn has_braille(self) -> bool {
        self.depth != Depth::Sixteen && !self.ascii
    }

    fn pick(self, ([red, green, blue], indexed, named): Colours) -> Color {
        match self.depth {
            Depth::None => Color::Reset,
            Depth::Sixteen => named,
            Depth::Indexed => Color::Indexed(indexed),
            Depth::Rgb => Color::Rgb(red, green, blue),
        }
    }

    /// The colour of `paint`, darkened by `shadow` parts in [`SHADOWS`] where the terminal can.
    #[must_use]
    pub fn colour(self, paint: Paint, shadow: u8) -> Color {
        let (rgb, indexed, named) = paint.colours();
        self.pick((if shadow == 0 { rgb } else { mix(rgb, WALL, shadow, SHADOWS) }, indexed, named))
    }

    /// The colour of what is written on `paint`.
    #[must_use]
    pub fn ink(self, paint: Paint) -> Color {
        let named = if DARK.contains(&paint.colours().2) { Color::White } else { Color::Black };
        self.pick(if paint.is_dark() { ([255; 3], 231, named) } else { ([8, 10, 16], 16, named) })
    }

    /// Ink on the colour of `paint`. Without colour, what matters most is bold or reversed.
    pub(super) fn on(self, paint: Paint) -> Style {
        if self.has_colour() {
            return Style::new().fg(self.ink(paint)).bg(self.colour(paint, 0));
        }
        match paint {
            Paint::Wall
            | Paint::Open
            | Paint::Ground(_)
            | Paint::GroundStrip { .. }
            | Paint::Island(_)
            | Paint::Visited(..) => Style::new(),
            Paint::Frontier | Paint::NextLayer | Paint::Repeat | Paint::KeyOwner => Self::STRONG,
            _ => Style::new().add_modifier(Modifier::REVERSED),
        }
    }

    /// For the name or the number on a cell. Without colour, bold is kept for telling states apart.
    pub(super) fn label(self) -> Style {
        if self.has_colour() { Style::new().add_modifier(Modifier::BOLD) } else { Style::new() }
    }

    /// For borders and other lines: a grey that shows on black and on white.
    pub(super) fn rule(self) -> Style {
        Style::new().fg(self.pick(([128, 136, 150], 244, Color::DarkGray)))
    }

    /// A line has no paper of its own, so each colour shows on black and on white.
    pub(super) fn line(self, kind: LineKind) -> Style {
        match kind {
            LineKind::Plain => self.rule(),
            LineKind::Tree => self.accent(),
            LineKind::Path => Style::new().fg(self.pick(([72, 164, 24], 70, Color::Green))),
            LineKind::Lit => Style::new().fg(self.pick(([204, 72, 236], 171, Color::Magenta))),
        }
    }

    /// For a line that should stand out.
    pub(super) fn accent(self) -> Style {
        Style::new().fg(self.pick(([66, 133, 244], 33, Color::LightBlue)))
    }
}
