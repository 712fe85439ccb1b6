//! A word list in a file of its own, which may be as untidy as a system dictionary.

mod layout;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use self::layout::{Arrangement, has_phrase, names_words};
use super::characters::{is_fence, plain};
use super::{MAX_WORDS_IN_FILE, TOO_MANY_WORDS};
use crate::files::{FileMessage, read_text};
use crate::text::{count, grouped, quoted};
use crate::without_repeats;

#[derive(Clone)]
pub struct Dictionary {
    /// The a-z words of the length asked for, each once.
    pub words: Arc<[String]>,
    /// Says what was left out.
    pub note: Option<FileMessage>,
    /// The error to give because there are no words.
    pub error_if_empty: Option<FileMessage>,
}

/// The word lists read so far. Many cases may name one large file, and then share its words.
#[derive(Default)]
pub struct Dictionaries {
    /// By the file's real path, and the length of its words.
    read: HashMap<(PathBuf, usize), Result<Dictionary, FileMessage>>,
    /// The paths as the cases give them.
    pub named: HashSet<PathBuf>,
}

impl Dictionaries {
    /// The dictionary has its note only the first time.
    pub fn get(&mut self, path: &Path, letters: usize) -> Result<Dictionary, FileMessage> {
        self.named.insert(path.into());
        if path.exists() && !path.is_file() {
            return Err(FileMessage::on(path, "a word list must be a regular file"));
        }
        let real_path = path.canonicalize().unwrap_or_else(|_| path.into());
        let stored = self
            .read
            .entry((real_path, letters))
            .or_insert_with(|| Dictionary::read(path, letters));
        let dictionary = stored.clone();
        if let Ok(stored) = stored {
            stored.note = None;
        }
        dictionary
    }
}

impl Dictionary {
    pub fn read(path: &Path, letters: usize) -> Result<Self, FileMessage> {
        Self::parse(path, &read_text(path)?, letters)
    }

    fn parse(path: &Path, text: &str, letters: usize) -> Result<Self, FileMessage> {
        if text.trim().is_empty() {
            return Err(FileMessage::at(path, 1, "the word list is empty"));
        }
        let text = in_plain_characters(text);
        let mut lines = lines(&text);
        let layout = Arrangement::of(&lines, letters);
        let first_line = lines.first().copied().unwrap_or_default();
        let body = &mut lines[layout.lines_above..];
        for line in body.iter_mut() {
            *line = layout.words_in(line);
        }

        let entries = entries_in(body);
        let mut words: Vec<&str> =
            entries.iter().copied().filter(|one| is_alphabetic(one)).collect();
        let is_lower_case = |word: &&str| word.as_bytes().iter().all(u8::is_ascii_lowercase);
        // A capital marks a name, except in a list that is written with capitals.
        let skips_names = 5 * words.iter().copied().filter(is_lower_case).count() >= words.len();
        words.retain(|word| word.len() == letters);
        let with_names = words.len();
        if skips_names {
            words.retain(is_lower_case);
        }
        let used = words.len();
        let total = entries.len();
        if used > MAX_WORDS_IN_FILE {
            return Err(FileMessage::at(path, 1, TOO_MANY_WORDS));
        }
        let words = without_repeats(words.into_iter().map(str::to_ascii_lowercase).collect());

        let length = count(letters, "letter");
        let mut remarks = Vec::new();
        if used < total {
            let names = if used < with_names { ", or capitalised" } else { "" };
            remarks
                .push(format!("skipped {} (not {length} from a-z{names})", grouped(total - used)));
        }
        if layout.lines_above > 0 {
            let lines = count(layout.lines_above, "line");
            remarks.push(format!(
                "skipped {lines} as a heading, starting with {}",
                quoted(first_line)
            ));
        } else if names_words(first_line)
            && words.first().is_some_and(|word| word.eq_ignore_ascii_case(first_line))
        {
            remarks.push(format!(
                "read `{first_line}` as a word; put `#` before it if it is a heading"
            ));
        }
        let note = format!("using {}; {}", count(used, "word"), remarks.join("; "));
        let why_empty = match entries.first() {
            Some(first) => format!(
                "the word list has no word made of {length} from a-z; its first entry is {}",
                quoted(first)
            ),
            None => "the word list has no words".into(),
        };
        Ok(Self {
            note: (!remarks.is_empty()).then(|| FileMessage::on(path, note)),
            error_if_empty: words.is_empty().then(|| FileMessage::at(path, 1, why_empty)),
            words,
        })
    }
}

fn is_alphabetic(text: &str) -> bool {
    !text.is_empty() && text.as_bytes().iter().all(u8::is_ascii_alphabetic)
}

fn in_plain_characters(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        if line.is_ascii() && !line.as_bytes().contains(&b'\x1b') {
            tidied.push_str(line);
        } else {
            tidied.extend(anstream::adapter::strip_str(line).flat_map(str::chars).map(plain));
        }
    }
    tidied
}

/// The lines that are not blank, without comments, Hunspell's flags or the name of a list in code.
fn lines(text: &str) -> Vec<&str> {
    // Hunspell's files start with the number of words.
    let is_hunspell = text.lines().next().is_some_and(|line| line.trim().parse::<u32>().is_ok());
    let mut lines = Vec::new();
    for line in text.lines() {
        if is_alphabetic(line) {
            lines.push(line);
            continue;
        } else if is_fence(line) || line.starts_with("//") {
            continue;
        }
        let mut line = line.split('#').next().unwrap_or_default();
        if let Some((word, flags)) = line.split_once('/')
            && !word.contains([' ', ','])
            && (is_hunspell || flags.trim_end().bytes().all(|flag| flag.is_ascii_uppercase()))
        {
            line = word;
        }
        if let Some((_, value)) = line.split_once(['=', ':'])
            && value.trim_start().trim_start_matches("vec!").starts_with(['[', '{', '('])
            // Text after the bracket makes it a definition, as in `cord: (n) thin rope`.
            && !value.rsplit_once([']', '}', ')']).is_some_and(|(_, rest)| has_phrase(rest))
        {
            line = value;
        }
        if !line.trim_matches([' ', '\t', ',', ';']).is_empty() {
            // A tab at either end is an empty cell.
            lines.push(line.trim_matches(' '));
        }
    }
    lines
}

