//! Splits pasted text into labels, words, numbers and brackets.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    /// A heading that starts a case.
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

#[derive(Clone, Debug, PartialEq)]
pub enum TokenKind {
    Label(Label),
    Quoted(String),
    Bare(String),
    Number(i128),
    Open,
    Close,
    Ellipsis,
}

#[derive(Clone)]
pub struct Token {
    pub kind: TokenKind,
    pub line: usize,
}

/// The text has been through [`tidy`](super::tidy()).
pub fn split(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let (mut rest, mut line, mut in_list) = (text, 1, false);
    while !rest.is_empty() {
        let (kind, mut after) = next(rest, in_list);
        match kind {
            Some(TokenKind::Open) => in_list = true,
            Some(TokenKind::Close) => in_list = false,
            Some(TokenKind::Label(Label::Stdout)) => after = skip_lines(after, is_heading),
            Some(TokenKind::Label(Label::Explanation)) => {
                after = skip_lines(after, |line| is_heading(line) || assigns_begin(line));
            }
            Some(TokenKind::Label(Label::Output | Label::Expected)) => {
                after = rest_of_heading(after)
            }
            // A list that was cut short ends at the next heading.
            None if in_list && rest.starts_with('\n') => in_list = !is_heading(after),
            _ => {}
        }
        if let Some(kind) = kind {
            tokens.push(Token { kind, line });
        }
        line += rest[..rest.len() - after.len()].matches('\n').count();
        rest = after;
    }
    tokens
}

/// The token at the start of `text`, if that is one, and what follows it.
fn next(text: &str, in_list: bool) -> (Option<TokenKind>, &str) {
    let mut characters = text.chars();
    let first = characters.next().unwrap_or_default();
    let after = characters.as_str();
    match first {
        '{' if opens_object(after) => (None, after),
        '[' | '{' => (Some(TokenKind::Open), after),
        ']' | '}' => (Some(TokenKind::Close), after),
        '.' | '⋯' | '‥' if in_list => (Some(TokenKind::Ellipsis), after),
        '"' | '\'' => {
            let end = after.find([first, ',', ']', '}', '.', '=', ':']).unwrap_or(after.len());
            let (word, rest) = after.split_at(end);
            match rest.strip_prefix(first) {
                Some(rest) if !in_list && rest.trim_start().starts_with(':') => {
                    (label(word, rest).map(TokenKind::Label), rest)
                }
                // A line may have been wrapped in the middle of a word.
                Some(rest) => {
                    (Some(TokenKind::Quoted(word.split('\n').map(str::trim).collect())), rest)
                }
                None if in_list && !rest.starts_with('.') => {
                    (Some(TokenKind::Bare(format!("{first}{word}"))), rest)
                }
                None => (None, after),
            }
        }
        _ if first.is_alphanumeric() || first == '-' => {
            let (word, rest) = first_word(text);
            if !in_list && let Some((label, rest)) = wrapped_label(word, rest) {
                return (Some(TokenKind::Label(label)), rest);
            }
            (
                Some(word.parse().map_or_else(|_| TokenKind::Bare(word.into()), TokenKind::Number)),
                rest,
            )
        }
        // Passing over a strange character could lose part of the list.
        _ if in_list && !" \n,;\\".contains(first) => (Some(TokenKind::Bare(first.into())), after),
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

/// Skips the second word of `Expected Output`, `Expected Answer` and `Output 1:`.
fn rest_of_heading(text: &str) -> &str {
    let (word, rest) = first_word(text.trim_start_matches(' '));
    let is_number = word.parse::<u8>().is_ok() && rest.starts_with(':');
    let is_noun = ["output", "answer", "result"].contains(&word.to_lowercase().as_str());
    if is_number || is_noun { rest } else { text }
}

/// Braces may hold a word list, or a whole case in JSON.
fn opens_object(inside: &str) -> bool {
    inside.chars().find(|c| ":,{}[".contains(*c)) == Some(':')
}

/// Many labels are also English words, so those count only before `=` or `:`, or as a heading.
fn label(word: &str, rest: &str) -> Option<Label> {
    let is_assigned = rest.trim_start().starts_with(['=', ':']);
    let is_numbered = rest.trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit());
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
        "example" | "case" | "testcase" | "示例" if is_heading && is_numbered => Label::Input,
        "---" => Label::Input,
        "output" | "输出" if is_heading => Label::Output,
        "expected" | "预期结果" | "预期" | "期望答案" if is_heading => Label::Expected,
        "expectedladders" => Label::Expected,
        "stdout" | "stderr" | "标准输出" if is_heading => Label::Stdout,
        "explanation" | "constraints" | "解释" if is_heading => Label::Explanation,
        _ => return None,
    })
}

/// Skips free text, up to the next line for which `stops` holds.
fn skip_lines(mut text: &str, stops: impl Fn(&str) -> bool) -> &str {
    while let Some((_, line)) = text.split_once('\n') {
        text = line.trim_start_matches(' ');
        if stops(text) {
            return text;
        }
    }
    ""
}

/// Whether the text starts with the heading of an input or of an answer.
fn is_heading(text: &str) -> bool {
    let (word, rest) = first_word(text);
    !word.starts_with(|c: char| c.is_ascii_lowercase())
        && !rest.starts_with([',', ']'])
        && matches!(label(word, rest), Some(Label::Input | Label::Output | Label::Expected))
}

fn assigns_begin(text: &str) -> bool {
    let (word, rest) = first_word(text);
    let value = rest.trim_start().strip_prefix('=').unwrap_or_default().trim_start();
    label(word, rest) == Some(Label::Begin) && value.starts_with(['"', '\''])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kinds(text: &str) -> Vec<TokenKind> {
        split(text).into_iter().map(|token| token.kind).collect()
    }

    #[test]
    fn an_english_word_is_a_label_only_before_a_value_and_outside_a_list() {
        let bare = |word: &str| TokenKind::Bare(word.into());
        assert_eq!(kinds("end = end"), [TokenKind::Label(Label::End), bare("end")]);
        assert_eq!(kinds("[Input]"), [TokenKind::Open, bare("Input"), TokenKind::Close]);
        assert_eq!(kinds("Output 1:\n5"), [TokenKind::Label(Label::Output), TokenKind::Number(5)]);
        assert_eq!(kinds("Output -1"), [TokenKind::Label(Label::Output), TokenKind::Number(-1)]);
    }

    #[test]
    fn wrapped_words_and_labels_are_joined_and_lines_are_counted() {
        let tokens = split("begin\nWord = \"h\n it\"\n[");
        let found: Vec<_> = tokens.into_iter().map(|token| (token.kind, token.line)).collect();
        let word = TokenKind::Quoted("hit".into());
        assert_eq!(found, [(TokenKind::Label(Label::Begin), 1), (word, 2), (TokenKind::Open, 4)]);
    }

    #[test]
    fn prints_are_skipped_up_to_the_next_heading() {
        let labels = [Label::Stdout, Label::Expected].map(TokenKind::Label);
        assert_eq!(kinds("Stdout\nbeginWord = \"a\" [\noutput = 1\nExpected Answer"), labels);
    }
}
