//! A page's pictures, read from the content folder and put inline.

use std::path::Path;

use super::pictures::{Inlined, Memo, Picture};
use crate::input::{find_file, is_data_url};

#[derive(Debug)]
pub(crate) struct Image {
    /// A `data:` URL that is safe inside an attribute's double quotes.
    pub(crate) address: String,
    pub(crate) size: Option<(u32, u32)>,
    pub(crate) alt: String,
    pub(crate) title: String,
}

/// `link` is a `data:` URL, or leads from `file` to a picture inside `content`.
pub(super) fn inline(content: &Path, file: &Path, link: &str) -> Result<Inlined, String> {
    static INLINED: Memo<Inlined> = Memo::new();
    let picture = match is_data_url(link) {
        true => Picture::from_data_url(link)?,
        false => Picture::read(content, &find_file(content, file, link)?)?,
    };
    INLINED.get(picture.bytes(), || picture.inline())
}

/// An error's words for a picture. A `data:` URL is too long to quote.
pub(super) fn fault(link: &str, cause: &str) -> String {
    format!("the image `{}` {cause}", if is_data_url(link) { "data:…" } else { link })
}
