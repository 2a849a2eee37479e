//! The options that several commands share.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum, ValueHint};
use strum::{EnumMessage, VariantArray};

use crate::check::{AnswerKind, Asked};
use crate::format::{GraphFormat, Hints, Place};
use crate::maze::Order;
use crate::search::{Algo, Rules};
use crate::terminal::detect_depth;
use crate::ui::{Chrome, Depth, Theme, View};
use crate::words::Lang;
use crate::world::World;

/// Parses the name of one of `choices`. In `--help`, each is explained by its doc comment.
pub fn one_of<T>(choices: impl IntoIterator<Item = T>) -> impl TypedValueParser<Value = T>
where
    T: Copy + EnumMessage + Into<&'static str> + Send + Sync + 'static,
{
    let choices: Vec<T> = choices.into_iter().collect();
    let listed = |&choice: &T| {
        PossibleValue::new(choice.into())
            .help(clap::builder::Resettable::from(choice.get_documentation().map(Into::into)))
    };
    PossibleValuesParser::new(choices.iter().map(listed)).try_map(move |name| {
        let is_named = |&choice: &T| name.eq_ignore_ascii_case(choice.into());
        choices.iter().copied().find(is_named).ok_or("not one of the choices")
    })
}

/// Parses the name of any variant of `T`.
pub fn variant<T>() -> impl TypedValueParser<Value = T>
where
    T: Copy + EnumMessage + Into<&'static str> + Send + Sync + VariantArray,
{
    one_of(T::VARIANTS.iter().copied())
}

pub fn speed(text: &str) -> Result<f64, &'static str> {
    let speed = text.parse().ok().filter(|speed| (0.01..=1e9).contains(speed));
    speed.ok_or("write a number of steps a second from 0.01 to 1000000000, such as 4")
}

fn factor(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|factor| (0.0..=1000.0).contains(factor))
        .ok_or("write a number from 0 to 1000, such as 1.5")
}

/// The maze of a command.
#[derive(Debug, Args)]
pub struct MazeArg {
    /// A maze or a graph: a file, - for standard input, or a built-in one
    #[arg(value_name = "MAZE", value_hint = ValueHint::FilePath)]
    pub path: PathBuf,
}

#[derive(Clone, Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Search")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of the command line")]
pub struct SearchArgs {
    /// The search, or two to compare [default: bfs]
    #[arg(long, value_name = "A[,B]", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(Algo::choices()))]
    pub algo: Vec<Algo>,
    /// The order of up, down, left and right, or two to compare [default: udlr]
    #[arg(long, value_name = "A[,B]", value_delimiter = ',')]
    pub order: Vec<Order>,
    /// Move diagonally too
    #[arg(long)]
    pub diagonal: bool,
    /// Move diagonally at √2 times the cost, and cut no corner
    #[arg(long, conflicts_with = "diagonal")]
    pub octile: bool,
    /// Multiply A*'s estimate, which is otherwise never too high
    #[arg(long, value_name = "FACTOR", value_parser = factor)]
    pub inflate: Option<f64>,
    /// Count the islands: start again at each cell that has not been reached
    #[arg(long)]
    pub components: bool,
    /// Ignore the goals, and visit all that can be reached
    #[arg(long)]
    pub flood: bool,
    /// Start at this cell (row,column from 0), symbol, colour or node; may be repeated
    #[arg(
        long,
        value_name = "[F,]R,C|SYMBOL",
        allow_negative_numbers = true,
        help_heading = "Maze"
    )]
    pub start: Vec<Place>,
    /// End at this cell (row,column from 0), symbol, colour or node; may be repeated
    #[arg(
        long,
        value_name = "[F,]R,C|SYMBOL",
        allow_negative_numbers = true,
        help_heading = "Maze"
    )]
    pub goal: Vec<Place>,
    /// The symbols that are walls; for a picture, dark or light; in a matrix, the value for no edge
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true, help_heading = "Maze")]
    pub wall: Option<String>,
    /// The numbers are the costs of entering cells
    #[arg(long, help_heading = "Maze")]
    pub costs: bool,
    /// Cut the rows into this many floors
    #[arg(long, value_name = "N", help_heading = "Maze")]
    pub floors: Option<usize>,
    /// The file is a graph: rows of edges such as 1 2 7, or an adjacency matrix
    #[arg(long, conflicts_with = "floors", help_heading = "Maze")]
    pub graph: bool,
    /// The file is a graph whose edges go one way
    #[arg(long, conflicts_with = "floors", help_heading = "Maze")]
    pub directed: bool,
    /// The file is a graph in this form
    #[arg(long, value_name = "FORM", conflicts_with = "floors", help_heading = "Maze")]
    #[arg(ignore_case = true, value_parser = variant::<GraphFormat>())]
    pub graph_format: Option<GraphFormat>,
    /// Ignore the first N lines of a graph file; 0 says that its first row is an edge
    #[arg(long, value_name = "N", help_heading = "Maze")]
    pub skip_lines: Option<usize>,
}

