//! Finds or installs the browsers and tools that the tests drive.

use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

use crate::workspace;

const GECKODRIVER: &str = "0.37.1";
const AXE: &str = "axe-core@4.14.1";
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

/// Finds or installs Chromium and its driver, and names them in the shell's environment.
pub(crate) fn chromium(shell: &Shell) -> Result<()> {
    let find_both = || {
        Ok::<_, anyhow::Error>(
            find("CHROMIUM", &BROWSER_NAMES)?.zip(find("CHROMEDRIVER", &["chromedriver"])?),
        )
    };
    let mut found = find_both()?;
    if found.is_none() {
        apt_install(shell, &DEBIAN_PACKAGES).with_context(how_to_install)?;
        found = find_both()?;
    }
    let (browser, driver) = found.with_context(how_to_install)?;
    shell.set_var("CHROMIUM", browser);
    shell.set_var("CHROMEDRIVER", driver);
    Ok(())
}

/// Names Debian's headless shell of Chromium, in which the tests take half the time. They pass without it too, so it is
/// installed only if `may_install`, and never put in the place of a Chromium that the user has chosen.
pub(crate) fn chromium_shell(shell: &Shell, may_install: bool) {
    // The script of this name on PATH would leave the browser running when its driver ends it.
    let program = Path::new("/usr/lib/chromium/chromium-headless-shell");
    if ["CHROMIUM", "CHROMIUM_SHELL"].iter().any(|setting| env::var_os(setting).is_some()) {
        return;
    }
    if may_install
        && !program.exists()
        && let Err(error) = apt_install(shell, &["chromium-headless-shell"])
    {
        eprintln!("{error}. The tests will use the whole Chromium, which is slower.");
    }
    if program.exists() {
        shell.set_var("CHROMIUM_SHELL", program);
    }
}

/// Finds or installs Firefox and WebKitGTK, and their drivers.
pub(crate) fn other_engines(shell: &Shell) -> Result<()> {
    shell.set_var("FIREFOX", from_debian(shell, "FIREFOX", &["firefox-esr", "firefox"], "firefox-esr")?);
    shell.set_var(
        "WEBKITDRIVER",
        from_debian(shell, "WEBKITDRIVER", &["WebKitWebDriver"], "webkit2gtk-driver")?,
    );
    shell.set_var("XVFB", from_debian(shell, "XVFB", &["Xvfb"], "xvfb")?);
    shell.set_var("GECKODRIVER", geckodriver(shell)?);
    Ok(())
}

/// Debian has none. conda-forge's is ready in seconds, and the crate takes minutes to compile.
fn geckodriver(shell: &Shell) -> Result<PathBuf> {
    let folder = workspace::target_folder()?.join("tools").join(format!("geckodriver-{GECKODRIVER}"));
    let own = folder.join("bin/geckodriver");
    if let Some(found) = find("GECKODRIVER", &["geckodriver"])?.or(own.exists().then(|| own.clone())) {
        return Ok(found);
    }
    eprintln!("The tests need geckodriver. Installing it into {}.", folder.display());
    if which::which("micromamba").is_ok() {
        let options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"];
        match cmd!(shell, "micromamba create {options...} --prefix {folder} geckodriver={GECKODRIVER}").run()
        {
            Ok(()) => return Ok(own),
            Err(error) => eprintln!("{error}. Compiling it instead."),
        }
    }
    cmd!(shell, "cargo install geckodriver@{GECKODRIVER} --locked --debug --root {folder}")
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .run()?;
    Ok(own)
}

/// Finds or installs Orca, and what it takes to drive it.
pub(crate) fn screen_reader(shell: &Shell) -> Result<()> {
    for (setting, program, package) in [
        ("ORCA", "orca", "orca"),
        ("XDOTOOL", "xdotool", "xdotool"),
        ("XVFB_RUN", "xvfb-run", "xvfb"),
        ("XAUTH", "xauth", "xauth"),
        ("DBUS_RUN_SESSION", "dbus-run-session", "dbus"),
    ] {
        shell.set_var(setting, from_debian(shell, setting, &[program], package)?);
    }
    Ok(())
}

/// Fetches axe-core, and names its script in the shell's environment.
pub(crate) fn axe(shell: &Shell) -> Result<()> {
    let tools = workspace::target_folder()?.join("tools").join(AXE);
    let script = tools.join("node_modules/axe-core/axe.min.js");
    if !script.exists() {
        let npm = from_debian(shell, "NPM", &["npm"], "npm")?;
        cmd!(shell, "{npm} install --prefix {tools} --no-audit --no-fund --ignore-scripts {AXE}").run()?;
    }
    shell.set_var("AXE", script);
    Ok(())
}

/// What [`find`] finds, after installing `package` if need be.
fn from_debian(shell: &Shell, setting: &str, names: &[&str], package: &str) -> Result<PathBuf> {
    let advice = || {
        format!(
            "{} is needed. Install it (Debian calls it {package}), or set {setting} to its path",
            names[0]
        )
    };
    if find(setting, names)?.is_none() {
        apt_install(shell, &[package]).with_context(advice)?;
    }
    find(setting, names)?.with_context(advice)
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

fn apt_install(shell: &Shell, packages: &[&str]) -> Result<()> {
    if which::which("apt-get").is_err() {
        bail!("this system has no apt-get");
    }
    let as_root: &[&str] = match cmd!(shell, "id -u").quiet().read()?.as_str() {
        "0" => &[],
        _ if io::stdin().is_terminal() => &["sudo"],
        _ => &["sudo", "--non-interactive"],
    };
    eprintln!("The tests need more than is here. Installing {} with apt-get.", packages.join(", "));
    cmd!(shell, "env {as_root...} apt-get update").run()?;
    let install = ["install", "--yes", "--no-install-recommends"];
    Ok(cmd!(shell, "env {as_root...} env DEBIAN_FRONTEND=noninteractive apt-get {install...} {packages...}")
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
