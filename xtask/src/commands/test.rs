//! `cargo xtask test`

use std::thread;

use anyhow::Result;
use xshell::cmd;

use crate::{browsers, workspace};

const THREADS: &str = "RUST_TEST_THREADS";

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Run only the tests whose names contain this
    filter: Option<String>,
    /// Also run the browser tests in Firefox and WebKitGTK, and axe-core on every screen; it needs Linux
    #[arg(long)]
    full: bool,
}

pub(crate) fn run(Options { filter, full }: &Options) -> Result<()> {
    let shell = workspace::shell()?;
    wasm::install_target(&shell)?;
    browsers::chromium(&shell)?;
    browsers::chromium_shell(&shell, *full);
    if *full {
        browsers::other_engines(&shell)?;
        browsers::axe(&shell)?;
    }
    if shell.var_os(THREADS).is_none() {
        // A browser test often waits, for a disc to fall or for its turn at Firefox, which would leave its core idle.
        shell.set_var(THREADS, (thread::available_parallelism()?.get() + 2).to_string());
    }
    let features = full.then_some("--features=tests/full");
    Ok(cmd!(shell, "cargo test --workspace --no-fail-fast {features...} {filter...}").run()?)
}
