//! Puts the driver's account of a crash in words, at a line of the user's file.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::process::{Explanation, Prints};

/// Programs that turn addresses into lines. `atos` is macOS's.
const LOCATORS: [(&str, &[&str]); 3] =
    [("addr2line", &["-i", "-e"]), ("llvm-addr2line", &["-i", "-e"]), ("atos", &["-i", "-o"])];

/// What goes wrong: a `kind`, the error, and a sentence on the cause.
type Fault = (&'static str, &'static str, &'static str);

const FREED: Fault = (
    "use-after-free",
    "use after free",
    "This line uses a reference, pointer or iterator to something that is gone: pop, erase and \
     delete destroy it, and a vector that grows moves it, so copy the value first.",
);
const REMOVED: Fault = (
    "use-after-free",
    "use after free, which LeetCode does not always catch",
    "This line uses an element that its container has destroyed: a reference from front(), top() \
     or back() dies at the pop, so copy the element instead.",
);
const OUTSIDE_ELEMENTS: Fault = (
    "out-of-bounds",
    "access outside a container's elements, which LeetCode does not always catch",
    "This line reaches a place that holds no element: either it has been popped or erased since \
     you took a reference to it, or it is past the end.",
);
const OUT_OF_SCOPE: Fault = (
    "use-after-free",
    "use of a variable after its scope",
    "This line uses a reference, pointer or string_view to a local or temporary value that no \
     longer exists, so keep a copy instead.",
);
const OUTSIDE_ARRAY: Fault = (
    "out-of-bounds",
    "access outside an array",
    "This line reaches outside an array or a container, so check the index or iterator against \
     its size.",
);
const BAD_INDEX: Fault = (
    "out-of-bounds",
    "index out of range, which LeetCode does not always catch",
    "This line indexes a container or a string outside its size.",
);
const EMPTY: Fault = (
    "empty-container",
    "use of an empty container, which LeetCode does not always catch",
    "This line reads or pops an element of a container that is empty, so test empty() first.",
);
const OVERFLOW: Fault = (
    "integer-overflow",
    "",
    "The arithmetic on this line gives a number too large for its signed type, so use a wider \
     type, or keep INT_MAX and the like out of sums.",
);
const DIVISION: Fault =
    ("division-by-zero", "division by zero", "This line divides, or takes a remainder, by zero.");
const BAD_FREE: Fault = (
    "bad-delete",
    "bad delete",
    "This line frees memory twice, or not in the way it was got: new goes with delete, new[] with \
     delete[], and malloc with free.",
);
const BAD_ADDRESS: Fault = (
    "bad-address",
    "a bad pointer, iterator or index",
    "This line follows a pointer, iterator or index that leads nowhere, such as null, or the end() \
     that find() gives when it finds nothing.",
);

/// Whether the driver's report is of a request for more memory than there is.
pub fn is_out_of_memory(report: &str) -> bool {
    let signs = ["allocation-size-too-big", "out-of-memory", "calloc-overflow"];
    signs.iter().any(|sign| report.starts_with(&format!("sanitizer {sign}")))
}

/// The error to show for the driver's `cause`, and why it happens.
pub fn describe(cause: &str, prints: &mut Prints) -> (String, Option<Explanation>) {
    let (checker, detail) = cause.split_once(' ').unwrap_or((cause, ""));
    // libc++ starts with a place in its own headers, and the sanitizer with a capital.
    let detail = detail.rsplit(" failed: ").next().unwrap_or_default().trim_end();
    let (first, rest) = detail.split_at_checked(1).unwrap_or_default();
    let detail = &*(first.to_lowercase() + rest);
    let has = |signs: &[&str]| signs.iter().any(|sign| detail.contains(sign));
    let (kind, error, why) = match checker {
        "sanitizer" if has(&["heap-use-after-free"]) => FREED,
        "sanitizer" if has(&["use-after-poison"]) => REMOVED,
        "sanitizer" if has(&["container-overflow"]) => OUTSIDE_ELEMENTS,
        "sanitizer" if has(&["use-after-scope", "use-after-return"]) => OUT_OF_SCOPE,
        "sanitizer" if has(&["buffer-"]) => OUTSIDE_ARRAY,
        "sanitizer" if has(&["-free", "mismatch"]) => BAD_FREE,
        "sanitizer" => return (format!("bad use of memory ({detail})"), None),
        "undefined" if has(&["out of bounds"]) => (OUTSIDE_ARRAY.0, "", OUTSIDE_ARRAY.2),
        "undefined" if has(&["cannot be represented"]) => OVERFLOW,
        "undefined" if has(&["division by zero"]) => DIVISION,
        "undefined" => return (format!("undefined behaviour: {detail}"), None),
        "library-check" if has(&["empty"]) => EMPTY,
        "library-check" if has(&["non-dereferenceable"]) => BAD_ADDRESS,
        "library-check" if has(&["size()", "index", "bounds"]) => BAD_INDEX,
        "library-check" => return (format!("a library check failed: {detail}"), None),
        "integer-divide-by-zero" => DIVISION,
        "bad-address" => BAD_ADDRESS,
        "abort" => {
            return (take_assertion(prints).unwrap_or("aborted (SIGABRT)".into()), None);
        }
        "trap" => return ("illegal instruction: undefined behaviour".into(), None),
        _ => return (cause.into(), None),
    };
    (if error.is_empty() { detail } else { error }.into(), Some(Explanation::new(kind, why)))
}

/// A failed `assert` prints a line before it aborts.
fn take_assertion(prints: &mut Prints) -> Option<String> {
    let start = prints.text.trim_end().rfind('\n').map_or(0, |end| end + 1);
    let line = prints.text[start..].trim_end();
    let assertion = line[line.find("Assertion ")?..].to_owned();
    // Half a line of the solution's own may come before the program's name.
    let start = start + line.find("solution: ").unwrap_or(0);
    prints.total_bytes = prints.total_bytes.saturating_sub(prints.text.len() - start);
    prints.text.truncate(start);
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
