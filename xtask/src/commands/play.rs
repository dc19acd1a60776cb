//! `cargo xtask play`

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use game::{Computer, Level};

use crate::positions::{self, GAME_OVER};

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// How well to play
    #[arg(long, value_name = "L", value_parser = level_parser())]
    level: Level,
    /// Fixes the choice among equal moves; one random stream serves the whole run [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// One position a line, as column digits (4453), or - for the empty board [default: stdin]
    file: Option<PathBuf>,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(|level| level.name()))
        .try_map(|name| Level::ALL.iter().copied().find(|level| level.name() == name).ok_or("no such level"))
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut computer = Computer::new(options.seed.unwrap_or_else(|| fastrand::u64(..)));
    positions::answer_each(options.file.as_deref(), |game| {
        let column = computer.choose(options.level, game).ok_or(GAME_OVER)?;
        Ok(column.number().to_string())
    })
}
