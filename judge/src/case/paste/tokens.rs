//! Splits pasted text into labels, words, numbers and brackets.

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Input,
    Begin,
    End,
    List,
    /// LintCode's name for the list.
    Dict,
    Rules,
    Output,
    Expected,
    /// What the submission printed.
    Stdout,
    Explanation,
}

pub enum Kind {
    Label(Label),
    Quoted(String),
    Bare(String),
    Number(i128),
    Open,
    Close,
    Ellipsis,
}

pub struct Token {
    pub kind: Kind,
    pub line: usize,
}

/// The text has been through [`tidy`].
pub fn split(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let (mut rest, mut line, mut in_list) = (text, 1, false);
    while !rest.is_empty() {
        let (kind, mut after) = next(rest, in_list);
        match kind {
            Some(Kind::Open) => in_list = true,
            Some(Kind::Close) => in_list = false,
            Some(Kind::Label(Label::Stdout | Label::Explanation)) => after = next_section(after),
            Some(Kind::Label(Label::Expected)) => after = rest_of_heading(after),
            _ => {}
        }
        tokens.extend(kind.map(|kind| Token { kind, line }));
        line += rest[..rest.len() - after.len()].matches('\n').count();
        rest = after;
    }
    tokens
}

/// Undoes what web pages, terminals, word processors and editor plug-ins do to a case.
pub fn tidy(text: &str) -> String {
    let text = anstream::adapter::strip_str(text).to_string();
    let plain = text.chars().filter_map(|c| match c {
        '“' | '”' | '„' | '«' | '»' | '＂' => Some('"'),
        '‘' | '’' | '＇' => Some('\''),
        '，' | '、' => Some(','),
        '：' => Some(':'),
        '＝' => Some('='),
        '［' | '【' => Some('['),
        '］' | '】' => Some(']'),
        '`' | '\u{200b}'..='\u{200d}' | '\u{ad}' => None,
        '\n' => Some(c),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    });
    let text: String = plain.collect();
    let text = text.replace("\\n", " ").replace("\\\"", "\"").replace('…', "...").replace("**", "");
    // The brackets of a Java or C++ array's declaration open no list.
    let text = text.replace("String[]", "").replace("[] =", " =").replace("[]=", "=");
    let blank = |before: &str| "\n".repeat(before.matches('\n').count());
    if let Some((before, after)) = text.split_once("Testcase Example:") {
        // A plug-in's header holds the case on one line of a comment that is otherwise prose.
        let after = after.trim_start();
        let after = after.strip_prefix('\'').unwrap_or(after);
        blank(before) + &after[..after.find(']').map_or(after.len(), |bracket| bracket + 1)]
    } else if let Some((traceback, after)) =
        text.to_ascii_lowercase().split_once("last executed input")
    {
        blank(traceback) + &text[text.len() - after.len()..]
    } else {
        text
    }
}

/// The token at the start of `text`, if that is one, and what follows it.
fn next(text: &str, in_list: bool) -> (Option<Kind>, &str) {
    let mut characters = text.chars();
    let first = characters.next().unwrap_or_default();
    let after = characters.as_str();
    match first {
        '{' if opens_object(after) => (None, after),
        '[' | '{' => (Some(Kind::Open), after),
        ']' | '}' => (Some(Kind::Close), after),
        '.' | '⋯' | '‥' if in_list => (Some(Kind::Ellipsis), after),
        '"' | '\'' => {
            let end = after.find([first, ',', ']', '}', '.', '=', ':']).unwrap_or(after.len());
            let (word, rest) = after.split_at(end);
            match rest.strip_prefix(first) {
                Some(rest) if !in_list && rest.trim_start().starts_with(':') => {
                    (label(word, rest).map(Kind::Label), rest)
                }
                // A line may have been wrapped in the middle of a word.
                Some(rest) => (Some(Kind::Quoted(word.split('\n').map(str::trim).collect())), rest),
                None if in_list && !rest.starts_with('.') => {
                    (Some(Kind::Bare(format!("{first}{word}"))), rest)
                }
                None => (None, after),
            }
        }
        _ if first.is_alphanumeric() || first == '-' => {
            let (word, rest) = first_word(text);
            if !in_list && let Some((label, rest)) = wrapped_label(word, rest) {
                return (Some(Kind::Label(label)), rest);
            }
            (Some(word.parse().map_or_else(|_| Kind::Bare(word.into()), Kind::Number)), rest)
        }
        // Passing over a strange character could lose part of the list.
        _ if in_list && !" \n,;\\".contains(first) => (Some(Kind::Bare(first.into())), after),
        _ => (None, after),
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let continues = |c: char| c.is_alphanumeric() || "_-'".contains(c);
    text.split_at(text.find(|c| !continues(c)).unwrap_or(text.len()))
}

/// A label that may have been broken across two lines, and what follows it.
fn wrapped_label<'a>(word: &str, rest: &'a str) -> Option<(Label, &'a str)> {
    let joined = rest
        .strip_prefix('\n')
        .map(first_word)
        .and_then(|(ending, rest)| Some((label(&format!("{word}{ending}"), rest)?, rest)));
    joined.or_else(|| Some((label(word, rest)?, rest)))
}

/// Skips the second word of `Expected Output` and `Expected Answer`.
fn rest_of_heading(text: &str) -> &str {
    let (word, rest) = first_word(text.trim_start_matches(' '));
    if ["output", "answer", "result"].contains(&word.to_lowercase().as_str()) { rest } else { text }
}

/// Braces may hold a word list, or a whole case in JSON.
fn opens_object(inside: &str) -> bool {
    inside.chars().find(|c| ":,{}[".contains(*c)) == Some(':')
}

/// Many labels are also English words, so those count only before `=` or `:`, or as a heading.
fn label(word: &str, rest: &str) -> Option<Label> {
    let is_assigned = rest.trim_start().starts_with(['=', ':']);
    let is_heading = is_assigned || !word.starts_with(|c: char| c.is_ascii_lowercase());
    Some(match word.to_lowercase().replace(['_', '\n'], "").as_str() {
        "beginword" | "startword" => Label::Begin,
        "endword" | "targetword" => Label::End,
        "wordlist" => Label::List,
        "begin" | "start" | "source" if is_assigned => Label::Begin,
        "end" | "target" if is_assigned => Label::End,
        "words" | "list" | "arr" | "dictionary" if is_assigned => Label::List,
        "dict" if is_assigned => Label::Dict,
        "rules" if is_assigned => Label::Rules,
        "input" | "输入" if is_heading => Label::Input,
        "output" | "输出" if is_heading => Label::Output,
        "expected" | "预期结果" | "预期" | "期望答案" if is_heading => Label::Expected,
        "stdout" | "标准输出" if is_heading => Label::Stdout,
        "explanation" | "constraints" | "解释" if is_heading => Label::Explanation,
        _ => return None,
    })
}

/// Skips free text, up to the next line that starts with a heading.
fn next_section(mut text: &str) -> &str {
    while let Some((_, line)) = text.split_once('\n') {
        text = line.trim_start_matches(' ');
        if !text.starts_with(|c: char| c.is_ascii_lowercase())
            && let (Some(Kind::Label(Label::Input | Label::Output | Label::Expected)), _) =
                next(text, false)
        {
            return text;
        }
    }
    ""
}