/// How a student's output is judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Args)]
pub struct JudgeArgs {
    /// The student's program must try neighbours in the order of --order
    #[arg(long)]
    pub exact: bool,
    /// The student's output gives the column before the row
    #[arg(long)]
    pub xy: bool,
    #[command(flatten)]
    pub declared: AnswerArg,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Args)]
pub struct AnswerArg {
    /// Judge only the last non-blank line, which is this answer or says that there is no path
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = variant::<AnswerKind>())]
    pub answer: Option<AnswerKind>,
}

impl AnswerArg {
    /// # Errors
    /// If the task has no answer of the declared kind.
    pub fn check(self, asked: Asked, seeks_goal: bool, is_graph: bool) -> Result<()> {
        let fits = |kind: AnswerKind| {
            kind.applies_to(asked)
                && (seeks_goal || !kind.needs_goal())
                && !(is_graph && kind == AnswerKind::Moves)
        };
        if let Some(kind) = self.answer.filter(|&kind| !fits(kind)) {
            let fitting: Vec<&str> =
                AnswerKind::VARIANTS.iter().filter(|&&kind| fits(kind)).map(Into::into).collect();
            bail!(
                "--answer {} does not fit this task, whose answers are: {}; \
                 set the task with --algo, --components or --goal",
                <&str>::from(kind),
                fitting.join(", ")
            );
        }
        Ok(())
    }
}

impl SearchArgs {
    pub fn rules(&self) -> Rules {
        let Self { diagonal, octile, components, flood, .. } = *self;
        let inflate = self.inflate.filter(|factor| factor.total_cmp(&1.0).is_ne());
        Rules {
            order: self.order.first().copied().unwrap_or_default(),
            diagonal,
            octile,
            components,
            inflate,
            flood,
            ..Rules::default()
        }
    }

    /// # Errors
    /// If the options ask for what no search can do, or one of `algos` cannot search `world`.
    pub fn check(&self, algos: &[Algo], world: &World, lang: Lang) -> Result<()> {
        ensure!(
            self.inflate.is_none() || algos.contains(&Algo::Astar),
            "--inflate is for --algo astar"
        );
        let of_a_grid = [
            (self.diagonal, "--diagonal"),
            (self.octile, "--octile"),
            (!self.order.is_empty(), "--order"),
        ];
        if let Some((_, flag)) =
            of_a_grid.into_iter().find(|&(is_given, _)| is_given && world.graph().is_some())
        {
            bail!(lang.flag_needs_a_grid(flag));
        }
        if let Some(need) = algos.iter().find_map(|algo| algo.unmet_need(world, &self.rules())) {
            bail!(lang.how_to_meet(need));
        }
        Ok(())
    }

    pub fn hints(&self) -> Hints {
        let Self { wall, costs, floors, start, goal, graph, directed, components, .. } =
            self.clone();
        // An island is all that hangs together, whichever way its edges point.
        Hints {
            graph: graph || directed || self.graph_format.is_some(),
            graph_format: self.graph_format,
            skip_lines: self.skip_lines,
            directed,
            undirected: components,
            wall,
            costs,
            floors,
            starts: start,
            goals: goal,
        }
    }
}

#[derive(Clone, Copy, Debug, Args)]
#[command(next_help_heading = "Display")]
pub struct DisplayArgs {
    /// The language [default: the locale's]
    #[arg(long, global = true, ignore_case = true, value_parser = variant::<Lang>())]
    lang: Option<Lang>,
    /// The player's colours
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: Colours,
    /// Draw with no blocks, arrows or box lines
    #[arg(long, global = true)]
    pub ascii: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Colours {
    Auto,
    Always,
    #[value(alias = "none")]
    Never,
    #[value(name = "16")]
    Sixteen,
    #[value(name = "256")]
    Indexed,
    Truecolor,
}

impl DisplayArgs {
    pub fn lang(self) -> Lang {
        self.lang.unwrap_or_else(Lang::from_environment)
    }

    pub fn view(self) -> View {
        let depth = match self.color {
            Colours::Auto => detect_depth(),
            Colours::Always => detect_depth().max(Depth::Sixteen),
            Colours::Never => Depth::None,
            Colours::Sixteen => Depth::Sixteen,
            Colours::Indexed => Depth::Indexed,
            Colours::Truecolor => Depth::Rgb,
        };
        View { theme: Theme { depth, ascii: self.ascii }, chrome: Chrome::Player }
    }
}
