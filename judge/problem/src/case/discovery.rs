//! Finds the case files under a path.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::yaml::mentions_case_keys;
use crate::files::{FileMessage, text_from_bytes};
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

const BYTES_READ: u64 = 4_096;
/// Backups, cases that were put aside on purpose, and source code and `case.schema.json`, which have
/// the same names in them.
const OTHER_EXTENSIONS: &str = "bak backup bk old orig rej save swp swo tmp temp disabled off skip \
                                schema xml rs py c cc cpp h java js mjs ts go";

/// A note for a file that was meant as a case, but whose extension is not YAML's.
pub fn note_if_misnamed(path: &Path) -> Option<FileMessage> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    let extensions: Vec<&str> = name.split('.').skip(1).map(str::trim).collect();
    let is_never_case =
        |extension: &&str| OTHER_EXTENSIONS.split(' ').any(|other| other == *extension);
    if name.ends_with('~') || name.starts_with("readme") || extensions.iter().any(is_never_case) {
        return None;
    }
    let is_nearly_yaml = |extension: &&str| {
        ["yaml", "yml"].iter().any(|right| strsim::osa_distance(extension, right) <= 1)
    };
    let note = "this looks like a case, but is not judged: its name must end in `.yaml` or `.yml`";
    (extensions.iter().any(is_nearly_yaml) || starts_like_case(path))
        .then(|| FileMessage::on(path, note))
}

fn starts_like_case(path: &Path) -> bool {
    let mut start = Vec::new();
    let was_read = File::open(path).and_then(|file| file.take(BYTES_READ).read_to_end(&mut start));
    was_read.is_ok() && text_from_bytes(&start, path).is_ok_and(|text| mentions_case_keys(&text))
}
