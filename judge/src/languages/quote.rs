//! Shows the user's code under the errors of a compiler that does not.

use crate::build::Source;
use crate::text::clipped;

/// Each line is quoted once, below its last error.
pub fn with_code(messages: &str, source: &Source) -> String {
    let quoted = |line: usize| match source.line(line) {
        None | Some("") => String::new(),
        Some(code) => format!("{line:>4} | {}\n", clipped(code, 200)),
    };
    let (mut shown, mut current) = (String::new(), 0);
    for message in messages.lines() {
        if let Some(&line) = source.lines_named(message).first()
            && line != current
        {
            shown += &quoted(current);
            current = line;
        }
        shown += &format!("{message}\n");
    }
    shown + &quoted(current)
}
