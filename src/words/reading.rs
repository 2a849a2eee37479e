//! How a file was read, in one line. The player cuts it short, so what matters most is first.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::Lang;
use crate::format::{Form, MazeReading, Reading, Scale, printable};
use crate::maze::{Coords, Size};

sentences! {
    read_digits(size: Size) => "{size} digits", "{size} 数字网格";
    read_characters(size: Size) => "{size} characters", "{size} 字符网格";
    read_costs(size: Size) => "{size} costs", "{size} 代价网格";
    read_array(size: Size) => "{size} array", "{size} 数组";
    read_moving_ai(size: Size) => "{size} Moving AI map", "{size} Moving AI 地图";
    read_picture(size: Size) => "{size} picture", "{size} 图片";
    read_grid_picture(size: Size, corridor: usize) =>
        "{size} picture with corridors of {corridor} pixels", "{size} 图片（通道宽 {corridor} 像素）";
    read_pixels() => "each pixel is a cell", "一个像素是一格";
    read_cropped(corner: Coords) => "margin cut off at pixel {corner}", "已从像素 {corner} 处裁去页边";
    read_outlined() =>
        "no grid fits, so each pixel is a cell and the margin is wall", "找不到网格，因此一个像素是一格，页边当作墙";
    read_light_wall() => "light is wall", "浅色是墙";
    read_lattice(size: Size, rows: usize, cols: usize) =>
        "{size} lattice of {rows}x{cols} rooms", "{size} 线框迷宫（{rows}x{cols} 个房间）";
    read_maybe_matrix() => "may be an adjacency matrix (--graph)", "也可能是邻接矩阵（--graph）";
    read_assumed_start(start: impl Display) => "assumed start {start}", "默认起点 {start}";
    read_assumed_goal(goal: Coords) => "assumed goal {goal}", "默认终点 {goal}";
    read_assumed_ends(start: Coords, goal: Coords) =>
        "assumed start {start} and goal {goal}", "默认起点 {start}、终点 {goal}";
    read_first_of_several() => "first of several mazes", "只读取了第一个迷宫";
    read_wall(symbols: &str) => "{symbols} is wall", "{symbols} 是墙";
    read_dark_wall() => "dark is wall", "深色是墙";
    read_skipped_line(line: &str) => "skipped line {line}", "跳过第 {line} 行";
    read_skipped_lines(lines: &str) => "skipped lines {lines}", "跳过第 {lines} 行";
    read_skipped_row_numbers() => "skipped the row numbers", "跳过行号列";
}

impl Lang {
    /// The size, what was assumed, the legend and what was skipped.
    #[must_use]
    pub fn read_as(self, reading: &Reading) -> String {
        match reading {
            Reading::Maze(reading) => self.read_as_maze(reading),
            Reading::Graph(reading) => self.read_as_graph(reading),
        }
    }

    fn read_as_maze(self, reading: &MazeReading) -> String {
        let parts = [
            Some(self.read_form(reading.form, reading.size)),
            reading.may_be_matrix.then(|| self.read_maybe_matrix()),
            match (reading.assumed_start, reading.assumed_goal) {
                (Some(start), Some(goal)) => Some(self.read_assumed_ends(start, goal)),
                (Some(start), None) => Some(self.read_assumed_start(start)),
                (None, goal) => goal.map(|goal| self.read_assumed_goal(goal)),
            },
            reading.more_mazes.then(|| self.read_first_of_several()),
            match reading.form {
                Form::Picture(Scale::Pixels) => Some(self.read_pixels()),
                Form::Picture(Scale::Cropped { corner }) => {
                    Some(self.read_cropped(reading.size.coords(corner)))
                }
                Form::Picture(Scale::Outlined) => Some(self.read_outlined()),
                _ => None,
            },
            self.read_legend(reading),
            self.read_skipped(&reading.skipped),
            reading.skipped_row_numbers.then(|| self.read_skipped_row_numbers()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(self.pick(", ", "，"))
    }

    fn read_form(self, form: Form, size: Size) -> String {
        match form {
            Form::Digits => self.read_digits(size),
            Form::Characters => self.read_characters(size),
            Form::Costs => self.read_costs(size),
            Form::Array => self.read_array(size),
            Form::MovingAi => self.read_moving_ai(size),
            Form::Lattice => self.read_lattice(size, size.rows() / 2, size.cols() / 2),
            Form::Picture(Scale::Grid { corridor }) => self.read_grid_picture(size, corridor),
            Form::Picture(_) => self.read_picture(size),
        }
    }

    fn read_legend(self, reading: &MazeReading) -> Option<String> {
        let walls = printable(&reading.walls);
        match reading.form {
            Form::Lattice => None,
            Form::Picture(_) if walls == "light" => Some(self.read_light_wall()),
            Form::Picture(_) => Some(self.read_dark_wall()),
            // One visible character needs no quotes.
            _ if matches!(walls.as_bytes(), [b'!'..=b'~']) => Some(self.read_wall(&walls)),
            _ => Some(self.read_wall(&format!("\"{walls}\""))),
        }
    }

    pub(super) fn read_skipped(self, skipped: &[RangeInclusive<usize>]) -> Option<String> {
        /// So many ranges of lines are named.
        const SHOWN: usize = 4;
        let span = |lines: &RangeInclusive<usize>| match (lines.start(), lines.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        };
        let mut spans: Vec<String> = skipped.iter().take(SHOWN).map(span).collect();
        spans.extend((skipped.len() > SHOWN).then(|| "...".to_owned()));
        let list = spans.join(self.pick(", ", "、"));
        match skipped {
            [] => None,
            [lines] if lines.start() == lines.end() => Some(self.read_skipped_line(&list)),
            _ => Some(self.read_skipped_lines(&list)),
        }
    }
}
