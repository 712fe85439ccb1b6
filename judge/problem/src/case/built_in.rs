//! The cases that come with the judge.
//!
//! A case file is built in if it has the path and the text of one of the program's [`BuiltInCases`].

use std::fs;
use std::path::Path;

use super::discovery::CaseFile;
use crate::files::{read_bytes, text_from_bytes};

/// The directories of `cases/` whose files are built in. `build.rs` cannot use this crate without
/// compiling it twice, so it repeats the list, and a test compares the two.
pub const BUILT_IN_DIRECTORIES: [&str; 6] =
    ["examples", "edges", "no-path", "traps", "large", BOUNDS_OF_ALL];

/// The directory that only the question `all` runs. The others have larger bounds, which `large` reaches.
pub(super) const BOUNDS_OF_ALL: &str = "bounds-of-all";

/// Each file of those directories: its path under `cases/`, and its contents.
pub type BuiltInCases = &'static [(&'static str, &'static [u8])];

/// For a program that runs in a checkout, and so embeds no cases. Call it once: it leaks the files.
pub fn read_built_in(cases: &Path) -> BuiltInCases {
    let mut files: Vec<(&str, &[u8])> = Vec::new();
    for directory in BUILT_IN_DIRECTORIES {
        for file in fs::read_dir(cases.join(directory)).into_iter().flatten().flatten() {
            if let Ok(bytes) = read_bytes(&file.path()) {
                let name = format!("{directory}/{}", file.file_name().display());
                files.push((name.leak(), bytes.leak()));
            }
        }
    }
    files.sort();
    files.leak()
}

/// Whether `found`, under `directory`, is a copy of a built-in file. Git may have changed its line ends.
pub(super) fn is_copy(found: &CaseFile, directory: &Path, built_in: BuiltInCases) -> bool {
    let Ok(path) = &found.path else { return false };
    let Some(&(_, original)) = built_in.iter().find(|(file, _)| directory.join(file) == *path)
    else {
        return false;
    };
    read_bytes(path).is_ok_and(|bytes| {
        bytes == original || text_from_bytes(&bytes, path) == text_from_bytes(original, path)
    })
}
