//! `cargo xtask builder`, which only `serve` runs: it builds once for each line on stdin, and keeps the
//! wasm and the proofs between builds.

use std::io::stdin;

use anyhow::Result;
use site::Proofs;

use super::build::{Input, Output};
use crate::live::{BUILT, FAILED};
use crate::{output, wasm};

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

/// Each answer is a last line that begins with [`BUILT`] and lists the files, or else is [`FAILED`].
pub(crate) fn run(options: &Options) -> Result<()> {
    let (program, mut proofs) = (wasm::compile()?.program, Proofs::default());
    for _ in stdin().lines().map_while(Result::ok) {
        let files = options.input.load(&mut proofs).map(|content| content.render(&program));
        match files.and_then(|files| output::write(&files, &options.output.folder()).map(|()| files)) {
            Ok(files) => {
                let paths: Vec<&str> = files.iter().map(|file| file.path.as_str()).collect();
                println!("{BUILT}{}", paths.join(" "));
            }
            Err(error) => println!("error: {error:#}\n{FAILED}"),
        }
    }
    Ok(())
}
