//! `mazewave licences`. The fonts are inside the program, and their licences require that their
//! notices go with every copy.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;

const NOTICES: [(&str, &str); 3] = [
    ("mazewave", include_str!("../../LICENSE")),
    ("DejaVu Sans Mono", include_str!("../../licences/DejaVu.txt")),
    ("GNU Unifont", include_str!("../../licences/Unifont.txt")),
];

pub fn run(out: &mut impl Write) -> Result<ExitCode> {
    for (name, notice) in NOTICES {
        writeln!(out, "===== {name} =====\n\n{}\n", notice.trim_end())?;
    }
    Ok(ExitCode::SUCCESS)
}
