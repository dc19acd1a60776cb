//! Checked content and the wasm, turned into the site's files.

mod article;
mod assets;
mod blocks;
mod bundle;
mod figure;
mod files;
mod inline;
mod ladder;
mod manifest;
mod minify;
mod page;
mod phrase;

#[cfg(feature = "fuzz")]
pub(crate) use article::render_all as render_articles;
pub use files::{File, Program};
