//! Why a file was refused. Each sentence names the cause, and then what to do about it.

use std::fmt::Display;

use super::Lang;
use crate::format::{End, Fault, MAX_BYTES, Missing, Other, Quote, ReadError, printable};
use crate::maze::{MAX_CELLS, Tile};

const MEBIBYTE: usize = 1 << 20;

sentences! {
    refuse_at(line: usize, column: usize) => "line {line}, column {column}: ", "第 {line} 行第 {column} 列：";
    refuse_instead(found: &str, expected: &str) =>
        "found {found}, expected {expected}", "读到 {found}，应为{expected}";
    refuse_legend_entry(symbols: &str, meaning: &str) => "{symbols} ({meaning})", "{symbols}（{meaning}）";
    refuse_io(why: impl Display) => "cannot be read: {why}", "无法读取：{why}";
    refuse_too_many_bytes(mebibytes: impl Display) =>
        "too large: the limit is {mebibytes} MiB of input",
        "文件太大：上限是 {mebibytes} MiB";
    refuse_too_many_cells() =>
        "too large: the limit is {MAX_CELLS} cells or pixels",
        "迷宫太大：上限是 {MAX_CELLS} 格或像素";
    refuse_binary() =>
        "binary data, not a maze; save it as UTF-8 text, CSV, or a PNG, JPEG, GIF, BMP or WebP picture",
        "这是二进制数据，不是迷宫；请另存为 UTF-8 文本、CSV，或 PNG、JPEG、GIF、BMP、WebP 图片";
    refuse_picture(why: impl Display) =>
        "the picture cannot be read ({why}); save it again",
        "图片无法读取（{why}）；请重新保存";
    refuse_empty() => "empty: there is no maze in it", "文件是空的，里面没有迷宫";
    refuse_no_grid(found: impl Display) =>
        "found {found} but no maze; write rows of 0 and 1 or of # and ., or if it is a grid in other symbols give --wall SYMBOLS",
        "读到 {found}，但没有迷宫；请用 0 和 1（或 # 和 .）写出各行；若是用其他符号画的网格，请加 --wall 符号";
    refuse_no_rows(found: impl Display) =>
        "found {found} but no rows of cells; put each row on a line of its own, with nothing else on it",
        "读到 {found}，但找不到成行的格子；请让迷宫的每一行单独成行，不要夹带别的内容";
    refuse_symbol(found: impl Display, accepted: impl Display, hint: impl Display) =>
        "found {found}, expected {accepted}; correct it, name it with --start or --goal if it marks an end, or name all the walls with --wall{hint}",
        "读到 {found}，应为 {accepted}；请改正；若它标记起点或终点，请用 --start 或 --goal 指明；或用 --wall 列出所有的墙{hint}";
    refuse_not_one_cell(found: impl Display) =>
        "found {found} where one cell should be; write one symbol for each cell",
        "读到 {found}，这里应是一格；请每格只写一个符号";
    refuse_bad_cell_cost(found: impl Display) =>
        "found {found}, expected a whole cost from 0 to 65535, or # . S E; correct it, or name it with --wall if it is a wall",
        "读到 {found}，应为 0 到 65535 的整数代价，或 # . S E；请改正；若它是墙，请用 --wall 指明";
    refuse_costs_for_picture() =>
        "a picture has no costs; leave out --costs",
        "图片里没有代价；请去掉 --costs";
    refuse_empty_cell() => "found an empty cell; fill it in", "有一格是空的；请填上";
    refuse_width(found: impl Display, expected: impl Display) =>
        "this row has {found} cells but the grid is {expected} wide; make the rows equal",
        "这一行有 {found} 格，而网格宽 {expected} 格；请让各行等长";
    refuse_remark(found: impl Display) =>
        "found {found} on the line of a row; give the row a line of its own",
        "{found} 和迷宫的一行写在了一起；请让这一行单独成行";
    refuse_interrupted(found: impl Display) =>
        "found {found} among the rows; delete it, and if there is more than one maze keep each in its own file",
        "各行之间夹着 {found}；请删除它；若有多个迷宫，请每个文件只放一个";
    refuse_wrong_size(found: impl Display, size: impl Display) =>
        "found {found}, but the header is not the size of this {size} grid; correct either",
        "开头的尺寸 {found} 与这个 {size} 网格的大小不符；请改正其中之一";
    refuse_floor_height(found: impl Display, expected: impl Display) =>
        "this floor has {found} rows but the first has {expected}; make the floors equal",
        "这一层有 {found} 行，而第一层有 {expected} 行；请让各层一样大";
    refuse_too_deep() =>
        "the array is nested too deep; the limit is three levels: floors, rows and cells",
        "数组嵌套太深；最多三层：楼层、行、格";
    refuse_brackets(found: impl Display) =>
        "found {found} out of place in the array; correct it, or its brackets",
        "{found} 在数组里的位置不对；请检查此处，以及括号是否配对";
    refuse_unclosed() =>
        "what begins here lacks its closing bracket; add that, or paste the rest of it",
        "从这里开始的部分缺少右括号；请补上，或把其余部分也贴上";
    refuse_lattice(found: impl Display, missing: impl Display) =>
        "found {found} where the lattice needs {missing}; correct it",
        "读到 {found}，而线框迷宫在这里需要{missing}；请改正";
    refuse_graph_for_picture() =>
        "a picture is read only as a maze; leave out --graph and --skip-lines",
        "图片只能读作迷宫；请去掉 --graph 和 --skip-lines";
    refuse_no_such_node(end: impl Display, found: impl Display, known: impl Display) =>
        "{end} {found}: there is no such node; give a name just as the file has it, such as {known}",
        "{end} {found}：没有这个节点；请照文件里的写法给出名字，如 {known}";
    refuse_maybe_row(found: impl Display) =>
        "{found} is as wide as the grid, and may be a row or a rule; write a row in the symbols of the others, or delete a rule",
        "{found} 与网格等宽，可能是迷宫的一行，也可能是分隔线；若是迷宫的一行，请改用其他各行的符号；若是分隔线，请删除";
    refuse_maybe_blank_row() =>
        "a blank line here may be a row of open cells; fill it with . or delete it",
        "这里的空行可能是一行通路；请用 . 填满，或删除它";
    refuse_maybe_numbering() =>
        "0 1 2 here may be cells or mere numbering; write the start as S, or delete the numbers",
        "这里的 0 1 2 可能是格子，也可能只是编号；请把起点写成 S，或删除编号";
    refuse_maybe_numbered_costs() =>
        "0 1 2 here may be costs or mere numbering; delete the numbers, or write the line `costs` above the grid",
        "这里的 0 1 2 可能是代价，也可能只是编号；请删除编号，或在网格上方写一行 `costs`";
    refuse_maybe_coordinates(found: impl Display, size: impl Display) =>
        "found {found}, which is not the size of this {size} grid; if it is coordinates, which are never guessed, give --start ROW,COL --goal ROW,COL, counted from 0",
        "读到 {found}，它不是这个 {size} 网格的大小；若是坐标，程序不会猜测，请加 --start 行,列 --goal 行,列（从 0 数起）";
    refuse_coordinates(found: impl Display) =>
        "found {found}, and coordinates are never guessed; give them as --start ROW,COL --goal ROW,COL, counted from 0",
        "读到 {found}；程序不会猜测坐标的含义，请加 --start 行,列 --goal 行,列（从 0 数起）";
    refuse_maybe_floors(count: impl Display) =>
        "blank lines cut the grid into {count} equal blocks; give --floors {count} if they are floors or --floors 1 if they are one flat maze, and keep several mazes in a file each",
        "空行把网格分成了 {count} 个等大的块；是楼层就加 --floors {count}，是一个平面迷宫就加 --floors 1，是多个迷宫就每个文件只放一个";
    refuse_maybe_two_mazes() =>
        "a second maze seems to begin after the blank line; keep one in each file, or give --floors 1 if they are one",
        "空行之后像是另一个迷宫；请每个文件只放一个；若本是同一个，请加 --floors 1";
    refuse_maybe_ones_open(hint: impl Display) =>
        "the corners and the edge suggest that 1 means open here; give --wall 0 if it does, or --wall 1 if it is a wall{hint}",
        "从四角和边缘看，1 可能表示通路；是通路就加 --wall 0，是墙就加 --wall 1{hint}";
    refuse_maybe_wall(symbol: impl Display, noun: impl Display, end: impl Display) =>
        "{symbol} stands too often to mark a {noun}; if it is a wall, give --wall {symbol} with any other walls added, and if it is a {noun}, give {end} {symbol}. If the numbers are costs, give --costs",
        "{symbol} 出现得太多，不像{noun}；是墙就加 --wall {symbol}（其他的墙也一并写上），确是{noun}就加 {end} {symbol}。若这些数字是代价，请加 --costs";
    refuse_maybe_light_walls() =>
        "the walls may be the light parts of this picture; give --wall light if they are, or --wall dark if not",
        "这张图片的墙可能是浅色的部分；是就加 --wall light，不是就加 --wall dark";
    refuse_maybe_end(found: impl Display, noun: impl Display) =>
        "{found} may mark an end, and no {noun} is known; name both ends with --start SYMBOL and --goal SYMBOL, or as ROW,COL",
        "{found} 可能是起点或终点的标记，而{noun}还不确定；请用 --start 和 --goal 指明（写符号、颜色名或 行,列）";
    refuse_two_kinds(one: impl Display, other: impl Display, noun: impl Display, end: impl Display) =>
        "both {one} and {other} would mark a {noun}; name each that does with {end} SYMBOL, and any other is open",
        "{one} 和 {other} 都会被当作{noun}；请用 {end} 加上符号或颜色名，逐个指明真正的{noun}，其余的算通路";
    refuse_no_entrance(size: impl Display) =>
        "this picture marks no start, and its outer wall has not just two openings; paint a green start and a red goal on it, or give --start ROW,COL --goal ROW,COL within its {size} cells. If its walls are light, give --wall light",
        "图片没有标出起点，外墙的开口也不是正好两个；请画上绿色起点和红色终点，或在它的 {size} 格里用 --start 行,列 --goal 行,列 指定。若墙是浅色的，请加 --wall light";
    refuse_floors(floors: impl Display, size: impl Display) =>
        "--floors {floors} does not fit this {size} grid; correct it or leave it out",
        "--floors {floors} 与这个 {size} 网格不符；请改正或去掉";
    refuse_all_walls() =>
        "every cell is a wall; open one, or name the walls with --wall",
        "每一格都是墙；请打通一格，或用 --wall 指明哪些是墙";
    refuse_no_such_symbol(end: impl Display, found: impl Display) =>
        "{end} {found}: no open cell is marked so; give a symbol just as the file has it, ROW,COL, or for a picture red, yellow, green, blue or purple",
        "{end} {found}：没有哪一格通路带这个标记；请照文件里的写法给出符号，或写成 行,列；图片可用 red、yellow、green、blue、purple";
    refuse_outside(end: impl Display, coords: impl Display, size: impl Display) =>
        "{end} {coords} is outside the {size} maze; rows and columns count from 0",
        "{end} {coords} 在这个 {size} 迷宫之外；行和列从 0 数起";
    refuse_no_floor(end: impl Display, coords: impl Display, size: impl Display) =>
        "{end} {coords} lacks its floor in this {size} maze; write FLOOR,ROW,COL",
        "{end} {coords} 缺少楼层，这是 {size} 迷宫；请写成 楼层,行,列";
    refuse_on_wall(end: impl Display, coords: impl Display) =>
        "{end} {coords} is on a wall; choose an open cell, as ROW,COL counted from 0",
        "{end} {coords} 在墙上；请选一格通路，写成 行,列（从 0 数起）";
}

