//! `cargo xtask lint`

use anyhow::Result;
use xshell::cmd;

use crate::{setup, workspace};

pub(crate) fn run() -> Result<()> {
    let shell = workspace::shell()?;
    wasm::install_target(&shell)?;
    setup::component(&shell, "fmt", "rustfmt")?;
    setup::component(&shell, "clippy", "clippy")?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    for scope in [&["--workspace", "--all-features"][..], &["--package", "game", "--target", wasm::TARGET]] {
        cmd!(shell, "cargo clippy --locked --all-targets {scope...} -- --deny warnings").run()?;
    }
    Ok(())
}
