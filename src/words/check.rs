//! The verdict on what a student's program printed.

use super::Lang;
use crate::check::{
    BadDequeue, BadPath, Counting, Fault, Judgement, Mistake, OrderKind, Part, Stop, Unreadable,
    Verdict,
};
use crate::maze::{Coords, Cost, Node};
use crate::world::Name;

sentences! {
    valid(parts: &str) => "Valid: {parts}.", "正确：{parts}。";
    valid_breadth_first(dequeues: &str, stop: &str) =>
        "a breadth-first order of {dequeues}, ending {stop}", "合法的广度优先顺序，共 {dequeues}，{stop}";
    valid_depth_first(visits: &str, stop: &str) =>
        "a depth-first order of {visits}, ending {stop}", "合法的深度优先顺序，共 {visits}，{stop}";
    valid_best_first(dequeues: &str, stop: &str) =>
        "an order of {dequeues} by priority, ending {stop}", "合法的优先级顺序，共 {dequeues}，{stop}";
    path_too_costly(cost: Cost, cheapest: Cost) =>
        "the path costs {cost}, and the cheapest costs {cheapest}.", "这条路径的代价是 {cost}，而最低只需 {cheapest}。";
    wrong_cost(printed: Cost, cheapest: Cost) =>
        "the cost is {printed}, but a cheapest path costs {cheapest}.", "代价写的是 {printed}，而最低代价是 {cheapest}。";
    not_its_cost(printed: Cost, path: Cost) =>
        "the cost is {printed}, but the path beside it costs {path}.", "代价写的是 {printed}，而给出的路径代价是 {path}。";
    wrong_count(printed: i64, islands: &str) =>
        "the count is {printed}, but the search finds {islands}.", "数出的是 {printed}，而实际有 {islands}。";
    not_its_length(printed: Cost, moves: &str) =>
        "the length is {printed}, but the path beside it has {moves}.", "长度写的是 {printed}，而给出的路径有 {moves}。";
    unexplained(line: usize, quote: &str) =>
        "line {line} reads \"{quote}\", which is neither a right answer nor known to be something else",
        "第 {line} 行是“{quote}”，它不是正确答案，也无法确定是别的内容";
    not_declared(kind: &str, line: usize, quote: &str) =>
        "--answer {kind} expects exactly that answer on the last line, or that there is no path, but line {line} reads \"{quote}\"",
        "--answer {kind} 要求最后一行恰好是该答案，或说明没有路径，但第 {line} 行是“{quote}”";
    costs_more() =>
        "It marks at the dequeue and skips repeats. That is right, but costs more than marking at the enqueue.",
        "它在出队时才标记，并跳过重复项。这是对的，但比入队时标记开销更大。";
    judged(parts: &str) => "Judged: {parts}.", "评判了：{parts}。";
    wrong_at(line: usize, rule: &str) => "Wrong at line {line}: {rule}", "第 {line} 行有误：{rule}";
    wrong_after(line: usize, rule: &str) => "Wrong after line {line}: {rule}", "第 {line} 行之后有误：{rule}";
    quoted(line: usize, text: &str) => "Line {line} reads \"{text}\".", "第 {line} 行是“{text}”。";
    never_dequeued(cell: Name) => "{cell} was never dequeued.", "{cell} 始终没有出队。";
    stops_early(noun: &str) => "The output stops early, with {noun}s still waiting.", "还有{noun}在等待，输出就提前结束了。";
    not_led_to(node: Name) =>
        "{node} cannot be waiting: no node with an edge to it has been dequeued.",
        "{node} 不可能在等待：有边通向它的节点都还没有出队。";
    not_a_start(cell: Name) => "{cell} is not a start.", "{cell} 不是起点。";
    repeated(cell: Name, line: usize) =>
        "{cell} was already dequeued on line {line}.", "{cell} 在第 {line} 行已经出队过。";
    not_in_queue(cell: Name) =>
        "{cell} cannot be waiting: no neighbour of it has been dequeued.",
        "{cell} 不可能在等待：它的邻居都还没有出队。";
    not_at_front(cell: Name) => "{cell} is waiting, but it is not next.", "{cell} 在等待，但还没轮到它。";
    possible(cells: &str) => "Possible here: {cells}.", "此处应为：{cells}。";
    none_possible() => "Nothing was waiting, so none was possible.", "已经没有在等待的了，不应再出队。";
    path_leaves(cell: Name) => "the path leaves the maze at {cell}.", "路径在 {cell} 走出了迷宫。";
    path_in_wall(cell: Name) => "the path goes through the wall at {cell}.", "路径穿过了 {cell} 的墙。";
    path_begins(cell: Name) => "the path begins at {cell}, which is no start.", "路径从 {cell} 开始，那不是起点。";
    path_ends(cell: Name) => "the path ends at {cell}, which is no goal.", "路径在 {cell} 结束，那不是终点。";
    path_jumps(from: Name, to: Name) => "no move leads from {from} to {to}.", "从 {from} 一步走不到 {to}。";
    path_too_long(moves: &str, shortest: usize) =>
        "the path has {moves}, and the shortest has {shortest}.", "这条路径有 {moves}，而最短的只有 {shortest} 次。";
    path_by_other_order(cell: Name) =>
        "with the given order of neighbours, the path does not turn to {cell}.", "按规定的邻居顺序，路径不会走到 {cell}。";
    path_not_joined() => "the cells that are drawn do not join the start to the goal.", "画出的格子没有把起点和终点连起来。";
    wrong_length(printed: Cost, shortest: &str) =>
        "the length is {printed}, but a shortest path has {shortest}.", "长度写的是 {printed}，而最短路径是 {shortest}。";
    either_length(moves: &str, cells: &str) => "{moves} ({cells})", "{moves}（{cells}）";
    path_missed(shortest: &str) =>
        "it finds no path, but there is a path of {shortest}.", "它没找到路径，但其实有一条 {shortest}的路径。";
    path_invented() => "it gives a length, but there is no path.", "它给出了长度，但其实没有路径。";
    wrong_distance(cell: Name, printed: &str, right: &str) =>
        "the distance of {cell} is given as {printed}, but it is {right}.", "{cell} 的距离写的是 {printed}，应为 {right}。";
    too_large(mebibytes: usize) => "too large: the limit is {mebibytes} MiB", "太大了：上限是 {mebibytes} MiB";
    unreadable_because(why: &str) => "Unreadable: {why}.", "无法读取：{why}。";
    tally(valid: usize, wrong: usize, unreadable: usize) =>
        "{valid} valid, {wrong} wrong, {unreadable} unreadable.", "正确 {valid} 份，有误 {wrong} 份，无法读取 {unreadable} 份。";
}

