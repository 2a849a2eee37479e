//! The verdicts on chosen outputs. In a problem and in an output, `/` stands for a line break.

use mazewave::check::{
    AnswerKind, Assignment, BadDequeue, BadPath, Bug, Counting, Fault, OutputFormat, Part, Task,
    Unreadable, Verdict,
};
use mazewave::format::Hints;
use mazewave::search::{Algo, PrintedAnswer, Rules};

use crate::{create_components_task, create_task, judge, load_world};

const FAN: &str = "A -- B/A -- C/A -- D/goal D";
const DETOUR: &str = "S.#.E/..#../.....";
const NUMBERED: &str = "1 -> 2/1 -> 3/2 -> 4/3 -> 4/4 -> 5/5 -> 1/goal 5";

fn bfs(source: &str) -> Task {
    create_task(source, Algo::Bfs)
}

fn dijkstra(source: &str) -> Task {
    create_task(source, Algo::Dijkstra)
}

/// Asserts that the output is valid, and that exactly the parts that match the patterns were judged.
macro_rules! assert_valid {
    ($task:expr, $output:expr, $($part:pat),+) => {{
        let judgement = judge(&$task, $output);
        let is_expected = judgement.verdict == Verdict::Valid && matches!(judgement.judged[..], [$($part),+]);
        assert!(is_expected, "{}: {:?} {:?}", $output, judgement.verdict, judgement.judged);
    }};
}

macro_rules! assert_wrong {
    ($task:expr, $output:expr, line $line:literal, $fault:pat) => {{
        let verdict = judge(&$task, $output).verdict;
        let is_expected = matches!(&verdict, Verdict::Wrong(mistake) if mistake.line == $line && matches!(mistake.fault, $fault));
        assert!(is_expected, "{}: {verdict:?}", $output);
    }};
}

macro_rules! assert_unreadable {
    ($task:expr, $output:expr, $reason:pat) => {{
        let verdict = judge(&$task, $output).verdict;
        assert!(matches!(verdict, Verdict::Unreadable($reason)), "{}: {verdict:?}", $output);
    }};
}

const IN_MOVES: Part = Part::Length(Some(Counting::Moves));
const IN_CELLS: Part = Part::Length(Some(Counting::Cells));

#[test]
fn wrong_number_beside_right_answer_is_wrong() {
    assert_wrong!(bfs("tiny"), "9/(0,0) (1,0) (2,0) (2,1) (2,2) (2,3)", line 1, Fault::Length { shortest: 5, .. });
    assert_wrong!(dijkstra("bargains"), "Path: A -> C -> D -> E -> F/Distance: 50", line 2, Fault::Cost { .. });
    assert_wrong!(bfs("S.E"), "(9, [(0, 0), (0, 1), (0, 2)])", line 1, Fault::Length { .. });
    assert_wrong!(dijkstra("bargains"), "(['A', 'C', 'D', 'E', 'F'], 9)", line 1, Fault::Cost { .. });
    assert_wrong!(bfs("S../..E"), "The maze can be solved in 5 moves", line 1, Fault::Length { .. });
    assert_wrong!(bfs("S.E"), "0 0/0 1/0 2/999", line 4, Fault::Length { .. });
    assert_wrong!(bfs("S.E"), "0 0/0 1/0 2/Shortest path: 99", line 4, Fault::Length { .. });
    assert_wrong!(bfs("S../..E"), "Length: 3/Distance: 7", line 2, Fault::Length { .. });
    assert_wrong!(bfs("S../..E"), "Expected length: 3/My length: 5", line 2, Fault::Length { .. });
    assert_wrong!(bfs("S../..E"), "Length: 4 moves", line 1, Fault::Length { counting: Some(Counting::Moves), .. });
    assert_wrong!(create_task("S../..E", Algo::Dfs), "Path: (0,0) (0,1) (0,2) (1,2)/Length: 5", line 2, Fault::LengthOfPath { moves: 3, .. });
}

