//! The paragraph at the top of a sheet, which says what to do.

use maud::{Html, html};

use super::page::Sheets;
use crate::graph::Graph;
use crate::maze::Maze;
use crate::search::{Estimate, FrontierKind, Priority};
use crate::world::World;

/// The sentences that differ between a maze and a graph.
struct Sentences {
    what_to_search: String,
    order_of_neighbours: String,
    remarks: Vec<String>,
}

impl Sheets<'_> {
    pub(super) fn instructions(&self, world: &World, last_step: usize) -> Html {
        let (lang, search) = (self.lang, self.algo.description());
        let seeks_goal = self.rules.seeks_goal(world);
        let number_to_write = match (self.rules.components, search.is_weighted()) {
            (true, _) => lang.word_island(),
            (_, true) => lang.word_cost(),
            _ => lang.word_distance(),
        };
        let (own, table) = match world {
            World::Maze(maze) => {
                (self.in_maze(maze, seeks_goal), lang.task_table(last_step, number_to_write))
            }
            World::Graph(graph) => (
                self.in_graph(graph, seeks_goal),
                lang.task_graph_table(last_step, number_to_write),
            ),
        };
        let mut rest = vec![lang.task_rules(search, seeks_goal, self.rules.octile, world)];
        rest.extend(own.remarks);
        rest.push(table);
        html! { (own.what_to_search) " " strong { (own.order_of_neighbours) } " " (lang.join(&rest)) }
    }

    fn in_maze(&self, maze: &Maze, seeks_goal: bool) -> Sentences {
        let (lang, name) = (self.lang, self.lang.title(self.algo));
        let mut what = vec![match (self.rules.components, seeks_goal) {
            (true, _) => lang.task_islands(name),
            (_, true) => lang.task_search(name),
            _ => lang.task_flood(name),
        }];
        if maze.size().floors() > 1 {
            what.push(lang.task_floors());
        }
        let mut remarks = Vec::new();
        if self.rules.octile {
            remarks.push(lang.task_octile());
        }
        if let Some(priority) = self.estimating_priority() {
            let factor = self.rules.inflate.filter(|_| priority == Priority::CostPlusEstimate);
            let times = factor.map_or_default(|it| format!(" × {it}"));
            remarks.push(lang.task_estimate(Estimate::ground(maze, priority), &times));
        }
        let order = self.algo.description().looking_order(self.rules.moves(maze.size()));
        Sentences {
            what_to_search: lang.join(&what),
            order_of_neighbours: lang.task_order(&lang.moves(&order)),
            remarks,
        }
    }

    fn in_graph(&self, graph: &Graph, seeks_goal: bool) -> Sentences {
        let (lang, name) = (self.lang, self.lang.title(self.algo));
        let [starts, goals] = [&graph.starts, graph.goals()]
            .map(|nodes| lang.list(nodes.iter().map(|&node| graph.name(node))));
        let what_to_search = match (self.rules.components, seeks_goal) {
            (true, _) => lang.task_graph_islands(name),
            (_, true) => lang.task_graph(name, &starts, &goals),
            _ => lang.task_graph_flood(name, &starts),
        };
        let is_stack = self.algo.description().frontier == FrontierKind::Stack;
        let order = if is_stack { lang.task_reversed_order() } else { lang.task_listed_order() };
        let estimate = self.estimating_priority().map(|_| lang.task_given_estimate());
        Sentences {
            what_to_search,
            order_of_neighbours: order.into(),
            remarks: Vec::from_iter(estimate),
        }
    }
}
