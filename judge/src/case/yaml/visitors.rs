//! Serde visitors for a case file.
//!
//! They are written out because derived ones lose what matters here: through `Value` or
//! `Option<String>`, the words `null` and `true` stop being words, and only an error raised inside a
//! visitor carries its line.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::key::Key;
use super::lists::{Ladders, Words};
use super::{Fields, Placed, Reading, Word};
use crate::case::fold_word;
use crate::case::guard::{MAX_OTHER_NODES, TOO_MANY_NODES};
use crate::problem::Rules;
use crate::text::quoted;

/// Room for the most words at their longest, and as much again as a file can hold.
const MAX_EXPANDED_BYTES: usize = 80 << 20;

/// Counts towards a limit that aliases could otherwise get round.
pub fn spend(spent: &Cell<usize>, amount: usize, limit: usize, excess: &str) -> Result<(), String> {
    spent.set(spent.get() + amount);
    if spent.get() > limit {
        Err(format!("{excess} once its aliases are expanded"))
    } else {
        Ok(())
    }
}

/// A document: one case, a list of cases, or nothing. The value of `<<` has the same forms.
#[derive(Clone, Copy)]
pub struct Cases<'r, 'a>(pub &'r Reading<'a>);

impl<'a> DeserializeSeed<'a> for Cases<'_, 'a> {
    type Value = Vec<Fields<'a>>;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Cases<'_, 'a> {
    type Value = Vec<Fields<'a>>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a case, written as lines such as `begin: hit`")
    }

    fn visit_none<E>(self) -> Result<Self::Value, E> {
        Ok(Vec::new())
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        spend(&self.0.nodes, 1, MAX_OTHER_NODES, TOO_MANY_NODES).map_err(E::custom)?;
        Ok(Vec::new())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        let found = quoted(text);
        Err(E::custom(format!(
            "found {found} where a case should be; write `begin: hit`, with a colon and a space"
        )))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut cases = self.visit_unit()?;
        while let Some(found) = list.next_element_seed(self)? {
            cases.extend(found);
        }
        Ok(cases)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let reading = self.0;
        let mut fields = Fields { offset: reading.offset.get(), ..Fields::default() };
        let mut seen = Vec::new();
        let mut merged = self.visit_unit()?;
        while let Some(key) =
            map.next_key_seed(Text(reading, |text: Cow<str>| new_key(reading, &text, &seen)))?
        {
            let offset = reading.offset.get();
            if seen.is_empty() {
                fields.offset = offset;
            }
            seen.push(key);
            let owned = Text(reading, |text: Cow<str>| {
                Ok(Some(text.trim().to_owned()).filter(|text| !text.is_empty()))
            });
            match key {
                Key::Name => fields.name = map.next_value_seed(owned)?,
                Key::Description => fields.description = map.next_value_seed(owned)?,
                Key::Begin => {
                    fields.begin =
                        Some(map.next_value_seed(Text(reading, |text| word(reading, text)))?)
                }
                Key::End => {
                    fields.end =
                        Some(map.next_value_seed(Text(reading, |text| word(reading, text)))?)
                }
                Key::WordList => {
                    fields.word_list = Some(map.next_value_seed(Words(reading, "`word_list`"))?);
                }
                Key::WordListFile => {
                    fields.word_list_file =
                        map.next_value_seed(owned)?.map(|value| Placed { value, offset });
                }
                Key::Expected => {
                    let length =
                        map.next_value_seed(Text(reading, |text: Cow<str>| length(&text)))?;
                    fields.expected = length.map(|value| Placed { value, offset });
                }
                Key::ExpectedLadders => {
                    let ladders = map.next_value_seed(Ladders(reading))?;
                    fields.expected_ladders = ladders.map(|value| Placed { value, offset });
                }
                Key::Rules => {
                    fields.rules =
                        map.next_value_seed(Text(reading, |text: Cow<str>| rules(&text)))?
                }
                Key::Merge => merged = map.next_value_seed(self)?,
            }
        }
        Ok(vec![merged.into_iter().fold(fields, Fields::or)])
    }
}

impl Fields<'_> {
    /// Fills in what this case leaves out from the mapping that it merges with `<<`.
    fn or(self, base: Self) -> Self {
        let has_words = self.word_list.is_some() || self.word_list_file.is_some();
        Self {
            offset: self.offset,
            name: self.name.or(base.name),
            description: self.description.or(base.description),
            begin: self.begin.or(base.begin),
            end: self.end.or(base.end),
            word_list: if has_words { self.word_list } else { base.word_list },
            word_list_file: if has_words { self.word_list_file } else { base.word_list_file },
            expected: self.expected.or(base.expected),
            expected_ladders: self.expected_ladders.or(base.expected_ladders),
            rules: self.rules.or(base.rules),
        }
    }
}

fn new_key(reading: &Reading, text: &str, seen: &[Key]) -> Result<Key, String> {
    spend(&reading.nodes, 1, MAX_OTHER_NODES, TOO_MANY_NODES)?;
    let key = Key::parse(text)?;
    if seen.contains(&key) {
        return Err(format!(
            "the key `{}` is repeated; to start another case, put `---` on a line before it",
            key.name()
        ));
    }
    Ok(key)
}

pub fn word<'a>(reading: &Reading<'a>, text: Cow<'a, str>) -> Result<Word<'a>, String> {
    let offset = reading.offset.get();
    let value = match fold_word(&text)? {
        Cow::Borrowed(_) => text,
        Cow::Owned(folded) => {
            reading.folded.set(reading.folded.get().or(Some(offset)));
            folded.into()
        }
    };
    Ok(Placed { value, offset })
}

fn is_absent(text: &str) -> bool {
    matches!(text, "" | "~" | "null")
}

fn rules(text: &str) -> Result<Option<Rules>, String> {
    if is_absent(text) {
        return Ok(None);
    }
    text.parse().map(Some).map_err(|known| format!("unknown rules {}; {known}", quoted(text)))
}

fn length(text: &str) -> Result<Option<usize>, String> {
    let text = text.trim();
    if is_absent(text) {
        return Ok(None);
    }
    let length = text.strip_suffix(".0").unwrap_or(text).parse();
    length.map(Some).map_err(|_| {
        format!("`expected` is {}, but must be a number of words, or 0 for no ladder", quoted(text))
    })
}

/// Any scalar, as the text that was typed, passed through a function.
pub struct Text<'r, 'a, F>(pub &'r Reading<'a>, pub F);

impl<'a, T, F: FnOnce(Cow<'a, str>) -> Result<T, String>> Text<'_, 'a, F> {
    fn convert<E: de::Error>(self, text: Cow<'a, str>) -> Result<T, E> {
        spend(&self.0.bytes, text.len(), MAX_EXPANDED_BYTES, "the file is over the limit of 80 MiB")
            .and_then(|()| self.1(text))
            .map_err(E::custom)
    }
}

impl<'a, T, F: FnOnce(Cow<'a, str>) -> Result<T, String>> DeserializeSeed<'a> for Text<'_, 'a, F> {
    type Value = T;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<'a, T, F: FnOnce(Cow<'a, str>) -> Result<T, String>> Visitor<'a> for Text<'_, 'a, F> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a single value")
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'a str) -> Result<T, E> {
        // Borrowed text is a slice of the file, so its address says where it stands.
        let offset = text.as_ptr().addr().wrapping_sub(self.0.text.as_ptr().addr());
        if offset < self.0.text.len() {
            self.0.offset.set(offset);
        }
        self.convert(text.into())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        self.convert(text.to_owned().into())
    }
}
