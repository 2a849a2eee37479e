//! Decodes an image file, and refuses one that is too large or incomplete.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use memchr::memmem;

use crate::format::error::{Fault, ReadError, printable};
use crate::format::lines::head;
use crate::format::picture_doubt::PictureDoubt;
use crate::maze::{MAX_CELLS, Size};

pub fn decode(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage, ReadError> {
    /// Four channels of 16 bits.
    const MAX_BYTES_PER_PIXEL: u64 = 8;
    /// The maximum length in bytes of the quoted decoder message.
    const MAX_MESSAGE_BYTES: usize = 80;
    let to_fault = |error: ImageError| match error {
        ImageError::Limits(_) => Fault::TooManyCells,
        _ => Fault::Picture(printable(head(error.to_string().trim(), MAX_MESSAGE_BYTES))),
    };
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_CELLS as u64 * MAX_BYTES_PER_PIXEL);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(to_fault)?;
    let (width, height) = decoder.dimensions();
    // This refuses a picture that is too large, before its pixels take any memory.
    Size::new(1, height as usize, width as usize)?;
    let orientation = decoder.orientation().map_err(to_fault)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(to_fault)?;
    if format == ImageFormat::Jpeg && (!has_jpeg_end_marker(bytes) || ends_in_padding(&image)) {
        return Err(Fault::PictureDoubt(PictureDoubt::Truncated).into());
    }
    image.apply_orientation(orientation);
    Ok(image)
}

/// Whether compression may have changed the colours of pixels.
pub fn is_lossy(bytes: &[u8], format: ImageFormat) -> bool {
    format == ImageFormat::Jpeg
        || (format == ImageFormat::WebP && memmem::find(bytes, b"VP8L").is_none())
}

/// Whether an end-of-image marker follows the first scan. The decoder pads a truncated scan without an
/// error. The segments before it are skipped, since a thumbnail has an end marker of its own.
fn has_jpeg_end_marker(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    const END_OF_IMAGE: [u8; 2] = [0xFF, 0xD9];
    let mut rest = bytes.get(2..).unwrap_or_default();
    loop {
        let skipped_bytes = match *rest {
            [] | [0xFF, START_OF_SCAN, ..] => return memmem::find(rest, &END_OF_IMAGE).is_some(),
            [0xFF, 0xC0..=0xFE, high, low, ..] => 2 + usize::from(u16::from_be_bytes([high, low])),
            // Padding between segments.
            _ => 1,
        };
        rest = rest.get(skipped_bytes..).unwrap_or_default();
    }
}

/// Whether `image` ends, but does not begin, with a row of the grey that replaces missing JPEG data.
fn ends_in_padding(image: &DynamicImage) -> bool {
    const PADDING: u8 = 128;
    let row_bytes = image.width() as usize * usize::from(image.color().bytes_per_pixel());
    let mut rows = image.as_bytes().chunks(row_bytes.max(1));
    let is_padding = |row: &[u8]| row.iter().all(|&byte| byte == PADDING);
    !rows.next().is_some_and(is_padding) && rows.next_back().is_some_and(is_padding)
}
