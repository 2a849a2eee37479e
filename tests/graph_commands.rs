//! Graphs on the command line, and homework on them.

mod common;

use common::shell::Shell;

#[test]
fn the_commands_call_nodes_by_their_names() {
    let shell = Shell::new();
    let json = shell.run("solve bargains --algo dijkstra --json --show prev").out;
    assert!(json.contains(r#""cost":8,"cheapest":8,"path":["A","C","D","E","F"]"#), "{json}");
    assert!(
        json.contains(r#""prev":{"A":null,"B":"A","C":"A","D":"C","E":"D","F":"E"}"#),
        "{json}"
    );
    assert!(
        shell
            .run("trace campus --json")
            .out
            .starts_with(r#"{"step":1,"cell":"A","distance":0,"enqueued":["B","C"]}"#)
    );
    assert!(
        shell
            .run("trace bargains --algo dijkstra --queue")
            .out
            .contains("C      D:5, D:7*, D:9*, E:9")
    );
    assert!(shell.run("solve one-way --show dist").out.ends_with("F  4\nG  .\nH  .\n"));
    assert_eq!(shell.run("solve one-way --goal G").code, 1);
    shell.write("g.txt", "\"<b>\" -- x 12\n");
    assert_eq!(shell.run("worksheet g.txt --algo dijkstra --goal x -o s.html").code, 0);
    let [sheet, key] =
        ["s.html", "s-key.html"].map(|name| String::from_utf8(shell.read(name)).unwrap());
    assert!(
        sheet.contains("&lt;b&gt;: x")
            && !sheet.contains("<b>")
            && !sheet.contains("x:12")
            && key.contains("x:12")
    );
}

#[test]
fn options_settle_an_ambiguous_file_also_in_a_lesson() {
    let shell = Shell::new();
    shell.write("roads.csv", "u,v\n1st,2nd\n2nd,3rd\n");
    shell.write("matrix.txt", "0 4 999\n999 0 6\n999 999 0\n");
    shell.refuses("solve roads.csv --graph", "--skip-lines 1 if it is a header");
    for (arguments, expected_path) in [
        ("roads.csv --graph-format edges --skip-lines 1 --goal 3rd", r#"["1st","2nd","3rd"]"#),
        ("matrix.txt --graph --wall 999 --goal 2", r#"["0","1","2"]"#),
    ] {
        let ran = shell.run(&format!("solve {arguments} --json"));
        assert!(ran.out.contains(expected_path), "{ran:?}");
    }
    let slide = "[[slide]]\ntitle = 'T'\nmaze = 'roads.csv'\ngraph-format = 'edges'\n";
    shell.write("asks.toml", slide);
    shell.write("opens.toml", format!("{slide}skip-lines = 1\n"));
    assert_eq!(
        ["asks", "opens"].map(|name| shell.run(&format!("lesson {name}.toml")).code),
        [2, 0]
    );
}

#[test]
fn homework_on_a_graph_is_judged_in_any_usual_form() {
    let shell = Shell::new();
    shell.write("numbers.txt", "1 -> 2\n1 -> 3\n2 -> 4\n3 -> 4\n4 -> 5\n5 -> 1\ngoal 5\n");
    for (arguments, output, expected_code) in [
        ("campus - --algo dfs --exact", "ABDGECFH", 0),
        ("campus - --algo dfs --exact", "ACBDGEFH", 1),
        ("campus - --flood", "{'A': 0, 'B': 1, 'C': 1, 'D': 2, 'E': 2, 'F': 2, 'G': 3, 'H': 3}", 0),
    ] {
        assert_eq!(
            shell.pipe(output, &format!("check {arguments}")).code,
            expected_code,
            "{output}"
        );
    }
    let ran = shell.pipe("Path: A C D E F", "check bargains -");
    assert!(ran.code == 1 && ran.out.contains("--algo dijkstra"), "{ran:?}");
    for (graph, algo) in [
        ("campus", "bfs"),
        ("one-way", "dfs"),
        ("numbers.txt", "bfs"),
        ("bargains", "dijkstra"),
        ("towns", "astar"),
        ("towns", "greedy"),
    ] {
        for command in ["trace", "trace --json", "solve --show path"] {
            let own = shell.run(&format!("{command} {graph} --algo {algo}")).out;
            let ran = shell.pipe(&own, &format!("check {graph} - --algo {algo}"));
            assert!(
                ran.code == 0 || graph == "one-way" && command.starts_with("solve"),
                "{own}: {ran:?}"
            );
        }
    }
}
