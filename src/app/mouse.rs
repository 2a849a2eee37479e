//! What the mouse does in each mode.

use super::keys::Amount;
use super::{App, Input, Mode, Sight, Target};
use crate::history::Moment;
use crate::maze::Node;

impl App {
    /// Shows the way back from `node`, or puts it away again.
    fn inspect(&mut self, node: Node) {
        self.inspected = if self.inspected == Some(node) { None } else { Some(node) };
        self.playback.playing = false;
    }

    pub(super) fn mouse(&mut self, input: Input, sight: Sight) {
        let maze = self.scene.world.maze();
        match (&mut self.mode, input) {
            (_, Input::Wheel { up, over }) => {
                self.camera.zoom(if up { Amount::More } else { Amount::Less }, sight);
                if let (true, Target::Cell(cell)) = (up, over) {
                    (self.camera.centre, self.camera.parked) = (cell, true);
                }
            }
            (Mode::Predict(quiz), Input::Press(target)) => {
                let is_answer = quiz.point(target, &self.scene.world);
                if is_answer {
                    self.choose();
                }
            }
            (Mode::Edit(_), Input::Press(Target::Cell(cell))) => {
                self.edit(|editor, maze| editor.press(maze, cell));
            }
            (Mode::Edit(_), Input::Drag(Target::Cell(cell))) => {
                self.edit(|editor, maze| editor.drag(maze, cell));
            }
            (Mode::Edit(_), Input::Release) => self.editor.release(),
            (Mode::Watch, Input::Press(Target::Cell(cell))) => self.camera.grab(cell),
            (Mode::Watch, Input::Drag(Target::Cell(cell))) => {
                if let Some(maze) = maze {
                    self.camera.drag(cell, sight.window, maze.size());
                }
            }
            (Mode::Watch, Input::Release) => {
                // The maze may have been made smaller since the button went down.
                if let Some((maze, cell)) = maze.zip(self.camera.release())
                    && maze.size().contains(cell)
                {
                    self.inspect(maze.node(cell));
                }
            }
            (Mode::Watch, Input::Press(Target::Node(node))) => self.inspect(node),
            (Mode::Watch, Input::Press(target) | Input::Drag(target)) => {
                if let Target::Timeline { part, of } = target {
                    let step = (self.playback.expected() * part + of / 2) / of.max(1);
                    self.playback.seek(Moment::after(step));
                }
            }
            _ => {}
        }
    }
}
