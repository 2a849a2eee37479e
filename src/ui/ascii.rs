//! For `--ascii`: replaces each line, arrow and sign that some terminals draw at double width.

use ratatui::buffer::Buffer;

pub fn transliterate(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if cell.symbol() == "█" {
            let ink = cell.fg;
            cell.set_char(' ').set_bg(ink);
        } else if let Some(plain) = cell.symbol().chars().next().and_then(plain) {
            cell.set_char(plain);
        }
    }
}

fn plain(symbol: char) -> Option<char> {
    Some(match symbol {
        '╭' | '╮' | '╰' | '╯' | '├' | '┤' | '┬' | '┴' | '┼' | '✓' => '+',
        '•' => '*',
        '─' | '·' => '-',
        '━' => '=',
        '│' => '|',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '←' | '◄' => '<',
        '→' | '►' => '>',
        '↖' | '↘' => '\\',
        '↗' | '↙' => '/',
        '«' => '{',
        '»' => '}',
        '×' | '✗' => 'x',
        '…' => '~',
        '↺' => 'O',
        _ => return None,
    })
}
