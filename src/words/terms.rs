//! The names of frontiers, directions and verdicts, which many sentences share.

use super::Lang;
use crate::history::Verdict;
use crate::maze::Direction;
use crate::search::FrontierKind;

phrases! {
    queue => "queue", "队列";
    stack => "stack", "栈";
    deque => "deque", "双端队列";
}

impl Lang {
    #[must_use]
    pub fn frontier(self, frontier: FrontierKind) -> &'static str {
        match frontier {
            FrontierKind::Stack => self.stack(),
            FrontierKind::Deque => self.deque(),
            FrontierKind::Queue
            | FrontierKind::TwoQueues
            | FrontierKind::Heap(_)
            | FrontierKind::Unknown => self.queue(),
        }
    }

    #[must_use]
    pub fn direction(self, direction: Direction) -> &'static str {
        match direction {
            Direction::Up => self.pick("up", "上"),
            Direction::Down => self.pick("down", "下"),
            Direction::Left => self.pick("left", "左"),
            Direction::Right => self.pick("right", "右"),
            Direction::PreviousFloor => self.pick("floor-1", "前一层"),
            Direction::NextFloor => self.pick("floor+1", "后一层"),
            Direction::UpLeft => self.pick("up-left", "左上"),
            Direction::UpRight => self.pick("up-right", "右上"),
            Direction::DownLeft => self.pick("down-left", "左下"),
            Direction::DownRight => self.pick("down-right", "右下"),
        }
    }

    /// The length of a path.
    #[must_use]
    pub fn move_count(self, moves: usize) -> String {
        self.count(moves, "move", "次移动")
    }

    /// The moves, in order.
    #[must_use]
    pub fn moves(self, moves: &[Direction]) -> String {
        let names: Vec<_> = moves.iter().map(|&direction| self.direction(direction)).collect();
        names.join(self.pick(", ", "、"))
    }

    #[must_use]
    pub fn verdict(self, verdict: Verdict, frontier: FrontierKind) -> String {
        let word = match verdict {
            Verdict::Cheaper { old, new } => return format!("{old:.1}→{new:.1}"),
            Verdict::NoCheaper { old, .. } => {
                return format!("{old:.1} {}", self.pick("kept", "不变"));
            }
            Verdict::Corner => self.pick("corner", "墙角"),
            Verdict::Seen if frontier.priority().is_some() => self.legend_visited(),
            Verdict::Outside => self.pick("outside", "界外"),
            Verdict::Wall => self.pick("wall", "墙"),
            Verdict::Seen => self.pick("marked", "已标记"),
            Verdict::Added if frontier == FrontierKind::Stack => self.pick("new", "新：入栈"),
            Verdict::Added => self.pick("new", "新：入队"),
            Verdict::AddedAgain => self.pick("again!", "重复入队"),
            Verdict::Clashed(_) => self.pick("same key", "键冲突"),
            Verdict::Met => self.pick("met", "相遇"),
        };
        word.into()
    }
}
