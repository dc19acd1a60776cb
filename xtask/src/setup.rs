//! Installs what a machine with only Rust lacks.

use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

pub(crate) const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// The font is for the tests of layout, which need real Arabic letters.
const DEBIAN_PACKAGES: [&str; 3] = ["chromium", "chromium-driver", "fonts-noto-core"];
const BROWSER_NAMES: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    // These installers leave PATH alone.
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

pub(crate) fn wasm_target(shell: &Shell) -> Result<()> {
    let libraries = cmd!(shell, "rustc --print target-libdir --target {WASM_TARGET}").quiet().read()?;
    if !Path::new(&libraries).is_dir() {
        eprintln!("Rust's wasm target is missing. Installing it.");
        cmd!(shell, "rustup target add {WASM_TARGET}").run().with_context(|| {
            format!("cannot install Rust's {WASM_TARGET} target; add it the way you installed Rust")
        })?;
    }
    Ok(())
}

/// Makes sure of `cargo clippy` or `cargo fmt`, which a minimal Rust leaves out.
pub(crate) fn component(shell: &Shell, subcommand: &str, component: &str) -> Result<()> {
    if cmd!(shell, "cargo {subcommand} --version").quiet().ignore_stdout().ignore_stderr().run().is_err() {
        eprintln!("{component} is missing. Installing it.");
        cmd!(shell, "rustup component add {component}").run()?;
    }
    Ok(())
}

/// Finds or installs Chromium and its driver, and names them in the shell's environment.
pub(crate) fn chromium(shell: &Shell) -> Result<()> {
    let find_both = || {
        Ok::<_, anyhow::Error>(
            find("CHROMIUM", &BROWSER_NAMES)?.zip(find("CHROMEDRIVER", &["chromedriver"])?),
        )
    };
    let mut found = find_both()?;
    if found.is_none() {
        install_chromium(shell).with_context(how_to_install)?;
        found = find_both()?;
    }
    let (browser, driver) = found.with_context(how_to_install)?;
    shell.set_var("CHROMIUM", browser);
    shell.set_var("CHROMEDRIVER", driver);
    Ok(())
}

/// The program that the environment variable `setting` names, or else the first of `names` on PATH.
fn find(setting: &str, names: &[&str]) -> Result<Option<PathBuf>> {
    let Some(chosen) = env::var_os(setting).filter(|chosen| !chosen.is_empty()) else {
        return Ok(names.iter().find_map(|name| which::which(name).ok()));
    };
    let path = which::which(&chosen)
        .with_context(|| format!("{setting} is set to {chosen:?}, which is no program"))?;
    Ok(Some(path))
}

fn install_chromium(shell: &Shell) -> Result<()> {
    if which::which("apt-get").is_err() {
        bail!("this system has no apt-get");
    }
    let as_root: &[&str] = match cmd!(shell, "id -u").quiet().read()?.as_str() {
        "0" => &[],
        _ if io::stdin().is_terminal() => &["sudo"],
        _ => &["sudo", "--non-interactive"],
    };
    eprintln!(
        "The tests need Chromium and its driver. Installing {} with apt-get.",
        DEBIAN_PACKAGES.join(", ")
    );
    cmd!(shell, "env {as_root...} apt-get update").run()?;
    let install = ["install", "--yes", "--no-install-recommends"];
    Ok(cmd!(
        shell,
        "env {as_root...} env DEBIAN_FRONTEND=noninteractive apt-get {install...} {DEBIAN_PACKAGES...}"
    )
    .run()?)
}

fn how_to_install() -> String {
    let command = match env::consts::OS {
        "macos" => "brew install --cask google-chrome chromedriver".to_owned(),
        "windows" => "winget install Google.Chrome Chromium.ChromeDriver".to_owned(),
        _ if which::which("dnf").is_ok() => "sudo dnf install chromium chromedriver".to_owned(),
        _ if which::which("pacman").is_ok() => "sudo pacman -S chromium".to_owned(),
        _ => format!("sudo apt-get update && sudo apt-get install {}", DEBIAN_PACKAGES.join(" ")),
    };
    format!(
        "Chromium and its driver are needed. Install them with\n\n    {command}\n\n\
         or set CHROMIUM and CHROMEDRIVER to their paths. They could not be installed from here"
    )
}
