//! Compiles `game` to wasm, binds it, strips it and audits it.

mod audit;
mod weigh;

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use site::Program;
use walrus::ModuleConfig;
use wasm_bindgen_cli_support::Bindgen;
use xshell::cmd;

use crate::setup::{self, WASM_TARGET};
use crate::workspace;

pub(crate) struct Compiled {
    pub(crate) program: Program,
    /// Bytes of code, largest first.
    pub(crate) code_by_crate: Vec<(&'static str, usize)>,
}

pub(crate) fn compile() -> Result<Compiled> {
    let mut output = Bindgen::new().input_path(cargo_build()?).no_modules(true)?.generate_output()?;
    let named = output.wasm_mut().emit_wasm();

    let mut module =
        ModuleConfig::new().generate_name_section(false).generate_producers_section(false).parse(&named)?;
    let customs: Vec<_> = module.customs.iter().map(|(id, _)| id).collect();
    for id in customs {
        module.customs.delete(id);
    }
    walrus::passes::gc::run(&mut module);
    audit::imports(&module)?;

    let code_by_crate = weigh::code_by_crate(&module);
    Ok(Compiled {
        program: Program { wasm: module.emit_wasm(), glue: output.js().to_owned() },
        code_by_crate,
    })
}

fn cargo_build() -> Result<PathBuf> {
    let shell = workspace::shell()?;
    setup::wasm_target(&shell)?;
    // Panic messages hold source paths, which must not depend on whose machine this is.
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = home.context("cannot find Cargo's home; set CARGO_HOME")?.join("registry").join("src");
    let mut registries = shell.read_dir(registries).unwrap_or_default();
    registries.sort();
    let flags: Vec<String> =
        registries.iter().map(|path| format!("--remap-path-prefix={}=", path.display())).collect();
    // Only this build is a cdylib: beside an rlib it would lose link-time optimisation.
    cmd!(shell, "cargo rustc --package game --lib --crate-type cdylib --profile wasm --target {WASM_TARGET}")
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .run()?;
    Ok(workspace::target_folder()?.join(WASM_TARGET).join("wasm").join("game.wasm"))
}
