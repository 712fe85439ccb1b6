//! What counts as a word, wherever it comes from.

use std::borrow::Cow;

use crate::text::{count, quoted};

const MAX_LETTERS_IN_WORD: usize = 64;

pub const FOLDED_NOTE: &str = "uppercase letters were converted to lowercase";
pub const SAME_ENDS: &str =
    "`begin` and `end` are the same word, which only the `lintcode` rules allow";

/// The word in lower case (owned when it had to be folded), or why it is no word.
pub fn fold_word(text: &str) -> Result<Cow<'_, str>, String> {
    let is_clean = text.as_bytes().iter().all(u8::is_ascii_lowercase);
    if is_clean && !text.is_empty() && text.len() <= MAX_LETTERS_IN_WORD {
        return Ok(text.into());
    }
    let stray = text.chars().find(|c| !c.is_ascii_alphabetic());
    match stray {
        None if text.is_empty() => Err("a word is empty".into()),
        None if text.len() > MAX_LETTERS_IN_WORD => Err(format!(
            "{} has {}; the limit is {MAX_LETTERS_IN_WORD}",
            quoted(text),
            count(text.len(), "letter")
        )),
        None => Ok(text.to_ascii_lowercase().into()),
        Some(' ' | '\n' | '\t' | ';' | '，' | '、')
            if text.trim().contains(|c: char| !c.is_ascii_alphabetic()) =>
        {
            Err(format!("{} is not one word: is a comma missing?", quoted(text)))
        }
        Some(stray) => Err(format!(
            "{} contains {stray:?}, but words may use only the letters a-z",
            quoted(text)
        )),
    }
}

/// The word in lower case, if it is a word of the same length as `begin`.
/// Sets `folded` if the word had capitals.
pub fn checked_word(text: &str, begin: &str, folded: &mut bool) -> Result<String, String> {
    let word = fold_word(text)?;
    check_length(&word, begin)?;
    *folded |= matches!(word, Cow::Owned(_));
    Ok(word.into_owned())
}

pub fn check_length(word: &str, begin: &str) -> Result<(), String> {
    if word.len() == begin.len() {
        return Ok(());
    }
    Err(format!(
        "`{word}` has {}, but `{begin}` has {}; all words must have the same length",
        count(word.len(), "letter"),
        begin.len()
    ))
}
