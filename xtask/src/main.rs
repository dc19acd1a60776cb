//! The project's commands: `cargo xtask --help`. Results go to stdout, progress and errors to stderr.

mod browsers;
mod commands;
mod lines;
mod live;
mod output;
mod positions;
mod setup;
mod sizes;
mod wasm;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

use commands::{bench, book, build, builder, dist, fuzz, lint, play, puzzles, serve, solve, test};

/// Builds, serves and tests Four in a Row.
#[derive(Debug, Parser)]
#[command(name = "xtask", bin_name = "cargo xtask")]
enum Command {
    /// Set up, build the site, serve it on 127.0.0.1, and follow every edit
    Serve(serve::Options),
    /// Set up, and run the tests, those in Chromium too
    Test(test::Options),
    /// Run rustfmt, the type check and clippy, for the host and for wasm
    Lint,
    /// Write the site, and report its sizes
    Build(build::Options),
    /// Write a zip of the site, the same bytes for the same sources
    Dist(dist::Options),
    #[command(hide = true)]
    Builder(builder::Options),
    /// Generate the puzzles from a seed, and verify them
    Puzzles(puzzles::Options),
    /// Print `moves column`, the computer's move, for each position of a file
    Play(play::Options),
    /// Print `moves score nodes microseconds`, by perfect play, for each position of a file
    Solve(solve::Options),
    /// Compute the opening book again, on every core; run it again to resume
    Book(book::Options),
    /// Time the solver beside its peer, and the game in Chromium
    Bench(bench::Options),
    /// Fuzz the parsers of moves, links, stored data, imports and board blocks
    Fuzz(fuzz::Options),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Serve(options) => serve::run(&options),
        Command::Test(options) => test::run(&options),
        Command::Lint => lint::run(),
        Command::Build(options) => build::run(&options),
        Command::Dist(options) => dist::run(&options),
        Command::Builder(options) => builder::run(&options),
        Command::Puzzles(options) => puzzles::run(&options),
        Command::Play(options) => play::run(&options),
        Command::Solve(options) => solve::run(&options),
        Command::Book(options) => book::run(&options),
        Command::Bench(options) => bench::run(&options),
        Command::Fuzz(options) => fuzz::run(&options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
