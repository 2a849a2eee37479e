//! The player's state, and how input and the passing of time change it. Nothing here draws, reads a
//! clock or opens a file: what needs the outside world is returned as a [`Request`].

mod backlog;
mod camera;
mod clicker;
mod deck;
mod editor;
mod input;
mod keys;
mod library;
mod looping;
mod modes;
mod mouse;
mod playback;
mod popup;
mod quiz;
mod scene;
mod update;

use std::sync::Arc;
use std::time::Duration;

pub use camera::{Aim, Camera, Sight, Window, Zoom};
pub use clicker::Progress;
pub use editor::Editor;
pub use input::{Input, Key, Target};
pub use keys::{Binding, Context, bindings};
pub use library::{BUILT_INS, BuiltIn};
pub use looping::Repeat;
pub use playback::Playback;
pub use popup::{Popup, Saved};
pub use quiz::{Grade, Mark, Question, Quiz};
pub use scene::{About, Labels, Opening, Scene, SceneSearch};

use crate::history::{Frame, Moment, memory};
use crate::maze::{Maze, Node};
use crate::words::Lang;

/// What the keys do, and what the screen is for.
#[derive(Debug)]
pub enum Mode {
    Watch,
    /// With the moment at which each edited maze is shown.
    Edit(Moment),
    Predict(Quiz),
    /// A slide of text alone.
    Read,
}

/// What only the outside world can do.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    /// Write the maze, and report back through [`App::saved`].
    Save {
        path: String,
        maze: Arc<Maze>,
        replace: bool,
    },
}

pub struct App {
    pub lang: Lang,
    /// What Tab goes through: the slides of a lesson, or mazes. Never empty.
    deck: Vec<Scene>,
    deck_index: usize,
    /// The scene at `deck_index`, with whatever has been changed since it opened.
    pub scene: Scene,
    pub playback: Playback,
    pub mode: Mode,
    pub popup: Option<Popup>,
    pub editor: Editor,
    pub camera: Camera,
    pub labels: Labels,
    /// Whether to show the pseudocode; `None` leaves it to the room.
    pub code: Option<bool>,
    /// The same for the search tree.
    pub tree: Option<bool>,
    /// The cell or node that was clicked, to see its way back.
    pub inspected: Option<Node>,
    /// Stands in for the sentence until the next key.
    pub notice: Option<String>,
    pub progress: Progress,
    /// What `PageUp` goes back to, the latest last.
    bookmarks: Vec<clicker::Bookmark>,
    /// While the search loops: how long it has yet to rest once it has ended.
    rest_left: Option<Duration>,
    /// For the next generated maze.
    seed: u64,
}

impl App {
    /// Opens `first`, with Tab leading on to `rest`.
    #[must_use]
    pub fn new(first: Scene, rest: Vec<Scene>, lang: Lang, seed: u64) -> Self {
        let mut app = Self {
            lang,
            deck_index: 0,
            playback: Playback::default(),
            mode: Mode::Watch,
            popup: None,
            editor: Editor::new(&first.world),
            camera: Camera::default(),
            labels: first.opening.labels,
            code: None,
            tree: None,
            inspected: None,
            notice: None,
            progress: Progress::default(),
            bookmarks: Vec::new(),
            rest_left: None,
            seed,
            deck: std::iter::once(first.clone()).chain(rest).collect(),
            scene: first.clone(),
        };
        app.open(first);
        app
    }

    fn open(&mut self, scene: Scene) {
        self.scene = scene;
        self.replace_unsuited_searches();
        let (scene, opening) = (&self.scene, self.scene.opening);
        // The old logs go first, and leave their memory to the new ones.
        self.playback = Playback::default();
        self.playback = Playback::new(scene);
        self.editor = Editor::new(&scene.world);
        self.camera = Camera::new(&scene.world);
        let is_text = scene.slide.as_ref().is_some_and(|slide| !slide.shows_maze);
        self.mode = if is_text { Mode::Read } else { Mode::Watch };
        self.inspected = None;
        self.progress = Progress::default();
        self.bookmarks.clear();
        self.rest_left = None;
        // A slide starts afresh, but another maze keeps the panels and the labels that were chosen.
        if scene.slide.is_some() {
            (self.labels, self.code, self.tree) = (opening.labels, None, None);
        }
        self.code = opening.code.or(self.code);
        self.tree = opening.tree.or(self.tree);
        if opening.predict {
            self.begin_scripted_quiz();
        }
        self.update_loop_timer();
    }

    /// The number of this scene, from 1, and how many there are.
    #[must_use]
    pub fn place(&self) -> (usize, usize) {
        (self.deck_index + 1, self.deck.len())
    }

    /// The title of the slide with this `number`, from 1.
    #[must_use]
    pub fn slide_title(&self, number: usize) -> Option<&str> {
        Some(&self.deck.get(number.checked_sub(1)?)?.slide.as_ref()?.title)
    }

