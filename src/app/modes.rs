//! Enters and leaves editing and predicting, and keeps the playhead in step with each.

use std::sync::Arc;

use super::{App, Editor, Mode, Quiz, Sight, Zoom};
use crate::history::{Moment, Run};
use crate::maze::{Direction, Maze, Tile};
use crate::words::Lang;
use crate::world::World;

impl App {
    fn zoom_to_cells(&mut self) {
        self.camera.replace_zoom(Zoom::default(), Zoom::Cells);
        self.camera.parked = false;
    }

    pub(super) fn begin_editing(&mut self) {
        if self.camera.parked
            && let Some(maze) = self.scene.world.maze()
        {
            self.editor.move_near(self.camera.centre, maze.size());
        }
        let step = self.playback.step();
        let is_solved = step > 0 && self.playback.is_at_end();
        let moment =
            if is_solved { Moment::END } else { Moment { step, ..self.playback.moment() } };
        self.mode = Mode::Edit(moment);
        self.playback.seek(moment);
        self.zoom_to_cells();
    }

    /// Replaces the tile under the cursor with what `tile` makes of it.
    pub(super) fn put(&mut self, tile: impl Fn(Tile) -> Tile) {
        self.edit(|editor, maze| editor.put(maze, tile));
    }

    /// Makes a `change`, which returns the new maze unless it changes nothing.
    pub(super) fn edit(
        &mut self,
        change: impl FnOnce(&mut Editor, &Arc<Maze>) -> Option<Arc<Maze>>,
    ) {
        if let Some(maze) = self.maze_to_change().and_then(|maze| change(&mut self.editor, &maze)) {
            (self.scene.world, self.scene.is_edited) = (World::Maze(maze), true);
            self.search_again();
        }
    }

    /// After a change to the maze or the searches. The editor keeps to the moment that it was
    /// opened at, and stops short of an end that now comes sooner. Elsewhere the search plays from
    /// step 0.
    pub(super) fn search_again(&mut self) {
        let Mode::Edit(moment) = self.mode else {
            self.rerun(Moment::default());
            return self.playback.play();
        };
        self.rerun(moment);
        let ended = self.playback.frames().filter(|frame| frame.report().is_some());
        let first_end = ended.map(|frame| frame.moment.step).min();
        if let Some(end) = first_end
            && moment != Moment::END
        {
            self.playback.seek(Moment::after(end.saturating_sub(1)));
        }
    }

    /// Asks from the playhead on or, once the search is over, from its beginning.
    pub fn begin_quiz(&mut self) {
        let Some(frame) = self.playback.frames().next() else { return };
        let step = if frame.report().is_some() { 0 } else { frame.moment.step };
        // The search must have taken the step that is asked about.
        self.playback.seek(Moment::after(step + 1));
        if self.playback.cut_reached().is_some() {
            return;
        }
        if !self.is_lesson() {
            self.bookmarks.clear();
        }
        self.enter_quiz(Quiz::new(&self.playback.runs()[0], step));
    }

    /// The same, but in a lesson it is the slide's script that goes on to each question.
    pub(super) fn begin_scripted_quiz(&mut self) {
        self.begin_quiz();
        let is_lesson = self.is_lesson();
        if let Mode::Predict(quiz) = &mut self.mode {
            quiz.is_scripted = is_lesson;
        }
    }

    pub(super) fn enter_quiz(&mut self, quiz: Quiz) {
        self.playback.seek(quiz.moment());
        self.mode = Mode::Predict(quiz);
        self.zoom_to_cells();
    }

    pub(super) fn choose(&mut self) {
        self.go_on_with_quiz(Quiz::choose);
    }

    pub(super) fn answer_or_reveal(&mut self) {
        self.go_on_with_quiz(Quiz::answer_or_reveal);
    }

    fn go_on_with_quiz(&mut self, go_on: fn(&mut Quiz, &Run, Lang)) {
        let Mode::Predict(quiz) = &mut self.mode else { return };
        if quiz.is_over() {
            return self.leave();
        }
        // The search must have taken the step that may be asked about next.
        self.playback.seek(Moment::after(quiz.moment().step + 1));
        if self.playback.cut_reached().is_some() {
            return self.leave();
        }
        go_on(quiz, &self.playback.runs()[0], self.lang);
        self.playback.seek(quiz.moment());
    }

    /// A digit is part of an answer or, in the editor, a cost.
    pub(super) fn type_digit(&mut self, digit: u8) {
        let Mode::Predict(quiz) = &mut self.mode else {
            return self.edit(|editor, maze| editor.put_cost(maze, digit.into()));
        };
        if quiz.type_digit(digit, &self.scene.world) {
            self.choose();
        }
    }

    /// Goes back to watching from editing or predicting.
    pub(super) fn leave(&mut self) {
        if matches!(self.mode, Mode::Edit(_) | Mode::Predict(_)) {
            self.mode = Mode::Watch;
            self.camera.replace_zoom(Zoom::Cells, Zoom::default());
        }
    }

    /// An arrow or a key for floors changes the answer, moves the cursor, or pans.
    pub(super) fn steer(&mut self, direction: Direction, sight: Sight) {
        let size = self.scene.world.maze().map(|maze| maze.size());
        let cursor = &mut self.editor.cursor;
        match (&mut self.mode, size) {
            (Mode::Predict(quiz), _) => quiz.steer(direction, &self.scene.world),
            (Mode::Edit(_), Some(size)) => {
                *cursor = size.neighbour(*cursor, direction).unwrap_or(*cursor);
            }
            (_, Some(size)) => return self.camera.pan(direction, sight.window, size),
            (_, None) => {}
        }
        self.camera.parked = false;
    }
}
