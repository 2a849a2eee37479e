//! Reads a lesson: slides in TOML. A slide's settings are the player's own options, so they are
//! handed on as text, each with its line for the message if it proves wrong.

mod markdown;
mod preprocess;
mod script;
mod text;

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail, ensure};
use toml::{Spanned, Value};

pub use markdown::{Markup, Paragraph, Part, plain};
pub use script::{Cue, Press, stepping};

use crate::format::printable;
use crate::words::Lang;

/// Each by its name. The default is the first.
pub const BUILT_INS: [(&str, &str); 2] = [
    ("bfs", include_str!("../../mazes/lesson.toml")),
    ("costs", include_str!("../../mazes/lesson-costs.toml")),
];
/// A larger file is refused. No lesson comes near it, even with its mazes inline.
pub const MOST_BYTES: usize = 16 << 20;

/// The keys of a slide that are not options of the player.
pub const OWN_KEYS: [&str; 6] = ["title", "text", "body", "notes", "script", "maze"];

/// What stands above a maze, or in place of one. All its text is safe to print.
#[derive(Clone, Debug, Default)]
pub struct Slide {
    pub title: String,
    /// The first shows at once, and the clicker reveals the others.
    pub parts: Vec<Part>,
    /// Lines for the teacher, which are never drawn.
    pub notes: Vec<String>,
    pub shows_maze: bool,
    /// Only the slides of a lesson have one.
    pub script: Option<Vec<Press>>,
}

impl Slide {
    /// Makes sure that the script reveals every part. A slide's own script is followed by a press
    /// for each part that it leaves out. A slide with none reveals its parts, and then follows
    /// `default`.
    pub fn complete_script(&mut self, default: Vec<Press>) {
        let own = self.script.take();
        let reveals = own.iter().flatten().flatten().filter(|&cue| *cue == Cue::Reveal).count();
        let missing = vec![vec![Cue::Reveal]; self.parts.len().saturating_sub(1 + reveals)];
        self.script = Some(match own {
            Some(own) => [own, missing].concat(),
            None => [missing, default].concat(),
        });
    }
}

/// A slide as it is written.
pub struct SlideSource {
    pub slide: Slide,
    pub maze: Option<MazeSource>,
    pub settings: Vec<Setting>,
    pub line: usize,
}

pub struct MazeSource {
    /// Several lines are the maze itself, and one is its name.
    pub text: String,
    /// The lines of the lesson on which it begins and ends.
    pub first_line: usize,
    last_line: usize,
}

impl MazeSource {
    #[must_use]
    pub fn is_inline(&self) -> bool {
        self.text.contains('\n')
    }

    /// The line of the lesson that holds this `line` of an inline maze.
    #[must_use]
    pub fn line_in_lesson(&self, line: usize) -> Option<usize> {
        // It counts from the end, since TOML drops a line break right after the opening quotes.
        let from_end = self.text.split('\n').count().checked_sub(line)?;
        self.last_line.checked_sub(from_end).filter(|_| self.is_inline())
    }
}

pub struct Setting {
    pub key: String,
    pub value: SettingValue,
    pub line: usize,
}

pub enum SettingValue {
    Switch(bool),
    /// One, or several if the option is to be repeated.
    Texts(Vec<String>),
}

type Table = BTreeMap<String, Spanned<Value>>;

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    slide: Vec<Spanned<Table>>,
}

/// The slides of a lesson, of which there is at least one, with their prose in `lang`.
///
/// # Errors
/// If `bytes` are no lesson. The message names the line.
pub fn parse(bytes: &[u8], lang: Lang) -> Result<Vec<SlideSource>> {
    let text = text::decode(bytes)?;
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let line_at = |offset| line_ends.partition_point(|&end| end < offset) + 1;
    let file: File = toml::from_str(&text).map_err(|error| {
        let line = line_at(error.span().map_or(0, |span| span.start));
        let remedy = remedy(text.lines().nth(line - 1).unwrap_or_default());
        anyhow!("line {line}: {}", remedy.unwrap_or(error.message()))
    })?;
    if file.slide.is_empty() {
        bail!("there is no [[slide]]; `mazewave lesson --print` shows a lesson to start from");
    }
    file.slide.iter().map(|table| read_slide(table, lang, line_at)).collect()
}

/// For the usual slips in a line that is not TOML.
fn remedy(line: &str) -> Option<&'static str> {
    if line.trim() == "[slide]" {
        Some("begin each slide with [[slide]], in double brackets")
    } else if line.contains(['“', '”', '‘', '’']) {
        Some("write straight quotes round a value, not curly ones")
    } else {
        None
    }
}

/// `line_at` gives the line of the file that holds a byte.
fn read_slide(
    table: &Spanned<Table>,
    lang: Lang,
    line_at: impl Fn(usize) -> usize,
) -> Result<SlideSource> {
    let (keys, line) = (table.get_ref(), line_at(table.span().start));
    let line_of = |value: &Spanned<Value>| line_at(value.span().start);
    let at = |value: &Spanned<Value>| format!("line {}", line_of(value));
    let prose = |key| {
        let read =
            |value| text::in_language(Spanned::get_ref(value), lang).with_context(|| at(value));
        keys.get(key).map(read).transpose()
    };
    let title = prose("title")?.with_context(|| format!("line {line}: the slide has no title"))?;
    let mut parts = markdown::parse(prose("body")?.unwrap_or_default());
    // The plain `text` comes before the `body`.
    parts[0].splice(..0, plain(text::one_line(prose("text")?.unwrap_or_default())));
    let notes = prose("notes")?.unwrap_or_default().trim().lines().map(|it| printable(it.trim()));

    let maze = keys.get("maze");
    let script = keys
        .get("script")
        .map(|value| read_script(value.get_ref(), maze.is_some()).with_context(|| at(value)));
    let slide = Slide {
        title: text::one_line(title),
        parts,
        notes: notes.collect(),
        shows_maze: maze.is_some(),
        script: script.transpose()?,
    };
    let maze = maze.map(|value| read_maze(value, &line_at)).transpose()?;

    let setting = |(key, value): (&String, &Spanned<Value>)| Setting {
        key: key.clone(),
        line: line_of(value),
        value: match value.get_ref() {
            &Value::Boolean(on) => SettingValue::Switch(on),
            other => SettingValue::Texts(texts(other)),
        },
    };
    let others = keys.iter().filter(|(key, _)| !OWN_KEYS.contains(&key.as_str()));
    Ok(SlideSource { slide, maze, settings: others.map(setting).collect(), line })
}

fn read_maze(value: &Spanned<Value>, line_at: impl Fn(usize) -> usize) -> Result<MazeSource> {
    let (first_line, last_line) = (line_at(value.span().start), line_at(value.span().end));
    let Some(text) = value.get_ref().as_str() else {
        bail!("line {first_line}: write the maze's name, or its rows, in quotes");
    };
    Ok(MazeSource { text: text.into(), first_line, last_line })
}

fn read_script(value: &Value, has_maze: bool) -> Result<Vec<Press>> {
    let script = script::parse(&texts(value))?;
    let only_reveals = script.iter().flatten().all(|cue| *cue == Cue::Reveal);
    ensure!(has_maze || only_reveals, "with no maze, a script can only reveal");
    Ok(script)
}

/// `value` as it would be typed on the command line. A list is several values, but a list of
/// numbers is one cell.
fn texts(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => vec![text.clone()],
        Value::Array(items) if !items.first().is_some_and(Value::is_integer) => {
            items.iter().flat_map(texts).collect()
        }
        other => vec![other.to_string()],
    }
}
