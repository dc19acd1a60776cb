//! Compiles the game to wasm, so that the program carries it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../..");
    for source in ["game", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={}", root.join(source).display());
    }
    // This is target/PROFILE/build/PACKAGE/out. The wasm has a profile of its own, so its lock is free.
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let compiled =
        wasm::compile(&root, out.ancestors().nth(4).context("cannot find Cargo's target folder")?)?;
    fs::write(out.join("game.wasm"), compiled.wasm)?;
    fs::write(out.join("glue.js"), compiled.glue)?;
    fs::write(out.join("crates.txt"), compiled.crate_sizes)?;
    fs::write(out.join("functions.txt"), compiled.function_sizes)?;
    Ok(())
}
