//! Judges an output under `--answer`: its last non-blank line is the declared answer, or says that
//! there is no path.

use super::answer_kind::AnswerKind;
use super::audit::Audit;
use super::label::{Confidence, classify_number};
use super::parse::fields::FieldKind;
use super::parse::output::Item;
use super::{grids, lists, no_path, node_list, numbers, order, path, tables};

/// `text` with every line but the last non-blank one emptied, so that line numbers stay true.
pub fn keep_last_line(text: &str) -> String {
    let text = text.trim_end();
    let (earlier, last) = text.split_at(text.rfind(['\n', '\r']).map_or(0, |index| index + 1));
    let line_count = earlier.matches(['\n', '\r']).count() - earlier.matches("\r\n").count();
    "\n".repeat(line_count) + last
}

pub fn judge(audit: &mut Audit, kind: AnswerKind) {
    let (task, output) = (audit.task, audit.output);
    let mut items: Vec<Item> = output.items(output.record_count() - 1).collect();
    let is_minus_one =
        matches!(items[..], [only] if only.kind == FieldKind::Scalar && only.number().value < 0.0);
    if kind.needs_goal() && (is_minus_one || no_path::find_denial(audit).is_some()) {
        return audit.findings.push(no_path::judge_denial(task, output.line_count() - 1));
    }
    match kind {
        AnswerKind::Length | AnswerKind::Cost | AnswerKind::Islands => {
            // Of several numbers, exactly one must have the label of an answer.
            items.retain(|item| item.kind == FieldKind::Scalar);
            if items.len() > 1 {
                items.retain(|&item| classify_number(item, task.asked) >= Confidence::Likely);
            }
            if let [only] = items[..] {
                numbers::judge_declared(audit, only);
            }
        }
        AnswerKind::Path | AnswerKind::Order => {
            let longest = items.iter().min_by_key(|item| std::cmp::Reverse(item.values.len()));
            let readings = longest.map_or_default(|&item| node_list::read_inline(audit, item));
            let judge = if kind == AnswerKind::Path { path::judge } else { order::judge };
            let judged = readings.iter().map(|list| (judge(audit, list), list));
            match judged.min_by_key(|(finding, _)| !finding.is_right()) {
                Some((finding, list)) if kind == AnswerKind::Order => {
                    lists::record_order(audit, list, finding);
                }
                best => audit.findings.extend(best.map(|(finding, _)| finding)),
            }
        }
        AnswerKind::Moves => path::judge_moves(audit),
        AnswerKind::Distances if task.graph().is_some() => tables::judge(audit),
        AnswerKind::Distances => grids::judge(audit),
    }
}
