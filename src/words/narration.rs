//! One plain sentence on what a search has just done, or on one of its cells.

use super::{Lang, MOST_LISTED};
use crate::history::{Current, Cut, Frame, Look, Verdict};
use crate::maze::{Node, Tile};
use crate::search::{Clash, FrontierKind, Marking, Wave};
use crate::world::{Name, World};

sentences! {
    no_start() => "There is no start, so there is nothing to search.", "没有起点，无法搜索。";
    begins_marked(frontier: &str, starts: &str) =>
        "The {frontier} begins with {starts}, marked, at distance 0.", "开始时{frontier}里是 {starts}：已标记，距离为 0。";
    begins_unmarked(frontier: &str, starts: &str) =>
        "The {frontier} begins with {starts}, not yet marked.", "开始时{frontier}里是 {starts}，尚未标记。";
    begins_two_queues(starts: &str, goals: &str) =>
        "One queue begins with {starts}, the other with {goals}.", "一个队列从 {starts} 开始，另一个从 {goals} 开始。";
    took(cell: Name) => "Took {cell} from the front.", "队首 {cell} 出队。";
    took_and_marked(cell: Name) =>
        "Took {cell} from the front, and only now marked it.", "队首 {cell} 出队，这时才标记。";
    took_after_skipping(cell: Name, repeats: &str) =>
        "Skipped {repeats}, then took {cell} and marked it.", "跳过 {repeats}，然后 {cell} 出队并标记。";
    took_again(cell: Name) => "Took {cell} from the front yet again.", "{cell} 又一次出队。";
    took_from_wave(cell: Name, origin: &str) =>
        "Took {cell} from the {origin}'s queue.", "{cell} 从{origin}的队列出队。";
    popped(cell: Name) => "Popped {cell} from the top.", "栈顶 {cell} 出栈。";
    popped_and_marked(cell: Name) =>
        "Popped {cell} from the top and marked it.", "栈顶 {cell} 出栈并标记。";
    popped_after_skipping(cell: Name, repeats: &str) =>
        "Skipped {repeats}, then popped {cell} and marked it.", "跳过 {repeats}，然后 {cell} 出栈并标记。";
    replayed(cell: Name) => "Your program dequeued {cell}.", "你的程序让 {cell} 出队。";
    nothing_yet() => "Nothing has been dequeued yet.", "还没有出过队。";
    no_edges(cell: Name) => "No edge leads on from {cell}.", "{cell} 没有可走的边。";
    nothing_new() => "No neighbour is new.", "没有新的邻居。";
    enqueued(cells: &str, distance: usize) =>
        "New: {cells}, marked and added to the back at distance {distance}.",
        "新邻居 {cells} 标记后入队，距离为 {distance}。";
    enqueued_unmarked(cells: &str) => "Added {cells} to the back, unmarked.", "{cells} 入队，但没有标记。";
    enqueued_again(cells: &str) =>
        "Added {cells} again: in the queue, but not marked.", "{cells} 已在队列中却没有标记，于是重复入队。";
    pushed(cells: &str) => "Pushed {cells} on top.", "{cells} 入栈。";
    same_key(cell: Name, twin: Name, key: &str) =>
        "Skipped {cell} wrongly: it shares the key \"{key}\" with {twin}.",
        "错误地跳过了 {cell}：它和 {twin} 的键都是 \"{key}\"。";
    looked(direction: &str, finding: &str) => "Looking {direction}. {finding}", "看“{direction}”这个方向。{finding}";
    is_outside(cell: Name) => "{cell} is outside the maze.", "{cell} 在迷宫之外。";
    is_wall(cell: Name) => "{cell} is a wall.", "{cell} 是墙。";
    was_marked(cell: Name, step: usize) => "{cell} was marked at step {step}.", "{cell} 在第 {step} 步已标记。";
    marked_from_start(cell: Name) => "{cell} was marked from the beginning.", "{cell} 一开始就已标记。";
    is_other_wave(cell: Name) => "{cell} belongs to the other wave.", "{cell} 已被另一边标记。";
    not_reached(cell: Name) => "The search has not reached {cell}.", "搜索还没有到达 {cell}。";
    on_stack(cell: Name) =>
        "{cell} is on the stack. It gets its parent when it is popped.", "{cell} 在栈里，出栈时才确定父节点。";
    log_is_full(steps: usize) =>
        "The log is full, so the player stops at step {steps}. mazewave solve runs the whole search.",
        "记录已满，播放器只能显示到第 {steps} 步。mazewave solve 可以完成整个搜索。";
    memory_is_short(steps: usize) =>
        "Memory is short, so the player stops at step {steps}. mazewave solve needs much less.",
        "内存不足，播放器只能显示到第 {steps} 步。mazewave solve 需要的内存少得多。";
    no_memory_for_a_maze() =>
        "Memory is too short to change so large a maze.", "内存不足，无法修改这么大的迷宫。";
    is_origin(cell: Name) => "{cell}: distance 0, and no parent.", "{cell}：距离 0，没有父节点。";
    has_parent(cell: Name, distance: usize, parent: Name, way: &str) =>
        "{cell}: distance {distance}, parent {parent}. Way back: {way}",
        "{cell}：距离 {distance}，父节点 {parent}。回溯：{way}";
}

