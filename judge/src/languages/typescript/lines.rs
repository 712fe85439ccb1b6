//! Moves generated JavaScript back onto the lines of the TypeScript that it came from, so that
//! errors and the debugger name the user's lines. Neither of them reads a source map.

use crate::languages::statements::{Dialect, every_token};

const BASE64: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Generated code has all its semicolons, so its lines can be joined.
pub fn restored(generated: &str, source_map: &str) -> String {
    let map: serde_json::Value = serde_json::from_str(source_map).unwrap_or_default();
    let origins = origins(map["mappings"].as_str().unwrap_or_default());
    let breaks = |text: &str| text.matches('\n').count();
    let (mut text, mut done, mut line_read, mut line_written) = (String::new(), 0, 0, 0);
    for token in every_token(generated, Dialect::JavaScript) {
        let mut gap = &generated[done..token.start];
        line_read += breaks(gap);
        if token.starts_line {
            let origin = origins.get(line_read).copied().flatten().unwrap_or(0);
            let missing = origin.saturating_sub(line_written);
            text += &"\n".repeat(missing);
            line_written += missing;
            gap = if missing > 0 { gap.rsplit('\n').next().unwrap_or_default() } else { " " };
        }
        text.extend([gap, token.text]);
        line_read += breaks(token.text);
        line_written += breaks(token.text);
        done = token.end();
    }
    text
}

/// For each generated line, the line that its start came from. Both are counted from 0.
fn origins(mappings: &str) -> Vec<Option<usize>> {
    let (mut origins, mut line) = (Vec::new(), 0);
    for segments in mappings.split(';') {
        let mut first = None;
        // A segment's third number is the change in the source's line.
        for change in segments.split(',').filter_map(|segment| numbers(segment).get(2).copied()) {
            line += change;
            first = first.or(usize::try_from(line).ok());
        }
        origins.push(first);
    }
    origins
}

/// Each digit holds five bits and a sixth that says whether more follow. The lowest bit is the sign.
fn numbers(segment: &str) -> Vec<i64> {
    let (mut numbers, mut value, mut shift) = (Vec::new(), 0, 0);
    for digit in segment.chars().filter_map(|c| BASE64.find(c)) {
        value |= (digit as i64 & 31) << shift.min(50);
        shift += 5;
        if digit < 32 {
            numbers.push(if value & 1 == 1 { -(value >> 1) } else { value >> 1 });
            (value, shift) = (0, 0);
        }
    }
    numbers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_spread_and_joined_but_a_template_is_left_alone() {
        assert_eq!(numbers("ADgB"), [0, -1, 16]);
        let generated = "helper;\nif (a)\n  b = `1\n2`;\n  c;\n";
        let map = r#"{"mappings": ";AAEA;EAAA;AACA;EAEA"}"#;
        assert_eq!(restored(generated, map), " helper;\n\nif (a) b = `1\n2`;\n\n  c;");
    }
}
