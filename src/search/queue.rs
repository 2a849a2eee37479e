//! A first-in, first-out queue that can push with no branch, which `VecDeque` cannot.

/// With fewer slots, a short queue would reach their end and be moved down every few steps.
const LEAST_SLOTS: usize = 256;

/// The items are `slots[front..back]`. After a pop, at least `room` slots are free behind them.
pub struct Queue<T> {
    slots: Box<[T]>,
    front: usize,
    back: usize,
    room: usize,
}

impl<T: Copy + Default> Queue<T> {
    /// A queue of `items`, which takes up to `room` pushes now and after each pop.
    pub fn new(mut items: Vec<T>, room: usize) -> Self {
        let back = items.len();
        items.resize(back + room, T::default());
        Self { front: 0, back, slots: items.into(), room }
    }

    pub const fn len(&self) -> usize {
        self.back - self.front
    }

    pub fn pop_front(&mut self) -> Option<T> {
        if self.front == self.back {
            return None;
        }
        let item = self.slots[self.front];
        self.front += 1;
        if self.back + self.room > self.slots.len() {
            let slots = std::mem::take(&mut self.slots);
            self.slots = moved_down(slots, self.front..self.back, self.room);
            (self.front, self.back) = (0, self.len());
        }
        Some(item)
    }

    /// The same as `if wanted { push_back(item) }`. A processor guesses the outcome of each `if`,
    /// and in a maze it often guesses wrong, which is slow. So this writes the item either way,
    /// and keeps it only if it is wanted.
    pub fn push_back_if(&mut self, wanted: bool, item: T) {
        self.slots[self.back] = item;
        self.back += usize::from(wanted);
    }
}

/// Moves `items` to the first slots. It leaves at least as many slots free as it moves, so it is
/// seldom needed.
#[cold]
fn moved_down<T: Copy + Default>(
    slots: Box<[T]>,
    items: std::ops::Range<usize>,
    room: usize,
) -> Box<[T]> {
    let mut slots = slots.into_vec();
    let wanted = (2 * items.len() + room).max(LEAST_SLOTS);
    slots.copy_within(items, 0);
    slots.resize(slots.len().max(wanted), T::default());
    slots.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn order_survives_moving_down_and_growing() {
        let mut queue = Queue::new(vec![1], 3);
        for expected in 1..5000 {
            assert_eq!(queue.pop_front(), Some(expected));
            queue.push_back_if(true, 2 * expected);
            queue.push_back_if(false, -1);
            queue.push_back_if(true, 2 * expected + 1);
        }
        assert_eq!(queue.len(), 5000);
    }
}
