//! Sites on one host share a storage. Ticks, daily puzzles and what is open are therefore kept under a course's name.

use super::words::{checksum, hex};

/// Earlier releases did not say which course an entry was for, so theirs hold for every course.
pub(crate) const ANY_COURSE: &str = "*";
/// Begins the name of a course that has no `id`.
pub(super) const BY_CONTENT: char = 'c';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Course {
    /// A course without an `id` gets another name with each edit.
    pub(super) name: String,
    /// A checksum, because the path of a saved file is private.
    pub(super) address: String,
}

impl Course {
    /// `identity` is the page's `data-course`, which is `id:NAME` or `content:HASH`. `folder` is the site's path.
    pub(crate) fn new(identity: &str, folder: &str) -> Self {
        let short = |text| hex(checksum(text)).split_off(6);
        Self {
            name: [identity.get(..1).unwrap_or_default(), &short(identity)].concat(),
            address: short(folder),
        }
    }
}
