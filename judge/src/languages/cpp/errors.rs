//! Cuts a compiler's messages down to the first few errors, each at a line of the user's file.

use super::CPP;
use super::compiler::Compiler;
use crate::build::{Builder, Source};
use crate::process::RunError;

const ERRORS_SHOWN: usize = 3;
/// What LeetCode has and an older compiler may not: how it looks on the failing line, a word of
/// the error that its absence causes, and the macro that a compiler with it defines.
const NEWER_FEATURES: [(&str, &str, &str); 15] = [
    ("this auto", "expected", "__cpp_explicit_this_parameter"),
    ("<format>", "format", "__cpp_lib_format"),
    ("format(", "format", "__cpp_lib_format"),
    ("<print>", "print", "__cpp_lib_print"),
    ("println(", "println", "__cpp_lib_print"),
    ("ranges::to<", "'to'", "__cpp_lib_ranges_to_container"),
    ("ranges::contains", "contains", "__cpp_lib_ranges_contains"),
    ("ranges::fold_left", "fold_left", "__cpp_lib_ranges_fold"),
    ("views::zip", "zip", "__cpp_lib_ranges_zip"),
    ("views::enumerate", "enumerate", "__cpp_lib_ranges_enumerate"),
    ("append_range", "append_range", "__cpp_lib_containers_ranges"),
    ("insert_range", "insert_range", "__cpp_lib_containers_ranges"),
    ("flat_set", "flat_set", "__cpp_lib_flat_set"),
    ("ranges::", "ranges", "__cpp_lib_ranges"),
    ("views::", "views", "__cpp_lib_ranges"),
];
const STRING_CONTAINS: (&str, &str, &str) =
    ("contains", "named 'contains'", "__cpp_lib_string_contains");

/// One error, and the user's code below it where the compiler quoted that.
struct Error {
    line: Option<usize>,
    message: String,
    excerpt: String,
}

pub struct Failed<'a> {
    pub messages: String,
    /// The headers that were set aside, each with its line.
    pub headers: &'a [(usize, String)],
    /// The line of the function that our own call names.
    pub function_line: usize,
}

impl Failed<'_> {
    pub fn into_error(self, compiler: &Compiler, source: &Source, builder: &Builder) -> RunError {
        let errors = split(&self.messages, self.function_line, source);
        let mut notes = Vec::new();
        let newer = errors.iter().take(ERRORS_SHOWN).find_map(|error| {
            let code = source.line(error.line?)?;
            let is_on_string = error.message.contains("'std::string'")
                || error.message.contains(" in 'std::basic_string<");
            let on_string = [STRING_CONTAINS].into_iter().filter(|_| is_on_string);
            NEWER_FEATURES.into_iter().chain(on_string).find(|(spelling, word, feature)| {
                code.contains(spelling)
                    && error.message.contains(word)
                    && !compiler.has(feature, builder)
            })
        });
        if let Some((spelling, ..)) = newer {
            let name = spelling.trim_end_matches(['(', '<', ':']);
            notes.push(format!(
                "LeetCode's C++23 has `{name}`, and your compiler does not. Install a newer one, \
                 or do without it."
            ));
        } else if errors.iter().any(|error| unknown_name(&error.message).is_some()) {
            for (line, name) in self.headers {
                notes.push(format!(
                    "line {line} includes `{name}`, but only the standard library is available"
                ));
            }
        }
        let first = errors.iter().take(ERRORS_SHOWN);
        let mut shown: String =
            first.map(|one| format!("{}\n{}", one.message, one.excerpt)).collect();
        if errors.len() > ERRORS_SHOWN {
            shown.push_str("… and more");
        }
        source.compile_error(if errors.is_empty() { &self.messages } else { &shown }, &notes)
    }
}

/// The name that an error says is unknown, without its namespace.
fn unknown_name(error: &str) -> Option<&str> {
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
    let name = error.split_once("error: ")?.1.split('\'').nth(1)?.rsplit("::").next();
    name.filter(|_| signs.iter().any(|sign| error.contains(sign)))
}

/// Whether the rest of the standard library might mend these errors. Compiling it takes seconds,
/// so a misspelt name is first looked for in its text, which `library` gives.
pub fn may_lack_a_header(messages: &str, library: impl FnOnce() -> Option<String>) -> bool {
    let signs = ["incomplete type", "undefined template", "literal operator"];
    if signs.iter().any(|sign| messages.contains(sign)) {
        return true;
    }
    let names: Vec<&str> = messages.lines().filter_map(unknown_name).collect();
    let has_a_name = |library: String| {
        let mut words = library.split(|c: char| !c.is_alphanumeric() && c != '_');
        words.any(|word| word.len() > 2 && names.contains(&word))
    };
    !names.is_empty() && library().is_none_or(has_a_name)
}

