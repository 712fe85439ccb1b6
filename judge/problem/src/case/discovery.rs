//! Finds the case files under a path.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::yaml::parse_or_repair;
use crate::files::{FileMessage, read_text};
use crate::text::one_line;

pub struct CaseFile {
    /// The path below the root, without its extension.
    pub name: String,
    pub path: Result<PathBuf, FileMessage>,
}

#[derive(Default)]
pub struct Listing {
    pub cases: Vec<CaseFile>,
    /// The files that are not named as cases.
    pub others: Vec<PathBuf>,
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
    for entry in files_under(root, &[], true) {
        match entry {
            Ok(path) if is_yaml(&path) => {
                listing.cases.push(CaseFile { name: name(&path), path: Ok(path) });
            }
            Ok(path) => listing.others.push(path),
            Err(error) => {
                listing.cases.push(CaseFile { name: name(&error.file), path: Err(error) })
            }
        }
    }
    listing
}

/// All but the directories below `root`, in a fixed order, leaving out litter and whatever has one
/// of the `skipped` names. A broken link is kept, so that reading it says what is wrong.
pub fn files_under(
    root: &Path,
    skipped: &[&str],
    follows_links: bool,
) -> Vec<Result<PathBuf, FileMessage>> {
    let is_wanted = |path: &Path| {
        let name = path.file_name().unwrap_or_default();
        path == root || !(is_litter(name) || skipped.iter().any(|skipped| name == *skipped))
    };
    let walk = WalkDir::new(root).follow_links(follows_links).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| is_wanted(entry.path())) {
        match entry {
            Ok(entry) if entry.path().is_dir() => {}
            Ok(entry) => files.push(Ok(entry.into_path())),
            Err(error) => match (error.path().unwrap_or(root), error.io_error()) {
                (path, _) if !is_wanted(path) => {}
                (path, _) if !path.exists() => files.push(Ok(path.into())),
                (path, Some(cause)) => files.push(Err(FileMessage::cannot("read", path, cause))),
                // This is a link back to a directory above, whose files are found anyway.
                (_, None) => {}
            },
        }
    }
    files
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

/// A few times the size of LeetCode's largest case. A larger file is most likely a dictionary.
const MOST_BYTES_PARSED: u64 = 256 << 10;
/// Backups, and cases that were put aside on purpose.
const OTHER_EXTENSIONS: &str = "bak backup bk old orig rej save swp swo tmp temp disabled off skip";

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
    (extensions.iter().any(is_nearly_yaml) || holds_a_case(path))
        .then(|| FileMessage::on(path, note))
}

fn holds_a_case(path: &Path) -> bool {
    let has_an_end = |text: String| {
        let (_, contents) = parse_or_repair(&text);
        contents.cases.iter().any(|case| case.begin.is_some() || case.end.is_some())
    };
    path.metadata().is_ok_and(|file| file.len() <= MOST_BYTES_PARSED)
        && read_text(path).is_ok_and(has_an_end)
}
