//! The last look at a draft. Every line and every symbol must be explained, and the legend must be
//! believable. A doubt becomes an error that names the flag which settles it.

use regex_lite::Regex;

use super::draft::{Draft, Usage};
use super::error::{Fault, Other, Quote, ReadError};
use super::hints::{End, Hints, Place};
use super::lines::head;
use super::reading::{Form, Scale};
use crate::maze::{Cell, Tile};

/// A symbol that is seen at most this often may mark a start or a goal.
const FEW: usize = 2;
/// An entrance and an exit.
const DOORS: usize = 2;
/// An outer wall has gaps in at most one cell of so many.
const CELLS_PER_GAP: usize = 10;
/// So many bytes of the code on each side of an array are searched for coordinates.
const LONGEST_CODE: usize = 1 << 16;
/// A grid of digits with just so many columns is more likely a list of edges.
const ENDS_OF_AN_EDGE: usize = 2;

pub fn check(draft: &Draft, hints: &Hints) -> Result<(), ReadError> {
    if hints.floors.is_none() {
        blocks_are_one_maze(draft)?;
    }
    lines_are_explained(draft, hints)?;
    let size = draft.reading.size;
    if let Some(floors) = hints.floors.filter(|&floors| floors != size.floors()) {
        return Err(Fault::Floors { floors, size }.into());
    }
    let is_picture = matches!(draft.reading.form, Form::Picture(_));
    if draft.may_be_negative || (is_picture && hints.wall.is_none() && is_inside_out(draft)) {
        return Err(Fault::MaybeLightWalls.into());
    }
    if let Some(doubt) = draft.picture_doubt {
        return Err(Fault::PictureDoubt(doubt).into());
    }
    if hints.wall.is_none() {
        marks_are_believable(draft, hints)?;
        ones_are_walls(draft, hints)?;
    }
    symbols_are_explained(draft, hints)
}

/// No skipped line is a row, or says where to start.
fn lines_are_explained(draft: &Draft, hints: &Hints) -> Result<(), ReadError> {
    // A doubtful row may be why the header does not fit, so it is reported first.
    let doubts = draft.notes.iter().filter_map(|note| note.doubt(draft.text));
    let is_wrong_size = |doubt: &ReadError| matches!(*doubt.fault, Fault::WrongSize { .. });
    if let Some(doubt) = doubts.min_by_key(is_wrong_size) {
        return Err(doubt);
    }
    // More skipped lines than rows, and nothing maze-like: this is prose with a rule in it.
    let (size, form) = (draft.reading.size, draft.reading.form);
    let is_featureless = draft.symbols.is_empty()
        && hints.starts.is_empty()
        && (size.rows() == 1 || !draft.tiles.contains(&Tile::Wall));
    if draft.notes.len() > size.rows()
        && is_featureless
        && matches!(form, Form::Characters | Form::Digits)
    {
        let line = draft.notes[0].line.text;
        return Err(Fault::NoGrid(Quote::new(line)).at(draft.text, line));
    }
    if !hints.starts.is_empty() {
        return Ok(());
    }
    // Online judges count from 0 or from 1, and in either order, so coordinates are never guessed.
    for note in &draft.notes {
        let line = note.line.text.trim();
        if note.numbers().is_some() {
            let fault = Fault::MaybeCoordinates { found: Quote::new(line), size };
            return Err(fault.at(draft.text, line));
        }
        if !draft.has(End::Start, hints)
            && let Some(part) = named_end(line)
        {
            return Err(Fault::Coordinates(Quote::new(part)).at(draft.text, part));
        }
    }
    Ok(())
}

/// The first name of a start or a goal that two numbers follow, as in `start = (0, 1)`.
fn named_end(note: &str) -> Option<&str> {
    const NAME: &str = r"(\b|_)(start|source|src|entr|goal|end|exit|target|dest)[a-z]*|起点|终点";
    /// What may stand before each number, as in `start_pos = new Point(x=0, y=1)`.
    const GAP: &str = r"([\W_]|x|y|r|c|row|col|column|pos|at|is|int|new|point|start|goal|end)*";
    // A pattern takes time to compile, and most notes are titles without even two digits.
    note.matches(|it: char| it.is_ascii_digit()).nth(1)?;
    let pattern = Regex::new(&format!(r"(?i)({NAME}){GAP}\d+\D{GAP}\d+[\])}}]?")).ok()?;
    Some(pattern.find(head(note, LONGEST_CODE))?.as_str())
}

