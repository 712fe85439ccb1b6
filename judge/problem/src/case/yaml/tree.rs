//! A YAML document as a tree of the text that was typed, with each value's place in the file.
//!
//! serde_yaml's own `Value` will not do: it has no places, and in it the words `null` and `true`
//! stop being words. The parser gives a scalar as typed only when it is asked for a string, so the
//! tree is read with a [`Slot`] that says where a case has its scalars.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::explain::syntax_error;
use super::guard::{MAX_OTHER_NODES, TOO_MANY_NODES};
use super::{Key, Mistake};
use crate::case::{MAX_WORDS_IN_FILE, TOO_MANY_WORDS};

/// Room for the most words at their longest, and as much again as a file can hold.
const MAX_EXPANDED_BYTES: usize = 80 << 20;
const TOO_MANY_BYTES: &str = "the file is over the limit of 80 MiB";
/// Each collection in the place of a scalar costs another reading of the file.
const MAX_MISPLACED: usize = 20;
/// How far past the previous value to look for one that the parser has copied.
const BYTES_SEARCHED: usize = 400;

pub struct Element {
    /// The byte of the file at which it stands. For a collection or a blank, that is the byte of the
    /// key or the value before it.
    pub offset: usize,
    pub value: Value,
}

pub enum Value {
    Text(String),
    Blank,
    List(Vec<Element>),
    Mapping(Vec<(Element, Element)>),
    /// A collection in the place of a scalar, or the value of an unknown key.
    Unread,
}

/// The documents that were read whole, and why the rest were not.
pub fn read(text: &str) -> (Vec<Element>, Option<Mistake>) {
    let mut misplaced = BTreeMap::new();
    loop {
        let mut reader = Reader { text, misplaced, ..Reader::default() };
        let mut documents = Vec::new();
        let Err(error) = reader.read_into(&mut documents) else { return (documents, None) };
        let offset = reader.offset;
        if let Some(excess) = reader.excess() {
            let cause = format!("{excess} once its aliases are expanded");
            return (documents, Some(Mistake { offset, cause }));
        }
        // The parser cannot go on once it has refused to give a string, so it starts again and
        // passes over that value. If the cause is bad syntax, it then stops in the same place.
        misplaced = reader.misplaced;
        let place = error.location().map_or(offset, |location| location.index());
        let is_worth_retrying = reader.awaits_scalar
            && misplaced.len() < MAX_MISPLACED
            && misplaced.insert(reader.scalars, place).is_none();
        if !is_worth_retrying {
            return (documents, Some(syntax_error(text, offset, &error)));
        }
    }
}

/// What a case should have at some place.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Cases,
    Ladders,
    Words,
    Scalar,
    Unknown,
}

impl Slot {
    fn of_items(self) -> Self {
        match self {
            Self::Ladders => Self::Words,
            Self::Words => Self::Scalar,
            other => other,
        }
    }

    fn of_value(key: &Element) -> Self {
        let Value::Text(key) = &key.value else { return Self::Unknown };
        match Key::meant_by(key) {
            Some(Key::Merge) => Self::Cases,
            Some(Key::ExpectedLadders) => Self::Ladders,
            Some(Key::WordList) => Self::Words,
            Some(_) => Self::Scalar,
            None => Self::Unknown,
        }
    }
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    /// Where the latest scalar stands.
    offset: usize,
    /// How many scalars have been asked for, and whether the last of them has yet to come.
    scalars: usize,
    awaits_scalar: bool,
    /// The scalars, by number, in whose place an earlier reading met a collection, and its offset.
    misplaced: BTreeMap<usize, usize>,
    // These are counted as aliases expand, which the guard does not see.
    words: usize,
    other_nodes: usize,
    bytes: usize,
}

impl Reader<'_> {
    fn read_into(&mut self, documents: &mut Vec<Element>) -> Result<(), serde_yaml::Error> {
        for document in serde_yaml::Deserializer::from_str(self.text) {
            documents.push(Expecting(Slot::Cases, self).deserialize(document)?);
        }
        Ok(())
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
        self.awaits_scalar = false;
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
        let unread_at = match slot {
            Slot::Scalar => {
                reader.scalars += 1;
                let Some(&offset) = reader.misplaced.get(&reader.scalars) else {
                    reader.awaits_scalar = true;
                    return deserializer.deserialize_str(Self(slot, reader));
                };
                offset
            }
            Slot::Unknown => reader.offset,
            Slot::Cases | Slot::Ladders | Slot::Words => {
                reader.other_nodes += 1;
                return deserializer.deserialize_any(Self(slot, reader));
            }
        };
        deserializer.deserialize_ignored_any(IgnoredAny)?;
        reader.element(unread_at, Value::Unread)
    }
}

impl<'a> Visitor<'a> for Expecting<'_, 'a> {
    type Value = Element;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self.0 {
            Slot::Cases => "a case, written as lines such as `begin: hit`",
            Slot::Ladders | Slot::Words => "a list",
            Slot::Scalar | Slot::Unknown => "a single value",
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

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Element, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Element, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Element, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Element, E> {
        self.visit_str(&value.to_string())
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
        while let Some(key) = mapping.next_key_seed(Expecting(Slot::Scalar, reader))? {
            reader.other_nodes += 1;
            let value = mapping.next_value_seed(Expecting(Slot::of_value(&key), reader))?;
            entries.push((key, value));
        }
        reader.element(offset, Value::Mapping(entries))
    }
}
