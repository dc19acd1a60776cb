//! An SVG as pixels.

use std::sync::Arc;

use image::{DynamicImage, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree, fontdb};

use super::parse;

/// With `side` pixels on its longer side. Its text takes this machine's fonts.
pub(crate) fn draw(text: &str, side: u32) -> Result<DynamicImage, String> {
    let mut options = Options::default();
    // As in a browser's `img`, it may load no other file.
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    if text.contains("<text") {
        options.fontdb = Arc::new(system_fonts());
    }
    let tree = Tree::from_xmltree(&parse::document(text)?, &options)
        .map_err(|error| format!("cannot be drawn: {error}"))?;
    let scale = side as f32 / tree.size().width().max(tree.size().height());
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|length| ((length * scale).round() as u32).max(1));
    let mut canvas = Pixmap::new(width, height).ok_or("has no size")?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut canvas.as_mut());
    Ok(RgbaImage::from_raw(width, height, canvas.take_demultiplied()).ok_or("has no size")?.into())
}

/// A font that is not installed falls back to the serif one, which must then be one that is.
fn system_fonts() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let serif = fontdb::Query { families: &[fontdb::Family::Serif], ..Default::default() };
    let families = fonts.faces().filter_map(|face| Some(face.families.first()?.0.clone()));
    if let (None, Some(family)) = (fonts.query(&serif), families.min()) {
        fonts.set_serif_family(family);
    }
    fonts
}