/// Whether what the prelude supplies might be the cause of these errors.
pub fn may_clash(messages: &str) -> bool {
    ["ambiguous", "redefinition", "conflict", "redeclared", "macro", "checked_allocator"]
        .iter()
        .any(|sign| messages.contains(sign))
}

/// An error inside a template, or in our call, is moved to the user's line that led to it.
fn split(messages: &str, function_line: usize, source: &Source) -> Vec<Error> {
    let lines: Vec<&str> = messages.lines().collect();
    let line_in = |text: &&str| {
        text.starts_with(CPP.source_name).then(|| source.lines_named(text).first().copied())?
    };
    let is_error = |text: &&str| text.contains("error: ") && !text.starts_with(' ');
    let is_from_a_use =
        |text: &&&str| text.contains("required from") || text.contains("in instantiation of");
    let mut errors: Vec<Error> = Vec::new();
    for (at, text) in lines.iter().enumerate() {
        if let Some((_, symbol)) = text.split_once("undefined reference to ") {
            let symbol = symbol.trim_matches(['`', '\'']);
            let place = format!("{}:{function_line}", CPP.source_name);
            let message = format!("{place}: error: '{symbol}' is used but never defined");
            errors.push(Error { line: None, message, excerpt: String::new() });
        } else if !is_error(text) || text.contains("linker command") || text.contains("ld returned")
        {
        } else if let Some(line) = line_in(text) {
            let below = &lines[at + 1..];
            let is_caret = |text: &&str| text.contains('^') && !text.contains(char::is_alphabetic);
            let quoted = below.get(..2).filter(|two| is_caret(&two[1])).unwrap_or_default();
            let excerpt = quoted.iter().flat_map(|text| [text, "\n"]).collect();
            errors.push(Error { line: Some(line), message: shortened(text), excerpt });
        } else {
            // GCC names the use above the error, and clang below it.
            let above = lines[..at].iter().rev().take_while(|text| !is_error(text));
            let below = lines[at + 1..].iter().take_while(|text| !is_error(text));
            let used_at = above.chain(below).filter(is_from_a_use).find_map(line_in);
            // An error with no place, such as the compiler's own crash, is not the function's.
            let is_in_call = text.starts_with("ladder_call.cpp:") || text.contains("call.hpp:");
            if used_at.is_none() && !(is_in_call && errors.is_empty()) {
                continue;
            }
            let line = used_at.unwrap_or(function_line);
            let cause = text.split_once("error: ").unwrap_or_default().1;
            let message = shortened(&format!("{}:{line}: error: {cause}", CPP.source_name));
            let excerpt = format!("{line:>5} | {}\n", source.line(line).unwrap_or_default());
            errors.push(Error { line: Some(line), message, excerpt });
        }
    }
    // One mistake often brings more errors on its line.
    errors.dedup_by(|later, earlier| later.line.is_some() && later.line == earlier.line);
    errors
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

    fn messages(raw: &str) -> Vec<String> {
        let source = Source::new("my.cpp".as_ref(), "a\nb\nc\n", &CPP);
        let errors = split(&raw.replace('@', CPP.source_name), 3, &source);
        errors.into_iter().map(|error| error.message.replace(CPP.source_name, "@")).collect()
    }

    #[test]
    fn an_error_outside_the_file_moves_to_the_line_that_led_to_it() {
        let gcc =
            "@:2:5:   required from here\n/usr/a.h:9:1: error: bad\n/usr/a.h:10:1: error: worse";
        let clang = "/usr/a.h:9:1: error: bad\n@:2:5: note: in instantiation of f requested here";
        assert_eq!(messages(gcc), ["@:2: error: bad"]);
        assert_eq!(messages(clang), ["@:2: error: bad"]);
        assert_eq!(messages("ladder_call.cpp:2:1: error: private"), ["@:3: error: private"]);
        assert!(messages("clang: error: unable to execute command: Aborted").is_empty());
    }

    #[test]
    fn the_whole_library_is_tried_only_for_a_name_that_it_has() {
        let lacks = |error| may_lack_a_header(error, || Some("class mt19937; int length;".into()));
        assert!(lacks("a:1: error: 'mt19937' in namespace 'std' does not name a type"));
        assert!(lacks("a:1: error: use of undeclared identifier 'mt19937'"));
        assert!(!lacks("a:1: error: 'lenght' was not declared in this scope"));
        assert!(!lacks("a:1: error: 'class A' has no member named 'length'"));
    }

    #[test]
    fn types_are_spelt_as_people_write_them() {
        let raw = "@:1:1: error: 'A' {aka 'B'} to 'std::queue<std::__cxx11::basic_string<char> >'";
        assert_eq!(messages(raw), ["@:1:1: error: 'A' to 'std::queue<std::string>'"]);
    }
}
