//! A page of the docs, as text for a terminal.

use harness::report::{BOLD, Layout, indented, paint};

/// The page may have headings, paragraphs, numbered paragraphs and fenced blocks, each with a blank
/// line after it and none inside.
pub fn page(markdown: &str, layout: Layout) -> String {
    let blocks: Vec<String> =
        markdown.trim().split("\n\n").map(|block| block_as_text(block, layout)).collect();
    blocks.join("\n")
}

fn block_as_text(block: &str, layout: Layout) -> String {
    if block.starts_with('#') {
        return paint(BOLD, block.trim_start_matches(['#', ' '])) + "\n";
    }
    if let Some(fenced) = block.strip_prefix("```text\n") {
        return indented(fenced.trim_end_matches("```"), 4);
    }
    let words: Vec<&str> = block.split_whitespace().collect();
    match &words[..] {
        [number, rest @ ..] if number.trim_end_matches('.').parse::<u8>().is_ok() => {
            layout.paragraph(&format!("{number} "), &rest.join(" "))
        }
        _ => layout.paragraph("", &words.join(" ")),
    }
}
