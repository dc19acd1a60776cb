//! The styles, pictures and scripts that go into the site.

/// The layouts come last, and override the parts.
pub(super) const STYLES: &[&str] = &[
    include_str!("../../assets/css/base.css"),
    include_str!("../../assets/css/board.css"),
    include_str!("../../assets/css/marks.css"),
    include_str!("../../assets/css/play.css"),
    include_str!("../../assets/css/study.css"),
    include_str!("../../assets/css/set-up.css"),
    include_str!("../../assets/css/settings.css"),
    include_str!("../../assets/css/puzzles.css"),
    include_str!("../../assets/css/progress.css"),
    include_str!("../../assets/css/faces.css"),
    include_str!("../../assets/css/ladder.css"),
    include_str!("../../assets/css/players.css"),
    include_str!("../../assets/css/friends.css"),
    include_str!("../../assets/css/learn.css"),
    include_str!("../../assets/css/diagram.css"),
    include_str!("../../assets/css/figures.css"),
    include_str!("../../assets/css/navigation.css"),
    include_str!("../../assets/css/layout/upright.css"),
    include_str!("../../assets/css/layout/sideways.css"),
    include_str!("../../assets/css/layout/wide.css"),
    include_str!("../../assets/css/layout/document.css"),
    include_str!("../../assets/css/layout/paper.css"),
];
pub(super) const PICTURES: &[(&str, &str)] = &[
    ("face", FACE),
    ("grid", include_str!("../../assets/art/grid.svg")),
    ("lattice", include_str!("../../assets/art/lattice.svg")),
    ("logo", LOGO),
    ("red", include_str!("../../assets/art/red.svg")),
    ("red-small", SMALL_DISCS[0]),
    ("yellow-small", SMALL_DISCS[1]),
    ("yellow", include_str!("../../assets/art/yellow.svg")),
];
pub(super) const FACE: &str = include_str!("../../assets/art/face.svg");
pub(super) const SMALL_DISCS: [&str; 2] =
    [include_str!("../../assets/art/red-small.svg"), include_str!("../../assets/art/yellow-small.svg")];
pub(super) const LOGO: &str = include_str!("../../assets/art/logo.svg");
/// They follow wasm-bindgen's glue in one module, in this order.
pub(super) const START: &[&str] = &[
    include_str!("../../assets/js/copy.js"),
    include_str!("../../assets/js/hosting.js"),
    include_str!("../../assets/js/failure.js"),
    include_str!("../../assets/js/share.js"),
    include_str!("../../assets/js/storage.js"),
    include_str!("../../assets/js/inflate.js"),
    include_str!("../../assets/js/unpack.js"),
    include_str!("../../assets/js/start.js"),
];
pub(super) const ADDRESS: &str = include_str!("../../assets/js/address.js");
pub(super) const EARLY: &str = include_str!("../../assets/js/early.js");
pub(super) const UNSUPPORTED: &str =
    concat!(include_str!("../../assets/js/guide.js"), include_str!("../../assets/js/unsupported.js"));
pub(super) const WORKER: &str = include_str!("../../assets/js/sw.js");
