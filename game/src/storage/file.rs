//! The exported file: a header, a line for each of the player's entries, and an end mark.

use super::migrate::{self, Earlier};
use crate::player::words::{checksum, hex, number};
use crate::player::{Entry, Player, Section, YES};
use crate::rules::{is_invisible, is_space};

const HEADER: &str = "four-in-a-row-scores ";
const VERSION: u32 = 3;
/// From this version on, each line is an entry.
const FIRST_WITH_ENTRIES: u32 = 2;
const END: &str = "end";
/// More than any browser's storage holds.
pub(crate) const MOST_BYTES: usize = 12_000_000;

/// Why a file is not imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rejection {
    TooLarge,
    /// The browser could not read it.
    Unopened,
    NotScores,
    FromNewerRelease,
    CutOff,
    /// Counted from 1.
    BadLine(u32),
}

/// The oldest entry comes first, so that an import keeps their order.
pub(crate) fn write(player: &Player) -> String {
    let mut text = [HEADER, &VERSION.to_string(), "\n"].concat();
    let exported = player.entries().filter(|entry| entry.section.is_exported() && !entry.is_removed());
    for entry in Entry::oldest_first(exported) {
        text += &[&entry.line(), "\n"].concat();
    }
    text + END + "\n"
}

/// A mail's greeting before the header and its signature after the end are passed over. `player` is the one who
/// imports the file.
pub(crate) fn read(text: &str, player: &Player) -> Result<Vec<Entry>, Rejection> {
    if text.len() > MOST_BYTES {
        return Err(Rejection::TooLarge);
    }
    let lines = text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    // Editors and mail programs add spaces, direction marks and the marks of a quotation.
    let lines = lines.map(|line| line.trim_matches(|it| it == '>' || is_space(it) || is_invisible(it)));
    let mut lines = (1..).zip(lines).filter(|(_, line)| !line.is_empty());
    let version_in = |line: &str| line.strip_prefix(HEADER).and_then(number);
    let version = lines.find_map(|(_, line)| version_in(line)).ok_or(Rejection::NotScores)?;
    if version > VERSION {
        return Err(Rejection::FromNewerRelease);
    }
    if lines.clone().all(|(_, line)| line != END) {
        return Err(Rejection::CutOff);
    }

    let (mut entries, mut earlier, mut sum) = (Vec::new(), Earlier::default(), 0);
    for (line_number, line) in lines.by_ref().take_while(|&(_, line)| line != END) {
        sum ^= checksum(line);
        let is_read = if version >= FIRST_WITH_ENTRIES {
            let entry =
                Entry::from_line(line).filter(|entry| entry.section.is_exported() && entry.is_sound());
            entry.map(|entry| entries.push(entry))
        } else {
            earlier.read_score_line(line).filter(|()| version_in(line).is_none())
        };
        is_read.ok_or(Rejection::BadLine(line_number))?;
    }
    // With two files in one, it is not clear which is meant.
    if let Some((line_number, _)) = lines.find(|(_, line)| version_in(line).is_some()) {
        return Err(Rejection::BadLine(line_number));
    }
    let mut entries = if version >= FIRST_WITH_ENTRIES { entries } else { migrate::file(earlier, player) };
    // A file that does not say whose it is can at least be known again.
    if !entries.iter().any(|entry| entry.section == Section::Identity && !entry.is_removed()) {
        entries.push(Entry::new(Section::Identity, &hex(sum), YES));
    }
    Ok(entries)
}
