//! Writes a GIF as it goes. Each frame holds only the characters that changed, with a palette of
//! its own, so colours are exact and memory does not grow with the length.

use std::borrow::Cow;
use std::collections::{HashMap, VecDeque};
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use ratatui::buffer::Buffer;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Design;
use super::raster::Rgb;
use super::schedule::Schedule;
use super::screen::Screen;
use crate::app::App;
use crate::history::Moment;
use crate::ui::{Plan, changes};

/// How many frames may wait to be compressed. Most are tiny, so it takes this many to give every
/// core a large one.
const WAITING_FRAMES: usize = 32;
/// Fewer frames wait if together they could have more pixels than this.
const WAITING_PIXELS: usize = 1 << 26;

/// Writes the animation, calling `progress` after each frame. The search must have run that far.
///
/// # Errors
/// If `out` fails.
pub fn write_gif(
    app: &mut App,
    design: Design,
    schedule: Schedule,
    out: impl Write,
    mut progress: impl FnMut(),
) -> io::Result<()> {
    let (mut screen, whole) = (Screen::new(app, design), design.pixels.rect());
    let mut encoder =
        Encoder::new(out, whole.width, whole.height, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    let mut shown = Buffer::empty(screen.area);
    let panes = Plan::new(app, screen.view, screen.area).pane_areas();
    let mut draw = |number: usize| {
        app.playback.seek(Moment::after(schedule.step(number)));
        let mut next = screen.draw(app);
        if !schedule.updates_text(number) {
            // Outside the mazes, the last frame stays as it is.
            let is_text = |&at: &_| !panes.iter().any(|pane| pane.contains(at));
            for at in screen.area.positions().filter(is_text) {
                next[at].clone_from(&shown[at]);
            }
        }
        let changes: Vec<_> = changes(&shown, &next).collect();
        let region = if number == 0 { whole } else { screen.raster.bounds(&changes) };
        // Index 0 is the page in the first frame, and after that lets the last frame show through.
        let mut palette = Palette { colours: vec![design.page.paper()], indices: HashMap::new() };
        let mut pixels = vec![0; region.area() as usize];
        screen.raster.paint(&changes, region, &mut pixels, |colour| palette.index(colour));
        shown = next;
        Frame {
            delay: schedule.delay(number),
            dispose: DisposalMethod::Keep,
            transparent: (number > 0).then_some(0),
            left: region.x,
            top: region.y,
            width: region.width,
            height: region.height,
            palette: Some(palette.colours.into_flattened()),
            buffer: Cow::Owned(pixels),
            ..Frame::default()
        }
    };
    let most_waiting = (WAITING_PIXELS / whole.area().max(1) as usize).min(WAITING_FRAMES);
    let pool = ThreadPoolBuilder::new().build().ok();
    let mut waiting = VecDeque::new();
    for number in 0..schedule.count() {
        waiting.push_back(compress_frame(draw(number), pool.as_ref()));
        let is_last = number + 1 == schedule.count();
        let left_waiting = if is_last { 0 } else { most_waiting };
        for compressed in waiting.drain(..waiting.len().saturating_sub(left_waiting)) {
            let frame = compressed.recv().map_err(io::Error::other)?;
            encoder.write_lzw_pre_encoded_frame(&frame).map_err(io::Error::other)?;
            progress();
        }
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

/// Compressing takes most of the time, so it runs in `pool` while later frames are drawn. With no pool,
/// because threads could not be started, it runs on the calling thread.
fn compress_frame(
    mut frame: Frame<'static>,
    pool: Option<&ThreadPool>,
) -> Receiver<Frame<'static>> {
    let (sender, compressed) = mpsc::channel();
    let compress = move || {
        frame.make_lzw_pre_encoded();
        // Nobody listens if the file could not be written.
        let _ = sender.send(frame);
    };
    match pool {
        Some(pool) => pool.spawn(compress),
        None => compress(),
    }
    compressed
}

/// The colours of one frame.
struct Palette {
    colours: Vec<Rgb>,
    indices: HashMap<Rgb, u8>,
}

impl Palette {
    /// The index of `colour`, which is added if it is new. In the rare frame that has used all 256,
    /// it is the index of the nearest colour.
    fn index(&mut self, colour: Rgb) -> u8 {
        *self.indices.entry(colour).or_insert_with(|| {
            if let Ok(index) = u8::try_from(self.colours.len()) {
                self.colours.push(colour);
                return index;
            }
            let gap = |&index: &u8| -> u32 {
                let other = self.colours[usize::from(index)];
                colour.iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other))).sum()
            };
            (1..=u8::MAX).min_by_key(gap).unwrap_or(1)
        })
    }
}
