//! A search with some [`Habits`]. It can run by itself, or follow the cells that a student's
//! program printed for as long as it could have printed them too.

use std::collections::HashSet;

use foldhash::HashMap;

use super::frontier::{Entry, Frontier};
use super::habits::{Breaks, Habits, Key, Marks, Repeats};
use super::heap::{CostsKept, GoalTest, Heap};
use super::maze_view::{MazeView, Next};
use crate::maze::{Coords, Cost, Maze};

/// The maximum start count for a linear search at each dequeue.
const MAX_SCANNED_TIES: usize = 16;

/// Why a program may stop where it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    GoalDequeued,
    /// The goal is next, and the program tests for it before it prints.
    GoalAtFront,
    GoalDiscovered,
    QueueEmpty,
}

#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Program<'a> {
    view: MazeView<'a>,
    habits: &'a Habits,
    seeks_goal: bool,
    /// Whether it adds nothing once it takes a goal. One that follows a list goes on as the list does.
    ends_at_goal: bool,
    frontier: Frontier,
    /// The marks: by index for [`Key::Cell`], and by key for the others.
    marked_cells: Vec<bool>,
    marked_keys: HashSet<(Option<i64>, i64)>,
    /// The cheapest way to each cell, if it has a heap and compares ways.
    best: HashMap<Coords, Cost>,
    pub steps: u32,
    pub last_taken: Option<Entry>,
    /// The first goal that it added, and the first that it took.
    pub goal_added: Option<Entry>,
    pub goal_taken: Option<Entry>,
    /// Whether it has looked beyond the array, and whether it had when it first added a goal.
    pub went_out_of_range: bool,
    pub went_out_before_goal: bool,
}

impl<'a> Program<'a> {
    /// One that will [`follow`](Self::follow) a list. It takes ties as the list does, and keeping them in
    /// the order of their cells lets it find each at once.
    pub fn following(maze: &'a Maze, habits: &'a Habits, seeks_goal: bool) -> Self {
        Self::new(maze, habits, seeks_goal, true)
    }

    /// One that will [`step`](Self::step) by itself.
    pub fn by_itself(maze: &'a Maze, habits: &'a Habits) -> Self {
        let ties_by_cell = habits.heap.as_ref().is_some_and(|heap| heap.ties_by_cell);
        Self { ends_at_goal: true, ..Self::new(maze, habits, true, ties_by_cell) }
    }

    fn new(maze: &'a Maze, habits: &'a Habits, seeks_goal: bool, ties_by_cell: bool) -> Self {
        let view = MazeView { maze, habits };
        let array_size = if habits.key == Key::Cell { maze.size().count() } else { 0 };
        let has_many_ties = habits.graph.is_some() || maze.starts().len() > MAX_SCANNED_TIES;
        let mut program = Self {
            view,
            habits,
            seeks_goal,
            ends_at_goal: false,
            frontier: Frontier::new(habits.keeps_order, ties_by_cell, has_many_ties),
            marked_cells: vec![false; array_size],
            marked_keys: HashSet::new(),
            best: HashMap::default(),
            steps: 0,
            last_taken: None,
            goal_added: None,
            goal_taken: None,
            went_out_of_range: false,
            went_out_before_goal: false,
        };
        for cell in view.starts() {
            let start = Entry { cell, distance: 0, cost: Cost::ZERO, added_by: 0 };
            if let Some(heap) = &habits.heap {
                program.push_on_heap(heap, start, Cost::ZERO);
            } else {
                program.frontier.push(start, habits.is_stack, 0);
            }
            if habits.marks == Marks::WhenAdded {
                program.mark(cell);
            }
        }
        program
    }

    fn is_marked(&self, cell: Coords) -> bool {
        match self.habits.key {
            Key::Cell => self.view.index(cell).is_some_and(|index| self.marked_cells[index]),
            key => self.marked_keys.contains(&key.of(cell, self.view.maze.size())),
        }
    }

    fn mark(&mut self, cell: Coords) {
        if self.habits.key != Key::Cell {
            self.marked_keys.insert(self.habits.key.of(cell, self.view.maze.size()));
        } else if let Some(index) = self.view.index(cell) {
            self.marked_cells[index] = true;
        }
    }

    fn is_goal(&self, cell: Coords) -> bool {
        self.seeks_goal && self.view.is_goal(cell)
    }

    /// Whether an entry for `cell` is a repeat that the program drops without printing it.
    fn is_skipped_silently(&self, cell: Coords) -> bool {
        self.habits.marks == Marks::WhenTaken(Repeats::Skipped) && self.is_marked(cell)
    }

    /// The cells that may be taken next.
    pub fn possible(&self) -> impl Iterator<Item = Coords> {
        self.frontier.tied().map(|entry| entry.cell).filter(|&cell| !self.is_skipped_silently(cell))
    }

    pub fn enqueues(&self) -> u32 {
        self.steps + u32::try_from(self.frontier.len()).unwrap_or(0)
    }

    pub fn is_waiting(&self, cell: Coords) -> bool {
        self.frontier.entries().any(|entry| entry.cell == cell)
    }

    /// Takes the front of the frontier, and adds its neighbours.
    pub fn step(&mut self) -> Option<Entry> {
        let front = self.frontier.pop_front()?;
        Some(self.go_on_from(front))
    }

