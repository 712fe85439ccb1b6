//! Finds the case files under a path.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::files::FileMessage;
use crate::text::one_line;

pub struct CaseFile {
    /// The path below the root, without its extension.
    pub name: String,
    pub path: Result<PathBuf, FileMessage>,
}

#[derive(Default)]
pub struct Listing {
    pub cases: Vec<CaseFile>,
    /// The ordinary files that are not named as cases.
    pub others: Vec<PathBuf>,
}

pub fn case_files(root: &Path) -> Vec<CaseFile> {
    list(root).cases
}

/// In a fixed order. A root that is a file is taken whatever its name. Whatever cannot be read is
/// reported, since skipping it would let a suite pass without running.
pub fn list(root: &Path) -> Listing {
    let mut listing = Listing::default();
    if !root.is_dir() {
        let name = name_of(Path::new(root.file_name().unwrap_or(root.as_os_str())));
        listing.cases.push(CaseFile { name, path: Ok(root.into()) });
        return listing;
    }
    let name = |path: &Path| name_of(path.strip_prefix(root).unwrap_or(path));
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_litter(entry.file_name())) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) if is_yaml(entry.path()) => {
                listing
                    .cases
                    .push(CaseFile { name: name(entry.path()), path: Ok(entry.into_path()) });
            }
            Ok(entry) if entry.file_type().is_file() => listing.others.push(entry.into_path()),
            Ok(_) => {}
            Err(error) => {
                let path = error.path().unwrap_or(root);
                let is_broken_link = !path.exists();
                let could_hold_cases =
                    !path.file_name().is_some_and(is_litter) && (is_yaml(path) || !is_broken_link);
                // A link back to a directory above has no `io_error`, and its cases are found anyway.
                if could_hold_cases && let Some(cause) = error.io_error() {
                    let error = FileMessage::cannot("read", path, cause);
                    listing.cases.push(CaseFile { name: name(path), path: Err(error) });
                }
            }
        }
    }
    listing
}

pub fn name_of(relative: &Path) -> String {
    let stem = if is_yaml(relative) { relative.with_extension("") } else { relative.into() };
    let parts: Vec<_> = stem.iter().map(OsStr::to_string_lossy).collect();
    one_line(&parts.join("/"))
}

pub fn is_yaml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| {
        extension.eq_ignore_ascii_case("yaml") || extension.eq_ignore_ascii_case("yml")
    })
}

/// Hidden files, and the lock, swap and backup files of editors and archivers.
pub fn is_litter(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with(['.', '#', '~']) || name == "__MACOSX"
}
