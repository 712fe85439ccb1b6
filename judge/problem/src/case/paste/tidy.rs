//! Undoes what web pages, terminals, word processors and editors do to a case. Every line keeps its
//! number.

use crate::case::characters::{is_fence, plain};

const LAST_INPUT: [&str; 2] = ["last executed input", "最后执行的输入"];
const RUNTIME_ERROR: [&str; 2] = ["Runtime Error", "执行出错"];

/// Plain characters, without colours or escapes.
pub fn tidy(text: &str) -> String {
    let text = anstream::adapter::strip_str(text).to_string();
    let mut tidied = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let line = if is_fence(line) && !line.contains('[') { "\n" } else { line };
        for c in line.chars().map(plain) {
            match c {
                '`' | '\u{200b}'..='\u{200d}' | '\u{ad}' => {}
                '…' => tidied.push_str("..."),
                _ if c.is_whitespace() && c != '\n' => tidied.push(' '),
                _ => tidied.push(c),
            }
        }
    }
    tidied.replace("\\n", " ").replace("\\\"", "\"").replace("**", "")
}

/// Only the parts of a paste that can hold cases.
pub fn without_surroundings(text: &str) -> String {
    // The brackets of a Java or C++ array's declaration open no list.
    let text = text.replace("String[]", "").replace("[] =", " =").replace("[]=", "=");
    let text = uncommented(&text.replace("\"\"\"", "").replace("'''", ""));
    if let Some((before, after)) = text.split_once("Testcase Example:") {
        // A plug-in's header holds the case on one line of a comment that is otherwise prose.
        let after = after.trim_start();
        let after = after.strip_prefix('\'').unwrap_or(after);
        let end = after.find(']').map_or(after.len(), |bracket| bracket + 1);
        return "\n".repeat(before.matches('\n').count()) + &after[..end];
    }
    text
}

/// Removes the marks that start lines of a comment or a quotation.
fn uncommented(text: &str) -> String {
    let mut lines: Vec<&str> = text.split('\n').collect();
    // A comment inside a list of live code holds words that were taken out, so it keeps its mark.
    let mut is_in_live_list = false;
    for line in lines.iter_mut().rev() {
        let unmarked = line.trim_start_matches([' ', '#', '/', '*', '>', ';', '%', '!']);
        let unmarked = unmarked.strip_prefix("-- ").unwrap_or(unmarked);
        let is_comment = unmarked.len() < line.trim_start().len();
        if let Some(first_bracket) = line.chars().find(|c| "[]{}".contains(*c)) {
            is_in_live_list = !is_comment && "]}".contains(first_bracket);
        }
        if is_comment && !is_in_live_list {
            *line = unmarked;
        }
    }
    lines.join("\n")
}

/// Blanks the traceback above each failed input, since its lines of code look like parts of a case.
pub fn without_tracebacks(text: &str) -> String {
    let mut lines: Vec<&str> = Vec::new();
    let mut report_start = None;
    let mut has_read_input = false;
    for mut line in text.split('\n') {
        if RUNTIME_ERROR.iter().any(|heading| line.trim_start().starts_with(heading)) {
            report_start = report_start.or(Some(lines.len()));
        }
        let lower_case = line.to_ascii_lowercase();
        let heading_end =
            LAST_INPUT.iter().find_map(|heading| Some(lower_case.find(heading)? + heading.len()));
        if let Some(end) = heading_end {
            let start = report_start.take().unwrap_or(if has_read_input { lines.len() } else { 0 });
            lines[start..].fill("");
            line = &line[end..];
            has_read_input = true;
        } else if let Some(start) = report_start.take_if(|_| line.trim() == "Input") {
            lines[start..].fill("");
            has_read_input = true;
        }
        lines.push(line);
    }
    lines.join("\n")
}
