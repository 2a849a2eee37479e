//! The text of a lesson's file, and the prose of its slides.

use anyhow::{Context, Result, ensure};
use encoding_rs::{DecoderResult, UTF_8};
use toml::Value;

use crate::format::printable;
use crate::words::Lang;

/// UTF-8, or UTF-16 if a byte-order mark says so. Every kind of line end becomes `\n`.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let mut decoder = UTF_8.new_decoder();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.context("too large")?);
    let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // The decoder stops at the first bad byte, so that is on the last line of the text.
    ensure!(
        result == DecoderResult::InputEmpty,
        "line {}: this is not {}; save the file again with the encoding UTF-8",
        text.split('\n').count(),
        decoder.encoding().name(),
    );
    Ok(text)
}

/// A string or, from a table with one for each language, that for `lang`.
pub fn in_language(value: &Value, lang: Lang) -> Result<&str> {
    let is_translation =
        |(key, text): (&String, &Value)| ["en", "zh"].contains(&key.as_str()) && text.is_str();
    let chosen = match value {
        Value::Table(texts) if texts.iter().all(is_translation) => {
            texts.get(lang.pick("en", "zh")).or_else(|| texts.values().next())
        }
        text => Some(text),
    };
    chosen
        .and_then(Value::as_str)
        .context("write text in quotes, or { en = \"...\", zh = \"...\" }")
}

/// `text` made safe to print, without its line breaks, which are only for the file.
pub fn one_line(text: &str) -> String {
    printable(&text.trim().lines().map(str::trim).fold(String::new(), |so_far, line| {
        let gap = if needs_space(&so_far, line) { " " } else { "" };
        so_far + gap + line
    }))
}

/// Whether a line break between two texts becomes a space. Chinese has none between words.
pub fn needs_space(before: &str, after: &str) -> bool {
    let is_chinese = |symbol| matches!(symbol, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
    !(before.is_empty() || before.ends_with(is_chinese) && after.starts_with(is_chinese))
}