#[test]
fn number_in_answer_position_is_judged_even_if_it_equals_a_counter() {
    let order = "0 0/1 0/0 1/1 1/0 2/1 2";
    assert_wrong!(bfs("S../..E"), &format!("{order}/6"), line 7, Fault::Length { .. });
    assert_wrong!(bfs("S../..E"), &format!("{order}/Steps: 6"), line 7, Fault::Length { .. });
    assert_unreadable!(
        bfs("S../..E"),
        &format!("{order}/Odległość: 6"),
        Unreadable::Unexplained { line: 7, .. }
    );
    assert_valid!(
        bfs("S../..E"),
        &format!("{order}/3/Odwiedzono: 6"),
        Part::Order { .. },
        IN_MOVES
    );
    assert_valid!(bfs("S../..E"), "3/6", IN_MOVES);
}

#[test]
fn unexplained_number_makes_output_unreadable() {
    assert_unreadable!(bfs("tiny"), "Length: 5/magic 42", Unreadable::Unexplained { line: 2, .. });
    assert_unreadable!(bfs(FAN), "A 0/B 1/C 2/D 3", Unreadable::Unexplained { .. });
    assert_unreadable!(
        bfs("1 -- 2/2 -- 3/goal 3"),
        "2/1 3",
        Unreadable::Unexplained { line: 2, .. }
    );
    assert_unreadable!(
        dijkstra("bargains"),
        "Path: A C D E F/Total time: 50",
        Unreadable::Unexplained { line: 2, .. }
    );
    assert_unreadable!(
        bfs("S.E"),
        "Problem solved in 9 steps/0 0/0 1/0 2",
        Unreadable::Unexplained { line: 1, .. }
    );
    assert_unreadable!(
        bfs("S.E"),
        "Reached from (0, 1) with distance 9/Path: (0,0) (0,1) (0,2)",
        Unreadable::Unexplained { line: 1, .. }
    );
    assert_unreadable!(bfs("tiny"), "77/Length: 5", Unreadable::Unexplained { line: 1, .. });
    assert_unreadable!(
        bfs("tiny"),
        "foo (1, 2)/Length: 5",
        Unreadable::Unexplained { line: 1, .. }
    );
    assert_unreadable!(bfs("S../..E"), "a 1 b 2 e 3 k 40", Unreadable::Unexplained { line: 1, .. });
    assert_unreadable!(
        bfs("campus"),
        "A -> Z -> H/Length: 3",
        Unreadable::Unexplained { line: 1, .. }
    );
}

#[test]
fn known_non_answers_are_not_judged() {
    assert_valid!(bfs(DETOUR), "Visited 13 cells in 2 ms/Found a path of 8 steps", IN_MOVES);
    assert_valid!(
        bfs(DETOUR),
        "Reading maze-7e5.txt/Homework 3/Maze size: 3x5/Start: (0, 0)/Length: 8/peak memory 12 MB",
        IN_MOVES
    );
    assert_valid!(bfs("S../.#E"), "0 0 0/0 1 0/Shortest path length: 3", IN_MOVES);
    assert_valid!(bfs("S../.#E"), "1 1 1/1 0 1/Shortest path length: 3", IN_MOVES);
    assert_valid!(bfs("S./.#/../.E"), "0 0/0 1/0 0/0 0/Length: 4", IN_MOVES);
    assert_valid!(
        bfs("S../..E"),
        "{(0, 0): None, (1, 0): (0, 0), (0, 1): (0, 0), (1, 1): (1, 0)}/Length: 3",
        IN_MOVES
    );
    assert_valid!(
        bfs("S../..E"),
        "Visited: [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)]/Length: 3",
        IN_MOVES
    );
    assert_valid!(bfs(FAN), "A: B C D/B: A/C: A/D: A/Length: 1", IN_MOVES);
    assert_valid!(
        create_components_task(".#./.#./.#."),
        "There are 2 islands in the 3x3 grid",
        Part::Islands
    );
    assert_valid!(
        create_components_task(".#./.#./.#."),
        "Island 1: 3 cells/Island 2: 3 cells/Total: 2",
        Part::Islands
    );
    assert_valid!(dijkstra("costs/S5E"), "Case 1: 6", Part::Cost);
}

