//! Why the pixels of a picture do not clearly support one reading.

use crate::maze::Cell;

/// Each `pixel` is an x and a y coordinate, as image editors show them.
#[derive(Clone, Copy, Debug)]
pub enum PictureDoubt {
    /// The file ends before the image does.
    Truncated,
    /// The image is lossy, and too small for its grid to be recovered.
    LowResolution,
    /// An end is not marked, and compression or a drawn path may hide its mark.
    LostMark,
    /// A passage may be open or closed.
    Passage { pixel: [usize; 2] },
    /// A blob is neither wall, floor nor a known mark.
    Blob { pixel: [usize; 2], cell: Cell },
}
