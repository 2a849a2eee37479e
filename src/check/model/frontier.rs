//! The frontier of a model program. We know neither a student's order of moves nor the rule for ties, so
//! any entry that ties with the front may be taken next.

use std::collections::{BTreeMap, VecDeque};

use crate::maze::{Coords, Cost};

/// A cell in the frontier.
#[derive(Clone, Copy)]
pub struct Entry {
    pub cell: Coords,
    pub distance: u32,
    /// It is 0 unless the program has a heap.
    pub cost: Cost,
    /// The step that added it, which is 0 for a start.
    pub added_by: u32,
}

/// Where an entry stands in a heap: its priority, its cell if ties go by that, and when it came.
type Key = (Cost, Option<Coords>, usize);

/// A program uses either the list or the heap, and the other stays empty.
#[derive(Default)]
pub struct Frontier {
    /// A queue or a stack, with the next to leave at the front. The entries of one step tie.
    list: VecDeque<Entry>,
    /// Whether such entries leave in the order that they came. Starts never need to.
    keeps_order: bool,
    heap: BTreeMap<Key, Entry>,
    /// If not, a tie in the heap goes to the earliest.
    ties_by_cell: bool,
    /// Whether the heap stands in for a queue or a stack, with the step as the priority. That finds a
    /// cell among many ties without scanning them.
    indexes_ties: bool,
    pushes: usize,
}

impl Frontier {
    pub fn new(keeps_order: bool, ties_by_cell: bool, has_many_ties: bool) -> Self {
        let indexes_ties = has_many_ties && ties_by_cell && !keeps_order;
        Self { keeps_order, ties_by_cell, indexes_ties, ..Self::default() }
    }

    /// Adds `entry` to a queue or a stack. On a stack it goes beneath the `siblings` that this step has
    /// pushed, so that the first move ends up on top, as it does with recursion.
    pub fn push(&mut self, entry: Entry, is_stack: bool, siblings: usize) {
        let step = entry.added_by;
        if self.indexes_ties {
            self.push_on_heap(
                entry,
                Cost::whole(if is_stack { u32::MAX - step } else { step }.into()),
            );
        } else if is_stack && step > 0 {
            self.list.insert(siblings, entry);
        } else {
            self.list.push_back(entry);
        }
    }

    pub fn push_on_heap(&mut self, entry: Entry, priority: Cost) {
        self.pushes += 1;
        self.heap.insert((priority, self.ties_by_cell.then_some(entry.cell), self.pushes), entry);
    }

    pub fn len(&self) -> usize {
        self.list.len() + self.heap.len()
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.list.iter().chain(self.heap.values())
    }

    pub fn front(&self) -> Option<&Entry> {
        self.list.front().or_else(|| self.heap.values().next())
    }

    pub fn pop_front(&mut self) -> Option<Entry> {
        self.list.pop_front().or_else(|| Some(self.heap.pop_first()?.1))
    }

    /// The front, and those that tie with it.
    pub fn tied(&self) -> impl Iterator<Item = &Entry> {
        let lowest = self.lowest_priority();
        let in_heap = self.heap.iter().take_while(move |(key, _)| Some(key.0) == lowest);
        self.tied_in_list().chain(in_heap.map(|(_, entry)| entry))
    }

    fn tied_in_list(&self) -> impl Iterator<Item = &Entry> {
        let step = self.list.front().map_or(0, |front| front.added_by);
        let most = if self.keeps_order && step > 0 { 1 } else { usize::MAX };
        self.list.iter().take_while(move |entry| entry.added_by == step).take(most)
    }

    fn lowest_priority(&self) -> Option<Cost> {
        self.heap.keys().next().map(|key| key.0)
    }

    /// Takes `cell`, if it ties with the front. A heap finds it only if its ties go by cell.
    pub fn take_tied(&mut self, cell: Coords) -> Option<Entry> {
        let Some(lowest) = self.lowest_priority() else {
            let place = self.tied_in_list().position(|entry| entry.cell == cell)?;
            return self.list.swap_remove_front(place);
        };
        // Of several entries for the cell, the cheapest is the one that is not stale.
        let own = self.heap.range((lowest, Some(cell), 0)..=(lowest, Some(cell), usize::MAX));
        let (&key, _) = own.min_by_key(|(_, entry)| entry.cost)?;
        self.heap.remove(&key)
    }
}
