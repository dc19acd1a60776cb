//! Writes the site into a folder, all of it or none. What is left of an earlier build goes, and other files stay.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use site::File;

use crate::console;

/// By one of these a page, the worker, a manifest and an icon are known for a build's, and not someone's own.
const MARKS: [&str; 4] = [
    "<script id=\"wasm\" type=\"application/octet-stream\">",
    "`four-in-a-row ${SCOPE}",
    "\"generator\":\"four-in-a-row\"",
    "omment\0four-in-a-row",
];

pub(crate) fn write(files: &[File], out: &Path) -> Result<()> {
    let mut changed = Vec::new();
    for file in files {
        let path = out.join(&file.path);
        let folder = path.parent().unwrap_or(out);
        fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
        ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
        remove_leftovers(folder, &path);
        if !fs::read(&path).is_ok_and(|old| old == file.bytes) {
            changed.push((stage(&path, &file.bytes)?, path));
        }
    }
    changed.iter().try_for_each(|(_, path)| set_aside_if_foreign(path))?;
    changed
        .into_iter()
        .try_for_each(|(staged, path)| staged.commit().with_context(|| cannot_write(&path)))?;
    remove_other_editions(files, out)
}

/// Only the folders of languages differ between builds. A page and a manifest each name the folder that they were
/// built for, so a copy of one under another name stays, and so does another site inside this one.
fn remove_other_editions(files: &[File], out: &Path) -> Result<()> {
    for entry in fs::read_dir(out)?.flatten().filter(|it| it.file_type().is_ok_and(|kind| kind.is_dir())) {
        let (folder, code) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        // Some file systems take `pt-br` and `pt-BR` for one folder.
        let is_current = |file: &File| {
            out.join(&file.path).canonicalize().ok() == folder.join("index.html").canonicalize().ok()
        };
        if files.iter().any(is_current) {
            continue;
        }
        let page = [format!(" data-folder=\"{code}/\"")];
        let manifest = [format!("\"lang\":\"{code}\""), "\"scope\":\"./../\"".to_owned()];
        for (name, marks) in [("index.html", &page[..]), ("manifest.webmanifest", &manifest)] {
            let path = folder.join(name);
            if fs::read(&path).is_ok_and(|old| is_ours(&old) && marks.iter().all(|mark| holds(&old, mark))) {
                fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
                remove_leftovers(&folder, &path);
                // This fails if anything else is in it.
                fs::remove_dir(&folder).ok();
            }
        }
    }
    Ok(())
}

/// A run that is killed leaves the old file or the new one, never a part.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<()> {
    stage(path, bytes)?.commit().with_context(|| cannot_write(path))
}

/// On Linux the staged file has no name until it is committed, so a build that is killed leaves nothing behind.
fn stage(path: &Path, bytes: &[u8]) -> Result<AtomicWriteFile> {
    let written = AtomicWriteFile::open(path).and_then(|mut file| file.write_all(bytes).map(|()| file));
    written.with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Elsewhere it is `.NAME.` and six letters or digits, which the next build clears away.
fn remove_leftovers(folder: &Path, path: &Path) {
    let start = format!(".{}.", path.file_name().unwrap_or_default().display());
    let is_random = |end: &str| end.len() == 6 && end.bytes().all(|letter| letter.is_ascii_alphanumeric());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_staged = entry.file_name().to_string_lossy().strip_prefix(&start).is_some_and(is_random);
        if is_staged && fs::read(entry.path()).is_ok_and(|bytes| bytes.is_empty() || is_ours(&bytes)) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

fn is_ours(bytes: &[u8]) -> bool {
    MARKS.iter().any(|mark| holds(bytes, mark))
}

fn holds(bytes: &[u8], mark: &str) -> bool {
    memchr::memmem::find(bytes, mark.as_bytes()).is_some()
}

fn set_aside_if_foreign(path: &Path) -> Result<()> {
    if !path.exists() || fs::read(path).is_ok_and(|bytes| is_ours(&bytes)) {
        return Ok(());
    }
    let names = (1..).map(|number| PathBuf::from(format!("{}.kept-{number}", path.display())));
    let kept = names.into_iter().find(|name| !name.exists()).expect("some number is free");
    fs::rename(path, &kept).with_context(|| format!("cannot set {} aside", path.display()))?;
    console::tell(format_args!(
        "{} was not written by a build. It is now {}",
        path.display(),
        kept.display()
    ));
    Ok(())
}
