//! The sentences of `--components`, which counts islands.

use super::Lang;
use crate::world::Name;

sentences! {
    nothing_marked(noun: &str) => "Nothing is marked yet. The first {noun} begins island 1.", "还没有任何标记。第一个{noun}是 1 号岛的起点。";
    island_begins(island: usize, cell: Name, noun: &str) =>
        "Island {island} begins at {cell}, the first {noun} with no mark.", "第一个没有标记的{noun}是 {cell}，从这里开始 {island} 号岛。";
    islands_are(islands: &str) => "Counted {islands}.", "共有 {islands}。";
    status_island(island: usize) => "island {island}", "{island} 号岛";
}

phrases! {
    open_cell => "open cell", "空格";
}

impl Lang {
    #[must_use]
    pub fn island_count(self, count: usize) -> String {
        self.count(count, "island", "个岛")
    }
}
