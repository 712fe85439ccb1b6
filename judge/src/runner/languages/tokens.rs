//! Splits source code into tokens, so that comments and strings are never taken for code.

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Rust,
    Cpp,
    Java,
    Python,
}

/// A word, a whole literal, a whole preprocessor line, `::`, `->`, or one other character.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_word(&self) -> bool {
        self.text.chars().all(is_word_character)
    }
}

impl PartialEq<&str> for Token<'_> {
    fn eq(&self, text: &&str) -> bool {
        self.text == *text
    }
}

pub fn split(text: &str, dialect: Dialect) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let skipped = if first.is_whitespace() {
            Some(first.len_utf8())
        } else {
            comment_length(rest, dialect)
        };
        let length = skipped.unwrap_or_else(|| token_length(rest, first, dialect));
        if skipped.is_none() {
            tokens.push(Token { text: &rest[..length], start });
        }
        start += length;
    }
    tokens
}

fn comment_length(text: &str, dialect: Dialect) -> Option<usize> {
    if dialect == Dialect::Python {
        return text.starts_with('#').then(|| through(text, 1, "\n"));
    }
    if text.starts_with("//") {
        return Some(through(text, 2, "\n"));
    }
    if !text.starts_with("/*") {
        return None;
    }
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < text.len() {
        let change = match &text.as_bytes()[at..] {
            [b'*', b'/', ..] => -1,
            [b'/', b'*', ..] if dialect == Dialect::Rust => 1,
            _ => 0,
        };
        depth += change;
        at += if change == 0 { 1 } else { 2 };
    }
    Some(at)
}

fn token_length(text: &str, first: char, dialect: Dialect) -> usize {
    match (first, dialect) {
        ('#', Dialect::Cpp) => {
            let mut line_ends = text.match_indices('\n').map(|(end, _)| end);
            let end = line_ends.find(|&end| !text[..end].ends_with('\\')).unwrap_or(text.len());
            // A comment that starts on the line may end on a later one.
            let is_open = |&comment: &usize| {
                !text[comment..end].contains("*/") && !text[..comment].contains("//")
            };
            text[..end].rfind("/*").filter(is_open).unwrap_or(end)
        }
        ('"', Dialect::Java | Dialect::Python) if text.starts_with(r#"""""#) => {
            quoted_length(text, r#"""""#, true)
        }
        ('\'', Dialect::Python) if text.starts_with("'''") => quoted_length(text, "'''", true),
        // A lifetime or a label.
        ('\'', Dialect::Rust)
            if !text[1..].starts_with('\\') && text.chars().nth(2) != Some('\'') =>
        {
            1 + word_length(&text[1..])
        }
        ('"' | '\'', _) => {
            quoted_length(text, &text[..1], dialect == Dialect::Rust && first == '"')
        }
        // C++ may separate digits with apostrophes.
        ('0'..='9', Dialect::Cpp) => {
            text.find(|c| !is_word_character(c) && c != '\'').unwrap_or(text.len())
        }
        _ if is_word_character(first) => {
            raw_string_length(text, dialect).unwrap_or_else(|| word_length(text))
        }
        _ if text.starts_with("::") || text.starts_with("->") => 2,
        _ => first.len_utf8(),
    }
}

fn quoted_length(text: &str, quote: &str, spans_lines: bool) -> usize {
    let mut characters = text.char_indices().skip(quote.len());
    while let Some((at, c)) = characters.next() {
        if c == '\\' {
            characters.next();
        } else if text[at..].starts_with(quote) {
            return at + quote.len();
        } else if c == '\n' && !spans_lines {
            return at + 1;
        }
    }
    text.len()
}

fn raw_string_length(text: &str, dialect: Dialect) -> Option<usize> {
    let (prefix, rest) = text.split_at(word_length(text));
    let closer = match (dialect, prefix) {
        (Dialect::Rust, "r" | "br" | "cr") => {
            let hashes = rest.len() - rest.trim_start_matches('#').len();
            rest[hashes..].starts_with('"').then(|| format!("\"{}", &rest[..hashes]))?
        }
        (Dialect::Cpp, "R" | "LR" | "uR" | "UR" | "u8R") => {
            format!("){}\"", rest.strip_prefix('"')?.split_once('(')?.0)
        }
        _ => return None,
    };
    Some(through(text, prefix.len() + closer.len(), &closer))
}

/// The length up to and including the first `closer` at or after `from`, or else all of it.
fn through(text: &str, from: usize, closer: &str) -> usize {
    text[from..].find(closer).map_or(text.len(), |at| from + at + closer.len())
}

fn word_length(text: &str) -> usize {
    text.find(|c| !is_word_character(c)).unwrap_or(text.len())
}

fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
