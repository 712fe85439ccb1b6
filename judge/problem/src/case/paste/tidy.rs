//! Undoes what web pages, terminals, word processors and editors do to a case. Every line keeps its
//! number.

use super::tokens::{Label, TokenKind, split};
use crate::case::characters::{is_fence, plain};

const LAST_INPUT: [&str; 2] = ["last executed input", "最后执行的输入"];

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

/// Blanks tracebacks, whose lines of code look like parts of a case.
pub fn without_error_reports(text: &str) -> String {
    let mut lines: Vec<&str> = Vec::new();
    // The first line of the latest report, which the heading of the failed input ends for certain.
    let mut report_start = None;
    let mut is_in_report = false;
    let mut has_read_input = false;
    for line in text.split('\n') {
        let lower_case = line.to_ascii_lowercase();
        let heading_end =
            LAST_INPUT.iter().find_map(|heading| Some(lower_case.find(heading)? + heading.len()));
        if let Some(end) = heading_end {
            let start = report_start.take().unwrap_or(if has_read_input { lines.len() } else { 0 });
            lines[start..].fill("");
            lines.push(&line[end..]);
            (is_in_report, has_read_input) = (false, true);
            continue;
        }
        if starts_report(line.trim_start()) {
            report_start = report_start.or(Some(lines.len()));
            is_in_report = true;
        }
        is_in_report = is_in_report && !resumes_case(line.trim_start());
        lines.push(if is_in_report { "" } else { line });
    }
    lines.join("\n")
}

fn starts_report(line: &str) -> bool {
    const STARTS: [&str; 11] = [
        "Runtime Error",
        "Compile Error",
        "Error Message",
        "Stderr",
        "Traceback (",
        "File \"",
        "Exception in ",
        "thread '",
        "panic: ",
        "Line ",
        "执行出错",
    ];
    let first_word = line.split([':', ' ']).next().unwrap_or_default();
    STARTS.iter().any(|start| line.starts_with(start))
        || first_word.ends_with("Error")
        || first_word.ends_with("==ERROR")
        || first_word.ends_with("Exception")
}

fn resumes_case(line: &str) -> bool {
    let is_name =
        |label| matches!(label, &Label::Begin | &Label::End | &Label::List | &Label::Dict);
    let kinds: Vec<TokenKind> = split(line).into_iter().map(|token| token.kind).collect();
    match &kinds[..] {
        [TokenKind::Label(label)] if is_name(label) => line.trim_end().ends_with(['=', ':']),
        [TokenKind::Label(label), ..] if !is_name(label) => !line.starts_with(char::is_lowercase),
        [TokenKind::Label(Label::Begin), TokenKind::Bare(_)] => line.contains(": "),
        [TokenKind::Label(_), TokenKind::Quoted(_), ..] | [TokenKind::Quoted(_)] => true,
        _ => kinds.windows(3).any(|three| {
            matches!(
                three,
                [
                    TokenKind::Label(Label::List | Label::Dict),
                    TokenKind::Open,
                    TokenKind::Quoted(_)
                ] | [TokenKind::Quoted(_), TokenKind::Quoted(_), TokenKind::Open]
            )
        }),
    }
}
