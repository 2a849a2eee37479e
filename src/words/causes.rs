//! The name of each bug, and its remedy.

use super::Lang;
use crate::check::{Bug, Cause};
use crate::maze::Direction;

sentences! {
    likely(cause: &str) => "Likely cause: {cause}.", "可能的原因：{cause}。";
    one_of(causes: &str) => "Any of these would print the same: {causes}.", "以下任何一种错误都会有同样的输出：{causes}。";
    forgot(moves: &str) => "a forgotten direction ({moves})", "漏了方向（{moves}）";
    mistyped(direction: &str) => "a mistyped direction ({direction})", "写错了方向（{direction}）";
    never_enters(sides: &str) => "bounds that never enter the {sides}", "边界条件漏掉了{sides}";
    length_off(error: i64) => "a length that is off by {error:+}", "长度差了 {error:+}";
}

impl Lang {
    /// With the remedy, if there is one cause.
    #[must_use]
    pub fn causes(self, causes: &[Cause]) -> Option<String> {
        let [cause] = causes else { return self.causes_briefly(causes) };
        let with_remedy = |(name, remedy)| format!("{name}{}{remedy}", self.pick("; ", "；"));
        let parts: Vec<String> = self.mistakes(*cause).into_iter().map(with_remedy).collect();
        Some(self.likely(&parts.join(self.pick(". And also ", "。另外，"))))
    }

    pub(super) fn causes_briefly(self, causes: &[Cause]) -> Option<String> {
        let names: Vec<String> = causes.iter().map(|&cause| self.cause_name(cause)).collect();
        match &names[..] {
            [] => None,
            [name] => Some(self.likely(name)),
            _ => Some(self.one_of(&names.join(self.pick("; ", "；")))),
        }
    }

    /// What a wrong output is counted under.
    #[must_use]
    pub fn cause_in_a_tally(self, causes: &[Cause]) -> String {
        match causes {
            [] => self.pick("cause not known", "原因不明").into(),
            [cause] => self.cause_name(*cause),
            _ => self.pick("one of several causes", "几种原因之一").into(),
        }
    }

    fn cause_name(self, cause: Cause) -> String {
        let names: Vec<String> = self.mistakes(cause).into_iter().map(|(name, _)| name).collect();
        names.join(self.pick(", and ", "，并且"))
    }

    /// The name and the remedy of each mistake that a cause is made of.
    fn mistakes(self, Cause { convention, bug }: Cause) -> Vec<(String, &'static str)> {
        let mut mistakes = Vec::new();
        if convention.column_first {
            let name = self.pick("row and column are swapped", "行和列写反了");
            let remedy =
                self.pick("--xy is for output with the column first", "先列后行的输出才用 --xy");
            mistakes.push((name.into(), remedy));
        }
        if convention.from_one {
            let name = self.pick("cells are counted from 1", "坐标从 1 开始数了");
            mistakes.push((name.into(), self.pick("count from 0", "应从 0 开始")));
        }
        mistakes.extend(bug.map(|bug| (self.bug_name(bug), self.remedy(bug))));
        mistakes
    }

