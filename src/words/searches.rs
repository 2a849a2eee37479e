//! The words of each search: its title, and its pseudocode. Every other sentence
//! follows from its description.

use super::Lang;
use crate::maze::Moves;
use crate::search::{Algo, FrontierKind};

/// The most columns in a line of pseudocode.
pub const CODE_WIDTH: u16 = 33;

/// What a line of pseudocode does. The player lights a line when that has just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Begin,
    /// Begins another island.
    Restart,
    Loop,
    Take,
    /// Passes over an entry whose cell has been visited.
    SkipRepeat,
    Goal,
    Neighbours,
    /// Runs for every neighbour.
    Look,
    /// Works out the cost of the way to a neighbour that is neither a wall nor visited.
    Weigh,
    /// Passes over a way that is no cheaper than the one known.
    Keep,
    Meet,
    Skip,
    Add,
    /// Runs only the first time that a cell is added.
    AddFirst,
    Path,
}

/// A line, in English and in Chinese. `MOVES` stands for the moves, in the order that it looks.
type Row = (Part, &'static str, &'static str);

const WHILE: Row = (Part::Loop, "while queue is not empty:", "当队列非空：");
const TAKE: Row = (Part::Take, "  cell = queue.pop_front()", "  cell = 队首出队");
const GOAL: Row = (Part::Goal, "  if cell is a goal: stop", "  若 cell 是终点：停止");
const FOR: Row = (Part::Neighbours, "  for next in MOVES:", "  对MOVES的邻居 next：");
const SKIP: Row = (Part::Skip, "    if wall or marked: skip", "    若是墙或已标记：跳过");
const MARK: Row =
    (Part::Add, "    mark next; prev[next] = cell", "    标记 next；prev[next] = cell");
const DIST: Row = (Part::Add, "    dist[next] = dist[cell] + 1", "    dist[next] = dist[cell] + 1");
const ADD: Row = (Part::Add, "    queue.push_back(next)", "    next 入队");
const PATH: Row = (Part::Path, "follow prev back from the goal", "从终点沿 prev 回溯");

const BFS: &[Row] = &[
    (Part::Begin, "queue = [S]; mark S; dist[S] = 0", "队列 = [S]；标记 S；dist[S] = 0"),
    WHILE,
    TAKE,
    GOAL,
    FOR,
    SKIP,
    MARK,
    DIST,
    ADD,
    PATH,
];

const DFS: &[Row] = &[
    (Part::Begin, "stack = [(S, none, 0)]", "栈 = [(S, 无, 0)]"),
    (Part::Loop, "while stack is not empty:", "当栈非空："),
    (Part::Take, "  cell, from, d = stack.pop()", "  cell, from, d = 栈顶出栈"),
    (Part::SkipRepeat, "  if cell is marked: skip", "  若 cell 已标记：跳过"),
    (Part::Take, "  mark cell; prev[cell] = from", "  标记 cell；prev[cell] = from"),
    (Part::Take, "  dist[cell] = d", "  dist[cell] = d"),
    GOAL,
    FOR,
    SKIP,
    (Part::Add, "    stack.push((next, cell, d+1))", "    (next, cell, d + 1) 入栈"),
    PATH,
];

const BIDIRECTIONAL: &[Row] = &[
    (Part::Begin, "queues [S], [E]: marked, dist 0", "两队列 [S]、[E]：标记，dist 为 0"),
    (Part::Loop, "while neither queue is empty:", "当两个队列都非空："),
    (Part::Loop, "  each layer: queue = the shorter", "  每层开始：选较短的队列"),
    TAKE,
    FOR,
    (Part::Meet, "    if the other marked it: stop", "    若对方已标记：停止"),
    SKIP,
    MARK,
    DIST,
    ADD,
    (Part::Path, "follow prev both ways and join", "向两边沿 prev 回溯并连接"),
];

const LATE_MARK: &[Row] = &[
    (Part::Begin, "queue = [S]; dist[S] = 0", "队列 = [S]；dist[S] = 0"),
    WHILE,
    TAKE,
    (Part::Take, "  mark cell       # too late!", "  标记 cell       # 太晚了！"),
    GOAL,
    FOR,
    SKIP,
    (Part::AddFirst, "    if no prev: prev[next] = cell", "    若无 prev：prev[next] = cell"),
    (Part::AddFirst, "      dist[next] = dist[cell] + 1", "      dist[next] = dist[cell] + 1"),
    ADD,
    PATH,
];

const GLUED_KEY: &[Row] = &[
    (Part::Begin, "queue = [S]; mark S; dist[S] = 0", "队列 = [S]；标记 S；dist[S] = 0"),
    WHILE,
    TAKE,
    GOAL,
    FOR,
    (Part::Look, "    key = \"{col}{row}\"  # glued!", "    key = \"{列}{行}\"  # 冲突！"),
    (Part::Skip, "    if wall or key marked: skip", "    若是墙或 key 已标记：跳过"),
    (Part::Add, "    mark key; prev[next] = cell", "    标记 key；prev[next] = cell"),
    DIST,
    ADD,
    PATH,
];

