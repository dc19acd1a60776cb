//! `cargo xtask bench`

use std::path::{self, PathBuf};

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::{browsers, workspace};

/// The files of `tests/benches`, in the order in which they run.
const BENCHMARKS: [&str; 8] =
    ["solver", "thinking", "coach", "page", "opening", "endurance", "authoring", "strength"];

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Run one benchmark: the solver beside its peer, perfect's thinking or the coach in Chromium beside
    /// the native build, play or opening on a slowed CPU, memory and rest, the generator and live reload, or perfect's strength
    #[arg(long, value_name = "NAME", value_parser = BENCHMARKS)]
    only: Option<String>,
    /// A folder of `moves score` files, named as Pascal Pons's test sets are: end-easy.txt, …,
    /// begin-hard.txt [default: our own positions]
    folder: Option<PathBuf>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let shell = workspace::shell()?;
    if let Some(folder) = &options.folder {
        ensure!(folder.is_dir(), "{} is not a folder", folder.display());
        shell.set_var("SCORED_POSITIONS", path::absolute(folder)?);
    }
    let mut failed = Vec::new();
    for name in BENCHMARKS.into_iter().filter(|&name| options.only.as_ref().is_none_or(|only| only == name)) {
        if !["solver", "strength"].contains(&name) {
            browsers::chromium(&shell)?;
        }
        if cmd!(shell, "cargo bench --package tests --features bench --bench {name}").run().is_err() {
            failed.push(name);
        }
    }
    ensure!(failed.is_empty(), "these benchmarks failed: {}", failed.join(", "));
    Ok(())
}