#[test]
fn leftover_debug_lines_do_not_hide_a_right_answer() {
    assert_valid!(
        dijkstra("costs/S#/#E"),
        "current node: (0, 0) cost: 0/current node: (1, 1) cost: inf/The lowest cost is inf",
        ..,
        Part::NoPath
    );
    assert_valid!(bfs("S...E"), "{ x: 0, y: 0 } { x: 4, y: 0 }/4", IN_MOVES);
    assert_valid!(bfs("S#/#E"), "[0, -1]/[-1, -1]/no path", Part::NoPath);
    assert_valid!(
        bfs("S..#E"),
        "at (0, 0) path so far ''/at (0, 1) path so far 'R'/at (0, 2) path so far 'RR'/NO PATH",
        Part::Order { .. },
        Part::NoPath
    );
    assert_valid!(create_components_task("E#..S"), "1 5/1 0 2 2 2/areas: 2", Part::Islands);
    assert_valid!(
        bfs("1 -- 2/2 -- 3/goal 3"),
        "{'1': ['2'], '2': ['1', '3'], '3': ['2']}/2",
        IN_MOVES
    );
}

#[test]
fn output_without_answer_is_unreadable() {
    for output in [
        "Visited 13 cells",
        "Start: (0, 0)/¡Hecho!",
        DETOUR,
        "python3: command not found",
        "  File \"bfs.py\", line 3, in <module>",
    ] {
        assert_unreadable!(bfs(DETOUR), output, Unreadable::NoAnswer);
    }
    assert_unreadable!(bfs("S#E"), "Error: could not find file maze.txt", Unreadable::NoAnswer);
    assert_unreadable!(bfs(FAN), "Searching from A to D", Unreadable::NoAnswer);
}

#[test]
fn names_in_sentence_are_no_dequeues() {
    assert_valid!(dijkstra("tollway"), "The shortest distance from A to E is 6", Part::Cost);
    assert_wrong!(bfs(FAN), "The shortest distance from A to D is 4", line 1, Fault::Length { .. });
    assert_valid!(bfs("S.E"), "Shortest path from (0,0) to (0,2) is 2", IN_MOVES);
    assert_valid!(bfs(NUMBERED), "Shortest path from 1 to 5 is 3", IN_MOVES);
    assert_valid!(bfs(NUMBERED), "Distancia de 1 a 5: 3", IN_MOVES);
}

#[test]
fn keys_of_table_are_no_dequeues() {
    assert_wrong!(bfs(FAN), "{'A': 0, 'B': 4, 'C': 1, 'D': 1}", line 1, Fault::Distance { .. });
    assert_wrong!(bfs(FAN), "Node Distance/A 0/B 4/C 1/D 1", line 3, Fault::Distance { .. });
    assert_wrong!(bfs(FAN), "A: 0/B: 4/C: 1/D: 1", line 2, Fault::Distance { .. });
    assert_valid!(bfs(FAN), "{'A': 0, 'B': 1, 'C': 1, 'D': 1}", Part::Distances);
    assert_valid!(bfs(FAN), "Node Distance/A 0/B 1/C 1/D 1", Part::Distances);
    assert_valid!(
        bfs(FAN),
        "Path to A: A/Path to B: A -> B/Path to C: A -> C/Path to D: A -> D",
        Part::Path
    );
    assert_valid!(bfs(NUMBERED), "0 1 1 2 3", Part::Distances);
    assert_wrong!(bfs(NUMBERED), "0 1 1 2 2", line 1, Fault::Distance { .. });
    assert_wrong!(bfs("one-way"), "distances/A: 0/B: 1/C: 1/D: 2/E: 3/F: 4/G: 1", line 8, Fault::Distance { right: None, .. });
}

