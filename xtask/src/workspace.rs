//! Where the project is, a shell that stands there, and a safe way to write its files.

use std::env;
use std::fs::File;
use std::io::Write;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::{Builder, TempPath};
use xshell::Shell;

pub(crate) fn root() -> PathBuf {
    // Cargo's value at run time still holds after the checkout has been moved.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().expect("xtask is a folder of the workspace").to_owned()
}

pub(crate) fn target_folder() -> Result<PathBuf> {
    Ok(env::var_os("CARGO_TARGET_DIR").map_or_else(|| Ok(root().join("target")), path::absolute)?)
}

/// A run that is killed leaves the old file or the new one, never a part.
pub(crate) fn replace_file(path: &Path, bytes: &[u8]) -> Result<()> {
    StagedFile::new(path, bytes)?.commit()
}

/// A file written in full under a name of its own, beside its place. Dropping it removes it.
pub(crate) struct StagedFile {
    written: TempPath,
    path: PathBuf,
}

impl StagedFile {
    pub(crate) fn new(path: &Path, bytes: &[u8]) -> Result<Self> {
        let write = || {
            // Unlike a plain temporary file, this gets the permissions that a web server needs.
            let mut file = Builder::new()
                .make_in(path::absolute(path)?.with_file_name(""), |at| File::create_new(at))?;
            file.write_all(bytes).map(|()| file.into_temp_path())
        };
        let written = write().with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { written, path: path.to_owned() })
    }

    pub(crate) fn commit(self) -> Result<()> {
        let moved = self.written.persist(&self.path).map_err(|failure| failure.error);
        moved.with_context(|| format!("cannot write {}", self.path.display()))
    }
}

pub(crate) fn shell() -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    shell.set_var("CARGO_TARGET_DIR", target_folder()?);
    Ok(shell)
}
