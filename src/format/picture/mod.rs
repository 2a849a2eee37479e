//! Reads a picture of a maze, in four stages: [`ink`] sorts the pixels into dark, light and marks,
//! [`find`] lays cells over them, [`audit`] checks the cells against the pixels, and this file makes
//! the draft.

mod audit;
mod cells;
mod decode;
mod find;
mod ink;
mod marks;
mod measure;
mod outline;
mod plane;
mod shapes;
mod tint;

use image::ImageFormat;

use super::draft::{Draft, Usage};
use super::error::ReadError;
use super::hints::Hints;
use super::reading::{Form, MazeReading};
use crate::maze::{Cell, Size, Tile};
use decode::{decode, is_lossy};
use find::{Found, find};
use ink::Ink;
use marks::Placed;
use tint::Hue;

pub fn read(bytes: &[u8], format: ImageFormat, hints: &Hints) -> Result<Draft<'static>, ReadError> {
    let is_negative = hints.wall.as_deref().is_some_and(|wall| ["light", "white"].contains(&wall));
    let image = decode(bytes, format)?;
    let ink = Ink::new(&image, is_negative, format == ImageFormat::Jpeg);
    let (mut found, may_be_negative) = find(&ink);
    let may_be_negative = may_be_negative && hints.wall.is_none();
    if may_be_negative && !ink.marks.is_empty() {
        // Marks that are too wide for the light parts leave no doubt.
        drop((image, ink, found));
        return read(bytes, format, &Hints { wall: Some("light".into()), ..hints.clone() });
    }
    let may_be_negative = may_be_negative || (hints.wall.is_none() && found.is_in_pieces());
    let picture_doubt =
        audit::check(&mut found, &ink, &image, is_lossy(bytes, format), hints).err();
    let Found { cells, scale, mut marks, mut doors, has_margin } = found;

    // Two arrows or dots of one colour are an entrance and an exit.
    let is_named = |hue: Hue| hints.end_symbols().any(|it| it == hue.name());
    if let [(one, entrance), (other, exit)] = marks[..]
        && one == other
        && !is_named(one)
    {
        (doors, marks) = (vec![entrance, exit], Vec::new());
    }
    let size = Size::new(1, cells.bands[1].len(), cells.bands[0].len())?;
    let walls = if is_negative { "light" } else { "dark" };
    let reading = MazeReading::new(size, Form::Picture(scale), walls.into());
    let doors = doors.into_iter().map(|[col, row]| Cell::new(row, col)).collect();
    let mut draft = Draft {
        doors,
        has_margin,
        may_be_negative,
        picture_doubt,
        ..Draft::new("", cells.tiles.pixels, reading)
    };
    for hue in Hue::ALL {
        put_marks(&mut draft, hue, &marks, hints);
    }
    Ok(draft)
}

/// Puts the `marks` of one `hue` on the draft's tiles, and lists the hue among its symbols.
fn put_marks(draft: &mut Draft, hue: Hue, marks: &[Placed], hints: &Hints) {
    let name = hue.name();
    let tile = hints.apply(hue.tile(), |it| it == name);
    let mut count = 0;
    for &(_, [col, row]) in marks.iter().filter(|&&(own, _)| own == hue) {
        let cell = &mut draft.tiles[draft.reading.size.index(Cell::new(row, col))];
        *cell =
            Tile::with_ends(cell.is_start() || tile.is_start(), cell.is_goal() || tile.is_goal());
        count += 1;
    }
    if count > 0 {
        let is_stray = hue.tile() == Tile::Open && tile == Tile::Open;
        draft.symbols.push(Usage { name: name.into(), first: name, tile, count, is_stray });
    }
}
