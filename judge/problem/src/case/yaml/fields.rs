//! What a case states under each key. A value that is wrong in itself is noted and left out, so that
//! one mistake hides no other.

use std::borrow::Cow;

use super::key::Key;
use super::tree::{Element, Value};
use super::{ANOTHER_CASE, Mistake};
use crate::Rules;
use crate::case::fold_word;
use crate::text::quoted;

/// A value, and the byte of the file at which it stands.
pub struct Placed<T> {
    pub value: T,
    pub offset: usize,
}

pub type Word = Placed<String>;

/// What one case states, and the mistakes found in reading it.
#[derive(Default)]
pub struct Fields {
    /// The byte of the file at which the case starts.
    pub offset: usize,
    pub name: Option<String>,
    pub description: Option<String>,
    pub begin: Option<Word>,
    pub end: Option<Word>,
    pub word_list: Option<Vec<Word>>,
    pub word_list_file: Option<Placed<String>>,
    pub expected: Option<Placed<usize>>,
    pub expected_ladders: Option<Placed<Vec<Vec<Word>>>>,
    pub rules: Option<Rules>,
    /// Where the first upper-case letter was folded.
    pub folded: Option<usize>,
    pub mistakes: Vec<Mistake>,
    /// The keys whose values have a mistake.
    pub bad_keys: Vec<Key>,
}

/// The entries of one YAML mapping.
type Mapping = Vec<(Element, Element)>;

/// An entry of a mapping whose key has been recognised.
struct Entry {
    key: Key,
    key_offset: usize,
    value: Element,
}

/// Reads a document, which is one case, a list of cases, or nothing. Anything else in it belongs
/// to no case, and so is added to the file's `mistakes`.
pub fn cases_in(document: Element, mistakes: &mut Vec<Mistake>) -> Vec<Fields> {
    let mut cases = Vec::new();
    for Placed { value: mapping, offset } in mappings_in(document, mistakes) {
        let offset = mapping.first().map_or(offset, |(key, _)| key.offset);
        let mut fields = Fields { offset, ..Fields::default() };
        if let Some(mistake) = mistake_of_wrapping(&mapping) {
            // These keys are probably inside the wrapper, so they must not be reported as missing
            // too.
            fields.bad_keys = vec![Key::Begin, Key::End, Key::WordList];
            fields.mistakes.push(mistake);
        } else {
            fields.add_mapping(mapping);
        }
        cases.push(fields);
    }
    cases
}

/// The mistake of putting cases under a key such as `cases`. It shows as a mapping that has an
/// unknown key and no part of an input.
fn mistake_of_wrapping(mapping: &Mapping) -> Option<Mistake> {
    let mut unknown = Vec::new();
    for (key, _) in mapping {
        let Value::Text(spelling) = &key.value else { return None };
        match Key::meant_by(spelling) {
            Some(Key::Begin | Key::End | Key::WordList | Key::WordListFile | Key::Merge) => {
                return None;
            }
            Some(_) => {}
            None => unknown.push(Placed { value: spelling, offset: key.offset }),
        }
    }
    let first = unknown.first()?;
    let cause = format!(
        "unknown key {}; `begin`, `end` and `word_list` must be top-level keys. Write several \
         cases as a top-level list of items like `- {{begin: hit, end: hot, word_list: [hot]}}`, or with \
         `---` between them",
        quoted(first.value)
    );
    Some(Mistake { offset: first.offset, cause })
}

/// The mappings in an element, however deep in lists they lie. Text in a mapping's place is a
/// mistake.
fn mappings_in(element: Element, mistakes: &mut Vec<Mistake>) -> Vec<Placed<Mapping>> {
    match element.value {
        Value::Mapping(mapping) => vec![Placed { value: mapping, offset: element.offset }],
        Value::List(items) => {
            items.into_iter().flat_map(|item| mappings_in(item, mistakes)).collect()
        }
        Value::Text(text) => {
            let cause = format!(
                "found {} where a case should be; write `begin: hit`, with a colon and a space",
                quoted(&text)
            );
            mistakes.push(Mistake { offset: element.offset, cause });
            Vec::new()
        }
        Value::Blank | Value::Unread => Vec::new(),
    }
}

