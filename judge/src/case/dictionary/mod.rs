//! A word list in a file of its own, which may be as untidy as a system dictionary.

mod layout;

use std::path::Path;
use std::sync::Arc;

use self::layout::{Layout, names_words};
use super::characters::{is_fence, plain};
use super::{MAX_WORDS_IN_FILE, TOO_MANY_WORDS};
use crate::files::{FileMessage, read_text};
use crate::problem::without_repeats;
use crate::text::{count, grouped, quoted};

#[derive(Clone)]
pub struct Dictionary {
    /// The a-z words of the length asked for, each once.
    pub words: Arc<[String]>,
    /// Says what was left out.
    pub note: Option<FileMessage>,
    /// The error to give because there are no words.
    pub lack: Option<FileMessage>,
}

impl Dictionary {
    pub fn read(path: &Path, letters: usize) -> Result<Self, FileMessage> {
        Self::parse(path, &read_text(path)?, letters)
    }

    fn parse(path: &Path, text: &str, letters: usize) -> Result<Self, FileMessage> {
        if text.trim().is_empty() {
            return Err(FileMessage::at(path, 1, "the word list is empty"));
        }
        let text: String =
            anstream::adapter::strip_str(text).flat_map(str::chars).map(plain).collect();
        let lines = lines(&text);
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let layout = Layout::of(&lines, extension == "csv" || extension == "tsv");
        let (above, body) = lines.split_at(layout.lines_above);
        let body: Vec<&str> = body.iter().map(|line| layout.words_in(line)).collect();

        // A capital marks a name, except in a list that is written with capitals.
        let (mut total, mut alphabetic, mut lower_case) = (0, 0, 0);
        for entry in entries(&body) {
            total += 1;
            alphabetic += usize::from(entry.bytes().all(|byte| byte.is_ascii_alphabetic()));
            lower_case += usize::from(entry.bytes().all(|byte| byte.is_ascii_lowercase()));
        }
        let capitals_mark_names = 5 * lower_case >= alphabetic;
        let is_letter = |byte: u8| {
            byte.is_ascii_lowercase() || (byte.is_ascii_uppercase() && !capitals_mark_names)
        };
        let usable = entries(&body).filter(|entry| entry.len() == letters);
        let usable = usable.filter(|entry| entry.bytes().all(is_letter));
        let used = usable.clone().count();
        if used > MAX_WORDS_IN_FILE {
            return Err(FileMessage::at(path, 1, TOO_MANY_WORDS));
        }
        let words = without_repeats(usable.map(str::to_ascii_lowercase).collect());

        let length = count(letters, "letter");
        let mut remarks = Vec::new();
        if used < total {
            remarks
                .push(format!("left out {} that are not {length} of a-z", grouped(total - used)));
        }
        if let Some(first) = above.first() {
            let lines = count(above.len(), "line");
            remarks.push(format!("took {lines} for a heading, from {}", quoted(first)));
        } else if let Some(first) = lines.first().filter(|&&first| names_words(first))
            && words.first().is_some_and(|word| word.eq_ignore_ascii_case(first))
        {
            remarks
                .push(format!("took `{first}` for a word; put `#` before it if it is a heading"));
        }
        let note = format!("using {}; {}", count(used, "word"), remarks.join("; "));
        let lack = match entries(&body).next() {
            Some(first) => format!(
                "the word list has no word that is {length} of a-z; its first entry is {}",
                quoted(first)
            ),
            None => "the word list has no words".into(),
        };
        Ok(Self {
            note: (!remarks.is_empty()).then(|| FileMessage::on(path, note)),
            lack: words.is_empty().then(|| FileMessage::at(path, 1, lack)),
            words,
        })
    }
}

/// The lines that are not blank, without comments, Hunspell's flags or the name of a list in code.
fn lines(text: &str) -> Vec<&str> {
    // Hunspell's files start with the number of words.
    let is_hunspell = text.lines().next().is_some_and(|line| line.trim().parse::<u32>().is_ok());
    let mut lines = Vec::new();
    for line in text.lines().filter(|line| !is_fence(line) && !line.starts_with("//")) {
        let mut line = line.split('#').next().unwrap_or_default();
        if let Some((word, flags)) = line.split_once('/')
            && !word.contains([' ', ','])
            && (is_hunspell || flags.trim_end().bytes().all(|flag| flag.is_ascii_uppercase()))
        {
            line = word;
        }
        if let Some((_, value)) = line.split_once(['=', ':'])
            && value.trim_start().trim_start_matches("vec!").starts_with(['[', '{', '('])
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

fn entries<'a>(lines: &[&'a str]) -> impl Iterator<Item = &'a str> + Clone {
    let fields = (lines.iter())
        .flat_map(|line| line.split([',', ';', '"', '[', ']', '{', '}']))
        .map(str::trim)
        .filter(|field| !field.is_empty());
    // `ice cream` is one entry in a list of single words, and two in a list that uses spaces.
    let spaced = fields.clone().filter(|field| field.contains(char::is_whitespace)).count();
    let uses_spaces = 2 * spaced >= fields.clone().count();
    fields
        .flat_map(move |field| field.split(move |c: char| uses_spaces && c.is_whitespace()))
        .map(unquoted)
        .filter(|entry| !entry.is_empty())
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
            "List\nCORD\nCARD\nWARD\nThe end",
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
    fn a_first_word_that_could_be_a_heading_is_dropped_only_on_evidence() {
        assert_eq!(read("a.csv", "word\ncord\ncard").words[..], ["cord", "card"]);
        assert_eq!(read("a", "word\ncard\ncord\nward").words[..], ["card", "cord", "ward"]);
        assert_eq!(read("a", "word,cord\ncard,ward").words.len(), 4);
        assert_eq!(read("a", "item,seen\nword,1\ncord,2").words[..], ["word", "cord"]);
        let unsure = read("a", "word\ncord\ncard");
        assert_eq!(unsure.words[..], ["word", "cord", "card"]);
        assert!(unsure.note.unwrap().message.contains("took `word` for a word"));
    }

    #[test]
    fn yielding_no_word_is_an_error() {
        for text in ["# to do", "cat\ndog", "<p>cord</p>", "word,count"] {
            assert!(read("a", text).lack.is_some(), "{text}");
        }
        assert!(read("a", "cord").lack.is_none());
    }
}
