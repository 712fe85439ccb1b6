//! Refuses the YAML that serde_yaml would spend too much on, or misread, before it sees it.
//!
//! These checks count characters and parse nothing, so their bounds are far above what a comment or
//! a description could reach.

use foldhash::HashSet;

use super::Mistake;
use super::tree::MAX_OTHER_NODES;
use crate::case::MAX_WORDS_IN_FILE;
use crate::text::{grouped, quoted};

/// The parser's time is quadratic in the depth of brackets.
const MAX_OPEN_BRACKETS: usize = 10_000;
/// The parser holds all of a document's nodes in memory before it yields one. Each takes a mark of
/// punctuation or two. The reader of the tree keeps the two limits themselves.
const MAX_MARKS: usize = 2 * MAX_WORDS_IN_FILE + MAX_OTHER_NODES;

/// A refusal stands at the byte at which the limit was passed.
pub fn check(text: &str) -> Result<(), Mistake> {
    let mut open_brackets = 0_usize;
    let mut marks = 0;
    let mut is_quoted = false;
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\n' => is_quoted = false,
            b'[' | b'{' if !is_quoted => open_brackets += 1,
            b']' | b'}' if !is_quoted => open_brackets = open_brackets.saturating_sub(1),
            _ => {}
        }
        marks += usize::from(matches!(byte, b',' | b'-' | b':' | b'?' | b'[' | b'{'));
        if open_brackets > MAX_OPEN_BRACKETS {
            let limit = grouped(MAX_OPEN_BRACKETS);
            let cause = format!("brackets are nested deeper than the limit of {limit} levels");
            return Err(Mistake { offset, cause });
        }
        if marks > MAX_MARKS {
            let cause =
                "the file is over the limit of 1,000,000 words, or of as many keys and values";
            return Err(Mistake { offset, cause: cause.into() });
        }
    }
    let mut start = 0;
    for document in text.split_inclusive("\n---") {
        check_anchors(document, start)?;
        start += document.len();
    }
    Ok(())
}

/// serde_yaml gives a repeated anchor the same number as the next anchor, and then gives its aliases
/// the wrong value without an error. Text such as `&str` has no alias.
fn check_anchors(document: &str, start: usize) -> Result<(), Mistake> {
    let aliases: HashSet<&str> = names_after('*', document).map(|(_, name)| name).collect();
    let mut anchors = HashSet::default();
    let mut repeated = None;
    for (offset, name) in names_after('&', document) {
        if let Some(name) = repeated {
            let name = quoted(&format!("&{name}"));
            let cause =
                format!("the anchor {name} is defined more than once; give each its own name");
            return Err(Mistake { offset: start + offset, cause });
        }
        if !anchors.insert(name) && aliases.contains(name) {
            repeated = Some(name);
        }
    }
    Ok(())
}

fn names_after(sign: char, text: &str) -> impl Iterator<Item = (usize, &str)> {
    let ends_name = |c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-';
    let name_at = move |(offset, _)| Some((offset, text[offset + 1..].split(ends_name).next()?));
    text.match_indices(sign).filter_map(name_at).filter(|(_, name)| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nesting_is_refused_at_the_bracket_that_passes_the_limit() {
        assert!(check(&"[".repeat(MAX_OPEN_BRACKETS)).is_ok());
        assert_eq!(check(&"[".repeat(100_000)).unwrap_err().offset, MAX_OPEN_BRACKETS);
    }

    #[test]
    fn an_anchor_may_be_used_again_in_another_document() {
        assert!(check("[&a x, &a y, &b z, *a]").is_err());
        assert!(check("[&a x, *a]\n---\n[&a y, &b z, *a]").is_ok());
    }

    #[test]
    fn an_ampersand_in_a_description_is_no_anchor() {
        assert!(check("description: fn f(a: &str, b: &str, c: &str) & so on & on * 2").is_ok());
    }
}
