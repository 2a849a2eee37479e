//! What each key does: at length for the help, and in a word for the hint line.

phrases! {
    key_play => "play or pause; at the end, play again", "播放或暂停；结束后重播";
    key_step => "one dequeue back or forward", "后退或前进一次出队";
    key_layer => "one layer back or forward", "后退或前进一层";
    key_neighbour => "one neighbour back or forward", "后退或前进一个邻居";
    key_jump => "the beginning; the finished search", "回到开头；跳到结果";
    key_go_to => "go to step N", "跳到第 N 步";
    key_speed => "double or halve the speed", "速度加倍或减半";
    key_edit => "edit the maze", "编辑迷宫";
    key_predict => "predict the next steps", "预测接下来的步骤";
    key_move => "move the cursor, or choose a number", "移动光标，或选择数字";
    key_choose => "pick or answer; then the next question", "选中或作答；然后进入下一题";
    key_wall => "draw or erase a wall", "画墙或擦墙";
    key_draw => "move, and go on drawing or erasing", "一边移动，一边继续画或擦";
    key_start => "place or remove a start", "放置或移除起点";
    key_goal => "place or remove a goal", "放置或移除终点";
    key_undo => "undo", "撤销";
    key_redo => "redo", "重做";
    key_save => "save the maze", "保存迷宫";
    key_leave => "back to watching", "回到观看";
    key_scene => "next or previous slide or built-in maze", "下一张或上一张幻灯片、内置迷宫";
    key_labels => "labels: distance, parent or dequeue order", "标注：距离、父节点或出队顺序";
    key_code => "show or hide the pseudocode", "显示或隐藏伪代码";
    key_algo => "another search", "换一种搜索";
    key_versus => "a second search, side by side", "并排比较第二种搜索";
    key_difference => "the first step at which the two differ", "跳到两者首次不同的一步";
    key_generate => "a new random maze", "随机生成新迷宫";
    key_zoom => "zoom in or out", "放大或缩小";
    key_pan => "pan", "平移";
    key_floor => "previous or next floor", "切换楼层";
    key_follow => "follow the search, or stop following", "跟随搜索，或停止跟随";
    key_suspend => "suspend", "挂起";
    key_help => "list the keys", "列出按键";
    key_quit => "quit", "退出";
    mouse => "mouse", "鼠标";
    mouse_watch => "click a cell or the timeline; drag; wheel", "点格子或时间轴；拖动平移；滚轮缩放";
    mouse_edit => "drag to draw or erase, or to move S or E", "拖动画墙、擦墙，或移动 S 和 E";
    mouse_predict => "click a cell or a number to answer", "点格子或数字作答";

    hint_play => "play", "播放";
    hint_step => "step", "单步";
    hint_layer => "layer", "逐层";
    hint_speed => "speed", "速度";
    hint_edit => "edit", "编辑";
    hint_predict => "predict", "预测";
    hint_move => "move", "移动";
    hint_choose => "pick, go on", "选中、继续";
    hint_wall => "wall", "墙";
    hint_undo => "undo", "撤销";
    hint_save => "save", "保存";
    hint_leave => "leave", "返回";
    hint_scene => "next", "下一个";
    hint_help => "help", "帮助";
}
