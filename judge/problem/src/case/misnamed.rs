//! Notices a file that was meant as a case, but whose name keeps it from being judged.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::yaml::mentions_case_keys;
use crate::files::{FileMessage, text_from_bytes};

const BYTES_READ: u64 = 4_096;
/// Backups, cases that were put aside on purpose, and source code and `case.schema.json`, which have
/// the same names in them.
const OTHER_EXTENSIONS: &str = "bak backup bk old orig rej save swp swo tmp temp disabled off skip \
                                schema xml rs py c cc cpp h java js mjs ts go";

/// For an ordinary file whose extension is not YAML's.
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