fn entries_in<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let mut fields = Vec::new();
    let mut spaced = 0;
    for &line in lines {
        if is_alphabetic(line) {
            fields.push(line);
            continue;
        }
        let parts = line.split([',', ';', '"', '[', ']', '{', '}']).map(str::trim);
        for field in parts.filter(|field| !field.is_empty()) {
            spaced += usize::from(field.contains(char::is_whitespace));
            fields.push(field);
        }
    }
    // `ice cream` is one entry in a list of single words, and two in a list that uses spaces.
    if 2 * spaced >= fields.len() {
        fields = fields.into_iter().flat_map(str::split_whitespace).collect();
    }
    fields.into_iter().map(unquoted).collect()
}

/// Quotes must come in a pair, since `'tis` and `dogs'` are no words here.
fn unquoted(entry: &str) -> &str {
    let inside = |quote| entry.trim_matches(['(', ')']).strip_prefix(quote)?.strip_suffix(quote);
    inside('\'').or_else(|| inside('`')).unwrap_or(entry)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(name: &str, text: &str) -> Dictionary {
        Dictionary::parse(Path::new(name), text, 4).unwrap()
    }

    #[test]
    fn untidy_files_give_the_clean_files_words() {
        for text in [
            "cord\ncard\nward\n",
            "Club list, game words, 2nd edition.\n\nCORD\nCARD\nWARD\n",
            "Word list\n=========\ncord\ncard\nward",
            "some good ones, more or less\ncord\ncard\nward",
            "Some good words\nFree to copy.\ncord card ward",
            "Words\nCORD\nCARD\nWARD\nThe end",
            "WORD\ncord\ncard\nward",
            "3\ncord/SM\ncard/gs\tpo:noun\nward\nRome/M",
            "cord/SM\ncard\nward",
            "word,count\ncord,5\ncard,3\nward,9",
            "Made in 2020,,\n,,\nrank,word,part\n1,cord,noun\n2,card,noun\n3,ward,verb",
            "Note;Word\n\"thin; long\";cord\nflat;card\n;ward",
            "word\ttype\ncord\tnoun\ncard\tnoun\nward\tverb",
            "Details,Values\nword,count\ncord,5\ncard,3\nward,9",
            "\x1b[1mcord\x1b[0m\ncard\nward",
            "item freq\ncord 5\ncard 3\nward 9",
            "| word | seen |\n|---|---|\n| cord | 1 |\n| card | 2 |\n| ward | 3 |",
            "CORD\tthin rope\nCARD\tflat item for a game\nWARD\tpart of a town",
            "cord\tthin rope\ncard\tflat\nward\troom",
            "Game words\ncord - a word for rope\ncard - flat item\nward - room",
            "cord: thin rope\ncard: flat\nward: room",
            "CORD thin rope [n -S]\nCARD a flat item\nWARD to keep off",
            "1. cord\n2. card\n3. ward",
            "['cord', 'card', 'ward', \"it's\"]",
            "list = [\n  'cord',\n  'card',\n  'ward',\n]",
            "WORDS = ('cord', 'card',\n  'ward')",
            "{\"list\": [\"cord\", \"card\", \"ward\"]}",
            "{\n\"cord\": 1,\n\"card\": 1,\n\"ward\": 1\n}",
            "‘cord’ ‘card’ ‘ward’",
            "Cord\nCard\nWard",
            "cord, Rome, card\nward, 'tis",
            "```text\nｃｏｒｄ，ｃａｒｄ，ｗａｒｄ\n```",
        ] {
            assert_eq!(read("a", text).words[..], ["cord", "card", "ward"], "{text}");
        }
    }

    #[test]
    fn no_word_is_lost_to_a_guess_at_a_heading_or_a_title() {
        for text in [
            "word\ncard\ncord\nward",
            "word\ncard\ncord\nward\nword",
            "Word\nCARD\nCORD\nWARD",
            "word\nCARD\nCORD\nWARD\nCAT\nDOG",
            "My own list\nword\ncard\ncord\nward",
            "word,cat,card\ncord,ward,horse",
            "word,card,count\ncord,ward,horse",
            "word\ncard - flat item\ncord - thin rope\nward - room",
            "word: (n) a unit\ncard: flat item\ncord: thin rope\nward: room",
        ] {
            for name in ["a.txt", "a.csv"] {
                assert_eq!(read(name, text).words[..], ["word", "card", "cord", "ward"], "{text}");
            }
        }
        assert_eq!(read("a", "word,cord\ncard,ward").words.len(), 4);
        assert_eq!(read("a", "item,seen\nword,1\ncord,2").words[..], ["word", "cord"]);
        let unsure = read("a", "word\ncord\ncard");
        assert_eq!(unsure.words[..], ["word", "cord", "card"]);
        assert!(unsure.note.unwrap().message.contains("read `word` as a word"));
    }

    #[test]
    fn yielding_no_word_is_an_error() {
        for text in ["# to do", "cat\ndog", "<p>cord</p>", "word,count"] {
            assert!(read("a", text).error_if_empty.is_some(), "{text}");
        }
        assert!(read("a", "cord").error_if_empty.is_none());
    }
}
