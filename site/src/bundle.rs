//! Puts everything into one page, and stamps it and its service worker with the build's hash.

use askama::Template;
use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE};
use game::View;
use sha2::{Digest, Sha256};

use crate::guide::Page;
use crate::labels::Labels;
use crate::{Content, assets, wasm_text};

/// The compiled game.
#[derive(Debug)]
pub struct Program {
    /// The module.
    pub wasm: Vec<u8>,
    /// wasm-bindgen's script for it, in the `no_modules` form.
    pub glue: String,
}

/// One file of the built site.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct File {
    /// Relative to the site's folder.
    pub path: String,
    /// What it holds.
    pub bytes: Vec<u8>,
}

#[derive(Template)]
#[template(path = "page.html")]
struct Html<'a> {
    labels: &'a Labels,
    pages: &'a [Page],
    view: View,
    strings: String,
    policy: String,
    build: String,
    icon: String,
    stylesheet: String,
    wasm: String,
    unsupported: String,
    script: String,
}

pub(crate) fn files(content: &Content, program: &Program) -> Vec<File> {
    let stylesheet = assets::stylesheet();
    let unsupported = assets::compact_script(assets::UNSUPPORTED);
    let script = assets::compact_script(&format!("{}\n{}", program.glue, assets::START));
    let worker = assets::compact_script(assets::WORKER);
    let mut html = Html {
        labels: &content.labels,
        pages: &content.pages,
        view: View::first(&content.catalog),
        strings: content.catalog.packed(),
        policy: policy(&stylesheet, &[&unsupported, &script]),
        build: String::new(),
        icon: assets::data_url(assets::LOGO),
        stylesheet,
        wasm: wasm_text::encode(&program.wasm),
        unsupported,
        script,
    };
    html.build = BASE64_URL_SAFE.encode(&Sha256::digest(format!("{html}{worker}"))[..12]);
    let file = |path: &str, text: String| File { path: path.to_owned(), bytes: text.into_bytes() };
    vec![file("index.html", html.to_string()), file("sw.js", worker.replace("BUILD_HASH", &html.build))]
}

/// Allows the page's own inline code, its pictures and its worker, and nothing else.
fn policy(stylesheet: &str, scripts: &[&str]) -> String {
    let hash = |text: &str| format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)));
    let scripts: Vec<String> = scripts.iter().map(|script| hash(script)).collect();
    // Before version 16, Safari compiles wasm only under 'unsafe-eval'.
    format!(
        "default-src 'none'; script-src {} 'wasm-unsafe-eval' 'unsafe-eval'; style-src {}; img-src data:; \
         worker-src 'self'; base-uri 'none'; form-action 'none'",
        scripts.join(" "),
        hash(stylesheet),
    )
}