/// Refuses blank lines that may separate floors or mazes.
fn blocks_are_one_maze(draft: &Draft) -> Result<(), ReadError> {
    let size = draft.reading.size;
    if draft.breaks.is_empty() {
        return Ok(());
    }
    let blocks = draft.breaks.len() + 1;
    // Equal blocks have their nth break n blocks down.
    let is_evenly_cut =
        draft.breaks.iter().zip(1..).all(|(&(row, _), nth)| row * blocks == nth * size.rows());
    if size.rows() > blocks && is_evenly_cut {
        return Err(Fault::MaybeFloors(blocks).into());
    }
    let starts = Tile::ends(&draft.tiles).filter(|(_, tile)| tile.is_start());
    let start_rows: Vec<usize> = starts.map(|(index, _)| size.cell(index as usize).row).collect();
    let is_outer_wall = |row: usize| {
        // Of two mazes the narrower was padded with open cells, which are left out here.
        let row = &draft.tiles[row * size.cols()..][..size.cols()];
        let width = row.iter().rposition(|&tile| tile == Tile::Wall).map_or(0, |last| last + 1);
        let gaps = row[..width].iter().filter(|&&tile| tile != Tile::Wall).count();
        width > 2 * gaps + 1 && gaps <= DOORS
    };
    let separates_mazes = |&&(row, _): &&(usize, &str)| {
        let separates_starts = start_rows.first().is_some_and(|&first| first < row)
            && start_rows.last().is_some_and(|&last| last >= row);
        separates_starts || (is_outer_wall(row - 1) && is_outer_wall(row))
    };
    match draft.breaks.iter().find(separates_mazes) {
        Some((_, line)) => Err(Fault::MaybeTwoMazes.at(draft.text, line)),
        None => Ok(()),
    }
}

/// The marks are not so many that they must be walls, costs or the numbers of nodes.
fn marks_are_believable(draft: &Draft, hints: &Hints) -> Result<(), ReadError> {
    // Whatever mazewave saves must open again, and it writes only S, E and &.
    let is_doubted = |usage: &&Usage| usage.tile.is_end() && !"SE&".contains(&usage.name);
    let marks: Vec<&Usage> = draft.symbols.iter().filter(is_doubted).collect();
    let count: usize = marks.iter().map(|usage| usage.count).sum();
    let Some(commonest) = marks.iter().max_by_key(|usage| usage.count) else { return Ok(()) };
    let is_named = hints.end_symbols().any(|it| it == commonest.name);
    if count <= FEW || is_named || matches!(draft.reading.form, Form::Picture(_)) {
        return Ok(());
    }
    let size = draft.reading.size;
    let is_digits = draft.reading.walls == "1";
    let lacks_zeros = is_digits && !draft.tiles.contains(&Tile::Open);
    let lacks_ones = is_digits && !draft.tiles.contains(&Tile::Wall);
    if marks.len() > 1 && is_digits && size.cols() == ENDS_OF_AN_EDGE {
        return Err(Fault::Other(Other::Graph).into());
    }
    if marks.len() > 1 && lacks_zeros {
        return Err(Fault::Other(Other::Costs).into());
    }
    let on_ring = size.ring().filter(|&cell| draft.tiles[size.index(cell)] == commonest.tile);
    let fills_ring = on_ring.count() * 2 > size.ring().count();
    let replaces_ones = draft.symbols.len() == 1 && lacks_ones;
    if fills_ring || lacks_zeros || replaces_ones {
        let end = if commonest.tile.is_start() { End::Start } else { End::Goal };
        return Err(Fault::MaybeWall { symbol: commonest.name.clone(), end }.into());
    }
    Ok(())
}

