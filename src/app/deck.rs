//! Changes what is being watched: another slide, another maze, or other searches.

use super::keys::Way;
use super::{About, App, Opening, Playback, Scene};
use crate::history::Moment;
use crate::maze::{Kind, Size, generate};
use crate::search::Algo;

/// A smaller random maze would have little to show.
const LEAST_ROWS: usize = 9;
const LEAST_COLS: usize = 15;

impl App {
    /// Makes this scene, as it now is, the one that Tab comes back to.
    pub(super) fn keep_scene(&mut self) {
        self.deck[self.deck_index] = self.scene.clone();
    }

    /// Mazes go round, and keep the searches that were chosen. Slides end, and choose their own.
    pub(super) fn change_scene(&mut self, way: Way) {
        let (count, is_slide) = (self.deck.len(), self.scene.slide.is_some());
        let (next, goes_round) = match way {
            Way::Forward => ((self.deck_index + 1) % count, self.deck_index + 1 == count),
            Way::Back => ((self.deck_index + count - 1) % count, self.deck_index == 0),
        };
        if is_slide && goes_round {
            self.notice = Some(self.lang.no_more_slides());
            return;
        }
        self.deck_index = next;
        let mut scene = self.deck[self.deck_index].clone();
        if !is_slide {
            (scene.algos, scene.second_order) = (self.scene.algos.clone(), self.scene.second_order);
        }
        self.open(scene);
    }

    /// Opens the slide with this `number`, from 1.
    pub fn go_to_slide(&mut self, number: usize) {
        if self.slide_title(number).is_none() {
            self.notice = Some(self.lang.no_such_slide(self.deck.len()));
            return;
        }
        self.deck_index = number - 1;
        self.open(self.deck[self.deck_index].clone());
    }

    /// Opens the slide before this one, as it is after its last press.
    pub(super) fn go_to_end_of_previous_slide(&mut self) {
        let before = self.deck_index;
        self.change_scene(Way::Back);
        if self.deck_index != before {
            self.finish_slide();
        }
    }

    /// A new maze about as large as this one, with costs if this one has them.
    pub(super) fn generate(&mut self) {
        let Some(old) = self.maze_to_change() else { return };
        self.seed = self.seed.wrapping_add(1);
        let plain = [Kind::Loops, Kind::Scatter, Kind::Perfect][(self.seed % 3) as usize];
        let kind = if *old.cost_range().end() > 1 { Kind::Terrain } else { plain };
        let old = old.size();
        // Corridors and walls take turns, so each side is made odd.
        let (rows, cols) = (old.rows().max(LEAST_ROWS) | 1, old.cols().max(LEAST_COLS) | 1);
        let size = Size::new(old.floors(), rows, cols);
        let (size, seed) = (size.unwrap_or(old), self.seed);
        // The old logs leave their memory to the generator.
        self.playback = Playback::default();
        let Ok(maze) = generate(kind, size, seed) else { return self.open(self.scene.clone()) };
        let command = format!("generate {} --size {size} --seed {seed}", kind.name());
        let Scene { algos, rules, second_order, slide, opening, .. } = self.scene.clone();
        let opening = Opening { repeat: opening.repeat, ..Opening::default() };
        let fresh = Scene::new(&format!("{}-{seed}", kind.name()), maze, About::Generated(command));
        self.open(Scene { algos, rules, second_order, opening, slide, ..fresh });
    }

    /// Goes round through the searches. Where two orders of one search are compared, both change.
    pub(super) fn change_first_search(&mut self) {
        let old = self.scene.algos[0];
        let new = self.next_search(Some(old)).or_else(|| self.next_search(None)).unwrap_or(old);
        for algo in self.scene.algos.iter_mut().filter(|algo| **algo == old) {
            *algo = new;
        }
        self.search_again();
    }

    /// Adds a second search, or changes it to the next. After the last it goes away, and so does a
    /// second order of the first search.
    pub(super) fn change_second_search(&mut self) {
        let compared_orders = self.scene.second_order.take().is_some();
        let new =
            if compared_orders { None } else { self.next_search(self.scene.algos.get(1).copied()) };
        self.scene.algos.truncate(1);
        self.scene.algos.extend(new);
        self.search_again();
    }

    /// The first search, or the first `after` another, that suits the maze and is not yet shown.
    fn next_search(&self, after: Option<Algo>) -> Option<Algo> {
        let Scene { algos, world, rules, .. } = &self.scene;
        let passed = Algo::choices().position(|algo| Some(algo) == after).map_or(0, |at| at + 1);
        Algo::choices()
            .skip(passed)
            .find(|algo| !algos.contains(algo) && algo.unmet_need(world, rules).is_none())
    }

    pub(super) fn seek_difference(&mut self) {
        self.notice = match self.playback.runs() {
            [one, other] => match one.first_difference(other) {
                Some(step) => return self.playback.seek(Moment::after(step)),
                None => Some(self.lang.no_difference(self.playback.last_step())),
            },
            _ => Some(self.lang.difference_needs_two()),
        };
    }
}
