//! Costs, graphs, the search tree and more kinds of picture, each on three sizes of input.

use std::fmt::Write;
use std::io;
use std::path::Path;
use std::process::Command;

use image::imageops::{FilterType, resize};
use image::{GrayImage, Luma};
use mazewave::maze::{Cell, Kind};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::shared::square;
use super::{PROGRAM, save, scaling_table, time};

const SIDES: [usize; 3] = [127, 401, 1267];

const COMMANDS: [&str; 17] = [
    "solve terrain.txt --algo dijkstra",
    "solve terrain.txt --algo astar",
    "solve terrain.txt --algo astar --octile",
    "solve terrain.txt --algo greedy",
    "solve maze.txt --algo zero-one",
    "solve maze.jpg",
    "solve maze.bmp",
    "solve maze.webp",
    "solve graph.txt --algo astar",
    "solve graph.txt --components",
    "solve graph.json",
    "trace terrain.txt --algo astar",
    "check terrain.txt astar.out --algo astar",
    "check maze.txt table.out",
    "check graph.txt graph.out --algo dijkstra",
    "export terrain.txt --algo astar --tree -o out.png",
    "export graph.txt -o out.png",
];

/// Each node but the first has two edges, to random nodes among the `reach` before it.
fn edges(nodes: usize, reach: usize) -> Vec<(usize, usize, u32)> {
    let mut random = Pcg32::new(nodes as u64, 9);
    let edge = |node: usize| {
        let back = 1 + random.next_u32() as usize % reach.min(node);
        (node - back, node, 1 + random.next_u32() % 9)
    };
    (1..nodes).flat_map(|node| [node; 2]).map(edge).collect()
}

fn as_lines(edges: &[(usize, usize, u32)]) -> String {
    edges.iter().fold(String::new(), |mut text, (from, to, cost)| {
        let _ = writeln!(text, "v{from} -- v{to} {cost}");
        text
    })
}

/// A graph with a node for every ten cells of a maze of this `side`, as edges and as JSON.
fn save_graphs(side: usize, folder: &Path) -> io::Result<()> {
    let nodes = side * side / 10;
    let edges = edges(nodes, side);
    let mut text = as_lines(&edges);
    for node in 0..nodes {
        let _ = writeln!(text, "v{node} at {},{}", node % side, node / side);
    }
    std::fs::write(folder.join("graph.txt"), format!("{text}goal v{}\n", nodes - 1))?;
    let mut mapping = serde_json::json!({});
    for (from, to, cost) in edges {
        mapping[format!("v{from}")][format!("v{to}")] = cost.into();
    }
    std::fs::write(folder.join("graph.json"), mapping.to_string())
}

/// The maze as text, and as pictures with three pixels to a cell's side.
fn save_mazes(side: usize, folder: &Path) {
    save(&square(Kind::Terrain, side, 31), &folder.join("terrain.txt"));
    let maze = square(Kind::Loops, side, 32);
    save(&maze, &folder.join("maze.txt"));
    let width = u32::try_from(side).expect("a side");
    let grey = |x, y| Luma([255 * u8::from(maze.is_open(Cell::new(y as usize, x as usize)))]);
    let picture =
        resize(&GrayImage::from_fn(width, width, grey), 3 * width, 3 * width, FilterType::Nearest);
    for name in ["maze.jpg", "maze.bmp", "maze.webp"] {
        picture.save(folder.join(name)).expect("room on disk");
    }
}

fn save_inputs(side: usize, folder: &Path) -> io::Result<()> {
    save_mazes(side, folder);
    save_graphs(side, folder)?;
    for (name, arguments) in [
        ("astar.out", "trace terrain.txt --algo astar"),
        ("table.out", "solve maze.txt --show dist"),
        ("graph.out", "trace graph.txt --algo dijkstra"),
    ] {
        let ran = Command::new(PROGRAM).args(arguments.split(' ')).current_dir(folder).output()?;
        std::fs::write(folder.join(name), ran.stdout)?;
    }
    Ok(())
}

pub fn measure(folder: &Path) -> io::Result<()> {
    scaling_table(&COMMANDS, SIDES, |side| save_inputs(side, folder), folder)?;
    for nodes in [12, 40, 120] {
        std::fs::write(folder.join("small.txt"), as_lines(&edges(nodes, 6)))?;
        let [millis] = time([(PROGRAM, "export small.txt --size 2560x1440 -o out.png")], folder);
        println!("Laying out and drawing {nodes} nodes: {millis:.0} ms");
    }
    Ok(())
}
