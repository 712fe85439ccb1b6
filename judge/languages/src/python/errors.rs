//! Tells when a Python error comes from the version of Python, or from the judge's surroundings.

use runner::build::{Message, Source, ToolVersion, line_left_out};
use runner::process::{CrashCause, CrashReport};

use super::file::is_python_2;

/// The driver raises this in place of starting a debugger.
const BREAKPOINT: &str = "Breakpoint";
/// The driver ends an error with this when the list that it passed was used as a set.
const LIST_AS_SET: &str = "\n@list as set";
const ERRORS_ON_NAMES: [&str; 4] =
    ["NameError", "AttributeError", "ImportError", "ModuleNotFoundError"];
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

pub fn explained(mut report: CrashReport, source: &Source, version: ToolVersion) -> CrashReport {
    let error = report.error.clone();
    if let Some(plain) = error.strip_suffix(LIST_AS_SET) {
        return CrashReport {
            error: plain.into(),
            cause: Some(CrashCause::ListUsedAsSet),
            ..report
        };
    }
    if error.starts_with(BREAKPOINT) {
        return CrashReport { cause: Some(CrashCause::Breakpoint), ..report };
    }
    let is_about_a_name = ERRORS_ON_NAMES.iter().any(|class| error.starts_with(class));
    let mut quoted = Vec::new();
    if is_about_a_name {
        quoted.extend(error.split('\'').skip(1).step_by(2));
    }
    if error.starts_with("NameError")
        && let Some(name) = quoted.first()
        && let Some(line) = line_left_out(source, name)
    {
        let cause = CrashCause::OutsideMarkers { name: name.to_string(), line };
        return CrashReport { cause: Some(cause), ..report };
    }

    let is_old = |name: &&str| {
        NAMES_OF_PYTHON_2.contains(name) || (*name == "Queue" && error.starts_with("Module"))
    };
    if let Some(name) = quoted.into_iter().find(is_old) {
        report.error += &format!("\nnote: `{name}` {IS_PYTHON_2}");
    } else if (is_about_a_name || error.starts_with("TypeError"))
        && let Some(note) = source.language.leetcode.note_on_age(version)
    {
        report.error += &format!("\nnote: {note}");
    }
    report
}

pub fn note_on_python_2(error: &Message, source: &Source) -> Option<String> {
    let file = source.submitted();
    let mut here = file.root().descendants();
    here.retain(|node| Some(node.line()) == error.line() && !node.has_error());
    let is_old = here.iter().any(|node| node.kind() != "module" && is_python_2(*node));
    is_old.then(|| format!("this {IS_PYTHON_2}"))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use runner::process::CrashKind;

    use super::*;
    use crate::python::PYTHON;

    #[test]
    fn a_version_is_mentioned_only_where_it_could_be_the_cause() {
        let source = Source::new(Path::new("my.py"), "", &PYTHON);
        let told = |error, minor| {
            let report = CrashReport::new(CrashKind::Thrown, error);
            explained(report, &source, ToolVersion::new(3, minor)).error
        };
        let lacks_pairwise = "NameError: name 'pairwise' is not defined";
        assert!(told(lacks_pairwise, 9).contains("Python 3.9 and LeetCode has Python 3.11"));
        assert_eq!(told(lacks_pairwise, 11), lacks_pairwise);
        let lacks_has_key = "AttributeError: 'dict' object has no attribute 'has_key'";
        assert!(told(lacks_has_key, 11).contains("Python 2"));
        assert_eq!(told("KeyError: 'unicode'", 9), "KeyError: 'unicode'");
    }
}
