//! Tells when a line that does not compile is text that was pasted along with the code.

use crate::text::words;

/// Words that stand next to names in code.
const KEYWORDS: &str = "and as async auto await bool boolean break case catch char class const \
    continue def del do double elif else except export extends final float fn for from func function \
    global if impl implements import in instanceof int is lambda let long match mut namespace new \
    nonlocal not of or package pass private protected pub public raise range return static string \
    struct switch template throw throws try type typedef typename unsigned use using var void while \
    with yield";
/// Words that start a line in a problem's statement or in a post about it.
const HEADINGS: &str =
    "Approach Complexity Constraints Example Explanation Input Intuition Output Space Time";

fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

fn is_code(line: &str, comment: &str) -> bool {
    let line = line.trim();
    !["", "*"].contains(&line)
        && ![comment, "/*", "* ", "*/"].iter().any(|start| line.starts_with(start))
}

/// `first` is the line of the first error, and `comment` is the language's sign for a comment.
pub fn note(text: &str, first: usize, comment: &str) -> Option<String> {
    let lines: Vec<&str> = text.lines().collect();
    // A compiler often notices such a line only at the next line of code.
    let first = first.min(lines.len());
    let before = (1..first).rev().find(|&number| is_code(lines[number - 1], comment));
    let before = before.filter(|&number| !lines[number - 1..first].concat().contains("*/"));
    before.into_iter().chain([first]).find_map(|number| {
        let kind = kind_of_text(lines.get(number.checked_sub(1)?)?.trim(), comment)?;
        Some(format!("line {number} looks like {kind}, not code; remove it or make it a comment"))
    })
}

fn kind_of_text(line: &str, comment: &str) -> Option<&'static str> {
    if ["http://", "https://", "www."].iter().any(|start| line.starts_with(start)) {
        return Some("a web address");
    }
    let line = line.split(comment).next().unwrap_or_default().trim_end();
    let (mark, rest) = line.split_once(' ').unwrap_or((line, ""));
    let is_capitalised = rest.starts_with(|c: char| c.is_uppercase() || c.is_numeric());
    let is_heading = mark.starts_with("##") || (mark == "#" && is_capitalised);
    let is_numbered = mark.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok());
    let is_bullet = (["-", "*", ">"].contains(&mark) || is_numbered) && is_prose(rest);
    let is_bold = line.starts_with("**") && line[2..].contains("**") && !line.contains(", **");
    if line.starts_with("```") || line == "---" || is_heading || is_bullet || is_bold {
        return Some("Markdown");
    }
    is_prose(line).then_some("prose")
}

/// Code never has three names in a row, even with a misspelt keyword.
fn is_prose(line: &str) -> bool {
    let opening = words(line).next().unwrap_or_default();
    if is_among(opening, HEADINGS) && line.starts_with(opening) {
        let label = line.split_once(':').map_or(line, |(label, _)| label);
        if label.chars().all(|c| c.is_alphanumeric() || c == ' ') {
            return true;
        }
    }
    let has_text_literal = line.contains('"') || line.contains(" '") || line.contains("('");
    if has_text_literal || line.contains(['{', '}', '[', ';', '=', '#']) || line.contains("/*") {
        return false;
    }
    let is_plain = |word: &str| {
        let letters = word.chars().all(|c| c.is_alphabetic() || c == '\'' || c == '-');
        letters && word.starts_with(char::is_alphabetic) && !is_among(word, KEYWORDS)
    };
    let ends_phrase = |word: &str| is_plain(word.trim_end_matches([',', '.', ':', '!', '?']));
    let parts: Vec<&str> = line.split_whitespace().collect();
    // Chinese and Japanese put no spaces between words.
    let is_unspaced = line.chars().take(4).filter(|&c| c >= '\u{3040}').count() == 4;
    is_unspaced
        || parts.windows(3).any(|run| is_plain(run[0]) && is_plain(run[1]) && ends_phrase(run[2]))
        || parts
            .windows(2)
            .any(|run| is_among(run[0], "the The my My we We") && ends_phrase(run[1]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_that_is_not_code_is_named() {
        for (line, kind) in [
            ("Here's my solution to the problem:", "prose"),
            ("This is my solution", "prose"),
            ("Time complexity: O(n)", "prose"),
            ("Input: beginWord = \"hit\"", "prose"),
            ("广度优先搜索", "prose"),
            ("https://leetcode.com/problems/word-ladder/", "a web address"),
            ("```cpp", "Markdown"),
            ("## Approach", "Markdown"),
            ("# Intuition", "Markdown"),
            ("- Put the first word in a queue", "Markdown"),
            ("2. Try every letter", "Markdown"),
            ("**Complexity**", "Markdown"),
        ] {
            for error_line in [1, 3] {
                let note = note(&format!("{line}\n\nint x;"), error_line, "//").unwrap();
                assert!(note.starts_with(&format!("line 1 looks like {kind},")), "{line}: {note}");
            }
        }
    }

    #[test]
    fn faulty_code_and_comments_are_not_prose() {
        for (comment, text) in [
            ("#", "else if e not in w:"),
            ("#", "whlie queue and not found:"),
            ("#", "retrun steps if found else best"),
            ("#", "print 'here is the queue'"),
            ("#", "x y  # the next word along"),
            ("#", "\"\"\"Finds\nthe shortest ladder\"\"\"\nx y"),
            ("//", "pubic int f(Node a, Node b)"),
            ("//", "/*\nthe shortest ladder\n*/\nint x"),
            ("//", "# include <nothing>"),
            ("//", "* count + total"),
            ("//", "// see https://example.com for the idea\nlet x"),
            ("//", ""),
        ] {
            assert_eq!(note(text, text.lines().count(), comment), None, "{text}");
        }
    }
}
