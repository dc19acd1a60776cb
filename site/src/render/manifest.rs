//! What lets a browser install the game: a manifest for each language, and the icons.

use game::Key;
use serde_json::json;

use super::files::File;
use crate::content::{Logo, Settings};
use crate::locale::Translation;

/// Drawn by `assets/icons/draw`.
const ICONS: [(&str, &[u8]); 4] = [
    ("icon-192.png", include_bytes!("../../assets/icons/icon-192.png")),
    ("icon-512.png", include_bytes!("../../assets/icons/icon-512.png")),
    ("icon-maskable.png", include_bytes!("../../assets/icons/icon-maskable.png")),
    ("icon-apple.png", include_bytes!("../../assets/icons/icon-apple.png")),
];

pub(super) fn icons(logo: Option<&Logo>) -> [File; 4] {
    let icons =
        logo.map_or(ICONS, |logo| logo.icons.each_ref().map(|(name, bytes)| (*name, bytes.as_slice())));
    icons.map(|(name, bytes)| File { path: name.to_owned(), bytes: bytes.to_vec() })
}

pub(super) fn render(Translation { language, catalog }: &Translation, settings: &Settings) -> File {
    let [background, _] = settings.backgrounds();
    let root = language.root();
    let icon = |name: &str, size: u32, purpose: &str| {
        let (src, sizes) = (format!("{root}icon-{name}.png"), format!("{size}x{size}"));
        json!({ "src": src, "sizes": sizes, "type": "image/png", "purpose": purpose })
    };
    // It has no `id`, which counts from the origin and would make two copies of the site one app.
    let manifest = json!({
        "name": &catalog[Key::Title],
        "description": &catalog[Key::Description],
        "lang": language.code,
        "dir": language.direction,
        "start_url": "index.html",
        "scope": format!("./{root}"),
        "display": "standalone",
        "theme_color": background,
        "background_color": background,
        "categories": ["games"],
        "icons": [icon("192", 192, "any"), icon("512", 512, "any"), icon("maskable", 512, "maskable")],
        // Lets a later build recognise the file as its own, and replace it.
        "generator": "four-in-a-row",
    });
    File {
        path: format!("{}manifest.webmanifest", language.folder()),
        bytes: manifest.to_string().into_bytes(),
    }
}
