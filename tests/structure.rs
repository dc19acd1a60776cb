//! No files of a crate import each other, directly or through others.
//!
//! A `mod` line counts as an import, so a file must name its sibling, and take nothing from its own `mod.rs`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// A module's path from the crate's root.
type Module = Vec<String>;
type Sources = BTreeMap<Module, String>;

#[test]
fn no_files_import_each_other() {
    for name in ["game", "site", "site/generator", "xtask", "xtask/wasm"] {
        let mut sources = Sources::new();
        read_modules(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src"),
            &[],
            &mut sources,
        );
        assert!(sources.len() > 5, "{name} has only {} files", sources.len());
        assert_eq!(find_cycle(&sources), None, "in {name}");
    }
}

#[test]
fn no_feature_uses_another_or_changes_the_player() {
    const FEATURES: [&str; 9] =
        ["friends", "learn", "offers", "play", "players", "progress", "puzzles", "settings", "study"];
    let mut sources = Sources::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../game/src"), &[], &mut sources);
    let feature_of =
        |module: &Module| FEATURES.into_iter().find(|&name| module.starts_with(&["app".into(), name.into()]));
    let of_features: Vec<_> = sources.iter().filter(|(module, _)| feature_of(module).is_some()).collect();
    assert!(
        FEATURES.iter().all(|&name| of_features.iter().any(|(module, _)| feature_of(module) == Some(name)))
    );
    for (module, source) in of_features {
        for path in named_paths(source) {
            let used = feature_of(&resolve(&path, module, &sources));
            assert!(used.is_none() || used == feature_of(module), "{module:?} uses {path}");
        }
        assert!(!source.contains("&mut Player"), "{module:?} changes the player");
    }
}

#[test]
fn each_kind_of_cycle_is_found() {
    let cycle = |last: &str| {
        let files = [
            ("a", "mod b;\nmod c;\npub use b::B;"),
            ("a/b", "use super::c::C;"),
            ("a/c", last),
            ("d", "use crate::a::B;"),
        ];
        find_cycle(
            &files.map(|(path, text)| (path.split('/').map(str::to_owned).collect(), text.to_owned())).into(),
        )
    };
    assert_eq!(
        cycle("use std::fmt;\n// use super::b::B;\n#[cfg(test)]\nmod tests {\n    use super::*;\n}"),
        None
    );
    assert_eq!(cycle("use super::b::B;").unwrap(), "a::b → a::c → a::b");
    assert_eq!(cycle("pub(crate) use super::{\n    b::{self as x, B},\n};").unwrap(), "a::b → a::c → a::b");
    assert_eq!(cycle("fn f() {\n    use super::B;\n}").unwrap(), "a → a::b → a::c → a");
    assert_eq!(cycle("use crate::{d::D, e};").unwrap(), "a → a::b → a::c → d → a");
}

/// Reads every file under `folder` but the tests.
fn read_modules(folder: &Path, parent: &[String], sources: &mut Sources) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let module = match path.file_stem().unwrap().to_str().unwrap() {
            "tests" | "fixtures" => continue,
            "lib" | "main" | "mod" => parent.to_vec(),
            name => [parent, &[name.to_owned()]].concat(),
        };
        if path.is_dir() {
            read_modules(&path, &module, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.insert(module, fs::read_to_string(path).unwrap());
        }
    }
}

/// The paths that the `use` and `mod` lines of `source` name, above its tests.
fn named_paths(source: &str) -> Vec<String> {
    let code = source.split("#[test]").next().unwrap().split("mod tests {").next().unwrap();
    let (mut lines, mut paths) = (code.lines().map(str::trim), Vec::new());
    while let Some(line) = lines.next() {
        let line = line
            .strip_prefix("pub ")
            .or_else(|| Some(line.strip_prefix("pub(")?.split_once(") ")?.1))
            .unwrap_or(line);
        if let Some(name) = line.strip_prefix("mod ") {
            paths.extend(name.strip_suffix(';').map(str::to_owned));
        } else if let Some(start) = line.strip_prefix("use ") {
            let mut tree = start.to_owned();
            while !tree.contains(';') {
                tree += lines.next().unwrap();
            }
            paths.extend(expand(&tree));
        }
    }
    paths
}

/// `a::{b, c::{d as e}};` gives `a::b` and `a::c::d`.
fn expand(tree: &str) -> Vec<String> {
    let (mut prefixes, mut paths) = (Vec::new(), Vec::new());
    for piece in tree.split_inclusive(['{', '}', ',', ';']) {
        let (text, mark) = piece.split_at(piece.len() - 1);
        let name = text.split_whitespace().next().unwrap_or_default();
        if mark == "{" {
            prefixes.push(name);
        } else if !name.is_empty() {
            paths.push(prefixes.concat() + name);
        }
        if mark == "}" {
            prefixes.pop();
        }
    }
    paths
}

/// The file that holds what `path` names in `module`. For another crate's item that is `module` itself.
fn resolve(path: &str, module: &Module, sources: &Sources) -> Module {
    let mut target = module.clone();
    for segment in path.split("::") {
        match segment {
            "crate" => target.clear(),
            "super" => drop(target.pop()),
            "self" => {}
            name => target.push(name.to_owned()),
        }
    }
    while !sources.contains_key(&target) && target.pop().is_some() {}
    target
}

fn find_cycle(sources: &Sources) -> Option<String> {
    let imports_of = |module: &Module| -> Vec<Module> {
        let targets = named_paths(&sources[module]).into_iter().map(|path| resolve(&path, module, sources));
        targets.filter(|target| target != module).collect()
    };
    let mut imports: BTreeMap<_, _> = sources.keys().map(|module| (module, imports_of(module))).collect();
    // Once every file that imports none of the remaining ones is gone, any walk leads into a cycle.
    while let Some(&leaf) =
        imports.keys().find(|&module| imports[module].iter().all(|target| !imports.contains_key(target)))
    {
        imports.remove(leaf);
    }
    let mut walk = vec![*imports.keys().next()?];
    loop {
        let next = imports[walk.last()?].iter().find(|target| imports.contains_key(target))?;
        if let Some(start) = walk.iter().position(|&module| module == next) {
            let names = walk[start..].iter().chain([&next]).map(|module| module.join("::"));
            return Some(names.collect::<Vec<_>>().join(" → "));
        }
        walk.push(next);
    }
}