    fn bug_name(self, bug: Bug) -> String {
        let (english, chinese) = match bug {
            Bug::LostEdge(sides) => return self.never_enters(self.edges(sides)),
            Bug::ForgottenDirection(moves) => return self.forgot(&self.moves(moves)),
            Bug::MistypedDirection(meant) => return self.mistyped(self.direction(meant)),
            Bug::LengthOff(error) => return self.length_off(error),
            Bug::Stack => ("a stack in place of a queue", "把队列用成了栈"),
            Bug::Queue => ("a queue in place of a stack", "把栈用成了队列"),
            Bug::OtherOrder => ("another order of neighbours", "邻居的顺序不同"),
            Bug::LateMark => ("marking at the dequeue", "出队时才标记"),
            Bug::StartUnmarked => ("the start is not marked", "没有标记起点"),
            Bug::NothingMarked => ("no cell is ever found marked", "标记没有起作用"),
            Bug::GluedKey => ("a glued key", "键没有分隔符"),
            Bug::SumKey => ("a key of row + column", "用 行 + 列 作键"),
            Bug::ProductKey => ("a key of row * column", "用 行 * 列 作键"),
            Bug::WrongStride => ("a key with the wrong stride", "键的步长不对"),
            Bug::SharedRows => ("the rows of visited are one list", "visited 的各行是同一个列表"),
            Bug::OffEdge => ("walking off the edge", "越界了"),
            Bug::NegativeIndex => ("a negative index that wraps round", "负数下标绕到了另一头"),
            Bug::JoinedRows => {
                ("a step off one side that comes back on the other", "从一侧出界后绕到了另一侧")
            }
            Bug::SwappedSizes => {
                ("the numbers of rows and columns are mixed up", "行数和列数用反了")
            }
            Bug::Diagonals => ("diagonal moves", "走了斜线"),
            Bug::ThroughWalls => ("walking through a wall", "穿墙了"),
            Bug::GoalNotOpen => ("the goal is never entered", "始终没有进入终点"),
            Bug::OneNeighbour => ("only one neighbour is added", "只加入了一个邻居"),
            Bug::BreakForContinue => {
                ("the neighbours are cut short at a blocked one", "遇到走不通的邻居就不再看其余的")
            }
            Bug::CountsDequeues => {
                ("the length counts the cells searched", "把搜索过的格数当成了长度")
            }
            Bug::NoPathUnhandled => {
                ("a maze with no path is not provided for", "没有处理无路可走的情况")
            }
            Bug::AssumedEnds => ("an end is assumed to be in a corner", "假定起点或终点在角上"),
            Bug::MovesBackwards => {
                ("the moves are listed from the last to the first", "走法的先后反了")
            }
            Bug::PlainQueue => {
                ("a plain queue in place of a priority queue", "把优先队列用成了普通队列")
            }
            Bug::CellBeforeCost => {
                ("a heap in the order of cells, not of costs", "堆按格子排序，而不是按代价")
            }
            Bug::IgnoresCosts => {
                ("moves are counted in place of costs", "数的是移动次数，而不是代价")
            }
            Bug::PaysForStart => ("the start's own cost is added", "把起点本身的代价也算上了"),
            Bug::GoalIsFree => ("the goal's own cost is left out", "漏算了终点本身的代价"),
            Bug::LastMoveOnly => ("a priority of the last move alone", "优先级只算了最后一次移动"),
            Bug::LargestFirst => ("a heap that gives the largest first", "堆先取出了最大的"),
            Bug::NoRelaxing => (
                "a cheaper way to a waiting node is ignored",
                "到等待中的节点有更便宜的路时没有更新",
            ),
            Bug::InadmissibleHeuristic => ("a heuristic that overestimates", "启发函数高估了代价"),
            Bug::EarlyGoalTest => ("a goal test at the enqueue", "入队时就判断终点"),
            Bug::CountsWalls => {
                ("the walls are counted in place of the open cells", "数的是墙，而不是空格")
            }
            Bug::MovesMisnamed => ("moves have each other's names", "方向的名字写混了"),
        };
        self.pick(english, chinese).into()
    }

