//! Reads `javac`'s errors, which it gives only as text.

use crate::build::messages::{self, Row};
use crate::build::{Message, Place, Source};

const LEETCODES_VERSION: u32 = 21;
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

/// `imports` are ours, which share a line with the user's code.
pub fn read(output: &str, imports: &str, source: &Source) -> Vec<Message> {
    let mut errors = Vec::new();
    for Row { mut place, text, mut below } in messages::rows(output, source) {
        // The code and a caret come below the message, and the count of errors last.
        if let Some(caret) = below.iter().position(|row| row.trim() == "^").filter(|&at| at > 0) {
            let column = below[caret].len();
            let is_after_imports =
                below[caret - 1].find(imports).is_some_and(|start| start < column);
            if let Place::Line { line, .. } = place {
                let shift = if is_after_imports { imports.len() } else { 0 };
                place =
                    Place::Line { line, column: column.checked_sub(shift).filter(|&at| at > 0) };
            }
            below.drain(caret - 1..=caret);
        }
        let details = below.iter().filter(|row| row.starts_with(' ')).map(|row| row.trim().into());
        errors.push(Message { place, text: text.into(), details: details.collect() });
    }
    errors
}

/// For an error about something that LeetCode's JDK has, and this `version` does not.
pub fn note_on_age(errors: &[Message], version: u32, source: &Source) -> Option<String> {
    let feature =
        errors.iter().find_map(|error| newer_feature(error, error.code(source), version))?;
    Some(format!(
        "{feature} needs a newer JDK: yours is {version}, and LeetCode's is {LEETCODES_VERSION}. \
         Install that, or do without it."
    ))
}

/// The name that ends a detail such as `location: variable path of type List<String>`.
fn field<'a>(error: &'a Message, label: &str) -> Option<&'a str> {
    let value = error.details.iter().find_map(|detail| detail.strip_prefix(label))?;
    value.split(['<', '(']).next()?.split([' ', '.']).next_back()
}

fn newer_feature(error: &Message, code: &str, version: u32) -> Option<String> {
    let is_in = |names: &str, name| names.split(' ').any(|one| Some(one) == name);
    let (symbol, location) = (field(error, "symbol:"), field(error, "location:"));
    for (methods, classes, since) in NEWER_METHODS {
        if version < since && is_in(methods, symbol) && is_in(classes, location) {
            return Some(format!("`{}.{}`", location?, symbol?));
        }
    }
    let code = code.trim_start_matches("private ").trim_start_matches("static ");
    for (start, part, name, since) in NEWER_SYNTAX {
        if version < since && code.starts_with(start) && code.contains(part) {
            return Some(name.into());
        }
    }
    // What is still a preview in LeetCode's JDK would fail there too.
    let is_preview = version < LEETCODES_VERSION && error.text.contains("preview feature");
    (is_preview && !error.text.contains("string templates")).then(|| "this syntax".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_newer_jdk_would_take_is_blamed_on_this_one() {
        let feature = |method: &str, class: &str, version| {
            let details = vec![
                format!("symbol:   method {method}()"),
                format!("location: variable path of type {class}<String>"),
            ];
            newer_feature(&Message { details, ..Message::new(Place::Elsewhere, "") }, "", version)
        };
        assert_eq!(feature("removeLast", "List", 17), Some("`List.removeLast`".into()));
        assert_eq!(feature("removeLast", "List", 21), None);
        assert_eq!(feature("removeLast", "Queue", 17), None);
        assert_eq!(feature("pop", "List", 17), None);
        let (error, record) = (Message::new(Place::Elsewhere, ""), "private record Step(int a) {}");
        assert_eq!(newer_feature(&error, record, 11), Some("a record".into()));
        assert_eq!(newer_feature(&error, record, 17), None);
    }
}
