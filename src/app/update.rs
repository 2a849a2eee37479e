//! Takes input: hands it to an open popup, to `mouse.rs`, or to the action that its key stands for.

use super::keys::{Action, Amount, Way, action};
use super::{App, Editor, Input, Key, Popup, Request, Sight};
use crate::history::Moment;
use crate::maze::{Direction, Tile};

impl App {
    /// Takes `input`, which was given while the screen showed `sight`.
    pub fn update(&mut self, input: Input, sight: Sight) -> Option<Request> {
        let request = self.dispatch(input, sight);
        self.update_loop_timer();
        request
    }

    fn dispatch(&mut self, input: Input, sight: Sight) -> Option<Request> {
        self.camera.settle(sight);
        if matches!(input, Input::Key(_) | Input::Press(_)) {
            self.notice = None;
        }
        match (input, self.popup.take()) {
            (Input::Key(key), Some(popup)) => return self.answer(popup, key, sight),
            (Input::Key(Key::Esc), None) if self.inspected.is_some() => self.inspected = None,
            (Input::Key(key), None) => {
                return self.act(action(self.context(), key.half_width())?, sight);
            }
            (Input::Wheel { up, .. }, Some(help @ Popup::Help { .. })) => {
                let key = Key::Arrow(if up { Direction::Up } else { Direction::Down });
                return self.answer(help, key, sight);
            }
            (Input::Press(_), Some(Popup::Help { .. })) => {}
            (_, Some(popup)) => self.popup = Some(popup),
            (mouse, None) => self.mouse(mouse, sight),
        }
        None
    }

    /// Performs `action`, unless it is not possible here or must first ask about unsaved edits.
    pub(super) fn act(&mut self, action: Action, sight: Sight) -> Option<Request> {
        use Action::{
            Algo, Edit, EndOfPreviousSlide, Generate, Predict, Quit, Scene, Slide, Versus,
        };
        match action {
            _ if action.needs_a_maze() && self.scene.world.maze().is_none() => {
                self.notice = Some(self.lang.needs_a_maze().into());
            }
            Quit | Scene(_) | Slide(_) | EndOfPreviousSlide | Generate if self.editor.unsaved => {
                self.popup = Some(Popup::Discard(action));
            }
            Algo | Versus | Edit | Predict | Generate if self.scene.is_replay() => {
                self.notice = Some(self.lang.not_in_replay());
            }
            Predict if sight.shows_only_tree && self.tree != Some(true) => {
                self.notice = Some(self.lang.predicting_needs_drawing().into());
            }
            _ => return self.perform(action, sight),
        }
        None
    }

    /// Performs `action` with no questions asked.
    pub(super) fn perform(&mut self, action: Action, sight: Sight) -> Option<Request> {
        let playback = &mut self.playback;
        let size = self.scene.world.maze().map(|maze| maze.size());
        let signed = |amount| if amount == Amount::More { 1 } else { -1 };
        if !action.keeps_inspected() {
            self.inspected = None;
        }
        match action {
            Action::Quit => return Some(Request::Quit),
            Action::Suspend => return Some(Request::Suspend),
            Action::Play => playback.toggle(),
            Action::Step(way) => playback.step_by_dequeue(way),
            Action::Layer(way) => playback.step_by_layer(way),
            Action::Neighbour(way) => playback.step_by_neighbour(way),
            Action::Jump(Way::Back) => playback.seek(Moment::default()),
            Action::Jump(Way::Forward) => playback.seek(Moment::END),
            Action::Speed(amount) => playback.change_speed(amount),
            Action::GoTo => self.popup = Some(Popup::GoTo(String::new())),
            Action::Help => self.popup = Some(Popup::Help { scroll: 0 }),
            Action::Save => self.ask_where_to_save(),
            Action::Scene(way) => self.change_scene(way),
            Action::Slide(number) => self.go_to_slide(number),
            Action::EndOfPreviousSlide => self.go_to_end_of_previous_slide(),
            Action::Clicker(Way::Forward) => return self.click_forward(sight),
            Action::Clicker(Way::Back) => return self.click_back(sight),
            Action::Generate => self.generate(),
            Action::Labels => self.labels = self.labels.next(),
            Action::Code => self.code = Some(!sight.code_shown),
            Action::Tree => self.tree = Some(!sight.tree_shown),
            Action::Algo => self.change_first_search(),
            Action::Versus => self.change_second_search(),
            Action::Difference => self.seek_difference(),
            Action::Zoom(amount) => self.camera.zoom(amount, sight),
            Action::Pan(direction) => self.camera.pan(direction, sight.window, size?),
            Action::Follow => self.camera.parked = !self.camera.parked,
            Action::Edit => self.begin_editing(),
            Action::Predict => self.begin_quiz(),
            Action::Leave => self.leave(),
            Action::Move(direction) => self.steer(direction, sight),
            Action::Choose => self.choose(),
            Action::Digit(digit) => self.type_digit(digit),
            Action::Draw(direction) => {
                let cell = size?.neighbour(self.editor.cursor, direction)?;
                self.edit(|editor, maze| editor.draw(maze, cell));
            }
            Action::Wall => {
                self.put(|tile| if tile == Tile::Wall { Tile::Open } else { Tile::Wall });
            }
            Action::Start => self.put(|tile| Tile::with_ends(!tile.is_start(), tile.is_goal())),
            Action::Goal => self.put(|tile| Tile::with_ends(tile.is_start(), !tile.is_goal())),
            Action::Clear => self.edit(Editor::clear),
            Action::Rows(amount) => {
                self.edit(|editor, maze| editor.resize(maze, signed(amount), 0));
            }
            Action::Columns(amount) => {
                self.edit(|editor, maze| editor.resize(maze, 0, signed(amount)));
            }
            Action::Undo => self.edit(Editor::undo),
            Action::Redo => self.edit(Editor::redo),
        }
        None
    }
}
