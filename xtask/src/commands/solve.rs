//! `cargo xtask solve`

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use game::{Precision, Solver};

use crate::positions::{self, GAME_OVER};

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Give only the sign of each score: 1, 0 or -1
    #[arg(long)]
    weak: bool,
    /// Print `moves s1 … s7`, the score of each column, with x for a full one
    #[arg(long)]
    columns: bool,
    /// Leave out the opening book, and start each position on an empty table
    #[arg(long)]
    no_book: bool,
    /// One position a line, as column digits (4453), or - for the empty board [default: stdin]
    file: Option<PathBuf>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut solver = if options.no_book { Solver::without_book() } else { Solver::new() };
    let precision = if options.weak { Precision::Sign } else { Precision::Exact };
    positions::answer_each(options.file.as_deref(), |game| {
        if options.no_book {
            solver.forget();
        }
        if options.columns {
            let scores = solver.columns(game, precision).ok_or(GAME_OVER)?;
            return Ok(scores.map(|score| score.map_or("x".to_owned(), |score| score.to_string())).join(" "));
        }
        let (nodes, began) = (solver.nodes(), Instant::now());
        let score = solver.score(game, precision).ok_or(GAME_OVER)?;
        Ok(format!("{score} {} {}", solver.nodes() - nodes, began.elapsed().as_micros()))
    })
}