impl Lang {
    /// What happened at the moment of `frame`.
    #[must_use]
    pub fn narrate(self, frame: &Frame) -> String {
        if frame.world.starts().len() == 0 && !frame.counts_islands {
            return self.no_start();
        }
        if let Some(report) = frame.report() {
            return self.result(report, None);
        }
        let Some(current) = frame.current else { return self.opening(frame) };
        let looks = frame.looks();
        match (frame.moment.looked, looks.iter().rfind(|look| look.verdict.is_some())) {
            _ if frame.description.frontier == FrontierKind::Unknown => self.taking(frame, current),
            (None, _) => self.join(&[self.taking(frame, current), self.findings(frame, &looks)]),
            (Some(_), None) => self.taking(frame, current),
            (Some(_), Some(look)) => match look.exit.direction {
                Some(direction) => {
                    self.looked(self.direction(direction), &self.finding(frame, look))
                }
                None => self.looked_along(
                    frame.world.name(current.node),
                    look.exit.name,
                    &self.finding(frame, look),
                ),
            },
        }
    }

    /// The same in fewer words, where two searches share the room.
    #[must_use]
    pub fn narrate_briefly(self, frame: &Frame) -> String {
        let frontier = frame.description.frontier;
        let whole_step = frame.moment.looked.is_none() && frontier != FrontierKind::Unknown;
        if let Some(report) = frame.report() {
            return match report.cost.zip(report.cheapest) {
                Some((cost, cheapest)) if !report.promises_cheapest => {
                    self.path_costs(cost, cheapest)
                }
                _ => self.outcome(report, None),
            };
        }
        let Some(current) = frame.current.filter(|_| whole_step) else {
            return self.narrate(frame);
        };
        let looks = frame.looks();
        if let Some(skip) = looks.iter().find(|look| needs_own_sentence(look)) {
            return self.finding(frame, skip);
        }
        let adds = looks.iter().filter(|look| look.verdict.is_some_and(Verdict::adds));
        let added: Vec<Node> = adds.filter_map(|look| look.exit.node).collect();
        let mut line = String::new();
        self.write_dequeue(&mut line, current, &added, frontier, frame.world);
        line
    }

    /// The sentence for step 0.
    fn opening(self, frame: &Frame) -> String {
        let (world, name) = (frame.world, |node| frame.world.name(node));
        let starts = self.list(world.starts().map(name));
        let frontier = frame.description.frontier;
        match frame.description.marking {
            _ if frontier == FrontierKind::Unknown => self.nothing_yet(),
            _ if frame.counts_islands && world.maze().is_some() => {
                self.nothing_marked(self.open_cell())
            }
            _ if frame.counts_islands => self.nothing_marked(self.noun(world)),
            _ if frame.description.is_weighted() => {
                self.begins_at_no_cost(self.frontier(frontier), &starts)
            }
            _ if frame.waiting_len(Wave::FromGoal) > 0 => {
                self.begins_two_queues(&starts, &self.list(world.goals().map(name)))
            }
            Marking::WhenAdded => self.begins_marked(self.frontier(frontier), &starts),
            Marking::WhenTaken => self.begins_unmarked(self.frontier(frontier), &starts),
        }
    }

    /// How `current` left the frontier.
    fn taking(self, frame: &Frame, current: Current) -> String {
        use FrontierKind::{Deque, Heap, Queue, Stack, TwoQueues, Unknown};
        let cell = frame.world.name(current.node);
        let skipped = frame.repeats_skipped();
        let repeats = || self.count(skipped, "repeat", "个重复项");
        let first_taken = frame.reach(current.node).and_then(|reach| reach.taken_at);
        match (frame.description.frontier, frame.description.marking) {
            _ if frame.counts_islands && current.distance == 0 => {
                self.island_begins(frame.islands().0, cell, self.noun(frame.world))
            }
            (Heap(_) | Deque, _) => {
                self.taking_best(frame, cell, current.weight.unwrap_or_default())
            }
            (Queue, _) if skipped > 0 => self.took_after_skipping(cell, &repeats()),
            (Stack, _) if skipped > 0 => self.popped_after_skipping(cell, &repeats()),
            (Queue, Marking::WhenAdded) => self.took(cell),
            (Queue, _) if first_taken == Some(frame.moment.step) => self.took_and_marked(cell),
            (Queue, Marking::WhenTaken) => self.took_again(cell),
            (TwoQueues, _) => self.took_from_wave(cell, self.origin(current.wave)),
            (Stack, Marking::WhenAdded) => self.popped(cell),
            (Stack, Marking::WhenTaken) => self.popped_and_marked(cell),
            (Unknown, _) => self.replayed(cell),
        }
    }

