//! The one place that turns a content file's bytes into text.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Problems;

#[derive(Debug)]
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    /// Without a byte order mark, and with `\n` for every line end.
    pub(crate) text: String,
}

impl Source {
    /// Reads UTF-8, or UTF-16 with its byte order mark.
    pub(crate) fn read(path: &Path, problems: &mut Problems) -> Option<Self> {
        let bytes = fs::read(path).map_err(|error| problems.add(path, None, error)).ok()?;
        let (text, encoding, malformed) = encoding_rs::UTF_8.decode(&bytes);
        let source = Self { path: path.to_owned(), text: text.replace("\r\n", "\n").replace('\r', "\n") };
        if malformed {
            let offset = source.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            let cause =
                format!("not valid {} (Windows-1256, perhaps); save the file as UTF-8", encoding.name());
            source.report(offset, cause, problems);
            return None;
        }
        Some(source)
    }

    /// Adds a problem on the line that holds the byte at `offset`.
    pub(crate) fn report(&self, offset: usize, cause: impl Display, problems: &mut Problems) {
        let line = 1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        problems.add(&self.path, Some(line), cause);
    }
}
