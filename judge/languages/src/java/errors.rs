//! Reads `javac`'s errors, which it gives only as text.

use runner::build::output::{self, OutputRow};
use runner::build::{ErrorPlace, Message, Source};

/// `imports` are ours, which share a line with the user's code.
pub fn read(output: &str, imports: &str, source: &Source) -> Vec<Message> {
    let mut errors = Vec::new();
    for OutputRow { mut place, text, mut below } in output::rows(output, source) {
        // The code and a caret come below the message, and the count of errors last.
        if let Some(caret) = below.iter().position(|row| row.trim() == "^").filter(|&at| at > 0) {
            let column = below[caret].len();
            let is_after_imports =
                below[caret - 1].find(imports).is_some_and(|start| start < column);
            if let ErrorPlace::Line { line, .. } = place {
                let shift = if is_after_imports { imports.len() } else { 0 };
                place = ErrorPlace::Line {
                    line,
                    column: column.checked_sub(shift).filter(|&at| at > 0),
                };
            }
            below.drain(caret - 1..=caret);
        }
        let details = below.iter().filter(|row| row.starts_with(' ')).map(|row| row.trim().into());
        let place = place.in_characters(char::len_utf16, source);
        errors.push(Message { details: details.collect(), ..Message::new(place, text) });
    }
    errors
}
