//! The input that `xtask` compiles.

/// The compiled game.
#[derive(Debug)]
pub struct Program {
    /// The module, packed as the page unpacks it.
    pub wasm: Vec<u8>,
    /// wasm-bindgen's script for it, in the `no_modules` form.
    pub glue: String,
}