const fn best_first(take: Row, add: Row) -> [Row; 12] {
    [
        (Part::Begin, "queue = [S]; cost[S] = 0", "队列 = [S]；cost[S] = 0"),
        WHILE,
        take,
        (Part::SkipRepeat, "  if that entry is stale: skip", "  若这一项已过期：跳过"),
        GOAL,
        FOR,
        (Part::Skip, "    if wall or visited: skip", "    若是墙或已访问：跳过"),
        (Part::Weigh, "    g = cost[cell] + move's cost", "    g = cost[cell] + 移动的代价"),
        (Part::Keep, "    if g >= cost[next]: skip", "    若 g >= cost[next]：跳过"),
        (Part::Add, "    cost[next]=g; prev[next]=cell", "    cost[next]=g; prev[next]=cell"),
        add,
        PATH,
    ]
}

const POP_LOWEST: Row = (Part::Take, "  cell = queue.pop_lowest()", "  cell = 取出优先级最小的");
const DIJKSTRA: &[Row] =
    &best_first(POP_LOWEST, (Part::Add, "    queue.push(next, g)", "    next 入队，优先级 g"));
const A_STAR: &[Row] = &best_first(
    POP_LOWEST,
    (Part::Add, "    queue.push(next, g + h(next))", "    next 入队，优先级 g + h(next)"),
);
const GREEDY: &[Row] = &best_first(
    POP_LOWEST,
    (Part::Add, "    queue.push(next, h(next))", "    next 入队，优先级 h(next)"),
);
const ZERO_ONE: &[Row] = &best_first(
    TAKE,
    (Part::Add, "    push_front if free, else back", "    免费放队首，否则放队尾"),
);

/// Counting islands puts these before a search, which then has no goal and no path.
const ISLANDS: [Row; 2] = [
    (Part::Begin, "for each open S with no mark:", "对每个没有标记的空格 S："),
    (Part::Restart, "islands += 1; search from S:", "岛数 += 1；从 S 搜索："),
];

/// A graph has no cells and no walls, so each first text is replaced by the second.
const IN_A_GRAPH: &[(&str, &str)] = &[
    ("cell", "node"),
    ("wall or ", "next is "),
    ("是墙或", " next "),
    ("move's", "edge's"),
    ("移动的代价", "边的代价"),
    ("open S", "node S"),
    ("空格 S", "节点 S"),
];

/// The title in English and in Chinese, and the pseudocode. Someone else's program has none.
const fn words(algo: Algo) -> (&'static str, &'static str, &'static [Row]) {
    match algo {
        Algo::Bfs | Algo::Corrected => ("Breadth-first search", "广度优先搜索", BFS),
        Algo::Dfs => ("Depth-first search", "深度优先搜索", DFS),
        Algo::Bidirectional => ("Bidirectional search", "双向搜索", BIDIRECTIONAL),
        Algo::Dijkstra => ("Dijkstra's algorithm", "Dijkstra 算法", DIJKSTRA),
        Algo::Astar => ("A* search", "A* 搜索", A_STAR),
        Algo::Greedy => ("Greedy search", "贪心搜索", GREEDY),
        Algo::ZeroOne => ("0-1 BFS", "0-1 BFS", ZERO_ONE),
        Algo::LateMark => ("Bug: late mark", "错误：出队才标记", LATE_MARK),
        Algo::GluedKey => ("Bug: glued key", "错误：键没有分隔符", GLUED_KEY),
        Algo::Replay => ("Your program", "你的程序", &[]),
    }
}

impl Lang {
    #[must_use]
    pub fn title(self, algo: Algo) -> &'static str {
        let (english, chinese, _) = words(algo);
        self.pick(english, chinese)
    }

    /// The name on the command line, for a search that has one.
    #[must_use]
    pub fn short_name(self, algo: Algo) -> &'static str {
        match algo {
            Algo::Replay => self.pick("yours", "你的程序"),
            Algo::Corrected => Algo::Bfs.name(),
            _ => algo.name(),
        }
    }

    /// The lines of pseudocode for `algo`. With no `moves`, they are those for a graph.
    #[must_use]
    pub fn code(self, algo: Algo, moves: Moves, counts_islands: bool) -> Vec<(Part, String)> {
        let ((.., rows), description) = (words(algo), algo.description());
        let moves = description.looking_order(moves);
        let names: Vec<_> = moves.iter().map(|&direction| self.direction(direction)).collect();
        let order = match (names.len(), description.frontier) {
            (0, FrontierKind::Stack) => self.pick("adj[node][::-1]", " adj[node] 倒序").into(),
            (0, _) => self.pick("adj[node]", " adj[node] 里").into(),
            (4, _) => names.join(self.pick(",", "")),
            (count, FrontierKind::Stack) => {
                self.pick(format!("{count} moves, reversed"), format!("倒序 {count} 个方向"))
            }
            (count, _) => self.count(count, "neighbour", "个方向"),
        };
        let changes = if moves.is_empty() { IN_A_GRAPH } else { &[] };
        let line = |&(part, en, zh): &Row| {
            let line = self.pick(en, zh).replace("MOVES", &order);
            (part, changes.iter().fold(line, |line, (from, to)| line.replace(from, to)))
        };
        if !counts_islands {
            return rows.iter().map(line).collect();
        }
        let search = rows.iter().filter(|(part, ..)| !matches!(part, Part::Goal | Part::Path));
        let restarted = |&(part, en, zh): &Row| {
            (if part == Part::Begin { Part::Restart } else { part }, en, zh)
        };
        ISLANDS.into_iter().chain(search.map(restarted)).map(|row| line(&row)).collect()
    }
}