    /// Where `wave` set out.
    #[must_use]
    pub fn origin(self, wave: Wave) -> &'static str {
        match wave {
            Wave::FromStart => self.pick("start", "起点"),
            Wave::FromGoal => self.pick("goal", "终点"),
        }
    }

    /// What is worth telling of `looks`: first each special case, and then the cells that were
    /// added.
    fn findings(self, frame: &Frame, looks: &[Look]) -> String {
        let nodes_with = |verdict| -> Vec<Node> {
            let looks = looks.iter().filter(|look| look.verdict == Some(verdict));
            looks.filter_map(|look| look.exit.node).collect()
        };
        let (added_again, added) = (nodes_with(Verdict::AddedAgain), nodes_with(Verdict::Added));
        let special = looks.iter().filter(|look| needs_own_sentence(look)).take(MOST_LISTED);
        let mut parts: Vec<String> = special.map(|look| self.finding(frame, look)).collect();
        if !added_again.is_empty() {
            let names = added_again.iter().map(|&node| frame.world.name(node));
            parts.push(self.enqueued_again(&self.list(names)));
        }
        if !added.is_empty() {
            parts.push(self.adding(frame, &added));
        }
        match frame.current {
            Some(current) if looks.is_empty() => self.no_edges(frame.world.name(current.node)),
            _ if parts.is_empty() => self.nothing_new(),
            _ => self.join(&parts),
        }
    }

    /// How the `new` nodes joined the frontier.
    fn adding(self, frame: &Frame, new: &[Node]) -> String {
        let cells = &self.list(new.iter().map(|&it| frame.world.name(it)));
        match (frame.description.frontier, frame.description.marking) {
            (FrontierKind::Heap(_) | FrontierKind::Deque, _) => self.adding_ways(frame, new),
            (FrontierKind::Stack, _) => self.pushed(cells),
            (_, Marking::WhenTaken) => self.enqueued_unmarked(cells),
            (_, Marking::WhenAdded) => {
                self.enqueued(cells, frame.current.map_or(0, |current| current.distance + 1))
            }
        }
    }

    /// What the search made of one neighbour, and why.
    #[must_use]
    pub fn finding(self, frame: &Frame, look: &Look) -> String {
        let cell = look.exit.name;
        match look.verdict {
            None => String::new(),
            Some(Verdict::Outside) => self.is_outside(cell),
            Some(Verdict::Wall) => self.is_wall(cell),
            Some(Verdict::Seen) => {
                match look.exit.node.and_then(|node| frame.reach(node)?.marked_at) {
                    Some(step) if frame.description.is_weighted() => self.was_taken(cell, step),
                    Some(step @ 1..) => self.was_marked(cell, step),
                    _ => self.marked_from_start(cell),
                }
            }
            Some(Verdict::Added) => self.adding(frame, look.exit.node.as_slice()),
            Some(Verdict::AddedAgain) => self.enqueued_again(&cell.to_string()),
            Some(Verdict::Corner) => self.past_a_corner(cell),
            Some(Verdict::Cheaper { old, new }) => {
                let parent = frame.current.map_or(cell, |current| frame.world.name(current.node));
                self.cheaper_way(cell, old, new, parent)
            }
            Some(Verdict::NoCheaper { old, new }) => self.no_cheaper_way(cell, old, new),
            Some(Verdict::Clashed(clash)) => self.clash(clash, frame.world),
            Some(Verdict::Met) => self.is_other_wave(cell),
        }
    }

    fn clash(self, clash: Clash, world: &World) -> String {
        self.same_key(world.name(clash.skipped), world.name(clash.owner), &clash.key())
    }

    /// Why the player shows no more than `steps` steps.
    #[must_use]
    pub fn cut(self, cut: Cut, steps: usize) -> String {
        match cut {
            Cut::Budget => self.log_is_full(steps),
            Cut::Memory => self.memory_is_short(steps),
        }
    }

    /// The distance, parent and way back of `node`.
    #[must_use]
    pub fn describe(self, frame: &Frame, node: Node) -> String {
        /// More than any screen has room for.
        const LISTED: usize = 60;
        let name = frame.world.name(node);
        if let Some(clash) = frame.clash(node).filter(|clash| clash.skipped == node) {
            return self.clash(clash, frame.world);
        }
        let Some(reach) = frame.reach(node) else {
            let is_wall = frame.world.tile(node) == Tile::Wall;
            return if is_wall { self.is_wall(name) } else { self.not_reached(name) };
        };
        let Some(distance) = reach.distance else { return self.on_stack(name) };
        let ancestors: Vec<Name> =
            frame.way_back(node).take(LISTED).skip(1).map(|it| frame.world.name(it)).collect();
        let Some(&parent) = ancestors.first() else { return self.is_origin(name) };
        let way = ancestors.iter().map(Name::to_string).collect::<Vec<_>>().join(" → ");
        match reach.weight {
            Some(weight) => self.has_cost_and_parent(name, weight.cost, parent, &way),
            None => self.has_parent(name, distance, parent, &way),
        }
    }
}

/// Whether `look` is a special case, which a list of added cells would not explain.
fn needs_own_sentence(look: &Look) -> bool {
    matches!(look.verdict, Some(Verdict::Clashed(_) | Verdict::Cheaper { .. }))
}
