//! The child process that builds. Templates and styles are compiled in, so a change of code needs a new one.

use std::io::{self, BufRead, BufReader, Lines, PipeReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result};

use super::{Change, Files};
use crate::workspace;

/// How the child's last line about a build begins.
pub(crate) const BUILT: &str = "builder: built ";
pub(crate) const FAILED: &str = "builder: failed";
/// How Cargo's lines of progress begin, which say nothing of a failure.
const PROGRESS: [&str; 5] = ["Compiling ", "Finished ", "Running ", "Blocking ", "Download"];

pub(crate) struct Builder {
    content: PathBuf,
    out: PathBuf,
    /// The child, and its stdout and stderr as one. It ends when its stdin is closed.
    running: Option<(Child, Lines<BufReader<PipeReader>>)>,
    /// Whether the code has changed since this program was compiled.
    is_outdated: bool,
}

impl Builder {
    pub(crate) fn new(content: PathBuf, out: PathBuf) -> Self {
        Self { content, out, running: None, is_outdated: false }
    }

    /// The site's files, or what went wrong. That is printed too.
    pub(crate) fn build(&mut self, change: Change) -> Result<Files, String> {
        if change == Change::Code {
            self.is_outdated = true;
            self.stop();
        }
        let mut said = Vec::new();
        let files = self.ask(&mut said).unwrap_or_else(|error| {
            eprintln!("error: {error:#}");
            said.push(format!("error: {error:#}"));
            self.stop();
            None
        });
        let next =
            if files.is_some() { "Built the site." } else { "The build failed. Fix that, and save again." };
        eprintln!("{next}");
        said.retain(|line| !PROGRESS.iter().any(|start| line.trim_start().starts_with(start)));
        files.ok_or(said.join("\n"))
    }

    fn ask(&mut self, said: &mut Vec<String>) -> Result<Option<Files>> {
        let running = self.running.take().map_or_else(|| self.start(), Ok)?;
        let (child, lines) = self.running.insert(running);
        // A child that has ended cannot be written to, and what it printed says why.
        child.stdin.as_mut().map(|input| writeln!(input));
        for line in lines {
            let line = line?;
            if let Some(paths) = line.strip_prefix(BUILT) {
                let read = |path: &str| Ok((path.to_owned(), fs::read(self.out.join(path))?));
                return paths.split(' ').map(read).collect::<Result<_>>().map(Some);
            } else if line == FAILED {
                return Ok(None);
            }
            eprintln!("{line}");
            said.push(line);
        }
        self.stop();
        Ok(None)
    }

    fn start(&self) -> Result<(Child, Lines<BufReader<PipeReader>>)> {
        let mut command = Command::new(if self.is_outdated { "cargo".into() } else { env::current_exe()? });
        if self.is_outdated {
            let manifest = workspace::root().join("Cargo.toml");
            command.args(["run", "--package", "xtask", "--manifest-path"]).arg(manifest).arg("--");
        }
        command.arg("builder").arg("--content").arg(&self.content).arg("--out").arg(&self.out);
        let (reader, writer) = io::pipe()?;
        command
            .env("CARGO_TERM_COLOR", "never")
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer);
        Ok((command.spawn().context("cannot start the builder")?, BufReader::new(reader).lines()))
    }

    fn stop(&mut self) {
        // Waiting closes its stdin first.
        if let Some(Err(error)) = self.running.take().map(|(mut child, _)| child.wait()) {
            eprintln!("the builder did not stop: {error}");
        }
    }
}
