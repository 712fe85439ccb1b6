//! Serde visitors for a case's lists of words.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, SeqAccess, Visitor};

use super::visitors::{Text, spend, word};
use super::{Reading, Word};
use crate::case::guard::{MAX_OTHER_NODES, TOO_MANY_NODES};
use crate::case::{MAX_WORDS_IN_FILE, TOO_MANY_WORDS};
use crate::text::quoted;

/// A list of words, and what messages call it.
pub struct Words<'r, 'a>(pub &'r Reading<'a>, pub &'static str);

impl<'a> DeserializeSeed<'a> for Words<'_, 'a> {
    type Value = Vec<Word<'a>>;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        // `deserialize_seq` would take a forgotten list for an empty one.
        deserializer.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Words<'_, 'a> {
    type Value = Vec<Word<'a>>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list such as `[hot, dot]`")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        let name = self.1;
        Err(E::custom(format!("{name} has no value; write `[]` if the list is meant to be empty")))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        let (name, text) = (self.1, quoted(text));
        Err(E::custom(format!("{name} is {text}, but must be a list such as `[hot, dot]`")))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let reading = self.0;
        let counted = |text| {
            spend(&reading.words, 1, MAX_WORDS_IN_FILE, TOO_MANY_WORDS)?;
            word(reading, text)
        };
        let mut words = Vec::new();
        while let Some(word) = list.next_element_seed(Text(reading, counted))? {
            words.push(word);
        }
        Ok(words)
    }
}

/// The value of `expected_ladders`, which may be left blank.
pub struct Ladders<'r, 'a>(pub &'r Reading<'a>);

impl<'a> DeserializeSeed<'a> for Ladders<'_, 'a> {
    type Value = Option<Vec<Vec<Word<'a>>>>;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Ladders<'_, 'a> {
    type Value = Option<Vec<Vec<Word<'a>>>>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list of ladders such as `[[hit, hot, dot]]`, or `[]` for none")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut ladders = Vec::new();
        while let Some(ladder) =
            list.next_element_seed(Words(self.0, "a ladder of `expected_ladders`"))?
        {
            spend(&self.0.nodes, 1, MAX_OTHER_NODES, TOO_MANY_NODES).map_err(de::Error::custom)?;
            ladders.push(ladder);
        }
        Ok(Some(ladders))
    }
}
