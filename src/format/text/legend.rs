//! The table of legends: which symbols are walls, open cells, starts and goals.

use super::symbols::{BLOCK, Splitter, Symbol, WORD};
use crate::format::hints::Hints;
use crate::format::reading::Form;
use crate::maze::Tile;

/// The symbols of one family of files. Letter case does not matter.
pub struct Legend {
    pub form: Form,
    /// The symbols of each of [`TILES`].
    symbols: [&'static [Symbol]; 5],
    /// A file that lacks one of these has another legend.
    pub needs: &'static [Symbol],
}

const TILES: [Tile; 5] = [Tile::Wall, Tile::Open, Tile::Start, Tile::Goal, Tile::StartAndGoal];

const fn legend(form: Form, symbols: [&'static [Symbol]; 5], needs: &'static [Symbol]) -> Legend {
    Legend { form, symbols, needs }
}

/// Where several fit a file equally well, the first wins.
#[rustfmt::skip]
pub static LEGENDS: [Legend; 6] = [
    //                        wall            open    start   goal      both   needs
    legend(Form::Characters, [&[b'#', BLOCK], b".- ", b"SA",  b"EGFB",  b"&"], b""),
    legend(Form::Digits,     [b"1",           b"0C",  b"2SP", b"39EFG", b""],  b"1PE"),
    legend(Form::Digits,     [b"1",           b"0",   b"2S",  b"39EFG", b""],  b""),
    legend(Form::Characters, [b"X",           b"O. ", b"SA",  b"EGFB",  b""],  b""),
    legend(Form::Characters, [b"%",           b"GO ", b"P",   b".",     b""],  b"%"),
    legend(Form::Characters, [b"@",           b"-",   b"",    b"",      b""],  b""),
];

/// The legend of `#.SE`, which mazewave itself writes.
pub static HASH_LEGEND: &Legend = &LEGENDS[0];

/// Known by its header, not by its symbols.
pub static MOVING_AI: [Legend; 1] = [legend(Form::MovingAi, [b"@OTW", b".GS", b"", b"", b""], b"")];

/// What each symbol stands for, if anything.
#[derive(Clone)]
pub struct Table([Option<Tile>; 256]);

impl Table {
    pub fn get(&self, symbol: Symbol) -> Option<Tile> {
        self.0[usize::from(symbol)]
    }

    pub fn knows(&self, symbol: Symbol) -> bool {
        self.get(symbol).is_some()
    }

    fn set(&mut self, symbols: &[Symbol], tile: Tile) {
        for symbol in symbols {
            self.0[usize::from(symbol.to_ascii_lowercase())] = Some(tile);
            self.0[usize::from(symbol.to_ascii_uppercase())] = Some(tile);
        }
    }

    /// This table, in which those `symbols` that stood for nothing stand for `tile`.
    pub fn or(mut self, symbols: impl IntoIterator<Item = Symbol>, tile: Tile) -> Self {
        for symbol in symbols.into_iter().filter(|&it| it != WORD && !it.is_ascii_control()) {
            self.0[usize::from(symbol)].get_or_insert(tile);
        }
        self
    }

    /// This table, with the user's starts and goals in place of its own.
    pub fn with_ends(self, splitter: &Splitter, hints: &Hints) -> Self {
        let names = hints.end_symbols();
        let mut table = self.or(names.map(|name| splitter.symbol(name)), Tile::Open);
        for (tile, symbol) in table.0.iter_mut().zip(0..=Symbol::MAX) {
            *tile = tile.map(|tile| hints.apply(tile, |name| splitter.symbol(name) == symbol));
        }
        table
    }
}

impl Legend {
    /// The table of this legend, with the `named` walls, if there are any, in place of its own.
    pub fn table(&self, named: &[Symbol]) -> Table {
        let mut table = Table([None; 256]);
        for (symbols, tile) in self.symbols.into_iter().zip(TILES) {
            if tile != Tile::Wall || named.is_empty() {
                table.set(symbols, tile);
            }
        }
        table.set(named, Tile::Wall);
        table
    }

    pub const fn walls(&self) -> &'static [Symbol] {
        self.symbols[0]
    }

    /// The symbols of a wall, an open cell, a start and a goal, for an error.
    pub fn describe(&self) -> Vec<(String, Tile)> {
        let kinds = self.symbols.into_iter().zip(TILES);
        kinds
            .filter(|&(_, tile)| tile != Tile::StartAndGoal)
            .map(|(symbols, tile)| (symbols.iter().map(|&it| character(it)).collect(), tile))
            .collect()
    }
}

/// How a legend's symbol is written.
pub fn character(symbol: Symbol) -> char {
    if symbol == BLOCK { '█' } else { symbol.into() }
}
