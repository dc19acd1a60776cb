//! The text under one key of the storage: a checksum of the rest, then `STAMP ENTRY` on each line.

use crate::player::Entry;
use crate::player::words::{checksum, hex};

pub(super) fn write(entries: &[Entry]) -> String {
    let mut lines = String::new();
    for entry in entries {
        lines += &[&entry.stamp.to_string(), " ", &entry.line(), "\n"].concat();
    }
    [&hex(checksum(&lines)), "\n", &lines].concat()
}

/// Gives the entries that can be read, and whether the text is just as it was written.
pub(super) fn read(text: &str) -> (Vec<Entry>, bool) {
    let is_whole = text.split_once('\n').is_some_and(|(sum, lines)| sum == hex(checksum(lines)));
    let entry = |line: &str| {
        // A line without its end may have been cut in the middle of a number.
        let (stamp, rest) = line.strip_suffix('\n')?.split_once(' ')?;
        Some(Entry { stamp: stamp.parse().ok()?, ..Entry::from_line(rest)? })
    };
    // Checking every entry would slow the opening down, and the checksum vouches for them.
    let is_sound = |entry: &Entry| is_whole || (entry.stamp < 1 << 40 && entry.is_sound());
    (text.split_inclusive('\n').filter_map(entry).filter(is_sound).collect(), is_whole)
}
