//! Why a graph file was refused. Each message names the cause, and then the remedy.

use super::Lang;
use crate::format::{
    GraphErrorKind, MAX_COST, MAX_LINE_TOKENS, MAX_NAME_BYTES, MAX_SUBGRAPH_DEPTH,
    UnsupportedFormat,
};
use crate::graph::{MAX_EDGES, MAX_NODES};

/// Python that saves the networkx graph `G` in a form that is read.
const TO_JSON: &str = r#"json.dump(nx.node_link_data(G), open("graph.json", "w"))"#;

/// Matches `$kind` in the language `$lang`. An entry is `pattern => "English", "Chinese";`, and both
/// texts are format strings.
macro_rules! match_message {
    ($lang:expr, $kind:expr; $($pattern:pat => $en:literal, $zh:literal;)*) => {
        match ($lang, $kind) {
            $((Lang::En, $pattern) => format!($en), (Lang::Zh, $pattern) => format!($zh),)*
        }
    };
}

impl Lang {
    /// `found` is the quoted span of the error, which begins on `line`.
    #[expect(clippy::too_many_lines, reason = "a table with one entry for each kind")]
    pub(super) fn describe_graph_error(
        self,
        kind: GraphErrorKind,
        found: &str,
        line: usize,
    ) -> String {
        use GraphErrorKind as Kind;
        let previous_line = line.saturating_sub(1);
        match_message! {
            self, kind;
            Kind::TooLarge =>
                "too large: the limit is {MAX_NODES} nodes and {MAX_EDGES} edges",
                "图太大：上限是 {MAX_NODES} 个节点和 {MAX_EDGES} 条边";
            Kind::OutOfMemory =>
                "out of memory: this graph is too large for the memory available",
                "内存不足：可用的内存放不下这个图";
            Kind::CostOverflow =>
                "the costs are too large: the highest times the number of nodes may be at most 4 × 10^15; divide them all by one number",
                "代价太大：最高代价乘以节点数不能超过 4 × 10^15；请把它们都除以同一个数";
            Kind::NoNodes => "empty: there is no node in it", "文件里没有节点";
            Kind::WallWithoutMatrix =>
                "in a graph, --wall names the value for no edge in an adjacency matrix, and this file is not one; leave out --wall",
                "对于图，--wall 用来指明邻接矩阵里表示没有边的值，而这个文件不是邻接矩阵；请去掉 --wall";
            Kind::SkipLinesWithoutGraph =>
                "--skip-lines is for graph files; add --graph if this is one, and otherwise leave out --skip-lines",
                "--skip-lines 只用于图文件；若这是图，请再加 --graph，否则请去掉 --skip-lines";
            Kind::LineTooLong =>
                "too large: the limit for one line is {MAX_LINE_TOKENS} names and symbols; write one edge on each line",
                "这一行太长：上限是 {MAX_LINE_TOKENS} 个名字和符号；请改成每行一条边";
            Kind::NestedTooDeep =>
                "too large: subgraphs may be nested {MAX_SUBGRAPH_DEPTH} deep; remove some braces",
                "嵌套太深：子图最多嵌套 {MAX_SUBGRAPH_DEPTH} 层；请去掉一些花括号";
            Kind::UnclosedBracket =>
                "what begins here lacks its closing bracket; add that, or paste the rest of it",
                "从这里开始的部分缺少右括号；请补上，或把其余部分也贴上";
            Kind::UnclosedQuote =>
                "found {found}, whose quotes do not close on this line; put each name in quotes on one line",
                "读到 {found}，它的引号没有在这一行闭合；请把每个名字连同引号写在一行里";
            Kind::InvalidEncoding =>
                "found {found}, expected a name; save the file as UTF-8",
                "读到 {found}，应为名字；请把文件另存为 UTF-8 编码";
            Kind::InvalidName =>
                "found {found}, expected a name of 1 to {MAX_NAME_BYTES} bytes; rename the node",
                "读到 {found}，应为 1 到 {MAX_NAME_BYTES} 字节的名字；请给节点改名";
            Kind::InvalidCost =>
                "found {found}, expected a cost; write a number from 0 to {MAX_COST}, with no unit or thousands separator",
                "读到 {found}，应为代价；请写 0 到 {MAX_COST} 的数，不带单位和千位分隔符";
            Kind::NegativeCost =>
                "found {found}, expected a cost of 0 or more; these searches go wrong with a negative one, so correct it, or delete it if it means no edge",
                "读到 {found}，应为不小于 0 的代价；有负数时这些搜索会出错，请改正；若表示没有边，请删除";
            Kind::InvalidPosition =>
                "found {found}, expected a position; write pos=\"3,5\"",
                "读到 {found}，应为位置；请写成 pos=\"3,5\"";
            Kind::InvalidEdge =>
                "found {found}, expected an edge; write A -- B, or A -> B 7 with a cost, and begin a comment with #",
                "读到 {found}，应为一条边；请写成 A -- B，带代价写成 A -> B 7；注释以 # 开头";
            Kind::InvalidList =>
                "found {found}, expected a node and its neighbours; write A: B C, or A: B(7) C(2) with costs, and begin a comment with #",
                "读到 {found}，应为节点和它的邻居；请写成 A: B C，带代价写成 A: B(7) C(2)；注释以 # 开头";
            Kind::InvalidEntry =>
                "found {found}, expected a node and its neighbours; write \"A\": [\"B\"] or \"A\": {{\"B\": 7}}, with a comma after each",
                "读到 {found}，应为节点和它的邻居；请写成 \"A\": [\"B\"] 或 \"A\": {{\"B\": 7}}，每项之后加逗号";
            Kind::InvalidNeighbour =>
                "found {found}, expected a node and at most one cost; write B or B 7, with a point in 2.5, and put an unusual name in quotes",
                "读到 {found}，应为一个节点，最多再加一个代价；请写成 B 或 B 7，小数写成 2.5，特殊的名字请加引号";
            Kind::InvalidRow =>
                "found {found}, expected two nodes and perhaps a cost; write 1 2 or 1 2 7, name any more columns in a header such as from,to,cost, and begin a comment with #",
                "读到 {found}，应为两个节点（可再加代价）；请写成 1 2 或 1 2 7；更多的列请用 from,to,cost 这样的表头命名；注释以 # 开头";
            Kind::InvalidIndexList =>
                "found {found}, expected a neighbour; write the number of a row of the array, once in each list, or a pair such as (2, 7) with a cost",
                "读到 {found}，应为邻居；请写数组中某一行的编号，每个列表里不重复；带代价写成 (2, 7)";
            Kind::InvalidObject =>
                "found {found}, expected a node with an \"id\" of its own, or an edge with a \"source\" and a \"target\"",
                "读到 {found}，应为带有唯一 \"id\" 的节点，或带有 \"source\" 和 \"target\" 的边";
            Kind::InvalidDimacs =>
                "found {found}, but DIMACS has one line p sp N M and then exactly M lines such as a 1 2 7 or e 1 2; correct it",
                "读到 {found}，而 DIMACS 应有一行 p sp N M，其后恰好有 M 行 a 1 2 7 或 e 1 2；请改正";
            Kind::InvalidGraphviz =>
                "found {found}, expected Graphviz; look for a missing brace, quote or name here or just above, and write -> in a digraph and -- in a graph",
                "读到 {found}，应为 Graphviz 语句；请检查此处或上一行是否缺少括号、引号或名字；digraph 用 ->，graph 用 --";
            Kind::UnevenRow =>
                "found {found}, expected a row like those above; give every edge a cost, or none",
                "读到 {found}，应与上面各行的格式相同；每条边都要有代价，或都没有";
            Kind::NotSquare =>
                "found {found}, expected a row of a square matrix, with a number for each node and with rows and columns in one order. If these are edges, name their columns in a header such as from,to,cost",
                "读到 {found}，应为方阵的一行：每个节点一个数，行和列的顺序一致。若这些是边，请用 from,to,cost 这样的表头给各列命名";
            Kind::WrongCounts =>
                "found {found}, expected the counts of the nodes and of the edges below; correct them, or delete this line if it is something else. If it is an edge, write the counts above it",
                "读到 {found}，应为下面节点和边的个数；请改正；若这一行是别的内容，请删除；若它是一条边，请在它上面写出个数";
            Kind::NodeOutOfRange =>
                "found {found}, but a node's number must be within the count of nodes; correct either. If the first line is an edge, write the counts above it",
                "读到 {found}，而节点的编号不能超过节点数；请改正其中之一。若第一行是一条边，请在它上面写出个数";
            Kind::UndeclaredNode =>
                "found {found}, which the list of nodes lacks; correct the name, or add the node",
                "读到 {found}，但节点列表里没有它；请改正名字，或补上这个节点";
            Kind::UnknownEndpoint(end) =>
                "found {found}, expected a node of this graph; correct the name, or give {end}",
                "读到 {found}，应为图里的节点；请改正名字，或用 {end} 指定";
            Kind::MaybeHeader =>
                "{found} may be a header or part of the graph; give --skip-lines {line} if it is a header, or --skip-lines {previous_line} if not",
                "{found} 可能是表头，也可能是图的一部分；是表头就加 --skip-lines {line}，不是就加 --skip-lines {previous_line}";
            Kind::MaybeLists =>
                "found {found}, which fits no table of edges; write 1 2 or 1 2 7 on every row. If each row is a node and its neighbours, give --graph-format lists",
                "读到 {found}，它不符合边表的格式；请把每一行都写成 1 2 或 1 2 7。若每行是一个节点和它的邻居，请加 --graph-format lists";
            Kind::MaybeNoEdgeValue =>
                "{found} fills many entries and dwarfs the rest; give --wall {found} if it means no edge, or --wall 0 if it is a cost",
                "{found} 出现多次，又远大于其他的数；若它表示没有边，请加 --wall {found}；若它是代价，请加 --wall 0";
            Kind::MaybeTwoNames =>
                "found {found}, expected one node; put -- or a comma between two nodes, write a cost as a plain number, or put one name in quotes",
                "读到 {found}，应为一个节点；两个节点之间请加 -- 或逗号，代价只写数字；若本是一个名字，请加引号";
            Kind::MaybeNumberedName =>
                "{found} may be one name, or a name and a cost; put the name in quotes, or the cost in brackets",
                "{found} 可能是一个名字，也可能是名字加代价；是名字请加引号，是代价请加括号";
            Kind::MaybeComment =>
                "{found} begins a comment here, but is also a node; put the name in quotes, or delete the comment",
                "{found} 在这里是注释的开头，但它也是一个节点；是名字请加引号，是注释请删除";
            Kind::AmbiguousArray =>
                "the rows of this array may be edges, or the neighbours of each node in turn; give --graph-format edges or --graph-format lists",
                "这个数组的各行可能是边，也可能依次是每个节点的邻居；请加 --graph-format edges 或 --graph-format lists";
            Kind::AmbiguousCostField =>
                "{found} has several numeric fields that may be the cost; rename the right one to cost",
                "{found} 里有多个数值字段都可能是代价；请把正确的那个改名为 cost";
            Kind::AmbiguousLabel =>
                "the label {found} may be a cost, but is not one number in the unit of the other labels; give the edge a weight, as in [weight=7]",
                "标签 {found} 可能是代价，但它不是与其他标签单位相同的一个数；请给这条边加上 weight，如 [weight=7]";
            Kind::SeveralArrays =>
                "{found} is a second array that may be the graph; delete the arrays that are not",
                "{found} 是第二个可能表示图的数组；请删除不是图的数组";
            Kind::Unsupported(UnsupportedFormat::Gml) =>
                "this is GML, which is not read; convert it with Python's networkx: G = nx.read_gml(FILE); {TO_JSON}",
                "这是 GML 格式，无法读取；请用 Python 的 networkx 转换：G = nx.read_gml(文件名); {TO_JSON}";
            Kind::Unsupported(UnsupportedFormat::GraphMl) =>
                "this is GraphML, which is not read; convert it with Python's networkx: G = nx.read_graphml(FILE); {TO_JSON}",
                "这是 GraphML 格式，无法读取；请用 Python 的 networkx 转换：G = nx.read_graphml(文件名); {TO_JSON}";
            Kind::Unsupported(UnsupportedFormat::Pajek) =>
                "this is Pajek, which is not read; convert it with Python's networkx: G = nx.read_pajek(FILE); {TO_JSON}",
                "这是 Pajek 格式，无法读取；请用 Python 的 networkx 转换：G = nx.read_pajek(文件名); {TO_JSON}";
            Kind::Unsupported(UnsupportedFormat::Tgf) =>
                "this is TGF, which is not read; keep only the edges below the line #, as 1 2 or 1 2 7, and give --directed",
                "这是 TGF 格式，无法读取；请只保留 # 那一行下面的边，写成 1 2 或 1 2 7，并加 --directed";
            Kind::Unsupported(UnsupportedFormat::Mermaid) =>
                "this is Mermaid, which is not read; delete its header, and write each link as A -- B, or as A -> B 7 with a direction and a cost",
                "这是 Mermaid 格式，无法读取；请删除开头一行，把每条连线写成 A -- B；有方向和代价的写成 A -> B 7";
            Kind::Unsupported(UnsupportedFormat::MatrixMarket) =>
                "this is Matrix Market, which is not read; delete the lines that begin with % and the size line below them, and give --graph, or --directed unless it is symmetric",
                "这是 Matrix Market 格式，无法读取；请删除以 % 开头的行和其后的尺寸行，并加 --graph；不对称的矩阵请加 --directed";
        }
    }
}
