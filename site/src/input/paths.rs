//! Finds a file that the content names.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;

/// Follows `link` from the folder of `file`. Other generators' links start at the page itself, at a folder above it, or
/// at `static`, so those are tried next.
pub(crate) fn find_file(content: &Path, file: &Path, link: &str) -> Result<PathBuf, &'static str> {
    if link.starts_with("//") || link.contains("://") {
        return Err("is remote, which would break offline use; save it in the content folder");
    }
    let (link, page, assets) =
        (percent_decode_str(link).decode_utf8_lossy(), file.with_extension(""), content.join("static"));
    let first = if link.starts_with('/') { Some(content) } else { file.parent() };
    let others = page.ancestors().take_while(|folder| folder.starts_with(content)).chain([assets.as_path()]);
    let follow = |start: &Path| link.split(['/', '\\']).try_fold(start.to_owned(), step);
    let found = first.into_iter().chain(others).filter_map(follow).find(|path| path.exists());
    found.ok_or("is not there; its path starts at this file's folder, or with / at the content folder")
}

/// A Mac may store a name with its accents and hamzas apart from their letters.
fn step(folder: PathBuf, name: &str) -> Option<PathBuf> {
    match name {
        ".." if !folder.is_dir() => folder.parent().map(Path::to_owned),
        _ if folder.join(name).exists() || name.is_ascii() => Some(folder.join(name)),
        _ => {
            let mut entries = folder.read_dir().ok()?.flatten();
            entries.find(|it| it.file_name().to_string_lossy().nfc().eq(name.nfc())).map(|it| it.path())
        }
    }
}

/// Refuses a path that `..` or a symbolic link, anywhere along it, takes out of `content`.
pub(crate) fn check_inside(content: &Path, path: &Path) -> Result<(), String> {
    let real = path.canonicalize().map_err(|error| error.to_string())?;
    if !content.canonicalize().is_ok_and(|content| real.starts_with(content)) {
        return Err("is outside the content folder".to_owned());
    }
    Ok(())
}

/// Such a link holds its file, and does not lead to one.
pub(crate) fn is_data_url(link: &str) -> bool {
    link.trim_start().get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("data:"))
}
