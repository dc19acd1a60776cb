//! `cargo xtask bench`

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{self, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::pack;
use crate::{browsers, workspace};

/// The names that `tests/benches/main.rs` takes, in the order in which they run.
const BENCHMARKS: [&str; 6] = ["solver", "opening", "page", "history", "generator", "ladder"];
const IN_CHROMIUM: [&str; 3] = ["opening", "page", "history"];
const BESIDE_A_COMMIT: [&str; 3] = ["solver", "opening", "page"];
/// The generator's peer.
const MDBOOK: &str = "mdbook@0.5.2";

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Run one benchmark: the solver beside its peer; the opening, the page's long tasks or a long history on a
    /// slowed CPU; the generator beside mdBook; or the ladder's steps
    #[arg(long, value_name = "NAME", value_parser = BENCHMARKS)]
    only: Option<String>,
    /// Build this commit too, and run solver, opening and page beside it
    #[arg(long, value_name = "COMMIT")]
    against: Option<String>,
    /// A folder of `moves score` files, named as Pascal Pons's test sets are: end-easy.txt, …,
    /// begin-hard.txt [default: our own positions]
    folder: Option<PathBuf>,
}

pub(crate) fn run(Options { only, against, folder }: &Options) -> Result<()> {
    let shell = workspace::shell()?;
    if let Some(folder) = folder {
        ensure!(folder.is_dir(), "{} is not a folder", folder.display());
        shell.set_var("SCORED_POSITIONS", path::absolute(folder)?);
    }
    let mut names = if against.is_some() { BESIDE_A_COMMIT.to_vec() } else { BENCHMARKS.to_vec() };
    names.retain(|name| only.as_ref().is_none_or(|only| only == name));
    ensure!(!names.is_empty(), "--against is only for {}", BESIDE_A_COMMIT.join(", "));
    if let Some(commit) = against {
        build_commit(&shell, commit)?;
    }
    let (xtask, site) = (env::current_exe()?, workspace::target_folder()?.join("bench/site"));
    if names.iter().any(|name| IN_CHROMIUM.contains(name)) {
        browsers::chromium(&shell)?;
        cmd!(shell, "{xtask} build --out {site}").run()?;
    }
    shell.set_var("OWN_XTASK", xtask);
    shell.set_var("OWN_PAGE", site.join("index.html"));

    let mut failed = Vec::new();
    for name in names {
        if name == "generator" {
            shell.set_var("FOUR_IN_A_ROW", pack::release_program()?);
            shell.set_var("MDBOOK", mdbook(&shell)?);
        }
        // The peer is optimised in this profile too, and all else that is timed runs in another process.
        if cmd!(shell, "cargo bench --profile dev --package tests --bench benchmarks -- {name}")
            .run()
            .is_err()
        {
            failed.push(name);
        }
    }
    ensure!(failed.is_empty(), "these benchmarks failed: {}", failed.join(", "));
    Ok(())
}

/// Builds `commit` with its own xtask, in a folder that is kept for the next run, and names the results in the
/// shell's environment.
fn build_commit(shell: &Shell, commit: &str) -> Result<()> {
    let revision = format!("{commit}^{{commit}}");
    let hash = cmd!(shell, "git rev-parse --quiet --verify --short --end-of-options {revision}").read();
    let hash = hash.ok().with_context(|| format!("git knows no commit {commit} here"))?;
    let checkout = workspace::target_folder()?.join("bench").join(&hash);
    let files = cmd!(shell, "git archive --format=tar {hash}").output()?.stdout;
    tar::Archive::new(files.as_slice()).unpack(&checkout)?;
    {
        let _inside = shell.push_dir(&checkout);
        cmd!(shell, "cargo xtask build").env("CARGO_TARGET_DIR", checkout.join("target")).run()?;
    }
    shell.set_var("AGAINST_XTASK", checkout.join(format!("target/debug/xtask{EXE_SUFFIX}")));
    shell.set_var("AGAINST_PAGE", checkout.join("dist/index.html"));
    shell.set_var("AGAINST_COMMIT", hash);
    Ok(())
}

/// The one on the path, or else one that is compiled into the target folder.
fn mdbook(shell: &Shell) -> Result<PathBuf> {
    if let Ok(found) = which::which("mdbook") {
        return Ok(found);
    }
    let tools = workspace::target_folder()?.join("tools");
    cmd!(shell, "cargo install {MDBOOK} --locked --root {tools}").run()?;
    Ok(tools.join("bin/mdbook"))
}
