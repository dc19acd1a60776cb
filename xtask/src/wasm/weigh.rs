//! What each crate's code adds to the wasm. Inlined code counts for the function that it is in.

use std::cmp::Reverse;

use walrus::Module;

/// `game` and its dependencies, as they appear in function names.
const CRATES: [&str; 5] = ["game", "fastrand", "web_sys", "js_sys", "wasm_bindgen"];
const STANDARD_LIBRARY: &str = "std";

pub(super) fn code_by_crate(module: &Module) -> Vec<(&'static str, usize)> {
    let mut weights: Vec<_> = CRATES.into_iter().chain([STANDARD_LIBRARY]).map(|name| (name, 0)).collect();
    for (id, function) in module.funcs.iter_local() {
        let name = module.funcs.get(id).name.as_deref().unwrap_or_default();
        let owner = CRATES.iter().position(|owner| name.trim_start_matches('<').starts_with(owner));
        weights[owner.unwrap_or(CRATES.len())].1 +=
            function.original_range.as_ref().map_or(0, |range| range.end - range.start);
    }
    weights.sort_by_key(|&(_, bytes)| Reverse(bytes));
    weights
}