/// Refuses a grid of digits in which 1 may mean open. Some online judges use 1 that way, and
/// their paths run from corner to corner.
fn ones_are_walls(draft: &Draft, hints: &Hints) -> Result<(), ReadError> {
    let [has_start, has_goal] = End::BOTH.map(|end| draft.has(end, hints));
    // Coordinates settle it, since they are refused if they fall on a wall.
    let has_coordinates =
        hints.starts.iter().chain(&hints.goals).any(|place| matches!(place, Place::At(_)));
    let is_settled = (has_start && has_goal) || has_coordinates;
    if draft.reading.walls != "1" || is_settled {
        return Ok(());
    }
    let size = draft.reading.size;
    let is_wall = |tile: Option<&Tile>| tile == Some(&Tile::Wall);
    let is_on_edge = |at: usize, length: usize| at == 0 || at + 1 == length;
    let has_open_corner = draft
        .gaps()
        .any(|gap| is_on_edge(gap.row, size.rows()) && is_on_edge(gap.col, size.cols()));
    let gaps = draft.gaps().count();
    let is_doubtful = if !has_start && !has_goal {
        let has_one_in_corner = is_wall(draft.tiles.first()) || is_wall(draft.tiles.last());
        has_one_in_corner && (has_open_corner || !matches!(gaps, 0 | DOORS))
    } else {
        let most_gaps = DOORS.max(size.ring().count() / CELLS_PER_GAP);
        is_wall(draft.tiles.first()) && (has_open_corner || gaps > most_gaps)
    };
    let has_twos = draft.symbols.iter().any(|usage| usage.name == "2");
    if is_doubtful || is_inside_out(draft) {
        Err(Fault::MaybeOnesOpen { has_twos }.into())
    } else {
        Ok(())
    }
}

/// Whether the walls lie just where a maze of rooms has its corridors: on every room and many of
/// the ways between, and on no post.
fn is_inside_out(draft: &Draft) -> bool {
    /// Three rooms a side.
    const LEAST_SIDE: usize = 7;
    let size = draft.reading.size;
    let is_inverted = |(cell, &tile): (Cell, &Tile)| match (cell.row % 2, cell.col % 2) {
        // A room.
        (1, 1) => tile != Tile::Open,
        // A post.
        (0, 0) => tile != Tile::Wall,
        _ => true,
    };
    let fits_rooms = |side: usize| side % 2 == 1 && side >= LEAST_SIDE;
    if !fits_rooms(size.rows())
        || !fits_rooms(size.cols())
        || !size.cells().zip(&draft.tiles).all(is_inverted)
    {
        return false;
    }
    // Joining all the rooms takes about one way for each. Half as many show that they are joined.
    let rooms = (size.rows() / 2) * (size.cols() / 2);
    let walls = draft.tiles.iter().filter(|&&tile| tile == Tile::Wall).count();
    walls > rooms + rooms / 2
}

/// Each end has one kind of mark, and no end is assumed while a stray symbol may be that end.
pub fn symbols_are_explained(draft: &Draft, hints: &Hints) -> Result<(), ReadError> {
    let quote = |usage: &Usage| Quote::new(&usage.name);
    for end in End::BOTH {
        let marks = || draft.symbols.iter().filter(|usage| end.is_on(usage.tile));
        if let Some(name) = hints.symbols(end).find(|&name| marks().all(|it| it.name != name)) {
            return Err(Fault::NoSuchSymbol { found: Quote::new(name), end }.into());
        }
        let mut kinds = marks().filter(|usage| usage.tile != Tile::StartAndGoal);
        if let Some(one) = kinds.next().filter(|_| hints.places(end).is_empty())
            && let Some(other) = kinds.find(|other| !other.name.eq_ignore_ascii_case(&one.name))
        {
            let kinds = [quote(one), quote(other)];
            return Err(Fault::TwoKinds { kinds, end }.at(draft.text, other.first));
        }
    }
    let missing = End::BOTH.into_iter().find(|&end| !draft.has(end, hints));
    let Some(end) = missing.filter(|_| hints.starts.is_empty()) else { return Ok(()) };
    if let Some(stray) = draft.symbols.iter().find(|usage| usage.is_stray && usage.count <= FEW) {
        return Err(Fault::MaybeEnd { found: quote(stray), end }.at(draft.text, stray.first));
    }
    // Corners can stand in for the ends of a closed rectangle, but of no other shape.
    let lacks_doors = match (draft.doors.len(), draft.has(End::Goal, hints)) {
        (DOORS, _) | (1, true) => false,
        (0 | 1, _) => draft.reading.form == Form::Picture(Scale::Outlined),
        _ => draft.has_margin,
    };
    if end == End::Start && lacks_doors {
        return Err(Fault::NoEntrance(draft.reading.size).into());
    }
    Ok(())
}
