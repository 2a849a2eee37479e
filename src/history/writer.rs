//! The recorder that writes the [`Log`]. It buffers what the search tells it, as a `BufWriter`
//! does, since the log takes a hundred entries at once faster than one at a time.

use std::hint::cold_path;

use super::entry::Logged;
use super::log::{Leaving, Log};
use crate::search::{Clash, Entry, Recorder, Wave, Weight};

const BUFFER_LEN: usize = 128;

pub struct LogWriter {
    /// It lacks what is still in the buffers, until [`LogWriter::flush`].
    pub log: Log,
    /// Once this is set, nothing more is logged.
    pub is_closed: bool,
    step: u32,
    wave: Wave,
    added: [Logged; BUFFER_LEN],
    added_len: usize,
    /// It stays empty if the entries leave in the order that they came.
    leaving: Vec<Leaving>,
    /// How many entries have been flushed, and how many have left the frontier.
    flushed: usize,
    left: usize,
}

impl LogWriter {
    pub fn new(log: Log) -> Self {
        Self {
            log,
            is_closed: false,
            step: 0,
            wave: Wave::default(),
            added: [Logged::default(); BUFFER_LEN],
            added_len: 0,
            leaving: Vec::new(),
            flushed: 0,
            left: 0,
        }
    }

    #[cold]
    pub fn flush(&mut self) {
        if !self.is_closed {
            self.log.append(self.wave, &self.added[..self.added_len], &self.leaving);
            self.log.departures.steps = self.step as usize;
        }
        self.flushed += self.added_len;
        self.added_len = 0;
        self.leaving.clear();
    }

    fn leave(&mut self, entry: Entry, is_skipped: bool) {
        let waiting = (self.flushed + self.added_len).saturating_sub(self.left);
        if waiting > self.log.peaks.len() && !self.is_closed {
            cold_path();
            self.log.peaks.resize(waiting, self.step);
        }
        self.left += 1;
        if !self.log.departures.are_in_order {
            self.leaving.push(Leaving { entry, is_skipped });
        }
    }
}

impl Recorder for LogWriter {
    fn took(&mut self, cell: Entry) {
        self.leave(cell, false);
        self.step += 1;
    }

    /// Has no branch on `was_added`, for the reason given at `Queue::push_back_if`.
    fn looked(&mut self, next: Entry, was_added: bool) {
        // The `%` changes nothing, but spares the compiler a test of the bounds.
        let len = self.added_len % BUFFER_LEN;
        self.added[len] = Logged { node: next.node, distance: next.distance, added: self.step };
        self.added_len = len + usize::from(was_added);
        if self.added_len >= BUFFER_LEN {
            self.flush();
        }
    }

    fn restarted(&mut self, start: Entry) {
        if !self.is_closed {
            self.log.begin_island(self.added_len);
        }
        self.started(start);
    }

    fn weighed(&mut self, weight: Weight) {
        if !self.is_closed {
            self.log.weigh(weight);
        }
    }

    fn skipped(&mut self, repeat: Entry) {
        self.leave(repeat, true);
    }

    fn clashed(&mut self, clash: Clash) {
        if !self.is_closed {
            for cell in [clash.skipped, clash.owner] {
                self.log.clashes.entry(cell).or_insert((clash, self.step as usize));
            }
        }
    }

    fn turned_to(&mut self, wave: Wave) {
        self.flush();
        self.wave = wave;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::history::entry::EntryId;
    use crate::maze::Node;
    use crate::search::Algo;

    #[test]
    fn a_skipped_repeat_leaves_a_queue_and_is_no_step() {
        let mut writer = LogWriter::new(Log::new(Algo::LateMark.description(), 1, 0));
        let entries = [0, 1, 2].map(|distance| Entry { node: Node::default(), distance });
        for entry in entries {
            writer.looked(entry, true);
        }
        writer.took(entries[0]);
        writer.skipped(entries[1]);
        writer.took(entries[2]);
        writer.flush();
        let log = &writer.log;
        let departures = &log.departures;
        assert!(departures.taken_in(1..).map(|id| log.entry(id).distance).eq([0, 2]));
        let left_at =
            [0, 1, 2].map(|index| departures.left_at(EntryId::new(Wave::FromStart, index)));
        assert_eq!(left_at, [1, 2, 2].map(Some));
        assert_eq!([1, 2].map(|step| departures.skipped_by(step)), [0, 1]);
        assert_eq!(log.peaks, [0, 0, 0]);
    }
}
