//! The sentences of the searches that heed costs.

use super::{Lang, MOST_LISTED};
use crate::history::Frame;
use crate::maze::{CellCost, Cost, Node};
use crate::search::{FrontierKind, Priority, Report, Ties, Weight};
use crate::world::Name;

sentences! {
    begins_at_no_cost(frontier: &str, starts: &str) =>
        "The {frontier} begins with {starts}, at cost 0.", "开始时{frontier}里是 {starts}，代价为 0。";
    skipped_stale(entries: usize) => "Stale entries skipped: {entries}.", "跳过 {entries} 个过期项。";
    took_cheapest(cell: Name, cost: Cost) => "Took {cell}, the cheapest at {cost}.", "取出代价最小的 {cell}：{cost}。";
    took_nearest(cell: Name, estimate: Cost) =>
        "Took {cell}, which looks nearest at {estimate}.", "取出看起来最近的 {cell}：估计为 {estimate}。";
    took_best_sum(cell: Name, sum: &str) => "Took {cell}, the lowest at {sum}.", "取出 f 最小的 {cell}：{sum}。";
    took_front_at(cell: Name, cost: Cost) => "Took {cell} from the front, at cost {cost}.", "队首 {cell} 出队，代价 {cost}。";
    at_priority(cell: Name, priority: Cost) => "{cell} at {priority}", "{cell} 为 {priority}";
    at_the_front(cell: Name) => "{cell} at the front", "{cell} 放到队首";
    at_the_back(cell: Name) => "{cell} at the back", "{cell} 放到队尾";
    new_ways(ways: &str) => "New: {ways}.", "新邻居：{ways}。";
    cheaper_way(cell: Name, old: Cost, new: Cost, parent: Name) =>
        "A cheaper way to {cell}: {new}, not {old}. Its parent is now {parent}.",
        "到 {cell} 有更便宜的路：{new}，原来是 {old}。父节点改为 {parent}。";
    no_cheaper_way(cell: Name, old: Cost, new: Cost) =>
        "{cell} has a way of cost {old}, and {new} is no less.", "到 {cell} 已有代价为 {old} 的路，{new} 并不更便宜。";
    past_a_corner(cell: Name) => "The way to {cell} would cut a corner.", "去 {cell} 会擦过墙角。";
    found_cheapest(cost: Cost, length: &str) =>
        "Found a cheapest path: cost {cost}, in {length}.", "找到最便宜的路径：代价 {cost}，{length}。";
    path_costs(cost: Cost, cheapest: Cost) =>
        "Its path costs {cost}, and the cheapest costs {cheapest}.", "它的路径代价是 {cost}，最低代价是 {cheapest}。";
    not_cheapest(cost: Cost, cheapest: Cost) =>
        "It costs {cost}, so it is not the cheapest: that costs {cheapest}.", "它的代价是 {cost}，并非最便宜：最低只需 {cheapest}。";
    happens_to_be_cheapest(cost: Cost) =>
        "It costs {cost}, and here none is cheaper.", "它的代价是 {cost}，这次恰好最便宜。";
    has_cost_and_parent(cell: Name, cost: Cost, parent: Name, way: &str) =>
        "{cell}: cost {cost}, parent {parent}. Way back: {way}", "{cell}：代价 {cost}，父节点 {parent}。回溯：{way}";
    status_cost(cost: Cost) => "cost {cost}", "代价 {cost}";
    ask_next_lowest(unit: &str, what: &str, ties: &str) =>
        "Which {unit} is next? Lowest {what} first; in a tie, the {ties} added.",
        "下一个取出的是哪一{unit}？{what}最小的优先；相同时取{ties}加入的。";
    ask_next_of_deque(unit: &str) =>
        "Which {unit} leaves the deque next? A free move joins at the front.", "下一个出队的是哪一{unit}？代价为 0 的放到队首。";
    ask_better_ways(cell: Name) =>
        "Which neighbours of {cell} get a first or a cheaper way?", "{cell} 的哪些邻居会得到新的或更便宜的路？";
    ask_priority(cell: Name, ground: CellCost, what: &str) =>
        "{cell} costs {ground} to enter. What is its {what} in all?", "进入 {cell} 的代价是 {ground}。它的{what}总共是多少？";
    cost_by_parent(parent: Name, before: Cost, ground: Cost, cost: Cost) =>
        "Its parent {parent} costs {before}, and {before} + {ground} = {cost}.",
        "父节点 {parent} 的代价是 {before}，{before} + {ground} = {cost}。";
    estimate_is(estimate: Cost) => "The estimate to the goal is {estimate}.", "到终点的估计是 {estimate}。";
    has_higher_priority(cell: Name, own: Cost, lowest: Cost) =>
        "{cell} waits at {own}, and the lowest is {lowest}.", "{cell} 是 {own}，而最小的是 {lowest}。";
    loses_the_tie(cell: Name, priority: Cost) =>
        "{cell} is at {priority} too, but loses the tie.", "{cell} 也是 {priority}，但并列时排在后面。";
    missed_ways(cells: &str) => "You missed {cells}: new, or cheaper this way.", "漏了 {cells}：是新的，或这样走更便宜。";
}

