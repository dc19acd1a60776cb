//! The project's commands: `cargo xtask --help`. Results go to stdout, progress and errors to stderr.

mod browsers;
mod commands;
mod lines;
mod positions;
mod setup;
mod training;
mod workspace;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use generator::{CompiledGame, Host};
use site::Program;

use commands::{bench, book, fuzz, lint, orca, pack, play, puzzles, repertoire, solve, test};

/// Builds, serves and tests Four in a Row.
#[derive(Debug, Parser)]
#[command(name = "xtask", bin_name = "cargo xtask")]
enum Command {
    #[command(flatten)]
    Generator(generator::Command),
    /// Set up, and run the tests, those in Chromium too
    Test(test::Options),
    /// Run rustfmt and clippy, which includes the type check, for the host and for wasm
    Lint,
    /// Play with the screen reader Orca, and print and check what it says; it needs Linux
    Orca,
    /// Pack the installable program, four-in-a-row, as an archive for this platform
    Pack(pack::Options),
    /// Generate the puzzles from a seed, and verify them
    Puzzles(puzzles::Options),
    /// Print `moves column`, the computer's move, for each position of a file
    Play(play::Options),
    /// Print `moves score nodes microseconds`, by perfect play, for each position of a file
    Solve(solve::Options),
    /// Print `moves column` for each position that the training teaches red, one of each mirror pair
    Repertoire(repertoire::Options),
    /// Compute the opening book again, on every core; run it again to resume
    Book(book::Options),
    /// Time the solver, the page and the generator, beside a peer, a floor or another commit
    Bench(bench::Options),
    /// Fuzz the parsers of moves, links, stored data, imports, pages and board blocks
    Fuzz(fuzz::Options),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Generator(command) => {
            command.run(&Host { checkout: Some(workspace::root()), game: compile })
        }
        Command::Test(options) => test::run(&options),
        Command::Lint => lint::run(),
        Command::Orca => orca::run(),
        Command::Pack(options) => pack::run(&options),
        Command::Puzzles(options) => puzzles::run(&options),
        Command::Play(options) => play::run(&options),
        Command::Solve(options) => solve::run(&options),
        Command::Repertoire(options) => repertoire::run(&options),
        Command::Book(options) => book::run(&options),
        Command::Bench(options) => bench::run(&options),
        Command::Fuzz(options) => fuzz::run(&options),
    };
    generator::exit_code(result)
}

fn compile() -> Result<CompiledGame> {
    let wasm::Compiled { wasm, glue, crate_sizes, function_sizes } =
        wasm::compile(&workspace::root(), &workspace::target_folder()?)?;
    Ok(CompiledGame { program: Program { wasm, glue }, crate_sizes, function_sizes })
}
