//! Verdicts as JSON and as CSV. They are never translated.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use crate::check::{Cause, Judgement, Part};
use crate::tester::Results;
use crate::words::Lang;

#[derive(Serialize)]
/// What `check` and `test` both report.
pub struct Grade {
    verdict: &'static str,
    judged: Vec<&'static str>,
    /// What a right length counts.
    counts: Option<&'static str>,
    /// The cause, if exactly one fits.
    cause: Option<String>,
    possible_causes: Vec<String>,
}

impl Grade {
    fn new(verdict: &'static str, judged: &[Part], causes: &[Cause]) -> Self {
        let counting =
            |part: &Part| if let Part::Length(counting) = *part { counting } else { None };
        let possible_causes: Vec<String> = causes.iter().map(|cause| cause.name()).collect();
        Self {
            verdict,
            judged: judged.iter().map(Into::into).collect(),
            counts: judged.iter().find_map(counting).map(Into::into),
            cause: possible_causes.first().filter(|_| causes.len() == 1).cloned(),
            possible_causes,
        }
    }

    pub fn of_program(results: &Results) -> Self {
        let failure = results.failure.as_ref().and_then(|trial| trial.failure);
        Self::new(failure.map_or("valid", Into::into), &results.judged, &results.causes)
    }
}

/// One student's row.
#[derive(Serialize)]
pub struct Row {
    file: String,
    #[serde(flatten)]
    grade: Grade,
    line: Option<usize>,
    quote: Option<String>,
    message: String,
}

impl Row {
    /// `file` is safe to print.
    pub fn new(file: &str, judgement: &Judgement) -> Self {
        Self {
            file: file.into(),
            grade: Grade::new((&judgement.verdict).into(), &judgement.judged, &judgement.causes),
            line: judgement.quoted_line().map(|(line, _)| line),
            quote: judgement.quoted_line().map(|(_, quote)| quote.into()),
            message: Lang::En.summary(judgement),
        }
    }
}

/// A spreadsheet takes a cell that begins like a formula for one, unless an apostrophe comes first.
fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}

pub fn write_csv(rows: impl Iterator<Item = Row>, out: &mut impl Write) -> Result<()> {
    // All in quotes, since some spreadsheets split an unquoted cell at a semicolon.
    let mut csv =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    csv.write_record(["file", "verdict", "judged", "cause", "line", "quote", "message"])?;
    for Row { file, grade, line, quote, message } in rows {
        let line = line.map(|line| line.to_string());
        let cells = [
            Some(file),
            Some(grade.verdict.into()),
            Some(grade.judged.join(" ")),
            grade.cause,
            line,
            quote,
            Some(message),
        ];
        csv.write_record(cells.map(|cell| as_text(&cell.unwrap_or_default())))?;
    }
    let csv = csv.into_inner()?;
    // Without a byte-order mark, Excel decodes the file in the system's legacy encoding.
    if !csv.is_ascii() {
        out.write_all("\u{feff}".as_bytes())?;
    }
    Ok(out.write_all(&csv)?)
}
