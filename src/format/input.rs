//! Takes in the bytes, within the limit, and tells a picture from text.

use std::borrow::Cow;
use std::io::Read;

use image::ImageFormat;

use super::error::Fault;

/// The most input that is read.
pub const MAX_BYTES: usize = 512 << 20;

/// So much is read first, to refuse an endless stream of noise at once.
const HEAD: usize = 8 << 10;

pub fn load(input: impl Read) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    let mut input = input.take(HEAD as u64);
    if input.read_to_end(&mut bytes)? < HEAD {
        return Ok(bytes);
    }
    if picture_format(&bytes).is_none() {
        // This fails if the head is binary data.
        decode(&bytes)?;
    }
    input.set_limit((MAX_BYTES - HEAD) as u64);
    input.read_to_end(&mut bytes)?;
    // The byte past the limit goes elsewhere, or the buffer would double to hold it.
    input.set_limit(1);
    if bytes.len() == MAX_BYTES && input.read_to_end(&mut Vec::new())? > 0 {
        return Err(Fault::TooManyBytes);
    }
    Ok(bytes)
}

pub fn picture_format(bytes: &[u8]) -> Option<ImageFormat> {
    // A title may begin with "BM" as a BMP file does, but text has no zero byte.
    let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
    format.filter(|_| is_binary(bytes))
}

fn is_binary(bytes: &[u8]) -> bool {
    bytes.iter().take(HEAD).any(|&byte| byte == 0)
}

/// UTF-8, or UTF-16 if a byte-order mark says so.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    // Replacing stray bytes takes three times the room, which a huge input cannot be given.
    let is_huge = bytes.len() > MAX_BYTES / 2;
    let is_utf16 = matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    if is_huge && !is_utf16 {
        str::from_utf8(bytes).map_err(|_| Fault::Binary)?;
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if is_binary(text.as_bytes()) { Err(Fault::Binary) } else { Ok(text) }
}
