//! Where the project is, a shell that stands there, and a safe way to write its files.

use std::path::{self, Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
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
    let mut partial = path.as_os_str().to_owned();
    partial.push(".partial");
    fs::write(&partial, bytes)
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub(crate) fn shell() -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    shell.set_var("CARGO_TARGET_DIR", target_folder()?);
    Ok(shell)
}
