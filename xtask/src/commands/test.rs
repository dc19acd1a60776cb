//! `cargo xtask test`

use anyhow::Result;
use xshell::cmd;

use crate::{setup, workspace};

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Run only the tests whose names contain this
    filter: Option<String>,
}

pub(crate) fn run(Options { filter }: &Options) -> Result<()> {
    let shell = workspace::shell()?;
    setup::wasm_target(&shell)?;
    setup::chromium(&shell)?;
    Ok(cmd!(shell, "cargo test --workspace --no-fail-fast {filter...}").run()?)
}
