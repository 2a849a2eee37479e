//! The one table of keys. Dispatch, the hint line and the help all read it, and a test holds the
//! manual to it.

use super::input::Key::{self, Arrow, Char, Ctrl, ShiftArrow};
use crate::maze::Direction::{self, Down, Left, NextFloor, PreviousFloor, Right, Up};
use crate::words::Lang;

/// A mode, as far as keys care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Watch,
    Edit,
    Predict,
    Read,
}

/// Through the steps, or through the slides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Forward,
    Back,
}

/// Of speed, of zoom, or of rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    More,
    Less,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play,
    Step(Way),
    Layer(Way),
    Neighbour(Way),
    /// To the beginning or the end.
    Jump(Way),
    GoTo,
    Speed(Amount),
    Scene(Way),
    /// `PageDown` and `PageUp`.
    Clicker(Way),
    /// By its number, from 1.
    Slide(usize),
    /// The slide before this one, as it is after its last press.
    EndOfPreviousSlide,
    Labels,
    Code,
    Tree,
    /// Changes the first search, and the second.
    Algo,
    Versus,
    Difference,
    Generate,
    Zoom(Amount),
    Pan(Direction),
    Follow,
    Edit,
    Predict,
    Help,
    Leave,
    Quit,
    Suspend,
    Move(Direction),
    Draw(Direction),
    Wall,
    Start,
    Goal,
    Clear,
    Rows(Amount),
    Columns(Amount),
    Undo,
    Redo,
    Save,
    Choose,
    Digit(u8),
}

impl Action {
    /// Whether it makes sense only where there are rows and columns.
    pub(super) const fn needs_a_maze(self) -> bool {
        matches!(
            self,
            Self::Edit | Self::Save | Self::Generate | Self::Zoom(_) | Self::Pan(_) | Self::Follow
        )
    }

    /// Whether the way back from a cell that was clicked stays on the screen.
    pub(super) const fn keeps_inspected(self) -> bool {
        matches!(
            self,
            Self::Zoom(_)
                | Self::Pan(_)
                | Self::Labels
                | Self::Tree
                | Self::Move(_)
                | Self::Clicker(_)
        )
    }
}

type Text = fn(Lang) -> &'static str;

/// One row of the help.
pub struct Binding {
    contexts: &'static [Context],
    keys: &'static [(Key, Action)],
    /// Other keys for the same, which the hint line leaves out.
    also: &'static [(Key, Action)],
    /// A word for the hint line, for the keys that belong there.
    pub hint: Option<Text>,
    pub help: Text,
}

impl Binding {
    const fn new(contexts: &'static [Context], keys: &'static [(Key, Action)], help: Text) -> Self {
        Self { contexts, keys, also: &[], hint: None, help }
    }

    const fn also(self, also: &'static [(Key, Action)]) -> Self {
        Self { also, ..self }
    }

    const fn hint(self, hint: Text) -> Self {
        Self { hint: Some(hint), ..self }
    }

    /// The main keys.
    #[must_use]
    pub fn short_label(&self) -> String {
        label(self.keys)
    }

    /// All the keys.
    #[must_use]
    pub fn label(&self) -> String {
        format!("{}  {}", label(self.keys), label(self.also)).trim_end().into()
    }

    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.keys.iter().chain(self.also).map(|&(key, _)| key)
    }

    #[must_use]
    pub fn needs_a_maze(&self) -> bool {
        self.keys.iter().all(|&(_, action)| {
            action.needs_a_maze() || matches!(action, Action::Move(PreviousFloor | NextFloor))
        })
    }

    #[must_use]
    pub fn saves(&self) -> bool {
        matches!(self.keys, [(_, Action::Save)])
    }

    #[must_use]
    pub fn is_clicker(&self) -> bool {
        matches!(self.keys, [(_, Action::Clicker(_)), ..])
    }

    #[must_use]
    pub fn leaves(&self) -> bool {
        matches!(self.keys, [(_, Action::Leave)])
    }

    /// Whether this row changes the slide or the maze.
    #[must_use]
    pub fn changes_scene(&self) -> bool {
        matches!(self.keys, [(_, Action::Scene(_)), ..])
    }
}

fn label(keys: &[(Key, Action)]) -> String {
    if let [(first, Action::Digit(_)), .., (last, _)] = keys {
        return format!("{first}-{last}");
    }
    let names: Vec<String> = keys.iter().map(|(key, _)| key.to_string()).collect();
    // All four arrows read best as one word.
    let arrows = keys.iter().all(|(key, _)| matches!(key, Arrow(_) | ShiftArrow(_)));
    let joint = if arrows && keys.len() > 2 { "" } else { " " };
    names.join(joint).replace("Shift-↑Shift-↓Shift-→", "↑↓→")
}

