//! What `cargo xtask bench` has built, which it names in the environment.

use std::env;
use std::path::PathBuf;

/// The most that a time may be of the other commit's: no slower, with room for noise.
pub(crate) const NO_SLOWER: f64 = 1.1;

/// The project as it is in this checkout, or as it was at a commit.
pub(crate) struct Version {
    pub(crate) name: String,
    pub(crate) xtask: PathBuf,
    /// The `file:` address of its `index.html`.
    pub(crate) page: String,
}

/// This checkout, and then the commit of `--against` if there is one.
pub(crate) fn versions() -> Vec<Version> {
    let version = |name: String, prefix: &str| Version {
        name,
        xtask: path(&format!("{prefix}_XTASK")),
        page: tests::file_address(&path(&format!("{prefix}_PAGE"))),
    };
    let other = env::var("AGAINST_COMMIT").ok().map(|commit| version(commit, "AGAINST"));
    [version("this checkout".to_owned(), "OWN")].into_iter().chain(other).collect()
}

pub(crate) fn path(variable: &str) -> PathBuf {
    env::var_os(variable).expect("run this by `cargo xtask bench`").into()
}
