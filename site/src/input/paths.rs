//! Finds a file that the content names.

use std::path::{Path, PathBuf};

/// `link` leads from the folder `start`, and must stay inside `content`. `example` shows how to write one.
pub(crate) fn find_inside(
    content: &Path,
    start: &Path,
    link: &str,
    example: &str,
) -> Result<PathBuf, String> {
    if link.starts_with("//") || link.contains("://") {
        return Err("is remote, which would break offline use; save it in the content folder".to_owned());
    }
    let path = start.join(link.replace('\\', "/"));
    if !path.exists() {
        return Err(format!("is not there; its path starts at this file's folder, as in {example}"));
    }
    check_inside(content, &path).map(|()| path)
}

/// Refuses a path that `..` or a symbolic link, anywhere along it, takes out of `content`.
pub(super) fn check_inside(content: &Path, path: &Path) -> Result<(), String> {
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
