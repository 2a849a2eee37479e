//! The questions of predict mode, and the reasons that an answer is wrong.

use crate::world::Name;

sentences! {
    ask_next(order: &str) =>
        "Which cell leaves the queue next? Neighbours join it in the order {order}.",
        "下一个出队的是哪一格？邻居按{order}的顺序入队。";
    ask_next_popped(order: &str) =>
        "Which cell is visited next? The search goes deeper if it can, trying {order}.",
        "下一个访问的是哪一格？能深入就深入，按{order}的顺序尝试。";
    ask_next_newest(order: &str) =>
        "Which cell is popped next? Neighbours are pushed {order}.",
        "下一个出栈的是哪一格？邻居按{order}的顺序入栈。";
    ask_next_of_two(order: &str) =>
        "Which cell leaves a queue next? The shorter queue (in a tie, the start's) takes a whole layer. \
         Neighbours join in the order {order}.",
        "下一个出队的是哪一格？较短的队列（一样长时取起点的）先走完一整层。邻居按{order}的顺序入队。";
    ask_neighbours(cell: Name, frontier: &str) =>
        "Which neighbours of {cell} join the {frontier}?", "{cell} 的哪些邻居会进入{frontier}？";
    how_to_pick() => "Pick each with its arrow or a click, then Enter.", "用方向键或鼠标逐个选中，再按 Enter。";
    how_to_pick_floors() => "Pick with the arrows, [ and ] for floors, then Enter.", "用方向键选，换楼层用 [ 和 ]，再按 Enter。";
    how_to_pick_diagonals() =>
        "Pick with the arrows, 7 9 1 3 for the corners, then Enter.", "用方向键选，斜角用 7 9 1 3，再按 Enter。";
    ask_depth(cell: Name) =>
        "What is the depth of {cell}: its distance along the parents?", "{cell} 的深度（沿父节点算的距离）是多少？";
    ask_distance(cell: Name) => "What is the distance of {cell}?", "{cell} 的距离是多少？";
    right(explanation: &str) => "✓ Right. {explanation}", "✓ 答对了。{explanation}";
    wrong(reason: &str) => "✗ Wrong. {reason}", "✗ 答错了。{reason}";
    answer_is(explanation: &str) => "Answer: {explanation}", "答案：{explanation}";
    quiz_over(right: usize, asked: usize) =>
        "You got {right} of {asked} right.", "共 {asked} 题，答对 {right} 题。";
    score(right: usize, asked: usize) => "score {right}/{asked}", "得分 {right}/{asked}";
    next_is(cell: Name) => "Next is {cell}.", "下一个是 {cell}。";
    was_taken(cell: Name, step: usize) =>
        "{cell} was visited at step {step}.", "{cell} 在第 {step} 步已访问。";
    added_later(cell: Name, step: usize) =>
        "{cell} joined the queue only at step {step}, and older ones go first.",
        "{cell} 第 {step} 步才入队，先入队的先出队。";
    added_behind(cell: Name) =>
        "{cell} joined in the same step, but later in the order.", "{cell} 是同一步入队的，但排在后面。";
    copy_ahead(cell: Name) =>
        "{cell} must wait behind a repeat.", "{cell} 前面还排着一个重复项。";
    later_copy(cell: Name, distance: usize) =>
        "{cell} joined the queue again, this time at distance {distance}.", "{cell} 重复入队了，这一次的距离是 {distance}。";
    lies_deeper(cell: Name) =>
        "{cell} lies deeper in the stack, and the newest goes first.", "{cell} 压在下面，后入栈的先出栈。";
    other_waves_turn(cell: Name) =>
        "{cell} waits: the shorter queue takes a whole layer.", "{cell} 要等一等：较短的队列先走完一整层。";
    never_looked(cell: Name) =>
        "The search stops before it looks at {cell}.", "还没看到 {cell}，搜索就停止了。";
    missed_nodes(nodes: &str) => "You missed {nodes}: not marked.", "漏了 {nodes}：没有标记。";
    missed(cells: &str) => "You missed {cells}: open, and not marked.", "漏了 {cells}：不是墙，也没有标记。";
    not_that(number: usize, reason: &str) => "It is not {number}. {reason}", "不是 {number}。{reason}";
    one_beyond_parent(parent: Name, before: usize, cell: Name, distance: usize) =>
        "Its parent {parent} is at distance {before}, so {cell} is at {distance}.",
        "父节点 {parent} 的距离是 {before}，所以 {cell} 的距离是 {distance}。";
}
