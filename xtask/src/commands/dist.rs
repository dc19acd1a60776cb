//! `cargo xtask dist`

use std::io::{Cursor, Write};
use std::path::PathBuf;

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::build::Release;
use crate::workspace;

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    release: Release,
    /// The zip to write [default: the project's four-in-a-row.zip]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    // Nothing in the zip may depend on the clock or the machine.
    let fixed = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in options.release.render(false)? {
        zip.start_file(file.path, fixed)?;
        zip.write_all(&file.bytes)?;
    }
    let path = options.out.clone().unwrap_or_else(|| workspace::root().join("four-in-a-row.zip"));
    workspace::replace_file(&path, zip.finish()?.get_ref())?;
    println!("{}", path.display());
    Ok(())
}
