//! Puts the driver's account of a crash in words, at a line of the user's file.

use std::path::Path;
use std::process::{Command, Stdio};

use runner::process::{CrashCause, Prints};

/// Programs that turn addresses into lines. `atos` is macOS's.
const LOCATORS: [(&str, &[&str]); 3] =
    [("addr2line", &["-i", "-e"]), ("llvm-addr2line", &["-i", "-e"]), ("atos", &["-i", "-o"])];
const BAD_ADDRESS: &str = "a bad pointer, iterator or index";

/// The error to show for the driver's `fault`, and its cause. It is `None` for a request for more
/// memory than there is.
pub fn describe(fault: &str, prints: &mut Prints) -> Option<(String, Option<CrashCause>)> {
    let (checker, detail) = fault.split_once(' ').unwrap_or((fault, ""));
    // libc++ starts with a place in its own headers, and the sanitizer with a capital.
    let detail = detail.rsplit(" failed: ").next().unwrap_or_default().trim_end();
    let (first, rest) = detail.split_at_checked(1).unwrap_or_default();
    let detail = first.to_lowercase() + rest;
    let has = |signs: &[&str]| signs.iter().any(|sign| detail.contains(sign));
    let caught = |error: &str, cause| (error.to_owned(), Some(cause));
    let often_missed = |error: &str, cause| {
        (format!("{error}, which LeetCode does not always catch"), Some(cause))
    };
    Some(match checker {
        "sanitizer" if has(&["allocation-size-too-big", "out-of-memory", "calloc-overflow"]) => {
            return None;
        }
        "sanitizer" if has(&["heap-use-after-free"]) => {
            caught("use after free", CrashCause::UseAfterFree)
        }
        "sanitizer" if has(&["use-after-poison"]) => {
            often_missed("use after free", CrashCause::UseAfterPop)
        }
        "sanitizer" if has(&["container-overflow"]) => {
            often_missed("access outside a container's elements", CrashCause::OutsideElements)
        }
        "sanitizer" if has(&["use-after-scope", "use-after-return"]) => {
            caught("use of a variable after its scope", CrashCause::UseAfterScope)
        }
        "sanitizer" if has(&["buffer-"]) => {
            caught("access outside an array", CrashCause::OutsideArray)
        }
        "sanitizer" if has(&["-free", "mismatch"]) => caught("bad delete", CrashCause::BadDelete),
        "sanitizer" => (format!("bad use of memory ({detail})"), None),
        "undefined" if has(&["out of bounds"]) => caught(&detail, CrashCause::OutsideArray),
        "undefined" if has(&["cannot be represented"]) => {
            caught(&detail, CrashCause::SignedOverflow)
        }
        "undefined" if has(&["division by zero"]) => {
            caught("division by zero", CrashCause::DivisionByZero)
        }
        "undefined" => (format!("undefined behaviour: {detail}"), None),
        "library-check" if has(&["empty"]) => {
            often_missed("use of an empty container", CrashCause::EmptyContainer)
        }
        "library-check" if has(&["non-dereferenceable"]) => {
            caught(BAD_ADDRESS, CrashCause::BadAddress)
        }
        "library-check" if has(&["size()", "index", "bounds"]) => {
            often_missed("index out of range", CrashCause::IndexOutOfRange)
        }
        "library-check" => (format!("a library check failed: {detail}"), None),
        "integer-divide-by-zero" => caught("division by zero", CrashCause::DivisionByZero),
        "bad-address" => caught(BAD_ADDRESS, CrashCause::BadAddress),
        "abort" => (take_assertion(prints).unwrap_or("aborted (SIGABRT)".into()), None),
        "trap" => ("illegal instruction: undefined behaviour".into(), None),
        _ => (fault.into(), None),
    })
}

/// A failed `assert` prints a line before it aborts.
fn take_assertion(prints: &mut Prints) -> Option<String> {
    let start = prints.text.trim_end().rfind('\n').map_or(0, |end| end + 1);
    let line = prints.text[start..].trim_end();
    let assertion = line[line.find("Assertion ")?..].to_owned();
    // Half a line of the solution's own may come before the program's name.
    let removed = prints.text.split_off(start + line.find("solution: ").unwrap_or(0));
    prints.total_bytes = prints.total_bytes.saturating_sub(removed.len());
    Some(assertion)
}

/// The innermost line of `file` among a stack's addresses. With no tool for that, there is none.
pub fn locate(program: &Path, addresses: &str, file: &str) -> Option<usize> {
    if addresses.trim().is_empty() {
        return None;
    }
    LOCATORS.iter().find_map(|(name, arguments)| {
        let mut locator = Command::new(name);
        locator.args(*arguments).arg(program).args(addresses.split_whitespace());
        let places = locator.stdin(Stdio::null()).output().ok()?.stdout;
        String::from_utf8_lossy(&places).split(&format!("{file}:")).skip(1).find_map(|rest| {
            let line = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
            line.filter(|line| *line > 0)
        })
    })
}
