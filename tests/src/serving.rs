//! The real `cargo xtask serve`, running until it is dropped.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::built::root;

/// A server on a free port.
#[derive(Debug)]
pub struct Serving {
    server: Child,
    /// What it printed.
    pub address: String,
}

impl Serving {
    /// Serves the folder `content` in `folder`, and builds into `out` beside it.
    pub fn start(folder: &Path) -> Self {
        let mut serve = Command::new(env!("CARGO"));
        serve.current_dir(root()).args(["xtask", "serve", "--port", "0"]);
        serve.arg("--content").arg(folder.join("content")).arg("--out").arg(folder.join("out"));
        let mut server =
            serve.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("cargo does not start");
        let address = BufReader::new(server.stdout.take().unwrap()).lines().next();
        Self { server, address: address.expect("serve has ended").unwrap() }
    }
}

impl Drop for Serving {
    fn drop(&mut self) {
        if let Err(error) = self.server.kill().and_then(|()| self.server.wait()) {
            eprintln!("serve did not stop: {error}");
        }
    }
}