phrases! {
    no_answer =>
        "no answer was found in it; print the dequeued cells as (row, column), the path, or the number that was asked for",
        "里面找不到答案；请打印出队的格子（行, 列）、路径或题目要求的数";
    no_nodes =>
        "no answer was found in it; print the dequeued nodes by their names, the path, or the number that was asked for",
        "里面找不到答案；请打印出队节点的名字、路径或题目要求的数";
    needs_goal => ". To judge a path or a length, give --goal", "。评判路径或长度需要 --goal";
    offer_answer =>
        "; remove that line, or give --answer KIND to judge the last line alone",
        "；请删去这一行，或加 --answer 类型，只评判最后一行";
    no_file => "no output file is there", "这里没有输出文件";
    costs_ignored => "It was judged as a search that ignores costs. If costs count, give --algo dijkstra.", "评判时没有考虑代价。若要考虑，请加 --algo dijkstra。";
}

impl Judgement {
    fn is_on_a_graph(&self) -> bool {
        self.graph.is_some()
    }

    fn name(&self, cell: Coords) -> Name<'_> {
        // In a graph, a cell's column is the number of its node.
        match (&self.graph, usize::try_from(cell.col)) {
            (Some(graph), Ok(at)) if at < graph.node_count() => {
                Name::Node(graph.name(Node::new(at)))
            }
            _ => Name::Cell(cell),
        }
    }
}

impl Lang {
    /// The verdict, a sentence a line.
    #[must_use]
    pub fn judgement(self, judgement: &Judgement) -> Vec<String> {
        let skips_repeats = |part: &Part| matches!(part, Part::Order { skips_repeats: true, .. });
        let mut lines = vec![self.headline(judgement)];
        if let Some(Mistake { line, quote, .. }) = judgement.mistake() {
            lines.push(self.quoted(*line, quote));
            lines.extend(self.instead(judgement));
            lines.extend(self.causes(&judgement.causes));
            lines.push(self.judged(&self.parts(&judgement.judged, judgement.is_on_a_graph())));
        } else if judgement.judged.iter().any(skips_repeats) {
            lines.push(self.costs_more());
        }
        lines
    }

    /// The verdict as one paragraph, to stand above a replay.
    #[must_use]
    pub fn over_a_replay(self, judgement: &Judgement) -> String {
        let mut sentences = vec![self.headline(judgement)];
        sentences.extend(self.instead(judgement));
        sentences.extend(self.causes(&judgement.causes));
        self.join(&sentences)
    }

