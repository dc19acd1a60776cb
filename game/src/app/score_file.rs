//! The file that carries scores to another browser: a header, lines of the stored format, and an end mark.

use super::stored::{MOST_BYTES, Stored};
use crate::rules::is_invisible;

const HEADER: &str = "four-in-a-row-scores ";
const VERSION: u32 = 1;
const END: &str = "end";

/// Why a file is not imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rejection {
    TooLarge,
    /// The browser could not read it.
    Unopened,
    NotScores,
    CutOff,
    /// Counted from 1.
    BadLine(u32),
}

pub(super) fn write(stored: &Stored) -> String {
    format!("{HEADER}{VERSION}\n{}{END}\n", stored.score_lines())
}

/// A later version only adds names, so its files are read too.
pub(super) fn read(text: &str) -> Result<Stored, Rejection> {
    if text.len() > MOST_BYTES {
        return Err(Rejection::TooLarge);
    }
    // Editors and chat programs add marks, spaces, carriage returns and blank lines.
    let lines =
        text.split('\n').map(|line| line.trim_matches(|it: char| it.is_whitespace() || is_invisible(it)));
    let lines: Vec<(u32, &str)> = (1..).zip(lines).filter(|(_, line)| !line.is_empty()).collect();
    let is_header =
        |line: &str| line.strip_prefix(HEADER).is_some_and(|version| version.parse::<u32>().is_ok());
    let body = match &lines[..] {
        [(_, first), body @ .., (_, END)] if is_header(first) => body,
        [(_, first), ..] if is_header(first) => return Err(Rejection::CutOff),
        _ => return Err(Rejection::NotScores),
    };
    let mut stored = Stored::default();
    for &(number, line) in body {
        if !line.split_once(' ').is_some_and(|(name, value)| stored.take_line(name, value)) {
            return Err(Rejection::BadLine(number));
        }
    }
    Ok(stored)
}
