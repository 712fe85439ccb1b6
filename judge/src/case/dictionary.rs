//! A word list in a file of its own, which may be as untidy as a system dictionary.

use std::path::Path;

use super::{MAX_WORDS_IN_FILE, TOO_MANY_WORDS};
use crate::files::{FileMessage, read_text};
use crate::text::{count, grouped};

pub struct Dictionary {
    pub words: Vec<String>,
    /// Says how many entries were left out.
    pub note: Option<FileMessage>,
}

impl Dictionary {
    /// The file's a-z words of this length.
    pub fn read(path: &Path, letters: usize) -> Result<Self, FileMessage> {
        let text = read_text(path)?;
        if text.trim().is_empty() {
            return Err(FileMessage::at(path, 1, "the word list is empty"));
        }
        let lines = text.lines().filter_map(|line| line.split('#').next());
        let fields = lines
            .flat_map(|line| line.split([',', ';', '"', '[', ']']))
            .map(str::trim)
            .filter(|field| !field.is_empty());
        // `ice cream` is one entry in a list of single words, and two in a list that uses spaces.
        let spaced = fields.clone().filter(|field| field.contains(char::is_whitespace)).count();
        let uses_spaces = 2 * spaced >= fields.clone().count();
        let entries = fields
            .flat_map(|field| field.split(|c: char| uses_spaces && c.is_whitespace()))
            .filter(|entry| !entry.is_empty());
        // A capital marks a name, except in a list that has nothing but capitals.
        let has_lower_case =
            entries.clone().any(|entry| entry.bytes().any(|byte| byte.is_ascii_lowercase()));
        let alphabet = if has_lower_case { b'a'..=b'z' } else { b'A'..=b'Z' };
        let is_word = |entry: &str| entry.bytes().all(|byte| alphabet.contains(&byte));

        let total = entries.clone().count();
        let usable = entries.filter(|entry| entry.len() == letters && is_word(entry));
        let used = usable.clone().count();
        if used > MAX_WORDS_IN_FILE {
            return Err(FileMessage::at(path, 1, TOO_MANY_WORDS));
        }
        let note = (used < total).then(|| {
            let (used, left_out) = (count(used, "word"), grouped(total - used));
            let length = count(letters, "letter");
            FileMessage::on(
                path,
                format!("using {used}; left out {left_out} that are not {length} of a-z"),
            )
        });
        Ok(Self { words: usable.map(str::to_ascii_lowercase).collect(), note })
    }
}
