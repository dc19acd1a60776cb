//! How much content is too much. Each limit is far above real use; `docs/authoring.md` lists them.

pub(crate) const TEXT_BYTES: u64 = 1_000_000;
/// As it goes into the page.
pub(crate) const IMAGE_BYTES: u64 = 1_000_000;
/// Of a JPEG, PNG or WebP file, before it is scaled down.
pub(crate) const PHOTOGRAPH_BYTES: u64 = 30_000_000;
/// A phone's camera of 64 megapixels gives a little more than 64 million.
pub(crate) const PIXELS: u64 = 65_000_000;
/// Of one language, each use counted.
pub(crate) const ALL_IMAGE_BYTES: usize = 20_000_000;
pub(crate) const PAGES: usize = 1000;
/// Under one language's folder, with or without pages.
pub(crate) const FOLDERS: usize = 2000;
pub(crate) const SECTION_DEPTH: usize = 3;
/// Of one language.
pub(crate) const BOARDS: usize = 2000;
pub(crate) const PUZZLES: usize = 5000;
/// Quotes, lists, emphasis and links inside one another.
pub(crate) const NESTING: usize = 50;
/// SVGs that are embedded in one another.
pub(crate) const SVG_DEPTH: usize = 5;

/// The offset at which brackets pass [`NESTING`]. The parser would run out of stack.
pub(crate) fn too_deep_in_css(css: &str) -> Option<usize> {
    let mut depth = 0_usize;
    css.bytes().position(|byte| {
        depth = match byte {
            b'{' | b'(' | b'[' => depth + 1,
            b'}' | b')' | b']' => depth.saturating_sub(1),
            _ => depth,
        };
        depth > NESTING
    })
}
