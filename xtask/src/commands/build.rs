//! `cargo xtask build`

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use site::{Content, File};

use crate::wasm::{self, Compiled};
use crate::{sizes, workspace};

#[derive(Debug, clap::Args)]
pub(crate) struct Folders {
    /// The folder that holds ar/ [default: the project's content/]
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Where to write the site [default: the project's dist/]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    folders: Folders,
    /// Fail if index.html is larger than this after gzip, in KB of 1,000 bytes
    #[arg(long, value_name = "N", default_value_t = sizes::BUDGET_KB)]
    budget_kb: usize,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let (files, compiled) = render(&options.folders)?;
    sizes::report(&files, &compiled)?;
    sizes::check_budget(&files[0], options.budget_kb)?;
    write(&files, &options.folders)
}

/// The content is checked first: its errors come at once, while compiling takes a while.
pub(crate) fn render(folders: &Folders) -> Result<(Vec<File>, Compiled)> {
    let folder = folders.content.clone().unwrap_or_else(|| workspace::root().join("content"));
    let content =
        Content::load(&folder).map_err(|problems| anyhow!("the content has problems\n{problems}"))?;
    let compiled = wasm::compile()?;
    Ok((content.render(&compiled.program), compiled))
}

/// Replaces each file whole, and touches nothing else in the folder.
pub(crate) fn write(files: &[File], folders: &Folders) -> Result<()> {
    let out = folders.out.clone().unwrap_or_else(|| workspace::root().join("dist"));
    fs::create_dir_all(&out).with_context(|| format!("cannot make the folder {}", out.display()))?;
    for file in files {
        workspace::replace_file(&out.join(&file.path), &file.bytes)?;
    }
    eprintln!("Wrote the site to {}", out.display());
    Ok(())
}
