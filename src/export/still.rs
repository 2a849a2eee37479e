//! Writes one frame as a PNG, and recognises the PNG of a slide so that only such a file is replaced.

use std::io::{self, Cursor, Write};

use ratatui::buffer::Buffer;
use strum::VariantArray;

use super::Design;
use super::font::FULL;
use super::raster::Page;
use super::screen::Screen;
use crate::app::App;
use crate::ui::{changes, mix};

/// The keyword of the text chunk that records the [`PngKind`].
const KEYWORD: &str = "Software";

#[derive(Clone, Copy)]
pub enum PngKind {
    Step,
    Slide,
}

impl PngKind {
    const fn tag(self) -> &'static str {
        match self {
            Self::Step => "mazewave",
            Self::Slide => "mazewave lesson",
        }
    }
}

/// Writes the current frame of `app`.
///
/// # Errors
/// If `out` fails.
pub fn write_png(app: &App, design: Design, kind: PngKind, out: impl Write) -> io::Result<()> {
    let mut screen = Screen::new(app, design);
    let (buffer, whole) = (screen.draw(app), design.pixels.rect());
    let mut pixels = vec![design.page.paper(); whole.area() as usize];
    let changes: Vec<_> = changes(&Buffer::empty(buffer.area), &buffer).collect();
    screen.raster.paint(&changes, whole, &mut pixels, |colour| colour);
    let mut encoder = png::Encoder::new(out, whole.width.into(), whole.height.into());
    encoder.set_color(png::ColorType::Rgb);
    encoder.add_text_chunk(KEYWORD.into(), kind.tag().into())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    Ok(writer.finish()?)
}

/// Whether `content` is a slide that mazewave exported.
#[must_use]
pub fn is_slide_png(content: &[u8]) -> bool {
    let Ok(reader) = png::Decoder::new(Cursor::new(content)).read_info() else { return false };
    match reader.info().uncompressed_latin1_text.as_slice() {
        [] => has_single_data_chunk(content) && has_page_colours(content),
        [chunk] => chunk.keyword == KEYWORD && chunk.text == PngKind::Slide.tag(),
        _ => false,
    }
}

/// Whether the PNG has only the chunks `IHDR`, `IDAT` and `IEND`, as an untagged slide does. Image
/// editors add others.
fn has_single_data_chunk(content: &[u8]) -> bool {
    /// The signature and `IHDR`.
    const HEADER_BYTES: usize = 33;
    /// The checksum of `IDAT`, and `IEND`.
    const TRAILER_BYTES: usize = 16;
    match content.get(HEADER_BYTES..).and_then(<[u8]>::split_first_chunk) {
        Some((&length, [b'I', b'D', b'A', b'T', data @ ..])) => {
            data.len().checked_sub(TRAILER_BYTES) == Some(u32::from_be_bytes(length) as usize)
        }
        _ => false,
    }
}

/// Whether the image has the background of a [`Page`], and its exact colours of antialiased text.
fn has_page_colours(content: &[u8]) -> bool {
    let Ok(image::DynamicImage::ImageRgb8(image)) = image::load_from_memory(content) else {
        return false;
    };
    let pixels = image.as_chunks().0;
    Page::VARIANTS.iter().any(|page| {
        (0..=FULL / 2).all(|level| pixels.contains(&mix(page.paper(), page.ink(), level, FULL)))
    })
}