#[test]
fn tables_of_mazes_are_judged() {
    assert_valid!(bfs("E../..S"), "| 3 | 2 | 1 |/-------------/| 2 | 1 | 0 |", Part::Distances);
    assert_valid!(bfs("S../..E"), "    0 1 2/ 0| 0 1 2/ 1| 1 2 3", Part::Distances);
    assert_valid!(bfs(DETOUR), "0 1 # 7 8/1 2 # 6 7/2 3 4 5 6", Part::Distances);
    assert_wrong!(bfs(DETOUR), "0 1 # 7 8/1 2 # 6 9/2 3 4 5 6", line 2, Fault::Distance { .. });
    assert_valid!(dijkstra("costs/S5111/1111E"), "0 5 4 5 6/1 2 3 4 5", Part::Distances);
    assert_wrong!(dijkstra("costs/S5111/1111E"), "0 5 4 5 6/1 2 3 4 9", line 2, Fault::Distance { .. });
}

#[test]
fn lengths_and_no_path_are_judged() {
    assert_valid!(bfs(DETOUR), "8", IN_MOVES);
    assert_valid!(bfs(DETOUR), "Länge: 9", IN_CELLS);
    assert_valid!(bfs(DETOUR), "最短路径长度：8", IN_MOVES);
    assert_wrong!(bfs(DETOUR), "10", line 1, Fault::Length { .. });
    assert_wrong!(bfs(DETOUR), "-1", line 1, Fault::PathMissed { shortest: 8 });
    assert_wrong!(bfs(DETOUR), "Distance: None", line 1, Fault::PathMissed { .. });
    assert_wrong!(bfs("S.E"), "0 0/0 1/No path found", line 3, Fault::PathMissed { .. });
    assert_wrong!(bfs("S../..E"), "Length: 3/Path: []", line 2, Fault::PathMissed { .. });
    assert_wrong!(bfs("S#E"), "2", line 1, Fault::PathInvented);
    for output in ["-1", "No path after 1 steps", "没有路径"] {
        assert_valid!(bfs("S#E"), output, Part::NoPath);
    }
    assert_wrong!(create_components_task("islands"), "-1", line 1, Fault::Islands { printed: -1, right: 6 });
}

#[test]
fn paths_are_judged() {
    assert_valid!(
        bfs(DETOUR),
        "[(0, 0), (1, 0), (2, 0), (2, 1),/ (2, 2), (2, 3), (1, 3),/ (0, 3), (0, 4)]",
        Part::Path
    );
    assert_valid!(
        bfs(DETOUR),
        "[(0, 4), (0, 3), (1, 3), (2, 3), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0)]",
        Part::Path
    );
    assert_valid!(bfs("S../..E"), "Path:/0 0/0 1/0 2/1 2", Part::Path);
    assert_valid!(
        bfs("S../..E"),
        "Move down to (1, 0)/Move right to (1, 1)/Move right to (1, 2)",
        Part::Path,
        ..
    );
    assert_valid!(
        bfs("campus"),
        "A shortest path: ['A', 'C', 'F', 'H']/Length: 3",
        Part::Path,
        IN_MOVES
    );
    assert_valid!(bfs(NUMBERED), "4/1 3 4 5", Part::Path, IN_CELLS);
    assert_valid!(dijkstra("bargains"), "A(0) -> C(3) -> D(5) -> E(6) -> F(8)", Part::Path);
    assert_wrong!(bfs(DETOUR), "Path: 0,0 0,1 1,1 1,0 2,0 2,1 2,2 2,3 2,4 1,4 0,4", line 1, Fault::Path(BadPath::TooLong { moves: 10, shortest: 8 }));
    assert_wrong!(bfs("S../..E"), "Path: (0,0) (1,0) (0,1) (1,1) (0,2) (1,2)", line 1, Fault::Path(BadPath::Jump { .. }));
    assert_wrong!(bfs("S../..E"), "Length: 3/Path: (1,0) (1,1) (0,1)", line 2, Fault::Path(_));
    assert_wrong!(bfs("campus"), "A -> B -> D -> G -> H", line 1, Fault::Path(BadPath::TooLong { moves: 4, .. }));
    assert_wrong!(bfs(NUMBERED), "1 -> 2 -> 5", line 1, Fault::Path(BadPath::Jump { .. }));
    assert_wrong!(dijkstra("tollway"), "path: A E/cost: 10", line 1, Fault::Path(BadPath::TooCostly { .. }));
    let hints = Hints { graph: true, goals: vec!["5".parse().unwrap()], ..Hints::default() };
    let judges_file = Task::plain(load_world("5 5/1 2/1 3/1 4/2 3/5 4", &hints));
    assert_wrong!(judges_file, "3/1 3 5", line 2, Fault::Path(BadPath::Jump { .. }));
}

