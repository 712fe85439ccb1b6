//! Small pieces of wording that every layer's messages share.

use std::path::Path;
use std::time::Duration;

use textwrap::core::display_width;
use thousands::Separable;

/// `5,000`.
pub fn grouped(number: usize) -> String {
    number.separate_with_commas()
}

/// `1 word`, `5,000 words`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// `a`, `a or b`, `a, b or c`.
pub fn series(items: &[String], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
    }
}

/// Two or three significant digits: `2 s`, `1.25 s`, `3.4 ms`, `80 µs`.
pub fn duration(time: Duration) -> String {
    let (value, unit) = match time.as_secs_f64() {
        seconds if seconds >= 1.0 => ((seconds * 100.0).round() / 100.0, "s"),
        seconds if seconds >= 0.01 => ((seconds * 1e3).round(), "ms"),
        seconds if seconds >= 0.001 => ((seconds * 1e4).round() / 10.0, "ms"),
        seconds => ((seconds * 1e6).ceil(), "µs"),
    };
    format!("{value} {unit}")
}

pub fn mebibytes(bytes: u64) -> String {
    let value = bytes as f64 / f64::from(1 << 20);
    let decimals = if value < 10.0 { 1 } else { 0 };
    format!("{value:.decimals$} MiB")
}

/// Spells out whatever could move the cursor, recolour or reorder a terminal. Lines and tabs stay.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_invisible(c) || (c.is_control() && c != '\n' && c != '\t') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Spaces of no width, separators of lines, and marks that change the direction of writing.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n").replace('\t', "\\t")
}

pub fn shown_path(path: &Path) -> String {
    one_line(&path.to_string_lossy())
}

/// The text's first columns on a terminal, and then `…` if there are more.
pub fn clipped(text: &str, most_columns: usize) -> String {
    let mut columns = 0;
    for (start, c) in text.char_indices() {
        columns += columns_of(c);
        if columns > most_columns {
            return format!("{}…", &text[..start]);
        }
    }
    text.to_owned()
}

/// A character with no width counts as one column, so that clipping bounds a text's length too.
pub fn columns_of(c: char) -> usize {
    display_width(c.encode_utf8(&mut [0; 4])).max(1)
}

/// A user's text, made short and safe, between backticks.
pub fn quoted(text: &str) -> String {
    format!("`{}`", one_line(&clipped(text, 40)))
}

/// The names and numbers in a piece of code or a message.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The line, counted from 1, that holds this byte.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
