//! `check`

use anyhow::Result;

use crate::build::Release;
use crate::console;
use crate::host::Host;

/// The options of `check`.
#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    release: Release,
}

pub(crate) fn run(options: &Options, host: &Host) -> Result<()> {
    let warnings = options.release.render(host, false)?.warnings;
    console::tell(if warnings == 0 {
        "The content has no problems."
    } else {
        "The content builds, with warnings."
    });
    Ok(())
}
