//! Has Cargo compile the game for the wasm target, which it installs if need be.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// Rust's name for the target.
pub const TARGET: &str = "wasm32-unknown-unknown";

const FLAGS: [&str; 3] = [
    // For `without_externref`.
    "-Ctarget-feature=-reference-types",
    // For `Pointers`.
    "-Clink-arg=--emit-relocs",
    // The data follows the stack, and an address under 1 MB is a byte shorter.
    "-Clink-arg=-zstack-size=524288",
];

/// Adds the wasm target to a Rust that lacks it.
pub fn install_target(shell: &Shell) -> Result<()> {
    let libraries = cmd!(shell, "rustc --print target-libdir --target {TARGET}").quiet().read()?;
    if !Path::new(&libraries).is_dir() {
        eprintln!("Rust's wasm target is missing. Installing it.");
        cmd!(shell, "rustup target add {TARGET}").run().with_context(|| {
            format!("cannot install Rust's {TARGET} target; add it the way you installed Rust")
        })?;
    }
    Ok(())
}

/// Gives the path of the linked module.
pub(crate) fn build(checkout: &Path, target_folder: &Path) -> Result<PathBuf> {
    let shell = Shell::new()?;
    shell.change_dir(checkout);
    install_target(&shell)?;
    // The data holds source paths, which must not depend on whose machine this is.
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = home.context("cannot find Cargo's home; set CARGO_HOME")?.join("registry").join("src");
    let mut registries = shell.read_dir(registries).unwrap_or_default();
    registries.sort();
    let remaps = registries.iter().map(|path| format!("--remap-path-prefix={}=", path.display()));
    // With the component rust-src, the compiler names std's sources where they lie on this machine.
    let sources =
        Path::new(&cmd!(shell, "rustc --print sysroot").quiet().read()?).join("lib/rustlib/src/rust");
    let version = cmd!(shell, "rustc --version --verbose").quiet().read()?;
    let commit = version.lines().find_map(|line| line.strip_prefix("commit-hash: ")).unwrap_or_default();
    let remaps = remaps.chain([format!("--remap-path-prefix={}=/rustc/{commit}", sources.display())]);
    let flags: Vec<String> = remaps.chain(FLAGS.map(str::to_owned)).collect();
    // Only this build is a cdylib: beside an rlib it would lose link-time optimisation.
    cmd!(shell, "cargo rustc --package game --lib --crate-type cdylib --profile wasm --target {TARGET}")
        .env("CARGO_TARGET_DIR", target_folder)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        // A build script that runs under clippy inherits it as the compiler.
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .run()?;
    Ok(target_folder.join(TARGET).join("wasm").join("game.wasm"))
}
