//! The player's titles, notices and prompts, and what each built-in maze teaches.

use crate::maze::Coords;

phrases! {
    legend_start => "start", "起点";
    legend_goal => "goal", "终点";
    legend_wall => "wall", "墙";
    legend_visited => "visited", "已访问";
    legend_frontier => "frontier", "待处理";
    legend_current => "current", "当前";
    legend_path => "path", "路径";
    legend_second_wave => "from goal", "终点一侧";
    legend_meeting => "met", "相遇";
    legend_repeat => "repeat", "重复";
    legend_skipped => "skipped", "被跳过";
    legend_same_key => "same key", "同键";
    playing => "playing", "播放中";
    paused => "paused", "已暂停";
    finished => "finished", "已结束";
    editing => "editing", "编辑中";
    predicting => "predict", "预测中";
    edited => "edited", "已编辑";
    unsaved => "unsaved", "未保存";
    title_queue => "Queue", "队列";
    title_stack => "Stack", "栈";
    title_queues => "Queues", "队列";
    title_neighbours => "Neighbours", "邻居";
    title_code => "Code", "伪代码";
    title_keys => "Keys", "按键";
    title_go_to => "Go to step", "跳到第几步";
    title_save => "Save as", "另存为";
    front => "front", "队首";
    back => "back", "队尾";
    front_to_back => "front → back", "队首 → 队尾";
    top => "top", "栈顶";
    empty => "empty", "空";
    hidden => "hidden: keep it in your head", "已隐藏，请记在心里";
    legend_mistake => "mistake", "错误";
    unknown_queue => "not in the trace", "记录里没有";
    goal_reached => "a goal: the search stops", "是终点：搜索停止";
    labels_parent => "arrows point to parents", "箭头指向父节点";
    labels_order => "numbers are dequeue order", "数字是出队顺序";
    zoom_hint => "z zooms in", "按 z 放大";
    following => "following", "跟随中";
    parked => "f follows", "按 f 跟随";
    help_scrolls => "↑ ↓ scroll · Esc closes", "↑ ↓ 滚动 · Esc 关闭";
    help_closes => "Esc closes", "Esc 关闭";
    prompt_keys => "Enter confirms · Esc cancels", "Enter 确认 · Esc 取消";
    replace_keys => "y replaces it · n renames · Esc cancels", "y 覆盖 · n 改名 · Esc 取消";
    ask_discard => "The maze has unsaved edits. Drop them?", "迷宫有未保存的修改。要放弃吗？";
    discard_keys => "y drops them · w saves · Esc cancels", "y 放弃 · w 保存 · Esc 取消";
    title_replay => "Your program beside a right one", "你的程序与正确的搜索";

    teaches_garden => "the wave finds its way round every wall", "波会绕过每一堵墙";
    teaches_tiny => "a first example, small enough to do by hand", "第一个例子，可以手算";
    teaches_diamond => "in an open room, the wave is a diamond", "在空房间里，波是菱形的";
    teaches_loops => "loops: a mark keeps a cell from a second visit", "有环：标记避免重复访问";
    teaches_forty => "the same few lines of code on 1600 cells", "同样几行代码，走 1600 格";
    teaches_two_exits => "the nearest goal by steps wins, not by eye", "步数最少的终点胜出，不看直线距离";
    teaches_many_starts => "several starts spread as one wave", "多个起点一起扩散";
    teaches_island => "no path: the queue runs empty", "没有路径：队列最终变空";
    teaches_home => "the start is the goal: a path of 0 steps", "起点就是终点：路径为 0 步";
    teaches_detour => "bfs,dfs: a stack's path is over twice as long", "bfs,dfs：栈找到的路长一倍多";
    teaches_room => "bfs,late-mark: 100 dequeues or 136136", "bfs,late-mark：出队 100 次还是 136136 次";
    teaches_glued => "bfs,glued-key: a shared key loses the goal", "bfs,glued-key：键冲突弄丢了终点";
    teaches_halfway => "bfs,bidirectional: two waves save half", "bfs,bidirectional：双向搜索省一半";
    teaches_tower => "three floors, six neighbours, the same queue", "三层楼，六个邻居，同一个队列";
}

sentences! {
    status_step(step: usize, total: &str) => "step {step}/{total}", "第 {step}/{total} 步";
    status_layer(layer: usize) => "layer {layer}", "第 {layer} 层";
    status_depth(depth: usize) => "depth {depth}", "深度 {depth}";
    status_speed(speed: &str) => "{speed} steps/s", "{speed} 步/秒";
    distance(distance: usize) => "distance {distance}", "距离 {distance}";
    wave_from(origin: &str) => "from {origin}", "从{origin}";
    more(count: usize) => "… {count} more", "… 另 {count} 个";
    dequeued(cell: Coords) => "Dequeued {cell}", "出队 {cell}";
    visiting(cell: Coords) => "Popped {cell}", "出栈 {cell}";
    seen_of(seen: usize, open: usize) => "seen {seen} of {open}", "已发现 {seen}/{open} 格";
    entries_for(entries: usize, open: usize) => "{entries} entries, {open} cells", "入队 {entries} 次，共 {open} 格";
    score_line(path: &str, dequeues: usize, peak: usize) =>
        "path {path}, dequeues {dequeues}, peak {peak}", "路径 {path}，出队 {dequeues}，峰值 {peak}";
    short_score_line(path: &str, dequeues: usize, peak: usize) =>
        "path {path}, deq {dequeues}, peak {peak}", "路径 {path} 出队 {dequeues} 峰值 {peak}";
    about_maze(name: &str, about: &str) => "{name}: {about}", "{name}：{about}";
    floor(floor: usize) => "floor {floor}", "楼层 {floor}";
    floor_of(floor: usize, last: usize) => "floor {floor} of 0-{last}, [ ] change", "楼层 {floor}（0-{last}），[ ] 切换";
    shows_up_to(step: usize) => "plays up to step {step}", "只能播放到第 {step} 步";
    overview(across: usize, down: usize) => "a dot is {down}×{across} cells", "一点为 {down}×{across} 格";
    ask_replace(path: &str) => "{path} exists. Replace all that is in it?", "{path} 已存在。要覆盖它的全部内容吗？";
    saved_to(path: &str) => "Saved {path}.", "已保存到 {path}。";
    not_saved(why: &str, path: &str) =>
        "Not saved, and your edits are kept: {why} ({path}).", "保存失败，修改仍然保留：{why}（{path}）。";
    recovered(path: &str) => "Your unsaved edits are in {path}", "未保存的修改已写入 {path}";
    not_recovered(why: &str) => "Your unsaved edits could not be kept: {why}", "未保存的修改无法保留：{why}";
    paste_ignored() => "Pasted text is used only for a file name or a step number.", "粘贴的文字只能用作文件名或步数。";
    cannot_suspend() => "No shell here could resume the player, so it keeps running.", "这里没有能恢复播放器的 shell，所以没有挂起。";
    save_needs_start() => "A maze needs a start to be saved. In edit mode, s places one.", "迷宫要有起点才能保存。编辑时按 s 放置。";
    not_in_replay() => "A replay keeps to the maze and the trace that it opened with.", "回放只能使用打开时的迷宫和记录。";
    no_more_slides() => "There are no more slides this way.", "这个方向没有更多幻灯片了。";
    no_difference(steps: usize) => "The two do the same in all {steps} steps.", "两者在全部 {steps} 步中完全相同。";
    difference_needs_two() => "There is only one search. v adds a second.", "现在只有一种搜索。按 v 再加一种。";
}
