//! Undoes what copying from Markdown, or typing in full-width characters, does to a case file.

use super::key::Key;
use crate::case::characters::{is_fence, plain};

/// Replaces the invisible characters that YAML refuses: a no-break space, and a tab on a blank line
/// or after a dash.
pub fn with_plain_spaces(text: &str) -> String {
    let text = if text.is_ascii() { text.into() } else { text.replace('\u{a0}', " ") };
    if !text.contains('\t') {
        return text;
    }
    let lines = text.lines().map(|line| if line.trim().is_empty() { "" } else { line });
    lines.flat_map(|line| [line, "\n"]).collect::<String>().replace("-\t", "- ")
}

pub fn may_need_repair(text: &str) -> bool {
    !text.is_ascii() || text.lines().any(is_fence)
}

/// For a text that does not parse as it is. Every line keeps its number.
pub fn repaired(text: &str) -> String {
    let lines: Vec<String> = text.lines().map(in_ascii).collect();
    without_markdown(&lines).join("\n")
}

fn key_of(line: &str) -> Option<Key> {
    Key::spelled(line.split_once(':')?.0.trim_matches([' ', '-', '"']))
}

fn in_ascii(line: &str) -> String {
    // A full-width colon has its own space, which YAML needs.
    let ascii: String = line.replace('：', ": ").chars().map(plain).collect();
    let is_free_text =
        matches!(key_of(&ascii), Some(Key::Name | Key::Description | Key::WordListFile));
    let Some((key, text)) = line.split_once([':', '：']).filter(|_| is_free_text) else {
        return ascii;
    };
    // Full-width punctuation is right in Chinese or Japanese text, and ASCII's could break the YAML.
    if text.chars().map(plain).all(|c| c.is_ascii()) && text.contains(|c| matches!(c, 'ａ'..='ｚ'))
    {
        return ascii;
    }
    key.chars().map(plain).chain(": ".chars()).chain(text.chars()).collect()
}

/// Each block of YAML becomes a document, and the prose and other code around it is dropped.
fn without_markdown(lines: &[String]) -> Vec<&str> {
    let mut kept = Vec::new();
    // The language of the block that is open.
    let mut block: Option<&str> = None;
    let mut has_key_outside = false;
    for line in lines {
        if is_fence(line) {
            let language = line.trim_matches(['`', '~', ' ']);
            block = if block.is_some() { None } else { Some(language) };
            kept.push("---");
        } else if block.is_some_and(|language| {
            ["", "yaml", "yml", "json", "text"].contains(&language.to_lowercase().as_str())
        }) {
            kept.push(line);
        } else {
            has_key_outside |= key_of(line).is_some();
            kept.push("");
        }
    }
    if has_key_outside || !lines.iter().any(|line| is_fence(line)) {
        return lines.iter().map(|line| if is_fence(line) { "" } else { line }).collect();
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_keep_their_numbers() {
        let answer = "Try this:\n```yaml\nbegin: a\n```\nThen:\n```sh\ncargo test\n```";
        assert_eq!(repaired(answer), "\n---\nbegin: a\n---\n\n---\n\n---");
        assert_eq!(repaired("begin: a\n```"), "begin: a\n");
    }

    #[test]
    fn a_description_keeps_its_own_punctuation() {
        assert_eq!(
            repaired("ｅｎｄ：ｂ\ndescription：注意：一，二"),
            "end: b\ndescription: 注意：一，二"
        );
    }
}
