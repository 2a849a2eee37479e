//! The words on a worksheet, and over the table of `trace --queue`.

use super::Lang;
use crate::maze::CellCost;
use crate::search::{Description, FrontierKind, Marking};
use crate::world::World;

sentences! {
    sheet_number(number: usize, count: usize) => "Sheet {number} of {count}", "第 {number} 份，共 {count} 份";
    key_to(title: &str) => "Key: {title}", "答案：{title}";
    task_search(search: &str) =>
        "{search}, from S to E. Dark cells are walls, and a cell is written (row, column).",
        "{search}：从 S 到 E。深色格子是墙，格子写作（行, 列）。";
    task_flood(search: &str) =>
        "{search}, from S to all that can be reached. Dark cells are walls, and a cell is written (row, column).",
        "{search}：从 S 出发，走遍能到达的格子。深色格子是墙，格子写作（行, 列）。";
    task_islands(search: &str) =>
        "{search}, from each open cell that has no mark yet, row by row. All that one start reaches is an island. Dark cells are walls, and a cell is written (row, column).",
        "{search}：逐行找到还没有标记的空格，从它出发，能到达的格子就是一个岛。深色格子是墙，格子写作（行, 列）。";
    task_cell_costs() => "A cell costs 1 to enter, or the small number in its corner.", "进入一格的代价是 1，或它角上的小数字。";
    task_octile() => "A diagonal move costs √2 times that, and cuts no corner.", "斜着走的代价乘以 √2，且不能擦过墙角。";
    task_lowest(what: &str, ties: &str, noun: &str) =>
        "Take the lowest {what}; in a tie, the {ties} added. In the table, write each {noun} with its {what}.",
        "取出{what}最小的；相同时取{ties}加入的。表中每个{noun}后面写上这个数。";
    task_estimate(ground: CellCost, factor: &str) =>
        "The estimate h is the way to E with no walls, at {ground} a cell{factor}.", "估计 h 是不考虑墙时到 E 的路，每格按 {ground} 计{factor}。";
    task_deque(noun: &str) => "A free move joins at the front. Write the cost after each {noun}.", "代价为 0 的放到队首。把代价写在{noun}后面。";
    task_stale(noun: &str) =>
        "A cheaper way to a waiting {noun} is a new entry. The old one, marked *, is skipped and is no step.",
        "到等待中的{noun}有更便宜的路时，加入新的一项；旧的一项（标 *）会被跳过，不算一步。";
    skip_repeats(noun: &str) => "A marked {noun} that is popped is skipped, and is no step.", "出栈的{noun}若已标记就跳过，不算一步。";
    mark_when_added(noun: &str) => "Mark a {noun} when you add it.", "加入{noun}时就标记。";
    mark_when_taken(noun: &str) => "Mark a {noun} when you take it.", "取出{noun}时才标记。";
    task_graph(search: &str, starts: &str, goals: &str) => "{search}, from {starts} to {goals}.", "{search}：从 {starts} 到 {goals}。";
    task_graph_flood(search: &str, starts: &str) => "{search}, from {starts} to all that can be reached.", "{search}：从 {starts} 出发，走遍能到达的节点。";
    task_graph_islands(search: &str) =>
        "{search}, from each node that has no mark yet, in the order of the lists. All that one start reaches is an island.",
        "{search}：按列出的顺序找到还没有标记的节点，从它出发，能到达的节点就是一个岛。";
    task_edges() => "An edge costs the number on it, or else 1.", "边的代价写在边上；没写就是 1。";
    task_given_estimate() => "The estimate h of each node is in its list.", "每个节点的估计 h 写在它的列表里。";
    task_graph_table(rows: usize, what: &str) =>
        "Fill in the table, for up to {rows} steps. Write each node's {what} beside its name.",
        "填写下表，最多 {rows} 步。把每个节点的{what}写在名字旁边。";
    task_floors() => "The floor comes first.", "最前面写楼层。";
    task_order(order: &str) => "Add neighbours in this order: {order}.", "按这个顺序加入邻居：{order}。";
    task_table(rows: usize, what: &str) =>
        "Fill in the table, for up to {rows} steps. Write each cell's {what} in the maze.",
        "填写下表，最多 {rows} 步。把每格的{what}写在迷宫里。";
    after_the_step(frontier: &str, end: &str) => "{frontier} after the step, {end} first", "这一步之后的{frontier}（{end}在前）";
}

