//! Compiles `game` to wasm, binds it, makes it small and audits it.
//!
//! `docs/performance.md` says what each pass that rewrites the module gains.

mod audit;
mod cargo;
mod code;
mod glue;
mod order;
mod pack;
mod panics;
mod pointers;
mod unused;
mod weigh;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walrus::{Module, ModuleConfig};
use wasm_bindgen_cli_support::Bindgen;

pub use cargo::{TARGET, install_target};
use pointers::Pointers;
use weigh::Weights;

/// The game, ready for a page.
#[derive(Debug)]
pub struct Compiled {
    /// The module, packed for `unpack.js`.
    pub wasm: Vec<u8>,
    /// wasm-bindgen's script for it.
    pub glue: String,
    /// A line with the size of the module, and one with the bytes of code of each crate, largest first.
    pub crate_sizes: String,
    /// The same for each function.
    pub function_sizes: String,
}

/// Compiles the game of the project in `checkout`, with Cargo's files in `target_folder`.
pub fn compile(checkout: &Path, target_folder: &Path) -> Result<Compiled> {
    let compiled = bind(&fs::read(cargo::build(checkout, target_folder)?)?)?;
    Ok(Compiled { wasm: pack::packed(&compiled.wasm)?, ..compiled })
}

/// All but the packing.
fn bind(linked: &[u8]) -> Result<Compiled> {
    let mut bound = Bindgen::new()
        .input_module("game", without_externref(linked)?)
        .no_modules(true)?
        .generate_output()?;
    let mut module = shrunk(bound.wasm_mut(), linked)?;
    audit::imports(&module)?;
    let glue = glue::number_imports(bound.js(), &mut module)?;
    let wasm = order::by_likeness(&module.emit_wasm(), module.imports.iter().count())?;
    audit::features(&wasm)?;
    let weights = Weights::of(&module);
    let crate_sizes = format!("  {:<22}{:>8}\n{}", "unpacked", wasm.len(), weights.by_crate());
    Ok(Compiled { wasm, glue, crate_sizes, function_sizes: weights.by_function() })
}

/// Safari 15 to 16.3 can trap on a number that is read from an externref table. wasm-bindgen makes one if the
/// module lists the feature, as it does for std's sake; otherwise it keeps JavaScript's values in an array.
fn without_externref(linked: &[u8]) -> Result<Module> {
    let mut module = Module::from_buffer(linked)?;
    let mut features = module.customs.remove_raw("target_features").context("the wasm lists no features")?;
    // A feature is its sign, the length of its name, and its name.
    let listed = b"+\x0freference-types";
    if let Some(sign) = features.data.windows(listed.len()).position(|bytes| bytes == listed) {
        features.data[sign] = b'-';
    }
    module.customs.add(features);
    Ok(module)
}

/// The module without the code and data that only panics use. It keeps its functions' names for the size report,
/// but does not write them.
fn shrunk(whole: &mut Module, linked: &[u8]) -> Result<Module> {
    panics::trap_at_once(whole);
    unused::blank(whole, &Pointers::read(linked)?)?;
    let mut module = ModuleConfig::new()
        .generate_name_section(false)
        .generate_producers_section(false)
        .parse(&whole.emit_wasm())?;
    let customs: Vec<_> = module.customs.iter().map(|(id, _)| id).collect();
    for id in customs {
        module.customs.delete(id);
    }
    walrus::passes::gc::run(&mut module);
    Ok(module)
}

#[test]
fn the_game_keeps_its_own_words_and_loses_those_of_panics_and_the_paths_of_this_machine() {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or(checkout.join("target"), Into::into);
    let linked = fs::read(cargo::build(&checkout, &target).unwrap()).unwrap();
    let made = bind(&linked).unwrap().wasm;
    let holds = |wasm: &[u8], words: &str| wasm.windows(words.len()).any(|bytes| bytes == words.as_bytes());
    for (words, stays) in
        [("four-in-a-row", true), ("index out of bounds", false), ("already borrowed", false)]
    {
        assert_eq!((holds(&linked, words), holds(&made, words)), (true, stays), "{words}");
    }
    for path in [checkout.canonicalize().unwrap().to_str().unwrap(), "registry/src"] {
        assert!(!holds(&made, path), "{path}");
    }
}
