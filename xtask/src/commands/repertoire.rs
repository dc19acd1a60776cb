//! `cargo xtask repertoire`

use std::io::{self, Write};

use anyhow::Result;

use crate::training::Tables;
use crate::workspace;

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Compute the repertoire, perfect's longest defences and the stages of training again, and write them into
    /// the game's source
    #[arg(long)]
    compute: bool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    if !options.compute {
        let lines: String = game::repertoire().map(|(moves, column)| format!("{moves} {column}\n")).collect();
        return Ok(io::stdout().write_all(lines.as_bytes())?);
    }
    let Tables { defences, repertoire, stages } = Tables::compute();
    for (file, lines) in [
        ("ai/defences.txt", defences),
        ("coach/repertoire.txt", repertoire),
        ("app/puzzles/stages.txt", stages),
    ] {
        let path = workspace::root().join("game/src").join(file);
        generator::replace_file(&path, (lines.join("\n") + "\n").as_bytes())?;
        eprintln!("Wrote {} positions to {}", lines.len(), path.display());
    }
    Ok(())
}