phrases! {
    name_blank => "Name:", "姓名：";
    length_blank => "Moves in the path found:", "找到的路径移动几次：";
    cost_blank => "Cost of the path found:", "找到的路径的代价：";
    islands_blank => "Islands:", "岛的个数：";
    word_distance => "distance", "距离";
    word_island => "island, numbered from 1,", "岛号（从 1 数起）";
    word_cost => "cost g from the start", "代价 g（从起点算起）";
    column_step => "step", "步";
    stop_at_goal => "Stop when E is taken.", "取出 E 时停止。";
    stop_at_meeting => "The shorter queue takes a whole layer. Stop when the waves meet.", "较短的队列先走完一整层。两边相遇时停止。";
    stop_at_a_goal => "Stop when the goal is taken.", "取出终点时停止。";
    task_listed_order => "Add neighbours in the order of the lists below.", "按下面列出的顺序加入邻居。";
    task_reversed_order => "Push neighbours from the end of each list below to its beginning.", "按下面列出的顺序，从后往前把邻居入栈。";
}

impl Lang {
    /// The headings of the table of steps.
    #[must_use]
    pub fn table_headings(self, frontier: FrontierKind) -> [String; 3] {
        let (taken, end) = match frontier {
            FrontierKind::Stack => (self.pick("popped", "出栈"), self.top()),
            FrontierKind::Heap(_) => (self.pick("taken", "取出"), self.pick("lowest", "最小的")),
            FrontierKind::Queue
            | FrontierKind::TwoQueues
            | FrontierKind::Deque
            | FrontierKind::Unknown => (self.pick("dequeued", "出队"), self.front()),
        };
        [self.column_step().into(), taken.into(), self.after_the_step(self.frontier(frontier), end)]
    }

    /// When to mark a cell, and when to stop.
    #[must_use]
    pub fn task_rules(
        self,
        search: Description,
        seeks_goal: bool,
        is_octile: bool,
        world: &World,
    ) -> String {
        let (noun, is_graph) = (self.noun(world), world.graph().is_some());
        let stop_at_goal = if is_graph { self.stop_at_a_goal() } else { self.stop_at_goal() };
        if let Some(priority) = search.frontier.priority() {
            let order = match search.frontier {
                FrontierKind::Deque => self.task_deque(noun),
                _ => self.task_lowest(self.priority(priority), self.ties(priority.ties()), noun),
            };
            let rules = [
                Some(if is_graph { self.task_edges() } else { self.task_cell_costs() }),
                Some(order),
                priority.finds_cheaper_ways(world, is_octile).then(|| self.task_stale(noun)),
                seeks_goal.then(|| stop_at_goal.into()),
            ];
            return self.join(&rules.into_iter().flatten().collect::<Vec<_>>());
        }
        let marks = match search.marking {
            Marking::WhenAdded => self.mark_when_added(noun),
            Marking::WhenTaken => self.mark_when_taken(noun),
        };
        let skips = search.frontier == FrontierKind::Stack && search.marking == Marking::WhenTaken;
        let stops = if search.frontier == FrontierKind::TwoQueues {
            self.stop_at_meeting()
        } else {
            stop_at_goal
        };
        let rules =
            [Some(marks), skips.then(|| self.skip_repeats(noun)), seeks_goal.then(|| stops.into())];
        self.join(&rules.into_iter().flatten().collect::<Vec<_>>())
    }
}
