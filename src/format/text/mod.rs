//! The readers of text, one for each form: [`rows`], [`array`], [`lattice`], [`pyamaze`] and
//! [`costs`]. The first two split lines into [`symbols`], [`vote`] on a [`legend`], and fill a
//! [`grid`].

mod array;
mod brackets;
pub mod costs;
mod grid;
mod lattice;
mod legend;
mod line_kind;
mod notation;
mod notes;
mod numbering;
mod numbers;
mod pyamaze;
mod rows;
mod style;
mod symbols;
mod vote;

pub use symbols::words;

use crate::format::draft::Draft;
use crate::format::error::ReadError;
use crate::format::hints::Hints;

/// Each reader says whether the text is its own, so that its errors are never hidden.
pub fn read<'a>(text: &'a str, hints: &'a Hints) -> Result<Draft<'a>, ReadError> {
    pyamaze::read(text)
        .or_else(|| lattice::read(text, hints))
        .or_else(|| array::read(text, hints))
        .unwrap_or_else(|| rows::read(text, hints))
}
