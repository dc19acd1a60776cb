//! A page's pictures, read from the content folder and put inline.

use std::path::Path;

use percent_encoding::percent_decode_str;

use super::pictures::{Inlined, Memo, Picture};
use crate::input::{find_inside, is_data_url};

#[derive(Debug)]
pub(crate) struct Image {
    /// A `data:` URL that is safe inside an attribute's double quotes.
    pub(crate) address: String,
    pub(crate) size: Option<(u32, u32)>,
    pub(crate) alt: String,
    pub(crate) title: String,
}

impl Image {
    /// `link` is a `data:` URL, or leads from the folder of `page`, and must stay inside `content`.
    pub(crate) fn read(
        content: &Path,
        page: &Path,
        link: &str,
        alt: String,
        title: String,
    ) -> Result<Self, String> {
        static INLINED: Memo<Inlined> = Memo::new();
        let picture = if is_data_url(link) {
            Picture::from_data_url(link)?
        } else {
            let link = percent_decode_str(link).decode_utf8_lossy();
            Picture::read(&find_inside(content, &page.with_file_name(""), &link, "../images/tree.svg")?)?
        };
        let (address, size) = INLINED.get(picture.bytes(), || picture.inline())?;
        Ok(Self { address, size, alt, title })
    }
}

/// An error's words for a picture. A `data:` URL is too long to quote.
pub(super) fn fault(link: &str, cause: &str) -> String {
    format!("the image `{}` {cause}", if is_data_url(link) { "data:…" } else { link })
}