phrases! {
    no_such_maze =>
        "no such file or built-in maze; `mazewave list` names those",
        "没有这个文件，也没有这个内置迷宫；`mazewave list` 可列出内置迷宫";
    standard_input => "standard input", "标准输入";
    quote_not_utf8 => " (not UTF-8)", "（不是 UTF-8 编码）";
    maybe_give_costs =>
        ". If the numbers are costs, give --costs",
        "。若这些数字是代价，请加 --costs";
    maybe_give_graph =>
        ". If the file is a graph, give --graph",
        "。若这个文件是图，请加 --graph";
    maybe_two_is_exit =>
        ". If 2 is the exit, add --start ROW,COL --goal 2",
        "。若 2 是出口，再加 --start 行,列 --goal 2";
    looks_like_costs =>
        "these numbers look like costs; give --costs, or write the word costs above them",
        "这些数字像是代价；请加 --costs，或在第一行写上 costs";
    looks_like_graph =>
        "this looks like a graph; give --graph, or --directed if its edges go one way",
        "这像是图；请加 --graph，若边是单向的，请加 --directed";
    looks_like_costs_or_graph =>
        "these numbers look like costs or a graph's edges; give --costs if they are the costs of a grid, or --graph if they are edges",
        "这些数字像是代价或图的边，若是网格的代价，请加 --costs；若是图的边，请加 --graph";
    looks_like_lesson =>
        "this is a lesson, not a maze; give it with `mazewave lesson FILE`",
        "这是课程文件，不是迷宫；请用 `mazewave lesson 文件名` 打开";
    looks_like_scenario =>
        "this is a Moving AI scenario, not a map; open the .map file that it names, with --start Y,X --goal Y,X",
        "这是 Moving AI 的场景文件，不是地图；请打开其中提到的 .map 文件，并加 --start Y,X --goal Y,X";
    lattice_needs_post => "a post", "墙角（交点）";
    lattice_needs_wall_or_room =>
        "a whole wall, or spaces with at most an S or a G",
        "完整的墙，或空格（最多带一个 S 或 G）";
    lattice_needs_indent => "the same indent on every line", "各行缩进相同";
    lattice_needs_line_end => "the end of the line", "结束这一行";
    lattice_needs_outer_wall =>
        "an outer wall above and below, in line with the rooms",
        "与房间对齐的上下外墙";
    lattice_needs_room_line =>
        "one line for each room, in agreement with its neighbours",
        "每个房间一行，且与相邻房间一致";
}