#[test]
fn moves_and_drawings_are_judged() {
    for output in [
        "DDRRRUUR",
        "Moves: down -> down -> right -> right -> right -> up -> up -> right",
        "Route from S to E: DDRRRUUR",
    ] {
        assert_valid!(bfs(DETOUR), output, Part::Moves);
    }
    assert_valid!(bfs("S../..E"), "down 1, right 2", Part::Moves);
    assert_valid!(bfs("S/./E"), "down 2", Part::Moves);
    assert_valid!(bfs("S./../.E"), "1 down/2 down/3 right", Part::Moves);
    assert_valid!(bfs("S..../.###./....E"), "向下走2步，向右走4步", Part::Moves);
    assert_unreadable!(bfs("S/./E"), "down 1", _);
    assert_wrong!(bfs(DETOUR), "RRRR", line 1, Fault::Path(BadPath::Wall(_)));
    assert_wrong!(bfs(".../.S./E.."), "right 1, down 1, left 2", line 1, Fault::Path(BadPath::TooLong { moves: 4, .. }));
    assert_valid!(bfs(DETOUR), "S.#*E/*.#*./****.", Part::Drawing);
    assert_wrong!(bfs(DETOUR), "S*#.E/**#.*/*****", line 3, Fault::Path(BadPath::TooLong { moves: 10, .. }));
}

#[test]
fn orders_are_found_among_debug_lines() {
    for output in [
        "(0,0) dequeued/(0,1) enqueued/(0,1) dequeued/(0,2) enqueued/(0,2) dequeued",
        "pop (0,0)/neighbors: (0,1)/pop (0,1)/neighbors: (0,2)/pop (0,2)",
        "1 3/0 0/0 1/0 2",
        "col=0 row=0/col=1 row=0/col=2 row=0",
        "(np.int64(0), np.int64(0))/(np.int64(0), np.int64(1))/(np.int64(0), np.int64(2))",
        "[ 0][ 0]/[ 0][ 1]/[ 0][ 2]",
    ] {
        assert_valid!(bfs("S.E"), output, Part::Order { dequeues: 3, .. });
    }
    assert_valid!(
        bfs("S.E"),
        "0 0/0 1/0 2/Found!/0 0/0 1/0 2",
        Part::Order { dequeues: 3, .. },
        Part::Path
    );
    assert_valid!(
        bfs("S../..E"),
        "0 0/1 0/0 1/1 1/1 1/0 2/1 2",
        Part::Order { skips_repeats: true, .. }
    );
    assert_valid!(bfs("campus"), "A C B F E D H", Part::Order { dequeues: 7, .. });
    let floors = "row=0 col=0 floor=0/row=0 col=1 floor=0/row=0 col=1 floor=1/row=1 col=1 floor=1";
    assert_valid!(bfs("2 2 2/S./##//#./#E"), floors, Part::Order { dequeues: 4, .. });
    assert_wrong!(bfs("S./.E"), "0 0", line 1, Fault::Order { bad: BadDequeue::StoppedEarly, lost: Some(_), .. });
    assert_wrong!(bfs("..S.."), "0 2/0 1/0 3/0 4/0 0", line 4, Fault::Order { step: 4, bad: BadDequeue::NotAtFront(_), .. });
    assert_wrong!(bfs("S..E"), "BFS from (0, 0)//pop 0 0/pop 0 1/pop 0 1", line 5, Fault::Order { .. });
}

#[test]
fn labelled_order_is_judged_as_order_even_if_it_is_a_right_path() {
    assert_wrong!(bfs("campus"), "BFS order: A C F H/Path: A -> C -> F -> H/Length: 3", line 1, Fault::Order { .. });
    assert_wrong!(bfs("campus"), "Visited: A B D G H/Path: A -> C -> F -> H", line 1, Fault::Order { .. });
    assert_wrong!(bfs("tiny"), "Visited order: (0, 0) (1, 0) (2, 0) (2, 1) (2, 2) (2, 3)/Length: 5", line 1, Fault::Order { .. });
}

