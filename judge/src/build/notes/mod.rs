//! Notes on a compile error that hold in every language: what pasting, or a plug-in, did to a file.
//!
//! They go by the lines that the messages name, and never by a compiler's wording.

mod markers;

pub use self::markers::{cut_by_markers, left_out};
use crate::build::Source;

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

/// `named` are the lines that `messages` name, in order.
pub fn on_errors(source: &Source, messages: &str, named: &[usize]) -> Vec<String> {
    let submitted = source.submitted();
    let comment = source.language.comment;
    let lines: Vec<&str> = submitted.lines().collect();
    let Some(&first) = named.first() else { return Vec::from_iter(cut_by_markers(source)) };
    let code = source.line(first).unwrap_or_default();
    // Compilers repeat the line itself, which says nothing about what is wrong with it.
    let complaints = messages.lines().filter(|line| !line.trim_end().ends_with(code));
    let mentioned: Vec<&str> = complaints.flat_map(words).collect();
    let left_out =
        words(code).filter(|name| mentioned.contains(name)).find_map(|name| left_out(source, name));
    let twice = named.iter().find_map(|&number| defined_twice(&lines, number, comment));
    [not_code(&lines, first, comment), twice, cut_by_markers(source).or(left_out)]
        .into_iter()
        .flatten()
        .collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

fn is_code(line: &str, comment: &str) -> bool {
    let line = line.trim();
    !["", "*"].contains(&line)
        && ![comment, "/*", "* ", "*/"].iter().any(|start| line.starts_with(start))
}

fn not_code(lines: &[&str], first: usize, comment: &str) -> Option<String> {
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

/// For a line that declares the solution's class or function, as another line in its scope does.
fn defined_twice(lines: &[&str], number: usize, comment: &str) -> Option<String> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let declaration = |index: usize| {
        let line: &str = lines.get(index)?;
        let head: Vec<&str> = words(line.split(['(', '{']).next()?).collect();
        let name = match head[..] {
            [.., "class" | "struct", "Solution"] => "Solution",
            [_, .., name] if name.to_lowercase().contains("ladder") && line.ends_with('{') => name,
            _ => return None,
        };
        let is_around = |other: &&&str| other.contains('{') && indent(other) < indent(line);
        let scope = lines[..index].iter().rfind(is_around);
        let above = lines[..index].concat();
        let is_live = is_code(line, comment) && above.rfind("/*") <= above.rfind("*/");
        is_live.then_some((name, scope.map(|line| line.trim()), line.matches(',').count()))
    };
    let index = number.checked_sub(1)?;
    let this = declaration(index).filter(|_| comment != "#")?;
    let other =
        (0..lines.len()).find(|&other| other != index && declaration(other) == Some(this))?;
    let (name, first, second) = (this.0, index.min(other) + 1, index.max(other) + 1);
    Some(format!(
        "`{name}` is defined on lines {first} and {second}; keep one, or rename the other"
    ))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::languages::Language;

    fn notes(file: &str, text: &str, line: usize, messages: &str) -> String {
        let source = Source::new(Path::new(file), text, Language::of(Path::new(file)).unwrap());
        on_errors(&source, messages, &[line]).join("\n")
    }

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
                let note = notes("a.cpp", &format!("{line}\n\nint x;"), error_line, "");
                assert!(note.starts_with(&format!("line 1 looks like {kind},")), "{line}: {note}");
            }
        }
    }

    #[test]
    fn faulty_code_and_comments_are_not_prose() {
        for (file, text) in [
            ("a.py", "else if e not in w:"),
            ("a.py", "whlie queue and not found:"),
            ("a.py", "retrun steps if found else best"),
            ("a.py", "print 'here is the queue'"),
            ("a.py", "x y  # the next word along"),
            ("a.py", "\"\"\"Finds\nthe shortest ladder\"\"\"\nx y"),
            ("a.java", "pubic int f(Node a, Node b)"),
            ("a.java", "/*\nthe shortest ladder\n*/\nint x"),
            ("a.cpp", "# include <nothing>"),
            ("a.cpp", "* count + total"),
            ("a.rs", "// see https://example.com for the idea\nlet x"),
            ("a.rs", ""),
        ] {
            assert_eq!(notes(file, text, text.lines().count(), ""), "", "{text}");
        }
    }

    #[test]
    fn a_second_solution_is_named_only_where_it_clashes() {
        let of = |owner| format!("impl {owner} {{\n  fn ladder_length(a: A) {{\n  }}\n}}\n");
        let twice = notes("a.rs", &of("Solution").repeat(2), 6, "");
        assert!(twice.starts_with("`ladder_length` is defined on lines 2 and 6"), "{twice}");
        assert_eq!(notes("a.rs", &(of("Solution") + &of("Other")), 6, ""), "");
        assert_eq!(notes("a.rs", &format!("/*\n{0}*/\n{0}", of("Solution")), 8, ""), "");
        assert!(
            notes("a.java", "class Solution {}\npublic class Solution {}", 2, "")
                .contains("1 and 2")
        );
    }

    #[test]
    fn what_markers_leave_out_is_named_only_where_it_matters() {
        let text = "use a::Map;\nfn near() {}\n// @lc code=start\nMap(near(x))\n// @lc code=end\n";
        assert!(notes("a.rs", text, 4, "no `Map`").starts_with("the import on line 1"));
        assert!(notes("a.rs", text, 4, "no `near`").starts_with("the definition on line 2"));
        assert_eq!(notes("a.rs", text, 4, "no `x`\n4 | Map(near(x))"), "");

        let below = "# @lc code=start\ndef f():\n# @lc code=end\n  pass\n";
        assert!(notes("a.py", below, 2, "").starts_with("the code from line 4 on is below"));
        let above = "class A {\n// @lc code=start\n  int x;\n}\n// @lc code=end\n";
        assert!(notes("a.java", above, 4, "").starts_with("the code up to line 1 is above"));
    }
}
