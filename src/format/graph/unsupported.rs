//! Recognises the graph formats that are not read, so that the error can name them.

use foldhash::HashSet;

use crate::format::graph_error::UnsupportedFormat;
use crate::format::lines::{Lines, head};

/// Every format but TGF shows itself within this many bytes.
const HEAD_BYTES: usize = 1 << 13;
/// TGF shows itself only after its list of nodes.
const TGF_HEAD_BYTES: usize = 1 << 20;

pub fn detect_format(text: &str) -> Option<UnsupportedFormat> {
    let top = head(text, HEAD_BYTES);
    let has_line = |predicate: fn(&str) -> bool| top.lines().map(str::trim).any(predicate);
    if top.contains("<graphml") {
        Some(UnsupportedFormat::GraphMl)
    } else if has_line(|line| line == "graph" || line.replace(' ', "").starts_with("graph["))
        && top.split_whitespace().collect::<String>().contains("node[")
    {
        Some(UnsupportedFormat::Gml)
    } else if has_line(|line| line.to_ascii_lowercase().starts_with("*vertices")) {
        Some(UnsupportedFormat::Pajek)
    } else if has_line(is_mermaid_header) {
        Some(UnsupportedFormat::Mermaid)
    } else if top.starts_with("%%MatrixMarket") {
        Some(UnsupportedFormat::MatrixMarket)
    } else {
        is_tgf(head(text, TGF_HEAD_BYTES)).then_some(UnsupportedFormat::Tgf)
    }
}

fn is_mermaid_header(line: &str) -> bool {
    let mut words = line.split([' ', '\t', ';']).filter(|word| !word.is_empty());
    matches!(
        (words.next(), words.next()),
        (Some("graph" | "flowchart"), Some("TB" | "TD" | "BT" | "LR" | "RL"))
            | (Some("flowchart"), None)
    )
}

/// Whether `text` has lines `ID LABEL`, then a line `#`, and then an edge between two of the IDs.
fn is_tgf(text: &str) -> bool {
    let mut lines = Lines::new(text).map(|line| line.text.trim()).filter(|line| !line.is_empty());
    let (mut ids, mut labels) = (HashSet::default(), Vec::new());
    for line in lines.by_ref().take_while(|&line| line != "#") {
        let (id, label) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        if !id.bytes().all(|byte| byte.is_ascii_alphanumeric()) || !ids.insert(id) {
            return false;
        }
        labels.push((id, label));
    }
    let edge = lines.next().unwrap_or_default();
    edge.split_whitespace().take(2).filter(|id| ids.contains(id)).count() == 2
        // Rows of edges above an empty comment have nodes where TGF has labels.
        && !labels.iter().any(|(id, label)| {
            label.split_whitespace().next().is_some_and(|word| word != *id && ids.contains(word))
        })
}
