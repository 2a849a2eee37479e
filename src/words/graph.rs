//! The sentences that only a graph needs, and those that say what needs a grid.

use super::Lang;
use crate::format::{End, GraphForm, GraphNote, GraphReading, Quote};
use crate::search::Need;
use crate::world::Name;

sentences! {
    looked_along(from: Name, to: Name, finding: &str) => "From {from} to {to}. {finding}", "从 {from} 看 {to}。{finding}";
    read_graph(kind: &str, nodes: &str, edges: &str, form: &str) => "{kind} of {nodes} and {edges}, from {form}", "{kind}（{nodes}，{edges}），来自{form}";
    read_without_costs(edges: &str) => "{edges} with no cost taken to cost 1", "{edges}没写代价，按 1 计";
    read_cost_field(name: &Quote) => "costs from {name}", "代价取自 {name}";
    read_ignored_field(name: &Quote) => "ignored {name}", "忽略了 {name}";
    read_file_start(node: usize) => "the file's start is {node}", "文件给出的起点是 {node}";
    read_file_goal(node: usize) => "the file's goal is {node}", "文件给出的终点是 {node}";
    read_similar_names(first: &Quote, second: &Quote) => "{first} and {second} are different nodes", "{first} 和 {second} 是不同的节点";
    read_terminator(line: &Quote) => "the last line {line} ends the file", "最后一行 {line} 是结束标记";
    flag_needs_a_grid(flag: &str) =>
        "{flag} needs a grid. In a graph, the neighbours of a node are its edges, in the order of the file",
        "{flag} 需要网格。在图里，节点的邻居由边决定，顺序与文件一致";
    frames_need_a_grid() => "--frames needs a grid; for a graph, use --queue", "--frames 需要网格；图请用 --queue";
    stood_in(need: &str, search: &str) => "{need}, so this is now {search}.", "{need}，所以改用 {search}。";
    ask_next_node(frontier: &str) => "Which node is taken from the {frontier} next?", "下一个从{frontier}里取出的是哪个节点？";
    ask_priority_by_edge(node: Name, what: &str) => "What is the {what} of {node}?", "{node} 的{what}是多少？";
}

phrases! {
    how_to_pick_nodes => "← → move, ↑ picks.", "← → 移动，↑ 选中。";
    read_with_costs => "with costs", "有代价";
    read_repeats => "repeated edges merged", "重复的边已合并";
    read_assumed_two_way => "edges taken as two-way (or give --directed)", "边按双向处理（单向请加 --directed）";
    read_degree_column => "the second column is the degree", "第二列是度数";
    read_both_ways => "directions ignored", "忽略了边的方向";
    needs_a_maze => "That needs a maze. To change a graph, edit its file.", "这个操作只适用于迷宫。要修改图，请编辑它的文件。";
    predicting_needs_drawing => "Predicting needs the drawing, and this graph is too large for the screen.", "预测需要看到图，而这个图太大，屏幕上画不下。";
    too_large_to_draw => "too large to draw: its search tree", "图太大画不下：这是搜索树";
    none => "none", "没有";
    only_the_tree => "the search tree", "搜索树";
    teaches_campus => "a graph: the same queue on nodes and edges", "图：同一个队列，走节点和边";
    teaches_bargains => "dijkstra: a cheaper way to D turns up twice", "dijkstra：到 D 的路两次变得更便宜";
    teaches_tollway => "dijkstra: the goal is seen early, by a dear edge", "dijkstra：很早就看到终点，但那条边很贵";
    teaches_towns => "dijkstra,astar: positions give an estimate", "dijkstra,astar：有了位置就能估计";
    teaches_one_way => "arrows: some nodes are out of reach", "有向图：有些节点到不了";
}

