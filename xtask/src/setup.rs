//! Installs the parts of Rust that a fresh installation lacks.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

pub(crate) const WASM_TARGET: &str = "wasm32-unknown-unknown";

pub(crate) fn wasm_target(shell: &Shell) -> Result<()> {
    let libraries = cmd!(shell, "rustc --print target-libdir --target {WASM_TARGET}").quiet().read()?;
    if !Path::new(&libraries).is_dir() {
        eprintln!("Rust's wasm target is missing. Installing it.");
        cmd!(shell, "rustup target add {WASM_TARGET}").run().with_context(|| {
            format!("cannot install Rust's {WASM_TARGET} target; add it the way you installed Rust")
        })?;
    }
    Ok(())
}

/// Makes sure of `cargo clippy` or `cargo fmt`, which a minimal Rust leaves out.
pub(crate) fn component(shell: &Shell, subcommand: &str, component: &str) -> Result<()> {
    if cmd!(shell, "cargo {subcommand} --version").quiet().ignore_stdout().ignore_stderr().run().is_err() {
        eprintln!("{component} is missing. Installing it.");
        cmd!(shell, "rustup component add {component}").run()?;
    }
    Ok(())
}
