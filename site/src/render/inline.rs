//! What every language's page carries inline, and the security policy that allows it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sha2::{Digest, Sha256};

use super::files::Program;
use super::{assets, minify};
use crate::content::{Colours, Settings};

pub(super) struct Inline {
    pub(super) policy: String,
    pub(super) icon: String,
    /// Pictures as markup.
    pub(super) face: String,
    pub(super) small_discs: [String; 2],
    pub(super) stylesheet: String,
    pub(super) wasm: String,
    /// For the head, for after the first screen, for browsers that cannot play, and the game's own.
    pub(super) scripts: [String; 4],
}

impl Inline {
    pub(super) fn new(program: &Program, settings: &Settings) -> Self {
        let stylesheet = stylesheet(settings);
        let [address, early, unsupported] =
            [assets::ADDRESS, assets::EARLY, assets::UNSUPPORTED].map(minify::script);
        let script = minify::module(&format!("{}\n{}", program.glue, assets::START.concat()));
        let scripts = [address, early, unsupported, script];
        Self {
            policy: policy(&stylesheet, &scripts),
            icon: settings
                .logo
                .as_ref()
                .map_or_else(|| minify::svg_url(assets::LOGO), |logo| logo.in_tab.clone()),
            face: minify::svg(assets::FACE),
            small_discs: assets::SMALL_DISCS.map(minify::svg),
            stylesheet,
            wasm: BASE64_STANDARD.encode(&program.wasm),
            scripts,
        }
    }
}

/// All the styles, with their pictures inside. The site's own come last.
fn stylesheet(settings: &Settings) -> String {
    let css = assets::PICTURES.iter().fold(assets::STYLES.concat(), |css, (name, svg)| {
        css.replace(&format!("../art/{name}.svg"), &minify::svg_url(svg))
    });
    let colours = settings.colours.as_ref().map(Colours::css).unwrap_or_default();
    // A logo is usually drawn for white paper.
    let logo = settings.logo.as_ref().map(|logo| {
        format!(
            ".masthead::before{{background:#fff url(\"{}\") 50%/contain no-repeat;border-radius:10px}}",
            logo.in_masthead
        )
    });
    [minify::css(&css), colours, logo.unwrap_or_default(), settings.stylesheet.clone()].concat()
}

/// Allows the page's own inline code, its pictures, its manifest and its worker, and nothing else.
fn policy(stylesheet: &str, scripts: &[String]) -> String {
    let hash = |text: &str| format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)));
    let scripts: Vec<String> = scripts.iter().map(|script| hash(script)).collect();
    // Before version 16, Safari compiles wasm only under 'unsafe-eval'.
    format!(
        "default-src 'none'; script-src {} 'wasm-unsafe-eval' 'unsafe-eval'; style-src {}; img-src data: 'self'; \
         manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'",
        scripts.join(" "),
        hash(stylesheet),
    )
}
