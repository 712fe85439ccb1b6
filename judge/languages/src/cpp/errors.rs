//! Reads the errors of GCC and clang, whose structured forms differ from version to version.

use problem::text::words;
use runner::build::output::{self, OutputRow};
use runner::build::{ErrorPlace, Message, Source};

/// An error inside a template is moved to the line that led to it.
pub fn read(output: &str, function_line: usize, source: &Source) -> Vec<Message> {
    let rows = output::rows(output, source);
    let is_error =
        |row: &&OutputRow| row.text.starts_with("error: ") || row.text.starts_with("fatal error: ");
    let is_a_use = |row: &&OutputRow| {
        let is_use = row.text.contains("required from") || row.text.contains("in instantiation of");
        is_use && row.place != ErrorPlace::Elsewhere
    };
    let mut errors = Vec::new();
    for (at, row) in rows.iter().enumerate().filter(|(_, row)| is_error(row)) {
        let mut place = row.place;
        if place == ErrorPlace::Elsewhere {
            // GCC names the use above the error, and clang below it.
            let above = rows[..at].iter().rev().take_while(|row| !is_error(row));
            let below = rows[at + 1..].iter().take_while(|row| !is_error(row));
            let uses: Vec<&OutputRow> = above.chain(below).filter(is_a_use).collect();
            let innermost = uses.iter().find(|one| one.place != ErrorPlace::Call).or(uses.first());
            place = match innermost.map(|one| one.place) {
                Some(ErrorPlace::Line { line, .. }) => ErrorPlace::Line { line, column: None },
                Some(place) => place,
                // It follows from an earlier one.
                None => continue,
            };
        }
        errors.push(Message::new(place, shortened(row.text)));
    }
    for (_, symbol) in output.lines().filter_map(|line| line.split_once("undefined reference to "))
    {
        let text =
            format!("error: '{}' is used but never defined", symbol.trim_matches(['`', '\'']));
        errors.push(Message::new(
            ErrorPlace::Line { line: function_line, column: None },
            shortened(&text),
        ));
    }
    errors
}

/// The name that an error says is unknown, without its namespace.
fn unknown_name(error: &Message) -> Option<&str> {
    let signs = [
        "not declared",
        "not been declared",
        "undeclared",
        "does not name a",
        "is not a member of",
        "unknown type",
        "no template named",
        "in namespace",
    ];
    let name = error.text.split('\'').nth(1)?.rsplit("::").next();
    name.filter(|_| error.line().is_some() && says(error, &signs))
}

/// Whether the rest of the standard library might fix these errors. Compiling it takes seconds,
/// so a misspelt name is first looked for in its text, which `library` gives.
pub fn may_lack_a_header(errors: &[Message], library: impl FnOnce() -> Option<String>) -> bool {
    if errors
        .iter()
        .any(|error| says(error, &["incomplete type", "undefined template", "literal operator"]))
    {
        return true;
    }
    let names: Vec<&str> = errors.iter().filter_map(unknown_name).collect();
    let has_a_name =
        |library: String| words(&library).any(|word| word.len() > 2 && names.contains(&word));
    !names.is_empty() && library().is_none_or(has_a_name)
}

/// Whether what the prelude supplies might be the cause of these errors.
pub fn may_clash(errors: &[Message]) -> bool {
    let signs = ["ambiguous", "redefinition", "conflict", "redeclared", "macro", "deque"];
    errors.iter().any(|error| says(error, &signs))
}

fn says(error: &Message, signs: &[&str]) -> bool {
    signs.iter().any(|sign| error.text.contains(sign))
}

/// Spells the library's types as people write them.
fn shortened(message: &str) -> String {
    let message =
        message.split_once(" [with ").map_or(message.into(), |(start, _)| format!("{start}'"));
    let mut text = message.replace("__cxx11::", "").replace("checked_allocator", "allocator");
    while let Some((before, rest)) = text.split_once(" {aka '")
        && let Some((_, after)) = rest.split_once("'}")
    {
        text = format!("{before}{after}");
    }
    text.replace("std::basic_string<char> >", "std::string>")
        .replace("basic_string<char>", "string")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpp::CPP;

    fn errors(output: &str) -> Vec<Message> {
        read(
            &output.replace('@', CPP.source_name),
            3,
            &Source::new("my.cpp".as_ref(), "a\nb\nc\n", &CPP),
        )
    }

    #[test]
    fn an_error_outside_the_file_moves_to_the_line_that_led_to_it() {
        let gcc =
            "@:2:5:   required from here\n/usr/a.h:9:1: error: bad\n/usr/a.h:10:1: error: worse";
        let clang = "/usr/a.h:9:1: error: bad\n@:2:5: note: in instantiation of f requested here";
        for output in [gcc, clang] {
            assert_eq!(
                errors(output),
                [Message::new(ErrorPlace::Line { line: 2, column: None }, "error: bad")]
            );
        }
        assert_eq!(errors("ladder_call.cpp:2:1: error: private")[0].place, ErrorPlace::Call);
        assert_eq!(errors("clang: error: unable to execute command: Aborted"), []);
    }

    #[test]
    fn the_whole_library_is_tried_only_for_a_name_that_it_has() {
        let lacks =
            |error| may_lack_a_header(&errors(error), || Some("class mt19937; int length;".into()));
        assert!(lacks("@:1: error: 'mt19937' in namespace 'std' does not name a type"));
        assert!(lacks("@:1: error: use of undeclared identifier 'mt19937'"));
        assert!(!lacks("@:1: error: 'lenght' was not declared in this scope"));
        assert!(!lacks("@:1: error: 'class A' has no member named 'length'"));
    }

    #[test]
    fn types_are_spelt_as_people_write_them() {
        let raw = "@:1:1: error: 'A' {aka 'B'} to 'std::queue<std::__cxx11::basic_string<char> >'";
        assert_eq!(errors(raw)[0].text, "error: 'A' to 'std::queue<std::string>'");
    }
}
