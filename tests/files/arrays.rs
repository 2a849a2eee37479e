//! Arrays pasted from source code.

use crate::{reads, refuses, says};

#[test]
fn an_array_is_read_without_its_declaration_and_comments() {
    for file in [
        "[[2,0,1],[1,0,3]]",
        "grid = [  # 0 is open [really]\n  [2, 0, 1],  # it's row 0\n  [1, 0, 3],\n]\nprint(grid[0])",
        "# old = [[0, 0, 0]]\nmaze = ((2, 0, 1), (1, 0, 3))",
        "np.array([[2., 0., 1.],\n          [1., 0., 3.]], dtype=float)",
        "[[2 0\n  1]\n [1 0\n  3]]",
        "int main() {\n  int maze[2][3] = {{2, 0, 1}, /* } */ {1, 0, 3 /* goal */}};\n}",
        "int[][] maze = new int[][]{\n  new int[]{2, 0, 1}, // top\n  new int[] {1, 0, 3}};",
        "let maze = vec![vec![2, 0, 1], vec![1, 0, 3]];",
        "char maze[][3] = {{'S', '.', '#'}, {'#', '.', 'E'}};",
        "[['S', ' ', '#'], ['#', ' ', 'E']]",
        "String[] maze = {\"S.#\", \"#.E\"};",
        "['S #',\n '# E']",
        "[\"2 0 1\", \"1 0 3\"]",
        "{\"name\": \"a [b]\", \"size\": [2, 3], \"tags\": [], \"maze\": [[2, 0, 1], [1, 0, 3]]}",
        "[\n\t[\n\t\t2,\n\t\t0,\n\t\t1\n\t],\n\t[\n\t\t1,\n\t\t0,\n\t\t3\n\t]\n]",
        "[[false, false, true], [true, false, false]]",
        "[2, 0, 1]\n[1, 0, 3]",
        "['S.#',  # S is the start\n '#.E']",
        "[[S . #] [# . E]]",
        "[list('S.#'), list('#.E')]",
        "{\"S.#\".toCharArray(), \"#.E\".toCharArray()}",
        "[S, ., #]\n[#, ., E]",
        "moves = [(0, 1), (1, 0)]\nmaze = [[2, 0, 1], [1, 0, 3]]",
        "```json\n[[2, 0, 1], [1, 0, 3]]\n```",
        "{\"tags\": [\"easy\", \"week three\"], \"rows\": [\"S.#\", \"#.E\"]}",
    ] {
        reads(file, "", "S.#/#.E");
    }
}

#[test]
fn spaces_in_quotes_are_all_cells() {
    reads("[\" S# \", \"    \", \" #E \"]", "", ".S#./..../.#E.");
}

#[test]
fn brackets_in_a_title_are_no_array() {
    for title in [
        "Maze [week 3]",
        "Moves: [(0, 1), (1, 0)]",
        "Lab (\"first one\")",
        "(1 = wall)",
        "Path: [(0, 0, 0), (0, 0, 1)]",
    ] {
        reads(format!("{title}\n2 0 1\n1 0 3"), "", "S.#/#.E");
    }
    reads("[[0, 1], [0, 0]]", "", "S#/.E");
}

#[test]
fn three_levels_are_floors_and_four_are_too_many() {
    reads("[[[2, 0, 1]], [[1, 0, 3]]]", "", "2 1 3/S.#//#.E");
    reads("[[\"S.#\", \"...\"], [\"...\", \"#.E\"]]", "", "2 2 3/S.#/...//.../#.E");
    refuses("[[[[2, 0, 3]]]]", "", "nested too deep");
    refuses("[[[2, 0, 1]], [[1, 0, 3], [0, 0, 0]]]", "", "this floor has 2 rows");
    refuses("[[[2, 0, 1]], [1, 0, 3]]", "", "column 15: found \"[1, 0, 3]\" out of place");
}

#[test]
fn a_damaged_array_is_an_error_at_its_place() {
    refuses("[[2, 0, 1],\n [1, 0]]", "", "line 2, column 7: this row has 2 cells");
    refuses("[[7, 0, 1],\n [1, 0, 3]]", "", "line 1, column 3: found \"7\"");
    refuses("[[\"n/a\", 0, 1], [1, 0, 0], [1, 0, 3]]", "", "column 2: found \"[\"n/a");
    refuses("[['wall', '.', '#'], ['S', '.', '#'], ['#', '.', 'E']]", "", "column 4: found \"w\"");
    refuses("[[2, 0, 1],\n [1, 0, 3],", "", "closing bracket");
    refuses("[[2 0 1]\n ...\n [1 0 3]]", "", "line 2, column 2: found \"...\"");
    refuses(
        "[[2, 0, 1,\n [1, 0, 0],\n [1, 0, 3]]",
        "",
        "line 1, column 2: found \"[2, 0, 1,\" out",
    );
    refuses(
        "[[2, 0, 1],\n [1, 0, 0]],\n [1, 0, 3]]",
        "",
        "line 3, column 2: found \"[1, 0, 3]]\" out",
    );
}

#[test]
fn what_else_the_source_holds_is_not_passed_over() {
    says("[[2 0 1]\n [1 0 3]]\n\n[[2 0 1]\n [1 0 3]]", "", "first of several mazes");
    says("a = [[2, 0, 3]]\nb = [[2, 1, 3]]", "", "first of several mazes");
    let file = "{\"maze\": [[0, 0, 1], [1, 0, 0]], \"start\": [0, 1], \"end\": [1, 1]}";
    refuses(file, "", "--start");
    reads(file, "--start 0,1 --goal 1,1", ".S#/#E.");
}

#[test]
fn matlab_ends_a_row_with_a_semicolon_or_a_line() {
    for file in [
        "m = [2 0 1; 1 0 3];",
        "m = [2,0,1;1,0,3]",
        "% a map\nsizes = [1 2 3 4];\nG=[2 0 1;  % top; first\n   1 0 3];\nplot(G)",
        "G = [\n2 0 1\n1 0 3\n];",
        "G = [2 0 1; ...\n     1 0 3];",
        "G = ['S.#'; '#.E'];",
    ] {
        reads(file, "", "S.#/#.E");
    }
    refuses("m = [2 0 1; 1 0];", "", "this row has 2 cells");
}

#[test]
fn of_several_arrays_the_maze_opens() {
    for other in [
        "[[0, 0, 0], [0, 0, 0]]",
        "[[False, False, False], [False, False, False]]",
        "[[-1, -1, -1], [-1, -1, -1]]",
        "[[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]]",
        "['#ffffff', '#000000', '#00ff00']",
        "[[2, 3, 1]]",
    ] {
        let maze = "[[0, 0, 1], [1, 0, 0]]";
        for file in [format!("a = {other}\nb = {maze}"), format!("a = {maze}\nb = {other}")] {
            reads(&file, "", "S.#/#.E");
            assert!(!crate::outcome(file.as_bytes(), "").unwrap().1.contains("several"), "{file}");
        }
    }
    reads("seen = [[0, 0, 0, 0], [0, 0, 0, 0]]\nmaze = \'\'\'\nS.#\n#.E\n\'\'\'", "", "S.#/#.E");
    refuses("seen = [[0, 0, 0], [0, 0, 0]]\nmaze = [[0, 255, 0], [255, 0, 0]]", "", "--wall");
}

#[test]
fn lists_after_an_array_are_coordinates() {
    let file = "[[0, 0, 1], [1, 0, 0]]\n[0, 1]\n[1, 1]";
    refuses(file, "", "--start ROW,COL");
    reads(file, "--start 0,1 --goal 1,1", ".S#/#E.");
}