impl Fields {
    /// Whether the key has a value, good or bad. A blank one is left to a merged mapping to fill.
    pub fn has(&self, key: Key) -> bool {
        let has_good_value = match key {
            Key::Name => self.name.is_some(),
            Key::Description => self.description.is_some(),
            Key::Begin => self.begin.is_some(),
            Key::End => self.end.is_some(),
            Key::WordList => self.word_list.is_some(),
            Key::WordListFile => self.word_list_file.is_some(),
            Key::Expected => self.expected.is_some(),
            Key::ExpectedLadders => self.expected_ladders.is_some(),
            Key::Rules => self.rules.is_some(),
            Key::Merge => false,
        };
        has_good_value || self.bad_keys.contains(&key)
    }

    pub fn has_words(&self) -> bool {
        self.has(Key::WordList) || self.has(Key::WordListFile)
    }

    /// Takes the values that the case lacks from this mapping, and then from those that it merges.
    fn add_mapping(&mut self, mapping: Mapping) {
        // This is read before the loop, so that a mapping with both keys for words keeps both.
        let had_words = self.has_words();
        let mut merged = Vec::new();
        for Entry { key, key_offset, value } in self.known_entries(mapping) {
            if key == Key::Merge {
                merged = mappings_in(value, &mut self.mistakes);
                continue;
            }
            let is_already_given = match key {
                Key::WordList | Key::WordListFile => had_words,
                _ => self.has(key),
            };
            if is_already_given {
                continue;
            }
            let mistakes_before = self.mistakes.len();
            self.set(key, key_offset, value);
            if self.mistakes.len() > mistakes_before {
                self.bad_keys.push(key);
            }
        }
        for base in merged {
            self.add_mapping(base.value);
        }
    }

    /// One entry for each key. A misspelt key is a mistake, but stands in for the key that was
    /// meant, which is then not called missing as well.
    fn known_entries(&mut self, mapping: Mapping) -> Vec<Entry> {
        let mut known = Vec::new();
        let mut misspelt = Vec::new();
        let mut has_repeat = false;
        for (Element { value: spelling, offset }, value) in mapping {
            let Value::Text(spelling) = spelling else {
                self.add_mistake(offset, "a key must be a name such as `begin`".into());
                continue;
            };
            match Key::spelled(&spelling) {
                Some(key) if contains_key(&known, key) => {
                    if !has_repeat {
                        let cause = format!("the key `{}` is repeated; {ANOTHER_CASE}", key.name());
                        self.add_mistake(offset, cause);
                    }
                    has_repeat = true;
                }
                // An answer after a repeated key most likely belongs to a second case.
                Some(Key::Expected | Key::ExpectedLadders) if has_repeat => {}
                Some(key) => known.push(Entry { key, key_offset: offset, value }),
                None => {
                    let meant = Key::meant_by(&spelling);
                    let advice = match meant {
                        Some(key) => format!("did you mean `{}`?", key.name()),
                        None => format!("the keys are {}", Key::ALL.map(Key::name).join(", ")),
                    };
                    let cause = format!("unknown key {}; {advice}", quoted(&spelling));
                    self.add_mistake(offset, cause);
                    if let Some(key) = meant {
                        misspelt.push(Entry { key, key_offset: offset, value });
                    }
                }
            }
        }
        for entry in misspelt {
            if !contains_key(&known, entry.key) {
                known.push(entry);
            }
        }
        known
    }

    fn set(&mut self, key: Key, key_offset: usize, element: Element) {
        match key {
            Key::Name => self.name = self.read_text(key, element),
            Key::Description => self.description = self.read_text(key, element),
            Key::Begin => self.begin = self.read_word(element),
            Key::End => self.end = self.read_word(element),
            Key::WordList => self.word_list = self.read_words("`word_list`", element),
            Key::WordListFile => {
                self.word_list_file = placed(key_offset, self.read_text(key, element))
            }
            Key::Expected => self.expected = placed(key_offset, self.read_length(element)),
            Key::ExpectedLadders => {
                self.expected_ladders = placed(key_offset, self.read_ladders(element))
            }
            Key::Rules => self.rules = self.read_rules(element),
            Key::Merge => {}
        }
    }

