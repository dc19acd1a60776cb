//! The wasm can do only what it imports, so each import must be on a short list.

use anyhow::{Result, ensure};
use walrus::Module;

const ALLOWED: &str = include_str!("allowed-imports.txt");

pub(super) fn imports(module: &Module) -> Result<()> {
    let allowed: Vec<&str> =
        ALLOWED.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace).collect();
    let names = module.imports.iter().map(|import| browser_name(&import.name));
    let unknown: Vec<&str> =
        names.filter(|name| !is_bindgen_s_own(name) && !allowed.contains(name)).collect();
    ensure!(
        unknown.is_empty(),
        "the wasm imports what xtask/src/wasm/allowed-imports.txt does not list: {}",
        unknown.join(" ")
    );
    Ok(())
}

/// `__wbg_setAttribute_0123456789abcdef` is `setAttribute`.
fn browser_name(import: &str) -> &str {
    import.strip_prefix("__wbg_").and_then(|rest| rest.rsplit_once('_')).map_or(import, |(name, _hash)| name)
}

/// Conversions between Rust's values and JavaScript's.
fn is_bindgen_s_own(name: &str) -> bool {
    name.starts_with("__wbindgen_") || name.starts_with("_wbg_cb_")
}

#[test]
fn an_import_that_is_not_listed_fails_by_name() {
    let mut module = Module::default();
    let signature = module.types.add(&[], &[]);
    module.add_import_func("./game_bg.js", "__wbg_setAttribute_0123456789abcdef", signature);
    assert!(imports(&module).is_ok());
    module.add_import_func("./game_bg.js", "__wbg_fetch_0123456789abcdef", signature);
    assert!(imports(&module).unwrap_err().to_string().ends_with("does not list: fetch"));
}