phrases! {
    lacks_starts => "Only bfs and dfs count islands", "只有 bfs 和 dfs 能数岛";
    remedy_starts => "--components is for --algo bfs or dfs", "--components 只适用于 --algo bfs 或 dfs";
    lacks_small_costs => "A deque needs costs of 0 and 1", "双端队列只适用于 0 和 1";
    remedy_small_costs =>
        "zero-one needs moves that cost 0 or 1; use dijkstra for others",
        "zero-one 只适用于代价为 0 或 1 的移动；其他情况请用 dijkstra";
    lacks_grid => "A glued key needs a grid", "拼接的键需要网格";
    remedy_grid =>
        "glued-key needs a grid, since it glues a column to a row; a graph has neither",
        "glued-key 把列号和行号拼在一起，所以需要网格；图没有行和列";
    lacks_positions => "An estimate needs positions", "估计需要节点的位置";
    remedy_positions =>
        "astar and greedy need a position for every node; add lines such as `A at 3,5`, or `pos` in \
         Graphviz, or use dijkstra",
        "astar 和 greedy 需要每个节点的位置；请加上 `A at 3,5` 这样的行（Graphviz 用 `pos`），或改用 dijkstra";
}

impl Lang {
    pub(super) fn read_as_graph(self, reading: &GraphReading) -> String {
        let kind = if reading.is_directed {
            self.pick("a directed graph", "有向图")
        } else {
            self.pick("a graph", "无向图")
        };
        let form = match reading.form {
            GraphForm::Edges => self.pick("edges", "边的列表"),
            GraphForm::Lists => self.pick("adjacency lists", "邻接表"),
            GraphForm::Mapping => self.pick("a mapping", "字典"),
            GraphForm::Graphviz => self.pick("Graphviz", " Graphviz"),
            GraphForm::Rows => self.pick("rows of edges", "每行一条边的表"),
            GraphForm::Matrix => self.pick("an adjacency matrix", "邻接矩阵"),
            GraphForm::NodeLink => self.pick("lists of nodes and edges", "节点和边的列表"),
            GraphForm::Dimacs => self.pick("DIMACS", " DIMACS"),
        };
        let edges = |count| self.count(count, "edge", "条边");
        let node_count = self.count(reading.nodes, "node", "个节点");
        let parts = [
            Some(self.read_graph(kind, &node_count, &edges(reading.edges), form)),
            reading.assumed_start.as_ref().map(|start| self.read_assumed_start(start)),
            reading.is_weighted.then(|| self.read_with_costs().into()),
            (reading.without_costs > 0)
                .then(|| self.read_without_costs(&edges(reading.without_costs))),
            reading.ignores_directions.then(|| self.read_both_ways().into()),
            reading.has_repeats.then(|| self.read_repeats().into()),
        ];
        let notes = reading.notes.iter().map(|note| self.describe_graph_note(note));
        let parts = parts.into_iter().flatten().chain(notes);
        let parts: Vec<String> = parts.chain(self.read_skipped(&reading.skipped)).collect();
        parts.join(self.pick(", ", "，"))
    }

    fn describe_graph_note(self, note: &GraphNote) -> String {
        match note {
            GraphNote::CostField(name) => self.read_cost_field(name),
            GraphNote::IgnoredField(name) => self.read_ignored_field(name),
            GraphNote::HeaderEndpoint(End::Start, number) => self.read_file_start(*number),
            GraphNote::HeaderEndpoint(End::Goal, number) => self.read_file_goal(*number),
            GraphNote::Terminator(line) => self.read_terminator(line),
            GraphNote::SimilarNames([first, second]) => self.read_similar_names(first, second),
            GraphNote::AssumedTwoWay => self.read_assumed_two_way().into(),
            GraphNote::DegreeColumn => self.read_degree_column().into(),
        }
    }

    /// What a search lacks, for the player.
    #[must_use]
    pub fn unmet(self, need: Need) -> &'static str {
        match need {
            Need::OwnStarts => self.lacks_starts(),
            Need::ZeroOneCosts => self.lacks_small_costs(),
            Need::Grid => self.lacks_grid(),
            Need::Positions => self.lacks_positions(),
        }
    }

    /// What to do about it on the command line.
    #[must_use]
    pub fn how_to_meet(self, need: Need) -> &'static str {
        match need {
            Need::OwnStarts => self.remedy_starts(),
            Need::ZeroOneCosts => self.remedy_small_costs(),
            Need::Grid => self.remedy_grid(),
            Need::Positions => self.remedy_positions(),
        }
    }
}
