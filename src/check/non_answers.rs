//! The closing audit. It explains each remaining value that is known to be no answer: by its label, by
//! its position in a loop, or because it equals a counter or a part of the input.

use super::audit::{Audit, MAX_SINGLE_PRINTS, Role};
use super::label::{self, Confidence, ListLabel, OTHER_QUANTITY, WORK};
use super::node_list::{read_node, read_nodes};
use super::numbers::{describes_a_step, equals_a_counter, may_be_name};
use super::parse::fields::{FieldKind, NodeSyntax};
use super::parse::output::Item;
use super::parse::vocabulary::Tags;
use super::task::Asked;
use crate::maze::Cost;

struct ClosingAudit<'a> {
    audit: &'a Audit<'a>,
    /// The record of the last right finding.
    last_answer_record: usize,
    has_right_number: bool,
}

pub fn explain(audit: &mut Audit) {
    let output = audit.output;
    let right_findings = audit.findings.iter().filter(|finding| finding.is_right());
    let last_line = right_findings.map(|finding| finding.line).max().unwrap_or(0);
    let (last_answer_record, has_right_number) =
        (output.find_record(last_line), audit.has_right_number());
    for column in output.columns() {
        let closing = ClosingAudit { audit, last_answer_record, has_right_number };
        let unexplained = column.items().filter(|&item| audit.is_unexplained(item));
        let items: Vec<Item> = unexplained.filter(|&item| closing.is_non_answer(item)).collect();
        let is_loop = items.len() > MAX_SINGLE_PRINTS && items[0].record < last_answer_record;
        for item in items {
            if is_loop { audit.mark_as_trace(item) } else { audit.explain(item.range()) }
        }
    }
}

