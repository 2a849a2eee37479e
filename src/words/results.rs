//! The sentences that report how a search ended, and the lines of a trace.

use core::fmt::NumBuffer;

use super::Lang;
use crate::format::Reading;
use crate::history::Current;
use crate::maze::{Cost, Node};
use crate::search::{FrontierKind, Guarantee, Outcome, PrintedAnswer, REPEAT_CAP, Report, Wave};
use crate::world::{Name, World};

sentences! {
    found_shortest(length: &str) => "Found a shortest path: {length}.", "找到最短路径：{length}。";
    found_some(length: &str) => "Found a path: {length}.", "找到一条路径：{length}。";
    found_by_meeting(cell: Name, length: &str) =>
        "The waves met at {cell}. Shortest path: {length}.", "两边的搜索在 {cell} 相遇。最短路径：{length}。";
    ran_empty(frontier: &str, noun: &str) =>
        "No path: the {frontier} ran empty, and no {noun} in reach is a goal.",
        "没有路径：{frontier}已空，能到达的{noun}里没有终点。";
    waves_never_met() =>
        "No path: one queue ran empty before the waves met.", "没有路径：两边还没相遇，一个队列就空了。";
    lost_by_key(skipped: Name, owner: Name, key: &str) =>
        "No path found: {skipped} was skipped, as {owner} is \"{key}\" too.",
        "没找到路径：{skipped} 被跳过，因为 {owner} 的键也是 \"{key}\"。";
    flooded(frontier: &str) =>
        "Flooded: with no goal to stop at, the {frontier} ran empty.", "泛洪完成：没有终点，一直搜索到{frontier}为空。";
    gave_up(noun: &str) =>
        "Gave up: {REPEAT_CAP} dequeues were of {noun}s dequeued before.", "已放弃：重复出队达到 {REPEAT_CAP} 次。";
    path_given(length: &str) => "It gave a path of {length}.", "给出的路径有 {length}。";
    length_given(length: Cost) => "It printed a length of {length}.", "打印的长度是 {length}。";
    cost_given(cost: Cost) => "It printed a cost of {cost}.", "打印的代价是 {cost}。";
    no_path_given() => "It printed that there is no path.", "它打印的是没有路径。";
    trace_ends() => "The replay ends here.", "回放到此结束。";
    ended_at(steps: usize, frontier: &str, peak: usize) =>
        "The search ended at step {steps}; the longest {frontier} was {peak}.",
        "搜索在第 {steps} 步结束，{frontier}最长为 {peak}。";
    length(moves: &str, cells: &str) => "{moves} ({cells})", "{moves}（{cells}）";
    length_in_rooms(moves: &str, cells: &str, rooms: usize) =>
        "{moves} ({cells}; {rooms} from room to room)", "{moves}（{cells}；按房间算是 {rooms}）";
    seed_was(seed: u64) => "seed {seed}", "随机种子 {seed}";
    wrote(file: &str, frames: &str) => "Wrote {file}: {frames}.", "已写入 {file}：{frames}。";
    how_read(name: &str, reading: &str) => "{name}: read as {reading}", "{name}：读作 {reading}";
}

impl Lang {
    /// How a finished search ended, and how much work it was.
    #[must_use]
    pub fn result(self, report: &Report, reading: Option<&Reading>) -> String {
        let (totals, frontier) = (report.totals, report.algo.description().frontier);
        if frontier == FrontierKind::Unknown {
            return self.outcome(report, reading);
        }
        let effort = self.ended_at(totals.dequeued, self.frontier(frontier), totals.peak);
        self.join(&[self.outcome(report, reading), effort])
    }

