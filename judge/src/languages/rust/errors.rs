//! Puts rustc's errors, and a panic, in terms of the user's file.

use super::RUST;
use super::adapt::{Dropped, INCLUDE_CALL};
use crate::process::Explanation;
use crate::text::count;

/// Whole errors are shown while they fit in this many lines.
const MOST_LINES: usize = 15;
const MOST_HEADLINES: usize = 4;
const OUR_FILES: [&str; 4] = ["ladder_call", "ladder_main", "ladder_struct", "ladder_driver"];

/// Each error, with the lines that belong to it.
pub fn split(messages: &str) -> Vec<&str> {
    let is_error = |text: &&str| text.starts_with("error") && !text.starts_with("error: aborting");
    messages.split("\n\n").map(str::trim_start).filter(is_error).collect()
}

/// The first few errors in the user's own code. If there is none, the call itself does not compile,
/// and `function` is the name and line of what it calls.
pub fn shown(messages: &str, function: Option<(&str, usize)>) -> String {
    let messages = messages.replace(INCLUDE_CALL, "");
    let all = split(&messages);
    let is_ours = |error: &str| place(error).is_some_and(names_our_file);
    let users: Vec<String> =
        all.iter().filter(|error| !is_ours(error)).map(|error| without_our_files(error)).collect();
    let Some(first) = users.first() else {
        let of_call = all.iter().find(|error| error.contains("--> ladder_call"));
        let (Some(error), Some((name, line))) = (of_call, function) else { return messages };
        let (file, cause) = (RUST.source_name, headline(error));
        return format!(
            "{file}:{line}: `{name}` cannot be called with two words and a list: {cause}"
        );
    };
    let mut text = first.clone();
    for (index, error) in users.iter().enumerate().skip(1) {
        if text.lines().count() + 1 + error.lines().count() > MOST_LINES {
            let rest = &users[index..];
            text += &format!("\n… and {}:", count(rest.len(), "more error"));
            for error in rest.iter().take(MOST_HEADLINES) {
                text += &format!("\n{}: {}", place(error).unwrap_or("error"), headline(error));
            }
            return if rest.len() > MOST_HEADLINES { text + "\n…" } else { text };
        }
        text = format!("{text}\n\n{error}");
    }
    text
}

fn headline(error: &str) -> &str {
    let line = error.lines().next().unwrap_or_default();
    line.split_once(": ").map_or(line, |(_, cause)| cause)
}

fn place(error: &str) -> Option<&str> {
    error.split_once("--> ")?.1.lines().next()
}

fn names_our_file(text: &str) -> bool {
    OUR_FILES.iter().any(|name| text.contains(name))
}

/// An error has further parts, each with a snippet of its own, and some point into our files.
fn without_our_files(error: &str) -> String {
    let mut parts: Vec<String> = Vec::new();
    // A place in the standard library's source is of no use without that source.
    let points_away = |line: &str| {
        line.contains("--> /rustc/")
            || (line.contains("= note: ") && line.ends_with("defined here"))
    };
    let mut lines: Vec<&str> = error.lines().filter(|line| !points_away(line)).collect();
    lines.dedup();
    for line in lines {
        let starts_part =
            line.starts_with(char::is_alphabetic) || line.trim_start().starts_with(":::");
        match parts.last_mut() {
            Some(part) if !starts_part => *part += &format!("\n{line}"),
            _ => parts.push(line.into()),
        }
    }
    let first = parts.remove(0);
    parts.retain(|part| !names_our_file(part));
    parts.insert(0, first);
    parts.join("\n")
}

/// Names an import that was set aside only if the first error is about something that it brought.
pub fn import_note(messages: &str, dropped: &[Dropped]) -> Option<String> {
    let headline = headline(split(messages).first()?);
    let is_unresolved =
        ["cannot find", "undeclared", "unresolved"].iter().any(|sign| headline.contains(sign));
    let missing: Vec<&str> = headline.split('`').skip(1).step_by(2).collect();
    let missing = missing.first().filter(|_| is_unresolved)?.split("::").next()?;
    let brings =
        |name: &str| dropped.iter().find(|import| import.names.iter().any(|one| one == name));
    // With a like name in scope, a slip of the fingers is likelier than a glob's doing.
    let has_no_like = !split(messages)[0].contains("similar");
    let Dropped { line, root, .. } = brings(missing)
        .or(brings("!").filter(|_| has_no_like && headline.contains("macro")))
        .or(brings("*")
            .filter(|_| has_no_like && !split(messages)[0].contains("consider importing")))?;
    Some(match root.as_str() {
        "crate" | "super" => format!(
            "line {line} imports from the rest of your crate, which only `cargo test` builds"
        ),
        _ => format!("line {line} imports `{root}`, but only the standard library is available"),
    })
}

/// For a panic on arithmetic that would wrap in a release build.
pub fn overflow(report: &str) -> Option<Explanation> {
    let operation =
        report.lines().last()?.strip_prefix("attempt to ")?.strip_suffix(" with overflow")?;
    let (what, method) = match operation {
        "add" => ("A sum", "add"),
        "multiply" => ("A product", "mul"),
        "negate" => ("A negation", "neg"),
        "exponentiate" => ("A power", "pow"),
        "shift left" => ("A shift", "shl"),
        "shift right" => ("A shift", "shr"),
        "subtract" => ("A difference", "sub"),
        _ => return None,
    };
    let advice = match method {
        "sub" => {
            "An unsigned number going below zero is usually a bug, so test before you subtract. \
                  If it is meant, write `wrapping_sub`."
                .into()
        }
        _ => format!(
            "If you mean it to wrap, as in a hash, write `wrapping_{method}`; if not, the value is \
             wrong or needs a wider type."
        ),
    };
    let message =
        format!("{what} overflowed. LeetCode does not check, and would wrap silently. {advice}");
    Some(Explanation::new("arithmetic-overflow", message))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_files_are_left_out_of_errors() {
        let messages = "error: no f\n --> ladder_solution.rs:3:1\n3 | f\n ::: ladder_struct.rs:1:1\n\
            1 | struct\nhelp: try g\n\nerror: bad call\n --> ladder_call.rs:5:1\n\nerror: aborting\n";
        assert_eq!(
            shown(messages, None),
            "error: no f\n --> ladder_solution.rs:3:1\n3 | f\nhelp: try g"
        );
        let only_ours = shown("error[E1]: bad call\n --> ladder_call.rs:5:1\n", Some(("f", 2)));
        assert!(only_ours.starts_with("ladder_solution.rs:2: `f` cannot be called"), "{only_ours}");
    }

    #[test]
    fn an_import_is_blamed_only_for_its_own_names() {
        let dropped = [Dropped { line: 1, root: "maplit".into(), names: vec!["hashset".into()] }];
        assert!(
            import_note("error: cannot find macro `hashset` in this scope", &dropped).is_some()
        );
        assert_eq!(import_note("error: cannot find macro `printn` in this scope", &dropped), None);
    }

    #[test]
    fn each_overflow_names_its_own_method_and_fits_three_lines() {
        for (operation, method) in [("add", "add"), ("subtract", "sub"), ("shift left", "shl")] {
            let why =
                overflow(&format!("panicked at a.rs:1:\nattempt to {operation} with overflow"));
            let why = why.unwrap().message;
            assert!(why.contains(&format!("`wrapping_{method}`")) && why.len() < 210, "{why}");
        }
        // A release build checks this one too.
        assert_eq!(overflow("attempt to divide with overflow"), None);
    }
}