impl Lang {
    /// The error, after its line and column if it has them.
    #[must_use]
    pub fn refusal(self, error: &ReadError) -> String {
        let place = error.position.map(|(line, column)| self.refuse_at(line, column));
        let line = error.position.map_or(0, |(line, _)| line);
        let suggestion = if error.opens_as_graph { self.maybe_give_graph() } else { "" };
        place.unwrap_or_default() + &self.fault(&error.fault, line) + suggestion
    }

    fn fault(self, fault: &Fault, line: usize) -> String {
        let quote = |found: &Quote| {
            let remark = if found.is_garbled() { self.quote_not_utf8() } else { "" };
            format!("{found}{remark}")
        };
        let noun =
            |end: End| if end == End::Start { self.legend_start() } else { self.legend_goal() };
        match fault {
            Fault::Io(why) => self.refuse_io(why),
            Fault::TooManyBytes => self.refuse_too_many_bytes(MAX_BYTES / MEBIBYTE),
            Fault::TooManyCells => self.refuse_too_many_cells(),
            Fault::Binary => self.refuse_binary(),
            Fault::Picture(why) => self.refuse_picture(why),
            Fault::PictureDoubt(doubt) => self.describe_picture_doubt(*doubt),
            Fault::Empty => self.refuse_empty(),
            Fault::NoGrid(found) => self.refuse_no_grid(quote(found)),
            Fault::NoRows(found) => self.refuse_no_rows(quote(found)),
            Fault::Other(other) => self.other_file(*other).into(),

            Fault::Symbol { found, is_number, accepted } => {
                let hint = if *is_number { self.maybe_give_costs() } else { "" };
                self.refuse_symbol(quote(found), self.legend(accepted), hint)
            }
            Fault::NotOneCell(found) => self.refuse_not_one_cell(quote(found)),
            Fault::BadCellCost(found) => self.refuse_bad_cell_cost(quote(found)),
            Fault::CostsForPicture => self.refuse_costs_for_picture(),
            Fault::EmptyCell => self.refuse_empty_cell(),
            Fault::Width { found, expected } => self.refuse_width(found, expected),
            Fault::Remark(found) => self.refuse_remark(quote(found)),
            Fault::Interrupted(found) => self.refuse_interrupted(quote(found)),
            Fault::WrongSize { found, size } => self.refuse_wrong_size(found, size),

            Fault::FloorHeight { found, expected } => self.refuse_floor_height(found, expected),
            Fault::TooDeep => self.refuse_too_deep(),
            Fault::Brackets(found) => self.refuse_brackets(quote(found)),
            Fault::Unclosed => self.refuse_unclosed(),
            Fault::Lattice { found, missing } => {
                self.refuse_lattice(quote(found), self.missing(*missing))
            }

            Fault::Graph { kind, found } => self.describe_graph_error(*kind, &quote(found), line),
            Fault::GraphForPicture => self.refuse_graph_for_picture(),
            Fault::NoSuchNode { end, found, known } => self.refuse_no_such_node(end, found, known),
            Fault::MaybeRow(found) => self.refuse_maybe_row(quote(found)),
            Fault::MaybeBlankRow => self.refuse_maybe_blank_row(),
            Fault::MaybeNumbering => self.refuse_maybe_numbering(),
            Fault::MaybeNumberedCosts => self.refuse_maybe_numbered_costs(),
            Fault::MaybeCoordinates { found, size } => self.refuse_maybe_coordinates(found, size),
            Fault::Coordinates(found) => self.refuse_coordinates(found),
            Fault::MaybeFloors(count) => self.refuse_maybe_floors(count),
            Fault::MaybeTwoMazes => self.refuse_maybe_two_mazes(),
            Fault::MaybeOnesOpen { has_twos } => {
                let hint = if *has_twos { self.maybe_two_is_exit() } else { "" };
                self.refuse_maybe_ones_open(hint)
            }
            Fault::MaybeWall { symbol, end } => self.refuse_maybe_wall(symbol, noun(*end), end),
            Fault::MaybeLightWalls => self.refuse_maybe_light_walls(),
            Fault::MaybeEnd { found, end } => self.refuse_maybe_end(quote(found), noun(*end)),
            Fault::TwoKinds { kinds: [one, other], end } => {
                self.refuse_two_kinds(one, other, noun(*end), end)
            }
            Fault::NoEntrance(size) => self.refuse_no_entrance(size),

            Fault::Floors { floors, size } => self.refuse_floors(floors, size),
            Fault::AllWalls => self.refuse_all_walls(),
            Fault::NoSuchSymbol { found, end } => self.refuse_no_such_symbol(end, found),
            Fault::Outside { end, coords, size } => self.refuse_outside(end, coords, size),
            Fault::NoFloor { end, coords, size } => self.refuse_no_floor(end, coords, size),
            Fault::OnWall { end, coords } => self.refuse_on_wall(end, coords),
        }
    }