#[test]
fn record_may_span_lines() {
    let mut output = String::new();
    let paths = [
        "00",
        "00 10",
        "00 01",
        "00 10 20",
        "00 10 11",
        "00 01 02",
        "00 10 20 21",
        "00 10 11 12",
        "00 10 20 21 22",
    ];
    for path in paths {
        let cells: Vec<String> =
            path.split(' ').map(|cell| format!("[ {}, {} ]", &cell[..1], &cell[1..])).collect();
        let (row, column) = path[path.len() - 2..].split_at(1);
        let record = format!(
            "{{/  row: {row},/  column: {column},/  path: [/    {}/  ]/}}/",
            cells.join(",/    ")
        );
        output += &record;
    }
    assert_valid!(bfs("S../.../..E"), &output, Part::Order { dequeues: 9, .. }, ..);
    assert_valid!(bfs("S../.../..E"), &format!("{output}4"), Part::Order { .. }, .., IN_MOVES);
}

#[test]
fn path_on_graph_without_goal_is_unreadable() {
    let triangle = bfs("A -- B/A -- C/B -- C");
    assert_valid!(triangle, "Order: A B C", Part::Order { .. });
    let judgement = judge(&triangle, "Order: A B C/Path: A -> B -> C");
    assert!(
        matches!(judgement.verdict, Verdict::Unreadable(Unreadable::Unexplained { line: 2, .. })),
        "{:?}",
        judgement.verdict
    );
    assert!(judgement.lacks_goal);
}

#[test]
fn causes_are_named_only_if_they_fit() {
    let list_bugs = |task: &Task, output| {
        judge(task, output).causes.iter().map(|cause| cause.bug).collect::<Vec<_>>()
    };
    assert_eq!(list_bugs(&bfs(DETOUR), "RRRR"), [Some(Bug::ThroughWalls)]);
    assert_eq!(
        list_bugs(&bfs(DETOUR), "Path: (0,0) (1,1) (2,2) (1,3) (0,4)"),
        [Some(Bug::Diagonals)]
    );
    assert_eq!(list_bugs(&bfs("S...E"), "0 0/0 1/0 0/0 2/0 1/0 1"), [Some(Bug::NothingMarked)]);
    assert_eq!(
        list_bugs(&dijkstra("bargains"), "pop A/pop B/pop C/pop E/pop D/pop F"),
        [Some(Bug::NoRelaxing)]
    );
    assert!(matches!(
        list_bugs(&bfs("S../.../..E"), "0 0/1 0/0 1/1 1")[..],
        [Some(Bug::LostEdge(_))]
    ));
    assert_eq!(list_bugs(&bfs("S./.E"), "0 0"), []);
    let swapped = judge(&bfs("S..E"), "0 0/1 0/0 0/2 0/3 0").causes;
    assert!(
        swapped
            .iter()
            .any(|cause| cause.convention.column_first && cause.bug == Some(Bug::StartUnmarked))
    );
}

#[test]
fn inadmissible_heuristic_gets_no_false_cause() {
    let task = create_task("#E#..../..##.#S/#......", Algo::Astar);
    let judgement =
        judge(&task, "(1,6) (0,6) (0,5) (0,4) (1,4) (2,4) (2,3) (2,2) (2,1) (1,1) (0,1)");
    assert!(matches!(judgement.mistake().unwrap().fault, Fault::Path(BadPath::TooCostly { .. })));
    assert_eq!(judgement.causes, []);
    let order = "1 6/0 6/0 5/0 4/0 3/1 4/2 4/2 3/2 2/2 1/1 1/0 1";
    let causes = judge(&task, order).causes;
    assert!(
        causes.is_empty()
            || causes.iter().any(|cause| cause.bug == Some(Bug::InadmissibleHeuristic)),
        "{causes:?}"
    );
}

