//! Moves generated JavaScript back onto the lines of the TypeScript that it came from, so that
//! errors and the debugger name the user's lines. Neither of them reads a source map.

use runner::syntax::{Edit, Parsed, edited};

/// Generated code has all its semicolons and no comments, so its lines can be joined.
pub fn restored(generated: &Parsed, source_map: &str) -> String {
    let map: serde_json::Value = serde_json::from_str(source_map).unwrap_or_default();
    let origins = origins(map["mappings"].as_str().unwrap_or_default());
    let templates = generated.root().find(&["template_string"]);
    let first = origins.first().copied().flatten().unwrap_or(0);
    let (mut edits, mut line_written) = (vec![Edit::insert(0, "\n".repeat(first))], first);
    for (index, (at, _)) in generated.text.match_indices('\n').enumerate() {
        if templates.iter().any(|template| template.range().contains(&at)) {
            line_written += 1;
            continue;
        }
        let missing =
            origins.get(index + 1).copied().flatten().unwrap_or(0).saturating_sub(line_written);
        edits.push(Edit::new(
            at..at + 1,
            if missing == 0 { " ".into() } else { "\n".repeat(missing) },
        ));
        line_written += missing;
    }
    edited(&generated.text, &edits)
}

/// For each generated line, the line that its start came from. Both are counted from 0.
fn origins(mappings: &str) -> Vec<Option<usize>> {
    let (mut origins, mut line) = (Vec::new(), 0);
    for segments in mappings.split(';') {
        let mut first = None;
        for segment in segments.split(',') {
            // A segment's third number is the change in the source's line.
            let mut digits = segment.bytes();
            if let Some(change) = std::iter::from_fn(|| vlq::decode(&mut digits).ok()).nth(2) {
                line += change;
                first = first.or(usize::try_from(line).ok());
            }
        }
        origins.push(first);
    }
    origins
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::javascript::JAVASCRIPT;

    #[test]
    fn lines_are_spread_and_joined_but_a_template_is_left_alone() {
        let generated = JAVASCRIPT.parse("helper;\nif (a)\n  b = `1\n2`;\n  c;\n");
        let map = r#"{"mappings": ";AAEA;EAAA;AACA;EAEA"}"#;
        assert_eq!(restored(&generated, map), "helper;\n\nif (a)   b = `1\n2`;\n\n  c; ");
    }
}
