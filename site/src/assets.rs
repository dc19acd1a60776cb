//! The styles, pictures and scripts, made ready to go inline.

const STYLES: [&str; 10] = [
    include_str!("../assets/css/base.css"),
    include_str!("../assets/css/board.css"),
    include_str!("../assets/css/game.css"),
    include_str!("../assets/css/marks.css"),
    include_str!("../assets/css/review.css"),
    include_str!("../assets/css/settings.css"),
    include_str!("../assets/css/puzzles.css"),
    include_str!("../assets/css/guide.css"),
    include_str!("../assets/css/diagram.css"),
    include_str!("../assets/css/layout.css"),
];
const PICTURES: [(&str, &str); 7] = [
    ("face", include_str!("../assets/art/face.svg")),
    ("lattice", include_str!("../assets/art/lattice.svg")),
    ("logo", LOGO),
    ("red", include_str!("../assets/art/red.svg")),
    ("red-small", include_str!("../assets/art/red-small.svg")),
    ("yellow-small", include_str!("../assets/art/yellow-small.svg")),
    ("yellow", include_str!("../assets/art/yellow.svg")),
];
pub(crate) const LOGO: &str = include_str!("../assets/art/logo.svg");
/// They follow wasm-bindgen's glue in one module, in this order.
pub(crate) const START: [&str; 4] = [
    include_str!("../assets/js/copy.js"),
    include_str!("../assets/js/hosting.js"),
    include_str!("../assets/js/failure.js"),
    include_str!("../assets/js/start.js"),
];
pub(crate) const OPENING: &str = include_str!("../assets/js/opening.js");
pub(crate) const UNSUPPORTED: &str = include_str!("../assets/js/unsupported.js");
pub(crate) const WORKER: &str = include_str!("../assets/js/sw.js");

/// All the styles, without comments, and with their pictures inside.
pub(crate) fn stylesheet() -> String {
    let css = STYLES.concat();
    let mut pieces = css.split("/*");
    let first = pieces.next().unwrap_or_default();
    let after_comments = pieces.filter_map(|piece| Some(piece.split_once("*/")?.1));
    let bare = one_line(&[first].into_iter().chain(after_comments).collect::<String>());
    PICTURES.iter().fold(bare, |css, (name, svg)| css.replace(&format!("../art/{name}.svg"), &data_url(svg)))
}

pub(crate) fn data_url(svg: &str) -> String {
    let escaped =
        one_line(svg).replace("> <", "><").replace('%', "%25").replace('#', "%23").replace('"', "'");
    format!("data:image/svg+xml,{}", escaped.replace('<', "%3C").replace('>', "%3E"))
}

/// `script` without its indentation, or the lines that hold only a comment.
pub(crate) fn compact_script(script: &str) -> String {
    let is_comment = |line: &str| {
        let has_code_after = line.starts_with("/*") && line.contains("*/") && !line.ends_with("*/");
        line == "*" || (["//", "/*", "* ", "*/"].iter().any(|mark| line.starts_with(mark)) && !has_code_after)
    };
    let lines: Vec<&str> =
        script.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line)).collect();
    lines.join("\n")
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
