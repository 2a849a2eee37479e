//! What the arrows, the digits and the mouse do to an answer.

use super::{Question, Quiz, Stage};
use crate::app::Target;
use crate::maze::{Direction, Node};
use crate::world::World;

impl Quiz {
    /// Adds a neighbour to the answer, or takes it out again.
    fn toggle(&mut self, node: Node) {
        if let Stage::Asking(Question::Neighbours { picked }) = &mut self.stage {
            self.is_attempted = true;
            match picked.iter().position(|&it| it == node) {
                Some(place) => drop(picked.remove(place)),
                None => picked.push(node),
            }
        }
    }

    /// An arrow moves the cursor, chooses a number, or picks the neighbour that lies that way.
    pub(in crate::app) fn steer(&mut self, direction: Direction, world: &World) {
        let Stage::Asking(question) = &mut self.stage else { return };
        self.is_attempted = true;
        let ([_, rows, cols], count) = (direction.delta(), self.options.len());
        match question {
            // On a graph, left and right go through the options, and up and down pick one.
            Question::Neighbours { .. } if count > 0 && cols == 0 => {
                self.toggle(self.options[self.option_index]);
            }
            Question::Neighbours { .. } | Question::Next if count > 0 => {
                self.option_index =
                    (self.option_index + count).saturating_add_signed((rows + cols).into()) % count;
                if *question == Question::Next {
                    self.node = self.options[self.option_index];
                }
            }
            Question::Next => {
                let moved = world.maze().and_then(|maze| {
                    Some(maze.node(maze.size().neighbour(maze.cell(self.node), direction)?))
                });
                self.node = moved.unwrap_or(self.node);
            }
            Question::Neighbours { .. } => {
                if let Some(&(_, node)) = self.neighbours.iter().find(|&&(way, _)| way == direction)
                {
                    self.toggle(node);
                }
            }
            Question::Distance { choices, chosen, is_typing } => {
                let by = if matches!(direction, Direction::Right | Direction::Up) { 1 } else { -1 };
                *chosen = chosen.saturating_add_signed(by).clamp(choices.start, choices.end - 1);
                *is_typing = false;
            }
        }
    }

    /// A digit is part of a distance or, as on a number pad, a direction. Returns whether it ends
    /// the answer, which it does if no longer choice begins with the digits typed.
    pub(in crate::app) fn type_digit(&mut self, digit: u8, world: &World) -> bool {
        let Stage::Asking(Question::Distance { choices, chosen, is_typing }) = &mut self.stage
        else {
            if let Some(direction) = on_number_pad(digit) {
                self.steer(direction, world);
            }
            return false;
        };
        *chosen = if *is_typing { 10 * *chosen } else { 0 } + usize::from(digit);
        (*is_typing, self.is_attempted) = (true, true);
        let typed = chosen.to_string();
        !choices.clone().any(|choice| choice != *chosen && choice.to_string().starts_with(&typed))
    }

    /// Takes a click. Returns whether it gives the answer, or goes on to the next question.
    pub(in crate::app) fn point(&mut self, target: Target, world: &World) -> bool {
        let node = match target {
            Target::Cell(cell) => world.maze().map(|maze| maze.node(cell)),
            Target::Node(node) => Some(node),
            _ => None,
        };
        match (&mut self.stage, node) {
            (Stage::Asking(Question::Distance { chosen, .. }), _)
                if let Target::Choice(number) = target =>
            {
                *chosen = number;
            }
            (Stage::Asking(Question::Next), Some(node)) => self.node = node,
            (Stage::Asking(Question::Neighbours { .. }), Some(node)) => {
                let is_neighbour = self.options.contains(&node)
                    || self.neighbours.iter().any(|&(_, it)| it == node);
                if is_neighbour {
                    self.toggle(node);
                }
                return node == self.node && !is_neighbour;
            }
            (Stage::Asking(_), _) => return false,
            _ => {}
        }
        true
    }
}

/// The direction in which `digit` lies from 5.
const fn on_number_pad(digit: u8) -> Option<Direction> {
    Some(match digit {
        7 => Direction::UpLeft,
        8 => Direction::Up,
        9 => Direction::UpRight,
        4 => Direction::Left,
        6 => Direction::Right,
        1 => Direction::DownLeft,
        2 => Direction::Down,
        3 => Direction::DownRight,
        _ => return None,
    })
}