/// The rows that apply in `context`.
pub fn bindings(context: Context) -> impl Iterator<Item = &'static Binding> {
    TABLE.iter().filter(move |binding| binding.contexts.contains(&context))
}

pub fn action(context: Context, key: Key) -> Option<Action> {
    let mut all = bindings(context).flat_map(|binding| binding.keys.iter().chain(binding.also));
    all.find(|(bound, _)| *bound == key).map(|&(_, action)| action)
}

const WATCH: &[Context] = &[Context::Watch];
const EDIT: &[Context] = &[Context::Edit];
const PREDICT: &[Context] = &[Context::Predict];
const WITH_CURSOR: &[Context] = &[Context::Edit, Context::Predict];
const NOT_PREDICT: &[Context] = &[Context::Watch, Context::Edit];
const READ: &[Context] = &[Context::Read];
const WITH_MAZE: &[Context] = &[Context::Watch, Context::Edit, Context::Predict];
const ALL: &[Context] = &[Context::Watch, Context::Edit, Context::Predict, Context::Read];

#[rustfmt::skip]
const ARROWS: &[(Key, Action)] = &[
    (Arrow(Left), Action::Move(Left)), (Arrow(Up), Action::Move(Up)),
    (Arrow(Down), Action::Move(Down)), (Arrow(Right), Action::Move(Right)),
];

#[rustfmt::skip]
const DIGITS: &[(Key, Action)] = {
    use Action::Digit;
    &[
        (Char('0'), Digit(0)), (Char('1'), Digit(1)), (Char('2'), Digit(2)), (Char('3'), Digit(3)),
        (Char('4'), Digit(4)), (Char('5'), Digit(5)), (Char('6'), Digit(6)), (Char('7'), Digit(7)),
        (Char('8'), Digit(8)), (Char('9'), Digit(9)),
    ]
};

