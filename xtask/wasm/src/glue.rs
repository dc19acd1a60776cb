//! Shortens the names that wasm-bindgen's script shares with the module.

use anyhow::{Result, ensure};
use walrus::Module;

/// Each import's name holds a hash, which gzip cannot shorten, in the module and again in the script. Here
/// it becomes a number.
pub(super) fn number_imports(script: &str, module: &mut Module) -> Result<String> {
    let mut script = script.to_owned();
    for (number, import) in module.imports.iter_mut().enumerate() {
        let definition = format!("{}: function(", import.name);
        ensure!(script.contains(&definition), "wasm-bindgen's script does not define {}", import.name);
        script = script.replace(&definition, &format!("{number}: function("));
        import.name = number.to_string();
    }
    Ok(script)
}

#[test]
fn the_script_and_the_module_agree_on_the_short_names() {
    let mut module = Module::default();
    let signature = module.types.add(&[], &[]);
    let imports =
        ["__wbg_focus_1", "__wbg_click_2"].map(|name| module.add_import_func("", name, signature).1);
    let script = " __wbg_click_2: function() { click(); }, __wbg_focus_1: function() { focus(); },";
    let expected = " 1: function() { click(); }, 0: function() { focus(); },";
    assert_eq!(number_imports(script, &mut module).unwrap(), expected);
    assert_eq!(imports.map(|id| module.imports.get(id).name.clone()), ["0", "1"]);
    assert!(number_imports("", &mut module).is_err());
}
