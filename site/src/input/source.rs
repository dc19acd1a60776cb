//! The one place that turns a content file's bytes into text.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use game::{digit, is_invisible};
use toml::de::DeTable;

use super::excerpt::Excerpt;
use super::limits;
use super::paths::check_inside;
use super::problems::{Problem, Problems};

/// A file's text, or a part of it.
#[derive(Debug)]
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    /// With `\n` for every line end, and without what was blank or unseen before its first word.
    pub(crate) text: String,
    /// The file's number for the first line of `text`.
    first_line: usize,
    /// The offset of each `\n`.
    line_ends: Vec<usize>,
    /// Every line of the file as the author typed it, for showing a problem.
    typed: Arc<[String]>,
}

impl Source {
    /// Reads UTF-8, or UTF-16 with its byte order mark. The file must really be inside `content`.
    pub(crate) fn read(content: &Path, path: &Path, problems: &mut Problems) -> Option<Self> {
        let bytes = check_inside(content, path).and_then(|()| read_bytes(path, limits::TEXT_BYTES));
        let bytes = bytes.map_err(|cause| problems.add(path, cause)).ok()?;
        let (text, encoding, malformed) = encoding_rs::UTF_8.decode(&bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut source = Self::new(path, &text);
        // A page's marks are left to the Markdown reader, which keeps those in code.
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("md")) {
            source = source.part(&without_stray_marks(&text), 1);
        }
        let (offset, cause) = match source.text.find('\0') {
            Some(offset) => (offset, "holds zero bytes (UTF-16 without its mark, perhaps)".to_owned()),
            None if malformed => (
                source.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0),
                format!("not valid {} (Windows-1256, perhaps)", encoding.name()),
            ),
            None => return Some(source),
        };
        source.report(offset, format!("{cause}; save the file as UTF-8"), problems);
        None
    }

    pub(crate) fn new(path: &Path, text: &str) -> Self {
        Self::within(path, text.split('\n').map(str::to_owned).collect(), text, 1)
    }

    /// The lines of the same file that begin at `first_line`, which may have been tidied, each by itself.
    pub(crate) fn part(&self, lines: &str, first_line: usize) -> Self {
        Self::within(&self.path, self.typed.clone(), lines, first_line)
    }

    fn within(path: &Path, typed: Arc<[String]>, whole: &str, first_line: usize) -> Self {
        let text = whole.trim_start_matches(|first: char| first.is_whitespace() || is_invisible(first));
        Self {
            path: path.to_owned(),
            first_line: first_line + whole[..whole.len() - text.len()].matches('\n').count(),
            line_ends: text.match_indices('\n').map(|(offset, _)| offset).collect(),
            text: text.to_owned(),
            typed,
        }
    }

    pub(crate) fn toml(&self, problems: &mut Problems) -> Option<DeTable<'_>> {
        let table = DeTable::parse(&self.text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let line = self.text.lines().nth(self.line(offset) - self.first_line).unwrap_or_default();
            let is_file = self.path.extension().is_some_and(|extension| extension == "toml");
            let advice = if !line.contains('=') && !is_file {
                "; each line here must be `key = value`, and a board must end with ```"
            } else if !line.contains('=') {
                "; each line here must be `key = value`, a [table], or a comment after #"
            } else if line.split_once('=').is_some_and(|(_, value)| value.trim_start().starts_with('#')) {
                "; a colour goes between straight quotes (\")"
            } else if line.split('"').next().is_some_and(|unquoted| unquoted.contains(['\u{a0}', '\u{202f}']))
            {
                "; this line has a no-break space, where only a plain one will do"
            } else if line.contains(['\u{201c}', '\u{201d}', '\u{ab}']) {
                "; a text goes between straight quotes (\")"
            } else {
                ""
            };
            self.report(offset, format!("{}{advice}", error.message()), problems);
        });
        table.ok().map(toml::Spanned::into_inner)
    }

    /// The number of the line that holds the byte at `offset`.
    pub(crate) fn line(&self, offset: usize) -> usize {
        self.first_line + self.line_ends.partition_point(|&end| end < offset)
    }

    /// Where the file's line of that number begins in `text`.
    pub(crate) fn offset(&self, line: usize) -> usize {
        let before = line.checked_sub(self.first_line + 1);
        before.map_or(0, |index| self.line_ends.get(index).map_or(self.text.len(), |end| end + 1))
    }

    /// Adds an error at the word that begins at `offset`.
    pub(crate) fn report(&self, offset: usize, cause: impl Display, problems: &mut Problems) {
        problems.add_error(self.problem(offset, cause));
    }

    /// Like [`Self::report`], unless that limit has been reported anywhere before.
    pub(crate) fn report_limit(&self, offset: usize, cause: impl Display, problems: &mut Problems) {
        problems.add_limit(self.problem(offset, cause));
    }

    pub(crate) fn warn(&self, offset: usize, cause: impl Display, problems: &mut Problems) {
        problems.add_warning(self.problem(offset, cause));
    }

    fn problem(&self, offset: usize, cause: impl Display) -> (Problem, Excerpt) {
        let line = self.line(offset);
        let start = self.offset(line);
        let end = self.line_ends.get(line - self.first_line).copied().unwrap_or(self.text.len());
        let typed = self.typed.get(line - 1).map_or("", String::as_str);
        (
            Problem { file: self.path.clone(), line: Some(line), cause: cause.to_string() },
            Excerpt::new(typed, &self.text[start..end], offset - start),
        )
    }
}

/// Editors put direction marks around right-to-left text. Before a key or a comment, one would undo it.
fn without_stray_marks(text: &str) -> String {
    text.split_inclusive('\n').map(|line| line.trim_start_matches(is_invisible)).collect()
}

/// Refuses a file of more than `limit` bytes without reading it.
pub(crate) fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, String> {
    match fs::metadata(path).map_err(|error| error.to_string())? {
        file if !file.is_file() => Err("not a file".to_owned()),
        file if file.len() > limit => Err(over_limit(file.len(), limit)),
        _ => fs::read(path).map_err(|error| error.to_string()),
    }
}

pub(crate) fn over_limit(bytes: u64, limit: u64) -> String {
    format!("{bytes} bytes, over the limit of {limit}")
}

/// Editors and file managers leave files with such names beside the real ones.
pub(crate) fn is_stray(name: &str) -> bool {
    name.starts_with(['.', '~', '#'])
}

/// `text` with Western digits and commas, and without unseen marks.
pub(crate) fn plain_digits(text: &str) -> String {
    let plain = |letter| match digit(letter) {
        Some(value) => char::from(b'0' + value),
        None if letter == '\u{60c}' => ',',
        None => letter,
    };
    text.chars().filter(|&letter| !is_invisible(letter)).map(plain).collect()
}