    /// How a finished search ended.
    pub(super) fn outcome(self, report: &Report, reading: Option<&Reading>) -> String {
        let (frontier, world) = (report.algo.description().frontier, &report.world);
        match (report.outcome, report.totals.first_clash) {
            (Outcome::Found, _) => self.found(report, reading),
            (Outcome::ReplayEnded, _) => self.replay_result(report),
            (Outcome::GaveUp, _) => self.gave_up(self.noun(world)),
            (Outcome::Flooded, _) => report.components.map_or_else(
                || self.flooded(self.frontier(frontier)),
                |count| self.islands_are(&self.island_count(count)),
            ),
            (Outcome::NoPath, Some(clash)) => {
                self.lost_by_key(world.name(clash.skipped), world.name(clash.owner), &clash.key())
            }
            (Outcome::NoPath, None) if frontier == FrontierKind::TwoQueues => {
                self.waves_never_met()
            }
            (Outcome::NoPath, None) => self.ran_empty(self.frontier(frontier), self.noun(world)),
        }
    }

    /// What a replayed program printed after its dequeues.
    fn replay_result(self, report: &Report) -> String {
        let path = report.moves().map(|moves| self.path_given(&self.move_count(moves)));
        let answer = report.printed_answer.map(|answer| match answer {
            PrintedAnswer::Length(length) => self.length_given(length),
            PrintedAnswer::Cost(cost) => self.cost_given(cost),
            PrintedAnswer::NoPath => self.no_path_given(),
        });
        let sentences: Vec<String> = path.into_iter().chain(answer).collect();
        if sentences.is_empty() { self.trace_ends() } else { self.join(&sentences) }
    }

    fn found(self, report: &Report, reading: Option<&Reading>) -> String {
        let (count, unit) = (report.moves().unwrap_or(0), self.unit(&report.world));
        let (moves, cells) = (self.move_count(count), self.count(count + 1, unit, unit));
        let length = match reading.and_then(|reading| reading.rooms(count)) {
            Some(rooms) => self.length_in_rooms(&moves, &cells, rooms),
            None => self.length(&moves, &cells),
        };
        let is_shortest = match report.algo.description().guarantee {
            Guarantee::ShortestPath => true,
            Guarantee::ShortestPathUnlessKeysClash => report.totals.first_clash.is_none(),
            Guarantee::CheapestPath | Guarantee::CheapestPathUnlessInflated | Guarantee::None => {
                false
            }
        };
        let found = match report.meeting {
            _ if report.promises_cheapest => {
                self.found_cheapest(report.cost.unwrap_or_default(), &length)
            }
            _ if !is_shortest => self.found_some(&length),
            Some(node) => self.found_by_meeting(report.world.name(node), &length),
            None => self.found_shortest(&length),
        };
        match self.against_the_cheapest(report) {
            Some(comparison) => self.join(&[found, comparison]),
            None => found,
        }
    }

    /// Appends "step 7: " to `line`.
    pub fn write_step(self, line: &mut String, step: usize) {
        let (before, after) = self.pick(("step ", ": "), ("第 ", " 步："));
        line.extend([before, step.format_into(&mut NumBuffer::new()), after]);
    }

    /// Appends one dequeue, and the cells that it added, to `line`. Its cell comes first, which is
    /// where `check` looks for it.
    pub fn write_dequeue(
        self,
        line: &mut String,
        taken: Current,
        added: &[Node],
        frontier: FrontierKind,
        world: &World,
    ) {
        let (take, add) = match frontier {
            FrontierKind::Stack => self.pick(("pop ", ", push"), ("出栈 ", "，入栈")),
            _ => self.pick(("dequeue ", ", enqueue"), ("出队 ", "，入队")),
        };
        line.push_str(take);
        world.name(taken.node).push_to(line);
        if let Some(weight) = taken.weight {
            line.extend([self.pick(" at cost ", "，代价 "), &weight.cost.to_string()]);
        } else {
            line.extend([
                self.pick(" at distance ", "，距离 "),
                taken.distance.format_into(&mut NumBuffer::new()),
            ]);
        }
        if taken.wave == Wave::FromGoal {
            line.push_str(self.pick(" from the goal", "（从终点算）"));
        }
        if !added.is_empty() {
            line.push_str(add);
        }
        for &node in added {
            line.push(' ');
            world.name(node).push_to(line);
        }
    }
}
