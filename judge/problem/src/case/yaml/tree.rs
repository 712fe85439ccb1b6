//! A YAML document as a tree of the text that was typed, with each value's place in the file.
//!
//! serde_yaml's own `Value` will not do: it has no places, and in it the words `null` and `true`
//! stop being words. The parser gives a scalar as typed only when it is asked for a string, so the
//! tree is read with a [`Slot`] that says where a case has its scalars.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::explain::syntax_error;
use super::{Key, Mistake};
use crate::case::{MAX_WORDS_IN_FILE, TOO_MANY_WORDS};

/// Keys, collections and values that are not list items.
pub const MAX_OTHER_NODES: usize = 1_000_000;
const TOO_MANY_NODES: &str = "the file is over the limit of 1,000,000 keys and values";
/// Room for the most words at their longest, and as much again as a file can hold.
const MAX_EXPANDED_BYTES: usize = 80 << 20;
const TOO_MANY_BYTES: &str = "the file is over the limit of 80 MiB";
/// How far past the previous value to look for one that the parser has copied.
const BYTES_SEARCHED: usize = 400;

/// A value, and the byte of the file at which it stands. For a collection or a blank, that is the
/// byte of the key or the value before it.
pub struct Placed<T> {
    pub value: T,
    pub offset: usize,
}

pub type Element = Placed<Value>;

pub enum Value {
    Text(String),
    Blank,
    List(Vec<Element>),
    /// Each key's text, and its value.
    Mapping(Vec<(Placed<String>, Element)>),
    /// The value of an unknown key.
    Unread,
}

impl Element {
    /// For an element in the slot of a scalar, which the parser gives as text or not at all.
    pub fn into_text(self) -> Placed<String> {
        let value = if let Value::Text(text) = self.value { text } else { String::new() };
        Placed { value, offset: self.offset }
    }
}

/// The documents that were read whole, and why the rest were not.
pub fn read(text: &str) -> (Vec<Element>, Option<Mistake>) {
    let mut reader = Reader { text, ..Reader::default() };
    let mut documents = Vec::new();
    for document in serde_yaml::Deserializer::from_str(text) {
        match Expecting(Slot::Cases, &mut reader).deserialize(document) {
            Ok(document) => documents.push(document),
            Err(error) => return (documents, Some(reader.mistake(&error))),
        }
    }
    (documents, None)
}

/// What a case should have at some place.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Cases,
    Ladders,
    Words,
    Word,
    Length,
    Text,
    Unknown,
}

impl Slot {
    fn of_items(self) -> Self {
        match self {
            Self::Ladders => Self::Words,
            Self::Words => Self::Word,
            other => other,
        }
    }

    fn of_value(key: &str) -> Self {
        match Key::spelled(key) {
            Some(Key::Merge) => Self::Cases,
            Some(Key::ExpectedLadders) => Self::Ladders,
            Some(Key::WordList) => Self::Words,
            Some(Key::Begin | Key::End) => Self::Word,
            Some(Key::Expected) => Self::Length,
            Some(_) => Self::Text,
            None => Self::Unknown,
        }
    }
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    /// Where the latest scalar stands.
    offset: usize,
    // These are counted as aliases expand.
    words: usize,
    other_nodes: usize,
    bytes: usize,
}

impl Reader<'_> {
    fn mistake(&self, error: &serde_yaml::Error) -> Mistake {
        let Some(excess) = self.excess() else {
            return syntax_error(self.text, self.offset, error);
        };
        Mistake { offset: self.offset, cause: format!("{excess} once any aliases are expanded") }
    }

    fn excess(&self) -> Option<&'static str> {
        if self.words > MAX_WORDS_IN_FILE {
            Some(TOO_MANY_WORDS)
        } else if self.other_nodes > MAX_OTHER_NODES {
            Some(TOO_MANY_NODES)
        } else if self.bytes > MAX_EXPANDED_BYTES {
            Some(TOO_MANY_BYTES)
        } else {
            None
        }
    }

    fn scalar<E: de::Error>(&mut self, text: String) -> Result<Element, E> {
        self.bytes += text.len();
        self.element(self.offset, Value::Text(text))
    }

    fn element<E: de::Error>(&self, offset: usize, value: Value) -> Result<Element, E> {
        match self.excess() {
            Some(excess) => Err(E::custom(excess)),
            None => Ok(Element { offset, value }),
        }
    }
}

/// Reads one element, and all that is inside it.
struct Expecting<'r, 'a>(Slot, &'r mut Reader<'a>);

impl<'a> DeserializeSeed<'a> for Expecting<'_, 'a> {
    type Value = Element;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Element, D::Error> {
        let Self(slot, reader) = self;
        match slot {
            Slot::Word | Slot::Length | Slot::Text => {
                deserializer.deserialize_str(Self(slot, reader))
            }
            Slot::Cases | Slot::Ladders | Slot::Words => {
                reader.other_nodes += 1;
                deserializer.deserialize_any(Self(slot, reader))
            }
            Slot::Unknown => {
                deserializer.deserialize_ignored_any(IgnoredAny)?;
                reader.element(reader.offset, Value::Unread)
            }
        }
    }
}

impl<'a> Visitor<'a> for Expecting<'_, 'a> {
    type Value = Element;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self.0 {
            Slot::Cases => "a case, written as lines such as `begin: hit`",
            Slot::Ladders => "a list of ladders such as `[[hit, hot, dot]]`",
            Slot::Words => "a list such as `[hot, dot]`",
            Slot::Word => "a word",
            Slot::Length => "a number of words; put ladders under `expected_ladders`",
            Slot::Text | Slot::Unknown => "a single value; put quotes around it if it is text",
        })
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'a str) -> Result<Element, E> {
        let reader = self.1;
        // Borrowed text is a slice of the file, so its address says where it stands.
        let offset = text.as_ptr().addr().wrapping_sub(reader.text.as_ptr().addr());
        if offset <= reader.text.len() {
            reader.offset = offset;
        }
        reader.scalar(text.to_owned())
    }

    /// The parser copies text that has escapes or runs over several lines.
    fn visit_str<E: de::Error>(self, text: &str) -> Result<Element, E> {
        let reader = self.1;
        let first_word =
            text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        let ahead = reader.text.as_bytes()[reader.offset..].windows(first_word.len().max(1));
        let distance = ahead.take(BYTES_SEARCHED).position(|bytes| bytes == first_word.as_bytes());
        reader.offset += distance.unwrap_or(0);
        reader.scalar(text.to_owned())
    }

    fn visit_none<E: de::Error>(self) -> Result<Element, E> {
        self.visit_unit()
    }

    fn visit_unit<E: de::Error>(self) -> Result<Element, E> {
        self.1.element(self.1.offset, Value::Blank)
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Element, A::Error> {
        let Self(slot, reader) = self;
        let offset = reader.offset;
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(Expecting(slot.of_items(), reader))? {
            reader.words += usize::from(slot == Slot::Words);
            items.push(item);
        }
        reader.element(offset, Value::List(items))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut mapping: A) -> Result<Element, A::Error> {
        let reader = self.1;
        let offset = reader.offset;
        let mut entries = Vec::new();
        while let Some(key) = mapping.next_key_seed(Expecting(Slot::Text, reader))? {
            reader.other_nodes += 1;
            let key = key.into_text();
            let value = mapping.next_value_seed(Expecting(Slot::of_value(&key.value), reader))?;
            entries.push((key, value));
        }
        reader.element(offset, Value::Mapping(entries))
    }
}
