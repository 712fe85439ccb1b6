//! Puts `javac`'s errors and Java's exceptions in the user's terms.

use super::JAVA;
use super::adapt::IMPORTS;
use crate::build::Source;
use crate::process::{Explanation, RunError};

const LEETCODES_VERSION: u32 = 21;
const ERRORS_SHOWN: usize = 3;
/// The classes that gained methods for their two ends in Java 21.
const SEQUENCES: &str = "List ArrayList Stack Vector LinkedHashSet SortedSet NavigableSet TreeSet";
/// Methods, the classes that gained them, and the version that did it.
const NEWER_METHODS: [(&str, &str, u32); 7] = [
    ("getFirst getLast addFirst addLast removeFirst removeLast reversed", SEQUENCES, 21),
    ("reversed", "LinkedList Deque ArrayDeque", 21),
    ("firstEntry lastEntry pollFirstEntry pollLastEntry reversed", "LinkedHashMap", 21),
    ("repeat", "StringBuilder", 21),
    ("newHashMap newHashSet", "HashMap HashSet", 19),
    ("toList", "Stream", 16),
    ("isEmpty", "StringBuilder", 15),
];
/// What a line starts with and holds when it uses newer syntax, its name, and its version.
const NEWER_SYNTAX: [(&str, &str, &str, u32); 3] = [
    ("record ", "(", "a record", 16),
    ("", "\"\"\"", "a text block", 15),
    ("case ", "->", "`case` with an arrow", 14),
];

/// `imports` are those that were set aside, and `version` is the JDK's.
pub fn compile_error(
    messages: &str,
    imports: &[(usize, String)],
    version: u32,
    source: &Source,
) -> RunError {
    let errors = split(messages, source);
    let mut notes = Vec::new();
    for (line, name) in imports {
        let class = name.rsplit('.').next().unwrap_or_default();
        let is_missed = |error: &String| {
            field(error, "symbol:").is_some_and(|symbol| class == "*" || symbol == class)
        };
        if errors.iter().any(is_missed) {
            notes.push(format!("line {line} imports `{name}`, which is not part of the JDK"));
        }
    }
    if let Some(feature) = errors.iter().find_map(|error| newer_feature(error, version)) {
        notes.push(format!(
            "{feature} needs a newer JDK: yours is {version}, and LeetCode's is \
             {LEETCODES_VERSION}. Install that, or do without it."
        ));
    }
    let mut shown = errors[..errors.len().min(ERRORS_SHOWN)].concat();
    if errors.len() > ERRORS_SHOWN {
        shown.push_str("… and more");
    }
    source.compile_error(if errors.is_empty() { messages } else { &shown }, &notes)
}

/// Each error with the lines below it, quoting the user's code and not our edit of it.
fn split(messages: &str, source: &Source) -> Vec<String> {
    let mut errors: Vec<String> = Vec::new();
    let lines: Vec<&str> = messages.lines().collect();
    for (at, &line) in lines.iter().enumerate() {
        if line.starts_with(JAVA.source_name) {
            errors.push(String::new());
        }
        let Some(error) = errors.last_mut() else { continue };
        let is_caret = |line: &str| line.trim() == "^";
        let is_count = line.starts_with(|c: char| c.is_ascii_digit()) && line.contains(" error");
        let line = if lines.get(at + 1).is_some_and(|next| is_caret(next)) {
            let number = source.lines_named(error).first().copied().unwrap_or_default();
            source.text.lines().nth(number.wrapping_sub(1)).unwrap_or_default()
        } else if is_caret(line) && lines[at - 1].contains(IMPORTS) {
            line.get(IMPORTS.len()..).unwrap_or("^")
        } else if is_count {
            break;
        } else {
            line
        };
        error.push_str(line);
        error.push('\n');
    }
    errors
}

/// The name that ends a line such as `location: variable path of type List<String>`.
fn field<'a>(error: &'a str, label: &str) -> Option<&'a str> {
    let value = error.lines().find_map(|line| line.trim_start().strip_prefix(label))?;
    value.split(['<', '(']).next()?.split([' ', '.']).next_back()
}

/// What the error is about, if LeetCode's JDK has it and this one does not.
fn newer_feature(error: &str, version: u32) -> Option<String> {
    let is_in = |names: &str, name| names.split(' ').any(|one| Some(one) == name);
    let (symbol, location) = (field(error, "symbol:"), field(error, "location:"));
    for (methods, classes, since) in NEWER_METHODS {
        if version < since && is_in(methods, symbol) && is_in(classes, location) {
            return Some(format!("`{}.{}`", location?, symbol?));
        }
    }
    let (message, code) = (error.lines().next()?, error.lines().nth(1)?.trim_start());
    let code = code.trim_start_matches("private ").trim_start_matches("static ");
    for (start, part, name, since) in NEWER_SYNTAX {
        if version < since && code.starts_with(start) && code.contains(part) {
            return Some(name.into());
        }
    }
    // What is still a preview in LeetCode's JDK would fail there too.
    let is_preview = version < LEETCODES_VERSION && message.contains("preview feature");
    (is_preview && !message.contains("string templates")).then(|| "this syntax".into())
}

/// For an exception that has only one cause.
pub fn explain(report: &str) -> Option<Explanation> {
    let message = "A collection was changed while a loop or a subList was still using it. Work \
                   on a copy, or make the change afterwards.";
    let is_changed = report.starts_with("java.util.ConcurrentModificationException");
    is_changed.then(|| Explanation::new("changed-while-iterating", message))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_newer_jdk_would_take_is_blamed_on_this_one() {
        let missing = |method: &str, class: &str| {
            format!(
                "A.java:1: error: cannot find symbol\ncode\n^\n  symbol:   method {method}()\n  \
                 location: variable path of type {class}<String>\n"
            )
        };
        let feature = |method, class, version| newer_feature(&missing(method, class), version);
        assert_eq!(feature("removeLast", "List", 17), Some("`List.removeLast`".into()));
        assert_eq!(feature("removeLast", "List", 21), None);
        assert_eq!(feature("removeLast", "Queue", 17), None);
        assert_eq!(feature("pop", "List", 17), None);
        let record = "A.java:1: error: ';' expected\n  private record Step(int a) {}\n^\n";
        assert_eq!(newer_feature(record, 11), Some("a record".into()));
        assert_eq!(newer_feature(record, 17), None);
    }
}