    /// `None` for a blank, as well as for a mistake.
    fn read_text(&mut self, key: Key, element: Element) -> Option<String> {
        let Value::Text(text) = element.value else {
            let name = key.name();
            let cause =
                format!("`{name}` takes a single value; put quotes around it if it is text");
            return self.refuse(element.offset, cause);
        };
        let text = text.trim();
        if text.is_empty() { None } else { Some(text.to_owned()) }
    }

    fn read_word(&mut self, element: Element) -> Option<Word> {
        let Element { value, offset } = element;
        let Value::Text(text) = value else {
            let cause = "found a list or a `key: value` pair where a word should be";
            return self.refuse(offset, cause.into());
        };
        // Folding makes a new string only if it has changed a letter.
        match fold_word(&text) {
            Ok(Cow::Borrowed(_)) => Some(Word { value: text, offset }),
            Ok(Cow::Owned(value)) => {
                self.folded.get_or_insert(offset);
                Some(Word { value, offset })
            }
            Err(cause) => self.refuse(offset, cause),
        }
    }

    /// The good words of a list. `name` is what a message about the list calls it.
    fn read_words(&mut self, name: &str, element: Element) -> Option<Vec<Word>> {
        let cause = match element.value {
            Value::List(items) => {
                return Some(items.into_iter().filter_map(|item| self.read_word(item)).collect());
            }
            Value::Blank => {
                format!("{name} has no value; write `[]` for an empty list")
            }
            Value::Text(text) => {
                format!("{name} is {}, but must be a list such as `[hot, dot]`", quoted(&text))
            }
            Value::Mapping(_) | Value::Unread => {
                format!("{name} must be a list such as `[hot, dot]`")
            }
        };
        self.refuse(element.offset, cause)
    }

    fn read_ladders(&mut self, element: Element) -> Option<Vec<Vec<Word>>> {
        match element.value {
            Value::List(items) => {
                let name = "a ladder in `expected_ladders`";
                Some(items.into_iter().filter_map(|item| self.read_words(name, item)).collect())
            }
            Value::Blank => None,
            Value::Text(_) | Value::Mapping(_) | Value::Unread => {
                let cause = "`expected_ladders` must be a list of ladders such as \
                             `[[hit, hot, dot]]`, or `[]` for none";
                self.refuse(element.offset, cause.into())
            }
        }
    }

    fn read_length(&mut self, element: Element) -> Option<usize> {
        let offset = element.offset;
        if !matches!(element.value, Value::Text(_)) {
            let cause = "`expected` is a number of words; put ladders under `expected_ladders`";
            return self.refuse(offset, cause.into());
        }
        let text = self.read_text(Key::Expected, element)?;
        if is_null(&text) {
            return None;
        }
        // A whole number may be written as `5.0`.
        let digits = text.strip_suffix(".0").unwrap_or(&text);
        if let Ok(length) = digits.parse() {
            return Some(length);
        }
        let text = quoted(&text);
        let cause =
            format!("`expected` is {text}, but must be a number of words, or 0 for no ladder");
        self.refuse(offset, cause)
    }

    fn read_rules(&mut self, element: Element) -> Option<Rules> {
        let offset = element.offset;
        let text = self.read_text(Key::Rules, element)?;
        if is_null(&text) {
            return None;
        }
        match text.parse() {
            Ok(rules) => Some(rules),
            Err(known) => self.refuse(offset, format!("unknown rules {}; {known}", quoted(&text))),
        }
    }

    fn add_mistake(&mut self, offset: usize, cause: String) {
        self.mistakes.push(Mistake { offset, cause });
    }

    /// Notes a mistake, and gives no value.
    fn refuse<T>(&mut self, offset: usize, cause: String) -> Option<T> {
        self.add_mistake(offset, cause);
        None
    }
}

fn contains_key(entries: &[Entry], key: Key) -> bool {
    entries.iter().any(|entry| entry.key == key)
}

fn placed<T>(offset: usize, value: Option<T>) -> Option<Placed<T>> {
    value.map(|value| Placed { value, offset })
}

fn is_null(text: &str) -> bool {
    matches!(text, "~" | "null")
}
