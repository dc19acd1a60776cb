//! One HTML tag, which the Markdown parser has already found to be well formed.

/// They only place or direct the blocks in them, which take their direction from their own text.
const WRAPPERS: &str = "div center p section article aside figure figcaption header footer main";
const BLOCKS: &str = "details summary blockquote ul ol li hr h1 h2 h3 h4 h5 h6";

pub(super) struct Tag<'a> {
    /// In lower case.
    pub(super) name: String,
    pub(super) is_closing: bool,
    after_name: &'a str,
}

impl<'a> Tag<'a> {
    /// `None` for a comment or a declaration.
    pub(super) fn parse(html: &'a str) -> Option<Self> {
        let inside = html.strip_prefix('<')?;
        let named = inside.strip_prefix('/').unwrap_or(inside);
        let after_name = named.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '-');
        let name = named[..named.len() - after_name.len()].to_ascii_lowercase();
        (!name.is_empty()).then_some(Self { name, is_closing: inside.starts_with('/'), after_name })
    }

    pub(super) fn is_wrapper(&self) -> bool {
        WRAPPERS.split(' ').any(|name| name == self.name)
    }

    /// Each name, in lower case, and its value.
    pub(super) fn attributes(&self) -> Vec<(String, &'a str)> {
        let (mut rest, mut all) = (self.after_name.trim_end_matches(['>', '/']).trim(), Vec::new());
        while !rest.is_empty() {
            let (name, after) = rest.split_at(rest.find([' ', '\t', '\n', '=']).unwrap_or(rest.len()));
            let (value, after) = match after.trim_start().strip_prefix('=').map(str::trim_start) {
                Some(value) if value.starts_with(['"', '\'']) => {
                    value[1..].split_once(&value[..1]).unwrap_or((value, ""))
                }
                Some(value) => value.split_once([' ', '\t', '\n']).unwrap_or((value, "")),
                None => ("", after),
            };
            all.push((name.to_ascii_lowercase(), value.trim_matches(['“', '”'])));
            rest = after.trim_start();
        }
        all
    }

    pub(super) fn attribute(&self, name: &str) -> Option<String> {
        self.attributes()
            .into_iter()
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.replace("&amp;", "&"))
    }
}

pub(super) fn starts_with_block(html: &str) -> bool {
    Tag::parse(html).is_some_and(|tag| tag.is_wrapper() || BLOCKS.split(' ').any(|name| name == tag.name))
}