    /// The searches to draw. A quiz shows only its own, as another could give the answer away.
    #[must_use]
    pub fn frames(&self) -> Vec<Frame<'_>> {
        let shown = if matches!(self.mode, Mode::Predict(_)) { 1 } else { usize::MAX };
        self.playback.frames().take(shown).collect()
    }

    fn quiz(&self) -> Option<&Quiz> {
        match &self.mode {
            Mode::Predict(quiz) => Some(quiz),
            _ => None,
        }
    }

    /// The question that awaits an answer.
    #[must_use]
    pub fn question(&self) -> Option<&Question> {
        self.quiz()?.question()
    }

    /// Whether the open question asks for a distance, which must then be kept off the screen.
    #[must_use]
    pub fn asks_distance(&self) -> bool {
        matches!(self.question(), Some(Question::Distance { .. }))
    }

    /// The grade of the answer that has just been given.
    #[must_use]
    pub fn grade(&self) -> Option<Grade> {
        self.quiz()?.grade()
    }

    /// The nodes that a question about a graph offers.
    #[must_use]
    pub fn options(&self) -> &[Node] {
        self.quiz().map_or(&[], Quiz::options)
    }

    /// The nodes of an answer.
    #[must_use]
    pub fn marks(&self) -> Vec<(Node, Mark)> {
        self.quiz().map_or_default(Quiz::marks)
    }

    /// Whether a quiz keeps the order and the distances of the frontier secret.
    #[must_use]
    pub fn hides_frontier(&self) -> bool {
        self.quiz().is_some_and(Quiz::hides_frontier)
    }

    /// The node at fault in a replay, once the playhead has come to the mistake.
    #[must_use]
    pub fn node_at_fault(&self) -> Option<Node> {
        let has_come = |step: usize| self.playback.step() >= step.min(self.playback.last_step());
        self.scene.mistake.filter(|&(_, step)| has_come(step)).map(|(node, _)| node)
    }

    /// What the arrows move.
    #[must_use]
    pub fn cursor(&self) -> Option<Node> {
        match &self.mode {
            Mode::Watch | Mode::Read => None,
            Mode::Edit(_) => Some(self.scene.world.maze()?.node(self.editor.cursor)),
            Mode::Predict(quiz) => quiz.cursor(),
        }
    }

    #[must_use]
    pub fn context(&self) -> Context {
        match self.mode {
            Mode::Watch => Context::Watch,
            Mode::Edit(_) => Context::Edit,
            Mode::Read => Context::Read,
            Mode::Predict(_) => Context::Predict,
        }
    }

    /// The keys that do something now.
    pub fn bindings(&self) -> impl Iterator<Item = &'static Binding> {
        bindings(self.context())
            .filter(|it| self.scene.world.maze().is_some() || !it.needs_a_maze())
    }

    /// What to say under the maze in place of the search's own sentence, if anything. A picture has
    /// no keys, and so gets no advice on them.
    #[must_use]
    pub fn message(&self, has_keys: bool) -> Option<String> {
        let (lang, frame) = (self.lang, self.playback.frames().next()?);
        self.notice.clone().or_else(|| match (&self.mode, self.inspected) {
            (Mode::Predict(quiz), _) => {
                let mut sentences = vec![quiz.say(&frame, lang)];
                sentences.extend(quiz.advice(lang).filter(|_| has_keys));
                Some(lang.join(&sentences))
            }
            (_, Some(node)) => Some(lang.describe(&frame, node)),
            _ => self.playback.cut_reached().map(|(cut, step)| lang.cut(cut, step)),
        })
    }

    /// Lets `elapsed` pass, while the screen shows `sight`.
    pub fn tick(&mut self, elapsed: Duration, sight: Sight) {
        self.camera.settle(sight);
        self.camera.tick(elapsed);
        let was_at_rest = !self.playback.playing;
        self.playback.tick(elapsed);
        if was_at_rest {
            self.rest_for(elapsed);
        }
    }

    /// The camera follows the cursor, the mistake, the cell that was clicked, or else the current
    /// cell.
    #[must_use]
    pub fn aim(&self, maze: &Maze) -> Aim {
        let current = self.playback.frames().next().and_then(|frame| frame.current);
        let pointed_at = self.cursor().or(self.node_at_fault()).or(self.inspected);
        let focus = match pointed_at.or(current.map(|current| current.node)) {
            Some(node) => maze.cell(node),
            None => maze.starts().next().unwrap_or_default(),
        };
        self.camera.aim(focus, self.playback.is_fast())
    }

    /// The maze, if there is memory for another like it. If there is not, it says so.
    fn maze_to_change(&mut self) -> Option<Arc<Maze>> {
        let fits = memory::allows_another(&self.scene.world);
        if !fits {
            self.notice = Some(self.lang.no_memory_for_a_maze());
        }
        self.scene.world.maze().filter(|_| fits).cloned()
    }

    fn replace_unsuited_searches(&mut self) {
        if let Some((need, algo)) = self.scene.replace_unsuited_searches() {
            let reason = self.lang.unmet(need);
            self.notice = Some(self.lang.stood_in(reason, self.lang.title(algo)));
        }
    }

    /// Searches again after a change to the maze or to the choice of searches.
    fn rerun(&mut self, moment: Moment) {
        self.replace_unsuited_searches();
        self.playback.rerun(&self.scene, moment);
        self.inspected = None;
        self.bookmarks.iter_mut().for_each(clicker::Bookmark::forget_search);
    }
}
