//! Writes a case as tidy YAML.
//!
//! serde_yaml's writer is not used: it leaves `no` and `on` unquoted, which YAML 1.1 readers take
//! for booleans, and it cannot wrap a list.

use std::fmt::Write;

use super::Case;
use crate::{Ladder, Rules};

const WIDTH: usize = 100;

pub fn to_yaml(case: &Case) -> String {
    let mut yaml = String::new();
    if let Some(description) = &case.description {
        let _ = writeln!(yaml, "description: {}", scalar(description));
    }
    let _ =
        writeln!(yaml, "begin: {}\nend: {}", scalar(&case.input.begin), scalar(&case.input.end));

    let words = joined(&case.input.words);
    let mut list = format!("word_list: [{words}]");
    if list.len() > WIDTH {
        let lines = textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("  ");
        list = format!("word_list: [\n{}\n  ]", textwrap::fill(&words, lines));
    }
    let _ = writeln!(yaml, "{list}\nexpected: {}", case.expected);
    if case.rules != Rules::default() {
        let _ = writeln!(yaml, "rules: {}", case.rules);
    }
    yaml
}

/// The key `expected_ladders`, to follow [`to_yaml`].
pub fn ladders_to_yaml(ladders: &[Ladder]) -> String {
    if ladders.is_empty() {
        return "expected_ladders: []\n".into();
    }
    let mut yaml = String::from("expected_ladders:\n");
    for ladder in ladders {
        let lines = textwrap::Options::new(WIDTH).initial_indent("  - ").subsequent_indent("    ");
        let _ = writeln!(yaml, "{}", textwrap::fill(&format!("[{}]", joined(ladder)), lines));
    }
    yaml
}

fn joined(words: &[String]) -> String {
    words.iter().map(|word| scalar(word)).collect::<Vec<_>>().join(", ")
}

/// Bare when every YAML reader takes it for this string, and quoted otherwise.
fn scalar(text: &str) -> String {
    const NOT_STRINGS: [&str; 12] =
        ["y", "n", "yes", "no", "on", "off", "true", "false", "null", "nan", "inf", "infinity"];
    let is_bare = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && !text.ends_with(' ')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || " .,;'()/^-`".contains(c))
        && !NOT_STRINGS.iter().any(|special| text.eq_ignore_ascii_case(special));
    // A JSON string is also a YAML string.
    if is_bare {
        text.into()
    } else {
        serde_json::Value::from(crate::text::printable(text)).to_string()
    }
}
