//! Says what the words around a list or a number call it.

use super::parse::output::Item;
use super::parse::vocabulary::Tags;
use super::task::Asked;

/// Words of a quantity that no task asks for.
pub const OTHER_QUANTITY: Tags = Tags::STATISTIC.union(Tags::CONTAINER).union(Tags::RESOURCE_UNIT);
/// Words of the program's work and its bookkeeping, which a sentence about the answer may have too.
pub const WORK: Tags = Tags::COUNTER
    .union(Tags::STATE)
    .union(Tags::LOG)
    .union(Tags::ORDINAL)
    .union(Tags::IDENTIFIER)
    .union(Tags::DEQUEUE)
    .union(Tags::CRASH);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListLabel {
    Path,
    Order,
    /// "Visited" and the like, which may head an order or a set.
    Dequeue,
    Distance,
    /// Intermediate state, or an echo of the input.
    NonAnswer,
    Unknown,
}

pub fn classify_list(item: Item) -> ListLabel {
    let tags = item.context();
    let is_input_or_state =
        Tags::CONTAINER | Tags::DEPTH | Tags::INPUT | Tags::IDENTIFIER | Tags::CRASH;
    match () {
        () if tags.contains(Tags::PATH) && !tags.contains(Tags::ORDER) => ListLabel::Path,
        () if tags.intersects(Tags::STATE | Tags::STATISTIC) => ListLabel::NonAnswer,
        () if tags.contains(Tags::ORDER) => ListLabel::Order,
        () if tags.contains(Tags::DEQUEUE) => ListLabel::Dequeue,
        () if tags.intersects(Tags::MEASURE) => ListLabel::Distance,
        () if tags.intersects(is_input_or_state) => ListLabel::NonAnswer,
        () => ListLabel::Unknown,
    }
}

/// How surely a number is meant as the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// It has a unit of time or memory, or the label of a counter.
    NonAnswer,
    /// Its label has words of both an answer and a counter, as "steps explored" has.
    Ambiguous,
    /// Its label has no known word.
    Unknown,
    /// It has no label, or one such as "steps" that a counter may have too.
    Likely,
    Certain,
}

pub fn classify_number(item: Item, asked: Asked) -> Confidence {
    let likely = Tags::STEPS | Tags::PATH | Tags::RESULT;
    let measure = Tags::MEASURE | Tags::SHORTEST;
    let (certain, likely, work) = match asked {
        Asked::Islands => (Tags::COMPONENTS, Tags::RESULT | Tags::TOTAL, WORK | Tags::PATH_UNIT),
        Asked::BestFirst(_) => (measure | Tags::MOVE_UNIT, likely | Tags::TOTAL, WORK),
        Asked::BreadthFirst | Asked::DepthFirst => (measure | Tags::MOVE_UNIT, likely, WORK),
    };
    // Only a heading with a colon labels the bare number under it.
    let has_heading = !item.tags.contains(Tags::WORD) && item.context().contains(Tags::COLON);
    let tags = if has_heading { item.context() } else { item.tags };
    let names_answer = certain | likely;
    let outweighs_other = names_answer - Tags::MEASURE - Tags::PATH_UNIT - Tags::TOTAL;
    let may_be_size = tags.intersects(Tags::INPUT | Tags::CELL_UNIT);
    match () {
        () if tags.contains(Tags::RESOURCE_UNIT) => Confidence::NonAnswer,
        () if tags.intersects(OTHER_QUANTITY) && !tags.intersects(outweighs_other) => {
            Confidence::NonAnswer
        }
        () if tags.intersects(work) && !tags.intersects(names_answer | Tags::DEPTH) => {
            Confidence::NonAnswer
        }
        () if tags.contains(Tags::INPUT | Tags::COLON)
            && !tags.intersects(names_answer - Tags::MOVE_UNIT) =>
        {
            Confidence::NonAnswer
        }
        () if tags.intersects(OTHER_QUANTITY | work) => Confidence::Ambiguous,
        () if may_be_size && !tags.intersects(names_answer - Tags::MOVE_UNIT) => {
            Confidence::Ambiguous
        }
        () if tags.intersects(certain) => Confidence::Certain,
        () if tags.intersects(likely) || !tags.contains(Tags::WORD) => Confidence::Likely,
        () => Confidence::Unknown,
    }
}
