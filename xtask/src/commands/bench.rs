//! `cargo xtask bench`

use anyhow::Result;
use xshell::cmd;

use crate::{setup, workspace};

pub(crate) fn run() -> Result<()> {
    let shell = workspace::shell()?;
    setup::chromium(&shell)?;
    Ok(cmd!(shell, "cargo bench --package tests --bench page").run()?)
}