    /// The verdict in one line.
    #[must_use]
    pub fn summary(self, judgement: &Judgement) -> String {
        let mut sentences = vec![self.headline(judgement)];
        sentences.extend(self.causes_briefly(&judgement.causes));
        self.join(&sentences)
    }

    pub(super) fn headline(self, judgement: &Judgement) -> String {
        match &judgement.verdict {
            Verdict::Valid => {
                let described = |&part: &Part| self.right_part(part, judgement.is_on_a_graph());
                let parts: Vec<String> = judgement.judged.iter().map(described).collect();
                self.valid(&parts.join(self.pick("; ", "；")))
            }
            Verdict::Wrong(Mistake { line, fault, .. }) => {
                let what = self.what_is_wrong(judgement, fault);
                match fault {
                    Fault::Order { bad: BadDequeue::StoppedEarly, .. } => {
                        self.wrong_after(*line, &what)
                    }
                    _ => self.wrong_at(*line, &what),
                }
            }
            Verdict::Unreadable(why) => self.unreadable_because(&self.unreadable(judgement, why)),
        }
    }

    #[must_use]
    pub fn unreadable(self, judgement: &Judgement, reason: &Unreadable) -> String {
        let text = match reason {
            Unreadable::Empty => self.pick("the output is empty", "输出是空的").into(),
            Unreadable::Binary => self.pick("it is not text", "这不是文本").into(),
            Unreadable::TooLarge { mebibytes } => self.too_large(*mebibytes),
            Unreadable::CannotOpen(error) => error.clone(),
            Unreadable::NoFile => self.no_file().into(),
            Unreadable::NoAnswer if judgement.is_on_a_graph() => self.no_nodes().into(),
            Unreadable::NoAnswer => self.no_answer().into(),
            Unreadable::Unexplained { line, quote } => {
                self.unexplained(*line, quote) + self.offer_answer()
            }
            Unreadable::NotDeclared { kind, line, quote } => {
                self.not_declared(kind.into(), *line, quote)
            }
        };
        text + if judgement.lacks_goal { self.needs_goal() } else { "" }
    }

    /// What was judged, right or wrong.
    pub(super) fn parts(self, parts: &[Part], is_graph: bool) -> String {
        let name = |part: &Part| match part {
            Part::Order { .. } => self.pick("the order", "出队顺序"),
            Part::Path => self.pick("the path", "路径"),
            Part::Moves => self.pick("the moves", "走法"),
            Part::Drawing => self.pick("the path drawn in the maze", "画在迷宫里的路径"),
            Part::Distances => self.pick("the table of distances", "距离表"),
            Part::Length(None) => self.pick("the length", "长度"),
            Part::Length(Some(Counting::Moves)) => {
                self.pick("the length, in moves", "长度（按移动次数）")
            }
            Part::Length(Some(Counting::Cells)) if is_graph => {
                self.pick("the length, in nodes", "长度（按节点数）")
            }
            Part::Length(Some(Counting::Cells)) => {
                self.pick("the length, in cells", "长度（按格数）")
            }
            Part::Cost => self.pick("the cost", "代价"),
            Part::Islands => self.pick("the count of islands", "岛的个数"),
            Part::NoPath => self.pick("that there is no path", "没有路径的结论"),
        };
        parts.iter().map(name).collect::<Vec<_>>().join(self.pick("; ", "；"))
    }

    fn right_part(self, part: Part, is_graph: bool) -> String {
        let Part::Order { dequeues, stop: Some(stop), kind, .. } = part else {
            return self.parts(&[part], is_graph);
        };
        let is_depth_first = kind == OrderKind::Depth;
        let stop = match stop {
            Stop::GoalDequeued if is_depth_first => {
                self.pick("on visiting the goal", "访问终点时停止")
            }
            Stop::GoalDequeued => self.pick("on dequeuing the goal", "终点出队时停止"),
            Stop::GoalAtFront => {
                self.pick("with the goal next, but not printed", "停止时正轮到终点，但没有打印")
            }
            Stop::GoalDiscovered => self.pick("on discovering the goal", "发现终点时停止"),
            Stop::QueueEmpty if is_depth_first => self.pick("with the stack empty", "栈为空时停止"),
            Stop::QueueEmpty => self.pick("with the queue empty", "队列为空时停止"),
        };
        let count = self.count(dequeues, "dequeue", "次出队");
        match kind {
            OrderKind::Breadth => self.valid_breadth_first(&count, stop),
            OrderKind::Depth => {
                self.valid_depth_first(&self.count(dequeues, "visit", "次访问"), stop)
            }
            OrderKind::BestFirst => self.valid_best_first(&count, stop),
        }
    }