// It is set out by hand, since rustfmt would spread each row over many lines.
#[rustfmt::skip]
const TABLE: &[Binding] = {
    use Action as A;
    use Binding as B;
    use Amount::{Less, More};
    use Way::{Back, Forward};
    &[
        B::new(WATCH, &[(Char(' '), A::Play)], Lang::key_play).hint(Lang::hint_play),
        B::new(WATCH, &[(Arrow(Left), A::Step(Back)), (Arrow(Right), A::Step(Forward))], Lang::key_step)
            .hint(Lang::hint_step),
        B::new(WATCH, &[(Arrow(Up), A::Layer(Back)), (Arrow(Down), A::Layer(Forward))], Lang::key_layer)
            .hint(Lang::hint_layer),
        B::new(WATCH, &[(Char(','), A::Neighbour(Back)), (Char('.'), A::Neighbour(Forward))], Lang::key_neighbour),
        B::new(WATCH, &[(Key::Home, A::Jump(Back)), (Key::End, A::Jump(Forward))], Lang::key_jump),
        B::new(&[Context::Watch, Context::Read], &[(Char('g'), A::GoTo)], Lang::key_go_to),
        B::new(WATCH, &[(Char('+'), A::Speed(More)), (Char('-'), A::Speed(Less))], Lang::key_speed)
            .also(&[(Char('='), A::Speed(More))])
            .hint(Lang::hint_speed),
        B::new(WATCH, &[(Char('e'), A::Edit)], Lang::key_edit).hint(Lang::hint_edit),
        B::new(WATCH, &[(Char('p'), A::Predict)], Lang::key_predict).hint(Lang::hint_predict),

        B::new(EDIT, ARROWS, Lang::key_move),
        B::new(PREDICT, ARROWS, Lang::key_pick).hint(Lang::hint_pick),
        B::new(PREDICT, DIGITS, Lang::key_digits).hint(Lang::hint_digits),
        B::new(PREDICT, &[(Key::Enter, A::Choose)], Lang::key_choose)
            .also(&[(Char(' '), A::Choose)])
            .hint(Lang::hint_choose),
        B::new(EDIT, &[(Char(' '), A::Wall)], Lang::key_wall).also(&[(Key::Enter, A::Wall)]).hint(Lang::hint_wall),
        B::new(EDIT, &[(ShiftArrow(Left), A::Draw(Left)), (ShiftArrow(Up), A::Draw(Up)),
            (ShiftArrow(Down), A::Draw(Down)), (ShiftArrow(Right), A::Draw(Right))], Lang::key_draw),
        B::new(EDIT, &[(Char('s'), A::Start)], Lang::key_start).hint(Lang::legend_start),
        B::new(EDIT, &[(Char('g'), A::Goal)], Lang::key_goal).hint(Lang::legend_goal),
        B::new(EDIT, &[(Char('n'), A::Clear)], Lang::key_clear).also(&[(Key::Delete, A::Clear)])
            .hint(Lang::hint_clear),
        B::new(EDIT, &[(Char('-'), A::Rows(Less)), (Char('+'), A::Rows(More))], Lang::key_rows)
            .also(&[(Char('='), A::Rows(More))])
            .hint(Lang::hint_rows),
        B::new(EDIT, &[(Char(','), A::Columns(Less)), (Char('.'), A::Columns(More))], Lang::key_columns)
            .hint(Lang::hint_columns),
        B::new(EDIT, DIGITS, Lang::key_ground).hint(Lang::hint_ground),
        B::new(EDIT, &[(Char('p'), A::Predict)], Lang::key_predict).hint(Lang::hint_predict),
        B::new(EDIT, &[(Char('u'), A::Undo)], Lang::key_undo).hint(Lang::hint_undo),
        B::new(EDIT, &[(Char('r'), A::Redo)], Lang::key_redo),
        B::new(NOT_PREDICT, &[(Char('w'), A::Save)], Lang::key_save).also(&[(Ctrl('s'), A::Save)])
            .hint(Lang::hint_save),
        B::new(WITH_CURSOR, &[(Key::Esc, A::Leave)], Lang::key_leave).hint(Lang::hint_leave),

        B::new(ALL, &[(Key::PageDown, A::Clicker(Forward))], Lang::key_clicker)
            .also(&[(Key::PageUp, A::Clicker(Back))])
            .hint(Lang::hint_clicker),
        B::new(READ, &[(Arrow(Left), A::Clicker(Back)), (Arrow(Right), A::Clicker(Forward))], Lang::key_read)
            .also(&[(Char(' '), A::Clicker(Forward)), (Key::Enter, A::Clicker(Forward))]),
        B::new(ALL, &[(Key::Tab, A::Scene(Forward))], Lang::key_scene).also(&[(Key::BackTab, A::Scene(Back))])
            .hint(Lang::hint_scene),
        B::new(WITH_MAZE, &[(Char('l'), A::Labels)], Lang::key_labels),
        B::new(WITH_MAZE, &[(Char('c'), A::Code)], Lang::key_code),
        B::new(WITH_MAZE, &[(Char('t'), A::Tree)], Lang::key_tree),
        B::new(NOT_PREDICT, &[(Char('a'), A::Algo)], Lang::key_algo),
        B::new(NOT_PREDICT, &[(Char('v'), A::Versus)], Lang::key_versus),
        B::new(WATCH, &[(Char('d'), A::Difference)], Lang::key_difference),
        B::new(WATCH, &[(Char('n'), A::Generate)], Lang::key_generate),
        B::new(WITH_MAZE, &[(Char('z'), A::Zoom(More)), (Char('x'), A::Zoom(Less))], Lang::key_zoom),
        B::new(WATCH, &[(Char('H'), A::Pan(Left)), (Char('K'), A::Pan(Up)),
            (Char('J'), A::Pan(Down)), (Char('L'), A::Pan(Right))], Lang::key_pan)
            .also(&[(ShiftArrow(Left), A::Pan(Left)), (ShiftArrow(Up), A::Pan(Up)),
                (ShiftArrow(Down), A::Pan(Down)), (ShiftArrow(Right), A::Pan(Right))]),
        B::new(WITH_MAZE, &[(Char('['), A::Move(PreviousFloor)), (Char(']'), A::Move(NextFloor))], Lang::key_floor),
        B::new(WATCH, &[(Char('f'), A::Follow)], Lang::key_follow),
        B::new(ALL, &[(Ctrl('z'), A::Suspend)], Lang::key_suspend),
        B::new(ALL, &[(Char('?'), A::Help)], Lang::key_help).hint(Lang::hint_help),
        B::new(ALL, &[(Char('q'), A::Quit)], Lang::key_quit).also(&[(Ctrl('c'), A::Quit)]).hint(Lang::key_quit),
    ]
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings_in_one_mode() {
        for &context in ALL {
            let keys: Vec<Key> = bindings(context).flat_map(Binding::keys).collect();
            for (place, key) in keys.iter().enumerate() {
                assert!(!keys[..place].contains(key), "{key} in {context:?}");
            }
        }
    }
}
