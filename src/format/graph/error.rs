//! The error that graph parsers return. It is cheap to create, since its line and column are
//! computed only if it is reported.

use crate::format::error::{Fault, Quote, ReadError};
use crate::format::graph_error::GraphErrorKind;
use crate::graph::CapacityError;

#[derive(Clone, Copy, Debug)]
pub struct ParseError<'a> {
    pub kind: GraphErrorKind,
    /// The slice of the file that the message quotes.
    pub span: &'a str,
}

pub type ParseResult<'a, T = ()> = Result<T, ParseError<'a>>;

impl ParseError<'_> {
    /// The full error, with the position of the span in `text`.
    pub fn to_read_error(self, text: &str) -> ReadError {
        Fault::Graph { kind: self.kind, found: Quote::new(self.span) }.at(text, self.span)
    }
}

impl GraphErrorKind {
    pub(super) const fn at(self, span: &str) -> ParseError<'_> {
        ParseError { kind: self, span }
    }

    /// This error at `field` within `span`, or at all of `span` if `field` is escaped there.
    #[cold]
    pub(super) fn at_field<'a>(self, span: &'a str, field: &str) -> ParseError<'a> {
        self.at(span.rmatches(field).next().filter(|found| !found.is_empty()).unwrap_or(span))
    }

    /// This error, about the whole file.
    pub(in crate::format) fn to_read_error(self) -> ReadError {
        Fault::Graph { kind: self, found: Quote::new("") }.into()
    }
}

impl From<CapacityError> for GraphErrorKind {
    fn from(error: CapacityError) -> Self {
        match error {
            CapacityError::LimitExceeded => Self::TooLarge,
            CapacityError::OutOfMemory => Self::OutOfMemory,
        }
    }
}