impl ClosingAudit<'_> {
    fn is_non_answer(&self, item: Item) -> bool {
        // What an infinity claims is judged as "no path".
        let is_infinite =
            self.audit.output.values[item.range()].iter().all(|number| number.value.is_infinite());
        is_infinite
            || self.is_loop_state(item)
            || match item.kind {
                FieldKind::Scalar => self.is_other_number(item),
                FieldKind::Numbers | FieldKind::Nodes => self.is_other_list(item),
            }
    }

    /// Whether a loop printed `item` on the way to an answer. The passes have raised a doubt for each
    /// such column that could be a wrong order or table.
    fn is_loop_state(&self, item: Item) -> bool {
        let (column, tags) = (item.column(), item.template().tags);
        let is_last = column.last().range() == item.range();
        let precedes_answer = item.record < self.last_answer_record;
        let has_words = item.template().has_label;
        if self.audit.is_trace_column(column) {
            // The last may be the answer, printed in the same way.
            let may_be_answer = item.template().fields.len() == 1
                && match item.kind {
                    FieldKind::Scalar => {
                        label::classify_number(item, self.audit.task.asked) >= Confidence::Likely
                    }
                    _ => {
                        !item.is_single_node()
                            && (!has_words || tags.contains(Tags::PATH))
                            && read_nodes(self.audit, item).is_some()
                    }
                };
            return !is_last
                || !may_be_answer
                || precedes_answer && (has_words || item.kind == FieldKind::Scalar);
        }
        let min_count = match item.kind {
            FieldKind::Scalar => MAX_SINGLE_PRINTS + usize::from(!has_words),
            _ if has_words => 2,
            _ => usize::MAX,
        };
        column.len() >= min_count && precedes_answer
    }

    fn is_other_number(&self, item: Item) -> bool {
        let (audit, task, tags) = (self.audit, self.audit.task, item.tags);
        let (template, number, is_repeated) =
            (item.template(), item.number(), item.column().len() > 1);
        let names_answer =
            tags.intersects(Tags::MEASURE | Tags::STEPS | Tags::COMPONENTS | Tags::RESULT);
        let is_title =
            template.tags.contains(Tags::IDENTIFIER) && !template.has_colon && !names_answer;
        let is_banner = is_title && item.record + 1 < audit.output.record_count();
        let is_state = template.tags.intersects(Tags::STATE | Tags::LOG);
        let is_early = item.record < self.last_answer_record
            && (is_state || is_repeated || !names_answer || number.value == 0.0);
        let is_step = describes_a_step(audit, item)
            && (is_early || is_state && is_repeated || task.asked == Asked::Islands);
        let is_end = read_node(audit, item, 0).is_some_and(|node| task.is_start_or_goal(node));
        // No answer has a fraction where all costs are whole, but a time has.
        let is_fraction =
            number.to_integer().is_none() && task.expected().is_none_or(Cost::is_whole);
        let is_counter = equals_a_counter(audit, number);
        let is_numbering = tags.contains(Tags::ORDINAL) && !tags.contains(Tags::REACH);
        let gap = item.record.abs_diff(self.last_answer_record);
        match label::classify_number(item, task.asked) {
            Confidence::NonAnswer => true,
            _ if is_step || is_end && may_be_name(audit, item) => true,
            Confidence::Certain => self.has_right_number && is_counter && gap == 0,
            _ if is_banner || is_numbering || is_fraction && self.has_right_number => true,
            Confidence::Ambiguous if self.has_right_number => {
                is_counter || tags.intersects(WORK | OTHER_QUANTITY) || task.asked == Asked::Islands
            }
            Confidence::Ambiguous => {
                is_counter && !names_answer && !tags.intersects(Tags::SHORTEST | Tags::PATH)
            }
            // A bare number may be a counter only on a line next to the answer.
            _ => self.has_right_number && is_counter && (tags.contains(Tags::WORD) || gap <= 1),
        }
    }

    fn is_other_list(&self, item: Item) -> bool {
        let (audit, task, template) = (self.audit, self.audit.task, item.template());
        let has_other_label = match label::classify_list(item) {
            ListLabel::NonAnswer => true,
            // As in "visited 1,234 cells", and a queue or a set that is printed after each pop.
            ListLabel::Dequeue => {
                item.context().contains(Tags::CONTAINER)
                    || template.tags.contains(Tags::CELL_UNIT) && item.is_single_node()
            }
            _ => template.tags.contains(Tags::LOG),
        };
        let is_component = task.asked == Asked::Islands
            && (item.kind == FieldKind::Nodes
                || audit.output.syntax == NodeSyntax::NumericNames
                || item.tags.intersects(WORK));
        let nodes = read_nodes(audit, item).unwrap_or_default();
        // After the answer, the two ends with no words are more likely a wrong path than an echo.
        let is_late = item.record > self.last_answer_record && !item.tags.contains(Tags::WORD);
        let max_echo_count = if is_late { 1 } else { 2 };
        let values = &audit.output.values[item.range()];
        let is_header = item.record == 0 && item.kind == FieldKind::Numbers && values.len() == 2;
        let is_echo = (1..=max_echo_count).contains(&nodes.len())
            && nodes.iter().all(|&node| task.is_echo(node))
            || is_header && values.iter().all(|&number| equals_a_counter(audit, number));
        let is_explained = |next: Item| audit.role(next.range().start) != Role::Unexplained;
        let is_key = item.later().take(1).any(is_explained);
        // A name is no number, so alone it claims nothing, unless an arrow leads to an unknown name.
        let is_name = task.graph().is_some() && item.is_single_node();
        let is_denial = template.tags.intersects(Tags::NEGATION | Tags::NO_PATH);
        let is_mention = is_name && (item.column().len() == 1 || is_denial);
        let mut adjacent = item.earlier().take(1).chain(item.later().take(1));
        let is_lone_name = |other: Item| other.kind == FieldKind::Nodes && other.is_single_node();
        let is_dangling = is_name && template.has_arrow && adjacent.all(is_lone_name);
        has_other_label
            || is_component
            || !is_dangling && (is_echo || is_mention || is_key && item.is_single_node())
    }
}
