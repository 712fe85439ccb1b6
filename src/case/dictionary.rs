//! A word list in a file of its own, which may be as untidy as a system dictionary.

use std::path::Path;

use super::{MAX_WORDS_IN_FILE, TOO_MANY_WORDS};
use crate::files::{Remark, read_text};
use crate::text::{count, grouped};

pub struct Dictionary {
    pub words: Vec<String>,
    /// Says how many entries were left out.
    pub note: Option<Remark>,
}

impl Dictionary {
    /// The file's a-z words of this length.
    pub fn read(path: &Path, letters: usize) -> Result<Self, Remark> {
        let mut text = read_text(path)?;
        if text.trim().is_empty() {
            return Err(Remark::at(path, 1, "the word list is empty"));
        }
        // A capital marks a proper noun, except in a list that has nothing but capitals.
        if !text.bytes().any(|byte| byte.is_ascii_lowercase()) {
            text.make_ascii_lowercase();
        }
        let is_word =
            |entry: &str| !entry.is_empty() && entry.bytes().all(|byte| byte.is_ascii_lowercase());
        // `ice cream` is one entry where most lines hold one word, and two elsewhere.
        let lines =
            text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let is_separator = |c: char| c.is_whitespace() || ",;\"[]".contains(c);
        let shared_lines = lines.clone().filter(|line| line.contains(is_separator)).count();
        let splits_lines = 2 * shared_lines > lines.clone().count();
        let entries = lines.flat_map(|line| line.split(|c| splits_lines && is_separator(c)));
        let entries = entries.filter(|entry| !entry.is_empty());

        let total = entries.clone().count();
        let usable = entries.filter(|entry| entry.len() == letters && is_word(entry));
        let used = usable.clone().count();
        if used > MAX_WORDS_IN_FILE {
            return Err(Remark::at(path, 1, TOO_MANY_WORDS));
        }
        let note = (used < total).then(|| {
            let (used, left_out) = (count(used, "word"), grouped(total - used));
            let length = count(letters, "letter");
            Remark::on(
                path,
                format!("using {used}; left out {left_out} that are not {length} of a-z"),
            )
        });
        Ok(Self { words: usable.map(String::from).collect(), note })
    }
}
