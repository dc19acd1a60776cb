//! `build`, and the steps that `check` and `dist` share with it.

use anyhow::{Result, ensure};
use site::{File, Proofs};

use crate::folders::{Input, Output};
use crate::host::{CompiledGame, Host};
use crate::loading::{self, Progress};
use crate::sizes::Sizes;
use crate::{console, output};

/// What to build for a release.
#[derive(Debug, clap::Args)]
pub(crate) struct Release {
    #[command(flatten)]
    input: Input,
    /// Fail if a language's index.html is larger than this after gzip, in KB of 1,000 bytes [default: budget-kb of
    /// site.toml]
    #[arg(long, value_name = "N")]
    budget_kb: Option<usize>,
    /// Fail on a warning too
    #[arg(long)]
    strict: bool,
    /// Also list the wasm's functions by their bytes of code, largest first
    #[arg(long)]
    functions: bool,
}

pub(crate) struct Rendered {
    pub(crate) files: Vec<File>,
    pub(crate) warnings: usize,
}

impl Release {
    /// The content is checked first: its errors come at once, while compiling takes a while.
    pub(crate) fn render(&self, host: &Host, shows_sizes: bool) -> Result<Rendered> {
        let mut progress = Progress::default();
        let mut proofs = Proofs::watched(move |place, taken| {
            progress.line(place, taken).into_iter().for_each(console::tell)
        });
        let content = loading::load(&self.input.folder(host)?, &mut proofs)?;
        let CompiledGame { program, crate_sizes, function_sizes } = (host.game)()?;
        let files = content.render(&program);
        let sizes = Sizes::of(&files)?;
        if shows_sizes {
            console::print(sizes.table());
        }
        // The game's own weight is of use only to those who can change it.
        if shows_sizes && (host.checkout.is_some() || self.functions) {
            console::print(format_args!("{}\n{crate_sizes}", Sizes::wasm_row(&program.wasm)?));
        }
        if self.functions {
            console::print(function_sizes);
        }
        let warnings = sizes.check_budget(self.budget_kb.or(content.budget_kb()))?;
        for warning in &warnings {
            console::tell(format_args!("warning: {warning}"));
        }
        let warnings = content.warnings().len() + warnings.len();
        ensure!(warnings == 0 || !self.strict, "--strict allows no warnings, and the content has {warnings}");
        Ok(Rendered { warnings, files })
    }
}

/// The options of `build`.
#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    release: Release,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn run(options: &Options, host: &Host) -> Result<()> {
    let out = options.output.folder(host);
    output::write(&options.release.render(host, true)?.files, &out)?;
    console::tell(format_args!("Wrote the site to {}", out.display()));
    Ok(())
}
