//! What a build is given, and what it makes.

/// The compiled game.
#[derive(Debug)]
pub struct Program {
    /// The module, packed as the page unpacks it.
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