impl Lang {
    /// The name of what a frontier is ordered by.
    #[must_use]
    pub fn priority(self, priority: Priority) -> &'static str {
        match priority {
            Priority::Cost => self.pick("cost", "代价"),
            Priority::Estimate => self.pick("estimate", "估计"),
            Priority::CostPlusEstimate => self.pick("f = g + h", " f = g + h "),
        }
    }

    #[must_use]
    pub fn ties(self, ties: Ties) -> &'static str {
        match ties {
            Ties::Earliest => self.pick("earliest", "最早"),
            Ties::Latest => self.pick("latest", "最晚"),
        }
    }

    pub(super) fn taking_best(self, frame: &Frame, cell: Name, weight: Weight) -> String {
        let Weight { cost, priority } = weight;
        let took = match frame.description.frontier {
            FrontierKind::Heap(Priority::Estimate) => self.took_nearest(cell, priority),
            FrontierKind::Heap(Priority::CostPlusEstimate) => {
                self.took_best_sum(cell, &format!("{cost} + {} = {priority}", priority - cost))
            }
            FrontierKind::Deque => self.took_front_at(cell, cost),
            _ => self.took_cheapest(cell, cost),
        };
        match frame.repeats_skipped() {
            0 => took,
            stale => self.join(&[self.skipped_stale(stale), took]),
        }
    }

    /// Where each of `nodes`, which are new, has joined the frontier.
    pub(super) fn adding_ways(self, frame: &Frame, nodes: &[Node]) -> String {
        let way = |&node: &Node| {
            let (cell, weight) = (frame.world.name(node), frame.reach(node)?.weight?);
            Some(match frame.description.frontier {
                FrontierKind::Deque if weight.cost == frame.current?.weight?.cost => {
                    self.at_the_front(cell)
                }
                FrontierKind::Deque => self.at_the_back(cell),
                _ => self.at_priority(cell, weight.priority),
            })
        };
        let mut ways: Vec<String> = nodes.iter().filter_map(way).take(MOST_LISTED).collect();
        ways.extend((nodes.len() > MOST_LISTED).then(|| self.more(nodes.len() - MOST_LISTED)));
        self.new_ways(&ways.join(self.pick(", ", "，")))
    }

    /// How a path that was not sure to be the cheapest compares with that.
    pub(super) fn against_the_cheapest(self, report: &Report) -> Option<String> {
        let (cost, cheapest) =
            report.cost.zip(report.cheapest).filter(|_| !report.promises_cheapest)?;
        Some(if cost > cheapest {
            self.not_cheapest(cost, cheapest)
        } else {
            self.happens_to_be_cheapest(cost)
        })
    }
}
