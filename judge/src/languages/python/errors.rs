//! Tells when a Python error comes from the version of Python, or from the judge's surroundings.

use super::file::is_python_2;
use crate::build::{Message, Source, markers};
use crate::process::{Cause, CrashReport};
use crate::syntax::Node;

/// LeetCode's Python 3 is this or later.
const LEETCODES_MINOR_VERSION: u32 = 11;
/// The driver raises this in place of starting a debugger.
const BREAKPOINT: &str = "Breakpoint";
/// The Python 3 that brought a feature, its name, and a part of an older one's error on it.
const NEWER_FEATURES: [(u32, &str, &str); 18] = [
    (10, "pairwise", " 'pairwise'"),
    (10, "bit_count", " 'bit_count'"),
    (10, "TypeAlias", " 'TypeAlias'"),
    (10, "zip", "zip() takes no keyword arguments"),
    (10, "key", "'key' is an invalid keyword argument for bisect"),
    (10, "key", "'key' is an invalid keyword argument for insort"),
    (10, "slots", "unexpected keyword argument 'slots'"),
    (10, "kw_only", "unexpected keyword argument 'kw_only'"),
    (10, "|", "for |: 'type"),
    (10, "|", "for |: '_GenericAlias'"),
    (11, "Self", "name 'Self'"),
    (11, "StrEnum", " 'StrEnum'"),
    (12, "batched", " 'batched'"),
    (12, "sumprod", " 'sumprod'"),
    (12, "override", " 'override'"),
    (14, "heappush_max", " 'heappush_max'"),
    (14, "heappop_max", " 'heappop_max'"),
    (14, "heapify_max", " 'heapify_max'"),
];
const NAMES_OF_PYTHON_2: [&str; 11] = [
    "has_key",
    "iteritems",
    "iterkeys",
    "itervalues",
    "lowercase",
    "maxint",
    "unichr",
    "unicode",
    "raw_input",
    "izip",
    "basestring",
];
const IS_PYTHON_2: &str = "is Python 2, and the judge runs Python 3";

pub fn explained(mut report: CrashReport, source: &Source, minor_version: u32) -> CrashReport {
    let error = report.error.clone();
    // An error about a missing name quotes that name last, before any suggestion.
    let is_about_a_name = ["NameError", "AttributeError", "ImportError", "ModuleNotFoundError"]
        .iter()
        .any(|class| error.starts_with(class));
    let quoted: Vec<&str> =
        error.split('\'').skip(1).step_by(2).filter(|_| is_about_a_name).collect();
    let is_old = |name: &&&str| {
        NAMES_OF_PYTHON_2.contains(name) || (**name == "Queue" && error.starts_with("Module"))
    };
    if let Some(name) = quoted.iter().find(is_old) {
        report.error += &format!("\nnote: `{name}` {IS_PYTHON_2}");
    }

    let newer = NEWER_FEATURES
        .iter()
        .find(|(since, _, sign)| minor_version < *since && error.contains(sign));
    let unknown = quoted.first().filter(|_| error.starts_with("NameError"));
    report.cause = if error.starts_with(BREAKPOINT) {
        Some(Cause::Breakpoint)
    } else if let Some((since, name, _)) = newer {
        Some(Cause::OldToolchain(needs_newer(name, *since, minor_version)))
    } else {
        unknown.and_then(|name| {
            Some(Cause::OutsideMarkers {
                name: name.to_string(),
                line: markers::line_left_out(source, name)?,
            })
        })
    };
    report
}

pub fn notes_on_syntax(error: &Message, source: &Source, minor_version: u32) -> Vec<String> {
    let file = source.submitted();
    let mut here = file.root().descendants();
    here.retain(|node| Some(node.line()) == error.line() && !node.has_error());
    if here.iter().any(|node| node.kind() != "module" && is_python_2(*node)) {
        return vec![format!("this {IS_PYTHON_2}")];
    }
    let newer = here.into_iter().filter_map(newer_syntax).find(|(_, since)| minor_version < *since);
    Vec::from_iter(newer.map(|(name, since)| needs_newer(name, since, minor_version)))
}

/// Its name, and the Python 3 that brought it.
fn newer_syntax(node: Node) -> Option<(&'static str, u32)> {
    let repeats_its_quotes = || {
        let quote = node.part("string_end").map_or("", Node::text);
        let inner = node.children().into_iter().filter(|part| part.kind() == "interpolation");
        inner.into_iter().any(|part| part.text().contains(quote))
    };
    match node.kind() {
        "match_statement" => Some(("match", 10)),
        "except_clause" | "except_group_clause" if node.part("*").is_some() => {
            Some(("except*", 11))
        }
        "type_alias_statement" => Some(("type", 12)),
        "string" if repeats_its_quotes() => Some(("quotes inside an f-string", 12)),
        _ if node.field("type_parameters").is_some() => Some(("type parameters", 12)),
        _ => None,
    }
}

fn needs_newer(feature: &str, since: u32, minor_version: u32) -> String {
    let older =
        if since <= LEETCODES_MINOR_VERSION { ", which is older than LeetCode's" } else { "" };
    format!(
        "This use of `{feature}` needs Python 3.{since} or later, and yours is 3.{minor_version}{older}. \
         Do without it, or set LADDER_PYTHON to a newer Python."
    )
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::build::Place;
    use crate::languages::python::PYTHON;
    use crate::process::CrashKind;

    #[test]
    fn an_error_is_put_down_to_the_version_only_where_that_is_the_cause() {
        let notes = |text: &str, minor_version| {
            let error = Message::new(Place::Line { line: 1, column: None }, "SyntaxError");
            notes_on_syntax(&error, &Source::new(Path::new("my.py"), text, &PYTHON), minor_version)
                .concat()
        };
        assert!(notes("print 'here'", 11).contains("Python 2"));
        assert!(notes("match a:\n case 1: pass", 9).contains("older than LeetCode's"));
        assert!(notes("f\"{a[\"b\"]}\"", 11).contains("Python 3.12"));
        for text in ["match a:\n case 1: pass", "print('here'", "f\"{a['b']}\""] {
            assert_eq!(notes(text, 11), "", "{text}");
        }

        let source = Source::new(Path::new("my.py"), "", &PYTHON);
        let crash =
            |error, minor| explained(CrashReport::new(CrashKind::Thrown, error), &source, minor);
        let lacks_pairwise = "NameError: name 'pairwise' is not defined";
        assert!(matches!(crash(lacks_pairwise, 9).cause, Some(Cause::OldToolchain(_))));
        assert_eq!(crash(lacks_pairwise, 10).cause, None);
        assert!(
            crash("AttributeError: 'dict' object has no attribute 'has_key'", 11)
                .error
                .contains("Python 2")
        );
        assert!(!crash("KeyError: 'unicode'", 11).error.contains("Python 2"));
    }
}