    /// The rest of a step, once an entry has been `taken`. Returns it with the cost that it is taken at.
    fn go_on_from(&mut self, mut taken: Entry) -> Entry {
        if self.habits.heap.as_ref().is_some_and(|heap| heap.costs == CostsKept::Table) {
            taken.cost = self.best.get(&taken.cell).copied().unwrap_or(taken.cost);
        }
        self.steps += 1;
        self.last_taken = Some(taken);
        let is_first_goal = self.goal_taken.is_none() && self.is_goal(taken.cell);
        if is_first_goal {
            self.goal_taken = Some(taken);
        }
        if !(is_first_goal && self.ends_at_goal) {
            self.visit(taken);
        }
        while self.frontier.front().is_some_and(|front| self.is_skipped_silently(front.cell)) {
            self.frontier.pop_front();
        }
        taken
    }

    fn visit(&mut self, taken: Entry) {
        if let Marks::WhenTaken(repeats) = self.habits.marks {
            if repeats != Repeats::Visited && self.is_marked(taken.cell) {
                return;
            }
            self.mark(taken.cell);
        }
        self.add_neighbours(taken);
    }

    fn add_neighbours(&mut self, taken: Entry) {
        let adds_marked = self.habits.marks == Marks::WhenTaken(Repeats::AddedPrintedAndSkipped);
        let mut added = 0;
        for (next, move_cost) in self.view.exits(taken.cell) {
            self.went_out_of_range |= next == Next::OutOfRange;
            match (next, self.habits.breaks) {
                (Next::Open(cell), breaks) if adds_marked || !self.is_marked(cell) => {
                    let distance = taken.distance + 1;
                    let entry = Entry { cell, distance, added_by: self.steps, ..taken };
                    if self.add(entry, move_cost, added) {
                        added += 1;
                        if breaks == Breaks::AfterAdding {
                            break;
                        }
                    }
                }
                (_, Breaks::AtAnyThatItSkips)
                | (Next::Outside, Breaks::AtTheEdge | Breaks::AtTheEdgeOrAWall)
                | (Next::Blocked, Breaks::AtAWall | Breaks::AtTheEdgeOrAWall) => break,
                _ => {}
            }
        }
    }

    /// Adds a neighbour, after the `siblings` that this step has added. Returns whether it did.
    fn add(&mut self, mut entry: Entry, move_cost: Cost, siblings: usize) -> bool {
        let habits = self.habits;
        if matches!(habits.marks, Marks::WhenAdded | Marks::WhenAddedButNotStarts) {
            self.mark(entry.cell);
        }
        if let Some(heap) = &habits.heap {
            let Some(pushed) = self.push_on_heap(heap, entry, move_cost) else { return false };
            entry = pushed;
        } else {
            self.frontier.push(entry, habits.is_stack, siblings);
        }
        if self.goal_added.is_none() && self.is_goal(entry.cell) {
            self.goal_added = Some(entry);
            self.went_out_before_goal = self.went_out_of_range;
        }
        true
    }

    /// `entry` comes with its parent's cost, and is returned with its own. `None` if it is left out
    /// because its way is no cheaper than one that is known.
    fn push_on_heap(&mut self, heap: &Heap, mut entry: Entry, last_move: Cost) -> Option<Entry> {
        entry.cost = entry.cost + last_move;
        if heap.costs != CostsKept::Entries {
            let best = self.best.entry(entry.cell).or_insert(Cost::MAX);
            if entry.cost >= *best {
                return None;
            }
            *best = entry.cost;
        }
        let cell = self.view.maze.size().locate(entry.cell).unwrap_or_default();
        let priority = heap.rank.of(cell, entry.cost, last_move, entry.added_by);
        self.frontier.push_on_heap(entry, priority);
        Some(entry)
    }

    /// Takes `cells` for as long as each is possible, and returns how many were. The last may be a
    /// goal that was printed as soon as it was discovered.
    pub fn follow(&mut self, cells: impl ExactSizeIterator<Item = Coords>) -> usize {
        let count = cells.len();
        for (done, cell) in cells.enumerate() {
            let taken =
                if self.is_skipped_silently(cell) { None } else { self.frontier.take_tied(cell) };
            let Some(taken) = taken else {
                let is_discovery =
                    self.has_just_discovered() && self.is_goal(cell) && self.is_waiting(cell);
                return if is_discovery && done + 1 == count { count } else { done };
            };
            self.go_on_from(taken);
        }
        count
    }

    /// Whether the last step added the goal, and the program may stop for that.
    fn has_just_discovered(&self) -> bool {
        let may_stop = |goal: Entry| match self.habits.heap.as_ref().map(|heap| heap.goal_test) {
            Some(GoalTest::WhenTaken(cheapest)) => goal.cost <= cheapest,
            _ => true,
        };
        self.goal_added.is_some_and(|goal| goal.added_by == self.steps && may_stop(goal))
    }

    /// Why it may stop here, if it may.
    pub fn stop(&self) -> Option<Stop> {
        let last = self.last_taken?;
        let front = self.frontier.front();
        let is_queue = !self.habits.is_stack && self.habits.heap.is_none();
        let ends_a_layer = is_queue && front.is_some_and(|next| next.distance > last.distance);
        if self.is_goal(last.cell) {
            Some(Stop::GoalDequeued)
        } else if self.has_just_discovered() {
            Some(Stop::GoalDiscovered)
        } else if front.is_none() {
            Some(Stop::QueueEmpty)
        } else if self.goal_taken.is_some() {
            // A program that prints cells as it adds them prints some beyond the goal.
            Some(Stop::GoalDequeued)
        } else if self.possible().any(|cell| self.is_goal(cell)) {
            Some(Stop::GoalAtFront)
        } else if self.goal_added.is_some() && ends_a_layer {
            // Some programs finish the layer in which they discover the goal.
            Some(Stop::GoalDiscovered)
        } else {
            None
        }
    }
}
