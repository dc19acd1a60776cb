//! The benchmarks. `cargo xtask bench` sets each one up and runs it; `docs/performance.md` has their methods.

mod generator;
mod history;
mod ladder;
mod opening;
mod page;
mod perfect;
mod phone;
mod setup;
mod solver;
mod timing;

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    let targets = match env::args().nth(1).unwrap_or_default().as_str() {
        "solver" => solver::run(),
        "opening" => opening::run(),
        "page" => page::run(),
        "history" => history::run(),
        "generator" => generator::run(),
        "ladder" => ladder::run(),
        _ => panic!("run this by `cargo xtask bench`"),
    };
    for target in &targets {
        println!("{target}");
    }
    if targets.iter().all(timing::Target::is_met) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