    /// The length of a path of so many `moves`, as a program counts it.
    pub(super) fn counted(self, moves: usize, counting: Option<Counting>) -> String {
        let (in_moves, in_cells) = (self.move_count(moves), self.count(moves + 1, "cell", "格"));
        match counting {
            Some(Counting::Moves) => in_moves,
            Some(Counting::Cells) => in_cells,
            None => self.either_length(&in_moves, &in_cells),
        }
    }

    fn what_is_wrong(self, judgement: &Judgement, fault: &Fault) -> String {
        let distance =
            |it: Option<Cost>| it.map_or(self.pick("none", "无").into(), |it| it.to_string());
        match *fault {
            Fault::Order { bad, lost, .. } => {
                let mut sentences = Vec::new();
                sentences.extend(lost.map(|cell| self.never_dequeued(judgement.name(cell))));
                sentences.push(self.bad_dequeue(judgement, bad));
                self.join(&sentences)
            }
            Fault::Path(bad) => self.bad_path(judgement, bad),
            Fault::Length { printed, shortest, .. } if judgement.is_on_a_graph() => {
                self.wrong_length(printed, &self.move_count(shortest))
            }
            Fault::Length { printed, shortest, counting } => {
                self.wrong_length(printed, &self.counted(shortest, counting))
            }
            Fault::LengthOfPath { printed, moves } => {
                self.not_its_length(printed, &self.move_count(moves))
            }
            Fault::PathMissed { shortest } => {
                self.path_missed(&self.counted(shortest, Some(Counting::Moves)))
            }
            Fault::Cost { printed, cheapest } => self.wrong_cost(printed, cheapest),
            Fault::CostOfPath { printed, path } => self.not_its_cost(printed, path),
            Fault::Islands { printed, right } => {
                self.wrong_count(printed, &self.island_count(right))
            }
            Fault::PathInvented => self.path_invented(),
            Fault::Distance { cell, printed, right } => {
                self.wrong_distance(judgement.name(cell), &distance(printed), &distance(right))
            }
        }
    }

    fn bad_dequeue(self, judgement: &Judgement, bad: BadDequeue) -> String {
        match bad {
            BadDequeue::Outside(cell) => self.is_outside(judgement.name(cell)),
            BadDequeue::Wall(cell) => self.is_wall(judgement.name(cell)),
            BadDequeue::NotAStart(cell) => self.not_a_start(judgement.name(cell)),
            BadDequeue::Repeat { cell, first_line } => {
                self.repeated(judgement.name(cell), first_line)
            }
            BadDequeue::NotInQueue(node) if judgement.is_on_a_graph() => {
                self.not_led_to(judgement.name(node))
            }
            BadDequeue::NotInQueue(cell) => self.not_in_queue(judgement.name(cell)),
            BadDequeue::NotAtFront(cell) => self.not_at_front(judgement.name(cell)),
            BadDequeue::StoppedEarly => self.stops_early(self.noun_for(judgement.is_on_a_graph())),
        }
    }

    fn bad_path(self, judgement: &Judgement, bad: BadPath) -> String {
        match bad {
            BadPath::Outside(cell) => self.path_leaves(judgement.name(cell)),
            BadPath::Wall(cell) => self.path_in_wall(judgement.name(cell)),
            BadPath::NotFromAStart(cell) => self.path_begins(judgement.name(cell)),
            BadPath::NotToAGoal(cell) => self.path_ends(judgement.name(cell)),
            BadPath::Jump { from, to } => self.path_jumps(judgement.name(from), judgement.name(to)),
            BadPath::TooLong { moves, shortest } => {
                self.path_too_long(&self.counted(moves, Some(Counting::Moves)), shortest)
            }
            BadPath::TooCostly { cost, cheapest } => self.path_too_costly(cost, cheapest),
            BadPath::OtherOrder(cell) => self.path_by_other_order(judgement.name(cell)),
            BadPath::NotJoined => self.path_not_joined(),
        }
    }

    /// The cells that could have been dequeued instead.
    pub(super) fn instead(self, judgement: &Judgement) -> Option<String> {
        let Fault::Order { possible, .. } = &judgement.mistake()?.fault else { return None };
        Some(if possible.is_empty() {
            self.none_possible()
        } else {
            self.possible(&self.list(possible.iter().map(|&it| judgement.name(it))))
        })
    }
}