#[test]
fn declared_answer_judges_only_the_last_line() {
    let judge_declared = |task: &Task, kind, output: &str| {
        let format = OutputFormat { declared_answer: Some(kind), ..OutputFormat::default() };
        task.judge(output.replace('/', "\r\n").as_bytes(), &format).verdict
    };
    let (tiny, path) = (bfs("tiny"), "(0,0) (1,0) (2,0) (2,1) (2,2) (2,3)");
    for (task, kind, right, wrong) in [
        (&tiny, AnswerKind::Length, "visited 5", "visited 10"),
        (&tiny, AnswerKind::Length, "Length 5 after 10 dequeues", "no path"),
        (&tiny, AnswerKind::Path, path, "(0,0) (2,3)"),
        (&tiny, AnswerKind::Path, &format!("5: {path}"), "-1"),
        (&tiny, AnswerKind::Moves, "DDRRR", "D"),
        (&bfs("S#E"), AnswerKind::Path, "No path", "(0,0) (0,1) (0,2)"),
        (&bfs("S#E"), AnswerKind::Length, "-1", "2"),
        (&bfs(FAN), AnswerKind::Order, "A B C D", "A B B"),
        (&bfs(FAN), AnswerKind::Distances, "A=0 B=1 C=1 D=1", "A=7 B=7 C=7 D=7"),
        (&dijkstra("tollway"), AnswerKind::Cost, "A to E: 6", "10"),
        (&create_components_task("islands"), AnswerKind::Islands, "size 6", "7"),
    ] {
        assert_eq!(
            judge_declared(task, kind, &format!("Length: 99/magic 42/{right}/ /")),
            Verdict::Valid,
            "{right}"
        );
        let verdict = judge_declared(task, kind, &format!("{right}//{wrong}"));
        assert!(
            matches!(&verdict, Verdict::Wrong(mistake) if mistake.line == 3),
            "{wrong}: {verdict:?}"
        );
    }
    for (kind, output) in [
        (AnswerKind::Length, "5/Done"),
        (AnswerKind::Length, "x/5 10"),
        (AnswerKind::Length, &format!("5/{path}")),
        (AnswerKind::Path, "x/5"),
    ] {
        let verdict = judge_declared(&tiny, kind, output);
        assert!(
            matches!(verdict, Verdict::Unreadable(Unreadable::NotDeclared { line: 2, .. })),
            "{output}: {verdict:?}"
        );
    }
}

#[test]
fn replay_has_the_printed_answer() {
    let find_answer =
        |task: &Task, output| task.replay(&judge(task, output)).rules.script.printed_answer;
    let length = |moves| Some(PrintedAnswer::Length(mazewave::maze::Cost::whole(moves)));
    assert_eq!(find_answer(&bfs("tiny"), "5"), length(5));
    assert_eq!(find_answer(&bfs("tiny"), "999"), length(999));
    assert_eq!(find_answer(&bfs("S.E"), "pop 0 0/pop 0 1/pop 0 2/Length: 7"), length(7));
    assert_eq!(find_answer(&bfs("S.E"), "pop 0 0/pop 0 1/pop 0 2"), None);
    assert_eq!(find_answer(&bfs("S.E"), "No path"), Some(PrintedAnswer::NoPath));
    assert!(matches!(find_answer(&dijkstra("tollway"), "10"), Some(PrintedAnswer::Cost(_))));
}

#[test]
fn order_of_large_star_is_judged() {
    // With quadratic time this would take minutes.
    const LEAF_COUNT: usize = 200_000;
    let edges: Vec<String> = (1..=LEAF_COUNT).map(|leaf| format!("hub -- n{leaf}")).collect();
    let task = Assignment::new(Algo::Bfs, Rules::default())
        .unwrap()
        .on(load_world(&edges.join("/"), &Hints::default()));
    let leaves: Vec<String> = (1..=LEAF_COUNT).rev().map(|leaf| format!("n{leaf}")).collect();
    assert_valid!(
        task,
        &format!("hub/{}", leaves.join("/")),
        Part::Order { dequeues: 200_001, .. }
    );
}