    fn edges(self, sides: &[Direction]) -> &'static str {
        match sides {
            [Direction::Up] => self.pick("first row", "第一行"),
            [Direction::Down] => self.pick("last row", "最后一行"),
            [Direction::Left] => self.pick("first column", "第一列"),
            [_] => self.pick("last column", "最后一列"),
            [Direction::Up, _] => self.pick("first row and column", "第一行和第一列"),
            [_, _] => self.pick("last row and column", "最后一行和最后一列"),
            _ => self.pick("outermost rows and columns", "最外圈"),
        }
    }

    fn remedy(self, bug: Bug) -> &'static str {
        let (english, chinese) = match bug {
            Bug::Stack => {
                ("take the oldest cell, not the newest", "应取最早加入的格子，而不是最新的")
            }
            Bug::Queue => {
                ("take the newest cell, not the oldest", "应取最新加入的格子，而不是最早的")
            }
            Bug::OtherOrder => ("--exact demands that of --order", "--exact 要求按 --order 的顺序"),
            Bug::LateMark => ("mark a cell when you enqueue it", "应在入队时标记"),
            Bug::StartUnmarked => ("mark it before the loop", "应在进入循环之前标记"),
            Bug::NothingMarked => (
                "test the visited set, and how it compares cells",
                "检查已访问集合，以及它怎样比较格子",
            ),
            Bug::GluedKey => (
                "with no separator, 1 and 11 give the same key as 11 and 1",
                "1 和 11 与 11 和 1 会拼出同一个键",
            ),
            Bug::SumKey | Bug::ProductKey | Bug::WrongStride => {
                ("use the pair, or row * columns + column", "应使用坐标对，或 行 * 列数 + 列")
            }
            Bug::SharedRows => ("make a new list for each row", "每一行都要新建一个列表"),
            Bug::LostEdge(_)
            | Bug::OffEdge
            | Bug::NegativeIndex
            | Bug::JoinedRows
            | Bug::SwappedSizes => (
                "test 0 <= row < rows and 0 <= column < columns",
                "应检查 0 <= 行 < 行数，0 <= 列 < 列数",
            ),
            Bug::ForgottenDirection(_) | Bug::MistypedDirection(_) | Bug::Diagonals => {
                ("look at the list of moves", "请检查方向列表")
            }
            Bug::ThroughWalls => ("test for a wall before you enqueue", "入队前要先判断是不是墙"),
            Bug::GoalNotOpen => (
                "take it for an open cell, and look at the goal test",
                "应把它当作通路，并检查终点的判断",
            ),
            Bug::OneNeighbour => {
                ("an elif or a break leaves the others out", "elif 或 break 漏掉了其余的邻居")
            }
            Bug::BreakForContinue => ("use continue, not break", "应使用 continue，而不是 break"),
            Bug::CountsDequeues => {
                ("give each cell its parent's distance plus 1", "每格的距离应是父节点的距离加 1")
            }
            Bug::NoPathUnhandled => {
                ("say so when the queue runs empty", "队列为空时应报告没有路径")
            }
            Bug::AssumedEnds => ("look for S and E in the maze", "应在迷宫里找 S 和 E"),
            Bug::MovesBackwards => {
                ("reverse them after following the parents", "沿父节点回溯之后要反转")
            }
            Bug::MovesMisnamed => {
                ("compare each name with its offset", "请核对每个方向的名字和偏移")
            }
            Bug::PlainQueue => ("take the entry of the lowest priority", "应取优先级最小的一项"),
            Bug::CellBeforeCost => {
                ("push (cost, cell), with the cost first", "应放入 (代价, 格子)，代价在前")
            }
            Bug::IgnoresCosts => {
                ("add what each move costs, and not 1", "每走一步应加上它的代价，而不是 1")
            }
            Bug::PaysForStart => ("the start is at cost 0", "起点的代价是 0"),
            Bug::GoalIsFree => ("the last move costs like any other", "最后一步也有代价"),
            Bug::LastMoveOnly => {
                ("push the cost of the whole way from the start", "应使用从起点算起的总代价")
            }
            Bug::LargestFirst => (
                "reverse the comparison, as with std::greater or Reverse",
                "应把比较反过来，例如用 std::greater 或 Reverse",
            ),
            Bug::NoRelaxing => (
                "mark a node when it is taken, and add it again by each cheaper way",
                "应在取出时才标记，每找到更便宜的路就重新入队",
            ),
            Bug::InadmissibleHeuristic => {
                ("h must never exceed the true cost to the goal", "h 不能超过到终点的实际代价")
            }
            Bug::EarlyGoalTest => (
                "a cheaper way may still come, so stop when the goal is dequeued",
                "后面可能还有更便宜的路，应在终点出队时才停止",
            ),
            Bug::CountsWalls => ("an island is made of open cells", "岛由空格组成"),
            Bug::LengthOff(_) => {
                ("the start is at distance 0, and each move adds 1", "起点的距离是 0，每走一步加 1")
            }
        };
        self.pick(english, chinese)
    }
}
