//! What a case states under each key. A value that is wrong in itself is noted and left out, so that
//! one mistake hides no other.

use std::borrow::Cow;

use super::key::Key;
use super::tree::{Element, Placed, Value};
use super::{ANOTHER_CASE, Mistake};
use crate::Rules;
use crate::case::fold_word;
use crate::text::quoted;

const AT_THE_TOP: &str = "; `begin`, `end` and `word_list` must be top-level keys. Write several \
    cases as a top-level list of items like `- {begin: hit, end: hot, word_list: [hot]}`, or with \
    `---` between them";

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
type Mapping = Vec<(Placed<String>, Element)>;

/// Reads a document, which is one case, a list of cases, or nothing. Anything else in it belongs
/// to no case, and so is added to the file's `mistakes`.
pub fn cases_in(document: Element, mistakes: &mut Vec<Mistake>) -> Vec<Fields> {
    let mut cases = Vec::new();
    for Placed { value: mapping, offset } in mappings_in(document, mistakes) {
        let offset = mapping.first().map_or(offset, |(key, _)| key.offset);
        let mut fields = Fields { offset, ..Fields::default() };
        fields.add_mapping(mapping);
        // With a mistake and no part of an input, the cases are probably under a key such as `cases`.
        let needed = [Key::Begin, Key::End, Key::WordList, Key::WordListFile];
        if !fields.mistakes.is_empty() && !needed.iter().any(|&key| fields.has(key)) {
            fields.mistakes.truncate(1);
            fields.mistakes[0].cause += AT_THE_TOP;
            fields.bad_keys = needed.into();
        }
        cases.push(fields);
    }
    cases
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
        let mut seen = Vec::new();
        let mut meant = Vec::new();
        for (Placed { value: spelling, offset }, value) in mapping {
            let Some(key) = Key::spelled(&spelling) else {
                meant.extend(self.refuse_key(&spelling, offset));
                continue;
            };
            if seen.contains(&key) {
                self.add_mistake(
                    offset,
                    format!("the key `{}` is repeated; {ANOTHER_CASE}", key.name()),
                );
                // What follows most likely belongs to a second case, so no key is called missing.
                meant.extend(Key::ALL);
                break;
            }
            seen.push(key);
            let is_already_given = match key {
                Key::WordList | Key::WordListFile => had_words,
                _ => self.has(key),
            };
            if key == Key::Merge {
                merged = mappings_in(value, &mut self.mistakes);
            } else if !is_already_given {
                let mistakes_before = self.mistakes.len();
                self.set(key, offset, value);
                if self.mistakes.len() > mistakes_before {
                    self.bad_keys.push(key);
                }
            }
        }
        meant.retain(|&key| !self.has(key));
        self.bad_keys.extend(meant);
        for base in merged {
            self.add_mapping(base.value);
        }
    }

    /// Gives the key that was meant, which must not be called missing as well.
    fn refuse_key(&mut self, spelling: &str, offset: usize) -> Option<Key> {
        let meant = Key::meant_by(spelling);
        let advice = match meant {
            Some(key) => format!("did you mean `{}`?", key.name()),
            None => format!("the keys are {}", Key::ALL.map(Key::name).join(", ")),
        };
        self.add_mistake(offset, format!("unknown key {}; {advice}", quoted(spelling)));
        meant
    }

    fn set(&mut self, key: Key, key_offset: usize, element: Element) {
        match key {
            Key::Name => self.name = text_of(element),
            Key::Description => self.description = text_of(element),
            Key::Begin => self.begin = self.read_word(element),
            Key::End => self.end = self.read_word(element),
            Key::WordList => self.word_list = self.read_words("`word_list`", element),
            Key::WordListFile => self.word_list_file = placed(key_offset, text_of(element)),
            Key::Expected => self.expected = placed(key_offset, self.read_length(element)),
            Key::ExpectedLadders => {
                self.expected_ladders = placed(key_offset, self.read_ladders(element))
            }
            Key::Rules => self.rules = self.read_rules(element),
            Key::Merge => {}
        }
    }

    fn read_word(&mut self, element: Element) -> Option<Word> {
        let Placed { value: text, offset } = element.into_text();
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
            Value::List(items) if items.is_empty() || !items.iter().all(is_scalar) => {
                let name = "a ladder in `expected_ladders`";
                Some(items.into_iter().filter_map(|item| self.read_words(name, item)).collect())
            }
            Value::Blank => None,
            Value::List(_) | Value::Text(_) | Value::Mapping(_) | Value::Unread => {
                let cause = "`expected_ladders` must be a list of ladders such as \
                             `[[hit, hot, dot]]`, or `[]` for none";
                self.refuse(element.offset, cause.into())
            }
        }
    }

    fn read_length(&mut self, element: Element) -> Option<usize> {
        let offset = element.offset;
        let text = setting_of(element)?;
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
        let text = setting_of(element)?;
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

fn is_scalar(element: &Element) -> bool {
    matches!(element.value, Value::Text(_) | Value::Blank)
}

fn placed<T>(offset: usize, value: Option<T>) -> Option<Placed<T>> {
    value.map(|value| Placed { value, offset })
}

/// `None` for a blank.
fn text_of(element: Element) -> Option<String> {
    let text = element.into_text().value.trim().to_owned();
    if text.is_empty() { None } else { Some(text) }
}

/// `None` for YAML's null too, which is a word everywhere else.
fn setting_of(element: Element) -> Option<String> {
    text_of(element).filter(|text| text != "~" && text != "null")
}
