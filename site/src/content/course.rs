//! What tells one course from another, where a player visits several on one host.

use sha2::{Digest, Sha256};

use super::edition::Edition;
use super::puzzles::Puzzles;

/// `id:` and the id in `site.toml`, or else `content:` and a hash of the published pages and the puzzles.
pub(super) fn name(id: Option<&str>, editions: &[Edition], puzzles: &Puzzles) -> String {
    if let Some(id) = id {
        return format!("id:{id}");
    }
    let mut hash = Sha256::new_with_prefix(puzzles.packed());
    for Edition { translation, pages } in editions {
        for page in pages {
            let text = page.source.text.trim_end();
            hash.update(["", &translation.language.code, &page.name, text].join("\0"));
        }
    }
    format!("content:{:.12x}", hash.finalize())
}
