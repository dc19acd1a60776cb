//! The files under test, from the real `cargo xtask build`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use url::Url;

/// A built site.
#[derive(Debug)]
pub struct Built {
    folder: PathBuf,
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The site as the sources are now, built once a run.
pub fn built() -> &'static Built {
    static BUILT: OnceLock<Built> = OnceLock::new();
    BUILT.get_or_init(|| Built::from(&root().join("content"), &root().join("target/tested-site")))
}

impl Built {
    /// Builds `content` into `out`.
    pub fn from(content: &Path, out: &Path) -> Self {
        let mut build = Command::new(env!("CARGO"));
        build.current_dir(root()).args(["xtask", "build", "--content"]).arg(content).arg("--out").arg(out);
        let output = build.output().expect("cargo does not start");
        assert!(output.status.success(), "the build failed:\n{}", String::from_utf8_lossy(&output.stderr));
        Self { folder: out.to_owned() }
    }

    /// One of its files.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.join(name)).unwrap()
    }

    /// The page's `file:` address.
    pub fn address(&self) -> String {
        Url::from_file_path(self.folder.join("index.html")).unwrap().into()
    }
}
