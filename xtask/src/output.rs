//! Writes the site into a folder, all of it or none, and loses no file that it did not write.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use site::File;

use crate::workspace::StagedFile;

/// Every file that a build has ever written holds one of these.
const MARKS: [&[u8]; 2] = [b"<!-- build ", b"four-in-a-row"];

pub(crate) fn write(files: &[File], out: &Path) -> Result<()> {
    let stage = |file: &File| {
        let path = out.join(&file.path);
        let folder = path.parent().unwrap_or(out);
        fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
        ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
        StagedFile::new(&path, &file.bytes)
    };
    let staged: Vec<StagedFile> = files.iter().map(stage).collect::<Result<_>>()?;
    for file in files {
        set_aside_if_foreign(&out.join(&file.path))?;
    }
    staged.into_iter().try_for_each(StagedFile::commit)
}

fn set_aside_if_foreign(path: &Path) -> Result<()> {
    let is_ours =
        |bytes: Vec<u8>| MARKS.iter().any(|mark| bytes.windows(mark.len()).rev().any(|part| part == *mark));
    if !path.exists() || fs::read(path).is_ok_and(is_ours) {
        return Ok(());
    }
    let names = (1..).map(|number| PathBuf::from(format!("{}.kept-{number}", path.display())));
    let kept = names.into_iter().find(|name| !name.exists()).expect("some number is free");
    fs::rename(path, &kept).with_context(|| format!("cannot set {} aside", path.display()))?;
    eprintln!("{} was not written by a build. It is now {}", path.display(), kept.display());
    Ok(())
}
