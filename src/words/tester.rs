//! What `test` says of a student's program.

use super::Lang;
use crate::check::{Asked, Counting, Task};
use crate::maze::Cost;
use crate::tester::{End, Failure, Results, Trial};

sentences! {
    passed_all(mazes: usize) => "Passed on all {mazes} mazes.", "全部 {mazes} 个迷宫都通过了。";
    column_first() => "It prints the column before the row.", "它先打印列，再打印行。";
    counts_from_one() => "It counts cells from 1.", "它的坐标从 1 开始。";
    failed_on(failed: usize, mazes: usize) =>
        "Failed on {failed} of {mazes} mazes. The smallest that was found:",
        "{mazes} 个迷宫中有 {failed} 个没通过。找到的最小的一个是：";
    cannot_judge() => "What it prints cannot be judged. On this maze, for example:", "无法评判它的输出。例如这个迷宫：";
    expected_path(length: &str) => "Expected: a shortest path of {length}.", "应为：最短路径 {length}。";
    expected_cost(cost: Cost) => "Expected: a path. The cheapest costs {cost}.", "应为：一条路径，最低代价是 {cost}。";
    expected_islands(count: Cost) => "Expected: a count of {count}.", "应为：{count} 个岛。";
    expected_none() => "Expected: no path.", "应为：没有路径。";
    gives_no_answer() => "It gives no answer, though there is a path.", "它没有给出答案，但其实有路径。";
    exited(code: i32) => "It crashed, with exit code {code}.", "程序崩溃了，退出码 {code}。";
    signalled(signal: i32) => "It crashed, with signal {signal}.", "程序崩溃了，信号 {signal}。";
    timed_out(seconds: f64) => "It was stopped after {seconds} s.", "运行 {seconds} 秒后被终止。";
    printed_too_much() => "It was stopped, since it printed without end.", "它不停地输出，已被终止。";
        ignores_its_input() =>
        "It printed the same on every maze. It must read the maze from standard input, or from the file that replaces {{}}.",
        "它对每个迷宫的输出都一样。程序必须从标准输入，或从替换 {{}} 的文件读取迷宫。";
    input_is_in(file: &str) => "Its input is saved in {file}", "它的输入保存在 {file}";
    watch_it() => "To watch the search of this maze:", "观看这个迷宫的搜索：";
}

impl Lang {
    #[must_use]
    pub fn passed(self, results: &Results) -> Vec<String> {
        let mut lines =
            vec![self.passed_all(results.mazes), self.judged(&self.parts(&results.judged, false))];
        if results.judged.iter().any(|part| part.has_cells()) {
            let convention = results.format.convention;
            lines.extend(convention.column_first.then(|| self.column_first()));
            lines.extend(convention.from_one.then(|| self.counts_from_one()));
        }
        lines
    }

    #[must_use]
    pub fn expected(self, task: &Task, counting: Option<Counting>) -> String {
        match (task.asked, task.expected(), task.shortest()) {
            (Asked::Islands, Some(count), _) => self.expected_islands(count),
            (Asked::BestFirst(_), Some(cost), _) => self.expected_cost(cost),
            (_, _, Some(moves)) => self.expected_path(&self.counted(moves, counting)),
            _ => self.expected_none(),
        }
    }

    #[must_use]
    pub fn it_printed(self, nothing: bool) -> &'static str {
        if nothing {
            self.pick("Printed: nothing.", "实际输出：无。")
        } else {
            self.pick("Printed:", "实际输出：")
        }
    }

    /// How a trial failed, under a time limit of so many `seconds`.
    #[must_use]
    pub fn failure(self, trial: &Trial, seconds: f64) -> Vec<String> {
        let instead = self.instead(&trial.judgement);
        match (trial.outcome.end, trial.failure) {
            (End::TimedOut, _) => vec![self.timed_out(seconds)],
            (End::PrintedTooMuch, _) => vec![self.printed_too_much()],
            (End::Signal(signal), _) => vec![self.signalled(signal)],
            (End::Exited(code), Some(Failure::Crashed)) => vec![self.exited(code)],
            (_, Some(Failure::NoAnswer)) => vec![self.gives_no_answer()],
            _ => [self.headline(&trial.judgement)].into_iter().chain(instead).collect(),
        }
    }
}