    /// "1 (wall), 0 (open), 2 S (start), ...".
    fn legend(self, kinds: &[(String, Tile)]) -> String {
        let kind = |(symbols, tile): &(String, Tile)| {
            let name = |it: char| {
                if it == ' ' { self.pick("space", "空格").into() } else { it.to_string() }
            };
            let symbols = printable(&symbols.chars().map(name).collect::<Vec<_>>().join(" "));
            let meaning = match tile {
                Tile::Wall => self.legend_wall(),
                Tile::Open => self.pick("open", "通路"),
                Tile::Start => self.legend_start(),
                _ => self.legend_goal(),
            };
            self.refuse_legend_entry(&symbols, meaning)
        };
        let used = kinds.iter().filter(|(symbols, _)| !symbols.is_empty());
        used.map(kind).collect::<Vec<_>>().join(self.pick(", ", "、"))
    }

    fn other_file(self, other: Other) -> &'static str {
        match other {
            Other::Costs => self.looks_like_costs(),
            Other::Graph => self.looks_like_graph(),
            Other::CostsOrGraph => self.looks_like_costs_or_graph(),
            Other::Lesson => self.looks_like_lesson(),
            Other::Scenario => self.looks_like_scenario(),
        }
    }

    fn missing(self, missing: Missing) -> &'static str {
        match missing {
            Missing::Post => self.lattice_needs_post(),
            Missing::WallOrRoom => self.lattice_needs_wall_or_room(),
            Missing::Indent => self.lattice_needs_indent(),
            Missing::LineEnd => self.lattice_needs_line_end(),
            Missing::OuterWall => self.lattice_needs_outer_wall(),
            Missing::RoomLine => self.lattice_needs_room_line(),
        }
    }
}
